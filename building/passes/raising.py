"""Drops the test for an exception after a call that cannot raise one."""

from mypyc.analysis.dataflow import cleanup_cfg
from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import (
    ERR_MAGIC,
    ERR_MAGIC_OVERLAPPING,
    NAMESPACE_STATIC,
    BasicBlock,
    Branch,
    ComparisonOp,
    GetAttr,
    Goto,
    LoadErrorValue,
    LoadStatic,
    RegisterOp,
    Return,
    TupleGet,
    Value,
)
from mypyc.ir.rtypes import is_bool_rprimitive, void_rtype

from building.passes.calls import Calls


def drop_needless_tests(functions: list[FuncIR], calls: Calls) -> None:
    tests = {it: _tests_of_calls(it, calls) for it in functions}
    for function in functions:
        _drop(function, [it for it in function.blocks if _is_always_set(it)])
    safe: set[FuncIR] = set()
    found = [it for it in functions if not _can_raise(it)]
    while found:
        safe.update(found)
        found = []
        for function, blocks in tests.items():
            if needless := [it for it, targets in blocks.items() if safe.issuperset(targets)]:
                _drop(function, needless)
                for block in needless:
                    del blocks[block]
                if function not in safe and not _can_raise(function):
                    found.append(function)


def _tests_of_calls(function: FuncIR, calls: Calls) -> dict[BasicBlock, list[FuncIR]]:
    found = {}
    for block in function.blocks:
        tested = _tested(block)
        if isinstance(tested, RegisterOp) and tested in block.ops:
            if (targets := calls.targets(tested)) is not None:
                found[block] = targets
    return found


def _tested(block: BasicBlock) -> Value | None:
    """The result that the block's last branch asks about, if that is a test for an exception."""
    branch = block.ops[-1]
    if not isinstance(branch, Branch) or branch.negated:
        return None
    value = branch.value
    if branch.op == Branch.IS_ERROR:
        return value if isinstance(value, RegisterOp) and value.error_kind == ERR_MAGIC else None
    if not (branch.rare and isinstance(value, ComparisonOp)):
        return None
    value = value.lhs  # a number has no value to spare, so one unlikely value is looked into
    while isinstance(value, TupleGet):
        value = value.src
    is_number = isinstance(value, RegisterOp) and value.error_kind == ERR_MAGIC_OVERLAPPING
    return value if is_number else None


def _is_always_set(block: BasicBlock) -> bool:
    """Whether it tests a constant or a dataclass's flag for being used before it is set.

    The interpreted tests would show that. mypyc cannot see into a dataclass's constructor.
    """
    branch = block.ops[-1]
    if not isinstance(branch, Branch) or branch.op != Branch.IS_ERROR or branch.negated:
        return False
    value = branch.value
    if isinstance(value, GetAttr) and value.error_kind == ERR_MAGIC:
        owner = value.class_type.class_ir
        if owner.is_augmented and is_bool_rprimitive(owner.attributes.get(value.attr, void_rtype)):
            owner._always_initialized_attrs.add(value.attr)  # or the read itself would test it
            return True
    return isinstance(value, LoadStatic) and value.namespace == NAMESPACE_STATIC


def _drop(function: FuncIR, blocks: list[BasicBlock]) -> None:
    for block in blocks:
        branch = block.ops[-1]
        assert isinstance(branch, Branch)
        block.ops[-1] = Goto(branch.false)
    if blocks:
        cleanup_cfg(function.blocks)


def _can_raise(function: FuncIR) -> bool:
    ends = (block.ops[-1] for block in function.blocks)
    return any(isinstance(it, Return) and isinstance(it.value, LoadErrorValue) for it in ends)

"""Puts off counting a reference until something could free the object, which is often never.

An increment that is put off is *owed*. The decrement that matches it then cancels it. It is paid
when the reference is given away, and before anything that could drop the object's last holder.
"""

from typing import NamedTuple

from mypyc.ir import ops
from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import BasicBlock, Op, Register, Value
from mypyc.ir.rtypes import RTuple, is_none_rprimitive

from building.passes.calls import Calls, is_property
from building.passes.dropping import Dropping, is_plain

# What keeps the object alive meanwhile, if not a local that has counted it.
_CALLER = "the caller, or a static"  # for the whole call
_HEAP = "some object"  # until anything is dropped


class _Debt(NamedTuple):
    times: int
    keeper: Value | str


_Debts = dict[Value, _Debt]


class _Unbalanced(Exception):
    """The function hands a reference on in some way that is not known here."""


def drop_needless_counts(functions: list[FuncIR], calls: Calls) -> None:
    dropping = Dropping(functions, calls)
    for function in functions:
        rewrite = _Rewrite(function, dropping)
        try:
            rewrite.solve()
        except _Unbalanced:
            continue
        rewrite.apply()


class _Rewrite:
    def __init__(self, function: FuncIR, dropping: Dropping) -> None:
        self._function = function
        self._dropping = dropping
        steps = [op for block in function.blocks for op in block.ops]
        self._arguments = set(function.arg_regs)
        self._assigned = {op.dest for op in steps if isinstance(op, ops.Assign)}
        self._exposed = {op.src for op in steps if isinstance(op, ops.LoadAddress)}
        self._entries: dict[BasicBlock, _Debts] = {}
        self._walks: dict[BasicBlock, _Walk] = {}

    def solve(self) -> None:
        """A block starts with what is owed on every way into it."""
        order = _in_order(self._function.blocks[0])
        loops: dict[BasicBlock, _Debts] = {}  # the most that the ways back to each allow
        is_settled = False
        while not is_settled:
            is_settled = True
            self._entries, self._walks = {order[0]: {}}, {}
            for block in order:
                if block in loops:
                    self._entries[block] = _common(self._entries[block], loops[block])
                walk = self._walks[block] = _Walk(self, self._entries[block])
                for op in block.ops:
                    walk.take(op)
                for way, target in enumerate(block.terminator.targets()):
                    owed = walk.owed_on(way)
                    common = _common(self._entries.get(target, owed), owed)
                    if target not in self._walks:
                        self._entries[target] = common
                    elif common != self._entries[target]:
                        loops[target] = _common(common, loops.get(target, common))
                        is_settled = False

    def apply(self) -> None:
        for block, walk in self._walks.items():
            block.ops = walk.steps
            for load in walk.loads:
                load.is_borrowed = True
            for way, target in enumerate(block.terminator.targets()):
                kept = self._entries[target]
                payments: list[Op] = [
                    ops.IncRef(value)
                    for value, debt in walk.owed_on(way).items()
                    for _ in range(debt.times - (kept[value].times if value in kept else 0))
                ]
                if payments:
                    detour = BasicBlock()
                    detour.ops = [*payments, ops.Goto(target)]
                    self._function.blocks.append(detour)
                    block.terminator.set_target(way, detour)

    def can_drop(self, op: Op) -> bool:
        return self._dropping.can_drop(op)

    def may_owe(self, value: Value) -> bool:
        kind = value.type
        return not (is_plain(kind) or isinstance(kind, RTuple) or value in self._exposed)

    def is_counted(self, value: Value) -> bool:
        """Whether mypyc has it hold a reference of its own for as long as it is used."""
        return not value.is_borrowed and value not in self._arguments

    def is_lasting(self, value: Value) -> bool:
        if isinstance(value, Register):
            return value in self._arguments and value not in self._assigned
        if isinstance(value, ops.Cast):
            return self.is_lasting(value.src)
        if isinstance(value, ops.GetAttr):
            is_final = value.class_type.class_ir.is_final_attr(value.attr)
            # An initialiser may set a final attribute twice.
            return is_final and self._function.name != "__init__" and self.is_lasting(value.obj)
        if isinstance(value, ops.Box):
            return is_none_rprimitive(value.src.type)
        return isinstance(value, ops.LoadStatic | ops.LoadLiteral)


def _in_order(first: BasicBlock) -> list[BasicBlock]:
    """Each block comes before those that it leads to, except round a loop."""
    seen, finished = {first}, []
    path = [(first, iter(first.terminator.targets()))]
    while path:
        following = next((it for it in path[-1][1] if it not in seen), None)
        if following is None:
            finished.append(path.pop()[0])
        else:
            seen.add(following)
            path.append((following, iter(following.terminator.targets())))
    return finished[::-1]


def _common(one: _Debts, other: _Debts) -> _Debts:
    return {
        value: _Debt(
            min(debt.times, same.times), debt.keeper if debt.keeper is same.keeper else _HEAP
        )
        for value, debt in one.items()
        if (same := other.get(value))
    }


class _Walk:
    """One block's operations as they would be, given what is owed at its start."""

    def __init__(self, rewrite: _Rewrite, owed: _Debts) -> None:
        self._rewrite = rewrite
        self._owed = dict(owed)
        self.steps: list[Op] = []
        self.loads: list[Op] = []  # that need not count what they load

    def owed_on(self, way: int) -> _Debts:
        end = self.steps[-1]
        if isinstance(end, ops.Branch) and end.op == ops.Branch.IS_ERROR and way == end.negated:
            return {value: it for value, it in self._owed.items() if value is not end.value}
        return self._owed

    def take(self, op: Op) -> None:
        rewrite = self._rewrite
        if isinstance(op, ops.IncRef) and rewrite.may_owe(op.src):
            return self._owe(op.src, self._keeper_of(op.src))
        if self._owed:
            if isinstance(op, ops.DecRef) and op.src in self._owed:
                return self._strike(op.src)
            self._prepare_for(op)
        if _is_counting_load(op) and rewrite.may_owe(op):
            self.loads.append(op)
            self._owe(op, _CALLER if rewrite.is_lasting(op) else _HEAP)
        self.steps.append(op)
        return None

    def _prepare_for(self, op: Op) -> None:
        made = op.dest if isinstance(op, ops.Assign) else op
        if made in self._owed:
            raise _Unbalanced
        given = [op.src] if isinstance(op, ops.DecRef) else op.stolen()
        if given and isinstance(op, ops.Assign | ops.Cast) and self._rewrite.may_owe(made):
            return self._move(op.src, made)
        drops = self._rewrite.can_drop(op)
        for value in given:
            if value in self._owed:
                self._strike(value)
                self.steps.append(ops.IncRef(value))
            elif not is_plain(value.type):
                self._replace_keeper(value, _HEAP)
                drops = True
        if isinstance(op, ops.Return) and self._owed:
            raise _Unbalanced
        for value, debt in list(self._owed.items()) if drops else ():
            if debt.keeper is _HEAP:
                del self._owed[value]
                self.steps += [ops.IncRef(value) for _ in range(debt.times)]
        return None

    def _move(self, source: Value, heir: Value) -> None:
        if source in self._owed:
            self._owe(heir, self._owed[source].keeper)
            self._strike(source)
        else:
            self._replace_keeper(source, heir)

    def _keeper_of(self, value: Value) -> Value | str:
        if value in self._owed:
            return self._owed[value].keeper
        if self._rewrite.is_lasting(value):
            return _CALLER
        return value if self._rewrite.is_counted(value) else _HEAP

    def _owe(self, value: Value, keeper: Value | str) -> None:
        self._owed[value] = _Debt(self._owed[value].times + 1 if value in self._owed else 1, keeper)

    def _strike(self, value: Value) -> None:
        debt = self._owed.pop(value)
        if debt.times > 1:
            self._owed[value] = _Debt(debt.times - 1, debt.keeper)

    def _replace_keeper(self, old: Value, new: Value | str) -> None:
        for value, debt in self._owed.items():
            if debt.keeper is old:
                self._owed[value] = _Debt(debt.times, new)


def _is_counting_load(op: Op) -> bool:
    if isinstance(op, ops.GetAttr):
        return not (op.is_borrowed or op.allow_error_value or is_property(op))
    return isinstance(op, ops.LoadMem) and not op.is_borrowed

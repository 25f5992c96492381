"""Which operations can take a reference out of an object, and so free what a local points to."""

import re
from collections import defaultdict

from mypyc.ir import ops
from mypyc.ir.func_ir import FuncIR
from mypyc.ir.rtypes import (
    RTuple,
    RType,
    RVec,
    is_bytes_rprimitive,
    is_str_rprimitive,
    is_tagged,
)

from building.passes.calls import Calls, is_property

# These run no code but their own, and store no object.
_INERT = (
    ops.Assign, ops.AssignMulti, ops.Box, ops.Branch, ops.Cast, ops.ComparisonOp, ops.DecRef,
    ops.Extend, ops.FloatComparisonOp, ops.FloatNeg, ops.FloatOp, ops.GetElement,
    ops.GetElementPtr, ops.Goto, ops.IncRef, ops.IntOp, ops.LoadAddress, ops.LoadErrorValue,
    ops.LoadGlobal, ops.LoadLiteral, ops.LoadMem, ops.LoadStatic, ops.RaiseStandardError,
    ops.Return, ops.SetElement, ops.Truncate, ops.TupleGet, ops.TupleSet, ops.Unborrow,
    ops.Unreachable,
)  # fmt: skip
# C functions that at most read or add to a container, and those of numbers alone.
_INERT_IN_C = re.compile(
    r"PyErr_Occurred|PyList_Append|CPyList_GetItem(Int64|Short)?(Borrow)?|CPyBytes_GetItem\w*"
    r"|CPyInt(16|32|64)_\w+|CPyUInt8_\w+|CPyTagged_(?!FromObject)\w+|CPyFloat_\w+|CPyLong_AsInt64"
    r"|fabs|copysign|sqrt"
)


def is_plain(kind: RType) -> bool:
    """Whether it holds no object but numbers and text. Those stay as mypyc counts them."""
    if isinstance(kind, RTuple):
        return all(map(is_plain, kind.types))
    is_text = is_str_rprimitive(kind) or is_bytes_rprimitive(kind)
    return not kind.is_refcounted or is_tagged(kind) or is_text


class Dropping:
    def __init__(self, functions: list[FuncIR], calls: Calls) -> None:
        self._calls = calls
        self._harmless = set(functions)
        callers: dict[FuncIR, set[FuncIR]] = defaultdict(set)
        harmful = []
        for function in functions:
            steps = [op for block in function.blocks for op in block.ops]
            if any(map(self.can_drop, steps)):
                harmful.append(function)
                continue
            for op in steps:
                for target in calls.targets(op) or ():
                    callers[target].add(function)
        while harmful:
            function = harmful.pop()
            self._harmless.discard(function)
            harmful += callers.pop(function, ())

    def can_drop(self, op: ops.Op) -> bool:
        if isinstance(op, _INERT):
            return False
        if isinstance(op, ops.GetAttr) and not is_property(op):
            return False
        if isinstance(op, ops.SetAttr):
            return op.is_propset or not (op.is_init or is_plain(op.class_type.attr_type(op.attr)))
        if isinstance(op, ops.SetMem):
            return op.dest_type.is_refcounted or isinstance(op.dest_type, RVec)
        if isinstance(op, ops.Unbox):
            return not is_plain(op.type)
        if isinstance(op, ops.CallC):
            return not _INERT_IN_C.fullmatch(op.function_name)
        targets = self._calls.targets(op)
        return targets is None or not self._harmless.issuperset(targets)

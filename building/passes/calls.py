"""Which of a group's functions an operation can run."""

from mypyc.ir.class_ir import ClassIR
from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import Call, GetAttr, MethodCall, Op


class Calls:
    def __init__(self, functions: list[FuncIR]) -> None:
        self._bodies = {it.decl: it for it in functions}
        self._methods: dict[tuple[ClassIR, str], list[FuncIR] | None] = {}

    def targets(self, op: Op) -> list[FuncIR] | None:
        """None if it is no call, or if it may leave the group."""
        if isinstance(op, Call):
            function = self._bodies.get(op.fn)
            return None if function is None else [function]
        if isinstance(op, MethodCall):
            return self._overrides(op.receiver_type.class_ir, op.method)
        if isinstance(op, GetAttr) and is_property(op):
            return self._overrides(op.class_type.class_ir, op.attr)
        return None

    def _overrides(self, owner: ClassIR, name: str) -> list[FuncIR] | None:
        if (owner, name) not in self._methods:
            self._methods[owner, name] = _find_overrides(owner, name)
        return self._methods[owner, name]


def is_property(op: GetAttr) -> bool:
    owner = op.class_type.class_ir
    return owner.is_trait or owner.has_method(op.attr)


def _find_overrides(owner: ClassIR, name: str) -> list[FuncIR] | None:
    heirs = owner.subclasses()
    if heirs is None or owner.is_trait or not owner.is_ext_class:
        return None
    classes = [owner, *heirs]
    # An override with another signature is reached through glue, which converts and may fail.
    if any(glued == name for it in classes for _, glued in it.glue_methods):
        return None
    found = {it.get_method(name) for it in classes}
    return None if None in found else [it for it in found if it is not None]

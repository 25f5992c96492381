"""Which pointers may stand for which."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.types import Type


def same_type(one: Type, other: Type) -> bool:
    if one is other:
        return True
    if one.form != other.form or one.form < types.POINTER or one.form == types.STRUCT:
        return False
    if one.form == types.FUNCTION:
        return function_fits(one, other) and function_fits(other, one)
    if one.form == types.UNTYPED or one.count != other.count:
        return False
    if one.form >= types.MAP and one.key is not other.key:
        return False
    return one.is_readonly == other.is_readonly and same_type(one.of, other.of)


def pointer_fits(wanted: Type, given: Type, to_compare: bool = False) -> bool:
    """AreCompatiblePointerTypes."""
    if not (wanted.is_pointer and given.is_pointer):
        return False
    if wanted is types.VOID_POINTER:
        return True
    if given.is_readonly and not wanted.is_readonly and not to_compare:
        return False
    if wanted.form != given.form or wanted.form == types.UNTYPED:
        return wanted is given
    if wanted.form == types.FUNCTION:
        return function_fits(wanted, given)
    if wanted.form == types.POINTER:
        return same_type(wanted.of, given.of)
    return given.kind.is_a(wanted.kind) or (to_compare and wanted.kind.is_a(given.kind))


def function_fits(wanted: Type, given: Type) -> bool:
    if wanted.signature is None or given.signature is None:
        return wanted.signature is None
    return signature_fits(wanted.signature, given.signature)


def signature_fits(wanted: Function, given: Function) -> bool:
    """A pointer may promise to pass narrower classes, and to return wider ones."""
    scope: i64 = mod.scope_of(given.modifiers)
    if scope and scope != mod.scope_of(wanted.modifiers):
        return False
    taken, passed = _with_self(given), _with_self(wanted)
    if len(taken) != len(passed) or len(given.returns) != len(wanted.returns):
        return False
    for index, parameter in enumerate(taken):
        other = passed[index]
        if parameter.is_out != other.is_out or not _narrows(other.type, parameter.type):
            return False
    return all(_narrows(it, wanted.returns[index]) for index, it in enumerate(given.returns))


def can_be_pointed_at(function: Function) -> bool:
    return not function.modifiers & (mod.VIRTUAL | mod.ACTION)


def as_static(function: Function) -> Function:
    """Its signature, with any `self` as a parameter."""
    made = Function(function.name, function.owner)
    made.self_class = None
    made.parameters, made.returns = _with_self(function), function.returns
    return made


def _with_self(function: Function) -> list[Parameter]:
    kind = function.self_class
    if kind is None:
        return function.parameters
    own = kind.struct.pointer() if kind.is_struct else kind.pointer
    return [Parameter("self", own), *function.parameters]


def _narrows(narrow: Type, wide: Type) -> bool:
    if narrow.form != wide.form:
        return False
    if narrow.form == types.OBJECT or narrow.form == types.CLASS:
        return narrow.kind.is_a(wide.kind)
    return function_fits(wide, narrow) if narrow.form == types.FUNCTION else same_type(narrow, wide)

"""Enums, constants and static arrays."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Position
from painchance.engines.zdoom.compiler.code.constants import evaluate
from painchance.engines.zdoom.compiler.declare.layout import fresh
from painchance.engines.zdoom.compiler.declare.outline import Outline, Unit
from painchance.engines.zdoom.compiler.declare.typenames import resolve_unsized
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.declarations import ConstDef, StaticArrayDef
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.integers import narrow
from painchance.engines.zdoom.vm.maths import single
from painchance.engines.zdoom.vm.symbols import Constant, Field, TypeSymbol, Value
from painchance.engines.zdoom.vm.types import UNKNOWN, Type

LITERALS: Final = frozenset((tree.INT, tree.UINT, tree.FLOAT, tree.STRING))


@final
class Pending:
    """A constant that may need others first."""

    def __init__(self, outline: Outline, definition: ConstDef, is_enum: bool) -> None:
        self.outline = outline
        self.definition = definition
        self.is_enum = is_enum
        self.is_done = False
        self.is_queued = False
        self.needs: set[str] = set()  # the keys in its value


def declare_constants(unit: Unit) -> None:
    """ZCCCompiler::CompileAllConstants.

    Plain figures come first and then the rest in order, which decides what a name means while a
    nearer constant of that name still has no value.
    """
    rest: list[Pending] = []
    for outline in [unit.top, *unit.classes, *unit.structs]:
        in_enums: set[ConstDef] = set()
        for enum in outline.enums:
            outline.define(enum, TypeSymbol(enum.name, types.INT))
            in_enums.update(enum.members)
        for definition in outline.constants:
            it = Pending(outline, definition, definition in in_enums)
            if not _is_literal(definition.value) or not _attempt(it):
                rest.append(it)
    _settle([it for it in rest if not _attempt(it)])
    for outline in unit.structs + unit.classes:
        for array in outline.arrays:
            _declare_array(outline, array)


def _is_literal(node: Node) -> bool:
    return (node.parts[0] if node.form == tree.UNARY else node).form in LITERALS


def _settle(stuck: list[Pending]) -> None:
    """Tries each again only when a name in it gets a value, and reports only the first causes."""
    waiting: dict[str, list[Pending]] = {}
    for it in stuck:
        it.needs = _keys(it.definition.value)
        for key in it.needs:
            waiting.setdefault(key, []).append(it)
    _retry(stuck.copy(), waiting)
    left: dict[str, list[Pending]] = {}
    for it in stuck:
        if not it.is_done:
            left.setdefault(it.definition.key, []).append(it)
    for it in stuck:
        if not it.is_done and not any(key in left for key in it.needs):
            _report(it)
            _retry(waiting.get(it.definition.key, []).copy(), waiting)
    for it in stuck:
        if not it.is_done:
            if _is_circular(it, left):
                cause = f"{it.definition.name} depends on constants that depend on each other"
                it.outline.error(it.definition, cause, "Give one constant in the circle a figure.")
                _define(it, Value(UNKNOWN))
            else:
                _report(it)
            _retry(waiting.get(it.definition.key, []).copy(), waiting)


def _is_circular(it: Pending, left: dict[str, list[Pending]]) -> bool:
    """Whether it fails only for want of constants that cannot be worked out either."""
    standing_in = [other for key in it.needs for other in left.get(key, []) if not other.is_done]
    for other in standing_in:
        other.outline.define(other.definition, Constant(other.definition.name, Value(UNKNOWN)))
    is_circular = _attempt(it)
    for other in standing_in:
        del other.outline.symbols[other.definition.key]
    return is_circular


def _retry(queue: list[Pending], waiting: dict[str, list[Pending]]) -> None:
    for it in queue:
        it.is_queued = True
    index: i64 = 0
    while index < len(queue):
        it = queue[index]
        index += 1
        it.is_queued = False
        if not it.is_done and _attempt(it):
            for other in waiting.get(it.definition.key, []):
                if not other.is_done and not other.is_queued:
                    other.is_queued = True
                    queue.append(other)


def _keys(value: Node) -> set[str]:
    keys: set[str] = set()
    nodes = [value]
    while nodes:
        node = nodes.pop()
        if node.form == tree.IDENTIFIER or node.form == tree.MEMBER:
            keys.add(node.key)
        nodes += node.parts
    return keys


def _attempt(it: Pending) -> bool:
    site = it.outline.at(it.definition)
    before = site.errors + site.doubts
    site.is_quiet = True
    value = evaluate(site, it.definition.value, None)
    site.is_quiet = False
    if site.errors + site.doubts > before:
        return False
    _define(it, value or Value(UNKNOWN))
    return True


def _report(it: Pending) -> None:
    definition = it.definition
    site = it.outline.at(definition)
    errors = site.program.log.errors
    known = len(errors)
    evaluate(site, definition.value, None)
    # The engine names the constant's line, wherever in its value the mistake is.
    for error in errors[known:]:
        error.position = Position(definition.file, definition.line)
    _define(it, Value(UNKNOWN))


def _define(it: Pending, value: Value) -> None:
    definition, type = it.definition, value.type
    if type.form == types.REAL:
        if it.is_enum:
            cause = f"{definition.name} is in an enum, so it must be a whole number"
            it.outline.error(definition, cause, "Make it whole, or declare it with const.")
    elif not (type.is_int or type is types.STRING or type is UNKNOWN):
        cause = f"a constant cannot be of type {type.name}"
        it.outline.at(definition).error(definition.value.line, cause, "Use a number or a string.")
        value = Value(UNKNOWN)
    it.outline.define(definition, Constant(definition.name, value))
    it.is_done = True


def _declare_array(outline: Outline, definition: StaticArrayDef) -> None:
    """ZCCCompiler::CompileArrays."""
    site, array = outline.at(definition), definition.array
    assert array.type is not None
    of = resolve_unsized(site, array.type, True)
    if of is not UNKNOWN and (not of.is_value or of.width != 1):
        cause = f"a static array cannot hold {of.name}"
        outline.error(definition, cause, "Use numbers, strings, names or classes.")
        of = UNKNOWN
    field = Field(definition.name, of, outline.kind, 0)
    field.modifiers = mod.STATIC | mod.READONLY
    if of is not UNKNOWN:
        field.type = of.array(len(array.parts))
        field.storage = storage = fresh(field.type)
        for slot, node in enumerate(array.parts):
            value = _stored(site, node, of)
            if value is not None and value.type is not UNKNOWN:
                value.store(storage, slot)
    outline.define(definition, field)


def _stored(site: Site, node: Node, type: Type) -> Value | None:
    """The value, cut to fit a narrow type."""
    if type is types.FLOAT:
        value = evaluate(site, node, types.DOUBLE)
        if value is None:
            return None
        made = Value(type)
        made.reals = [single(it) for it in value.reals]
        return made
    if not type.is_int or type.size == 4:
        return evaluate(site, node, type)
    value = evaluate(site, node, types.UINT if type.is_unsigned else types.INT)
    if value is None:
        return None
    return Value(type, narrow(value.whole, type.size * (8 if type.is_unsigned else -8)))

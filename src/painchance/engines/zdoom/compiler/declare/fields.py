"""The fields of a lump's structs and classes, and the library's global variables."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.declare.classes import FIRST_WITH_SCOPES, SIDES
from painchance.engines.zdoom.compiler.declare.layout import add_field, element, inherit
from painchance.engines.zdoom.compiler.declare.outline import Outline, Unit
from painchance.engines.zdoom.compiler.declare.qualifiers import forbid, one_of
from painchance.engines.zdoom.compiler.declare.typenames import (
    resolve_element,
    resolve_type,
    with_sizes,
)
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.declarations import FieldDef
from painchance.engines.zdoom.syntax.tree import TypeName
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Field
from painchance.engines.zdoom.vm.types import UNKNOWN, Type

FOR_FUNCTIONS: Final = (
    mod.FINAL
    | mod.ACTION
    | mod.STATIC
    | mod.ABSTRACT
    | mod.VIRTUAL
    | mod.OVERRIDE
    | mod.VIRTUALSCOPE
)
KEPT: Final = (
    mod.PRIVATE
    | mod.PROTECTED
    | mod.READONLY
    | mod.INTERNAL
    | mod.TRANSIENT
    | mod.NATIVE
    | mod.META
    | mod.DEPRECATED
    | mod.VERSIONED
)


def declare_fields(unit: Unit) -> None:
    """ZCCCompiler::CompileAllFields."""
    unfinished = {it.kind for it in unit.structs}
    for it in _innermost_first(unit.structs):
        inherit(it.kind)
        _declare_all(it, unfinished)
        unfinished.remove(it.kind)
    if unit.globals is not None:
        _declare_globals(unit, unit.globals)
    for it in unit.classes:
        inherit(it.kind)
        _declare_all(it, unfinished)


def _innermost_first(structs: list[Outline]) -> list[Outline]:
    unseen = {it.kind: it for it in structs}
    ordered: list[Outline] = []
    stack = [(it, False) for it in structs[::-1]]
    while stack:
        outline, is_ready = stack.pop()
        if is_ready:
            ordered.append(outline)
        elif outline.kind in unseen:
            del unseen[outline.kind]
            stack.append((outline, True))
            outline.site.is_quiet = True
            for field in outline.fields:
                type = resolve_element(outline.at(field), field.type, True)
                if type.form == types.STRUCT and type.kind in unseen:
                    stack.append((unseen[type.kind], False))
            outline.site.is_quiet = False
    return ordered


def _declare_globals(unit: Unit, outline: Outline) -> None:
    outline.kind = unit.program.globals
    outline.names = unit.top.names
    inherit(outline.kind)
    _declare_all(outline, set())
    for key, symbol in outline.kind.symbols.items():
        symbol.modifiers |= mod.STATIC
        unit.namespace.symbols[key] = symbol


def _declare_all(outline: Outline, unfinished: set[Class]) -> None:
    """ZCCCompiler::CompileFields."""
    written: TypeName | None = None
    shared = UNKNOWN
    modifiers: i64 = 0
    for definition in outline.fields:
        site = outline.at(definition)
        # Once for `Ammo ammo, spare;`, since the first name hides the type.
        if definition.type is not written:
            written = definition.type
            shared = _sized(outline, definition, resolve_type(site, written, True), unfinished)
            modifiers = _modifiers(outline, definition)
        type = with_sizes(outline.at(definition), shared, definition.sizes)
        if _claim(outline, definition):
            field = add_field(site, outline.kind, definition.name, type, modifiers, definition.line)
            field.version = definition.version
            if modifiers & mod.NATIVE:
                _bind(site.program, field)


def _sized(outline: Outline, definition: FieldDef, type: Type, unfinished: set[Class]) -> Type:
    """UNKNOWN if the type has no size. The engine reports that on the owner's line."""
    part, name, site = element(type), definition.name, outline.site
    if part is types.AUTO:
        cause = f"the field {name} is declared with let"
        outline.error(outline.definition, cause, "Name its type.")
        return UNKNOWN
    if part.form != types.STRUCT:
        return type
    inner = part.kind
    if inner in unfinished:
        cause = f"{inner.name} contains itself, through the field {name}"
        fix = "Make it a class, so that the field is a pointer."
        if inner is outline.kind and part.size > 0:
            site.warn(definition.line, cause, fix)  # the engine loads it, at its size so far
        else:
            outline.error(outline.definition, cause, fix)
        return UNKNOWN
    # The built-in library leaves fields out, and a field that failed takes no room.
    is_partial = inner.namespace.is_library and (
        site.namespace.is_library or len(site.program.undeclared) > 0
    )
    if part.size == 0 and not is_partial and not _has_fields(inner):
        cause = f"the field {name} is of the struct {inner.name}, which has no fields"
        outline.error(outline.definition, cause, f"Give {inner.name} a field.")
    return type


def _has_fields(kind: Class) -> bool:
    return any(
        isinstance(it, Field) and not it.modifiers & mod.STATIC for it in kind.symbols.values()
    )


def _modifiers(outline: Outline, definition: FieldDef) -> i64:
    site, written = outline.site, definition.modifiers
    is_library = site.namespace.is_library
    forbid(outline, definition, FOR_FUNCTIONS | (0 if is_library else mod.CLEARSCOPE), "a field")
    kept = written & KEPT
    if outline.kind.is_struct:
        forbid(outline, definition, mod.META, "in a struct")
        kept &= ~mod.META
    if written & mod.NATIVE and not is_library:
        outline.error(definition, "only the engine's own fields can be native", "Remove native.")
    scope = one_of(outline, definition, SIDES) or outline.kind.modifiers & SIDES
    if site.version < FIRST_WITH_SCOPES:
        return kept | mod.PLAY
    return kept if written & (mod.CLEARSCOPE | mod.UNSAFE_CLEARSCOPE) else kept | scope


def _claim(outline: Outline, definition: FieldDef) -> bool:
    """A field may hide a name that it inherits, unless that is from the same lump."""
    ancestor = outline.parent
    while ancestor is not None:
        first = ancestor.names.get(definition.key)
        if first is not None:
            outline.clash(definition, first)
            outline.names.setdefault(definition.key, definition)
            return definition.key not in outline.kind.symbols
        ancestor = ancestor.parent
    return outline.claim(definition)


def _bind(program: Program, field: Field) -> None:
    field.getter = getter = _accessor(program, field, "get")
    field.setter = setter = _accessor(program, field, "set")
    if getter is not None:
        getter.returns.append(element(field.type))
    if setter is not None:
        setter.parameters.append(Parameter("value", element(field.type)))


def _accessor(program: Program, field: Field, verb: str) -> Function | None:
    native = program.natives.get(f"{field.owner.key}.{field.name.lower()}:{verb}")
    if native is None:
        return None
    function = Function(field.name, field.owner)
    function.modifiers = mod.NATIVE
    function.file = field.file
    function.line = field.line
    function.native = native
    function.parameters.append(Parameter("slot", types.INT))
    return function

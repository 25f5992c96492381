"""Makes a lump's classes and structs, still without members."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.declare.layout import check_ancestry
from painchance.engines.zdoom.compiler.declare.outline import Outline, Unit
from painchance.engines.zdoom.compiler.declare.qualifiers import one_of, words
from painchance.engines.zdoom.compiler.declare.typenames import raise_version
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.declarations import DefaultsDef, StatesDef
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.symbols import TypeSymbol

SIDES: Final = mod.UI | mod.PLAY
FIRST_WITH_SCOPES: Final = 20400  # before this version, everything is play


def create_classes(unit: Unit) -> None:
    """ZCCCompiler::CreateClassTypes. It leaves `unit.classes` with parents before children."""
    by_key = {it.definition.key: it for it in unit.classes}
    for it in unit.classes:
        key = _parent_key(it)
        if key not in unit.program.classes:
            it.parent = by_key.get(key)
    circular = _sort(unit)
    for it in unit.classes:
        _create_class(unit, it, it in circular)


def create_structs(unit: Unit) -> None:
    """ZCCCompiler::CreateStructTypes."""
    for it in unit.structs:
        definition, outer = it.definition, it.outer
        kind = _make(it, None)
        kind.is_struct = True
        kind.struct.size = 0
        if definition.modifiers & mod.UNSAFE_INTERNAL and not unit.namespace.is_library:
            cause = "only the engine's own structs can be unsafe(internal)"
            it.error(definition, cause, "Remove unsafe(internal).")
            kind.modifiers &= ~mod.UNSAFE_INTERNAL
        scope = one_of(it, definition, SIDES)
        if unit.namespace.version < FIRST_WITH_SCOPES:
            scope = mod.PLAY
        elif definition.modifiers & mod.CLEARSCOPE:
            scope = 0
        elif scope == 0 and outer is not None:
            scope = outer.kind.modifiers & SIDES
        kind.modifiers |= scope
        _name(unit.top if outer is None else outer, it, TypeSymbol(kind.name, kind.struct))


def _parent_key(outline: Outline) -> str:
    definition = outline.definition
    if definition.parent and "." not in definition.parent:
        return definition.parent.lower()
    return "" if definition.key == "object" and outline.site.namespace.is_library else "object"


def _sort(unit: Unit) -> set[Outline]:
    """Into the order of the engine's repeated sweeps, which `AllClasses` shows.

    It cuts each circle of parents at its first class, and returns those.
    """
    places = {it: place for place, it in enumerate(unit.classes)}
    sweeps: dict[Outline, int] = {}
    circular: set[Outline] = set()
    for start in unit.classes:
        while start not in sweeps:
            path: dict[Outline, None] = {}
            next: Outline | None = start
            while next is not None and next not in sweeps and next not in path:
                path[next] = None
                next = next.parent
            if next is not None and next in path:
                circular.add(next)
                next.parent = None
                continue
            for it in list(path)[::-1]:
                parent = it.parent
                sweeps[it] = 0 if parent is None else sweeps[parent] + (places[parent] > places[it])
    unit.classes.sort(key=sweeps.__getitem__)
    return circular


def _create_class(unit: Unit, outline: Outline, is_circular: bool) -> None:
    program, definition = unit.program, outline.definition
    key = _parent_key(outline)
    parent = program.classes.get(key) if outline.parent is None else outline.parent.kind
    is_orphan = "." in definition.parent or (parent is None and key != "")
    if is_orphan:
        _report_parent(unit, outline, is_circular)
        parent = _stand_in(unit, outline)
    kind = _make(outline, parent)
    check_ancestry(kind)
    kind.heirs = [it.lower() for it in definition.heirs]
    if is_orphan or outline.lacks_mixin:
        kind.is_opaque = True
    if is_orphan and key not in program.undeclared:
        kind.absent = definition.parent
    scope = one_of(outline, definition, SIDES)
    if parent is not None and not is_orphan:
        _check_parent(outline, parent)
    if unit.namespace.version < FIRST_WITH_SCOPES:
        scope = mod.PLAY
    elif parent is not None and parent.modifiers & SIDES:
        scope = parent.modifiers & SIDES
    kind.modifiers |= scope

    first = program.classes.setdefault(kind.key, kind)
    if first is not kind:
        where = "the engine" if first.namespace.is_library else first.file
        cause = f"{where} already has a class called {first.name}"
        outline.error(definition, cause, "Rename it; an actor can then use `replaces`.")
    elif kind.modifiers & mod.NATIVE and not unit.namespace.is_library:
        outline.error(definition, "only the engine's own classes can be native", "Remove native.")
    _name(unit.top, outline, TypeSymbol(kind.name, kind.pointer))


def _report_parent(unit: Unit, outline: Outline, is_circular: bool) -> None:
    definition = outline.definition
    site, name = outline.at(definition), definition.parent
    if is_circular:
        cause = f"{definition.name} is among its own ancestors"
        outline.error(definition, cause, "Give one class in the circle another parent.")
    elif "." in name:
        outline.error(definition, f"the parent {name} has a dot in its name", "Name a class.")
    elif name.lower() in unit.program.undeclared:
        site.cannot_judge(definition.line, name)
    else:
        known = [it.name for it in unit.program.classes.values()]
        known += [it.definition.name for it in unit.classes if it is not outline]
        fix = "Define it in ZScript, in this lump or in one that loads earlier."
        cause = f"the parent of {definition.name}, {name or 'Object'}, is not defined"
        site.gap(definition.line, cause, site.suggest(name, known, fix))


def _stand_in(unit: Unit, outline: Outline) -> Class | None:
    """For a parent that is not known. The class is opaque, so a wrong guess gives no errors."""
    classes = unit.program.classes
    is_actor = outline.definition.replaces != ""
    for it in outline.members:
        is_actor = is_actor or isinstance(it, (DefaultsDef, StatesDef))
    return classes["actor"] if is_actor and "actor" in classes else classes.get("object")


def _check_parent(outline: Outline, parent: Class) -> None:
    definition = outline.definition
    if parent.modifiers & mod.FINAL:
        cause = f"{parent.name} is final, so nothing can inherit from it"
        outline.error(definition, cause, "Choose another parent.")
    elif parent.modifiers & mod.SEALED and definition.key not in parent.heirs:
        cause = f"{parent.name} is sealed, and does not list {definition.name}"
        outline.error(definition, cause, "Add it to the list, or choose another parent.")
    if parent.version > outline.site.version:
        cause = f"{parent.name} does not exist in version {mod.version_text(outline.site.version)}"
        outline.error(definition, cause, raise_version(parent.version))
    written: i64 = definition.modifiers & SIDES
    if written and parent.modifiers & SIDES:
        cause = f"{definition.name} takes its scope from {parent.name}, so it cannot name one"
        outline.error(definition, cause, f"Remove {words(written)}.")


def _make(outline: Outline, parent: Class | None) -> Class:
    definition = outline.definition
    kind = Class(definition.name, parent, outline.site.namespace)
    kind.file = definition.file
    kind.line = definition.line
    kind.version = definition.version
    kind.modifiers = definition.modifiers & ~mod.SCOPES
    outline.become(kind)
    return kind


def _name(home: Outline, outline: Outline, symbol: TypeSymbol) -> None:
    symbol.modifiers = outline.kind.modifiers
    home.define(outline.definition, symbol)

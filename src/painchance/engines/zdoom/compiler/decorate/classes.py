"""Makes the class of a DECORATE definition."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.declare.layout import inherit
from painchance.engines.zdoom.compiler.decorate.source import Source
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm.classes import Class


def derive(source: Source, name: str, parent_name: str, line: i64) -> Class:
    """CreateNewActor. Without a usable parent, what the class may have inherited is unknown."""
    lump = source.lump
    program = lump.program
    parent = _find_parent(source, name, parent_name, line)
    base = program.library_class("actor") if parent is None else parent
    kind = Class(_free_name(source, name, line), base, lump.namespace)
    kind.file = source.file
    kind.line = line
    kind.modifiers = mod.PLAY
    if parent is None:
        kind.is_opaque = True
        kind.absent = "" if parent_name.lower() in program.undeclared else parent_name
    inherit(kind)
    program.classes[kind.key] = kind
    lump.enter(kind, source.file)
    return kind


def _find_parent(source: Source, name: str, parent_name: str, line: i64) -> Class | None:
    site, program = source.lump.site, source.lump.program
    actor = program.library_class("actor")
    key = parent_name.lower()
    parent = actor if key in ("", "none") else program.classes.get(key)
    if parent is None:
        if key in program.undeclared:
            site.cannot_judge(line, parent_name)
        elif not source.lump.is_incomplete:
            actors = [it.name for it in program.classes.values() if it.is_a(actor)]
            site.gap(
                line,
                f"{name} inherits from {parent_name}, which is not defined before it",
                site.suggest(parent_name, actors, f"Define {parent_name} first."),
            )
        return None
    if not parent.is_a(actor):
        site.error(line, f"{parent.name} is not an actor", "Inherit from an actor, or use ZScript.")
        return None
    namesake = program.classes.get(name.lower())
    if namesake is not None and parent.is_a(namesake) and key not in ("", "none"):
        site.error(line, f"{name} inherits from a class of the same name", "Rename it.")
    if parent.version > mod.DECORATE_VERSION:
        site.error(line, f"{parent.name} is too new for DECORATE", f"Write {name} in ZScript.")
    elif parent.modifiers & mod.ABSTRACT:
        for function in parent.virtuals:
            if function.modifiers & mod.ABSTRACT:
                cause = f"{parent.name} leaves {function.name} abstract"
                site.error(line, cause, f"Write {name} in ZScript, and override it there.")
                break
    return parent


def _free_name(source: Source, name: str, line: i64) -> str:
    """A second class of one name gets its file's name added, so nothing refers to it."""
    site, classes = source.lump.site, source.lump.program.classes
    if name.lower() not in classes:
        return name
    file = source.file.encode("utf-8", "replace").decode("latin-1")  # as scripts hold a text
    free = f"{name}@{file.replace(':', '@')}"
    fix = "Rename it. To take the place of the first, add `replaces`."
    if free.lower() not in classes:
        cause = f"there is already a class {name}, so this one is not used for it"
        site.warn(line, cause, fix, "class-redefined")
        return free
    site.error(line, f"{name} is defined again, for the second time in this file", fix)
    return f"{free}@{len(classes)}"

"""An `actor` definition."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.builder import Builder
from painchance.engines.zdoom.compiler.decorate.classes import derive
from painchance.engines.zdoom.compiler.decorate.properties import read_property
from painchance.engines.zdoom.compiler.decorate.source import Source
from painchance.engines.zdoom.compiler.decorate.symbols import (
    read_constant,
    read_enum,
    read_user_variable,
)
from painchance.engines.zdoom.syntax.decorate import scanner as scan
from painchance.engines.zdoom.syntax.decorate.recovery import LostError
from painchance.engines.zdoom.syntax.decorate.scanner import Scanner, ScriptError
from painchance.engines.zdoom.syntax.decorate.states import StatesReader
from painchance.engines.zdoom.vm.classes import Class

MOST_EDITOR_NUMBER: Final = 32767


def read_actor(source: Source) -> None:
    """ParseActor, after the keyword."""
    sc, program = source.scanner, source.lump.program
    functions = len(program.functions)
    builder = _read_header(source)
    kind = builder.draft.kind
    try:
        sc.expect_sign("{")
        _read_body(source, builder, kind)
    except (ScriptError, LostError):
        # Its heirs may rely on the part that was not read, and its own actions may jump there.
        kind.is_opaque = True
        del program.functions[functions:]
        raise
    if source.recovery.may_lack_labels:
        kind.is_opaque = source.lump.site.is_quiet = True
    builder.finish(sc.where())


def _read_header(source: Source) -> Builder:
    """ParseActorHeader. A colon need not have spaces round it."""
    sc, site = source.scanner, source.lump.site
    name, colon, parent = sc.need_word("the actor's name").partition(":")
    first_line = sc.line
    if not colon:
        if sc.need_word('"{"').startswith(":"):
            colon, parent = ":", sc.text[1:]
        else:
            sc.put_back()
    if colon and not parent:
        parent = sc.need_word("the parent's name")
        if not parent:
            site.error(sc.line, f"the name of {name}'s parent is empty", "Name a class.")
    replaced = ""
    if sc.take_word("replaces"):
        replaced = sc.need_word("the name of the actor that it replaces")
        if sc.key == name.lower():
            site.error(sc.line, f"{name} cannot replace itself", "Give it a name of its own.")
            replaced = ""
    sc.is_c_mode = True
    number: i64 = sc.whole if sc.take_whole() else -1
    if not -1 <= number <= MOST_EDITOR_NUMBER:
        cause = f"the editor number {number} is not from -1 to {MOST_EDITOR_NUMBER}"
        site.error(sc.line, cause, "Choose a smaller one, or give it in MAPINFO's DoomEdNums.")
    if sc.take_word("native"):
        site.error(sc.line, "a mod cannot define a native class", "Delete the word native.")
    line = sc.where()
    kind = derive(source, name, parent, line)
    kind.line = first_line
    if site.errors:
        source.recovery.last_error_line = line
    builder = Builder(source.lump.site, kind)
    builder.info.editor_number = number if number > 0 else -1
    if replaced:
        builder.replace(replaced, line)
    return builder


def _read_body(source: Source, builder: Builder, kind: Class) -> None:
    sc, site = source.scanner, source.lump.site
    while True:
        start: i64 = -1
        line: i64 = 0
        try:
            if not sc.token():
                raise sc.error(f"the file ends inside {kind.name}", "Add its missing }.")
            if sc.kind == scan.SIGN and sc.key == "}":
                return
            start, line = sc.start, sc.line
            errors, is_setting = site.errors, sc.kind != scan.KEYWORD
            _read_member(source, builder, kind)
            if site.errors > errors and is_setting and _has_leftovers(sc, line):
                source.recovery.skip_line(start, line)
        except ScriptError as error:
            source.recovery.report(error)
            source.expressions.depth = 0
            if start < 0:
                start, line = sc.start, sc.line
            if sc.source[start : start + 6].lower() == "states":
                raise LostError from error
            source.recovery.skip_line(start, line)


def _has_leftovers(sc: Scanner, line: i64) -> bool:
    """Whether words follow a bad flag or property on its line. They are most likely part of it."""
    is_word = sc.take_token(scan.IDENTIFIER)
    sc.put_back()
    return is_word and sc.line == line


def _read_member(source: Source, builder: Builder, kind: Class) -> None:
    sc = source.scanner
    key = sc.key
    if sc.kind == scan.IDENTIFIER:
        read_property(source, builder)
    elif sc.kind == scan.SIGN and (key == "+" or key == "-"):
        name = sc.need_word("a flag's name")
        if sc.take_word("."):
            name = f"{name}.{sc.need_word('the name of a flag')}"
        builder.set_flag(name, key == "+", sc.where())
    elif sc.kind == scan.KEYWORD and key == "states":
        builder.add_states(StatesReader(source.expressions, source.recovery).block())
    elif sc.kind == scan.KEYWORD and key == "const":
        read_constant(source)
    elif sc.kind == scan.KEYWORD and key == "enum":
        read_enum(source)
    elif sc.kind == scan.KEYWORD and key == "var":
        read_user_variable(source, kind)
    else:
        fix = "Delete it, or look for a mistake just before."
        if key == ";":
            fix = "Delete it: DECORATE's properties and flags do not end with one."
        elif key == "default":
            fix = "DECORATE has no Default block: put its properties straight in the actor."
        elif key == ",":
            fix = "Delete it: the property before it takes no more values."
        raise sc.expected("a property, a flag or States", fix)

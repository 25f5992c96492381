"""A ZScript file: its version line, its includes, and its classes, structs and mixins."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import declarations as d
from painchance.engines.zdoom.syntax import modifiers as m
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.syntax.zscript import members
from painchance.engines.zdoom.syntax.zscript import tokens as t
from painchance.engines.zdoom.syntax.zscript.actors import defaults, names, states
from painchance.engines.zdoom.syntax.zscript.errors import (
    ParseError,
    expect,
    expect_name,
    recover,
    report,
    unexpected,
)
from painchance.engines.zdoom.syntax.zscript.expressions import dotted_name, strings
from painchance.engines.zdoom.syntax.zscript.literals import UNREADABLE_VERSION, version_number
from painchance.engines.zdoom.syntax.zscript.scanner import Scanner, Source
from painchance.engines.zdoom.syntax.zscript.skipping import COMMENT, next_class
from painchance.engines.zdoom.syntax.zscript.statements import unclosed

# The number is read by Hexen's rules, under which it needs no quotes and `;` begins a comment.
_VERSION: Final = re.compile(
    rf'(?:[\0- ]+|;[^\n]*|{COMMENT})*(?:"([^"]*)"|([^\0- {{}}|="/;]*))',
)
_CLASS_MODIFIERS: Final = m.ABSTRACT | m.FINAL | m.NATIVE | m.UI | m.PLAY
_STRUCT_MODIFIERS: Final = m.NATIVE | m.UI | m.PLAY | m.CLEARSCOPE


def read_version(text: str, file: str, log: Log) -> i64:
    """What a ZSCRIPT lump declares for itself and all that it includes."""
    s = Scanner(Source(text, file, m.NEWEST_VERSION, log), 0, 1, False)
    s.advance()
    if s.kind != t.VERSION:
        return m.DEFAULT_VERSION
    written = _version_text(s)
    number = version_number(written)
    newest = m.version_text(m.NEWEST_VERSION)
    if number == UNREADABLE_VERSION or "." not in written:
        report(
            s, s.line, "the version is not two or three numbers", 'Write it as `version "4.14"`.'
        )
    elif number > m.NEWEST_VERSION:
        cause = f"the version is later than {newest}, the newest that the engine reads"
        report(s, s.line, cause, f"Declare {newest} or an earlier one.")
    return min(number, m.NEWEST_VERSION) if "." in written else m.NEWEST_VERSION


def _version_text(s: Scanner) -> str:
    found = _VERSION.match(s.source.text, s.position)
    assert found is not None
    s.skip_to(found.end())
    return found.group(1) or found.group(2) or ""


def parse_zscript(
    text: str, file: str, version: i64, log: Log, is_lazy: bool, is_included: bool = False
) -> list[d.Declaration]:
    """ParseSingleFile. The text has one character for each byte.

    With `is_lazy`, code in braces is parsed only when its `Body` is read.
    """
    s = Scanner(Source(text, file, version, log), 0, 1, is_lazy)
    s.advance()
    if s.token.key == "version":
        if is_included:
            fix = "Delete this line: the version in ZSCRIPT holds for all that it includes."
            report(s, s.line, "an included file cannot declare a version", fix)
        _version_text(s)
        s.advance()
    found: list[d.Declaration] = []
    while not _is_at_end(s):
        start = s.start
        try:
            _definition(s, found)
        except ParseError:
            _skip_to_class(s, start)
    return found


def _is_at_end(s: Scanner) -> bool:
    if s.kind == t.STRAY:
        cause = f"the engine stops reading the file at `{s.token.text}`"
        s.source.log.warn(s.file, s.line, cause, "Delete it, or begin a comment with `//`.")
    return s.kind == t.END or s.kind == t.STRAY


def _skip_to_class(s: Scanner, failed: i64) -> None:
    """`failed` is where the faulty definition began."""
    s.leave_states()
    s.depth = 0
    s.loop_semicolons = 0
    if (
        s.start == failed
        or s.kind not in (t.CLASS, t.EXTEND, t.INCLUDE)
        or s.line == s.previous_line
    ):
        s.skip_to(next_class(s.source.text, s.position))
        s.advance()


def _definition(s: Scanner, found: list[d.Declaration]) -> None:
    is_extension = s.accept(t.EXTEND)
    if s.kind == t.CLASS:
        _class(s, found, is_extension)
    elif s.kind == t.STRUCT:
        _struct(s, found, is_extension)
    elif is_extension:
        raise unexpected(s, "`class` or `struct`")
    elif s.kind == t.ENUM:
        found.append(members.enumeration(s))
    elif s.kind == t.CONST:
        found.append(members.constant(s))
    elif s.kind == t.MIXIN:
        line = s.line
        s.advance()
        expect(s, t.CLASS)
        mixin = d.ClassDef(d.MIXIN, expect_name(s).text, s.file, line)
        found.append(mixin)
        _members_in_braces(s, mixin)
    elif s.accept(t.INCLUDE):
        line = s.line
        if s.kind != t.STRING:
            raise unexpected(s, "a path in double quotes")
        found.append(d.Include(strings(s), s.file, line))
    else:
        fix = "Move it into a class, or delete a `}` that ends the class too soon."
        if s.kind == t.SEMICOLON:
            fix = "Delete it: no `;` follows a class, an #include or the version."
        elif s.token.key == "actor":
            fix = "Write `class`: `actor` belongs in DECORATE."
        raise unexpected(s, "a class, a struct, an enum, a constant or #include", fix)


def _head(s: Scanner, form: i64, is_extension: bool) -> d.ClassDef:
    line = s.line
    s.advance()
    result = d.ClassDef(form, expect_name(s).text, s.file, line)
    result.is_extension = is_extension
    if is_extension:
        return result
    is_class = form == d.CLASS
    if is_class and s.accept(t.COLON):
        result.parent = ".".join(dotted_name(s))
    while True:
        if s.token.modifier & (_CLASS_MODIFIERS if is_class else _STRUCT_MODIFIERS):
            result.modifiers |= s.token.modifier
            s.advance()
        elif s.kind == t.VERSION or s.kind == t.DEPRECATED:
            members.version_note(s, result)
        elif is_class and s.accept(t.REPLACES):
            result.replaces = ".".join(dotted_name(s))
        elif is_class and s.accept(t.SEALED):
            result.modifiers |= m.SEALED
            expect(s, t.OPEN)
            result.heirs = names(s)
            expect(s, t.CLOSE)
        elif not is_class and s.kind == t.UNSAFE:
            members.unsafe(s, "internal")
            result.modifiers |= m.UNSAFE_INTERNAL
        else:
            return result


def _class(s: Scanner, found: list[d.Declaration], is_extension: bool) -> None:
    result = _head(s, d.CLASS, is_extension)
    found.append(result)
    if not s.accept(t.SEMICOLON):
        _members_in_braces(s, result)
        return
    while not _is_at_end(s):
        start = s.start
        _member(s, result)
        if s.start == start:
            raise ParseError()


def _struct(s: Scanner, found: list[d.Declaration], is_extension: bool) -> None:
    result = _head(s, d.STRUCT, is_extension)
    found.append(result)
    _members_in_braces(s, result)
    s.accept(t.SEMICOLON)


def _members_in_braces(s: Scanner, owner: d.ClassDef) -> None:
    expect(s, t.OPEN_BRACE)
    while not s.accept(t.CLOSE_BRACE):
        if s.kind == t.END:
            raise unclosed(s)
        _member(s, owner)


def _member(s: Scanner, owner: d.ClassDef) -> None:
    found = owner.members
    kind = s.kind
    braces = s.braces
    try:
        if kind == t.CONST:
            found.append(members.constant(s))
        elif kind == t.ENUM:
            found.append(members.enumeration(s))
        elif kind == t.FLAGDEF:
            found.append(members.flag(s))
        elif owner.form == d.STRUCT:
            members.fields_or_function(s, found)
        elif kind == t.DEFAULT:
            found.append(defaults(s))
        elif kind == t.STATES:
            found.append(states(s))
        elif kind == t.PROPERTY:
            found.append(members.actor_property(s))
        elif kind == t.STRUCT or kind == t.EXTEND:
            if s.accept(t.EXTEND) and s.kind != t.STRUCT:
                raise unexpected(s, "`struct`", "If the class should have ended, add its `}`.")
            _struct(s, found, kind == t.EXTEND)
        elif kind == t.MIXIN and owner.form == d.CLASS:
            line = s.line
            s.advance()
            found.append(d.MixinUse(expect_name(s).text, s.file, line))
            expect(s, t.SEMICOLON)
        else:
            members.fields_or_function(s, found)
    except ParseError:
        recover(s, braces, 0)

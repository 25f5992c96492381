"""Syntax errors, and finding the way after one."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.syntax.modifiers import version_text
from painchance.engines.zdoom.syntax.zscript import tokens as t
from painchance.engines.zdoom.syntax.zscript.scanner import Scanner
from painchance.engines.zdoom.syntax.zscript.skipping import has_even_braces

# Of a function's tree. Each link of `a + b + c` or of `else if` is a level.
MOST_DEPTH: Final = 200

_MARKS: Final = {token.kind: key for key, token in t.TOKENS.items()}


class ParseError(Exception):
    """It is already in the log."""


def report(s: Scanner, line: i64, cause: str, fix: str) -> None:
    s.source.log.error(s.file, line, cause, fix)


def unexpected(s: Scanner, wanted: str, fix: str = "") -> ParseError:
    written = s.source.text[s.start : s.position]
    found = f"`{written}`" if written.isprintable() and 0 < len(written) < 40 else "other text"
    if s.kind == t.END:
        found = "the end of the file"
    elif s.kind == t.STRING:
        found = "a string"
    cause = f"expected {wanted}, but found {found}"
    if s.long_string_line == s.line:
        fix = "A string of several lines ends here: check that its closing quote is not missing."
    elif s.kind == t.BAD and written in ("'", '"'):
        cause, fix = f"this {written} is never closed", f"Add the closing {written}."
    elif s.kind == t.BAD:
        shown = found if " " < written < "\x7f" else f"the byte {ord(written)}"
        cause = f"{shown} may stand only in a string or a comment"
        fix = "Delete it, or type the line again in plain ASCII."
    elif s.kind == t.STATE_OPTION:
        fix = (
            f"`{written}` is a keyword on a state's line: put it after the duration, "
            "or, if it is a name, put the action in braces."
        )
    else:
        fix = _later_keyword(s) or fix or f"Put {wanted} before it, or delete it."
    report(s, s.line, cause, fix)
    return ParseError()


def _later_keyword(s: Scanner) -> str:
    """Advice for a line that holds a keyword of a later version than the file's."""
    text = s.source.text
    before = text[max(text.rfind("\n", 0, s.start) + 1, s.start - 200) : s.position]
    for word in before.lower().replace("(", " ").replace("<", " ").split():
        keyword = t.TOKENS.get(word)
        if keyword is not None and keyword.since > s.source.version:
            needed = version_text(keyword.since)
            return f'`{word}` is a keyword from {needed}: begin ZSCRIPT with `version "{needed}"`.'
    return ""


def missing(s: Scanner, kind: i64) -> ParseError:
    mark = f"`{_MARKS[kind]}`"
    if kind == t.SEMICOLON and s.previous_line < s.line:
        return unexpected(s, mark, f"Add {mark} at the end of line {s.previous_line}.")
    return unexpected(s, mark)


def expect(s: Scanner, kind: i64) -> None:
    if s.kind != kind:
        raise missing(s, kind)
    s.advance()


def expect_name(s: Scanner) -> t.Token:
    token = s.token
    if token.kind > t.LAST_NAME:
        if token.key.isalpha():
            raise unexpected(s, "a name", f"`{token.key}` is a keyword: choose another name.")
        raise unexpected(s, "a name")
    s.advance()
    return token


def expect_string(s: Scanner) -> str:
    if s.kind != t.STRING:
        raise unexpected(s, "a string in double quotes")
    text = s.string
    s.advance()
    return text


def descend(s: Scanner) -> None:
    s.depth += 1
    if s.depth > MOST_DEPTH:
        raise too_deep(s)


def too_deep(s: Scanner) -> LimitError:
    cause = f"the code is nested or chained more than {MOST_DEPTH} deep"
    return LimitError(cause, Position(s.file, s.line))


def is_lost(s: Scanner) -> bool:
    """With a brace or a quote missing, nothing short of the next class is a safe place to go on."""
    if not s.has_counted_braces:
        s.has_counted_braces = True
        s.has_even_braces = has_even_braces(s.source.text)
    return s.kind == t.END or not s.has_even_braces or s.long_string_line == s.line


def skip_rest(s: Scanner, braces: i64, depth: i64) -> None:
    """Go to the `;` or `}` that ends the faulty item, or to the `}` of the block that holds it.

    `braces` and `depth` are what they were where the item began.
    """
    if is_lost(s):
        raise ParseError()
    s.depth = depth
    s.leave_states()
    while s.kind != t.END:
        if s.kind == t.CLOSE_BRACE and s.braces <= braces + 1:
            break
        if s.kind == t.SEMICOLON and s.braces <= braces:
            if s.loop_semicolons == 0:
                break
            s.loop_semicolons -= 1
        s.advance()
    s.loop_semicolons = 0
    if s.kind == t.END:
        raise ParseError()


def recover(s: Scanner, braces: i64, depth: i64) -> None:
    """Go to the next statement or member: one that begins a line, since a stray `;` ends none."""
    while True:
        skip_rest(s, braces, depth)
        if s.kind == t.CLOSE_BRACE and s.braces <= braces:
            return
        s.advance()
        if s.line > s.previous_line and s.kind != t.ELSE and s.kind != t.OPEN_BRACE:
            return

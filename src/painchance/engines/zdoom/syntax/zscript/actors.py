"""An actor's Default and States blocks."""

from __future__ import annotations

import re
from typing import Final

from painchance.engines.zdoom.syntax import declarations as d
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Body, Node
from painchance.engines.zdoom.syntax.zscript import tokens as t
from painchance.engines.zdoom.syntax.zscript.errors import (
    ParseError,
    expect,
    expect_name,
    expect_string,
    missing,
    recover,
    skip_rest,
    unexpected,
)
from painchance.engines.zdoom.syntax.zscript.expressions import (
    arguments,
    dotted_name,
    expression,
    expressions,
)
from painchance.engines.zdoom.syntax.zscript.scanner import Scanner
from painchance.engines.zdoom.syntax.zscript.skipping import COMMENT
from painchance.engines.zdoom.syntax.zscript.statements import body, unclosed

_BLANK: Final = re.compile(rf"(?:\s+|{COMMENT})*", re.ASCII)


def names(s: Scanner) -> list[str]:
    found = [expect_name(s).text]
    while s.accept(t.COMMA):
        found.append(expect_name(s).text)
    return found


def uses(s: Scanner) -> list[str]:
    """The words in parentheses, if there are any, after `States` or `action`."""
    if not s.accept(t.OPEN):
        return []
    found = names(s)
    expect(s, t.CLOSE)
    return found


def defaults(s: Scanner) -> d.DefaultsDef:
    s.advance()
    block = d.DefaultsDef(s.file, s.line, [])
    expect(s, t.OPEN_BRACE)
    while not s.accept(t.CLOSE_BRACE):
        if s.kind == t.END:
            raise unclosed(s)
        braces = s.braces
        try:
            if not s.accept(t.SEMICOLON):
                block.settings.append(_setting(s))
        except ParseError:
            recover(s, braces, 0)
    return block


def _setting(s: Scanner) -> d.Setting:
    sign = s.token.key if s.kind == t.SIGN else ""
    if sign:
        s.advance()
    line = s.line
    name = ".".join(dotted_name(s))
    if sign:
        return d.Setting(name, s.file, line, sign, NO_PARTS)
    values = NO_PARTS if s.kind == t.SEMICOLON else expressions(s)
    expect(s, t.SEMICOLON)
    return d.Setting(name, s.file, line, "", values)


def states(s: Scanner) -> d.StatesDef:
    line = s.line
    s.advance()
    block = d.StatesDef(s.file, line, uses(s), [])
    if s.kind != t.OPEN_BRACE:
        raise missing(s, t.OPEN_BRACE)
    s.advance_in_states()
    while not s.accept(t.CLOSE_BRACE):
        if s.kind == t.END:
            raise unclosed(s)
        braces = s.braces - 1 if "{" in s.token.text else s.braces
        try:
            block.lines.append(_state_line(s))
        except ParseError:
            skip_rest(s, braces, 0)
            if s.kind == t.CLOSE_BRACE and s.braces <= braces:
                continue
        s.advance_in_states()
    return block


def _state_line(s: Scanner) -> d.StateLine:
    """Its closing `:`, `;` or `}` stays the scanner's token."""
    first = s.token
    line = s.line
    if first.kind == t.STATE_WORD:
        s.advance()
        if s.kind == t.COLON:
            return d.StateLine(d.LABEL, line, first.text)
        return _frames(s, d.StateLine(d.FRAMES, line, first.text))
    if first.kind == t.GOTO:
        s.advance()
        state = d.StateLine(d.GOTO, line, _destination(s))
        if s.token.key == "+":
            s.advance()
            state.number = expression(s)
    elif first.kind == t.FLOW:
        s.advance()
        form = d.STOP if first.key == "stop" else d.LOOP if first.key == "loop" else d.WAIT
        state = d.StateLine(form, line)
    else:
        raise unexpected(s, "a label or a state", "Delete it. No `;` follows an action's `}`.")
    if s.kind != t.SEMICOLON:
        raise missing(s, t.SEMICOLON)
    return state


def _destination(s: Scanner) -> str:
    if s.kind == t.STRING:
        raise unexpected(s, "a label", "Write the label after Goto without quotes.")
    if s.accept(t.SUPER):
        expect(s, t.SCOPE)
        return "Super::" + ".".join(dotted_name(s))
    is_name = s.kind <= t.LAST_NAME
    words = dotted_name(s)
    if is_name and len(words) == 1 and s.accept(t.SCOPE):
        return words[0] + "::" + ".".join(dotted_name(s))
    return ".".join(words)


def _frames(s: Scanner, state: d.StateLine) -> d.StateLine:
    if s.kind != t.STATE_WORD:
        fix = "Write a label as `Name:` and a state as `SPRT A 4;`. Quote frames such as LOOP."
        raise unexpected(s, "`:` or a sprite's frames", fix)
    state.letters = s.token.text
    s.advance()
    state.number = expression(s)
    while s.kind == t.STATE_OPTION:
        _option(s, state)
    if s.kind == t.OPEN_BRACE:
        blank = _BLANK.match(s.source.text, s.position)
        assert blank is not None
        action = body(s)
        if s.start != blank.end():  # empty braces are no action at all
            state.action = action
        return state
    if s.kind <= t.LAST_NAME:
        call = Node(tree.CALL, s.line, NO_PARTS, s.token.text, s.token.key)
        s.advance()
        if s.kind == t.OPEN:
            call.parts = arguments(s, [])
        state.action = Body(call)
    if s.kind != t.SEMICOLON:
        raise missing(s, t.SEMICOLON)
    return state


def _option(s: Scanner, state: d.StateLine) -> None:
    key = s.token.key
    s.advance()
    if key == "offset":
        expect(s, t.OPEN)
        across = expression(s)
        expect(s, t.COMMA)
        state.offset = [across, expression(s)]
        expect(s, t.CLOSE)
    elif key == "light":
        expect(s, t.OPEN)
        expect_string(s)
        while s.accept(t.COMMA):
            expect_string(s)
        expect(s, t.CLOSE)
    else:
        state.keywords.append(key)

"""Fields, functions, constants, enums, properties and flags."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import declarations as d
from painchance.engines.zdoom.syntax import modifiers as m
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Node, TypeName
from painchance.engines.zdoom.syntax.zscript import tokens as t
from painchance.engines.zdoom.syntax.zscript.actors import names, uses
from painchance.engines.zdoom.syntax.zscript.errors import (
    expect,
    expect_name,
    expect_string,
    unexpected,
)
from painchance.engines.zdoom.syntax.zscript.expressions import (
    array_sizes,
    directions,
    expression,
    readonly_type,
    return_types,
    sized_type,
    type_name,
)
from painchance.engines.zdoom.syntax.zscript.literals import version_number, wrapped
from painchance.engines.zdoom.syntax.zscript.scanner import Scanner
from painchance.engines.zdoom.syntax.zscript.statements import body, static_array


def constant(s: Scanner) -> d.ConstDef:
    line = s.line
    s.advance()
    name = expect_name(s).text
    if not s.accept(t.EQUALS):
        raise unexpected(s, "`=`", "Write `const NAME = VALUE;`, with no type.")
    value = expression(s)
    expect(s, t.SEMICOLON)
    return d.ConstDef(name, s.file, line, value)


def enumeration(s: Scanner) -> d.EnumDef:
    line = s.line
    s.advance()
    result = d.EnumDef(expect_name(s).text, s.file, line, [])
    if s.accept(t.COLON) and not s.accept(t.INTEGER_TYPE):
        raise unexpected(s, "an integer type")
    expect(s, t.OPEN_BRACE)
    while s.kind != t.CLOSE_BRACE:
        line = s.line
        name = expect_name(s).text
        value = expression(s) if s.accept(t.EQUALS) else _next_value(result.members, line)
        result.members.append(d.ConstDef(name, s.file, line, value))
        if not s.accept(t.COMMA) and s.kind != t.CLOSE_BRACE:
            raise unexpected(s, "`,` or `}`")
    s.advance()
    s.accept(t.SEMICOLON)
    return result


def _next_value(members: list[d.ConstDef], line: i64) -> Node:
    number = Node(tree.INT, line, NO_PARTS)
    if not members:
        return number
    last = members[-1]
    if last.value.form == tree.INT or last.value.form == tree.UINT:
        number.form = last.value.form
        number.whole = wrapped(last.value.whole + 1)
        return number
    number.whole = 1
    previous = Node(tree.IDENTIFIER, line, NO_PARTS, last.name, last.key)
    return Node(tree.BINARY, line, [previous, number], "", "+")


def actor_property(s: Scanner) -> d.PropertyDef:
    line = s.line
    s.advance()
    name = expect_name(s).text
    expect(s, t.COLON)
    result = d.PropertyDef(name, s.file, line, names(s))
    expect(s, t.SEMICOLON)
    return result


def flag(s: Scanner) -> d.FlagDef:
    line = s.line
    s.advance()
    is_internal = s.token.modifier == m.INTERNAL
    if is_internal:
        s.advance()
    name = expect_name(s).text
    expect(s, t.COLON)
    field = expect_name(s).text
    expect(s, t.COMMA)
    result = d.FlagDef(name, s.file, line, field, s.whole)
    if not s.accept(t.INT):
        raise unexpected(s, "the bit's number", "Write it in digits, from 0 to 31.")
    expect(s, t.SEMICOLON)
    result.modifiers = m.INTERNAL if is_internal else 0
    return result


def version_note(s: Scanner, declaration: d.Declaration) -> None:
    """`version("4.1")` or `deprecated("4.1", "advice")`."""
    is_deprecated = s.kind == t.DEPRECATED
    s.advance()
    expect(s, t.OPEN)
    declaration.version = version_number(expect_string(s))
    declaration.modifiers |= m.DEPRECATED if is_deprecated else m.VERSIONED
    if is_deprecated and s.accept(t.COMMA):
        expect_string(s)
    expect(s, t.CLOSE)


def unsafe(s: Scanner, word: str) -> None:
    s.advance()
    expect(s, t.OPEN)
    if s.token.key != word:
        raise unexpected(s, f"`{word}`")
    s.advance()
    expect(s, t.CLOSE)


def fields_or_function(s: Scanner, members: list[d.Declaration]) -> None:
    """Or a static array, which also begins with a modifier."""
    head = d.FunctionDef("", s.file, s.line, [])
    if s.accept(t.STATIC):
        if s.kind == t.CONST:
            members.append(d.StaticArrayDef(s.file, static_array(s)))
            return
        head.modifiers = m.STATIC
    types = _modifiers_and_types(s, head)
    line = s.line
    name = expect_name(s)
    if s.kind == t.OPEN:
        head.name = name.text
        head.key = name.key
        head.returns = types
        if head.modifiers == 0:
            head.line = line
        _function(s, head)
        if name.key == "none":
            _ignore(s, line, "a function named None, Void or Property", "Rename it.")
        else:
            members.append(head)
        return
    while True:
        sizes = array_sizes(s)
        if len(types) == 1:
            field = d.FieldDef(name.text, s.file, line, types[0], sizes)
            field.modifiers = head.modifiers
            field.version = head.version
            members.append(field)
        if not s.accept(t.COMMA):
            break
        line = s.line
        name = expect_name(s)
    if s.kind == t.EQUALS:
        raise unexpected(s, "`;`", "A field takes no value here: set it in a function or property.")
    expect(s, t.SEMICOLON)
    if len(types) != 1:
        _ignore(s, line, "a field that is void or has several types", "Give it one type.")


def _ignore(s: Scanner, line: i64, what: str, fix: str) -> None:
    s.source.log.warn(s.file, line, f"the engine ignores {what}", fix)


def _modifiers_and_types(s: Scanner, head: d.FunctionDef) -> list[TypeName]:
    while True:
        kind = s.kind
        if kind in (t.MODIFIER, t.STATIC, t.READONLY):
            modifier = s.token.modifier
            s.advance()
            if kind == t.READONLY and s.kind == t.LESS:
                types = [readonly_type(s)]
                types[0].sizes = array_sizes(s)
                while s.accept(t.COMMA):
                    types.append(sized_type(s, False))
                return types
            head.modifiers |= modifier
        elif s.accept(t.ACTION):
            head.modifiers |= m.ACTION
            head.uses = uses(s)
        elif kind == t.VERSION or kind == t.DEPRECATED:
            version_note(s, head)
        elif kind == t.UNSAFE:
            unsafe(s, "clearscope")
            head.modifiers |= m.UNSAFE_CLEARSCOPE
        elif kind > t.CLASS:
            raise unexpected(s, "a field or a function", "Delete it, or check the braces above.")
        else:
            return return_types(s)


def _function(s: Scanner, function: d.FunctionDef) -> None:
    s.advance()
    has_more = not s.accept(t.VOID) and s.kind != t.CLOSE
    while has_more:
        function.parameters.append(_parameter(s))
        has_more = s.accept(t.COMMA)
        if has_more and s.accept(t.ELLIPSIS):
            function.has_ellipsis = True
            break
    expect(s, t.CLOSE)
    if s.accept(t.CONST):
        function.modifiers |= m.CONST
    elif s.kind == t.UNSAFE:
        unsafe(s, "const")
        function.modifiers |= m.UNSAFE_CONST
    if s.kind == t.OPEN_BRACE:
        function.body = body(s)
    elif s.kind != t.SEMICOLON:
        raise unexpected(s, "`{` or `;`")
    function.last_line = s.line
    s.advance()


def _parameter(s: Scanner) -> d.ParameterDef:
    line = s.line
    modifiers = directions(s)
    kind = type_name(s)
    if s.accept(t.AMPERSAND):
        modifiers |= m.OUT
    parameter = d.ParameterDef(expect_name(s).text, line, kind, modifiers)
    if s.accept(t.EQUALS):
        parameter.default = expression(s)
    return parameter

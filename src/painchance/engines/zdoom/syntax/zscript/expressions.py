"""Expressions and types, each of which may hold the other.

A function that returns an expression leaves its height in `Scanner.height`.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import modifiers as m
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Node, TypeName
from painchance.engines.zdoom.syntax.zscript import tokens as t
from painchance.engines.zdoom.syntax.zscript.errors import (
    MOST_DEPTH,
    descend,
    expect,
    expect_name,
    report,
    too_deep,
    unexpected,
)
from painchance.engines.zdoom.syntax.zscript.literals import wrapped
from painchance.engines.zdoom.syntax.zscript.scanner import Scanner

_JOINED_BRACKETS_SINCE: Final = 41501


def expression(s: Scanner, power: i64 = t.ASSIGNING) -> Node:
    """With the operators that bind at least as tightly as `power`."""
    descend(s)
    node = _operand(s)
    if s.token.power >= power:
        node = _operations(s, node, power)
    s.depth -= 1
    return node


def expression_from(s: Scanner, name: t.Token, line: i64) -> Node:
    """One whose first token, a name, has been read."""
    s.height = 1
    node = _suffixes(s, Node(tree.IDENTIFIER, line, NO_PARTS, name.text, name.key))
    return _operations(s, node, t.ASSIGNING)


def expressions(s: Scanner) -> list[Node]:
    nodes = [expression(s)]
    while s.accept(t.COMMA):
        nodes.append(expression(s))
    return nodes


def _rise(s: Scanner, other: i64) -> None:
    """For a node above the last expression and another of the given height."""
    s.height = max(s.height, other) + 1
    if s.depth + s.height > MOST_DEPTH:
        raise too_deep(s)


def _operations(s: Scanner, left: Node, power: i64) -> Node:
    while s.token.power >= power:
        operator = s.token
        height = s.height
        s.advance()
        if operator.power == t.ASSIGNING:
            left = Node(tree.ASSIGN, left.line, [left, expression(s)], "", operator.key[:-1])
        elif operator.power == t.CHOOSING:
            then = expression(s)
            height = max(height, s.height)
            expect(s, t.COLON)
            left = Node(tree.CHOICE, left.line, [left, then, expression(s, t.CHOOSING)])
        else:
            if operator.kind == t.SCOPE:
                report(s, left.line, "`::` has a meaning only after Goto", "Write `.` for it.")
            right = expression(s, operator.power + 1)
            left = Node(tree.BINARY, left.line, [left, right], "", operator.key)
        _rise(s, height)
    return left


def _operand(s: Scanner) -> Node:
    token = s.token
    kind = s.kind
    line = s.line
    s.height = 1
    if kind <= t.LAST_NAME:
        node = Node(tree.IDENTIFIER, line, NO_PARTS, token.text, token.key)
        s.advance()
    elif kind == t.STRING:
        node = Node(tree.STRING, line, NO_PARTS, strings(s))
    elif kind == t.OPEN:
        node = _parenthesized(s)
    elif kind in (t.SIGN, t.UNARY, t.STEP):
        return _prefixed(s)
    else:
        node = _constant(s)
        s.advance()
    return _suffixes(s, node)


def _constant(s: Scanner) -> Node:
    kind = s.kind
    node = Node(tree.INT, s.line, NO_PARTS)
    if kind == t.INT:
        node.whole = s.whole
    elif kind == t.FLOAT:
        node.form = tree.FLOAT
        node.real = s.real
    elif kind == t.BOOLEAN:
        node.form = tree.BOOL
        node.whole = 1 if s.token.key == "true" else 0
    elif kind == t.NAME:
        node.form = tree.NAME
        node.text = s.string
    elif kind == t.UINT:
        node.form = tree.UINT
        node.whole = s.whole
    elif kind == t.NULL:
        node.form = tree.NULL
    elif kind == t.SUPER:
        node.form = tree.SUPER
    else:
        raise unexpected(s, "a value")
    return node


def strings(s: Scanner) -> str:
    """Strings side by side are one."""
    text = s.string
    s.advance()
    if s.kind != t.STRING:
        return text
    parts = [text]
    while s.kind == t.STRING:
        parts.append(s.string)
        s.advance()
    return "".join(parts)


def _prefixed(s: Scanner) -> Node:
    operator = s.token
    s.advance()
    descend(s)
    node = _operand(s)
    s.depth -= 1
    if operator.kind == t.SIGN and node.form in (tree.INT, tree.UINT, tree.FLOAT):
        if operator.key == "-" and node.form == tree.FLOAT:
            node.real = -node.real
        elif operator.key == "-":
            node.whole = wrapped(-node.whole)
        return node
    _rise(s, 0)
    form = tree.PREFIX if operator.kind == t.STEP else tree.UNARY
    return Node(form, node.line, [node], "", operator.key)


def _parenthesized(s: Scanner) -> Node:
    s.advance()
    if s.kind == t.CLASS or s.kind == t.FUNCTION:
        return _cast(s)
    first = expression(s)
    if s.accept(t.CLOSE):
        return first
    parts = [first]
    height = s.height
    while len(parts) < 4 and s.accept(t.COMMA):
        parts.append(expression(s))
        height = max(height, s.height)
    expect(s, t.CLOSE)
    _rise(s, height)
    return Node(tree.VECTOR, first.line, parts)


def _cast(s: Scanner) -> Node:
    if s.accept(t.CLASS):
        expect(s, t.LESS)
        line = s.line
        name = expect_name(s)
        expect(s, t.GREATER)
        expect(s, t.CLOSE)
        return Node(tree.CLASS_CAST, line, arguments(s, []), name.text, name.key)
    pointer = type_name(s)
    expect(s, t.CLOSE)
    expect(s, t.OPEN)
    node = Node(tree.FUNCTION_CAST, pointer.line, [expression(s)])
    node.type = pointer
    expect(s, t.CLOSE)
    _rise(s, 0)
    return node


def _suffixes(s: Scanner, node: Node) -> Node:
    while True:
        kind = s.kind
        height = s.height
        if kind == t.DOT:
            s.advance()
            line = s.line
            name = expect_name(s)
            node = Node(tree.MEMBER, line, [node], name.text, name.key)
            _rise(s, 0)
        elif kind == t.OPEN:
            node.parts = arguments(s, _make_call(s, node))
            _rise(s, height - 1)
        elif kind == t.OPEN_BRACKET:
            s.advance()
            node = Node(tree.INDEX, node.line, [node, expression(s)])
            expect(s, t.CLOSE_BRACKET)
            _rise(s, height)
        elif kind == t.STEP:
            node = Node(tree.POSTFIX, node.line, [node], "", s.token.key)
            s.advance()
            _rise(s, 0)
        else:
            return node


def _make_call(s: Scanner, node: Node) -> list[Node]:
    """Turn what stands before a `(` into a call, and give its parts before the arguments."""
    if node.form == tree.IDENTIFIER:
        node.form = tree.CALL
        return []
    if node.form == tree.MEMBER:
        node.form = tree.METHOD_CALL
        return node.parts
    if node.form == tree.INDEX:
        function, generator = node.parts
        if function.form == tree.IDENTIFIER and generator.form == tree.IDENTIFIER:
            node.form = tree.GENERATOR_CALL
            node.line = generator.line
            node.text = function.text
            node.key = function.key
            return [generator]
    fix = "Add the operator, `,` or `;` that is missing before the `(`."
    report(s, node.line, "only a function's name can be called", fix)
    return []


def arguments(s: Scanner, parts: list[Node]) -> list[Node]:
    """Add those of a call to `parts`, from its `(` to its `)`."""
    expect(s, t.OPEN)
    height: i64 = 0
    if s.kind != t.CLOSE:
        s.depth += 1  # a call costs twice, for it takes the most frames to read and to compile
        while True:
            if s.kind == t.COMMA or s.kind == t.CLOSE:
                parts.append(Node(tree.EMPTY, s.line, NO_PARTS))
            else:
                is_name = s.kind <= t.LAST_NAME
                node = expression(s)
                if s.kind == t.COLON and is_name and node.form == tree.IDENTIFIER:
                    s.advance()
                    value = expression(s)
                    _rise(s, 0)
                    is_named = node.key != "none"
                    named = Node(tree.NAMED, node.line, [value], node.text, node.key)
                    node = named if is_named else value
                height = max(height, s.height)
                parts.append(node)
            if not s.accept(t.COMMA):
                break
        s.depth -= 1
        if s.kind != t.CLOSE:
            raise unexpected(s, "`,` or `)`")
    s.advance()
    s.height = height
    return parts


def dotted_name(s: Scanner) -> list[str]:
    words = [s.token.text]
    if not s.accept(t.ACTION):
        expect_name(s)
    while s.accept(t.DOT):
        words.append(expect_name(s).text)
    return words


def array_sizes(s: Scanner) -> list[Node]:
    sizes: list[Node] = []
    while s.kind == t.OPEN_BRACKET:
        line = s.line
        s.advance()
        sizes.append(
            Node(tree.EMPTY, line, NO_PARTS) if s.kind == t.CLOSE_BRACKET else expression(s)
        )
        expect(s, t.CLOSE_BRACKET)
        if len(sizes) > MOST_DEPTH:
            raise too_deep(s)
    return sizes


def type_name(s: Scanner, is_last_argument: bool = False) -> TypeName:
    """The last argument of an array or a map may share a `>>` with it."""
    kind = s.kind
    if kind > t.CLASS:
        raise unexpected(s, "a type")
    result = TypeName([s.token.text], s.line)
    s.advance()
    if kind <= t.SIMPLE_TYPE or kind == t.LET or (kind == t.CLASS and s.kind != t.LESS):
        return result
    if kind == t.READONLY:
        return readonly_type(s)
    if kind == t.AT or kind == t.DOT:
        line = s.line
        result = TypeName(dotted_name(s) if kind == t.DOT else [expect_name(s).text], line)
        result.modifiers = m.NATIVE if kind == t.AT else 0
        return result
    if s.kind != t.LESS:
        fix = f"`{result.key}` is a type here. Write `self.{result.words[0]}` for a field."
        raise unexpected(s, "`<`", fix)
    s.advance()
    descend(s)
    if kind == t.CLASS:
        line = s.line
        result.arguments.append(TypeName(dotted_name(s), line))
    elif kind == t.FUNCTION:
        _signature(s, result)
    else:
        if kind == t.MAP:
            result.arguments.append(sized_type(s, False))
            expect(s, t.COMMA)
        result.arguments.append(sized_type(s, True))
    s.depth -= 1
    if s.kind == t.SHIFT_RIGHT and is_last_argument:
        if s.source.version < _JOINED_BRACKETS_SINCE:
            report(s, s.line, "`>>` closes two types only from version 4.15.1", "Write `> >`.")
        s.token = t.TOKENS[">"]
        s.kind = t.GREATER
    else:
        expect(s, t.GREATER)
    return result


def readonly_type(s: Scanner) -> TypeName:
    """What follows `readonly`."""
    expect(s, t.LESS)
    modifiers: i64 = m.READONLY | m.NATIVE if s.accept(t.AT) else m.READONLY
    line = s.line
    result = TypeName([expect_name(s).text], line)
    result.modifiers = modifiers
    expect(s, t.GREATER)
    return result


def sized_type(s: Scanner, is_last_argument: bool) -> TypeName:
    result = type_name(s, is_last_argument)
    if s.kind == t.OPEN_BRACKET:
        result.sizes = array_sizes(s)
    return result


def return_types(s: Scanner) -> list[TypeName]:
    if s.accept(t.VOID):
        return []
    types = [sized_type(s, False)]
    while s.accept(t.COMMA):
        types.append(sized_type(s, False))
    return types


def directions(s: Scanner) -> i64:
    """`in` and `out`."""
    modifiers: i64 = 0
    while s.kind == t.DIRECTION:
        modifiers |= s.token.modifier
        s.advance()
    return modifiers


def _signature(s: Scanner, pointer: TypeName) -> None:
    if s.accept(t.VOID):
        return
    pointer.modifiers = s.token.modifier & (m.UI | m.PLAY | m.CLEARSCOPE)
    if pointer.modifiers == 0:
        raise unexpected(s, "`play`, `ui`, `clearscope` or `void`")
    s.advance()
    pointer.returns = return_types(s)
    expect(s, t.OPEN)
    has_more = not s.accept(t.VOID) and s.kind != t.CLOSE
    while has_more:
        modifiers = directions(s)
        parameter = type_name(s)
        if s.accept(t.AMPERSAND):
            modifiers |= m.OUT
        parameter.modifiers |= modifiers & m.OUT
        pointer.arguments.append(parameter)
        has_more = s.accept(t.COMMA)
    expect(s, t.CLOSE)

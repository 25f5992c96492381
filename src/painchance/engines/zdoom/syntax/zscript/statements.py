"""Statements, and the bodies of functions."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Body, Node, TypeName
from painchance.engines.zdoom.syntax.zscript import tokens as t
from painchance.engines.zdoom.syntax.zscript.errors import (
    ParseError,
    descend,
    expect,
    expect_name,
    missing,
    recover,
    report,
    unexpected,
)
from painchance.engines.zdoom.syntax.zscript.expressions import (
    array_sizes,
    expression,
    expression_from,
    expressions,
    type_name,
)
from painchance.engines.zdoom.syntax.zscript.scanner import Scanner, Source
from painchance.engines.zdoom.syntax.zscript.skipping import closing_brace


@final
class LazyBody(Body):
    def __init__(self, source: Source, position: i64, line: i64) -> None:
        super().__init__(None)
        self._source = source
        self._position = position
        self._line = line

    def read(self) -> Node:
        node = self.node
        if node is None:
            s = Scanner(self._source, self._position, self._line, False)
            s.advance()
            try:
                node = _block(s)
            except ParseError:
                node = Node(tree.BLOCK, self._line, NO_PARTS)
            self.node = node
        return node


def body(s: Scanner) -> Body:
    """From a `{` to its `}`, which stays the scanner's token."""
    if not s.is_lazy:
        return Body(_block(s))
    lazy = LazyBody(s.source, s.start, s.line)
    s.skip_to(closing_brace(s.source.text, s.position))
    s.advance()
    if s.kind != t.CLOSE_BRACE:
        raise unclosed(s)
    return lazy


def unclosed(s: Scanner) -> ParseError:
    return unexpected(s, "`}`", "Add the `}` that closes the block.")


def _block(s: Scanner) -> Node:
    node = Node(tree.BLOCK, s.line, [])
    s.advance()
    depth = s.depth
    while s.kind != t.CLOSE_BRACE:
        if s.kind == t.END:
            raise unclosed(s)
        braces = s.braces
        try:
            statement = _statement(s)
            if statement.form != tree.EMPTY:
                node.parts.append(statement)
        except ParseError:
            recover(s, braces, depth)
    return node


def _statement(s: Scanner) -> Node:
    descend(s)
    kind = s.kind
    if kind == t.IF:
        node = _if(s)
    elif kind == t.OPEN_BRACE:
        node = _block(s)
        s.advance()
    elif kind == t.CASE or kind == t.DEFAULT:
        line = s.line
        s.advance()
        node = Node(tree.CASE, line, [expression(s)] if kind == t.CASE else NO_PARTS)
        expect(s, t.COLON)
    elif kind == t.FOR:
        node = _for(s)
    elif kind == t.FOREACH:
        node = _foreach(s)
    elif kind == t.WHILE:
        line = s.line
        node = Node(tree.WHILE, line, [_loop_condition(s), _statement(s)])
    elif kind == t.DO:
        line = s.line
        s.advance()
        repeated = _statement(s)
        node = Node(tree.DO, line, [_loop_condition(s), repeated])
    elif kind == t.SWITCH:
        line = s.line
        node = Node(tree.SWITCH, line, [_condition(s), _statement(s)])
        if node.parts[1].form != tree.BLOCK:
            report(s, line, "this `switch` has no block", "Put its cases between `{` and `}`.")
    elif kind == t.STATIC:
        s.advance()
        node = static_array(s)
    else:
        node = _simple_statement(s)
        expect(s, t.SEMICOLON)
    s.depth -= 1
    return node


def _simple_statement(s: Scanner) -> Node:
    kind = s.kind
    line = s.line
    if kind == t.SEMICOLON:
        return Node(tree.EMPTY, line, NO_PARTS)
    if kind == t.RETURN:
        s.advance()
        return Node(tree.RETURN, line, NO_PARTS if s.kind == t.SEMICOLON else expressions(s))
    if kind == t.BREAK or kind == t.CONTINUE:
        s.advance()
        return Node(tree.BREAK if kind == t.BREAK else tree.CONTINUE, line, NO_PARTS)
    if kind == t.OPEN_BRACKET:
        s.advance()
        return _multiple(s, tree.MULTI_ASSIGN, expressions(s))
    if kind == t.LET:
        let = type_name(s)
        if not s.accept(t.OPEN_BRACKET):
            return _variables(s, let)
        names = [_identifier(s)]
        while s.accept(t.COMMA):
            names.append(_identifier(s))
        return _multiple(s, tree.MULTI_DECLARE, names)
    if kind == t.ELSE:
        fix = "Delete a stray `;` after the `if`, or put its statements between `{` and `}`."
        raise unexpected(s, "a statement", fix)
    if t.INCLUDE <= kind <= t.STATES:
        fix = "If the function should have ended above, add its `}`."
        raise unexpected(s, "a statement", fix)
    return _declaration_or_expression(s)


def _declaration_or_expression(s: Scanner) -> Node:
    if s.kind > t.CLASS:
        return expression(s)
    if s.kind >= t.INTEGER_TYPE:
        return _variables(s, type_name(s))
    first = s.token
    line = s.line
    s.advance()
    if s.kind <= t.LAST_NAME:
        return _variables(s, TypeName([first.text], line))
    return expression_from(s, first, line)


def _identifier(s: Scanner) -> Node:
    line = s.line
    name = expect_name(s)
    return Node(tree.IDENTIFIER, line, NO_PARTS, name.text, name.key)


def _multiple(s: Scanner, form: i64, targets: list[Node]) -> Node:
    expect(s, t.CLOSE_BRACKET)
    expect(s, t.EQUALS)
    call = expression(s)
    line = targets[0].line
    if call.form not in (tree.CALL, tree.METHOD_CALL, tree.GENERATOR_CALL):
        cause = "only a call can be assigned to a list in brackets"
        report(s, line, cause, "Assign to each variable by itself.")
    return Node(form, line, [call, *targets])


def _variables(s: Scanner, kind: TypeName) -> Node:
    node = Node(tree.DECLARE, kind.line, [])
    node.type = kind
    while True:
        line = s.line
        name = expect_name(s)
        sizes = array_sizes(s)
        if not s.accept(t.EQUALS):
            value = Node(tree.EMPTY, line, NO_PARTS)
        elif sizes or s.kind == t.OPEN_BRACE:
            value = Node(tree.LIST, line, _values(s))
        else:
            value = expression(s)
        node.parts.append(Node(tree.VARIABLE, line, [value, *sizes], name.text, name.key))
        if not s.accept(t.COMMA):
            return node


def _values(s: Scanner) -> list[Node]:
    expect(s, t.OPEN_BRACE)
    values = expressions(s)
    if not s.accept(t.CLOSE_BRACE):
        raise unexpected(s, "`,` or `}`")
    return values


def static_array(s: Scanner) -> Node:
    """What follows `static`."""
    expect(s, t.CONST)
    element = type_name(s)
    has_brackets = s.accept(t.OPEN_BRACKET)
    if has_brackets:
        expect(s, t.CLOSE_BRACKET)
    name = expect_name(s)
    if not has_brackets:
        if not s.accept(t.OPEN_BRACKET):
            fix = "`static const` is for arrays. Write `const NAME = VALUE;` for one value."
            raise unexpected(s, "`[]`", fix)
        expect(s, t.CLOSE_BRACKET)
    expect(s, t.EQUALS)
    node = Node(tree.STATIC_ARRAY, element.line, _values(s), name.text, name.key)
    node.type = element
    expect(s, t.SEMICOLON)
    return node


def _condition(s: Scanner) -> Node:
    """A keyword, and the value in parentheses after it."""
    s.advance()
    expect(s, t.OPEN)
    node = expression(s)
    expect(s, t.CLOSE)
    return node


def _loop_condition(s: Scanner) -> Node:
    if s.kind != t.WHILE:
        raise unexpected(s, "`while` or `until`")
    is_until = s.token.key == "until"
    node = _condition(s)
    return Node(tree.UNARY, node.line, [node], "", "!") if is_until else node


def _if(s: Scanner) -> Node:
    line = s.line
    node = Node(tree.IF, line, [_condition(s), _statement(s)])
    if s.accept(t.ELSE):
        node.parts.append(_statement(s))
    return node


def _for(s: Scanner) -> Node:
    line = s.line
    s.loop_semicolons = 2
    s.advance()
    expect(s, t.OPEN)
    start = _sequence(s, t.SEMICOLON)
    s.loop_semicolons = 1
    condition = Node(tree.EMPTY, line, NO_PARTS) if s.kind == t.SEMICOLON else expression(s)
    expect(s, t.SEMICOLON)
    s.loop_semicolons = 0
    step = _sequence(s, t.CLOSE)
    return Node(tree.FOR, line, [start, condition, step, _statement(s)])


def _sequence(s: Scanner, closer: i64) -> Node:
    """The start or the step of a `for`, with what closes it."""
    line = s.line
    parts: list[Node] = []
    if s.kind == t.COMMA:  # the grammar allows it, but the engine then stops
        raise missing(s, closer)
    if s.kind != closer:
        parts.append(_declaration_or_expression(s) if closer == t.SEMICOLON else expression(s))
        while s.accept(t.COMMA):
            parts.append(expression(s))
    expect(s, closer)
    if len(parts) == 1:
        return parts[0]
    return Node(tree.SEQUENCE if parts else tree.EMPTY, line, parts)


def _foreach(s: Scanner) -> Node:
    line = s.line
    s.advance()
    expect(s, t.OPEN)
    names = [_loop_variable(s)]
    form: i64 = tree.FOREACH
    if s.kind <= t.LAST_NAME:
        form = tree.TYPED_FOREACH
        names.append(_loop_variable(s))
    else:
        while len(names) < 3 and s.accept(t.COMMA):
            names.append(_loop_variable(s))
    expect(s, t.COLON)
    over = expression(s)
    expect(s, t.CLOSE)
    return Node(form, line, [over, _statement(s), *names])


def _loop_variable(s: Scanner) -> Node:
    node = _identifier(s)
    array_sizes(s)  # allowed, and ignored
    return node

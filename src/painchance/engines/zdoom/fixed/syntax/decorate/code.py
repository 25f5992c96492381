"""Expressions, action calls and anonymous blocks."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager

from painchance.engines.zdoom.fixed.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import Node

MAX_DEPTH = 64  # of one expression or block; all that walks one may recurse this far

_LEVELS = ("||", "&&", "|", "^", "&", "== != ~==", "< > <= >=", "<< >> >>>", "+ -", "* / %", "**")
_BINDING = {mark: level for level, marks in enumerate(_LEVELS, 1) for mark in marks.split()}
_UPDATES = frozenset(["+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>="])
_ONE = Node("int", number=1)


def number(scanner: Scanner) -> Node:
    """The current token, which is an int or a float."""
    text = scanner.key
    if len(text) > 60:
        raise scanner.error("this number is too long")
    if scanner.kind == "float":
        node = Node("float", text, number=float(text.rstrip("f")))
        if not math.isfinite(node.number):
            raise scanner.error("this number is too large")
    else:
        digits = text.rstrip("ul")
        octal = digits[0] == "0" and not digits.strip("01234567")
        value = int(digits, 16 if digits.startswith("0x") else 8 if octal else 10)
        node = Node("int", text, number=((value + (1 << 31)) & 0xFFFFFFFF) - (1 << 31))
    scanner.take()
    return node


class CodeReader:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._depth = 0

    def expression(self) -> Node:
        scanner = self._scanner
        with self._deeper():
            left = self._binary(1)
            if scanner.accept("?"):
                then = self.expression()
                scanner.expect(":", "in a choice")
                return Node("choice", parts=(left, then, self.expression()))
            if scanner.accept("="):
                return Node("assign", parts=(left, self.expression()))
            if scanner.key in _UPDATES:
                return _update(left, scanner.take()[:-1], self.expression())
            return left

    def call(self) -> Node:
        """An action, whose brackets may be left out."""
        name = self._scanner.dotted_name("an action")
        return Node("call", name, self._arguments() if self._scanner.key == "(" else ())

    def statement(self) -> Node:
        scanner = self._scanner
        with self._deeper():
            if scanner.accept("{"):
                parts = []
                while not scanner.accept("}"):
                    parts.append(self.statement())
                return Node("block", parts=tuple(parts))
            if scanner.accept("if"):
                parts = [self._condition(), self.statement()]
                if scanner.accept("else"):
                    parts.append(self.statement())
                return Node("if", parts=tuple(parts))
            if scanner.key in ("while", "for", "do"):
                return self._loop(scanner.take().lower())
            node = self._simple_statement()
            scanner.expect(";", "after a statement")
            return node

    def _simple_statement(self) -> Node:
        scanner = self._scanner
        if scanner.key == ";":
            return Node("block")
        if scanner.key in ("break", "continue"):
            return Node(scanner.take().lower())
        if scanner.accept("return"):
            return Node("return", parts=() if scanner.key == ";" else (self.expression(),))
        node = self.expression()
        return node._replace(form="call") if node.form == "name" else node

    def _loop(self, word: str) -> Node:
        """Every loop is a `while`: its test, its body, what follows each turn, and its start."""
        scanner, nothing = self._scanner, Node("block")
        if word == "while":
            return Node("while", parts=(self._condition(), self.statement(), nothing, nothing))
        if word == "do":
            body = self.statement()
            scanner.expect("while", "after the body of 'do'")
            test = self._condition()
            scanner.accept(";")
            return Node("while", "do", (test, body, nothing, nothing))
        scanner.expect("(", "after 'for'")
        start = self.statement()
        test = _ONE if scanner.key == ";" else self.expression()
        scanner.expect(";")
        step = nothing if scanner.key == ")" else self.expression()
        scanner.expect(")")
        return Node("while", parts=(test, self.statement(), step, start))

    def _condition(self) -> Node:
        self._scanner.expect("(", "before a condition")
        node = self.expression()
        self._scanner.expect(")", "after a condition")
        return node

    def _binary(self, level: int) -> Node:
        left = self._unary()
        depth = self._depth
        try:
            while (binding := _BINDING.get(self._scanner.key, 0)) >= level:
                self._descend()  # a chain of operators makes a deep tree too
                left = Node("binary", self._scanner.take(), (left, self._binary(binding + 1)))
        finally:
            self._depth = depth
        return left

    def _unary(self) -> Node:
        scanner = self._scanner
        if scanner.key in ("-", "+", "!", "~", "++", "--"):
            mark = scanner.take()
            with self._deeper():
                value = self._unary()
            if len(mark) == 2:
                return _update(value, mark[0], _ONE)
            return value if mark == "+" else Node("unary", mark, (value,))
        value = self._primary()
        if scanner.key in ("++", "--"):
            mark = scanner.take()[0]
            return Node("binary", "-" if mark == "+" else "+", (_update(value, mark, _ONE), _ONE))
        return value

    def _primary(self) -> Node:
        scanner = self._scanner
        if scanner.kind in ("int", "float"):
            return number(scanner)
        if scanner.kind == "string":
            text = ""
            while scanner.kind == "string":
                text += scanner.take()[1:-1]
            return Node("string", text)
        if scanner.key == "(":
            return self._condition()
        if scanner.kind != "word":
            raise scanner.expected("a value")
        name = scanner.dotted_name("a name")
        if scanner.accept("["):
            index = self.expression()
            scanner.expect("]")
            if scanner.key != "(":  # otherwise it named one of the engine's generators
                return Node("index", name, (index,))
        return Node("call", name, self._arguments()) if scanner.key == "(" else Node("name", name)

    def _arguments(self) -> tuple[Node, ...]:
        scanner = self._scanner
        scanner.expect("(")
        parts: list[Node] = []
        while not scanner.accept(")"):
            if parts and not scanner.accept(","):
                raise scanner.expected("',' or ')' after an argument")
            value = self.expression()
            if value.form == "name" and scanner.accept(":"):
                value = Node("named", value.text.lower(), (self.expression(),))
            parts.append(value)
        return tuple(parts)

    def _descend(self) -> None:
        if self._depth >= MAX_DEPTH:
            raise self._scanner.error(f"this is nested more than {MAX_DEPTH} deep")
        self._depth += 1

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self._descend()
        try:
            yield
        finally:
            self._depth -= 1


def _update(target: Node, mark: str, value: Node) -> Node:
    """The target stands in the result twice, so updates within it would double at each level."""
    if target.form not in ("name", "index"):
        return Node("script", "an assignment to what is no variable")
    if _changes_something(target):
        return Node("script", "an assignment inside an index")
    return Node("assign", parts=(target, Node("binary", mark, (target, value))))


def _changes_something(node: Node) -> bool:
    return node.form in ("assign", "call") or any(map(_changes_something, node.parts))


def read_enum(scanner: Scanner, constants: dict[str, Node]) -> None:
    """After the word `enum`."""
    while scanner.key != "{":
        if scanner.kind != "word" and scanner.key != ":":
            raise scanner.expected("'{' after 'enum'")
        scanner.take()
    scanner.take()
    base, steps = Node("int"), 0
    while not scanner.accept("}"):
        name = scanner.name("the name of a constant").lower()
        if scanner.accept("="):
            constants[name] = CodeReader(scanner).expression()
            base, steps = Node("name", name), 0
        else:
            constants[name] = Node("binary", "+", (base, Node("int", number=steps)))
        steps += 1
        if scanner.key != "}":
            scanner.expect(",", "between constants")
    scanner.accept(";")

"""A state's action: one call, or a block of statements."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.decorate.expressions import Expressions, whole_node
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Node

_MOST_SPECIAL_ARGUMENTS: Final = 5


@final
class Actions:
    def __init__(self, expressions: Expressions) -> None:
        self.expressions = expressions
        self.scanner = expressions.scanner
        self.context = expressions.context
        self._has_returned = False  # by every way through the last statement

    def action(self, frames: i64) -> Node | None:
        """ParseActions, after its first word. An empty block is no action."""
        if self.scanner.key != "{":
            return self._call(frames)
        block = self._block()
        if not block.parts:
            return None
        if not self._has_returned:
            block.parts.append(Node(tree.RETURN, self.scanner.where(), NO_PARTS))
        return block

    def _call(self, frames: i64) -> Node:
        """ParseAction."""
        sc = self.scanner
        text, key = sc.text, sc.key
        special = self.context.special(key)
        if special is not None and special[0] > 0 and special[1] >= 0:
            return self._special(text, key, special[0], special[1], special[2])
        signature = self.context.signature("resolvestate" if key == "state" else key)
        if signature is not None:
            parts = self.expressions.arguments(signature, frames)
            return Node(tree.CALL, sc.where(), parts, signature.name, signature.key)
        if not key.isidentifier():
            raise sc.expected("an action", "Delete it, or begin a new line before it.")
        line = sc.line
        if self.context.may_have(key):
            self.context.cannot_judge(line, text)
        else:
            self._unknown(text, key)
        parts = self.expressions.guessed_arguments() if sc.take_word("(") else NO_PARTS
        return Node(tree.CALL, line, parts, text, key)

    def _unknown(self, text: str, key: str) -> None:
        fix = "Correct its name, or inherit from a class that has it."
        if len(key) == 4:
            fix = "If this is the sprite of another state, begin a new line before it."
        fix = self.context.suggest(text, self.context.function_names(), fix)
        if not key.startswith("a_"):
            raise self.scanner.error(f"this actor has no action {text}", fix)
        # In the words of the check of its body, so that the two count as one error.
        self.context.gap(self.scanner.line, f"there is no function {text} here", fix)

    def _special(self, text: str, key: str, number: i64, least: i64, most: i64) -> Node:
        """DoActionSpecials."""
        sc = self.scanner
        parts: list[Node] = []
        if sc.take_sign("("):
            while len(parts) < _MOST_SPECIAL_ARGUMENTS:
                parts.append(self.expressions.expression())
                if not sc.take_sign(","):
                    break
            sc.expect_sign(")")
        if not least <= len(parts) <= most:
            wanted = f"{least}" if least == most else f"{least} to {most}"
            raise sc.error(
                f"{text} takes {wanted} arguments, but has {len(parts)}", f"Give it {wanted}."
            )
        line = sc.where()
        if self.context.signature(key) is None:
            return Node(tree.CALL, line, parts, text, key)
        # Here the special hides a function of the same name, such as Teleport.
        parts.insert(0, whole_node(number, line))
        return Node(tree.CALL, line, parts, "A_CallSpecial", "a_callspecial")

    def _block(self) -> Node:
        """After its opening brace."""
        sc = self.scanner
        line = sc.where()
        statements: list[Node] = []
        self.expressions.go_deeper()
        self._has_returned = False
        sc.need_word('"}"')
        while sc.key != "}":
            statements.append(self._statement())
        self.expressions.depth -= 1
        return Node(tree.BLOCK, line, statements)

    def _braced(self) -> Node:
        sc = self.scanner
        if not sc.word() or sc.key != "{":
            raise sc.expected('"{"', "DECORATE needs braces here, even round one statement.")
        return self._block()

    def _condition(self) -> Node:
        self.scanner.expect_word("(")
        condition = self.expressions.expression()
        self.scanner.expect_word(")")
        return condition

    def _optional(self, end: str) -> Node:
        sc = self.scanner
        if sc.take_word(end):
            return Node(tree.EMPTY, sc.line, NO_PARTS)
        value = self.expressions.expression()
        sc.expect_word(end)
        return value

    def _statement(self) -> Node:
        """Its first word has been read, and it reads the first word after it."""
        sc = self.scanner
        key = sc.key
        if key == "if":
            return self._if()
        if key == "return":
            value = self._optional(";")
            node = Node(tree.RETURN, 0, NO_PARTS if value.form == tree.EMPTY else [value])
        elif key == "while":
            node = Node(tree.WHILE, 0, [self._condition(), self._braced()])
        elif key == "do":
            body = self._braced()
            sc.expect_word("while")
            node = Node(tree.DO, 0, [self._condition(), body])
            sc.expect_word(";")
        elif key == "for":
            sc.expect_word("(")
            head = [self._optional(";"), self._optional(";"), self._optional(")")]
            node = Node(tree.FOR, 0, [*head, self._braced()])
        elif key == "break" or key == "continue":
            node = Node(tree.BREAK if key == "break" else tree.CONTINUE, sc.line, NO_PARTS)
            sc.expect_word(";")
        else:
            sc.put_back()
            node = self.expressions.expression()
            sc.expect_word(";")
        sc.need_word('"}"')
        if node.line == 0:
            node.line = sc.line
        self._has_returned = key == "return"
        return node

    def _if(self) -> Node:
        sc = self.scanner
        branches: list[list[Node]] = []
        all_return = True
        while True:
            branches.append([self._condition(), self._braced()])
            self.expressions.check_links(len(branches))
            all_return = all_return and self._has_returned
            sc.need_word('"}"')
            if sc.key != "else":
                all_return = False
                break
            if not sc.take_word("if"):
                branches[-1].append(self._braced())
                all_return = all_return and self._has_returned
                sc.need_word('"}"')
                break
        self._has_returned = all_return
        node = Node(tree.IF, sc.line, branches.pop())
        while branches:
            node = Node(tree.IF, sc.line, [*branches.pop(), node])
        return node

"""DECORATE's expressions and calls. A node has the line that the engine would name for it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.decorate import context as reading
from painchance.engines.zdoom.syntax.decorate import scanner as scan
from painchance.engines.zdoom.syntax.decorate.context import Context, Signature
from painchance.engines.zdoom.syntax.decorate.literals import unescape
from painchance.engines.zdoom.syntax.decorate.scanner import Scanner, ScriptError
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Node

MOST_NESTING: Final = 100
MOST_LINKS: Final = 2000  # in `a + b + c`, or in `else if` after `else if`

_LEVELS: Final = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >> >>>", "+ -", "* / %")
_PRECEDENCE: Final = {it: index + 1 for index, row in enumerate(_LEVELS) for it in row.split()}
_ASSIGNMENTS: Final = frozenset(
    ("=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", ">>>=", "&=", "^=", "|=")
)
_ANY: Final = 1 << 30
# The least and most arguments. An actor's function may hide one of `_MATHS`, but none of `_RANDOM`.
_RANDOM: Final = {
    "random": (2, 2),
    "frandom": (2, 2),
    "crandom": (2, 2),
    "cfrandom": (2, 2),
    "randompick": (1, _ANY),
    "frandompick": (1, _ANY),
    "crandompick": (1, _ANY),
    "cfrandompick": (1, _ANY),
    "random2": (0, 1),
    "crandom2": (0, 1),
}
_MATHS: Final = {
    "min": (1, _ANY),
    "max": (1, _ANY),
    "clamp": (3, 3),
    "abs": (1, 1),
    "atan2": (2, 2),
    "vectorangle": (2, 2),
}


def whole_node(value: i64, line: i64) -> Node:
    made = Node(tree.INT, line, NO_PARTS)
    made.whole = value
    return made


@final
class Expressions:
    def __init__(self, scanner: Scanner, context: Context, file: str) -> None:
        self.scanner = scanner
        self.context = context
        self.file = file
        self.depth: i64 = 0

    def go_deeper(self) -> None:
        self.depth += 1
        if self.depth > MOST_NESTING:
            raise self._limit(f"this is nested more than {MOST_NESTING} deep")

    def check_links(self, count: i64) -> None:
        if count > MOST_LINKS:
            raise self._limit(f"this chain has more than {MOST_LINKS} parts")

    def _limit(self, cause: str) -> LimitError:
        return LimitError(cause, Position(self.file, self.scanner.where()))

    def expression(self) -> Node:
        """ParseExpression. It leaves the next token put back."""
        sc = self.scanner
        self.go_deeper()
        node = self._unary()
        if sc.take_token(scan.SIGN):
            sc.put_back()
            if sc.key != "," and sc.key != ")":
                node = self._choice_or_assignment(self._binary(node, 1))
        self.depth -= 1
        return node

    def _choice_or_assignment(self, left: Node) -> Node:
        sc = self.scanner
        if sc.take_token(scan.SIGN):
            sign = sc.key
            if sign == "?":
                then = self.expression()
                sc.expect_sign(":")
                return Node(tree.CHOICE, left.line, [left, then, self.expression()])
            if sign in _ASSIGNMENTS:
                return Node(tree.ASSIGN, left.line, [left, self.expression()], "", sign[:-1])
            sc.put_back()
        return left

    def _next_precedence(self) -> i64:
        sc = self.scanner
        if not sc.take_token(scan.SIGN):
            return 0
        sc.put_back()
        return _PRECEDENCE.get(sc.key, 0)

    def _binary(self, left: Node, least: i64) -> Node:
        links: i64 = 0
        level = self._next_precedence()
        while level >= least:
            self.scanner.token()
            sign = self.scanner.key
            right = self._unary()
            following = self._next_precedence()
            if following > level:
                self.go_deeper()
                right = self._binary(right, level + 1)
                self.depth -= 1
                following = self._next_precedence()
            left = Node(tree.BINARY, left.line, [left, right], sign, sign)
            level = following
            links += 1
            self.check_links(links)
        return left

    def _unary(self) -> Node:
        """One sign at most: `!!x` is refused."""
        sc = self.scanner
        if sc.take_token(scan.SIGN):
            sign = sc.key
            if sign in ("-", "!", "~", "+", "++", "--"):
                operand = self._postfix()
                form: i64 = tree.UNARY if len(sign) == 1 else tree.PREFIX
                return Node(form, operand.line, [operand], sign, sign)
            sc.put_back()
        return self._postfix()

    def _postfix(self) -> Node:
        sc = self.scanner
        node = self._primary()
        links: i64 = 0
        while sc.take_token(scan.SIGN):
            if sc.key == "++" or sc.key == "--":
                return Node(tree.POSTFIX, node.line, [node], sc.key, sc.key)
            if sc.key != "[":
                sc.put_back()
                break
            node = Node(tree.INDEX, node.line, [node, self.expression()])
            sc.expect_sign("]")
            links += 1
            self.check_links(links)
        return node

    def _primary(self) -> Node:
        sc = self.scanner
        line = sc.where()
        sc.token()
        kind = sc.kind
        key = sc.key
        if kind == scan.INT:
            return whole_node(sc.whole, line)
        if kind == scan.IDENTIFIER:
            return self._named(sc.text, key)
        if kind == scan.FLOAT:
            node = Node(tree.FLOAT, line, NO_PARTS)
            node.real = sc.real
            return node
        if kind == scan.STRING or kind == scan.NAME:
            return Node(tree.NAME, line, NO_PARTS, sc.text)
        if kind == scan.SIGN and key == "(":
            node = self.expression()
            sc.expect_sign(")")
            return node
        if kind == scan.KEYWORD:
            if key == "true" or key == "false":
                node = Node(tree.BOOL, line, NO_PARTS)
                node.whole = 1 if key == "true" else 0
                return node
            if key in ("int", "float", "bool", "state"):
                return self._cast(key)
        sc.put_back()  # so the engine names the line of the token before
        raise sc.expected("a value")

    def _cast(self, key: str) -> Node:
        sc = self.scanner
        sc.expect_sign("(")
        if key == "state":
            label = self._label(True)
            node = Node(tree.CALL, sc.where(), [label], "ResolveState", "resolvestate")
        else:
            value = self.expression()
            node = Node(tree.CALL, value.line, [value], key, key)
        sc.expect_sign(")")
        return node

    def _named(self, text: str, key: str) -> Node:
        sc = self.scanner
        if key in _RANDOM:
            return self._random(text, key)
        signature = self.context.signature(key)
        # This one is also built in, and then takes its arguments as plain expressions.
        if signature is not None and key != "acs_namedexecutewithresult":
            parts = NO_PARTS
            if sc.take_sign("("):
                sc.put_back()
                parts = self.arguments(signature, -1)
            return Node(tree.CALL, sc.where(), parts, text, key)
        if not sc.take_sign("("):
            return Node(tree.IDENTIFIER, sc.where(), NO_PARTS, text, key)
        if key in _MATHS:
            least, most = _MATHS[key]
            parts = self._values(least, most)
            if len(parts) == 1 and key != "abs":
                return Node(tree.UNARY, sc.where(), parts, "+", "+")
        elif self.context.may_have(key):
            parts = self.guessed_arguments()
        else:
            parts = self._values(0, _ANY)
        return Node(tree.CALL, sc.where(), parts, text, key)

    def _random(self, text: str, key: str) -> Node:
        sc = self.scanner
        generator: list[Node] = []
        if sc.take_sign("["):
            name = sc.need_identifier()
            generator.append(Node(tree.IDENTIFIER, sc.line, NO_PARTS, name, sc.key))
            sc.expect_sign("]")
        sc.expect_sign("(")
        least, most = _RANDOM[key]
        parts = self._values(least, most)
        if key == "cfrandompick":  # in DECORATE it picks whole numbers
            key = "crandompick"
        if generator:
            return Node(tree.GENERATOR_CALL, sc.where(), generator + parts, text, key)
        return Node(tree.CALL, sc.where(), parts, text, key)

    def _values(self, least: i64, most: i64) -> list[Node]:
        """Up to the closing bracket."""
        sc = self.scanner
        if least == 0 and sc.take_sign(")"):
            return NO_PARTS
        values = [self.expression()]
        while len(values) < most:
            if len(values) < least:
                sc.expect_sign(",")
            elif not sc.take_sign(","):
                break
            values.append(self.expression())
        sc.expect_sign(")")
        return values

    def guessed_arguments(self) -> list[Node]:
        """Of a function that cannot be judged, after its opening bracket."""
        sc = self.scanner
        at, line, depth = sc.at, sc.line, self.depth
        try:
            return self._values(0, _ANY)
        except ScriptError:
            sc.move_to(at, line)
            self.depth = depth
        open_brackets: i64 = 1
        while open_brackets > 0:
            if not sc.word() or (sc.kind == scan.WORD and sc.key in ("{", "}", ";")):
                raise sc.expected('")"')
            if sc.kind == scan.WORD and (sc.key == "(" or sc.key == ")"):
                open_brackets += 1 if sc.key == "(" else -1
        return NO_PARTS

    def arguments(self, signature: Signature, frames: i64) -> list[Node]:
        """ParseFunctionParameters. `frames` counts a state line's letters, or is -1 in a block."""
        sc = self.scanner
        count: i64 = len(signature.readings)
        if not sc.take_word("("):
            if count > 0 and not signature.optional[0]:
                sc.word()
                raise sc.expected('"("', f"Give {signature.name} its arguments, in brackets.")
            return NO_PARTS
        if count == 0:
            if not sc.take_word(")"):
                raise sc.error(f"{signature.name} takes no arguments", "Leave them out.")
            return NO_PARTS
        parts: list[Node] = []
        index: i64 = 0
        while True:
            parts.append(self._argument(signature, index, frames))
            sc.word()
            index += 1
            if sc.key == ")" and (index == count or signature.optional[index]):
                return parts
            if index == count and signature.has_ellipsis:
                index -= 1
            if sc.key != "," or index == count:
                raise self._bad_count(signature, index)

    def _bad_count(self, signature: Signature, given: i64) -> ScriptError:
        sc = self.scanner
        if sc.key == ")":
            least = signature.optional.count(False)
            return sc.error(
                f"{signature.name} needs at least {least} arguments, but has {given}",
                "Add those that are missing.",
            )
        if sc.key == ",":
            return sc.error(
                f"{signature.name} has too many arguments: it takes {given}", "Delete the rest."
            )
        return sc.expected('"," or ")"')

    def _argument(self, signature: Signature, index: i64, frames: i64) -> Node:
        """ParseParameter."""
        sc = self.scanner
        how: i64 = signature.readings[index]
        if how == reading.NUMBER or how == reading.ANYTHING:
            return self.expression()
        if how == reading.LABEL:
            if frames >= 0 and sc.take_whole():
                return self._offset(sc.whole, frames)
            return self._label(False)
        if how == reading.NAME or how == reading.TEXT:
            sc.has_escapes = True
            text = sc.need_word("an argument")
            sc.has_escapes = False
            text = unescape(text) if how == reading.TEXT else text
            return Node(tree.STRING, sc.line, NO_PARTS, text)
        text = sc.need_word("an argument")
        if how == reading.SOUND:
            return Node(tree.STRING, sc.line, NO_PARTS, text)
        if how == reading.COLOR:
            if sc.key == "none" or not text:
                return whole_node(-1 if text else 0, sc.line)
            # The mark in the alpha tells black from no colour.
            return whole_node(self.context.color(text) & 0xFFFFFF | 0x1000000, sc.line)
        raise sc.error(
            f"DECORATE has no way to give argument {index + 1} of {signature.name}",
            "Leave it out if it is optional, or make this call from ZScript.",
        )

    def _offset(self, offset: i64, frames: i64) -> Node:
        sc = self.scanner
        if offset < 0:
            raise sc.error("a jump cannot go back by a number", "Jump to a label instead.")
        if offset > 0 and frames > 1:
            raise sc.error(
                "a line with several frames cannot jump by a number",
                "Jump to a label, or give each frame a line of its own.",
            )
        return whole_node(offset, sc.line) if offset else Node(tree.NULL, sc.line, NO_PARTS)

    def _label(self, is_cast: bool) -> Node:
        sc = self.scanner
        if sc.take_token(scan.STRING):
            if not sc.key or sc.key == "none":
                return Node(tree.NULL, sc.line, NO_PARTS)
            if sc.key == "*" and not is_cast:
                raise sc.error('"*" is not a label', "Name the label to jump to.")
            return Node(tree.STRING, sc.line, NO_PARTS, sc.text)
        node = self.expression()
        if node.form == tree.NAME:
            raise ScriptError(
                node.line,
                "a state is given by a label in double quotation marks, or by a number",
                f'Write "{node.text}", with nothing else round it.',
            )
        if node.form == tree.INT and node.whole == 0:
            return Node(tree.NULL, node.line, NO_PARTS)
        return node

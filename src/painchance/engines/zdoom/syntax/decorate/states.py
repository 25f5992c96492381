"""A States block."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import declarations, tree
from painchance.engines.zdoom.syntax.declarations import StateLine, StatesDef
from painchance.engines.zdoom.syntax.decorate.actions import Actions
from painchance.engines.zdoom.syntax.decorate.expressions import Expressions, whole_node
from painchance.engines.zdoom.syntax.decorate.literals import NOT_A_NUMBER, whole_of
from painchance.engines.zdoom.syntax.decorate.recovery import Recovery
from painchance.engines.zdoom.syntax.decorate.scanner import END, ScriptError
from painchance.engines.zdoom.syntax.tree import Body, Node

_USES: Final = ("actor", "overlay", "weapon", "item")
_KEYWORDS: Final = frozenset(("bright", "fast", "slow", "nodelay", "canraise"))


@final
class StatesReader:
    def __init__(self, expressions: Expressions, recovery: Recovery) -> None:
        self.scanner = expressions.scanner
        self.expressions = expressions
        self.actions = Actions(expressions)
        self.recovery = recovery
        self.lines: list[StateLine] = []
        self._start: i64 = 0  # of what is being read, after its labels
        self._line: i64 = 0
        self._key = ""  # of the last dotted name

    def block(self) -> StatesDef:
        """ParseStates, after the keyword."""
        sc = self.scanner
        self.lines = []
        made = StatesDef(self.expressions.file, sc.line, self._uses(), self.lines)
        sc.expect_word("{")
        while True:
            sc.has_escapes = False
            self._start = -1
            try:
                if sc.take_word("}") or sc.kind == END:
                    break
                self._entry()
            except ScriptError as error:
                self._recover(error)
        sc.has_escapes = True
        return made

    def _uses(self) -> list[str]:
        sc = self.scanner
        uses: list[str] = []
        if sc.take_word("("):
            while not uses or sc.take_word(","):
                if not sc.word() or sc.key not in _USES:
                    raise sc.expected("Actor, Overlay, Weapon or Item")
                uses.append(sc.key)
            sc.expect_word(")")
        return uses

    def _recover(self, error: ScriptError) -> None:
        self.recovery.report(error)
        self.expressions.depth = 0
        if self._start < 0:
            self._start, self._line = self.scanner.start, self.scanner.line
        self.recovery.skip_line(self._start, self._line)
        # Labels, jumps and a Loop still need a state here.
        last = self.lines[-1] if self.lines else None
        if last is None or last.form != declarations.FRAMES or last.line != self._line:
            last = StateLine(declarations.FRAMES, self._line, "TNT1")
            self.lines.append(last)
        if last.number is None:
            self.recovery.may_lack_labels = True
        last.letters = "A" * max(len(last.letters), 1)
        last.number = whole_node(1, self._line)

    def _dotted(self, what: str) -> str:
        """ParseStateString."""
        sc = self.scanner
        text = sc.need_word(what)
        self._key = sc.key
        self._start, self._line = sc.start, sc.line
        if not sc.word():
            return text
        if sc.key == "::":
            text = f"{text}::{sc.need_word('a label')}"
        elif sc.key == ".":
            sc.put_back()
        else:
            sc.put_back()
            return text
        while sc.take_word("."):
            text = f"{text}.{sc.need_word('a label')}"
        self._key = ""
        return text

    def _entry(self) -> None:
        """Straight after a label, Wait, Fail and Loop are taken for sprites."""
        sc = self.scanner
        text = self._dotted("a state")
        if self._key == "loop":
            self.lines.append(StateLine(declarations.LOOP, sc.where()))
            return
        if self._key == "wait" or self._key == "fail":
            self.lines.append(StateLine(declarations.WAIT, sc.where()))
            return
        while True:
            if self._key == "goto":
                self._goto()
                return
            if self._key == "stop":
                self.lines.append(StateLine(declarations.STOP, sc.where()))
                return
            sc.need_word("a state's frames")
            if sc.key != ":":
                break
            self.lines.append(StateLine(declarations.LABEL, self._line, text))
            self._start = -1
            text = self._dotted("a state")
        sc.put_back()
        if len(text) != 4:
            raise self._bad_sprite(text)
        if self._key in ("loop", "wait", "fail"):
            self._frames_or_misplaced(text)
        else:
            self._frames(text)

    def _bad_sprite(self, text: str) -> ScriptError:
        sc = self.scanner
        if text == "}":
            return sc.error("no state follows this label", "Add a state, a Goto or a Stop.")
        if self._key == "actor":
            return sc.error("the actor before this one is not closed", "Add its missing }.")
        if text == ";":
            return sc.error("DECORATE's states do not end with ;", "Delete it.")
        return sc.error(
            f'a sprite\'s name has four characters, but here is "{text[:60]}"',
            "Correct the name. If it is a label, put a colon after it.",
        )

    def _frames_or_misplaced(self, text: str) -> None:
        try:
            self._frames(text)
        except ScriptError as error:
            cause = f"{text} straight after a label is read as a sprite's name"
            raise ScriptError(error.line, cause, "Put a state before it.") from error

    def _goto(self) -> None:
        sc = self.scanner
        start, line = self._start, self._line
        try:
            text, plus, rest = self._dotted("a label").partition("+")
        finally:
            self._start, self._line = start, line
        offset: i64 = sc.need_whole() if sc.take_word("+") else 0
        if plus:  # inside quotation marks
            offset = whole_of(rest, True)
        made = StateLine(declarations.GOTO, sc.where(), text)
        if offset != 0 and offset != NOT_A_NUMBER:
            made.number = whole_node(offset, made.line)
        self.lines.append(made)

    def _frames(self, sprite: str) -> None:
        sc = self.scanner
        made = StateLine(declarations.FRAMES, sc.where(), sprite)
        self.lines.append(made)
        made.letters = sc.need_word("a state's frames")
        made.number = self._duration()
        while sc.word():
            key = sc.key
            if sc.is_on_new_line() and key != "{":
                sc.put_back()
                break
            if key in _KEYWORDS:
                made.keywords.append(key)
            elif key == "offset":
                made.offset = self._pair()
            elif key == "light":
                self._light()
            else:
                action = self.actions.action(len(made.letters))
                if action is not None:
                    made.action = Body(action)
                break
        self._check_letters(made.letters)

    def _duration(self) -> Node:
        sc = self.scanner
        if sc.take_word("random"):
            return Node(tree.CALL, sc.line, self._pair(), "random", "random")
        return whole_node(sc.need_whole(), sc.line)

    def _pair(self) -> list[Node]:
        sc = self.scanner
        sc.expect_word("(")
        first = whole_node(sc.need_whole(), sc.line)
        sc.expect_word(",")
        second = whole_node(sc.need_whole(), sc.line)
        sc.expect_word(")")
        return [first, second]

    def _light(self) -> None:
        sc = self.scanner
        sc.expect_word("(")
        sc.need_word("a light's name")
        while sc.take_word(","):
            sc.need_word("a light's name")
        sc.expect_word(")")

    def _check_letters(self, letters: str) -> None:
        """The engine does so after the action, which may end many lines on."""
        for letter in letters:
            code: i64 = ord(letter)
            if not 65 <= code & 223 <= 93 and code != 35 and code != 94:
                raise self.scanner.error(
                    f'"{letters[:60]}" is not a list of frames',
                    "Use the letters A to Z, or [ \\ ] and # inside quotation marks.",
                )

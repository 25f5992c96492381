"""The definitions of a DECOHack source, as far as is needed to find a thing or a frame in it.

It finds no mistakes, since DECOHack does that. What it cannot follow is left out.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field

from painchance.diagnostics import Position
from painchance.mods.decohack.sources import Sources
from painchance.mods.decohack.tokens import Preprocessor, Token

Words = list[Token]
_KINDS = ("thing", "weapon", "ammo", "state")
_ENDS = ("goto", "loop", "stop", "wait")
_MODIFIERS = ("bright", "fast", "notfast", "offset", "tranmap")
_CLOSERS = {"{": "}", "(": ")"}


@dataclass(slots=True)
class Call:
    name: Token
    arguments: list[Words]


@dataclass(slots=True, eq=False)
class Statement:
    """As in `TROO EF 8 Bright A_FaceTarget`. It makes a frame for each letter and each call."""

    sprite: Token
    letters: Token
    tics: Words
    modifiers: Words
    calls: list[Call]
    last: Token
    is_in_macro: bool  # that gives more than this statement


@dataclass(slots=True, eq=False)
class State:
    """One frame of a statement."""

    statement: Statement
    letter: int  # an index, as is `call`
    call: int
    block: Block
    then: State | Words | None = None  # the next, or what follows `goto`

    @property
    def position(self) -> Position:
        calls = self.statement.calls
        return (calls[self.call].name if len(calls) > 1 else self.statement.sprite).position


@dataclass(slots=True, eq=False)
class Block:
    """A clause at the top of the source, such as a thing's definition."""

    kind: str  # "thing", "weapon", "ammo" or "state"; an include of DECOHack's own is "#"
    verb: str  # "", "auto", "template", "each", "alias", "free", "swap", "fill" or "next"
    head: Token
    names: list[str]  # what it is about: numbers, aliases or constants, with any "to"
    parent: str | None = None
    is_deep_copy: bool = False
    title: str | None = None
    body: Words = field(default_factory=list)  # without the states
    # None for a label that is cleared, or is given another's frame.
    labels: dict[str, State | Words | None] = field(default_factory=dict)
    runs: list[list[State]] = field(default_factory=list)  # each up to a goto, loop, stop or wait
    clears_labels: bool = False

    def setting(self, word: str) -> Words:
        """The last place where the body has this word, and the two words after it."""
        found = (at for at in reversed(range(len(self.body))) if self.body[at].text.lower() == word)
        return next((self.body[at : at + 3] for at in found), [])


@dataclass(slots=True)
class Outline:
    blocks: list[Block]
    texts: dict[str, str]
    is_whole: bool

    def as_written(self, words: Words, within: Words) -> str:
        """With its macros' names, unless one of them also gives others of the tokens `within`."""
        if not words:
            return ""
        first, last = words[0], words[-1]
        places = {(it.file, it.start) for it in words}
        if sum((it.file, it.start) in places for it in within) == len(words):
            if first.file == last.file and first.line == last.line:
                return self.texts[first.file][first.start : last.end]
        return re.sub(r"(?<=[-(]) | (?=[(),])", "", " ".join(it.text for it in words))


def read_outline(sources: Sources) -> Outline:
    read = Preprocessor(sources)
    reader = _Reader(read.tokens)
    blocks = reader.blocks()
    return Outline(blocks, read.texts, read.is_whole and reader.is_whole)


def unquoted(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text[1:-1]) if _is_string(text) else text


def whole_number(words: Words | str) -> int | None:
    text = words if isinstance(words, str) else "".join(it.text for it in words)
    if re.fullmatch(r"-?[0-9]{1,10}", text):
        return int(text)
    return int(text, 16) if re.fullmatch(r"0[xX][0-9a-fA-F]{1,8}", text) else None


def _is_string(text: str) -> bool:
    return len(text) > 1 and text[0] in "\"'`"


class _Lost(Exception):
    pass


class _Reader:
    def __init__(self, tokens: Words) -> None:
        self._tokens, self._at = tokens, 0
        self.is_whole = True

    def blocks(self) -> list[Block]:
        found: list[Block] = []
        while self._peek():
            try:
                found += filter(None, [self._block()])
            except _Lost:
                self.is_whole = False
        return found

    def _peek(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._tokens[at].text.lower() if at < len(self._tokens) else ""

    def _take(self) -> Token:
        if self._at >= len(self._tokens):
            raise _Lost
        self._at += 1
        return self._tokens[self._at - 1]

    def _accept(self, *words: str) -> str:
        return self._take().text.lower() if self._peek() in words else ""

    def _group(self) -> Words:
        """What is between the bracket at hand and its partner."""
        start, opener, depth = self._at, self._take().text, 1
        while depth:
            text = self._take().text
            depth += (text == opener) - (text == _CLOSERS[opener])
        return self._tokens[start + 1 : self._at - 1]

    def _block(self) -> Block | None:
        if self._peek() in _CLOSERS:
            self._group()
            return None
        head = self._take()
        word = head.text.lower()
        if word[0] == "#":
            return Block("#", "", head, [word])
        if word == "custom":  # as in `custom thing property`
            self._take()
        elif word == "set" and self._accept("next") and self._accept("auto"):
            kind, _, index = (self._take().text for _ in range(3))
            return Block(kind.lower(), "next", head, [index])
        elif word == "set":
            self._accept("state")
        elif word in ("auto", "template", "each", "alias") and self._peek() in _KINDS:
            return self._about(Block(self._take().text.lower(), word, head, []))
        elif word in _KINDS:
            return self._about(Block(word, "", head, []))
        return None

    def _about(self, block: Block) -> Block | None:
        if block.kind == "state" and self._accept("free", "protect", "unprotect"):
            self._accept("from")
            self._accept("thing", "weapon")
            return None
        block.verb = block.verb or self._accept("free", "fill")
        if block.verb == "each" and self._accept("in") and self._peek() == "(":
            block.names = [it.text for it in self._group() if it.text != ","]
        else:
            self._accept("from")
            block.names = [self._take().text]
        if self._accept("to"):
            block.names += ["to", self._take().text]
        if block.verb == "alias" or (self._accept("swap") and self._accept("with")):
            block.verb = block.verb or "swap"
            block.names.append(self._take().text)
        if block.verb in ("alias", "swap", "free"):
            return block
        if copying := self._accept(":", "<-"):
            self._take()
            block.parent, block.is_deep_copy = self._take().text, copying == "<-"
        if _is_string(self._peek()):
            block.title = unquoted(self._take().text)
        if self._peek() != "{":
            return None  # as in `thing 12 free states`
        inner = _Reader(self._group())
        try:
            inner.read_body(block)
        except _Lost:
            self.is_whole = False
        return block

    def read_body(self, block: Block) -> None:
        if block.kind == "state":
            block.body = self._tokens
            if block.verb:
                self._states(block, [""])
            else:
                with suppress(_Lost):  # it may set only a property or two
                    self._states(block, [""])
            return
        while word := self._peek():
            if word == "states" and self._peek(1) == "{":
                self._take()
                _Reader(self._group())._states(block, [])
            elif word == "clear" and self._peek(1) == "states":
                self._at += 2
                block.labels, block.clears_labels = {}, True
            elif word == "state":
                self._take()
                block.labels[unquoted(self._take().text).lower()] = None
            else:
                block.body.append(self._take())

    def _states(self, block: Block, labels: list[str]) -> None:
        run: list[State] = []
        last_labelled: State | None = None
        while word := self._peek():
            if self._peek(1) == ":":
                labels.append(unquoted(self._take().text).lower())
                self._take()
            elif self._accept(*_ENDS):
                target = self._target() if word == "goto" else None
                block.labels |= dict.fromkeys(labels, target)
                if run:
                    ends = {"loop": last_labelled, "wait": run[-1]}
                    run[-1].then = ends.get(word, target)
                labels, run = [], []
            else:
                statement = self._statement()
                block.runs += [] if run else [run]
                for letter in range(len(unquoted(statement.letters.text))):
                    for call in range(len(statement.calls) or 1):
                        state = State(statement, letter, call, block)
                        if run:
                            run[-1].then = state
                        run.append(state)
                        block.labels |= dict.fromkeys(labels, state)
                        last_labelled, labels = state if labels else last_labelled, []

    def _target(self) -> Words:
        count = 3 if self._peek() in ("thing", "weapon") else 1
        count += 2 * (self._peek(count) in ("+", "-"))
        return [self._take() for _ in range(count)]

    def _statement(self) -> Statement:
        before = self._tokens[self._at - 1 : self._at]
        sprite, letters = self._take(), self._take()
        tics = [self._take() for _ in range(1 + (self._peek() == "-"))]
        if whole_number(tics) is None or len(unquoted(sprite.text)) != 4:
            raise _Lost
        if not unquoted(letters.text):
            raise _Lost
        start = self._at
        while self._peek(1) != ":" and self._accept(*_MODIFIERS):
            if self._peek() == "(":
                self._group()
        modifiers, calls = self._tokens[start : self._at], []
        if self._accept("{"):
            while not self._accept("}"):
                calls.append(self._call())
        elif self._peek().startswith("a_") and self._peek(1) != ":":
            calls.append(self._call())
        last, *after = self._tokens[self._at - 1 : self._at + 1]
        ends = {(it.file, it.start) for it in (sprite, last)}
        is_in_macro = any((it.file, it.start) in ends for it in (*before, *after))
        return Statement(sprite, letters, tics, modifiers, calls, last, is_in_macro)

    def _call(self) -> Call:
        call = Call(self._take(), [])
        for token in self._group() if self._peek() == "(" else ():
            call.arguments = call.arguments or [[]]
            if token.text == ",":
                call.arguments.append([])
            else:
                call.arguments[-1].append(token)
        return call

"""EDF's words and punctuation."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from painchance.diagnostics import InputError, Position, report

WORD = "word"  # a bare word, a quoted string or a block of text
END = "end"

_GAP = re.compile(r"(?:[ \t\f\r\n;]++|(?:#|//)[^\n]*+|/\*.*?\*/)*+", re.DOTALL)
_REST_OF_WORD = r"""[^ \t\r\n"'={}()+,#/;%s]*+"""
# In the Alfheim dialect a colon is punctuation. In the older Delta it is part of a word.
_WORDS = {False: re.compile(_REST_OF_WORD % ""), True: re.compile(_REST_OF_WORD % ":")}
_STRING = re.compile(r""""((?:[^"\\\n]|\\.)*+)"|'((?:[^'\\\n]|\\.)*+)'""", re.DOTALL)
_BETWEEN_STRINGS = re.compile(r"""[ \t\r\n]*+(?=["'])""")
_ESCAPE = re.compile(r"\\(?:\n[ \t]*|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t", "\n": ""} | dict.fromkeys("ab0123456789CEHKNST", "")


class Token(NamedTuple):
    kind: str  # WORD, END, or the punctuation itself
    text: str
    position: Position  # of its first character

    def __str__(self) -> str:
        if self.kind == END:
            return "the end of the file"
        return repr(self.text if len(self.text) <= 40 else self.text[:37] + "...")


class Tokens:
    """A cursor over one file."""

    def __init__(self, name: str, text: str, alfheim: bool) -> None:
        self.alfheim = alfheim
        self._name = name
        self._text = text
        self._at = 0
        self._line = 1
        self._ahead: Token | None = None

    def peek(self) -> Token:
        if self._ahead is None:
            self._ahead = self._scan()
        return self._ahead

    def take(self) -> Token:
        token, self._ahead = self.peek(), None
        return token

    def skip(self, *kinds: str) -> bool:
        """Take the next token if it is of one of these kinds."""
        return self.peek().kind in kinds and bool(self.take())

    def need(self, kind: str, what: str) -> Token:
        token = self.peek()
        if token.kind != kind:
            raise InputError(f"expected {what}, but found {token}", token.position)
        return self.take()

    def skip_until(self, resumes: Callable[[Token], bool]) -> None:
        """After an error: passes over tokens, and all in their braces, up to one that will do."""
        depth = 0
        while True:
            try:
                token = self.peek()
            except InputError as error:
                report(error)
                ends = self._text.find("\n", self._at)
                self._advance(len(self._text) if ends < 0 else ends)
                continue
            if token.kind == END or (depth == 0 and resumes(token)):
                return
            depth = max(depth + {"{": 1, "}": -1}.get(self.take().kind, 0), 0)

    def _advance(self, end: int) -> None:
        self._line += self._text.count("\n", self._at, end)
        self._at = end

    def _scan(self) -> Token:
        text = self._text
        gap = _GAP.match(text, self._at)
        assert gap is not None
        self._advance(gap.end())
        at = self._at
        two = text[at : at + 2]
        if not two:
            return Token(END, "", Position(self._name, max(1, self._line - text.endswith("\n"))))
        here = Position(self._name, self._line)
        first = two[0]
        if first in "{}()=," or (first == ":" and self.alfheim) or two == "+=":
            mark = two if first == "+" else first
            self._at += len(mark)
            return Token(mark, mark, here)
        if first == "/":
            cause = "this comment is never closed" if two == "/*" else "a lone '/' needs quotes"
            raise InputError(cause, here)
        if first in "\"'":
            return Token(WORD, self._strings(), here)
        if two in ('@"', "@'"):
            end = text.find(two[::-1], at + 2)
            if end < 0:
                raise InputError(f"this {two} block is never closed by {two[::-1]}", here)
            self._advance(end + 2)
            return Token(WORD, text[at + 2 : end], here)
        word = _WORDS[self.alfheim].match(text, at + 1)
        assert word is not None
        self._at = word.end()
        return Token(WORD, text[at : self._at], here)

    def _strings(self) -> str:
        """Strings that stand side by side are one."""
        pieces = []
        while True:
            found = _STRING.match(self._text, self._at)
            if found is None:
                here = Position(self._name, self._line)
                raise InputError("this string is not closed on its line", here)
            pieces.append(_ESCAPE.sub(_unescape, found[0][1:-1]))
            more = _BETWEEN_STRINGS.match(self._text, found.end())
            self._advance((more or found).end())
            if not more:
                return "".join(pieces)


def _unescape(found: re.Match[str]) -> str:
    """Escapes that only choose a colour or the like are dropped."""
    code = found[0][1:]
    if code[0] == "x" and len(code) == 3:
        return chr(int(code[1:], 16))
    return _ESCAPES.get(code[0], code)

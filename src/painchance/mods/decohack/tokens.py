"""The words of a DECOHack source, after its preprocessor."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from painchance.diagnostics import Position
from painchance.mods.decohack.sources import MOST_DEPTH, Sources, is_built_in

_MOST_TOKENS = 3_000_000  # macros and includes that repeat each other multiply
_TOKEN = re.compile(
    r"""(?P<skip>//[^\n]*|/\*.*?(?:\*/|\Z))|(?P<directive>^[ \t]*\#(?:[^\n\\]|\\.?)*)"""
    r"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`"""
    r"""|(?:[\w.\[\]^]|\\(?![ \t]*$))+|<-|[^\s\\]""",
    re.DOTALL | re.MULTILINE,
)
_DIRECTIVE = re.compile(r'\s*#(\w*)[ \t]*("[^"\n]*"|\S*)(.*)', re.DOTALL)


class Token(NamedTuple):
    text: str
    file: str
    line: int
    start: int  # in the file's text; of a macro's tokens, these four are those of its name
    end: int

    @property
    def position(self) -> Position:
        return Position(self.file, self.line)


class _TooMuch(Exception):
    pass


class Preprocessor:
    """An include of DECOHack's own, such as <mbf21>, comes out as one token."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._macros: dict[str, list[str]] = {}
        self._work = 0
        self.texts: dict[str, str] = {}
        self.tokens: list[Token] = []
        self.is_whole = True  # no part of the source is missing
        try:
            self._read(sources.main, 0)
        except _TooMuch:
            self.tokens, self.is_whole = [], False

    def _read(self, name: str, depth: int) -> None:
        if name not in self.texts:
            self.texts[name] = self._sources.text(name)
        text, line, seen = self.texts[name], 1, 0
        conditions: list[bool] = []
        for found in _TOKEN.finditer(text):
            self._charge()
            if found.lastgroup == "skip":
                continue
            line += text.count("\n", seen, found.start())
            seen = found.start()
            token = Token(found[0], name, line, seen, found.end())
            if found.lastgroup == "directive":
                self._obey(token, conditions, depth)
            elif conditions and not all(conditions):
                continue
            elif token.text.lower() in self._macros:
                self.tokens += (token._replace(text=it) for it in self._expand(token.text, 0))
            else:
                self.tokens.append(token)

    def _obey(self, token: Token, conditions: list[bool], depth: int) -> None:
        parts = _DIRECTIVE.match(token.text)
        assert parts is not None
        verb, subject = parts[1].lower(), parts[2].strip('"')
        if verb in ("ifdef", "ifndef"):
            conditions.append((subject.lower() in self._macros) == (verb == "ifdef"))
        elif verb in ("else", "endif") and conditions:
            last = conditions.pop()
            conditions += [not last] * (verb == "else")
        elif not all(conditions):
            return
        elif verb == "define":
            body = _TOKEN.finditer(parts[3])
            self._macros[subject.lower()] = [it[0] for it in body if it.lastgroup is None]
        elif verb == "undefine":
            self._macros.pop(subject.lower(), None)
        elif verb == "include" and is_built_in(subject):
            self.tokens.append(token._replace(text=f"#{subject.lower()}"))
        elif verb == "include":
            name = self._sources.included.get((token.file, subject))
            if name is None or depth >= MOST_DEPTH:
                self.is_whole = False
            else:
                self._read(name, depth + 1)

    def _expand(self, word: str, depth: int) -> Iterator[str]:
        self._charge()
        if depth > MOST_DEPTH:
            raise _TooMuch
        if word.lower() not in self._macros:
            yield word
        for each in self._macros.get(word.lower(), ()):
            yield from self._expand(each, depth + 1)

    def _charge(self) -> None:
        self._work += 1
        if self._work > _MOST_TOKENS:
            raise _TooMuch

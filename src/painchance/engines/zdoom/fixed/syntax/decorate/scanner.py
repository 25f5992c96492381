"""Tokens, read on demand: a line of states breaks into words by other rules than code does."""

from __future__ import annotations

import re
from bisect import bisect_right
from contextlib import AbstractContextManager
from functools import partial

from painchance.diagnostics import InputError, Position, recoverable

_GAP = re.compile(r"(?:[\s\0- ]+|//[^\n]*|/\*.*?(?:\*/|\Z)|\#(?:end)?region[^\n]*)*+", re.S | re.I)
_TOKEN = re.compile(
    r"""(?P<float>(?:\d+\.\d*|\.\d+)(?:[eE][+-]?\d+)?(?:[fF](?!\w))?|\d+[eE][+-]?\d+(?!\w))
      | (?P<int>(?:0[xX][0-9a-fA-F]+|\d+)[uUlL]{0,2}(?!\w))
      | (?P<word>\w+)
      | (?P<string>"(?:[^"\\]|\\.)*+"|'[^'\n]*')
      | (?P<mark>>>>=?|<<=|>>=|~==|<>=|\+\+|--|&&|\|\||<<|>>|::|\*\*|\.\.|[-+*/%&|^<>=!]=|.)""",
    re.X | re.S | re.A,
)
_BARE_WORD = re.compile(r'"[^"\n]*"|(?:[^\0- \s:;{}(),"/+]|/(?![/*]))+')
# Within an actor, DECORATE ends a word at a '-', as in `COLU A-1`.
_INNER_WORD = re.compile(r'"[^"\n]*"|(?:[^\0- \s:;{}(),"/+-]|/(?![/*]))+')
# Outside one, it ends a word at little but a space, and a ';' begins a comment.
_OUTER_WORD = re.compile(r'"[^"\n]*"|(?:[^\0- \s:;{}|="/]|/(?![/*]))+')


class Scanner:
    """The current token is `kind` and `text`; `key` is its text for comparing."""

    def __init__(self, source: str, file: str) -> None:
        self.source = source
        self.file = file
        self.kind = self.text = self.key = ""
        self.start = self.end = self.previous_end = 0
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", source))]
        self.seek(0)

    def seek(self, offset: int) -> None:
        """Makes the first token at or after `offset` the current one."""
        self.previous_end = offset
        gap = _GAP.match(self.source, offset)
        self.start = gap.end() if gap else offset
        found = _TOKEN.match(self.source, self.start)
        if found is None:
            self.kind, self.text, self.key, self.end = "end", "", "", self.start
            return
        self.kind, self.text, self.end = found.lastgroup or "", found[0], found.end()
        self.key = self.text.lower()

    @property
    def position(self) -> Position:
        offset = self.start if self.kind != "end" else max(self.previous_end - 1, 0)
        return Position(self.file, bisect_right(self._line_starts, offset))

    @property
    def on_new_line(self) -> bool:
        return self.source.find("\n", self.previous_end, self.start) >= 0

    def take(self) -> str:
        text = self.text
        self.seek(self.end)
        return text

    def accept(self, key: str) -> bool:
        if self.key != key:
            return False
        self.seek(self.end)
        return True

    def expect(self, key: str, after: str = "") -> None:
        if not self.accept(key):
            raise self.expected(f"'{key}'" + (f" {after}" if after else ""))

    def expected(self, what: str) -> InputError:
        if self.text == '"':
            return self.error("a string is never closed")
        found = "the end of the file" if self.kind == "end" else repr(self.text[:40])
        return self.error(f"expected {what}, but found {found}")

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.position)

    def name(self, what: str) -> str:
        """A word, or a string without its quotes."""
        if self.kind == "string":
            return self.take()[1:-1]
        if self.kind not in ("word", "int"):
            raise self.expected(what)
        return self.take()

    def dotted_name(self, what: str) -> str:
        name = self.name(what)
        while self.key in (".", "::"):
            name += self.take() + self.name(what)
        return name

    def bare_word(self, what: str) -> str:
        """Anything up to a space or a separator, such as the sprite `1UP_` or the frames `[\\]`."""
        return self._word(_BARE_WORD, what)

    def inner_word(self, what: str) -> str:
        return self._word(_INNER_WORD, what)

    def outer_word(self, what: str) -> str:
        word = self._word(_OUTER_WORD, what)
        while self.key == ";":
            line_end = self.source.find("\n", self.start)
            self.seek(len(self.source) if line_end < 0 else line_end)
        return word

    def unquote(self) -> None:
        """Where DECORATE wants a number or a keyword, it takes one in quotes too."""
        if self.kind == "string" and (found := _TOKEN.fullmatch(self.text[1:-1])):
            self.kind, self.text, self.key = found.lastgroup or "", found[0], found[0].lower()

    def _word(self, pattern: re.Pattern[str], what: str) -> str:
        found = pattern.match(self.source, self.start)
        if found is None:
            raise self.expected(what)
        self.seek(found.end())
        return found[0].strip('"')

    def item(self, *resumes_at: str) -> AbstractContextManager[None]:
        """For reading one declaration or line. After an error, it is passed over.

        That is up to a line that begins with one of these words or, with none, to the next line.
        """
        return recoverable(partial(self._skip_item, self.start, resumes_at))

    def _skip_item(self, start: int, resumes_at: tuple[str, ...]) -> None:
        self.seek(start)
        depth = 0
        while self.kind != "end":
            depth += {"{": 1, "}": -1}.get(self.take(), 0)
            if resumes_at:
                if self.on_new_line and self.key in resumes_at:
                    return
            elif depth <= 0 and (self.key == "}" or (self.on_new_line and self.key != "{")):
                return

    def skip_brackets(self) -> None:
        """Passes the bracket that is the current token, and all up to the one that closes it."""
        opened, opener = self.position, self.text
        closer = {"{": "}", "(": ")", "[": "]"}[opener]
        depth = 0
        while self.kind != "end":
            text = self.take()
            depth += (text == opener) - (text == closer)
            if depth == 0:
                return
        raise InputError(f"this '{opener}' is never closed", opened)

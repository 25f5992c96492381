"""FScanner: ZScript's tokens, one at a time, since the parser decides how the next is read."""

from __future__ import annotations

import re
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax.escapes import unescaped
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.syntax.zscript import tokens as t
from painchance.engines.zdoom.syntax.zscript.literals import whole_number
from painchance.engines.zdoom.syntax.zscript.tokens import Token

_OTHER: Final = 0
_LETTER: Final = 1
_DIGIT: Final = 2
_SPACE: Final = 3
_ALONE: Final = 4  # never part of a longer token
_JOINER: Final = 5  # may be an operator's second character


def _sort(character: str) -> int:
    if character.isascii() and (character.isalnum() or character == "_"):
        return _DIGIT if character.isdigit() else _LETTER
    if character in " \t\v\f\r":
        return _SPACE
    if character in "(){}[],;?@":
        return _ALONE
    return _JOINER if character in "=<>+-&|*:." else _OTHER


_SORTS: Final = bytes([_sort(chr(code)) for code in range(256)])
_IN_NAMES: Final = bytes([int(sort in (_LETTER, _DIGIT)) for sort in _SORTS])
_IN_STATE_WORDS: Final = bytes([int(code > 32 and code not in b'/":;}') for code in range(256)])
_SINGLES: Final = [t.TOKENS.get(chr(code), Token(t.BAD, chr(code), "")) for code in range(256)]
_END: Final = Token(t.END, "", "")
_STRING: Final = Token(t.STRING, "", "")
_NAME: Final = Token(t.NAME, "", "")
_INT: Final = Token(t.INT, "", "")
_UINT: Final = Token(t.UINT, "", "")
_FLOAT: Final = Token(t.FLOAT, "", "")
_NUMBER: Final = re.compile(
    r"((?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[Ee][+-]?[0-9]+)?|[0-9]+[Ee][+-]?[0-9]+)[fF]?"
    r"|(0[xX][0-9a-fA-F]+|[0-9]+)([uUlL]{0,2})"
)


@final
class Source:
    """A file. Its text has one character for each byte."""

    def __init__(self, text: str, file: str, version: i64, log: Log) -> None:
        text = text.removeprefix("\xef\xbb\xbf")
        if not text.endswith("\n"):
            text = text.removesuffix("\0") + "\n"
        self.text = text
        self.data = text.encode("latin-1", "replace")
        self.file = file
        self.version = version
        self.log = log
        self.words: dict[str, Token] = {}  # by spelling


@final
class Scanner:
    def __init__(self, source: Source, position: i64, line: i64, is_lazy: bool) -> None:
        self.source = source
        self.file = source.file
        self.is_lazy = is_lazy
        self._text = source.text
        self._data = source.data
        self._words = source.words
        self._last: i64 = len(source.data) - 1  # the closing newline, which stops every loop

        self.token = _END
        self.kind: i64 = t.END
        self.start = position
        self.position = position  # just past the token
        self.line = line  # where the token ends
        self.string = ""
        self.whole: i64 = 0
        self.real = 0.0

        self.state_words: i64 = 0  # how many more tokens are read as a state's sprite and frames
        self.has_state_options = False

        self.depth: i64 = 0  # of the node that is being read
        self.height: i64 = 0  # of the expression that was read last

        # For finding the way after an error.
        self.previous_line = line
        self.braces: i64 = 0  # open before the token
        self.loop_semicolons: i64 = 0  # still to come in the head of a `for`
        self.long_string_line: i64 = 0  # where the last string of several lines ended
        self.has_counted_braces = False
        self.has_even_braces = True

    def advance(self) -> None:
        if self.kind == t.OPEN_BRACE:
            self.braces += 1
        elif self.kind == t.CLOSE_BRACE:
            self.braces -= 1
        self.previous_line = self.line
        data = self._data
        at = self.position
        last = self._last
        code: i64 = 0
        while at < last:
            code = data[at]
            if code > 47:
                break
            if code == 32 or code == 9 or code == 13:
                at += 1
            elif code == 10:
                self.line += 1
                at += 1
            elif code == 47 or code == 35:
                after = self._past_comment(at)
                if after == at:
                    break
                at = after
            elif code < 32 and (self.state_words != 0 or _SORTS[code] == _SPACE):
                at += 1
            else:
                break
        self.start = at
        sort: i64 = _SORTS[code]
        if at >= last:
            self.position = at
            token = _END
        elif self.state_words != 0:
            token = self._in_states(at, code)
        elif sort == _LETTER:
            end = at + 1
            inside = _IN_NAMES
            while inside[data[end]]:
                end += 1
            self.position = end
            text = self._text[at:end]
            known = self._words.get(text)
            token = self._new_word(text) if known is None else known
            if self.has_state_options:
                token = t.STATE_OPTIONS.get(token.key, token)
        elif sort == _ALONE:
            self.position = at + 1
            token = _SINGLES[code]
            if code == 59 or code == 123:
                self.has_state_options = False
        elif sort == _DIGIT or (code == 46 and _SORTS[data[at + 1]] == _DIGIT):
            token = self._number(at)
        else:
            token = self._other(at, code)
        self.token = token
        self.kind = token.kind

    def advance_in_states(self) -> None:
        """To where a label or a state may begin."""
        self.state_words = 2
        self.has_state_options = True
        self.advance()

    def leave_states(self) -> None:
        self.state_words = 0
        self.has_state_options = False

    def accept(self, kind: i64) -> bool:
        if self.kind != kind:
            return False
        self.advance()
        return True

    def skip_to(self, position: i64) -> None:
        """The next `advance` reads from there."""
        position = min(position, self._last)
        if position > self.position:
            self.line += self._text.count("\n", self.position, position)
            self.position = position

    def _past_comment(self, at: i64) -> i64:
        text = self._text
        second: i64 = self._data[at + 1]
        if self._data[at] == 35:
            if not text.startswith(("#region", "#endregion"), at):
                return at
        elif second == 42:
            close: i64 = text.find("*/", at + 2)
            end = self._last if close < 0 else close + 2
            self.line += text.count("\n", at, end)
            return end
        elif second != 47:
            return at
        return text.find("\n", at)

    def _new_word(self, text: str) -> Token:
        key = text.lower()
        keyword = t.TOKENS.get(key)
        if keyword is None or keyword.since > self.source.version:
            token = Token(t.IDENTIFIER, text, key)
        elif keyword.kind == t.VOID or keyword.kind == t.PROPERTY:
            token = Token(keyword.kind, "None", "none")  # what the engine makes of them as names
        elif keyword.kind <= t.LAST_NAME or keyword.kind == t.ACTION:
            token = Token(keyword.kind, text, key)
        else:
            token = keyword
        self._words[text] = token
        return token

    def _number(self, at: i64) -> Token:
        data = self._data
        end = at
        whole: i64 = 0
        code: i64 = data[end]
        while 48 <= code <= 57 and end - at < 9:
            whole = whole * 10 + code - 48
            end += 1
            code = data[end]
        if code != 46 and not _IN_NAMES[code] and (data[at] != 48 or end == at + 1):
            self.position = end
            self.whole = whole
            return _INT
        found = _NUMBER.match(self._text, at)
        assert found is not None
        self.position = found.end()
        real, digits, suffix = found.groups()
        if real:
            self.real = float(real)
            return _FLOAT
        is_unsigned = "u" in suffix or "U" in suffix
        self.whole = whole_number(digits, is_unsigned)
        return _UINT if is_unsigned else _INT

    def _other(self, at: i64, code: i64) -> Token:
        text = self._text
        self.position = at + 1
        if code == 34:
            if self._read_quoted(at):
                self.string = unescaped(self.string.partition("\0")[0])
                return _STRING
        elif code == 39:
            data = self._data
            end = at + 1
            while data[end] != 39 and data[end] != 10:
                end += 1
            if data[end] == 39:
                self.position = end + 1
                self.string = text[at + 1 : end]
                return _NAME
        elif code == 35:
            if text[at : at + 8].lower() == "#include":
                self.position = at + 8
                return t.TOKENS["#include"]
        elif _SORTS[self._data[at + 1]] == _JOINER:
            end = at + 2
            while end < at + 4 and _SORTS[self._data[end]] == _JOINER:
                end += 1
            while end > at + 1:
                operator = t.TOKENS.get(text[at:end])
                if operator is not None:
                    self.position = end
                    return operator
                end -= 1
        return _SINGLES[code]

    def _read_quoted(self, at: i64) -> bool:
        """A quote after a backslash ends nothing, even after two, unless it is the file's last."""
        text = self._text
        end: i64 = text.find('"', at + 1)
        if end < 0:
            return False
        while self._data[end - 1] == 92:
            later: i64 = text.find('"', end + 1)
            if later < 0:
                break
            end = later
        self.position = end + 1
        self.string = text[at + 1 : end]
        if "\n" in self.string:
            self.line += self.string.count("\n")
            self.long_string_line = self.line
        return True

    def _in_states(self, at: i64, code: i64) -> Token:
        self.position = at + 1
        if code == 58 or code == 59:
            self.state_words = 2
            return _SINGLES[code]
        if code == 125:
            self.leave_states()
            return _SINGLES[code]
        if code == 34:
            if not self._read_quoted(at):
                return _SINGLES[code]
            self.state_words -= 1
            return Token(t.STATE_WORD, self.string, "")
        data = self._data
        inside = _IN_STATE_WORDS
        end = at
        while inside[data[end]] or (
            data[end] == 47 and inside[data[end + 1]] and data[end + 1] != 42
        ):
            end += 1
        self.position = end
        text = self._text[at:end]
        flow = t.STATE_FLOW.get(text.lower()) if end - at == 4 else None
        if flow is None:
            self.state_words -= 1
            if "{" in text:  # a state that lacks its frames: its `}` must not end the block
                self.braces += 1
            return Token(t.STATE_WORD, text, "")
        if flow.kind == t.GOTO:
            self.leave_states()
        else:
            self.state_words = 2
        return flow

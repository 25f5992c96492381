"""FScanner, which cuts text in three ways as its reader asks.

A *word* is loose: quotation marks are optional, and its reader decides if it is a number. Between
definitions only spaces and a few signs end one. Inside a definition (`is_c_mode`) all signs do. A
*token* is as in C. A word that was put back is cut again if a token is asked for, but not the
other way round, and many of DECORATE's oddities come from that.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax.decorate.literals import (
    NOT_A_NUMBER,
    real_of,
    unescape,
    whole_of,
)

# What was read last
END: Final = 0
WORD: Final = 1
QUOTED_WORD: Final = 2
IDENTIFIER: Final = 3  # this and the rest are tokens
KEYWORD: Final = 4
SIGN: Final = 5
INT: Final = 6
UINT: Final = 7
FLOAT: Final = 8
STRING: Final = 9
NAME: Final = 10

_KEYWORD_LIST: Final = (
    "break case const continue default do else for goto if return switch until volatile while bool "
    "float double char byte sbyte short ushort int8 uint8 int16 uint16 int uint long ulong void "
    "struct class mixin enum string sound state color vector2 vector3 map array in sizeof alignof "
    "abstract true false none auto property native var static dot cross stop null states"
)
_KEYWORDS: Final = frozenset(_KEYWORD_LIST.split())
_LONG_SIGN_LIST: Final = (
    ".. ... >>>= >>= <<= += -= *= /= %= &= ^= |= >>> >> << ++ -- && || <= >= == != ~== <>= <=> ** "
    ":: ->"
)
_LONG_SIGNS: Final = frozenset(_LONG_SIGN_LIST.split())

# What a character may be part of
_LETTER: Final = 1
_DIGIT: Final = 2
_HEX: Final = 4
_LOOSE_WORD: Final = 8
_C_WORD: Final = 16
_SIGN: Final = 32
_SIGN_TAIL: Final = 64


def _traits(code: int) -> int:
    it = chr(code)
    return (
        _LETTER * (it == "_" or (it.isascii() and it.isalpha()))
        | _DIGIT * (it in "0123456789")
        | _HEX * (it in "0123456789abcdefABCDEF")
        | _LOOSE_WORD * (code > 32 and it not in '{}|="/;')
        | _C_WORD * (code > 32 and it not in '{}|=/`~!@#$%^&*()[]\\?-+;:<>,."')
        | _SIGN * (it in ";{},:=()[].&!~-+*/%<>^|?#@")
        | _SIGN_TAIL * (it in ".<>=+-&|*:")
    )


_TRAITS: Final = bytes([_traits(code) for code in range(256)])


class ScriptError(Exception):
    """A mistake that the engine reads no further than."""

    def __init__(self, line: int, cause: str, fix: str) -> None:
        super().__init__(cause)
        self.line = line
        self.cause = cause
        self.fix = fix


@final
class Scanner:
    def __init__(self, source: str) -> None:
        source = source.removeprefix("\xef\xbb\xbf")
        if not source.endswith("\n"):
            source = source.removesuffix("\0") + "\n"
        self.source = source
        self._data = source.encode("latin-1", "replace") + b"\n\n\n"
        self._length: i64 = len(source)
        self.at: i64 = 0
        self.line: i64 = 1
        self.is_c_mode = False
        self.has_escapes = True  # in a word, \" does not end the quotation
        self.kind: i64 = END
        self.text = ""
        self.key = ""
        self.start: i64 = 0  # of what was read last
        self.whole: i64 = 0
        self.real = 0.0
        self.is_put_back = False
        self._at_before: i64 = 0
        self._line_before: i64 = 1

    def where(self) -> i64:
        """The line that the engine would name."""
        return self._line_before if self.is_put_back else self.line

    def is_on_new_line(self) -> bool:
        return self.line != self._line_before

    def error(self, cause: str, fix: str) -> ScriptError:
        return ScriptError(self.where(), cause, fix)

    def expected(self, what: str, fix: str = "") -> ScriptError:
        found = "the file ends" if self.kind == END else f"there is {self.shown()}"
        return self.error(
            f"{what} should come here, but {found}",
            fix or f"Put {what} here, or look for a mistake just before.",
        )

    def shown(self) -> str:
        return f'"{self.text[:60]}"'

    def move_to(self, at: i64, line: i64) -> None:
        self.at = at
        self.line = line
        self.is_put_back = False

    def put_back(self) -> None:
        self.is_put_back = self.kind != END

    def word(self) -> bool:
        """GetString."""
        if self.is_put_back:
            self.is_put_back = False
            return True
        at = self._skip_space(False)
        if at >= self._length:
            return self._end()
        data = self._data
        code: i64 = data[at]
        if code == 34:
            self._quoted_word(at + 1)
            return True
        end = at + 1
        if not self.is_c_mode:
            end = max(end, self._loose_word_end(at))
        elif code > 57 and _TRAITS[code] & _C_WORD:
            end = self._run(end, _C_WORD)
        elif code == 45:
            if _TRAITS[data[end]] & _DIGIT or (data[end] == 46 and data[end + 1] >= 48):
                end = max(self._run(end, _C_WORD), self._real_end(end), end + 1)
        elif code == 46 or _TRAITS[code] & _C_WORD:
            end = max(self._run(at, _C_WORD), self._real_end(at), end)
        elif data[end] == code and code in (58, 38, 61, 124, 60, 62):
            end += 1
        self.kind = WORD
        self.at = end
        self.text = self.source[at:end]
        self.key = self.text.lower() if code > 57 or end > at + 1 else self.text
        return True

    def need_word(self, what: str) -> str:
        if not self.word():
            raise self.expected(what)
        return self.text

    def take_word(self, key: str) -> bool:
        if self.word():
            if self.key == key:
                return True
            self.is_put_back = True
        return False

    def expect_word(self, key: str) -> None:
        if not self.word() or self.key != key:
            raise self.expected(f'"{key}"')

    def take_whole(self) -> bool:
        if self.word():
            self.whole = whole_of(self.text)
            if self.whole != NOT_A_NUMBER:
                return True
            self.is_put_back = True
        return False

    def need_whole(self) -> i64:
        if not self.word():
            raise self.expected("a whole number")
        value: i64 = whole_of(self.text) if self.text else 0
        if value == NOT_A_NUMBER:
            fix = "Write it in digits: a fraction, a constant or a sum is not allowed here."
            if self.text.startswith("0") and self.text.isdigit():
                fix = "Leave out the first 0, which makes the number octal."
            raise self.expected("a whole number", fix)
        return value

    def take_real(self) -> bool:
        if self.word():
            value = real_of(self.text)
            if value is not None:
                self.real = value
                return True
            self.is_put_back = True
        return False

    def need_real(self) -> float:
        value = real_of(self.text or "0") if self.word() else None
        if value is None:
            fix = "Write it in digits: a constant or a sum is not allowed here."
            raise self.expected("a number", fix)
        return value

    def token(self) -> bool:
        """GetToken."""
        if self.is_put_back:
            self.is_put_back = False
            if self.kind >= IDENTIFIER:
                return True
            self.at = self._at_before
            self.line = self._line_before
        at = self._skip_space(True)
        if at >= self._length:
            return self._end()
        data = self._data
        code: i64 = data[at]
        traits: i64 = _TRAITS[code]
        if traits & _LETTER:
            self.at = self._run(at + 1, _LETTER | _DIGIT)
            self.text = self.source[at : self.at]
            self.key = self.text.lower()
            self.kind = KEYWORD if self.key in _KEYWORDS else IDENTIFIER
        elif traits & _DIGIT or (code == 46 and _TRAITS[data[at + 1]] & _DIGIT):
            self._number(at)
        elif traits & _SIGN:
            self._sign(at)
        elif code == 34:
            self._string(at)
        else:
            self._name(at)
        return True

    def take_sign(self, sign: str) -> bool:
        if self.token():
            if self.kind == SIGN and self.key == sign:
                return True
            self.is_put_back = True
        return False

    def expect_sign(self, sign: str) -> None:
        if not self.token() or self.kind != SIGN or self.key != sign:
            raise self.expected(f'"{sign}"')

    def take_token(self, kind: i64) -> bool:
        if self.token():
            if self.kind == kind:
                return True
            self.is_put_back = True
        return False

    def need_identifier(self) -> str:
        if not self.token() or self.kind != IDENTIFIER:
            fix = "Choose another name: this word is reserved." if self.kind == KEYWORD else ""
            raise self.expected("a name", fix)
        return self.text

    def _end(self) -> bool:
        self.at = self._length
        self.kind = END
        self.text = self.key = ""
        return False

    def _skip_space(self, is_token: bool) -> i64:
        data = self._data
        length = self._length
        at = self._at_before = self.at
        line = self._line_before = self.line
        while at < length:
            code: i64 = data[at]
            if code <= 32:
                if code == 10:
                    if at + 1 < length:
                        line += 1
                elif is_token and code != 32 and (code < 9 or code > 13):
                    break
                at += 1
            elif code > 59:
                break
            elif code == 47 and data[at + 1] == 42:
                at += 2
                while at < length - 1 and (data[at] != 42 or data[at + 1] != 47):
                    if data[at] == 10:
                        line += 1
                    at += 1
                at += 2
            elif (
                (code == 47 and data[at + 1] == 47)
                or (code == 59 and not is_token and not self.is_c_mode)
                or (code == 35 and self.source[at : at + 10].startswith(("#region", "#endregion")))
            ):
                at = self.source.find("\n", at)
            else:
                break
        self.line = line
        self.start = at
        return at

    def _run(self, at: i64, traits: i64) -> i64:
        data = self._data
        while _TRAITS[data[at]] & traits:
            at += 1
        return at

    def _loose_word_end(self, at: i64) -> i64:
        data = self._data
        at = self._run(at, _LOOSE_WORD)
        while data[at] == 47 and data[at + 1] != 42 and _TRAITS[data[at + 1]] & _LOOSE_WORD:
            at = self._run(at + 1, _LOOSE_WORD)
        return at

    def _real_end(self, start: i64) -> i64:
        """Of a number with a point or an exponent. If there is none, `start`."""
        data = self._data
        at = digits_end = self._run(start, _DIGIT)
        if data[at] == 46:
            at = self._run(at + 1, _DIGIT)
            if at == start + 1:
                return start
        elif at == start:
            return start
        if data[at] | 32 == 101:
            exponent = at + 2 if data[at + 1] == 43 or data[at + 1] == 45 else at + 1
            if _TRAITS[data[exponent]] & _DIGIT:
                at = self._run(exponent, _DIGIT)
        if at == digits_end:
            return start
        return at + 1 if data[at] | 32 == 102 else at

    def _quoted_word(self, start: i64) -> None:
        data = self._data
        at = start
        is_plain = True
        while at < self._length and data[at] != 34:
            if data[at] == 92 and data[at + 1] == 34 and self.has_escapes:
                at += 1
                is_plain = False
            elif data[at] == 10:
                last: i64 = data[at - 2] if data[at - 1] == 13 else data[at - 1]
                if self.is_c_mode and (last != 92 or not self.has_escapes):
                    raise self.error(
                        "this text has no closing quotation mark", 'End it with " on the same line.'
                    )
                self.line += 1
                is_plain = False
            at += 1
        text = self.source[start:at]
        if not is_plain:
            text = text.replace("\r\n", "\n")
            text = text.replace('\\"', '"') if self.has_escapes else text
            text = text.replace("\\\n", "\n") if self.is_c_mode else text
        self.kind = QUOTED_WORD
        self.at = at + 1
        self.text = text
        self.key = text.lower()

    def _number(self, at: i64) -> None:
        data = self._data
        end = self._real_end(at)
        if end > at:
            self.kind = FLOAT
            self.text = self.source[at:end]
            self.real = float(self.source[at : end - 1] if data[end - 1] | 32 == 102 else self.text)
        else:
            is_hex = (
                data[at] == 48 and data[at + 1] | 32 == 120 and _TRAITS[data[at + 2]] & _HEX > 0
            )
            end = self._run(at + 2, _HEX) if is_hex else self._run(at, _DIGIT)
            self.kind = INT
            last = end + 2
            while end < last and (data[end] | 32 == 108 or data[end] | 32 == 117):
                if data[end] | 32 == 117:
                    self.kind = UINT
                end += 1
            self.text = self.source[at:end]
            self.whole = whole_of(self.text, True)
        self.key = self.text
        self.at = end

    def _sign(self, at: i64) -> None:
        data = self._data
        end = at + 1
        if _TRAITS[data[end]] & _SIGN_TAIL:
            end = min(at + 4, self._length)
            while end > at + 1 and self.source[at:end] not in _LONG_SIGNS:
                end -= 1
        elif data[at] == 35 and self.source[at : at + 8].lower() == "#include":
            self.kind = KEYWORD
            self.at = at + 8
            self.text = self.key = "#include"
            return
        self.kind = SIGN
        self.at = end
        self.text = self.key = self.source[at:end]

    def _string(self, start: i64) -> None:
        data = self._data
        end = start
        at = start + 1
        lines: i64 = 0
        while at < self._length:
            if data[at] == 10:
                lines += 1
            elif data[at] == 34:
                end = at
                self.line += lines
                lines = 0
                if data[at - 1] != 92:
                    break
            at += 1
        if end == start:
            raise self.error("this text has no closing quotation mark", 'End it with ".')
        self.kind = STRING
        self.at = end + 1
        self.text = unescape(self.source[start + 1 : end])
        self.key = self.text.lower()

    def _name(self, start: i64) -> None:
        data = self._data
        if data[start] != 39:
            code = data[start]
            shown = chr(code) if 32 < code < 127 else f"with the code {code}"
            raise self.error(f"the character {shown} is not allowed here", "Delete it.")
        end = start + 1
        while data[end] != 39 and data[end] != 10:
            end += 1
        if data[end] == 10:
            raise self.error("this name has no closing '", "End it with ' on the same line.")
        self.kind = NAME
        self.at = end + 1
        self.text = self.source[start + 1 : end]
        self.key = self.text.lower()

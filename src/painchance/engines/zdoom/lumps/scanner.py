"""FScanner, as the lumps other than scripts use it: words, in Hexen's manner or in C's."""

from __future__ import annotations

import re

from painchance.diagnostics import InputError, Position

_COMMENTS = r"//[^\n]*|/\*.*?(?:\*/|\Z)|\#(?:end)?region[^\n]*"
_STRING = r'"((?:\\"|[^"])*+)"?'
_HEXEN = re.compile(
    rf'(?:[\0- ]+|;[^\n]*|{_COMMENTS})*+(?:{_STRING}|([{{}}|=]|(?:[^\0- {{}}|="/;]|/(?![/*]))++))?',
    re.DOTALL,
)
_C = re.compile(
    rf"(?:[\0- ]+|{_COMMENTS})*+(?:{_STRING}|("
    r"-?(?:\d*\.\d+|\d+\.\d*|\d+(?=[eE][+-]\d))(?:[eE][+-]?\d+)?[fF]?"
    r'|(?:-(?=\d))?[^\0- {}|=/`~!@#$%^&*()\[\]\\?\-+;:<>,."]+|::|&&|==|\|\||<<|>>|.))?',
    re.DOTALL | re.ASCII,
)
_WHOLE = re.compile(r"\s*([+-]?)(?:0[xX]([0-9a-fA-F]{1,40})|(0[0-7]{0,40})|([1-9][0-9]{0,40}))")
_REAL = re.compile(r"\s*[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
_LONGEST_QUOTE = 60


class LumpError(InputError):
    """The engine stops here."""

    def __init__(self, cause: str, position: Position, fix: str) -> None:
        super().__init__(cause, position)
        self.where = position
        self.fix = fix


def whole(text: str) -> int | None:
    """As C reads one, so 010 is 8, and wrapped to 32 bits."""
    if text == "MAXINT":
        return 2**31 - 1
    found = _WHOLE.fullmatch(text)
    if found is None:
        return None
    sign, hexadecimal, octal, decimal = found.groups()
    number = int(
        sign + (hexadecimal or octal or decimal), 16 if hexadecimal else 8 if octal else 10
    )
    return (number + 2**31) % 2**32 - 2**31


def real(text: str) -> float | None:
    if _REAL.fullmatch(text):
        return float(text)
    number = whole(text) if "x" in text.lower() and text != "MAXINT" else None
    return None if number is None else float(number)


class Scanner:
    """A word in quotes is the same as one without, except to `is_quoted`."""

    def __init__(self, text: str, file: str, is_c: bool = False) -> None:
        self.text = text
        self.file = file
        self.is_c = is_c  # punctuation parts words, and `;` begins no comment
        self.strings_span_lines = False  # in C's manner too
        self.word = ""
        self.is_quoted = False
        self._start = self._end = 0
        self._is_held = False
        self._counted, self._line = 0, 1

    @property
    def position(self) -> Position:
        self._line += self.text.count("\n", self._counted, self._start)
        self._counted = self._start
        return Position(self.file, self._line)

    @property
    def quoted(self) -> str:
        return f'"{self.word[:_LONGEST_QUOTE]}"'

    def error(self, cause: str, fix: str) -> LumpError:
        return LumpError(cause, self.position, fix)

    def next(self) -> bool:
        if self._is_held:
            self._is_held = False
            return True
        found = (_C if self.is_c else _HEXEN).match(self.text, self._end)
        assert found is not None
        self._end = found.end()
        if found.lastindex is None:
            return False
        self._start = found.start(found.lastindex)
        self.word = found[found.lastindex]
        self.is_quoted = found.lastindex == 1
        if self.is_quoted:
            self.word = self.word.replace('\\"', '"').replace("\r\n", "\n")
            if self.is_c and not self.strings_span_lines and "\n" in self.word:
                if "\n" in self.word.replace("\\\n", ""):
                    raise self.error("this string does not end on its line", 'Close it with ".')
                self.word = self.word.replace("\\\n", "\n")
        return True

    def put_back(self) -> None:
        self._is_held = True

    def take(self, what: str = "a value") -> str:
        if not self.next():
            raise self.error(f"the file ends where {what} is needed", "Finish the definition.")
        return self.word

    def accept(self, key: str) -> bool:
        if not self.next():
            return False
        self._is_held = self.word.lower() != key
        return not self._is_held

    def expect(self, key: str) -> None:
        if self.take(f'"{key}"').lower() != key:
            raise self.error(f'"{key}" is needed before {self.quoted}', f'Add the "{key}".')

    def whole(self) -> int:
        number = whole(self.take("a whole number") or "0")
        if number is None:
            fix = "Write digits only. A leading 0 makes them octal."
            raise self.error(f"a whole number is needed, not {self.quoted}", fix)
        return number

    def real(self) -> float:
        number = real(self.take("a number") or "0")
        if number is None:
            raise self.error(f"a number is needed, not {self.quoted}", "Write one such as 1.5.")
        return number

    def accept_whole(self) -> int | None:
        if not self.next():
            return None
        number = whole(self.word)
        self._is_held = number is None
        return number

    def accept_real(self) -> float | None:
        if not self.next():
            return None
        number = real(self.word)
        self._is_held = number is None
        return number

    def skip_block(self) -> None:
        """To the brace that closes one just read."""
        depth = 1
        while depth and self.next():
            if not self.is_quoted:
                depth += (self.word == "{") - (self.word == "}")

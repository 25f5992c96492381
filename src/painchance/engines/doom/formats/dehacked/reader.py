"""A patch's lines and `key = value` pairs, cut up as the engine cuts them."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable, Iterator

from painchance import spelling
from painchance.diagnostics import InputError, Notice, Position, recoverable
from painchance.engines.doom.formats.dehacked import id24
from painchance.engines.doom.formats.dehacked.fields import Field, Fields
from painchance.engines.doom.formats.dehacked.numbers import SPACE, leading_number
from painchance.formats.limits import MAX_FRAMES, MAX_NOTICES, check_count
from painchance.formats.text import Text

_LONGEST_LINE = 1023  # the engine reads the rest of a longer line as another line
_LONGEST_KEY = 32
_MOST_HINTS = 100  # each takes a search
_FLAG_SEPARATORS = re.compile(r"[,+| \t\f\r]+")

HEADER = re.compile(
    r"(?:thing|frame|pointer|sound|ammo|weapon|sprite|cheat|misc|text)[ \t]+\d[^=]*$"
    r"|\[(?:strings|pars|codeptr|helper|sprites|sounds|music)\]",
    re.IGNORECASE,
)


def is_comment(line: str) -> bool:
    return line.lstrip(SPACE).startswith(("#", "//")) or not line.strip(SPACE)


def split_pair(line: str) -> tuple[str, str] | None:
    """A line's key and value, or None where the engine finds no pair.

    The key loses its last character, which is taken to be the space before the equals sign.
    """
    equals = line.find("=", 0, _LONGEST_KEY)
    if equals < 0:
        equals = _LONGEST_KEY
    value = line[equals + 1 :]
    return (line[: max(equals - 1, 0)].lstrip(SPACE), value) if value else None


def shorten(text: str) -> str:
    """Part of a line, quoted so that an invisible character, such as a no-break space, shows."""
    text = text.strip(SPACE)
    with contextlib.suppress(UnicodeError):
        text = text.encode("latin-1").decode("utf-8")
    return repr(text if len(text) <= 60 else text[:57] + "...")


class Reader:
    """A cursor over one file. Each character stands for one byte, since `Text` counts bytes."""

    def __init__(self, name: str, text: Text, notices: list[Notice]) -> None:
        self.name = name
        self.index = 0  # of the next line
        self.lost_block_reported = False  # so the lines of that block need no notice each
        self.left_out: list[str] = []  # why the last block will not play as it was meant to
        self._notices = notices
        self._encoding = text.narrow_encoding
        self._understood: dict[int, dict[str, tuple[str, int]]] = {}
        content = text.by_bytes()
        self._ends_in_newline = content.endswith("\n")
        self.lines = content.removesuffix("\n").split("\n") if content else []
        self._numbers: range | list[int] = range(1, len(self.lines) + 1)
        if max(map(len, self.lines), default=0) >= _LONGEST_LINE:
            self._split_long_lines()

    def _split_long_lines(self) -> None:
        pieces = [
            (number, line[start : start + _LONGEST_LINE])
            for number, line in enumerate(self.lines, 1)
            for start in range(0, len(line) + 1, _LONGEST_LINE)
        ]
        self._numbers = [number for number, _ in pieces]
        self.lines = [piece for _, piece in pieces]

    @property
    def here(self) -> Position:
        """The place of the line that was read last."""
        return Position(self.name, self._numbers[self.index - 1])

    @property
    def cut_short(self) -> bool:
        """Whether the line that was read last is where the file stops, with no line ending."""
        return self.index == len(self.lines) and not self._ends_in_newline

    def readable(self, text: str) -> str:
        """Some of the file's bytes as the characters that they stand for."""
        return text.encode("latin-1").decode(self._encoding, "replace")

    def notice(self, code: str, message: str, position: Position | None = None) -> None:
        self._notices.append(Notice(code, message, position or self.here))
        check_count(len(self._notices), MAX_NOTICES, "faulty lines", self.here)

    def truncated(self, line: str) -> InputError:
        return InputError(f"truncated patch: it stops in the middle of {shorten(line)}", self.here)

    def next_line(self) -> str | None:
        if self.index == len(self.lines):
            return None
        self.index += 1
        return self.lines[self.index - 1]

    def block(self) -> Iterator[str]:
        """The lines of a block. An empty line ends it, and so does an indented one, once read."""
        start = self.index
        while line := self.next_line():
            if self.index - start > MAX_FRAMES:  # each line may add a frame or a thing
                check_count(self.index - start, MAX_FRAMES, "lines in one block", self.here)
            yield line
            if line[0] == " ":
                return

    def characters(self, count: int) -> str:
        """The next characters, whatever lines they lie on; fewer where the file ends."""
        taken: list[str] = []
        while count > 0 and (line := self.next_line()) is not None:
            line = line.replace("\r", "")
            if len(line) >= count:
                self.index -= 1
                self.lines[self.index] = line[count:]
                return "".join(taken) + line[:count]
            goes_on = self.index < len(self.lines) and self._numbers[self.index] == self.here.line
            taken.append(line if goes_on or self.cut_short else line + "\n")
            count -= len(taken[-1])
        return "".join(taken)

    def values(self, fields: Fields, block: str) -> Iterator[tuple[str, int, Position]]:
        """The field name, value and place of each line of a block that the engine takes in."""
        # Large patches repeat a few thousand distinct lines, so each is worked out once.
        understood = self._understood.setdefault(id(fields), {})
        for line in self.block():
            entry = understood.get(line)
            if entry is None:
                notices_before = len(self._notices)
                with recoverable():
                    entry = self._understand(line, fields, block)
                if entry is None:
                    continue
                if len(self._notices) == notices_before:
                    understood[line] = entry
            yield entry[0], entry[1], Position(self.name, self._numbers[self.index - 1])

    def pass_over(self, line: str, block: str) -> None:
        """Report a line that a block could not use."""
        if HEADER.match(line):
            fix = "put an empty line before it"
            if blank := self._blank_above():
                fix = f"line {blank} looks empty, but holds a tab"
            self.notice(
                "block-lost",
                f"{shorten(line)} is read as a line of the {block} block above it, and so is "
                f"what follows: {fix}",
            )
        elif not is_comment(line):
            self.notice("line-ignored", f"{shorten(line)} means nothing in a {block} block")

    def _blank_above(self) -> int:
        """The number of a line of mere tabs among the comments before this one, or 0."""
        at = self.index - 2
        while at >= 0 and is_comment(self.lines[at]):
            if self.lines[at].startswith("\t") and not self.lines[at].strip(SPACE):
                return self._numbers[at]
            at -= 1
        return 0

    def _understand(self, line: str, fields: Fields, block: str) -> tuple[str, int] | None:
        pair = split_pair(line)
        field = fields.get(pair[0].lower()) if pair else None
        if pair is None or field is None:
            self._report_unused(line, fields, block)
            return None
        if self.cut_short and not pair[1].strip(SPACE):
            raise self.truncated(line)
        if not field.name:
            return None
        number = leading_number(pair[1])
        if number is None:
            if field.flags is not None:
                return field.name, self._named_flags(pair[1], field)
            if field.words_are_zero:
                message = f"{field.key} is read as 0: only EDF can give {shorten(pair[1])} by name"
                self.notice("value-cut", message)
                return field.name, 0
            raise InputError(f"{field.key} needs a number, not {shorten(pair[1])}", self.here)
        value, rest = number
        if not is_comment(rest):
            message = f"{field.key} is read as {value}: {shorten(rest)} after it is ignored"
            self.notice("value-cut", message)
        elif re.match(r"\s*0\s*[0-7]", pair[1]) and value > 7:
            self.notice("value-octal", f"{field.key} is read as {value}: a leading 0 means octal")
        if field.flags is not None:
            value &= sum(set(field.flags.values()))
        return field.name, value

    def _named_flags(self, names: str, field: Field) -> int:
        known, bits, in_comment = field.flags or {}, 0, False
        for name in filter(None, _FLAG_SEPARATORS.split(names)):
            in_comment = in_comment or name.startswith(("#", "//"))
            if name.upper() in known:
                bits |= known[name.upper()]
                if in_comment:
                    self.notice("flag-in-comment", f"{name} is set, although it is in a comment")
            elif not in_comment:
                message = f"{field.key} has no flag {shorten(name)}, so it is ignored"
                self.notice("unknown-flag", message + self._hint(name, known))
        return bits

    def _hint(self, name: str, known: Iterable[str]) -> str:
        return spelling.hint(name, known, 0.8) if len(self._notices) < _MOST_HINTS else ""

    def _report_unused(self, line: str, fields: Fields, block: str) -> None:
        written, equals, value = line.partition("=")
        key = written.strip(SPACE).lower()
        if self.cut_short and key and not value and any(it.startswith(key) for it in fields):
            raise self.truncated(line)
        if key in fields and not value:
            raise InputError(f"{fields[key].key} has no value", self.here)
        if key in fields:
            message = f"{fields[key].key} is ignored: it needs exactly one space before the '='"
            self.notice("key-spacing", message)
        elif (spaced := " ".join(key.split())) in fields:
            message = f"{fields[spaced].key} is ignored: its words need one space between, no tab"
            self.notice("key-spacing", message)
        elif block == "Frame" and re.fullmatch(r"frame\s+\d+", key):
            self.notice("pointer-lost", lost_pointer_message(line))
        elif equals and (block, key) in id24.FIELDS:
            spelt, changes_play = id24.FIELDS[block, key]
            self.notice("id24", f"{spelt} is a field of ID24, which dsda-doom lacks: ignored")
            self.left_out += [f"ID24's field {spelt!r} is not supported"] * changes_play
        elif equals and not is_comment(line):
            message = f"a {block} has no field {shorten(written)}, so it is ignored"
            self.notice(
                "unknown-field", message + self._hint(key, (it.key for it in fields.values()))
            )
        else:
            self.pass_over(line, block)


def lost_pointer_message(line: str) -> str:
    return (
        f"{shorten(line)} is ignored: it is outside [CODEPTR], "
        "which ends at the first empty line or comment"
    )

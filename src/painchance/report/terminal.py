"""The Rich console that every report is drawn on, and the blocks that they share.

A report names `Terminal` only as a type, so that `--json` and the files never wait for Rich.
"""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import TextIO

from rich.bar import END_BLOCK_ELEMENTS, FULL_BLOCK
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from painchance.report.text import printable

_NARROWEST = 40
_LEAST_ROOM = 10  # beside an indent
_LONGEST_CELL = 120
_GAP = 2  # between columns
_ENDLESS = 1 << 20
_BREAK = re.compile(r"(?<=[ _-])(?=\S)|(?<=[a-z])(?=[A-Z])")  # where a heading may fold


class Terminal(Console):
    """All goes out through `row`, so a mod's text is never markup, and has no escapes."""

    cells = staticmethod(cell_len)

    def __init__(self, file: TextIO) -> None:
        columns, lines = shutil.get_terminal_size()
        width = max(_NARROWEST, columns) - 1
        super().__init__(
            file=file,
            width=width,
            height=lines,
            color_system=None if os.environ.get("NO_COLOR") else "auto",  # no bold either
        )
        self.width = width + self.legacy_windows  # there Rich takes off a column of its own
        self.has_edge = file.isatty() or "COLUMNS" in os.environ

    @property
    def table_width(self) -> int:
        """In a file or a pipe, a row stays on one line."""
        return self.width if self.has_edge else _ENDLESS

    def row(self, *parts: str | tuple[str, str]) -> None:
        """Texts, or pairs of text and style, on one line that is never folded."""
        line = Text.assemble(*parts)
        line.plain = printable(line.plain).rstrip()
        self.print(line, soft_wrap=True)

    def paragraph(self, text: str, style: str = "", indent: int = 0) -> None:
        for line in self.wrap(text, self.width, indent):
            self.row((line, style))

    def section(self, text: str, style: str = "bold") -> None:
        self.line()
        self.paragraph(text, style)

    def remarks(self, texts: Iterable[str], unsupported: Iterable[str] = ()) -> None:
        remarks = [(f"Unsupported: {it}.", "red") for it in unsupported]
        remarks += [(it, "yellow") for it in texts]
        if remarks:
            self.line()
        for text, style in remarks:
            self.paragraph(f"* {text}", style, 2)

    def message(self, head: str, text: str, style: str = "", indent: int = 2) -> None:
        """One line for a program to read; in a terminal, folded between words and never in one."""
        whole = f"{head}: {text}"
        first, *rest = self.wrap(whole, self.width, indent, True) if self.file.isatty() else [whole]
        self.row((first[: len(head)], style), first[len(head) :])
        for line in rest:
            self.row(line)

    def wrap(self, text: str, width: int, indent: int = 0, whole_words: bool = False) -> list[str]:
        """A line at a time, since Rich has no hanging indent."""
        text, margin, lines = printable(text).rstrip(), "", []
        while text:
            word = cell_len(text.partition(" ")[0]) if whole_words else 0
            room = max(width - len(margin), word, _LEAST_ROOM)
            line = Text(text[: 2 * room]).wrap(self, room)[0].plain
            lines.append(margin + line.rstrip())
            text, margin = text[len(line) :].lstrip(), " " * indent
        return lines

    def align(
        self, rows: Iterable[Sequence[str]], left: Collection[int], width: int = _ENDLESS
    ) -> list[str]:
        """In columns, set to the right but for those in `left`, which fold to fit `width`."""
        texts = [list(map(printable, row)) for row in rows]
        return [line for lines in self._aligned(texts, left, width) for line in lines]

    def _aligned(self, rows: list[list[str]], left: Collection[int], width: int) -> list[list[str]]:
        """The lines of each row."""
        widths = _widths(rows)
        foldable = [it for it in left if it < len(widths)]
        while foldable and _span(widths) > width:
            widest = max(foldable, key=widths.__getitem__)
            if widths[widest] <= _LEAST_ROOM + _GAP:
                break
            widths[widest] -= 1

        def lines_of(row: list[str]) -> Iterator[str]:
            pairs = zip(row, widths, strict=False)
            cells = [[it] if cell_len(it) <= room else self.wrap(it, room, 1) for it, room in pairs]
            for parts in zip_longest(*cells, fillvalue=""):
                pads = (
                    " " * (room - cell_len(it)) for it, room in zip(parts, widths, strict=False)
                )
                placed = enumerate(zip(parts, pads, strict=True))
                padded = (it + pad if at in left else pad + it for at, (it, pad) in placed)
                yield (" " * _GAP).join(padded).rstrip()

        return [list(lines_of(row)) or [""] for row in rows]

    def headed(self, lines: Sequence[str], style: str) -> None:
        for number, line in enumerate(lines):
            self.row((line, "" if number else style))

    def table(
        self,
        rows: Iterable[Sequence[object]],
        left: Collection[int] = (0,),
        styles: Sequence[str] = (),
    ) -> None:
        """The first row is the heading, and `styles` are for the others."""
        head, *body = ([self.shorten(it) for it in row] for row in rows)
        heads = [head] if _span(_widths([head, *body])) <= self.table_width else _folded(head, body)
        styles = [*["dim"] * len(heads), *styles, *[""] * len(body)]
        aligned = self._aligned(heads + body, left, self.table_width)
        for lines, style in zip(aligned, styles, strict=False):
            for line in lines:
                self.row((line, style))

    def wide_table(self, rows: Sequence[Sequence[str]]) -> None:
        """In several parts, each with the first column, if the terminal is too narrow."""
        head, *body = ([self.shorten(it) for it in row] for row in rows)
        first, *widths = _widths(_folded(head, body) + body)
        room = self.table_width - min(first, self.table_width // 3) - _GAP
        parts = _split(widths, room)
        while len(even := _split(widths, room - 1)) == len(parts) > 1 and room > max(widths):
            parts, room = even, room - 1
        for part in parts:
            if part.start > 1:
                self.line()
            kept = (row for row in body if any(row[part]))
            self.table([row[0], *row[part]] for row in (head, *kept))

    def bar(self, length: float) -> str:
        """Anything above nothing shows."""
        if self.options.ascii_only:
            return "#" * round(length) or ("." if length else "")
        whole, part = divmod(max(round(length * 8), 1 if length else 0), 8)
        if self.legacy_windows and self.file.isatty():  # its fonts have halves, and no eighths
            part = 4 * bool(part >= 4 or (length and not whole))
        return FULL_BLOCK * whole + END_BLOCK_ELEMENTS[part].strip()

    def shorten(self, value: object) -> str:
        text = f"{value:,}" if isinstance(value, int) else printable(str(value))
        is_short = cell_len(text) <= _LONGEST_CELL
        return text if is_short else set_cell_size(text, _LONGEST_CELL - 3) + "..."


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(cell_len, column)) for column in zip_longest(*rows, fillvalue="")]


def _span(widths: Sequence[int]) -> int:
    return sum(widths) + _GAP * (len(widths) - 1)


def _folded(head: Sequence[str], body: Sequence[Sequence[str]]) -> list[list[str]]:
    """The heading, on two lines where that makes a column narrower."""

    def halves(text: str, room: int) -> tuple[str, str]:
        cuts = [(text[: it.start()].rstrip(), text[it.start() :]) for it in _BREAK.finditer(text)]
        return min([("", text), *cuts], key=lambda it: max(room, *map(cell_len, it)))

    pairs = map(halves, head, _widths([[""] * len(head), *body]))
    return [list(it) for it in zip(*pairs, strict=True) if any(it)] or [list(head)]


def _split(widths: Sequence[int], room: int) -> list[slice]:
    """The columns of each part, counted from 1."""
    starts = [0]
    for end in range(2, len(widths) + 1):
        if _span(widths[starts[-1] : end]) > room:
            starts.append(end - 1)
    return [slice(start + 1, end + 1) for start, end in pairwise([*starts, len(widths)])]

"""The Rich console that every report is drawn on, and the blocks that they share.

A report names `Terminal` only as a type, so that `--json` and the files never wait for Rich.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Collection, Iterable, Sequence
from typing import TextIO

from rich.bar import END_BLOCK_ELEMENTS, FULL_BLOCK
from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.table import Table
from rich.text import Text

from painchance.report.text import printable

_NARROWEST, _WIDEST = 40, 100
_LEAST_ROOM = 10  # beside an indent
_LONGEST_CELL = 24
_ENDLESS = 1 << 20


class Terminal(Console):
    """All goes out through `row`, so a mod's text is never markup, and has no escapes."""

    cells = staticmethod(cell_len)

    def __init__(self, file: TextIO, full_width: bool = False) -> None:
        columns, lines = shutil.get_terminal_size()
        super().__init__(
            file=file,
            width=columns if full_width else max(_NARROWEST, min(columns, _WIDEST)) - 1,
            height=lines,
            color_system=None if os.environ.get("NO_COLOR") else "auto",  # no bold either
        )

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
        self, rows: Iterable[Iterable[str]], left: Collection[int], width: int = _ENDLESS
    ) -> list[str]:
        """In columns, set to the right but for those in `left`. Cells fold to fit `width`."""
        table = Table(box=None, pad_edge=False, show_header=False)
        for row in rows:
            table.add_row(*(Text(printable(it)) for it in row))
        for number, column in enumerate(table.columns):
            column.justify, column.overflow = "left" if number in left else "right", "fold"
        lines = self.render_lines(table, self.options.update_width(width), pad=False)
        return ["".join(it.text for it in line).rstrip() for line in lines]

    def headed(self, lines: Sequence[str], style: str) -> None:
        for number, line in enumerate(lines):
            self.row((line, "" if number else style))

    def table(self, rows: Iterable[Sequence[object]], left: Collection[int] = (0,)) -> None:
        """The first row is the heading. Long names are cut short."""
        self.headed(self.align((map(self.shorten, row) for row in rows), left), "dim")

    def wide_table(self, rows: Sequence[Sequence[str]]) -> None:
        """In several parts, each with the first column, if the terminal is too narrow."""
        widths = [min(_LONGEST_CELL, max(map(cell_len, it))) + 2 for it in zip(*rows, strict=True)]
        start = 1
        while start < len(widths):
            end = start + 1
            while end < len(widths) and widths[0] + sum(widths[start : end + 1]) - 2 <= self.width:
                end += 1
            if start > 1:
                self.line()
            self.table([row[0], *row[start:end]] for row in rows if any(row[start:end]))
            start = end

    def bar(self, length: float) -> str:
        """Anything above nothing shows."""
        if self.options.ascii_only:
            return "#" * round(length) or ("." if length else "")
        whole, part = divmod(max(round(length * 8), 1 if length else 0), 8)
        return FULL_BLOCK * whole + END_BLOCK_ELEMENTS[part].strip()

    def shorten(self, value: object, width: int = _LONGEST_CELL) -> str:
        text = f"{value:,}" if isinstance(value, int) else printable(str(value))
        return text if cell_len(text) <= width else set_cell_size(text, width - 3) + "..."

"""Lines for a terminal: plain text, with a little colour where the terminal has it.

Rich would do this too, but importing it takes longer than a short duel does.
"""

from __future__ import annotations

import os
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import TextIO

from painchance.report.text import printable

BOLD, DIM, RED, YELLOW = "1", "2", "31", "33"

_WIDEST = 100
_EIGHTHS = " \u258f\u258e\u258d\u258c\u258b\u258a\u2589\u2588"
_GAP = "  "


@dataclass
class Page:
    width: int = 80
    has_colour: bool = False
    has_blocks: bool = False
    is_terminal: bool = False
    lines: list[str] = field(default_factory=list)

    @classmethod
    def on(cls, stream: TextIO) -> Page:
        # Only Windows' newer terminal is sure to understand the codes.
        understands = sys.platform != "win32" or "WT_SESSION" in os.environ
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return cls(
            max(40, min(shutil.get_terminal_size().columns, _WIDEST)),
            stream.isatty() and understands and wanted,
            (stream.encoding or "").lower().replace("-", "") == "utf8",
            stream.isatty(),
        )

    def paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.has_colour and style else text

    def blank(self) -> None:
        self.lines.append("")

    def paragraph(self, text: str, style: str = "", indent: str = "") -> None:
        lines = textwrap.wrap(
            printable(text), self.width - 1, subsequent_indent=indent, break_on_hyphens=False
        )
        self.lines += [self.paint(line, style) for line in lines]

    def fold(self, text: str, indent: str) -> None:
        """One line for a program to read; in a terminal, broken between words and never in one."""
        text = printable(text)
        if not self.is_terminal:
            self.lines.append(text)
            return
        self.lines += textwrap.wrap(
            text,
            self.width - 1,
            subsequent_indent=indent,
            break_on_hyphens=False,
            break_long_words=False,
        )

    def table(self, rows: Sequence[Sequence[object]], left: Collection[int] = (0,)) -> None:
        """The first row is the heading. `left` are the columns that are not set to the right."""
        cells = [[_cell(value) for value in row] for row in rows]
        widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
        for number, row in enumerate(cells):
            padding = [" " * (width - _width(it)) for it, width in zip(row, widths, strict=True)]
            padded = (it + padding[n] if n in left else padding[n] + it for n, it in enumerate(row))
            self.lines.append(self.paint(_GAP.join(padded).rstrip(), DIM if number == 0 else ""))

    def bar(self, length: float) -> str:
        """Anything above nothing shows."""
        if not self.has_blocks:
            return "#" * round(length) or ("." if length else "")
        whole, part = divmod(max(round(length * 8), 1 if length else 0), 8)
        return _EIGHTHS[8] * whole + _EIGHTHS[part].strip()

    def text(self) -> str:
        return "\n".join(self.lines)


def _cell(value: object) -> str:
    text = f"{value:,}" if isinstance(value, int) else printable(str(value))
    return text if len(text) <= 24 else text[:21] + "..."


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)

"""A report to paste somewhere: Markdown for a code host, or BBCode for a forum.

All that goes in is plain text, and stays so in both, whatever a mod has put in its names.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from painchance.report.text import printable

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#!@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_LINK = re.compile(r"(?<=:)(?=//)|(?<=www)(?=\.)|(?<=@)", re.IGNORECASE)
_NO_TAGS = str.maketrans("[]", "()")  # BBCode has no escape that all forums know


class _Block(NamedTuple):
    kind: str  # title, heading, paragraph, bullets or grid
    rows: Sequence[Sequence[str]]
    texts: int = 0
    summary: Sequence[str] = ()


class Post:
    """An empty paragraph or list is left out."""

    def __init__(self, title: str) -> None:
        self._blocks = [_Block("title", [[title]])]

    def heading(self, text: str) -> None:
        self._blocks.append(_Block("heading", [[text]]))

    def paragraph(self, text: str) -> None:
        self._blocks += [_Block("paragraph", [[text]])] if text else []

    def bullets(self, lines: Iterable[str]) -> None:
        if rows := [[it] for it in lines]:
            self._blocks.append(_Block("bullets", rows))

    def grid(
        self, rows: Sequence[Sequence[str]], texts: int = 1, summary: Iterable[str] = ()
    ) -> None:
        """The first row is the heading. After the first `texts` columns come figures.

        BBCode's cells cannot fold, so a grid of long texts needs a `summary` to stand in for it.
        """
        self._blocks.append(_Block("grid", rows, texts, list(summary)))

    def markdown(self) -> str:
        return "\n\n".join(map(_markdown, self._blocks)) + "\n"

    def bbcode(self) -> str:
        return "\n\n".join(map(_bbcode, self._blocks)) + "\n"


def _markdown(block: _Block) -> str:
    rows = [[_MARKUP.sub(r"\\\g<0>", printable(it)) for it in row] for row in block.rows]
    if block.kind == "grid":
        rows.insert(1, ["---" if at < block.texts else "--:" for at in range(len(rows[0]))])
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)
    start = {"title": "# ", "heading": "## ", "bullets": "- "}.get(block.kind, "")
    return "\n".join(start + row[0] for row in rows)


def _bbcode(block: _Block) -> str:
    if block.summary:
        block = _Block("bullets", [[it] for it in block.summary])
    rows = [[printable(it).translate(_NO_TAGS) for it in row] for row in block.rows]
    if block.kind == "grid":  # phpBB and Doomworld have no [table]
        return "\n".join(["[code]", *_aligned(rows, block.texts), "[/code]"])
    # An empty tag keeps a forum from making a link or a mention of a name.
    lines = [_LINK.sub("[b][/b]", row[0]) for row in rows]
    if block.kind == "bullets":
        return "\n".join(["[list]", *(f"[*]{it}" for it in lines), "[/list]"])
    forms = {"title": "[b][u]{}[/u][/b]", "heading": "[b]{}[/b]"}
    return forms.get(block.kind, "{}").format(lines[0])


def _aligned(rows: Sequence[Sequence[str]], texts: int) -> Iterable[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        pads = (" " * (width - _width(it)) for it, width in zip(row, widths, strict=True))
        cells = enumerate(zip(row, pads, strict=True))
        yield "  ".join(it + pad if at < texts else pad + it for at, (it, pad) in cells).rstrip()


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(it) in "WF") for it in text)

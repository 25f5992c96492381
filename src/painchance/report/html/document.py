"""What a page is made of, and its writing. All text is escaped on the way out."""

from __future__ import annotations

from dataclasses import dataclass, field
from importlib import resources
from typing import Any, ClassVar

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from painchance.report.text import printable


@dataclass(frozen=True, slots=True)
class Tile:
    label: str
    value: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    order: float | None = None  # what it is sorted by; a cell with none goes last
    heat: float | None = None  # from 0 to 1; below 0 for the other colour
    detail: str = ""  # in small print
    is_faint: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    kind: ClassVar[str] = "grid"
    headings: list[str]
    rows: list[list[Cell]]
    words: frozenset[int] = frozenset({0})  # the columns that hold text, not figures
    sortable: bool = True
    caption: str = ""


@dataclass(frozen=True, slots=True)
class Tabs:
    kind: ClassVar[str] = "tabs"
    grids: dict[str, Grid]


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    share: float
    hint: str


@dataclass(frozen=True, slots=True)
class Histogram:
    kind: ClassVar[str] = "histogram"
    title: str
    bars: list[Bar]


@dataclass(frozen=True, slots=True)
class Dot:
    """In percent of the plot, from its top left corner."""

    x: float
    y: float
    high: float
    low: float
    hint: str


@dataclass(frozen=True, slots=True)
class Curve:
    kind: ClassVar[str] = "curve"
    title: str
    x_title: str
    dots: list[Dot]
    x_ticks: dict[float, str]
    y_ticks: dict[float, str]


@dataclass(frozen=True, slots=True)
class Charts:
    kind: ClassVar[str] = "charts"
    charts: list[Histogram] | list[Curve]


@dataclass(frozen=True, slots=True)
class Notes:
    kind: ClassVar[str] = "notes"
    lines: list[str]
    alarming: bool = False


@dataclass(frozen=True, slots=True)
class Theatre:
    kind: ClassVar[str] = "theatre"
    data: dict[str, Any]


Block = Grid | Tabs | Charts | Notes | Theatre


@dataclass(slots=True)
class Document:
    title: str
    terms: str
    seed: int
    verdict: str = ""
    doubts: list[str] = field(default_factory=list)  # what could make the figures wrong
    tiles: list[Tile] = field(default_factory=list)
    sections: list[tuple[str, Block]] = field(default_factory=list)

    def add(self, heading: str, block: Block) -> None:
        """Leaves out a list of nothing."""
        no_notes = isinstance(block, Notes) and not block.lines
        if not (no_notes or (isinstance(block, Charts) and not block.charts)):
            self.sections.append((heading, block))


def render(document: Document, command: str) -> str:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    scripts = ["page.js"] + ["replay.js"] * any(it.kind == "theatre" for _, it in document.sections)
    return environment.from_string(_asset("page.html")).render(
        page=document,
        command=command,
        style=Markup(_asset("page.css")),
        script=Markup("\n".join(map(_asset, scripts))),
    )


def _shown(value: object) -> object:
    if isinstance(value, float):
        return round(value, 3)
    return printable(value) if type(value) is str else value


def _asset(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")

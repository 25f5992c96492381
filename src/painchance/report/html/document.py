"""What a page is made of, and its writing. All text is escaped on the way out.

A new kind of block is a class with a `kind`, and in this folder its template, `KIND.html`, which
gets `heading` and `block`. It may have a `KIND.css`, and a `KIND.js` that calls `widget`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from importlib import resources
from typing import Any, ClassVar, Protocol

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from painchance.report.text import printable

# What a cell stands for, by the names that one would type: ("actor", NAME), ("duel", A, B),
# ("threat", MONSTER) or ("map", NAME). The workbench makes a link of it.
About = tuple[str, ...]


class Block(Protocol):
    kind: ClassVar[str]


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
    about: About = ()
    mark: str = ""  # a class for the workbench's styles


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
    kinds = dict.fromkeys(["page", *(it.kind for _, it in document.sections)])
    style, script = (Markup(assets(kinds, it)) for it in ("css", "js"))
    template = templates().get_template("page.html")
    return template.render(page=document, command=command, style=style, script=script)


def templates(*more: BaseLoader, link: Callable[[About], str] = lambda about: "") -> Environment:
    """`link` gives the address of what a cell is about, if it has one."""
    environment = Environment(
        loader=ChoiceLoader([*more, PackageLoader(__package__, ".")]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.globals["link"] = link
    return environment


def all_kinds() -> list[str]:
    """Those that have files, with the page's own first."""
    names = (it.name for it in resources.files(__package__).iterdir())
    kinds = sorted(it.removesuffix(".html") for it in names if it.endswith(".html"))
    return list(dict.fromkeys(["page", *kinds]))


def assets(kinds: Iterable[str], extension: str) -> str:
    """The styles or the scripts of these kinds of block, as one."""
    files = (resources.files(__package__).joinpath(f"{it}.{extension}") for it in kinds)
    return "\n".join(it.read_text(encoding="utf-8") for it in files if it.is_file())


def _shown(value: object) -> object:
    if isinstance(value, float):
        return round(value, 3)
    return printable(value) if type(value) is str else value

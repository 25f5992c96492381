"""`encounter` as a page."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

from painchance.report.html.charts import histogram
from painchance.report.html.document import Cell, Charts, Document, Grid, Notes, Tile
from painchance.report.html.plan import Marker, plans_block
from painchance.report.maps import encounter as words
from painchance.report.text import printable
from painchance.results.encounter import ENDS, EncounterResult, Footage

_MOST_DEATHS = 1000  # that are drawn


@dataclass(frozen=True, slots=True)
class Reel:
    """The replay, which draws on the map just before it."""

    kind: ClassVar[str] = "reel"
    fights: list[dict[str, Any]]


def encounter_page(result: EncounterResult, footage: dict[str, Footage]) -> Document:
    title, terms = words.title_of(result), words.terms_of(result)
    page = Document(title, terms, result.seed, words.verdict_of(result))
    page.doubts = [f"Unsupported: {it}." for it in result.unsupported]
    taken, seconds, kills = result.damage_taken, result.seconds, result.kills
    page.tiles = [
        Tile("Survived", f"{result.chance:.0%}", f"{result.survived:,} of {result.trials:,}"),
        Tile("Damage taken", f"{taken.mean:,.0f}", f"{taken.min:,.0f} to {taken.max:,.0f}"),
        Tile("Length", f"{seconds.mean:,.0f} s", f"{seconds.min:,.0f} to {seconds.max:,.0f} s"),
        Tile("Kills", f"{kills.mean:,.1f}", f"of {result.woken.mean:,.1f} woken"),
    ]
    page.add("Notes", Notes(list(result.notes)))
    if result.plan is not None:
        markers = {result.plan.layout.name: _markers(result)}
        page.add("From above", plans_block([result.plan], markers, result.skill, only_skill=True))
        if footage:
            page.add("Replay", Reel([_fight(name, it) for name, it in footage.items()]))
    for heading, table, texts in (
        ("What hurt him", words.culprits_of(result), {0}),
        ("Where he died", words.places_of(result), {0, 3}),
        ("Figures", words.figures_of(result), {0}),
    ):
        if rows := [list(map(Cell, row)) for row in table[1:]]:
            page.add(heading, Grid(table[0], rows, frozenset(texts), sortable=False))
    whole_seconds: dict[float, int] = {}
    for value, count in seconds.histogram.items():
        whole_seconds[round(value)] = whole_seconds.get(round(value), 0) + count
    spreads = ("Damage taken", taken.histogram, ""), ("Length of fight", whole_seconds, " s")
    charts = [histogram(name, it, 1, unit) for name, it, unit in spreads if len(it) > 1]
    page.add("Distributions", Charts(charts))
    page.add("Warnings", Notes(list(result.warnings), alarming=True))
    return page


def _markers(result: EncounterResult) -> list[Marker]:
    markers = [Marker(result.start.x, result.start.y, "place", "He starts here")]
    for it in result.deaths[:_MOST_DEATHS]:
        text = f"Trial {it.trial}: died after {it.seconds:.0f} s, to {result.labels[it.by]}"
        markers.append(Marker(it.x, it.y, "death", text))
    return markers


def _fight(title: str, footage: Footage) -> dict[str, Any]:
    return {
        "title": title,
        "trial": footage.trial,
        "end": "the rest is too long to show" if footage.is_cut else ENDS[footage.end].title,
        "last": footage.last,
        "paths": [it._replace(label=printable(it.label)) for it in footage.paths],
        "status": [(*it[:3], printable(it[3]), *it[4:]) for it in footage.status],
    }

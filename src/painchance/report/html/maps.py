"""`map` as a page, and the maps' part of the pages of `check` and `diff`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from painchance.diagnostics import Position
from painchance.model.labels import in_words
from painchance.report.balance.table import mod_name
from painchance.report.duel.words import name_rules
from painchance.report.html.charts import Point, curve
from painchance.report.html.document import Cell, Charts, Curve, Document, Grid, Notes, Tabs, Tile
from painchance.report.html.plan import Marker, plans_block
from painchance.report.maps import diff, words
from painchance.results.check import CheckResult, Finding
from painchance.results.maps import Budget, MapBudget, MapsDiff, MapsResult
from painchance.results.plan import Plan

_MOST_TICKS = 5


def maps_page(result: MapsResult, findings: Iterable[Finding] = (), plans: bool = True) -> Document:
    """For one map or for many. Those of `check`'s `findings` that lie in them are marked."""
    page = Document(words.heading(result), words.terms(result), result.terms.seed)
    page.verdict = words.verdict(result)
    page.doubts = list(map(words.unread_line, result.unread))
    skill, drawn = words.shown_skill(result), [it.plan for it in result.maps if plans]
    if len(result.maps) == 1:
        page.tiles = _tiles(result.maps[0].skill(skill))
        add_plans(page, drawn, findings, skill)
        _add_one(page, result, result.maps[0], skill)
    elif result.maps:
        _add_many(page, result, skill)
        add_plans(page, drawn, findings, skill)
    page.add("Not counted", Notes(words.doubts(result)))
    return page


def findings_page(result: CheckResult, files: Sequence[str], plans: Sequence[Plan]) -> Document:
    """`check`'s findings, with those that have a place in a map marked on its plan."""
    name = mod_name(files, is_brief=True)
    page = Document(f"The check of {name}", f"{name_rules(result.rules)}.", 0)
    groups = {"Errors": result.errors, "Warnings": result.warnings, "Notes": result.notes}
    page.tiles = [Tile(title, f"{len(it):,}") for title, it in groups.items()]
    add_plans(page, plans, result.findings)
    for title, findings in groups.items():
        rows = [
            [
                Cell(it.code),
                Cell(it.place or str(Position(it.file, it.line))),
                Cell(it.message, detail=it.help),
            ]
            for it in findings
        ]
        if rows:
            page.add(title, Grid(["Code", "Where", "What"], rows, frozenset({0, 1, 2})))
    page.add("Not checked", Notes(list(result.not_checked)))
    return page


def add_plans(
    page: Document, plans: Sequence[Plan], findings: Iterable[Finding], skill: int = 4
) -> None:
    markers: dict[str, list[Marker]] = {}
    for it in findings:
        if it.map and it.x is not None and it.y is not None:
            marker = Marker(it.x, it.y, it.severity, f"{it.severity}: {it.message}", it.skills)
            markers.setdefault(it.map, []).append(marker)
    if plans:
        page.add("From above", plans_block(plans, markers, skill))


def add_map_changes(page: Document, maps: MapsDiff | None) -> None:
    if maps is None:
        return
    lines = diff.remarks(maps)
    if not maps.changes:
        page.add(
            "Maps", Notes([f"{diff.title(maps).removeprefix('Maps: ').capitalize()}.", *lines])
        )
        return
    head, *rows = diff.grid(maps)
    cells = [[Cell(it[0], about=("map", it[0])), *map(Cell, it[1:])] for it in rows]
    page.add(diff.title(maps), Grid(head, cells, sortable=False, caption=words.RATIO))
    page.add("Notes on the maps", Notes(lines))


def _tiles(budget: Budget) -> list[Tile]:
    melee = budget.ammo_ratio_with_melee and f"{words.ratio(budget, with_melee=True)} with melee"
    return [
        Tile("Monsters", f"{budget.monsters:,}", f"on skill {budget.skill}"),
        Tile("Hit points", f"{budget.hit_points:,}"),
        Tile("Ammunition over need", words.ratio(budget), melee or ""),
        Tile("Health", f"{budget.health:,}", f"and {budget.armor:,} armor"),
    ]


def _shown_first(result: MapsResult, skill: int) -> list[int]:
    return sorted((it.skill for it in result.maps[0].skills), key=lambda it: it != skill)


def _add_many(page: Document, result: MapsResult, skill: int) -> None:
    budgets = [it.skill(skill) for it in result.maps]
    names = [it.name for it in result.maps]
    measures: dict[str, tuple[Callable[[Budget], float | None], str]] = {
        "The monsters' hit points": (lambda it: it.hit_points, ""),
        "The share of the ammunition that is needed": (
            lambda it: 100 / it.ammo_ratio if it.ammo_ratio else None,
            "%",
        ),
    }
    curves = [
        _by_map(title, names, list(map(of, budgets)), unit)
        for title, (of, unit) in measures.items()
    ]
    page.add(f"Difficulty on skill {skill}", Charts([it for it in curves if it]))
    grids = {
        f"Skill {on}": _grid(
            result,
            "Map",
            [(Cell(it.name, about=("map", it.name)), it.skill(on)) for it in result.maps],
        )
        for on in _shown_first(result, skill)
    }
    page.add("Maps", Tabs(grids))


def _by_map(title: str, names: list[str], values: list[float | None], unit: str) -> Curve | None:
    points = [Point(at, it) for at, it in enumerate(values) if it is not None]
    if len(points) < 2:
        return None
    drawn = curve(title, "", points, unit)
    dots = {names[int(it.x)]: (it, dot) for it, dot in zip(points, drawn.dots, strict=True)}
    ticks = list(dots.items())[:: (len(dots) - 1) // _MOST_TICKS + 1]
    return replace(
        drawn,
        dots=[replace(dot, hint=f"{name}: {it.y:,.0f}{unit}") for name, (it, dot) in dots.items()],
        x_ticks={dot.x: name for name, (_, dot) in ticks},
    )


def _grid(result: MapsResult, first: str, rows: list[tuple[Cell, Budget]]) -> Grid:
    cells = []
    for head, it in rows:
        ratio = it.ammo_ratio
        # Hot where there is too little, and fading out by twice the need.
        heat = None if ratio is None or ratio >= 2 else min(1, (2 - ratio) / 1.5)
        figures = (Cell(f"{count:,}", count, is_faint=not count) for count in words.counts(it))
        melee = Cell(words.ratio(it, with_melee=True), it.ammo_ratio_with_melee)
        cells.append([head, Cell(words.ratio(it), ratio, heat), *figures, melee])
    caption = f"{words.RATIO} {words.MELEE}"
    # The ratio comes first, since a phone shows few columns.
    *counts, ratio_title = words.headings(result, first)[1:]
    return Grid([first, ratio_title, *counts, "With melee"], cells, caption=caption)


def _add_one(page: Document, result: MapsResult, one: MapBudget, skill: int) -> None:
    page.add("Skills", _grid(result, "Skill", [(Cell(str(it.skill)), it) for it in one.skills]))
    budgets = [one.skill(it) for it in _shown_first(result, skill)]
    if grids := {f"Skill {it.skill}": _foes(result, it) for it in budgets if it.foes}:
        page.add("What each monster costs", Tabs(grids))


def _foes(result: MapsResult, budget: Budget) -> Grid:
    types, rows = words.types_spent(budget), []
    for foe in budget.foes:
        row = [Cell(foe.label, about=("actor", foe.name)), Cell(words.amount(foe.count), foe.count)]
        for it in words.costs_of(foe, types):
            if it is None:
                row.append(Cell("-", is_faint=True))
                continue
            about, heat = ("duel", it.weapon, foe.name), -0.6 * it.share if it.share else None
            row.append(
                Cell(
                    f"{it.rounds:,.1f}",
                    it.rounds,
                    heat,
                    result.labels[it.weapon] + ", alt" * (it.fire == "alt"),
                    about=about,
                )
            )
        rows.append([*row, Cell(result.labels.get(foe.melee or "", ""))])
    needed = ", ".join(f"{budget.needed[it]:,.0f} {in_words(it).lower()}" for it in types)
    caption = f"The budget spends what is shaded: {needed}. " * bool(types)
    headings = ["Monster", "Count", *map(in_words, types), "Melee"]
    texts = frozenset({0, len(headings) - 1})
    return Grid(headings, rows, texts, caption=caption + words.weapons(result, budget))

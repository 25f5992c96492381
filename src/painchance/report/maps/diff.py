"""What a diff says of maps, in each of its forms."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from painchance.model.labels import in_words
from painchance.report.maps import words
from painchance.report.post import Post
from painchance.report.text import counted
from painchance.results.maps import Budget, BudgetChange, MapsDiff
from painchance.spelling import some

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal

_TITLES = {"monsters": "Monsters", "hit_points": "Hit points", "health": "Health", "armor": "Armor"}


def show_map_changes(maps: MapsDiff | None, out: Terminal) -> None:
    if maps is not None:
        out.section(title(maps))
        if maps.changes:
            out.wide_table(grid(maps))
        out.remarks(remarks(maps))


def post_map_changes(maps: MapsDiff | None, post: Post) -> None:
    if maps is not None:
        post.heading(title(maps))
        if maps.changes:
            post.grid(grid(maps))
        post.bullets(remarks(maps))


def map_change_rows(maps: MapsDiff | None) -> Iterator[tuple[str, str, object, object]]:
    """For CSV: the map and skill, the figure, and its old and new values."""
    for change in maps.changes if maps else ():
        old, new = (_flat(it) for it in (change.old, change.new))
        for name in new | old:
            key = name if name in (*_TITLES, "ammo_ratio") else "ammo"
            if key in change.changed and old.get(name) != new.get(name):
                yield f"{change.map} skill {change.skill}", name, old.get(name), new.get(name)


def title(maps: MapsDiff) -> str:
    changed = len({it.map for it in maps.changes})
    if not changed:
        return f"Maps: no budget changes in {counted(len(maps.compared), 'map')}"
    return f"Maps: the budget changes in {changed} of {counted(len(maps.compared), 'map')}"


def shown(maps: MapsDiff) -> list[BudgetChange]:
    """One skill of each map: the usual one, or the nearest on which it changes."""
    nearest: dict[str, BudgetChange] = {}
    for it in maps.changes:
        best = nearest.setdefault(it.map, it)
        if abs(it.skill - maps.skill) < abs(best.skill - maps.skill):
            nearest[it.map] = it
    return list(nearest.values())


def grid(maps: MapsDiff) -> list[list[str]]:
    changes = shown(maps)
    sides = [(_flat(it.old), _flat(it.new)) for it in changes]
    differing = {
        name
        for old, new in sides
        if old and new
        for name in new | old
        if old.get(name, 0) != new.get(name, 0)
    }
    every = dict.fromkeys(name for old, new in sides for name in new | old)
    names = [it for it in every if it in differing and it != "ammo_ratio"]
    rows = [["Map", "Skill", *(_TITLES.get(it) or in_words(it) for it in names), "Ratio", "Change"]]
    for it, (old, new) in zip(changes, sides, strict=True):
        figures = (
            _step(*(f"{side.get(name, 0):,}" for side in (old, new) if side)) for name in names
        )
        ratios = [words.ratio(side) for side in (it.old, it.new) if side]
        rows.append([it.map, str(it.skill), *figures, _step(*ratios), _change(it)])
    return rows


def remarks(maps: MapsDiff) -> list[str]:
    lines = list(map(words.unread_line, maps.unread))
    short: dict[str, list[str]] = {}
    doubts: dict[str, dict[str, None]] = {}
    for it in maps.changes:
        if it.old and it.new and words.is_short(it.new) and not words.is_short(it.old):
            short.setdefault(it.map, []).append(str(it.skill))
        for doubt in it.new.doubts if it.new else ():
            if not it.old or doubt not in it.old.doubts:
                doubts.setdefault(doubt, {})[it.map] = None
    if short:
        places = [f"{name} (skill {', '.join(on)})" for name, on in short.items()]
        lines.append(f"Now with too little ammunition: {some(places)}.")
    return lines + [f"{some(names)}: {it}." for it, names in doubts.items()]


def _flat(budget: Budget | None) -> dict[str, object]:
    if budget is None:
        return {}
    figures = budget.figures()
    del figures["ammo"]
    return {"monsters": 0, "hit_points": 0, **budget.ammo, **figures}


def _step(*values: str) -> str:
    return " -> ".join(dict.fromkeys(values))


def _change(it: BudgetChange) -> str:
    if it.old is None or it.new is None:
        return "removed" if it.old else "added"
    if "ammo_ratio" not in it.changed or not it.old.ammo_ratio or it.new.ammo_ratio is None:
        return ""
    return f"{it.new.ammo_ratio / it.old.ammo_ratio - 1:+.1%}"

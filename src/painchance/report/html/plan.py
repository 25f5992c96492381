"""Maps from above: the block of a page that plan.js draws."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from painchance.formats.layout import NO_SIDE, Layout, Line, is_spawned
from painchance.report.text import printable
from painchance.results.plan import Look, Plan

_HIGHEST_STEP = 24
_DOLL = Look("Voodoo doll", "other", 16)  # the player gets the last of his starts


class Marker(NamedTuple):
    x: float
    y: float
    kind: str  # a finding's severity, "death" or "place"
    text: str
    skills: Sequence[int] = ()  # none stands for all


@dataclass(frozen=True, slots=True)
class Plans:
    kind: ClassVar[str] = "plan"
    data: dict[str, Any]


def plans_block(
    plans: Iterable[Plan],
    markers: Mapping[str, Sequence[Marker]],
    skill: int,
    only_skill: bool = False,
) -> Plans:
    """One map is shown at a time. `markers` are by the map's name."""
    maps = []
    for plan in plans:
        name = plan.layout.name
        marks = [
            [it.x, it.y, it.kind, printable(it.text), list(it.skills)]
            for it in markers.get(name, ())
        ]
        skills = [skill] if only_skill else list(plan.looks)
        drawing = _walls(plan.layout) | _things(plan, skills)
        maps.append({"name": printable(name), "markers": marks, "skills": skills} | drawing)
    return Plans({"maps": maps, "skill": skill})


def _things(plan: Plan, skills: list[int]) -> dict[str, Any]:
    """Each is x, y, its angle, its look, and a bit for each skill on which it has that look."""
    looks: dict[Look, int] = {}
    things = []
    dolls = {id(it) for it in [it for it in plan.layout.things if it.editor_number == 1][:-1]}
    for thing in plan.layout.things:
        bits: defaultdict[int, int] = defaultdict(int)
        for skill in (it for it in skills if is_spawned(thing, it)):
            look = _DOLL if id(thing) in dolls else plan.looks[skill][thing.editor_number]
            bits[looks.setdefault(look, len(looks))] |= 1 << skill
        things += [[round(thing.x), round(thing.y), thing.degrees, *it] for it in bits.items()]
    return {"looks": [[printable(it.label), *it[1:]] for it in looks], "things": things}


def _walls(layout: Layout) -> dict[str, Any]:
    points = [(round(x), round(y)) for x, y in layout.vertices]
    sorts: defaultdict[str, list[Line]] = defaultdict(list)
    for line in layout.lines:
        sorts[_sort_of(layout, line)].append(line)
        if line.special:
            sorts["special"].append(line)
    sorts.pop("", None)
    chains = {sort: list(_chains(points, lines)) for sort, lines in sorts.items()}
    paths = {"floor": _path(it for it in chains.get("wall", ()) if it[0] == it[-1])}
    paths |= {it: _path(chains.get(it, ())) for it in ("step", "ledge", "wall", "special")}
    used = [points[end] for it in layout.lines for end in (it.start, it.end)]
    xs, ys = zip(
        *used or [(round(it.x), round(it.y)) for it in layout.things] or [(0, 0)], strict=True
    )
    return {"paths": paths, "bounds": [min(xs), min(ys), max(xs), max(ys)]}


def _sort_of(layout: Layout, line: Line) -> str:
    front, back = layout.sectors_of(line)
    if NO_SIDE in (front, back):
        return "wall"
    one, other = layout.sectors[front], layout.sectors[back]
    is_shut = (one.ceiling <= one.floor) != (other.ceiling <= other.floor)
    if is_shut or abs(one.floor - other.floor) > _HIGHEST_STEP:
        return "ledge"
    return "step" if one.floor != other.floor else ""


Point = tuple[int, int]


def _chains(points: Sequence[Point], lines: Iterable[Line]) -> Iterator[list[Point]]:
    """Lines joined end to start. The walls of a sound map make closed loops around its floor."""
    onward: defaultdict[Point, list[Point]] = defaultdict(list)
    for line in lines:
        onward[points[line.start]].append(points[line.end])
    for first in list(onward):
        while onward[first]:
            chain = [first]
            while onward[chain[-1]]:
                chain.append(onward[chain[-1]].pop())
            yield chain


def _path(chains: Iterable[list[Point]]) -> str:
    """As SVG writes it, in map units."""
    parts = []
    for chain in chains:
        moves = (f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(chain))
        parts.append(f"M{chain[0][0]} {chain[0][1]}l{' '.join(moves)}")
    return "".join(parts).replace(" -", "-")

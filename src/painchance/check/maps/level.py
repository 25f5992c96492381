"""One map under one port's rules: what stands in it, what can move, and what leads where."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from math import inf
from typing import NamedTuple

from painchance.check.maps.space import VOID, Edge, Space
from painchance.diagnostics import Position
from painchance.formats import layout as bits
from painchance.formats.layout import Layout, Line, Thing, is_spawned
from painchance.model.catalog import Kind
from painchance.model.graph import reachable
from painchance.model.map_rules import (
    CEILING,
    DOOR,
    FLOOR,
    LANDING,
    LIFT,
    SPREADS,
    UNKNOWN,
    Action,
    BossAction,
    MapRules,
    Teleport,
    Words,
    words_of,
)

STEP = 24  # the tallest that a thing can climb
_DOOR_LIP = 4
_SLOPE_THINGS = frozenset([*range(1500, 1506), *range(9500, 9512)])


class Flaw(NamedTuple):
    """A finding on one skill."""

    code: str
    severity: str
    subject: object  # what it is about: the same on each skill, and with or without a patch
    message: str
    at: tuple[float, float] | None
    position: Position
    culprit: Position | None = None  # the line of a mod that may have brought it about
    needed: Words = frozenset()  # what the map lacks


class Placed(NamedTuple):
    number: int  # in the map's list of things
    thing: Thing
    kind: Kind
    is_sure: bool  # rather than one that a spawner may make


class Trigger(NamedTuple):
    number: int
    line: Line
    action: Action


class Level:
    def __init__(
        self,
        layout: Layout,
        rules: MapRules,
        bosses: list[BossAction],
        label: Callable[[str], str],
        stock: Callable[[int], Kind | None],
    ) -> None:
        """`stock` gives what an editor number places with no mod."""
        self.stock = stock
        self.layout, self.rules, self.bosses, self.label = layout, rules, bosses, label
        self.physics, self.scripts = rules.physics(layout), rules.scripts(layout)
        self.space = Space(layout)
        self.triggers = [
            Trigger(number, it, rules.action(layout, it))
            for number, it in enumerate(layout.lines)
            if it.special or "portal" in it.fields
        ]
        self.portals = {it.number for it in self.triggers if it.action.is_portal}
        self.placed = cache(self._placed)
        self.kinds = cache(self._kinds)
        self.sector_of = cache(lambda number: self.space.sector_at(*layout.things[number][:2]))
        self.sectors_of = cache(self._sectors_of)

    def _placed(self, skill: int) -> list[Placed]:
        layout, flag = self.layout, self.rules.catalog.things_of(skill)
        numbers = {it.editor_number for it in layout.things}
        outcomes = {
            it: self.rules.places(layout, it, skill) or ()
            for it in numbers
            if not self.rules.left_out(layout, it)
        }
        return [
            Placed(number, thing, it.kind, not place and it.count >= 1)
            for number, thing in enumerate(layout.things)
            if is_spawned(thing, flag)
            for place, it in enumerate(outcomes.get(thing.editor_number, ()))
        ]

    def _kinds(self, skill: int) -> list[Kind]:
        return list({id(it.kind): it.kind for it in self.placed(skill)}.values())

    def _sectors_of(self, number: int) -> set[int]:
        """Those that a thing may be in."""
        return self.space.sectors_at(*self.layout.things[number][:2])

    def name(self, it: Placed) -> str:
        return f"{self.label(it.kind.name)} (map thing {it.number})"

    def smaller_stock(self, it: Placed) -> Kind | None:
        """What a mapper who has no mod would see there, if the mod's is wider or taller."""
        was = self.stock(it.thing.editor_number) if it.kind.position else None
        is_alike = was is not None and was.category == it.kind.category
        grew = was is not None and (it.kind.radius > was.radius or it.kind.height > was.height)
        return was if is_alike and grew else None

    def growth(self, it: Placed) -> str:
        """For the end of a message."""
        if (was := self.smaller_stock(it)) is None:
            return ""
        sizes = ("radius", was.radius, it.kind.radius), ("height", was.height, it.kind.height)
        changes = [f"{name} {new:g}, not {old:g}" for name, old, new in sizes if new > old]
        return f"; with the mod, {self.label(it.kind.name)} has {', and '.join(changes)}"

    def middle(self, line: int) -> tuple[float, float]:
        edge = self.space.edges[line]
        return round(edge.x + edge.dx / 2), round(edge.y + edge.dy / 2)

    # What there is

    def words(self, skill: int) -> Words:
        return frozenset().union(*map(words_of, self.kinds(skill)))

    def brought(self, skill: int) -> Words:
        """By all that may be spawned or dropped later."""
        brought = [self.rules.traits(it).brings for it in self.kinds(skill)]
        brought += (it.action.brings for it in self.triggers)
        return frozenset().union(*brought, *(it.brings for it in self.other_actions(skill)))

    def other_actions(self, skill: int) -> Iterator[Action]:
        """Those that things set off, apart from the boss actions."""
        for kind in self.kinds(skill):
            yield from self.rules.traits(kind).actions
        for it in self.placed(skill):
            if it.thing.special:
                yield self.rules.action(self.layout, it.thing)

    # What moves

    @cached_property
    def tagged(self) -> Mapping[int, list[int]]:
        found = defaultdict(list)
        for number, sector in enumerate(self.layout.sectors):
            for tag in (sector.tag, *_more_ids(sector.fields)):
                found[tag].append(number)
        return dict(found)

    def moved_by(self, action: Action, line: int | None = None) -> list[int]:
        if action.is_manual:
            return [] if line is None else list({self.space.edges[line].back} - {VOID})
        return self.tagged.get(action.tag, []) if action.moves and action.tag else []

    @cached_property
    def moves(self) -> list[int]:
        """For each sector, every way in which something might move it."""
        layout = self.layout
        moves = [self.rules.sector_action(layout, it).moves for it in layout.sectors]
        others = {it for skill in (1, 3, 4) for it in self.other_actions(skill)}
        actions: list[tuple[Action, int | None]] = [(it.action, it.number) for it in self.triggers]
        actions += [(it, None) for it in (*others, *(it.action for it in self.bosses))]
        for action, line in actions:
            moved = self.moved_by(action, line)
            self.space.charge(len(moved))
            for sector in moved:
                moves[sector] |= action.moves
            if action.reshapes and line is not None:
                for sector in {*self.space.edges[line][8:10]} - {VOID}:
                    moves[sector] |= FLOOR | CEILING
        for sector in reachable(
            [n for n, it in enumerate(moves) if it & SPREADS], self._next_steps
        ):
            moves[sector] |= FLOOR
        for sector in self._sloped():
            moves[sector] |= FLOOR | CEILING
        for tag, sectors in self.tagged.items() if self.scripts else ():
            for sector in sectors if tag else ():
                moves[sector] |= UNKNOWN
        return moves

    def _next_steps(self, sector: int) -> Iterator[int]:
        """Stairs go on through the backs of lines. Some kinds keep to one flat, and some do not."""
        own = self.layout.sectors[sector]
        for edge in self.borders[sector]:
            other = self.layout.sectors[edge.back]
            if edge.front == sector and (other.floor_flat == own.floor_flat or own.tag):
                yield edge.back

    def _sloped(self) -> Iterator[int]:
        """By things, or by the heights of a triangle's corners."""
        if self.layout.format is bits.MapFormat.DOOM and not self.physics.things_have_height:
            return
        for number, thing in enumerate(self.layout.things):
            if thing.editor_number in _SLOPE_THINGS:
                yield from self.sectors_of(number) - {VOID}
        sides = defaultdict[int, int](int)
        for edge in self.space.edges:
            sides[edge.front] += 1
            sides[edge.back] += 1
        yield from (sector for sector, count in sides.items() if count == 3 and sector != VOID)

    @cached_property
    def borders(self) -> list[list[Edge]]:
        """For each sector, the lines that it shares with others."""
        found: list[list[Edge]] = [[] for _ in self.layout.sectors]
        for edge in self.space.edges:
            if edge.front != edge.back and edge.front != VOID != edge.back:
                found[edge.front].append(edge)
                found[edge.back].append(edge)
        return found

    def _around(self, sector: int) -> Iterator[int]:
        return (it.front + it.back - sector for it in self.borders[sector])

    @cached_property
    def floors(self) -> list[float | None]:
        """None for one that moves."""
        sectors = zip(self.layout.sectors, self.moves, strict=True)
        return [None if moves & FLOOR else it.floor for it, moves in sectors]

    @cached_property
    def bottoms(self) -> list[float]:
        """The lowest that each floor can come to be."""
        bottoms = [-inf if it is None else it for it in self.floors]
        lifts = {n for n, it in enumerate(self.moves) if it & FLOOR == LIFT and self.borders[n]}

        def lifts_around(sector: int) -> set[int]:
            return lifts.intersection(self._around(sector))

        seen: set[int] = set()
        for first in lifts:  # those that touch can follow each other down
            group = list(reachable([first], lifts_around, seen))
            heights = [self.layout.sectors[it].floor for it in group]
            heights += (bottoms[other] for it in group for other in set(self._around(it)) - lifts)
            lowest = min(heights, default=0)
            for it in group:
                bottoms[it] = lowest
        return bottoms

    @cached_property
    def tops(self) -> list[float]:
        """The highest that each ceiling can come to be."""
        sectors, moves = self.layout.sectors, self.moves
        tops = [
            inf if each & CEILING else it.ceiling for it, each in zip(sectors, moves, strict=True)
        ]
        for door in (n for n, it in enumerate(moves) if it & DOOR):
            around = self._around(door)
            lowest = min((inf if moves[it] & DOOR else tops[it] for it in around), default=inf)
            tops[door] = max(tops[door], lowest - _DOOR_LIP)
        return tops

    # What leads where

    @cached_property
    def _line_ids(self) -> Mapping[int, list[int]]:
        found = defaultdict(list)
        named = {it.number: it.action.names_line for it in self.triggers}
        for number, line in enumerate(self.layout.lines):
            if line.back >= 0:
                for name in {line.tag, named.get(number) or line.tag, *_more_ids(line.fields)}:
                    found[name].append(number)
        return dict(found)

    def destinations(self, trigger: Trigger, things: Iterable[Placed]) -> set[int]:
        """The sectors to which a teleporter leads. `things` are the `landings` of a skill."""
        to = trigger.action.teleport or Teleport()
        if to.line is not None:
            lines = self._line_ids.get(to.line, [])
            self.space.charge(len(lines))
            edges = (self.space.edges[it] for it in lines if it != trigger.number)
            return {it for edge in edges for it in (edge.front, edge.back)}
        found: set[int] = set()
        tagged = set(self.tagged.get(to.tag, ()))
        for it in things:
            is_landing = it.kind.purpose == LANDING
            if to.tid and it.thing.tid == to.tid and not to.tag:  # anything will then do
                found |= self.sectors_of(it.number)
            elif is_landing and (not to.tid or it.thing.tid == to.tid):
                found |= self.sectors_of(it.number) & tagged
        return found

    def landings(self, skill: int) -> list[Placed]:
        return [it for it in self.placed(skill) if it.kind.purpose == LANDING or it.thing.tid]

    @cached_property
    def teleports(self) -> Mapping[int, Mapping[int, set[int]]]:
        """By skill and then by line, where each teleporter leads."""
        found: dict[int, dict[int, set[int]]] = {}
        known: dict[tuple[object, ...], set[int]] = {}
        for skill in range(1, 6):
            things = self.landings(skill)
            numbers = hash(tuple((it.number, it.kind.purpose) for it in things))
            found[skill] = {}
            for it in self.triggers:
                if (to := it.action.teleport) is not None:
                    key = (to, numbers) if to.line is None else (it.number,)
                    if key not in known:
                        self.space.charge(len(things))
                        known[key] = self.destinations(it, things)
                    found[skill][it.number] = known[key]
        return found

    @cached_property
    def _enclosing(self) -> Mapping[int, set[int]]:
        """Both ways between a sector with only itself behind its lines, and the one around it."""
        found: defaultdict[int, set[int]] = defaultdict(set)
        for edge in self.space.edges:
            if edge.front == edge.back != VOID and not self.borders[edge.front]:
                for other in self.space.sectors_at(*self.middle(edge.number)) - {VOID}:
                    found[edge.front].add(other)
                    found[other].add(edge.front)
        return dict(found)

    def neighbours(self, sector: int) -> Iterator[int]:
        """Those to which there may be a way, for all that the lines and heights show."""
        yield from self._enclosing.get(sector, ())
        floors, tops, lines = self.floors, self.tops, self.layout.lines
        for edge in self.borders[sector]:
            other = edge.front + edge.back - sector
            is_barred = lines[edge.number].flags & bits.BLOCKING and not self.scripts
            lowest = max(-inf if it is None else it for it in (floors[sector], floors[other]))
            if not is_barred and min(tops[sector], tops[other]) > lowest:
                yield other

    @cached_property
    def start(self) -> int | None:
        """The number of the player's. Any before it are voodoo dolls."""
        starts = [n for n, it in enumerate(self.layout.things) if it.editor_number == 1]
        first = [it for it in starts if not self.layout.things[it].args[0]]
        return (first or starts)[-1] if starts else None

    def reached(self, skill: int, closed: Iterable[int] = ()) -> set[int]:
        """Every sector that the player may come to, and more. `closed` are doors that stay shut."""
        if self.start is None or self.portals or self.scripts:
            return set(range(len(self.layout.sectors)))
        jumps: defaultdict[int, set[int]] = defaultdict(set)
        for it in self.triggers:
            if it.action.teleport is not None and it.action.for_players:
                jumps[self.space.edges[it.number].front] |= self.teleports[skill][it.number]
        shut = {VOID, *closed}

        def after(sector: int) -> set[int]:
            # A step's height is no bar: he may jump to it from a ledge that is not next to it.
            return {*jumps[sector], *self.neighbours(sector)} - shut

        return set(reachable(self.sectors_of(self.start) - {VOID}, after))


def _more_ids(fields: Mapping[str, str]) -> list[int]:
    return (
        list(map(int, re.findall(r"[0-9]{1,9}", fields["moreids"]))) if "moreids" in fields else []
    )

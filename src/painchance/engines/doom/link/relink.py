"""Linking a game again, in place, after the few changes that a duel's staging makes."""

from __future__ import annotations

import threading
from itertools import compress
from operator import is_not
from typing import NamedTuple, TypeVar

from painchance.engines.doom.actions import registry
from painchance.engines.doom.defs import Definitions, FrameDef, ThingDef
from painchance.engines.doom.eternity_defs import EdfDefinitions, as_thing
from painchance.engines.doom.graph.reach import Uses, pointer_of
from painchance.engines.doom.link import parts
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.link.eternity import content as eternity
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.map.geometry import Geometry, Spot
from painchance.formats.mapdata import MapData

# The fields of a thing on which nothing else that is linked depends.
_PLAIN = {
    *("editor_number", "reaction_time", "speed", "fast_speed", "radius", "height", "mass"),
    *("damage", "flags", "flags2", "see_sound", "death_sound"),
}
_MOST_SPARE = 4

_Defined = TypeVar("_Defined", ThingDef, FrameDef)


class Linked(NamedTuple):
    definitions: Definitions
    content: Content
    size: int

    @property
    def has_grown(self) -> bool:
        """It has been asked for a new number, of which a fresh link might make a blank."""
        return _size(self.content) != self.size


class Linker:
    """Links stagings of one game. A sheet has hundreds, and gives each back when it is done."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.uses = Uses()
        self._spare: list[Linked] = []
        self._rooms: dict[object, Geometry] = {}
        self._lock = threading.Lock()

    def link(self, staged: Definitions) -> Linked:
        with self._lock:
            for place, old in enumerate(self._spare):
                if _relink(old.content, old.definitions, staged, self._rules):
                    del self._spare[place]
                    if not old.has_grown:
                        return old._replace(definitions=staged)
                    break
        content = link_content(staged, self._rules)
        return Linked(staged, content, _size(content))

    def link_room(self, data: MapData) -> Geometry:
        """Rooms that differ only in their things share all the rest."""
        shape = tuple(tuple(it) for it in (data.vertices, data.lines, data.sides, data.sectors))
        if shape not in self._rooms:
            self._rooms[shape] = link_level(data, self._rules)
        return self._rooms[shape].with_spots([Spot(*it) for it in data.things])

    def give_back(self, linked: Linked) -> None:
        """No world may use it after this."""
        with self._lock:
            self._spare = [linked, *self._spare][:_MOST_SPARE]


def _size(content: Content) -> int:
    return len(content.frames) + len(content.kinds)


def _changed(was: dict[int, _Defined], now: dict[int, _Defined]) -> list[_Defined] | None:
    """None if they have other numbers."""
    if list(was) != list(now):
        return None
    return list(compress(now.values(), map(is_not, was.values(), now.values())))


def _relink(content: Content, was: Definitions, now: Definitions, rules: Rules) -> bool:
    """Both are copies of one game, so they share each thing and frame that neither has changed."""
    things, frames = _changed(was.things, now.things), _changed(was.frames, now.frames)
    if things is None or frames is None:
        return False
    if isinstance(now, EdfDefinitions):
        if any(it != was.frames[it.number] for it in frames):
            return False
        allowed = _PLAIN | {"pickup"}
    else:
        allowed = _PLAIN | {"spawn_frame", "death_frame"}
    if any(set(it.differences(was.things[it.number])) - allowed for it in things):
        return False

    for thing in things:
        _relink_thing(content, thing)
    numbered = (it for it in now.things.values() if it.editor_number not in (-1, 0))
    content.by_editor_number = {it.editor_number: content.kind(it.number) for it in numbered}
    if isinstance(now, EdfDefinitions):
        for thing in things:
            eternity.link_flags(content.kind(thing.number), as_thing(thing))
        eternity.link_players_side(content, now, rules)
        return True
    for frame in frames:
        _relink_frame(content, frame, now, rules)
    for weapon in now.weapons:
        parts.link_weapon(content, weapon)
    parts.link_tuning(content, now, rules)
    return True


def _relink_thing(content: Content, thing: ThingDef) -> None:
    kind = content.kind(thing.number)
    groups = kind.infighting_group, kind.projectile_group, kind.splash_group
    parts.link_thing(content, thing, kind.name, {})
    kind.infighting_group, kind.projectile_group, kind.splash_group = groups


def _relink_frame(content: Content, frame: FrameDef, game: Definitions, rules: Rules) -> None:
    spec = pointer_of(frame)
    action = registry.bind(spec.name, frame.slots, content, rules) if spec else None
    parts.link_frame(content, frame, game, rules).action = action

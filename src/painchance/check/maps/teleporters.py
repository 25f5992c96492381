"""Teleporters that lead nowhere."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from painchance.check.maps.bodies import MOST_PLACES, PACE, Body, roam
from painchance.check.maps.level import Flaw, Placed, Trigger
from painchance.check.maps.needs import SKILLS, Needs
from painchance.formats import layout as bits
from painchance.model.map_rules import LANDING, Teleport
from painchance.results.check import ERROR, NOTE, WARNING

_NEED = frozenset([LANDING])
_LONGEST = 1536  # of a closet
_ANYONE = Body(16, 56, bits.BLOCKING | bits.BLOCKS_EVERYTHING, floats=True, leaves_ledges=True)


class _Closet(NamedTuple):
    cells: set[tuple[float, float]]
    lines: set[int]

    def holds(self, x: float, y: float) -> bool:
        return any((x // PACE + a, y // PACE + b) in self.cells for a in (0, 1) for b in (0, 1))


class Teleporters:
    def __init__(self, needs: Needs) -> None:
        self._needs, self._level = needs, needs.level
        self._closet = cache(self._find_closet)
        self._usable = [
            it
            for it in self._level.triggers
            if it.action.teleport and (it.action.for_players or it.action.for_monsters)
            if it.line.back >= 0 or not it.action.is_crossed
            # In Hexen's numbers such a line is only another's destination.
            if it.action.teleport.line != 0 or not self._level.layout.specials_take_args
        ]

    def check(self, skill: int) -> Iterator[Flaw]:
        leads = self._level.teleports[skill]
        dead = [it for it in self._usable if not leads[it.number]]
        if dead and LANDING not in self._needs.brought(skill):
            for group in self._needs.groups(dead, lambda it: it.action.teleport):
                yield from filter(None, [self._judge(group, skill)])

    def _judge(self, group: list[Trigger], skill: int) -> Flaw | None:
        level, needs = self._level, self._needs
        met = [
            it for it in group if it.action.for_players and needs.is_met(it, needs.reached(skill))
        ]
        first = (met or group)[0]
        varies = any(level.teleports[it][first.number] for it in SKILLS)
        working = [it for it in self._usable if level.teleports[skill][it.number]]
        closet, lack = self._closet(first.number), self._lack(first, varies)
        if met and (closet is None or self._has_player(closet, skill)):
            near = {it.number for it in level.space.touching(*level.middle(first.number), 32)}
            if any(it.number in near and it.action.for_players for it in working):
                if varies:  # mappers lay two lines together, to send each skill to another place
                    return None
                severity, lack = NOTE, f"{lack}, though a teleporter beside it works"
            else:
                severity = ERROR if varies or self._is_meant_to_work(first, skill) else WARNING
        elif closet is None or self._has_player(closet, skill):
            severity = NOTE if varies or not first.action.for_monsters else WARNING
        elif not any(
            it.kind.is_monster and closet.holds(*it.thing[:2]) for it in level.placed(skill)
        ):
            if varies:  # the usual way to keep a closet out of a skill
                return None
            severity = NOTE
        elif any(it.number in closet.lines and it.action.for_monsters for it in working):
            severity, lack = NOTE, f"{lack}, though another in its closet works"
        else:
            severity, lack = WARNING, f"{lack}, so the monsters of its closet stay there"
        severity, doubt = needs.weighed(_NEED, varies, severity)
        message = f"the teleporter on line {first.number} leads nowhere: {lack}{doubt}"
        return needs.flaw("missing-destination", severity, first, message, _NEED)

    def _find_closet(self, line: int) -> _Closet | None:
        """All that is within walking of a line, unless that is too much for a closet.

        Sectors do not tell: a closet often shares one with a room, so as to hear its shots.
        """
        (x, y), edge = self._level.middle(line), self._level.space.edges[line]
        firsts = [(x + a, y + b) for a in (0, -PACE, PACE) for b in (0, -PACE, PACE)]
        firsts += [(edge.x + edge.dx * it / 4, edge.y + edge.dy * it / 4) for it in (1, 3)]
        places = []
        for place in roam(self._level, _ANYONE, firsts):
            places.append(place)
            if len(places) > MOST_PLACES or max(abs(place[0] - x), abs(place[1] - y)) > _LONGEST:
                return None
        if not places:
            return None
        cells = {(round(x / PACE), round(y / PACE)) for x, y, _ in places}
        return _Closet({*cells}, {it.number for _, _, edges in places for it in edges})

    def _has_player(self, closet: _Closet, skill: int) -> bool:
        """Whether he starts in it, or something may bring him there."""
        level = self._level
        to_lines = any(it.action.teleport and it.action.teleport.line for it in self._usable)
        ways = (it for it in level.triggers if it.number in closet.lines)
        if closet.lines & level.portals or (to_lines and any(it.line.tag for it in ways)):
            return True
        places = (it for it in level.placed(skill) if it.number == level.start or _is_spot(it))
        return any(closet.holds(*it.thing[:2]) for it in places)

    def _in_any_mode(self, dead: Trigger) -> bool:
        level = self._level
        things = [
            Placed(number, it, each.kind, True)
            for number, it in enumerate(level.layout.things)
            for each in level.rules.places(level.layout, it.editor_number, 4) or ()
            if each.kind.purpose == LANDING and it.skills and it.modes
        ]
        level.space.charge(len(level.layout.things))
        return bool(level.destinations(dead, things))

    def _is_meant_to_work(self, dead: Trigger, skill: int) -> bool:
        """Of one that no skill has a use for. Released maps have many that are only left over."""
        level, to = self._level, dead.action.teleport or Teleport()
        if self._needs.cuts_off_exit(skill):
            return True
        if self._in_any_mode(dead):
            return False
        if to.tag and to.tag in level.tagged:  # then its sector has the tag for no other purpose
            return not any(it.action.moves and it.action.tag == to.tag for it in level.triggers)
        return bool(to.tid)

    def _lack(self, dead: Trigger, varies: bool) -> str:
        to = dead.action.teleport or Teleport()
        if to.line is not None:
            return f"no other two-sided line has the tag {to.line}"
        if not varies and self._in_any_mode(dead):
            return "its destination is there only in multiplayer"
        if to.tid:
            within = f" in a sector tagged {to.tag}" if to.tag else ""
            return f"no destination{within} has the tid {to.tid}"
        if to.tag not in self._level.tagged:
            return f"no sector has the tag {to.tag}"
        return f"no destination is in a sector tagged {to.tag}"


def _is_spot(it: Placed) -> bool:
    return it.kind.purpose == LANDING or (it.kind.purpose == "marker" and bool(it.thing.tid))

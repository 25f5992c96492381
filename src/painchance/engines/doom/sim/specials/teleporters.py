"""Teleporters: Doom's with fog, and Boom's silent ones to a landing or to another line."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sides
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, div, magnitude, mul, unsigned, wrap
from painchance.engines.doom.sim.physics import moves
from painchance.engines.doom.sim.player import view
from painchance.engines.doom.sim.specials.effect import Effect, Trigger
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_FREEZE_TICS: Final = 18
_MAX_NUDGES: Final = 10  # FUDGEFACTOR


def _may_enter(trigger: Trigger) -> bool:
    return not trigger.from_behind and not trigger.thing.flags & flags.MISSILE


def landing_of(world: World, tag: i64) -> Thing | None:
    for sector in world.sectors_tagged(tag):
        for landing in world.landings:
            if landing.sector is sector and not landing.removed:
                return landing
    return None


def _turn_with(world: World, thing: Thing, turn: i64, momx: i64, momy: i64) -> None:
    """Turns a thing and its momentum alike, so that it seems to go straight on."""
    thing.angle = unsigned(thing.angle + turn)
    thing.momx, thing.momy = trig.rotate(momx, momy, turn)
    if thing is world.player.body:
        view.update_after_teleport(world, world.player)


@final
class Teleport(Effect):
    def run(self, world: World, trigger: Trigger) -> bool:
        """EV_Teleport."""
        landing = landing_of(world, trigger.tag)
        thing = trigger.thing
        from_x = thing.x
        from_y = thing.y
        from_z = thing.z
        if landing is None or not _may_enter(trigger):
            return False
        if not moves.teleport(world, thing, landing.x, landing.y, False):
            return False
        thing.angle = landing.angle
        if not world.rules.teleport_keeps_height:
            thing.z = thing.floor
        spawning.fog(world, from_x, from_y, from_z)
        ahead_x = landing.x + 20 * trig.cosine(landing.angle)
        spawning.fog(world, ahead_x, landing.y + 20 * trig.sine(landing.angle), thing.z)
        thing.stop()
        if thing.player is not None:
            thing.reaction_time = _FREEZE_TICS
        player = world.player
        if thing is player.body:
            player.effort_x = 0
            player.effort_y = 0
            player.eye_z = thing.z + player.eye_height
        return True


@final
class SilentTeleport(Effect):
    def run(self, world: World, trigger: Trigger) -> bool:
        """EV_SilentTeleport."""
        landing = landing_of(world, trigger.tag)
        if landing is None or not _may_enter(trigger):
            return False
        thing = trigger.thing
        above_floor = thing.z - thing.floor
        momx = thing.momx
        momy = thing.momy
        turn = trig.direction(trigger.line.dx, trigger.line.dy) - landing.angle + trig.DEG90
        if not moves.teleport(world, thing, landing.x, landing.y, False):
            return False
        thing.z = wrap(thing.floor + above_floor)
        _turn_with(world, thing, turn, momx, momy)
        return True


@final
class LineTeleport(Effect):
    def __init__(self, reverses: bool) -> None:
        self.reverses = reverses

    def run(self, world: World, trigger: Trigger) -> bool:
        """EV_SilentLineTeleport."""
        if _may_enter(trigger):
            for line in world.lines_tagged(trigger.tag):
                if line is not trigger.line and line.back >= 0:
                    return self._carry(world, trigger.thing, trigger.line, line)
        return False

    def _carry(self, world: World, thing: Thing, entry: Line, outlet: Line) -> bool:
        if magnitude(entry.dx) > magnitude(entry.dy):
            along = div(wrap(thing.x - entry.x1), entry.dx)
        else:
            along = div(wrap(thing.y - entry.y1), entry.dy)
        turn = trig.direction(outlet.dx, outlet.dy) - trig.direction(entry.dx, entry.dy)
        if self.reverses:
            along = wrap(UNIT - along)
        else:
            turn += trig.DEG180
        front = world.sectors[outlet.front]
        back = world.sectors[outlet.back]
        # A player stepping down comes out on the high side, so that his view does not jump.
        behind = self.reverses or (thing is world.player.body and front.floor < back.floor)
        x, y = _nudge(outlet, along, behind)
        above_floor = thing.z - thing.floor
        if not moves.teleport(world, thing, x, y, False):
            return False
        thing.z = wrap(above_floor + max(front.floor, back.floor))
        _turn_with(world, thing, turn, thing.momx, thing.momy)
        return True


def _nudge(line: Line, along: i64, behind: bool) -> tuple[i64, i64]:
    """A point on a line, measured from its end, and moved just onto one side of it."""
    x = wrap(line.x2 - mul(along, line.dx))
    y = wrap(line.y2 - mul(along, line.dy))
    for _ in range(i64(_MAX_NUDGES)):
        if sides.is_behind(x, y, line) == behind:
            break
        if magnitude(line.dx) > magnitude(line.dy):
            y += 1 if (line.dx < 0) != behind else -1
        else:
            x += -1 if (line.dy < 0) != behind else 1
    return x, y

"""What the player knows before he starts: the map's ways, and what each item gives."""

from __future__ import annotations

from contextlib import suppress

from painchance.diagnostics import Fault
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.rover.scene import Boon
from painchance.engines.doom.rover.ways import Gate, Opener, Teleporter, Ways
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.map.geometry import SECRET, Line
from painchance.engines.doom.sim.player import pickups
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import (
    doors,
    effect,
    goals,
    lifts,
    lights,
    neighbours,
    numbered,
    teleporters,
    triggers,
)
from painchance.engines.doom.sim.specials.effect import Special
from painchance.engines.doom.sim.world import World

_NEAR = 384 * UNIT  # a switch further from its door is a puzzle, and those he does not solve
_LIP = 4 * UNIT  # of an open door


def ways_of(world: World) -> Ways:
    """The world has just begun."""
    ways = Ways()
    for line in world.geometry.lines:
        special = triggers.look_up(world, line.special) if line.special else None
        if special is None or special.only_for_monsters or special.how == effect.GUN:
            continue
        if special.needs_boom and not world.rules.boom_specials:
            continue
        is_walked = special.how == effect.WALK
        if isinstance(special.effect, numbered.Exit):
            ways.exits |= {line.index} if is_walked else set()
        elif isinstance(special.effect, teleporters.Teleport | teleporters.SilentTeleport):
            if is_walked and (landing := teleporters.landing_of(world, line.tag)):
                ways.teleporters[line.index] = Teleporter(line, landing.x >> 16, landing.y >> 16)
        elif not isinstance(special.effect, lights.SetLight | lights.StartStrobe):
            ways.switches.append(Opener(line, is_walked, special.keys))
            if not line.flags & SECRET:
                _add_gates(world, ways, line, special)
    return ways


def _add_gates(world: World, ways: Ways, line: Line, special: Special) -> None:
    does = special.effect
    sectors = world.sectors_tagged(line.tag) if line.tag else []
    if special.how == effect.PUSH or isinstance(does, doors.PushDoor):
        sectors = [world.sectors[line.back]] if line.back >= 0 else []
    for sector in sectors:
        low, top = sector.floor, sector.ceiling
        if isinstance(does, doors.PushDoor | doors.MoveDoor) and does.type <= doors.OPEN:
            low, top = 32767 * UNIT, neighbours.lowest_ceiling(world, sector) - _LIP
        elif isinstance(does, lifts.LowerLift | lifts.PerpetualLift):
            goal = does.goal if isinstance(does, lifts.LowerLift) else goals.LOWEST_FLOOR
            low, top = goals.height(world, sector, goal, effect.DOWN), -32768 * UNIT
        else:
            return
        gate = ways.gates.setdefault(sector.index, Gate(sector.index, low >> 16, top >> 16))
        gate.low, gate.top = min(gate.low, low >> 16), max(gate.top, top >> 16)
        # A line that works once, away from its sector, is apt to be a trap's.
        if line.back == sector.index or (not special.once and _is_near(line, sector)):
            gate.openers.append(Opener(line, special.how == effect.WALK, special.keys))


def _is_near(line: Line, sector: Sector) -> bool:
    return any(
        max(line.left - it.right, it.left - line.right, line.bottom - it.top, it.bottom - line.top)
        < _NEAR
        for it in sector.plan.lines
    )


class Boons:
    """Each type of item is tried on a player who is in need of everything."""

    def __init__(self, scratch: World) -> None:
        self._world = scratch
        self._known: dict[ThingType, Boon] = {}

    def __call__(self, kind: ThingType) -> Boon:
        if kind not in self._known:
            self._known[kind] = Boon()
            with suppress(Fault):  # he leaves it alone, and a fight that touches it reports it
                self._try(kind, self._known[kind])
        return self._known[kind]

    def _try(self, kind: ThingType, boon: Boon) -> None:
        world, body = self._world, self._world.player.body
        player = world.player = body.player = Player(world.content, body)
        player.health = body.health = 1
        player.arsenal = 0
        for ammo in range(len(player.ammo)):
            player.ammo[ammo] = 0
        item = spawning.spawn_standing(world, kind, body.x, body.y)
        own = world.content.pickups
        (pickups.take if own is None else own.take)(world, player, item)
        boon.health, boon.armor, boon.weapons = player.health - 1, player.armor, player.arsenal
        boon.ammo = sum(1 << n for n, rounds in enumerate(player.ammo) if rounds and n < 62)
        boon.is_power = player.berserk or player.invulnerable_tics > 0

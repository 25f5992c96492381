"""Earthquakes. One with no radius of damage only shakes the view, and is left out."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import distance_2d
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import add_thinker
from painchance.engines.zdoom.sim.level.blockmap import near
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.thinker import Thinker
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.maths import cosine, sine, to_int

QUAKE: Final = handles.name("Quake")
TICK: Final = handles.hook("Thinker.Tick")
STAT_EARTHQUAKE: Final = 40
ALL_ACTORS: Final = 1 << 8
SHAKE_ONLY: Final = 1 << 9
FALLS_OFF: Final = 1 << 10


@final
class Earthquake(Thinker):
    def __init__(
        self, kind: Class, spot: Actor, x: float, y: float, tics: i64, reach: float
    ) -> None:
        super().__init__(kind)
        self.spot = spot
        self.x = min(max(x, 0.0), 9.0)  # its intensity along that axis
        self.y = min(max(y, 0.0), 9.0)
        self.tics = tics
        self.reach = reach
        self.options: i64 = 0
        self.full_reach = 0.0
        self.damage_factor = 1.0
        self.thrust_factor = 0.5
        self.damage: i64 = 0


def _kind(world: World) -> Class:
    """Scripts cannot name this class, so no library declares it."""
    kind, tick = world.game.earthquake, world.game.hooks[TICK]
    if kind is None:
        assert tick is not None
        kind = world.game.earthquake = Class("Earthquake", tick.owner, world.program.library)
        kind.defaults.fill_from(tick.owner.defaults)
        kind.virtuals = tick.owner.virtuals.copy()
        kind.virtuals[tick.index] = Function("Tick", kind)
        kind.virtuals[tick.index].native = _tick
    return kind


def start_quake(
    world: World, spot: Actor, x: float, y: float, tics: i64, reach: float
) -> Earthquake:
    quake = Earthquake(_kind(world), spot, x, y, tics, reach)
    if reach > 0:
        add_thinker(world, quake, STAT_EARTHQUAKE)
    return quake


def _tick(world: World) -> None:
    quake = world.take_object()
    if not isinstance(quake, Earthquake):
        return
    spot, pawn = quake.spot, world.player.mo
    is_over = spot.is_destroyed
    if not is_over and quake.options & ALL_ACTORS:
        nearby = near(world.level, spot.x, spot.y, quake.reach)
        while (victim := nearby.next()) is not None:
            world.spend(10)
            if victim is not spot:
                _shake(world, quake, victim)
    elif not is_over and pawn is not None and not world.player.cheats & cheats.NO_CLIP:
        _shake(world, quake, pawn)
    quake.tics -= 1
    if is_over or quake.tics == 0:
        destroy(world, quake)


def _shake(world: World, quake: Earthquake, victim: Actor) -> None:
    distance, share = distance_2d(quake.spot, victim), 1.0
    if distance >= quake.reach or victim.z > victim.floor_z:
        return
    if quake.options & FALLS_OFF and 0 < quake.full_reach < distance:
        share = 1 - (distance - quake.full_reach) / (quake.reach - quake.full_reach)
    rng = world.generators.named("Quake", True)
    if not quake.options & SHAKE_ONLY and rng.draw() < 50:
        rolled = quake.damage if quake.damage >= 1 else 1 + (rng.draw() & 7)
        damage = max(to_int(float(rolled) * share * quake.damage_factor), 1)
        hurt(world, victim, None, None, damage, world.name(QUAKE))
    if not victim.has(flags.DONTTHRUST) and quake.thrust_factor > 0:
        angle = victim.angle + float(rng.draw())
        victim.vel_x += quake.x * cosine(angle) * quake.thrust_factor * share
        victim.vel_y += quake.y * sine(angle) * quake.thrust_factor * share


def a_quake(world: World) -> None:
    spot, intensity = world.take_actor(), world.take_float()
    start_quake(world, spot, intensity, intensity, world.take_int(), world.take_float())


def a_quake_ex(world: World) -> None:
    spot, given = world.take_actor(), [world.take_float() for _ in range(13)]
    quake = start_quake(world, spot, given[0], given[1], world.take_int(), given[3])
    quake.full_reach, quake.damage_factor, quake.thrust_factor = given[8], given[11], given[12]
    world.take_int()
    quake.options = world.take_int()
    world.take_int()
    quake.damage = world.take_int()


NATIVES: Final[dict[str, WorldNative]] = {"actor.a_quake": a_quake, "actor.a_quakeex": a_quake_ex}

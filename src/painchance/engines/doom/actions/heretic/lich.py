"""The iron lich: its ice, its column of fire and its whirlwind."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions import steering
from painchance.engines.doom.actions.heretic import common
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim.combat import missiles
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, wrap
from painchance.engines.doom.sim.monsters import attack_checks, rosters
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_ICE_BALL: Final = 377
_SHARD: Final = 378
_FLAME: Final = 379
_WHIRLWIND: Final = 380
_FLAME_GROWN: Final = 2561

_FIRE_SOUND: Final = 369
_ICE_SOUND: Final = 370
_WIND_SOUND: Final = 371


def _breathe_fire(world: World, lich: Thing, target: Thing) -> None:
    base = common.throw(world, lich, target, _FLAME)
    common.go_to(world, base, _FLAME_GROWN)
    world.sound(lich, _FIRE_SOUND)
    for level in range(i64(1), 6):
        flame = common.emit(world, base, _FLAME)
        flame.target = base.target
        flame.angle = base.angle
        flame.momx, flame.momy, flame.momz = base.momx, base.momy, base.momz
        flame.damage = 0
        flame.flags3 |= flags.NOZERODAMAGE
        flame.set_counter(0, 2 * level)
        missiles.release(world, flame)


def _blow(world: World, lich: Thing, target: Thing) -> None:
    wind = common.throw_from(world, lich, lich.z, target, _WHIRLWIND)
    wind.tracer = target
    wind.set_counter(0, 700)  # its life, in tics
    wind.set_counter(1, 50)  # until its next sound; impacts add to this too
    wind.set_counter(2, 60)  # what counter 1 must reach for an impact to end it
    world.sound(lich, _WIND_SOUND)


def _is_lost(prey: Thing) -> bool:
    return prey.flags3 & flags.GHOST != 0 or prey.health < 0


def _takes_makers_target(wind: Thing) -> bool:
    maker = wind.target
    prey = None if maker is None else maker.target
    if maker is None or prey is None or prey is wind.tracer:
        return False
    if _is_lost(prey) or prey.health == 0 or rosters.are_friends(maker, prey):
        return False
    wind.tracer = prey
    return True


class LichAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_LichAttack",
        "Bites for 6 to 48, or uses ice, fire or wind: mostly ice from afar.",
        attacks=True,
        spawns=(_ICE_BALL, _FLAME, _WHIRLWIND),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is None or common.strikes(world, thing, target, streams.LICH_MELEE, 8, 6):
            return
        far = attack_checks.distance_between(thing, target) > 512 * UNIT
        draw = world.rng.draw(streams.LICH_CHOICE)
        if draw < (150 if far else 50):
            common.throw(world, thing, target, _ICE_BALL)
            world.sound(thing, _ICE_SOUND)
        elif draw < (200 if far else 150):
            _breathe_fire(world, thing, target)
        else:
            _blow(world, thing, target)


class LichFire(ThingPointer):
    spec: ClassVar = Spec(
        "A_LichFire", "Fires six flames, which grow into a column.", attacks=True, spawns=(_FLAME,)
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.target is not None:
            _breathe_fire(world, thing, thing.target)


class LichWhirlwind(ThingPointer):
    spec: ClassVar = Spec(
        "A_LichWhirlwind",
        "Sends out a homing whirlwind that lasts twenty seconds.",
        attacks=True,
        spawns=(_WHIRLWIND,),
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.target is not None:
            _blow(world, thing, thing.target)


class WhirlwindSeek(ThingPointer):
    spec: ClassVar = Spec(
        "A_WhirlwindSeek",
        "Ages a whirlwind and steers it. It does not follow ghosts.",
        role="steer",
        enters=("death",),
        keeps=(0, "life"),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.set_counter(0, wrap(thing.counters[0] - 3))
        if thing.counters[0] < 0:
            common.fizzle(world, thing)
            return
        thing.set_counter(1, wrap(thing.counters[1] - 3))
        if thing.counters[1] < 0:
            thing.set_counter(1, 58 + (world.rng.draw(streams.WHIRLWIND_SOUND) & 31))
            world.sound(thing, _WIND_SOUND)
        if thing.tracer is None or not _is_lost(thing.tracer) or _takes_makers_target(thing):
            steering.seek_loosely(world, thing, 10 * common.TURN_STEP, 30 * common.TURN_STEP)


class LichIceImpact(ThingPointer):
    spec: ClassVar = Spec(
        "A_LichIceImpact", "Breaks into eight shards.", spawns=(_SHARD,), damage=deals("unknown")
    )

    def run(self, world: World, thing: Thing) -> None:
        for eighth in range(i64(8)):
            shard = common.emit(world, thing, _SHARD)
            shard.target = thing.target
            missiles.point(world, shard, eighth * trig.DEG45)
            shard.momz = -(3 * UNIT // 5)
            missiles.release(world, shard)


class LichFireGrow(ThingPointer):
    spec: ClassVar = Spec(
        "A_LichFireGrow",
        "Rises by 9. When counter 0 runs out, it starts to do damage.",
        enters=(_FLAME_GROWN,),
        keeps=(0, "growth"),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.z += 9 * UNIT
        thing.set_counter(0, wrap(thing.counters[0] - 1))
        if thing.counters[0] == 0:
            thing.damage = thing.kind.damage
            common.go_to(world, thing, _FLAME_GROWN)

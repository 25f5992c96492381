"""The maulotaur: its hammer, its charge and its fire."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.heretic import common
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import missiles
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, wrap
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import CHARGE_ENDS_AWAKE, Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_FIREBALL: Final = 372
_FLOOR_FIRE: Final = 373
_FLAME: Final = 374
_DUST: Final = 375

_SLAMMING: Final = 2481
_SLAMMING_AGAIN: Final = 2484
_CHARGING: Final = 2485

_ROAR_SOUND: Final = 360
_FLOOR_FIRE_SOUND: Final = 361
_SWING_SOUND: Final = 362
_HAMMER_SOUND: Final = 366


def _squashes(world: World, monster: Thing, target: Thing, stream: i64, factor: i64) -> bool:
    if not common.strikes(world, monster, target, stream, 8, factor):
        return False
    if target.player is not None:
        target.player.eye_speed = -16 * UNIT
    return True


def _charge(world: World, monster: Thing) -> None:
    attack_checks.face_target(world, monster)
    frames.enter_idly(world, monster, world.content.frame(_CHARGING))
    monster.flags |= flags.SKULLFLY
    monster.marks |= CHARGE_ENDS_AWAKE
    monster.momx, monster.momy = trig.rotate(13 * UNIT, 0, monster.angle)
    monster.set_counter(0, 17)


class MinotaurAtk1(ThingPointer):
    spec: ClassVar = Spec("A_MinotaurAtk1", "Hammers for 4 to 32.", attacks=True)

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is not None:
            world.sound(thing, _HAMMER_SOUND)
            _squashes(world, thing, target, streams.MAULOTAUR_HAMMER, 4)


class MinotaurDecide(ThingPointer):
    spec: ClassVar = Spec(
        "A_MinotaurDecide",
        "Charges, or goes to its floor fire, or faces the target and carries on.",
        enters=(_CHARGING, _SLAMMING),
        damage=deals("unknown"),
        keeps=(0, "charge"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is None:
            return
        world.sound(thing, _ROAR_SOUND)
        rng = world.rng
        distance = attack_checks.distance_between(thing, target)
        if (
            thing.z < target.z + target.height < thing.z + thing.height
            and 64 * UNIT < distance < 512 * UNIT
            and rng.draw(streams.MAULOTAUR_CHOICE) < 150
        ):
            _charge(world, thing)
        elif (
            target.z == target.floor
            and distance < 576 * UNIT
            and rng.draw(streams.MAULOTAUR_CHOICE) < 220
        ):
            common.go_to(world, thing, _SLAMMING)
            thing.set_counter(1, 0)
        else:
            attack_checks.face_target(world, thing)


class MinotaurCharge(ThingPointer):
    spec: ClassVar = Spec(
        "A_MinotaurCharge",
        "Raises dust while counter 0 runs down, and then ends the charge.",
        spawns=(_DUST,),
        enters=("see",),
        keeps=(0, "charge"),
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.counters[0] != 0:
            common.emit(world, thing, _DUST).momz = 2 * UNIT
            thing.set_counter(0, wrap(thing.counters[0] - 1))
        else:
            thing.flags &= ~flags.SKULLFLY
            thing.marks &= ~CHARGE_ENDS_AWAKE
            frames.set_state(world, thing, thing.kind.see_frame)


class MinotaurAtk2(ThingPointer):
    spec: ClassVar = Spec(
        "A_MinotaurAtk2",
        "Hammers for 5 to 40, or swings out five fireballs.",
        attacks=True,
        spawns=(_FIREBALL,),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is None:
            return
        world.sound(thing, _SWING_SOUND)
        if not common.strikes(world, thing, target, streams.MAULOTAUR_SWING, 8, 5):
            z = thing.z + 40 * UNIT
            ball = common.throw_from(world, thing, z, target, _FIREBALL)
            world.sound(ball, _SWING_SOUND)
            common.flank(world, thing, z, ball, trig.DEG45 // 8)
            common.flank(world, thing, z, ball, trig.DEG45 // 16)


class MinotaurAtk3(ThingPointer):
    spec: ClassVar = Spec(
        "A_MinotaurAtk3",
        "Hammers for 5 to 40, or sends fire along the floor. It usually repeats once.",
        attacks=True,
        spawns=(_FLOOR_FIRE,),
        enters=(_SLAMMING_AGAIN,),
        keeps=(1, "slam"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is None:
            return
        if not _squashes(world, thing, target, streams.MAULOTAUR_SLAM, 5):
            fire = common.throw_from(world, thing, spawning.ON_FLOOR, target, _FLOOR_FIRE)
            world.sound(fire, _FLOOR_FIRE_SOUND)
        if world.rng.draw(streams.MAULOTAUR_SLAM) < 192 and thing.counters[1] == 0:
            common.go_to(world, thing, _SLAMMING_AGAIN)
            thing.set_counter(1, 1)


class MntrFloorFire(ThingPointer):
    spec: ClassVar = Spec(
        "A_MntrFloorFire",
        "Keeps to the floor, and leaves a flame there.",
        spawns=(_FLAME,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.z = thing.floor
        x = thing.x + (world.rng.spread(streams.FLOOR_FIRE) << 10)
        y = thing.y + (world.rng.spread(streams.FLOOR_FIRE) << 10)
        flame = spawning.spawn_stock(world, _FLAME, x, y, spawning.ON_FLOOR)
        flame.target = thing.target
        flame.momx = 1  # only a missile that moves can hit anything
        missiles.release(world, flame)

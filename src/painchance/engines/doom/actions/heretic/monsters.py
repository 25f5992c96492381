"""Golems, sabreclaws, disciples, undead warriors, weredragons and ophidians."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions import steering
from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.doom.deaths import fall
from painchance.engines.doom.actions.heretic import common
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import missiles, puffs
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_BLOOD: Final = 335
_GOLEM_SOUL: Final = 340
_GOLEM_SHOT: Final = 341
_WEREDRAGON_SHOT: Final = 343
_WEREDRAGON_SMOKE: Final = 344
_OPHIDIAN_SHOT: Final = 346
_OPHIDIAN_BIG_SHOT: Final = 347
_DISCIPLE_SHOT: Final = 350
_GHOST_WARRIOR: Final = 352
_GREEN_AXE: Final = 353
_RED_AXE: Final = 354

_GOLEM_MISS_SOUND: Final = 306
_GOLEM_HIT_SOUND: Final = 307
_GOLEM_SHOT_SOUND: Final = 310
_AXE_SOUND: Final = 335
_WARRIOR_HIT_SOUND: Final = 336


def _spit(world: World, ophidian: Thing, number: i64) -> None:
    target = common.announce(world, ophidian)
    if target is None:
        frames.set_state(world, ophidian, ophidian.kind.spawn_frame)
    else:
        attack_checks.face(world, ophidian, target)
        common.throw(world, ophidian, target, number)


class MummyAttack(ThingPointer):
    spec: ClassVar = Spec("A_MummyAttack", "Punches for 2 to 16.", attacks=True, role="melee")

    def run(self, world: World, thing: Thing) -> None:
        target = common.announce(world, thing)
        if target is not None:
            hit = common.strikes(world, thing, target, streams.GOLEM, 8, 2)
            world.sound(thing, _GOLEM_HIT_SOUND if hit else _GOLEM_MISS_SOUND)


class MummyAttack2(ThingPointer):
    spec: ClassVar = Spec(
        "A_MummyAttack2",
        "Punches for 2 to 16, or throws a homing skull.",
        attacks=True,
        spawns=(_GOLEM_SHOT,),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is not None and not common.strikes(
            world, thing, target, streams.NITROGOLEM, 8, 2
        ):
            common.throw(world, thing, target, _GOLEM_SHOT).tracer = thing.target


class MummySoul(ThingPointer):
    spec: ClassVar = Spec("A_MummySoul", "Releases a golem's rising soul.", spawns=(_GOLEM_SOUL,))

    def run(self, world: World, thing: Thing) -> None:
        common.emit(world, thing, _GOLEM_SOUL, 10).momz = UNIT


class HticTracer(ThingPointer):
    spec: ClassVar = Spec(
        "A_HticTracer",
        "Turns to its tracer: fully within the threshold, else by half, up to a limit.",
        in_order(Argument("threshold", "degrees"), Argument("max_turn", "degrees")),
        role="steer",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.threshold: i64 = (
            (arguments.value("threshold") & 0xFFFFFFFF) << 32
        ) // 360 & 0xFFFFFFFF
        self.max_turn: i64 = ((arguments.value("max_turn") & 0xFFFFFFFF) << 32) // 360 & 0xFFFFFFFF

    def run(self, world: World, thing: Thing) -> None:
        steering.seek_loosely(world, thing, self.threshold, self.max_turn)


class MummyFX1Seek(ThingPointer):
    spec: ClassVar = Spec(
        "A_MummyFX1Seek",
        "HticTracer, with a threshold of 14 degrees and a limit of 28.",
        role="steer",
    )

    def run(self, world: World, thing: Thing) -> None:
        steering.seek_loosely(world, thing, 10 * common.TURN_STEP, 20 * common.TURN_STEP)


class ContMobjSound(ThingPointer):
    spec: ClassVar = Spec(
        "A_ContMobjSound", "Repeats the sound of a green axe or a golem's skull.", cosmetic=True
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.kind.number == _GREEN_AXE:
            world.sound(thing, _AXE_SOUND)
        elif thing.kind.number == _GOLEM_SHOT:
            world.sound(thing, _GOLEM_SHOT_SOUND)


class HticDrop(ThingPointer):
    spec: ClassVar = Spec("A_HticDrop", "The same as Fall.")

    def run(self, world: World, thing: Thing) -> None:
        fall(world, thing)


class ClinkAttack(ThingPointer):
    spec: ClassVar = Spec("A_ClinkAttack", "Claws for 3 to 9.", attacks=True, role="melee")

    def run(self, world: World, thing: Thing) -> None:
        target = common.announce(world, thing)
        if target is not None:
            common.strikes(world, thing, target, streams.SABRECLAW, 7, 1, 2)


class GhostOff(ThingPointer):
    spec: ClassVar = Spec("A_GhostOff", "Clears GHOST.")

    def run(self, world: World, thing: Thing) -> None:
        thing.flags3 &= ~flags.GHOST


class WizardAtk1(ThingPointer):
    spec: ClassVar = Spec("A_WizardAtk1", "Faces the target and clears GHOST.")

    def run(self, world: World, thing: Thing) -> None:
        attack_checks.face_target(world, thing)
        thing.flags3 &= ~flags.GHOST


class WizardAtk2(ThingPointer):
    spec: ClassVar = Spec("A_WizardAtk2", "Faces the target and sets GHOST.")

    def run(self, world: World, thing: Thing) -> None:
        attack_checks.face_target(world, thing)
        thing.flags3 |= flags.GHOST


class WizardAtk3(ThingPointer):
    spec: ClassVar = Spec(
        "A_WizardAtk3",
        "Clears GHOST, and strikes for 4 to 32 or fires three shots.",
        attacks=True,
        spawns=(_DISCIPLE_SHOT,),
    )

    def run(self, world: World, thing: Thing) -> None:
        thing.flags3 &= ~flags.GHOST
        target = common.announce(world, thing)
        if target is not None and not common.strikes(world, thing, target, streams.DISCIPLE, 8, 4):
            shot = common.throw(world, thing, target, _DISCIPLE_SHOT)
            common.flank(world, thing, missiles.muzzle(thing), shot, trig.DEG45 // 8)


class KnightAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_KnightAttack",
        "Chops for 3 to 24, or throws an axe. A ghost's is always the red one.",
        attacks=True,
        spawns=(_GREEN_AXE, _RED_AXE),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is None:
            return
        if common.strikes(world, thing, target, streams.KNIGHT_MELEE, 8, 3):
            world.sound(thing, _WARRIOR_HIT_SOUND)
            return
        world.sound(thing, thing.kind.attack_sound)
        red = thing.kind.number == _GHOST_WARRIOR or world.rng.draw(streams.KNIGHT_AXE) < 40
        common.throw_from(
            world, thing, thing.z + 36 * UNIT, target, _RED_AXE if red else _GREEN_AXE
        )


class DripBlood(ThingPointer):
    spec: ClassVar = Spec("A_DripBlood", "Sheds a drop of blood.", spawns=(_BLOOD,))

    def run(self, world: World, thing: Thing) -> None:
        dy = world.rng.spread(streams.DRIP) << 11
        dx = world.rng.spread(streams.DRIP) << 11
        if world.rules.old_pointers:
            dx, dy = dy, dx
        drop = spawning.spawn_stock(world, _BLOOD, thing.x + dx, thing.y + dy, thing.z)
        puffs.fling(world, drop, streams.DRIP, 10)
        drop.flags2 |= flags.LOGRAV


class BeastAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_BeastAttack",
        "Bites for 3 to 24, or spits a fireball.",
        attacks=True,
        spawns=(_WEREDRAGON_SHOT,),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = common.announce(world, thing)
        if target is not None and not common.strikes(
            world, thing, target, streams.WEREDRAGON, 8, 3
        ):
            common.throw(world, thing, target, _WEREDRAGON_SHOT)


class BeastPuff(ThingPointer):
    spec: ClassVar = Spec(
        "A_BeastPuff",
        "Usually leaves smoke. In 2008 that drifted backward unless told to be still.",
        in_order(Argument("still", "switch")),
        spawns=(_WEREDRAGON_SMOKE,),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.is_still = arguments.switch("still")

    def run(self, world: World, thing: Thing) -> None:
        if world.rng.draw(streams.WEREDRAGON_SMOKE) <= 64:
            return
        dz = world.rng.spread(streams.WEREDRAGON_SMOKE) << 10
        dy = world.rng.spread(streams.WEREDRAGON_SMOKE) << 10
        dx = world.rng.spread(streams.WEREDRAGON_SMOKE) << 10
        old = world.rules.old_pointers
        if old:
            dx, dz = dz, dx
        smoke = spawning.spawn_stock(
            world, _WEREDRAGON_SMOKE, thing.x + dx, thing.y + dy, thing.z + dz
        )
        smoke.target = thing.target
        if old and not self.is_still:
            smoke.momx = -quotient(thing.momx, 16)
            smoke.momy = -quotient(thing.momy, 16)


class SnakeAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_SnakeAttack",
        "Fires the ophidian's small shot. With no target, goes back to sleep.",
        attacks=True,
        spawns=(_OPHIDIAN_SHOT,),
        enters=("spawn",),
    )

    def run(self, world: World, thing: Thing) -> None:
        _spit(world, thing, _OPHIDIAN_SHOT)


class SnakeAttack2(ThingPointer):
    spec: ClassVar = Spec(
        "A_SnakeAttack2",
        "SnakeAttack, with the large shot.",
        attacks=True,
        spawns=(_OPHIDIAN_BIG_SHOT,),
        enters=("spawn",),
    )

    def run(self, world: World, thing: Thing) -> None:
        _spit(world, thing, _OPHIDIAN_BIG_SHOT)

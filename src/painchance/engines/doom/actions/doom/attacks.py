"""The monsters' guns, claws and missiles."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions import steering
from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import damage, hitscan, missiles, puffs
from painchance.engines.doom.sim.ids import kinds, sounds
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_MANCUBUS_SPREAD: Final[i64] = trig.DEG90 // 8


def _shoot(world: World, monster: Thing, pellets: i64, sound: i64, stream: i64) -> None:
    if attack_checks.face_target(world, monster) is None:
        return
    world.sound(monster, sound)
    facing = monster.angle
    slope = hitscan.aim(world, monster, facing, hitscan.BULLET_RANGE, False)
    for _pellet in range(pellets):
        angle = facing + (world.rng.spread(stream) << 20)
        amount = 3 * world.rng.roll(stream, 5)
        hitscan.shoot(world, monster, angle, hitscan.BULLET_RANGE, slope, amount)


def _strikes(
    world: World, monster: Thing, target: Thing, base: i64, faces: i64, stream: i64, sound: i64
) -> bool:
    if not attack_checks.is_in_melee_range(world, monster, target):
        return False
    world.sound(monster, sound)
    damage.strike(world, target, monster, base * world.rng.roll(stream, faces))
    return True


def _throw(world: World, monster: Thing, target: Thing, number: i64) -> Thing:
    return missiles.fire_at(world, monster, target, world.content.kind(number))


class PosAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_PosAttack", "Fires one bullet of 3 to 15.", damage=deals("bullet", 3, 5)
    )

    def run(self, world: World, thing: Thing) -> None:
        _shoot(world, thing, 1, sounds.PISTOL, streams.ZOMBIEMAN)


class SPosAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_SPosAttack", "Fires three pellets of 3 to 15.", damage=deals("bullet", 3, 5, times=3)
    )

    def run(self, world: World, thing: Thing) -> None:
        _shoot(world, thing, 3, sounds.SHOTGUN, streams.SHOTGUN_GUY)


class CPosAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_CPosAttack", "PosAttack, with a shotgun's sound.", damage=deals("bullet", 3, 5)
    )

    def run(self, world: World, thing: Thing) -> None:
        _shoot(world, thing, 1, sounds.SHOTGUN, streams.CHAINGUNNER)


class TroopAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_TroopAttack",
        "Claws for 3 to 24, or throws the imp's fireball.",
        traits=("aims",),
        spawns=(kinds.IMP_BALL,),
        damage=deals("melee", 3, 8) + deals("missile"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is not None and not _strikes(
            world, thing, target, 3, 8, streams.IMP, sounds.CLAW
        ):
            _throw(world, thing, target, kinds.IMP_BALL)


class SargAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_SargAttack", "Bites for 4 to 40.", role="melee", damage=deals("melee", 4, 10)
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is not None:
            _strikes(world, thing, target, 4, 10, streams.DEMON, 0)


class HeadAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_HeadAttack",
        "Bites for 10 to 60, or spits the cacodemon's ball.",
        traits=("aims",),
        spawns=(kinds.CACODEMON_BALL,),
        damage=deals("melee", 10, 6) + deals("missile"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is not None and not _strikes(world, thing, target, 10, 6, streams.CACODEMON, 0):
            _throw(world, thing, target, kinds.CACODEMON_BALL)


class BruisAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_BruisAttack",
        "Without turning, claws for 10 to 80 or throws a baron's ball.",
        traits=("aims",),
        spawns=(kinds.BARON_BALL,),
        damage=deals("melee", 10, 8) + deals("missile"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is not None:
            if not _strikes(world, thing, target, 10, 8, streams.BARON, sounds.CLAW):
                _throw(world, thing, target, kinds.BARON_BALL)


class BspiAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_BspiAttack",
        "Fires the arachnotron's plasma.",
        traits=("aims",),
        spawns=(kinds.ARACHNOTRON_BALL,),
        damage=deals("missile"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is not None:
            _throw(world, thing, target, kinds.ARACHNOTRON_BALL)


class CyberAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_CyberAttack",
        "Fires a rocket.",
        traits=("aims",),
        spawns=(kinds.ROCKET,),
        damage=deals("missile"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is not None:
            _throw(world, thing, target, kinds.ROCKET)


class SkelWhoosh(ThingPointer):
    spec: ClassVar = Spec("A_SkelWhoosh", "Faces the target, with the sound of a swing.")

    def run(self, world: World, thing: Thing) -> None:
        if attack_checks.face_target(world, thing) is not None:
            world.sound(thing, sounds.REVENANT_SWING)


class SkelFist(ThingPointer):
    spec: ClassVar = Spec(
        "A_SkelFist", "Punches for 6 to 60.", role="melee", damage=deals("melee", 6, 10)
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is not None:
            _strikes(world, thing, target, 6, 10, streams.REVENANT, sounds.REVENANT_PUNCH)


class SkelMissile(ThingPointer):
    spec: ClassVar = Spec(
        "A_SkelMissile",
        "Fires the revenant's missile from the shoulder.",
        traits=("aims", "sets tracer", "homing"),
        spawns=(kinds.REVENANT_MISSILE,),
        damage=deals("missile"),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is None:
            return
        thing.z += 16 * UNIT
        missile = _throw(world, thing, target, kinds.REVENANT_MISSILE)
        thing.z -= 16 * UNIT
        missile.x = wrap(missile.x + missile.momx)
        missile.y = wrap(missile.y + missile.momy)
        missile.tracer = thing.target


class Tracer(ThingPointer):
    spec: ClassVar = Spec(
        "A_Tracer",
        "On every fourth tic of the game, smokes and homes in.",
        role="steer",
        spawns=(kinds.SMOKE,),
        damage=deals("spawn", thing=kinds.PUFF) + deals("spawn"),
    )

    def run(self, world: World, thing: Thing) -> None:
        if world.rng.clock & 3:
            return
        puffs.puff(world, thing.x, thing.y, thing.z)
        behind_x = thing.x - thing.momx
        smoke = spawning.spawn_stock(world, kinds.SMOKE, behind_x, thing.y - thing.momy, thing.z)
        smoke.momz = UNIT
        spawning.hasten(world, smoke, streams.TRACER)
        steering.follow_tracer(world, thing)


class FatRaise(ThingPointer):
    spec: ClassVar = Spec("A_FatRaise", "Faces the target, with the mancubus's cry.")

    def run(self, world: World, thing: Thing) -> None:
        attack_checks.face_target(world, thing)
        world.sound(thing, sounds.MANCUBUS_ATTACK)


_FIREBALL: Final = in_order(Argument("missile", "thing"))


class _Volley(ThingPointer):
    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("missile") or arguments.content.kind(kinds.MANCUBUS_BALL)

    def fire(self, world: World, monster: Thing, lean: i64, first: i64, second: i64) -> None:
        """Two fireballs, each turned from the target. The monster's lean does not affect them."""
        target = attack_checks.face_target(world, monster)
        if target is None:
            return
        monster.angle = unsigned(monster.angle + lean)
        for shot in range(i64(2)):
            ball = missiles.fire_at(world, monster, target, self.kind)
            turn = second if shot else first
            if turn != 0:
                missiles.point(world, ball, ball.angle + turn)


class FatAttack1(_Volley):
    spec: ClassVar = Spec(
        "A_FatAttack1",
        "Fires fireballs ahead and left.",
        extras=_FIREBALL,
        traits=("aims",),
        spawns=(kinds.MANCUBUS_BALL,),
        damage=deals("missile", times=2),
    )

    def run(self, world: World, thing: Thing) -> None:
        self.fire(world, thing, _MANCUBUS_SPREAD, 0, _MANCUBUS_SPREAD)


class FatAttack2(_Volley):
    spec: ClassVar = Spec(
        "A_FatAttack2",
        "Fires fireballs ahead and right.",
        extras=_FIREBALL,
        traits=("aims",),
        spawns=(kinds.MANCUBUS_BALL,),
        damage=deals("missile", times=2),
    )

    def run(self, world: World, thing: Thing) -> None:
        self.fire(world, thing, -_MANCUBUS_SPREAD, 0, -2 * _MANCUBUS_SPREAD)


class FatAttack3(_Volley):
    spec: ClassVar = Spec(
        "A_FatAttack3",
        "Fires a fireball to each side.",
        extras=_FIREBALL,
        traits=("aims",),
        spawns=(kinds.MANCUBUS_BALL,),
        damage=deals("missile", times=2),
    )

    def run(self, world: World, thing: Thing) -> None:
        self.fire(world, thing, 0, -_MANCUBUS_SPREAD // 2, _MANCUBUS_SPREAD // 2)

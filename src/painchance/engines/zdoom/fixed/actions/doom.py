"""The stock monsters' attacks, as ZDoom has them."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, wrap
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.fixed.actions.attacks import aimed_climb, faced_target, strikes
from painchance.engines.zdoom.fixed.actions.spec import HURTS, SHARED, Declared, Spec
from painchance.engines.zdoom.fixed.sim import (
    bullets,
    chasing,
    contact,
    harm,
    missiles,
    pain,
    states,
    units,
)
from painchance.engines.zdoom.fixed.sim.actor import actor_of, count_attack
from painchance.engines.zdoom.fixed.sim.units import DAMAGE, OTHER, fixed
from painchance.engines.zdoom.fixed.vm import code
from painchance.engines.zdoom.fixed.vm.code import Call
from painchance.model.effects import OWN, deals

_SPREAD: Final = trig.DEG90 // 8
_HOMING_TURN: Final = 0x0C000000


def _throw(call: Call, target: Thing, name: str) -> Thing | None:
    return missiles.fire_at(call.world, call.thing, target, call.kind(name), 32 * UNIT)


class Shoot(Declared):
    spec: ClassVar = Spec(
        "A_PosAttack A_CPosAttack A_SPosAttack A_SPosAttackUseAtkSound A_BulletAttack",
        "Fires bullets of 3 to 15: one, three, or as many as its damage.",
        effect=HURTS,
        uses="BulletPuff",
        damage=deals("bullet", 3, 5),
        variants=(
            Spec("A_SPosAttack A_SPosAttackUseAtkSound", damage=deals("bullet", 3, 5, times=3)),
            Spec("A_BulletAttack", damage=deals("bullet", 3, 5, times=OWN)),
        ),
    )

    def run(self, call: Call) -> None:
        if faced_target(call) is None:
            return
        world = call.world
        thing = call.thing
        climb = aimed_climb(call, bullets.MONSTER_RANGE)
        count = thing.damage if self.name == "a_bulletattack" else 3 if "spos" in self.name else 1
        for _ in range(count):
            states.count_step(world, call.frame)
            ray = bullets.Ray(
                thing, thing.angle + (world.rng.spread(OTHER) << 20), bullets.MONSTER_RANGE
            )
            ray.climb = climb
            bullets.shoot(
                world, ray, 3 * world.rng.roll(DAMAGE, 5), "hitscan", call.kind("BulletPuff")
            )


def _claw_or_throw(call: Call, target: Thing | None, base: i64, faces: i64, missile: str) -> None:
    if (
        target is not None
        and not strikes(call, target, base * call.world.rng.roll(DAMAGE, faces), "")
        and missile
    ):
        _throw(call, target, missile)


class TroopAttack(Declared):
    spec: ClassVar = Spec(
        "A_TroopAttack",
        "Claws for 3 to 24, or throws a fireball.",
        effect=HURTS,
        uses="DoomImpBall",
        damage=deals("melee", 3, 8),
    )

    def run(self, call: Call) -> None:
        _claw_or_throw(call, faced_target(call), 3, 8, "DoomImpBall")


class HeadAttack(Declared):
    spec: ClassVar = Spec(
        "A_HeadAttack",
        "Bites for 10 to 60, or spits a ball.",
        effect=HURTS,
        uses="CacodemonBall",
        damage=deals("melee", 10, 6),
    )

    def run(self, call: Call) -> None:
        _claw_or_throw(call, faced_target(call), 10, 6, "CacodemonBall")


class BruisAttack(Declared):
    spec: ClassVar = Spec(
        "A_BruisAttack",
        "Claws for 10 to 80, or throws a ball.",
        effect=HURTS,
        uses="BaronBall",
        damage=deals("melee", 10, 8),
    )

    def run(self, call: Call) -> None:
        _claw_or_throw(call, call.target(), 10, 8, "BaronBall")


class Bite(Declared):
    spec: ClassVar = Spec(
        "A_SargAttack A_SkelFist",
        "Bites for 4 to 40, or punches for 6 to 60.",
        effect=HURTS,
        damage=deals("melee", 4, 10),
        variants=(Spec("A_SkelFist", damage=deals("melee", 6, 10)),),
    )

    def run(self, call: Call) -> None:
        _claw_or_throw(call, faced_target(call), 4 if self.name == "a_sargattack" else 6, 10, "")


class BspiAttack(Declared):
    spec: ClassVar = Spec(
        "A_BspiAttack",
        "Fires plasma.",
        effect=HURTS,
        uses="ArachnotronPlasma",
        damage=deals("missile"),
    )

    def run(self, call: Call) -> None:
        target = faced_target(call)
        if target is not None:
            _throw(call, target, "ArachnotronPlasma")


class CyberAttack(Declared):
    spec: ClassVar = Spec(
        "A_CyberAttack", "Fires a rocket.", effect=HURTS, uses="Rocket", damage=deals("missile")
    )

    def run(self, call: Call) -> None:
        target = faced_target(call)
        if target is not None:
            _throw(call, target, "Rocket")


class SkelMissile(Declared):
    spec: ClassVar = Spec(
        "A_SkelMissile",
        "Fires a homing missile from the shoulder.",
        effect=HURTS,
        uses="RevenantTracer",
        damage=deals("missile"),
    )

    def run(self, call: Call) -> None:
        target = faced_target(call)
        if target is None:
            return
        missile = missiles.fire_at(
            call.world, call.thing, target, call.kind("RevenantTracer"), 48 * UNIT
        )
        if missile is not None:
            missile.x += missile.momx
            missile.y += missile.momy
            missile.tracer = target


class Tracer(Declared):
    spec: ClassVar = Spec("A_Tracer", "On every fourth tic, homes in.", role="steer")

    def run(self, call: Call) -> None:
        thing = call.thing
        prey = call.select(thing, code.TRACER)
        speed = call.actor.speed
        if call.world.time & 3 or prey is None or prey.health <= 0 or speed <= 0.0:
            return
        error = wrap(chasing.bearing(thing, prey) - thing.angle)
        missiles.point(
            thing, thing.angle + max(min(error, i64(_HOMING_TURN)), i64(-_HOMING_TURN)), speed
        )
        tics = max(units.whole(chasing.distance(call.world, thing, prey) / speed), i64(1))
        height = 40 * UNIT if prey.height >= 56 * UNIT else thing.height * 2 // 3
        thing.momz += (
            -(UNIT // 8) if quotient(prey.z + height - thing.z, tics) < thing.momz else UNIT // 8
        )


class FatAttack(Declared):
    spec: ClassVar = Spec(
        "A_FatAttack1 A_FatAttack2 A_FatAttack3",
        "Fires two fireballs, spread.",
        signature="spawntype:class=FatShot",
        effect=HURTS,
        damage=deals("missile", times=2),
    )

    def run(self, call: Call) -> None:
        target = faced_target(call)
        if target is None:
            return
        last = self.name[-1]
        first: i64 = -_SPREAD // 2 if last == "3" else 0
        second: i64 = _SPREAD if last == "1" else -2 * _SPREAD if last == "2" else _SPREAD // 2
        for shot in range(i64(2)):
            ball = _throw(call, target, "spawntype")
            if ball is not None:
                missiles.turn(ball, ball.angle + (second if shot else first))


def _charge(call: Call, thing: Thing, speed: float) -> None:
    target = thing.target
    if target is not None:
        count_attack(call.world, thing)
        thing.flags |= flags.SKULLFLY
        chasing.face(call.world, thing, target)
        missiles.point(thing, thing.angle, speed)
        tics = max(units.whole(chasing.distance(call.world, thing, target) / speed), i64(1))
        thing.momz = quotient(target.z + (target.height >> 1) - thing.z, tics)


class SkullAttack(Declared):
    spec: ClassVar = Spec(
        "A_SkullAttack",
        "Flies at the target to ram it.",
        signature="speed=20",
        effect=HURTS,
        damage=deals("ram", OWN, 8),
    )

    def run(self, call: Call) -> None:
        speed = call.real("speed")
        _charge(call, call.thing, speed if speed > 0.0 else 20.0)


def _spit(call: Call, angle: i64, options: i64, limit: i64) -> None:
    world = call.world
    parent = call.thing
    kind = call.kind("spawntype")
    if kind is None or call.actor.damage_type == "massacre" or 0 < limit <= world.count(kind):
        return
    x, y = trig.rotate(4 * UNIT + 3 * (parent.radius + kind.radius) // 2, 0, parent.angle + angle)
    soul = states.spawn(world, kind, parent.x + x, parent.y + y, parent.z + 8 * UNIT)
    if soul is None:
        return
    count_attack(world, parent)
    if not contact.try_move(world, soul, soul.x, soul.y):
        harm.hurt(world, soul, parent, parent, pain.TELEFRAG, "", 0)
        return
    soul.flags = soul.flags & ~flags.FRIEND | parent.flags & flags.FRIEND
    if not options & 4:
        actor_of(soul).heard = soul.target = parent.target
    if not options & 1:
        _charge(call, soul, 20.0)


class PainAttack(Declared):
    spec: ClassVar = Spec(
        "A_PainAttack",
        "Spits a lost soul.",
        signature="spawntype:class=LostSoul addangle=0 flags=0 limit=-1",
        effect=HURTS,
        damage=deals("spawn"),
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 7)
        if (call.target() if options & 2 else faced_target(call)) is not None:
            _spit(call, call.angle("addangle"), options, call.whole("limit"))


class DualPainAttack(Declared):
    spec: ClassVar = Spec(
        "A_DualPainAttack",
        "Spits two lost souls.",
        signature="spawntype:class=LostSoul",
        effect=HURTS,
        damage=deals("spawn", times=2),
    )

    def run(self, call: Call) -> None:
        if faced_target(call) is not None:
            _spit(call, trig.DEG45, 0, 0)
            _spit(call, -trig.DEG45, 0, 0)


class PainDie(Declared):
    spec: ClassVar = Spec(
        "A_PainDie",
        "Falls, and spits three lost souls.",
        signature="spawntype:class=LostSoul",
        effect=HURTS,
        damage=deals("spawn", times=3),
    )

    def run(self, call: Call) -> None:
        call.thing.flags &= ~flags.SOLID
        for quarter in range(i64(1), 4):
            _spit(call, quarter * trig.DEG90, 0, 0)


def _hold_before(fire: Thing, victim: Thing, angle: i64, height: i64) -> None:
    x, y = trig.rotate(24 * UNIT, 0, angle)
    fire.x = victim.x + x
    fire.y = victim.y + y
    fire.z = wrap(victim.z + height)


class VileTarget(Declared):
    spec: ClassVar = Spec(
        "A_VileTarget",
        "Lights a fire on the target.",
        signature="fire:class=ArchvileFire",
        effect=SHARED,
        damage=deals("spawn"),
    )

    def run(self, call: Call) -> None:
        target = faced_target(call)
        kind = call.kind("fire")
        kind = None if kind is None else states.chosen(call.world, kind)
        if target is not None and kind is not None:
            fire = states.place(call.world, kind, target.x, target.y, target.z)
            call.thing.tracer = fire
            fire.target = call.thing
            fire.tracer = target
            _hold_before(fire, target, target.angle, 0)


class Fire(Declared):
    spec: ClassVar = Spec(
        "A_Fire A_StartFire A_FireCrackle",
        "Keeps the fire before its victim.",
        signature="spawnheight=0",
    )

    def run(self, call: Call) -> None:
        victim = call.select(call.thing, code.TRACER)
        if victim is not None and call.target() is not None:
            _hold_before(call.thing, victim, victim.angle, call.fixed("spawnheight"))


class VileAttack(Declared):
    spec: ClassVar = Spec(
        "A_VileAttack",
        "Burns the target, and throws it into the air.",
        signature="~snd initialdmg=20 blastdmg=70 blastradius=70 thrust=1 damagetype:name=Fire "
        "flags=0",
        effect=HURTS,
        damage=deals("direct", "initialdmg", 1)
        + deals("blast", "blastdmg", 1, radius="blastradius"),
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        target = faced_target(call)
        if target is None or not sight.check_sight(world, thing, target):
            return
        count_attack(world, thing)
        damage_type = call.text("damagetype")
        direct = damage_type if call.options("flags", 1) else ""
        harm.hurt(world, target, thing, thing, call.whole("initialdmg"), direct, 0)
        fire = call.select(thing, code.TRACER)
        if fire is not None:
            _hold_before(fire, target, thing.angle + trig.DEG180, 0)
            missiles.blast(
                world,
                fire,
                thing,
                call.whole("blastdmg"),
                call.whole("blastradius"),
                0,
                damage_type,
                False,
                0,
            )
        if harm.is_movable(target):
            target.momz = fixed(
                call.real("thrust") * 1000.0 / float(max(actor_of(target).mass, i64(1)))
            )

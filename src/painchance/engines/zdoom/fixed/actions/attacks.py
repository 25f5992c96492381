"""The monsters' attacks that take arguments."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.fixed.actions.spawning import owner_of
from painchance.engines.zdoom.fixed.actions.spec import HURTS, Declared, Spec
from painchance.engines.zdoom.fixed.sim import (
    bullets,
    chasing,
    harm,
    marks,
    missiles,
    states,
    units,
)
from painchance.engines.zdoom.fixed.sim.actor import count_attack, has
from painchance.engines.zdoom.fixed.sim.units import DAMAGE, OTHER, fixed
from painchance.engines.zdoom.fixed.vm import code
from painchance.engines.zdoom.fixed.vm.code import Call
from painchance.model.effects import deals


def faced_target(call: Call) -> Thing | None:
    target = call.target()
    if target is not None:
        chasing.face(call.world, call.thing, target)
    return target


def strikes(call: Call, target: Thing, amount: i64, damage_type: str) -> bool:
    thing = call.thing
    count_attack(call.world, thing)
    if not chasing.in_melee_range(call.world, thing, target):
        return False
    harm.hurt(call.world, target, thing, thing, amount, damage_type or "melee", 0)
    return True


def scattered(call: Call, angle: i64, climb: float, reach: float, exact: bool) -> bullets.Ray:
    """A ray, off by the arguments `spread_xy` and `spread_z`: `exact`, or at most."""
    rng = call.world.rng
    across = call.real("spread_xy") * (1.0 if exact else float(rng.spread(OTHER)) / 255.0)
    down = call.real("spread_z") * (1.0 if exact else float(rng.spread(OTHER)) / 255.0)
    ray = bullets.Ray(call.thing, angle + units.turn(across), reach)
    ray.climb = climb - units.radians(down)
    return ray


def volley(call: Call, count: i64, climb: float, reach: float, exact: bool, rolls: bool) -> None:
    world = call.world
    amount = call.whole("damageperbullet")
    puff = call.kind("pufftype")
    for _ in range(count):
        states.count_step(world, call.frame)
        ray = scattered(call, call.thing.angle, climb, reach, exact)
        bullets.shoot(
            world, ray, amount * world.rng.roll(DAMAGE, 3) if rolls else amount, "hitscan", puff
        )


def aimed_climb(call: Call, reach: float) -> float:
    ray = bullets.Ray(call.thing, call.thing.angle, reach)
    bullets.aim(call.world, ray, bullets.VIEW)
    return ray.climb


class CustomMissile(Declared):
    spec: ClassVar = Spec(
        "A_CustomMissile A_SpawnProjectile",
        "Fires a missile. A positive pitch is up for the first, and down for the second.",
        signature="missiletype:class spawnheight=32 spawnofs_xy=0 angle=0 flags=0 pitch=0 ptr=2",
        traits=("idle",),
        damage=deals("missile"),
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        options = call.options("flags", 511)
        target = call.pointer("ptr")
        unaimed = options & 3 == 2
        if target is None and not unaimed:
            if options & 8 and thing.health > 0 and thing.kind.see_frame.number != 0:
                states.enter(world, thing, thing.kind.see_frame)
            return
        z = thing.z + call.fixed("spawnheight")
        missile = missiles.spawn(
            world, thing, call.kind("missiletype"), call.real("spawnofs_xy"), z
        )
        if missile is None:
            return
        missile.angle = thing.angle
        if target is not None and not unaimed:
            missiles.aim_at(world, missile, thing, target, options & 3 == 1)
        climb = missiles.climb_of(missile) if not unaimed else 0.0
        if unaimed or options & 48:
            upward = self.name == "a_custommissile" or options & 256 != 0
            pitch = units.radians(call.real("pitch"))
            climb = (climb if options & 32 else 0.0) + (pitch if upward else -pitch)
        missiles.send(missile, call.angle("angle") + (0 if options & 128 else missile.angle), climb)
        seeks = has(missile, marks.SEEKERMISSILE)
        if (thing.flags | (thing.kind.flags if options & 4 else 0)) & flags.MISSILE:
            missile.target = owner_of(thing)
            missile.tracer = thing.tracer if seeks and call.actor.has(marks.SEEKERMISSILE) else None
        elif seeks:
            missile.tracer = thing.target
        missiles.release(world, missile, thing)


class CustomBulletAttack(Declared):
    spec: ClassVar = Spec(
        "A_CustomBulletAttack",
        "Fires bullets, each for 1 to 3 times the damage.",
        signature="spread_xy spread_z numbullets damageperbullet pufftype:class=BulletPuff "
        "range=0 flags=0 ptr=2 !missile ~spawnheight ~spawnofs_xy",
        effect=HURTS,
        damage=deals("bullet", "damageperbullet", 3, times="numbullets"),
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 31)
        target = call.pointer("ptr")
        if not options & 1:
            if target is None:
                return
            chasing.face(call.world, call.thing, target)
        climb = 0.0 if options & 8 else aimed_climb(call, bullets.MONSTER_RANGE)
        reach = call.real("range") or bullets.MONSTER_RANGE
        volley(call, call.whole("numbullets"), climb, reach, options & 4 != 0, not options & 2)


class CustomMeleeAttack(Declared):
    spec: ClassVar = Spec(
        "A_CustomMeleeAttack",
        "Strikes the target if it is in reach.",
        signature="damage=0 ~meleesound ~misssound damagetype:name= ~bleed",
        effect=HURTS,
        damage=deals("melee", "damage", 1),
    )

    def run(self, call: Call) -> None:
        amount = call.whole("damage")
        target = faced_target(call)
        if target is not None:
            strikes(call, target, amount, call.text("damagetype"))


class CustomComboAttack(Declared):
    spec: ClassVar = Spec(
        "A_CustomComboAttack",
        "Strikes the target, or fires a missile at it.",
        signature="missiletype:class spawnheight damage ~meleesound damagetype:name= ~bleed",
        effect=HURTS,
        damage=deals("combo", "damage", 1),
    )

    def run(self, call: Call) -> None:
        target = faced_target(call)
        if target is not None and not strikes(
            call, target, call.whole("damage"), call.text("damagetype")
        ):
            missiles.fire_at(
                call.world, call.thing, target, call.kind("missiletype"), call.fixed("spawnheight")
            )


class BasicAttack(Declared):
    spec: ClassVar = Spec(
        "A_BasicAttack",
        "Strikes for 1 to 8 times the damage, or fires a missile.",
        signature="meleedamage ~meleesound missiletype:class missileheight",
        effect=HURTS,
        damage=deals("melee", "meleedamage", 8),
    )

    def run(self, call: Call) -> None:
        target = faced_target(call)
        amount = call.whole("meleedamage") * call.world.rng.roll(DAMAGE, 8)
        if target is not None and not (amount > 0 and strikes(call, target, amount, "")):
            missiles.fire_at(
                call.world,
                call.thing,
                target,
                call.kind("missiletype"),
                call.fixed("missileheight"),
            )


class PropertyAttack(Declared):
    spec: ClassVar = Spec(
        "A_MeleeAttack A_MissileAttack A_ComboAttack",
        "Attacks as MeleeDamage, MissileType and MissileHeight say.",
        effect=HURTS,
        damage=deals("own melee") + deals("own missile"),
        variants=(
            Spec("A_MeleeAttack", damage=deals("own melee")),
            Spec("A_MissileAttack", damage=deals("own missile")),
        ),
    )

    def run(self, call: Call) -> None:
        traits = call.actor.traits
        target = faced_target(call)
        if target is None:
            return
        amount = traits.melee_damage * call.world.rng.roll(DAMAGE, 8)
        if self.name != "a_missileattack" and amount > 0 and strikes(call, target, amount, ""):
            return
        if self.name != "a_meleeattack" and traits.missile is not None:
            code.evaluate(call, traits.missile)  # says so if the class is missing
            missiles.fire_at(
                call.world, call.thing, target, traits.missile.kind, fixed(traits.missile_height)
            )


class CustomRailgun(Declared):
    spec: ClassVar = Spec(
        "A_CustomRailgun",
        "Fires a rail, where the target was three tics ago if it aims.",
        signature="damage spawnofs_xy=0 ~color1 ~color2 flags=0 aim=0 ~maxdiff "
        "pufftype:class=BulletPuff spread_xy=0 spread_z=0 range=0 ~duration ~sparsity ~driftspeed "
        "!spawnclass spawnofs_z=0 ~spiraloffset !limit !veleffect",
        effect=HURTS,
        damage=deals("bullet", "damage", 1),
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        target = call.target()
        aims = call.switch("aim")
        if aims and target is None:
            return
        if aims and target is not None:
            thing.angle = chasing.bearing(thing, target)
        climb = aimed_climb(call, bullets.MONSTER_RANGE)
        if aims and target is not None:
            thing.angle = trig.direction(
                target.x - 3 * target.momx - thing.x, target.y - 3 * target.momy - thing.y
            )
        rail(call, climb)


def rail(call: Call, climb: float) -> None:
    options = call.options("flags", 31)
    ray = scattered(call, call.thing.angle, climb, call.real("range") or 8192.0, options & 4 != 0)
    ray.shift(call.real("spawnofs_xy"))
    ray.z += call.real("spawnofs_z") - (8.0 if options & 16 else 0.0)
    if options & 2:
        bullets.shoot(call.world, ray, call.whole("damage"), "railgun", call.kind("pufftype"))
    else:
        bullets.pierce(call.world, ray, call.whole("damage"), call.kind("pufftype"))

"""Explosions, and the BFG's rays."""

from __future__ import annotations

import math
from typing import ClassVar

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul, rough_distance
from painchance.engines.zdoom.fixed.actions.spec import HURTS, Declared, Spec
from painchance.engines.zdoom.fixed.sim import (
    bullets,
    chasing,
    contact,
    harm,
    marks,
    missiles,
    pain,
    states,
    units,
)
from painchance.engines.zdoom.fixed.sim.actor import count_attack, has, traits_of
from painchance.engines.zdoom.fixed.sim.units import DAMAGE
from painchance.engines.zdoom.fixed.vm.code import Call
from painchance.model.effects import OWN, deals


def _blast(call: Call, amount: i64, reach: i64, hurts_source: bool) -> None:
    thing = call.thing
    missiles.blast(
        call.world, thing, call.target(), amount, reach, 0, call.actor.damage_type, hurts_source, 0
    )


class Explode(Declared):
    spec: ClassVar = Spec(
        "A_Explode",
        "Hurts all around, less with distance.",
        signature="damage=-1 distance=-1 flags=1 alert=0 fulldamagedistance=0 nails=0 "
        "naildamage=10 pufftype:class=BulletPuff damagetype:name=",
        effect=HURTS,
        damage=deals("blast", "damage", 1, radius="distance")
        + deals("ray", "naildamage", 1, times="nails"),
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        traits = call.actor.traits
        amount = call.whole("damage")
        reach = call.whole("distance")
        options = call.options("flags", 0b101_1101)
        if amount < 0:
            amount = traits.blast_damage
            reach = traits.blast_radius
            options = 0 if traits.spares_shooter else 1
        nails = call.whole("nails")
        for nail in range(nails):
            states.count_step(world, call.frame)
            ray = bullets.Ray(thing, (nail << 32) // nails, bullets.MONSTER_RANGE)
            ray.climb = 0.0
            bullets.shoot(world, ray, call.whole("naildamage"), "hitscan", call.kind("pufftype"))
        damage_type = call.text("damagetype") or ("" if options & 8 else call.actor.damage_type)
        source = thing if options & 4 else call.target()
        if source is thing or thing.flags & flags.SHOOTABLE:
            count_attack(world, thing)
        missiles.blast(
            world,
            thing,
            source,
            amount,
            reach if reach > 0 else amount,
            call.whole("fulldamagedistance"),
            damage_type,
            options & 1 != 0,
            pain.NO_PUSH if options & 64 else 0,
        )
        if call.switch("alert") and source is not None and source.player is not None:
            chasing.alert(world, source)


class Detonate(Declared):
    spec: ClassVar = Spec(
        "A_Detonate",
        "Explodes for its own damage.",
        effect=HURTS,
        damage=deals("blast", OWN, radius=OWN),
    )

    def run(self, call: Call) -> None:
        amount = (
            call.thing.damage
            if call.actor.traits.damage is None
            else contact.impact(call.world, call.thing, 1, 0)
        )
        _blast(call, amount, amount, True)


class Mushroom(Declared):
    spec: ClassVar = Spec(
        "A_Mushroom",
        "Explodes, and throws up a cloud of falling missiles.",
        signature="spawntype:class=FatShot numspawns=0 flags=0 vrange=4 hrange=0.5",
        effect=HURTS,
        damage=deals("blast", 128, radius=128) + deals("cloud", "numspawns"),
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        gentle = call.options("flags", 3) & 2 != 0
        _blast(call, 128, 128, not gentle)
        size = call.whole("numspawns") or thing.damage
        for x in range(-size, size + 1, 8):
            for y in range(-size, size + 1, 8):
                ball = missiles.spawn(
                    world, thing, call.kind("spawntype"), 0.0, thing.z + 32 * UNIT
                )
                if ball is None:
                    return
                ball.target = thing.target if gentle else thing
                rise = float(rough_distance(x, y)) * call.real("vrange")
                climb = math.atan2(rise, units.length(float(x), float(y)))
                missiles.send(ball, trig.direction(x << 16, y << 16), climb)
                if missiles.release(world, ball, thing):
                    slowing = call.fixed("hrange")
                    ball.momx = mul(ball.momx, slowing)
                    ball.momy = mul(ball.momy, slowing)
                    ball.momz = mul(ball.momz, slowing)
                    ball.flags &= ~flags.NOGRAVITY


class Quake(Declared):
    spec: ClassVar = Spec(
        "A_Quake Radius_Quake", "Shakes the view.", signature="~intensity ~duration !damrad ..."
    )

    def run(self, call: Call) -> None:
        """Only its damage would matter."""


class QuakeEx(Declared):
    spec: ClassVar = Spec(
        "A_QuakeEx",
        "Shakes the view.",
        signature="~intensityx ~intensityy ~intensityz ~duration !damrad ...",
    )

    def run(self, call: Call) -> None:
        """Only its damage would matter."""


class BFGSpray(Declared):
    spec: ClassVar = Spec(
        "A_BFGSpray",
        "Fans rays out from whoever fired it.",
        signature="spraytype:class=BFGExtra numrays=40 damagecnt=15 angle=90 distance=1024 "
        "vrange=32 defdamage=0 !flags",
        effect=HURTS,
        damage=deals("spray"),
    )

    def run(self, call: Call) -> None:
        world = call.world
        shooter = call.target()
        if shooter is None:
            return
        flash = call.kind("spraytype")
        flash = None if flash is None else states.replaced(flash)
        rays = call.whole("numrays")
        rays = rays if rays > 0 else 40
        width = call.angle("angle") or trig.DEG90
        for index in range(rays):
            states.count_step(world, call.frame)
            angle = call.thing.angle - (width >> 1) + width // rays * index
            ray = bullets.Ray(shooter, angle, call.real("distance") or 1024.0)
            victim = bullets.aim(world, ray, call.real("vrange") or 32.0)
            if victim is None:
                continue
            shown = states.spawn(world, flash, victim.x, victim.y, victim.z + (victim.height >> 2))
            if shown is not None and has(shown, marks.PUFFGETSOWNER):
                shown.target = shooter
            amount = call.whole("defdamage")
            for _ in range(0 if amount else min(call.whole("damagecnt") or 15, i64(10_000))):
                amount += world.rng.roll(DAMAGE, 8)
            damage_type = "bfgsplash" if flash is None else traits_of(flash).damage_type
            foils = flash is not None and traits_of(flash).has(marks.FOILINVUL)
            harm.hurt(
                world,
                victim,
                shooter,
                shooter,
                amount,
                damage_type,
                pain.FOILS_INVULNERABILITY if foils else 0,
            )

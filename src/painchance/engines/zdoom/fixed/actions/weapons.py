"""The attacks of the player's weapon."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, unsigned, wrap
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.fixed.actions.attacks import rail, scattered, volley
from painchance.engines.zdoom.fixed.actions.handling import flash, pays
from painchance.engines.zdoom.fixed.actions.spec import HURTS, Declared, Spec
from painchance.engines.zdoom.fixed.sim import bullets, chasing, items, marks, missiles, units
from painchance.engines.zdoom.fixed.sim.actor import has, scene_of, traits_of
from painchance.engines.zdoom.fixed.sim.units import DAMAGE, OTHER
from painchance.engines.zdoom.fixed.vm.code import Call
from painchance.model.effects import deals

_ARM: Final = 64.0
_SAW_TUG: Final = trig.DEG90 // 20
_SAW_SLACK: Final = trig.DEG90 // 21


def _climb(call: Call) -> float:
    ray, _ = bullets.autoaim(call.world, call.thing, call.thing.angle)
    return ray.climb


class FireGun(Declared):
    spec: ClassVar = Spec(
        "A_FirePistol A_FireCGun A_FireShotgun A_FireShotgun2",
        "Fires 1, 7 or 20 bullets of 5 to 15.",
        effect=HURTS,
        uses="BulletPuff",
        enters=("flash",),
        damage=deals("bullet", 5, 3),
        variants=(
            Spec("A_FireShotgun", enters=("flash",), damage=deals("bullet", 5, 3, times=7)),
            Spec("A_FireShotgun2", enters=("flash",), damage=deals("bullet", 5, 3, times=20)),
        ),
    )

    def run(self, call: Call) -> None:
        if not pays(call, True):
            return
        world = call.world
        thing = call.thing
        flash(call, None)
        climb = _climb(call)
        count: i64 = (
            20 if self.name == "a_fireshotgun2" else 7 if self.name == "a_fireshotgun" else 1
        )
        puff = call.kind("BulletPuff")
        for _ in range(count):
            error = 0 if count == 1 and world.player.refires == 0 else world.rng.spread(OTHER)
            ray = bullets.Ray(
                thing, thing.angle + (error << (19 if count == 20 else 18)), bullets.PLAYER_RANGE
            )
            ray.climb = climb
            if count == 20:
                ray.climb += units.radians(float(world.rng.spread(OTHER)) * 7.097 / 255.0)
            bullets.shoot(world, ray, 5 * world.rng.roll(DAMAGE, 3), "hitscan", puff)


class FireBullets(Declared):
    spec: ClassVar = Spec(
        "A_FireBullets",
        "Fires bullets, each for 1 to 3 times the damage. A first single one is true.",
        signature="spread_xy spread_z numbullets damageperbullet pufftype:class=BulletPuff "
        "flags=1 range=0 !missile ~spawnheight ~spawnofs_xy",
        effect=HURTS,
        traits=("weapon only",),
        damage=deals("bullet", "damageperbullet", 3, times="numbullets"),
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 63)
        if not pays(call, options & 1 != 0):
            return
        world = call.world
        climb = 0.0 if options & 8 else _climb(call)
        reach = call.real("range") or bullets.PLAYER_RANGE
        count = call.whole("numbullets")
        if count != 0 and (count != 1 or world.player.refires):
            volley(call, max(count, i64(1)), climb, reach, options & 4 != 0, not options & 2)
            return
        ray = bullets.Ray(call.thing, call.thing.angle, reach)
        ray.climb = climb
        amount = call.whole("damageperbullet") * (1 if options & 2 else world.rng.roll(DAMAGE, 3))
        bullets.shoot(world, ray, amount, "hitscan", call.kind("pufftype"))


def _launch(
    call: Call, kind: ThingType | None, angle: i64, side: float, height: i64, aims: bool
) -> Thing | None:
    world = call.world
    body = call.thing
    missile = missiles.spawn(
        world, body, kind, side, max(body.z + (body.height >> 1) + 4 * UNIT + height, body.floor)
    )
    if missile is None:
        return None
    ray = bullets.Ray(body, angle, 0.0)
    weapon = scene_of(world).weapon
    if aims and not (weapon is not None and traits_of(weapon).has(marks.NOAUTOAIM)):
        ray, prey = bullets.autoaim(world, body, angle)
        missile.tracer = prey if has(missile, marks.SEEKERMISSILE) else None
    missiles.send(missile, ray.angle, ray.climb)
    return missile if missiles.release(world, missile, body) else None


class FireMissile(Declared):
    spec: ClassVar = Spec(
        "A_FireMissile", "Fires a rocket.", effect=HURTS, uses="Rocket", damage=deals("missile")
    )

    def run(self, call: Call) -> None:
        if pays(call, True):
            _launch(call, call.kind("Rocket"), call.thing.angle, 0.0, 0, True)


class FirePlasma(Declared):
    spec: ClassVar = Spec(
        "A_FirePlasma",
        "Fires plasma.",
        effect=HURTS,
        uses="PlasmaBall",
        enters=("flash",),
        damage=deals("missile"),
    )

    def run(self, call: Call) -> None:
        if pays(call, True):
            flash(call, None)
            _launch(call, call.kind("PlasmaBall"), call.thing.angle, 0.0, 0, True)


class FireBFG(Declared):
    spec: ClassVar = Spec(
        "A_FireBFG", "Fires the BFG's ball.", effect=HURTS, uses="BFGBall", damage=deals("missile")
    )

    def run(self, call: Call) -> None:
        if pays(call, True):
            _launch(call, call.kind("BFGBall"), call.thing.angle, 0.0, 0, True)


class FireOldBFG(Declared):
    spec: ClassVar = Spec(
        "A_FireOldBFG",
        "Scatters two balls, with no autoaim.",
        effect=HURTS,
        uses="PlasmaBall1 PlasmaBall2",
        damage=deals("missile"),
    )

    def run(self, call: Call) -> None:
        if not pays(call, True):
            return
        rng = call.world.rng
        pitch = call.actor.pitch
        for name in ("PlasmaBall1", "PlasmaBall2"):
            angle = call.thing.angle + ((rng.draw(OTHER) & 127) - 64) * (trig.DEG90 // 768)
            call.actor.pitch = pitch + float((rng.draw(OTHER) & 127) - 64) * 90.0 / 640.0
            _launch(call, call.kind(name), angle, 0.0, 0, False)
        call.actor.pitch = pitch


class FireProjectile(Declared):
    spec: ClassVar = Spec(
        "A_FireCustomMissile A_FireProjectile",
        "Fires a missile. A positive pitch is up for the first, and down for the second.",
        signature="missiletype:class angle=0 useammo=1 spawnofs_xy=0 spawnheight=0 flags=0 pitch=0",
        traits=("weapon only",),
        damage=deals("missile"),
    )

    def run(self, call: Call) -> None:
        if not pays(call, call.switch("useammo")):
            return
        options = call.options("flags", 7)
        offset = call.angle("angle")
        actor = call.actor
        pitch = actor.pitch
        actor.pitch += call.real("pitch") * (1.0 if self.name == "a_fireprojectile" else -1.0)
        angle = call.thing.angle + (offset if options & 1 else 0)
        missile = _launch(
            call,
            call.kind("missiletype"),
            angle,
            call.real("spawnofs_xy"),
            call.fixed("spawnheight"),
            not options & 4,
        )
        actor.pitch = pitch
        if missile is not None and not options & 1:
            missiles.turn(missile, missile.angle + offset)


class RailAttack(Declared):
    spec: ClassVar = Spec(
        "A_RailAttack",
        "Fires a rail, with no autoaim.",
        signature="damage spawnofs_xy=0 useammo=1 ~color1 ~color2 flags=0 ~maxdiff "
        "pufftype:class=BulletPuff spread_xy=0 spread_z=0 range=0 ~duration ~sparsity ~driftspeed "
        "!spawnclass spawnofs_z=0 ~spiraloffset !limit",
        effect=HURTS,
        damage=deals("bullet", "damage", 1),
    )

    def run(self, call: Call) -> None:
        if pays(call, call.switch("useammo")):
            rail(call, units.radians(-call.actor.pitch))


class FireRailgun(Declared):
    spec: ClassVar = Spec(
        "A_FireRailgun A_FireRailgunLeft A_FireRailgunRight",
        "Fires a rail of 150.",
        effect=HURTS,
        uses="BulletPuff",
        enters=("flash",),
        damage=deals("bullet", 150),
    )

    def run(self, call: Call) -> None:
        if pays(call, True):
            flash(call, None)
            ray = bullets.Ray(call.thing, call.thing.angle, bullets.PLAYER_RANGE)
            ray.shift(-10.0 if "left" in self.name else 10.0 if "right" in self.name else 0.0)
            bullets.pierce(call.world, ray, 150, call.kind("BulletPuff"))


def _swing(call: Call, ray: bullets.Ray, amount: i64, puff: str, turns: bool) -> Thing | None:
    bullets.aim(call.world, ray, bullets.VIEW)
    victim, _ = bullets.shoot(call.world, ray, amount, "melee", call.kind(puff))
    if victim is not None and turns:
        call.thing.angle = chasing.bearing(call.thing, victim)
    return victim


def _jab(call: Call, reach: float) -> bullets.Ray:
    return bullets.Ray(call.thing, call.thing.angle + (call.world.rng.spread(OTHER) << 18), reach)


class Punch(Declared):
    spec: ClassVar = Spec(
        "A_Punch",
        "Punches for 2 to 20, or ten times that when berserk.",
        effect=HURTS,
        uses="BulletPuff PowerStrength",
        role="melee",
        damage=deals("swing", 2, 10, berserk=10),
    )

    def run(self, call: Call) -> None:
        strength = call.kind("PowerStrength")
        base: i64 = 20 if strength is not None and items.count(call.thing, strength) else 2
        if pays(call, True):
            _swing(
                call, _jab(call, _ARM), base * call.world.rng.roll(DAMAGE, 10), "BulletPuff", True
            )


class CustomPunch(Declared):
    spec: ClassVar = Spec(
        "A_CustomPunch",
        "Punches for 1 to 8 times the damage.",
        signature="damage norandom=0 flags=1 pufftype:class=BulletPuff range=0 !lifesteal ...",
        effect=HURTS,
        role="melee",
        traits=("weapon only",),
        damage=deals("swing", "damage", 8),
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 29)
        amount = call.whole("damage") * (
            1 if call.switch("norandom") else call.world.rng.roll(DAMAGE, 8)
        )
        ray = _jab(call, call.real("range") or _ARM)
        lands = bullets.aim(call.world, ray, bullets.VIEW) is not None
        if pays(call, lands and options & 1 != 0):
            if _swing(call, ray, amount, "pufftype", not options & 16) is not None and options & 4:
                call.thing.flags |= flags.JUSTATTACKED


class Saw(Declared):
    spec: ClassVar = Spec(
        "A_Saw",
        "Cuts for 1 to 10 times the damage, and drags the player in.",
        signature="~fullsound ~hitsound damage=2 pufftype:class=BulletPuff flags=0 range=0 "
        "spread_xy=2.8125 spread_z=0 !lifesteal ...",
        effect=HURTS,
        role="melee",
        damage=deals("cut", "damage", 10),
    )

    def run(self, call: Call) -> None:
        body = call.thing
        options = call.options("flags", 127)
        amount = (call.whole("damage") or 2) * (
            1 if options & 1 else call.world.rng.roll(DAMAGE, 10)
        )
        ray = scattered(call, body.angle, 0.0, call.real("range") or _ARM, False)
        lands = bullets.aim(call.world, ray, bullets.VIEW) is not None
        if not pays(call, not options & 16 and (lands or not options & 8)):
            return
        victim = _swing(call, ray, amount, "pufftype", False)
        if victim is None:
            return
        if not options & 64:
            error = wrap(chasing.bearing(body, victim) - body.angle)
            change = abs(error) - _SAW_SLACK if abs(error) > _SAW_TUG else _SAW_TUG
            body.angle = unsigned(body.angle + (change if error >= 0 else -change))
        if not options & 32:
            body.flags |= flags.JUSTATTACKED

"""Handling and firing the player's weapon."""

from __future__ import annotations

from typing import ClassVar, Final, final

from mypy_extensions import i64

from painchance.actions.zdoom.attacks import rail, scattered, volley
from painchance.actions.zdoom.spec import HURTS, SHARED, Declared, Spec
from painchance.sim import flags, trig
from painchance.sim.content import Frame, Kind
from painchance.sim.fixed import UNIT, unsigned, wrap
from painchance.sim.player import FIRE
from painchance.sim.thing import Thing
from painchance.sim.zdoom import (
    bullets,
    chasing,
    guns,
    items,
    marks,
    missiles,
    states,
    units,
)
from painchance.sim.zdoom.actor import has, scene_of, traits_of
from painchance.sim.zdoom.code import Call
from painchance.sim.zdoom.units import DAMAGE, OTHER

_RAISED: Final = 32
_LOWERED: Final = 128
_ARM: Final = 64.0
_SAW_TUG: Final = trig.DEG90 // 20
_SAW_SLACK: Final = trig.DEG90 // 21


def _weapon(call: Call) -> Kind | None:
    return None if call.thing.player is None else scene_of(call.world).weapon


def _pays(call: Call, wanted: bool) -> bool:
    """Only a weapon's own states use ammunition, and not those of an item."""
    return call.thing.player is not None and (
        call.layer is None or not wanted or guns.spend(call.world)
    )


def _flash(call: Call, state: Frame | None) -> None:
    weapon = _weapon(call)
    if weapon is not None:
        guns.enter(call.world, call.world.player.flash, state or states.exactly(weapon, "flash"))


def _climb(call: Call) -> float:
    ray, _ = bullets.autoaim(call.world, call.thing, call.thing.angle)
    return ray.climb


@final
class WeaponReady(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_WeaponReady", "flags=0", "Lets the player fire during this state.", SHARED
    )

    def run(self, call: Call) -> None:
        if _weapon(call) is not None and not call.whole("flags") & 4:
            scene_of(call.world).is_ready = True


@final
class Raise(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Raise", "raisespeed=6", "Raises the weapon a step, and at last makes it ready.", SHARED
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        hands = call.world.player.hands
        if weapon is not None:
            hands.drop = max(hands.drop - call.whole("raisespeed"), i64(_RAISED))
            if hands.drop == _RAISED:
                guns.enter(call.world, hands, states.exactly(weapon, "ready"))


@final
class Lower(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Lower", "lowerspeed=6", "Lowers the weapon a step, and at last raises it again.", SHARED
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        hands = call.world.player.hands
        if weapon is not None:
            hands.drop = min(hands.drop + call.whole("lowerspeed"), i64(_LOWERED))
            if hands.drop == _LOWERED:
                guns.enter(call.world, hands, states.exactly(weapon, "ready"))


@final
class ReFire(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_ReFire A_CloseShotgun2",
        "flash:state=",
        "Fires again if the button is still held.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        player = call.world.player
        if weapon is not None:
            player.refires = player.refires + 1 if player.buttons & FIRE else 0
            if player.refires:
                guns.fire(call.world, weapon, call.state("flash"))


@final
class ClearReFire(Declared):
    spec: ClassVar[Spec] = Spec("A_ClearReFire", "", "Makes the next shot a first one.", SHARED)

    def run(self, call: Call) -> None:
        call.world.player.refires = 0


@final
class CheckReload(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CheckReload", "", "Would put an empty weapon away, but he has no other."
    )

    def run(self, call: Call) -> None:
        """The trigger deals with an empty weapon."""


@final
class GunFlash(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_GunFlash", "flash:state= ~flags", "Starts the flash states.", SHARED
    )

    def run(self, call: Call) -> None:
        _flash(call, call.state("flash"))


@final
class JumpIfNoAmmo(Declared):
    spec: ClassVar[Spec] = Spec("A_JumpIfNoAmmo", "label:state", "Jumps if the weapon cannot fire.")

    def run(self, call: Call) -> None:
        weapon = _weapon(call)
        call.jump_if(weapon is not None and not guns.has_ammo(call.world, weapon, True), "label")


@final
class CheckForReload(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CheckForReload",
        "counter label:state dontincrement=0",
        "Counts a shot, and jumps unless the magazine is spent.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        variables = call.actor.owned().variables
        count = (units.whole(variables.get("(shots)", 0.0)) + 1) % max(
            call.whole("counter"), i64(1)
        )
        if not call.switch("dontincrement"):
            variables["(shots)"] = float(count)
        call.jump_if(count != 0, "label")


@final
class ResetReloadCounter(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_ResetReloadCounter", "", "Starts A_CheckForReload's count again.", SHARED
    )

    def run(self, call: Call) -> None:
        call.actor.owned().variables["(shots)"] = 0.0


@final
class FireGun(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_FirePistol A_FireCGun A_FireShotgun A_FireShotgun2",
        "",
        "Fires 1, 7 or 20 bullets of 5 to 15.",
        HURTS,
        uses="BulletPuff",
    )

    def run(self, call: Call) -> None:
        if not _pays(call, True):
            return
        world = call.world
        thing = call.thing
        _flash(call, None)
        climb = _climb(call)
        count: i64 = (
            20 if self.name == "a_fireshotgun2" else 7 if self.name == "a_fireshotgun" else 1
        )
        puff = call.kind("BulletPuff")
        for _ in range(count):
            error = 0 if count == 1 and world.player.refires == 0 else world.dice.spread(OTHER)
            ray = bullets.Ray(
                thing, thing.angle + (error << (19 if count == 20 else 18)), bullets.PLAYER_RANGE
            )
            ray.climb = climb
            if count == 20:
                ray.climb += units.radians(float(world.dice.spread(OTHER)) * 7.097 / 255.0)
            bullets.shoot(world, ray, 5 * world.dice.roll(DAMAGE, 3), "hitscan", puff)


@final
class FireBullets(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_FireBullets",
        "spread_xy spread_z numbullets damageperbullet pufftype:class=BulletPuff flags=1 range=0 "
        "!missile ~spawnheight ~spawnofs_xy",
        "Fires bullets, each for 1 to 3 times the damage. A first single one is true.",
        HURTS,
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 63)
        if not _pays(call, options & 1 != 0):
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
        amount = call.whole("damageperbullet") * (1 if options & 2 else world.dice.roll(DAMAGE, 3))
        bullets.shoot(world, ray, amount, "hitscan", call.kind("pufftype"))


def _launch(
    call: Call, kind: Kind | None, angle: i64, side: float, height: i64, aims: bool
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


@final
class FireMissile(Declared):
    spec: ClassVar[Spec] = Spec("A_FireMissile", "", "Fires a rocket.", HURTS, uses="Rocket")

    def run(self, call: Call) -> None:
        if _pays(call, True):
            _launch(call, call.kind("Rocket"), call.thing.angle, 0.0, 0, True)


@final
class FirePlasma(Declared):
    spec: ClassVar[Spec] = Spec("A_FirePlasma", "", "Fires plasma.", HURTS, uses="PlasmaBall")

    def run(self, call: Call) -> None:
        if _pays(call, True):
            _flash(call, None)
            _launch(call, call.kind("PlasmaBall"), call.thing.angle, 0.0, 0, True)


@final
class FireBFG(Declared):
    spec: ClassVar[Spec] = Spec("A_FireBFG", "", "Fires the BFG's ball.", HURTS, uses="BFGBall")

    def run(self, call: Call) -> None:
        if _pays(call, True):
            _launch(call, call.kind("BFGBall"), call.thing.angle, 0.0, 0, True)


@final
class FireProjectile(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_FireCustomMissile A_FireProjectile",
        "missiletype:class angle=0 useammo=1 spawnofs_xy=0 spawnheight=0 flags=0 pitch=0",
        "Fires a missile. A positive pitch is up for the first, and down for the second.",
    )

    def run(self, call: Call) -> None:
        if not _pays(call, call.switch("useammo")):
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


@final
class RailAttack(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_RailAttack",
        "damage spawnofs_xy=0 useammo=1 ~color1 ~color2 flags=0 ~maxdiff "
        "pufftype:class=BulletPuff spread_xy=0 spread_z=0 range=0 ~duration ~sparsity "
        "~driftspeed !spawnclass spawnofs_z=0 ~spiraloffset !limit",
        "Fires a rail, with no autoaim.",
        HURTS,
    )

    def run(self, call: Call) -> None:
        if _pays(call, call.switch("useammo")):
            rail(call, units.radians(-call.actor.pitch))


def _swing(call: Call, ray: bullets.Ray, amount: i64, puff: str, turns: bool) -> Thing | None:
    bullets.aim(call.world, ray, bullets.VIEW)
    victim, _ = bullets.shoot(call.world, ray, amount, "melee", call.kind(puff))
    if victim is not None and turns:
        call.thing.angle = chasing.bearing(call.thing, victim)
    return victim


def _jab(call: Call, reach: float) -> bullets.Ray:
    return bullets.Ray(call.thing, call.thing.angle + (call.world.dice.spread(OTHER) << 18), reach)


@final
class Punch(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Punch",
        "",
        "Punches for 2 to 20, or ten times that when berserk.",
        HURTS,
        uses="BulletPuff PowerStrength",
    )

    def run(self, call: Call) -> None:
        strength = call.kind("PowerStrength")
        base: i64 = 20 if strength is not None and items.count(call.thing, strength) else 2
        if _pays(call, True):
            _swing(
                call, _jab(call, _ARM), base * call.world.dice.roll(DAMAGE, 10), "BulletPuff", True
            )


@final
class CustomPunch(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_CustomPunch",
        "damage norandom=0 flags=1 pufftype:class=BulletPuff range=0 !lifesteal ...",
        "Punches for 1 to 8 times the damage.",
        HURTS,
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 29)
        amount = call.whole("damage") * (
            1 if call.switch("norandom") else call.world.dice.roll(DAMAGE, 8)
        )
        ray = _jab(call, call.real("range") or _ARM)
        lands = bullets.aim(call.world, ray, bullets.VIEW) is not None
        if _pays(call, lands and options & 1 != 0):
            if _swing(call, ray, amount, "pufftype", not options & 16) is not None and options & 4:
                call.thing.flags |= flags.JUSTATTACKED


@final
class Saw(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Saw",
        "~fullsound ~hitsound damage=2 pufftype:class=BulletPuff flags=0 range=0 "
        "spread_xy=2.8125 spread_z=0 !lifesteal ...",
        "Cuts for 1 to 10 times the damage, and drags the player in.",
        HURTS,
    )

    def run(self, call: Call) -> None:
        body = call.thing
        options = call.options("flags", 127)
        amount = (call.whole("damage") or 2) * (
            1 if options & 1 else call.world.dice.roll(DAMAGE, 10)
        )
        ray = scattered(call, body.angle, 0.0, call.real("range") or _ARM, False)
        lands = bullets.aim(call.world, ray, bullets.VIEW) is not None
        if not _pays(call, not options & 16 and (lands or not options & 8)):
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

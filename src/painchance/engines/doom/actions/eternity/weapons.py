"""Player attacks with any bullets, missile or blow. Each uses a shot's ammunition."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order, leading_integer
from painchance.engines.doom.actions.doom.guns import take_aim
from painchance.engines.doom.actions.doom.melee import drag_in
from painchance.engines.doom.actions.eternity.attacks import clamp_die
from painchance.engines.doom.actions.spec import Spec, WeaponPointer
from painchance.engines.doom.sim.combat import hitscan, missiles
from painchance.engines.doom.sim.ids import sounds
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import quotient, unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.player import ammo, weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_ACCURATE_AT_FIRST: Final = 2
_INACCURATE: Final = 3
_AS_A_SUPER_SHOTGUN: Final = 4
_AS_A_MONSTER: Final = 5
_AS_GIVEN: Final = 6

_AS_A_PUNCH: Final = 2
_AS_A_CHAINSAW: Final = 3


def _scatter(world: World, width: i64) -> i64:
    first = world.rng.wide(streams.CUSTOM_BULLET_ANGLE) % (trig.DEG1 + 1)
    second = world.rng.wide(streams.CUSTOM_BULLET_ANGLE) % (trig.DEG1 + 1)
    return wrap(quotient((first - second) * width, 2 * trig.DEG1))


class FireCustomBullets(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FireCustomBullets",
        "Fires bullets, with the weapon's flash or another. A negative frame is none.",
        in_order(
            Argument("sound", "sound"),
            Argument("accuracy", "keyword", words="- always first never ssg monster custom"),
            Argument("bullets", "integer"),
            Argument("damage", "integer"),
            Argument("dice", "integer"),
            Argument("flash", "frame"),
            Argument("horizontal_spread", "angle"),
            Argument("vertical_spread", "angle"),
            Argument("puff", "text"),
        ),
        jumps="flash",
        enters=("flash",),
        damage=deals("bullet", "damage", "dice", times="bullets"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.sound = arguments.number("sound")
        self.accuracy = arguments.number("accuracy")
        self.bullets = arguments.number("bullets")
        self.damage = arguments.number("damage")
        self.faces = clamp_die(arguments.number("dice"))
        self.flash = arguments.destination("flash")
        self.flash_number = leading_integer(arguments.text("flash"))
        self.width = unsigned(arguments.number("horizontal_spread"))
        self.height = unsigned(arguments.number("vertical_spread"))
        self.puff = arguments.puff("puff")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        world.sound(player.body, self.sound)
        weapons.pose(world, player)
        ammo.spend(world, player, player.weapon.ammo_per_shot)
        flash = self.flash.for_weapon(player)
        if self.flash_number >= 0 and flash is not None and flash.number != 0:
            weapons.enter(world, player, player.flash, flash)
        elif self.flash_number == 0:
            weapons.enter(world, player, player.flash, player.weapon.flash_frame)
        weapons.kick(world, player)
        take_aim(world, player)
        for _ in range(self.bullets):
            self._shoot(world, player)

    def _shoot(self, world: World, player: Player) -> None:
        rng = world.rng
        body = player.body
        world.count_step(body)
        amount = self.damage * rng.roll(streams.CUSTOM_BULLET, self.faces)
        accuracy = self.accuracy
        if accuracy == _ACCURATE_AT_FIRST and player.refires != 0:
            accuracy = _INACCURATE
        angle = body.angle
        slope = world.bullet_slope
        if _INACCURATE <= accuracy <= _AS_A_MONSTER:  # each is twice as wide as the last
            angle += rng.spread(streams.CUSTOM_BULLET_ANGLE) << (15 + accuracy)
        if accuracy == _AS_A_SUPER_SHOTGUN:
            slope += rng.spread(streams.CUSTOM_BULLET_ANGLE) << 5
        elif accuracy == _AS_GIVEN:
            angle += _scatter(world, self.width)
            slope += trig.slope_of_pitch(_scatter(world, self.height))
        if accuracy <= _AS_GIVEN:
            hitscan.shoot_with(world, self.puff, body, angle, hitscan.BULLET_RANGE, slope, amount)


class FirePlayerMissile(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FirePlayerMissile",
        "Fires any missile. A homing one takes what autoaim finds as its tracer.",
        in_order(
            Argument("missile", "thing"), Argument("options", "options", words="homing noammo")
        ),
        damage=deals("missile"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("missile")
        self.homing = arguments.number("options") & 1 != 0
        self.was_homing = leading_integer(arguments.text("options")) != 0
        self.is_free = arguments.number("options") & 2 != 0

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if self.kind is None:
            return
        if not self.is_free:
            ammo.spend(world, player, player.weapon.ammo_per_shot)
        missile = missiles.fire_with_autoaim(world, player.body, self.kind)
        if missile is not None and (self.homing or (self.was_homing and world.rules.old_pointers)):
            take_aim(world, player)
            missile.tracer = world.aimed_at or missile.tracer


class CustomPlayerMelee(WeaponPointer):
    spec: ClassVar = Spec(
        "A_CustomPlayerMelee",
        "Strikes ahead, and may then turn as the fist or the chainsaw does.",
        in_order(
            Argument("damage", "integer"),
            Argument("dice", "integer"),
            Argument("berserk_factor", "integer"),
            Argument("manner", "keyword", words="- none punch chainsaw"),
            Argument("sound", "sound"),
            Argument("range", "fixed"),
            Argument("puff", "text"),
        ),
        role="melee",
        damage=deals("melee", "damage", "dice", berserk="berserk_factor"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.damage = arguments.number("damage")
        self.berserk_factor = arguments.number("berserk_factor")
        self.manner = arguments.number("manner")
        self.sound = arguments.number("sound")
        self.faces = clamp_die(arguments.number("dice"))
        self.has_reach = arguments.text("range") != ""
        self.reach = arguments.number("range")
        self.puff = arguments.puff("puff")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        body = player.body
        amount = wrap(self.damage * world.rng.roll(streams.CUSTOM_PUNCH, self.faces))
        if player.berserk:
            amount *= self.berserk_factor
        ammo.spend(world, player, player.weapon.ammo_per_shot)
        old = world.rules.old_pointers
        angle = body.angle
        if not old or self.manner == _AS_A_PUNCH or self.manner == _AS_A_CHAINSAW:
            angle += world.rng.spread(streams.CUSTOM_PUNCH) << 18
        reach = self.reach if self.has_reach else body.kind.melee_range
        slope = hitscan.aim_at_foes_first(world, body, angle, reach)
        hitscan.shoot_with(world, self.puff, body, angle, reach, slope, amount)
        victim = world.aimed_at
        if victim is None:
            world.sound(body, sounds.SAW_MISS if self.sound == sounds.SAW_HIT else 0)
            return
        world.sound(body, self.sound)
        if old or self.manner == _AS_A_PUNCH:
            body.angle = attack_checks.bearing_of(body, victim)
        if self.manner == _AS_A_CHAINSAW:
            drag_in(body, victim)


class SubtractAmmo(WeaponPointer):
    spec: ClassVar = Spec("A_SubtractAmmo", "Uses one shot's ammunition.")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        ammo.spend(world, player, player.weapon.ammo_per_shot)

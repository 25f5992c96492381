"""MBF21's codepointers for weapons. Its attacks use no ammunition and start no flash."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.doom.actions.arguments import Argument, Arguments
from painchance.engines.doom.actions.doom.guns import take_aim
from painchance.engines.doom.actions.doom.handling import wants_to_refire
from painchance.engines.doom.actions.doom.melee import punch
from painchance.engines.doom.actions.mbf21 import shots
from painchance.engines.doom.actions.spec import Spec, WeaponPointer
from painchance.engines.doom.sim.combat import missiles
from painchance.engines.doom.sim.content import NO_AMMO
from painchance.engines.doom.sim.map import noise
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT, wrap
from painchance.engines.doom.sim.player import ammo, weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_FRAME: Final = Argument("frame", "frame", "arg1")


class WeaponProjectile(WeaponPointer):
    spec: ClassVar = Spec(
        "A_WeaponProjectile",
        "Fires any missile, whose tracer is what autoaim found.",
        shots.PROJECTILE_ARGUMENTS,
        traits=("sets tracer",),
        damage=deals("missile"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("thing")
        self.deflection = shots.Deflection(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if self.kind is None:
            return
        missile = missiles.fire_with_autoaim(world, player.body, self.kind)
        if missile is not None:
            self.deflection.apply(world, player.body, missile)
            missile.tracer = world.aimed_at


class WeaponBulletAttack(WeaponPointer):
    spec: ClassVar = Spec(
        "A_WeaponBulletAttack",
        "Fires bullets.",
        shots.bullet_arguments(damage=5, dice=3),
        damage=deals("bullet", "damage", "dice", times="bullets"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.volley = shots.Volley(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        take_aim(world, player)
        self.volley.fire(world, player.body, world.bullet_slope)


class WeaponMeleeAttack(WeaponPointer):
    spec: ClassVar = Spec(
        "A_WeaponMeleeAttack",
        "Punch, with any damage, sound and range.",
        (
            Argument("damage", "integer", "arg1", 2),
            Argument("dice", "integer", "arg2", 10),
            Argument("berserk_factor", "fixed", "arg3", UNIT),
            Argument("sound", "sound", "arg4"),
            Argument("range", "fixed", "arg5"),
        ),
        role="melee",
        damage=deals("melee", "damage", "dice", berserk="berserk_factor"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.damage = shots.Roll(arguments)
        self.berserk_factor = arguments.number("berserk_factor")
        self.sound = arguments.number("sound")
        self.reach = arguments.number("range")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        body = player.body
        amount = self.damage.roll(world, body)
        if player.berserk:
            amount = wrap(amount * self.berserk_factor) >> 16
        punch(world, body, self.reach or body.kind.melee_range, amount, streams.MBF21, self.sound)


class WeaponSound(WeaponPointer):
    spec: ClassVar = Spec(
        "A_WeaponSound",
        "Makes a sound.",
        (Argument("sound", "sound", "arg1"), Argument("everywhere", "switch", "arg2")),
        cosmetic=True,
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.sound = arguments.number("sound")
        self.everywhere = arguments.switch("everywhere")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        world.sound(None if self.everywhere else player.body, self.sound)


class WeaponAlert(WeaponPointer):
    spec: ClassVar = Spec(
        "A_WeaponAlert", "Alerts monsters in earshot to the player.", traits=("idle",)
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        noise.alert(world, player.body, player.body)


class WeaponJump(WeaponPointer):
    spec: ClassVar = Spec(
        "A_WeaponJump",
        "Goes to a frame with a chance out of 256.",
        (_FRAME, Argument("chance", "integer", "arg2")),
        jumps="chance",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.chance = arguments.number("chance")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        frame = self.destination.for_weapon(player)
        if frame is not None and world.rng.draw(streams.MBF21) < self.chance:
            weapons.enter(world, player, layer, frame)


class ConsumeAmmo(WeaponPointer):
    spec: ClassVar = Spec(
        "A_ConsumeAmmo",
        "Uses an amount of ammunition, by default one shot's.",
        (Argument("amount", "integer", "arg1"),),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.amount = arguments.number("amount")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        ammo.spend(world, player, self.amount or player.weapon.ammo_per_shot)


class CheckAmmo(WeaponPointer):
    spec: ClassVar = Spec(
        "A_CheckAmmo",
        "Goes to a frame if there is less ammunition than an amount, by default one shot's.",
        (_FRAME, Argument("amount", "integer", "arg2")),
        jumps="no ammo",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.amount = arguments.number("amount")
        self.has_amount = self.amount != 0 or (arguments.is_text and arguments.text("amount") != "")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        weapon = player.weapon
        needed = self.amount if self.has_amount else weapon.ammo_per_shot
        if weapon.ammo != NO_AMMO and ammo.rounds(player) < needed:
            weapons.jump(world, player, layer, self.destination.for_weapon(player))


class RefireTo(WeaponPointer):
    spec: ClassVar = Spec(
        "A_RefireTo",
        "Goes to a frame if the button is still held.",
        (_FRAME, Argument("ignore_ammo", "switch", "arg2")),
        jumps="held",
        enters=("lower",),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.ignore_ammo = arguments.switch("ignore_ammo")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if self.ignore_ammo or world.rules.eternity_pointers:
            may_fire = self.ignore_ammo or ammo.is_enough(world, player)
        else:
            may_fire = weapons.check_ammo(world, player)
        if may_fire and wants_to_refire(player):
            weapons.jump(world, player, layer, self.destination.for_weapon(player))


class GunFlashTo(WeaponPointer):
    spec: ClassVar = Spec(
        "A_GunFlashTo",
        "Starts the flash at any frame.",
        (_FRAME, Argument("keep_pose", "switch", "arg2")),
        jumps="flash",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.keep_pose = arguments.switch("keep_pose")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        frame = self.destination.for_weapon(player)
        if frame is not None:
            if not self.keep_pose:
                weapons.pose(world, player)
            weapons.enter(world, player, player.flash, frame)

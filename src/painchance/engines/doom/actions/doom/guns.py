"""The player's guns."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64

from painchance.engines.doom.actions.spec import Spec, WeaponPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.combat import hitscan, missiles
from painchance.engines.doom.sim.ids import kinds, sounds
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.player import ammo, weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals


def take_aim(world: World, player: Player) -> None:
    """Bullets take autoaim's slope, but not its angle."""
    world.bullet_slope = hitscan.autoaim(world, player.body, True)[1]


def _discharge(world: World, player: Player, sound: i64, rounds: i64, flash: i64) -> None:
    world.sound(player.body, sound)
    weapons.pose(world, player)
    ammo.spend_for_stock_attack(world, player, rounds)
    weapons.flash(world, player, flash)
    take_aim(world, player)


def _bullet(world: World, body: Thing, accurate: bool) -> None:
    amount = 5 * world.rng.roll(streams.BULLET, 3)
    angle = body.angle if accurate else body.angle + (world.rng.spread(streams.BULLET_ANGLE) << 18)
    hitscan.shoot(world, body, angle, hitscan.BULLET_RANGE, world.bullet_slope, amount)


def _launch(world: World, player: Player, number: i64) -> None:
    missiles.fire_with_autoaim(world, player.body, world.content.kind(number))


class FirePistol(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FirePistol",
        "Fires a bullet of 5 to 15, true unless it is a refire.",
        enters=("flash",),
        damage=deals("bullet", 5, 3),
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        _discharge(world, player, sounds.PISTOL, 1, 0)
        _bullet(world, player.body, player.refires == 0)


class FireCGun(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FireCGun",
        "FirePistol, with a flash that depends on the frame's number.",
        traits=("flash by frame",),
        enters=("flash",),
        damage=deals("bullet", 5, 3),
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        flash = layer.frame.number - frames.CHAINGUN_FIRE
        if world.rules.eternity_pointers:
            world.sound(player.body, sounds.CHAINGUN)
            if ammo.is_enough(world, player):
                _discharge(world, player, 0, 1, 1 if flash == 1 else 0)
                _bullet(world, player.body, player.refires == 0)
        elif ammo.rounds(player) != 0:
            _discharge(world, player, sounds.PISTOL, 1, flash)
            _bullet(world, player.body, player.refires == 0)


class FireShotgun(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FireShotgun",
        "Fires seven pellets of 5 to 15.",
        enters=("flash",),
        damage=deals("bullet", 5, 3, times=7),
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        _discharge(world, player, sounds.SHOTGUN, 1, 0)
        for _pellet in range(i64(7)):
            _bullet(world, player.body, False)


class FireShotgun2(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FireShotgun2",
        "Fires twenty pellets of 5 to 15.",
        enters=("flash",),
        damage=deals("bullet", 5, 3, times=20),
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        _discharge(world, player, sounds.SUPER_SHOTGUN, 2, 0)
        body = player.body
        for _pellet in range(i64(20)):
            amount = 5 * world.rng.roll(streams.SUPER_SHOTGUN, 3)
            angle = body.angle + (world.rng.spread(streams.SUPER_SHOTGUN) << 19)
            slope = world.bullet_slope + (world.rng.spread(streams.SUPER_SHOTGUN) << 5)
            hitscan.shoot(world, body, angle, hitscan.BULLET_RANGE, slope, amount)


class FireMissile(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FireMissile", "Fires a rocket.", spawns=(kinds.ROCKET,), damage=deals("missile")
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        ammo.spend_for_stock_attack(world, player, 1)
        _launch(world, player, kinds.ROCKET)


class FirePlasma(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FirePlasma",
        "Fires plasma, with one of two flashes.",
        traits=("two flashes",),
        spawns=(kinds.PLASMA_BALL,),
        enters=("flash",),
        damage=deals("missile"),
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        ammo.spend_for_stock_attack(world, player, 1)
        weapons.flash(world, player, world.rng.draw(streams.PLASMA) & 1)
        _launch(world, player, kinds.PLASMA_BALL)

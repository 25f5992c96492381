"""The player's guns."""

from __future__ import annotations

from typing import ClassVar, Final, final

from mypy_extensions import i64

from painchance.actions.spec import Spec, ThingPointer, WeaponPointer
from painchance.sim import (
    ammo,
    damage,
    frames,
    hitscan,
    kinds,
    missiles,
    sounds,
    spawning,
    streams,
    trig,
    weapons,
)
from painchance.sim.player import Layer, Player
from painchance.sim.thing import Thing
from painchance.sim.world import World

_BFG_RAYS: Final = 40


def take_aim(world: World, player: Player) -> None:
    """Bullets take autoaim's slope, but not its angle."""
    _, world.bullet_slope = hitscan.autoaim(world, player.body, True)


def _discharge(world: World, player: Player, sound: i64, rounds: i64, flash: i64) -> None:
    world.sound(player.body, sound)
    weapons.pose(world, player)
    ammo.spend_for_stock_attack(world, player, rounds)
    weapons.flash(world, player, flash)
    take_aim(world, player)


def _bullet(world: World, body: Thing, accurate: bool) -> None:
    amount = 5 * world.dice.roll(streams.BULLET, 3)
    angle = body.angle if accurate else body.angle + (world.dice.spread(streams.BULLET_ANGLE) << 18)
    hitscan.shoot(world, body, angle, hitscan.BULLET_RANGE, world.bullet_slope, amount)


def _launch(world: World, player: Player, number: i64) -> None:
    missiles.fire_with_autoaim(world, player.body, world.content.kind(number))


@final
class FirePistol(WeaponPointer):
    spec: ClassVar[Spec] = Spec(
        "FirePistol", "Fires a bullet of 5 to 15, true unless it is a refire.", attacks=True
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        _discharge(world, player, sounds.PISTOL, 1, 0)
        _bullet(world, player.body, player.refires == 0)


@final
class FireCGun(WeaponPointer):
    spec: ClassVar[Spec] = Spec(
        "FireCGun", "FirePistol, with a flash that depends on the frame's number.", attacks=True
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if ammo.rounds(player) != 0:
            _discharge(world, player, sounds.PISTOL, 1, layer.frame.number - frames.CHAINGUN_FIRE)
            _bullet(world, player.body, player.refires == 0)


@final
class FireShotgun(WeaponPointer):
    spec: ClassVar[Spec] = Spec("FireShotgun", "Fires seven pellets of 5 to 15.", attacks=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        _discharge(world, player, sounds.SHOTGUN, 1, 0)
        for _ in range(i64(7)):
            _bullet(world, player.body, False)


@final
class FireShotgun2(WeaponPointer):
    spec: ClassVar[Spec] = Spec("FireShotgun2", "Fires twenty pellets of 5 to 15.", attacks=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        _discharge(world, player, sounds.SUPER_SHOTGUN, 2, 0)
        body = player.body
        for _ in range(i64(20)):
            amount = 5 * world.dice.roll(streams.SUPER_SHOTGUN, 3)
            angle = body.angle + (world.dice.spread(streams.SUPER_SHOTGUN) << 19)
            slope = world.bullet_slope + (world.dice.spread(streams.SUPER_SHOTGUN) << 5)
            hitscan.shoot(world, body, angle, hitscan.BULLET_RANGE, slope, amount)


@final
class FireMissile(WeaponPointer):
    spec: ClassVar[Spec] = Spec("FireMissile", "Fires a rocket.", attacks=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        ammo.spend_for_stock_attack(world, player, 1)
        _launch(world, player, kinds.ROCKET)


@final
class FirePlasma(WeaponPointer):
    spec: ClassVar[Spec] = Spec(
        "FirePlasma", "Fires plasma, with one of two flashes.", attacks=True
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        ammo.spend_for_stock_attack(world, player, 1)
        weapons.flash(world, player, world.dice.draw(streams.PLASMA) & 1)
        _launch(world, player, kinds.PLASMA_BALL)


@final
class FireBFG(WeaponPointer):
    spec: ClassVar[Spec] = Spec("FireBFG", "Fires the BFG's ball.", attacks=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        ammo.spend_for_stock_attack(world, player, world.content.tuning.bfg_cells)
        _launch(world, player, kinds.BFG_BALL)


@final
class BFGSpray(ThingPointer):
    spec: ClassVar[Spec] = Spec("BFGSpray", "Fans forty rays of 15 to 120 out from its target.")

    def run(self, world: World, thing: Thing) -> None:
        for ray in range(i64(_BFG_RAYS)):
            angle = thing.angle - trig.DEG45 + trig.DEG90 // _BFG_RAYS * ray
            shooter = thing.target
            hitscan.aim_at_foes_first(world, shooter or world.nobody, angle, hitscan.AUTOAIM_RANGE)
            victim = world.aimed_at
            if victim is not None:
                z = victim.z + (victim.height >> 2)
                spawning.spawn_stock(world, kinds.BFG_FLASH, victim.x, victim.y, z)
                amount: i64 = 0
                for _ in range(i64(15)):
                    amount += world.dice.roll(streams.BFG, 8)
                damage.hurt(world, victim, shooter, shooter, amount)

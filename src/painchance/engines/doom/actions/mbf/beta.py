"""Attacks from Doom's press beta, which MBF brought back."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.spec import Spec, ThingPointer, WeaponPointer
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import damage, hitscan, missiles
from painchance.engines.doom.sim.ids import kinds
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, magnitude, unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.player import ammo, weapons
from painchance.engines.doom.sim.player.player import BFG, Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import OWN, deals

_PLASMA_SPEED: Final = 25
_RECOIL: Final = 20


class FireOldBFG(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FireOldBFG",
        "Scatters two bouncing plasma balls, which only Eternity aims.",
        spawns=(kinds.BETA_PLASMA_1, kinds.BETA_PLASMA_2),
        damage=deals("missile"),
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        body = player.body
        aims = world.rules.eternity_pointers
        if aims:
            weapons.pose(world, player)
            stands_in = player.weapon.number == BFG and world.rules.bfg == weapons.BETA_BFG
            if world.rules.recoil:  # Eternity takes a fixed-point figure for a whole one
                kick = _RECOIL * UNIT if stands_in else player.weapon.recoil
                weapons.recoil(world, player, wrap(512 * kick))
            ammo.spend(world, player, 1 if stands_in else player.weapon.ammo_per_shot)
            player.light = 2
        else:
            weapons.recoil(world, player, 512 * _RECOIL)
            ammo.spend_for_stock_attack(world, player, 1)
        for number in range(i64(kinds.BETA_PLASMA_1), kinds.BETA_PLASMA_2 + 1):
            angle = body.angle + ((world.rng.draw(streams.BFG) & 127) - 64) * (trig.DEG90 // 768)
            rise = ((world.rng.draw(streams.BFG) & 127) - 64) * (trig.DEG90 // 640)
            if aims:
                heading, slope = hitscan.sweep(world, body, body.angle, True, True)
                if world.aimed_at is None:
                    heading, slope = hitscan.sweep(world, body, body.angle, False, True)
                angle += heading - body.angle
                pitch = trig.ARCTANGENTS[magnitude(slope) >> 5]
                rise += pitch if slope >= 0 else -pitch
            z = body.z + 62 * UNIT - player.hands.drop
            ball = spawning.spawn_stock(world, number, body.x, body.y, z)
            ball.target = body
            ball.angle = unsigned(angle)
            ball.momx = trig.cosine(angle) * _PLASMA_SPEED
            ball.momy = trig.sine(angle) * _PLASMA_SPEED
            ball.momz = trig.slope_of_pitch(-rise) * _PLASMA_SPEED
            missiles.release(world, ball)


class BetaSkullAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_BetaSkullAttack",
        "Hurts the target at any distance, as if ramming it.",
        damage=deals("direct", OWN, 8),
    )

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        spared: i64 = thing.kind.number if world.rules.eternity_pointers else kinds.LOST_SOUL
        if target is None or target.kind.number == spared:
            return
        world.sound(thing, thing.kind.attack_sound)
        attack_checks.face(world, thing, target)
        amount = world.rng.roll(streams.CHARGE, 8) * thing.damage
        damage.damage_thing(world, target, thing, thing, amount)


class Stop(ThingPointer):
    spec: ClassVar = Spec("A_Stop", "Takes away the thing's momentum.")

    def run(self, world: World, thing: Thing) -> None:
        thing.stop()

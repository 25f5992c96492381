"""Eternity's other types of BFG."""

from __future__ import annotations

import math
from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions import steering
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.combat import damage, hitscan, missiles
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import kinds
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, quotient, unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

SPLASH: Final = "bfg_splash"
_ELEVEN_K: Final = 2
_BOUNCING: Final = 3
_BURST: Final = 4
_RAYS: Final = 40
_RAY_STEP: Final = 0xFFFFFFFF // _RAYS
_BURST_PLASMA: Final = 1063


def strikes_by_type(world: World, ball: Thing) -> bool:
    """False if the player's choice of BFG is one that sprays in the usual way."""
    chosen = world.rules.bfg
    if chosen == _ELEVEN_K:
        _strike_all_round(world, ball)
    elif chosen == _BOUNCING:
        _bounce(world, ball)
    elif chosen == _BURST:
        _burst(world, ball)
    return _ELEVEN_K <= chosen <= _BURST


def flash_on(world: World, victim: Thing, kind: ThingType) -> None:
    spawning.spawn(world, kind, victim.x, victim.y, victim.z + (victim.height >> 2))


def roll(world: World, ball: Thing, count: i64) -> i64:
    amount: i64 = 0
    for _ in range(count):
        world.count_step(ball)
        amount += world.rng.roll(streams.BFG, 8)
    return amount


def _strike_all_round(world: World, ball: Thing) -> None:
    shooter = ball.target
    if shooter is None:
        return
    flash = world.content.kind(kinds.BFG_FLASH)
    distance = attack_checks.distance_between(ball, shooter)
    if world.rules.old_pointers:
        distance = int(math.hypot(ball.x - shooter.x, ball.y - shooter.y))
    if distance < 96 * UNIT:
        amount = roll(world, ball, 48 - quotient(distance, 2 * UNIT))
        flash_on(world, shooter, flash)
        damage.damage_thing(world, shooter, ball, shooter, amount, "bfg11k_splash")
    for ray in range(i64(_RAYS)):
        hitscan.aim(world, ball, _RAY_STEP * ray, hitscan.AUTOAIM_RANGE, False)
        victim = world.aimed_at
        if victim is not None and victim is not shooter:
            amount = roll(world, ball, 20)
            flash_on(world, victim, flash)
            damage.damage_thing(world, victim, shooter, shooter, amount, SPLASH)


def _bounce(world: World, ball: Thing) -> None:
    if ball.bounces_left == 0:
        return
    for ray in range(i64(_RAYS)):
        angle = _RAY_STEP * ray
        hitscan.aim(world, ball, angle, hitscan.AUTOAIM_RANGE, False)
        victim = world.aimed_at
        if victim is not None and victim is not ball.tracer and angle // 6 != ball.angle // 6:
            if steering.is_fair_game(ball, victim):
                _pass_on(world, ball, victim)
                return


def _pass_on(world: World, ball: Thing, victim: Thing) -> None:
    flash_on(world, victim, world.content.kind(kinds.BFG_FLASH))
    heir = spawning.spawn_stock(world, kinds.BFG_BALL, ball.x, ball.y, ball.z)
    world.sound(heir, heir.kind.see_sound)
    heir.target = ball.target
    heir.tracer = victim
    heir.bounces_left = ball.bounces_left - 1
    missiles.point(world, heir, attack_checks.bearing_of(heir, victim))
    tics = missiles.flight_tics(world, heir, victim.x - heir.x, victim.y - heir.y)
    heir.momz = quotient(wrap(victim.z + (victim.height >> 1) - heir.z), tics)
    missiles.release(world, heir)
    spawning.remove(world, ball)


def _burst(world: World, ball: Thing) -> None:
    for shot in range(i64(1), _RAYS + 1):
        plasma = spawning.spawn_stock(world, _BURST_PLASMA, ball.x, ball.y, ball.z)
        plasma.target = ball.target
        plasma.angle = unsigned(trig.DEG90 // 10 * shot)
        plasma.momx = trig.cosine(plasma.angle) * 16
        plasma.momy = trig.sine(plasma.angle) * 16
        plasma.momz = ((16 - world.rng.draw(streams.BFG)) >> 5) * UNIT
        missiles.release(world, plasma)


class BFG11KHit(ThingPointer):
    spec: ClassVar = Spec(
        "A_BFG11KHit",
        "Sends forty rays of 20 to 160 all round, and burns a shooter within 96.",
        spawns=(kinds.BFG_FLASH,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        _strike_all_round(world, thing)


class BouncingBFG(ThingPointer):
    spec: ClassVar = Spec(
        "A_BouncingBFG",
        "Sends a new ball on to another victim, up to sixteen times.",
        spawns=(kinds.BFG_FLASH, kinds.BFG_BALL),
        enters=(0,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        _bounce(world, thing)


class BFGBurst(ThingPointer):
    spec: ClassVar = Spec(
        "A_BFGBurst",
        "Bursts into a ring of forty plasma balls.",
        spawns=(_BURST_PLASMA,),
        damage=deals("unknown"),
    )

    def run(self, world: World, thing: Thing) -> None:
        _burst(world, thing)

"""The player's fist and chainsaw."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.spec import Spec, WeaponPointer
from painchance.engines.doom.sim.combat import hitscan, puffs
from painchance.engines.doom.sim.ids import flags, sounds
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_SAW_TUG: Final[i64] = trig.DEG90 // 20
_SAW_SLACK: Final[i64] = trig.DEG90 // 21


def swing(world: World, body: Thing, reach: i64, amount: i64, stream: i64) -> Thing | None:
    """Strikes roughly ahead, and gives what was there to aim at."""
    angle = body.angle + (world.rng.spread(stream) << 18)
    slope = hitscan.aim_at_foes_first(world, body, angle, reach)
    hitscan.shoot(world, body, angle, reach, slope, amount)
    return world.aimed_at


def punch(world: World, body: Thing, reach: i64, amount: i64, stream: i64, sound: i64) -> None:
    victim = swing(world, body, reach, amount, stream)
    if victim is not None:
        world.sound(body, sound)
        body.angle = attack_checks.bearing_of(body, victim)


def drag_in(body: Thing, victim: Thing) -> None:
    turn = unsigned(attack_checks.bearing_of(body, victim) - body.angle)
    if turn > trig.DEG180:
        turn = wrap(turn)
        turn = turn + _SAW_SLACK if turn < -_SAW_TUG else -_SAW_TUG
    else:
        turn = turn - _SAW_SLACK if turn > _SAW_TUG else _SAW_TUG
    body.angle = unsigned(body.angle + turn)
    body.flags |= flags.JUSTATTACKED


def _reach(world: World, body: Thing) -> i64:
    return body.kind.melee_range if world.rules.patched_weapon_numbers else puffs.MELEE_RANGE


class Punch(WeaponPointer):
    spec: ClassVar = Spec(
        "A_Punch",
        "Punches for 2 to 20, or ten times that when berserk.",
        role="melee",
        damage=deals("melee", 2, 10, berserk=10),
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        body = player.body
        amount = world.rng.roll(streams.PUNCH, 10) * (20 if player.berserk else 2)
        punch(world, body, _reach(world, body), amount, streams.PUNCH_ANGLE, sounds.PUNCH)


class Saw(WeaponPointer):
    spec: ClassVar = Spec(
        "A_Saw",
        "Cuts for 2 to 20, and drags the player in.",
        role="melee",
        damage=deals("melee", 2, 10),
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        body = player.body
        amount = 2 * world.rng.roll(streams.SAW, 10)
        victim = swing(world, body, _reach(world, body) + 1, amount, streams.SAW)
        if victim is None:
            world.sound(body, sounds.SAW_MISS)
            return
        world.sound(body, sounds.SAW_HIT)
        drag_in(body, victim)

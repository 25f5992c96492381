"""Heretic's explosions, and what the death of a boss does to the level."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.doom.deaths import blow_up, is_last_boss
from painchance.engines.doom.actions.eternity.traits import fade
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim.eternity import damage
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.specials import triggers
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_LOWER_TO_HIGHEST: Final = 102
_BOSS_TAG: Final = 666
# Each episode's flag, in `flags2` or `flags3`.
_BOSSES: Final = [
    (flags.E1M8BOSS, 0),
    (flags.E2M8BOSS, 0),
    (flags.E3M8BOSS, 0),
    (flags.E4M8BOSS, 0),
    (0, flags.E5M8BOSS),
]


class HticExplode(ThingPointer):
    spec: ClassVar = Spec(
        "A_HticExplode",
        "Blasts for 128, for 80 to 111, for 24, or for 128 from 32 higher up.",
        in_order(Argument("manner", "keyword", words="default dsparilbspark floorfire timebomb")),
        damage=deals("unknown"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.manner = arguments.number("manner")

    def run(self, world: World, thing: Thing) -> None:
        amount: i64 = 128
        if self.manner == 1:
            amount = 80 + (world.rng.draw(streams.DSPARIL_BLAST) & 31)
        elif self.manner == 2:
            amount = 24
        elif self.manner == 3:
            thing.z += 32 * UNIT
            fade(world, thing, UNIT, False)
        blow_up(world, thing, amount, amount)


class HticBossDeath(ThingPointer):
    spec: ClassVar = Spec(
        "A_HticBossDeath",
        "The last boss lowers floors tagged 666 and, after episode 1, kills its side.",
    )

    def run(self, world: World, thing: Thing) -> None:
        for flag2, flag3 in _BOSSES:
            if is_last_boss(world, thing, flag2, flag3):
                if flag2 != flags.E1M8BOSS:
                    damage.kill_side_of(world, thing)
                triggers.imagine(world, thing, _LOWER_TO_HIGHEST, _BOSS_TAG, True)

"""How `pain` hears which rules and scripts decide a hit."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.watcher import Watcher
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.objects import Obj

# Rules that end a hit, or let it go on
UNSHOOTABLE: Final = 0
SPECTRAL: Final = 1
DEAD: Final = 2
INVULNERABLE: Final = 3
FOILED: Final = 4
DORMANT: Final = 5
NO_DEATH: Final = 6
NODAMAGE: Final = 7
PIERCED: Final = 8
BUDDHA: Final = 9
KILLED: Final = 10
# Rules of pain
WOUNDED: Final = 11
NOPAIN: Final = 12
PAINLESS: Final = 13
NO_PAIN_FLAG: Final = 14
CHARGING: Final = 15
UNFELT: Final = 16
BELOW_THRESHOLD: Final = 17
PAINLESS_SKILL: Final = 18
FELT_ANYWAY: Final = 19
PAIN_TYPE: Final = 20
# Factors
DAMAGE_MULTIPLY: Final = 21
DAMAGE_FACTOR: Final = 22
TYPED_FACTOR: Final = 23
NORMAL_FACTOR: Final = 24
TYPE_DEFAULT: Final = 25
SERVER_FACTOR: Final = 26


@mypyc_attr(allow_interpreted_subclasses=True)
class Account(Watcher):
    def applied(self, victim: Actor, rule: i64, damage: i64) -> None:
        pass

    def scaled(self, victim: Obj, rule: i64, factor: float, before: i64, after: i64) -> None:
        pass

    def asked(self, owner: Actor, function: Function, before: i64, after: i64) -> None:
        """A virtual that may change the damage has just returned."""

    def rolls(
        self, victim: Actor, chance: i64, chance_type: i64, state_type: i64, is_forced: bool
    ) -> None:
        """The roll for pain is next."""

    def rolled(self, victim: Actor) -> None:
        """Its numbers are drawn, and any state is entered next."""


def listening(world: World) -> Account | None:
    watcher = world.watcher
    return watcher if isinstance(watcher, Account) else None


def tell(world: World, victim: Actor, rule: i64, damage: i64 = 0) -> None:
    listener = listening(world)
    if listener is not None:
        listener.applied(victim, rule, damage)


def tell_of_call(world: World, owner: Actor, function: Function, before: i64, after: i64) -> None:
    listener = listening(world)
    if listener is not None:
        listener.asked(owner, function, before, after)

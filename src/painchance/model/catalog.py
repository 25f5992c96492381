"""What each editor number places in a map, in one game with its mods."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from painchance.diagnostics import Position
from painchance.results.plan import Category

DOOM_AMMO = ("bullets", "shells", "rockets", "cells")

# What the engine itself makes of a number. "marker" is any other that has no body in play: a
# pusher, a music changer, an ambient sound, a map spot, a slope, a camera, a light.
Purpose = Literal["player-start", "other-start", "teleport-spot", "marker"]


@dataclass(frozen=True)
class Supplies:
    """What a pickup gives a player who has room for all of it, with the skill's multiplier.

    Where chance decides, each amount is the mean.
    """

    ammo: Mapping[str, float] = field(default_factory=dict)  # by `Catalog.ammo_types`
    health: float = 0
    armor: float = 0
    # Each by the name that a duel takes, with the chance of getting it. A berserk pack gives the
    # weapon "berserk".
    weapons: Mapping[str, float] = field(default_factory=dict)
    # Doom's are "blue-card", "red-skull" and so on. Any other has its class's name.
    keys: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.ammo or self.health or self.armor or self.weapons or self.keys)

    @classmethod
    def total(cls, parts: Iterable[tuple[Supplies, float]]) -> Supplies:
        """The sum of each, so many times. A weapon's figure is then the mean number of it."""
        ammo: defaultdict[str, float] = defaultdict(float)
        weapons: defaultdict[str, float] = defaultdict(float)
        health = armor = 0.0
        keys: dict[str, None] = {}
        for part, times in parts:
            for sums, amounts in ((ammo, part.ammo), (weapons, part.weapons)):
                for name, amount in amounts.items():
                    sums[name] += amount * times
            health += part.health * times
            armor += part.armor * times
            keys |= dict.fromkeys(part.keys)
        return cls(dict(ammo), health, armor, dict(weapons), tuple(keys))


@dataclass(frozen=True)
class Kind:
    """A type of thing, as it is when a map begins. Sizes are in map units."""

    name: str  # as a duel takes it
    title: str  # for people; empty where the name is all that is known
    purpose: Purpose | None = None
    counts_as_kill: bool = False
    is_monster: bool = False  # it can be shot and it hunts, whether or not it counts
    is_friendly: bool = False
    health: int = 0
    radius: float = 0
    height: float = 0
    is_solid: bool = False
    is_shootable: bool = False
    can_move: bool = False  # it has a speed and a see state
    floats: bool = False  # it flies up and down at will
    hangs: bool = False  # it spawns on the ceiling
    no_clip: bool = False
    is_pickup: bool = False
    gives: Supplies = Supplies()
    drops: Supplies = Supplies()  # what it leaves when killed, as dropped items give it
    # The engine's own actions that its death can set off: "MAP07BOSS1", "E1M8BOSS", "keen".
    boss_flags: frozenset[str] = frozenset()
    calls_boss_death: bool = False  # a death state reaches A_BossDeath
    other_names: tuple[str, ...] = ()  # in lower case: its class, and those that it replaces
    position: Position | None = None  # where a mod defines or last changes it

    @property
    def category(self) -> Category:
        gives = self.gives
        tests: tuple[tuple[Category, object], ...] = (
            ("start", self.purpose == "player-start"),
            ("monster", self.is_monster or self.counts_as_kill),
            ("key", gives.keys),
            ("weapon", gives.weapons and not gives.health),
            ("ammo", gives.ammo),
            ("health", gives.health),
            ("armor", gives.armor),
            ("item", self.is_pickup),
            ("obstacle", self.is_solid),
        )
        return next((name for name, holds in tests if holds), "other")


@dataclass(frozen=True)
class Outcome:
    """One thing that a number may place."""

    kind: Kind
    count: float = 1  # the mean number of it: below 1 for a random spawner's choice


class Entry(NamedTuple):
    """What stands at a map's thing once replacements and spawners have acted."""

    # The likeliest first. None if the engine does not know the number, and empty if it knows it
    # and places nothing. Where the engine counts kills before a spawner has acted, as Doom does,
    # the spawner comes first, and what it spawns does not count as a kill.
    outcomes: tuple[Outcome, ...] | None
    doubts: tuple[str, ...] = ()  # what it needs that is not simulated


class Catalog(ABC):
    """`skill` is one of `Engine.skills`, which can change amounts, health and replacements."""

    has_friends = True  # it obeys the Doom format's flag for a friendly thing
    doom2_only: frozenset[int] = frozenset()  # numbers that come to nothing in the first Doom

    @abstractmethod
    def entry(self, number: int, skill: int) -> Entry: ...

    @property
    @abstractmethod
    def ammo_types(self) -> tuple[str, ...]:
        """Doom's are "bullets", "shells", "rockets" and "cells". A mod's follow those."""

    @abstractmethod
    def start(self, skill: int) -> Supplies:
        """What the player has at a pistol start."""

    @abstractmethod
    def ammo_of(self, weapon: str, is_alt: bool = False) -> str | None:
        """The type that the weapon is fed from. None if it needs none, or lacks that trigger."""

    def things_of(self, skill: int) -> int:
        """The skill whose flag a map's thing must have. MAPINFO can make it another."""
        return skill

    def fought_on(self, skill: int) -> int:
        """A skill on which monsters cost as much to kill, so that several can share fights."""
        return skill

    def places(self, number: int, skill: int) -> tuple[Outcome, ...] | None:
        return self.entry(number, skill).outcomes

    def doubts(self, number: int, skill: int) -> tuple[str, ...]:
        return self.entry(number, skill).doubts

    def kind(self, number: int, skill: int) -> Kind | None:
        """The likeliest thing."""
        outcomes = self.places(number, skill)
        return outcomes[0].kind if outcomes else None

"""What `pain` needs from a family of engines."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Protocol

from painchance.diagnostics import Problem
from painchance.engines.doom.flinch import Activity
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.math.rng import Rng
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

PLENTY = 100_000_000  # of the attacker's health

Cause = tuple[ThingType | None, str | None]  # what inflicts a hit, and its damage type


@dataclass(frozen=True, slots=True)
class Attack:
    name: str
    form: Literal["weapon", "missile", "puff"]
    kind: ThingType | None = None  # of a missile or a puff, or ZDoom's class for a weapon
    slot: int = 0  # of one of Doom's weapons
    berserk: bool = False


@dataclass(frozen=True, slots=True)
class Protection:
    """What the monster is given before it is hit."""

    armor_percent: float | None = None
    protection: float | None = None


class PainHooks(Protocol):
    rules: Rules
    fraction_stream: int  # where a roll for pain has a second byte; otherwise -1

    def monsters(self) -> list[str]: ...

    def monster(self, text: str) -> tuple[ThingType, list[str]]:
        """The kind, and what should be said about how the name led to it."""

    def title_of(self, kind: ThingType) -> str:
        """What a patch calls it, where that is not its name."""

    def attack(self, text: str) -> Attack: ...

    def damage_type(self, text: str) -> str: ...

    def begin(self, rng: Rng, settings: Settings, distance: int) -> World:
        """A room with the player this far west of its centre."""

    def place(self, world: World, kind: ThingType, x: int, z: int) -> Thing: ...

    def guard(self, victim: Thing, guard: Protection) -> None: ...

    def wield(self, world: World, attack: Attack) -> None: ...

    def is_ready(self, world: World) -> bool: ...

    def shots(self, world: World) -> int | None:
        """So far. None where each frame that `attacks` is to be counted instead."""

    def tick(self, world: World, fire: bool) -> None: ...

    def hit(
        self,
        world: World,
        victim: Thing,
        cause: ThingType | None,
        amount: int,
        damage_type: str | None,
    ) -> None:
        """One hit by the player, which `cause` inflicts. None is the cause's own type."""

    def cause_of(self, world: World, inflictor: Thing | None) -> Cause:
        """Of the hit that is being made, such that `hit` can make it again."""

    def retype(self, missile: Thing, damage_type: str) -> None: ...

    def speed_of(self, world: World, missile: Thing) -> int: ...

    def enter(self, world: World, thing: Thing, frame: Frame) -> None: ...

    def resumes(self, frame: Frame) -> bool:
        """Whether its action looks or chases."""

    def activity(self, frame: Frame) -> Activity: ...

    def is_shielded(self, world: World, victim: Thing) -> bool: ...

    def is_numb(self, victim: Thing) -> bool: ...

    def pain_label(self, world: World, kind: ThingType, frame: Frame) -> str: ...

    def label(self, kind: ThingType, frame: Frame) -> str | None:
        """The name of a Death or Wound state."""

    def listen(self, world: World, victim: Thing) -> list[str]:
        """A list that will hold the reasons for what each hit does, if the rules give them."""

    def reasons(self, kind: ThingType, hits: Iterable[tuple[int, int | None]]) -> list[str]:
        """Reasons that follow from each hit's amount, and the health that it took, if any."""

    def doubts(self) -> list[str]:
        """What in the mod as a whole is not simulated, and could change any answer."""

    def locate(self, problem: Problem) -> Problem: ...


def title(label: str) -> str:
    return ".".join(part.title() for part in label.split("."))

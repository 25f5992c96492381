"""What an encounter is asked to be, and what an engine makes of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from painchance.diagnostics import Problem, check_seed, check_whole
from painchance.files import PathLike
from painchance.formats.layout import Layout
from painchance.model.setup import check_choice, check_seconds
from painchance.results.duel import PLAYERS, Export
from painchance.results.encounter import Footage, Loadout

USUAL_SECONDS = 600
_MOST_POINTS = 10_000_000
_MOST_AMMO = 9999
_MOST_TRIGGERS = 8  # vanilla overruns a buffer if he crosses more lines at once


@dataclass(frozen=True, slots=True)
class EncounterSetup:
    map: str
    iwad: PathLike | None = None
    at: tuple[int, int] | None = None  # None: the map's own start
    angle: int | None = None
    give: tuple[str, ...] = ()
    ammo: tuple[tuple[str, int], ...] = ()
    health: int | None = None  # None: as a new game starts
    armor: int = 0
    triggers: tuple[int, ...] = ()
    seed: int = 0
    skill: int = 4
    fast: bool = False
    player: str = "skilled"
    max_seconds: float = USUAL_SECONDS

    def __post_init__(self) -> None:
        check_seed(self.seed)
        check_choice("player", self.player, PLAYERS)
        check_seconds(self.max_seconds)
        for coordinate in self.at or ():
            check_whole("a coordinate", coordinate, -32768, 32767)
        if self.angle is not None:
            check_whole("the angle", self.angle, -360, 360)
        if self.health is not None:
            check_whole("health", self.health, 1, _MOST_POINTS)
        check_whole("armor", self.armor, 0, _MOST_POINTS)
        for name, amount in self.ammo:
            check_whole(f"the amount of {name}", amount, 0, _MOST_AMMO)
        check_whole("the number of lines to set off", len(self.triggers), 0, _MOST_TRIGGERS)


class Outcome(NamedTuple):
    """One fight."""

    end: str  # one of `ENDS`
    tics: int
    damage: dict[str, int]  # by `Culprit.name`
    ammo: dict[str, int]
    kills: int
    woken: int
    left: int
    x: int  # where he ended
    y: int
    killer: str  # what hurt him last
    went_looking: bool  # nothing came, so he went to wake something
    ran_dry: bool  # at some time he had nothing left to fire
    warnings: tuple[Problem, ...]
    unsupported: tuple[str, ...]


class Encounter(ABC):
    """An encounter that is set up. It pickles, and a trial depends only on its number."""

    notes: list[str]

    @abstractmethod
    def layout(self) -> Layout: ...

    @abstractmethod
    def loadout(self) -> Loadout: ...

    @abstractmethod
    def fight(self, trial: int) -> Outcome:
        """Raises Fault where the real engine would crash or hang."""

    @abstractmethod
    def watch(self, trial: int) -> Footage: ...

    @abstractmethod
    def export(self, trial: int, folder: PathLike) -> Export: ...

"""The interface between the arena and an engine: one world, stepped by hand."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from painchance.diagnostics import InputError, Problem
from painchance.model.setup import Named
from painchance.results.events import Event


class ThingView(NamedTuple):
    """A thing as it is now. Places are in map units, and angles in degrees."""

    name: str
    health: int
    alive: bool
    frame: int
    tics: int
    x: float
    y: float
    z: float
    angle: float
    target: int | None
    tracer: int | None = None
    momentum: tuple[float, float, float] = (0, 0, 0)
    radius: float = 0
    height: float = 0
    damage: int = 0
    counters: tuple[int, ...] = ()


class WeaponView(NamedTuple):
    """The weapon in the player's hands. None is what it lacks, or the engine does not keep."""

    name: str
    state: str
    frame: int
    tics: int
    flash: int | None
    ammo: int | None
    counters: tuple[int, ...]
    light: int | None
    lowered: float


class SectorView(NamedTuple):
    floor: float
    ceiling: float
    light: int
    special: int
    tag: int


class Command(NamedTuple):
    """What the player does in one tic."""

    forward: int
    side: int
    turn: float  # degrees to the left
    fire: bool
    use: bool = False


class Simulation(ABC):
    """One world. Things go by id, also after their removal. What runs it may raise Fault."""

    player: int

    @property
    @abstractmethod
    def tic(self) -> int: ...

    @abstractmethod
    def things(self) -> list[int]:
        """Oldest first."""

    @abstractmethod
    def view(self, thing: int) -> ThingView: ...

    @abstractmethod
    def state(self, thing: int) -> str:
        """The label of its sequence, or "Removed"."""

    @abstractmethod
    def flags(self, thing: int) -> Iterable[str]: ...

    @abstractmethod
    def spawn(self, actor: Named, x: float, y: float, angle: float | None, friendly: bool) -> int:
        """With no `angle`, it faces the player."""

    @abstractmethod
    def hurt(self, victim: int, amount: int, source: int | None) -> None: ...

    @abstractmethod
    def wield(self, weapon: Named, ammo: int | None) -> None: ...

    @abstractmethod
    def step(self, command: Command, tics: int) -> None: ...

    @abstractmethod
    def events(self) -> list[Event]:
        """Since the last call."""

    def problems(self) -> list[Problem]:
        """Those that the engine has played through."""
        return []

    def unsupported(self) -> list[str]:
        return []

    def alpha(self, thing: int) -> float:
        return 1.0

    def weapon(self) -> WeaponView:
        raise InputError("under these rules the arena does not show the player's weapon")

    def view_height(self) -> float | None:
        """Of the player's eyes above his feet."""
        return None

    def sector_count(self) -> int:
        return 0

    def sector(self, number: int) -> SectorView:
        raise IndexError(number)

    def ambiences(self) -> list[int]:
        """The indexes of the ambient sounds that a thing can be given."""
        return []

    def set_ambience(self, thing: int, index: int) -> None:
        raise NotImplementedError

    def massacre(self) -> int | None:
        """Eternity's cheat. None where the rules have none."""
        return None

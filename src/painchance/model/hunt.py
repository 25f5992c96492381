"""What an engine offers `check` to play, and what the play turned up."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import NamedTuple

from painchance.diagnostics import Position, Problem


class Pairing(NamedTuple):
    """A fight for `check` to play, and the line to blame if nothing better is known."""

    a: str
    b: str
    position: Position | None
    distance: int | None = None


class Caught(NamedTuple):
    problem: Problem
    story: str  # what led to it
    lacking: str  # something that its world went without, and that may be the true cause
    is_survived: bool = False  # the engine of these rules plays through it, so it is a warning


class Hunted(NamedTuple):
    caught: list[Caught]
    played: int
    cost: float  # as a share of what one `check` may spend, and the same on any machine
    is_cut_short: bool  # a world grew too costly to play to its end
    unsupported: list[str]
    refusal: str = ""  # why it could not all be played


class Hunt(ABC):
    """One monster or weapon, played roughly to find a script that aborts."""

    name: str

    @abstractmethod
    def play(self, seed: int) -> Hunted: ...

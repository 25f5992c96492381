"""One fight of a duel, tic by tic, for a report to draw."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


class Look(NamedTuple):
    """A frame, as far as it can be shown."""

    name: str
    action: str
    sprite: str
    subframe: int


class Pose(NamedTuple):
    """Lengths are in whole units, with A to the west of B at the start."""

    x: int
    y: int
    z: int
    degrees: int
    look: int  # its place in `Replay.looks`
    doing: int  # the same, but the weapon's for the player
    health: int
    in_pain: int


@dataclass(slots=True)
class Track:
    name: str
    role: str  # "a", "b", "missile" or "effect"
    is_player: bool
    radius: int
    scale: float  # of its sprite
    poses: dict[int, Pose] = field(default_factory=dict)  # by tic, where it changed
    gone: int | None = None


class Mark(NamedTuple):
    tic: int
    what: str  # "attack" by the side, or its "flinch", "hit" or "kill"
    side: str
    amount: int  # how many, or of a hit the health lost in that tic
    track: int = -1


@dataclass(slots=True)
class Replay:
    trial: int
    wall: int  # how far each wall is from the room's centre
    winner: str = ""  # "a" or "b"; empty if time ran out
    tics: int = 0  # as the duel counts them
    seconds: float | None = None  # that length, where the game does not run in tics
    first: int = 0  # the first and last tics to show
    last: int = 0
    zero: int = 0  # the tic of the first shot
    end: int = 0  # the tic that decided it
    looks: list[Look] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    # Each is its west, south, east and north edges.
    pillars: list[tuple[int, int, int, int]] = field(default_factory=list)

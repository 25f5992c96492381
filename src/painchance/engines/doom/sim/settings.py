"""What a player chooses before a level starts, and where in the game the level lies."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

BABY: Final = 0
EASY: Final = 1
MEDIUM: Final = 2
HARD: Final = 3
NIGHTMARE: Final = 4


@final
class BossAction:
    """A line special to run when the last thing of a type calls BossDeath."""

    def __init__(self, kind_number: i64, special: i64, tag: i64) -> None:
        self.kind_number = kind_number
        self.special = special
        self.tag = tag


@final
@dataclass(eq=False)
class Settings:
    skill: i64 = HARD
    fast: bool = False
    respawn: bool = False
    no_monsters: bool = False
    commercial: bool = True  # Doom II, as against the games in episodes
    shareware: bool = False
    episode: i64 = 1
    map: i64 = 1
    boss_actions: list[BossAction] | None = None  # None keeps the stock ones; [] clears them
    air_control: bool = False  # he steers a little in the air, where the game allows jumping
    # Eternity's map information can name, as thing flags, the bosses whose deaths matter.
    boss_flags: tuple[int, int] | None = None  # masks for `flags2` and `flags3`

"""Linked data that only EDF and DECORATE can state: drops, blood, puffs, splashes, ambience."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.math.fixed import UNIT

if TYPE_CHECKING:
    from painchance.engines.doom.sim.content import Frame, ThingType

# What causes bleeding.
SHOT: Final = 0
IMPACT: Final = 1
RIP: Final = 2
CRUSH: Final = 3


@final
class Drop:
    def __init__(
        self, kind: ThingType, chance: i64 = 255, amount: i64 = 0, toss: bool = False
    ) -> None:
        self.kind = kind
        self.chance = chance  # it drops unless a draw is above this; 255 makes no draw
        self.amount = amount
        self.toss = toss  # thrown by Fall, rather than left at the moment of death


@final
class Blood:
    def __init__(self, kind: ThingType, manner: str) -> None:
        self.kind = kind
        # "doom", "heretic", "hereticrip", "hexen", "hexenrip", "strife" or "crush".
        self.manner = manner


@final
class Puff:
    """What a bullet leaves where it strikes. The defaults are Doom's."""

    def __init__(self, kind: ThingType | None) -> None:
        self.kind = kind
        self.z_spread: i64 = 4 * UNIT
        self.up_speed: i64 = UNIT
        self.random_tics = True
        self.melee_frame: Frame | None = None
        self.sound: i64 = 0
        self.hit_sound: i64 = 0  # instead, on a thing
        self.hit_puff: Puff | None = None  # instead, on a thing
        self.no_blood_puff: Puff | None = None  # instead, on a thing that does not bleed
        self.on_things = False  # also appears on things that bleed
        self.sometimes_dry = False  # and then one hit in four draws no blood
        self.bloodless = False
        self.inflicts = False  # the puff, not the shooter, is what strikes
        self.blames_shooter = False


@final
class Terrain:
    """What a floor's flat does: a splash when something falls in, and feet that sink."""

    def __init__(self) -> None:
        self.foot_clip: i64 = 0
        self.splashes = False
        self.alerts = False  # a player's splash wakes monsters
        self.small_kind: ThingType | None = None  # for things of a mass under 10
        self.small_clip: i64 = 0
        self.small_sound: i64 = 0
        self.base_kind: ThingType | None = None
        self.chunk_kind: ThingType | None = None
        self.chunk_x_shift: i64 = -1  # each scales a random speed; -1 is none
        self.chunk_y_shift: i64 = -1
        self.chunk_z_shift: i64 = -1
        self.chunk_z_speed: i64 = 0
        self.sound: i64 = 0


@final
class Ambience:
    def __init__(self, sound: i64, manner: str, least_tics: i64, most_tics: i64) -> None:
        self.sound = sound
        self.manner = manner  # "continuous", "periodic" (which uses `least_tics`) or "random"
        self.least_tics = least_tics
        self.most_tics = most_tics

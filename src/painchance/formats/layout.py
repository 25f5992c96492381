"""A map as its author drew it, the same from the Doom, Hexen and UDMF formats. It has no nodes.

Every index is in range. What only bears on drawing is left out.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType
from typing import Final, NamedTuple

from painchance.diagnostics import Position

NO_SIDE: Final = -1
NO_ARGS: Final = (0, 0, 0, 0, 0)
NO_FIELDS: Final[Mapping[str, str]] = MappingProxyType({})
PLAYER_STARTS: Final = (1, 2, 3, 4)
COOP_STARTS: Final = (2, 3, 4, 4001, 4002, 4003, 4004)
DEATHMATCH_START: Final = 11
OTHER_STARTS: Final = (*COOP_STARTS, DEATHMATCH_START)  # all but player 1's

# `Thing.modes`
SINGLE: Final = 1
COOPERATIVE: Final = 2
DEATHMATCH: Final = 4

# `Line.flags`. The first nine are the Doom format's own bits.
BLOCKING: Final = 0x1
BLOCKS_MONSTERS: Final = 0x2
TWO_SIDED: Final = 0x4
SECRET: Final = 0x20
BLOCKS_SOUND: Final = 0x40
HIDDEN: Final = 0x80
BLOCKS_LAND_MONSTERS: Final = 0x1000  # MBF21's, like the next: earlier rules ignore them
BLOCKS_PLAYERS: Final = 0x2000
BLOCKS_EVERYTHING: Final = 0x8000
WALKABLE_MIDDLE: Final = 0x10000  # a 3DMidTex
REPEATS: Final = 0x20000  # this and the rest only where the specials take arguments
PLAYER_ACTIVATES: Final = 0x40000  # by crossing, using, pushing or shooting
MONSTER_ACTIVATES: Final = 0x80000
PLAYER_USES: Final = 0x100000


class MapFormat(StrEnum):
    DOOM = "Doom"
    HEXEN = "Hexen"
    UDMF = "UDMF"


class Thing(NamedTuple):
    x: float
    y: float
    degrees: int
    editor_number: int
    skills: int  # bit 0 is skill 1, and so on
    modes: int
    ambush: bool = False
    friendly: bool = False  # in the Doom format, this means something only from MBF on
    dormant: bool = False  # in the Doom format, only to Eternity
    z: float = 0  # above the floor
    tid: int = 0
    special: int = 0
    args: tuple[int, ...] = NO_ARGS
    options: int = 0  # a binary format's bits, as they are
    fields: Mapping[str, str] = NO_FIELDS  # all that UDMF gives, in lower case
    line: int = 0  # in TEXTMAP


class Line(NamedTuple):
    start: int
    end: int
    flags: int
    special: int
    tag: int  # the Doom format's; UDMF's `id`
    front: int  # a side; NO_SIDE only in a damaged map, which ports load nonetheless
    back: int
    args: tuple[int, ...] = NO_ARGS
    fields: Mapping[str, str] = NO_FIELDS
    line: int = 0


class Sector(NamedTuple):
    floor: float
    ceiling: float
    floor_flat: str
    ceiling_flat: str
    light: int
    special: int
    tag: int
    fields: Mapping[str, str] = NO_FIELDS
    line: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    name: str
    format: MapFormat
    position: Position  # of the marker, or of TEXTMAP
    things: list[Thing]
    lines: list[Line]
    sides: list[int]  # the sector of each
    sectors: list[Sector]
    vertices: list[tuple[float, float]]
    namespace: str = ""  # UDMF's, in lower case
    scripts: bytes = b""  # its BEHAVIOR: compiled ACS

    @property
    def specials_take_args(self) -> bool:
        """Whether specials are numbered as in Hexen and ZDoom, rather than as in Doom and Boom."""
        if self.format is MapFormat.UDMF:
            return self.namespace not in ("doom", "heretic", "strife", "zdoomtranslated")
        return self.format is MapFormat.HEXEN

    def position_of(self, part: Thing | Line | Sector) -> Position:
        return Position(self.position.file, part.line)

    def sectors_of(self, line: Line) -> tuple[int, int]:
        """In front and behind, or NO_SIDE."""
        front, back = line.front, line.back
        return self.sides[front] if front >= 0 else front, self.sides[back] if back >= 0 else back

    def spawned(self, skill: int) -> list[Thing]:
        return [it for it in self.things if is_spawned(it, skill)]


def is_spawned(thing: Thing, skill: int) -> bool:
    """Whether a single player meets it on a skill from 1 to 5. No flag bears on a player start.

    All ports agree on this. They differ only in the bits that Boom and MBF added: see `doom_thing`.
    """
    if thing.editor_number in PLAYER_STARTS:
        return thing.editor_number == 1
    return bool(thing.modes & SINGLE and thing.skills >> (skill - 1) & 1)


_SKILLS = [(3 if it & 1 else 0) | (4 if it & 2 else 0) | (24 if it & 4 else 0) for it in range(8)]


def doom_thing(x: int, y: int, degrees: int, number: int, options: int) -> Thing:
    # Some old editors set every bit that they did not know. MBF tells by bit 8, which is unused.
    known = options & 0x1F if options & 0x100 else options
    modes = (
        (0 if known & 0x10 else SINGLE)
        | (0 if known & 0x40 else COOPERATIVE)
        | (0 if known & 0x20 else DEATHMATCH)
    )
    ambush, friendly, dormant = known & 0x8 != 0, known & 0x80 != 0, known & 0x200 != 0
    skills = _SKILLS[options & 7]
    return Thing(x, y, degrees, number, skills, modes, ambush, friendly, dormant, options=options)


def hexen_thing(record: tuple[int, ...]) -> Thing:
    tid, x, y, z, degrees, number, options, special = record[:8]
    flags = options & 0x8 != 0, options & 0x2000 != 0, options & 0x10 != 0
    skills, modes = _SKILLS[options & 7], options >> 8 & 7
    return Thing(x, y, degrees, number, skills, modes, *flags, z, tid, special, record[8:], options)

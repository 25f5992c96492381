"""What a game's content is, as its files state it: plain values, each with its file and line.

Things and frames refer to each other by DeHackEd number, and only `link` resolves those. Sizes,
ranges and a missile's speed are 16.16 fixed point, as in a patch.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple, Self

from painchance.diagnostics import Notice, Position

UNIT = 1 << 16
NO_AMMO = 5
BRIGHT = 1 << 15  # in a frame's `subframe`
INVISIBLE_SPRITE = 138  # TNT1

# A flag's place in its list is its bit, as patches number them.
THING_FLAGS = (
    *("SPECIAL", "SOLID", "SHOOTABLE", "NOSECTOR", "NOBLOCKMAP", "AMBUSH", "JUSTHIT"),
    *("JUSTATTACKED", "SPAWNCEILING", "NOGRAVITY", "DROPOFF", "PICKUP", "NOCLIP", "SLIDE"),
    *("FLOAT", "TELEPORT", "MISSILE", "DROPPED", "SHADOW", "NOBLOOD", "CORPSE", "INFLOAT"),
    *("COUNTKILL", "COUNTITEM", "SKULLFLY", "NOTDMATCH", "TRANSLATION1", "TRANSLATION2"),
    *("TOUCHY", "BOUNCES", "FRIEND", "TRANSLUCENT"),
)
THING_FLAGS2 = (
    *("LOGRAV", "SHORTMRANGE", "DMGIGNORED", "NORADIUSDMG", "FORCERADIUSDMG", "HIGHERMPROB"),
    *("RANGEHALF", "NOTHRESHOLD", "LONGMELEE", "BOSS", "MAP07BOSS1", "MAP07BOSS2", "E1M8BOSS"),
    *("E2M8BOSS", "E3M8BOSS", "E4M6BOSS", "E4M8BOSS", "RIP", "FULLVOLSOUNDS"),
)
WEAPON_FLAGS = ("NOTHRUST", "SILENT", "NOAUTOFIRE", "FLEEMELEE", "AUTOSWITCHFROM", "NOAUTOSWITCHTO")
FRAME_FLAGS = ("SKILL5FAST",)
SKILL5FAST = 1

# The sequences that the engine enters by itself; each is a field `<label>_frame`.
THING_LABELS = ("spawn", "see", "melee", "missile", "pain", "death", "gib", "raise")
WEAPON_LABELS = ("ready", "lower", "raise", "fire", "flash")
# Each is a field `<name>_sound`.
THING_SOUNDS = ("see", "attack", "pain", "death", "active", "rip")

# A patch numbers its groups. A stock group has a name, so no number joins it.
Group = int | str | None


def flag_names(bits: int, names: tuple[str, ...]) -> list[str]:
    return [name for bit, name in enumerate(names) if bits >> bit & 1]


def flag_bits(names: tuple[str, ...]) -> dict[str, int]:
    return {name: 1 << bit for bit, name in enumerate(names)}


_NOT_VALUES = frozenset({"position", "origins", "title", "pointers"})


@dataclass(slots=True, kw_only=True)
class Definition:
    position: Position | None = None  # the last block that a mod gave it
    origins: dict[str, Position] = field(default_factory=dict)  # by field; stock values have none

    def copy(self) -> Self:
        return replace(self, origins=dict(self.origins))

    def differences(self, other: Self) -> list[str]:
        """The fields whose values differ: with the stock definition, what a mod changed."""
        names = (it.name for it in fields(self) if it.name not in _NOT_VALUES)
        return [name for name in names if getattr(self, name) != getattr(other, name)]


@dataclass(slots=True)
class ThingDef(Definition):
    """A type of thing. The defaults are those of a thing that a patch adds."""

    number: int
    name: str = ""  # the everyday name of a stock slot, such as "hell-knight"
    class_name: str = ""  # ZDoom's, such as "HellKnight"
    aliases: tuple[str, ...] = ()
    title: str = ""  # what a mod calls it
    editor_number: int = 0
    health: int = 0
    reaction_time: int = 0
    pain_chance: int = 0
    speed: int = 0
    fast_speed: int = -1  # -1: the same as `speed`
    radius: int = 0
    height: int = 0
    mass: int = 0
    damage: int = 0
    melee_range: int = 64 * UNIT
    flags: int = 0
    flags2: int = 0
    infighting_group: Group = None
    projectile_group: Group = None  # below 0: its missiles hurt even its own kind
    splash_group: Group = None
    drop: int = 0  # a thing number; 0 is none
    see_sound: int = 0
    attack_sound: int = 0
    pain_sound: int = 0
    death_sound: int = 0
    active_sound: int = 0
    rip_sound: int = 0
    spawn_frame: int = 0
    see_frame: int = 0
    melee_frame: int = 0
    missile_frame: int = 0
    pain_frame: int = 0
    death_frame: int = 0
    gib_frame: int = 0
    raise_frame: int = 0


class Pointer(NamedTuple):
    """One assignment of a codepointer to a frame."""

    name: str  # with its "A_"; empty for none
    position: Position | None = None
    copied: bool = False  # taken from another frame, so not looked up by name


@dataclass(slots=True)
class FrameDef(Definition):
    """A frame. The defaults are those of a frame that a patch adds, which leads to itself."""

    number: int
    next: int
    label: str = ""  # a stock frame's place, such as "imp.pain+1"
    sprite: int = INVISIBLE_SPRITE
    subframe: int = 0
    tics: int = -1
    flags: int = 0
    # Every assignment, oldest first: a port passes over a name that it does not know.
    pointers: list[Pointer] = field(default_factory=list)
    # Only those that were given, as "misc1", "misc2" and "arg1" to "arg8", which key `origins` too.
    slots: dict[str, int] = field(default_factory=dict)

    @property
    def action(self) -> str:
        """The codepointer that was asked for last."""
        return self.pointers[-1].name if self.pointers else ""

    def copy(self) -> Self:
        return replace(
            self, origins=dict(self.origins), pointers=list(self.pointers), slots=dict(self.slots)
        )

    def differences(self, other: Self) -> list[str]:
        same_action = self.action.lower() == other.action.lower()
        return Definition.differences(self, other) + ([] if same_action else ["action"])


@dataclass(slots=True)
class WeaponDef(Definition):
    number: int
    name: str = ""
    class_name: str = ""
    aliases: tuple[str, ...] = ()
    title: str = ""
    ammo: int = NO_AMMO
    ammo_per_shot: int = 0
    ammo_per_shot_given: bool = False
    flags: int = 0
    ready_frame: int = 0
    lower_frame: int = 0
    raise_frame: int = 0
    fire_frame: int = 0
    flash_frame: int = 0


@dataclass(slots=True)
class AmmoDef(Definition):
    number: int
    name: str = ""
    class_name: str = ""
    maximum: int = 0
    per_clip: int = 0


@dataclass(slots=True)
class MiscDef(Definition):
    """Game-wide numbers."""

    initial_health: int = 0
    initial_bullets: int = 0
    max_health: int = 0  # where a mod sets it, the rules say what it limits
    max_armor: int = 0
    green_armor_class: int = 0
    blue_armor_class: int = 0
    max_soulsphere: int = 0
    soulsphere_health: int = 0
    megasphere_health: int = 0
    god_mode_health: int = 0
    idfa_armor: int = 0
    idfa_armor_class: int = 0
    idkfa_armor: int = 0
    idkfa_armor_class: int = 0
    bfg_cells: int = 0
    species_infight: bool = False
    helper: int = 0  # the thing that stands in for MBF's dogs; 0 is none


@dataclass(slots=True)
class Definitions:
    """A whole game's content. Loaders change a `copy()` of the stock one, through `edit_*`."""

    things: dict[int, ThingDef]  # in order of first mention, which settles a shared editor number
    frames: dict[int, FrameDef]
    weapons: list[WeaponDef]
    ammo: list[AmmoDef]
    misc: MiscDef
    sprites: dict[int, str]
    sounds: dict[int, str]
    frame_count: int  # a frame below this number exists, blank if nothing defines it
    strings: dict[str, str] = field(default_factory=dict)  # only those that a mod names
    notices: list[Notice] = field(default_factory=list)
    # What is asked for and not played, by the thing that it bears on; 0 is the whole game.
    unsupported: dict[int, tuple[str, ...]] = field(default_factory=dict)
    _own_things: set[int] = field(default_factory=set, compare=False)
    _own_frames: set[int] = field(default_factory=set, compare=False)
    sound_origins: dict[int, Position] = field(default_factory=dict, compare=False)  # of new names

    def copy(self) -> Definitions:
        """A copy that shares each thing and frame until either side edits it."""
        self._own_things.clear()
        self._own_frames.clear()
        return Definitions(
            dict(self.things),
            dict(self.frames),
            [weapon.copy() for weapon in self.weapons],
            [ammo.copy() for ammo in self.ammo],
            self.misc.copy(),
            dict(self.sprites),
            dict(self.sounds),
            self.frame_count,
            dict(self.strings),
            list(self.notices),
            dict(self.unsupported),
            sound_origins=dict(self.sound_origins),
        )

    def leave_out(self, reason: str, thing: int = 0) -> None:
        self.unsupported[thing] = (*dict.fromkeys((*self.unsupported.get(thing, ()), reason)),)

    def edit_thing(self, number: int) -> ThingDef:
        """The thing with this number, added if it is new, and safe to change."""
        if number not in self._own_things:
            shared = self.things.get(number)
            self.things[number] = shared.copy() if shared else ThingDef(number)
            self._own_things.add(number)
        return self.things[number]

    def edit_frame(self, number: int) -> FrameDef:
        """The frame with this number, added if it is new, and safe to change."""
        if number not in self._own_frames:
            shared = self.frames.get(number)
            self.frames[number] = shared.copy() if shared else FrameDef(number, number)
            self._own_frames.add(number)
        return self.frames[number]

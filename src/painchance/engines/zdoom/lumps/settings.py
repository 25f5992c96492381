"""What the lumps say. The defaults are Doom II's. Texts have one character for each byte."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from painchance.diagnostics import Position
from painchance.engines.zdoom.lumps.directory import Directory
from painchance.engines.zdoom.lumps.language import Strings

CVarType = Literal["bool", "int", "float", "string", "color"]


class ClassName(NamedTuple):
    """As a lump writes it. The class may not exist."""

    name: str
    position: Position | None = None  # None for a default

    @property
    def key(self) -> str:
        return self.name.lower()


class CVar(NamedTuple):
    name: str
    type: CVarType
    default: bool | int | float | str  # a colour is an int; a float has single precision
    value: bool | int | float | str  # with --cvar applied
    is_user: bool = False  # each player has his own
    position: Position | None = None  # None for the engine's own


@dataclass(slots=True)
class Skill:
    name: str
    title: str = ""
    ammo_factor: float = 1.0
    double_ammo_factor: float = 2.0
    drop_ammo_factor: float = -1.0
    damage_factor: float = 1.0
    armor_factor: float = 1.0
    health_factor: float = 1.0
    kickback_factor: float = 1.0
    monster_health: float = 1.0
    friendly_health: float = 1.0
    aggressiveness: float = 1.0  # as the engine keeps it: 1 less what is written
    respawn_tics: int = 0
    respawn_limit: int = 0
    spawn_filter: int = 0  # bits, from 1 for baby
    acs_return: int = -1
    infighting: int = 0  # -1 for none, 1 for total
    fast_monsters: bool = False
    slow_monsters: bool = False
    instant_reaction: bool = False
    no_pain: bool = False
    auto_use_health: bool = False
    easy_boss_brain: bool = False
    easy_key: bool = False
    disable_cheats: bool = False
    player_respawn: bool = False
    spawn_multi: bool = False
    spawn_multi_coop_only: bool = False
    replacements: dict[str, str] = field(default_factory=dict)  # from key to key


@dataclass(slots=True)
class DamageType:
    name: str
    factor: float = 1.0
    replaces_factor: bool = False
    ignores_armor: bool = False
    obituary: str = ""


@dataclass(slots=True)
class MapSettings:
    name: str = ""
    title: str = ""  # with a leading $ if it is to be looked up
    number: int = 0
    gravity: float | None = None  # None leaves it to sv_gravity
    air_control: float | None = None  # likewise sv_aircontrol
    air_supply: int = 20
    infighting: int = 0  # -1 for none, 1 for total
    falling_damage: str = ""  # or hexen, zdoom or strife
    flags: set[str] = field(default_factory=set)  # such as nojump or monsterfallingdamage
    compat: dict[str, bool] = field(default_factory=dict)  # by the name of the cvar it overrides
    event_handlers: list[ClassName] = field(default_factory=list)
    # Each monster whose last death runs a special, with the special's name and arguments.
    special_actions: tuple[tuple[ClassName, tuple[str, ...]], ...] = ()
    boss_effect: str = ""  # the last of specialaction_exitlevel, specialaction_opendoor and so on
    cluster: int = 0
    position: Position | None = None


@dataclass(slots=True)
class EditorNumber:
    actor: ClassName  # "None" for no actor; a name with $ is the engine's, as $Player1Start
    special: int = -1  # -1 leaves the map's own
    arguments: tuple[int, ...] = ()
    ignores_skill: bool = False


def _doom_slots() -> list[list[str]]:
    slots = (
        "/Fist Chainsaw/Pistol/Shotgun SuperShotgun/Chaingun/RocketLauncher/PlasmaRifle/BFG9000//"
    )
    return [it.split() for it in slots.split("/")]


@dataclass(slots=True)
class GameInfo:
    event_handlers: list[ClassName] = field(default_factory=list)
    player_classes: list[ClassName] = field(default_factory=lambda: [ClassName("DoomPlayer")])
    weapon_slots: list[list[str]] = field(default_factory=_doom_slots)  # from 0 to 9
    backpack_type: str = "Backpack"
    basic_armor_class: str = "BasicArmor"
    hexen_armor_class: str = "HexenArmor"
    sky_flat: str = "F_SKY1"
    blood_color: str = "68 00 00"
    gib_factor: float = 1.0
    telefog_height: float = 0.0
    kickback: int = 100
    inventory_max_amount: int = 25
    respawn_seconds: int = 12
    drop_style: int = 1
    nightmare_fast: bool = False
    dont_crunch_corpses: bool = False
    forward_move: tuple[float, float] = (25.0, 50.0)  # walking and running
    side_move: tuple[float, float] = (24.0, 40.0)


def _doom_skills() -> list[Skill]:
    skills = [
        Skill("baby", ammo_factor=2.0, damage_factor=0.5, auto_use_health=True),
        *map(Skill, ("easy", "normal", "hard")),
        Skill("nightmare", ammo_factor=2.0, respawn_tics=420, fast_monsters=True),
    ]
    for number, skill in enumerate(skills):
        skill.title = f"$SKILL_{skill.name.upper()}"
        skill.spawn_filter, skill.acs_return = 1 << number, number
        skill.easy_boss_brain = number < 2
        skill.instant_reaction = skill.disable_cheats = number == 4
    return skills


@dataclass(slots=True)
class MapInfo:
    game: GameInfo = field(default_factory=GameInfo)
    skills: list[Skill] = field(default_factory=_doom_skills)
    damage_types: dict[str, DamageType] = field(  # by key; DECORATE's own come over these
        default_factory=lambda: {"drowning": DamageType("Drowning", ignores_armor=True)}
    )
    # With the built-in library these three hold only the mod's own.
    editor_numbers: dict[int, EditorNumber] = field(default_factory=dict)
    spawn_numbers: dict[int, ClassName] = field(default_factory=dict)
    conversation_ids: dict[int, ClassName] = field(default_factory=dict)
    maps: dict[str, MapSettings] = field(default_factory=dict)  # by name in upper case
    hubs: set[int] = field(default_factory=set)  # the clusters through which the player keeps keys

    def map(self, name: str) -> MapSettings:
        name = name.upper()
        is_numbered = name.startswith("MAP") and name[3:].isdecimal() and len(name) <= 5
        return self.maps.get(name) or MapSettings(name, number=int(name[3:]) if is_numbered else 0)


class SlotCommand(NamedTuple):
    """A line of KEYCONF, to apply after the player class's own slots."""

    command: str  # setslot, addslot or addslotdefault
    slot: int
    weapons: tuple[str, ...]


@dataclass(slots=True)
class KeyConf:
    cleared_at: Position | None = None  # a line that takes away MAPINFO's player classes
    player_classes: list[ClassName] = field(default_factory=list)
    slot_commands: list[SlotCommand] = field(default_factory=list)


@dataclass(slots=True)
class Lumps:
    cvars: dict[str, CVar]  # by key
    mapinfo: MapInfo
    keyconf: KeyConf
    strings: Strings
    has_every_cvar: bool  # False after a syntax error in CVARINFO
    directory: Directory
    # The keys of those that can be chosen, once the scripts are loaded. The first one plays.
    player_classes: list[str] = field(default_factory=list)

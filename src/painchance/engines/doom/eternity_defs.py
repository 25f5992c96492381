"""What Eternity adds to the definitions: names, five fields of flags, and named records.

EDF's names have no letter case, so every table here is keyed in lower case.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from painchance.engines.doom import defs
from painchance.engines.doom.defs import (
    UNIT,
    AmmoDef,
    Definition,
    Definitions,
    FrameDef,
    ThingDef,
    WeaponDef,
)

FIRST_MADE_UP_NUMBER = 100_000  # for things, frames and sounds that have no DeHackEd number
MOST_ARGUMENTS = 16
ITEM_SECTIONS = (
    *("healtheffect", "armoreffect", "ammoeffect", "powereffect", "weapongiver"),
    "artifact",
)
DOOM_AMMO = ("ammoclip", "ammoshell", "ammocell", "ammomissile")  # by DeHackEd number

# Each field's names, from bit 0 up.
FLAG_FIELDS: tuple[tuple[str, ...], ...] = (
    defs.THING_FLAGS,
    (
        *("LOGRAV", "NOSPLASH", "NOSTRAFE", "NORESPAWN", "ALWAYSRESPAWN", "REMOVEDEAD"),
        *("NOTHRUST", "NOCROSS", "JUMPDOWN", "PUSHABLE", "MAP07BOSS1", "MAP07BOSS2", "E1M8BOSS"),
        *("E2M8BOSS", "E3M8BOSS", "BOSS", "E4M6BOSS", "E4M8BOSS", "FOOTCLIP", "FLOATBOB"),
        *("DONTDRAW", "SHORTMRANGE", "LONGMELEE", "RANGEHALF", "HIGHERMPROB", "CANTLEAVEFLOORPIC"),
        *("SPAWNFLOAT", "INVULNERABLE", "DORMANT", "SEEKERMISSILE", "DEFLECTIVE", "REFLECTIVE"),
    ),
    (
        *("GHOST", "THRUGHOST", "NODMGTHRUST", "ACTSEESOUND", "LOUDACTIVE", "E5M8BOSS"),
        *("DMGIGNORED", "BOSSIGNORE", "SLIDE", "TELESTOMP", "WINDTHRUST", "FIREDAMAGE"),
        *("KILLABLE", "DEADFLOAT", "NOTHRESHOLD", "FLOORMISSILE", "SUPERITEM", "NOITEMRESP"),
        *("SUPERFRIEND", "INVULNCHARGE", "EXPLOCOUNT", "CANNOTPUSH", "TLSTYLEADD", "SPACMONSTER"),
        *("SPACMISSILE", "NOFRIENDDMG", "3DDECORATION", "ALWAYSFAST", "PASSMOBJ", "DONTOVERLAP"),
        *("CYCLEALPHA", "RIP"),
    ),
    (
        *("AUTOTRANSLATE", "NORADIUSDMG", "FORCERADIUSDMG", "LOOKALLAROUND", "NODAMAGE"),
        *("SYNCHRONIZED", "NORANDOMIZE", "BRIGHT", "FLY", "NORADIUSHACK", "NOSOUNDCUTOFF"),
        *("RAVENRESPAWN", "NOTSHAREWARE", "NOTORQUE", "ALWAYSTORQUE", "NOZERODAMAGE"),
        *("TLSTYLESUB", "TOTALINVISIBLE", "DRAWSBLOOD", "SPACPUSHWALL", "NOSPECIESINFIGHT"),
        *("HARMSPECIESMISSILE", "FRIENDFOEMISSILE", "BLOODLESSIMPACT", "HERETICBOUNCES"),
        *("MONSTERPASS", "LOWAIMPRIO", "STICKYCARRY", "SETTARGETONDEATH", "SLIDEOVERTHINGS"),
        *("UNSTEPPABLE", "RANGEEIGHTH"),
    ),
    ("NOTAUTOAIMED", "FULLVOLSOUNDS", "ACTLIKEBRIDGE"),
)
FLAG_BITS = tuple(map(defs.flag_bits, FLAG_FIELDS))
FLAG_BITS[0].update(TRANSLATION=1 << 26, **{f"UNUSED{n}": 1 << 26 + n for n in (1, 2, 3, 4)})
# SLIDE is in two fields. Where no field is named it means the later one, which does something.
FLAG_PLACES = {name: (at, bit) for at, bits in enumerate(FLAG_BITS) for name, bit in bits.items()}

WEAPON_FLAGS = (
    *defs.WEAPON_FLAGS,
    *("NOHITGHOSTS", "ALWAYSRECOIL", "NOTSHAREWARE", "DISABLEAPS", "SILENCEABLE", "READYSNDHALF"),
    *("POWEREDUP", "FORCETOREADY", "PHOENIXRESET", "DEPOWERSWITCH", "HAPTICRECOIL"),
    "NOHAPTICRECOIL",
)
WEAPON_BITS = defs.flag_bits(WEAPON_FLAGS)

# The labels that are fields of every definition, as EDF spells them.
THING_LABELS = {"xdeath" if it == "gib" else it: f"{it}_frame" for it in defs.THING_LABELS}
WEAPON_LABELS = {
    "ready": "ready_frame",
    "deselect": "lower_frame",
    "select": "raise_frame",
    "fire": "fire_frame",
    "flash": "flash_frame",
}


def parse_flags(names: list[str]) -> list[int]:
    """The five fields that these known names make."""
    bits = [0] * len(FLAG_FIELDS)
    for name in names:
        at, bit = FLAG_PLACES[name]
        bits[at] |= bit
    return bits


class DropDef(NamedTuple):
    item: str
    chance: int = 255
    amount: int = 0
    toss: bool = False


class Factor(NamedTuple):
    scale: int | None  # fixed point; None is immunity
    rounded: bool = False


@dataclass(slots=True)
class Record(Definition):
    """A section that is only named values, such as an item effect, under EDF's own keys."""

    kind: str
    name: str
    values: dict[str, Any] = field(default_factory=dict)

    def copy(self) -> Record:
        return replace(self, origins=dict(self.origins), values=dict(self.values))

    def changed(self, **values: object) -> Record:
        return replace(self, values=self.values | values)


@dataclass(slots=True)
class EdfThing(ThingDef):
    """Copies share its dictionaries, so replace one rather than change it."""

    edf_name: str = ""
    parent: str = ""
    more_flags: tuple[int, ...] = (0, 0, 0, 0)  # fields 2 to 5; `flags2` repeats MBF21's
    labels: dict[str, int] = field(default_factory=dict)  # those that are not fields
    gib_health: int | None = None  # None: its health, negated
    true_height: int = 0
    missile_height: int = 32 * UNIT
    bullet_height: int = 8 * UNIT
    damage_dice: int = 8
    damage_type: str = ""
    damage_special: str = ""
    damage_factors: dict[str, Factor] = field(default_factory=dict)
    top_damage: int = 0
    top_damage_mask: int = 0
    aim_shift: int = -1
    respawn_tics: int = 12 * 35
    respawn_chance: int = 4
    alpha: int = UNIT
    alpha_speed: int = 0
    missile_type: str = ""
    collection: str = ""  # what it spawns at one of its places when a level starts
    drops: tuple[DropDef, ...] = ()  # as the engine tries them: the last written comes first
    blood: dict[str, str] = field(default_factory=dict)  # a thing's name, by cause
    blood_manners: dict[str, str] = field(default_factory=dict)
    on_massacre: str = ""
    pickup: Record | None = None

    @property
    def flag_fields(self) -> list[int]:
        return [self.flags & 0xFFFFFFFF, *self.more_flags]

    def set_flag_fields(self, bits: list[int]) -> None:
        self.flags, self.more_flags = bits[0], tuple(bits[1:])
        places = enumerate(FLAG_PLACES[name] for name in defs.THING_FLAGS2)
        self.flags2 = sum(1 << place for place, (at, bit) in places if bits[at] & bit)

    def flag_names(self) -> list[str]:
        pairs = zip(self.flag_fields, FLAG_FIELDS, strict=True)
        return [name for bits, names in pairs for name in defs.flag_names(bits, names)]

    def all_labels(self) -> dict[str, int]:
        own = {label: getattr(self, name) for label, name in THING_LABELS.items()}
        return {label: frame for label, frame in own.items() if frame} | self.labels

    def set_label(self, label: str, frame: int) -> None:
        self.set_labels({label: frame})

    def set_labels(self, frames: dict[str, int]) -> None:
        _set_labels(self, THING_LABELS, frames)

    def heir(self, number: int, edf_name: str) -> EdfThing:
        """A new thing that inherits from this one."""
        heir = replace(self.copy(), number=number, edf_name=edf_name, parent=self.edf_name.lower())
        heir.name, heir.class_name, heir.aliases, heir.title = "", "", (), ""
        heir.editor_number = heir.fast_speed = -1
        return heir


def blank_thing(number: int, edf_name: str = "") -> EdfThing:
    """What a `thingtype` with no parent starts from."""
    thing = EdfThing(number, editor_number=-1, health=1000, reaction_time=8, mass=100)
    return replace(thing, edf_name=edf_name, radius=20 * UNIT, height=16 * UNIT)


@dataclass(slots=True)
class EdfFrame(FrameDef):
    edf_name: str = ""  # empty for one that a `states` block made
    args: tuple[str, ...] = ()  # "" for one that a patch left out
    args_from_patch: bool = False
    decorate: bool = False  # a `states` block made it, or may fill it in
    waits_at_zero: bool = False  # a patch touched it, so it keeps Doom's way with no tics


@dataclass(slots=True)
class EdfWeapon(WeaponDef):
    """Its `number` is its place in the list, and its `flags` go by `WEAPON_FLAGS`."""

    edf_name: str = ""
    parent: str = ""
    id: int = -1  # what a demo calls it
    patch_number: int = -1
    ammo_name: str = ""  # `ammo` follows from this
    labels: dict[str, int] = field(default_factory=dict)
    recoil: int = 0
    selection_order: int = 0
    ranked: bool = False  # only one that states its own order is ever picked by it
    slotted: bool = False  # in a slot of every player class
    sister: str = ""
    damage_type: str = ""
    raise_sound: int = 0
    ready_sound: int = 0

    def all_labels(self) -> dict[str, int]:
        own = {label: getattr(self, name) for label, name in WEAPON_LABELS.items()}
        return {label: frame for label, frame in own.items() if frame} | self.labels

    def set_label(self, label: str, frame: int) -> None:
        self.set_labels({label: frame})

    def set_labels(self, frames: dict[str, int]) -> None:
        _set_labels(self, WEAPON_LABELS, frames)


def _set_labels(owner: EdfThing | EdfWeapon, own: dict[str, str], frames: dict[str, int]) -> None:
    """Frame 0 takes a label away. `labels` is replaced, since copies of the owner share it."""
    for label in own.keys() & frames.keys():
        setattr(owner, own[label], frames[label])
    if others := {label: frame for label, frame in frames.items() if label not in own}:
        owner.labels = {k: v for k, v in (owner.labels | others).items() if v}


@dataclass(slots=True)
class EdfDefinitions(Definitions):
    """Its frames are in the engine's order, by which offsets count."""

    heretic: bool = False  # whether Heretic's definitions are loaded
    # By section, then name. All the item effects share the section "item". Copies share records.
    records: dict[str, dict[str, Record]] = field(default_factory=dict)
    pickup_sprites: dict[int, str] = field(default_factory=dict)  # a `pickupeffect`, by sprite
    hatchlings: tuple[tuple[int, str], ...] = ()  # of a boss cube, each for draws below its number
    player_class: str = "doommarine"
    actions: tuple[str, ...] = ()  # every codepointer that the engine knows

    def copy(self) -> EdfDefinitions:
        plain = Definitions.copy(self)
        copy = replace(self, **{it.name: getattr(plain, it.name) for it in fields(Definitions)})
        copy.records = {section: dict(records) for section, records in self.records.items()}
        copy.pickup_sprites = dict(self.pickup_sprites)
        return copy

    def edit_thing(self, number: int) -> EdfThing:
        self.things.setdefault(number, blank_thing(number))
        return as_thing(Definitions.edit_thing(self, number))

    def edit_frame(self, number: int) -> EdfFrame:
        if number not in self.frames:
            self.frames[number] = EdfFrame(number, number)
        return as_frame(Definitions.edit_frame(self, number))

    def edf_things(self) -> list[EdfThing]:
        return list(map(as_thing, self.things.values()))

    def edf_frames(self) -> list[EdfFrame]:
        return list(map(as_frame, self.frames.values()))

    def edf_weapons(self) -> list[EdfWeapon]:
        return [weapon for weapon in self.weapons if isinstance(weapon, EdfWeapon)]

    def section(self, name: str) -> dict[str, Record]:
        return self.records.setdefault(name, {})

    def ammo_numbers(self) -> dict[str, int]:
        """Doom's four keep their numbers. The two after those are spoken for."""
        numbers = {name: number for number, name in enumerate(DOOM_AMMO)}
        items = self.section("item")
        named = [name for name, it in items.items() if it.values.get("artifacttype") == "ammo"]
        named += [weapon.ammo_name for weapon in self.edf_weapons() if weapon.ammo_name]
        for name in named:
            numbers.setdefault(name, len(numbers) + 2)
        return numbers

    def settle(self) -> None:
        """Bring the fields that all games share into line with Eternity's own."""
        numbers, items = self.ammo_numbers(), self.section("item")
        doom = {ammo.number: ammo for ammo in self.ammo[: len(DOOM_AMMO)]}
        self.ammo = []
        for name, number in numbers.items():
            item = items[name]
            ammo = doom.get(number) or AmmoDef(number, item.name, item.name)
            ammo.maximum = item.values.get("maxamount", 1)
            ammo.per_clip = item.values.get("ammo.backpackamount", 0)
            self.ammo.append(ammo)
        for weapon in self.edf_weapons():
            weapon.ammo = numbers.get(weapon.ammo_name, defs.NO_AMMO)
            weapon.ammo_per_shot_given = not weapon.flags & WEAPON_BITS["DISABLEAPS"]
        player = self.section("playerclass")[self.player_class].values
        self.misc.initial_health = player.get("initialhealth", 100)
        self.misc.max_health = player.get("maxhealth", 100)


def as_thing(thing: ThingDef) -> EdfThing:
    assert isinstance(thing, EdfThing)
    return thing


def as_frame(frame: FrameDef) -> EdfFrame:
    assert isinstance(frame, EdfFrame)
    return frame

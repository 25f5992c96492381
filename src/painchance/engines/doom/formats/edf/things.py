"""The sections `thingtype` and `thingdelta`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from painchance.diagnostics import InputError, recoverable
from painchance.engines.doom import eternity_defs as edf
from painchance.engines.doom.defs import THING_SOUNDS, UNIT
from painchance.engines.doom.eternity_defs import EdfThing, as_thing
from painchance.engines.doom.formats.edf import records, states, values
from painchance.engines.doom.formats.edf.context import (
    Context,
    named_by_delta,
    parent_of,
    parents_first,
)
from painchance.engines.doom.formats.edf.tokens import Token
from painchance.engines.doom.formats.edf.values import Section


def _alpha(value: Token) -> int:
    if value.text.endswith("%"):
        percent = value.text[:-1]
        if not (
            percent.isascii() and percent.isdigit() and len(percent) < 9 and int(percent) <= 100
        ):
            raise InputError(f"expected 0% to 100%, but found {value}", value.position)
        return UNIT * int(percent) // 100
    return values.integer(value)


def _dice(value: Token) -> int:
    if values.integer(value) == 0:
        raise InputError("damagemod cannot be 0", value.position)
    return values.integer(value)


def _one_of(*choices: str) -> Callable[[Token], str]:
    """The first choice is the usual one, and is kept as no text."""

    def choose(value: Token) -> str:
        if value.text.lower() not in choices:
            raise InputError(f"expected one of {', '.join(choices)}, not {value}", value.position)
        return "" if value.text.lower() == choices[0] else value.text.lower()

    return choose


_SPECIAL_DAMAGE = (
    *("none", "minotaurcharge", "whirlwind", "poweredmaceball", "poweredphoenixfire"),
    "bossteleport",
)
_VALUES: dict[str, tuple[str, Callable[[Token], object]]] = {
    "doomednum": ("editor_number", values.integer),
    "spawnhealth": ("health", values.integer),
    "gibhealth": ("gib_health", values.integer),
    "reactiontime": ("reaction_time", values.integer),
    "painchance": ("pain_chance", values.integer),
    "speed": ("speed", values.integer_or_fixed),
    "fastspeed": ("fast_speed", lambda value: values.integer_or_fixed(value) or -1),
    "radius": ("radius", values.fixed),
    "height": ("height", values.fixed),
    "correct_height": ("true_height", values.fixed),
    "meleerange": ("melee_range", values.fixed),
    "missileheight": ("missile_height", values.fixed),
    "bulletzoffset": ("bullet_height", values.fixed),
    "mass": ("mass", values.integer),
    "respawntime": ("respawn_tics", values.integer),
    "respawnchance": ("respawn_chance", values.integer),
    "aimshift": ("aim_shift", values.integer),
    "damage": ("damage", values.integer),
    "damagemod": ("damage_dice", _dice),
    "topdamage": ("top_damage", values.integer),
    "topdamagemask": ("top_damage_mask", values.integer),
    "translucency": ("alpha", _alpha),
    "alphavelocity": ("alpha_speed", values.fixed),
    "dmgspecial": ("damage_special", _one_of(*_SPECIAL_DAMAGE)),
    "missiletype": ("missile_type", _one_of("default", "ravenfast")),
    "collectionspawn": ("collection", lambda value: value.text),
}
_LABELS = (*edf.THING_LABELS, "heal", "crash", "crunch", "active", "inactive")
_BLOOD = {"normal": "shot", "impact": "impact", "rip": "rip", "crush": "crush"}
_BLOOD_MANNERS = ("doom", "heretic", "hereticrip", "hexen", "hexenrip", "strife", "crush", "custom")

_MONSTER = "SOLID SHOOTABLE COUNTKILL SPACMONSTER PASSMOBJ"
_MISSILE = "NOBLOCKMAP NOGRAVITY DROPOFF MISSILE NOCROSS"
_BASIC_TYPES = {
    "monster": f"{_MONSTER} FOOTCLIP",
    "flyingmonster": f"{_MONSTER} NOGRAVITY FLOAT",
    "friendlyhelper": f"{_MONSTER} FRIEND JUMPDOWN FOOTCLIP WINDTHRUST SUPERFRIEND",
    "projectile": _MISSILE,
    "playerprojectile": f"{_MISSILE} SPACMISSILE",
    "seeker": f"{_MISSILE} SEEKERMISSILE",
    "soliddecor": "SOLID",
    "hangingdecor": "SPAWNCEILING NOGRAVITY",
    "solidhangingdecor": "SOLID SPAWNCEILING NOGRAVITY",
    "shootabledecor": "SOLID SHOOTABLE NOBLOOD",
    "fog": "NOBLOCKMAP NOGRAVITY TRANSLUCENT NOSPLASH",
    "item": "SPECIAL",
    "itemcount": "SPECIAL COUNTITEM",
    "terrainbase": "NOBLOCKMAP NOGRAVITY NOSPLASH",
    "terrainchunk": "NOBLOCKMAP DROPOFF MISSILE LOGRAV NOSPLASH NOCROSS CANNOTPUSH",
    "controlpoint": "NOBLOCKMAP NOSECTOR NOGRAVITY",
    "controlpointgrav": "DONTDRAW NOSPLASH",
}
_OWN_FIELDS = ("number", "name", "class_name", "aliases", "edf_name", "editor_number", "parent")


def read_things(context: Context) -> None:
    game, sections = context.game, context.document.titled("thingtype")
    stock = {thing.edf_name.lower(): thing for thing in game.edf_things()}
    for section in parents_first(sections):
        old = stock[section.title.lower()]
        parent = parent_of(section)
        thing = edf.blank_thing(old.number, section.title)
        if parent is not None:
            with recoverable():
                thing = as_thing(game.things[context.thing(parent)]).heir(old.number, section.title)
                if old.name:
                    _refuse_cycle(context, thing, section)
        thing.name, thing.class_name, thing.aliases = old.name, old.class_name, old.aliases
        thing.title = "" if old.name else section.title
        game.things[old.number] = thing
        with recoverable():
            _read_fields(context, game.edit_thing(old.number), section)
        if old.name:
            _pass_down(context, stock, section.title.lower(), sections)


def _refuse_cycle(context: Context, thing: EdfThing, section: Section) -> None:
    """A stock thing may be redefined as the child of one of its own heirs."""
    if any(it.number == thing.number for it in _ancestors(context, thing)):
        raise InputError(f"inheritance makes a cycle through {thing.edf_name}", section.position)


def _ancestors(context: Context, thing: EdfThing) -> Iterator[EdfThing]:
    seen = set()
    while thing.parent and thing.parent not in seen:
        seen.add(thing.parent)
        thing = as_thing(context.game.things[context.things[thing.parent]])
        yield thing


def _pass_down(
    context: Context, stock: dict[str, EdfThing], parent: str, sections: dict[str, Section]
) -> None:
    """A stock thing's stock heirs take from its new definition whatever they took from the old."""
    old, new = stock[parent], as_thing(context.game.things[context.things[parent]])
    for name, child in stock.items():
        if child.parent == parent and name not in sections:
            own = {key: getattr(child, key) for key in (*child.differences(old), *_OWN_FIELDS)}
            context.game.things[child.number] = replace(new.heir(0, ""), **own)
            _pass_down(context, stock, name, sections)


def read_thing_deltas(context: Context) -> None:
    for section in context.document.all("thingdelta"):
        with recoverable():
            thing = context.game.edit_thing(context.thing(named_by_delta(section)))
            _read_fields(context, thing, section)


def _read_fields(context: Context, thing: EdfThing, section: Section) -> None:
    thing.position = section.position

    def assign(name: str, value: object, source: Token) -> None:
        setattr(thing, name, value)
        thing.origins[name] = source.position

    _read_flags(context, thing, section)
    if "spawnhealth" in section:
        thing.gib_health = None
    for key, (name, convert) in _VALUES.items():
        if value := section.get(key):
            with recoverable():
                assign(name, convert(value), value)
    for value in section.title_values[1:2]:
        if values.integer(value) != -1:
            assign("editor_number", values.integer(value), value)
    for use in THING_SOUNDS:
        if value := section.get(f"{use}sound"):
            assign(f"{use}_sound", context.declared_sound(value), value)
    for label in _LABELS:
        if value := section.get(f"{label}state"):
            thing.set_label(label, context.frame(value))
            thing.origins[edf.THING_LABELS.get(label, label)] = value.position
    if value := section.get("compatname"):
        thing.class_name = value.text
    if value := section.get("mod"):
        assign("damage_type", context.damage_type(value, "its damage has no type"), value)
    if value := section.get("nukespecial"):
        assign("on_massacre", context.pointer(value).name[2:] or thing.on_massacre, value)
    if "clearpickupeffect" in section:
        thing.pickup = None
    for entry in section.every("pickupeffect")[-1:]:
        assert entry.section is not None
        thing.pickup = records.read_record(context, entry.section, thing.pickup)
    _read_typed_labels(context, thing, section)
    _read_drops(context, thing, section)
    _read_factors(context, thing, section)
    _read_blood(context, thing, section)
    if value := section.get("states"):
        first, owner = section.get("firstdecoratestate"), thing.name or thing.edf_name.lower()
        found = states.read(context, value, first, owner, partial(_find_label, context, thing))
        thing.set_labels(found)
        for label, frame in found.items():
            origin = context.game.frames[frame].position if frame else None
            thing.origins[edf.THING_LABELS.get(label, label)] = origin or value.position


def _find_label(context: Context, thing: EdfThing, name: str) -> int | None:
    owner, _, label = name.rpartition("::")
    if not owner:
        return thing.all_labels().get(label)
    named = (it for it in _ancestors(context, thing) if owner in ("super", it.edf_name.lower()))
    return next((it.all_labels().get(label) for it in named), None)


def _read_flags(context: Context, thing: EdfThing, section: Section) -> None:
    def every_field(value: Token) -> list[int]:
        return edf.parse_flags(context.known_words(value, edf.FLAG_PLACES, "flag"))

    bits = thing.flag_fields
    if (value := section.get("basictype")) and value.text:
        if value.text.lower() in _BASIC_TYPES:
            bits[:3] = edf.parse_flags(_BASIC_TYPES[value.text.lower()].split())[:3]
            if value.text.lower().startswith("controlpoint"):
                thing.spawn_frame = context.frames["s_tnt1"]
            elif parent_of(section) is None:
                thing.spawn_frame = 0
        else:
            context.unknown("basictype", value, _BASIC_TYPES, "it is ignored")
    if (value := section.get("cflags")) and value.text:
        bits = every_field(value)
    else:
        bits[:3] = [0, 0, 0] if value else bits[:3]
        for at, key in enumerate(("flags", "flags2", "flags3", "flags4", "flags5")):
            if value := section.get(key):
                bits[at] = context.flags(value, edf.FLAG_BITS[at], f"flag in the field {key} named")
    if value := section.get("addflags"):
        bits = [old | new for old, new in zip(bits, every_field(value), strict=True)]
    if value := section.get("remflags"):
        bits = [old & ~new for old, new in zip(bits, every_field(value), strict=True)]
    thing.set_flag_fields(bits)
    for key, entries in section.entries.items():
        if "flags" in key or key == "basictype":
            thing.origins["flags"] = entries[-1].key.position


def _read_typed_labels(context: Context, thing: EdfThing, section: Section) -> None:
    for base in ("pain", "death"):
        key = f"dmg_{base}states"
        if key in section:
            thing.labels = {k: v for k, v in thing.labels.items() if not k.startswith(base)}
        for given in (section.values(key), section.values(f"{key}.add")):
            for kind, frame in zip(given[::2], given[1::2], strict=False):
                if name := context.damage_type(kind, "its frame is never entered"):
                    thing.set_label(f"{base}.{name}", context.frame(frame))
        for kind in section.values(f"{key}.remove"):
            thing.set_label(f"{base}.{kind.text.lower()}", 0)


def _read_drops(context: Context, thing: EdfThing, section: Section) -> None:
    drops = [] if "cleardropitems" in section or "droptype" in section else list(thing.drops)
    removed = {entry.values[0].text.lower() for entry in section.every("dropitem.remove")}
    drops = [drop for drop in drops if drop.item not in removed]
    for entry in section.every("droptype")[-1:] + section.every("dropitem"):
        item, *rest = entry.values
        thing.origins["drops"] = item.position
        name = item.text.lower()
        if name == "none":
            continue
        if name not in context.things:
            context.unknown("thingtype", item, context.things, "the Unknown thing is dropped")
        numbers = map(values.integer, rest[:2])
        toss = len(rest) > 2 and rest[2].text.startswith("+")
        drops.insert(0, edf.DropDef(name, next(numbers, 255), next(numbers, 0), toss))
    thing.drops = tuple(drops)


def _read_factors(context: Context, thing: EdfThing, section: Section) -> None:
    # `cleardamagefactors` is read, but clears nothing in Eternity 4.06.
    removed = {entry.values[0].text.lower() for entry in section.every("damagefactor.remove")}
    factors = {kind: it for kind, it in thing.damage_factors.items() if kind not in removed}
    for entry in section.every("damagefactor"):
        kind, *rest = entry.values
        if len(rest) > 1 and rest[1].text.lower() not in ("", "rounded"):
            raise InputError(f"expected 'rounded', but found {rest[1]}", rest[1].position)
        if name := context.damage_type(kind, "the factor is ignored"):
            immune = bool(rest) and rest[0].text.lower() == "immune"
            scale = None if immune else values.fixed(rest[0]) if rest else 0
            factors[name] = edf.Factor(scale, len(rest) > 1 and bool(rest[1].text))
            thing.origins["damage_factors"] = kind.position
    thing.damage_factors = factors


def _read_blood(context: Context, thing: EdfThing, section: Section) -> None:
    blood = dict(thing.blood)
    for key, cause in _BLOOD.items():
        if value := section.get(f"bloodtype.{key}"):
            blood[cause] = name = value.text.lower()
            thing.origins["blood"] = value.position
            if name in ("", "@default"):
                del blood[cause]
            elif name != "@none" and name not in context.things:
                context.unknown("thingtype", value, context.things, "no blood is drawn")
    manners = {} if "clearbloodbehaviors" in section else dict(thing.blood_manners)
    for entry in section.every("bloodbehavior"):
        cause, manner = [value.text.lower() for value in (*entry.values, entry.key)][:2]
        if cause not in _BLOOD.values():
            context.unknown("cause of blood", entry.values[0], _BLOOD.values(), "it is ignored")
        elif manner in _BLOOD_MANNERS:
            manners[cause] = manner
        else:
            manners.pop(cause, None)
    thing.blood, thing.blood_manners = blood, manners

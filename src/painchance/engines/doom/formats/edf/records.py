"""The sections that are only named values: sounds, items, pickups, puffs, terrain, the player."""

from __future__ import annotations

from itertools import accumulate
from typing import Any

from painchance.diagnostics import InputError, recoverable, report
from painchance.engines.doom import eternity_defs as edf
from painchance.engines.doom.eternity_defs import Record
from painchance.engines.doom.formats.edf import grammar, values
from painchance.engines.doom.formats.edf.context import (
    Context,
    UndefinedName,
    named_by_delta,
    own_number,
    parent_of,
    parents_first,
)
from painchance.engines.doom.formats.edf.tokens import Token
from painchance.engines.doom.formats.edf.values import Entry, Section

_KEPT_AS_WRITTEN = ("val", "message", "lowmessage", "obituary", "obituaryself")
_SOUND_KEYS = ("sound", "hitsound", "smallsound")
_THING_KEYS = ("thingtype", "smallclass", "baseclass", "chunkclass")
_FLAGS = {
    "pickupeffect": (
        *("ALWAYSPICKUP", "LEAVEINMULTI", "NOSCREENFLASH", "SILENTNOBENEFIT", "COMMERCIALONLY"),
        "GIVESBACKPACKAMMO",
    ),
    "thinggroup": ("PROJECTILEALLIANCE", "DAMAGEIGNORE", "INHERITED", "NOSPLASHDAMAGE"),
}
_BOSS_CHANCES = 256
# The game's properties that bear on play. The others dress the menus and screens.
_GAME_KEYS = (
    *("game.pufftype", "game.telefogtype", "game.telefogheight", "game.thrustfactor"),
    *("game.skillammomultiplier", "game.monstermeleerange", "game.itemheight"),
    *("blood.defaultnormal", "blood.defaultrip", "blood.defaultcrush"),
    *("flags.add", "flags.remove", "missionflags.add", "missionflags.remove"),
)


def read_record(context: Context, section: Section, base: Record | None = None) -> Record:
    """A section's values, over those of `base`. Names are put in lower case."""
    kind = grammar.DELTAS.get(section.kind, section.kind)
    record = base.copy() if base else Record(kind, section.title)
    record.position = section.position
    if "clearammogiven" in section or "clearrebornitems" in section:
        record.values["ammogiven" if kind == "weapongiver" else "rebornitem"] = []
    for key, entries in section.entries.items():
        form = grammar.SECTIONS[section.kind].keys[key]
        record.origins[key] = entries[-1].key.position
        if isinstance(form, grammar.Grammar):
            record.values[key] = record.values.get(key, {}) | _weapon_slots(context, entries)
        elif form == "!":
            record.values[key] = section.is_on(key)
        elif form == "l":
            record.values[key] = [value.text.lower() for value in entries[-1].values]
        elif form[0] == "(":
            rows = [
                [it.values[0].text.lower(), *map(values.integer, it.values[1:])] for it in entries
            ]
            record.values[key] = record.values.get(key, []) + rows
        else:
            with recoverable():
                record.values[key] = _value(context, kind, key, form, entries[-1].values[0])
    return record


def _value(context: Context, kind: str, key: str, form: str, value: Token) -> Any:
    if form == "i" or (kind == "healtheffect" and "amount" in key and value.text[:1] != "@"):
        return values.integer(value)
    if form == "f":
        values.fixed(value)
        return values.decimal(value)
    if form == "b":
        return values.truth(value)
    if key == "flags":
        return [word.lower() for word in context.known_words(value, _FLAGS[kind], "flag")]
    name = value.text.lower()
    if kind == "healtheffect" and "amount" in key and name not in ("@maxhealth", "@superhealth"):
        raise InputError(f"expected @maxhealth or @superhealth, not {value}", value.position)
    if key in _SOUND_KEYS:
        context.sound(value)
    elif key == "thingtype" and kind == "playerclass":
        context.thing(value)
    elif key in _THING_KEYS and name and name not in context.things:
        context.unknown("thingtype", value, context.things, f"this {kind} is not as meant")
    return value.text if key in _KEPT_AS_WRITTEN else name


def _weapon_slots(context: Context, entries: list[Entry]) -> dict[str, list[str]]:
    slots: dict[str, list[str]] = {}
    for entry in entries:
        assert entry.section is not None
        slot = slots[entry.section.title] = []
        for name in [] if "clear" in entry.section else entry.section.values("weapons"):
            with recoverable():
                slot.append(context.weapon(name).edf_name.lower())
    return slots


def read_plain(context: Context, kind: str) -> None:
    """Every section of one kind, and then its deltas."""
    known = context.game.section("item" if kind in edf.ITEM_SECTIONS else kind)
    sections = context.document.titled(kind)
    for section in parents_first(sections):
        parent = parent_of(section)
        base = known.get(parent.text.lower()) if parent else None
        if parent and base is None:
            context.unknown(kind, parent, known, "nothing is inherited")
        known[section.title.lower()] = record = read_record(context, section, base)
        record.name = section.title
    for delta in (name for name, changed in grammar.DELTAS.items() if changed == kind):
        for section in context.document.all(delta):
            name = named_by_delta(section)
            if name.text.lower() in known:
                known[name.text.lower()] = read_record(context, section, known[name.text.lower()])
            elif kind == "playerclass":
                report(UndefinedName(values.unknown(kind, name.text, known), name.position))
            else:
                context.unknown(kind, name, known, f"this {delta} is ignored")


def read_sounds(context: Context) -> None:
    game = context.game
    for name, section in context.document.titled("sound").items():
        number = own_number(section)
        if number > 0 and name != "none":
            context.sounds[name] = number
            game.sounds[number] = section.title
        elif name not in context.sounds:
            context.sounds[name] = next(context.free_sounds)
            game.sounds[context.sounds[name]] = section.title
    for section in context.document.all("sounddelta"):
        context.sound(named_by_delta(section))
    for section in context.document.all("sound") + context.document.all("sounddelta"):
        name = section.title or named_by_delta(section).text
        lump = section.get("lump")
        if any(it in section for it in ("link", "alias", "random")):
            game.section("sound lump").pop(name.lower(), None)
        elif lump or section.kind == "sound":
            here = lump.position if lump else section.position
            record = Record("sound", name, {"lump": lump.text if lump else name}, position=here)
            game.section("sound lump")[name.lower()] = record
    game.records["sound"] = {
        name: Record("sound", name, {"dehackednum": number})
        for name, number in context.sounds.items()
        if game.sounds[number].lower() != name  # another took its number, but it keeps its name
    }
    for section in context.document.all("ambience"):
        game.section("ambience")[str(section.integer("index", 0))] = read_record(context, section)


def read_damage_types(context: Context) -> None:
    read_plain(context, "damagetype")
    for name, section in context.document.titled("morphtype").items():
        record = Record("damagetype", section.title, {"morphs": True}, position=section.position)
        context.game.section("damagetype")[name] = record


def read_terrain(context: Context) -> None:
    read_plain(context, "splash")
    read_plain(context, "terrain")
    for section in context.document.all("floor"):
        record = read_record(context, section)
        context.game.section("floor")[record.values.get("flat", "none")] = record


def read_pickups(context: Context) -> None:
    game = context.game
    read_plain(context, "pickupeffect")
    effects = game.section("pickupeffect")

    by_sprite = game.pickup_sprites = dict(game.pickup_sprites)
    sprites_of: dict[str, list[int]] = {}
    for number, name in by_sprite.items():
        sprites_of.setdefault(name, []).append(number)

    def move(name: str, sprite: str | None) -> None:
        for number in sprites_of.pop(name, ()):
            if by_sprite.get(number) == name:
                del by_sprite[number]
        if sprite is not None:
            sprites_of[name] = [context.sprite(sprite)]
            by_sprite[context.sprite(sprite)] = name

    for name in context.document.titled("pickupeffect"):
        move(name, effects[name].values.get("sprite"))
    old_names = {
        it.values["pfxname"]: name for name, it in effects.items() if "pfxname" in it.values
    }
    for section in context.document.titled("pickupitem").values():
        value = section.get("effect")
        if value and value.text.lower() in old_names:
            name = old_names[value.text.lower()]
            sound = read_record(context, section).values.get("sound", "none")
            effects[name] = effects[name].changed(sound=sound)
            move(name, section.title)
        elif value and value.text.lower() != "pfx_none":
            context.unknown("effect", value, old_names, "this pickupitem is ignored")


def read_player(context: Context) -> None:
    read_plain(context, "playerclass")
    classes = context.game.section("playerclass")
    for section in context.document.all("playerclass") + context.document.all("playerdelta"):
        name = (section.title or named_by_delta(section).text).lower()
        if name not in classes:  # which has been reported
            continue
        if "thingtype" not in classes[name].values:
            if "thingtype" not in classes[name].origins:  # or its name has been reported
                report(InputError("a playerclass needs a thingtype", section.position))
            classes[name] = classes[name].changed(thingtype="doomplayer")  # for `check` to read on
        if (value := section.get("default")) and values.truth(value):
            context.game.player_class = name


def read_game(context: Context) -> None:
    game, settings = context.game, context.document.settings
    for section in context.document.all("gameproperties"):
        if (value := section.get("game.defpclass")) is not None:
            classes = game.section("playerclass")
            if value.text.lower() not in classes:
                raise UndefinedName(
                    values.unknown("playerclass", value.text, classes), value.position
                )
            game.player_class = value.text.lower()
        for key in _GAME_KEYS:
            if value := section.get(key):
                record = Record("game", key, {"value": value.text.lower()}, position=value.position)
                game.section("game")[key] = record
    for section in context.document.all("lockdef"):
        game.section("lockdef")[section.title] = Record(
            "lockdef", section.title, position=section.position
        )

    named, chances = settings.values("boss_spawner_types"), settings.values("boss_spawner_probs")
    if not (named or chances):
        return
    here = (named or chances)[0].position
    names = [value.text.lower() for value in named] or [name for _, name in game.hatchlings]
    limits = [limit for limit, _ in game.hatchlings]
    if chances:
        limits = list(accumulate(map(values.integer, chances)))
    if len(names) != len(limits) or limits[-1] != _BOSS_CHANCES:
        cause = f"boss_spawner_probs needs one chance for each type, and a total of {_BOSS_CHANCES}"
        raise InputError(cause, here)
    for value in named:
        if value.text.lower() not in context.things:
            context.unknown("thingtype", value, context.things, "cubes hatch the Unknown thing")
    game.hatchlings = tuple(zip(limits, names, strict=True))

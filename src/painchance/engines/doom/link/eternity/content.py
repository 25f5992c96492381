"""Eternity's definitions become the content that the simulator runs."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from painchance.diagnostics import InputError, Notice
from painchance.engines.doom import defs
from painchance.engines.doom.actions.eternity import flag_names
from painchance.engines.doom.defs import Group
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfThing
from painchance.engines.doom.link import parts
from painchance.engines.doom.link.eternity import effects, items, limits
from painchance.engines.doom.link.eternity.pointers import bind_pointers
from painchance.engines.doom.names import thing_names, weapon_names
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import (
    IMMUNE,
    NO_AMMO,
    NO_GROUP,
    USUAL,
    Content,
    ThingType,
    Weapon,
)

_NEVER_PICKED = 1 << 40  # a selection order behind all that a mod can give
_HERETIC_THINGS = range(300, 453)  # which Heretic's codepointers spawn by number
_MOST_GROUPS = 62  # each is a bit


def link_eternity(game: EdfDefinitions, rules: Rules, notices: list[Notice]) -> Content:
    content = Content()
    content.sounds_by_name = {name.lower(): number for number, name in game.sounds.items()}
    for name, sound in game.section("sound").items():
        content.sounds_by_name[name] = sound.values["dehackednum"]
    for name, string in game.section("string").items():
        content.strings[name] = text = string.values.get("val", "")
        if string.values.get("num", -1) >= 0:
            content.strings[str(string.values["num"])] = text
    _link_frames(content, game, rules)
    _link_things(content, game)
    _link_groups(content, game, notices)
    link_players_side(content, game, rules)
    effects.link_effects(content, game)
    bind_pointers(content, game, notices)
    limits.report(content, game, notices)
    return content


def link_players_side(content: Content, game: EdfDefinitions, rules: Rules) -> None:
    _link_weapons(content, game)
    _link_player(content, game, rules)
    content.pickups = items.link_pickups(content, game)


def link_flags(kind: ThingType, thing: EdfThing) -> None:
    kind.flags, kind.flags2, kind.flags3 = _words(tuple(thing.flag_fields))


def _link_frames(content: Content, game: EdfDefinitions, rules: Rules) -> None:
    for place, frame in enumerate(game.edf_frames()):
        linked = parts.link_frame(content, frame, game, rules)
        linked.name = frame.label or frame.edf_name
        linked.args = list(frame.args)
        linked.args_from_patch = frame.args_from_patch
        linked.order = place
        linked.passes_at_zero = frame.decorate and not frame.waits_at_zero
        content.frames_in_order.append(linked)
        if frame.edf_name:
            content.frames_by_name[frame.edf_name.lower()] = linked


@cache
def _words(fields: tuple[int, ...]) -> tuple[int, int, int]:
    return flag_names.to_words(list(fields))


def _link_things(content: Content, game: EdfDefinitions) -> None:
    names = thing_names(game)
    groups: dict[Group, int] = {None: NO_GROUP}
    things = game.edf_things()
    for thing in things:
        content.kinds_by_name[thing.edf_name.lower()] = content.kind(thing.number)
    unknown = content.unknown_kind = content.kinds_by_name["unknown"]
    for thing in things:
        kind = parts.link_thing(content, thing, names[thing.number], groups)
        _link_thing(content, kind, thing)
        if thing.editor_number not in (-1, 0):
            content.by_editor_number[thing.editor_number] = kind  # the last one wins
    # Where a stock thing's number names nothing, the engine spawns Unknown in its place.
    stand_in = next(thing for thing in things if thing.number == unknown.number)
    for number in range(1, 145):
        if number not in game.things:
            blank = replace(stand_in, number=number)
            _link_thing(content, parts.link_thing(content, blank, unknown.name, groups), blank)
    for number in _HERETIC_THINGS:
        content.kinds.setdefault(number, unknown)
    for limit, name in game.hatchlings:
        content.hatchlings.append((limit, content.kinds_by_name.get(name, unknown)))


def _link_thing(content: Content, kind: ThingType, thing: EdfThing) -> None:
    link_flags(kind, thing)
    kind.parent = content.kinds_by_name.get(thing.parent)
    kind.labels = {label: content.frame(frame) for label, frame in thing.all_labels().items()}
    kind.crash_frame = kind.labels.get("crash", content.null_frame)
    kind.gib_health = USUAL if thing.gib_health is None else thing.gib_health
    kind.true_height = thing.true_height
    kind.missile_height = thing.missile_height
    kind.bullet_height = thing.bullet_height
    kind.damage_dice = thing.damage_dice
    kind.damage_type = thing.damage_type
    kind.damage_special = thing.damage_special
    for name, (scale, rounded) in thing.damage_factors.items():
        kind.damage_factors[name] = IMMUNE if scale is None else scale
        if rounded:
            kind.rounded_factors.add(name)
    kind.top_damage = thing.top_damage
    kind.top_damage_mask = thing.top_damage_mask
    kind.aim_shift = thing.aim_shift
    kind.respawn_tics = thing.respawn_tics
    kind.respawn_chance = thing.respawn_chance
    effects.link_remains(content, kind, thing)


def _link_groups(content: Content, game: EdfDefinitions, notices: list[Notice]) -> None:
    things = {thing.edf_name.lower(): thing for thing in game.edf_things()}
    groups = [it for it in game.section("thinggroup").values() if it.values.get("flags")]
    free_splash_group = max(kind.splash_group for kind in content.kinds.values()) + 1
    for place, group in enumerate(groups):
        if place >= _MOST_GROUPS:
            raise InputError(f"more than the limit of {_MOST_GROUPS} thinggroups", group.position)
        flags, named = group.values["flags"], set(group.values.get("types", ()))
        for name in sorted(named - things.keys()):
            message = f"there is no thingtype {name!r}, so it is left out of {group.name}"
            notices.append(Notice("unknown-name", message, group.origins.get("types")))
        while "inherited" in flags and (
            heirs := {name for name, it in things.items() if it.parent in named} - named
        ):
            named |= heirs
        for name in named & things.keys():
            # A patch's group takes a thing out of EDF's groups of that sort.
            thing, kind = things[name], content.kinds_by_name[name]
            if "projectilealliance" in flags and thing.projectile_group is None:
                kind.alliances |= 1 << place
            if "damageignore" in flags and thing.infighting_group is None:
                kind.truces |= 1 << place
            if "nosplashdamage" in flags and thing.splash_group is None:
                if kind.splash_group != NO_GROUP:
                    limits.mark(kind, "being in two NOSPLASHDAMAGE groups", group.position, notices)
                kind.splash_group = free_splash_group + place


def _link_weapons(content: Content, game: EdfDefinitions) -> None:
    names = weapon_names(game)
    in_slots = items.weapons_in_slots(game)
    for weapon in game.edf_weapons():
        if weapon.number == len(content.weapons):
            content.add_weapon()
        linked = parts.link_weapon(content, weapon)
        linked.name = names[weapon.number]
        linked.id = weapon.id
        linked.labels = {label: content.frame(it) for label, it in weapon.all_labels().items()}
        linked.hold_frame = linked.labels.get("hold", content.null_frame)
        linked.recoil = weapon.recoil
        is_picked = weapon.ranked and weapon.number in in_slots
        linked.selection_order = weapon.selection_order if is_picked else _NEVER_PICKED
        linked.raise_sound = weapon.raise_sound
        linked.ready_sound = weapon.ready_sound
        linked.damage_type = weapon.damage_type


def _link_player(content: Content, game: EdfDefinitions, rules: Rules) -> None:
    tuning = content.tuning
    parts.link_tuning(content, game, rules)
    limits_by_type = {ammo.number: ammo.maximum for ammo in game.ammo}
    types = range(max(NO_AMMO, *limits_by_type) + 1)
    clips = {ammo.number: ammo.per_clip for ammo in game.ammo}
    tuning.set_ammo([limits_by_type.get(it, 0) for it in types], [clips.get(it, 0) for it in types])

    player = game.section("playerclass")[game.player_class].values
    tuning.player = content.kinds_by_name[player["thingtype"]]
    tuning.starting_ammo, tuning.starting_weapons = {0: 0}, []
    weapons = {weapon.edf_name.lower(): weapon.number for weapon in game.edf_weapons()}
    ammo_numbers = game.ammo_numbers()
    for name, *amount in player.get("rebornitem", ()):
        if name in weapons:
            tuning.starting_weapons.append(content.weapons[weapons[name]])
        elif name in ammo_numbers and game.section("item")[name].kind == "artifact":
            number = ammo_numbers[name]
            total = tuning.starting_ammo.get(number, 0) + max([1, *amount])
            tuning.starting_ammo[number] = min(total, limits_by_type[number])

    def rank(weapon: Weapon) -> tuple[bool, int]:
        have = tuning.starting_ammo.get(weapon.ammo, 0)
        is_loaded = weapon.ammo == defs.NO_AMMO or have >= weapon.ammo_per_shot
        return is_loaded, -weapon.selection_order

    # He starts with the best that he can fire.
    tuning.starting_weapons.sort(key=rank)
    if not tuning.starting_weapons:
        tuning.starting_weapons.append(content.weapons[weapons["unknown"]])

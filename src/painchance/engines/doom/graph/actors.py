"""The things and weapons of a DeHackEd or EDF game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from painchance.diagnostics import Position
from painchance.engines.doom import defs, eternity_defs, names, stock
from painchance.engines.doom.defs import UNIT, Definition, Definitions, ThingDef, WeaponDef
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfThing, EdfWeapon
from painchance.engines.doom.graph import effects
from painchance.engines.doom.graph.frames import FrameReader, decimal
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Content, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.model.graph import Subject
from painchance.model.setup import Role
from painchance.results.show import Entry, Property, ShowList, ShowResult
from painchance.show.attacks import find_attacks
from painchance.show.chain import Chains
from painchance.show.layout import Layout
from painchance.spelling import name_key

_FIXED = ("radius", "height", "melee_range", "true_height", "missile_height", "bullet_height")
_FIXED_TOO = ("alpha", "alpha_speed", "recoil")
_NOT_SHOWN = (
    *("position", "origins", "number", "name", "class_name", "aliases", "title", "edf_name"),
    *("parent", "labels", "flags2", "more_flags", "ammo_per_shot_given", "id", "patch_number"),
    *("ammo_name", "ranked", "slotted", "pickup"),
)
_ALWAYS = {"monster": ("health", "speed", "pain_chance", "mass"), "weapon": ("ammo",), "thing": ()}
_FOR_THE_LIVING = ("health", "reaction_time", "mass")
_LABELS = {"gib": "XDeath", "xdeath": "XDeath", "lower": "Deselect"}
_ORDER = ("Spawn", "See", "Melee", "Missile", "Pain", "Death", "XDeath", "Raise")
_WEAPON_ORDER = ("Ready", "Deselect", "Select", "Fire", "Hold", "Flash")


class DoomShelf:
    def __init__(self, definitions: Definitions, content: Content, rules: Rules) -> None:
        self._definitions = definitions
        self._content = content
        self._rules = rules
        is_edf = isinstance(definitions, EdfDefinitions)
        self._stock = (
            stock.eternity(getattr(definitions, "heretic", False)) if is_edf else stock.doom()
        )
        self._names = names.thing_names(definitions)
        self._subjects: dict[ThingType, Subject] = {}
        self._chains = Chains(self._of_kind)

    def listing(self) -> ShowList:
        weapons = [it.number for it in names.list_weapons(self._definitions) if not it.berserk]
        found = [self._entry(self._definitions.weapons[it]) for it in weapons]
        found += [self._entry(it) for _, it in sorted(self._definitions.things.items())]
        return ShowList(self._rules.name, tuple(found))

    def show(self, text: str, role: Role = "fighter") -> ShowResult:
        named = names.resolve(self._definitions, text, role)
        table = self._definitions.weapons if named.kind == "weapon" else self._definitions.things
        defined = table[named.number]
        entry, subject = self._entry(defined), self._subject(defined)
        layout = Layout(subject)
        return ShowResult(
            self._rules.name,
            entry.kind,
            entry.name,
            entry.title,
            entry.number,
            getattr(defined, "parent", "") or None,
            entry.status,
            entry.position,
            self._properties(defined, entry.kind),
            layout.sequences(),
            find_attacks(subject, layout, self._chains),
            (),
        )

    def _original(self, defined: ThingDef | WeaponDef) -> ThingDef | WeaponDef | None:
        if not defined.name:
            return None
        if isinstance(defined, ThingDef):
            return self._stock.things.get(defined.number)
        return next((it for it in self._stock.weapons if it.number == defined.number), None)

    def _entry(self, defined: ThingDef | WeaponDef) -> Entry:
        subject, original = self._subject(defined), self._original(defined)
        position = defined.position
        status = "new" if original is None else "stock"
        if original is not None:
            if set(Definition.differences(defined, original)) - {"name", "class_name", "aliases"}:
                status = "changed"
            for step in subject.steps():
                old = self._stock.frames.get(step.frame.number)
                new = self._definitions.frames.get(step.frame.number)
                if new and new is not old and (old is None or new.differences(old)):
                    status, position = "changed", position or step.position
        is_named = name_key(defined.title) == name_key(subject.name)
        title = "" if is_named else defined.title
        if isinstance(defined, WeaponDef):
            number = getattr(defined, "patch_number", defined.number)
            shown = number if number >= 0 else None
            return Entry("weapon", subject.name, title, shown, None, status, position)
        kind = "monster" if names.is_monster(defined) else "thing"
        is_made_up = isinstance(defined, EdfThing) and (
            defined.number >= eternity_defs.FIRST_MADE_UP_NUMBER
        )
        shown = None if is_made_up else defined.number
        return Entry(kind, subject.name, title, shown, defined.health, status, position)

    def _subject(self, defined: ThingDef | WeaponDef) -> Subject:
        if isinstance(defined, ThingDef):
            return self._of_kind(self._content.kind(defined.number))
        weapon = self._content.weapons[defined.number]
        labels = {_spell(it): frame for it, frame in weapon.labels.items()}
        for label in defs.WEAPON_LABELS:
            frame = getattr(weapon, f"{label}_frame")
            labels["Select" if label == "raise" else _spell(label)] = frame
        reader = FrameReader(
            self._definitions, self._stock, self._content, self._rules, weapon, defined.name
        )
        name = names.weapon_names(self._definitions)[defined.number]
        subject = Subject(name, _in_order(labels, _WEAPON_ORDER), reader.read, is_weapon=True)
        subject.autofires = not weapon.flags & flags.NOAUTOFIRE
        return subject

    def _of_kind(self, kind: ThingType) -> Subject:
        if kind not in self._subjects:
            labels = {_spell(it): frame for it, frame in kind.labels.items()}
            labels |= {_spell(it): getattr(kind, f"{it}_frame") for it in defs.THING_LABELS}
            stock_name = self._definitions.things.get(kind.number, ThingDef(0)).name
            reader = FrameReader(
                self._definitions, self._stock, self._content, self._rules, kind, stock_name
            )
            name = self._names.get(kind.number, f"thing-{kind.number}")
            subject = self._subjects[kind] = Subject(name, _in_order(labels, _ORDER), reader.read)
            actions = {step.action for step in subject.steps()}
            if "VileChase" in actions and not isinstance(self._definitions, EdfDefinitions):
                subject.labels["Heal"] = self._content.frame(frames.VILE_HEAL)
            subject.is_missile = bool(kind.flags & flags.MISSILE)
            subject.can_die = bool(
                kind.flags & (flags.MISSILE | flags.BOUNCES | flags.SHOOTABLE)
                or actions & {"AddFlags", "SetFlags"}
            )
            subject.impact = effects.impact(kind)
        return self._subjects[kind]

    def _properties(self, defined: ThingDef | WeaponDef, kind: str) -> tuple[Property, ...]:
        original = self._original(defined)
        blank: ThingDef | WeaponDef = type(defined)(0)
        found = []
        for name in (it.name for it in fields(defined) if it.name not in _NOT_SHOWN):
            if name.endswith("_frame") and original is None:
                continue
            value = _text(self._definitions, self._names, defined, name)
            was = _text(self._stock, self._names, original, name) if original else value
            is_dull = getattr(defined, name) == getattr(blank, name) and name not in _ALWAYS[kind]
            is_dull = is_dull or (name == "editor_number" and value == "-1")
            is_dull = is_dull or (name in _FOR_THE_LIVING and not defined.flags & flags.SHOOTABLE)
            is_dull = (is_dull and (name != "flags" or value == "none")) or name.endswith("_frame")
            if was != value or not is_dull:
                position: Position | None = defined.origins.get(name)
                position = position or (defined.origins.get("flags2") if name == "flags" else None)
                found.append(Property(name, value, None if was == value else was, position))
        return tuple(sorted(found, key=lambda it: it.name == "flags"))


def _spell(label: str) -> str:
    return _LABELS.get(label, label.title())


def _in_order(labels: dict[str, Any], order: tuple[str, ...]) -> dict[str, Any]:
    ranks = {label: place for place, label in enumerate(order)}
    chosen = sorted(labels, key=lambda it: ranks.get(it.partition(".")[0], len(order)))
    return {it: labels[it] for it in chosen if labels[it].number != 0}


def _flag_names(defined: ThingDef | WeaponDef) -> list[str]:
    if isinstance(defined, EdfThing):
        return defined.flag_names()
    if isinstance(defined, WeaponDef):
        known = eternity_defs.WEAPON_FLAGS if isinstance(defined, EdfWeapon) else defs.WEAPON_FLAGS
        return defs.flag_names(defined.flags, known)
    first = defs.flag_names(defined.flags, defs.THING_FLAGS)
    return first + defs.flag_names(defined.flags2, defs.THING_FLAGS2)


def _text(game: Definitions, things: Mapping[int, str], of: ThingDef | WeaponDef, name: str) -> str:
    value = getattr(of, name)
    if name == "flags":
        return " ".join(_flag_names(of)) or "none"
    if name == "ammo":
        return next((it.name for it in game.ammo if it.number == value), "none")
    if name == "drops":
        return ", ".join(f"{it.item} (chance {it.chance})" for it in value) or "none"
    if name == "damage_factors":
        value = {key: "immune" if it is None else decimal(it) for key, (it, _) in value.items()}
    if isinstance(value, dict):
        return ", ".join(f"{key} {it}" for key, it in value.items()) or "none"
    if value in (None, "") or (value == 0 and name.endswith(("_sound", "_frame", "drop"))):
        return "none"
    if name.endswith("_sound"):
        return game.sounds.get(value, str(value))
    if name == "drop":
        return things.get(value, str(value))
    # Speed is whole for a walker and fixed point for a missile, and patches make either of any.
    is_speed = name.endswith("speed") and abs(value) >= UNIT // 16
    return decimal(value) if is_speed or name in _FIXED + _FIXED_TOO else str(value)

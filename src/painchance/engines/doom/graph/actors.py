"""The things and weapons of a DeHackEd or EDF game."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import fields

from painchance.diagnostics import Position
from painchance.engines.doom import defs, eternity_defs, names
from painchance.engines.doom.actions import registry
from painchance.engines.doom.defs import UNIT, Definition, Definitions, ThingDef, WeaponDef
from painchance.engines.doom.eternity_defs import THING_LABELS, WEAPON_LABELS, EdfThing, EdfWeapon
from painchance.engines.doom.graph import effects
from painchance.engines.doom.graph.nodes import Nodes
from painchance.engines.doom.graph.states import StateReader, decimal, stock_of
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.model.engine import Description
from painchance.model.graph import StateGraph
from painchance.model.setup import Named
from painchance.results.actors import Entry, Property
from painchance.spelling import name_key

_FIXED = (
    *("radius", "height", "melee_range", "true_height", "missile_height", "bullet_height"),
    *("alpha", "alpha_speed", "recoil"),
)
_NOT_SHOWN = (
    *("position", "origins", "number", "name", "class_name", "aliases", "title", "edf_name"),
    *("parent", "labels", "flags2", "more_flags", "ammo_per_shot_given", "id", "patch_number"),
    *("ammo_name", "ranked", "slotted", "pickup"),
)
_ALWAYS = {"monster": ("health", "speed", "pain_chance", "mass"), "weapon": ("ammo",), "thing": ()}
_FOR_THE_LIVING = ("health", "reaction_time", "mass")
_WEAPON_ORDER = ("ready", "deselect", "select", "fire", "hold", "flash")


class Actors:
    def __init__(self, nodes: Nodes) -> None:
        self._nodes, self._definitions, self._content = nodes, nodes.definitions, nodes.content
        self._stock = stock_of(nodes.definitions)
        self._names = names.thing_names(nodes.definitions)
        self._label = names.Names(nodes.definitions).labelled
        self._graphs: dict[int, StateGraph] = {}

    def entries(self) -> list[Entry]:
        weapons = [it.number for it in names.list_weapons(self._definitions) if not it.berserk]
        found = [self._entry(self._definitions.weapons[it]) for it in weapons]
        return found + [self._entry(it) for _, it in sorted(self._definitions.things.items())]

    def describe(self, named: Named) -> Description:
        table = self._definitions.weapons if named.kind == "weapon" else self._definitions.things
        defined = table[named.number]
        entry, parent = self._entry(defined), getattr(defined, "parent", "") or None
        properties = self._properties(defined, entry.kind)
        return Description(entry, self.graph(named), parent, properties)

    def graph(self, named: Named) -> StateGraph:
        return (self._of_weapon if named.kind == "weapon" else self._of_thing)(named.number)

    def _original(self, defined: ThingDef | WeaponDef) -> ThingDef | WeaponDef | None:
        if not defined.name:
            return None
        if isinstance(defined, ThingDef):
            return self._stock.things.get(defined.number)
        return next((it for it in self._stock.weapons if it.number == defined.number), None)

    def _entry(self, defined: ThingDef | WeaponDef) -> Entry:
        graph_of = self._of_weapon if isinstance(defined, WeaponDef) else self._of_thing
        graph = graph_of(defined.number)
        original = self._original(defined)
        position = defined.position
        status = "new" if original is None else "stock"
        if original is not None:
            if set(Definition.differences(defined, original)) - {"name", "class_name", "aliases"}:
                status = "changed"
            for state in graph.states():
                old = self._stock.frames.get(state.number)
                new = self._definitions.frames.get(state.number)
                if new and new is not old and (old is None or new.differences(old)):
                    status, position = "changed", position or state.position
        is_named = name_key(defined.title) == name_key(graph.name)
        title = "" if is_named else defined.title
        if isinstance(defined, WeaponDef):
            number = getattr(defined, "patch_number", defined.number)
            shown = number if number >= 0 else None
            label = self._label(Named("weapon", defined.number, graph.name, defined.title)).label
            return Entry("weapon", graph.name, title, shown, None, status, position, label)
        kind = "monster" if names.is_monster(defined) else "thing"
        is_made_up = isinstance(defined, EdfThing) and (
            defined.number >= eternity_defs.FIRST_MADE_UP_NUMBER
        )
        shown = None if is_made_up else defined.number
        label = self._label(Named("thing", defined.number, graph.name, defined.title)).label
        placed = defined.editor_number if defined.editor_number > 0 else None
        facts = defined.health, status, position, label, placed
        return Entry(kind, graph.name, title, shown, *facts)

    def _of_weapon(self, number: int) -> StateGraph:
        weapon = self._content.weapons[number]
        labels = {_spell(it): frame for it, frame in weapon.labels.items()}
        labels |= {_spell(it): getattr(weapon, name) for it, name in WEAPON_LABELS.items()}
        read = StateReader(self._nodes, weapon, self._definitions.weapons[number].name).read
        name = names.weapon_names(self._definitions)[number]
        graph = StateGraph(name, _in_order(labels, _WEAPON_ORDER), read, is_weapon=True)
        graph.autofires = not weapon.flags & flags.NOAUTOFIRE
        return graph

    def _of_thing(self, number: int) -> StateGraph:
        if number not in self._graphs:
            kind, defined = self._content.kind(number), self._definitions.things.get(number)
            labels = {_spell(it): frame for it, frame in kind.labels.items()}
            labels |= {_spell(it): getattr(kind, name) for it, name in THING_LABELS.items()}
            read = StateReader(self._nodes, kind, defined.name if defined else "").read
            name = self._names.get(number, f"thing-{number}")
            graph = self._graphs[number] = StateGraph(name, _in_order(labels, THING_LABELS), read)
            specs = list(filter(None, map(registry.find, {it.action for it in graph.states()})))
            if any("heal" in it.enters for it in specs) and not self._nodes.is_eternity:
                graph.labels["Heal"] = frames.VILE_HEAL
            graph.is_missile, graph.impact = bool(kind.flags & flags.MISSILE), effects.impact(kind)
            is_mortal = kind.flags & (flags.MISSILE | flags.BOUNCES | flags.SHOOTABLE)
            graph.can_die = bool(is_mortal) or any(it.role == "add flags" for it in specs)
        return self._graphs[number]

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
    return "XDeath" if label == "xdeath" else label.title()


def _in_order(labels: dict[str, Frame], order: Collection[str]) -> dict[str, int]:
    ranks = {_spell(label): place for place, label in enumerate(order)}
    chosen = sorted(labels, key=lambda it: ranks.get(it.partition(".")[0], len(order)))
    return {it: labels[it].number for it in chosen if labels[it].number != 0}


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
    return decimal(value) if is_speed or name in _FIXED else str(value)

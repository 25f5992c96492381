"""ZDoom's stock classes: Doom's things and weapons, with what `stock/zdoom` adds to them."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator
from functools import cache

from painchance.diagnostics import Position
from painchance.engines.doom import defs, stock
from painchance.engines.doom.defs import Definitions, ThingDef
from painchance.engines.zdoom.fixed import stock as zdoom_stock
from painchance.engines.zdoom.fixed.syntax.decorate.reader import read_decorate
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import (
    ClassDef,
    Flow,
    Frames,
    Label,
    Node,
    Property,
)

STOCK = Position("stock")

# Doom's labels under ZDoom's names, in the order that an offset such as `Missile+3` counts in.
_THING_LABELS = {
    **{label: label.title() for label in ("spawn", "see", "melee", "missile", "heal", "pain")},
    **{"death": "Death", "gib": "XDeath", "raise": "Raise"},
}
_WEAPON_LABELS = {
    **{"ready": "Ready", "lower": "Deselect", "raise": "Select"},
    **{label: label.title() for label in ("fire", "flash")},
}


@cache
def vocabulary(section: str) -> frozenset[str]:
    return frozenset(tomllib.loads(zdoom_stock.text("vocabulary.toml"))[section].lower().split())


@cache
def constants() -> dict[str, Node]:
    return read_decorate(zdoom_stock.text("constants.dec"), STOCK.file).constants


@cache
def classes() -> dict[str, ClassDef]:
    """By name, in lower case. They are shared, so nothing may change them."""
    doom = stock.doom()
    found: dict[str, ClassDef] = {}
    heals = {it.label: it.number for it in doom.frames.values() if it.label.endswith(".heal")}
    for thing in doom.things.values():
        if thing.class_name:
            made = found[thing.class_name.lower()] = ClassDef(thing.class_name, STOCK, "Actor")
            made.properties += _properties(thing)
            starts = {
                name: getattr(thing, f"{label}_frame", heals.get(f"{thing.name}.{label}", 0))
                for label, name in _THING_LABELS.items()
            }
            made.states += _states(doom, starts)
    for weapon in doom.weapons:
        made = found.setdefault(weapon.class_name.lower(), ClassDef(weapon.class_name, STOCK))
        starts = {name: getattr(weapon, f"{it}_frame") for it, name in _WEAPON_LABELS.items()}
        made.states += _states(doom, starts)
        if weapon.ammo != defs.NO_AMMO:
            ammo = Node("string", doom.ammo[weapon.ammo].class_name)
            made.properties.append(Property("weapon.ammotype", (ammo,), STOCK))
            made.properties.append(_number("weapon.ammouse", weapon.ammo_per_shot))
    for added in read_decorate(zdoom_stock.text("classes.dec"), STOCK.file).items:
        assert isinstance(added, ClassDef)
        made = found.setdefault(added.name.lower(), ClassDef(added.name, STOCK))
        made.parent = added.parent
        made.properties += added.properties
        made.states += added.states
    found["actor"].parent = ""
    return found


def _number(name: str, value: float) -> Property:
    return Property(
        name, (Node("int" if isinstance(value, int) else "float", number=value),), STOCK
    )


def _properties(thing: ThingDef) -> Iterator[Property]:
    flags = defs.flag_names(thing.flags, defs.THING_FLAGS)
    scale = defs.UNIT if "MISSILE" in flags else 1
    yield _number("health", thing.health)
    yield _number("reactiontime", thing.reaction_time)
    yield _number("painchance", thing.pain_chance)
    yield _number("mass", thing.mass)
    yield _number("damage", thing.damage)
    yield _number("radius", thing.radius / defs.UNIT)
    yield _number("height", thing.height / defs.UNIT)
    yield _number("speed", thing.speed / scale)
    if thing.fast_speed >= 0:
        yield _number("fastspeed", thing.fast_speed / scale)
    if "COUNTKILL" in flags:
        yield Property("monster", (), STOCK)
    for flag in flags + ["RANDOMIZE"] * ("MISSILE" in flags):
        yield Property(f"+{flag.lower()}", (), STOCK)


def _states(doom: Definitions, starts: dict[str, int]) -> Iterator[Label | Frames | Flow]:
    """Each label's frames, up to one that has been written already."""
    written: dict[int, tuple[str, int]] = {}
    for label, number in starts.items():
        if number == 0:
            continue
        yield Label(label, STOCK)
        offset = 0
        while number != 0 and number not in written:
            frame = doom.frames[number]
            written[number] = label, offset
            action = Node("call", frame.action) if frame.action else None
            keywords = frozenset(["fast"] if frame.flags & defs.SKILL5FAST else [])
            letter = chr(ord("A") + (frame.subframe & ~defs.BRIGHT))
            tics = Node("int", number=frame.tics)
            yield Frames(doom.sprites[frame.sprite], letter, tics, keywords, action, STOCK)
            number, offset = frame.next, offset + 1
        yield Flow("goto", STOCK, *written[number]) if number else Flow("stop", STOCK)

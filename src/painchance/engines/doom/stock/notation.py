"""Reads the stock content's notation: TOML, with one table for each thing or weapon.

A table's keys are the fields of its definition, with flags, sounds and things given by name and
sizes in map units. A missile's speed is `missile_speed`, since it alone is fixed point. `frames`
holds labelled sequences:

    melee, missile 452:         the labels, and the DeHackEd number of the first frame
        TROO EF 8 FaceTarget    sprite, one frame for each letter, tics, then any of
        TROO G 6 TroopAttack    `bright`, `fast` (halved for fast monsters) and a codepointer
        goto see                or `loop`, `wait` (repeat the last frame), `stop` (frame 0);
                                with none of these, the next number follows
    spawn = player.death+6      a label for a frame that is written elsewhere
"""

from __future__ import annotations

import os
import tomllib
from typing import Any

from painchance.engines.doom import defs
from painchance.engines.doom.defs import (
    AmmoDef,
    Definitions,
    FrameDef,
    MiscDef,
    Pointer,
    ThingDef,
    WeaponDef,
)

Table = dict[str, Any]

_THING_FLAGS = defs.flag_bits(defs.THING_FLAGS)
_THING_FLAGS2 = defs.flag_bits(defs.THING_FLAGS2)
_WEAPON_FLAGS = defs.flag_bits(defs.WEAPON_FLAGS)
_IN_MAP_UNITS = ("radius", "height", "melee_range")


def read_tables(folder: str, files: tuple[str, ...]) -> dict[str, Table]:
    data: dict[str, Table] = {}
    for file in files:
        with open(os.path.join(os.path.dirname(__file__), folder, f"{file}.toml"), "rb") as stream:
            for section, table in tomllib.load(stream).items():
                data.setdefault(section, {}).update(table)
    return data


def read_game(folder: str, files: tuple[str, ...]) -> Definitions:
    data = read_tables(folder, files)
    sprites, sounds = numbered(data["sprites"]), numbered(data["sounds"])
    sequences = Sequences({name: number for number, name in sprites.items()})
    for section in ("thing", "weapon", "shared"):
        for name, table in data[section].items():
            sequences.read(name, table.pop("frames", ""))
    frames = sequences.finish()

    thing_numbers = {name: table["number"] for name, table in data["thing"].items()}
    sound_numbers = {name: number for number, name in sounds.items()}
    ammo = [AmmoDef(name=name, **table) for name, table in data["ammo"].items()]
    ammo_numbers = {"none": defs.NO_AMMO} | {it.name: it.number for it in ammo}
    things = [
        _thing(
            name, table | sequences.entries(name, defs.THING_LABELS), sound_numbers, thing_numbers
        )
        for name, table in data["thing"].items()
    ]
    weapons = [
        _weapon(name, table | sequences.entries(name, defs.WEAPON_LABELS), ammo_numbers)
        for name, table in data["weapon"].items()
    ]
    return Definitions(
        things={thing.number: thing for thing in sorted(things, key=lambda it: it.number)},
        frames=frames,
        weapons=sorted(weapons, key=lambda it: it.number),
        ammo=sorted(ammo, key=lambda it: it.number),
        misc=MiscDef(**data["misc"]),
        sprites=sprites,
        sounds=sounds,
        frame_count=len(frames),
    )


def numbered(runs: Table) -> dict[int, str]:
    """Names by number, from runs that are keyed by their first number."""
    names: dict[int, str] = {}
    for first, run in runs.items():
        if isinstance(run, str):
            names.update(enumerate(run.split(), int(first)))
        else:
            names.update(enumerate(map(run["pattern"].format, range(run["count"])), int(first)))
    return names


def _bits(names: str, bits: dict[str, int]) -> int:
    return sum(bits[name] for name in names.split())


def _thing(name: str, table: Table, sounds: dict[str, int], things: dict[str, int]) -> ThingDef:
    values: Table = {"editor_number": -1, "health": 1000, "reaction_time": 8, "mass": 100} | table
    for key in _IN_MAP_UNITS:
        if key in table:
            values[key] = round(table[key] * defs.UNIT)
    for key, field in (("missile_speed", "speed"), ("fast_missile_speed", "fast_speed")):
        if key in table:
            values[field] = values.pop(key) * defs.UNIT
    for use in defs.THING_SOUNDS:
        if (key := f"{use}_sound") in table:
            values[key] = sounds[table[key]]
    values["aliases"] = tuple(table.get("aliases", ()))
    values["flags"] = _bits(table.get("flags", ""), _THING_FLAGS)
    values["flags2"] = _bits(table.get("flags2", ""), _THING_FLAGS2)
    values["drop"] = things[table["drop"]] if "drop" in table else 0
    return ThingDef(name=name, **values)


def _weapon(name: str, table: Table, ammo: dict[str, int]) -> WeaponDef:
    resolved: Table = {
        "aliases": tuple(table.get("aliases", ())),
        "ammo": ammo[table["ammo"]],
        "flags": _bits(table.get("flags", ""), _WEAPON_FLAGS),
    }
    return WeaponDef(name=name, **(table | resolved))


class Sequences:
    """Collects every table's `frames`, then resolves the labels that they refer to."""

    def __init__(self, sprites: dict[str, int], names: dict[str, int] | None = None) -> None:
        self._sprites = sprites
        self._names = names or {}  # frames that need no label to be referred to
        self._frames: dict[int, FrameDef] = {}
        self._labels: dict[str, int] = {}
        self._aliases: dict[str, str] = {}
        self._jumps: list[tuple[FrameDef, str]] = []

    def read(self, owner: str, text: str) -> None:
        label, first, number = "", 0, 0
        for line in text.splitlines():
            match line.replace(",", " ").split():
                case ["goto", target]:
                    self._jumps.append((self._frames[number - 1], self._in_full(owner, target)))
                case ["loop" | "wait" | "stop" as ending]:
                    follows = {"loop": first, "wait": number - 1, "stop": 0}
                    self._frames[number - 1].next = follows[ending]
                case [alias, "=", target]:
                    self._aliases[f"{owner}.{alias}"] = self._in_full(owner, target)
                case [*labels, start] if start.endswith(":"):
                    label = f"{owner}.{labels[0]}"
                    first = number = int(start[:-1])
                    self._labels.update((f"{owner}.{it}", first) for it in labels)
                case [sprite, letters, tics, *extras]:
                    bright = defs.BRIGHT if "bright" in extras else 0
                    flags = defs.SKILL5FAST if "fast" in extras else 0
                    pointers = [Pointer(f"A_{it}") for it in extras if it[0].isupper()]
                    for letter in letters:
                        self._frames[number] = FrameDef(
                            number,
                            number + 1,
                            f"{label}+{number - first}" if number > first else label,
                            self._sprites.setdefault(sprite, len(self._sprites)),
                            ord(letter) - ord("A") | bright,
                            int(tics),
                            flags,
                            pointers,
                        )
                        number += 1
                case _:
                    raise ValueError(f"stock {owner}: cannot read {line!r}")

    def finish(self) -> dict[int, FrameDef]:
        for alias, target in self._aliases.items():
            self._labels[alias] = self._number(target)
        for frame, target in self._jumps:
            frame.next = self._number(target)
        return dict(sorted(self._frames.items()))

    def entries(self, owner: str, labels: tuple[str, ...]) -> dict[str, int]:
        return {f"{label}_frame": self._labels.get(f"{owner}.{label}", 0) for label in labels}

    def labels(self) -> dict[str, dict[str, int]]:
        """Every label, by its owner."""
        owners: dict[str, dict[str, int]] = {}
        for name, number in self._labels.items():
            owner, _, label = name.partition(".")
            owners.setdefault(owner, {})[label] = number
        return owners

    def _in_full(self, owner: str, target: str) -> str:
        return target if "." in target or target in self._names else f"{owner}.{target}"

    def _number(self, target: str) -> int:
        if target in self._names:
            return self._names[target]
        label, _, offset = target.partition("+")
        return self._labels[label] + int(offset or 0)

"""Experiments on a real map in dsda-doom: does this monster move, does this door open?

Each changes only the player and where things stand, and reads the engine's own trace.
"""

from __future__ import annotations

import csv
import math
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from painchance.engines.doom import stock
from painchance.engines.doom.defs import UNIT, ThingDef
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.engines.doom.formats.demo import FIRE, USE, Command
from painchance.engines.doom.sim.ids import flags
from painchance.formats import mapdata
from painchance.formats.archives import read_path
from painchance.formats.iwad import identify, load_iwad
from painchance.formats.mapdata import MapLine, MapThing
from painchance.formats.maps import MapSource, maps_in
from painchance.formats.nodes import records
from painchance.formats.wad import read_wad
from painchance.mods.mod import patches_in
from tools.cases.draft import Draft, new_demo
from tools.cases.scenarios.numbers import EXITS, KEYS, TELEPORT_SPOT, TELEPORTS
from tools.reference.dsda import engine

SKILL_FLAGS = {1: 1, 2: 1, 3: 2, 4: 4, 5: 4}

_FOR_PLAYERS = {125: 39, 126: 97, 264: 262, 265: 263, 266: 243, 267: 244, 268: 207, 269: 208}
_SKY = re.compile(rb'skytexture\s*=\s*"[^"]*"', re.IGNORECASE)
_SWITCHES = (174, 195, 209, 210)
_WALK_EXIT, _SWITCH_EXIT = 52, 11
_SPARE = 90000  # frames and things from here on are ours
_SPARE_NUMBER = 31000
_LONG_RUN = 1000  # tics, in which flickering lights would fill the trace
_JUMP = 32 * UNIT  # in one tic, which no walker makes
# He cannot die or block, and his guns make noise and do no harm.
_PLAYER = f"""Thing 1
Width = {UNIT}
Height = {UNIT}
Bits = {{bits}}

Misc 0
Initial Health = 1000000
Initial Bullets = 50

Weapon 1
Shooting frame = {_SPARE}

Frame {_SPARE}
Duration = -1

"""
_WALKER = flags.SHOOTABLE | flags.DROPOFF | flags.PICKUP
_GHOST = flags.SHOOTABLE | flags.DROPOFF | flags.NOCLIP


class MapSet:
    """An IWAD's maps, or those of a PWAD on it."""

    def __init__(self, iwad: str, pwad: str | None = None) -> None:
        self.iwad, self.pwad = iwad, pwad
        base = load_iwad(iwad)
        wad = read_wad(read_path(pwad).data, pwad) if pwad else base
        self.edition = identify(base)
        self.maps = {it.name: it for it in maps_in(wad) if self.edition.map_numbers(it.name)}
        self.lump_names = {it.name for it in (*base.lumps, *wad.lumps)}
        kept = ("DEHACKED", "UMAPINFO") if pwad else ()
        self.lumps = [(it.name, _SKY.sub(b"", it.data)) for it in wad.lumps if it.name in kept]
        things = apply_patches(stock.doom(), patches_in(wad)).things.values()
        self.types = {it.editor_number: it for it in things if it.editor_number > 0}

    def has(self, thing: MapThing, bits: int) -> bool:
        return thing.editor_number in self.types and bool(
            self.types[thing.editor_number].flags & bits
        )

    def scene(self, name: str) -> Scene:
        lumps = {it.name: it.data for it in self.maps[name].lumps}
        return Scene(
            self,
            self.maps[name],
            tuple(MapThing(*it) for it in records(mapdata.THING, lumps["THINGS"])),
            tuple(MapLine(*it) for it in records(mapdata.LINE, lumps["LINEDEFS"])),
            tuple(records(mapdata.SECTOR, lumps["SECTORS"])),
        )


class Played(NamedTuple):
    rows: dict[int, list[list[int]]]  # by id: tic, type, frame, x, y. A sector's are below 0.
    end: str

    def at(self, x: int, y: int, kind: int) -> list[list[int]]:
        """The rows of the thing of that type that began there."""
        found = (it for it in self.rows.values() if it[0][:2] == [0, kind])
        return next((it for it in found if it[0][3:5] == [x * UNIT, y * UNIT]), [])

    @property
    def effects(self) -> set[int | str]:
        """The sectors that moved, and whether the map ended."""
        moved = (
            it for it in self.rows if it < 0 and len({(r[3], r[4]) for r in self.rows[it]}) > 1
        )
        return {*moved, *(["exit"] if self.end == "exit" else [])}


@dataclass(frozen=True)
class Scene:
    """A Doom-format map, with changes."""

    of: MapSet
    source: MapSource
    things: tuple[MapThing, ...]
    lines: tuple[MapLine, ...]
    sectors: tuple[tuple[int, int, bytes, bytes, int, int, int], ...]
    patch: str = ""

    @cached_property
    def vertices(self) -> list[tuple[int, int]]:
        return records(mapdata.VERTEX, self.lump("VERTEXES"))

    def lump(self, name: str) -> bytes:
        return next(it for it in self.source.lumps if it.name == name).data

    def before(self, line: int, distance: float, along: float = 0.5) -> MapThing:
        """A player's start in front of a line, and facing it."""
        (x, y), (x2, y2) = (self.vertices[it] for it in self.lines[line][:2])
        facing = math.atan2(y2 - y, x2 - x) + math.pi / 2
        across = x + (x2 - x) * along - distance * math.cos(facing)
        up = y + (y2 - y) * along - distance * math.sin(facing)
        return MapThing(round(across), round(up), round(math.degrees(facing) / 45) % 8 * 45, 1)

    def with_things(self, things: Iterable[MapThing]) -> Scene:
        return replace(self, things=tuple(things))

    def with_line(self, number: int, **changes: int) -> Scene:
        line = self.lines[number]._replace(**changes)
        return replace(self, lines=(*self.lines[:number], line, *self.lines[number + 1 :]))

    def lumps(self) -> list[tuple[str, bytes]]:
        parts = (
            (mapdata.THING, self.things),
            (mapdata.LINE, self.lines),
            (mapdata.SECTOR, self.sectors),
        )
        packed = (b"".join(shape.pack(*it) for it in rows) for shape, rows in parts)
        changed = dict(zip(("THINGS", "LINEDEFS", "SECTORS"), packed, strict=True))
        if self.of.pwad:  # its art is left behind, and the engine quits for some missing textures
            sides = records(mapdata.SIDE, self.lump("SIDEDEFS"))
            bare = (mapdata.SIDE.pack(*it[:2], b"-", b"-", b"-", it[-1]) for it in sides)
            changed["SIDEDEFS"] = b"".join(bare)
        own = [(it.name, changed.get(it.name, it.data)) for it in self.source.lumps]
        return [*self.of.lumps, *own]

    def play(self, skill: int, commands: Sequence[Command], patch: str = "") -> Played:
        demo = new_demo("mbf21")
        demo.skill, demo.commands = skill - 1, list(commands)
        demo.episode, demo.map = self.of.edition.map_numbers(self.source.name) or (1, 1)
        draft = Draft("map", "", "mbf21", demo, self.of.iwad, self.lumps(), onward=False)
        draft.patch = f"{self.patch}\n{patch}\n"
        draft.sectors = len(commands) < _LONG_RUN
        with tempfile.TemporaryDirectory() as tmp:
            run = engine.play(draft.write(Path(tmp)), ["TRACE"], timeout=120)
        rows = defaultdict(list)
        for tic, number, *rest in list(csv.reader(run.outputs["TRACE"].decode().splitlines()))[1:]:
            rows[int(number)].append([int(tic), *map(int, rest[:4])])
        return Played(dict(rows), run.end)


def _jumps(rows: list[list[int]]) -> bool:
    return any(max(abs(a[3] - b[3]), abs(a[4] - b[4])) > _JUMP for a, b in pairwise(rows))


def _only_walking(types: Iterable[ThingDef]) -> str:
    return "".join(
        f"Thing {it.number}\nClose attack frame = 0\nFar attack frame = 0\n\n" for it in types
    )


def refusal(scene: Scene, skill: int) -> str:
    """What the engine says as it gives up on the map. Empty if it plays it."""
    try:
        scene.play(skill, [Command()] * 2)
    except engine.Crashed as crash:
        return str(crash)
    return ""


def is_spawned(scene: Scene, number: int, skill: int) -> bool:
    x, y = (it * UNIT for it in scene.things[number][:2])
    others = (it for it in scene.things if it[:2] != scene.things[number][:2])
    rows = scene.with_things([*others, scene.things[number]]).play(skill, [Command()] * 2).rows
    return any(it[0][3:5] == [x, y] for key, it in rows.items() if key > 0)


def is_stuck(scene: Scene, number: int, skill: int, alone: bool) -> bool:
    """Whether a monster wakes and never moves. With `alone`, all else that can be shot is gone."""
    thing, maps = scene.things[number], scene.of
    if thing.editor_number == 1:
        runs = [Command(50, 50, 0x2000 * (tic % 30 == 0)) for tic in range(240)]
        return len({(*it[3:5],) for it in scene.play(skill, runs).at(*thing[:2], 1)}) == 1
    kept = [
        it._replace(options=it.options & ~8)  # a deaf one would not hear him
        for at, it in enumerate(scene.things)
        if max(abs(it.x - thing.x), abs(it.y - thing.y)) < 512 and it.editor_number != 1
        if at == number or not (alone and maps.has(it, flags.SHOOTABLE))
    ]
    types = {
        it.editor_number: maps.types[it.editor_number]
        for it in kept
        if maps.has(it, flags.SHOOTABLE)
    }
    patch = _PLAYER.format(bits=_GHOST) + _only_walking(types.values())
    staged = scene.with_things([*kept, MapThing(thing.x, thing.y, 0, 1)])
    kind = maps.types[thing.editor_number]
    rows = staged.play(skill, [Command(buttons=FIRE)] * 350, patch).at(*thing[:2], kind.number)
    return any(it[2] == kind.see_frame for it in rows) and len({(*it[3:5],) for it in rows}) == 1


def _work(scene: Scene, line: int, skill: int, things: Iterable[MapThing]) -> Played:
    """He picks up what lies at his feet, and then uses, shoots and crosses the line."""
    commands = [Command(1)] * 4 + [Command(buttons=USE)] + [Command(8)] * 12 + [Command()] * 8
    staged = scene.with_things([*things, scene.before(line, 5)])
    return staged.play(skill, commands, _PLAYER.format(bits=_WALKER))


def is_locked(scene: Scene, line: int, skill: int) -> bool | None:
    """With every pickup of the map in hand. None if it does nothing with all six keys either."""
    x, y = scene.before(line, 5)[:2]
    pile = [it._replace(x=x, y=y) for it in scene.things if scene.of.has(it, flags.SPECIAL)]
    keys = [MapThing(x, y, 0, it) for it in KEYS]
    restored = "".join(
        f"Thing {it.number}\nID # = {it.editor_number}\n\n"
        for it in stock.doom().things.values()
        if it.editor_number in KEYS
    )
    with_keys = _work(replace(scene, patch=f"{scene.patch}\n{restored}"), line, skill, keys).effects
    if with_keys - _work(scene, line, skill, pile).effects:
        return True
    return False if with_keys - _work(scene, line, skill, []).effects else None


def teleports(scene: Scene, line: int, skill: int) -> bool | None:
    """None if he does not set the line off, which an exit in its place shows."""
    special = _FOR_PLAYERS.get(scene.lines[line].special, scene.lines[line].special)
    landings = [it for it in scene.things if it.editor_number == TELEPORT_SPOT]
    played = _work(scene.with_line(line, special=special), line, skill, landings)
    if _jumps(played.at(*scene.before(line, 5)[:2], 1)):
        return True
    control = scene.with_line(line, special=_SWITCH_EXIT if special in _SWITCHES else _WALK_EXIT)
    return False if _work(control, line, skill, []).end == "exit" else None


def boss_effects(scene: Scene, skill: int, with_every_monster: bool = False) -> set[int | str]:
    """What the death of all its monsters moves or ends."""
    maps = scene.of
    start = next(it for it in reversed(scene.things) if it.editor_number == 1)
    types = [it for it in maps.types.values() if it.flags & flags.COUNTKILL]
    things = [it for it in scene.things if maps.has(it, flags.COUNTKILL)]
    things += [start._replace(editor_number=it.editor_number) for it in types if with_every_monster]
    patch = (
        _PLAYER.format(bits=_GHOST)
        + f"Frame {_SPARE + 1}\nDuration = 1\nNext frame = {_SPARE + 2}\n\n"
    )
    patch += f"Frame {_SPARE + 2}\nDuration = -1\n\n[CODEPTR]\nFrame {_SPARE + 2} = Die\n\n"
    patch += "".join(f"Thing {it.number}\nInitial frame = {_SPARE + 1}\n\n" for it in types)
    wait = [Command()] * 300
    killed = scene.with_things([*things, start]).play(skill, wait, patch).effects
    return killed - scene.with_things([start]).play(skill, wait, patch).effects


def closet_run(scene: Scene, number: int, teleporter: int, tics: int) -> int | None:
    """How far a monster ranges once the specials around it are set off. None if it teleports.

    The player circles it through the walls, so as to draw it every way.
    """
    thing, kind = scene.things[number], scene.of.types[scene.things[number].editor_number]
    sides = records(mapdata.SIDE, scene.lump("SIDEDEFS"))
    near = (it for it in scene.lines if math.dist(scene.vertices[it.start], thing[:2]) < 400)
    tags = {scene.sectors[sides[it][-1]][-1] for line in near for it in line[5:] if it < len(sides)}
    pairs = {it[3:5] for it in scene.lines if it.tag in tags - {0} and it.special}
    patch, things = _PLAYER.format(bits=_GHOST) + _only_walking([kind]), []
    for at, (special, tag) in enumerate(
        sorted(it for it in pairs if it[0] not in TELEPORTS + EXITS)
    ):
        first = _SPARE + 10 + 2 * at
        patch += f"Thing {first}\nID # = {_SPARE_NUMBER + at}\nInitial frame = {first}\n\n"
        patch += f"Frame {first}\nDuration = 20\nNext frame = {first + 1}\n\n"
        patch += f"Frame {first + 1}\nDuration = 200\nNext frame = {first}\n"
        patch += f"Unknown 1 = {special}\nUnknown 2 = {tag}\n\n"
        patch += f"[CODEPTR]\nFrame {first + 1} = LineEffect\n\n"
        things.append(MapThing(thing.x, thing.y, 0, _SPARE_NUMBER + at))
    goal = scene.before(teleporter, 0)
    facing = round(math.degrees(math.atan2(goal.y - thing.y, goal.x - thing.x)) / 45) % 8 * 45
    things += [it._replace(options=7) for it in scene.things if it.editor_number == TELEPORT_SPOT]
    things += [thing._replace(options=7), MapThing(thing.x, thing.y, facing, 1)]
    commands = [Command(buttons=FIRE)] * 40 + [Command(50)] * 30 + [Command(25, 0, 128)] * tics
    rows = scene.with_things(things).play(4, commands, patch).at(*thing[:2], kind.number)
    spans = (max(it[axis] for it in rows) - min(it[axis] for it in rows) for axis in (3, 4))
    return None if _jumps(rows) else max(spans) // UNIT

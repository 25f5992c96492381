"""Build a map and a demo from a spec, record them, and write a case folder.

    python -m tools.cases.make SPEC.json FOLDER

All keys but "input" are optional:

{"about": "An imp behind a door.",
 "rules": "boom",                  vanilla (default), boom, mbf or mbf21
 "iwad": "freedoom2.wad", "episode": 1, "map": 1, "skill": 4,     skill counts 1 to 5
 "options": {"fast": 1, "seed": 7},      also respawn, nomonsters and the demo's own options
 "deh": "Misc 0\\nInitial Health = 500\\n",
 "lumps": {"UMAPINFO": "map MAP01 { next = \\"MAP03\\" }"},
 "onward": true,                   trace on through deaths and exits
 "trace_sectors": true,            trace the sectors as well as the things
 "grid": ["..D..",                 north is up; # is solid; no grid means the IWAD's own map
          "..#aa"],
 "cell": 128, "jitter": 0,         cell size; corners move up to `jitter` units, slanting walls
 "sectors": {"a": {"floor": 24, "special": 7, "tag": 1},          any field of gridmap.Room
             "D": {"ceiling": 0, "edge": [1, 0]}},      edge: [special, tag, flags] of the
                                   lines round it, their fronts facing out
 "controls": [[253, 1, 64, 0]],    off-map lines [special, tag, dx, dy], for scrollers and such
 "things": [[1, 64, 64, 0], [3001, 576, 192, 180, 15]],    editor number, x, y, degrees, flags;
                                   (0, 0) is the grid's south-west corner
 "input": ["35", "20 forward=25 use", "4 turn=-8 weapon=2", "70 side=24 fire", "350 random"]}

Each input line is a tic count and what to hold for that long. turn is in 256ths of a circle,
positive to the left; weapon is a DeHackEd weapon number; random is seeded play.
"""

from __future__ import annotations

import json
import random
import struct
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.formats.demo import (
    CHANGE_WEAPON,
    FIRE,
    USE,
    WEAPON_SHIFT,
    Command,
    Demo,
)
from painchance.formats.mapdata import MapThing
from tools import command
from tools.cases import checksums, compare
from tools.cases.draft import Draft, new_demo, random_play
from tools.cases.gridmap import Control, Mark, Plan, Room, build_nodes, draw
from tools.reference.dsda import engine

Spec = Mapping[str, Any]

_KEYS = """about rules iwad episode map skill options deh lumps onward trace_sectors grid cell
jitter sectors controls things input""".split()


def draft_of(spec: Spec) -> Draft:
    _check(spec, _KEYS, "key")
    rules, iwad = spec.get("rules", "vanilla"), spec.get("iwad", "freedoom2.wad")
    draft = Draft("", spec.get("about", ""), rules, _demo(spec, rules), iwad)
    draft.patch = spec.get("deh", "")
    draft.onward, draft.sectors = spec.get("onward", False), spec.get("trace_sectors", False)
    draft.needs_iwad = draft.onward
    if "grid" in spec:
        episode, number = draft.demo.episode, draft.demo.map
        name = f"E{episode}M{number}" if iwad == "freedoom1.wad" else f"MAP{number:02}"
        draft.lumps = build_nodes(draw(_plan(spec), name))
    draft.lumps += [(name, text.encode()) for name, text in spec.get("lumps", {}).items()]
    return draft


def _check(given: Iterable[str], known: Iterable[str], what: str) -> None:
    if unknown := set(given) - set(known):
        raise ValueError(f"unknown {what}: {min(unknown)}")


def _demo(spec: Spec, rules: str) -> Demo:
    options = dict(spec.get("options", {}))
    demo = new_demo(rules, options.pop("seed", 1993))
    demo.skill, demo.episode = spec.get("skill", 4) - 1, spec.get("episode", 1)
    demo.map = spec.get("map", 1)
    demo.respawn, demo.fast, demo.no_monsters = (
        bool(options.pop(key, 0)) for key in ("respawn", "fast", "nomonsters")
    )
    _check(options, demo.options, f"option of a {rules} demo")
    demo.options |= options
    rng = random.Random(demo.seed)
    for line in spec["input"]:
        count, *words = line.split()
        held = {key: int(value or 1) for key, _, value in (word.partition("=") for word in words)}
        _check(held, ("forward", "side", "turn", "fire", "use", "weapon", "random"), "input word")
        buttons = FIRE * held.get("fire", 0) | USE * held.get("use", 0)
        buttons |= CHANGE_WEAPON | held["weapon"] << WEAPON_SHIFT if "weapon" in held else 0
        turn = (held.get("turn", 0) + 128) % 256 - 128
        one = Command(held.get("forward", 0), held.get("side", 0), turn << 8, buttons)
        demo.commands += random_play(rng, int(count)) if "random" in held else [one] * int(count)
    return demo


def _plan(spec: Spec) -> Plan:
    plan = Plan(spec.get("cell", 128), spec.get("jitter", 0))
    rows = enumerate(reversed(spec["grid"]))
    cells = {(x, y): char for y, row in rows for x, char in enumerate(row) if char != "#"}
    for start, char in cells.items():  # each connected run of one character is a sector
        given = spec.get("sectors", {}).get(char, {})
        room = Room(**{**given, "edge": Mark(*given["edge"]) if given.get("edge") else None})
        waiting = [start]
        while waiting:
            x, y = at = waiting.pop()
            if cells.get(at) == char and at not in plan.rooms:
                plan.rooms[at] = room
                waiting += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    plan.controls = [Control(*control) for control in spec.get("controls", [])]
    plan.things = [
        MapThing(x, y, turn, number, *rest) for number, x, y, turn, *rest in spec["things"]
    ]
    return plan


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("spec", type=Path)
    parser.add_argument("folder", type=Path)
    given = parser.parse_args()
    try:
        case = draft_of(json.loads(given.spec.read_bytes())).write(given.folder)
    except (ValueError, KeyError, TypeError, struct.error) as error:
        raise InputError(f"{type(error).__name__}: {error}", Position(str(given.spec))) from None
    run = engine.play(case, ["TRACE"])
    case.tics = run.tics
    checksums.seal(case, compare.rows_of(run.outputs["TRACE"]))
    command.write(case.folder / "trace.csv.xz", run.outputs["TRACE"])
    print(f"{run.tics} tics, ended by {run.end}")
    return 0


if __name__ == "__main__":
    command.run(main)

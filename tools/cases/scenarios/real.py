"""Other people's work: Freedoom's maps, and the patches in ../shared/corpus."""

from __future__ import annotations

import itertools
import math
import random
import re
from collections.abc import Iterator
from pathlib import Path

from painchance.diagnostics import Position
from painchance.engines.doom.formats.demo import read_demo
from painchance.formats.mapdata import MapData, MapThing, read_map, write_map
from painchance.formats.wad import read_wad
from tools.cases.case import CASES, SHARED
from tools.cases.draft import RULES, Draft, hardy, new_demo, random_play, shuffle_options
from tools.cases.gridmap import Plan, Room, build_nodes, draw
from tools.cases.ours import installed_iwad
from tools.cases.scenarios import numbers as n
from tools.reference.dsda import engine

_MAPS = [("freedoom2.wad", 1, number) for number in range(1, 33)]
_MAPS += [("freedoom1.wad", episode, number) for episode in range(1, 5) for number in range(1, 10)]
_THINGS_PER_MAP = 36
_FIRST_SPARE_NUMBER = 20000
_PICKUPS = range(44, 80)  # as DeHackEd things


def freedoom(seed: int, patched: bool = False) -> Iterator[Draft]:
    """Endless piloted play. Every 272 demos cover each map under each of the rules."""
    for index in itertools.count():
        rng = random.Random(f"{seed} {index}")
        lap, place = divmod(index, len(_MAPS))
        iwad, episode, number = _MAPS[place]
        rules = RULES[(lap + place) % len(RULES)]
        name = f"MAP{number:02}" if iwad == "freedoom2.wad" else f"E{episode}M{number}"
        demo = new_demo(rules, rng.getrandbits(32))
        demo.episode, demo.map = episode, number
        demo.commands = random_play(rng, rng.randint(1400, 2400), rules == "mbf21")
        if rng.random() < 0.6:
            shuffle_options(demo, rng)
        about = f"Piloted play on {name}."
        draft = Draft(f"{index}-{name.lower()}-{rules}", about, rules, demo, iwad, piloted=True)
        draft.needs_iwad = True
        if rng.random() < 0.85:
            draft.lumps = write_map(_with_new_start(_read(iwad, name), rng))
        if rng.random() < 0.7:
            draft.patch = hardy(rng.choice((300, 1000, 5000)))
        if patched:
            draft.borrowed_patches = [rng.choice(_corpus())]
            draft.name += "-" + draft.borrowed_patches[0].stem
        yield draft


def freedoom_patched(seed: int) -> Iterator[Draft]:
    """The same, each with one of the corpus's patches."""
    return freedoom(seed, patched=True)


def zoo(seed: int) -> Iterator[Draft]:
    """Each of the corpus's patches on the map and demo of arena-zoo-mbf21."""
    folder = CASES / "arena-zoo-mbf21"
    demo = read_demo((folder / "demo.lmp").read_bytes(), Position("demo.lmp"))
    lumps = [(e.name, e.data) for e in read_wad((folder / "map.wad").read_bytes(), "map").lumps]
    for path in _corpus():
        about = f"{path.name} in the zoo."
        yield Draft(f"zoo-{path.stem}", about, "mbf21", demo, lumps=lumps, borrowed_patches=[path])


def own_things(seed: int) -> Iterator[Draft]:
    """Each of the corpus's patches on maps that hold every thing that it adds or changes."""
    for path in _corpus():
        numbers, patch = _placeable(path.read_text(encoding="latin-1"))
        for start in range(0, max(1, len(numbers)), _THINGS_PER_MAP):
            rng = random.Random(f"{seed} {path.name} {start}")
            plan = Plan(192)
            plan.fill(Room(), range(7), range(7))
            plan.fill(Room(24, 200), range(2, 4), range(4, 6))
            cells = rng.sample(sorted(plan.rooms), len(plan.rooms))
            for number in (n.PLAYER, *n.GEAR):
                plan.put(number, *cells[-1])
            chosen = [*numbers[start : start + _THINGS_PER_MAP], *rng.sample(n.MONSTERS, 6)]
            for number, cell in zip(chosen, cells, strict=False):
                plan.put(number, *cell, rng.randrange(8) * 45)
            demo = new_demo("mbf21", rng.getrandbits(32))
            demo.commands = random_play(rng, 1000, fine_turns=True)
            name = f"things-{path.stem}-{start // _THINGS_PER_MAP}"
            draft = Draft(name, f"The things of {path.name}.", "mbf21", demo, piloted=True)
            draft.lumps = build_nodes(draw(plan, "MAP01"))
            draft.borrowed_patches, draft.patch = [path], hardy(5000) + patch
            yield draft


def _corpus() -> list[Path]:
    paths = sorted((SHARED / "corpus" / "dehacked").glob("*"))
    if not paths:
        raise engine.Missing(f"no patches in {SHARED / 'corpus' / 'dehacked'}")
    return paths


def _placeable(text: str) -> tuple[list[int], str]:
    """Editor numbers for a patch's things, and a further patch that gives one where needed."""
    things: dict[int, int] = {}
    for block in re.finditer(r"(?im)^thing +(\d+).*\n((?:.*\S.*\n?)*)", text):
        given = re.search(r"(?im)^ID # *= *(\d+)", block[2])
        things[int(block[1])] = int(given[1]) if given else things.get(int(block[1]), 0)
    patch = ""
    for thing, number in list(things.items()):
        if thing <= 1 or (thing in _PICKUPS and not number):
            del things[thing]  # these are on the map anyway
        elif not 14 < number < 0x8000:
            things[thing] = _FIRST_SPARE_NUMBER + patch.count("Thing")
            patch += f"Thing {thing}\nID # = {things[thing]}\n\n"
    return list(things.values()), patch


def _read(iwad: str, name: str) -> MapData:
    lumps = installed_iwad(iwad).lumps
    at = [lump.name for lump in lumps].index(name)
    return read_map(lumps[at : at + 11])


def _with_new_start(data: MapData, rng: random.Random) -> MapData:
    """Start where an item lies or facing a special line, often an exit, with weapons and keys."""
    spot = rng.choice([t for t in data.things if t.editor_number in n.ITEMS] or data.things)
    x, y, degrees = spot.x, spot.y, rng.randrange(8) * 45
    specials = [line for line in data.lines if line.special]
    exits = [line for line in specials if line.special in n.EXITS]
    if specials and rng.random() < 0.5:
        line = rng.choice(exits if exits and rng.random() < 0.3 else specials)
        (x1, y1), (x2, y2) = data.vertices[line.start], data.vertices[line.end]
        facing = math.atan2(y2 - y1, x2 - x1) + math.pi / 2
        x = round((x1 + x2) / 2 - 28 * math.cos(facing))
        y = round((y1 + y2) / 2 - 28 * math.sin(facing))
        degrees = round(math.degrees(facing) / 45) % 8 * 45
    starts = [thing for thing in data.things if thing.editor_number == n.PLAYER]
    data.things.remove(starts[-1])  # the others are voodoo dolls
    gifts = [*rng.sample(n.GEAR, rng.randint(0, 12)), *rng.sample(n.KEYS, rng.randint(0, 6))]
    data.things += [MapThing(x, y, degrees, number) for number in (*gifts, n.PLAYER)]
    return data

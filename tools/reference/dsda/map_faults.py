"""Plants faults at random in real maps, and counts those that `check` finds.

    python -m tools.reference.dsda.map_faults [--count 100] [--seed N] [IWAD[+PWAD]...]

A change counts as a fault only if dsda-doom shows it to be one: the door opened before and now does
not, or the monster wakes and never moves. For a sprite or a sound, no lump may have its name. The
kinds take turns. Exit status: 0 if 95 in 100 are found.
"""

from __future__ import annotations

import math
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import painchance
from painchance.engines.doom import stock
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.sim.ids import flags
from painchance.formats.mapdata import NO_SIDE, MapData, MapThing, read_map
from painchance.formats.maps import MapSource
from painchance.formats.wad import write_wad
from tools import command
from tools.cases.scenarios.numbers import GENERALIZED, KEYS, LOCKS, TELEPORT_SPOT, TELEPORTS
from tools.reference.dsda import engine
from tools.reference.dsda import map_trials as trials
from tools.reference.dsda.map_errors import FREEDOOM, map_set
from tools.reference.dsda.map_trials import SKILL_FLAGS, MapSet, Scene

_MULTIPLAYER = 16
_LOCKED = (*LOCKS, *GENERALIZED["locks"])
_BOSSES = {
    "MAP07": (67, 68),
    "E1M8": (3003,),
    "E2M8": (16,),
    "E3M8": (7,),
    "E4M6": (16,),
    "E4M8": (7,),
}
_KEEN = 72
_CLOSET = 512  # at its longest
_NEAR = 512  # a finding about a line may name another line of the same door or pad


class Fault(NamedTuple):
    scene: Scene
    codes: tuple[str, ...]
    what: str
    at: tuple[int, int] | None = None
    within: int = 0


Planter = Callable[[Scene, int, random.Random], Fault | None]


def _present(scene: Scene, skill: int, test: Callable[[MapThing], object]) -> list[int]:
    flag = SKILL_FLAGS[skill]
    return [
        n
        for n, it in enumerate(scene.things)
        if it.options & (flag | _MULTIPLAYER) == flag and test(it)
    ]


def _walkers(scene: Scene, skill: int) -> list[int]:
    maps = scene.of
    return _present(
        scene,
        skill,
        lambda it: maps.has(it, flags.COUNTKILL) and maps.types[it.editor_number].speed,
    )


def _changed(scene: Scene, numbers: Sequence[int], change: Callable[[MapThing], MapThing]) -> Scene:
    return scene.with_things(
        change(it) if n in numbers else it for n, it in enumerate(scene.things)
    )


def _taken_away(
    scene: Scene, numbers: list[int], skill: int, rng: random.Random
) -> tuple[Scene, str]:
    ways: dict[str, Callable[[MapThing], MapThing]] = {
        "replaced": lambda it: it._replace(editor_number=2014),
        "off this skill": lambda it: it._replace(options=it.options & ~SKILL_FLAGS[skill]),
        "multiplayer only": lambda it: it._replace(options=it.options | _MULTIPLAYER),
    }
    how = rng.choice([*ways, "off this skill"])
    return _changed(scene, numbers, ways[how]), how


def no_start(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    starts = [n for n, it in enumerate(scene.things) if it.editor_number == 1]
    other = rng.choice((2, 11, 2014))
    planted = _changed(scene, starts, lambda it: it._replace(editor_number=other))
    is_real = "missing player" in trials.refusal(planted, skill)
    return Fault(planted, ("no-player-start",), f"the start made a {other}") if is_real else None


def unknown_number(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    number = rng.choice(_present(scene, skill, lambda it: it.editor_number > 4))
    new = rng.choice((rng.randrange(90, 2000), rng.randrange(2050, 32000)))
    planted = _changed(scene, [number], lambda it: it._replace(editor_number=new))
    if trials.is_spawned(planted, number, skill):
        return None
    return Fault(planted, ("unknown-thing",), f"number {new}", scene.things[number][:2])


def _stuck(planted: Scene, number: int, skill: int, alone: bool, what: str) -> Fault | None:
    if not trials.is_stuck(planted, number, skill, alone):
        return None
    codes = ("stuck-thing", "thing-outside")
    return Fault(planted, codes, f"thing {number} {what}", planted.things[number][:2])


def in_wall(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    number = rng.choice(_walkers(scene, skill))
    thing = scene.things[number]
    walls = [n for n, it in enumerate(scene.lines) if it.back == NO_SIDE]
    walls.sort(key=lambda it: math.dist(scene.vertices[scene.lines[it].start], thing[:2]))
    radius = scene.of.types[thing.editor_number].radius // UNIT
    to = scene.before(rng.choice(walls[:10]), rng.uniform(1, radius), rng.uniform(0.1, 0.9))
    planted = _changed(scene, [number], lambda it: it._replace(x=to.x, y=to.y))
    return _stuck(planted, number, skill, True, "moved to a wall")


def in_ceiling(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    number = rng.choice(_walkers(scene, skill))
    sector = _sector_by_nodes(scene, *scene.things[number][:2])
    floor, _, *rest = scene.sectors[sector]
    height = scene.of.types[scene.things[number].editor_number].height // UNIT
    lowered = (floor, floor + rng.randrange(8, height), *rest)
    if lowered[-1]:  # it has a tag, so a special may well raise it again
        return None
    sectors = (*scene.sectors[:sector], lowered, *scene.sectors[sector + 1 :])
    planted = replace(scene, sectors=sectors)  # type: ignore[arg-type]
    return _stuck(planted, number, skill, True, f"under sector {sector}'s lowered ceiling")


@lru_cache(maxsize=1)
def _with_nodes(source: MapSource) -> MapData:
    return read_map(source.lumps)


def _sector_by_nodes(scene: Scene, x: int, y: int) -> int:
    data = _with_nodes(scene.source)
    tree, shift = data.tree, 16 - data.tree.node_shift
    at = len(tree.nodes) - 1
    while at >= 0:
        node = tree.nodes[at]
        is_front = ((y << shift) - node.y) * node.dx < ((x << shift) - node.x) * node.dy
        at = node.front if is_front else node.back
    seg = next(it for it in tree.segs[tree.leaves[~at].first_seg :] if it.line >= 0)
    return data.sides[data.lines[seg.line][5 + seg.side]].sector


def in_another(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    number = rng.choice(_walkers(scene, skill))
    other = scene.things[
        rng.choice(_present(scene, skill, lambda it: scene.of.has(it, flags.SOLID)))
    ]
    x, y = other.x + rng.randint(-24, 24), other.y + rng.randint(-24, 24)
    planted = _changed(scene, [number], lambda it: it._replace(x=x, y=y))
    return _stuck(planted, number, skill, False, f"moved onto a {other.editor_number}")


def no_key(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    line = rng.choice([n for n, it in enumerate(scene.lines) if it.special in _LOCKED])
    key = scene.things[rng.choice(_present(scene, skill, lambda it: it.editor_number in KEYS))]
    keys = [n for n, it in enumerate(scene.things) if it.editor_number == key.editor_number]
    planted, how = _taken_away(scene, keys, skill, rng)
    if not trials.is_locked(planted, line, skill) or trials.is_locked(scene, line, skill):
        return None
    what = f"key {key.editor_number} {how}, for line {line}"
    return Fault(planted, ("missing-key",), what, scene.before(line, 0)[:2], _NEAR)


def no_destination(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    line = rng.choice([n for n, it in enumerate(scene.lines) if it.special in TELEPORTS])
    at, tag = scene.before(line, 0)[:2], scene.lines[line].tag
    is_for_monsters = scene.lines[line].special in (125, 126, *range(264, 270))
    if is_for_monsters and all(
        math.dist(scene.things[it][:2], at) > 256 for it in _walkers(scene, skill)
    ):
        return None
    if rng.random() < 0.25:
        planted, how = scene, "retagged"
        for number in (
            n for n, it in enumerate(scene.lines) if it.tag == tag and it.special in TELEPORTS
        ):
            planted = planted.with_line(number, tag=tag + 5000)
    else:
        landings = [n for n, it in enumerate(scene.things) if it.editor_number == TELEPORT_SPOT]
        own = [
            n
            for n in landings
            if scene.sectors[_sector_by_nodes(scene, *scene.things[n][:2])][-1] == tag
        ]
        planted, how = _taken_away(scene, own, skill, rng)
    if (
        not trials.teleports(scene, line, skill)
        or trials.teleports(planted, line, skill) is not False
    ):
        return None
    return Fault(planted, ("missing-destination",), f"line {line}'s landing {how}", at, _NEAR)


def no_boss(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    present = {it.editor_number for it in scene.things}
    boss = rng.choice([it for it in (*_BOSSES.get(scene.source.name, ()), _KEEN) if it in present])
    bosses = [n for n, it in enumerate(scene.things) if it.editor_number == boss]
    planted, how = _taken_away(scene, bosses, skill, rng)
    if not trials.boss_effects(scene, skill) - trials.boss_effects(planted, skill):
        return None
    return Fault(planted, ("missing-boss",), f"each {boss} {how}")


def too_large(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    line = rng.choice([n for n, it in enumerate(scene.lines) if it.special in (39, 97, 125, 126)])
    at = scene.before(line, 0)[:2]
    number = rng.choice(
        [it for it in _walkers(scene, skill) if math.dist(scene.things[it][:2], at) < 300]
    )
    kind = scene.of.types[scene.things[number].editor_number]
    if kind.position or trials.closet_run(scene, number, line, 1000) is not None:
        return None
    field, size, most = rng.choice((("Width", kind.radius, 32), ("Height", kind.height, 96)))
    least = 0
    for _ in range(4):  # towards a size at which it neither teleports nor is stuck
        more = rng.randint(least + (most - least) // 3, most - (most - least) // 3)
        planted = replace(scene, patch=f"Thing {kind.number}\n{field} = {size + more * UNIT}\n")
        span = trials.closet_run(planted, number, line, 1000)
        span = span and trials.closet_run(planted, number, line, 20_000)
        if span:
            what = f"thing {number}'s {field.lower()} {more} more"
            fault = Fault(planted, ("monster-trapped",), what, scene.things[number][:2])
            return fault if span <= _CLOSET else None
        least, most = (more, most) if span is None else (least, more)
    return None


def no_sprite(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    kind = scene.of.types[scene.things[rng.choice(_walkers(scene, skill))].editor_number]
    frame, letter = (
        rng.choice((kind.spawn_frame, kind.see_frame, kind.death_frame)),
        rng.randrange(29),
    )
    sprite = stock.doom().sprites[stock.doom().frames[frame].sprite] if not scene.of.pwad else ""
    names = (it for it in scene.of.lump_names if it.startswith(sprite))
    if not sprite or any(chr(ord("A") + letter) in it[4::2] for it in names):
        return None
    planted = replace(scene, patch=f"Frame {frame}\nSprite subnumber = {letter}\n")
    return Fault(planted, ("missing-sprite",), f"frame {frame} shows {sprite} {letter}")


def no_sound(scene: Scene, skill: int, rng: random.Random) -> Fault | None:
    kind = scene.of.types[scene.things[rng.choice(_walkers(scene, skill))].editor_number]
    field, sound = rng.choice(("Alert", "Pain", "Death", "Action")), rng.randrange(200)
    if scene.of.pwad or f"DSFRE{sound:03}" in scene.of.lump_names:
        return None
    planted = replace(scene, patch=f"Thing {kind.number}\n{field} sound = {500 + sound}\n")
    return Fault(planted, ("missing-sound",), " ".join(planted.patch.split()))


PLANTERS: list[Planter] = [
    *(no_start, unknown_number, in_wall, in_ceiling, in_another, no_key),
    *(no_destination, no_boss, too_large, no_sprite, no_sound),
]


def plant(planter: Planter, sets: Sequence[MapSet], rng: random.Random) -> tuple[Fault, int]:
    maps = [(each, name) for each in sets for name in each.maps]
    for _ in range(5000):
        (chosen, name), skill = rng.choice(maps), rng.randint(1, 5)
        try:
            if fault := planter(chosen.scene(name), skill, rng):
                return fault, skill
        except (IndexError, engine.Crashed):  # it has nothing to choose from, or does not load
            continue
    raise engine.Missing(f"these maps have no place for the fault {planter.__name__}")


def severity_found(fault: Fault, skill: int) -> str | None:
    """Of the gravest finding that names it."""
    with tempfile.TemporaryDirectory() as tmp:
        patch = [("DEHACKED", f"Doom version = 21\n\n{fault.scene.patch}".encode())]
        path = Path(tmp, "planted.wad")
        path.write_bytes(write_wad(fault.scene.lumps() + patch * bool(fault.scene.patch)))
        result = painchance.load(path, rules="mbf21").check(iwad=fault.scene.of.iwad)
    for it in (*result.errors, *result.warnings, *result.notes):
        is_there = fault.at is None or math.dist((it.x or 0, it.y or 0), fault.at) <= fault.within
        if it.code in fault.codes and is_there and (it.map is None or skill in it.skills):
            return it.severity
    return None


def run(
    sets: Sequence[MapSet], planters: Sequence[Planter], count: int, seed: int
) -> Iterator[tuple[str, str, str | None]]:
    """Each fault's kind, what it is, and how it is reported."""
    for number, planter in enumerate(islice(cycle(planters), count)):
        fault, skill = plant(planter, sets, random.Random(f"{seed} {number}"))
        where = f"{Path(fault.scene.of.pwad or fault.scene.of.iwad).name} {fault.scene.source.name}"
        yield (
            planter.__name__,
            f"{where} {fault.at}, skill {skill}: {fault.what}",
            severity_found(fault, skill),
        )


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("sets", nargs="*", default=FREEDOOM, metavar="IWAD[+PWAD]")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kind", action="append", choices=[it.__name__ for it in PLANTERS])
    given = parser.parse_args()
    planters = [it for it in PLANTERS if not given.kind or it.__name__ in given.kind]
    counts: Counter[str] = Counter()
    for kind, what, severity in run(
        list(map(map_set, given.sets)), planters, given.count, given.seed
    ):
        counts[severity or "MISSED"] += 1
        print(f"{severity or 'MISSED'}: {kind}: {what}", flush=True)
    found = given.count - counts["MISSED"]
    print(
        f"{found} of {given.count} found:",
        ", ".join(f"{n} {it}" for it, n in sorted(counts.items())),
    )
    return int(found < 0.95 * given.count)


if __name__ == "__main__":
    command.run(main)

"""How many changed values that make a fight fault does `check` report, with no fight?

    python -m tools.reference.dsda.check_values [--faults 300] [--seed 0] [--keep FILE] [PATCH...]
    python -m tools.reference.dsda.check_values --again FILE

A mutant is an MBF21 patch with one argument, flag or property changed, and never a frame's number.
The simulator is the judge, so no engine is needed. A mutant that does not load is not counted.
"""

from __future__ import annotations

import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import painchance
from painchance.duel.job import DuelJob
from painchance.engines.doom import defs
from painchance.engines.doom.checks.graph import Actor, Graph
from painchance.engines.doom.defs import UNIT, ThingDef
from painchance.engines.doom.duel.duel import DoomDuel
from painchance.engines.doom.engine import DoomEngine
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.names import is_monster
from painchance.formats.archives import Source
from painchance.model.graph import reachable
from painchance.results.duel import DuelOptions
from tools import command
from tools.cases.case import ROOT, SHARED

PATCHES = (
    ROOT / "examples/cinder.deh",
    ROOT / "tests/faults/check/menagerie.deh",
    ROOT / "tests/faults/check/warden.deh",
    SHARED / "corpus/dehacked/vesper.deh",
)
_THING = {
    **{"Hit points": "health", "Speed": "speed", "Fast speed": "speed", "Mass": "mass"},
    **{"Width": "radius", "Height": "height", "Missile damage": "damage"},
    **{"Pain chance": "pain_chance", "Reaction time": "reaction_time"},
    **{"Melee range": "melee_range", "Dropped item": "drop"},
}
_WEAPON = {"Ammo type": "ammo", "Ammo per shot": "ammo_per_shot"}
# Most arguments are angles and offsets, and trying those as often would take hours.
_WEIGHTS = {"thing": 24, "integer": 12, "flags": 12}
_SECONDS = 8
_MOST_REPEATS = 2000  # in a row, after which the patches have no more mutants to give


class Value(NamedTuple):
    block: str
    key: str
    old: int
    bits: int = 0  # how many flags it holds
    weight: int = 2


class Mutant(NamedTuple):
    patch: str
    change: str  # a second patch
    fault: str


def _values(actor: Actor) -> Iterator[Value]:
    owner = actor.definition
    if isinstance(owner, ThingDef):
        block = f"Thing {owner.number}"
        yield from (Value(block, key, getattr(owner, it)) for key, it in _THING.items())
        yield Value(block, "Bits", owner.flags, len(defs.THING_FLAGS), _WEIGHTS["flags"])
        yield Value(block, "MBF21 Bits", owner.flags2, len(defs.THING_FLAGS2))
    else:
        block = f"Weapon {owner.number}"
        yield from (Value(block, key, getattr(owner, it)) for key, it in _WEAPON.items())
        yield Value(block, "MBF21 Bits", owner.flags, len(defs.WEAPON_FLAGS))
    widths = {"flags": len(defs.THING_FLAGS), "flags2": len(defs.THING_FLAGS2)}
    for node in actor.acts:
        for it in (it for it in node.arguments if it.meaning != "frame"):
            key = it.slot.replace("arg", "Args").replace("misc", "Unknown ")
            old = node.definition.slots.get(it.slot, it.default)
            yield Value(
                f"Frame {node.number}",
                key,
                old,
                widths.get(it.meaning, 0),
                _WEIGHTS.get(it.meaning, 1),
            )


def _fighters(engine: DoomEngine) -> list[tuple[str, bool, list[Value]]]:
    """Each changed weapon and monster, with the values of all that it leads to."""
    graph = Graph(engine.definitions, engine.content, engine.rules)

    def made(actor: Actor) -> list[Actor]:
        return [graph.things[n] for it in actor.acts for _, n in it.made if n in graph.things]

    found = []
    for actor in graph.actors:
        owner = actor.definition
        if owner.position and (not isinstance(owner, ThingDef) or is_monster(owner)):
            values = [it for each in reachable([actor], made) for it in _values(each)]
            found.append((actor.name, actor.is_weapon, values))
    return found


def _mistake(rng: random.Random, value: Value, others: list[Value]) -> int:
    if value.bits:
        return value.old ^ 1 << rng.randrange(value.bits)
    old, other = value.old, rng.choice([it.old for it in others if it.key == value.key])
    usual = (0, 0, -1, -old, 1, old + 1, old - 1, old * 10, old * UNIT, old // UNIT, other)
    new = rng.choice((*usual, rng.randrange(300), rng.randrange(300), 1 << rng.randrange(31)))
    return max(-(2**31), min(new, 2**31 - 1))


def _fault(base: DoomEngine, change: str, name: str, is_weapon: bool, rng: random.Random) -> str:
    a, b = rng.choice(("chaingun", "rocket", "pistol")), name
    if is_weapon:
        a, b = name, rng.choice(("cacodemon", "zombieman", "cyberdemon"))
    distance, fast = rng.choice((None, 112)), rng.random() < 0.25
    options = DuelOptions(0, distance, fast=fast, max_seconds=_SECONDS)
    # Loading the whole patch again would take several times as long as the fights.
    definitions = apply_patches(base.definitions, [Source("change.deh", change.encode())])
    duel = DoomDuel(base.mod, definitions, base.rules, None, DuelJob(base, a, b, options).setup())
    return next((it.code for it in duel.run(range(2)).faults), "")


def mutants(patches: Iterable[Path], seed: int) -> Iterator[Mutant]:
    """Each different one that loads, with its fight's fault if it has one."""
    rng, tried, repeats = random.Random(seed), set(), 0
    engines = {it: DoomEngine(read_doom_mod([it]), "mbf21") for it in patches}
    fighters = [(patch, *it) for patch, engine in engines.items() for it in _fighters(engine)]
    while repeats < _MOST_REPEATS:
        patch, name, is_weapon, values = rng.choice(fighters)
        value = rng.choices(values, [it.weight for it in values])[0]
        new = _mistake(rng, value, values)
        change = f"{value.block}\n{value.key} = {new}\n"
        repeats += 1
        if new != value.old and (patch, change) not in tried:
            tried.add((patch, change))
            repeats = 0
            with suppress(painchance.InputError):
                fault = _fault(engines[patch], change, name, is_weapon, rng)
                yield Mutant(str(patch), change, fault)


def is_reported(mutant: Mutant, folder: Path) -> bool:
    """The patches have no error of their own."""
    (folder / "change.deh").write_text(mutant.change, encoding="ascii")
    return bool(painchance.load(mutant.patch, folder / "change.deh").check().errors)


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("patches", nargs="*", type=Path, default=PATCHES)
    parser.add_argument("--faults", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="add each mutant that faults to this file")
    parser.add_argument("--again", type=Path, help="score the mutants that were kept")
    given = parser.parse_args()
    counts: Counter[tuple[str, bool]] = Counter()
    with tempfile.TemporaryDirectory() as tmp:
        found = mutants(given.patches, given.seed)
        if given.again:
            found = (Mutant(*json.loads(it)) for it in given.again.read_text().splitlines())
        assert not any(painchance.load(it).check().errors for it in given.patches)
        numbered = ((number, it) for number, it in enumerate(found, 1) if it.fault)
        for number, mutant in islice(numbered, given.faults):
            if given.keep:
                with given.keep.open("a") as file:
                    print(json.dumps(mutant), file=file)
            counts[mutant.fault, reported := is_reported(mutant, Path(tmp))] += 1
            if not reported:
                print(f"missed mutant {number}:", *map(repr, mutant), flush=True)
    for code in sorted({code for code, _ in counts}):
        print(f"{code}: {counts[code, True]} of {counts[code, True] + counts[code, False]}")
    caught = sum(count for (_, reported), count in counts.items() if reported)
    print(f"{caught} of {counts.total()} reported")
    return 0


if __name__ == "__main__":
    command.run(main)

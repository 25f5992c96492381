"""Export duels and replay each in dsda-doom, comparing the traces.

    python -m tools.reference.dsda.duel_replays [--moving COUNT] [--keep FOLDER] [PATCH...]

With no patch: every stock weapon and several fights between monsters under each of the rules,
then five mods of the corpus, where that is present. With patches: each weapon of each.
With --moving: so many fights of the moving player in those games, on terms drawn at random.
"""

from __future__ import annotations

import random
import shutil
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import painchance
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.names import list_monsters, list_weapons
from tools import command
from tools.cases import compare
from tools.cases.case import SHARED, Case
from tools.reference.dsda import engine

CORPUS = (
    "vesper.deh",
    "volcanic-eruption.deh",
    "a-big-mess.deh",
    "deh9000-smooth.deh",
    "herschel.deh",
)
_PAIRS = (
    ("cyberdemon", "3xBaron"),
    ("2xImp+Demon", "Revenant+Chaingunner"),
    ("zombieman", "zombieman"),
    ("pain-elemental", "arch-vile"),
)
_TERMS: tuple[dict[str, Any], ...] = (
    {},
    {"stance": "pinned", "distance": 150},
    {"health": 100, "armor": 150, "fast": True},
)
_MOVING_TERMS: dict[str, tuple[Any, ...]] = {
    "player": ("casual", "skilled"),
    "room": ("open", "pillars"),
    "awake": (False, True),
    "kill_all": (False, True),
    "fast": (False, False, True),
    "health": (None, None, 200),
    "distance": (None, None, 1200),
}

_Fight = tuple[painchance.Game, str, str, dict[str, Any]]


def difference(folder: Path) -> str | None:
    """How dsda-doom's trace of an exported duel differs from the one in its folder."""
    theirs = compare.rows_of(engine.play(Case.load(folder), ["TRACE"]).outputs["TRACE"])
    found = compare.first_difference(theirs, compare.read(folder / "trace.csv"))
    return None if found is None else "\n".join(found.report)


def _duels(patches: list[Path], rules: str) -> Iterator[tuple[painchance.Game, str, str]]:
    game, definitions = painchance.load(*patches, rules=rules), read_doom_mod(patches).definitions()
    monsters = list_monsters(definitions)
    changed = [it for it in monsters if definitions.things[it.number].position]
    foes = cycle(reversed(changed) if changed else monsters[len(rules) :])
    for weapon in list_weapons(definitions):
        yield game, weapon.name, next(foes).name
    for a, b in [(next(foes).name, next(foes).name)] if patches else _PAIRS:
        yield game, a, b


def _turret_fights(games: list[tuple[list[Path], str]]) -> Iterator[_Fight]:
    duels = (duel for patches, rules in games for duel in _duels(patches, rules))
    stock_weapons = [it.name for it in list_weapons(read_doom_mod([]).definitions())]
    for trial, (game, a, b) in enumerate(duels):
        yield game, a, b, _TERMS[trial % len(_TERMS)] if a in stock_weapons else {}


def _moving_fights(games: list[tuple[list[Path], str]], count: int) -> Iterator[_Fight]:
    dice = random.Random(0)
    for patches, rules in islice(cycle(games), count):
        definitions = read_doom_mod(patches).definitions()
        weapons = {it.number: it.name for it in list_weapons(definitions)}
        monsters = [it.name for it in list_monsters(definitions)]
        a = "+".join(dice.sample(list(weapons.values()), dice.choice((1, 1, 2, 3))))
        foes = dice.sample(monsters, dice.choice((1, 1, 2)))
        b = "+".join(f"{dice.choice((1, 1, 3))}x{it}" for it in foes)
        terms = {name: dice.choice(choices) for name, choices in _MOVING_TERMS.items()}
        yield painchance.load(*patches, rules=rules), a, b, terms


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("patches", nargs="*", type=Path, metavar="PATCH")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for the cases that differ")
    parser.add_argument("--moving", type=int, metavar="COUNT", help="fights of the moving player")
    given = parser.parse_args()
    corpus = [path for name in CORPUS if (path := SHARED / "corpus" / "dehacked" / name).exists()]
    stock = () if given.patches else ("vanilla", "boom", "mbf", "mbf21")
    games: list[tuple[list[Path], str]] = [([], rules) for rules in stock]
    games += [([patch], "mbf21") for patch in given.patches or corpus]
    duels = list(_moving_fights(games, given.moving) if given.moving else _turret_fights(games))
    same = refused = 0
    for trial, (game, a, b, terms) in enumerate(duels):
        name = "-".join([*(Path(file).stem for file in game.files), game.rules, a, b])
        with tempfile.TemporaryDirectory() as folder:
            try:
                game.duel(a, b, trial=trial, export=folder, max_seconds=60, **terms)
                found = difference(Path(folder))
            except painchance.InputError as error:
                print(f"{name}: refused: {error}", flush=True)
                refused += 1
                continue
            except engine.Crashed as error:
                found = str(error)
            same += found is None
            if found is not None:
                print(f"{name}: {found}", flush=True)
                if given.keep:
                    shutil.copytree(folder, given.keep / f"duel-{name}", dirs_exist_ok=True)
    print(f"{same} of {len(duels) - refused} exported duels replay to the same trace")
    return 0 if same + refused == len(duels) else 1


if __name__ == "__main__":
    command.run(main)

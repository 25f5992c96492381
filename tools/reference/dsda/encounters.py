"""Plays encounters drawn at random from real maps, and replays one fight of each in dsda-doom.

    python -m tools.reference.dsda.encounters [--count N] [--trials N] [--seed S] [WAD...]

The maps are Freedoom's and those of each WAD. He starts on one of a map's pickups, with a loadout,
rules, skill and player drawn at random, and a third of the time with a line set off. A place with
no fight is drawn again. Exit status: 0 if all replay, and under a tenth of the fights time out.
"""

from __future__ import annotations

import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import painchance
from painchance.encounter.options import EncounterOptions
from painchance.formats.iwad import load_iwad
from painchance.formats.layout import Layout, is_spawned
from painchance.formats.maps import MapSource, maps_in
from tools import command
from tools.reference.dsda import engine
from tools.reference.dsda.duel_replays import difference

_PICKUPS = (5, 6, 13, 38, 39, 40, 82, 2001, 2002, 2003, 2008, 2011, 2012, 2048, 2049)
_GUNS = ("chaingun", "rocket", "plasma", "berserk", "backpack")

_Set = tuple[list[Path], str, list[MapSource]]  # the files, the IWAD and the maps
_Drawn = tuple[painchance.Game, str, EncounterOptions]


def _draw(sets: list[_Set], dice: random.Random) -> Iterator[_Drawn]:
    while True:
        files, iwad, sources = dice.choice(sets)
        layout = dice.choice(sources).layout
        if not isinstance(layout, Layout):
            continue
        skill = dice.choice((2, 3, 4, 4))
        spots = [it for it in layout.things if it.editor_number in _PICKUPS]
        if not (spots := [it for it in spots if is_spawned(it, skill)]):
            continue
        spot = dice.choice(spots)
        shotgun = "ssg" if layout.name.startswith("MAP") else "shotgun"
        options = EncounterOptions(
            iwad=iwad,
            at=(spot.x, spot.y),
            give=[shotgun, *dice.sample(_GUNS, dice.randint(1, 3))],
            ammo={"shells": dice.randint(20, 50)},
            health=dice.choice((100, 200)),
            armor=dice.choice((0, 100, 130, 200)),
            skill=skill,
            player=dice.choice(("skilled", "skilled", "casual")),
        )
        lines = [n for n, it in enumerate(layout.lines) if it.special]
        if lines and dice.random() < 1 / 3:
            ends = (layout.vertices[layout.lines[it].start] for it in lines)
            away = [abs(x - spot.x) + abs(y - spot.y) for x, y in ends]
            options["trigger"] = lines[away.index(min(away))]
        rules = None if files else dice.choice(("vanilla", "boom", "mbf", "mbf21"))
        yield painchance.load(*files, rules=rules), layout.name, options


def _replay(game: painchance.Game, name: str, options: EncounterOptions) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        try:
            game.encounter(name, **(options | EncounterOptions(trial=0, export=folder)))
            return difference(Path(folder))
        except (engine.Crashed, painchance.InputError) as error:
            return str(error)


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("wads", nargs="*", type=Path, metavar="WAD", help="for Doom II")
    parser.add_argument("--count", type=int, default=20, help="encounters")
    parser.add_argument("--trials", type=int, default=50, help="of each")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    iwads = "freedoom1.wad", "freedoom2.wad"
    sets: list[_Set] = [([], it, list(maps_in(load_iwad(it)))) for it in iwads]
    sets += [([it], iwads[1], list(maps_in(load_iwad(it)))) for it in given.wads]
    ends: Counter[str] = Counter()
    played = same = timeouts = worst = 0
    for game, name, options in _draw(sets, random.Random(given.seed)):
        if played == given.count:
            break
        try:
            result = game.encounter(name, **(options | EncounterOptions(trials=given.trials)))
        except painchance.InputError as error:
            print(f"{name}: refused: {error}", flush=True)
            continue
        if "no-fight" in result.ends:
            continue
        found = _replay(game, name, options)
        played, same, timeouts = played + 1, same + (found is None), timeouts + result.timeouts
        ends, worst = ends + Counter(result.ends), max(worst, result.timeouts)
        where = f"{Path(result.file).name} {name} {game.rules}"
        print(f"{where} at {result.start.x},{result.start.y}: {result.ends}", flush=True)
        if found is not None:
            print(f"  {options}\n  {found}", flush=True)
    print(f"{timeouts} of {ends.total()} fights timed out, and at most {worst} of one encounter's")
    print(f"{dict(ends.most_common())}\n{same} of {played} exports replay to the same trace")
    return 0 if same == played and 10 * timeouts < ends.total() else 1


if __name__ == "__main__":
    command.run(main)

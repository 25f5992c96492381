"""Exports duels of real mods, records each in the real GZDoom, and compares every tic.

    python -m tools.reference.gzdoom.exports MOD... --count 100 --record PATH --keep FOLDER

`--record` is a program that takes a case's folder and `-o FOLDER`, and writes the engine's
trace.csv.xz and events.csv.xz there. The engine's library is the gzdoom.pk3 beside $GZDOOM.
"""

from __future__ import annotations

import csv
import lzma
import os
import random
import shutil
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import painchance
from tools import command
from tools.reference.gzdoom.survey import fighters

_SECONDS = 12
_STOCK = {
    "weapon": ("ssg", "chaingun", "rocket", "plasma"),
    "monster": ("imp", "revenant", "baron"),
}
_TERMS: tuple[dict[str, Any], ...] = ({}, {}, {"stance": "pinned"}, {"health": 200, "armor": 150})
_MOVING: dict[str, tuple[Any, ...]] = {
    "player": ("casual", "skilled"),
    "room": ("open", "pillars"),
    "awake": (False, True),
    "kill_all": (False, True),
    "health": (None, 200),
}


def duels(game: painchance.Game, rng: random.Random) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """One in five is between monsters."""
    weapons, monsters = (fighters(game, it) or _STOCK[it] for it in ("weapon", "monster"))
    while True:
        if rng.random() < 0.2:
            yield rng.choice(monsters), rng.choice(monsters), {}
        else:
            yield rng.choice(weapons), rng.choice(monsters), rng.choice(_TERMS)


def moving_duels(
    game: painchance.Game, rng: random.Random
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each option is in about half of them."""
    weapons, monsters = (fighters(game, it) or _STOCK[it] for it in ("weapon", "monster"))
    while True:
        terms = {name: rng.choice(values) for name, values in _MOVING.items()}
        arms = dict.fromkeys(rng.choices(weapons, k=rng.randint(1, 2)))
        yield "+".join(arms), "+".join(rng.choices(monsters, k=rng.randint(1, 2))), terms


def first_difference(theirs: str, ours: str) -> str:
    """Without the columns that only help a reader."""
    tables = [
        [[cell.lower() for key, cell in row.items() if key not in ("id", "state")] for row in rows]
        for rows in (csv.DictReader(it.splitlines()) for it in (theirs, ours))
    ]
    pairs = zip(*([*it, ["the end"]] for it in tables), strict=False)
    found = (
        f"{','.join(one)} there; {','.join(other)} here" for one, other in pairs if one != other
    )
    return next(found, "")


def judge(folder: Path, record: str, library: str, flagged: tuple[str, ...]) -> tuple[str, str]:
    try:
        subprocess.run([record, folder, "-o", folder], check=True, capture_output=True, text=True)
    except subprocess.CalledProcessError as error:
        return "not recorded", error.stderr[-300:]
    painchance.load(rules="gzdoom", engine_pk3=library).play(folder, trace=folder / "ours.csv")
    theirs = lzma.decompress((folder / "trace.csv.xz").read_bytes()).decode()
    difference = first_difference(theirs, (folder / "ours.csv").read_text(encoding="utf-8"))
    if not difference:
        return "match", ""
    return "differ, flagged" if flagged else "differ SILENTLY", f"{difference} {list(flagged)}"


def has_death(folder: Path, tic: int) -> bool:
    text = lzma.decompress((folder / "events.csv.xz").read_bytes()).decode()
    return any(row[:2] == [str(tic), "death"] for row in csv.reader(text.splitlines()))


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("mods", nargs="+", metavar="MOD")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--record", required=True)
    parser.add_argument("--keep", type=Path, required=True)
    parser.add_argument("--cvar", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--moving", action="store_true", help="with the player who moves")
    given = parser.parse_args()
    library = str(Path(os.environ["GZDOOM"]).with_name("gzdoom.pk3"))
    cvars, verdicts = dict(it.split("=", 1) for it in given.cvar), Counter[str]()
    for number, mod in enumerate(given.mods):
        game = painchance.load(mod, rules="gzdoom", engine_pk3=library, cvars=cvars)
        rng = random.Random(f"{given.seed} {Path(mod).name}")
        chosen = (moving_duels if given.moving else duels)(game, rng)
        for trial in range(len(range(number, given.count, len(given.mods)))):
            a, b, terms = next(chosen)
            folder = given.keep / f"{Path(mod).name}-{trial}"
            shutil.rmtree(folder, ignore_errors=True)
            try:
                result = game.duel(a, b, trial=trial, export=folder, max_seconds=_SECONDS, **terms)
                verdict, why = judge(folder, given.record, library, result.unsupported)
            except painchance.InputError as error:
                verdict, why = "refused", str(error)[:300]
            # The trace is of the exported script, so this shows that the script is the duel.
            is_decided = verdict == "match" and result.kill_tic and not result.warnings
            if is_decided and not has_death(folder, result.kill_tic or 0):
                verdict, why = "match, but not the duel", f"no death in tic {result.kill_tic}"
            verdicts[verdict] += 1
            print(f"{folder.name}: {a} against {b} {terms or ''}: {verdict} {why}", flush=True)
    print(dict(verdicts))
    return 1 if verdicts["differ SILENTLY"] or verdicts["match, but not the duel"] else 0


if __name__ == "__main__":
    command.run(main)

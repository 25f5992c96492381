"""How many of a mod's monsters get a pain answer, and how many duel with nothing unsupported.

    python -m tools.reference.zdoom.survey MOD...

Each argument is one mod. Every monster fights the super shotgun and the plasma rifle.
"""

from __future__ import annotations

from collections import Counter

import painchance
from tools import command

_WEAPONS = ("ssg", "plasma")
_TRIALS = 25


def survey(path: str) -> None:
    game = painchance.load(path)
    table = game.pain_table()
    reasons: Counter[str] = Counter()
    everywhere = {it.message for it in game.notices if it.code == "event-handler"}
    clean = 0
    for monster in (it.monster for it in table.monsters):
        found: set[str] = set()
        for weapon in _WEAPONS:
            try:
                result = game.duel(weapon, monster, trials=_TRIALS, jobs=1, max_seconds=60)
                found.update(result.unsupported)
            except painchance.InputError as error:
                found.add(error.cause)
        found -= everywhere
        clean += not found
        reasons.update(found)
    total = len(table.monsters) + len(table.skipped)
    exact = sum(it.exact for it in table.monsters)
    print(
        f"{path}: {total} monsters, {len(table.monsters)} answered ({exact} exactly), {clean} clean"
    )
    if everywhere:
        print(f"  besides, {len(everywhere)} event handlers are reported with every answer")
    for skipped in table.skipped:
        print(f"  no answer: {skipped}")
    for reason, count in reasons.most_common(10):
        print(f"  {count:4} {reason}")


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("mods", nargs="+", metavar="MOD")
    for path in parser.parse_args().mods:
        survey(path)
    return 0


if __name__ == "__main__":
    command.run(main)

"""How many of a mod's monsters and weapons fight with nothing unsupported.

    python -m tools.reference.gzdoom.survey MOD... --engine-pk3 PATH

Each argument is one mod. Every monster fights the super shotgun, and every weapon a baron, or what
the mod has in their places. A weapon counts only if it does damage, and a monster only if the fight
has no fault.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

import painchance
from tools import command

FOES = {"monster": "ssg", "weapon": "baron"}


def fighters(game: painchance.Game, kind: str) -> list[str]:
    """Those of the mod's own that `table` would play."""
    entrants = game._engine.entrants("weapon" if kind == "weapon" else "monster")
    own = {it.name for it in game.show().actors if it.kind == kind and it.status != "stock"}
    return [it.name for it in entrants if it.name in own]


def sides(name: str, kind: str) -> tuple[str, str]:
    return (name, FOES[kind]) if kind == "weapon" else (FOES[kind], name)


def obstacles(game: painchance.Game, name: str, kind: str, trials: int) -> Iterator[str]:
    try:
        result = game.duel(*sides(name, kind), trials=trials, jobs=1, max_seconds=20)
    except painchance.InputError as error:
        yield error.cause
        return
    yield from result.unsupported
    if kind == "weapon" and result.timeout_causes.get("never-fired") == trials:
        yield "it never fires"


def survey(game: painchance.Game, kind: str, trials: int) -> Iterator[str]:
    found = {it: list(obstacles(game, it, kind, trials)) for it in fighters(game, kind)}
    yield f"  {sum(not it for it in found.values())} of {len(found)} {kind}s"
    for reason, count in Counter(it for each in found.values() for it in each).most_common(12):
        names = [name for name, each in found.items() if reason in each]
        yield f"    {count:4} {reason[:300]}: {', '.join(names[:12])}"


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("mods", nargs="+", metavar="MOD")
    parser.add_argument("--engine-pk3")
    parser.add_argument("--cvar", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--trials", type=int, default=2)
    given = parser.parse_args()
    cvars = dict(it.split("=", 1) for it in given.cvar)
    for path in given.mods:
        game = painchance.load(path, rules="gzdoom", engine_pk3=given.engine_pk3, cvars=cvars)
        print(path)
        for kind in FOES:
            print(*survey(game, kind, given.trials), sep="\n", flush=True)
    return 0


if __name__ == "__main__":
    command.run(main)

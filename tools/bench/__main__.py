"""Runs us and dsda-doom in turn, and prints ratios. docs/dev/performance.md has the method.

    PYTHONPATH=$(python -m tools.build) python -m tools.bench [PART...]

The parts are tics, duels and memory, which run unless some are named; player; maps; coverage;
quake; reload, which needs --patch; gzdoom, which needs $GZDOOM; zscript, which needs that and
--mod; install, which needs --commit; and release and sheets, which compare with the release that is
installed for the Python given as --against.
Exit status: 0 if every goal is met.
"""

from __future__ import annotations

from pathlib import Path

from painchance.engines.doom.sim import ticker
from painchance.runner.runner import usable_cores
from tools import command
from tools.bench import (
    commands,
    coverage,
    gzdoom,
    install,
    maps,
    player,
    quake,
    release,
    reload,
    sheets,
    tics,
    zscript,
)
from tools.bench.figure import HEADING

_USUAL = ["tics", "duels", "memory"]


def main() -> int:
    parser = command.parser(__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART")
    add("--runs", type=int, default=5, help="each figure is the best of this many")
    add("--case", action="append", type=Path, help="tics, gzdoom: a folder or a name")
    add("--duel", nargs=2, default=["ssg", "cacodemon"], metavar=("A", "B"), help="duels: sides")
    add("--trials", type=int, default=100_000, help="duels: in the longer runs")
    add("--progs", type=Path, default=quake.EXAMPLE, metavar="PATH", help="quake: the mod")
    add("--monster", default="ogre", help="quake: the monster")
    add("--record", type=Path, default=gzdoom.RECORD, metavar="PATH", help="gzdoom: its recorder")
    add("--mod", type=Path, metavar="FOLDER", help="zscript: the mod")
    add("--against", metavar="PYTHON", help="release, sheets: the Python of the other release")
    add("--patch", type=Path, metavar="PATH", help="reload, sheets, coverage: a DeHackEd patch")
    add("--runaway", type=Path, metavar="PATH", help="sheets: a patch whose things multiply")
    add("--edit", action="append", metavar="MONSTER", help="reload: a monster to change")
    add("--commit", help="install: the commit to compare with")
    given = parser.parse_args()
    parts = {
        "tics": tics.figures(given.case, given.runs),
        "duels": commands.duels(given.duel[0], given.duel[1], given.trials, given.runs),
        "memory": commands.crowd(),
        "player": player.figures(given.runs),
        "maps": maps.figures(given.runs),
        "sheets": sheets.figures(given.against, given.patch, given.runaway, given.runs),
        "coverage": coverage.figures(given.patch),
        "reload": reload.figures(given.patch, given.edit, given.runs),
        "quake": quake.figures(given.progs, given.monster, given.runs),
        "gzdoom": gzdoom.figures(given.case, given.record, given.runs),
        "zscript": zscript.figures(given.mod, given.runs),
        "install": install.figures(given.commit, given.runs),
        "release": release.figures(given.against, given.runs),
    }
    if unknown := [name for name in given.parts if name not in parts]:
        parser.error(f"{unknown[0]} is not a part: choose from {', '.join(parts)}")
    if given.runs < 1 or given.trials < 10:
        parser.error("it takes at least one run and ten trials")
    if ticker.__file__.endswith(".py"):
        print("The simulator is running interpreted: see --help.")
    print(f"With {usable_cores()} cores, best of {given.runs}:\n{HEADING}")
    all_met = True
    for name in given.parts or _USUAL:
        for figure in parts[name]:
            print(figure, flush=True)
            all_met &= figure.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    command.run(main)

"""Our tics per second as a share of dsda-doom's, measured in one run.

    PYTHONPATH=$(python -m tools.build) python -m tools.benchmark [CASE...]

Both figures are time inside the simulation alone, without loading, and the best of --runs. The
two engines take turns, so that a busy machine slows both.
"""

from __future__ import annotations

import statistics
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.sim import ticker
from tools import command, engine, ours
from tools.case import CASES, Case


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("cases", nargs="*", type=Path, metavar="CASE", help="a folder or a name")
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    usual = [CASES / "arena-duel", *sorted(CASES.glob("iwad-*")), *sorted(CASES.glob("crowd-*"))]
    if ticker.__file__.endswith(".py"):
        print("The simulator is running interpreted: see --help.")
    print(f"{'case':22} {'tics':>6} {'dsda-doom':>10} {'ours':>10} {'ratio':>6}")
    ratios = []
    for folder in given.cases or usual:
        case = Case.load(folder if folder.is_dir() else CASES / folder)
        if (case.folder / "bench.lmp").exists():
            case.demo = "bench.lmp"
        theirs, mine = [], []
        for _ in range(max(1, given.runs)):
            run, outcome = engine.play(case), ours.prepare(case).run(onward=case.onward)
            if outcome.tics != run.tics:
                raise InputError(f"{case.name}: we play {outcome.tics} tics, not {run.tics}")
            theirs.append(run.tics / run.sim_seconds)
            mine.append(outcome.tics / outcome.sim_seconds)
        ratios.append(max(mine) / max(theirs))
        print(
            f"{case.name:22} {run.tics:6} {max(theirs):10.0f} {max(mine):10.0f} {ratios[-1]:6.2f}",
            flush=True,
        )
    print(f"{'geometric mean':51} {statistics.geometric_mean(ratios):6.2f}")
    return 0


if __name__ == "__main__":
    command.run(main)

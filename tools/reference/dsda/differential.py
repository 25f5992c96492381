"""Generate seeded demos, play each in dsda-doom and in our simulator, and compare every tic.

    python -m tools.reference.dsda.differential freedoom --count 500 --seed 1
    python -m tools.reference.dsda.differential lines generalized playgrounds

Each desync is kept as a case folder, for `python -m tools.reference.desync`. Runs in which the
engine itself crashes or hangs are kept too, and counted apart.
Exit status: 0 if there is no desync.
"""

from __future__ import annotations

import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.engines.doom.demo.trace import Rows
from tools import command
from tools.cases import checksums, compare, ours, pilot
from tools.cases.case import ROOT, Case
from tools.cases.draft import Draft
from tools.cases.scenarios import campaigns, corridor, loaders, options, playground, real, recent
from tools.reference import desync
from tools.reference.dsda import engine

MODES: dict[str, Callable[[int], Iterator[Draft]]] = {
    "freedoom": real.freedoom,
    "freedoom-patched": real.freedoom_patched,
    "zoo": real.zoo,
    "own-things": real.own_things,
    "lines": corridor.lines,
    "generalized": corridor.generalized,
    "monsters": corridor.monsters,
    "locks": corridor.locks,
    "sectors": corridor.sectors,
    "themes": playground.themes,
    "playgrounds": playground.playgrounds,
    "executables": playground.executables,
    "options": options.options,
    "loaders": loaders.loaders,
    "campaigns": campaigns.campaigns,
    "chains": campaigns.chains,
    "recent": recent.recent,
    "tallies": campaigns.tallies,
}
_ENDLESS = {"freedoom": 68, "freedoom-patched": 68}  # how many, unless --count says
_ENGINE_SECONDS = 60


def judge(draft: Draft, folder: Path, totals: Counter[str]) -> tuple[str, str]:
    """Write, play and compare one case. Returns "matched", "desynced" or "crashed", and why."""
    case = draft.write(folder)
    if draft.piloted:
        with suppress(Exception):  # the comparison meets the same failure, and reports it
            pilot.steer(case, draft.name)
    try:
        run = engine.play(case, ["TRACE"], timeout=_ENGINE_SECONDS)
    except engine.Crashed as error:
        return "crashed", f"{error}; {_beside_a_crash(case)}"
    expected = compare.rows_of(run.outputs["TRACE"])
    found = desync.find(case, expected, run.tics)
    if found is None:
        totals["tics"] += run.tics
        totals["long"] += run.tics >= 1000
        return "matched", f"{run.tics} tics"
    case.tics = run.tics
    checksums.seal(case, expected)
    return "desynced", f"at tic {found.tic} of {run.tics}: {found.report[-1].strip()}"


def _beside_a_crash(case: Case) -> str:
    """What we do where the engine crashes. We ought to stop too, and agree until then."""
    rows = Rows(case.sectors)
    try:
        outcome = ours.prepare(case).run(watcher=rows, onward=case.onward)
    except InputError as error:
        return f"we refuse it: {error}"
    if not outcome.fault:
        return "WE PLAY ON"
    if outcome.tics:
        try:
            trace = engine.play(case, ["TRACE"], outcome.tics, timeout=_ENGINE_SECONDS).outputs
        except engine.Crashed:
            return f"WE STOP LATER: {outcome.fault}"
        if found := compare.first_difference(compare.rows_of(trace["TRACE"]), rows.rows):
            return f"WE DIFFER from tic {found.tic}"
    return f"we agree until we stop too: {outcome.fault}"


def main() -> int:
    modes = "\n".join(f"  {name:17} {mode.__doc__}" for name, mode in MODES.items())
    parser = command.parser(f"{__doc__}\nModes:\n{modes}")
    parser.add_argument("modes", nargs="+", choices=[*MODES, "all"], metavar="MODE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, help="at most this many cases of each mode")
    parser.add_argument("--only", default="", metavar="REGEX", help="skip cases not named so")
    parser.add_argument("--keep", type=Path, default=ROOT / "build" / "desyncs", metavar="FOLDER")
    parser.add_argument("--verbose", action="store_true", help="a line for each match too")
    given = parser.parse_args()
    desyncs = 0
    for mode in MODES if "all" in given.modes else given.modes:
        totals: Counter[str] = Counter()
        for draft in islice(MODES[mode](given.seed), given.count or _ENDLESS.get(mode)):
            if not re.search(given.only, draft.name):
                continue
            name = f"{mode}-{given.seed}-{draft.name}"
            with tempfile.TemporaryDirectory() as tmp:
                verdict, detail = judge(draft, Path(tmp), totals)
                if verdict != "matched":
                    shutil.copytree(tmp, given.keep / name, dirs_exist_ok=True)
                    name = str(given.keep / name)
            totals[verdict] += 1
            if verdict != "matched" or given.verbose:
                print(f"{name}: {verdict}, {detail}", flush=True)
        desyncs += totals["desynced"]
        print(
            f"{mode}: {totals['matched']} matched ({totals['tics']} tics; {totals['long']} of "
            f"1,000 tics or more), {totals['desynced']} desynced, "
            f"{totals['crashed']} crashed the engine",
            flush=True,
        )
    return 1 if desyncs else 0


if __name__ == "__main__":
    command.run(main)

"""Hits a second in the QuakeC machine, compiled against interpreted, in one run.

    python -m tools.quake_benchmark [--compiled FOLDER] [-f progs.dat] [--monster ogre]

Exits with 1 if the compiled machine is not 20 times as fast, or gives other results.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GOAL = 20
ROUNDS = 3
CHECKED_TRIALS = 32
LOADS = {"single hits": 1, "streams of 30 hits": 30}


def measure(path: str, monster: str, seconds: float) -> dict[str, object]:
    from painchance.formats.archives import unpack
    from painchance.lab.quake.census import class_of
    from painchance.lab.quake.mod import QuakeMod, find_progs
    from painchance.quake import machine
    from painchance.quake.level import Level, Setup
    from painchance.quake.trials import Rig, Tally, Volley

    progs = find_progs(unpack(path))
    if progs is None:
        raise SystemExit(f"{path} holds no progs.dat")
    program = QuakeMod(progs).program
    report: dict[str, object] = {"compiled": not machine.__file__.endswith(".py")}
    for load, hits in LOADS.items():
        rig = Rig(Level(program), Setup(3, class_of(program, monster)), 0)
        start = rig.start(0, 3.0)
        rig.learn_ordinary_life(start, 0, 10.0)
        volley, tally = Volley(10.0, 0.0, hits, 0.35), Tally()
        rig.run(start, volley, 0, CHECKED_TRIALS, tally)
        report[f"{load}: results"] = repr((rig.kinds, tally.histories, tally.shares))
        batch = max(1, 120 // hits)
        rig.run(start, volley, CHECKED_TRIALS, 16 * batch, tally)  # past the first, slower trials
        rates = []
        for _ in range(ROUNDS):
            began, before = time.process_time(), tally.trials
            while (spent := time.process_time() - began) < seconds:
                rig.run(start, volley, tally.trials, batch, tally)
            rates.append(int(tally.trials - before) * hits / spent)
        report[load] = max(rates)
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiled", metavar="FOLDER", help="what tools.build printed")
    parser.add_argument("-f", "--file", default=str(ROOT / "examples" / "quake" / "progs.dat"))
    parser.add_argument("--monster", default="ogre")
    parser.add_argument("--seconds", type=float, default=0.5, help="of each timing")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    path = os.path.abspath(options.file)
    if options.child:
        print(json.dumps(measure(path, options.monster, options.seconds)))
        return 0

    def run(*arguments: str, package: str = "") -> str:
        return subprocess.run(
            [sys.executable, "-m", *arguments],
            cwd=ROOT,
            env={**os.environ, "PYTHONPATH": package},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout.strip()

    built = options.compiled or run("tools.build", "--groups", "quake")
    child = ["tools.quake_benchmark", "--child", "-f", path, "--monster", options.monster]
    child += ["--seconds", str(options.seconds)]
    fast, slow = (json.loads(run(*child, package=item)) for item in (built, str(ROOT / "src")))
    if not fast["compiled"] or slow["compiled"]:
        raise SystemExit(f"{built} must be compiled, and src/ must not be")
    passed = True
    for load in LOADS:
        ratio = fast[load] / slow[load]
        same = fast[f"{load}: results"] == slow[f"{load}: results"]
        passed &= same and ratio >= GOAL
        print(
            f"{load}: {fast[load]:,.0f} hits a second compiled, {slow[load]:,.0f} interpreted: "
            f"{ratio:.1f} times, with {'the same' if same else 'DIFFERENT'} results"
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())

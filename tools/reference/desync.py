"""Play cases, and show where we first part from dsda-doom.

    python -m tools.reference.desync CASE_FOLDER...

A bare name is looked for in tests/cases/doom. The engine's trace is the folder's own, the one in
../shared, or a fresh recording. For a desync it prints the nearest rows, then the first random
draw that differs from the engine's. Exit status: 0 if every case matches.
"""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.engines.doom.demo.trace import Rows
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.rng import Logged
from painchance.engines.doom.sim.world import World
from tools import command
from tools.cases import checksums, compare, ours
from tools.cases.case import CASES, SHARED, Case
from tools.reference.dsda import engine

_ENGINES_MBF21 = engine.STREAMS.index("mbf21")
_CONTEXT = 3


@dataclass(frozen=True)
class Desync:
    tic: int
    report: list[str]


def find(case: Case, expected: list[str], tics: int) -> Desync | None:
    """Compare our playing of a case with the engine's trace, which lasted `tics`."""
    rows = Rows(case.sectors)
    playback = None
    try:
        playback = ours.prepare(case)
        outcome = playback.run(watcher=rows, onward=case.onward)
        trouble = [f"we stop with a fault: {outcome.fault}"] if outcome.fault else []
    except InputError as error:
        trouble = [f"we refuse it: {error}"]
    except Exception:  # a bug of ours is a finding like any other
        trouble = traceback.format_exc(limit=-4).splitlines()
    ran = playback.tics if playback else 0
    difference = compare.first_difference(expected, rows.rows)
    if difference and (difference.tic <= ran or not trouble) and rows.rows:
        return Desync(difference.tic, difference.report)
    if trouble:
        return Desync(ran + 1, trouble)
    if ran != tics:
        return Desync(min(ran, tics) + 1, [f"we play {ran} tics, and the engine {tics}"])
    return None


def first_odd_draw(case: Case, last_tic: int) -> list[str]:
    """The first random draw, up to this tic, whose stream or value is not the engine's."""
    log = engine.play(case, ["RNG"], tics=last_tic).outputs["RNG"].decode().split()
    theirs = [(int(t), int(s), int(v), by) for t, s, v, by in (line.split(",") for line in log)]
    mine = _our_draws(case, last_tic)
    for number, (a, b) in enumerate(zip_longest(theirs, mine)):
        if a is None or b is None or a[1:3] != b[1:3]:
            start = max(0, number - _CONTEXT)
            return [
                f"first differing draw: number {number} (marked >)",
                *_draw_lines("engine", theirs, start, number),
                *_draw_lines("ours", mine, start, number),
            ]
    return [f"all {len(theirs)} random draws up to tic {last_tic} agree"]


class _Enough(Exception):
    pass


def _our_draws(case: Case, last_tic: int) -> list[tuple[int, int, int, str]]:
    playback = ours.prepare(case)
    playback.rng = rng = Logged(playback.rng)
    draws: list[tuple[int, int, int, str]] = []

    def collect(tic: int) -> None:
        for stream, value in rng.draws:  # our streams have Eternity's numbers
            draws.append((tic, _ENGINES_MBF21 if stream == streams.MBF21 else stream, value, ""))
        rng.draws.clear()

    def watch(world: World, tic: int) -> None:
        collect(tic)
        if tic >= last_tic:
            raise _Enough

    try:
        playback.run(watcher=watch, onward=case.onward)
    except Exception:  # `find` has already reported any but our own
        collect(playback.tics + 1)
    return draws


def _draw_lines(
    who: str, draws: Sequence[tuple[int, int, int, str]], start: int, odd: int
) -> list[str]:
    lines = [
        f"  {'>' if n == odd else ' '} {who:6} tic {tic}: {engine.STREAMS[stream]} {value} {by}"
        for n, (tic, stream, value, by) in enumerate(draws[start : odd + _CONTEXT], start)
    ]
    return lines + [f"  > {who:6} has no more"] * (len(draws) <= odd)


def _engine_trace(case: Case) -> tuple[list[str], int]:
    for folder in (case.folder, SHARED / "reference" / "doom" / case.name):
        for path in (folder / "trace.csv.xz", folder / "trace.csv"):
            if path.is_file() and case.tics:
                return compare.read(path), case.tics
    run = engine.play(case, ["TRACE"])
    return compare.rows_of(run.outputs["TRACE"]), run.tics


def _matches_checksums(case: Case) -> bool:
    """A quick pass that spares most cases the engine."""
    rows = Rows(case.sectors)
    try:
        expected = (case.folder / checksums.FILE).read_bytes()
        outcome = ours.prepare(case).run(watcher=rows, onward=case.onward)
    except Exception:  # the slow pass says what it was
        return False
    return not outcome.fault and checksums.checksums(rows.rows, outcome.tics) == expected


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE_FOLDER")
    parser.add_argument("--brief", action="store_true", help="one line for a desync too")
    given = parser.parse_args()
    failures = 0
    for folder in given.cases:
        case = Case.load(folder if folder.is_dir() else CASES / folder)
        desync, tics = None, case.tics
        try:
            if not _matches_checksums(case):
                expected, tics = _engine_trace(case)
                desync = find(case, expected, tics)
        except engine.Crashed as error:
            print(f"{case.name}: {error}", flush=True)
            continue
        if desync is None:
            print(f"{case.name}: matches, {tics} tics", flush=True)
            continue
        failures += 1
        print(f"{case.name}: DESYNC at tic {desync.tic} of {tics}", flush=True)
        if not given.brief:
            print(*desync.report, sep="\n")
            try:
                print(*first_odd_draw(case, desync.tic), "", sep="\n", flush=True)
            except Exception as error:  # no engine, or the failure that was just shown
                print(f"no comparison of draws: {error}\n")
    if len(given.cases) > 1:
        print(f"{len(given.cases) - failures} of {len(given.cases)} cases have no desync")
    return 1 if failures else 0


if __name__ == "__main__":
    command.run(main)

"""Play cases, and show where we first differ from the engine that recorded each.

    python -m tools.reference.desync CASE... [--brief] [--adopt]

A case is a folder, or a name in tests/cases/doom or tests/cases/eternity.

dsda-doom: the engine's trace is the folder's own, the one in ../shared, or a fresh recording. For
a desync it prints the nearest rows, then the first random draw that differs.

Eternity: the engine's records are the folder's own or those in ../shared/reference/eternity. Each
tic's draws, events, trace, things' state, player and codepointer calls are compared, in that order.
With --adopt the cases are instead copied to tests/cases/eternity, with checksums for the records.

Exit status: 0 if every case matches.
"""

from __future__ import annotations

from itertools import zip_longest
from pathlib import Path

from painchance.diagnostics import InputError, Position, Problem
from painchance.engines.doom.demo.playback import Playback
from painchance.engines.doom.demo.trace import Rows
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.rng import Logged
from painchance.engines.doom.sim.world import World
from tools import command
from tools.cases import checksums, compare, ours
from tools.cases.case import CASES, SHARED, Case
from tools.reference.dsda import engine
from tools.reference.eternity import compare as eternity
from tools.reference.eternity.record import CASES as ETERNITY_CASES
from tools.reference.report import Desync, by_ending, rows_around, trouble_in

_ENGINES_MBF21 = engine.STREAMS.index("mbf21")


def find(case: Case, expected: list[str], tics: int) -> Desync | None:
    """Compare our playing of a case with the engine's trace, which lasted `tics`."""
    rows = Rows(case.sectors)
    playback: Playback | None = None

    def play() -> Problem | None:
        nonlocal playback
        playback = ours.prepare(case)
        return playback.run(watcher=rows, onward=case.onward).fault

    trouble = trouble_in(play)
    ran = playback.tics if playback else 0
    difference = compare.first_difference(expected, rows.rows)
    if difference and (difference.tic <= ran or not trouble) and rows.rows:
        return Desync(difference.tic, difference.report)
    return by_ending(trouble, ran, tics)


def first_odd_draw(case: Case, last_tic: int) -> list[str]:
    """The first random draw, up to this tic, whose stream or value is not the engine's."""
    log = engine.play(case, ["RNG"], tics=last_tic).outputs["RNG"].decode().split()
    theirs = [(int(t), int(s), int(v), by) for t, s, v, by in (line.split(",") for line in log)]
    mine = _our_draws(case, last_tic)
    for number, (a, b) in enumerate(zip_longest(theirs, mine)):
        if a is None or b is None or a[1:3] != b[1:3]:
            rows = rows_around(_draw_rows(theirs), _draw_rows(mine), number)
            return [f"first differing draw: number {number} (marked >)", *rows]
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


def _draw_rows(draws: list[tuple[int, int, int, str]]) -> list[str]:
    return [f"tic {tic}: {engine.STREAMS[stream]} {value} {by}" for tic, stream, value, by in draws]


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


def _load(given: Path) -> Case:
    folders = (given, CASES / given, ETERNITY_CASES / given)
    return Case.load(next((it for it in folders if it.is_dir()), given))


def _is_eternitys(case: Case) -> bool:
    return case.engine.startswith("eternity")


def _check(case: Case) -> tuple[Desync | None, int]:
    """The first desync, and the tics that the engine played."""
    if _is_eternitys(case):
        return eternity.find(case.folder), case.tics
    if _matches_checksums(case):
        return None, case.tics
    expected, tics = _engine_trace(case)
    return find(case, expected, tics), tics


def _explain(case: Case, desync: Desync) -> list[str]:
    if _is_eternitys(case):
        return desync.report
    try:
        return desync.report + first_odd_draw(case, desync.tic)
    except Exception as error:  # no engine, or the failure that the report shows
        return [*desync.report, f"no comparison of draws: {error}"]


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE")
    parser.add_argument("--brief", action="store_true", help="one line for a desync too")
    parser.add_argument("--adopt", action="store_true", help="copy Eternity's cases to the tests")
    given = parser.parse_args()
    cases = [_load(it) for it in given.cases]
    if given.adopt:
        for case in cases:
            if not _is_eternitys(case):
                raise InputError("--adopt is for Eternity's cases", Position(str(case.folder)))
            eternity.adopt(case.folder)
        return 0
    failures = 0
    for case in cases:
        try:
            desync, tics = _check(case)
        except engine.Crashed as error:
            failures += 1
            print(f"{case.name}: {error}", flush=True)
            continue
        if desync is None:
            print(f"{case.name}: matches, {tics} tics", flush=True)
            continue
        failures += 1
        print(f"{case.name}: DESYNC at tic {desync.tic} of {tics}", flush=True)
        if not given.brief:
            print(*_explain(case, desync), "", sep="\n", flush=True)
    if len(cases) > 1:
        print(f"{len(cases) - failures} of {len(cases)} cases match")
    return 1 if failures else 0


if __name__ == "__main__":
    command.run(main)

"""Compares our playing of a case with Eternity's records, for `tools.reference.desync`."""

from __future__ import annotations

import shutil
from itertools import zip_longest
from pathlib import Path

from painchance.diagnostics import InputError, Position, Problem
from tools.cases import checksums, compare
from tools.reference.eternity import record as eternity_record
from tools.reference.eternity.record import CASES, DETAILS_FILE, REFERENCE, Record, Recorder
from tools.reference.report import Desync, by_ending, rows_around, trouble_in

_COLUMNS = {
    "state": "id target tracer flags flags2 flags3 flags4 flags5 height movedir movecount "
    "reactiontime threshold " + " ".join(f"counter{n}" for n in range(8)),
    "player": "weapon weapon_frame flash_frame weapon_y refire extralight viewheight bullets "
    "shells cells rockets counter0 counter1 counter2",
}


def _rows_report(name: str, theirs: list[str], mine: list[str]) -> list[str]:
    pairs = enumerate(zip_longest(theirs, mine))
    odd, (a, b) = next((at, pair) for at, pair in pairs if pair[0] != pair[1])
    lines = [f"{name}: engine {a}, ours {b}"]
    if name in _COLUMNS and a and b:
        columns = zip(_COLUMNS[name].split(), a.split(","), b.split(","), strict=False)
        changed = [
            f"{column} ^{int(x) ^ int(y):#x}" if "flags" in column else f"{column} {x} not {y}"
            for column, x, y in columns
            if x != y
        ]
        lines = [f"{name} of {a.partition(',')[0]}: {', '.join(changed)}", *lines]
    return lines + rows_around(theirs, mine, odd)


def first_difference(theirs: Record, mine: Record) -> Desync | None:
    """Within the tics that both have played."""
    trace = compare.first_difference(theirs.trace, mine.trace)
    for tic in range(min(theirs.tics, mine.tics) + 1 if mine.trace else 0):
        report: list[str] = []
        for name in eternity_record.DETAILS:
            if name == "state" and trace and trace.tic == tic:
                report += [f"trace: {trace.report[0]}", *trace.report[1:]]
            a, b = (record.details[name].get(tic, []) for record in (theirs, mine))
            report += _rows_report(name, a, b) if a != b else []
        # The engine also lists the pointers that other pointers call, which we do not see.
        calls = iter(theirs.calls.get(tic, ()))
        if extra := [call for call in mine.calls.get(tic, ()) if call not in calls]:
            report.append(f"calls: the engine has no {extra[0]} there")
        if report:
            report.append(f"engine's calls: {' '.join(theirs.calls.get(tic, ())[:40])}")
            return Desync(tic, report + mine.unsupported)
    return None


def _with_records(folder: Path) -> Path:
    """A case in the tests has only checksums, so its records are looked for by its name."""
    for found in (folder, REFERENCE / folder.resolve().name):
        if (found / "trace.csv.xz").is_file():
            return found
    cause = f"Eternity's records of this case are neither here nor in {REFERENCE}"
    raise InputError(cause, Position(str(folder)))


def find(folder: Path) -> Desync | None:
    theirs, mine = eternity_record.engines(_with_records(folder)), Record()

    def play() -> Problem | None:
        nonlocal mine
        recorder = Recorder(eternity_record.prepare(folder))
        mine = recorder.record
        return recorder.run().fault

    trouble = trouble_in(play) + mine.unsupported
    return first_difference(theirs, mine) or by_ending(trouble, mine.tics, theirs.tics)


def adopt(folder: Path) -> None:
    folder = _with_records(folder)
    into, record = CASES / folder.name, eternity_record.engines(folder)
    into.mkdir(parents=True, exist_ok=True)
    for path in folder.iterdir():
        if path.suffix != ".xz":
            shutil.copyfile(path, into / path.name)
    (into / checksums.FILE).write_bytes(checksums.checksums(record.trace, record.tics))
    (into / DETAILS_FILE).write_bytes(record.detail_checksums())

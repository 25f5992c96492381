"""Play Eternity's reference cases, and show where we first part from the engine.

    python -m tools.reference.eternity.desync [CASE_FOLDER...] [--brief] [--adopt]

A bare name is looked for in ../shared/reference/eternity; with none, every case there is played.
Each tic's draws, events, trace, things' state, player and codepointer calls are compared, in that
order. With --adopt the cases are instead copied to tests/cases/eternity, with checksums in place
of what the engine wrote. Exit status: 0 if every case matches.
"""

from __future__ import annotations

import shutil
import traceback
from itertools import zip_longest
from pathlib import Path

from painchance.diagnostics import InputError
from tools import command
from tools.cases import checksums, compare
from tools.reference.eternity import record as eternity_record
from tools.reference.eternity.record import CASES, REFERENCE, Record, Recorder

DETAILS_FILE = "details.bin"
_CONTEXT = 3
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
    start = max(0, odd - _CONTEXT)
    for who, rows in (("engine", theirs), ("ours", mine)):
        shown = enumerate(rows[start : odd + _CONTEXT], start)
        lines += [f"  {'>' if at == odd else ' '} {who:6} {row}" for at, row in shown]
    return lines


def first_difference(theirs: Record, mine: Record) -> tuple[int, list[str]] | None:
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
            return tic, [*report, f"engine's calls: {' '.join(theirs.calls.get(tic, ())[:40])}"]
    return None


def check(folder: Path) -> tuple[int, list[str]] | None:
    theirs, mine = eternity_record.engines(folder), Record()
    try:
        recorder = Recorder(eternity_record.prepare(folder))
        mine = recorder.record
        recorder.run()
        trouble = [f"we stop with a fault: {mine.fault}"] if mine.fault else []
    except InputError as error:
        trouble = [f"we refuse it: {error}"]
    except Exception as error:  # a bug of ours is a finding like any other
        trouble = [repr(error), *traceback.format_exc(limit=-4).splitlines()]
    if found := first_difference(theirs, mine):
        return found[0], found[1] + mine.unsupported
    if not trouble and mine.tics != theirs.tics:
        trouble = [f"we play {mine.tics} tics, and the engine {theirs.tics}"]
    trouble += mine.unsupported
    return (mine.tics + 1, trouble) if trouble else None


def adopt(folder: Path) -> None:
    into, record = CASES / folder.name, eternity_record.engines(folder)
    into.mkdir(parents=True, exist_ok=True)
    for path in folder.iterdir():
        if path.suffix != ".xz":
            shutil.copyfile(path, into / path.name)
    (into / checksums.FILE).write_bytes(checksums.checksums(record.trace, record.tics))
    (into / DETAILS_FILE).write_bytes(record.detail_checksums())


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("cases", nargs="*", type=Path, metavar="CASE_FOLDER")
    parser.add_argument("--brief", action="store_true", help="one line for a desync too")
    parser.add_argument("--adopt", action="store_true", help="copy the cases to the tests")
    given = parser.parse_args()
    folders = [it if it.is_dir() else REFERENCE / it for it in given.cases]
    folders = folders or sorted(path.parent for path in REFERENCE.glob("*/case.json"))
    failures = 0
    for folder in folders:
        if given.adopt:
            adopt(folder)
        elif found := check(folder):
            failures += 1
            tic, report = found
            print(f"{folder.name}: DESYNC at tic {tic}: {report[0][:150]}", flush=True)
            if not given.brief:
                print(*report[1:], "", sep="\n", flush=True)
        else:
            print(f"{folder.name}: matches", flush=True)
    if len(folders) > 1 and not given.adopt:
        print(f"{len(folders) - failures} of {len(folders)} cases match")
    return 1 if failures else 0


if __name__ == "__main__":
    command.run(main)

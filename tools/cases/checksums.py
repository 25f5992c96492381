"""Per-tic checksums, which stand in for a trace in a committed case.

    python -m tools.cases.checksums CASE_FOLDER... [--into FOLDER]

writes `checksums.bin` from each folder's trace.csv.xz, or from a fresh recording if it has none.
With --into, the cases are first copied there, without their traces.

A world's sum is that of the CRC-32s of its things' rows, without tic and id, so that order and
ids do not matter. A running CRC-32 takes in each tic's sum. The file has its low byte for each
tic, which finds the first difference, and then all four bytes of its last value, which miss none.
"""

from __future__ import annotations

import shutil
import zlib
from collections.abc import Iterable
from itertools import chain, islice, repeat
from pathlib import Path

from tools import command
from tools.cases import compare
from tools.cases.case import Case
from tools.reference.dsda import engine

FILE = "checksums.bin"


def checksums(rows: Iterable[str], tics: int) -> bytes:
    """For tics 0 to `tics`."""
    world: dict[str, int] = {}
    total = running = 0
    low_bytes = bytearray()
    quiet: compare.Changes = []
    for changes in islice(chain(compare.by_tic(rows), repeat(quiet)), tics + 1):
        for ident, rest in changes:
            total -= world.pop(ident, 0)
            if rest is not None:
                world[ident] = value = zlib.crc32(rest.encode())
                total += value
        running = zlib.crc32(total.to_bytes(8, "little"), running)
        low_bytes.append(running & 0xFF)
    return bytes(low_bytes) + running.to_bytes(4, "little")


def first_difference(expected: bytes, actual: bytes) -> int | None:
    """The first tic known to differ. One time in 256, the true first is the one before."""
    if expected == actual:
        return None
    pairs = enumerate(zip(expected[:-4], actual[:-4], strict=False))
    return next((tic for tic, (a, b) in pairs if a != b), min(len(expected), len(actual)) - 5)


def seal(case: Case, rows: Iterable[str]) -> None:
    """Write a case's description and checksums, given the rows of the engine's trace."""
    case.save()
    (case.folder / FILE).write_bytes(checksums(rows, case.tics))


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("cases", nargs="+", type=Path, metavar="CASE_FOLDER")
    parser.add_argument("--into", type=Path, metavar="FOLDER")
    given = parser.parse_args()
    for folder in given.cases:
        case = Case.load(folder)
        if (folder / "trace.csv.xz").exists():
            rows = compare.read(folder / "trace.csv.xz")
        else:
            run = engine.play(case, ["TRACE"])
            case.tics, rows = run.tics, compare.rows_of(run.outputs["TRACE"])
            case.engine = Case(folder).engine
        if given.into:
            case.folder = given.into / case.name
            case.folder.mkdir(parents=True, exist_ok=True)
            for path in folder.iterdir():
                if not path.name.startswith("trace."):
                    shutil.copyfile(path, case.folder / path.name)
        seal(case, rows)
    return 0


if __name__ == "__main__":
    command.run(main)

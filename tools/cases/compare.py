"""Do two traces (.csv or .csv.xz; - is stdin) hold the same worlds?

    python -m tools.cases.compare EXPECTED ACTUAL

Each tic's world is rebuilt from both and compared as a multiset of rows, ids ignored. The last line
is `matched N of M tics`: the worlds agree through tic N, and M is the last tic of either trace.
Exit status: 0 a full match, 1 anything less, 2 wrong usage or an unreadable trace.
"""

from __future__ import annotations

import lzma
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from painchance.diagnostics import InputError, Position
from tools import command

HEADER = "tic,id,type,frame,x,y,z,angle,momx,momy,momz,health"
_COLUMNS = HEADER.split(",")[2:]
_SHOWN = 5

# For one tic, each changed thing's id and its other columns as text; None for a removed thing.
Changes = list[tuple[str, str | None]]
Row = tuple[int, ...]


@dataclass(frozen=True)
class Difference:
    tic: int
    report: list[str]


def read(path: str | Path) -> list[str]:
    """A trace's rows, without the header."""
    try:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        return rows_of(lzma.decompress(data) if str(path).endswith(".xz") else data)
    except (ValueError, lzma.LZMAError) as error:
        raise InputError(str(error), Position(str(path))) from None


def rows_of(trace: bytes) -> list[str]:
    header, *rows = trace.decode().split() or [""]
    if header != HEADER:
        raise ValueError(f"the header must be {HEADER}")
    return rows


def by_tic(rows: Iterable[str]) -> Iterator[Changes]:
    """The changes of tic 0, tic 1 and so on, up to the last tic that has a row."""
    tic = 0
    changes: Changes = []
    for row in rows:
        when, ident, rest = row.split(",", 2)
        while tic < int(when):
            yield changes
            tic, changes = tic + 1, []
        changes.append((ident, None if rest.startswith("-1,", rest.index(",") + 1) else rest))
    yield changes


def first_difference(expected: Iterable[str], actual: Iterable[str]) -> Difference | None:
    worlds: tuple[dict[str, str], dict[str, str]] = {}, {}
    streams = by_tic(expected), by_tic(actual)
    tic = 0
    while (both := [next(stream, None) for stream in streams]) != [None, None]:
        balance: Counter[str] = Counter()  # the worlds were equal a tic ago: only changes count
        for world, changes, sign in zip(worlds, both, (1, -1), strict=True):
            for ident, rest in changes or ():
                if ident in world:
                    balance[world.pop(ident)] -= sign
                if rest is not None:
                    world[ident] = rest
                    balance[rest] += sign
        if any(balance.values()):
            names = ("EXPECTED", "ACTUAL")
            ended = [f"{n} has ended" for n, c in zip(names, both, strict=True) if c is None]
            return Difference(tic, ended + _report(tic, balance, *worlds))
        tic += 1
    return None


def _numbers(rest: str) -> Row:
    return tuple(map(int, rest.split(",")))


def _distance(a: Row, b: Row) -> Row:
    unlike = sum(x != y for x, y in zip(a, b, strict=True))
    return a[0] != b[0], unlike, abs(a[2] - b[2]) + abs(a[3] - b[3])


def _report(
    tic: int, balance: Counter[str], expected: dict[str, str], actual: dict[str, str]
) -> list[str]:
    missing, extra = list((+balance).elements()), list((-balance).elements())
    lines = [
        f"first difference at tic {tic}: "
        f"{len(missing)} rows only in EXPECTED, {len(extra)} only in ACTUAL",
        f"            id,{','.join(_COLUMNS)}",
    ]

    def show(label: str, world: dict[str, str], rest: str) -> None:
        ident = next(ident for ident, other in world.items() if other == rest)
        note = "  (sector, floor, ceiling, special, 0, light)" if rest.startswith("0,") else ""
        lines.append(f"  {label:9} {ident},{rest}{note}")

    for rest in missing[:_SHOWN]:
        show("expected", expected, rest)
        row = _numbers(rest)
        _, near = min(
            ((_distance(row, _numbers(other)), other) for other in extra), default=(0, "")
        )
        if not near or (_numbers(near)[0] != row[0] and _numbers(near)[2:4] != row[2:4]):
            lines.append("  actual    (no such thing)")
            continue
        extra.remove(near)
        show("actual", actual, near)
        pairs = zip(_COLUMNS, row, _numbers(near), strict=True)
        lines.append(" " * 12 + ", ".join(f"{c} {b - a:+d}" for c, a, b in pairs if a != b))
    for rest in extra[:_SHOWN] if len(missing) <= _SHOWN else ():
        show("extra", actual, rest)
    return lines


def _checked(path: str) -> list[str]:
    """The rows of a trace from anywhere, with their numbers spelled in one way."""
    rows, previous = [], 0
    for line, text in enumerate(read(path), 2):
        try:
            row = _numbers(text)
        except ValueError:
            row = ()
        if len(row) != 12 or row[0] < previous:
            raise InputError("a row is 12 integers, and tics never go back", Position(path, line))
        previous = row[0]
        rows.append(",".join(map(str, row)))
    if not rows:
        raise InputError("the trace holds no rows", Position(path))
    return rows


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("expected")
    parser.add_argument("actual")
    given = parser.parse_args()
    expected, actual = _checked(given.expected), _checked(given.actual)
    difference = first_difference(expected, actual)
    total = max(int(rows[-1].split(",")[0]) for rows in (expected, actual))
    if difference:
        print(*difference.report, sep="\n")
    print(f"matched {max(0, difference.tic - 1) if difference else total} of {total} tics")
    return 1 if difference else 0


if __name__ == "__main__":
    command.run(main)

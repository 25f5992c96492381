"""`map` on all of Freedoom 2 against the stock `table`, each with no cache and in one process."""

from __future__ import annotations

from collections.abc import Iterator

from tools.bench.commands import cost_of
from tools.bench.figure import Figure

_COLD = "--no-cache", "--jobs", "1", "--no-project"


def figures(runs: int) -> Iterator[Figure]:
    lines = ("map", "--iwad", "freedoom2.wad"), ("table",)
    costs = [[cost_of(*line, *_COLD).seconds for line in lines] for _ in range(runs)]
    maps, table = map(min, zip(*costs, strict=True))
    yield Figure("s, map of Freedoom 2 to the stock table", maps, table, at_most=2)

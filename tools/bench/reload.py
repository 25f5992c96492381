"""How soon a monster's row is up to date after a save, beside the time of the whole table."""

from __future__ import annotations

import os
import re
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from unittest import mock

import painchance
from painchance.diagnostics import InputError
from painchance.results.balance import TableResult
from painchance.runner.garbage import collect_seldom
from tools.bench.figure import Figure

_MOST = 0.1
_SAMPLED = 5  # monsters, where none are named


def figures(patch: Path | None, monsters: Sequence[str] | None, runs: int) -> Iterator[Figure]:
    """In CPU seconds of one process. Each time includes reading and linking the patch.

    With no `monsters`, they are spread from the quickest row to the slowest.
    """
    if patch is None:
        raise InputError("name a DeHackEd patch with --patch")
    collect_seldom()  # as the workbench does
    text = patch.read_bytes()
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, PAINCHANCE_CACHE=os.path.join(folder, "cache")),
    ):
        saved = Path(folder, patch.name)
        saved.write_bytes(text)
        whole, rows = _fill(saved)
        by_cost = sorted(rows, key=rows.__getitem__)
        places = {n * (len(by_cost) - 1) // (_SAMPLED - 1) for n in range(_SAMPLED)}
        game = painchance.load(saved)
        entries = {it.name: it for it in game.show().actors if it.kind != "weapon"}
        for name in monsters or [by_cost[it] for it in sorted(places)]:
            entry, times = entries[game.show(name).name], []
            assert entry.number is not None and entry.health is not None
            for run in range(runs):
                saved.write_bytes(_with_health(text, entry.number, entry.health + 1 + run))
                seconds, played = _fill(saved)
                times.append(seconds)
            label = f"s after a save: {entry.name}, {len(played)} row{'s' * (len(played) != 1)}"
            yield Figure(label, min(times), whole, at_most=_MOST)


def _fill(patch: Path) -> tuple[float, dict[str, float]]:
    """The time until every cell is up to date, and that of each row that was played."""
    began = time.process_time()
    drafts: list[tuple[float, TableResult]] = []
    painchance.load(patch).table(jobs=1, so_far=lambda it: drafts.append((time.process_time(), it)))
    seconds, rows = time.process_time() - began, dict[str, float]()
    for (then, before), (now, after) in pairwise(drafts):
        [name] = (b.monster for a, b in zip(before.cells, after.cells, strict=True) if a is not b)
        rows[name] = rows.get(name, 0) + now - then
    return seconds, rows


def _with_health(text: bytes, thing: int, health: int) -> bytes:
    """As an editor would: in the thing's own block, so that the lines below it move."""
    block = re.search(rb"^Thing %d\b.*\n(?:\S.*\n)*" % thing, text, re.MULTILINE)
    if block is None:
        return text + b"\nThing %d\nHit points = %d\n" % (thing, health)
    return text[: block.end()] + b"Hit points = %d\n" % health + text[block.end() :]

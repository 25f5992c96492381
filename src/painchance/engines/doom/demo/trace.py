"""Traces: each thing's place, frame and health, by tic, as CSV (docs/engines/conformance.md)."""

from __future__ import annotations

import lzma
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from painchance.engines.doom.sim.game.trace import Sampler
from painchance.engines.doom.sim.world import World
from painchance.files import replacing

HEADER = "tic,id,type,frame,x,y,z,angle,momx,momy,momz,health"


class Watcher(Protocol):
    """Called once with the level as it was set up, as tic 0, and then after each tic."""

    def __call__(self, world: World, tic: int, /) -> None: ...


class Rows:
    """A watcher that keeps a trace's rows, without header or line ends, in memory."""

    def __init__(self, sectors: bool = False) -> None:
        self.rows: list[str] = []
        self._sampler = Sampler(sectors)

    def __call__(self, world: World, tic: int) -> None:
        self.rows += self._sampler.sample(world, tic)


@contextmanager
def writing(path: str | os.PathLike[str], sectors: bool = False) -> Iterator[Watcher]:
    """A watcher that writes a trace to a file, compressed if its name ends in .xz."""
    name = os.fspath(path)
    sampler = Sampler(sectors)

    def watch(world: World, tic: int) -> None:
        if rows := sampler.sample(world, tic):
            file.write("\n".join([*rows, ""]).encode())

    compressed = name.lower().endswith(".xz")
    with (
        replacing(name) as draft,
        lzma.open(draft, "wb", preset=2) if compressed else open(draft, "wb") as file,
    ):
        file.write(HEADER.encode() + b"\n")
        yield watch

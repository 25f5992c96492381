"""Rows of a trace: at the end of each tic, one for every thing that is new, changed or gone."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# Type, frame, x, y, z, angle, momx, momy, momz and health. Compiled, it is a plain C struct.
_Values = tuple[i64, i64, i64, i64, i64, i64, i64, i64, i64, i64]


@final
class _Row:
    """The last values that were written for one thing or sector."""

    def __init__(self, ident: i64) -> None:
        self.ident = ident
        self.values: _Values = (-1, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def update(self, tic: i64, values: _Values, lines: list[str]) -> None:
        if values != self.values:
            self.values = values
            lines.append(self.text(tic, values[1]))

    def text(self, tic: i64, frame: i64) -> str:
        kind, _, x, y, z, angle, dx, dy, dz, health = self.values
        return f"{tic},{self.ident},{kind},{frame},{x},{y},{z},{angle},{dx},{dy},{dz},{health}"


def _values_of(it: Thing) -> _Values:
    kind, frame = it.kind.number, it.frame.number
    return kind, frame, it.x, it.y, it.z, it.angle, it.momx, it.momy, it.momz, it.health


def _values_of_sector(it: Sector) -> _Values:
    return 0, it.index, it.floor, it.ceiling, it.special, 0, it.light, 0, 0, 0


@final
class Sampler:
    """Follows one world after another. With `sectors`, each sector has rows of type 0."""

    def __init__(self, sectors: bool = False) -> None:
        self._with_sectors = sectors
        self._things: list[Thing] = []
        self._rows: list[_Row] = []
        self._sector_rows: list[_Row] = []
        self._last_ident: i64 = 0

    def sample(self, world: World, tic: i64) -> list[str]:
        lines: list[str] = []
        things = world.things()
        rows: list[_Row] = []
        # Things keep their order and new ones come last, so two tics merge in one pass.
        at: i64 = 0
        known: i64 = len(self._things)
        for thing in things:
            while at < known and self._things[at] is not thing:
                lines.append(self._rows[at].text(tic, -1))
                at += 1
            if at < known:
                row = self._rows[at]
                at += 1
            else:
                self._last_ident += 1
                row = _Row(self._last_ident)
            row.update(tic, _values_of(thing), lines)
            rows.append(row)
        lines += [gone.text(tic, -1) for gone in self._rows[at:]]
        self._things = things
        self._rows = rows
        if self._with_sectors:
            self._sample_sectors(world, tic, lines)
        return lines

    def _sample_sectors(self, world: World, tic: i64, lines: list[str]) -> None:
        rows = self._sector_rows
        for sector in world.sectors:
            if sector.index == len(rows):
                rows.append(_Row(-1 - sector.index))
            rows[sector.index].update(tic, _values_of_sector(sector), lines)
        while len(rows) > len(world.sectors):
            lines.append(rows.pop().text(tic, -1))

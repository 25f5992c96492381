"""Rows of a trace: at the end of each tic, one for every thing that is new, changed or gone."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


@final
class _Row:
    """The last values that were written for one thing."""

    def __init__(self, ident: i64) -> None:
        self.ident = ident
        self.kind: i64 = -1
        self.frame: i64 = 0
        self.x: i64 = 0
        self.y: i64 = 0
        self.z: i64 = 0
        self.angle: i64 = 0
        self.momx: i64 = 0
        self.momy: i64 = 0
        self.momz: i64 = 0
        self.health: i64 = 0

    def follow(self, thing: Thing) -> bool:
        """Take a thing's values, and say whether any has changed."""
        if (
            self.frame == thing.frame.number
            and self.x == thing.x
            and self.y == thing.y
            and self.z == thing.z
            and self.angle == thing.angle
            and self.momx == thing.momx
            and self.momy == thing.momy
            and self.momz == thing.momz
            and self.health == thing.health
            and self.kind == thing.kind.number
        ):
            return False
        self.kind = thing.kind.number
        self.frame = thing.frame.number
        self.x = thing.x
        self.y = thing.y
        self.z = thing.z
        self.angle = thing.angle
        self.momx = thing.momx
        self.momy = thing.momy
        self.momz = thing.momz
        self.health = thing.health
        return True

    def follow_sector(self, sector: Sector) -> bool:
        if (
            self.kind == 0
            and self.x == sector.floor
            and self.y == sector.ceiling
            and self.z == sector.special
            and self.momx == sector.light
        ):
            return False
        self.kind = 0
        self.frame = sector.index
        self.x = sector.floor
        self.y = sector.ceiling
        self.z = sector.special
        self.momx = sector.light
        return True

    def text(self, tic: i64, frame: i64) -> str:
        return (
            f"{tic},{self.ident},{self.kind},{frame},{self.x},{self.y},{self.z},{self.angle},"
            f"{self.momx},{self.momy},{self.momz},{self.health}"
        )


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
            if row.follow(thing):
                lines.append(row.text(tic, row.frame))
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
            row = rows[sector.index]
            if row.follow_sector(sector):
                lines.append(row.text(tic, row.frame))
        while len(rows) > len(world.sectors):
            lines.append(rows.pop().text(tic, -1))

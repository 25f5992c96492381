"""Stairs: each step is the sector behind the first line that faces the step before."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.map import geometry
from painchance.engines.doom.sim.math.fixed import UNIT, wrap
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import floors, planes
from painchance.engines.doom.sim.specials.effect import UP, Effect, Trigger, floor_is_busy
from painchance.engines.doom.sim.world import World

GOES_UP: Final = 0x100  # a bit of a generalized special, flipped each time that it works


@final
class BuildStairs(Effect):
    def __init__(self, rise: i64, speed: i64, force: i64) -> None:
        self.rise = rise
        self.speed = speed
        self.force = force

    def run(self, world: World, trigger: Trigger) -> bool:
        """EV_BuildStairs."""
        rules = world.rules
        tagged = trigger.sectors(world)
        started = False
        first = _first_after(tagged, -1)
        while first is not None:
            last = first
            if not floor_is_busy(world, first):
                started = True
                last = self._build(world, first)
            if not rules.stairs_lose_their_place:
                last = first
            elif rules.stairs_stop_off_tag and last.tag != first.tag:
                break
            first = _first_after(tagged, last.index)
        return started

    def _build(self, world: World, step: Sector) -> Sector:
        """Gives the last step."""
        rules = world.rules
        force = planes.BRUISING if rules.buffer_overruns else self.force
        skips = rules.stairs_lose_their_place or rules.stairs_skip_busy_steps
        flat = step.floor_flat
        height = step.floor
        while True:
            height = wrap(height + self.rise * UNIT)
            floors.move(world, step, UP, self.speed, height, force)
            following: Sector | None = None
            for beyond in _sectors_behind(world, step, True):
                if beyond.floor_flat == flat:
                    if not floor_is_busy(world, beyond):
                        following = beyond
                        break
                    if skips:
                        height += self.rise * UNIT
            if following is None:
                return step
            step = following


@final
class BuildGeneralizedStairs(Effect):
    """EV_DoGenStairs. These cannot be set off again until every step has stopped."""

    def __init__(self, direction: i64, rise: i64, speed: i64, any_flat: bool) -> None:
        self.direction = direction
        self.rise = rise
        self.speed = speed
        self.any_flat = any_flat

    def run(self, world: World, trigger: Trigger) -> bool:
        started = False
        for first in trigger.sectors(world):
            if _is_free(world, first):
                started = True
                self._build(world, first)
        if started:
            trigger.special ^= GOES_UP
        return started

    def _build(self, world: World, first: Sector) -> None:
        steps: list[Sector] = []
        height = first.floor
        step: Sector | None = first
        while step is not None:
            height = wrap(height + self.direction * self.rise * UNIT)
            floors.move(world, step, self.direction, self.speed, height, planes.GENTLE)
            steps.append(step)
            step.staircase = steps
            step.step_is_moving = True
            step = self._following(world, step, first.floor_flat)

    def _following(self, world: World, step: Sector, flat: i64) -> Sector | None:
        for beyond in _sectors_behind(world, step, False):
            if (self.any_flat or beyond.floor_flat == flat) and _is_free(world, beyond):
                return beyond
        return None


def _is_free(world: World, sector: Sector) -> bool:
    return sector.staircase is None and not floor_is_busy(world, sector)


def _sectors_behind(world: World, step: Sector, by_flag: bool) -> list[Sector]:
    return [
        world.sectors[line.back]
        for line in step.plan.lines
        if line.front == step.index
        and line.back >= 0
        and (not by_flag or line.flags & geometry.TWO_SIDED)
    ]


def _first_after(sectors: list[Sector], index: i64) -> Sector | None:
    return next((sector for sector in sectors if sector.index > index), None)

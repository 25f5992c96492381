"""Ceilings that move once, and crushers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.math.fixed import UNIT, wrap
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.specials import goals, neighbours, plane_sounds, planes
from painchance.engines.doom.sim.specials.effect import (
    DOWN,
    UP,
    Effect,
    SectorEffect,
    Trigger,
    ceiling_is_busy,
)
from painchance.engines.doom.sim.specials.planes import Change
from painchance.engines.doom.sim.specials.sound_sequences import (
    CEILING,
    QUIET_CRUSHER,
    SoundSequence,
)
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.thinker import Thinker
from painchance.engines.doom.sim.world import World

_GRINDING_SPEED: Final = (1 << 16) // 8


@final
class CeilingMover(Thinker):
    def __init__(self, sector: Sector, direction: i64, speed: i64, goal: i64, force: i64) -> None:
        super().__init__()
        self.sector = sector
        self.direction = direction
        self.full_speed = speed
        self.speed = speed
        self.top = goal
        self.bottom = goal
        self.force = force
        self.cycles = False
        self.grinds = False  # slows down on meeting a thing
        self.paused = False
        self.sequence = CEILING
        self.change: Change | None = None

    def think(self, world: World) -> None:
        """T_MoveCeiling."""
        if self.paused:
            return
        sector = self.sector
        if self.direction == UP:
            step = planes.move(world, sector, False, UP, self.speed, self.top, planes.GENTLE)
        else:
            step = planes.move(world, sector, False, DOWN, self.speed, self.bottom, self.force)
        if step == planes.BLOCKED and self.grinds:
            self.speed = _GRINDING_SPEED
        elif step == planes.ARRIVED and self.cycles:
            self.speed = self.full_speed
            self.direction = -self.direction
            if self.sequence is QUIET_CRUSHER:
                plane_sounds.start(world, sector, self.sequence)
        elif step == planes.ARRIVED:
            plane_sounds.stop(world, sector, True)
            if self.change is not None:
                self.change.apply(sector, True)
            sector.ceiling_mover = None
            self.removed = True


def motion_over(world: World, thing: Thing) -> i64:
    """P_IsUnderDamage. DOWN if a ceiling over it is lowering, else UP if one is rising, else 0."""
    if not world.has_moved_a_ceiling:  # doors and elevators do not count, here or below
        return 0
    motion: i64 = 0
    for sector in thing.touching:
        mover = sector.ceiling_mover
        if isinstance(mover, CeilingMover) and not mover.paused:
            motion |= mover.direction
    return motion


def _set_paused(world: World, tag: i64, paused: bool) -> bool:
    """EV_CeilingCrushStop, P_ActivateInStasisCeiling."""
    changed = False
    for mover in world.thinkers:
        if not isinstance(mover, CeilingMover) or mover.removed or mover.sector.tag != tag:
            continue
        if mover.paused != paused:
            changed = True
            mover.paused = paused
            if paused:
                plane_sounds.stop(world, mover.sector, True, abruptly=True)
            else:
                plane_sounds.start(world, mover.sector, mover.sequence)
    return changed


def _add(world: World, mover: CeilingMover) -> CeilingMover:
    mover.sector.ceiling_mover = mover
    world.has_moved_a_ceiling = True
    world.add(mover)
    return mover


@final
@dataclass(eq=False)
class MoveCeiling(SectorEffect):
    direction: i64
    goal: i64
    offset: i64 = 0  # from the goal, in whole units
    speed: i64 = UNIT
    force: i64 = planes.GENTLE
    grinds: bool = False
    takes: i64 = goals.NO_CHANGE
    from_neighbour: bool = False

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        """EV_DoCeiling, EV_DoGenCeiling."""
        if ceiling_is_busy(world, sector):
            return False
        height = wrap(goals.height(world, sector, self.goal, self.direction) + self.offset * UNIT)
        mover = _add(world, CeilingMover(sector, self.direction, self.speed, height, self.force))
        mover.grinds = self.grinds
        plane_sounds.start(world, sector, mover.sequence)
        if self.takes != goals.NO_CHANGE:
            model: Sector | None = trigger.front(world)
            if self.from_neighbour:
                by_floor = self.goal == goals.HIGHEST_FLOOR or self.goal == goals.OWN_FLOOR
                model = neighbours.model(world, sector, height, not by_floor)
            if model is not None:
                mover.change = goals.change_from(model, self.takes, True)
        return True


@final
class StartCrusher(SectorEffect):
    def __init__(self, speed: i64, grinds: bool, sequence: SoundSequence = CEILING) -> None:
        self.speed = speed
        self.grinds = grinds
        self.sequence = sequence

    def run(self, world: World, trigger: Trigger) -> bool:
        resumed = _set_paused(world, trigger.tag, False)
        return super().run(world, trigger) or resumed

    def start(self, world: World, trigger: Trigger, sector: Sector) -> bool:
        """EV_DoCeiling, EV_DoGenCrusher."""
        if ceiling_is_busy(world, sector):
            return False
        bottom = sector.floor + 8 * UNIT
        crusher = _add(world, CeilingMover(sector, DOWN, self.speed, bottom, planes.CRUSHING))
        crusher.top = sector.ceiling
        crusher.cycles = True
        crusher.grinds = self.grinds
        crusher.sequence = self.sequence
        plane_sounds.start(world, sector, self.sequence)
        return True


@final
class StopCrusher(Effect):
    def run(self, world: World, trigger: Trigger) -> bool:
        return _set_paused(world, trigger.tag, True)

"""A target that neither moves nor dies, for the player to try a weapon on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from painchance.engines.zdoom.duel.gauge import Gauge
from painchance.engines.zdoom.sim import flags, start
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.sim.duel.plan import Arc, Entrant, FightPlan, Handling, Lore, Supply
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.stage import PLENTY, Stage
from painchance.engines.zdoom.vm.classes import Class
from painchance.model.score import NOT_YET, RELOADED

RADIUS = 20
TRY = 6 * 35
LONG_TRY = 12 * 35
FULL_LOAD = 1 << 31


class Tried(NamedTuple):
    damage: int
    self_damage: int
    shots: int
    reach: float
    longest_wait: int  # for a shot
    came_empty: bool
    gauge: Gauge


def gifts_for(handling: Handling, load: int = FULL_LOAD) -> list[tuple[Class, int]]:
    """The weapon comes last."""
    ammunition = [(it.kind, _carried(it, load)) for it in handling.supplies if it.is_given]
    return [*ammunition, (handling.weapon, 1)]


def stock_up(plan: FightPlan, load: int = FULL_LOAD) -> None:
    """He carries at most `load` of each reserve. The weapon that he starts with comes last."""
    for handling in reversed(plan.weapons):
        gifts = gifts_for(handling, load)
        plan.gifts += gifts
        plan.amounts += gifts[:-1]
    endless = {it.kind: it for each in plan.weapons for it in each.supplies if it.is_endless}
    for each in plan.weapons:  # one weapon's reserve may be another's magazine
        reserves = {it.kind for it in each.supplies if it.is_endless}
        for it in each.supplies:
            if it.kind not in reserves:
                endless.pop(it.kind, None)
    plan.endless = [(it, _carried(it, load)) for it in endless.values()]


def _carried(supply: Supply, load: int) -> int:
    is_magazine = supply.use > 0 and not supply.is_endless
    return supply.amount if is_magazine else min(supply.amount, max(load, supply.use))


class Dummy:
    def __init__(self, stage: Stage, lore: Lore, handling: Handling, skill: int) -> None:
        self.handling, self.stage = handling, stage
        self._lore, self._skill = lore, skill

    def plan(self, distance: int, tics: int, load: int = FULL_LOAD) -> FightPlan:
        plan = FightPlan(self._lore, [self.handling])
        plan.health, plan.is_pinned, plan.max_tics = PLENTY, True, 2 * tics
        stock_up(plan, load)
        kind = self.stage.program.classes["actor"]
        plan.entrants = [Entrant(kind, 0.0, float(distance), 270.0, False)]
        return plan

    @contextmanager
    def fight(self, plan: FightPlan, place: tuple[int, int] = (0, 0)) -> Iterator[Fight]:
        """At the moment when he is ready. He faces north."""
        stage = self.stage
        world = start.empty_world(stage.game(self._skill, False), stage.room(*place, 90), 0)
        try:
            fight = Fight(world, plan, [-1])
            dummy = fight.actors[1]
            for flag in (flags.SHOOTABLE, flags.SOLID, flags.NOBLOOD, flags.DONTTHRUST):
                dummy.set(flag)
            dummy.health, dummy.radius, dummy.height = PLENTY, float(RADIUS), 64.0
            dummy.ints[at.MASS] = PLENTY
            link(world.level, dummy)
            while fight.score.began == NOT_YET and fight.run(1):
                pass
            yield fight
        finally:
            close(world)

    def shoot(self, distance: int, tics: int, arc: Arc | None = None) -> Tried:
        plan = self.plan(distance, tics)
        plan.arcs = [arc]
        with self.fight(plan) as fight:
            score, longest, last = fight.score, 0, fight.world.time
            trigger, came_empty, gauge = fight.player.trigger, False, Gauge(fight)
            for _ in range(tics):
                if trigger is None or not fight.run(1):
                    break
                gauge.end_tic()
                came_empty |= bool(trigger.notes & RELOADED) and score.shots == 1
                if (shot_at := fight.progress.shot_at) > last:
                    longest, last = max(longest, shot_at - last), shot_at
            counts = score.damage_dealt, score.self_damage, score.shots
            return Tried(*counts, fight.reach, longest, came_empty, gauge)

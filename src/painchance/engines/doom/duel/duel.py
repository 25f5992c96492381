"""A duel's trials under the rules that are exact to the tic: Doom's and Eternity's."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from painchance.diagnostics import Position
from painchance.duel.job import STARTING_POINTS, Duel, DuelJob, mix
from painchance.engines.doom import blame
from painchance.engines.doom.duel import fight, staging
from painchance.engines.doom.duel.fight import Fight, FightPlan
from painchance.engines.doom.duel.notes import notes_on_fighters
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.sim.map.geometry import Spot
from painchance.engines.doom.sim.math.rng import new_rng
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.world import World
from painchance.formats.archives import Source
from painchance.formats.mapdata import MapData, MapThing
from painchance.model.tally import Tally
from painchance.results.duel import DuelResult

PATCH_NAME = "duel.deh"

_READY = {"WeaponReady"}
_REFIRE = {"ReFire", "CloseShotgun2", "RefireTo"}
_BUSY = {"Look", "Chase", "Hoof", "Metal", "BabyMetal", "VileChase", "HealChase"}


class DoomDuel(Duel):
    def __init__(self, plan: DuelJob) -> None:
        setting, definitions = plan.setting, plan.ring.definitions
        self.plan = plan
        self.rules = plan.ring.rules
        if isinstance(definitions, EdfDefinitions):
            from painchance.engines.doom.duel import eternity_staging

            self.staging, self.content = eternity_staging.stage(definitions, self.rules, setting)
        else:
            self.staging = staging.stage(definitions, self.rules, setting)
            patch = Source(PATCH_NAME, self.staging.patch.encode())
            self.content = link_content(apply_patches(definitions, [patch]), self.rules)
        self.distance = self.staging.distance
        self.population = STARTING_POINTS if self.staging.fillers else None
        self._geometry = link_level(self.staging.map, self.rules)
        self._spots = self._geometry.spots
        self._settings = Settings(skill=setting.skill - 1, fast=setting.fast)
        self._fight_plan = self._plan_fight()

    def demo_seed(self, trial: int) -> int:
        return 0 if self.staging.fillers else mix(self.plan.seed, trial)

    def map(self, trial: int) -> MapData:
        return replace(self.staging.map, things=self._fillers(trial) + self.staging.map.things)

    def begin(self, trial: int, keeps_commands: bool = False) -> Fight:
        """The fight at tic 0."""
        fillers = self._fillers(trial)
        self._geometry.spots = [Spot(*thing) for thing in fillers] + self._spots
        rng = new_rng(self.rules, self.demo_seed(trial))
        world = World(self.content, self.rules, self._geometry, self._settings, rng)
        world.scripts = self.plan.ring.scripts or world.scripts
        return Fight(world, self._fight_plan, len(fillers), keeps_commands)

    def position_of(self, fault: str) -> Position | None:
        return blame.position_of(self.plan.ring.definitions, fault)

    def with_remarks(self, result: DuelResult, tally: Tally) -> DuelResult:
        warnings = tuple(blame.located(self.plan.ring.definitions, it) for it in result.warnings)
        return replace(result, warnings=warnings, notes=result.notes + self._notes)

    @cached_property
    def _notes(self) -> tuple[str, ...]:
        return tuple(notes_on_fighters(self.plan, self.staging, self.content))

    def _fillers(self, trial: int) -> list[MapThing]:
        """Vanilla has no seed, but each thing in a map moves it along its table of numbers."""
        if self.staging.fillers is None:
            return []
        single, double = self.staging.fillers
        # An odd stride visits every starting point, and spreads a few trials over all of them.
        draws = (mix(self.plan.seed, 0) + 157 * trial) % STARTING_POINTS
        numbers = [double] * (draws // 2) + [single] * (draws % 2)
        return [MapThing(512, 512, 0, number) for number in numbers]

    def _plan_fight(self) -> FightPlan:
        setting, plan = self.plan.setting, FightPlan()
        weapon = setting.a.weapon
        plan.weapon = weapon.number if weapon else fight.NO_WEAPON
        if self.staging.weapon_range <= staging.MELEE and setting.stance == "free":
            plan.closes_to = max(1, self.staging.weapon_range // 2)
        plan.turn_step = 256 if 0 <= self.rules.complevel < 21 else 1
        plan.max_tics = setting.max_tics
        plan.opening_tics = self.staging.opening_tics
        plan.a_count, plan.b_count = len(setting.a.things), len(setting.b.things)
        for frame in self.content.frames.values():
            if action := frame.action:
                if action.name in _READY:
                    plan.ready_frames.add(frame)
                elif action.name in _REFIRE:
                    plan.refire_frames.add(frame)
                elif action.name in _BUSY:
                    plan.busy_frames.add(frame)
        for kind in map(self.content.kind, set(setting.b.things)):
            starts = kind.spawn_frame, kind.see_frame, kind.melee_frame, kind.missile_frame
            plan.busy_frames.update(starts)
        return plan

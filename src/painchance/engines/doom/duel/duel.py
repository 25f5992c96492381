"""A duel's trials under the rules that are exact to the tic: Doom's and Eternity's."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from painchance.diagnostics import Position
from painchance.duel.job import STARTING_POINTS, Plan, Trials, mix
from painchance.engines.doom import blame
from painchance.engines.doom.duel import fight, staging
from painchance.engines.doom.duel.fight import Bout, Script
from painchance.engines.doom.duel.notes import notes_on_fighters
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.sim.map.geometry import Spot
from painchance.engines.doom.sim.math.rng import new_dice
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


class DoomTrials(Trials):
    def __init__(self, plan: Plan) -> None:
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
        self._script = self._write_script()

    def demo_seed(self, trial: int) -> int:
        return 0 if self.staging.fillers else mix(self.plan.seed, trial)

    def map(self, trial: int) -> MapData:
        return replace(self.staging.map, things=self._fillers(trial) + self.staging.map.things)

    def begin(self, trial: int, keeps_commands: bool = False) -> Bout:
        """The fight at tic 0."""
        fillers = self._fillers(trial)
        self._geometry.spots = [Spot(*thing) for thing in fillers] + self._spots
        dice = new_dice(self.rules, self.demo_seed(trial))
        world = World(self.content, self.rules, self._geometry, self._settings, dice)
        world.scripts = self.plan.ring.scripts or world.scripts
        return Bout(world, self._script, len(fillers), keeps_commands)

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

    def _write_script(self) -> Script:
        setting, script = self.plan.setting, Script()
        weapon = setting.a.weapon
        script.weapon = weapon.number if weapon else fight.NO_WEAPON
        if self.staging.weapon_range <= staging.MELEE and setting.stance == "free":
            script.closes_to = max(1, self.staging.weapon_range // 2)
        script.turn_step = 256 if 0 <= self.rules.complevel < 21 else 1
        script.max_tics = setting.max_tics
        script.opening_tics = self.staging.opening_tics
        script.a_count, script.b_count = len(setting.a.things), len(setting.b.things)
        for frame in self.content.frames.values():
            if action := frame.action:
                if action.name in _READY:
                    script.ready_frames.add(frame)
                elif action.name in _REFIRE:
                    script.refire_frames.add(frame)
                elif action.name in _BUSY:
                    script.busy_frames.add(frame)
        for kind in map(self.content.kind, set(setting.b.things)):
            starts = kind.spawn_frame, kind.see_frame, kind.melee_frame, kind.missile_frame
            script.busy_frames.update(starts)
        return script

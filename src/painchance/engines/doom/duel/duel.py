"""A duel under the rules that are exact to the tic: Doom's and Eternity's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom import blame
from painchance.engines.doom.actions import registry
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.duel import eternity_staging, export, replay, staging
from painchance.engines.doom.duel.fight import DoomFight
from painchance.engines.doom.duel.notes import notes_on_fighters
from painchance.engines.doom.duel.player import NO_WEAPON, FightPlan
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.flinch import codepointer_activity, flinch_ends
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.map.geometry import Spot
from painchance.engines.doom.sim.math.rng import STARTING_POINTS, new_rng
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.world import World
from painchance.files import PathLike
from painchance.formats.archives import Source
from painchance.formats.mapdata import MapThing
from painchance.model.engine import Duel
from painchance.model.score import Score
from painchance.model.setup import DuelSetup
from painchance.results.duel import Export
from painchance.results.replay import Replay
from painchance.stats import mix

_SPECS = [it.spec for it in registry.pointers()]
_READY = {it.name for it in _SPECS if it.role == "ready"}
_REFIRE = {it.name for it in _SPECS if it.role == "refire" or it.jumps == "held"}


class DoomDuel(Duel):
    def __init__(
        self,
        mod: DoomMod,
        definitions: Definitions,
        rules: Rules,
        scripts: Scripts | None,
        setup: DuelSetup,
    ) -> None:
        if setup.fire == "alt":
            raise InputError(f"under the {rules.name} rules a duel uses only the primary fire")
        self.setup = setup
        self._mod, self._definitions, self._rules, self._scripts = mod, definitions, rules, scripts
        if isinstance(definitions, EdfDefinitions):
            self.staging, self.content = eternity_staging.stage(definitions, rules, setup)
        else:
            self.staging = staging.stage(definitions, rules, setup)
            patch = Source(export.PATCH_NAME, self.staging.patch.encode())
            self.content = link_content(apply_patches(definitions, [patch]), rules)
        self.distance = self.staging.distance
        self.population = STARTING_POINTS if self.staging.fillers else None
        self._geometry = link_level(self.staging.map, rules)
        self._spots = self._geometry.spots
        self._settings = Settings(skill=setup.skill - 1, fast=setup.fast)
        self._plan = self._plan_fight()

    def begin(self, trial: int, keeps_commands: bool = False) -> DoomFight:
        """The fight at tic 0."""
        fillers = self._fillers(trial)
        self._geometry.spots = [Spot(*thing) for thing in fillers] + self._spots
        rng = new_rng(self._rules, self._demo_seed(trial))
        world = World(self.content, self._rules, self._geometry, self._settings, rng)
        world.scripts = self._scripts or world.scripts
        return DoomFight(world, self._plan, len(fillers), keeps_commands)

    def fight(self, trial: int) -> Score:
        fight = self.begin(trial)
        while fight.run():
            pass
        return fight.close()

    def locate(self, problem: Problem) -> Problem:
        return blame.locate(self._definitions, problem)

    def notes(self) -> Iterable[str]:
        return self._notes

    def watch(self, trial: int) -> Replay:
        return replay.record(self.begin(trial), trial)

    def export(self, trial: int, folder: PathLike) -> Export:
        recording = export.record(self.begin(trial, keeps_commands=True), self._definitions)
        level = replace(self.staging.map, things=self._fillers(trial) + self.staging.map.things)
        game = export.Game(
            self._mod, self._rules, level, self.staging.patch, self._demo_seed(trial)
        )
        return export.write_case(folder, game, self.setup, trial, recording)

    @cached_property
    def _notes(self) -> tuple[str, ...]:
        game = self._definitions, self._rules, self.content
        return tuple(notes_on_fighters(*game, self.setup, self.staging))

    def _demo_seed(self, trial: int) -> int:
        return 0 if self.staging.fillers else mix(self.setup.seed, trial)

    def _fillers(self, trial: int) -> list[MapThing]:
        """Vanilla has no seed, but each thing in a map moves it along its table of numbers."""
        if self.staging.fillers is None:
            return []
        single, double = self.staging.fillers
        # An odd stride visits every starting point, and spreads a few trials over all of them.
        draws = (mix(self.setup.seed, 0) + 157 * trial) % STARTING_POINTS
        numbers = [double] * (draws // 2) + [single] * (draws % 2)
        return [MapThing(512, 512, 0, number) for number in numbers]

    def _plan_fight(self) -> FightPlan:
        setup, plan = self.setup, FightPlan(flinch_ends(codepointer_activity))
        weapon = setup.a.weapon
        plan.weapon = weapon.number if weapon else NO_WEAPON
        plan.reach = self.staging.weapon_range if weapon else 0
        plan.follows_at = self.distance if setup.stance == "free" else 0
        if self.staging.weapon_range <= staging.MELEE and setup.stance == "free":
            plan.closes_to = max(1, self.staging.weapon_range // 2)
        plan.turn_step = 256 if 0 <= self._rules.complevel < 21 else 1
        plan.max_tics = setup.max_tics
        plan.opening_tics = self.staging.opening_tics
        plan.a_count, plan.b_count = len(setup.a.things), len(setup.b.things)
        for frame in self.content.frames.values():
            if action := frame.action:
                if action.name in _READY:
                    plan.ready_frames.add(frame)
                elif action.name in _REFIRE:
                    plan.refire_frames.add(frame)
        return plan

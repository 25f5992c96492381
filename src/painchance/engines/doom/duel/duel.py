"""A duel under the rules that are exact to the tic: Doom's and Eternity's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom import blame
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.duel import eternity_staging, export, replay, room, staging
from painchance.engines.doom.duel.fight import DoomFight
from painchance.engines.doom.duel.notes import notes_on_fighters
from painchance.engines.doom.duel.plan import NO_WEAPON, FightPlan, Repute
from painchance.engines.doom.duel.study import Study, new_plan
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.engines.doom.formats.demo import Demo
from painchance.engines.doom.link.relink import Linker
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.combat import litter
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.map.geometry import Spot
from painchance.engines.doom.sim.math.rng import STARTING_POINTS, new_rng
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.world import World
from painchance.files import PathLike
from painchance.formats.archives import Source
from painchance.formats.mapdata import MapThing, write_map
from painchance.model.duel import Duel
from painchance.model.player.room import Room
from painchance.model.score import Score
from painchance.model.setup import ENDURING_HEALTH, DuelSetup
from painchance.results.duel import Export
from painchance.results.replay import Replay
from painchance.stats import mix


class DoomDuel(Duel):
    budget = 80_000_000

    def __init__(
        self,
        mod: DoomMod,
        definitions: Definitions,
        rules: Rules,
        scripts: Scripts | None,
        setup: DuelSetup,
        linker: Linker | None = None,
    ) -> None:
        if setup.fire == "alt":
            raise InputError(f"under the {rules.name} rules a duel uses only the primary fire")
        self.setup = setup
        self._mod, self._definitions, self._rules, self._scripts = mod, definitions, rules, scripts
        self._linker = linker = linker or Linker(rules)
        if isinstance(definitions, EdfDefinitions):
            self.staging, self._linked = eternity_staging.stage(definitions, rules, setup, linker)
        else:
            self.staging = staging.stage(definitions, rules, setup, linker.uses)
            patch = Source(export.PATCH_NAME, self.staging.patch.encode())
            self._linked = linker.link(apply_patches(definitions, [patch]))
        self.content = self._linked.content
        self.distance = self.staging.distance
        is_finite = self.staging.fillers and not setup.player_moves
        self.population = STARTING_POINTS if is_finite else None
        self._geometry = linker.link_room(self.staging.map)
        self._spots = self._geometry.spots
        self._settings = Settings(skill=setup.skill - 1, fast=setup.fast)
        self._plan = self._plan_fight()
        self._litter = litter.find(self.content, rules)

    def begin(self, trial: int, keeps_commands: bool = False) -> DoomFight:
        """The fight at tic 0."""
        fillers = 0
        if self.staging.fillers:
            spots = [Spot(*thing) for thing in self._fillers(trial)]
            self._geometry.spots, fillers = spots + self._spots, len(spots)
        rng = new_rng(self._rules, self._demo_seed(trial))
        world = World(self.content, self._rules, self._geometry, self._settings, rng)
        world.scripts = self._scripts or world.scripts
        seed = mix(self.setup.seed, trial) if self._plan.mover else 0
        return DoomFight(world, self._plan, fillers, keeps_commands, seed)

    def fight(self, trial: int) -> Score:
        fight = self.begin(trial)
        fight.world.litter = self._litter
        return fight.play_out(self.spend)

    def release(self) -> None:
        self._linker.give_back(self._linked)

    def locate(self, problem: Problem) -> Problem:
        return blame.locate(self._definitions, problem)

    def notes(self) -> Iterable[str]:
        return self._notes

    def watch(self, trial: int) -> Replay:
        return replay.record(self.begin(trial), trial)

    def export(self, trial: int, folder: PathLike) -> Export:
        recording = export.record(self.begin(trial, keeps_commands=True), self._definitions)
        level = replace(self.staging.map, things=self._fillers(trial) + self.staging.map.things)
        setup = self.setup
        demo = Demo(skill=setup.skill - 1, fast=setup.fast, seed=self._demo_seed(trial))
        patch = Source(export.PATCH_NAME, self.staging.patch.encode())
        game = export.Game(self._mod, self._rules, write_map(level), patch, demo)
        about = f"{setup.a} against {setup.b}: trial {trial} of seed {setup.seed}."
        return export.write_case(folder, game, about, recording)

    @cached_property
    def _notes(self) -> tuple[str, ...]:
        game = self._definitions, self._rules, self.content
        return tuple(notes_on_fighters(*game, self.setup, self.staging))

    @cached_property
    def _study(self) -> Study:
        return Study(self._linked.definitions, self.content, self._rules)

    def _repute(self, kind: ThingType) -> Repute:
        return self._study.repute(kind)

    def _demo_seed(self, trial: int) -> int:
        return 0 if self.staging.fillers else mix(self.setup.seed, trial)

    def _fillers(self, trial: int) -> list[MapThing]:
        return staging.filler_things(self.staging.fillers, self.setup.seed, trial)

    def _plan_fight(self) -> FightPlan:
        setup, weapon = self.setup, self.setup.a.weapon
        walls = Room(room.HALF_WIDTH, setup.room == "pillars")
        plan = new_plan(self.content, self._rules, self._repute, walls)
        plan.weapons = [it.number for it in setup.a.weapons]
        if setup.player_moves or len(plan.weapons) > 1:
            plan.arms = list(map(self._study.arm, setup.a.weapons, self.staging.weapon_ranges))
        plan.mover = setup.player if setup.player_moves else ""
        plan.awake, plan.kill_all, plan.holds_fire = setup.awake, setup.kill_all, setup.holds_fire
        plan.keeps_distance = self.distance if setup.keeps_range else 0
        plan.enduring_health = ENDURING_HEALTH if setup.endures else 0
        plan.weapon = weapon.number if weapon else NO_WEAPON
        plan.reach = self.staging.weapon_range if weapon else 0
        plan.follows_at = self.distance if setup.stance == "free" else 0
        may_close = setup.stance == "free" and not setup.keeps_range
        if self.staging.weapon_range <= staging.MELEE and may_close:
            plan.closes_to = max(1, self.staging.weapon_range // 2)
        plan.max_tics = setup.max_tics
        plan.opening_tics = self.staging.opening_tics
        plan.a_count, plan.b_count = len(setup.a.things), len(setup.b.things)
        return plan

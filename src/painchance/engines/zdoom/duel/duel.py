"""A duel under ZDoom's rules."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from painchance.diagnostics import InputError
from painchance.engines.doom.duel import room
from painchance.engines.doom.duel.staging import MELEE, formation
from painchance.engines.zdoom.duel import export, notes, replay
from painchance.engines.zdoom.duel.dummy import FULL_LOAD, stock_up
from painchance.engines.zdoom.duel.rehearsal import Rehearsals
from painchance.engines.zdoom.names import Names
from painchance.engines.zdoom.sim import start
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.sim.duel.plan import Entrant, FightPlan, Moves
from painchance.engines.zdoom.sim.duel.player import LEAD
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.stage import PLENTY, unsupported_in, world_seed
from painchance.engines.zdoom.vm.classes import Class
from painchance.files import PathLike
from painchance.model.duel import Duel
from painchance.model.player.room import AISLE_HALF_WIDTH, Room
from painchance.model.score import Score
from painchance.model.setup import ENDURING_HEALTH, USUAL_DISTANCE, DuelSetup, Side
from painchance.results.duel import Export
from painchance.results.replay import Replay
from painchance.stats import mix

_GAP = 8
_GREEN_ARMOR = 100
_GALLERY = room.HALF_WIDTH + 64, 0, 180
_WORK_OF_A_TIC = 20  # in thinkers' turns
_COUNTED_TICS = 128


class Duels(NamedTuple):
    """What a game's duels share."""

    rehearsals: Rehearsals
    names: Names
    source: export.Source


class ZDoomDuel(Duel):
    """It is set up as under Doom's rules: B is to the north, and asleep until the first press.

    `as_measured` is only for comparing with the fights measured in ZDoom. There B is due east,
    and appears 1 to 20 tics early.
    """

    budget = 30_000_000

    def __init__(self, duels: Duels, setup: DuelSetup, as_measured: bool = False) -> None:
        self.setup = setup
        self.stage = stage = duels.rehearsals.stage
        self._duels, self._as_measured = duels, as_measured
        self.game = stage.game(setup.skill, setup.fast)
        self.weapon = None if setup.a.weapon is None else stage.classes[setup.a.weapon.number]
        self.monsters = [stage.classes[it] for it in setup.a.things + setup.b.things]
        for kind in (stage.classes[it.number] for it in setup.a.members + setup.b.members):
            stage.require_whole(kind)
        if setup.fire == "alt" and self.weapon is None:
            raise InputError("--fire is for the player's weapon, and he is not in this fight")
        self._radius = max(map(self._radius_of, self.monsters))
        self._has_pillars = setup.room == "pillars"
        self._aisle = AISLE_HALF_WIDTH if self._has_pillars else room.HALF_WIDTH
        if self._has_pillars and self._radius >= self._aisle:
            raise InputError(f"a monster of radius {self._radius} does not fit between the pillars")
        self.distance, self._front = self._settle_distance()
        self.learnt = [
            duels.rehearsals.learn(stage.classes[it.number], setup.fire == "alt", setup.skill)
            for it in setup.a.weapons
        ]
        moved = self.learnt if setup.player_moves else []
        self._legs = [duels.rehearsals.legs(it.handling, setup.skill) for it in moved]
        self.plan = self._plan_fight()
        place = (*self._on_map(self._front, 0), 0 if as_measured else 90)
        is_infight = self.weapon is None
        self.room = stage.room(*(_GALLERY if is_infight else place), is_infight, self._has_pillars)

    def _radius_of(self, kind: Class) -> int:
        """A spawner needs the room of what it may spawn."""
        kinds = [kind, *self._duels.names.choices(kind)]
        radius = max(it.defaults.floats[at.RADIUS] for it in kinds)
        return math.ceil(min(max(radius, 1.0), 1e6))

    def _room_needed(self, side: Side) -> int:
        if side.weapon is not None:
            return self._player_radius + _GAP
        return formation(len(side.members), self._radius, self._aisle)[-1][0] + self._radius + _GAP

    @cached_property
    def _player_radius(self) -> int:
        players = [self.stage.program.classes[it] for it in self.stage.loaded.lumps.player_classes]
        return self._radius_of(players[0]) if players else 16

    def _settle_distance(self) -> tuple[int, int]:
        """Also gives the place of A's front. The player stands at the centre if there is room."""
        setup = self.setup
        least = self._radius + (self._radius if self.weapon is None else self._player_radius) + 1
        east = room.HALF_WIDTH - self._room_needed(setup.b)
        west = self._room_needed(setup.a) - room.HALF_WIDTH
        if east - west < least:
            raise InputError("these monsters are too many or too wide to fit in the room")
        distance = setup.distance or max(least, min(USUAL_DISTANCE, east - west))
        if not least <= distance <= east - west:
            limits = f"from {least} to {east - west}"
            raise InputError(f"for this fight the distance must be {limits}, not {distance}")
        wanted = -distance // 2 if self.weapon is None else 0
        return distance, max(west, min(wanted, east - distance))

    def _plan_fight(self) -> FightPlan:
        setup, classes = self.setup, self.stage.program.classes
        plan = FightPlan(self._duels.rehearsals.lore, [it.handling for it in self.learnt])
        plan.is_awake, plan.kills_all = setup.awake and plan.has_player, setup.kill_all
        plan.holds_fire, plan.b_health = setup.holds_fire, ENDURING_HEALTH * setup.endures
        plan.max_tics, plan.as_measured = setup.max_tics, self._as_measured
        plan.is_pinned, plan.health = setup.stance == "pinned", setup.health or PLENTY
        plan.entrants += self._line_up(setup.a, self._front, -1)
        plan.entrants += self._line_up(setup.b, self._front + self.distance, 1)
        if setup.armor:
            plan.gifts.append(
                (classes["bluearmor" if setup.armor > _GREEN_ARMOR else "greenarmor"], 1)
            )
            plan.amounts.append((classes["basicarmor"], setup.armor))
        if any(it.berserk for it in setup.a.weapons):
            plan.gifts.append((classes["powerstrength"], 1))
        stock_up(plan, min((it.load for it in self._legs), default=FULL_LOAD))
        if plan.has_player and not plan.is_pinned:
            reach = max(it.reach or math.inf for it in plan.weapons)
            if reach <= MELEE and not setup.keeps_range:
                plan.closes_to = max(1, int(reach) // 2)
            plan.follows_at = self.distance
        if setup.player_moves or len(plan.weapons) > 1:
            practised = [self._duels.rehearsals.practise(it, setup.skill) for it in plan.weapons]
            plan.arms = [it.arm for it in practised]
        if setup.player_moves:
            plan.arcs = [it.arc for it in practised]
            walls = Room(float(room.HALF_WIDTH), self._has_pillars)
            plan.moves = Moves(setup.player, walls, self._legs[0].body)
            plan.moves.keeps_distance = float(self.distance * setup.keeps_range)
        return plan

    def _line_up(self, side: Side, front: int, sign: int) -> Iterator[Entrant]:
        places = formation(len(side.things), self._radius, self._aisle)
        angle = (180.0 if sign > 0 else 0.0) + (0.0 if self._as_measured else 90.0)
        for number, (depth, offset) in zip(side.things, places, strict=True):
            x, y = self._on_map(front + sign * depth, sign * offset)
            yield Entrant(self.stage.classes[number], float(x), float(y), angle, sign < 0)

    def _on_map(self, along: int, across: int) -> tuple[int, int]:
        """A place that is given by the line of fire."""
        return (along, across) if self._as_measured else (-across, along)

    def seed_of(self, trial: int) -> int:
        return world_seed(self.setup.seed, trial)

    def phases_of(self, trial: int) -> list[int]:
        seed = self.seed_of(trial)
        drawn = [mix(seed, it) >> 8 & 255 for it in range(len(self.plan.entrants))]
        return [1 + mix(seed, 0) % LEAD] if self._as_measured else drawn

    @contextmanager
    def begin(self, trial: int, keeps_commands: bool = False) -> Iterator[Fight]:
        """The fight at tic 0. Within it, a script's abort is a Fault."""
        world = start.empty_world(self.game, self.room, self.seed_of(trial))
        try:
            with self.stage.running():
                seed = mix(self.setup.seed, trial)
                yield Fight(world, self.plan, self.phases_of(trial), seed, keeps_commands)
        finally:
            close(world)

    def fight(self, trial: int) -> Score:
        with self.begin(trial) as fight:
            world, is_on = fight.world, True
            while is_on:
                began, is_on = world.time, fight.run(_COUNTED_TICS)
                self.spend((world.time - began) * (_WORK_OF_A_TIC + world.thinkers.count))
            fight.score.unsupported = unsupported_in(fight.world)
            return fight.close()

    def notes(self) -> Iterator[str]:
        yield from notes.on_game(self.stage, self.game, self.setup)
        yield from notes.on_fighters(self.stage, self._duels.names, self.setup, self.monsters)
        yield from notes.on_legs(self._legs)
        for it in self.learnt:
            yield from notes.on_weapon(self._duels.names, it)
            if self.plan.is_pinned:
                yield from notes.on_reach(it.handling.reach, self.distance, self._radius)

    def unsupported(self) -> list[str]:
        return self.stage.doubts()

    def watch(self, trial: int) -> Replay:
        with self.begin(trial) as fight:
            return replay.record(fight, trial, self._has_pillars)

    def export(self, trial: int, folder: PathLike) -> Export:
        source = self._duels.source
        about = f"{self.setup.a} against {self.setup.b}: trial {trial} of seed {self.setup.seed}."
        with self.begin(trial, keeps_commands=True) as fight:
            draws = self.seed_of(trial), self.phases_of(trial)
            return export.write_case(folder, export.case_files(fight, source, *draws, about))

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
from painchance.engines.zdoom.duel.rehearsal import Rehearsals, stock_up
from painchance.engines.zdoom.names import Names
from painchance.engines.zdoom.sim import start
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.sim.duel.plan import Entrant, FightPlan
from painchance.engines.zdoom.sim.duel.player import LEAD
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.stage import PLENTY, unsupported_in
from painchance.engines.zdoom.vm.classes import Class
from painchance.files import PathLike
from painchance.model.engine import Duel
from painchance.model.score import Score
from painchance.model.setup import USUAL_DISTANCE, DuelSetup, Side
from painchance.results.duel import Export
from painchance.results.replay import Replay
from painchance.stats import mix

_GAP = 8
_GREEN_ARMOR = 100
_GALLERY = room.HALF_WIDTH + 64, 0, 180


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
        self.distance, self._front = self._settle_distance()
        self.learnt = self.weapon and duels.rehearsals.learn(
            self.weapon, setup.fire == "alt", setup.skill
        )
        self.plan = self._plan_fight()
        x, y = self._on_map(self._front, 0)
        if self.weapon is None:
            self.room = stage.room(*_GALLERY, gallery=True)
        else:
            self.room = stage.room(x, y, 0 if as_measured else 90)

    def _radius_of(self, kind: Class) -> int:
        """A spawner needs the room of what it may spawn."""
        kinds = [kind, *self._duels.names.choices(kind)]
        radius = max(it.defaults.floats[at.RADIUS] for it in kinds)
        return math.ceil(min(max(radius, 1.0), 1e6))

    def _room_needed(self, side: Side) -> int:
        if side.weapon is not None:
            return self._player_radius + _GAP
        return formation(len(side.members), self._radius)[-1][0] + self._radius + _GAP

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
        setup, learnt, classes = self.setup, self.learnt, self.stage.program.classes
        plan = FightPlan(self._duels.rehearsals.lore, [learnt.handling] if learnt else [])
        plan.max_tics, plan.as_measured = setup.max_tics, self._as_measured
        plan.is_pinned, plan.health = setup.stance == "pinned", setup.health or PLENTY
        plan.entrants += self._line_up(setup.a, self._front, -1)
        plan.entrants += self._line_up(setup.b, self._front + self.distance, 1)
        if setup.armor:
            plan.gifts.append(
                (classes["bluearmor" if setup.armor > _GREEN_ARMOR else "greenarmor"], 1)
            )
            plan.amounts.append((classes["basicarmor"], setup.armor))
        if setup.a.members[0].berserk:
            plan.gifts.append((classes["powerstrength"], 1))
        if learnt:
            stock_up(plan, learnt.handling)
            if not plan.is_pinned:
                reach = learnt.handling.reach
                plan.closes_to = max(1, reach // 2) if 0 < reach <= MELEE else 0
                plan.follows_at = self.distance
        return plan

    def _line_up(self, side: Side, front: int, sign: int) -> Iterator[Entrant]:
        places = formation(len(side.things), self._radius)
        angle = (180.0 if sign > 0 else 0.0) + (0.0 if self._as_measured else 90.0)
        for number, (depth, offset) in zip(side.things, places, strict=True):
            x, y = self._on_map(front + sign * depth, sign * offset)
            yield Entrant(self.stage.classes[number], float(x), float(y), angle, sign < 0)

    def _on_map(self, along: int, across: int) -> tuple[int, int]:
        """A place that is given by the line of fire."""
        return (along, across) if self._as_measured else (-across, along)

    def seed_of(self, trial: int) -> int:
        return mix(self.setup.seed, trial) & 0x7FFFFFFF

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
                yield Fight(world, self.plan, self.phases_of(trial), keeps_commands)
        finally:
            close(world)

    def fight(self, trial: int) -> Score:
        with self.begin(trial) as fight:
            while fight.run():
                pass
            fight.score.unsupported = unsupported_in(fight.world)
            return fight.close()

    def notes(self) -> Iterator[str]:
        yield from notes.on_game(self.stage, self.game, self.setup)
        yield from notes.on_fighters(self.stage, self._duels.names, self.setup, self.monsters)
        if self.learnt:
            yield from notes.on_weapon(self._duels.names, self.learnt)
            if self.plan.is_pinned:
                yield from notes.on_reach(self.learnt.handling.reach, self.distance, self._radius)

    def unsupported(self) -> list[str]:
        return self.stage.doubts()

    def watch(self, trial: int) -> Replay:
        with self.begin(trial) as fight:
            return replay.record(fight, trial)

    def export(self, trial: int, folder: PathLike) -> Export:
        source = self._duels.source
        about = f"{self.setup.a} against {self.setup.b}: trial {trial} of seed {self.setup.seed}."
        with self.begin(trial, keeps_commands=True) as fight:
            draws = self.seed_of(trial), self.phases_of(trial)
            return export.write_case(folder, export.case_files(fight, source, *draws, about))

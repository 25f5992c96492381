"""A duel under ZDoom's rules."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.duel import replay, room, staging
from painchance.engines.doom.duel.player import LONGEST_RAISE, FightPlan
from painchance.engines.doom.flinch import flinch_ends
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.rng import new_rng
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed import names
from painchance.engines.zdoom.fixed.compiler import survey
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.fight import ZDoomFight
from painchance.engines.zdoom.fixed.sim import marks, states, ticker, units
from painchance.engines.zdoom.fixed.sim.actor import actor_of, scene_of, traits_of
from painchance.engines.zdoom.fixed.stage import Stage, activity
from painchance.model.engine import Duel
from painchance.model.score import Score
from painchance.model.setup import USUAL_DISTANCE, DuelSetup, Side
from painchance.results.replay import Replay
from painchance.stats import mix

_PLAYER_RADIUS = 16
_GAP = 8
_LEAD = 20  # tics in which monsters run their spawn frames: about what a weapon takes to rise


class ZDoomDuel(Duel):
    """It is set up as under Doom's rules: B is to the north, and asleep until the first press.

    `as_measured` is only for comparing with the fights measured in ZDoom. There B is due east,
    it appears 1 to 20 tics early, and no hit pushes the player.
    """

    def __init__(self, game: ClassLinker, setup: DuelSetup, as_measured: bool = False) -> None:
        self.setup = setup
        self._as_measured = as_measured
        self.stage = Stage(game)
        members = setup.a.members + setup.b.members
        self.kinds = {it.number: game.content.kind(it.number) for it in members}
        weapon = setup.a.weapon
        self.weapon = None if weapon is None else self.kinds[weapon.number]
        self.reach = 0 if self.weapon is None else survey.melee_reach(self.weapon)
        self._settings = Settings(skill=setup.skill - 1, fast=setup.fast)
        monsters = [self.kinds[it] for it in setup.a.things + setup.b.things]
        self._radius = max(-(-max(it.radius for it in monsters) // UNIT), 1)
        self.distance, self._front = self._settle_distance()
        self._plan = plan = FightPlan(flinch_ends(activity))
        plan.max_tics, plan.reach = setup.max_tics, self.reach
        if setup.stance == "free":
            plan.closes_to = max(1, self.reach // 2) if self.reach else 0
            plan.follows_at = self.distance

    def _room_needed(self, side: Side) -> int:
        if side.weapon is not None:
            return _PLAYER_RADIUS + _GAP
        return staging.formation(len(side.members), self._radius)[-1][0] + self._radius + _GAP

    def _settle_distance(self) -> tuple[int, int]:
        """Also gives the place of A's front. The player stands at the centre if there is room."""
        setup = self.setup
        least = self._radius + (self._radius if self.weapon is None else _PLAYER_RADIUS) + 1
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

    def begin(self, trial: int) -> ZDoomFight:
        """The fight at the tic in which the monsters appear, with the weapon raised."""
        setup = self.setup
        rng = new_rng(self.stage.game.rules, mix(setup.seed, trial))
        world = self.stage.world(rng, self._settings)
        is_pinned = setup.stance == "pinned"
        if self.weapon is not None:
            health = setup.health or staging.PLENTY
            x, y = self._on_map(self._front, 0)
            body = self.stage.place_player(world, x, health, setup.armor, y)
            body.angle = 0 if self._as_measured else trig.DEG90
            player = actor_of(body)
            player.is_pinned = is_pinned
            player.put(marks.DONTTHRUST, self._as_measured)
            self.stage.arm(world, self.weapon, setup.a.members[0].berserk)
            while world.time < LONGEST_RAISE and not scene_of(world).is_ready:
                ticker.tick(world, 0, 0)
        a = list(self._place(world, setup.a, self._front, -1))
        b = list(self._place(world, setup.b, self._front + self.distance, 1))
        for thing in a + b:
            actor_of(thing).is_pinned = is_pinned
            if a:  # whatever their classes say, the sides are enemies
                thing.flags = thing.flags & ~flags.FRIEND | flags.FRIEND * (thing in a)
        lead = 0 if a else units.between(rng, 1, _LEAD) if self._as_measured else _LEAD
        return ZDoomFight(world, self._plan, a, b, lead, self._as_measured)

    def fight(self, trial: int) -> Score:
        fight = self.begin(trial)
        while fight.run():
            pass
        return fight.close()

    def locate(self, problem: Problem) -> Problem:
        return self.stage.locate(problem)

    def notes(self) -> Iterator[str]:
        return _notes(self)

    def unsupported(self) -> list[str]:
        return self.stage.doubts()

    def watch(self, trial: int) -> Replay:
        north = not self._as_measured
        return replay.record(self.begin(trial), trial, north, lambda it: abs(actor_of(it).scale_y))

    def _place(self, world: World, side: Side, front: int, sign: int) -> Iterator[Thing]:
        places = staging.formation(len(side.things), self._radius)
        for number, (depth, offset) in zip(side.things, places, strict=True):
            kind = self.kinds[number]
            states.usable(world, kind)
            z = spawning.ON_CEILING if kind.flags & flags.SPAWNCEILING else spawning.ON_FLOOR
            x, y = self._on_map(front + sign * depth, sign * offset)
            thing = states.place(world, kind, x * UNIT, y * UNIT, z)
            thing.angle = trig.DEG180 if sign > 0 else 0
            if not self._as_measured:
                thing.angle += trig.DEG90
                if thing.tics > 0:  # as for any thing in a map
                    thing.tics = units.between(world.rng, 1, thing.tics)
            yield thing

    def _on_map(self, along: int, across: int) -> tuple[int, int]:
        """A place that is given by the line of fire."""
        return (along, across) if self._as_measured else (-across, along)


def _notes(duel: ZDoomDuel) -> Iterator[str]:
    setup = duel.setup
    monsters = [duel.kinds[it] for it in dict.fromkeys(setup.a.things + setup.b.things)]
    for kind in duel.kinds.values():
        game = duel.stage.game
        yield from names.remarks(game, "", game.key_of(kind))
    for kind in monsters:
        if not kind.flags & flags.SHOOTABLE:
            yield f"{kind.name} is not SHOOTABLE when it spawns."
        if duel.weapon is not None and kind.flags & flags.FRIEND:
            yield f"{kind.name} is the player's friend, and does not fight back."
        if heirs := _heirs(kind):
            yield f"{kind.name} counts as dead when it dies, though it leaves {', '.join(heirs)}."
    if setup.stance == "pinned" and duel.reach:
        within = duel.reach + max(it.radius for it in monsters) // UNIT
        if duel.distance >= within:
            yield f"Pinned, this weapon cannot reach: it needs a distance under {within}."


def _heirs(kind: ThingType) -> list[str]:
    deaths = survey.reachable([kind.death_frame, kind.gib_frame], kind)
    made = (piece.kind for frame in deaths for piece in survey.pieces_of(frame))
    return sorted({it.name for it in made if it and traits_of(it).has(marks.ISMONSTER)})

"""A duel in a Quake mod."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress

from painchance.diagnostics import Fault, InputError
from painchance.engines.quake.armory import Armory
from painchance.engines.quake.duel import replay
from painchance.engines.quake.duel.staging import stage
from painchance.engines.quake.names import Build, build_of
from painchance.engines.quake.sim.duel.fight import Fight
from painchance.engines.quake.sim.duel.plan import Plan
from painchance.engines.quake.sim.duel.roster import distance
from painchance.engines.quake.sim.level import Level
from painchance.engines.quake.sim.physics.room import Room
from painchance.engines.quake.sim.rng import short_seed
from painchance.engines.quake.sim.server import FRAMES_PER_SECOND, Server
from painchance.engines.quake.vm.state import PLAYER
from painchance.engines.quake.weapons import stock_weapon
from painchance.model.duel import Duel
from painchance.model.player import room as rooms
from painchance.model.player import senses
from painchance.model.player.arms import FAR, MELEE
from painchance.model.score import LET_GO, TAPPED, Score
from painchance.model.setup import DuelSetup
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.replay import Replay

NOT_FAST = "Quake has no fast monsters: try the skill nightmare"

_REHEARSAL = 8  # seconds
_FUEL_PER_FIGHTER = 500_000  # statements a second
_WORK_OF_A_TIC = 10  # in entities' turns
_COUNTED_FRAMES = 512


class QuakeDuel(Duel):
    frames_per_second = FRAMES_PER_SECOND
    budget = 30_000_000

    def __init__(
        self,
        armory: Armory,
        level: Level,
        setup: DuelSetup,
        healths: Mapping[str, float],
        keeps_free_armor: bool,
    ) -> None:
        if setup.fast:
            raise InputError(NOT_FAST)
        if setup.fire == "alt":
            raise InputError("Quake has no second trigger: a mod's other weapons are impulse-N")
        self.setup = setup
        self._armory = armory
        self._healths = dict(healths)
        self._keeps_free_armor = keeps_free_armor
        self._weapons = [armory.weapon(it.number) for it in setup.a.weapons]
        classes = (it.name for it in (*setup.a.members, *setup.b.members) if it.kind == "thing")
        self._builds = {
            it: _fighting_build(level, it, setup.skill) for it in dict.fromkeys(classes)
        }
        self._staging = stage(setup, self._builds)
        self.distance = self._staging.distance
        self._pillars = rooms.pillar_boxes() if setup.room == "pillars" else []

        server = self._server = Server(armory.program, armory.settings)
        edges = [float(edge) for box in self._pillars for edge in box]
        server.room = Room(self._staging.half_width, edges)
        server.is_pinned = setup.stance == "pinned"
        server.fuel_per_second += _FUEL_PER_FIGHTER * len(self._staging.things)
        self._plan = self._plan_fight()
        self._rehearse()
        if not self._world_rolls_dice():
            self._plan.world = server.save()

    def begin(self, trial: int) -> Fight:
        fight = Fight(self._server, self._plan)
        fight.begin(trial)
        return fight

    def fight(self, trial: int) -> Score:
        fight = self.begin(trial)
        state, is_on = self._server.state, True
        while is_on:
            began, is_on = fight.tic, fight.run(_COUNTED_FRAMES)
            self.spend((fight.tic - began) * (_WORK_OF_A_TIC + len(state.freed_at)))
        score = fight.close()
        for weapon in self._weapons:
            if weapon.handling.holds_for:
                score.notes |= TAPPED if weapon.handling.holds_for == 1 else LET_GO
        return score

    def watch(self, trial: int) -> Replay:
        return replay.record(self.begin(trial), trial, self._pillars)

    def notes(self) -> Iterator[str]:
        setup = self.setup
        if self._weapons and self._plan.armor < 0:
            points, share = self._armory.free_armor
            if points > 0 and share > 0:
                yield (
                    f"With the weapons, this mod's impulse 9 gives {points:g} armor, which takes "
                    f"{share:.0%} of each hit while it lasts. The damage is the health that he "
                    "lost. With --health or --armor he has only the armor that you give."
                )
        if self._weapons and not setup.player_moves and not setup.holds_fire:
            if all(it.arm.is_melee for it in self._weapons):
                yield (
                    "The turret does not walk, so he can strike only what comes to him. "
                    "With --player casual he goes after it."
                )
        for named, weapon in zip(setup.a.weapons, self._weapons, strict=True):
            stock = stock_weapon(named.number)
            if weapon.model and not (stock and stock.model in weapon.model):
                yield f"In this mod {named.label} is the weapon whose model is {weapon.model}."
        for name, build in self._builds.items():
            if build.swims:
                label = next(
                    (it.label for it in setup.a.members + setup.b.members if it.name == name), name
                )
                yield f"{label} swims, and the room is dry, so it cannot move as it would in water."
        if len(self._staging.things) > 2 and not self._weapons:
            yield "No monster seeks another, so one that has no enemy left is set on the nearest."

    def _world_rolls_dice(self) -> bool:
        """Or warns, which each fight must then be told of."""
        server = self._server
        server.rng.begin(0, 0, 0)
        server.forget_problems()
        server.load_world(self.setup.skill)
        return server.rng.drawn > 0 or bool(server.problems)

    def _bare_plan(self, seed: int, max_tics: int) -> Plan:
        room = rooms.Room(self._staging.half_width, bool(self._pillars))
        plan = Plan(self.setup.skill, seed, max_tics, room)
        plan.things, plan.a_count = self._staging.things, self._staging.a_count
        plan.handlings = [it.handling for it in self._weapons]
        plan.arms = [it.arm for it in self._weapons]
        return plan

    def _plan_fight(self) -> Plan:
        setup = self.setup
        plan = self._bare_plan(short_seed(setup.seed), setup.max_tics)
        plan.healths = self._healths
        plan.player, plan.distance = setup.player, self.distance
        plan.health = setup.health or 0
        # The plain turret's fight is the one that is measured in DarkPlaces, so he keeps any gift.
        is_plain = not (setup.health or setup.armor or setup.player_moves or setup.awake)
        plan.armor = -1 if is_plain and self._keeps_free_armor else setup.armor
        plan.is_awake, plan.kills_all = setup.awake, setup.kill_all
        plan.holds_fire, plan.endures = setup.holds_fire, setup.endures
        plan.keeps_range = setup.keeps_range
        return plan

    def _rehearse(self) -> None:
        """A fight with no pain, to learn what the monsters do when they are not staggering."""
        server, plan = self._server, self._bare_plan(0, _REHEARSAL * TICS_PER_SECOND)
        plan.holds_fire = plan.endures = True
        fight = Fight(server, plan)
        server.watch.learn(True)
        with suppress(Fault):
            fight.begin(0)
            if self.setup.player_moves:
                self._study_attacks(fight)
            fight.run()
        server.watch.learn(False)

    def _study_attacks(self, fight: Fight) -> None:
        """What a player would know of them: which burst, and which hit from afar at once."""
        watch, plan = self._server.watch, self._plan
        watch.follow_attacks()
        monsters = fight.roster.members[1:]
        calm = dict.fromkeys(monsters, 0)  # the last tic in which each was not attacking
        while fight.run(1):
            calm |= {it: fight.tic for it in monsters if not watch.attacking[it.entity]}
            for hit in (it for it in watch.hits if it.victim == PLAYER):
                source = fight.roster.member(hit.inflictor)
                if source is None and 0 < hit.splash < FAR:
                    plan.splashes[hit.model] = hit.splash
                elif source in calm and distance(self._server.state, PLAYER, source.entity) > MELEE:
                    is_slow = fight.tic - calm[source] >= senses.TIME_TO_HIDE
                    signs = senses.INSTANT | senses.SLOW_TO_STRIKE * is_slow
                    plan.signs.setdefault(plan.things[source.number].classname, signs)


def _fighting_build(level: Level, classname: str, skill: int) -> Build:
    build = build_of(level, classname, skill)
    here = level.program.progs.position
    if not build.is_there:
        raise InputError(f"{classname} removes itself as it spawns, so it cannot fight", here)
    if not build.can_be_hurt:
        cause = f"{classname} cannot be hurt as it spawns, so it cannot fight"
        raise InputError(f"{cause}: it may be a boss that waits for a trigger in its map", here)
    return build

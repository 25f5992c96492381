"""One fight: which of each frame's events count toward its score."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim import gunner
from painchance.engines.quake.sim.duel.plan import Plan, equip, provoke, rounded, stage
from painchance.engines.quake.sim.duel.player import DuelPlayer
from painchance.engines.quake.sim.duel.roster import Member, Roster, distance, radius
from painchance.engines.quake.sim.server import FRAME, FRAMES_PER_SECOND, Server
from painchance.engines.quake.sim.watch import KILLED, STAGGERED, Hit
from painchance.engines.quake.vm.state import PLAYER, WORLD, State
from painchance.model import score as scores
from painchance.model.score import GOING, TIMED_OUT, Score
from painchance.model.setup import ENDURING_HEALTH

_FRAMES_AT_ONCE: Final = 4096  # compiled code does not notice Ctrl-C
_TICS: Final = 35  # in a second
_LINGERS: Final = 5 * FRAMES_PER_SECOND  # with --kill-all, for what the last death may bring forth
_NEVER: Final = -1


def tic_of(frames: i64) -> i64:
    return (frames * _TICS + FRAMES_PER_SECOND // 2) // FRAMES_PER_SECOND


@final
class Totals:
    """What is counted in fractions, or must be taken back if it comes after the last death."""

    def __init__(self) -> None:
        self.frames: i64 = 0
        self.taken = 0.0
        self.own = 0.0
        self.dealt = 0.0
        self.attacks: i64 = 0
        self.lived: i64 = 0  # frames, for each of B
        self.in_pain: i64 = 0

    def copy(self) -> Totals:
        other = Totals()
        other.frames, other.attacks = self.frames, self.attacks
        other.lived, other.in_pain = self.lived, self.in_pain
        other.taken, other.own, other.dealt = self.taken, self.own, self.dealt
        return other


@final
class Fight:
    def __init__(self, server: Server, plan: Plan) -> None:
        self.server = server
        self.plan = plan
        self.score = Score(plan.max_tics)
        self.roster = Roster(self.score)
        self.player: DuelPlayer | None = None
        self.totals = Totals()
        self.tic: i64 = 0
        self.goes_on = True
        self._at_last_death: Totals | None = None
        self._health_field: i64 = server.program.fields.health
        self._health = 0.0  # that B came with
        self._shot_at: i64 = _NEVER  # frames
        self._struck_at: i64 = _NEVER
        self._harmed_at: i64 = _NEVER

    def begin(self, trial: i64) -> None:
        server, plan, score = self.server, self.plan, self.score
        server.forget_problems()
        entities = stage(server, plan, trial)
        state = server.state
        for index, entity in enumerate(entities):
            self._enlist(state, entity, index)
        if plan.handlings:
            equip(state, plan)
            self.roster.members[0].health = state.get(PLAYER, state.program.fields.health)
            self.player = DuelPlayer(server, plan, self.roster, trial)
        score.began = 0
        score.runs_out = plan.holds_fire or plan.endures
        score.waits = plan.kills_all
        score.start_clock(0)
        for member in self.roster.members:
            self._set_on_foe(state, member)
        self._begin_tic(state)

    def _enlist(self, state: State, entity: i64, index: i64) -> None:
        server, thing = self.server, self.plan.things[index]
        if not state.in_use(entity):
            entity = self._replacement(state, thing.x, thing.y, entity)
        if not state.is_alive(entity):
            who = "the player" if entity == PLAYER else "what it spawns"
            culprit = "PutClientInServer" if entity == PLAYER else thing.classname
            cause = f"{who} is not alive when the fight starts"
            raise server.fault("no-fighter", cause, state.program.find(culprit))
        if thing.classname in self.plan.healths:
            state.put(entity, state.program.fields.health, self.plan.healths[thing.classname])
        member = self.roster.enlist(state, entity, index < self.plan.a_count)
        if not member.is_a:
            self._health += member.health

    def _replacement(self, state: State, x: float, y: float, gone: i64) -> i64:
        """The monster that is nearest to the place of one that has removed itself."""
        origin: i64 = state.program.fields.origin
        least = 128.0
        for entity in range(i64(len(state.freed_at))):
            apart = abs(state.get(entity, origin) - x) + abs(state.get(entity, origin + 1) - y)
            if apart < least and self.roster.is_stray(state, entity):
                gone, least = entity, apart
        return gone

    def _set_on_foe(self, state: State, member: Member) -> None:
        foe = self.roster.nearest_foe(state, member)
        if foe is not None and member.entity != PLAYER:
            provoke(self.server, member.entity, foe.entity)

    def run(self, most_frames: i64 = _FRAMES_AT_ONCE) -> bool:
        """Plays up to this many frames, and says whether the fight goes on."""
        state = self.server.state
        while self.goes_on and most_frames > 0:
            self._frame(state)
            most_frames -= 1
        return self.goes_on

    def rest(self) -> None:
        """A frame after the fight, in which the player does nothing."""
        if self.player is not None:
            self.player.rest(self.server.state)
        self.server.frame(FRAME)
        self._note_spawns()

    def _frame(self, state: State) -> None:
        server, player, totals = self.server, self.player, self.totals
        if player is not None:
            if self._at_last_death is None:
                player.press(state)
            else:
                player.rest(state)
        server.frame(FRAME)
        totals.frames += 1
        if len(server.watch.spawns) > 0:
            self._note_spawns()
        if state.has_new_solid:
            self._note_missiles(state)
        if player is not None:
            has_struck = not player.hands.handling.uses_ammo and gunner.has_struck(server)
            if player.hands.has_shot(state, has_struck):
                self._shot_at = totals.frames
                self.score.attack(0, totals.frames)
        for hit in server.watch.hits:
            self._note_hit(state, hit)
        for member in self.roster.members:
            if member.is_alive:
                self._look_at(state, member)
        if self.goes_on and tic_of(totals.frames) > self.tic:
            self.tic += 1
            self._end_tic(state)

    def _note_spawns(self) -> None:
        spawns = self.server.watch.spawns
        for index in range(i64(0), i64(len(spawns)), 2):
            self.roster.spawned(spawns[index], spawns[index + 1])

    def _note_missiles(self, state: State) -> None:
        state.has_new_solid = False
        for entity in state.solids:
            if self.roster.is_new_missile(state, entity):
                self._count_attack(self.roster.launcher(state, entity))

    def _count_attack(self, member: Member | None) -> None:
        frames: i64 = self.totals.frames
        if member is not None and member.entity != PLAYER and member.attacked_at != frames:
            member.attacked_at = frames
            self.score.attack(member.number, frames)
            if not member.is_a:
                self.totals.attacks += 1

    def _note_hit(self, state: State, hit: Hit) -> None:
        roster, totals = self.roster, self.totals
        victim = roster.member(hit.victim)
        if victim is None or not victim.is_alive:
            return
        if hit.inflictor != hit.victim:
            self._count_attack(roster.member(hit.inflictor))
        victim.lost += hit.lost
        if victim.is_a:
            # A monster that blows up may name whoever killed it as the attacker.
            source = roster.member(hit.inflictor) or roster.maker(hit.attacker)
            source = source or roster.maker(hit.inflictor)
            totals.taken += hit.lost
            if source is not None and source.is_a:
                totals.own += hit.lost
        else:
            self._struck_at = totals.frames
            totals.dealt += min(hit.lost, hit.health)
            if hit.lost > 0.0:
                self._harmed_at = totals.frames
            if hit.reaction == STAGGERED:
                victim.is_in_pain = True
                self.score.flinch(victim.number)
        if hit.reaction == KILLED and not state.is_alive(hit.victim):
            self._kill(state, victim)

    def _look_at(self, state: State, member: Member) -> None:
        """After each frame. A mod may also take health without its damage function."""
        health = state.get(member.entity, self._health_field)
        if health != member.health or member.lost != 0.0:
            unseen = member.health - health - member.lost
            if 0.0 < unseen < 1e9:
                if member.is_a:
                    self.totals.taken += unseen
                else:
                    self.totals.dealt += unseen
                    self._harmed_at = self.totals.frames
            if health > 0.0 and member.entity == PLAYER and self.plan.health == 0.0:
                gunner.keep_alive(state)
            member.health, member.lost = state.get(member.entity, self._health_field), 0.0
        if not (health > 0.0 and state.in_use(member.entity)):
            self._kill(state, member)
        elif not member.is_a:
            self.totals.lived += 1
            if member.is_in_pain and self.server.watch.is_staggering(member.entity):
                self.totals.in_pain += 1
            else:
                member.is_in_pain = False

    def _kill(self, state: State, member: Member) -> None:
        if member.is_a and self._at_last_death is not None:
            return  # he has won, unless more appear
        member.is_alive = False
        has_vanished = state.get(member.entity, state.program.fields.health) > 0.0
        if has_vanished and self._enlist_strays(state, member.is_a):
            self.score.notes |= scores.TOOK_OVER
        elif has_vanished:
            cause = "it leaves the world without dying, which is counted as its death"
            self.server.warn("vanishes", cause, self.server.schedulers[member.entity])
        elif self.plan.kills_all:
            self._enlist_strays(state, False)
        self.score.kill(member.number)
        self.goes_on = self.score.outcome == GOING
        if self.plan.kills_all and not self.score.runs_out and not self.roster.stands(False):
            self._at_last_death = self.totals.copy()

    def _enlist_strays(self, state: State, is_a: bool) -> bool:
        """The monsters that have come from a side. Says whether there were any."""
        count = len(self.roster.members)
        for entity in range(i64(len(state.freed_at))):
            if self.roster.is_stray(state, entity) and self.roster.is_for(state, entity, is_a):
                self.roster.enlist(state, entity, is_a)
                self._at_last_death = None
        return len(self.roster.members) > count

    def _end_tic(self, state: State) -> None:
        score = self.score
        if self.plan.kills_all:
            self._enlist_strays(state, False)
        if self.tic >= self.plan.max_tics:
            score.end_tic(self.tic + 1)
            self.goes_on = False
        last = self._at_last_death
        if last is not None and (not self.goes_on or self.totals.frames - last.frames > _LINGERS):
            score.settle()
            self.totals, self.goes_on = last, False
        if self.goes_on:
            self._begin_tic(state)

    def _begin_tic(self, state: State) -> None:
        at = state.program.fields
        is_crowd = len(self.roster.members) > 2
        if is_crowd or self.plan.endures:
            for member in self.roster.members:
                if member.is_alive and member.entity != PLAYER:
                    if self.plan.endures and not member.is_a:
                        member.health = float(ENDURING_HEALTH)
                        state.put(member.entity, at.health, member.health)
                    if is_crowd and self._is_idle(state, member.entity):
                        self._set_on_foe(state, member)
        if self.player is not None and self._at_last_death is None:
            self.player.decide(state, rounded(self.totals.taken))

    def _is_idle(self, state: State, entity: i64) -> bool:
        """Its enemy is dead, and it has given up. No monster looks for another to fight."""
        has_enemy = state.entity_in(entity, state.program.fields.enemy) != WORLD
        return not has_enemy and not self.server.watch.is_staggering(entity)

    def close(self) -> Score:
        score, totals = self.score, self.totals
        score.frames, score.time = totals.frames, tic_of(totals.frames) + 1
        score.damage_taken, score.self_damage = rounded(totals.taken), rounded(totals.own)
        score.count_life(totals.lived, totals.in_pain)
        score.damage_dealt, score.attacks = rounded(totals.dealt), totals.attacks
        if self.player is not None:
            score.ammo = rounded(self.player.hands.spent)
        if score.outcome == TIMED_OUT and not score.runs_out:
            score.notes |= self._cause_of_timeout(self.server.state)
        score.warnings = self.server.problems
        return score

    def _cause_of_timeout(self, state: State) -> i64:
        """By the second half of the fight."""
        at, plan = state.program.fields, self.plan
        lately: i64 = self.totals.frames >> 1
        if plan.handlings and self._shot_at == _NEVER:
            return scores.NEVER_FIRED
        left = 0.0
        gap = 1e9
        are_shielded = True
        for member in self.roster.members:
            if member.is_alive and not member.is_a:
                left += member.health
                are_shielded = are_shielded and state.get(member.entity, at.takedamage) == 0.0
                apart = distance(state, self.roster.members[0].entity, member.entity)
                gap = min(gap, apart - radius(state, member.entity))
        if self._harmed_at >= lately:
            heals = 2.0 * (self._health - left) < self.totals.dealt
            return scores.HEALS if heals else scores.OUTLASTS
        if are_shielded:
            return scores.SHIELDED
        if self._struck_at >= lately:
            return scores.IMMUNE
        if plan.handlings and gap > max([arm.reach for arm in plan.arms]):
            return scores.OUT_OF_REACH
        return scores.STOPPED if plan.handlings and self._shot_at < lately else scores.MISSED

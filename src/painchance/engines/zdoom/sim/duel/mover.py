"""Shows the world to the moving player's policy, and turns his wishes into a command."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.combat.sight import is_unseen
from painchance.engines.zdoom.sim.duel.plan import FightPlan, Moves
from painchance.engines.zdoom.sim.duel.roster import Roster, is_shielded
from painchance.engines.zdoom.sim.duel.trigger import Trigger
from painchance.engines.zdoom.sim.level.exposure import FRICTION
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.vm.maths import deltaangle, length2
from painchance.engines.zdoom.vm.states import NO_SPRITE
from painchance.model.player import senses
from painchance.model.player.kinds import GLANCE
from painchance.model.player.policy import Policy

_FAINT_ALPHA: Final = 0.3
_FAR: Final = 1e6  # a script can put a thing anywhere, or nowhere


def _is_sane(actor: Actor) -> bool:
    place = abs(actor.x) + abs(actor.y) + abs(actor.z) + abs(actor.radius) + abs(actor.height)
    return place + abs(actor.vel_x) + abs(actor.vel_y) + abs(actor.vel_z) < _FAR


@final
class Mover:
    def __init__(self, roster: Roster, plan: FightPlan, moves: Moves, seed: int) -> None:
        self.policy = Policy(moves.kind, seed, moves.room, moves.body, plan.arms, plan.is_awake)
        self.policy.holds_fire = plan.holds_fire
        self.policy.keeps_distance = moves.keeps_distance
        # These change only at a glance.
        self.weapon: i64 = 0
        self.reloads = False
        self.tilt = 0.0  # by which he raises his aim in this tic
        self._roster = roster
        self._plan = plan
        self._tics: i64 = 0

    def decide(self, pawn: Actor, trigger: Trigger) -> None:
        """For one tic. The rest of his command is in `policy`."""
        policy, looks = self.policy, self._tics % GLANCE == 0
        self.tilt = 0.0
        yaw = deltaangle(0.0, pawn.angle)
        if not (_is_sane(pawn) and abs(yaw) <= 180.0):
            return
        self._tics += 1
        if looks:
            vx, vy = pawn.vel_x / FRICTION, pawn.vel_y / FRICTION  # as it was in his last step
            damage = self._roster.score.damage_taken
            policy.look(pawn.x, pawn.y, pawn.z, vx, vy, yaw, damage)
            policy.magazine = trigger.fullness(pawn)
            self._show_enemies()
            self._show_missiles(pawn)
        policy.act(pawn.x, pawn.y, yaw)
        if looks:
            self.weapon, self.reloads = policy.weapon, policy.reload
            self.tilt = pawn.pitch + policy.pitch + self._loft(pawn)

    def _loft(self, pawn: Actor) -> float:
        arc = self._plan.arcs[self.weapon]
        if arc is not None:
            serial: i64 = self.policy.target
            for it in self._roster.actors + self._roster.brood:
                if it.serial == serial:
                    return arc.loft(length2(it.x - pawn.x, it.y - pawn.y) - it.radius)
        return 0.0

    def _show_enemies(self) -> None:
        roster = self._roster
        for number in range(i64(1), len(roster.actors)):
            fighter = roster.score.fighters[number]
            if fighter.alive:
                self._show_enemy(roster.actors[number], senses.IN_PAIN if fighter.in_pain else 0)
        for it in roster.brood:
            if roster.is_hostile(it):
                self._show_enemy(it, senses.MINION)

    def _show_enemy(self, actor: Actor, signs: i64) -> None:
        if actor.is_destroyed or not _is_sane(actor):
            return
        repute = self._plan.lore.repute(actor.kind)
        signs |= repute.signs
        if actor.state in repute.attack_states:
            signs |= senses.ATTACKING
        if is_shielded(actor):
            signs |= senses.SHIELDED
        if actor.has(flags.SHADOW) or actor.floats[at.ALPHA] < _FAINT_ALPHA or is_unseen(actor):
            signs |= senses.FAINT
        x, y, z = actor.x, actor.y, actor.z
        self.policy.see_enemy(actor.serial, x, y, z, actor.radius, actor.height, signs)
        if actor.has(flags.SKULLFLY):
            self._show_missile(actor, 0.0)

    def _show_missiles(self, pawn: Actor) -> None:
        roster = self._roster
        for it in roster.flying():
            shooter = it.target  # a reflected one has changed hands
            is_a_monsters = shooter is not None and shooter.has(flags.ISMONSTER)
            is_his = shooter is pawn or (roster.root_of(it) == 0 and not is_a_monsters)
            if not is_his and _is_sane(it):
                repute = self._plan.lore.repute(it.kind)
                if repute.has_trail or not (is_unseen(it) or it.ints[at.SPRITE] == NO_SPRITE):
                    self._show_missile(it, repute.splash)

    def _show_missile(self, it: Actor, splash: float) -> None:
        self.policy.see_missile(
            it.serial, it.x, it.y, it.z, it.vel_x, it.vel_y, it.vel_z, it.radius, splash
        )

"""The player of a duel: the turret, who only aims and fires, or the policy that moves."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim import client, gunner, layout
from painchance.engines.quake.sim.duel.plan import Plan
from painchance.engines.quake.sim.duel.roster import Member, Roster, distance, radius
from painchance.engines.quake.sim.gunner import Gunner
from painchance.engines.quake.sim.server import Server
from painchance.engines.quake.vm.state import PLAYER, State
from painchance.model.player import senses
from painchance.model.player.arms import Arsenal
from painchance.model.player.kinds import GLANCE, TURRET_REACTION, Body
from painchance.model.player.policy import Policy
from painchance.stats import mix

_TICS: Final = 35.0  # the policy's, in a second
_AGILITY: Final = 0.25
_FAR: Final = 1e5  # the policy is given no number beyond this


@final
class DuelPlayer:
    def __init__(self, server: Server, plan: Plan, roster: Roster, trial: i64) -> None:
        self.server = server
        self.plan = plan
        self.roster = roster
        self.hands = Gunner(server.state, plan.handlings[0])
        self.target: Member | None = None
        self.policy: Policy | None = None
        self._arsenal: Arsenal | None = None
        self._fires = False
        self._pitch = 0.0
        self._tic: i64 = 0
        if plan.player != "turret":
            policy = self.policy = Policy(
                plan.player,
                mix(plan.seed, trial),
                plan.room,
                self._body(),
                plan.arms,
                plan.is_awake,
            )
            policy.holds_fire = plan.holds_fire
            policy.keeps_distance = plan.distance if plan.keeps_range else 0.0
            server.watch.follow_attacks()
        elif len(plan.arms) > 1:
            self._arsenal = Arsenal(plan.arms)

    def _body(self) -> Body:
        state = self.server.state
        at = state.program.fields
        speed = _sane(min(state.cvars.top_speed, client.RUN)) / _TICS
        gun = gunner.GUN_HEIGHT - _sane(state.get(PLAYER, at.mins + 2))
        height = _sane(state.get(PLAYER, at.size + 2))
        return Body(_sane(radius(state, PLAYER)), height, gun, speed, speed, _AGILITY)

    def decide(self, state: State, damage_taken: i64) -> None:
        """Once in each tic."""
        policy = self.policy
        if policy is not None:
            self._follow(state, policy, damage_taken)
        else:
            has_reacted = not self.plan.is_awake or self._tic >= TURRET_REACTION
            self._fires = has_reacted and not self.plan.holds_fire
            arsenal, target = self._arsenal, self._keep_target(state)
            if arsenal is not None and target is not None:
                wide = _sane(radius(state, target.entity))
                gap = _sane(distance(state, PLAYER, target.entity)) - wide
                self._take(state, arsenal.choose(self._tic, gap, wide))
        self._tic += 1

    def press(self, state: State) -> None:
        """Before each frame."""
        fires = self._fires
        if self.policy is None:
            target = self._keep_target(state)
            if target is not None:
                self.hands.aim.at(state, target.entity)
            else:
                fires = False
        self.hands.press(state, fires)

    def rest(self, state: State) -> None:
        self.server.keys.forward = self.server.keys.side = 0.0
        self.hands.press(state, False)

    def _keep_target(self, state: State) -> Member | None:
        """The nearest of B, until it is dead."""
        target = self.target
        if target is None or not target.is_alive:
            target = self.target = self.roster.nearest_foe(state, self.roster.members[0])
        return target

    def _take(self, state: State, index: i64) -> None:
        self.hands.handling = self.plan.handlings[index]
        if len(self.plan.handlings) > 1:
            gunner.select(state, self.hands.handling)

    def _follow(self, state: State, policy: Policy, damage_taken: i64) -> None:
        at = state.program.fields
        x, y = _sane(state.get(PLAYER, at.origin)), _sane(state.get(PLAYER, at.origin + 1))
        yaw = _sane(state.get(PLAYER, at.v_angle + 1 if self._tic else at.angles + 1))
        glances = self._tic % GLANCE == 0
        if glances:
            vx, vy = _speed(state, PLAYER, 0), _speed(state, PLAYER, 1)
            policy.look(x, y, _feet(state, PLAYER), vx, vy, yaw, damage_taken)
            self._show_scene(state, policy)
        policy.act(x, y, yaw)
        if glances:
            self._pitch = -policy.pitch
            self._take(state, policy.weapon)
        top = min(state.cvars.top_speed, client.RUN)
        self.server.keys.forward, self.server.keys.side = policy.forward * top, policy.side * top
        client.look(state, self._pitch, policy.yaw)
        self._fires = policy.fire

    def _show_scene(self, state: State, policy: Policy) -> None:
        at, roster = state.program.fields, self.roster
        for member in roster.members:
            if member.is_alive and not member.is_a:
                self._show_enemy(state, policy, member.entity, 0)
        for entity in state.solids:
            if roster.is_stray(state, entity):
                if not roster.is_for(state, entity, True):
                    self._show_enemy(state, policy, entity, senses.MINION)
            elif gunner.is_missile(state, entity) and not self._is_his(state, entity):
                policy.see_missile(
                    roster.serial(entity),
                    _sane(state.get(entity, at.origin)),
                    _sane(state.get(entity, at.origin + 1)),
                    _sane(state.get(entity, at.origin + 2)),
                    _speed(state, entity, 0),
                    _speed(state, entity, 1),
                    _speed(state, entity, 2),
                    _sane(radius(state, entity)),
                    self.plan.splashes.get(state.get(entity, at.model), 0.0),
                )

    def _is_his(self, state: State, entity: i64) -> bool:
        maker = self.roster.launcher(state, entity)
        return maker is not None and maker.is_a

    def _show_enemy(self, state: State, policy: Policy, entity: i64, signs: i64) -> None:
        at, watch = state.program.fields, self.server.watch
        if watch.is_staggering(entity):
            signs |= senses.IN_PAIN
        elif watch.attacking[entity]:
            signs |= senses.ATTACKING
        if (
            state.get(entity, at.takedamage) == 0.0
            or state.get(entity, at.solid) == layout.SOLID_NOT
        ):
            signs |= senses.SHIELDED
        member = self.roster.member(entity)
        if member is not None and member.number < len(self.plan.things):
            signs |= self.plan.signs.get(self.plan.things[member.number].classname, 0)
        policy.see_enemy(
            self.roster.serial(entity),
            _sane(state.get(entity, at.origin)),
            _sane(state.get(entity, at.origin + 1)),
            _feet(state, entity),
            _sane(radius(state, entity)),
            _sane(state.get(entity, at.size + 2)),
            signs,
        )


def _sane(value: float) -> float:
    return value if -_FAR < value < _FAR else 0.0


def _speed(state: State, entity: i64, axis: i64) -> float:
    return _sane(state.get(entity, state.program.fields.velocity + axis)) / _TICS


def _feet(state: State, entity: i64) -> float:
    at = state.program.fields
    return _sane(state.get(entity, at.origin + 2) + state.get(entity, at.mins + 2))

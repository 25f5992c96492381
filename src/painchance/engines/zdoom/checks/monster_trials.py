"""What a monster is put through. Each trial has a world to itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from painchance.engines.zdoom.checks.session import Session, is_alive
from painchance.engines.zdoom.graph.survey import Survey, activity
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.monsters.raising import raise_actor
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import State

_NEAR, _FAR = 24, 256
_AFTERMATH = 70  # tics in which a death plays out, and missiles land
_PATIENCE = 70  # tics with no new state, after which it has shown all that it will
_LONGEST = 350


class MonsterTrials:
    def __init__(self, survey: Survey, kind: Class, foe: Class) -> None:
        self._survey, self._kind, self._foe = survey, kind, foe
        # By trial and gap. It outlasts an abort, so that a second go gets further.
        self._tried: dict[object, set[State]] = {}

    def all(self) -> list[Callable[[Session], None]]:
        return [
            self._lives_and_dies,
            self._loses_target,
            self._is_crushed,
            self._is_cut_off,
            self._wins,
        ]

    def _awake(self, session: Session, gap: int, by: Actor | None = None) -> Actor:
        monster = session.place(self._kind, gap, by)
        session.wait(2)
        session.hurt(monster, 1, by or session.pawn)
        return monster

    def _is_new(self, monster: Actor, trial: object) -> bool:
        """Whether it is about to leave a state that is neither tried yet nor one of walking."""
        state, tried = monster.state, self._tried.setdefault(trial, set())
        if state is None or monster.tics != 1 or state in tried or not is_alive(monster):
            return False
        tried.add(state)
        return not self._survey.flows.of(monster.kind, state).roles & {"look", "chase"}

    def _until_dull(self, session: Session, trial: object) -> Iterator[None]:
        """A tic at a time, for as long as it shows new states."""
        tried, start = self._tried.setdefault(trial, set()), session.world.time
        count, since = len(tried), start
        while (now := session.world.time) - since < _PATIENCE and now - start < _LONGEST:
            yield
            session.tic()
            if len(tried) > count:
                count, since = len(tried), now

    def _lives_and_dies(self, session: Session) -> None:
        monster = self._awake(session, _FAR)
        for _ in range(4):
            session.wait(40)
            session.hurt(monster, max(1, monster.health // 4), session.pawn)
        for minion in [it for it in session.monsters() if it is not monster][::2]:
            session.note(f"its {minion.kind.name} is killed")
            session.kill(minion, session.pawn)
        session.wait(20)
        session.note("it is killed")
        session.kill(monster, session.pawn)
        session.wait(_AFTERMATH)
        if not monster.is_destroyed:
            session.note("it is raised")
            if raise_actor(session.world, monster, monster, 0):
                session.wait(_AFTERMATH)

    def _loses_target(self, session: Session) -> None:
        """It fights another monster, since a player's body is never removed."""
        for gap in (_FAR, _NEAR):
            foe = session.place(self._foe, 400, looks_away=True)
            monster, alone = self._awake(session, gap, foe), 0
            for _ in self._until_dull(session, ("target", gap)):
                if not is_alive(monster):
                    break
                if not is_alive(foe):
                    alone += 1
                    state = monster.state
                    roles = (
                        self._survey.flows.of(monster.kind, state).roles if state else frozenset()
                    )
                    if roles & {"look", "chase"} or alone > _PATIENCE // 2:
                        foe, alone = session.place(self._foe, gap, monster), 0
                elif monster.target is not foe:
                    if session.world.time % 8 == 0:
                        session.hurt(monster, 1, foe)
                elif self._is_new(monster, ("target", gap)):
                    session.note("the monster that it is fighting is removed")
                    session.remove(foe)
            for it in list(session.monsters()):
                session.note(f"{it.kind.name} is removed")
                session.remove(it)

    def _is_crushed(self, session: Session) -> None:
        """Asleep, so that it has no target, and with no attacker to become one."""
        first, second = (session.place(self._kind, 2 * _FAR, looks_away=True) for _ in range(2))
        session.wait(8)
        session.note("a crusher hurts it")
        for _ in range(6):
            session.hurt(first, min(10, max(1, first.health // 8)), None)
            session.wait(4)
        session.wait(12)
        session.note("a crusher kills it")
        session.kill(first, None)
        session.kill(second, None, gibs=True)
        session.wait(_AFTERMATH)

    def _is_cut_off(self, session: Session) -> None:
        """In mid-attack, which leaves its missiles and its minions with no one behind them."""
        monster, turn = self._awake(session, _FAR), 0
        for _ in self._until_dull(session, "life"):
            if not is_alive(monster):
                monster = self._awake(session, _FAR)
            elif self._is_new(monster, "life"):
                turn += 1
                if self._spawns(monster):
                    session.note("it is removed")
                    session.remove(monster)
                else:
                    session.note("it is killed in mid-attack")
                    session.kill(monster, session.pawn, gibs=turn % 2 == 0)
        session.wait(_AFTERMATH)

    def _spawns(self, monster: Actor) -> bool:
        """In the state that it is in."""
        summary = self._survey.code.summary(monster.state and monster.state.action, monster.kind)
        harms = self._survey.harms.of(monster.kind, summary)
        return any(it.kind in ("missile", "spawn", "unknown") for it in harms)

    def _wins(self, session: Session) -> None:
        monster = self._awake(session, _FAR // 2)
        for _ in self._until_dull(session, "win"):
            if monster.state and activity(session.world.program, monster.state) in (
                "faces",
                "attacks",
            ):
                break
        session.kill_player(monster)
        session.wait(_AFTERMATH)

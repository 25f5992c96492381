"""Plays a monster or a weapon roughly, to find a script that aborts."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from painchance.diagnostics import Fault, InputError, Position
from painchance.engines.zdoom.checks.session import Over, Session
from painchance.engines.zdoom.sim import start
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.stage import PLENTY, Stage, unsupported_in, world_seed
from painchance.model.hunt import Caught, Hunt, Hunted

Trial = Callable[[Session], None]

_BUDGET = 30_000_000  # of one `check`, in a session's work
_SKILL = 4
_SETTLING = 10  # tics in which the mod's handlers and its player set themselves up
_GOES = 2  # at a trial that aborts, since the second passes over the moments that were tried


class ClassHunt(Hunt):
    def __init__(self, stage: Stage, name: str, trials: Callable[[], list[Trial]]) -> None:
        self.name = name
        self._stage, self._trials = stage, trials

    def play(self, seed: int) -> Hunted:
        caught: dict[Position | None, Caught] = {}
        unsupported: list[str] = []
        sessions: list[Session] = []
        refusal = ""
        try:
            for number, trial in enumerate(self._trials()):
                for _ in range(_GOES):
                    sessions.append(session := self._session(seed, number))
                    found = self._run(session, trial)
                    unsupported += unsupported_in(session.world)
                    if (
                        found is None
                        or caught.setdefault(found.problem.position, found) is not found
                    ):
                        break
        except InputError as error:
            refusal = error.cause
        cost = sum(it.work for it in sessions) / _BUDGET
        is_cut = any(it.is_spent for it in sessions)
        played = len(sessions) - bool(refusal and sessions)
        return Hunted(list(caught.values()), played, cost, is_cut, unsupported, refusal)

    def _session(self, seed: int, number: int) -> Session:
        """Fast monsters attack at every chance. The first trial does without."""
        game = self._stage.game(_SKILL, number > 0)
        return Session(start.empty_world(game, self._stage.room(), world_seed(seed, number)))

    def _run(self, session: Session, trial: Trial) -> Caught | None:
        world = session.world
        try:
            with self._stage.running(), suppress(Over):
                start.populate(world)
                life.set_health(world, PLENTY)
                session.wait(_SETTLING)
                trial(session)
        except Fault as fault:
            return Caught(
                fault.problem, self._story(session), next(reversed(world.unsupported), "")
            )
        finally:
            close(world)
        return None

    def _story(self, session: Session) -> str:
        if not session.mishap:
            return f"{self.name}, on tic {session.world.time} of a plain fight"
        since = session.world.time - session.mishap_at
        return f"{self.name}, {f'{since} tics after' if since > 1 else 'as'} {session.mishap}"

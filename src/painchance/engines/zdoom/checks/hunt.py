"""Plays a monster or a weapon roughly, to find a script that aborts."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from painchance.diagnostics import Fault, InputError
from painchance.engines.zdoom.checks.session import Session, Tired
from painchance.engines.zdoom.sim import start
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.stage import PLENTY, Stage
from painchance.model.engine import Caught, Hunt, Hunted
from painchance.stats import mix

Trial = Callable[[Session], None]

BUDGET = 4_000_000  # of one `check`, in a session's work
_SKILL = 4
_SETTLING = 10  # tics in which the mod's handlers and its player set themselves up
_GOES = 2  # at a trial that aborts, since the second passes over the moments that were tried


class ClassHunt(Hunt):
    def __init__(self, stage: Stage, name: str, trials: Callable[[], list[Trial]]) -> None:
        self.name = name
        self._stage, self._trials = stage, trials

    def play(self, seed: int) -> Hunted:
        faults: dict[object, Caught] = {}
        unsupported: list[str] = []
        played = work = 0
        for number, trial in enumerate(self._trials()):
            for _ in range(_GOES):
                # With fast monsters they attack at every chance. The first trial does without.
                game = self._stage.game(_SKILL, number > 0)
                world = start.empty_world(game, self._stage.room(), mix(seed, number) & 0x7FFFFFFF)
                session, played = Session(world), played + 1
                try:
                    self._run(session, trial)
                    break
                except Fault as fault:
                    if fault.position in faults:
                        break
                    story, lacking = self._story(session), next(reversed(world.unsupported), "")
                    faults[fault.position] = Caught(fault.problem, story, lacking)
                except InputError as error:
                    return Hunted(
                        list(faults.values()), played - 1, work / BUDGET, unsupported, error.cause
                    )
                finally:
                    work += session.work
                    unsupported += (f"not simulated: {it}" for it in world.unsupported)
                    close(world)
        return Hunted(list(faults.values()), played, work / BUDGET, unsupported)

    def _run(self, session: Session, trial: Trial) -> None:
        with self._stage.running(), suppress(Tired):
            start.populate(session.world)
            life.set_health(session.world, PLENTY)
            session.wait(_SETTLING)
            trial(session)

    def _story(self, session: Session) -> str:
        if not session.mishap:
            return f"{self.name}, on tic {session.world.time} of a plain fight"
        since = session.world.time - session.mishap_at
        return f"{self.name}, {f'{since} tics after' if since > 1 else 'as'} {session.mishap}"

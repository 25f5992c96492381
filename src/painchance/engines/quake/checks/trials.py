"""Plays one scene after another, and collects what goes wrong in each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from painchance.diagnostics import Fault, Problem
from painchance.engines.quake.armory import Armory
from painchance.engines.quake.checks.scene import Scene
from painchance.model.hunt import Caught, Hunted

# In statements. One `check` may spend the first, and one monster or weapon the second.
_WHOLE_BUDGET = 2_000_000_000
_OWN_BUDGET = 100_000_000
_PERIOD = 4.0  # seconds between counts of the entities
_MOST_PERIODS = 50
_GROWTH = 4  # in a period
_PILE = 200
# What code comes to when `find` does not give it an entity that it counts on.
_OF_A_BARE_MAP = ("mod-error", "object-error", "writes-to-world")


class Trials(Scene):
    def __init__(self, armory: Armory, seed: int, known: set[tuple[str, ...]]) -> None:
        """`known` is shared by the monsters and weapons of a mod, which run much the same code."""
        super().__init__(armory, seed)
        self.stopped_by: Problem | None = None  # the last trial
        self.refusal = ""
        self.needs_its_map = False
        self._known = known
        self._caught: list[Caught] = []
        self._unsupported: list[str] = []
        self._played = 0
        self._story = ""

    @property
    def is_spent(self) -> bool:
        return self.server.work > _OWN_BUDGET

    @contextmanager
    def trial(self, story: str) -> Iterator[None]:
        self._played += 1
        self._story, self.stopped_by = story, None
        self.server.forget_problems()
        try:
            yield
        except Fault as fault:
            self.stopped_by = fault.problem
        problems = self.server.problems
        if stop := self.stopped_by:
            problems = [*(it for it in problems if it.code != stop.code), stop]
        for problem in problems:
            if self.needs_its_map and problem.code in _OF_A_BARE_MAP:
                self._unsupported.append(f"the rest of the map that {problem.field} expects")
            else:
                self._catch(problem)

    def play_on(self, seconds: float, before_frame: Callable[[], object] | None = None) -> None:
        """For so long, and then for as long as the entities go on multiplying."""
        began, at_first = self.state.clock, self._entities()
        self.play(seconds - _PERIOD, before_frame)
        for _ in range(_MOST_PERIODS):
            before = len(self._entities())
            self.play(_PERIOD, before_frame)
            if len(self._entities()) < before + _GROWTH:
                return
            if self.is_spent:
                break
        if len(added := self._entities() - at_first) >= _PILE:
            [(maker, _)] = Counter(self.server.schedulers[it] for it in added).most_common(1)
            cause = (
                f"it leaves entities behind: {len(added)} after {self.state.clock - began:.0f} s, "
                "and more keep coming"
            )
            self.server.warn("entities-pile-up", cause, maker)

    def result(self) -> Hunted:
        cost = self.server.work / _WHOLE_BUDGET
        return Hunted(
            self._caught, self._played, cost, self.is_spent, self._unsupported, self.refusal
        )

    def _entities(self) -> set[int]:
        return {it for it in range(len(self.state.freed_at)) if self.state.in_use(it)}

    def _catch(self, problem: Problem) -> None:
        cause = problem.message.partition(" (called from ")[0]
        key = problem.code, problem.field, "" if problem.code == "entities-pile-up" else cause
        if key not in self._known:
            self._known.add(key)
            is_survived = problem != self.stopped_by and self.server.rules.survives_faults
            self._caught.append(Caught(problem, self._story, "", is_survived))
            if problem.code == "unknown-builtin":
                self._unsupported.append(f"what follows an unknown builtin in {problem.field}")

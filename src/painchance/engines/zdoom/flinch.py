"""When a flinch begins and ends, for `duel` and `pain` alike. The rule is that of Doom's."""

from __future__ import annotations

from functools import cache

from painchance.engines.zdoom.graph.survey import activity
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.states import State, find_state

_USUAL = ("spawn", "idle", "see", "melee", "missile")


class Flinches:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._usual = cache(_usual_states)
        self.ends = cache(self._ends)
        self.starts = cache(self._starts)

    def _starts(self, kind: Class) -> set[State]:
        return _pain_states(kind) - self._usual(kind)

    def _ends(self, kind: Class, state: State) -> bool:
        """Whether entering this state ends a flinch. Shields are not told by states."""
        usual = self._usual(kind)
        if state in usual:
            return True
        if (doing := activity(self._program, state)) != "faces":
            return doing != ""
        # Turning to the attacker is part of many a flinch. Only before an attack is it taking aim.
        seen: set[State] = set()
        at: State | None = state
        while at is not None and at not in seen and at not in usual:
            if (doing := activity(self._program, at)) not in ("", "faces"):
                return doing == "attacks"
            seen.add(at)
            at = at.next
        return False


def _pain_states(kind: Class) -> set[State]:
    labels = kind.info.labels if kind.info else {}
    return {it for key, it in labels.items() if it and key.partition(".")[0] == "pain"}


def _usual_states(kind: Class) -> set[State]:
    """Those of its standing, chasing and attacking, as far as they follow each other."""
    starts = [it for label in _USUAL if (it := find_state(kind, [label]))]
    pains = _pain_states(kind)
    found: set[State] = set()
    for start in starts:
        at: State | None = start
        while at is not None and at not in found and at not in pains:
            found.add(at)
            at = at.next
    return found | set(starts)

"""What a fight is told of the game's classes."""

from __future__ import annotations

from painchance.engines.zdoom.flinch import Flinches
from painchance.engines.zdoom.graph import survey
from painchance.engines.zdoom.sim.duel.plan import Lore
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.states import State


def lore_of(program: Program) -> Lore:
    def is_attack(state: State) -> bool:
        """A block of several calls may not reach its attack, so that counts only as it happens."""
        calls = survey.survey_of(program).code.summary(state.action, state.owner).calls
        return len(calls) == 1 and survey.activity(program, state) == "attacks"

    flinches = Flinches(program)
    return Lore(
        flinches.starts, flinches.ends, is_attack, lambda kind: survey.is_harmful(program, kind)
    )

"""What a fight is told of the game's classes."""

from __future__ import annotations

from functools import cache, cached_property, partial

from painchance.engines.zdoom.flinch import Flinches
from painchance.engines.zdoom.graph import survey
from painchance.engines.zdoom.graph.states import Graphs
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.sim.duel.plan import Lore, Repute
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import State
from painchance.model.player import lore
from painchance.model.setup import Named


def lore_of(stage: Stage) -> Lore:
    program = stage.program

    def is_attack(state: State) -> bool:
        """A block of several calls may not reach its attack, so that counts only as it happens."""
        calls = survey.survey_of(program).code.summary(state.action, state.owner).calls
        return len(calls) == 1 and survey.activity(program, state) == "attacks"

    flinches = Flinches(program)
    return Lore(
        flinches.starts,
        flinches.ends,
        is_attack,
        partial(survey.is_harmful, program),
        cache(partial(survey.may_breed, program)),
        _Experience(stage).repute,
    )


class _Experience:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._known = lore.Lore(lambda it: self._graphs.of(stage.classes[it.number]))

    @cached_property
    def _graphs(self) -> Graphs:
        return Graphs(self._stage)

    def repute(self, kind: Class) -> Repute:
        found, named = Repute(), Named("thing", self._stage.numbers[kind], kind.name)
        if has_flag(kind.defaults, flags.MISSILE):
            found.splash = self._known.splash(named)
            found.has_trail = survey.leaves_trail(self._stage.program, kind)
        else:
            found.signs = self._known.signs(named)
            found.attack_states = set(map(self._graphs.state, self._known.attack_states(named)))
        return found

"""ZDoom and GZDoom behind the `Engine` interface."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from painchance.diagnostics import InputError, Notice
from painchance.engines.doom import stock
from painchance.engines.doom.checks import leftovers, ports
from painchance.engines.doom.checks.graph import Graph
from painchance.engines.doom.choice import as_read_under, choose_rules
from painchance.engines.doom.engine import IS_COMPILED
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.names import list_monsters, list_weapons
from painchance.engines.doom.pain import answer
from painchance.engines.zdoom.fixed import checks, coverage, names, parameters
from painchance.engines.zdoom.fixed.compiler.catalog import Tuning, read_catalog
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.duel import ZDoomDuel
from painchance.engines.zdoom.fixed.graph.actors import Actors
from painchance.engines.zdoom.fixed.pain import ZDoomPainHooks
from painchance.engines.zdoom.fixed.simulation import ZDoomSimulation
from painchance.model.engine import (
    Description,
    Duel,
    Engine,
    EngineInfo,
    Feature,
    LoadOptions,
    Pairing,
    Parameter,
    Picture,
)
from painchance.model.graph import StateGraph
from painchance.model.setup import DuelSetup, Named, Role
from painchance.model.simulation import Simulation
from painchance.mods.mod import Mod
from painchance.results import show
from painchance.results.balance import Entry
from painchance.results.check import Finding
from painchance.results.codes import of_notice
from painchance.results.pain import PainOptions, PainResult, PainTable

_REFUSALS = {
    "export": "a fight under the {} rules is not exact to the tic, so no port can replay it",
    "play": "the {} rules are not exact to the tic, and play no demos",
}


@dataclass(frozen=True)
class ZDoomEngine(Engine):
    mod: DoomMod
    rules_name: str
    tuning: Tuning | None = None

    features = ("duel", "diff", "arena", "show", "check", "pain")

    @classmethod
    def load(cls, mod: Mod, rules: str | None, options: LoadOptions) -> ZDoomEngine:
        mod = DoomMod.of(mod)
        name = choose_rules(mod, rules or "gzdoom", options.complevel).name
        options.refuse_scripts(name)
        return cls(as_read_under(name, mod), name)

    def __reduce__(self) -> tuple[type[ZDoomEngine], tuple[object, ...]]:
        return ZDoomEngine, (self.mod.for_the_room(), self.rules_name, self.tuning)

    @cached_property
    def game(self) -> ClassLinker:
        catalog = read_catalog(self.mod, self.tuning)
        return ClassLinker(catalog, choose_rules(self.mod, self.rules_name))

    @property
    def info(self) -> EngineInfo:
        return EngineInfo(self.rules_name, self.game.rules.generator, IS_COMPILED)

    @property
    def notices(self) -> tuple[Notice, ...]:
        return (*self.mod.notices, *self.game.catalog.notices)

    def refusal(self, feature: Feature) -> InputError | None:
        if feature in _REFUSALS:
            return InputError(_REFUSALS[feature].format(self.rules_name))
        return super().refusal(feature)

    def resolve(self, text: str, role: Role) -> Named:
        return names.resolve_as(self.game, text, role)

    def entrants(self, role: Role) -> dict[Named, Entry]:
        """Doom's slots, under their everyday names, and then what the mod adds."""
        slots = [
            it.name for it in (list_weapons if role == "weapon" else list_monsters)(stock.doom())
        ]
        own = [it.name for it in self.actors() if (it.kind, it.status) == (role, "new")]
        found: dict[Named, Entry] = {}
        for name in slots + own:
            try:
                named = self.resolve(name, "fighter" if role == "weapon" else role)
            except InputError:  # its cells will say why
                named = Named("thing", -1, name)
            is_replaced = name in slots and named.name in own
            found.setdefault(named, Entry(name, named.name if is_replaced else ""))
        return found

    @cached_property
    def _actors(self) -> Actors:
        return Actors(self.game)

    def actors(self) -> list[show.Entry]:
        return self._actors.entries()

    def state_graph(self, actor: Named) -> StateGraph:
        return self._actors.graph(self.game.content.kind(actor.number))

    def describe(self, text: str, role: Role) -> Description:
        return self._actors.describe(text)

    @cached_property
    def _patched(self) -> Graph:
        """The game as a DeHackEd port would have it."""
        definitions, rules = self.mod.definitions(), self.game.rules
        return Graph(definitions, link_content(definitions, rules), rules)

    def graphs_to_check(self) -> Iterator[StateGraph]:
        yield from checks.graphs(self.game, self._actors)
        yield from checks.PatchGraph.all_of(self._patched) if self.mod.patches else ()

    def findings(self) -> Iterator[Finding | Notice]:
        yield from (*ports.pointer_blocks(self.mod), *ports.conflicts(self.mod))
        yield from (*checks.orphans(self.game), *map(of_notice, self.game.notices))
        if self.mod.patches:
            yield from leftovers.check(self._patched)
            yield from self._patched.definitions.notices

    def pairings(self) -> list[Pairing]:
        return coverage.plan(self.game)[0]

    def pictures(self) -> Iterator[Picture]:
        return coverage.pictures(self.game)

    def unchecked(self) -> Iterator[str]:
        return coverage.unchecked(self.game, self.mod)

    def unfought(self) -> Iterator[str]:
        return coverage.unfought(self.game)

    def parameter(self, actor: Named, field: str) -> Parameter:
        return parameters.of_class(self.game, actor, field)

    def with_parameter(self, parameter: Parameter, value: int) -> ZDoomEngine:
        assert isinstance(parameter, parameters.ClassParameter)
        changed = replace(self, tuning=parameter.tuning(value))
        parameter.check(changed.game, value)
        return changed

    def duel(self, setup: DuelSetup) -> Duel:
        return ZDoomDuel(self.game, setup)

    def start(self, seed: int, skill: int, fast: bool) -> Simulation:
        return ZDoomSimulation(self.game, seed, skill, fast)

    def pain(self, monster: str, options: PainOptions) -> PainResult:
        return answer.pain(self._pain_hooks, monster, options)

    def pain_table(self, options: PainOptions) -> PainTable:
        return answer.pain_table(self._pain_hooks, options)

    @cached_property
    def _pain_hooks(self) -> ZDoomPainHooks:
        return ZDoomPainHooks(self.game)

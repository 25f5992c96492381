"""ZDoom and GZDoom behind the `Engine` interface."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from painchance.diagnostics import InputError, LimitError, Notice, Position
from painchance.engines.doom import stock
from painchance.engines.doom.checks import leftovers, ports
from painchance.engines.doom.checks.graph import Graph
from painchance.engines.doom.choice import as_read_under, choose_rules
from painchance.engines.doom.engine import IS_COMPILED
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.names import list_monsters, list_weapons
from painchance.engines.doom.pain import answer
from painchance.engines.zdoom import verdict
from painchance.engines.zdoom.fixed import checks, coverage, names, parameters
from painchance.engines.zdoom.fixed.compiler.catalog import Tuning, read_catalog
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.duel import ZDoomDuel
from painchance.engines.zdoom.fixed.graph.actors import Actors
from painchance.engines.zdoom.fixed.pain import ZDoomPainHooks
from painchance.engines.zdoom.fixed.simulation import ZDoomSimulation
from painchance.engines.zdoom.load import Loaded
from painchance.engines.zdoom.outline import Outline, code_edits
from painchance.engines.zdoom.run import run_function
from painchance.engines.zdoom.sim.rules import RULES
from painchance.engines.zdoom.stage import Stage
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
from painchance.results.balance import Edit, Entry
from painchance.results.check import Finding
from painchance.results.codes import RETIRED, of_notice
from painchance.results.pain import PainOptions, PainResult, PainTable
from painchance.results.run import RunResult
from painchance.spelling import some

LARGE_MOD_BYTES = 500_000
_OWN_STOCK = "fights have painchance's own Doom classes, and not the library's"
_REFUSALS = {
    "export": "a fight under the {} rules is not exact to the tic, so no port can replay it",
    "play": "the {} rules are not exact to the tic, and play no demos",
}


@dataclass(frozen=True)
class ZDoomEngine(Engine):
    mod: DoomMod
    rules_name: str
    tuning: Tuning | None = None
    options: LoadOptions = field(default_factory=LoadOptions)
    follows_any_size: bool = False

    features = ("duel", "diff", "arena", "show", "check", "pain", "run")

    @classmethod
    def load(cls, mod: Mod, rules: str | None, options: LoadOptions) -> ZDoomEngine:
        mod = DoomMod.of(mod)
        name = choose_rules(mod, rules or "gzdoom", options.complevel).name
        options.refuse_scripts(name)
        return cls(as_read_under(name, mod), name, options=options)

    def __reduce__(self) -> tuple[type[ZDoomEngine], tuple[object, ...]]:
        return ZDoomEngine, (self.mod.for_the_room(), self.rules_name, self.tuning)

    @cached_property
    def game(self) -> ClassLinker:
        catalog = read_catalog(self.mod, self.tuning)
        return ClassLinker(catalog, choose_rules(self.mod, self.rules_name))

    @cached_property
    def compiled(self) -> Loaded:
        return verdict.compile_mod(self.mod, self.options)

    @cached_property
    def stage(self) -> Stage:
        return Stage(self.compiled, RULES[self.rules_name])

    @property
    def library(self) -> str:
        return self.compiled.library.name

    @cached_property
    def info(self) -> EngineInfo:
        generator = choose_rules(self.mod, self.rules_name).generator
        return EngineInfo(self.rules_name, generator, IS_COMPILED)

    @cached_property
    def _is_large(self) -> bool:
        """Then it is read for fights only when they are asked for."""
        texts = (it for members in self.mod.members for it in members.loaded())
        return sum(len(it.data) for it in texts) > LARGE_MOD_BYTES

    def verify(self) -> None:
        try:
            _ = self._is_large or self.game
        except InputError as error:
            if isinstance(error, LimitError) or self.compiled.program.log.errors:
                raise

    @property
    def notices(self) -> tuple[Notice, ...]:
        try:
            own = list(self.game.catalog.notices)
        except InputError:  # a fight raises it
            own = []
        if self.options.engine_pk3 not in (None, "none"):
            own.append(Notice("unsupported", _OWN_STOCK, Position(self.options.engine_pk3 or "")))
        return (*self.mod.notices, *own)

    def refusal(self, feature: Feature) -> InputError | None:
        if feature in _REFUSALS:
            return InputError(_REFUSALS[feature].format(self.rules_name))
        if feature in ("duel", "diff", "arena", "pain"):
            return self.options.refuse_settings("is only for `run` and `check`: fights ignore it")
        return super().refusal(feature)

    def run(self, function: str, seed: int) -> RunResult:
        return run_function(self.compiled, function, seed)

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
        shown = self._actors.describe(text)
        return shown._replace(overrides=self._outline.overrides(shown.entry.name))

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self.mod)

    def other_edits(self, new: Engine) -> Iterator[Edit]:
        return code_edits(self.mod, new.mod)

    @cached_property
    def _patched(self) -> Graph:
        """The game as a DeHackEd port would have it."""
        definitions, rules = self.mod.definitions(), choose_rules(self.mod, self.rules_name)
        return Graph(definitions, link_content(definitions, rules), rules)

    def compile_errors(self) -> list[Finding]:
        return verdict.errors(self.compiled)

    def for_fights(self) -> ZDoomEngine:
        return replace(self, follows_any_size=True) if self._is_large else self

    @cached_property
    def _unfollowed(self) -> str | None:
        """Why `check` does not follow the mod's states. Empty if it is said elsewhere."""
        if self._is_large and not self.follows_any_size:
            return "In a mod this large, states and sprites are followed only with --fight."
        try:
            for key in names.own_classes(self.game):
                self.game.kind(key)
        except InputError as error:
            if isinstance(error, LimitError) or self.compiled.program.log.errors:
                raise
            return f"The states were compiled, but not followed: fights cannot read {error}."
        return "" if self.compiled.is_cut_short else None

    def notices_to_check(self) -> Iterator[Notice]:
        yield from self.mod.notices
        if self._unfollowed is None:
            yield from (it for it in self.game.catalog.notices if it.code not in RETIRED)

    def graphs_to_check(self) -> Iterator[StateGraph]:
        if self._unfollowed is None:
            yield from checks.graphs(self.game, self._actors, self.compiled.program)
        yield from checks.PatchGraph.all_of(self._patched) if self.mod.patches else ()

    def findings(self) -> Iterator[Finding | Notice]:
        yield from (*ports.pointer_blocks(self.mod), *ports.conflicts(self.mod))
        yield from verdict.warnings(self.compiled)
        if self._unfollowed is None:
            yield from map(of_notice, self.game.notices)
        if self.mod.patches:
            yield from leftovers.check(self._patched)
            yield from self._patched.definitions.notices

    def pairings(self) -> list[Pairing]:
        return coverage.plan(self.game)[0] if self._unfollowed is None else []

    def pictures(self) -> Iterator[Picture]:
        if self._unfollowed is None:
            yield from coverage.pictures(self.game)

    def unchecked(self) -> Iterator[str]:
        if self.mod.patches:
            yield (
                f"The {self.rules_name} rules do not run DeHackEd, so only the frames of "
                f"{some(it.name for it in self.mod.patches)} were checked, and no fight had its "
                "changes."
            )
        yield from verdict.unjudged(self.compiled)
        if self._unfollowed is None:
            yield from coverage.unchecked(self.game, self.compiled.program)
        elif self._unfollowed:
            yield self._unfollowed

    def unfought(self) -> Iterator[str]:
        if self._unfollowed is None:
            yield from coverage.unfought(self.game)
        if not self.compiled.library.is_built_in:
            yield f"The {_OWN_STOCK}."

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

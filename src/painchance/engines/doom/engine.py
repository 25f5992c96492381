"""Vanilla, Boom, MBF, MBF21 and Eternity behind the `Engine` interface."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from painchance.diagnostics import InputError, Notice, Position, UnknownName
from painchance.engines.doom import blame, names, parameters
from painchance.engines.doom.choice import ETERNITY, as_read_under, choose_rules, choose_scripts
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.duel.duel import DoomDuel
from painchance.engines.doom.graph.nodes import Nodes
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.link.relink import Linker
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.reach import DoomReach
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import world
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.files import PathLike
from painchance.formats.wad import Wad
from painchance.model.duel import Duel
from painchance.model.engine import (
    Description,
    Engine,
    EngineInfo,
    Feature,
    LoadOptions,
    Parameter,
    PlayOptions,
)
from painchance.model.graph import StateGraph
from painchance.model.hunt import Pairing
from painchance.model.setup import DuelSetup, Named, Role, read_side
from painchance.mods.mod import Mod, patches_in
from painchance.results.balance import Edit, Entry
from painchance.results.check import Finding

# What only one command needs is imported when it runs, since every command waits for the imports.
if TYPE_CHECKING:
    from painchance.engines.doom.checks.graph import Graph
    from painchance.engines.doom.decohack.source_map import SourceMap
    from painchance.engines.doom.graph.actors import Actors
    from painchance.engines.doom.pain.bench import Bench
    from painchance.model.catalog import Catalog
    from painchance.model.encounter import Encounter, EncounterSetup
    from painchance.model.map_rules import MapRules, Picture, Sound
    from painchance.model.simulation import Simulation
    from painchance.results import show
    from painchance.results.pain import PainOptions, PainResult, PainTable
    from painchance.results.play import PlayResult

IS_COMPILED = not world.__file__.endswith(".py")


@dataclass(frozen=True)
class DoomEngine(Engine):
    mod: DoomMod
    rules_name: str
    is_chosen: bool = False  # the user named the rules, so a monster's name cannot change them
    scripts: Scripts | None = None  # the user's functions, which stay in this process
    tunings: tuple[parameters.Tuning, ...] = ()  # those of `tune` that no patch can make

    features = (
        "duel",
        "diff",
        "export",
        "arena",
        "play",
        "show",
        "check",
        "pain",
        "map",
        "encounter",
    )

    @classmethod
    def load(cls, mod: Mod, rules: str | None, options: LoadOptions) -> DoomEngine:
        mod = DoomMod.of(mod)
        name = choose_rules(mod, rules, options.complevel).name
        is_chosen = rules is not None or options.complevel is not None
        scripts = choose_scripts(name, options)
        return cls(as_read_under(name, mod), name, is_chosen, scripts)

    def __reduce__(self) -> tuple[type[DoomEngine], tuple[object, ...]]:
        return DoomEngine, (self.mod.for_the_room(), self.rules_name, False, None, self.tunings)

    @cached_property
    def rules(self) -> Rules:
        return choose_rules(self.mod, self.rules_name)

    @cached_property
    def definitions(self) -> Definitions:
        loaded = self.mod.definitions()
        return parameters.tuned(loaded.copy(), self.tunings) if self.tunings else loaded

    @cached_property
    def _linked(self) -> tuple[Content, list[Notice]]:
        notices: list[Notice] = []
        return link_content(self.definitions, self.rules, notices), notices

    @property
    def content(self) -> Content:
        return self._linked[0]

    @property
    def info(self) -> EngineInfo:
        return EngineInfo(self.rules_name, self.rules.generator, IS_COMPILED, bool(self.scripts))

    @property
    def notices(self) -> tuple[Notice, ...]:
        if not self.mod.patches and not self.mod.is_eternitys:  # the stock game needs no link
            return tuple(self.mod.notices)
        return (*self.mod.notices, *self.definitions.notices, *self._linked[1])

    def refusal(self, feature: Feature) -> InputError | None:
        if feature == "export" and self.rules_name in ETERNITY:
            return InputError(
                f"--export is not supported under the {self.rules_name} rules: there the player "
                "is handed his weapon directly, so no port could replay the fight"
            )
        return super().refusal(feature)

    def resolve(self, text: str, role: Role) -> Named:
        if (text, role) not in self._resolved:  # a table asks in every cell
            try:
                self._resolved[text, role] = self._resolve(text, role)
            except InputError as error:  # as each group does, which is first tried as one name
                self._resolved[text, role] = error.with_traceback(None)
        if isinstance(found := self._resolved[text, role], InputError):
            raise copy(found)
        return found

    def _resolve(self, text: str, role: Role) -> Named:
        if not self.mod.origins:
            return self._names.resolve(text, role)
        from painchance.engines.doom.decohack import source_map

        return source_map.resolve(self._names, text, role, lambda: self._source_maps)

    @cached_property
    def _names(self) -> names.Names:
        return names.Names(self.definitions)

    @cached_property
    def _resolved(self) -> dict[tuple[str, Role], Named | InputError]:
        return {}

    def including(self, side: str, role: Role) -> DoomEngine:
        try:
            read_side(self, side, role)
            return self
        except InputError as error:
            unknown = error
        try:
            members = read_side(self._with_heretic, side, role).members
        except InputError as error:
            # The name is Heretic's and the mod is at fault, or there is a better guess at the name.
            is_better = _suggests(error) and not _suggests(unknown)
            raise (error if is_better or _is_eternitys(side, role) else unknown) from None
        known = set(names.thing_names(self.definitions).values())
        new = [it for it in members if it.kind == "thing" and it.name not in known]
        # A number that the game lacks is a mistake, though Eternity has spare things that bear it.
        new = [it for it in new if self.mod.is_eternitys or str(it.number) not in side]
        if not new:
            raise unknown
        if self.is_chosen and self.rules_name not in ETERNITY:
            cause = f"only Eternity has {new[0].label}, and the rules are {self.rules_name}"
            raise InputError(f"{cause}: choose eternity")
        return self._with_heretic

    def including_all(self) -> DoomEngine:
        return self._with_heretic if self.mod == DoomMod(eternity=True) else self

    @cached_property
    def _with_heretic(self) -> DoomEngine:
        rules = self.rules_name if self.is_chosen else "eternity"
        return replace(self, mod=self.mod.for_eternity(heretic=True), rules_name=rules)

    def entrants(self, role: Role) -> dict[Named, Entry]:
        listed = names.list_weapons if role == "weapon" else names.list_monsters
        return {it: Entry(it.name, it.own_title) for it in listed(self.definitions)}

    @cached_property
    def _nodes(self) -> Nodes:
        return Nodes(self.definitions, self.content, self.rules)

    @cached_property
    def _actors(self) -> Actors:
        from painchance.engines.doom.graph.actors import Actors

        return Actors(self._nodes)

    def actors(self) -> list[show.Entry]:
        return self._actors.entries()

    def catalog(self) -> Catalog:
        from painchance.engines.doom.maps.catalog import DoomCatalog

        return DoomCatalog(self.definitions, self.content, self.rules)

    def on_iwad(self, iwad: Wad) -> DoomEngine:
        own = patches_in(iwad)
        return replace(self, mod=replace(self.mod, patches=own + self.mod.patches)) if own else self

    def state_graph(self, actor: Named) -> StateGraph:
        return self._actors.graph(actor)

    def describe(self, text: str, role: Role) -> Description:
        return self._actors.describe(self.resolve(text, role))

    @cached_property
    def _graph(self) -> Graph:
        from painchance.engines.doom.checks.graph import Graph

        return Graph(self.definitions, self.content, self.rules)

    def graphs_to_check(self) -> list[StateGraph]:
        from painchance.engines.doom.checks import run

        return run.CheckedGraph.all_of(self._graph)

    def findings(self) -> Iterator[Finding]:
        from painchance.engines.doom.checks import leftovers, ports

        yield from (*ports.pointer_blocks(self.mod), *ports.conflicts(self.mod))
        yield from (*leftovers.check(self._graph), *ports.lacking(self.definitions, self.rules))

    def pairings(self) -> list[Pairing]:
        from painchance.engines.doom.checks import coverage

        return coverage.plan(self._graph)[0]

    def pictures(self) -> Iterator[Picture]:
        from painchance.engines.doom.checks import coverage

        return coverage.pictures(self._graph)

    def sounds(self) -> Iterator[Sound]:
        from painchance.engines.doom.checks import sounds

        return sounds.of_mod(self._graph)

    def map_rules(self, iwad: Wad | None) -> MapRules:
        from painchance.engines.doom.maps.rules import DoomMapRules

        return DoomMapRules(self.mod, self._graph, self.catalog(), iwad)

    def unchecked(self) -> Iterator[str]:
        from painchance.engines.doom.checks import coverage

        return coverage.unchecked(self._graph)

    def unfought(self) -> Iterator[str]:
        from painchance.engines.doom.checks import coverage

        return coverage.unfought(self._graph)

    def renamed_in(self, new: Engine) -> dict[str, str]:
        if not isinstance(new, DoomEngine) or self.mod.is_eternitys or new.mod.is_eternitys:
            return {}
        return names.renamed(self.definitions, new.definitions)

    def other_edits(self, new: Engine) -> Iterator[Edit]:
        if isinstance(new, DoomEngine):
            ours, theirs = self.definitions, new.definitions
            ammo = (("ammo", b.name, a, b) for a, b in zip(ours.ammo, theirs.ammo, strict=False))
            for kind, name, was, now in (*ammo, ("misc", "misc", ours.misc, theirs.misc)):
                for it in was.differences(now) if type(was) is type(now) else ():
                    yield Edit(kind, name, it, str(getattr(was, it)), str(getattr(now, it)))

    def parameter(self, actor: Named, field: str) -> Parameter:
        if actor.kind == "weapon":
            return parameters.of_weapon(self._nodes, self.state_graph(actor))
        return parameters.of_thing(self.definitions, actor, field)

    def frame_parameter(self, number: int, field: str) -> Parameter:
        return parameters.of_frame(self._nodes, number, field)

    def sequence_parameter(self, actor: Named, label: str, field: str) -> Parameter:
        return parameters.of_sequence(self._nodes, self.state_graph(actor), label, field)

    def with_parameter(self, parameter: Parameter, value: int) -> DoomEngine:
        if isinstance(parameter, parameters.EdfParameter):
            return replace(self, tunings=(*self.tunings, *parameter.tunings(value)))
        assert isinstance(parameter, parameters.PatchParameter)
        patches = [*self.mod.patches, parameter.source(value)]
        changed = replace(self, mod=replace(self.mod, patches=patches))
        parameter.check(changed.definitions, value)
        return changed

    def duel(self, setup: DuelSetup) -> Duel:
        return DoomDuel(self.mod, self.definitions, self.rules, self.scripts, setup, self._linker)

    @cached_property
    def _linker(self) -> Linker:
        return Linker(self.rules)

    @cached_property
    def _source_maps(self) -> dict[str, SourceMap]:
        from painchance.engines.doom.decohack import source_map

        return source_map.source_maps(self.mod, self.definitions)

    def in_source(self, position: Position) -> Position | None:
        from painchance.engines.doom.decohack import source_map

        return source_map.locate(self._source_maps, position)

    def as_decohack(self, parameter: Parameter, value: int) -> str | None:
        from painchance.engines.doom.decohack import writing

        return writing.write(self._source_maps, self._nodes, parameter, value)

    @cached_property
    def reach(self) -> DoomReach:
        return DoomReach(self._nodes, self)

    def encounter(self, setup: EncounterSetup) -> Encounter:
        from painchance.engines.doom.encounter.encounter import DoomEncounter
        from painchance.engines.doom.encounter.game import stage

        with blame.locating(self.definitions):
            return DoomEncounter(stage(self.mod, self.rules, setup), self.scripts)

    def start(self, seed: int, skill: int, fast: bool) -> Simulation:
        from painchance.engines.doom.simulation import DoomSimulation, new_world

        with blame.locating(self.definitions):
            room = new_world(self.content, self.rules, seed, skill, fast)
        return DoomSimulation(room, self.definitions, self.scripts)

    def start_on_map(
        self, seed: int, skill: int, fast: bool, name: str, iwad: PathLike | None
    ) -> Simulation:
        from painchance.engines.doom.map_simulation import MapSimulation

        terms = seed, skill, fast
        with blame.locating(self.definitions):
            return MapSimulation(self.mod, self.rules, self.scripts, terms, name, iwad)

    def pain(self, monster: str, options: PainOptions) -> PainResult:
        from painchance.engines.doom.pain import answer

        is_ours = names.is_thing(self.definitions, monster)
        engine = self if is_ours else self.including(monster, "monster")
        return answer.pain(engine._pain_bench, monster, options)

    def pain_table(self, options: PainOptions) -> PainTable:
        from painchance.engines.doom.pain import answer

        return answer.pain_table(self._pain_bench, options)

    @cached_property
    def _pain_bench(self) -> Bench:
        from painchance.engines.doom.pain.bench import Bench

        return Bench(self.definitions, self.content, self.rules)

    def play(self, demo: PathLike, options: PlayOptions) -> PlayResult:
        from painchance.engines.doom.demo.play import play_demo

        chosen = self.rules if self.is_chosen else None
        return play_demo(demo, self.mod, chosen, *options, self.scripts)


def _suggests(error: InputError) -> bool:
    return isinstance(error, UnknownName) and bool(error.suggestions)


def _is_eternitys(side: str, role: Role) -> bool:
    with suppress(InputError):
        return bool(
            read_side(DoomEngine(DoomMod(eternity=True, heretic=True), "eternity"), side, role)
        )
    return False

"""ZDoom and GZDoom behind the `Engine` interface."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from painchance.diagnostics import InputError, Notice
from painchance.engines.doom import stock
from painchance.engines.doom.choice import as_read_under, choose_rules
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.names import list_monsters, list_weapons
from painchance.engines.zdoom import parameters, verdict
from painchance.engines.zdoom.checks.run import Checks
from painchance.engines.zdoom.demo.accounts import play_folder
from painchance.engines.zdoom.duel.duel import Duels, ZDoomDuel
from painchance.engines.zdoom.duel.export import Source
from painchance.engines.zdoom.duel.rehearsal import Rehearsals
from painchance.engines.zdoom.graph.actors import Actors
from painchance.engines.zdoom.library import Library
from painchance.engines.zdoom.load import Loaded
from painchance.engines.zdoom.names import Names
from painchance.engines.zdoom.outline import Outline, code_edits
from painchance.engines.zdoom.pain import answer
from painchance.engines.zdoom.patches import refuse_patches
from painchance.engines.zdoom.reach import ZDoomReach
from painchance.engines.zdoom.run import run_function
from painchance.engines.zdoom.sim import world
from painchance.engines.zdoom.sim.rules import RULES
from painchance.engines.zdoom.simulation import ZDoomSimulation
from painchance.engines.zdoom.stage import GENERATOR, Stage
from painchance.engines.zdoom.syntax.modifiers import ABSTRACT
from painchance.files import PathLike
from painchance.formats.iwad import find_iwad
from painchance.formats.wad import Wad
from painchance.model.catalog import Catalog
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
from painchance.model.hunt import Hunt, Pairing
from painchance.model.map_rules import MapRules, Picture, Sound
from painchance.model.setup import DuelSetup, Named, Role
from painchance.model.simulation import Simulation
from painchance.mods.mod import Mod, read_mod
from painchance.results import show
from painchance.results.balance import Edit, Entry
from painchance.results.check import Finding
from painchance.results.pain import PainOptions, PainResult, PainTable
from painchance.results.play import PlayResult
from painchance.results.run import RunResult

IS_COMPILED = not (world.__file__ or "").endswith(".py")
_FREE_IWAD = "freedoom2.wad"
_REFUSALS = {
    "export": "a fight under the zdoom rules is not exact to the tic, so no port can replay it",
    "play": "the zdoom rules are not exact to the tic, and play no demos",
}


@dataclass(frozen=True)
class ZDoomEngine(Engine):
    mod: DoomMod
    rules_name: str
    options: LoadOptions = field(default_factory=LoadOptions)
    tuning: parameters.Tuning | None = None
    chosen_library: Library | None = None
    is_demo: bool = False

    features = ("duel", "diff", "export", "arena", "play", "show", "check", "pain", "run", "map")
    most_pairings = 30

    @classmethod
    def load(cls, mod: Mod, rules: str | None, options: LoadOptions) -> ZDoomEngine:
        mod = DoomMod.of(mod)
        name = choose_rules(mod, rules or "gzdoom", options.complevel).name
        options.refuse_scripts(name)
        return cls(as_read_under(name, mod), name, options)

    def __reduce__(self) -> tuple[type[ZDoomEngine], tuple[object, ...]]:
        """The library goes with it, since another machine may lack it or have another."""
        loading = self.mod.for_the_room(), self.rules_name, self.options._replace(files=())
        return ZDoomEngine, (*loading, self.tuning, self.compiled.library)

    def parts(self) -> dict[str, object]:
        return super().parts() | {"chosen_library": self.compiled.library}

    @cached_property
    def compiled(self) -> Loaded:
        loaded = verdict.compile_mod(self.mod, self.options, self.chosen_library)
        if self.tuning is not None:
            self.tuning.apply(loaded.program)
        if self.is_demo:  # which would draw one of them
            del loaded.lumps.player_classes[1:]
        return loaded

    @cached_property
    def stage(self) -> Stage:
        return Stage(self.compiled, RULES[self.rules_name], self.is_demo)

    @cached_property
    def names(self) -> Names:
        return Names(self.stage)

    @property
    def library(self) -> str:
        return self.compiled.library.name

    @cached_property
    def info(self) -> EngineInfo:
        return EngineInfo(self.rules_name, GENERATOR, IS_COMPILED)

    def verify(self) -> None:
        """Only a mod whose classes cannot be read is refused. `check` lists any other errors."""
        loaded = self.compiled
        is_unread = loaded.is_cut_short or "ZScript" not in self.mod.languages
        errors = loaded.program.log.errors
        early = errors if loaded.is_cut_short else errors[: loaded.definition_errors]
        if is_unread and not all(it.is_gap for it in early):
            self.stage.require_start()

    def refusal(self, feature: Feature) -> InputError | None:
        if feature in _REFUSALS and self.rules_name == "zdoom":
            return InputError(_REFUSALS[feature])
        if feature in ("duel", "diff", "arena", "pain"):
            return self._reason_not_to_fight
        return super().refusal(feature)

    @cached_property
    def _reason_not_to_fight(self) -> InputError | None:
        try:
            self.stage.require_start()
            refuse_patches(self.mod, self.rules_name)
        except InputError as error:
            return error
        return None

    def run(self, function: str, seed: int) -> RunResult:
        return run_function(self.compiled, function, seed)

    def resolve(self, text: str, role: Role) -> Named:
        return self.names.resolve(text, role)

    def entrants(self, role: Role) -> dict[Named, Entry]:
        """Doom's slots, under their everyday names, and then what the mod adds."""
        slots = [
            it.name for it in (list_weapons if role == "weapon" else list_monsters)(stock.doom())
        ]
        own = [it.name for it in self.actors() if (it.kind, it.status) == (role, "new")]
        own = [it for it in own if not self.names.find(it)[0].modifiers & ABSTRACT]
        found: dict[Named, Entry] = {}
        for name in slots + own:
            try:
                named = self.resolve(name, "fighter" if role == "weapon" else role)
            except InputError:  # the mod has no one thing in that slot
                continue
            is_replaced = name in slots and named.name in own
            found.setdefault(named, Entry(name, named.name if is_replaced else ""))
        return found

    @cached_property
    def _actors(self) -> Actors:
        return Actors(self.stage, self.names)

    def actors(self) -> list[show.Entry]:
        return self._actors.entries()

    def catalog(self) -> Catalog:
        from painchance.engines.zdoom.maps.catalog import ZDoomCatalog

        return ZDoomCatalog(self)

    def map_rules(self, iwad: Wad | None) -> MapRules:
        from painchance.engines.zdoom.maps.rules import ZDoomMapRules

        return ZDoomMapRules(self.mod, self.stage, self.catalog(), iwad)

    def sounds(self) -> Iterator[Sound]:
        from painchance.engines.zdoom.lumps.sndinfo import read_sounds

        return read_sounds(self.mod, self.compiled.lumps.directory)

    def state_graph(self, actor: Named) -> StateGraph:
        return self._actors.graph(actor)

    def describe(self, text: str, role: Role) -> Description:
        shown = self._actors.describe(text)
        return shown._replace(overrides=self._outline.overrides(shown.entry.name))

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self.mod)

    def other_edits(self, new: Engine) -> Iterator[Edit]:
        return code_edits(self.mod, new.mod)

    def compile_errors(self) -> list[Finding]:
        return verdict.errors(self.compiled)

    @cached_property
    def _checks(self) -> Checks:
        return Checks(self.mod, self.rules_name, self.stage, self.names)

    def notices_to_check(self) -> Iterator[Notice]:
        return self._checks.notices_to_check()

    def graphs_to_check(self) -> Iterator[StateGraph]:
        return self._checks.graphs_to_check()

    def findings(self) -> Iterator[Finding | Notice]:
        return self._checks.findings()

    def pairings(self) -> list[Pairing]:
        return self._checks.pairings()

    def hunts(self, only: Sequence[Named]) -> Sequence[Hunt]:
        return self._checks.hunts(only)

    def pictures(self) -> Iterator[Picture]:
        return self._checks.pictures()

    def unchecked(self) -> Iterator[str]:
        return self._checks.unchecked()

    def unfought(self) -> Iterator[str]:
        return self._checks.unfought()

    def parameter(self, actor: Named, field: str) -> Parameter:
        return parameters.of_class(self.stage.classes[actor.number], actor.kind == "weapon", field)

    def with_parameter(self, parameter: Parameter, value: int) -> ZDoomEngine:
        assert isinstance(parameter, parameters.ClassParameter)
        return replace(self, tuning=parameter.tuning(value), chosen_library=self.compiled.library)

    def for_export(self) -> ZDoomEngine:
        """Scripts can tell that they are in a demo, and which IWAD they are on."""
        mod, players = self.mod, self.compiled.lumps.player_classes
        with suppress(InputError):
            mod = DoomMod.of(read_mod(self.options.files, find_iwad(_FREE_IWAD)))
            mod = as_read_under(self.rules_name, mod)
        options = self.options
        if len(players) > 1:
            options = options._replace(player_class=players[0])
        library = self.compiled.library
        return replace(self, mod=mod, options=options, chosen_library=library, is_demo=True)

    @cached_property
    def duels(self) -> Duels:
        return Duels(Rehearsals(self.stage), self.names, Source(self.mod, self.options))

    @cached_property
    def reach(self) -> ZDoomReach:
        return ZDoomReach(self, self.stage, self.names)

    def duel(self, setup: DuelSetup) -> Duel:
        return ZDoomDuel(self.duels, setup)

    def start(self, seed: int, skill: int, fast: bool) -> Simulation:
        return ZDoomSimulation(self.stage, seed, skill, fast)

    def pain(self, monster: str, options: PainOptions) -> PainResult:
        return answer.pain(self.duels.rehearsals, self.names, monster, options)

    def pain_table(self, options: PainOptions) -> PainTable:
        return answer.pain_table(self.duels.rehearsals, self.names, options)

    def play(self, demo: PathLike, options: PlayOptions) -> PlayResult:
        return play_folder(demo, self.options, options)

"""The interface between the commands and an engine. Its classes stay interpreted."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, fields, is_dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, NoReturn

from painchance.diagnostics import InputError, Notice, Position
from painchance.model.graph import StateGraph
from painchance.model.hunt import Pairing
from painchance.model.reach import Reach
from painchance.model.skills import DOOM_SKILLS, Skills
from painchance.results.balance import Entry

if TYPE_CHECKING:
    from painchance.files import PathLike
    from painchance.formats.wad import Wad
    from painchance.model.catalog import Catalog
    from painchance.model.duel import Duel
    from painchance.model.encounter import Encounter, EncounterSetup
    from painchance.model.hunt import Hunt
    from painchance.model.map_rules import MapRules, Picture, Sound
    from painchance.model.setup import DuelSetup, Named, Role
    from painchance.model.simulation import Simulation
    from painchance.mods.mod import Mod
    from painchance.results import show
    from painchance.results.balance import Edit
    from painchance.results.check import Finding
    from painchance.results.pain import PainOptions, PainResult, PainTable
    from painchance.results.play import PlayResult
    from painchance.results.run import RunResult

# `table`, `tune` and sweeps come with "duel". "pain-diff" is a `diff` that compares pain alone.
Feature = Literal[
    "duel", "diff", "export", "arena", "play", "show", "check", "pain", "pain-diff", "run",
    "map", "encounter",
]  # fmt: skip
Host = Mapping[str, Callable[[int, int, int], object]]  # a script's name, and its function
_LACKS = {
    "map": "read no maps: `map` is for Doom-engine games",
    "encounter": "play no maps: an encounter needs vanilla, boom, mbf, mbf21 or eternity",
}


class EngineInfo(NamedTuple):
    rules: str
    generator: str
    compiled: bool = True  # False where a compiled core is running interpreted
    is_local: bool = False  # it calls the user's functions, so it cannot be cached or sent away


class LoadOptions(NamedTuple):
    complevel: int | None = None
    game_scripts: Host | None = None
    level_scripts: Host | None = None
    engine_pk3: str | None = None
    cvars: tuple[tuple[str, str], ...] = ()
    player_class: str | None = None
    files: tuple[str, ...] = ()  # as the user named them
    damage_function: str | None = None  # of a Quake mod, where it is not T_Damage

    def words(self) -> list[str]:
        """Those of the command line that a game needs to be loaded again."""
        given = [("--engine-pk3", self.engine_pk3), ("--player-class", self.player_class)]
        given += [("--damage-function", self.damage_function)]
        given += [("--cvar", f"{name}={value}") for name, value in self.cvars]
        return [word for option, value in given if value is not None for word in (option, value)]

    def refuse_settings(self, because: str) -> InputError | None:
        """For a game that would ignore them."""
        if self.cvars or self.player_class is not None:
            return InputError(f"{'--cvar' if self.cvars else '--player-class'} {because}")
        return None

    def refuse_scripts(self, rules: str) -> None:
        if (self.game_scripts, self.level_scripts) != (None, None):
            raise InputError(
                f"only the eternity-2008 rules call scripts, and the rules are {rules}"
            )


class PlayOptions(NamedTuple):
    iwad: PathLike | None
    trace: PathLike | None
    trace_all: bool
    events: PathLike | None


class Description(NamedTuple):
    """What `show` prints of an actor."""

    entry: show.Entry
    graph: StateGraph
    parent: str | None = None
    properties: tuple[show.Property, ...] = ()
    notes: tuple[str, ...] = ()
    overrides: tuple[show.Override, ...] = ()
    animations: tuple[show.Animation, ...] = ()
    staggers: tuple[show.Stagger, ...] = ()


@dataclass(frozen=True)
class Parameter(ABC):
    """A number of a mod, for `tune` and sweeps to change."""

    owner: str
    field: str
    value: int  # as a patch writes it
    _: KW_ONLY
    unit: int = 1  # what a patch writes for the 1 that `show` prints

    @property
    def name(self) -> str:
        """As it would be typed."""
        return f"{self.owner}.{self.field.replace('_', '-')}"

    @abstractmethod
    def patch(self, value: int) -> str:
        """The lines that set it, after any heading and a blank line."""


class Engine(ABC):
    """A game with its mods loaded. It never changes.

    It pickles without needing the disk, but then keeps only what a duel reads: see `parts`.
    An engine lists its `features` and overrides their methods. Commands call `require` first.
    """

    mod: Mod
    features: tuple[Feature, ...] = ()
    skills: Skills = DOOM_SKILLS
    has_stock_game = True  # these rules can be played with no mod
    # The monsters that every player knows, which are the scale of `threat`.
    yardsticks: tuple[str, ...] = (
        *("zombieman", "shotgun-guy", "chaingunner", "imp", "demon", "cacodemon", "baron"),
        *("arachnotron", "revenant", "mancubus", "arch-vile", "cyberdemon"),
    )
    most_pairings: int | None = None  # of `check --fight`, where a fight can be slow
    is_checked_by_play = False  # `check` has only its hunts to go by, so it always plays them

    @classmethod
    @abstractmethod
    def load(cls, mod: Mod, rules: str | None, options: LoadOptions) -> Engine: ...

    @property
    @abstractmethod
    def info(self) -> EngineInfo: ...

    def parts(self) -> dict[str, object]:
        """The arguments that make a whole copy of it, with its maps and notices. They pickle."""
        assert is_dataclass(self)
        return {it.name: getattr(self, it.name) for it in fields(self)}

    @property
    def notices(self) -> tuple[Notice, ...]:
        return tuple(self.mod.notices)

    def verify(self) -> None:
        """Raises InputError for a mod that does not load."""
        _ = self.notices

    @property
    def library(self) -> str | None:
        """What the mod's scripts are compiled against, if the engine has a choice."""
        return None

    def refusal(self, feature: Feature) -> InputError | None:
        """Why this game lacks a feature, or None if it has it."""
        if feature in self.features:
            return None
        return InputError(
            f"the {self.info.rules} rules {_LACKS.get(feature, f'have no {feature}')}"
        )

    def require(self, feature: Feature) -> None:
        if error := self.refusal(feature):
            raise error

    def _refuse(self, feature: Feature) -> NoReturn:
        raise self.refusal(feature) or NotImplementedError(feature)

    # Names

    def resolve(self, text: str, role: Role) -> Named:
        """Raises UnknownName, or InputError for something that cannot have that role."""
        self._refuse("duel")

    def including(self, side: str, role: Role) -> Engine:
        """This game, with any optional content that these names need, such as Heretic's."""
        return self

    def including_all(self) -> Engine:
        """With all the optional content that can disturb no mod."""
        return self

    def entrants(self, role: Role) -> dict[Named, Entry]:
        """A table's columns for the role "weapon", and its rows for "monster"."""
        listed = (it for it in self.actors() if it.kind == role)
        return {self.resolve(it.name, role): Entry(it.name, it.title) for it in listed}

    # Definitions

    def actors(self) -> list[show.Entry]:
        """Every weapon, monster and other thing."""
        self._refuse("show")

    def catalog(self) -> Catalog:
        """What each editor number places in a map."""
        self._refuse("map")

    def on_iwad(self, iwad: Wad) -> Engine:
        """This game with the IWAD's own DeHackEd patch under the mods, as a port loads it."""
        return self

    def state_graph(self, actor: Named) -> StateGraph:
        """It is empty where actors are code, with no table of states."""
        return StateGraph(actor.name, {}, lambda number: None)

    def describe(self, text: str, role: Role) -> Description:
        named = self.resolve(text, role)
        entry = next(it for it in self.actors() if it.name == named.name)
        return Description(entry, self.state_graph(named))

    def graphs_to_check(self) -> Iterable[StateGraph]:
        changed = (it for it in self.actors() if it.status != "stock")
        return (self.state_graph(self.resolve(it.name, "fighter")) for it in changed)

    def findings(self) -> Iterable[Finding | Notice]:
        """Only what no actor's graph can show."""
        return ()

    def notices_to_check(self) -> Iterable[Notice]:
        return self.notices

    def compile_errors(self) -> Iterable[Finding]:
        """What stops the port from starting. No other finding is given for the same line."""
        return ()

    def hunts(self, only: Sequence[Named]) -> Sequence[Hunt]:
        """For those actors; with none, for each of the mod's."""
        return ()

    def pairings(self) -> Iterable[Pairing]:
        """Fights that try out each weapon and monster that the mod changes."""
        actors = self.actors()
        first = {it.kind: it.name for it in reversed(actors)}
        for it in actors if {"weapon", "monster"} <= first.keys() else ():
            if it.status != "stock" and it.kind != "thing":
                sides = first | {it.kind: it.name}
                yield Pairing(sides["weapon"], sides["monster"], it.position)

    def pictures(self) -> Iterable[Picture]:
        """Only those that the stock game does not show."""
        return ()

    def sounds(self) -> Iterable[Sound]:
        """Only those that the stock game does not play."""
        return ()

    def map_rules(self, iwad: Wad | None) -> MapRules:
        """How the port plays a map, for `check`."""
        self._refuse("map")

    def unchecked(self) -> Iterable[str]:
        """A sentence for each part of the mod that `check` cannot see into."""
        return ()

    def unfought(self) -> Iterable[str]:
        """A sentence for each change that `pairings` leaves untried."""
        return ()

    def on_equal_terms(self, other: Engine) -> Engine:
        """This game for a diff, without any help that only one of the two gives the player."""
        return self

    def renamed_in(self, new: Engine) -> dict[str, str]:
        """The name that `new` has for each of our actors that it renames."""
        return {}

    def other_edits(self, new: Engine) -> Iterable[Edit]:
        """What `new` changes apart from actors."""
        return ()

    def parameter(self, actor: Named, field: str) -> Parameter:
        raise InputError(f"under the {self.info.rules} rules no property can be changed")

    def frame_parameter(self, number: int, field: str) -> Parameter:
        """A frame's tics, or an argument of its codepointer. `field` is as it was typed."""
        raise InputError(f"under the {self.info.rules} rules frames have no numbers")

    def sequence_parameter(self, actor: Named, label: str, field: str) -> Parameter:
        """An argument of the frames that follow a label. Both are as they were typed."""
        raise InputError(f"under the {self.info.rules} rules an action's arguments cannot be set")

    def with_parameter(self, parameter: Parameter, value: int) -> Engine:
        raise NotImplementedError

    def in_source(self, position: Position) -> Position | None:
        """For a line of a compiled patch, the line that it was compiled from, if that is sure."""
        return None

    def as_decohack(self, parameter: Parameter, value: int) -> str | None:
        """The parameter's `patch` in DECOHack's syntax, where that can say it."""
        return None

    # Play

    @property
    def reach(self) -> Reach:
        """Which part of the mod each duel depends on."""
        return Reach()

    def for_export(self) -> Engine:
        """This game, as a port will have it when it plays an exported fight."""
        return self

    def duel(self, setup: DuelSetup) -> Duel:
        self._refuse("duel")

    def encounter(self, setup: EncounterSetup) -> Encounter:
        self._refuse("encounter")

    def start(self, seed: int, skill: int, fast: bool) -> Simulation:
        """The duels' room, with the player at its centre. `skill` is one of `skills`."""
        self._refuse("arena")

    def start_on_map(
        self, seed: int, skill: int, fast: bool, name: str, iwad: PathLike | None
    ) -> Simulation:
        """A map of the mod or the IWAD, as a new game begins it."""
        raise InputError(f"the {self.info.rules} rules play no maps")

    def pain(self, monster: str, options: PainOptions) -> PainResult:
        self._refuse("pain")

    def pain_table(self, options: PainOptions) -> PainTable:
        self._refuse("pain")

    def play(self, demo: PathLike, options: PlayOptions) -> PlayResult:
        self._refuse("play")

    def run(self, function: str, seed: int) -> RunResult:
        self._refuse("run")

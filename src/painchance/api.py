"""The Python API. The commands are thin wrappers on it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Unpack, overload

from painchance import engines
from painchance.diagnostics import InputError, Notice, Position, UnknownName, check_seed
from painchance.files import PathLike
from painchance.model.engine import Host, LoadOptions, PlayOptions
from painchance.mods.mod import read_mod
from painchance.results.duel import DuelOptions, DuelResult

if TYPE_CHECKING:
    from painchance.arena import Arena
    from painchance.balance.options import FightOptions, TableOptions
    from painchance.budget.diff import DiffOptions
    from painchance.budget.run import MapOptions
    from painchance.encounter.options import EncounterOptions
    from painchance.mods.outputs import Kind
    from painchance.project.run import Goals, TestOptions
    from painchance.results.balance import DiffResult, SweepResult, TableResult, TuneResult
    from painchance.results.check import CheckResult
    from painchance.results.encounter import EncounterResult
    from painchance.results.expect import TestResult
    from painchance.results.maps import MapsResult
    from painchance.results.pain import PainOptions, PainResult, PainTable
    from painchance.results.play import PlayResult
    from painchance.results.run import RunResult
    from painchance.results.show import ShowList, ShowResult
    from painchance.results.threat import ThreatResult
    from painchance.threat.run import ThreatOptions

__all__ = ["Game", "load"]


def load(
    *files: PathLike,
    rules: str | None = None,
    complevel: int | None = None,
    game_scripts: Host | None = None,
    level_scripts: Host | None = None,
    engine_pk3: PathLike | None = None,
    cvars: Mapping[str, object] | None = None,
    player_class: str | None = None,
    damage_function: str | None = None,
) -> Game:
    """The stock game with these mods on it, in load order. Raises InputError for a bad one.

    `rules` and `complevel` are two ways to choose the engine whose behaviour is simulated.
    Under eternity-2008, a script host maps names such as "Script3" to functions of 3 integers.
    Under gzdoom, `engine_pk3` is the engine's library, or "none" for the built-in one.
    `damage_function` is for a Quake mod in which it is not named T_Damage.
    """
    return Game(
        files,
        rules,
        complevel,
        game_scripts=game_scripts,
        level_scripts=level_scripts,
        engine_pk3=engine_pk3,
        cvars=cvars,
        player_class=player_class,
        damage_function=damage_function,
    )


class Game:
    """A game with its mods loaded. Nothing changes it, so several can be compared."""

    def __init__(
        self,
        files: Sequence[PathLike] = (),
        rules: str | None = None,
        complevel: int | None = None,
        *,
        game_scripts: Host | None = None,
        level_scripts: Host | None = None,
        engine_pk3: PathLike | None = None,
        cvars: Mapping[str, object] | None = None,
        player_class: str | None = None,
        damage_function: str | None = None,
    ) -> None:
        self.files = tuple(os.fspath(file) for file in files)
        self._has_chosen_rules = rules is not None or complevel is not None
        library = None if engine_pk3 is None else os.fspath(engine_pk3)
        values = tuple((name, str(it)) for name, it in (cvars or {}).items())
        scripts = game_scripts, level_scripts
        options = LoadOptions(
            complevel, *scripts, library, values, player_class, self.files, damage_function
        )
        self._engine = engines.choose(read_mod(self.files), rules, options)
        self._options = options
        self._verify()

    def _verify(self) -> None:
        """Bad input is refused here, not at the first question."""
        self._engine.verify()

    def __getstate__(self) -> dict[str, Any]:
        """An engine by itself pickles only what a duel needs, and would lose the mod's maps."""
        return vars(self) | {"_engine": (type(self._engine), self._engine.parts())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        kind, parts = state["_engine"]
        vars(self).update(state, _engine=kind(**parts))

    def __repr__(self) -> str:
        return f"<painchance.Game {', '.join(self.files) or 'stock'}>"

    @property
    def rules(self) -> str:
        """The name of the rules that fights follow. A demo brings its own."""
        return self._engine.info.rules

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What is odd about the mods, though they load: each has a message and a position."""
        return self._engine.notices

    def duel(
        self,
        a: str | int,
        b: str | int,
        *,
        trials: int | None = None,
        seed: int = 0,
        jobs: int | None = None,
        scheduler: str | None = None,
        distance: int | None = None,
        skill: int | str | None = None,
        fast: bool = False,
        stance: str = "free",
        health: int | None = None,
        armor: int = 0,
        max_seconds: float = 300,
        fire: str = "primary",
        player: str = "turret",
        awake: bool = False,
        kill_all: bool = False,
        room: str = "open",
        trial: int | None = None,
        export: PathLike | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> DuelResult:
        """Many fights of A, weapons or monsters, against B, monsters such as "2xImp+Baron".

        The keywords are the command's options. `progress` is told how many fights are done, and
        of how many. Raises InputError where the real engine would crash or hang.
        """
        from painchance.duel.job import DuelJob
        from painchance.duel.run import run_duel
        from painchance.runner.runner import choose_runner

        guard({"export": export}, self)
        fight = distance, self._engine.skills.read(skill), bool(fast), stance, health, armor
        manner = max_seconds, fire, player, bool(awake), bool(kill_all), room
        job = DuelJob.of(self._engine, a, b, DuelOptions(seed, *fight, *manner))
        runner = choose_runner(jobs, scheduler, job.engine.info.is_local)
        return run_duel(job, trials, trial, export, runner, progress)

    def threat(self, *monsters: str | int, **options: Unpack[ThreatOptions]) -> ThreatResult:
        """The damage a second that monsters deal to each kind of player, beside the stock ones.

        With no names, for all. Those that are named also get other distances, and the share of
        that damage that each weapon's fire prevents.
        """
        from painchance.threat.run import make_threat

        self._engine.require("duel")
        scale = None if self._engine.has_stock_game else self._engine
        if self.files and scale is None:
            scale = Game((), self.rules, engine_pk3=self._options.engine_pk3)._engine
        typed = list(map(str, monsters)) or None
        return make_threat(self._engine, scale, self.files, typed, options)

    def map(self, *names: str, **options: Unpack[MapOptions]) -> MapsResult:
        """Each map's monsters and supplies on each skill, and its ammunition over the need.

        With no names, for every map of the mod or, if it has none, of `iwad`.
        """
        from painchance.budget.run import make_budgets

        return make_budgets(self._engine, self.files, list(map(str, names)), options)

    def encounter(self, map: str, **options: Unpack[EncounterOptions]) -> EncounterResult:
        """The moving player, put `at` a place in a map with a loadout, against all that wakes.

        The keywords are the command's options, as in `give=["ssg"], ammo={"shells": 20}`.
        """
        from painchance.encounter.run import run_encounter

        guard({"export": options.get("export")}, self, also=options.get("iwad") or "")
        return run_encounter(self._engine, map, options)

    def table(self, **options: Unpack[TableOptions]) -> TableResult:
        """Every weapon against every monster, each to a target `error` such as 0.01.

        `so_far` is given the table before any fight, and again as each cell is done.
        """
        from painchance.balance.table import make_table

        self._engine.require("duel")
        return make_table(self._engine, self.files, options)

    def diff(self, new: Game, **options: Unpack[DiffOptions]) -> DiffResult:
        """What changes from this game to `new`: definitions, and outcomes beyond the noise.

        A game with no files and no chosen rules is played under the other's rules. Where the
        mods have maps, or with `iwad`, it also tells what changes in each map.
        """
        from painchance.budget.diff import diff_with_maps
        from painchance.pain.diff import diff_with_staggers

        staggers = [it._engine.refusal("pain-diff") is None for it in (self, new)]
        if all(staggers):
            if options.pop("iwad", None) is not None:
                new._engine.require("map")
            return diff_with_staggers(self._engine, new._engine, (self.files, new.files), options)
        if any(staggers):
            alone = self if staggers[0] else new
            raise InputError(
                "a Quake mod can be compared only with another", Position(alone.files[-1])
            )
        self._engine.require("diff")
        new._engine.require("diff")
        old, new = (
            it if it.files or it._has_chosen_rules else Game((), other.rules)
            for it, other in ((self, new), (new, self))
        )
        return diff_with_maps(old._engine, new._engine, (old.files, new.files), options)

    def sweep(
        self,
        a: str | int,
        b: str | int,
        over: str,
        values: str | Iterable[int] | None = None,
        **options: Unpack[FightOptions],
    ) -> SweepResult:
        """A duel at each of the `values` of "distance", "skill" or a property such as "health"."""
        from painchance.balance.sweep import make_sweep

        return make_sweep(self._engine, self.files, a, b, over, values, options)

    def tune(
        self,
        a: str | int,
        b: str | int,
        property: str,
        target: str,
        *,
        chance: float | str | None = None,
        between: tuple[int, int] | None = None,
        **options: Unpack[FightOptions],
    ) -> TuneResult:
        """How far a property can go while a `target` such as "shots<=2" is met.

        It must be met in a share `chance` of the fights or, with none, by their mean.
        """
        from painchance.balance.tune import make_tuning

        return make_tuning(self._engine, a, b, property, (target, chance), between, options)

    def play(
        self,
        demo: PathLike,
        *,
        iwad: PathLike | None = None,
        trace: PathLike | None = None,
        trace_all: bool = False,
        events: PathLike | None = None,
    ) -> PlayResult:
        """Plays a demo file, a demo lump or a case folder, and tells who hurt and killed whom.

        `trace` and `events` are files to write. The trace ends where the first level is left or
        begun again, unless `trace_all` is set.
        """
        self._engine.require("play")
        guard({"trace": trace, "events": events}, self, also=demo)
        return self._engine.play(demo, PlayOptions(iwad, trace, trace_all, events))

    def check(
        self,
        *,
        ignore: Iterable[str] = (),
        fight: bool = False,
        seed: int = 0,
        progress: Callable[[int, int], None] | None = None,
        iwad: PathLike | None = None,
        only: Iterable[str] = (),
    ) -> CheckResult:
        """What will crash, hang or be dropped under these rules, with the line and a fix.

        `ignore` are codes to leave out. `fight` adds short fights, from `seed`, with each monster
        and weapon that the mods change, and `only` adds them for just those named. With `iwad`, a
        sprite or sound that has no lump is found too, and a mod without maps is checked in the
        IWAD's. The result's `not_checked` says what it leaves out.
        """
        from painchance.check.run import run_check

        asked = ignore, fight, seed, progress, iwad, only
        return run_check(self._engine, self.files, *asked, self._options.words())

    def test(self, goals: Goals = None, **options: Unpack[TestOptions]) -> TestResult:
        """Whether this game meets the [[expect]] entries of a painchance.toml.

        `goals` is that file or its folder, or the entries as dicts; by default, the nearest file.
        The game is tested as it was loaded, whatever `files` the file names.
        """
        from painchance.project.run import run_goals

        return run_goals(self._engine, self.files, goals, options)

    def run(self, function: str, *, seed: int = 1) -> RunResult:
        """Calls a static ZScript function such as "Program.Main", in an empty arena.

        Raises ScriptError, which is an InputError, for a compile error or a VM abort.
        """
        self._engine.require("run")
        check_seed(seed)
        return self._engine.run(function, seed)

    def arena(
        self,
        *,
        seed: int = 0,
        skill: int | str | None = None,
        fast: bool = False,
        map: str | None = None,
        iwad: PathLike | None = None,
    ) -> Arena:
        """The duels' room with a player at its centre, to fill and to run tic by tic.

        With a `map` such as "MAP07", of the mod or of the IWAD, a new game starts there instead.
        """
        from painchance.arena import Arena

        self._engine.require("arena")
        return Arena(self._engine.including_all(), seed, skill, fast, map, iwad)

    def pain(self, monster: str, **options: Unpack[PainOptions]) -> PainResult:
        """How a monster reacts to a hit, or to a stream of them.

        The keywords are those of the command, with `fields={...}` for `--set`. For Quake with
        no `skill` the result is for normal, and its `skills` hold all four.
        """
        from painchance.pain.run import run_pain

        self._engine.require("pain")
        try:
            return run_pain(self._engine, str(monster), options)
        except UnknownName as error:
            raise (not self.files and engines.missing_game(str(monster))) or error from None

    def pain_table(self, **options: Unpack[PainOptions]) -> PainTable:
        """`pain` for every monster. For Quake: on normal and nightmare, or on one `skill`."""
        from painchance.pain.run import run_pain_table

        self._engine.require("pain")
        return run_pain_table(self._engine, options)

    @overload
    def show(self) -> ShowList: ...
    @overload
    def show(self, thing: str | int) -> ShowResult: ...
    def show(self, thing: str | int | None = None) -> ShowResult | ShowList:
        """A thing or weapon: its properties, states and attacks. With no name, a list of them."""
        from painchance.show.run import run_show

        return run_show(self._engine, thing)


def guard(outputs: Mapping[Kind, PathLike | None], *games: Game, also: PathLike = "") -> None:
    """Refuses outputs that could cost the user a file. `also` is another that the run reads."""
    if any(it is not None for it in outputs.values()):
        from painchance.mods.decohack.build import with_resources
        from painchance.mods.outputs import check_outputs

        read = [also]
        for game in games:
            mod = game._engine.mod
            read += [*with_resources(game.files), *mod.loaded()]
            read += [it.name for it in mod.patch_files()]
            read += [name for it in mod.origins for name in it.sources.files]
        check_outputs(outputs, read)

"""The Python API. The commands are thin wrappers on it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Unpack, overload

from painchance.diagnostics import InputError, Notice, Position
from painchance.engines.quake.progs import find_progs
from painchance.formats.archives import Member, PathLike, unpack

if TYPE_CHECKING:
    from painchance.arena import Arena
    from painchance.balance.options import FightOptions, SheetOptions
    from painchance.balance.tune import TuneResult
    from painchance.engines.doom.duel.replay import Replay
    from painchance.engines.doom.engine import DoomEngine
    from painchance.engines.doom.sim.eternity.scripts import Host, Scripts
    from painchance.engines.quake.engine import QuakeEngine
    from painchance.results.balance import DiffResult, SweepResult, TableResult
    from painchance.results.check import CheckResult
    from painchance.results.duel import DuelResult
    from painchance.results.pain import PainOptions, PainResult, PainTable
    from painchance.results.play import PlayResult
    from painchance.results.show import ShowList, ShowResult

__all__ = ["Game", "load"]


def load(
    *files: PathLike,
    rules: str | None = None,
    complevel: int | None = None,
    game_scripts: Host | None = None,
    level_scripts: Host | None = None,
) -> Game:
    """The stock game with these mods on it, in load order. Raises InputError for a bad one.

    `rules` and `complevel` are two ways to choose the engine whose behaviour is simulated.
    Under eternity-2008, a script host maps names such as "Script3" to functions of 3 integers.
    """
    return Game(files, rules, complevel, game_scripts=game_scripts, level_scripts=level_scripts)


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
    ) -> None:
        self.files = tuple(os.fspath(file) for file in files)
        self._wanted_rules = rules
        self._wanted_complevel = complevel
        self._progs = _find_progs(self.files)  # set for a Quake mod
        self._hosts = game_scripts, level_scripts
        if self._progs is None:
            _ = self.notices  # bad input is refused here, not at the first question
        elif self._hosts != (None, None):
            self._choose_scripts("quake")

    def __repr__(self) -> str:
        return f"<painchance.Game {', '.join(self.files) or 'stock'}>"

    @property
    def rules(self) -> str:
        """The name of the rules that fights follow. A demo brings its own."""
        return "quake" if self._progs is not None else self._ring.rules.name

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What is odd about the mods, though they load: each has a message and a position."""
        return () if self._progs is not None else self._ring.notices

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
        skill: int | str = 4,
        fast: bool = False,
        stance: str = "free",
        health: int | None = None,
        armor: int = 0,
        max_seconds: float = 300,
        trial: int | None = None,
        export: PathLike | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> DuelResult:
        """Many fights of A, a weapon or monsters, against B, monsters such as "2xImp+Baron".

        The keywords are the command's options. `progress` is told how many fights are done, and
        of how many. Raises InputError where the real engine would crash or hang.
        """
        from painchance.duel.job import DuelJob
        from painchance.duel.run import check_count, run_duel, run_one
        from painchance.model.setup import DuelOptions, skill_number
        from painchance.runner.runner import choose_runner

        fight = distance, skill_number(skill), bool(fast), stance, health, armor, max_seconds
        plan = DuelJob.of(self._ring, a, b, DuelOptions(seed, *fight))
        check_count(trials)
        runner = choose_runner(jobs, scheduler, has_scripts=plan.ring.scripts is not None)
        if trial is not None:
            return run_one(plan, trial, export)
        if export is not None:
            raise InputError("an export is of one fight: choose it with --trial")
        return run_duel(plan, trials, runner, progress)

    def table(self, **options: Unpack[SheetOptions]) -> TableResult:
        """Every weapon against every monster, each to a target `error` such as 0.01."""
        from painchance.balance.table import make_table

        return make_table(self._ring.playable(), self.files, options)

    def diff(self, new: Game, **options: Unpack[SheetOptions]) -> DiffResult:
        """What changes from this game to `new`: definitions, and outcomes beyond the noise.

        A game with no files and no chosen rules is played under the other's rules.
        """
        from painchance.balance.diff import make_diff

        if self._progs is not None and new._progs is not None:
            from painchance.pain.diff import diff_staggers

            return diff_staggers(self._quake, new._quake, (self.files, new.files), options)
        if progs := self._progs or new._progs:
            raise InputError("a Quake mod can be compared only with another", progs.position)
        old, new = (
            it if it.files or it._has_chosen_rules else Game((), other.rules)
            for it, other in ((self, new), (new, self))
        )
        return make_diff(
            old._ring.playable(), new._ring.playable(), (old.files, new.files), options
        )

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

        return make_sweep(self._ring, self.files, a, b, over, values, options)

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

        return make_tuning(self._ring, a, b, property, (target, chance), between, options)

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
        from painchance.engines.doom.demo.play import play_demo

        ring = self._ring.playable()
        if ring.zdoom is not None:
            raise InputError(f"the {self.rules} rules are not exact to the tic, and play no demos")
        chosen = ring.rules if ring.is_chosen else None
        return play_demo(demo, ring.mod, chosen, iwad, trace, trace_all, events, ring.scripts)

    def check(
        self,
        *,
        ignore: Iterable[str] = (),
        fight: bool = False,
        seed: int = 0,
        progress: Callable[[int, int], None] | None = None,
    ) -> CheckResult:
        """What will crash, hang or be dropped under these rules, with the line and a mend.

        `ignore` are codes to leave out. `fight` adds short fights, from `seed`, with each monster
        and weapon that the mods change.
        """
        from painchance.check.run import Checker

        ring = self._ring.playable()
        checker = Checker(ring.mod, ring.rules, ignore)
        notices = self.notices
        if ring.zdoom is not None:
            checker.check_classes(ring.zdoom)
            notices += tuple(ring.definitions.notices if ring.mod.patches else ())
        else:
            checker.check_frames(ring.definitions, ring.content)
        if fight:
            checker.fight(self.duel, self.files, seed, progress)
        return checker.result(notices)

    def arena(self, *, seed: int = 0, skill: int | str = 4, fast: bool = False) -> Arena:
        """The duels' room with a player at its centre, to fill and to run tic by tic."""
        from painchance.arena import Arena

        ring = self._whole_ring
        if ring.zdoom is not None:
            from painchance.engines.zdoom.simulation import ZDoomArena

            return ZDoomArena(ring.zdoom, seed, skill, fast)
        return Arena(ring.definitions, ring.content, ring.rules, seed, skill, fast, ring.scripts)

    def pain(self, monster: str, **options: Unpack[PainOptions]) -> PainResult:
        """How a monster reacts to a hit, or to a stream of them.

        The keywords are those of the command, with `fields={...}` for `--set`. For Quake with
        no `skill` the result is for normal, and its `skills` hold all four.
        """
        if self._progs is not None:
            return self._quake.pain(monster, **_for_quake(options))
        from painchance.engines.doom.names import is_thing
        from painchance.engines.doom.pain.answer import pain

        ring = self._ring.playable()
        if ring.zdoom is None and not is_thing(ring.definitions, str(monster)):
            ring = ring.knowing(monster, False)
        return pain(ring.bench, monster, options)

    def pain_table(self, **options: Unpack[PainOptions]) -> PainTable:
        """`pain` for every monster. For Quake: on normal and nightmare, or on one `skill`."""
        if self._progs is not None:
            return self._quake.pain_table(**_for_quake(options))
        from painchance.engines.doom.pain.answer import pain_table

        return pain_table(self._ring.playable().bench, options)

    @overload
    def show(self) -> ShowList: ...
    @overload
    def show(self, thing: str | int) -> ShowResult: ...
    def show(self, thing: str | int | None = None) -> ShowResult | ShowList:
        """A thing or weapon: its properties, states and attacks. With no name, a list of them."""
        shelf = self._whole_ring.shelf
        return shelf.listing() if thing is None else shelf.show(str(thing))

    def _replays(self, a: str, b: str, distance: int | None, of: DuelResult) -> dict[str, Replay]:
        """The fights that a duel's page shows. The names and the distance are as it was asked."""
        from painchance.duel.job import DuelJob
        from painchance.engines.doom.duel.replay import landmarks
        from painchance.model.setup import DuelOptions

        fight = distance, of.skill, of.fast, of.stance, of.health, of.armor, of.max_seconds
        return landmarks(DuelJob.of(self._ring, a, b, DuelOptions(of.seed, *fight)).start(), of)

    @cached_property
    def _ring(self) -> DoomEngine:
        from painchance.engines.doom.choice import as_read_under, choose_rules
        from painchance.engines.doom.engine import DoomEngine
        from painchance.mods.mod import read_mod

        if self._progs is not None:
            cause = "this is a Quake mod: only `pain` and `diff` work on it"
            raise InputError(cause, Position(self._progs.name))
        mod = read_mod(self.files)
        rules = choose_rules(mod, self._wanted_rules, self._wanted_complevel)
        scripts = self._choose_scripts(rules.name)
        return DoomEngine(as_read_under(rules, mod), rules.name, self._has_chosen_rules, scripts)

    @property
    def _whole_ring(self) -> DoomEngine:
        """Under Eternity's rules it has Heretic's things, if they can disturb no mod."""
        ring = self._ring.playable()
        return ring.with_heretic if ring.mod.family == "eternity" and not self.files else ring

    def _choose_scripts(self, rules: str) -> Scripts | None:
        from painchance.engines.doom.choice import choose_scripts

        return None if self._hosts == (None, None) else choose_scripts(rules, *self._hosts)

    @cached_property
    def _quake(self) -> QuakeEngine:
        from painchance.engines.quake.engine import QuakeEngine

        assert self._progs is not None
        if self._wanted_rules not in (None, "quake") or self._wanted_complevel is not None:
            raise InputError("a Quake mod brings its own rules: choose none", self._progs.position)
        return QuakeEngine(self._progs)

    @property
    def _has_chosen_rules(self) -> bool:
        return self._wanted_rules is not None or self._wanted_complevel is not None


def _for_quake(options: PainOptions) -> dict[str, Any]:
    kept: dict[str, Any] = dict(options)
    if [kept.pop(name, None) for name in ("armor_percent", "protection")] != [None, None]:
        raise InputError("armor and protection are for ZDoom's monsters, not for Quake's")
    return kept


def _find_progs(files: Sequence[str]) -> Member | None:
    found = [progs for it in files if (progs := find_progs(unpack(it)))]
    return found[-1] if found else None

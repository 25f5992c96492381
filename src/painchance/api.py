"""The Python API. The commands are thin wrappers on it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Unpack, overload

from painchance.diagnostics import InputError, Notice, Position
from painchance.formats.archives import Member, PathLike, unpack
from painchance.formats.progs import looks_like_progs

if TYPE_CHECKING:
    from painchance.defs import Definitions
    from painchance.lab.arena import Arena
    from painchance.lab.balance.options import FightOptions, SheetOptions
    from painchance.lab.balance.results import DiffResult, SweepResult, TableResult
    from painchance.lab.balance.ring import Ring
    from painchance.lab.balance.tune import TuneResult
    from painchance.lab.duel_result import DuelResult
    from painchance.lab.pain.bench import Bench
    from painchance.lab.pain_result import PainOptions, PainResult, PainTable
    from painchance.lab.play_result import PlayResult
    from painchance.lab.quake.mod import QuakeMod
    from painchance.lab.replay import Replay
    from painchance.lab.show.result import ShowList, ShowResult
    from painchance.link.mod import Mod
    from painchance.link.zdoom.game import ZDoomGame
    from painchance.lint.finding import CheckResult
    from painchance.rules import Rules
    from painchance.sim.content import Content
    from painchance.sim.eternity.scripts import Host, Scripts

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
        self._link_notices: list[Notice] = []
        if self._progs is None:  # bad input is refused here, not at the first question
            is_eternity = self._mod.family == "eternity"
            if self._zdoom is None and (self._mod.patches or is_eternity):
                _ = self._content
        self._scripts: Scripts | None = None
        if game_scripts is not None or level_scripts is not None:
            from painchance.lab.choice import choose_scripts

            self._scripts = choose_scripts(self.rules, game_scripts, level_scripts)

    def __repr__(self) -> str:
        return f"<painchance.Game {', '.join(self.files) or 'stock'}>"

    @property
    def rules(self) -> str:
        """The name of the rules that fights follow. A demo brings its own."""
        return "quake" if self._progs is not None else self._rules.name

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What is odd about the mods, though they load: each has a message and a position."""
        if self._progs is not None:
            return ()
        if self._zdoom is not None:
            return (*self._mod.notices, *self._zdoom.catalog.notices)
        return (*self._mod.notices, *self._definitions.notices, *self._link_notices)

    def duel(
        self,
        a: str | int,
        b: str | int,
        *,
        trials: int | None = None,
        seed: int = 0,
        jobs: int | None = None,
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
        from painchance.lab.choice import choose_sides
        from painchance.lab.duel import run_duel
        from painchance.lab.setting import Setting, skill_number
        from painchance.lab.trials import Plan

        terms = distance, skill_number(skill), bool(fast), stance, health, armor, max_seconds
        if (game := self._zdoom) is not None:
            from painchance.lab.zdoom import duel

            setting = Setting(duel.read_side(game, a, True), duel.read_side(game, b, False), *terms)
            return duel.run_duel(
                game,
                self._mod,
                setting,
                seed,
                count=trials,
                jobs=jobs,
                trial=trial,
                exports=export is not None,
                progress=progress,
            )
        chosen = self._rules.name if self._has_chosen_rules else None
        mod, definitions, first, second = choose_sides(
            self._mod, self._playable_definitions(), chosen, a, b
        )
        rules = self._rules.name if mod is self._mod else chosen or "eternity"
        plan = Plan(mod, rules, Setting(first, second, *terms), seed, self._scripts)
        return run_duel(
            plan,
            definitions,
            count=trials,
            jobs=jobs,
            trial=trial,
            export=export,
            progress=progress,
        )

    def table(self, **options: Unpack[SheetOptions]) -> TableResult:
        """Every weapon against every monster, each to a target `error` such as 0.01."""
        from painchance.lab.balance.table import make_table

        return make_table(self._ring, options)

    def diff(self, new: Game, **options: Unpack[SheetOptions]) -> DiffResult:
        """What changes from this game to `new`: definitions, and outcomes beyond the noise.

        A game with no files and no chosen rules is played under the other's rules.
        """
        from painchance.lab.balance.diff import make_diff

        if self._progs is not None and new._progs is not None:
            from painchance.lab.balance.staggers import diff_staggers

            return diff_staggers(self._quake, new._quake, (self.files, new.files), options)
        if progs := self._progs or new._progs:
            raise InputError("a Quake mod can be compared only with another", progs.position)
        old, new = (
            it if it.files or it._has_chosen_rules else Game((), other.rules)
            for it, other in ((self, new), (new, self))
        )
        return make_diff(old._ring, new._ring, options)

    def sweep(
        self,
        a: str | int,
        b: str | int,
        over: str,
        values: str | Iterable[int] | None = None,
        **options: Unpack[FightOptions],
    ) -> SweepResult:
        """A duel at each of the `values` of "distance", "skill" or a property such as "health"."""
        from painchance.lab.balance.sweep import make_sweep

        return make_sweep(self._ring, a, b, over, values, options)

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
        from painchance.lab.balance.tune import make_tuning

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
        from painchance.lab.play import play_demo

        if self._zdoom is not None:
            raise InputError(f"the {self.rules} rules are not exact to the tic, and play no demos")
        self._playable_definitions()
        chosen = self._rules if self._has_chosen_rules else None
        return play_demo(demo, self._mod, chosen, iwad, trace, trace_all, events, self._scripts)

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
        from painchance.lint.run import Checker

        checker = Checker(self._mod, self._rules, ignore)
        notices = self.notices
        if self._zdoom is not None:
            checker.check_classes(self._zdoom)
            notices += tuple(self._definitions.notices if self._mod.patches else ())
        else:
            checker.check_frames(self._playable_definitions(), self._content)
        if fight:
            checker.fight(self.duel, self.files, seed, progress)
        return checker.result(notices)

    def arena(self, *, seed: int = 0, skill: int | str = 4, fast: bool = False) -> Arena:
        """The duels' room with a player at its centre, to fill and to run tic by tic."""
        from painchance.lab.arena import Arena
        from painchance.link.content import link_content

        if self._zdoom is not None:
            from painchance.lab.zdoom.arena import ZDoomArena

            return ZDoomArena(self._zdoom, seed, skill, fast)
        definitions, content = self._playable_definitions(), self._content
        if self._mod.family == "eternity" and not self.files:  # no mod that they could disturb
            definitions = self._mod.for_eternity(heretic=True).definitions()
            content = link_content(definitions, self._rules)
        return Arena(definitions, content, self._rules, seed, skill, fast, self._scripts)

    def pain(self, monster: str, **options: Unpack[PainOptions]) -> PainResult:
        """How a monster reacts to a hit, or to a stream of them.

        The keywords are those of the command, with `fields={...}` for `--set`. For Quake with
        no `skill` the result is for normal, and its `skills` hold all four.
        """
        if self._progs is not None:
            return self._quake.pain(monster, **_for_quake(options))
        from painchance.lab.pain.answer import pain

        return pain(self._bench_for(str(monster)), monster, options)

    def pain_table(self, **options: Unpack[PainOptions]) -> PainTable:
        """`pain` for every monster. For Quake: on normal and nightmare, or on one `skill`."""
        if self._progs is not None:
            return self._quake.pain_table(**_for_quake(options))
        from painchance.lab.pain.answer import pain_table

        return pain_table(self._bench, options)

    @overload
    def show(self) -> ShowList: ...
    @overload
    def show(self, thing: str | int) -> ShowResult: ...
    def show(self, thing: str | int | None = None) -> ShowResult | ShowList:
        """A thing or weapon: its properties, states and attacks. With no name, a list of them."""
        from painchance.lab.show.doom import DoomShelf
        from painchance.lab.show.zdoom import ZDoomShelf

        shelf: DoomShelf | ZDoomShelf
        if self._zdoom is not None:
            shelf = ZDoomShelf(self._zdoom)
        elif self._mod.family == "eternity" and not self.files:
            shelf = DoomShelf.with_heretic(self._rules)
        else:
            shelf = DoomShelf(self._playable_definitions(), self._content, self._rules)
        return shelf.listing() if thing is None else shelf.show(str(thing))

    def _replays(self, a: str, b: str, distance: int | None, of: DuelResult) -> dict[str, Replay]:
        """The fights that a duel's page shows. The names and the distance are as it was asked."""
        from painchance.lab.choice import choose_sides
        from painchance.lab.replay import landmarks
        from painchance.lab.setting import Setting
        from painchance.lab.trials import Plan, Trials

        terms = distance, of.skill, of.fast, of.stance, of.health, of.armor, of.max_seconds
        if (game := self._zdoom) is not None:
            from painchance.lab.zdoom import duel

            setting = Setting(duel.read_side(game, a, True), duel.read_side(game, b, False), *terms)
            members = setting.a.members + setting.b.members
            keys = {it.number: game.key_of(game.content.kind(it.number)) for it in members}
            trials = duel.Trials(duel.Plan(self._mod, of.rules, setting, keys, of.seed), game)
            return landmarks(trials, of)
        chosen = self._rules.name if self._has_chosen_rules else None
        mod, definitions, first, second = choose_sides(self._mod, self._definitions, chosen, a, b)
        plan = Plan(mod, of.rules, Setting(first, second, *terms), of.seed, self._scripts)
        return landmarks(Trials(plan, definitions), of)

    def _bench_for(self, monster: str) -> Bench:
        """As in a duel, the name of one of Heretic's things brings in Eternity's definitions."""
        from painchance.lab.choice import choose_rules, choose_sides
        from painchance.lab.pain.doom import DoomBench
        from painchance.link.content import link_content
        from painchance.link.names import resolve_thing

        try:
            if self._zdoom is None:
                resolve_thing(self._definitions, monster)
            return self._bench
        except InputError as error:
            unknown = error
        chosen = self._rules.name if self._has_chosen_rules else None
        known = self._playable_definitions()
        try:
            mod, definitions, *_ = choose_sides(self._mod, known, chosen, monster, monster)
        except InputError as error:
            raise (unknown if error.cause.startswith("no ") else error) from None
        rules = choose_rules(mod, self._rules.name if mod is self._mod else chosen or "eternity")
        return DoomBench(definitions, link_content(definitions, rules), rules)

    @cached_property
    def _ring(self) -> Ring:
        from painchance.lab.balance.ring import Ring

        if self._zdoom is None:
            self._playable_definitions()
        return Ring(self.files, self._mod, self._rules.name, self._scripts)

    @cached_property
    def _bench(self) -> Bench:
        if self._zdoom is not None:
            from painchance.lab.pain.zdoom import ZDoomBench

            return ZDoomBench(self._zdoom)
        from painchance.lab.pain.doom import DoomBench

        return DoomBench(self._playable_definitions(), self._content, self._rules)

    @cached_property
    def _zdoom(self) -> ZDoomGame | None:
        """Set under ZDoom's rules."""
        from painchance.lab.choice import ZDOOM

        if self._rules.name not in ZDOOM:
            return None
        from painchance.link.zdoom.catalog import read_catalog
        from painchance.link.zdoom.game import ZDoomGame

        return ZDoomGame(read_catalog(self._mod), self._rules)

    @cached_property
    def _quake(self) -> QuakeMod:
        from painchance.lab.quake.mod import QuakeMod

        assert self._progs is not None
        if self._wanted_rules not in (None, "quake") or self._wanted_complevel is not None:
            raise InputError("a Quake mod brings its own rules: choose none", self._progs.position)
        return QuakeMod(self._progs)

    @property
    def _has_chosen_rules(self) -> bool:
        return self._wanted_rules is not None or self._wanted_complevel is not None

    @cached_property
    def _mod(self) -> Mod:
        from painchance.lab.choice import as_read_under

        return as_read_under(self._rules, self._files_read)

    @cached_property
    def _files_read(self) -> Mod:
        from painchance.link.mod import read_mod

        if self._progs is not None:
            cause = "this is a Quake mod: only `pain` works on it"
            raise InputError(cause, Position(self._progs.name))
        return read_mod(self.files)

    @cached_property
    def _definitions(self) -> Definitions:
        return self._mod.definitions()

    @cached_property
    def _rules(self) -> Rules:
        from painchance.lab.choice import choose_rules

        return choose_rules(self._files_read, self._wanted_rules, self._wanted_complevel)

    @cached_property
    def _content(self) -> Content:
        from painchance.link.content import link_content

        return link_content(self._definitions, self._rules, self._link_notices)

    def _playable_definitions(self) -> Definitions:
        """Refuses a mod that a fight would play only a part of."""
        roots = [root for members in self._mod.members for root in members.roots]
        for root in roots if self._mod.family == "zdoom" else ():
            cause = f"this is {root.language}, which needs the zdoom or gzdoom rules"
            raise InputError(cause, Position(root.source.name))
        return self._definitions


def _for_quake(options: PainOptions) -> dict[str, Any]:
    kept: dict[str, Any] = dict(options)
    if [kept.pop(name, None) for name in ("armor_percent", "protection")] != [None, None]:
        raise InputError("armor and protection are for ZDoom's monsters, not for Quake's")
    return kept


def _find_progs(files: Sequence[str]) -> Member | None:
    mods = [members for members in map(unpack, files) if any(map(_may_be_progs, members))]
    if not mods:
        return None
    from painchance.lab.quake.mod import find_progs

    return find_progs(mods[-1])


def _may_be_progs(member: Member) -> bool:
    is_named = member.path_inside.lower().rpartition("/")[2] == "progs.dat"
    return is_named or (member.container == "file" and looks_like_progs(member.head(64)))

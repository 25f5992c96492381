"""One class for each kind of goal. Making one finds the mistakes in it, and plays nothing."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from painchance.balance.options import FightOptions, read_run, read_runner
from painchance.balance.targets import read_limit, read_target
from painchance.budget.run import MapOptions, make_budgets
from painchance.diagnostics import Fault, InputError
from painchance.duel.job import DuelJob, Series
from painchance.duel.run import USUAL_TRIALS, check_count
from painchance.encounter import run as encounter
from painchance.encounter.options import read_setup
from painchance.files import PathLike
from painchance.model.catalog import DOOM_AMMO
from painchance.model.engine import Engine
from painchance.model.labels import label_of
from painchance.project.figures import CLEAR, Figure, judged, settled
from painchance.project.goals import Goal
from painchance.results.balance import MEASURES
from painchance.results.duel import PLAYERS, DuelResult
from painchance.results.encounter import ENDS, EncounterResult
from painchance.results.expect import Expectation
from painchance.results.maps import Budget, MapsResult
from painchance.results.threat import ThreatResult
from painchance.stats import Z95
from painchance.threat import run as threat

_RATES = ("damage_per_second", "dps")
_COUNTS = ("monsters", "hit_points", "health", "armor")
_OF_ENCOUNTERS = ("survived", "damage_taken", "seconds", "kills")
_NO_FIGHT = ("no-fight", "out-of-reach")  # he survives these without winning
_CLOSER_ERROR = 0.01  # of a map's costs, for a second look


@dataclass(frozen=True, slots=True)
class Bench:
    """What the goals of one run share."""

    engine: Engine
    files: tuple[str, ...]
    iwad: PathLike | None
    workers: Mapping[str, Any]  # "jobs" and "scheduler"
    warnings: dict[str, None]  # of the mod's faults that the engine plays through


class Judge(ABC):
    def __init__(self, goal: Goal, bench: Bench) -> None:
        self.goal, self.bench = goal, bench
        self.engine = bench.engine

    @abstractmethod
    def play(self) -> Iterator[Expectation]: ...

    @contextmanager
    def at(self, key: str) -> Iterator[None]:
        """An error that has no place of its own is a mistake in this key."""
        try:
            yield
        except InputError as error:
            if error.position or isinstance(error, Fault):
                raise
            place = self.goal.position if key == "target" else self.goal.places.get(key)
            raise InputError(error.cause, place) from None

    def check_options(self, renamed: Mapping[str, str] | None = None) -> None:
        """Each alone, to find the line at fault. Some are `renamed` to those of a duel."""
        for key, value in self.goal.options.items():
            name = (renamed or {}).get(key, key)
            if name in FightOptions.__annotations__:
                with self.at(key):
                    read_run(self.engine, cast(FightOptions, {name: value}))

    def blank(self, subject: str, target: str, *names: str, **options: Any) -> Expectation:
        """`names` and `options`, with the goal's own, are for the command that shows more."""
        goal, place = self.goal, self.goal.position
        words = [goal.kind, *names]
        for key, value in {**goal.options, **options}.items():
            if value is not None and value is not False:
                text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
                words += [f"--{key.replace('_', '-')}", *[text] * (value is not True)]
        return Expectation(
            *(goal.kind, subject, target, None, False, None),
            command=tuple(words),
            name=goal.name,
            file=place.file if place else "",
            line=place.line if place else 0,
            source=goal.source,
        )


def _lacking(unsupported: tuple[str, ...]) -> list[str]:
    said = f"The figure leaves out what is unsupported: {'; '.join(unsupported)}."
    return [said] if unsupported else []


def _crash(fault: Fault, engine: Engine) -> str:
    place = fault.position and (engine.in_source(fault.position) or fault.position)
    return f"The engine would crash or hang: {InputError(fault.cause, place)}."


class DuelJudge(Judge):
    def __init__(self, goal: Goal, bench: Bench) -> None:
        super().__init__(goal, bench)
        with self.at("target"):
            read_target(goal.target, None)
        with self.at("chance"):
            self._target = read_target(goal.target, goal.chance)
        self.check_options()
        options = cast(FightOptions, {**goal.options, **bench.workers})
        self._runner = read_runner(options, self.engine)
        with self.at("duel"):
            self._run = read_run(self.engine, options)
            self._job = DuelJob.of(self.engine, goal.names[0], goal.names[1], self._run.options)
            self._setup = self._job.setup()

    def play(self) -> Iterator[Expectation]:
        target, setup = self._target, self._setup
        subject = f"{setup.a.label} against {setup.b.label}"

        def blank(trials: int | None) -> Expectation:
            more = {"trials": trials} if trials and trials > USUAL_TRIALS else {}
            found = self.blank(subject, target.text, *self.goal.names, **more)
            is_share = target.chance is not None or MEASURES[target.measure].unit == "share"
            return replace(found, chance=target.chance, is_share=is_share, trials=trials or 0)

        def play_to(count: int) -> tuple[Figure, DuelResult]:
            series.play_to(count, self._runner)
            duel = series.result()
            return self._figure(duel), duel

        try:
            with self.at("duel"):
                series = Series(self._job)
                figure, duel = settled(play_to, self._run.trials, USUAL_TRIALS)
        except Fault as fault:
            yield replace(
                blank((fault.trial or 0) + 1), problem=_crash(fault, self.engine), trials=0
            )
            return
        self.bench.warnings.update(dict.fromkeys(duel.warnings))
        doubts, notes, problem = _lacking(duel.unsupported), list[str](), ""
        if timeouts := replace(duel, unsupported=()).doubt:
            # They count against such a target, so that one which is met is met without them.
            (notes if target.needs_kills and figure.is_met else doubts).append(f"{timeouts}.")
        if target.lead(duel)[0] == -math.inf:
            problem = (
                f"{duel.trials - duel.wins.a:,} of the fights ended with no kill, so the mean "
                "understates it. To allow for some, give a chance."
            )
        if target.measure == "wins" and setup.a.weapon and duel.health is None:
            notes.append("The player cannot lose unless the goal gives him a health.")
        said = replace(blank(duel.trials), problem=problem, doubts=tuple(doubts))
        found = judged(said, figure)
        if not found.met and not duel.timeouts:
            notes += [*self._spread(duel), *duel.notes]
        yield replace(found, notes=tuple(notes))

    def _spread(self, duel: DuelResult) -> Iterator[str]:
        """A share alone does not tell by how much a goal is missed."""
        target = self._target
        if target.chance is not None:
            of = getattr(duel, target.measure)
            scale, sign = (100, "%") if MEASURES[target.measure].unit == "share" else (1, "")
            low, middle, high = (
                f"{round(it * scale / target.unit, 2):g}{sign}"
                for it in (of.min, of.median, of.max)
            )
            yield f"The fights range from {low} to {high}, with a median of {middle}."

    def _figure(self, duel: DuelResult) -> Figure:
        target = self._target
        value, sample = target.figure(duel), 0 if duel.exhaustive else duel.trials
        if target.chance is not None:
            return Figure(value, 1, target.chance, sample=sample)
        if target.measure == "wins":
            return Figure(value, target.sign, target.bound, sample=sample)
        return Figure.of_mean(getattr(duel, target.measure), target.sign, target.bound, target.unit)


class ThreatJudge(Judge):
    def __init__(self, goal: Goal, bench: Bench) -> None:
        super().__init__(goal, bench)
        with self.at("target"):
            self._limit = read_limit(goal.target, "damage_per_second<=20")
            if self._limit.word not in _RATES:
                raise self._limit.unknown(_RATES[:1])
            self._bound = self._limit.bound()
        self.check_options({"seconds": "max_seconds"})
        with self.at("threat"):
            self.engine.require("duel")
            for name in goal.names:
                self.engine.including(name, "monster").resolve(name, "monster")

    def play(self) -> Iterator[Expectation]:
        for name in self.goal.names:
            label = label_of(self.engine.including(name, "monster"), name, "monster")
            player = self.goal.options.get("player", PLAYERS[0])
            blank = self.blank(f"{label}, to the {player} player", self._limit.text, name)
            try:
                play = partial(self._measure, name, player)
                figure, result = settled(play, self.goal.options.get("trials"), threat.USUAL_TRIALS)
            except InputError as error:  # its one monster could not be played
                yield replace(blank, problem=f"It could not be played: {error}.")
                continue
            [monster] = result.monsters
            self.bench.warnings.update(dict.fromkeys(monster.warnings))
            more = {"trials": result.trials} if result.trials > threat.USUAL_TRIALS else {}
            command = self.blank("", "", name, player=None, **more).command
            # A monster that never attacked meets any upper bound, and proves nothing by it.
            doubts = (*_lacking(monster.unsupported), *monster.notes)
            said = replace(blank, trials=result.trials, doubts=doubts, command=command)
            yield judged(said, figure)

    def _measure(self, name: str, player: str, count: int) -> tuple[Figure, ThreatResult]:
        given = {**self.goal.options, **self.bench.workers}
        options = cast(threat.ThreatOptions, given | {"trials": count, "weapons": "none"})
        result = threat.make_threat(self.engine, None, self.bench.files, [name], options)
        rate = result.monsters[0].damage_per_second[player]
        return Figure.of_mean(rate, self._limit.sign, self._bound), result


class MapJudge(Judge):
    def __init__(self, goal: Goal, bench: Bench) -> None:
        super().__init__(goal, bench)
        with self.at("target"):
            self._limit = read_limit(goal.target, "ammo_ratio>=1.5 or monsters<=200")
            self._bound = self._limit.bound()
            if self._limit.word not in (known := ("ammo_ratio", *_COUNTS, *DOOM_AMMO)):
                raise self._limit.unknown(known)
        self.check_options()
        with self.at("map"):
            self.engine.require("map")
        self._skill = self.engine.skills.read(goal.options.get("skill"))

    def play(self) -> Iterator[Expectation]:
        names = [] if [it.lower() for it in self.goal.names] == ["all"] else self.goal.names
        result = self._budgets(*names)
        for found in result.maps:
            budget = found.skill(self._skill)
            is_near = self._figure(budget).is_close(CLEAR) and "trials" not in self.goal.options
            more = {"error": f"{_CLOSER_ERROR:.0%}"} if is_near else {}
            if is_near:
                budget = self._budgets(found.name, **more).maps[0].skill(self._skill)
            doubts = list(budget.doubts)
            if self._limit.word == "ammo_ratio" and budget.unbeaten and self._limit.sign > 0:
                names_left = ", ".join(it.label for it in budget.unbeaten)
                doubts.append(
                    f"The ratio leaves out what no weapon of the map kills: {names_left}."
                )
            blank = replace(self._blank(found.name, **more), doubts=tuple(doubts))
            is_idle = self._limit.word == "ammo_ratio" and budget.ammo_ratio is None
            notes = ("Nothing in the map needs any ammunition.",) * is_idle
            yield judged(replace(blank, notes=notes), self._figure(budget))
        for it in result.unread:
            yield replace(self._blank(it.map), problem=f"The map cannot be read: {it.message}.")

    def _blank(self, name: str, **options: Any) -> Expectation:
        subject = f"{name} on skill {self._skill}"
        options |= {"skill": self._skill, "iwad": self.bench.iwad}
        return self.blank(subject, self._limit.text, name, **options)

    def _budgets(self, *names: str, **more: Any) -> MapsResult:
        given = {**self.goal.options, **self.bench.workers, **more}
        options = cast(MapOptions, given | {"skill": self._skill, "iwad": self.bench.iwad})
        with self.at("map"):
            return make_budgets(self.engine, self.bench.files, names, options)

    def _figure(self, budget: Budget) -> Figure:
        word, sign = self._limit.word, self._limit.sign
        if word != "ammo_ratio":
            count = getattr(budget, word) if word in _COUNTS else budget.ammo.get(word, 0)
            return Figure(count, sign, self._bound)
        if budget.ammo_ratio is None:
            return Figure(math.inf, sign, self._bound)
        return Figure(budget.ammo_ratio, sign, self._bound, budget.ammo_ratio * budget.error / Z95)


class EncounterJudge(Judge):
    def __init__(self, goal: Goal, bench: Bench) -> None:
        super().__init__(goal, bench)
        with self.at("target"):
            self._limit = read_limit(goal.target, "survived>=50% or damage_taken<=80")
            if self._limit.word not in _OF_ENCOUNTERS:
                raise self._limit.unknown(_OF_ENCOUNTERS)
            self._bound = self._limit.bound(self._limit.word == "survived")
        for key, value in goal.options.items():
            with self.at(key):
                read_setup(self.engine, goal.names[0], cast(Any, {key: value}))
        with self.at("trials"):
            check_count(goal.options.get("trials"))

    def play(self) -> Iterator[Expectation]:
        [name], options, limit = self.goal.names, self.goal.options, self._limit
        place = " at {:g},{:g}".format(*options["at"]) if "at" in options else ""
        ammo = tuple(f"{kind}={count}" for kind, count in options.get("ammo", {}).items())

        def blank(**more: int) -> Expectation:
            given = {"ammo": ammo or None, "iwad": self.bench.iwad, **more}
            found = self.blank(f"The fight in {name.upper()}{place}", limit.text, name, **given)
            return replace(found, is_share=limit.word == "survived")

        try:
            figure, result = settled(self._measure, options.get("trials"), encounter.USUAL_TRIALS)
        except Fault as fault:
            yield replace(blank(), problem=_crash(fault, self.engine))
            return
        self.bench.warnings.update(dict.fromkeys(result.warnings))
        doubts, notes = _lacking(result.unsupported), list(result.notes)
        if result.timeouts:  # which do not count as survived
            is_safe = limit.word == "survived" and limit.sign > 0
            said = f"{result.timeouts} of {result.trials} fights timed out."
            (notes if is_safe and figure.is_met else doubts).append(said)
        for end in (it for it in _NO_FIGHT if it in result.ends):
            doubts.append(f"In {result.ends[end]} of {result.trials} fights {ENDS[end].title}.")
        found = blank(trials=result.trials) if result.trials > encounter.USUAL_TRIALS else blank()
        found = replace(found, trials=result.trials, doubts=tuple(doubts))
        yield judged(replace(found, notes=() if figure.is_met else tuple(notes)), figure)

    def _measure(self, count: int) -> tuple[Figure, EncounterResult]:
        options = {**self.goal.options, **self.bench.workers, "iwad": self.bench.iwad}
        with self.at("encounter"):
            given = cast(Any, options | {"trials": count})
            result = encounter.run_encounter(self.engine, self.goal.names[0], given)
        sign, word = self._limit.sign, self._limit.word
        if word == "survived":
            return Figure(result.chance, sign, self._bound, sample=result.trials), result
        return Figure.of_mean(getattr(result, word), sign, self._bound), result


JUDGES: dict[str, type[Judge]] = {
    **{"duel": DuelJudge, "threat": ThreatJudge},
    **{"map": MapJudge, "encounter": EncounterJudge},
}

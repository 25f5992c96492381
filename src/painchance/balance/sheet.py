"""Filling in a sheet: from the cache where no change can reach a cell, and else by playing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from painchance.diagnostics import Fault, InputError, Position, Problem
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.model.labels import relabel
from painchance.model.reach import Key
from painchance.model.setup import Named, read_side
from painchance.runner import fingerprint
from painchance.runner.cache import Cache
from painchance.runner.runner import Progress, Runner

Task = TypeVar("Task")
Answer = TypeVar("Answer")

# How much of a mod an answer depends on: as `Key.play`, as `Key.wording` too, or all of it.
_PLAY, _WORDING, _WHOLE = range(3)


class Sheet(ABC, Generic[Task, Answer]):
    """Cells that are each answered by a few duels. It pickles."""

    records: ClassVar[tuple[type, ...]]  # the classes that its answers are made of

    @property
    @abstractmethod
    def terms(self) -> object:
        """All that an answer depends on, besides its task and its duels."""

    @abstractmethod
    def jobs(self, task: Task) -> Sequence[DuelJob]: ...

    @abstractmethod
    def answer(self, task: Task, log: Log) -> Answer:
        """It may learn of a game only through the log."""


class _Quote(NamedTuple):
    """A problem that an answer speaks of. Its line moves when lines are added above it."""

    job: int
    problem: Problem
    text: str


class Log:
    """The duels of one cell, and what went wrong in them."""

    def __init__(self, jobs: Sequence[DuelJob]) -> None:
        self._jobs = jobs
        self._played: list[tuple[int, Series]] = []
        self._is_refused = False

    def start(self, job: int = 0) -> Series:
        self._played.append((job, Series(self._jobs[job])))
        return self._played[-1][1]

    def explain(self, error: InputError, job: int = 0) -> str:
        met = (it for _, series in self._played for it in series.tally.faults)
        self._is_refused |= not (isinstance(error, Fault) and error.problem in met)
        return relabel(self._jobs[job].engine, str(error))

    def close(self) -> tuple[int, tuple[_Quote, ...]]:
        for _, series in self._played:
            series.duel.release()
        if self._is_refused or any(it.engine.reach.has_strayed() for it in self._jobs):
            return _WHOLE, ()
        quotes = tuple(
            _Quote(job, it, relabel(series.job.engine, str(it)))
            for job, series in self._played
            for it in (*series.tally.warnings, *series.tally.faults)
        )
        is_worded = quotes or any(series.tally.unsupported for _, series in self._played)
        return _WORDING if is_worded else _PLAY, quotes


def fill(
    sheet: Sheet[Task, Answer],
    tasks: Sequence[Task],
    runner: Runner,
    progress: Progress | None,
    cached: bool,
    so_far: Callable[[Mapping[int, Answer], int], None] | None = None,
) -> tuple[list[Answer], int]:
    """The answers in order, and how many came from the cache.

    `so_far` is given the same, with the answers by number, before any fight and after each cell.
    """
    store = _Store(sheet) if cached and tasks else None
    found = map(store.get, tasks) if store else ()
    answers: dict[int, Answer] = {n: it for n, it in enumerate(found) if it is not None}
    reused = len(answers)
    if so_far:
        so_far(answers, reused)
    missing = [number for number in range(len(tasks)) if number not in answers]
    jobs = {number: sheet.jobs(tasks[number])[-1] for number in missing}
    rows = {row: _urgency(job) for row, job in {it.b: it for it in jobs.values()}.items()}
    missing.sort(key=lambda number: rows[jobs[number].b])

    def keep(place: int, played: tuple[Answer, int, tuple[_Quote, ...]]) -> None:
        number = missing[place]
        answers[number] = played[0]
        if store:
            store.put(tasks[number], *played)
        if so_far:
            so_far(answers, reused)
        if progress:
            progress(len(answers), len(tasks))

    runner.each(partial(_play, sheet), [tasks[number] for number in missing], keep=keep)
    return [answers[number] for number in range(len(tasks))], reused


def _play(sheet: Sheet[Task, Answer], task: Task) -> tuple[Answer, int, tuple[_Quote, ...]]:
    log = Log(sheet.jobs(task))
    answer = sheet.answer(task, log)
    return answer, *log.close()


def _urgency(job: DuelJob) -> tuple[bool, float]:
    """The mod's own monsters come first, and the weak before the strong, whose fights are long."""
    is_stock, health = True, 0.0
    with suppress(InputError):
        monsters = read_side(job.engine, job.b, "monster").members
        is_stock = all(it.status == "stock" for it in monsters)
        health = sum(_health_of(job.engine, it) for it in monsters)
    return is_stock, health


def _health_of(engine: Engine, monster: Named) -> float:
    with suppress(InputError):
        return engine.parameter(monster, "health").value
    return engine.describe(monster.name, "monster").entry.health or 0  # which takes longer


class _Store(Generic[Task, Answer]):
    """Each answer is kept under the least of the mod that it depends on."""

    def __init__(self, sheet: Sheet[Task, Answer]) -> None:
        self._sheet = sheet
        records = *sheet.records, _Quote, Problem, Position
        self._cache = Cache((type(sheet).__name__, sheet.terms), records)
        self._wholes: dict[int, str] = {}

    def get(self, task: Task) -> Answer | None:
        jobs = self._sheet.jobs(task)
        for key in self._keys(task, jobs):
            if (entry := self._cache.get(key)) and (swaps := _swaps(entry[1], jobs)) is not None:
                answer: Answer = _reworded(entry[0], swaps) if swaps else entry[0]
                return answer
        return None

    def put(self, task: Task, answer: Answer, scope: int, quotes: tuple[_Quote, ...]) -> None:
        self._cache.put(list(self._keys(task, self._sheet.jobs(task)))[scope], (answer, quotes))

    def _keys(self, task: Task, jobs: Sequence[DuelJob]) -> Iterator[object]:
        """One for each scope, from the narrowest."""
        asked, keys = zip(*map(_keyed, jobs), strict=True)
        parts: list[object] = [task, asked]
        for scope in (_PLAY, _WORDING, _WHOLE):
            digests = ((*it, None)[scope] for it in keys)
            parts += (it or self._whole(job.engine) for it, job in zip(digests, jobs, strict=True))
            yield tuple(parts)

    def _whole(self, engine: Engine) -> str:
        if id(engine) not in self._wholes:
            self._wholes[id(engine)] = fingerprint.of_value(engine)
        return self._wholes[id(engine)]


def _keyed(job: DuelJob) -> tuple[object, Key]:
    engine = job.engine
    asked = job.a, job.b, job.options, engine.info.rules, engine.info.generator, engine.library
    try:
        setup = job.setup()
    except InputError:
        return asked, Key()
    named = [(it.name, it.title, it.label) for it in (*setup.a.members, *setup.b.members)]
    return (asked, named), engine.reach.key(setup)


def _swaps(quotes: Iterable[_Quote], jobs: Sequence[DuelJob]) -> dict[str, str] | None:
    """What each quote that has moved would say now. None if some have come together, or apart."""
    pairs = set()
    for job, problem, text in quotes:
        engine = jobs[job].engine
        pairs.add((text, relabel(engine, str(engine.reach.locate(problem)))))
    if any(len(set(side)) < len(pairs) for side in zip(*pairs, strict=True)):
        return None
    return dict(sorted(pairs, reverse=True)) if any(old != new for old, new in pairs) else {}


def _reworded(value: Any, swaps: dict[str, str]) -> Any:
    """Where one text begins with another, `swaps` has the longer first."""
    if isinstance(value, str):
        old = next((it for it in swaps if value.startswith(it)), None)
        return value if old is None else swaps[old] + value.removeprefix(old)
    if type(value) is tuple:
        return tuple(_reworded(it, swaps) for it in value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {it.name: _reworded(getattr(value, it.name), swaps) for it in fields(value)}
        return replace(value, **parts)
    return value

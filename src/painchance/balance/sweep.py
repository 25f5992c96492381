"""One duel at each of several values of a property, the distance or the skill."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import islice

from painchance.balance.options import FightOptions, read_run, read_runner
from painchance.balance.parameters import LARGEST, have_one_outcome, read_parameter, with_parameter
from painchance.diagnostics import InputError, check_whole
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine, Parameter
from painchance.model.labels import property_label
from painchance.results.balance import Point, SweepResult

_USUAL_TRIALS = 1000
_MOST_POINTS = 200
_USUAL_STEPS = 10
_SPAN = re.compile(r"(-?[0-9]{1,10})(?::|\.\.)(-?[0-9]{1,10})(?::([0-9]{1,10}))?")


def make_sweep(
    engine: Engine,
    files: tuple[str, ...],
    a: str | int,
    b: str | int,
    over: str,
    values: str | Iterable[int] | None,
    options: FightOptions,
) -> SweepResult:
    run = read_run(engine, options)
    job = DuelJob.of(engine, a, b, run.options)
    name, parameter = over.strip().lower(), None
    if name not in ("distance", "skill"):
        parameter = read_parameter(job, over)
        name = parameter.name
    if values is None and name != "skill":
        raise InputError(f"give the values to sweep, as in {over}=100:500:50 or {over}=100,200,400")
    chosen = read_values(engine.skills.numbers if values is None else values)
    work = partial(_point, job, run.trials or _USUAL_TRIALS, parameter or name)
    found = read_runner(options, engine).each(work, chosen, options.get("progress"))
    points = []
    for point in found:
        if isinstance(point, InputError):  # the lowest value's, whichever ended first
            raise point
        points.append(point)
    notes, label = [], property_label(job.engine, name)
    if len(points) > 1 and have_one_outcome([it.duel for it in points]):
        notes.append(f"Every value gave the same fights: {label} had no effect on them.")
    return SweepResult(files, name, tuple(points), tuple(notes), label)


def read_values(given: str | Iterable[int]) -> list[int]:
    """`100:500:50`, `100:500` in about ten steps, or `100,200,400`."""
    if isinstance(given, str):
        text = given.replace(" ", "")
        if span := _SPAN.fullmatch(text):
            low, high = int(span[1]), int(span[2])
            step = int(span[3]) if span[3] else max(1, -((low - high) // _USUAL_STEPS))
            given = range(low, high + 1, step) if step else ()
            given = given if span[3] or low > high else [*given, high]
        elif re.fullmatch(r"-?[0-9]{1,10}(,-?[0-9]{1,10})*", text):
            given = map(int, text.split(","))
        else:
            raise InputError(f"give whole numbers, as in 100:500:50 or 100,200,400, not {given!r}")
    values = list(islice(given, _MOST_POINTS + 1))
    if not 0 < len(values) <= _MOST_POINTS:
        raise InputError(f"a sweep needs from 1 to {_MOST_POINTS} values, the lowest first")
    for value in values:
        check_whole("a value", value, 0, LARGEST)
    return sorted(set(values))


def _point(job: DuelJob, count: int, over: Parameter | str, value: int) -> Point | InputError:
    try:
        if isinstance(over, Parameter):
            job = replace(job, engine=with_parameter(job.engine, over, value))
        elif over == "skill":
            job = replace(job, options=replace(job.options, skill=value))
        else:
            job = replace(job, options=replace(job.options, distance=value))
        series = Series(job)
        series.play_to(count)
    except InputError as error:
        return error
    return Point(value, series.result())

"""One duel at each of several values of a property, the distance or the skill."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import islice

from painchance.diagnostics import InputError
from painchance.lab.balance.knobs import Knob, read_knob
from painchance.lab.balance.options import FightOptions, Run, read_run
from painchance.lab.balance.pool import work_through
from painchance.lab.balance.results import Point, SweepResult
from painchance.lab.balance.ring import Ring, Series
from painchance.lab.setting import Setting, check_whole, skill_number

_USUAL_TRIALS = 1000
_MOST_POINTS = 200
_USUAL_STEPS = 10
_SPAN = re.compile(r"(-?[0-9]{1,10})(?::|\.\.)(-?[0-9]{1,10})(?::([0-9]{1,10}))?")


def make_sweep(
    ring: Ring,
    a: str | int,
    b: str | int,
    over: str,
    values: str | Iterable[int] | None,
    options: FightOptions,
) -> SweepResult:
    run = read_run(options)
    setting = ring.setting(a, b, run.terms)
    name, knob = over.strip().lower(), None
    if name not in ("distance", "skill"):
        knob = read_knob(ring, setting, over)
        name = knob.name
    if values is None and name != "skill":
        raise InputError(f"give the values to sweep, as in {over}=100:500:50 or {over}=100,200,400")
    chosen = read_values("1:5" if values is None else values)
    work = partial(_point, ring, setting, run, knob or name)
    jobs = run.jobs if ring.scripts is None else 1
    points = work_through(work, chosen, jobs, options.get("progress"))
    return SweepResult(ring.files, name, tuple(points))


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
        check_whole("a value", value, 0, 2**31 - 1)
    return sorted(set(values))


def _point(ring: Ring, setting: Setting, run: Run, over: Knob | str, value: int) -> Point:
    if isinstance(over, Knob):
        ring = over.turned(ring, value)
    elif over == "skill":
        setting = replace(setting, skill=skill_number(value))
    else:
        setting = replace(setting, distance=value)
    series = Series(ring, setting, run.terms.seed)
    series.play_to(run.trials or _USUAL_TRIALS)
    return Point(value, series.result())

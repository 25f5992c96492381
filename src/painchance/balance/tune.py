"""Finding how far a property can go while a duel still meets a target."""

from __future__ import annotations

from dataclasses import replace

from painchance.balance.options import FightOptions, read_run, read_runner
from painchance.balance.parameters import (
    LARGEST,
    as_written,
    have_one_outcome,
    range_of,
    read_parameter,
    with_parameter,
)
from painchance.balance.targets import Target, read_target
from painchance.diagnostics import InputError, check_whole
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.model.labels import property_label
from painchance.results.balance import TuneResult
from painchance.results.duel import DuelResult
from painchance.stats import mix

_USUAL_TRIALS = 4000
_GLANCE = 200  # trials that settle a value far from the limit
_FAR = 6  # standard errors
# Standard errors to spare. They cover the noise of the search, and that of a later run as long.
_MARGIN = 4


def make_tuning(
    engine: Engine,
    a: str | int,
    b: str | int,
    name: str,
    wanted: tuple[str, float | str | None],
    between: tuple[int, int] | None,
    options: FightOptions,
) -> TuneResult:
    run, target = read_run(engine, options), read_target(*wanted)
    job, runner = DuelJob.of(engine, a, b, run.options), read_runner(options, engine)
    engine = job.engine
    parameter = read_parameter(job, name)
    label = property_label(engine, parameter.name)
    least, usual_top = range_of(parameter)
    if between and between[1] >= parameter.unit > 1:  # the range is as a patch writes it
        between = as_written(parameter, between[0]), between[1]
        parameter = replace(parameter, unit=1)
    count, progress = run.trials or _USUAL_TRIALS, options.get("progress")
    whole, part = divmod(parameter.value, parameter.unit)
    old = parameter.value / parameter.unit if part else whole
    top = usual_top if parameter.field.endswith("chance") else max(usual_top, 8 * whole)
    # A frame of no tics can close a cycle that the engine never leaves.
    low, high = between or (
        1 if parameter.field == "tics" else least,
        min(top, LARGEST // parameter.unit),
    )
    check_whole("the bottom of the range", low, least, LARGEST - 1)
    check_whole("the top of the range", high, low + 1, LARGEST)
    steps, done = (high - low).bit_length() + 3, 0

    def fight(value: int, seed: int, may_glance: bool) -> DuelResult:
        nonlocal done
        series = Series(
            DuelJob(
                with_parameter(engine, parameter, value),
                job.a,
                job.b,
                replace(run.options, seed=seed),
            )
        )
        series.play_to(min(_GLANCE, count), runner)
        lead, error = target.lead(series.result())
        # A glance with no spread may have missed what is rare.
        if not (may_glance and (lead < -_FAR * error or lead > _FAR * error > 0)):
            series.play_to(count, runner)
        done += 1
        if progress:
            progress(min(done, steps), steps)
        return series.result()

    ends = [fight(it, run.options.seed, True) for it in (low, high)]
    if (is_low_good := _holds(target, ends[0])) == _holds(target, ends[1]):
        which = "both ends" if is_low_good else "neither end"
        hint = "Try another target, or another --range"
        if target.measure == "wins" and job.setup().a.weapon and run.options.health is None:
            hint = "The player cannot lose unless he has a --health"
        elif have_one_outcome(ends):
            hint = f"{label} has no effect on these fights"
        raise InputError(
            f"{target.text} is safely met at {which} of the range of {label}, so there "
            f"is no limit to find: {low} gives {_describe(target, ends[0])}, and {high} gives "
            f"{_describe(target, ends[1])}. {hint}"
        )
    good, bad = (low, high) if is_low_good else (high, low)
    while abs(good - bad) > 1:
        middle = (good + bad) // 2
        holds = _holds(target, fight(middle, run.options.seed, True))
        good, bad = (middle, bad) if holds else (good, middle)
    proof = fight(good, mix(run.options.seed, -1), False)
    decohack = engine.as_decohack(parameter, as_written(parameter, good))
    return TuneResult(
        *(parameter.name, target.text, target.chance, old, good),
        limit="greatest" if is_low_good else "least",
        patch=parameter.patch(as_written(parameter, good)),
        achieved=target.figure(proof),
        met=target.lead(proof)[0] >= 0,
        duel=proof,
        label=label,
        decohack=decohack,
        is_decohack=bool(decohack and engine.mod.origins),
    )


def _holds(target: Target, duel: DuelResult) -> bool:
    lead, error = target.lead(duel)
    is_flawless = target.chance is not None and target.figure(duel) == 1
    return lead >= _MARGIN * error or is_flawless


def _describe(target: Target, duel: DuelResult) -> str:
    figure = target.figure(duel)
    said = f"a mean of {figure:.4g}" if target.chance is None else f"{figure:.1%} of fights"
    if duel.doubt:
        return f"{said} ({duel.doubt})"
    return said if duel.wins.a == duel.trials else f"{said} (not all of them kills)"

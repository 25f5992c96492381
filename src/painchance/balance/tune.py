"""Finding how far a property can go while a duel still meets a target."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, replace

from painchance.balance.options import FightOptions, read_run, read_runner, read_share
from painchance.balance.parameters import (
    LARGEST,
    as_written,
    have_one_outcome,
    range_of,
    read_parameter,
    with_parameter,
)
from painchance.diagnostics import InputError, check_whole
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.model.labels import property_label
from painchance.results.balance import MEASURES, TuneResult, mean_of
from painchance.results.duel import TICS_PER_SECOND, DuelResult
from painchance.stats import mix

_USUAL_TRIALS = 4000
_GLANCE = 200  # trials that settle a value far from the limit
_FAR = 6  # standard errors
# Standard errors to spare. They cover the noise of the search, and that of a later run as long.
_MARGIN = 4
_TARGET = re.compile(r"([a-z_-]+)(<=|>=)([0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+)(%?)")
_SPELLINGS = {"tics": "tics_to_kill", "seconds": "tics_to_kill", "stunlock": "pain_share"}
_SPELLINGS |= {"flinches": "pains"}
_OF_A_KILL = ("shots", "tics_to_kill")


@dataclass(frozen=True, slots=True)
class _Target:
    text: str
    measure: str
    sign: int  # 1 for "at least", and -1 for "at most"
    bound: float
    unit: int  # of the measure, in one of the target's
    chance: float | None

    def figure(self, duel: DuelResult) -> float:
        if self.chance is None:
            return mean_of(duel, self.measure) / self.unit
        bound = round(self.bound * self.unit, 6)
        if self.measure not in _OF_A_KILL:
            counts = getattr(duel, self.measure).histogram
            return (
                int(sum(n for x, n in counts.items() if self.sign * (x - bound) >= 0)) / duel.trials
            )
        # A fight with no kill took more than any number of shots or seconds.
        won = getattr(duel.when_a_wins, self.measure).histogram if duel.when_a_wins else {}
        meeting = sum(n for x, n in won.items() if self.sign * (x - bound) >= 0)
        return int(meeting + (duel.trials - duel.wins.a) * (self.sign > 0)) / duel.trials

    def lead(self, duel: DuelResult) -> tuple[float, float]:
        """By how much the duel meets the target, and the standard error of that."""
        figure = self.figure(duel)
        if self.chance is not None:
            lead, sd = figure - self.chance, math.sqrt(self.chance * (1 - self.chance))
        elif self.measure == "wins":
            lead, sd = self.sign * (figure - self.bound), math.sqrt(figure * (1 - figure))
        elif self.measure in _OF_A_KILL and self.sign < 0 and duel.wins.a < duel.trials:
            return -math.inf, 0.0
        else:
            lead, sd = self.sign * (figure - self.bound), getattr(duel, self.measure).sd / self.unit
        return lead, 0.0 if duel.exhaustive else sd / math.sqrt(duel.trials)

    def holds(self, duel: DuelResult) -> bool:
        lead, error = self.lead(duel)
        is_flawless = self.chance is not None and self.figure(duel) == 1
        return lead >= _MARGIN * error or is_flawless

    def describe(self, duel: DuelResult) -> str:
        figure = self.figure(duel)
        said = f"a mean of {figure:.4g}" if self.chance is None else f"{figure:.1%} of fights"
        if duel.doubt:
            return f"{said} ({duel.doubt})"
        return said if duel.wins.a == duel.trials else f"{said} (not all of them kills)"


def make_tuning(
    engine: Engine,
    a: str | int,
    b: str | int,
    name: str,
    wanted: tuple[str, float | str | None],
    between: tuple[int, int] | None,
    options: FightOptions,
) -> TuneResult:
    run, target = read_run(engine, options), _read_target(*wanted)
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
    if (is_low_good := target.holds(ends[0])) == target.holds(ends[1]):
        which = "both ends" if is_low_good else "neither end"
        hint = "Try another target, or another --range"
        if target.measure == "wins" and job.setup().a.weapon and run.options.health is None:
            hint = "The player cannot lose unless he has a --health"
        elif have_one_outcome(ends):
            hint = f"{label} has no effect on these fights"
        raise InputError(
            f"{target.text} is safely met at {which} of the range of {label}, so there "
            f"is no limit to find: {low} gives {target.describe(ends[0])}, and {high} gives "
            f"{target.describe(ends[1])}. {hint}"
        )
    good, bad = (low, high) if is_low_good else (high, low)
    while abs(good - bad) > 1:
        middle = (good + bad) // 2
        holds = target.holds(fight(middle, run.options.seed, True))
        good, bad = (middle, bad) if holds else (good, middle)
    proof = fight(good, mix(run.options.seed, -1), False)
    return TuneResult(
        *(parameter.name, target.text, target.chance, old, good),
        limit="greatest" if is_low_good else "least",
        patch=parameter.patch(as_written(parameter, good)),
        achieved=target.figure(proof),
        met=target.lead(proof)[0] >= 0,
        duel=proof,
        label=label,
    )


def _read_target(text: str, chance: float | str | None) -> _Target:
    match = _TARGET.fullmatch("".join(text.lower().split()))
    if match is None:
        raise InputError(f"a target reads like shots<=2, seconds>=3 or stunlock<=40%, not {text!r}")
    word = match[1].replace("-", "_").replace("seconds_to_kill", "seconds")
    measure = _SPELLINGS.get(word, word)
    if measure not in MEASURES:
        choices = (
            "shots, seconds, tics, ammo, stunlock, threat, self-damage, flinches, attacks or wins"
        )
        raise InputError(f"there is no measure {match[1]!r}: choose {choices}")
    if MEASURES[measure].unit == "share":
        bound = read_share(word, match[3] + match[4])
    elif match[4]:
        raise InputError(f"{word} is no share, so it takes no %")
    else:
        bound = float(match[3])
    share = None if chance is None else read_share("the chance", chance)
    if share == 0 or (share and measure == "wins"):
        raise InputError("the chance must be above 0, and a target for wins takes none")
    unit = TICS_PER_SECOND if word == "seconds" else 1
    return _Target(match[0], measure, 1 if match[2] == ">=" else -1, bound, unit, share)

"""What `pain` says, in the terminal and on a page alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from painchance.report.duel.words import foot
from painchance.results.actors import STATUSES
from painchance.results.bands import chance_in
from painchance.results.pain import DamageBand, FlinchResult, Outcome, PainResult

_STATUS = {
    "cannot-be-hurt": "cannot be hurt",
    "removes-itself": "removes itself as it spawns",
}

T = TypeVar("T")


def each_skill(*monsters: PainResult) -> list[PainResult]:
    return [it for monster in monsters for it in monster.skills or (monster,)]


def name_of(result: PainResult) -> str:
    return result.label or result.monster


def own_first(monsters: Iterable[PainResult]) -> list[PainResult]:
    return sorted(monsters, key=lambda it: STATUSES.index(it.origin))


def is_several(result: PainResult) -> bool:
    return result.hits > 1 or (isinstance(result, FlinchResult) and result.contacts > 1)


def question(result: PainResult, is_alone: bool) -> str:
    """A weapon's damage is given only for a monster that is alone, since it differs among them."""
    if isinstance(result, FlinchResult):
        count = "One hit" if result.hits == 1 else f"{result.hits} hits"
        source = f" by {result.by_label or result.by}" if result.by else ""
        mean = " on average" * result.damage_varies
        size = f"{', for' if source else ' of'} {round(result.damage, 2):g} damage{mean}"
        size *= is_alone or result.by is None
        apart = f", {result.interval:.3g} s apart" if result.interval else ""
        return f"{count}{source}{size}{apart}, on skill {result.skill} ({result.skill_name})."
    source = f" ({result.by_label or result.by})" if result.by else ""
    damage = f"{result.damage:g} damage{source}"
    if result.hits == 1:
        return f"The chance of each stagger for one hit of {damage}, at level time {result.at:g} s."
    return (
        f"Staggers in {result.hits} hits of {damage}, {result.interval:g} s apart, from level "
        f"time {result.at:g} s. Its health is put back after each hit, except for the hits to kill."
    )


def how_fired(*monsters: PainResult) -> str:
    """Whether Quake ran the weapon's own code, which a result's first reason tells."""
    fired = (it for it in each_skill(*monsters) if it.by and it.trials)
    return next((it.because[0] for it in fired if not isinstance(it, FlinchResult)), "")


def method(*monsters: PainResult) -> str:
    first, results = monsters[0], each_skill(*monsters)
    how = _flinch_method if isinstance(first, FlinchResult) else _stagger_method
    return f"{first.rules} rules{how(results)}"


def closing(*monsters: PainResult) -> str:
    """The last line in a terminal. A page has the seed in its own footer."""
    return f"{method(*monsters).rstrip()} {foot(monsters[0].seed, monsters[0].generator)}"


def _flinch_method(results: Sequence[PainResult]) -> str:
    sampled = [it for it in results if any(outcome.ci95 for outcome in it.outcomes)]
    if sampled:
        return f", {sampled[0].trials:,} trials; margins are for 95% confidence."
    if not all(it.exact for it in results):
        return f", {results[0].trials:,} trials."
    if results[0].generator == "table":
        return ". Exact, from all 256 starting points."
    trials = sum(it.trials for it in results)
    return f". Exact, from {trials:,} trial{'s' * (trials != 1)}."


def _stagger_method(results: Sequence[PainResult]) -> str:
    sampled = [it for it in results if it.trials and not it.exact]
    if not sampled:
        trials = max(it.trials for it in results)
        return ". " + f"Exact: {trials:,} trials agreed, and no hit rolled." * (trials > 0)
    sizes = [it.trials for it in sampled]
    counts = " to ".join(f"{n:,}" for n in sorted({min(sizes), max(sizes)}))
    margins = [margin(it) for result in sampled for it in result.outcomes if it.ci95]
    if not margins:
        return f", {counts} trials."
    within = f"{max(margins) * 100:.1f} points" if results[0].hits == 1 else f"{max(margins):.2f}"
    return f", {counts} trials: within {within}, with 95% confidence."


def margin(outcome: Outcome) -> float:
    return (outcome.ci95[1] - outcome.ci95[0]) / 2 if outcome.ci95 else 0


def timing(outcome: Outcome) -> tuple[str, str]:
    """Its length and its cooldown."""

    def seconds(mean: float | None, span: tuple[float, float] | None) -> str:
        if mean is None:
            return "no end"
        return f"{span[0]:.2f} to {span[1]:.2f} s" if span else f"{mean:.2f} s"

    cooldown = seconds(outcome.cooldown, outcome.cooldown_range) if outcome.cooldown else "none"
    return seconds(outcome.seconds, outcome.seconds_range), cooldown


def warnings(*monsters: PainResult) -> list[str]:
    lines = (f"{name_of(it)}: {warning}" for it in each_skill(*monsters) for warning in it.warnings)
    return list(dict.fromkeys(lines))


def shown_outcomes(result: PainResult) -> Iterator[Outcome]:
    """Where a mod keeps the cooldown elsewhere than in pain_finished, the measured wait."""
    for outcome in (*result.outcomes, *result.other_outcomes):
        animation = outcome.state.partition(" (")[0]
        rules = (it for it in result.time_rules if it.kind == "recovery")
        waits = [it.seconds for it in rules if it.state == animation]
        if not outcome.cooldown and len(waits) == 1 and waits[0]:
            yield replace(outcome, cooldown=waits[0])
        else:
            yield outcome


def amount(expected: float, result: PainResult) -> str:
    if not result.trials:
        return "-"
    if result.hits > 1:
        return f"{expected:.2f}"
    if expected in (0, 1):
        return f"{expected:.0%}"
    return "<0.1%" if expected < 0.0005 else ">99.9%" if expected > 0.9995 else f"{expected:.1%}"


def remarks(skills: Sequence[PainResult]) -> str:
    """What a table's row cannot show, in few words."""

    def of_skill(result: PainResult) -> list[str]:
        if result.status == "failed":
            return [f"fails: {result.because[0]}"]
        if result.status in _STATUS:
            return [_STATUS[result.status]]
        found = ["stagger does not end"] if result.status == "stagger-does-not-end" else []
        if not (result.outcomes or result.other_outcomes):
            found.append("never staggers at a first hit" if result.hits == 1 else "no staggers")
        if rule := _brief(result.first_hit):
            found.append(rule)
        if rule := _brief(result.next_hit):
            found.append(f"after a stagger, {rule}")
        for time in result.time_rules:
            if time.kind == "rested" and time.chance == 1 and time.damage == 1:
                found.append(f"any hit after {time.seconds:g} s")
        recoveries = [time for time in result.time_rules if time.kind == "recovery"]
        if recoveries and all(time.seconds == 0 for time in recoveries):
            found.append("a new hit restarts it")
        return found + (["rules incomplete"] if result.warnings else [])

    return "; ".join(
        remark if len(alike) == len(skills) else f"{remark} ({skill_names(alike)})"
        for remark, alike in grouped(skills, of_skill).items()
    )


def _brief(bands: Sequence[DamageBand]) -> str:
    living = [band for band in bands if band.verdict != "kills"]
    parts = []
    for band in living:
        if band.divisor:
            parts.append(f"chance damage/{band.divisor}")
        elif band.verdict == "sometimes" and (len(living) > 1 or len(set(band.chance)) > 1):
            parts.append(chance_in(band) + (f" from {band.low}" if band.low > 1 else ""))
        elif band.low > 1 and not any(it.divisor == band.low for it in living):
            named = len(band.states) == 1 and any(
                it.verdict == "always" and it.low < band.low for it in living
            )
            parts.append(f"{band.states[0] if named else band.verdict} from {band.low} damage")
    return ", ".join(parts)


def grouped(
    skills: Sequence[PainResult], items: Callable[[PainResult], Iterable[T]]
) -> dict[T, list[PainResult]]:
    groups: dict[T, list[PainResult]] = {}
    for result in skills:
        for item in dict.fromkeys(items(result)):
            groups.setdefault(item, []).append(result)
    return groups


def skill_names(results: Sequence[PainResult]) -> str:
    if len(results) > 2 and results[-1].skill - results[0].skill == len(results) - 1:
        return f"{results[0].skill_name} to {results[-1].skill_name}"
    return ", ".join(it.skill_name for it in results)

"""From a user's question to a result."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import fmean

from painchance.diagnostics import Fault, InputError, check_seed, check_whole
from painchance.engines.doom.pain import length
from painchance.engines.doom.pain.hooks import PainHooks, Protection
from painchance.engines.doom.pain.odds import Odds, find_odds
from painchance.engines.doom.pain.trial import PainTrial, Question
from painchance.engines.doom.sim.math.forced_rng import ForcedRng
from painchance.engines.doom.sim.math.rng import TableRng, new_rng
from painchance.engines.doom.sim.settings import Settings
from painchance.model.setup import skill_number
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.pain import FlinchResult, Outcome, PainOptions, PainTable
from painchance.stats import mix

USUAL_DAMAGE = 10
USUAL_INTERVAL = 0.5

_SKILLS = ("baby", "easy", "medium", "hard", "nightmare")
_MOST_HITS = 1000
_MOST_REASONS = 12


def pain(hooks: PainHooks, monster: str, options: PainOptions) -> FlinchResult:
    seed = options.get("seed", 0)
    check_seed(seed)
    trials = options.get("trials")
    if trials is not None:
        check_whole("the number of trials", trials, 1, 10**9)
    question, remarks = _question(hooks, str(monster), options)

    def rng(trial: int) -> ForcedRng:
        fair = new_rng(hooks.rules, mix(seed, trial))
        if isinstance(fair, TableRng):
            fair.index = trial % 256
        return ForcedRng(fair, hooks.fraction_stream)

    try:
        rig = PainTrial(hooks, question, rng(0))
        odds = find_odds(rig, rng, trials, options.get("progress"))
        return _result(rig, odds, rng, seed, remarks)
    except Fault as fault:
        raise Fault(hooks.locate(fault.problem)) from None


def pain_table(hooks: PainHooks, options: PainOptions) -> PainTable:
    """A monster that has no answer is named in `skipped`, with the reason."""
    names = hooks.monsters()
    progress = options.get("progress")
    results, skipped, errors = [], [], []
    for done, name in enumerate(names, 1):
        try:
            results.append(pain(hooks, name, options | {"progress": None}))
        except InputError as error:
            skipped.append(f"{name}: {error}")
            errors.append(error)
        if progress:
            progress(done, len(names))
    if not results:
        raise errors[0] if errors else InputError("this game has no monster")
    rules = hooks.rules
    return PainTable(
        rules.name, rules.generator, options.get("seed", 0), tuple(results), tuple(skipped)
    )


def _within(what: str, value: float | None, least: float, most: float) -> float | None:
    if value is not None and not (isinstance(value, int | float) and least <= value <= most):
        raise InputError(f"{what} must be from {least:g} to {most:g}, not {value!r}")
    return value


def _question(hooks: PainHooks, monster: str, options: PainOptions) -> tuple[Question, list[str]]:
    if options.get("fields"):
        raise InputError("--set is for Quake's monsters only")
    kind, remarks = hooks.monster(monster)
    by, named_type, skill = options.get("by"), options.get("type"), options.get("skill")
    attack = None if by is None else hooks.attack(str(by))
    damage = _within("the damage", options.get("damage"), 0, 10**9)
    if damage is not None and damage != math.floor(damage):
        raise InputError(f"in these engines damage is a whole number, not {damage}")
    if attack is not None and damage is None:
        if attack.form == "puff":
            raise InputError(f"{attack.name} is no weapon or missile: as a puff, it needs --damage")
        if named_type is not None and attack.form == "weapon":
            raise InputError("--type with a weapon needs --damage too")
    hits = options.get("hits")
    check_whole("the number of hits", 1 if hits is None else hits, 1, _MOST_HITS)
    interval = _within("the interval", options.get("interval"), 0, 60)
    if attack is not None and attack.form == "weapon" and damage is None:
        if interval is not None:
            raise InputError(
                "a weapon fires at its own rate: leave out --interval, or give --damage"
            )
        interval = 0
    _within("the level clock", options.get("at"), 0, 10**9)
    guard = Protection(
        _within("the armor percentage", options.get("armor_percent"), 0, 100),
        _within("the protection factor", options.get("protection"), 0, 10_000),
    )
    question = Question(
        kind,
        attack,
        (USUAL_DAMAGE if attack is None else None) if damage is None else int(damage),
        None if named_type is None else hooks.damage_type(str(named_type)),
        guard,
        Settings(skill=skill_number(4 if skill is None else skill) - 1),
        hits or 1,
        round((USUAL_INTERVAL if interval is None else interval) * TICS_PER_SECOND),
    )
    return question, remarks


def _result(
    rig: PainTrial, odds: Odds, rng: Callable[[int], ForcedRng], seed: int, remarks: list[str]
) -> FlinchResult:
    hooks, question = rig.hooks, rig.question
    kind, first = question.kind, odds.first
    assert first is not None
    opening = [hit for hit in first.hits if hit.shot == 0]
    reasons = _in_general(list(odds.reasons)) if odds.varies else list(odds.reasons)
    is_certain = not (odds.unsupported or hooks.doubts())
    because = [*remarks, *_on_the_attack(rig, odds), *reasons]
    outcomes = []
    for state in sorted(odds.expected, key=lambda it: (-odds.expected[it], it)):
        lengths = length.measure(rig, odds.examples[state], rng)
        odds.unsupported |= lengths.unsupported
        odds.warnings |= lengths.warnings
        outcomes.append(_outcome(state, odds, lengths))
        because += _on_the_length(state, lengths)
    if 0 < round(odds.kills, 6) < 1:
        because.append(f"It dies {odds.kills:.1%} of the time, and a killing hit causes no pain.")
    if rig.leaves:
        odds.warnings[f"left alone, {kind.name} is gone or dead within a second"] = None
    ends = {hooks.label(kind, it.frame) for it in opening if it.frame and it.pain is None} - {None}
    unsupported = (*odds.unsupported, *hooks.doubts())
    return FlinchResult(
        monster=kind.name,
        rules=hooks.rules.name,
        generator=hooks.rules.generator,
        seed=seed,
        trials=odds.trials,
        exact=odds.exact and is_certain,
        skill=question.settings.skill + 1,
        skill_name=_SKILLS[question.settings.skill],
        damage=_tidy(odds.damage),
        damage_taken=_tidy(odds.taken),
        outcomes=tuple(outcomes),
        because=(*because, *(f"This may be wrong: {it}." for it in unsupported)),
        health=int(kind.health),
        by=question.attack.name if question.attack else None,
        hits=question.hits,
        interval=round(question.interval / TICS_PER_SECOND, 4) if question.hits > 1 else 0.0,
        warnings=(*odds.warnings, *unsupported),
        title=hooks.title_of(kind),
        damage_varies=odds.varies,
        chance=round(odds.chance, 9),
        kills=round(odds.kills, 9),
        instead=ends.pop() if len(ends) == 1 and not odds.varies else None,
        contacts=_tidy(odds.contacts),
        unsupported=unsupported,
    )


def _tidy(value: float) -> float:
    value = round(value, 3)
    return int(value) if value == int(value) else value


def _in_general(reasons: list[str]) -> list[str]:
    """One example of each kind of sentence."""
    shapes: dict[str, str] = {}
    for reason in reasons:
        shape = "".join(it for it in reason if not it.isdigit())
        if not reason.startswith("The hit kills"):
            quotes_damage = " damage" in reason and shape != reason
            shapes.setdefault(shape, f"For example: {reason}" if quotes_damage else reason)
    return list(shapes.values())[:_MOST_REASONS]


def _on_the_attack(rig: PainTrial, odds: Odds) -> Iterator[str]:
    question = rig.question
    attack = question.attack
    if attack is not None and not odds.contacts:
        yield f"Nothing of {attack.name} hurts it: it passes through, misses or does no damage."
    elif attack is not None and attack.form == "weapon":
        is_one = round(odds.contacts, 2) == 1
        count = "one hit" if is_one else f"{odds.contacts:.3g} hits. Each rolls by itself"
        yield f"A shot from point-blank range, with no spread, is {count}."
    elif odds.contacts > 1:
        yield f"The missile hits {odds.contacts:.3g} times, blast included. Each rolls by itself."
    if odds.varies and round(odds.kills, 6) == 1:
        yield "It always dies, and a killing hit never causes pain."
    if question.hits > 1:
        yield "It is held in place, and its health is put back before each hit or shot."


def _seconds(tics: float) -> float:
    return round(tics / TICS_PER_SECOND, 4)


def _span(tics: list[int]) -> tuple[float, float] | None:
    return (_seconds(min(tics)), _seconds(max(tics))) if len(set(tics)) > 1 else None


def _outcome(state: str, odds: Odds, lengths: length.Lengths) -> Outcome:
    ended = [it for it in lengths.pain if it is not None]
    made = Outcome(state, round(odds.expected[state], 9), None, _seconds(fmean(lengths.cooldown)))
    made = replace(made, ci95=odds.interval(state), cooldown_range=_span(lengths.cooldown))
    return (
        replace(made, seconds=_seconds(fmean(ended)), seconds_range=_span(ended)) if ended else made
    )


def _on_the_length(state: str, lengths: length.Lengths) -> Iterator[str]:
    def spell(tics: list[int]) -> str:
        if len(set(tics)) == 1:
            return f"{tics[0]} tic{'s' * (tics[0] != 1)}"
        return f"{min(tics)} to {max(tics)} tics (mean {fmean(tics):.1f} in {len(tics)} trials)"

    ended = [it for it in lengths.pain if it is not None]
    if ended:
        yield f"{state} lasts {spell(ended)}."
    if len(ended) < len(lengths.pain):
        often = "Sometimes it" if ended else "It"
        yield f"{often} does not come back from {state}: it dies, vanishes or stays there."
    if max(lengths.cooldown) >= length.LONGEST - 1:
        yield f"{state} can keep it from flinching for all of the 30 seconds that were tried."
    elif any(lengths.cooldown):
        yield f"{state} keeps it from flinching again for {spell(lengths.cooldown)}."

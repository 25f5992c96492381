"""From odds and lengths to a result, with its reasons."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from painchance.diagnostics import InputError
from painchance.model.pain.odds import LONGEST_FLINCH, H, Lengths, Odds
from painchance.model.pain.question import Question
from painchance.model.skills import DOOM_SKILLS
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.pain import FlinchResult, Outcome, PainOptions, PainTable

SKILLS = DOOM_SKILLS.names
KILLING_HIT = "The hit kills it, and a killing hit never causes pain."

_MOST_REASONS = 12
_FIGURE = re.compile(r"(?<![:\d])\d+")  # but not a line's number


@dataclass(frozen=True, slots=True, kw_only=True)
class Subject:
    """What only an engine knows of the monster and its trials."""

    name: str
    health: int
    rules: str
    generator: str
    skill_name: str
    title: str = ""
    library: str | None = None
    remarks: Sequence[str] = ()  # on how the name led to it
    last_words: Sequence[str] = ()  # reasons that come after those of the hits
    doubts: Sequence[str] = ()  # what is not simulated, and could change any answer
    instead: str | None = None
    leaves: bool = False  # left alone, it is gone within a second
    shots_spread: bool = False
    takes_hits_in_many_ways: bool = False  # so each reason is given with its share


def flinch_result(
    subject: Subject, question: Question, odds: Odds[H], measure: Callable[[H], Lengths]
) -> FlinchResult:
    """`measure` times the flinch that a hit caused."""
    if subject.takes_hits_in_many_ways:
        reasons = _with_shares(odds, question.hits == 1 and round(odds.contacts, 6) <= 1)
    else:
        reasons = _in_general(list(odds.reasons)) if odds.varies else list(odds.reasons)
    is_certain = not (odds.unsupported or subject.doubts)
    because = [*subject.remarks, *_on_the_attack(subject, question, odds), *reasons]
    outcomes = []
    for state in sorted(odds.expected, key=lambda it: (-odds.expected[it], it)):
        lengths = measure(odds.examples[state])
        odds.unsupported |= lengths.unsupported
        odds.warnings |= lengths.warnings
        outcomes.append(_outcome(state, odds, lengths))
        because += _on_the_length(state, lengths)
    if 0 < round(odds.kills, 6) < 1:
        because.append(f"It dies {odds.kills:.1%} of the time, and a killing hit causes no pain.")
    because += subject.last_words
    if subject.leaves:
        odds.warnings["left alone, it is gone or dead within a second"] = None
    unsupported = (*odds.unsupported, *subject.doubts)
    return FlinchResult(
        monster=subject.name,
        rules=subject.rules,
        generator=subject.generator,
        seed=question.seed,
        trials=odds.trials,
        exact=odds.exact and is_certain,
        skill=question.skill,
        skill_name=subject.skill_name,
        damage=_tidy(odds.damage),
        damage_taken=_tidy(odds.taken),
        outcomes=tuple(outcomes),
        because=(*because, *(f"This may be wrong: {it}." for it in unsupported)),
        health=subject.health,
        by=question.attack.name if question.attack else None,
        hits=question.hits,
        interval=_seconds(question.interval) if question.hits > 1 else 0.0,
        warnings=(*odds.warnings, *unsupported),
        title=subject.title,
        damage_varies=odds.varies,
        chance=round(odds.chance, 9),
        kills=round(odds.kills, 9),
        instead=subject.instead,
        contacts=_tidy(odds.contacts),
        unsupported=unsupported,
        library=subject.library,
    )


def flinch_table(
    names: Sequence[str], answer: Callable[[str, PainOptions], FlinchResult], options: PainOptions
) -> PainTable:
    """A monster that has no answer is named in `skipped`, with the reason."""
    progress = options.get("progress")
    results, skipped, errors = [], [], []
    for done, name in enumerate(names, 1):
        try:
            results.append(answer(name, options | {"progress": None}))
        except InputError as error:
            skipped.append(f"{name}: {error}")
            errors.append(error)
        if progress:
            progress(done, len(names))
    if not results:
        raise errors[0] if errors else InputError("this game has no monster")
    first = results[0]
    rows = tuple(results), tuple(skipped)
    return PainTable(first.rules, first.generator, first.seed, *rows, first.library)


def shape_of(reason: str) -> str:
    """What sentences share that differ only in their figures."""
    return _FIGURE.sub("", reason)


def _tidy(value: float) -> float:
    value = round(value, 3)
    return int(value) if value == int(value) else value


def _in_general(reasons: list[str]) -> list[str]:
    """One example of each kind of sentence."""
    shapes: dict[str, str] = {}
    for reason in reasons:
        shape = shape_of(reason)
        if reason != KILLING_HIT:
            quotes_damage = " damage" in reason and shape != reason
            shapes.setdefault(shape, f"For example: {reason}" if quotes_damage else reason)
    return list(shapes.values())[:_MOST_REASONS]


def _with_shares(odds: Odds[H], is_one_hit: bool) -> list[str]:
    """Likewise. For one hit, a sentence that does not always hold says how often it does."""
    alike: dict[str, list[str]] = {}
    for reason in odds.reasons:
        if reason != KILLING_HIT or (not odds.varies and round(odds.kills, 6) == 1):
            alike.setdefault(shape_of(reason), []).append(reason)
    found = []
    for group in alike.values():
        share = sum(odds.reasons[it] for it in group)
        leads = ["for example"] * (len(group) > 1)
        if is_one_hit and round(share, 6) < 1:
            leads.insert(0, f"{'' if odds.exact else 'about '}{share:.1%} of the time")
        found.append(f"{', '.join(leads).capitalize()}: {group[0]}" if leads else group[0])
    return found[:_MOST_REASONS]


def _on_the_attack(subject: Subject, question: Question, odds: Odds[H]) -> Iterator[str]:
    attack = question.attack
    if attack is not None and not odds.contacts:
        yield "The attack does not hurt it: it passes through, misses or does no damage."
    elif attack is not None and attack.form == "weapon":
        is_one = round(odds.contacts, 2) == 1
        count = "one hit" if is_one else f"{odds.contacts:.3g} hits. Each rolls by itself"
        spread = "" if subject.shots_spread else ", with no spread,"
        yield f"A shot from point-blank range{spread} is {count}."
    elif attack is None and round(odds.contacts, 6) > 1:
        yield f"With those that it sets off, it is {odds.contacts:.3g} hits. Each rolls by itself."
    elif round(odds.contacts, 6) > 1:
        yield f"The missile hits {odds.contacts:.3g} times, blast included. Each rolls by itself."
    if odds.varies and round(odds.kills, 6) == 1:
        yield "It always dies, and a killing hit never causes pain."
    if question.hits > 1:
        yield "It is held in place, and its health is put back before each hit or shot."


def _seconds(tics: float) -> float:
    return round(tics / TICS_PER_SECOND, 4)


def _span(tics: list[int]) -> tuple[float, float] | None:
    return (_seconds(min(tics)), _seconds(max(tics))) if len(set(tics)) > 1 else None


def _outcome(state: str, odds: Odds[H], lengths: Lengths) -> Outcome:
    ended = [it for it in lengths.pain if it is not None]
    made = Outcome(state, round(odds.expected[state], 9), None, _seconds(fmean(lengths.cooldown)))
    made = replace(made, ci95=odds.interval(state), cooldown_range=_span(lengths.cooldown))
    return (
        replace(made, seconds=_seconds(fmean(ended)), seconds_range=_span(ended)) if ended else made
    )


def _on_the_length(state: str, lengths: Lengths) -> Iterator[str]:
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
    if max(lengths.cooldown) >= LONGEST_FLINCH - 1:
        yield f"{state} can keep it from flinching for all of the 30 seconds that were tried."
    elif any(lengths.cooldown):
        yield f"{state} keeps it from flinching again for {spell(lengths.cooldown)}."

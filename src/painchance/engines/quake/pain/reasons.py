"""Puts what was found into sentences."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from painchance.engines.quake.pain.question import Question
from painchance.engines.quake.pain.sampling import Sample
from painchance.engines.quake.pain.thresholds import GAPS, Findings
from painchance.engines.quake.sim import trials, watch
from painchance.engines.quake.sim.level import PLAYER_DISTANCE
from painchance.engines.quake.vm.program import Program
from painchance.results.bands import describe_bands, percent
from painchance.results.pain import TimeRule


def about_hits(
    question: Question, sample: Sample, function: str, pain_function: str
) -> Iterator[str]:
    """What became of the hits that were asked about."""
    counts = sample.reactions
    if question.weapon:
        yield (
            "The mod's own weapon is fired, with both sides pinned, from "
            f"{PLAYER_DISTANCE:g} units or as near as it must be for all of a shot to land. "
            "The damage is the mean of what it deals in a hit."
        )
        if (each := sum(counts) / sample.trials / question.hits) > 1.5:
            yield f"A shot lands about {each:.0f} such hits, which are one in the hits to kill."
    elif question.by:
        yield (
            f"The {question.by} is taken as plain hits with set figures. "
            "The weapon's own code is not run, so the mod's changes to it, and rules for that "
            "weapon alone, are missed."
        )
    if not (question.extra or question.weapon) and sample.damage_taken != question.damage:
        yield f"{function} takes {sample.damage_taken:g} health for {question.damage:g} damage."
    if counts[watch.KILLED]:
        chance = counts[watch.KILLED] / sample.trials
        how_often = "" if chance == 1 else f" in {percent(chance)} of the trials"
        yield f"One such hit kills it{how_often}, and a killing hit staggers nothing."
    if sum(counts) > counts[watch.KILLED] + counts[watch.IGNORED]:
        yield f"{function} calls its pain function, {pain_function}."
    elif counts[watch.IGNORED]:
        yield f"{function} calls no pain function for this hit."
    if counts[watch.PROVOKED]:
        yield "Some hits send it straight to running or attacking, which is not a stagger."
    if counts[watch.DISTURBED]:
        yield (
            "On some hits its pain code sets frame or nextthink, but not think. That may be a "
            "flinch of another kind, and is not counted."
        )


def about_arguments(program: Program, function: str) -> Iterator[str]:
    """The fifth is the damage type, which a user can choose."""
    count = len(program.progs.functions[program.find(function)].parameters)
    if count > 5:
        yield (
            f"This mod's {function} takes {count} arguments. Those after the fifth are given as 0, "
            "so a weapon that sets them may act differently."
        )


def about_endings(endless: Sequence[str], fatal: frozenset[str]) -> Iterator[str]:
    for state in endless:
        if state.partition(" (")[0] in fatal:
            yield f"In {state} it dies or is removed."
        else:
            yield (
                f"{state} does not end: after {trials.LONGEST_STAGGER:g} s the monster is not back "
                "to running or attacking. It may be waiting to land, or for something in a map."
            )


def about_rules(found: Findings) -> Iterator[str]:
    if found.first_hit:
        yield f"A first hit: {describe_bands(found.first_hit)}."
    if found.next_hit:
        yield f"A hit just after it has got over a stagger: {describe_bands(found.next_hit)}."
    yield from _recoveries(found)
    for rule in found.time_rules:
        if rule.kind == "rested":
            since = f"{rule.seconds:g} s after a stagger began"
            if found.uneven or len(set(found.cooldowns.values())) > 1:
                since = f"{rule.after_cooldown:g} s after the cooldown of {rule.state} is over"
            yield f"From {since}, {_odds(rule)}."
        elif rule.kind == "clock":
            yield f"Once the level clock reads {rule.seconds:g} s, {_odds(rule, 'first hit')}."
        elif rule.kind == "failed-roll":
            yield f"A hit that does not stagger it still protects it {_for(rule.seconds)}."
        elif rule.kind == "extended":
            yield f"A hit during the cooldown protects it {_for(rule.seconds)} from then."
    if found.erratic:
        yield "The chance also goes up and down with time, or with what the monster is doing."


def _odds(rule: TimeRule, kind: str = "hit") -> str:
    if rule.chance == 1 and rule.damage == 1:
        return f"any {kind} staggers it"
    hit = f"a {kind} of {rule.damage:g}"
    if rule.chance in (0, 1):
        return f"{hit} {'always' if rule.chance else 'never'} staggers it"
    return f"{hit} has a chance of about {percent(rule.chance or 0)}"


def _for(seconds: float | None) -> str:
    return f"for over {GAPS[-1] // 100} s" if seconds is None else f"for {seconds:g} s"


def _recoveries(found: Findings) -> Iterator[str]:
    """One sentence for all the staggers after which the same holds."""
    rules = [rule for rule in found.time_rules if rule.kind == "recovery"]
    sentences: dict[str, list[str]] = defaultdict(list)
    for rule in rules:
        state, seconds = rule.state or "", rule.seconds
        alone = sum(other.state == state for other in rules) == 1
        hit = "another hit" if alone else f"a hit of {rule.damage:g}"
        if seconds == 0:
            text = f"{hit} can stagger it again at once"
        elif seconds and abs(seconds - found.cooldowns[state]) < 0.015:
            text = f"{hit} cannot stagger it until the cooldown is over"
        elif seconds and abs(seconds - found.lengths[state]) < 0.015:
            text = f"{hit} cannot stagger it until the animation is over"
        else:
            text = f"{hit} cannot stagger it {_for(seconds)}"
        if seconds is not None and found.cooldowns[state] > seconds + 0.015:
            text += ", whatever its cooldown (pain_finished) says"
        sentences[text].append(state)
    for text, states in sentences.items():
        after = "a stagger" if len(states) == len(found.cooldowns) else ", ".join(sorted(states))
        yield f"After {after}, {text}."

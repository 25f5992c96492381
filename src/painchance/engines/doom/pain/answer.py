"""From a user's question to a result."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from painchance.diagnostics import Fault
from painchance.engines.doom.pain import length
from painchance.engines.doom.pain.bench import Bench
from painchance.engines.doom.pain.odds import find_odds
from painchance.engines.doom.pain.trial import PainTrial
from painchance.engines.doom.sim.math.forced_rng import ForcedRng
from painchance.engines.doom.sim.math.rng import TableRng, new_rng
from painchance.model.pain.question import read_question
from painchance.model.pain.result import SKILLS, Subject, flinch_result, flinch_table
from painchance.results.pain import FlinchResult, PainOptions, PainTable
from painchance.stats import mix


def pain(bench: Bench, monster: str, options: PainOptions) -> FlinchResult:
    kind, by = bench.monster(str(monster)), options.get("by")
    attack = None if by is None else bench.attack(str(by))
    question = read_question(options, attack)
    if question.damage_type is not None:
        question = replace(question, damage_type=bench.damage_type(question.damage_type))
    bench.refuse_what_it_lacks(question)

    def rng(trial: int) -> ForcedRng:
        fair = new_rng(bench.rules, mix(question.seed, trial))
        if isinstance(fair, TableRng):
            fair.index = trial % 256
        return ForcedRng(fair)

    try:
        rig = PainTrial(bench, kind, attack, question, rng(0))
        odds = find_odds(rig, rng, options.get("progress"))
        assert odds.first is not None
        frames = (it.frame for it in odds.first.opening() if it.frame and it.pain is None)
        ends = {bench.label(kind, it) for it in frames} - {None}
        subject = Subject(
            name=kind.name,
            title=bench.title_of(kind),
            health=int(kind.health),
            rules=bench.rules.name,
            generator=bench.rules.generator,
            skill_name=SKILLS[question.skill - 1],
            instead=ends.pop() if len(ends) == 1 and not odds.varies else None,
            leaves=rig.leaves,
        )
        return flinch_result(subject, question, odds, partial(length.measure, rig, rng))
    except Fault as fault:
        raise Fault(bench.locate(fault.problem)) from None


def pain_table(bench: Bench, options: PainOptions) -> PainTable:
    return flinch_table(bench.monsters(), partial(pain, bench), options)

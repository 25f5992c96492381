"""A duel from end to end: run its trials, and sum them up."""

from __future__ import annotations

from dataclasses import replace

from painchance.diagnostics import InputError
from painchance.duel.job import Duel, DuelJob
from painchance.engines.doom.choice import ETERNITY, ZDOOM
from painchance.engines.doom.duel import fight
from painchance.engines.doom.duel.notes import notes_on_outcomes
from painchance.formats.archives import PathLike
from painchance.model.setup import check_whole
from painchance.model.tally import MEASURES, Tally, in_order, percentile, summarize
from painchance.results.duel import DuelResult, Landmarks, Wins, Won
from painchance.runner.runner import Progress, Runner

USUAL_TRIALS = 2000
_MOST_TRIALS = 10**12


def run_duel(
    plan: DuelJob, count: int | None, runner: Runner, progress: Progress | None
) -> DuelResult:
    trials = plan.start()
    numbers = range(count or USUAL_TRIALS)[: trials.population]
    return sum_up(trials, play(trials, numbers, runner, progress))


def run_one(plan: DuelJob, trial: int, export: PathLike | None) -> DuelResult:
    check_whole("the trial", trial, 0, _MOST_TRIALS)
    if export is not None:
        _check_exportable(plan.ring.rules_name)
    trials = plan.start()
    result = sum_up(trials, play(trials, range(trial, trial + 1), Runner()))
    result = replace(result, trial=trial)
    if not result.timeouts:
        result = replace(result, kill_tic=trials.play(trial).world.time)
    if export is None:
        return result
    from painchance.engines.doom.duel.duel import DoomDuel
    from painchance.engines.doom.duel.export import record, write_case

    assert isinstance(trials, DoomDuel)
    return replace(result, export=write_case(export, trials, trial, record(trials, trial)))


def check_count(count: int | None) -> None:
    if count is not None:
        check_whole("the number of trials", count, 1, _MOST_TRIALS)


def _check_exportable(rules: str) -> None:
    if rules in ZDOOM:
        raise InputError(
            f"a fight under the {rules} rules is not exact to the tic, so no port can replay it"
        )
    if rules in ETERNITY:
        raise InputError(
            f"--export is not supported under the {rules} rules: there the player is handed "
            "his weapon directly, so no port could replay the fight"
        )


def play(trials: Duel, numbers: range, runner: Runner, progress: Progress | None = None) -> Tally:
    """Neither the tally nor the first fault, which is raised, depends on the crew."""
    tally = Tally()

    def keep(batch: range, part: Tally) -> bool:
        tally.merge(part)
        if progress:
            progress(tally.trials, len(numbers))
        return not tally.faults

    runner.map(trials.run, numbers, keep)
    for fault in in_order(tally.faults):
        raise trials.fault(fault, tally.faults[fault])
    return tally


def sum_up(trials: Duel, tally: Tally) -> DuelResult:
    plan, population = trials.plan, trials.population
    setting, rules = plan.setting, plan.ring.rules
    summaries = [
        summarize(counts, fight.SHARE_SCALE if name == "pain_share" else 1, population)
        for name, counts in zip(MEASURES, tally.measures, strict=True)
    ]
    shots, tics, pains, attacks, pain_share, damage_taken, ammo = summaries
    exhaustive = tally.trials == population
    won = None
    if wins := tally.outcomes[fight.A_WON]:
        won = Won(*(summarize(it, 1, wins if exhaustive else population) for it in tally.won))
    lengths = tally.measures[MEASURES.index("tics_to_kill")]
    marks = min(lengths), percentile(lengths, 50), max(lengths)
    result = DuelResult(
        a=str(setting.a),
        b=str(setting.b),
        a_title=setting.a.title,
        b_title=setting.b.title,
        rules=rules.name,
        generator=rules.generator,
        seed=plan.seed,
        trials=tally.trials,
        exhaustive=exhaustive,
        distance=trials.distance,
        skill=setting.skill,
        fast=setting.fast,
        stance=setting.stance,
        health=setting.health,
        armor=setting.armor,
        max_seconds=setting.max_seconds,
        wins=Wins(wins, tally.outcomes[fight.B_WON]),
        timeouts=tally.outcomes[fight.TIMED_OUT],
        shots=shots,
        tics_to_kill=tics,
        pains=pains,
        attacks=attacks,
        pain_share=pain_share,
        damage_taken=damage_taken,
        ammo=ammo,
        when_a_wins=won,
        fights=Landmarks(*(tally.lengths[tics] for tics in marks)),
        unsupported=in_order(tally.unsupported),
        warnings=in_order(tally.warnings),
        notes=tuple(notes_on_outcomes(setting, tally)),
    )
    return trials.with_remarks(result, tally)

"""A duel from end to end: run its trials, and sum them up."""

from __future__ import annotations

from dataclasses import replace

from painchance.defs import Definitions
from painchance.diagnostics import InputError
from painchance.eternity_defs import EdfDefinitions
from painchance.formats.archives import PathLike
from painchance.lab import blame, bout, runner
from painchance.lab.duel_notes import notes_on
from painchance.lab.duel_result import DuelResult, Landmarks, Wins, Won
from painchance.lab.setting import Setting, check_whole
from painchance.lab.tally import MEASURES, Tally, in_order, percentile, summarize
from painchance.lab.trials import STARTING_POINTS, Plan, Trials
from painchance.rules import Rules

USUAL_TRIALS = 2000
_MOST_TRIALS = 10**12
_MOST_JOBS = 1024


def run_duel(
    plan: Plan,
    definitions: Definitions,
    *,
    count: int | None = None,
    jobs: int | None = None,
    trial: int | None = None,
    export: PathLike | None = None,
    progress: runner.Progress | None = None,
) -> DuelResult:
    numbers, jobs = check_run(plan.seed, count, jobs, trial)
    if trial is None and export is not None:
        raise InputError("an export is of one fight: choose it with --trial")
    if export is not None and isinstance(definitions, EdfDefinitions):
        raise InputError(
            f"--export is not supported under the {plan.rules} rules: there the player is handed "
            "his weapon directly, so no port could replay the fight"
        )
    jobs = jobs if plan.scripts is None else 1
    trials = Trials(plan, definitions)
    population = STARTING_POINTS if trials.staging.fillers else None
    numbers = numbers[:population]
    tally = runner.run(trials, numbers, jobs, progress)
    if tally.faults:
        message = in_order(tally.faults)[0]
        cause = f"{message} (in trial {tally.faults[message]})"
        raise InputError(cause, blame.position_of(definitions, message))
    distance = trials.staging.distance
    result = sum_up(tally, plan.setting, trials.rules, plan.seed, distance, population)
    warnings = tuple(blame.located(definitions, it) for it in result.warnings)
    result = replace(result, warnings=warnings, notes=notes_on(definitions, trials, tally))
    if trial is None:
        return result
    from painchance.lab.export import record, write_case

    recording = record(trials, trial, traced=export is not None)
    written = None if export is None else write_case(export, trials, trial, recording)
    kill_tic = None if result.timeouts else len(recording.commands)
    return replace(result, trial=trial, kill_tic=kill_tic, export=written)


def check_run(
    seed: int, count: int | None, jobs: int | None, trial: int | None
) -> tuple[range, int]:
    """The trials to run, and in how many processes."""
    count = USUAL_TRIALS if count is None else count
    jobs = runner.usable_cores() if jobs is None else jobs
    check_whole("the number of trials", count, 1, _MOST_TRIALS)
    check_whole("the number of jobs", jobs, 1, _MOST_JOBS)
    check_whole("the seed", seed, -(2**63), 2**64 - 1)
    if trial is None:
        return range(count), jobs
    check_whole("the trial", trial, 0, _MOST_TRIALS)
    return range(trial, trial + 1), jobs


def sum_up(
    tally: Tally,
    setting: Setting,
    rules: Rules,
    seed: int,
    distance: int,
    population: int | None = None,
) -> DuelResult:
    """`population` is how many fights there can be. The result has no notes yet."""
    summaries = [
        summarize(counts, bout.SHARE_SCALE if name == "pain_share" else 1, population)
        for name, counts in zip(MEASURES, tally.measures, strict=True)
    ]
    shots, tics, pains, attacks, pain_share, damage_taken, ammo = summaries
    exhaustive = tally.trials == population
    won = None
    if wins := tally.outcomes[bout.A_WON]:
        won = Won(*(summarize(it, 1, wins if exhaustive else population) for it in tally.won))
    lengths = tally.measures[MEASURES.index("tics_to_kill")]
    marks = min(lengths), percentile(lengths, 50), max(lengths)
    return DuelResult(
        a=str(setting.a),
        b=str(setting.b),
        a_title=setting.a.title,
        b_title=setting.b.title,
        rules=rules.name,
        generator=rules.generator,
        seed=seed,
        trials=tally.trials,
        exhaustive=exhaustive,
        distance=distance,
        skill=setting.skill,
        fast=setting.fast,
        stance=setting.stance,
        health=setting.health,
        armor=setting.armor,
        max_seconds=setting.max_seconds,
        wins=Wins(wins, tally.outcomes[bout.B_WON]),
        timeouts=tally.outcomes[bout.TIMED_OUT],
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
        notes=(),
    )

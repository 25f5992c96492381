"""Plays an encounter's trials, and sums them up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from painchance.budget.plans import plan_of
from painchance.diagnostics import Fault, InputError, Problem, check_whole
from painchance.encounter.options import EncounterOptions, read_setup
from painchance.model.encounter import Encounter, EncounterSetup, Outcome
from painchance.model.engine import Engine
from painchance.model.labels import label_of
from painchance.model.tally import summarize
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.encounter import ENDS, Culprit, Death, EncounterResult, Footage
from painchance.results.summary import Summary
from painchance.runner.runner import Progress, Runner, choose_runner
from painchance.stats import wilson

USUAL_TRIALS = 200
_MOST_TRIALS = 100_000  # each one's outcome is kept
_LAST_TRIAL = 10**12
_A_HIT = 20
_OTHERS = {"map": "Floors and crushers", "player": "Himself"}
_TITLES = {"survived": "Survived", "died": "Died", "timeout": "Timed out"}


def run_encounter(engine: Engine, name: str, options: EncounterOptions) -> EncounterResult:
    engine.require("encounter")
    setup = read_setup(engine, name, options)
    count, trial, folder = options.get("trials"), options.get("trial"), options.get("export")
    if count is not None:
        check_whole("the number of trials", count, 1, _MOST_TRIALS)
    if trial is not None:
        check_whole("the trial", trial, 0, _LAST_TRIAL)
    if folder is not None:
        engine.require("export")
        if trial is None:
            raise InputError("an export is of one fight: choose it with --trial")
    runner = choose_runner(options.get("jobs"), options.get("scheduler"), engine.info.is_local)
    encounter = engine.encounter(setup)
    trials = range(count or USUAL_TRIALS) if trial is None else range(trial, trial + 1)
    outcomes = _play(encounter, trials, runner, options.get("progress"))
    result = replace(_sum_up(engine, setup, encounter, outcomes), trial=trial)
    if trial is None or folder is None:
        return result
    return replace(result, export=encounter.export(trial, folder))


def footage_of(
    engine: Engine, name: str, options: EncounterOptions, result: EncounterResult
) -> dict[str, Footage]:
    """A fight of each verdict, by its title. The name and the options are those of the result."""
    encounter = engine.encounter(read_setup(engine, name, options))
    return {_TITLES[verdict]: encounter.watch(it) for verdict, it in result.fights.items()}


def _play(
    encounter: Encounter, trials: range, runner: Runner, progress: Progress | None
) -> dict[int, Outcome]:
    answers: dict[int, Outcome | Problem] = {}

    def keep(batch: range, part: list[Outcome | Problem]) -> bool:
        answers.update(zip(batch, part, strict=False))
        if progress:
            progress(len(answers), len(trials))
        return not isinstance(part[-1], Problem)

    runner.map(partial(_fights, encounter), trials, keep)
    outcomes = {}
    for trial, answer in sorted(answers.items()):
        if isinstance(answer, Problem):
            raise Fault(answer, trial)
        outcomes[trial] = answer
    return outcomes


def _fights(encounter: Encounter, trials: range) -> list[Outcome | Problem]:
    """It stops at the first fault."""
    answers: list[Outcome | Problem] = []
    try:
        for trial in trials:
            answers.append(encounter.fight(trial))
    except Fault as fault:
        answers.append(fault.problem)
    return answers


def _summary(values: Iterable[int], scale: int = 1, step: float = 1) -> Summary:
    return summarize(Counter(values), scale, None, step)


def _sum_up(
    engine: Engine, setup: EncounterSetup, encounter: Encounter, by_trial: dict[int, Outcome]
) -> EncounterResult:
    fights, start, layout = list(by_trial.values()), encounter.loadout(), encounter.layout()
    verdicts: dict[str, list[int]] = {it: [] for it in _TITLES}
    for trial in sorted(by_trial, key=lambda it: by_trial[it].tics):
        verdicts[ENDS[by_trial[trial].end].verdict].append(trial)
    deaths = tuple(
        Death(trial, it.x, it.y, it.tics / TICS_PER_SECOND, it.killer)
        for trial, it in by_trial.items()
        if it.end == "died"
    )
    damage = sum((Counter(it.damage) for it in fights), Counter[str]())
    killers = Counter(it.by for it in deaths)
    labels = {it: _OTHERS.get(it) or label_of(engine, it) for it in [*damage, *killers]}
    labels |= {it: label_of(engine, it, "weapon") for it in start.weapons}
    used = dict.fromkeys([*start.ammo, *(name for it in fights for name in it.ammo)])
    return EncounterResult(
        map=setup.map,
        file=layout.position.file.rpartition(":")[0],
        rules=engine.info.rules,
        generator=engine.info.generator,
        seed=setup.seed,
        skill=setup.skill,
        fast=setup.fast,
        player=setup.player,
        max_seconds=setup.max_seconds,
        start=start,
        triggers=setup.triggers,
        trials=len(fights),
        survived=len(verdicts["survived"]),
        died=len(deaths),
        timeouts=len(verdicts["timeout"]),
        survival_ci95=wilson(len(verdicts["survived"]) / len(fights), len(fights)),
        ends=dict(Counter(it.end for it in fights).most_common()),
        damage_taken=_summary((sum(it.damage.values()) for it in fights), step=_A_HIT),
        seconds=_summary((it.tics for it in fights), TICS_PER_SECOND),
        kills=_summary(it.kills for it in fights),
        woken=_summary(it.woken for it in fights),
        left=_summary(it.left for it in fights),
        ammo_used={name: _summary(it.ammo.get(name, 0) for it in fights) for name in used},
        damage_by=tuple(
            Culprit(name, labels[name], total / len(fights), killers[name])
            for name, total in damage.most_common()
        ),
        deaths=deaths,
        fights={verdict: its[len(its) // 2] for verdict, its in verdicts.items() if its},
        unsupported=tuple(dict.fromkeys(each for it in fights for each in it.unsupported)),
        warnings=tuple(dict.fromkeys(str(each) for it in fights for each in it.warnings)),
        notes=(*encounter.notes, *_notes(setup, fights)),
        plan=plan_of(engine.catalog(), layout, [setup.skill]),
        labels=labels,
    )


def _notes(setup: EncounterSetup, fights: list[Outcome]) -> Iterator[str]:
    def among(some: list[Outcome]) -> str:
        if len(some) == len(fights):
            return "In every fight" if len(fights) > 1 else "In this fight"
        return f"In {len(some):,} of {len(fights):,} fights"

    if some := [it for it in fights if it.end == "no-fight"]:
        yield (
            f"{among(some)} no monster came and he could get to none, so to survive means "
            "nothing. Put him at the fight with --at, or open the way with --trigger."
        )
    if some := [it for it in fights if it.went_looking and it.end != "no-fight"]:
        yield (
            f"{among(some)} nothing came to him, even after a shot, so he went to find the "
            "nearest monster, and tried any switch that he had to. --at puts him at another fight."
        )
    if some := [it for it in fights if it.ran_dry]:
        died = sum(it.end == "died" for it in some)
        fate = f", and in {died:,} of those he died" if died and len(fights) > 1 else ""
        fix = "--give and --ammo add more."
        yield f"{among(some)} he ran out of ammunition at some time{fate}. {fix}"
    if some := [it for it in fights if it.end == "out-of-reach"]:
        left = sum(it.left for it in some) / len(some)
        where = "out of his sight" if setup.player == "turret" else "where he could not get a shot"
        yield (
            f"{among(some)} some of what woke ({left:.3g} on average) stayed {where}, as in a "
            "closet or behind a locked door. That counts as survived. --trigger opens a closet."
        )

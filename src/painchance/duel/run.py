"""`duel`: many fights, or one."""

from __future__ import annotations

from dataclasses import replace

from painchance.diagnostics import InputError, check_whole
from painchance.duel.job import DuelJob, Series
from painchance.files import PathLike
from painchance.model.labels import labels_of
from painchance.model.score import REFEREED
from painchance.results.duel import TICS_PER_SECOND, DuelResult
from painchance.results.replay import Replay
from painchance.runner.runner import Progress, Runner

USUAL_TRIALS = 2000
_MOST_TRIALS = 10**12
_OTHER_GAME = (
    "The mod plays otherwise in a demo, or on the IWAD that the export names. These are the "
    "figures of the exported fight; without --export the same trial is another."
)


def run_duel(
    job: DuelJob,
    count: int | None,
    trial: int | None,
    export: PathLike | None,
    runner: Runner,
    progress: Progress | None,
) -> DuelResult:
    check_count(count)
    if trial is not None:
        return _run_one(job, trial, export)
    if export is not None:
        raise InputError("an export is of one fight: choose it with --trial")
    series = Series(job)
    series.play_to(count or USUAL_TRIALS, runner, progress)
    return series.result()


def _run_one(job: DuelJob, trial: int, export: PathLike | None) -> DuelResult:
    check_whole("the trial", trial, 0, _MOST_TRIALS)
    if export is not None:
        job.engine.require("export")
        plain, job = job, replace(job, engine=job.engine.for_export())
    series = Series(job, trial)
    series.play_to(1)
    result = replace(series.result(), trial=trial)
    score = series.duel.fight(trial)
    has_demos = "play" in job.engine.features
    if has_demos and not result.timeouts and not score.notes & REFEREED:  # or none has the kill
        result = replace(result, kill_tic=score.time)
    if export is None:
        return result
    if plain.engine is not job.engine and _run_one(plain, trial, None) != result:
        result = replace(result, notes=(*result.notes, _OTHER_GAME))
    return replace(result, export=series.duel.export(trial, export))


def check_count(count: int | None) -> None:
    if count is not None:
        check_whole("the number of trials", count, 1, _MOST_TRIALS)


def landmarks(job: DuelJob, result: DuelResult) -> dict[str, Replay]:
    """The shortest, median and longest fights, or the only one."""
    trials = {it.title(): getattr(result.fights, it) for it in ("shortest", "median", "longest")}
    if result.trials == 1:
        trials = {"This fight": result.fights.median}
    duel = Series(job).duel
    replays = {name: replay for name, trial in trials.items() if (replay := duel.watch(trial))}
    tracks = [it for replay in replays.values() for it in replay.tracks if it.role in ("a", "b")]
    labels = labels_of(job.engine, (it.name for it in tracks if not it.is_player))
    for track in tracks:
        track.name = labels.get(track.name, track.name)
    for replay in replays.values() if duel.frames_per_second != TICS_PER_SECOND else ():
        replay.seconds = duel.fight(replay.trial).frames / duel.frames_per_second
    return replays

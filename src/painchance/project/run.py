"""Checking a project's goals against a loaded game."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypedDict

from painchance.diagnostics import InputError, Position, check_keywords
from painchance.files import PathLike
from painchance.model.engine import Engine
from painchance.mods.decohack.origin import STALE
from painchance.project.file import NAME, find_project, read_project
from painchance.project.goals import Goal, read_goals
from painchance.project.judges import JUDGES, Bench
from painchance.results.expect import Expectation, TestResult

Goals = PathLike | Iterable[Mapping[str, Any]] | None


class TestOptions(TypedDict, total=False):
    """The keywords of `Game.test`."""

    only: str | Iterable[str]  # words, of which a goal's name or subjects must hold one
    iwad: PathLike | None
    jobs: int | None
    scheduler: str | None
    progress: Callable[[int, int], None] | None


def run_goals(
    engine: Engine, files: tuple[str, ...], given: Goals, options: TestOptions
) -> TestResult:
    check_keywords(options, TestOptions)
    warnings = [str(it) for it in engine.mod.notices if it.code == STALE]
    iwad = options.get("iwad")
    if given is None and (given := find_project()) is None:
        raise InputError(f"there is no {NAME} in this folder or above it")
    if isinstance(given, str | os.PathLike):
        project = read_project(given)
        goals, place = project.goals, Position(project.path)
        iwad = iwad or project.values.get("iwad")
        if not files and (own := project.values.get("files")):
            warnings.append(f"the goals are for {', '.join(own)}, and the stock game was tested")
    else:
        goals, place = read_goals(given), None
    if not goals:
        raise InputError(
            'there is nothing to test: add an [[expect]] line, then duel = ["ssg", "cacodemon"] '
            'and target = "shots<=3"',
            place,
        )
    workers = {"jobs": options.get("jobs"), "scheduler": options.get("scheduler")}
    bench = Bench(engine, files, iwad, workers, dict.fromkeys(warnings))
    judges = [JUDGES[it.kind](it, bench) for it in _chosen(goals, options.get("only") or ())]
    found: list[Expectation] = []
    for done, judge in enumerate(judges, 1):
        found += judge.play()
        if progress := options.get("progress"):
            progress(done, len(judges))
    rules = engine.info.rules
    return TestResult(files, rules, tuple(found), tuple(bench.warnings), engine.library)


def _chosen(goals: tuple[Goal, ...], only: str | Iterable[str]) -> list[Goal]:
    def holds(goal: Goal, word: str) -> bool:
        return any(word.casefold() in it.casefold() for it in (goal.name, goal.kind, *goal.names))

    words = [only] if isinstance(only, str) else list(only)
    for word in (it for it in words if not any(holds(goal, it) for goal in goals)):
        raise InputError(f"no goal has {word!r} in its name, or among its monsters and maps")
    return [goal for goal in goals if not words or any(holds(goal, it) for it in words)]

"""The keywords of the balance functions, and their checks."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from painchance.diagnostics import InputError, check_keywords
from painchance.duel.run import check_count
from painchance.model.engine import Engine
from painchance.model.setup import DuelSetup, Named, Side
from painchance.results.balance import TableResult
from painchance.results.duel import TERMS, DuelOptions
from painchance.runner.runner import Runner, choose_runner

USUAL_ERROR = 0.03

Names = str | Iterable[str | int] | None


class FightOptions(TypedDict, total=False):
    """As in `Game.duel`."""

    trials: int | None
    seed: int
    jobs: int | None
    scheduler: str | None
    distance: int | None
    skill: int | str | None
    fast: bool
    stance: str
    health: int | None
    armor: int
    max_seconds: float
    fire: str
    player: str
    awake: bool
    kill_all: bool
    room: str
    progress: Callable[[int, int], None] | None


class SheetOptions(FightOptions, total=False):
    """The keywords of `Game.diff`, which `Game.table` has too."""

    weapons: Names
    monsters: Names
    error: float | str | None
    cache: bool


class TableOptions(SheetOptions, total=False):
    """`so_far` is given the table before any fight, and again as each cell is done."""

    so_far: Callable[[TableResult], None] | None


@dataclass(frozen=True, slots=True)
class Run:
    """All of the options that bear on the result."""

    options: DuelOptions
    trials: int | None
    error: float | None  # set where `trials` is not
    limits_trials: bool = False  # `trials` too has a budget of work


def read_terms(engine: Engine, given: Mapping[str, Any]) -> DuelOptions:
    terms = {name: given[name] for name in TERMS if name in given}
    terms |= {name: bool(given.get(name)) for name in ("fast", "awake", "kill_all")}
    terms["skill"] = engine.skills.read(given.get("skill"))
    return DuelOptions(**terms)


def read_run(engine: Engine, options: FightOptions, allowed: type = FightOptions) -> Run:
    given: dict[str, Any] = dict(options)
    check_keywords(given, allowed)
    duel = read_terms(engine, given)
    trials, error = given.get("trials"), given.get("error")
    check_count(trials)
    # Options that suit no fight are refused now, rather than in every cell.
    anyone = Side((Named("weapon", 0, ""),))
    DuelSetup.of(anyone, anyone, duel)
    if trials is not None:
        if error is not None:
            raise InputError("give a number of trials or a target error, not both")
        return Run(duel, trials, None)
    error = USUAL_ERROR if error is None else read_share("the error", error)
    if not 0.001 <= error <= 0.5:
        raise InputError(f"the error must be from 0.1% to 50%, not {error * 100:g}%")
    return Run(duel, None, error)


def read_runner(options: FightOptions, *engines: Engine) -> Runner:
    has_scripts = any(it.info.is_local for it in engines)
    return choose_runner(options.get("jobs"), options.get("scheduler"), has_scripts)


def is_cached(options: SheetOptions, *engines: Engine) -> bool:
    """Nothing tells when a script host's functions have changed."""
    return bool(options.get("cache", True)) and not any(it.info.is_local for it in engines)


def read_share(what: str, value: float | str) -> float:
    """`0.9` or `90%`."""
    text = str(value).strip()
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise InputError(f"{what} must be a share such as 5% or 0.05, not {value!r}")
    return share


def read_typed(options: SheetOptions) -> tuple[list[str] | None, list[str] | None]:
    weapons, monsters = options.get("weapons"), options.get("monsters")
    return read_names("weapons", weapons), read_names("monsters", monsters)


def read_names(what: str, given: Names) -> list[str] | None:
    """None stands for all."""
    if given is None:
        return None
    parts = given.split(",") if isinstance(given, str) else map(str, given)
    if not (found := [it.strip() for it in parts if it.strip()]):
        raise InputError(f"the list of {what} is empty")
    return found

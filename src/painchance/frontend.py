"""What our own front ends need beyond the public API. None of it is exported."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from painchance import engines
from painchance.api import Game
from painchance.diagnostics import InputError, Notice
from painchance.engines import is_modelled as is_modelled
from painchance.engines import rules_of_demo as rules_of_demo
from painchance.model.engine import LoadOptions
from painchance.mods.mod import read_mod
from painchance.results.duel import DuelResult

if TYPE_CHECKING:
    from painchance.results.check import CheckResult
    from painchance.results.replay import Replay


class ScriptedGame(Game):
    """Only for `run`, which gives all of a mod's errors, and needs nothing that fights do."""

    def _verify(self) -> None:
        pass

    @property
    def notices(self) -> tuple[Notice, ...]:
        return tuple(self._engine.mod.notices)


def check_refused(
    files: Sequence[str],
    rules: str | None,
    complevel: int | None,
    first: InputError,
    engine_pk3: str | None = None,
) -> CheckResult | None:
    """What `check` says of files for which it, or `load`, raised `first`."""
    from painchance.check import run

    load = partial(
        engines.choose, rules=rules, options=LoadOptions(complevel, engine_pk3=engine_pk3)
    )
    return run.check_refused(partial(read_mod, files), load, first, rules or "")


def is_compiled(game: Game) -> bool:
    return game._engine.info.compiled


def can_export(game: Game, result: DuelResult) -> bool:
    """Whether a port would play the same fight. A monster's name may have changed the rules."""
    is_exact = result.rules == game.rules and not is_modelled(game.rules)
    return is_exact and game._engine.refusal("export") is None


def replays(game: Game, a: str, b: str, distance: int | None, of: DuelResult) -> dict[str, Replay]:
    """The fights that a duel's page shows. The names and the distance are as it was asked."""
    from painchance.duel.job import DuelJob
    from painchance.duel.run import landmarks

    return landmarks(DuelJob.of(game._engine, a, b, replace(of.terms, distance=distance)), of)

"""What our own front ends need beyond the public API. None of it is exported."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, get_args

from painchance import engines
from painchance.api import Game
from painchance.diagnostics import InputError, Notice
from painchance.engines import is_modelled as is_modelled
from painchance.engines import rules_of_demo as rules_of_demo
from painchance.model import labels
from painchance.model.engine import Feature, LoadOptions
from painchance.mods.mod import read_mod
from painchance.results.duel import DuelResult

if TYPE_CHECKING:
    from painchance.encounter.options import EncounterOptions
    from painchance.formats.sprites import Sprites
    from painchance.results.balance import DiffResult
    from painchance.results.check import CheckResult
    from painchance.results.encounter import EncounterResult, Footage
    from painchance.results.plan import Plan
    from painchance.results.replay import Replay
    from painchance.results.show import Entry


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
    """What `check` says of files for which it, or `load`, raised `first`, if they all exist."""
    from painchance.check import run

    if not files or not all(map(os.path.exists, files)):
        return None
    load = partial(
        engines.choose, rules=rules, options=LoadOptions(complevel, engine_pk3=engine_pk3)
    )
    return run.check_refused(partial(read_mod, files), load, first, rules or "")


def plans_with_findings(game: Game, iwad: str | None, result: CheckResult) -> list[Plan]:
    from painchance.budget import plans

    return plans.plans_with_findings(game._engine, iwad, result.findings)


def relabel(game: Game, message: str) -> str:
    return labels.relabel(game._engine, message)


def is_compiled(game: Game) -> bool:
    return game._engine.info.compiled


def can_export(game: Game, result: DuelResult) -> bool:
    """Whether a port would play the same fight. A monster's name may have changed the rules."""
    is_exact = result.rules == game.rules and not is_modelled(game.rules)
    return is_exact and game._engine.refusal("export") is None


def can_export_map(game: Game) -> bool:
    return game._engine.refusal("export") is None


def encounter_footage(
    game: Game, options: EncounterOptions, of: EncounterResult
) -> dict[str, Footage]:
    """The fights that an encounter's page shows. The options are as it was asked."""
    from painchance.encounter.run import footage_of

    return footage_of(game._engine, of.map, options, of)


def replays(game: Game, a: str, b: str, distance: int | None, of: DuelResult) -> dict[str, Replay]:
    """The fights that a duel's page shows. The names and the distance are as it was asked."""
    from painchance.duel.job import DuelJob
    from painchance.duel.run import landmarks

    return landmarks(DuelJob.of(game._engine, a, b, replace(of.terms, distance=distance)), of)


def find_sprites(files: Sequence[str], iwad: str | None) -> Sprites:
    """Only an IWAD that was asked for has to be there."""
    from painchance.formats.archives import unpack
    from painchance.formats.iwad import find_iwad
    from painchance.formats.sprites import Sprites
    from painchance.mods.decohack.build import with_resources

    try:
        members = unpack(find_iwad(iwad))
    except InputError:
        if iwad is not None:
            raise
        members = []
    return Sprites([*members, *(it for file in with_resources(files) for it in unpack(file))])


@dataclass(frozen=True, slots=True)
class Profile:
    """What a page must know of a game that is in another process."""

    rules: str
    is_compiled: bool
    has_stock_game: bool  # one without has models, too, and no sprites
    skills: tuple[tuple[int, str], ...]
    lacks: dict[str, str]  # why, for each feature that it has not
    is_checked_by_play: bool


def profile_of(game: Game) -> Profile:
    engine = game._engine
    skills = tuple(zip(engine.skills.numbers, engine.skills.names, strict=True))
    lacks = {it: error.cause for it in get_args(Feature) if (error := engine.refusal(it))}
    head = game.rules, is_compiled(game), engine.has_stock_game
    return Profile(*head, skills, lacks, engine.is_checked_by_play)


def source_lines(of: Game | Sequence[str]) -> Callable[[str, int], str]:
    """Gives a line of one of the mod's texts, or nothing. A mod that does not load is its files."""
    from painchance.check.sources import Sources

    with suppress(InputError):
        return Sources(of._engine.mod if isinstance(of, Game) else read_mod(of)).line
    return lambda file, line: ""


def edits_between(old: Game, new: Game) -> DiffResult:
    """A diff's definitions, without its fights."""
    from painchance.balance.edits import find_edits, labelled
    from painchance.results.balance import DiffResult

    edits = find_edits(old._engine, new._engine)
    diff = DiffResult(old.files, new.files, old.rules, new.rules, edits, (), identical=False)
    return labelled(diff, old._engine, new._engine)


def first_frames(game: Game, actor: Entry) -> list[tuple[str, int]]:
    """The sprites and frames that could serve as its portrait, the best first."""
    engine = game._engine
    with suppress(InputError):
        named = engine.resolve(actor.name, "fighter" if actor.kind == "weapon" else "thing")
        graph = engine.state_graph(named)
        starts = filter(None, map(graph.label, ("spawn", "see", "ready")))
        frames = []
        for number in starts:
            for _ in range(12):  # scripts often begin with frames that show nothing
                if (state := graph.state(number)) is None:
                    break
                frames.append((state.sprite, ord(state.letter[:1] or "A") - ord("A")))
                number = state.next
        return frames
    return []


def action_roles(game: Game, name: str) -> dict[str, str]:
    """What each of an actor's actions is for, such as "chase"."""
    graph = game._engine.including_all().describe(name, "fighter").graph
    return {it.action: it.role for it in graph.states() if it.role}


def value_of(game: Game, monster: str, field: str) -> int | None:
    """Of a property that a sweep can change, such as "pain_chance". None if it cannot."""
    with suppress(InputError):
        return game._engine.parameter(game._engine.resolve(monster, "monster"), field).value
    return None


def lines_to_paste(game: Game, monster: str, field: str, value: int) -> str:
    from painchance.balance.parameters import lines_for

    engine = game._engine
    return lines_for(engine, engine.parameter(engine.resolve(monster, "monster"), field), value)

"""What a change to a mod does to each map."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from painchance.balance.diff import make_diff
from painchance.balance.options import SheetOptions
from painchance.budget.run import MapOptions, budgets_of
from painchance.budget.sources import Chosen
from painchance.diagnostics import InputError
from painchance.files import PathLike
from painchance.formats.iwad import find_iwad, identify, load_iwad
from painchance.model.engine import Engine
from painchance.mods.maps import list_maps
from painchance.results.balance import DiffResult
from painchance.results.maps import Budget, BudgetChange, MapsDiff

_NOT_FOR_MAPS = ("weapons", "monsters", "error", "health", "armor")
_ROUNDING = 1e-6


class DiffOptions(SheetOptions, total=False):
    """The keywords of `Game.diff`."""

    iwad: PathLike | None


def diff_with_maps(
    old: Engine, new: Engine, files: tuple[tuple[str, ...], tuple[str, ...]], options: DiffOptions
) -> DiffResult:
    if (iwad := options.get("iwad")) is not None:
        find_iwad(iwad)  # a wrong path is refused before the fights
    others = cast(SheetOptions, {key: it for key, it in options.items() if key != "iwad"})
    result = make_diff(old, new, files, others)
    try:
        return replace(result, maps=diff_maps(old, new, options))
    except InputError as error:
        if iwad is not None:
            raise
        return replace(result, notes=(*result.notes, f"The maps were not compared: {error}."))


def diff_maps(old: Engine, new: Engine, options: Mapping[str, Any]) -> MapsDiff | None:
    """For the maps of either mod or, if they have none, of the option `iwad`. None if no maps.

    `options` are a diff's. Where they choose weapons or monsters, only `iwad` asks for maps.
    """
    named = options.get("iwad")
    if named is not None:
        old.require("map")
        new.require("map")
    elif any(it.refusal("map") for it in (old, new)) or any(map(options.get, _NOT_FOR_MAPS[:2])):
        return None
    iwad = None if named is None else load_iwad(named)
    if iwad is not None:
        identify(iwad)  # which refuses another game's
    own = {**list_maps(old.mod), **list_maps(new.mod)}
    sides = [list_maps(it.mod, iwad) for it in (old, new)]
    names = [it for it in {**sides[1], **sides[0]} if it in own or not own]
    if not names:
        return None
    known = MapOptions.__annotations__.keys() - _NOT_FOR_MAPS
    given = cast(MapOptions, {key: it for key, it in options.items() if key in known})
    before, after = (
        budgets_of(engine, (), Chosen([found[it] for it in names if it in found], iwad), given)
        for engine, found in zip((old, new), sides, strict=True)
    )
    was, now = (
        {(it.name, budget.skill): budget for it in result.maps for budget in it.skills}
        for result in (before, after)
    )
    keys = sorted({*was, *now}, key=lambda it: (names.index(it[0]), it[1]))
    pairs = ((key, was.get(key), now.get(key)) for key in keys)
    changes = (BudgetChange(*key, a, b, _changed(a, b)) for key, a, b in pairs)
    unread = tuple(dict.fromkeys(before.unread + after.unread))
    shown = new.skills.read(options.get("skill"))
    return MapsDiff(tuple(names), shown, tuple(it for it in changes if it.changed), unread)


def _changed(old: Budget | None, new: Budget | None) -> tuple[str, ...]:
    if old is None or new is None:
        return tuple(it for side in (old, new) if side for it in side.figures())
    was, now = old.figures(), new.figures()
    for figures in (was, now):  # a type that only one side has is none on the other
        figures["ammo"] = {name: it for name, it in figures["ammo"].items() if it}
    changed = [it for it in was if it != "ammo_ratio" and was[it] != now[it]]
    return (*changed, *(["ammo_ratio"] if _has_ratio_moved(old, new) else []))


def _has_ratio_moved(old: Budget, new: Budget) -> bool:
    """Both sides play from one seed, so a cost that a change does not reach adds no noise."""
    if not old.ammo_ratio or not new.ammo_ratio:
        return old.ammo_ratio != new.ammo_ratio
    was, now = (
        {(foe.name, it.ammo): it for foe in side.foes for it in foe.costs} for side in (old, new)
    )
    errors = [
        it.weight * it.error
        for ours, theirs in ((was, now), (now, was))
        for key, it in ours.items()
        if key not in theirs or theirs[key].rounds != it.rounds
    ]
    return abs(math.log(new.ammo_ratio / old.ammo_ratio)) > math.hypot(*errors) + _ROUNDING

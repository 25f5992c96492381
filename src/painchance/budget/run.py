"""Each map's supplies against what its monsters cost."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, cast

from painchance.balance.options import FightOptions, SheetOptions, read_run
from painchance.budget.allocation import Allocation, allocate
from painchance.budget.census import Census, Herd, take_census
from painchance.budget.fights import Arm, Fights, arms_of
from painchance.budget.plans import plan_of
from painchance.budget.sources import Chosen, choose_maps
from painchance.diagnostics import InputError
from painchance.files import PathLike
from painchance.formats.layout import Layout
from painchance.model.catalog import DOOM_AMMO, Catalog, Supplies
from painchance.model.engine import Engine
from painchance.model.labels import label_of, labels_of
from painchance.results.balance import Cell
from painchance.results.duel import CAUSES
from painchance.results.maps import Budget, Foe, MapBudget, MapsResult, Unread

# Of each cost. The ratio rests on many, so its own error is smaller.
USUAL_ERROR = 0.05


class MapOptions(FightOptions, total=False):
    """The keywords of `Game.map`. With a `skill`, no other is counted."""

    iwad: PathLike | None
    error: float | str | None
    cache: bool


def make_budgets(
    engine: Engine, files: tuple[str, ...], names: Sequence[str], options: MapOptions
) -> MapsResult:
    engine.require("map")
    read_run(engine, options, MapOptions)  # bad options are refused before any file is read
    return budgets_of(engine, files, choose_maps(engine, names, options.get("iwad")), options)


def budgets_of(
    engine: Engine, files: tuple[str, ...], chosen: Chosen, options: MapOptions
) -> MapsResult:
    given: dict[str, Any] = {**options, "kill_all": True}
    if given.get("trials") is None and given.get("error") is None:
        given["error"] = USUAL_ERROR
    engine = engine.on_iwad(chosen.iwad) if chosen.iwad else engine
    run = read_run(engine, cast(MapOptions, given), MapOptions)
    rules = engine.map_rules(chosen.iwad)
    catalog = rules.catalog
    shown = engine.skills.read(options.get("skill"))
    skills = list(engine.skills.numbers) if options.get("skill") is None else [shown]
    layouts, unread = _read(chosen)
    counts = {
        (layout, skill): take_census(rules, layout, skill) for layout in layouts for skill in skills
    }
    wanted: dict[int, set[tuple[Arm, str]]] = {skill: set() for skill in skills}
    for (_, skill), census in counts.items():
        wanted[skill] |= set(product(arms_of(catalog, census.weapons), census.herds))
    fights = Fights(engine, catalog, run, cast(SheetOptions, options))
    herds = (it.kind for census in counts.values() for it in census.herds.values())
    fights.play(wanted, {it.name for it in herds if it.hangs})
    types = _types_in_use(catalog, list(counts.values()))
    accountant = _Accountant(engine, catalog, fights, types)
    maps = tuple(
        MapBudget(
            layout.name,
            layout.position.file,
            str(layout.format),
            tuple(accountant.budget(counts[layout, it], it) for it in skills),
            plan_of(catalog, layout, skills),
        )
        for layout in layouts
    )
    weapons = (it for census in counts.values() for it in census.weapons)
    return MapsResult(
        files,
        chosen.iwad.name if chosen.iwad else None,
        engine.info.rules,
        engine.info.generator,
        run.options,
        run.error,
        fights.trials,
        maps,
        unread,
        labels_of(engine, weapons, "weapon"),
        engine.library,
        fights.cached,
    )


def _read(chosen: Chosen) -> tuple[list[Layout], tuple[Unread, ...]]:
    layouts, unread = [], []
    for source in chosen.sources:
        if isinstance(found := source.layout, InputError):
            file, line = (found.position.file, found.position.line) if found.position else ("", 0)
            unread.append(Unread(source.name, file, line, found.cause))
        else:
            layouts.append(found)
    return layouts, tuple(unread)


def _types_in_use(catalog: Catalog, counts: list[Census]) -> list[str]:
    """Not every type that a backpack holds, which under GZDoom takes in magazines."""
    found = {*DOOM_AMMO, *(it for census in counts for it in census.ammo_types)}
    found |= {it.ammo for census in counts for it in arms_of(catalog, census.weapons)}
    return [it for it in catalog.ammo_types if it in found]


class _Accountant:
    def __init__(self, engine: Engine, catalog: Catalog, fights: Fights, types: list[str]) -> None:
        self._engine, self._catalog, self._fights, self._types = engine, catalog, fights, types

    def budget(self, census: Census, skill: int) -> Budget:
        found, arms = census.supplies, arms_of(self._catalog, census.weapons)
        supply = Supplies.total([(found, 1), (self._catalog.start(skill), 1)]).ammo
        herds = sorted(census.herds.values(), key=lambda it: (-it.hit_points, it.kind.name))
        foes = [self._foe(it, skill, arms) for it in herds]
        worth = {it.kind.name: it.as_usual_ones for it in herds}
        best = _allocate(foes, worth, supply)
        foes = [_with_shares(it, best) for it in foes]
        helped = None
        if any(it.melee for it in foes):
            helped = _allocate([it for it in foes if not it.melee], worth, supply)
        fired = {it.ammo for it in arms}
        needed = dict.fromkeys(self._types, 0.0)
        for foe in foes:
            for cost in foe.costs:
                needed[cost.ammo] += cost.rounds * cost.share * worth[foe.name]
        return Budget(
            skill,
            round(census.kills),
            round(census.hit_points),
            {it: round(found.ammo.get(it, 0)) for it in self._types},
            round(found.health),
            round(found.armor),
            best.ratio if best else None,
            helped.ratio if helped else None,
            math.hypot(*(cost.weight * cost.error for foe in foes for cost in foe.costs)),
            needed,
            census.weapons,
            tuple(foes),
            tuple(dict.fromkeys([*census.doubts, *self._doubts(foes, skill, arms)])),
            tuple(it for it in self._types if found.ammo.get(it, 0) >= 1 and it not in fired),
        )

    def _foe(self, herd: Herd, skill: int, arms: list[Arm]) -> Foe:
        name, order = herd.kind.name, self._types.index
        costs = sorted(self._fights.costs(skill, arms, name), key=lambda it: order(it.ammo))
        melee = self._fights.melee(skill, arms, name)
        label = label_of(self._engine, name, "monster")
        return Foe(name, label, herd.count, herd.hit_points, tuple(costs), melee)

    def _doubts(self, foes: list[Foe], skill: int, arms: list[Arm]) -> Iterator[str]:
        for foe in foes:
            cells = {it: self._fights.cell(skill, it, foe.name) for it in arms}
            if not foe.costs and not foe.melee:
                why = _why_unbeaten([cell for arm, cell in cells.items() if arm.ammo])
                yield f"{foe.label} is left out of the need: {why}"
                continue
            spent = {(it.weapon, it.fire) for it in foe.costs if it.share}
            for arm, cell in cells.items():
                if cell.duel is None:
                    weapon = label_of(self._engine, arm.weapon, "weapon")
                    yield f"{weapon} could not be tried on every monster: {cell.problem}"
                elif (arm.weapon, arm.fire) in spent:
                    yield from (f"unsupported: {it}" for it in cell.duel.unsupported)
                    if cell.over_budget:
                        yield f"{foe.label}'s cost is from few fights: the budget of work ran out"


def _why_unbeaten(cells: list[Cell]) -> str:
    if not cells:
        return "the map has no weapon that uses ammunition"
    duels = [it.duel for it in cells if it.duel]
    causes = dict.fromkeys(CAUSES[cause].title for it in duels for cause in it.timeout_causes)
    why = f" ({', '.join(causes)})" if causes else ""
    problem = next((it.problem for it in cells if it.over_budget and not it.duel), "")
    return problem or (f"no gun of the map kills it{why}" if duels else cells[0].problem)


def _allocate(
    foes: list[Foe], worth: Mapping[str, float], supply: Mapping[str, float]
) -> Allocation | None:
    costs = {(foe.name, it.ammo): it.rounds * worth[foe.name] for foe in foes for it in foe.costs}
    return allocate(costs, supply) if costs else None


def _with_shares(foe: Foe, best: Allocation | None) -> Foe:
    shares, weights = (best.shares, best.weights) if best else ({}, {})
    keys = ((it, (foe.name, it.ammo)) for it in foe.costs)
    costs = (replace(it, share=shares.get(key, 0), weight=weights.get(key, 0)) for it, key in keys)
    return replace(foe, costs=tuple(costs))

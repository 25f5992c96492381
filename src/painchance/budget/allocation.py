"""Sharing ammunition among monsters so that it goes furthest. It is a small linear program."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

Pair = tuple[str, str]  # a monster and a type of ammunition

_TINY = 1e-9


class Allocation(NamedTuple):
    ratio: float  # how many times over all the monsters can be killed
    shares: dict[Pair, float]  # of the monsters of that type, those killed with that ammunition
    weights: dict[Pair, float]  # how much each cost bears on the ratio; they add up to 1


def allocate(costs: Mapping[Pair, float], supply: Mapping[str, float]) -> Allocation:
    """`costs` are what killing all the monsters of a type takes of one ammunition, above 0."""
    monsters = list(dict.fromkeys(monster for monster, _ in costs))
    pairs = [it for it in costs if supply.get(it[1], 0) > 0]
    if {monster for monster, _ in pairs} != set(monsters):
        return Allocation(0, {}, {})
    types = list(dict.fromkeys(ammo for _, ammo in pairs))
    # The unknowns are the ratio, and then how many times over each pair kills its monsters.
    # Each type of monster is killed at least `ratio` times, and no supply is overdrawn.
    rows = [[1.0, *(-float(it == monster) for it, _ in pairs)] for monster in monsters]
    for ammo in types:
        rows.append([0.0, *(costs[it] / supply[ammo] * (it[1] == ammo) for it in pairs)])
    (ratio, *times), prices = _maximize_first(rows, [0.0] * len(monsters) + [1.0] * len(types))
    if ratio <= 0:
        return Allocation(0, {}, {})
    price = dict(zip(types, prices[len(monsters) :], strict=True))
    used = {pair: it for pair, it in zip(pairs, times, strict=True) if it > _TINY * ratio}
    totals = {
        monster: sum(it for pair, it in used.items() if pair[0] == monster) for monster in monsters
    }
    return Allocation(
        ratio,
        {pair: it / totals[pair[0]] for pair, it in used.items()},
        {
            pair: price[pair[1]] * costs[pair] / supply[pair[1]] * it / ratio
            for pair, it in used.items()
        },
    )


def _maximize_first(
    rows: list[list[float]], limits: list[float]
) -> tuple[list[float], list[float]]:
    """The simplex method, for limits of 0 or more. Gives the unknowns, and each limit's price."""
    height, width = len(rows), len(rows[0])
    table = [
        [*row, *(float(it == at) for it in range(height)), limit]
        for at, (row, limit) in enumerate(zip(rows, limits, strict=True))
    ]
    goal = [-1.0] + [0.0] * (width + height)
    basis = list(range(width, width + height))
    table.append(goal)
    # The first column that helps, and the first row among equals: Bland's rule, which cannot loop.
    while (column := next((n for n, it in enumerate(goal[:-1]) if it < -_TINY), None)) is not None:
        bounds = (
            (max(row[-1], 0) / row[column], basis[at], at)
            for at, row in enumerate(table[:-1])
            if row[column] > _TINY
        )
        if (least := min(bounds, default=None)) is None:
            break  # a cost so small beside its supply that it is lost in the rounding
        pivot = table[least[2]]
        pivot[:] = [it / pivot[column] for it in pivot]
        for row in table:
            if row is not pivot and (factor := row[column]):
                row[:] = [it - factor * other for it, other in zip(row, pivot, strict=True)]
        basis[least[2]] = column
    values = {unknown: row[-1] for unknown, row in zip(basis, table, strict=False)}
    return [values.get(it, 0.0) for it in range(width)], goal[width:-1]

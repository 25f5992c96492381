"""A monster's place among those that players know."""

from __future__ import annotations

import math
from collections.abc import Sequence

from painchance.results.summary import Summary
from painchance.results.threat import MonsterThreat, Rank

_WIDER = 1.7  # than a 95% margin, since a ranking makes three dozen such comparisons


def rank(monster: MonsterThreat, scale: Sequence[MonsterThreat]) -> dict[str, Rank]:
    """For each player. A difference counts only beyond the noise of both figures."""
    ranks = {}
    for player, own in monster.damage_per_second.items() if scale else ():
        rates = {it.name: it.damage_per_second[player] for it in scale}
        gaps = {name: it.mean - own.mean for name, it in rates.items()}
        nearest = sorted(gaps, key=lambda name: abs(gaps[name]))
        clear = [it for it in nearest if abs(gaps[it]) > _noise(own, rates[it])]
        ranks[player] = Rank(
            above=next((it for it in clear if gaps[it] < 0), None),
            like=next((it for it in nearest if it not in clear), None),
            below=next((it for it in clear if gaps[it] > 0), None),
        )
    return ranks


def differs(monster: MonsterThreat, other: MonsterThreat) -> bool:
    theirs = other.damage_per_second
    pairs = ((it, theirs[player]) for player, it in monster.damage_per_second.items())
    return any(abs(a.mean - b.mean) > _WIDER * _noise(a, b) for a, b in pairs)


def _noise(*rates: Summary) -> float:
    return math.hypot(*(it.ci95[1] - it.mean for it in rates))

"""What each weapon spends on each monster, from the table's fights."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from painchance.balance import table
from painchance.balance.options import Run, SheetOptions
from painchance.model.catalog import Catalog
from painchance.model.engine import Engine
from painchance.results.balance import Cell
from painchance.results.duel import DuelOptions, DuelResult
from painchance.results.maps import Cost

# A weapon with no ammunition is worth using on a monster that it always kills within so many
# seconds, at so much of the player's health on average.
MELEE_SECONDS = 10
MELEE_HEALTH = 20
_MELEE_TRIALS = 100
# A monster that is still losing health when time is up gets a few far longer fights.
_LONGER = 10
_LONG_TRIALS = 4
_LONGEST = 3600  # seconds
_BARE_HANDS = "fist"  # which no mapper counts on
_FURTHER = 512  # from where he can aim at what hangs from the room's ceiling


class Arm(NamedTuple):
    """One trigger of a weapon."""

    weapon: str
    fire: str
    ammo: str  # empty if it needs none


Pair = tuple[Arm, str]  # and a monster


def arms_of(catalog: Catalog, weapons: Iterable[str]) -> list[Arm]:
    """The second trigger counts only where it has ammunition of its own."""
    arms = []
    for weapon in (it for it in weapons if it.lower() != _BARE_HANDS):
        arms.append(Arm(weapon, "primary", catalog.ammo_of(weapon) or ""))
        if (second := catalog.ammo_of(weapon, is_alt=True)) and second != arms[-1].ammo:
            arms.append(Arm(weapon, "alt", second))
    return arms


class Fights:
    def __init__(self, engine: Engine, catalog: Catalog, run: Run, options: SheetOptions) -> None:
        self._engine, self._catalog, self._run, self._options = engine, catalog, run, options
        self._cells: dict[tuple[int, Pair], Cell] = {}
        self._done = self._total = 0
        self.trials = self.cached = 0

    def play(self, wanted: Mapping[int, Iterable[Pair]], hanging: Collection[str]) -> None:
        """`wanted` is by skill. `hanging` are the monsters that start under the ceiling."""
        groups: defaultdict[tuple[int, str], set[Pair]] = defaultdict(set)
        for skill, pairs in wanted.items():
            for pair in pairs:
                groups[self._catalog.fought_on(skill), pair[0].fire].add(pair)
        self._total = sum(map(len, groups.values()))
        for (skill, fire), pairs in sorted(groups.items()):
            terms = replace(self._run.options, skill=skill, fire=fire)
            brief = replace(terms, max_seconds=min(terms.max_seconds, MELEE_SECONDS))
            trials = min(self._run.trials or _MELEE_TRIALS, _MELEE_TRIALS)
            self._measure(skill, Run(brief, trials, None), [it for it in pairs if not it[0].ammo])
            armed = [it for it in pairs if it[0].ammo]
            self._measure(skill, replace(self._run, options=terms), armed)
            self._try_again(skill, terms, armed, hanging)

    def _try_again(
        self, skill: int, terms: DuelOptions, pairs: list[Pair], hanging: Collection[str]
    ) -> None:
        """Where the fight's terms, and not the weapon, kept the monster alive."""
        duels = {it: duel for it in pairs if (duel := self._cells[skill, it].duel)}
        slow = [it for it, duel in duels.items() if _is_slow(duel)]
        unreached = (it for it, duel in duels.items() if not duel.wins.a and it not in slow)
        high = [it for it in unreached if it[1] in hanging and terms.distance is None]
        self._total += len(slow) + len(high)
        seconds = max(min(terms.max_seconds * _LONGER, _LONGEST), terms.max_seconds)
        self._measure(skill, Run(replace(terms, max_seconds=seconds), _LONG_TRIALS, None), slow)
        self._measure(skill, replace(self._run, options=replace(terms, distance=_FURTHER)), high)

    def _measure(self, skill: int, run: Run, pairs: list[Pair]) -> None:
        if not pairs:
            return
        pairs, before = sorted(pairs), self._done

        def progress(done: int, total: int) -> None:
            if tell := self._options.get("progress"):
                tell(before + done, self._total)

        names = [(arm.weapon, monster) for arm, monster in pairs]
        run = replace(run, limits_trials=True)  # the map chose the monsters, and not the user
        options: SheetOptions = {**self._options, "progress": progress}
        cells, cached = table.measure_all(self._engine, run, names, options)
        self._done += len(pairs)
        self.cached += cached
        self.trials += sum(it.duel.trials for it in cells if it.duel)
        self._cells |= {(skill, pair): it for pair, it in zip(pairs, cells, strict=True)}

    def cell(self, skill: int, arm: Arm, monster: str) -> Cell:
        return self._cells[self._catalog.fought_on(skill), (arm, monster)]

    def costs(self, skill: int, arms: Iterable[Arm], monster: str) -> list[Cost]:
        """The least of each type of ammunition that kills it."""
        least: dict[str, Cost] = {}
        for arm in (it for it in arms if it.ammo):
            duel = self.cell(skill, arm, monster).duel
            if not duel or 2 * duel.wins.a < duel.trials or duel.ammo.mean <= 0:
                continue
            # What the lost fights took is spent too.
            rounds = duel.ammo.mean * duel.trials / duel.wins.a
            if arm.ammo not in least or rounds < least[arm.ammo].rounds:
                error = (duel.ammo.ci95[1] - duel.ammo.mean) / duel.ammo.mean
                least[arm.ammo] = Cost(arm.ammo, arm.weapon, arm.fire, rounds, error)
        return list(least.values())

    def melee(self, skill: int, arms: Iterable[Arm], monster: str) -> str | None:
        """The safest weapon that kills it for nothing, if any is safe enough."""
        duels = ((it.weapon, self.cell(skill, it, monster).duel) for it in arms)
        safe = [(duel.damage_taken.mean, it) for it, duel in duels if duel and _is_safe(duel)]
        return min(safe)[1] if safe else None


def _is_slow(duel: DuelResult) -> bool:
    return 10 * duel.timeout_causes.get("outlasts", 0) > duel.trials


def _is_safe(duel: DuelResult) -> bool:
    is_sure = 20 * duel.wins.a >= 19 * duel.trials and duel.seconds_to_kill.mean <= MELEE_SECONDS
    return is_sure and duel.ammo.mean <= 0 and duel.damage_taken.mean <= MELEE_HEALTH

"""What each weapon spends on each monster, from the table's fights."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from painchance.balance.options import Run, SheetOptions
from painchance.balance.table import measure_all
from painchance.model.catalog import Catalog
from painchance.model.engine import Engine
from painchance.results.balance import Cell
from painchance.results.duel import DuelResult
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
_FURTHER = 512  # from where he can aim at what hangs from the room's ceiling

Pair = tuple[str, str]  # a weapon and a monster


class Fights:
    def __init__(self, engine: Engine, catalog: Catalog, run: Run, options: SheetOptions) -> None:
        self._engine, self._catalog, self._run, self._options = engine, catalog, run, options
        self._cells: dict[tuple[int, str, str], Cell] = {}
        self._done = self._total = 0
        self.trials = self.cached = 0

    def play(self, wanted: Mapping[int, Iterable[Pair]], hanging: Collection[str]) -> None:
        """`wanted` is by skill. `hanging` are the monsters that start under the ceiling."""
        by_skill: dict[int, set[Pair]] = {}
        for skill, pairs in wanted.items():
            by_skill.setdefault(self._catalog.fought_on(skill), set()).update(pairs)
        self._total = sum(map(len, by_skill.values()))
        for skill, pairs in by_skill.items():
            terms = replace(self._run.options, skill=skill, kill_all=True)
            armed = sorted(it for it in pairs if self._catalog.ammo_of(it[0]))
            cells = self._measure(replace(self._run, options=terms), armed)
            brief = replace(terms, max_seconds=min(terms.max_seconds, MELEE_SECONDS))
            trials = min(self._run.trials or _MELEE_TRIALS, _MELEE_TRIALS)
            self._measure(Run(brief, trials, None), sorted(pairs.difference(armed)))
            high = [
                (it.weapon, it.monster)
                for it in cells
                if it.monster in hanging and it.duel and not it.duel.wins.a
            ]
            if terms.distance is None:
                self._total += len(high)
                self._measure(replace(self._run, options=replace(terms, distance=_FURTHER)), high)
            slow = [(it.weapon, it.monster) for it in cells if it.duel and _is_slow(it.duel)]
            self._total += len(slow)
            seconds = max(min(terms.max_seconds * _LONGER, _LONGEST), terms.max_seconds)
            self._measure(Run(replace(terms, max_seconds=seconds), _LONG_TRIALS, None), slow)

    def _measure(self, run: Run, pairs: Sequence[Pair]) -> list[Cell]:
        if not pairs:
            return []
        engine, options, before = self._engine, self._options, self._done

        def progress(done: int, total: int) -> None:
            if tell := options.get("progress"):
                tell(before + done, self._total)

        cells, cached = measure_all(engine, run, pairs, {**options, "progress": progress})
        self._done += len(pairs)
        self.cached += cached
        self.trials += sum(it.duel.trials for it in cells if it.duel)
        assert run.options.skill is not None
        self._cells |= {(run.options.skill, it.weapon, it.monster): it for it in cells}
        return cells

    def cell(self, skill: int, weapon: str, monster: str) -> Cell:
        return self._cells[self._catalog.fought_on(skill), weapon, monster]

    def costs(self, skill: int, weapons: Iterable[str], monster: str) -> list[Cost]:
        """The least of each type of ammunition that kills it."""
        least: dict[str, Cost] = {}
        for weapon in weapons:
            ammo, duel = self._catalog.ammo_of(weapon), self.cell(skill, weapon, monster).duel
            if not ammo or not duel or 2 * duel.wins.a < duel.trials or duel.ammo.mean <= 0:
                continue
            # What the lost fights took is spent too.
            rounds = duel.ammo.mean * duel.trials / duel.wins.a
            if ammo not in least or rounds < least[ammo].rounds:
                error = (duel.ammo.ci95[1] - duel.ammo.mean) / duel.ammo.mean
                least[ammo] = Cost(ammo, weapon, rounds, error)
        return list(least.values())

    def melee(self, skill: int, weapons: Iterable[str], monster: str) -> str | None:
        """The safest weapon that kills it for nothing, if any is safe enough."""
        duels = ((it, self.cell(skill, it, monster).duel) for it in weapons)
        safe = [(duel.damage_taken.mean, it) for it, duel in duels if duel and _is_safe(duel)]
        return min(safe)[1] if safe else None


def _is_slow(duel: DuelResult) -> bool:
    return 10 * duel.timeout_causes.get("outlasts", 0) > duel.trials


def _is_safe(duel: DuelResult) -> bool:
    is_sure = 20 * duel.wins.a >= 19 * duel.trials and duel.seconds_to_kill.mean <= MELEE_SECONDS
    return is_sure and duel.ammo.mean <= 0 and duel.damage_taken.mean <= MELEE_HEALTH

"""What a save did to the balance sheet, from the cells before it and after it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from painchance.results.balance import Cell, Change, TableResult, shown_mean
from painchance.results.duel import TICS_PER_SECOND, DuelResult
from painchance.stats import Z95, clearance

# A cell is summed up by the first of these that moved.
_MEASURES = (
    *("wins", "tics_to_kill", "shots", "threat", "pain_share"),
    *("ammo", "pains", "attacks", "self_damage"),
)

Pairing = tuple[str, str]  # a weapon and a monster


@dataclass(slots=True)
class Moved:
    changes: dict[Pairing, dict[str, Change]] = field(default_factory=dict)  # by measure
    sides: dict[Pairing, tuple[Cell, Cell]] = field(default_factory=dict)  # of those that differ
    unclear: int = 0  # cells that differ, but by no more than the noise
    pending: int = 0

    @property
    def broken(self) -> list[Cell]:
        return [new for _, new in self.sides.values() if new.duel is None]

    @property
    def mended(self) -> list[Cell]:
        return [new for old, new in self.sides.values() if old.duel is None]


def what_moved(before: TableResult | None, after: TableResult) -> Moved:
    """It plays nothing, so it takes the two sides for independent, and misses what `diff` can
    find with the same seeds. It raises no more false alarms than `diff` does."""
    moved = Moved(pending=sum(it.is_pending for it in after.cells))
    earlier = {(it.weapon, it.monster): it for it in before.cells} if before else {}
    for new in after.cells:
        old = earlier.get(pairing := (new.weapon, new.monster))
        if old and not (old.is_pending or new.is_pending) and _means(old) != _means(new):
            moved.sides[pairing] = old, new
    # Those yet to come count too, or the bar would rise, and a change vanish, as they came.
    comparisons = (len(moved.sides) + moved.pending) * len(_MEASURES)
    for pairing, (old, new) in moved.sides.items():
        if old.duel and new.duel:
            bar = clearance(comparisons, min(old.duel.trials, new.duel.trials))
            found = (_change(pairing, it, old.duel, new.duel, bar) for it in _MEASURES)
            if changes := {it.measure: it for it in found if it}:
                moved.changes[pairing] = changes
            else:
                moved.unclear += 1
    return moved


def _means(cell: Cell) -> list[float]:
    return [shown_mean(cell.duel, it) for it in _MEASURES] if cell.duel else []


def _change(
    pairing: Pairing, measure: str, old: DuelResult, new: DuelResult, bar: float
) -> Change | None:
    means = shown_mean(old, measure), shown_mean(new, measure)
    gap, error = means[1] - means[0], math.hypot(_error(old, measure), _error(new, measure))
    if abs(gap) <= bar * error + 1e-9:
        return None
    return Change(*pairing, measure, *means, (gap - Z95 * error, gap + Z95 * error))


def _error(duel: DuelResult, measure: str) -> float:
    """The mean's standard error, which is 0 where every possible fight was played."""
    if duel.exhaustive:
        return 0
    if measure == "wins":
        share = (duel.wins.a + 1) / (duel.trials + 2)
        return math.sqrt(share * (1 - share) / duel.trials)
    is_time = measure == "tics_to_kill"
    sd = duel.seconds_to_kill.sd * TICS_PER_SECOND if is_time else getattr(duel, measure).sd
    return float(sd / math.sqrt(duel.trials))

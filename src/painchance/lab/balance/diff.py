"""Two mods, fought with the same seeds: which outcomes differ by more than the noise."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import partial
from statistics import NormalDist
from typing import NamedTuple

from painchance.diagnostics import InputError
from painchance.lab import bout, tally
from painchance.lab.balance import table
from painchance.lab.balance.edits import find_edits, find_renamed
from painchance.lab.balance.options import Names, Run, SheetOptions, read_names, read_run
from painchance.lab.balance.pool import work_through
from painchance.lab.balance.results import MEASURES, Cell, Change, DiffResult, Entry, mean_of
from painchance.lab.balance.ring import Ring, Row, Series

FALSE_ALARM = 0.01  # the chance that noise alone puts any change into a whole report

_ROW = (*tally.MEASURES, "wins")
_Z95 = 1.959964
_FEWEST_TRIALS = 30  # with fewer, a few fights that differ alike would pass for a certainty


class _Pair(NamedTuple):
    """One weapon or monster, as each side knows it."""

    old: Entry
    new: Entry


@dataclass(slots=True)
class _Gaps:
    """New less old, trial by trial, summed for each measure."""

    count: int = 0
    sums: list[int] = field(default_factory=lambda: [0] * len(_ROW))
    squares: list[int] = field(default_factory=lambda: [0] * len(_ROW))

    def add(self, old: Row, new: Row) -> None:
        self.count += 1
        for place, (before, after) in enumerate(zip(old, new, strict=True)):
            self.sums[place] += after - before
            self.squares[place] += (after - before) ** 2

    def of(self, measure: str) -> tuple[float, float]:
        """The mean, and its standard error."""
        n, place = self.count, _ROW.index(measure)
        scale = n * (bout.SHARE_SCALE if measure == "pain_share" else 1)
        spread = n * self.squares[place] - self.sums[place] ** 2
        return self.sums[place] / scale, math.sqrt(spread / max(n - 1, 1)) / scale


def make_diff(old: Ring, new: Ring, options: SheetOptions) -> DiffResult:
    run = read_run(options, SheetOptions)
    if run.trials is not None and run.trials < _FEWEST_TRIALS:
        raise InputError(f"a diff needs {_FEWEST_TRIALS} trials or more to tell change from noise")
    unmatched: list[str] = []
    weapons = _match(old, new, options.get("weapons"), True, unmatched)
    monsters = _match(old, new, options.get("monsters"), False, unmatched)
    tasks = [(weapon, monster) for monster in monsters for weapon in weapons]
    jobs = run.jobs if old.scripts is None and new.scripts is None else 1
    found = work_through(partial(_compare, old, new, run), tasks, jobs, options.get("progress"))
    if found and not any(before.duel or after.duel for before, after, _ in found):
        raise InputError(found[0][1].problem)

    changes: list[Change] = []
    unplayed = 0
    for before, after, gaps in found:
        if before.duel and after.duel:
            bar = clearance(len(found) * len(MEASURES), gaps.count)
            for measure in MEASURES:
                gap, error = gaps.of(measure)
                if abs(gap) > bar * error:
                    means = mean_of(before.duel, measure), mean_of(after.duel, measure)
                    interval = gap - _Z95 * error, gap + _Z95 * error
                    changes.append(Change(after.weapon, after.monster, measure, *means, interval))
        elif before.duel or after.duel:
            which, problem = ("new", after.problem) if before.duel else ("old", before.problem)
            fight = f"{after.weapon} against {after.monster}"
            unmatched.append(f"{fight} cannot be played in the {which} mod: {problem}")
        else:
            unplayed += 1
    # Both tables go by the new names, so that their cells can be laid side by side.
    rows, columns = [it.new for it in monsters], [it.new for it in weapons]
    return DiffResult(
        old.files,
        new.files,
        old.rules,
        new.rules,
        find_edits(old, new),
        tuple(changes),
        identical=not unmatched and not any(any(gaps.squares) for *_, gaps in found),
        unmatched=tuple(unmatched),
        before=table.assemble(old, run, columns, rows, [it[0] for it in found]),
        after=table.assemble(new, run, columns, rows, [it[1] for it in found]),
        seed=run.terms.seed,
        notes=_notes([cell for it in found for cell in it[:2]], unplayed),
    )


def clearance(comparisons: int, trials: int) -> float:
    """The standard errors that a change must exceed: Student's t, with Bonferroni's correction."""
    z = NormalDist().inv_cdf(1 - FALSE_ALARM / (2 * comparisons))
    freedom = max(trials - 1, 1)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _notes(cells: list[Cell], unplayed: int) -> tuple[str, ...]:
    notes = [f"Cells that neither mod can play: {unplayed}. `table` says why."] if unplayed else []
    duels = [it.duel for it in cells if it.duel]
    notes += dict.fromkeys(f"Unsupported: {it}." for duel in duels for it in duel.unsupported)
    return tuple(notes)


def _match(old: Ring, new: Ring, given: Names, is_a: bool, unmatched: list[str]) -> list[_Pair]:
    kind = "weapon" if is_a else "monster"
    typed = read_names(f"{kind}s", given)

    def listed(ring: Ring, other: Ring) -> dict[str, Entry]:
        if typed is None:
            entries = list(ring.roster(is_a).values())
        else:
            entries = [ring.entry(it, is_a) for it in typed if ring.knows(it, is_a)]
            # A name that only the other mod has may be another name for one of ours.
            theirs = (other.entry(it, is_a).name for it in typed if not ring.knows(it, is_a))
            ours = {now: was for was, now in renamed.items()} if ring is old else renamed
            names = (ours.get(it, it) for it in theirs)
            entries += [ring.entry(it, is_a) for it in names if ring.knows(it, is_a)]
        return {
            (renamed if ring is old else {}).get(it.name, it.name).lower(): it for it in entries
        }

    for name in typed or ():
        if not old.knows(name, is_a):
            new.side(name, is_a)  # refuses a name that neither has
    renamed = find_renamed(old, new)
    before, after = listed(old, new), listed(new, old)
    for which, ours, theirs in (("old", before, after), ("new", after, before)):
        if alone := [it.name for key, it in ours.items() if key not in theirs]:
            kinds = kind if len(alone) == 1 else f"{kind}s"
            unmatched.append(f"Only the {which} mod has the {kinds} {', '.join(alone)}")
    return [_Pair(before[key], it) for key, it in after.items() if key in before]


def _compare(old: Ring, new: Ring, run: Run, task: tuple[_Pair, _Pair]) -> tuple[Cell, Cell, _Gaps]:
    weapon, monster = task
    gaps = _Gaps()
    series: dict[int, Series] = {}
    problems: dict[int, str] = {}
    for side, ring in enumerate((old, new)):
        try:
            setting = ring.setting(weapon[side].name, monster[side].name, run.terms)
            series[side] = Series(ring, setting, run.terms.seed)
        except InputError as error:
            problems[side] = str(error)
    # Where only one side's generator runs out of starting points, both stop there.
    pacer = min(series.values(), key=lambda it: it.population or math.inf, default=None)
    count = 0 if pacer is None else table.first_count(run, pacer)
    while pacer and count:
        rows = []
        for side, it in series.items():
            try:
                rows.append(it.play_to(min(count, pacer.population or count)))
            except InputError as error:
                problems[side] = str(error)
        if problems:
            break
        for pair in zip(*rows, strict=True):
            gaps.add(*pair)
        duel = pacer.result()
        sizes = {name: max(mean_of(duel, name), it) for name, it in table.FLOORS.items()}
        sizes = {name: max(it, it + gaps.of(name)[0]) for name, it in sizes.items()}
        widest = max(_Z95 * gaps.of(name)[1] / size for name, size in sizes.items())
        count = table.next_count(run, pacer, widest)

    def cell(side: int) -> Cell:
        if side in problems:
            return Cell(weapon.new.name, monster.new.name, None, problems[side])
        duel = series[side].result()
        return Cell(weapon.new.name, monster.new.name, duel, error=table.error_of(duel))

    return cell(0), cell(1), gaps

"""Two mods, fought with the same seeds: which outcomes differ by more than the noise."""

from __future__ import annotations

import math
from typing import NamedTuple

from painchance.balance import table
from painchance.balance.comparison import Comparison
from painchance.balance.edits import find_edits, labelled
from painchance.balance.entrants import Entrants, including
from painchance.balance.options import (
    SheetOptions,
    is_cached,
    read_run,
    read_runner,
    read_typed,
)
from painchance.balance.sheet import fill
from painchance.diagnostics import InputError
from painchance.model.engine import Engine
from painchance.model.graph import reachable
from painchance.model.setup import Named, read_side
from painchance.results.balance import (
    CODE,
    MEASURES,
    Cell,
    Change,
    DiffResult,
    Edit,
    Entry,
    TableResult,
    Undecided,
    mean_of,
)
from painchance.results.duel import DuelResult
from painchance.results.summary import Summary
from painchance.spelling import some
from painchance.stats import Z95, clearance

_MOST_NAMED = 5
FEWEST_TRIALS = 30  # with fewer, a few fights that differ alike would pass for a certainty


class _Pair(NamedTuple):
    """One weapon or monster, as each side knows it."""

    old: Entry
    new: Entry


def make_diff(
    old: Engine,
    new: Engine,
    files: tuple[tuple[str, ...], tuple[str, ...]],
    options: SheetOptions,
) -> DiffResult:
    run, runner = read_run(new, options, SheetOptions), read_runner(options, old, new)
    if run.trials is not None and run.trials < FEWEST_TRIALS:
        raise InputError(f"a diff needs {FEWEST_TRIALS} trials or more to tell change from noise")
    old, new = old.on_equal_terms(new), new.on_equal_terms(old)
    unmatched: list[str] = []
    typed = read_typed(options)
    # Heretic's things are brought in only for a name that neither mod has.
    wider = including(old, *typed), including(new, *typed)
    if wider[0] is not old and wider[1] is not new:
        old, new = wider
    weapons, all_weapons = _match(old, new, typed[0], True, unmatched)
    monsters, all_monsters = _match(old, new, typed[1], False, unmatched)
    tasks = [
        ((a.old.name, b.old.name), (a.new.name, b.new.name)) for b in monsters for a in weapons
    ]
    sheet, keeps = Comparison(old, new, run), is_cached(options, old, new)
    found, cached = fill(sheet, tasks, runner, options.get("progress"), keeps)
    if found and not any(before.duel or after.duel for before, after, _ in found):
        raise InputError(found[0][1].problem)

    alone = []
    for side, engine in enumerate((old, new)):
        shared = {it[side] for it in tasks}
        every = ((a.name, b.name) for b in all_monsters[side] for a in all_weapons[side])
        pairs = [it for it in every if it not in shared]
        cells, more = table.measure_all(engine, run, pairs, options)
        alone.append(tuple(cells))
        cached += more

    edits = find_edits(old, new)
    # Where no fight at all came out otherwise, they may not have reached a script that changed.
    unseen = [f"{it.name}'s {it.property}" for it in edits if it.kind == CODE]
    is_unseen = bool(unseen) and not any(any(it[2].squares) for it in found)
    scripted = f"the fights may not reach what changed in {some(unseen, 3)}" if is_unseen else ""
    changes: list[Change] = []
    undecided: list[Undecided] = []
    unclear: list[Cell] = []
    for before, after, paired in found:
        if (
            before.duel
            and after.duel
            and any(paired.squares)
            and paired.count < FEWEST_TRIALS
            and after.over_budget
        ):
            cause = f"some fights differ, but the budget of work ran out after {paired.count}"
            undecided.append(Undecided(after.weapon, after.monster, "unplayed", cause))
        elif before.duel and after.duel:
            bar, earlier = clearance(len(found) * len(MEASURES), paired.count), len(changes)
            for measure in MEASURES:
                gap, error = paired.of(measure)
                if abs(gap) > bar * error:
                    means = mean_of(before.duel, measure), mean_of(after.duel, measure)
                    interval = gap - Z95 * error, gap + Z95 * error
                    changes.append(Change(after.weapon, after.monster, measure, *means, interval))
            if len(changes) > earlier:
                continue
            differs = any(paired.squares)
            doubts = [it for it in (after.undecided, before.undecided) if it]
            # A timeout hides nothing if both sides got as far, against the very same monster.
            if doubts and not differs and _is_untouched(new, after.monster, edits):
                doubts = [it for it in doubts if it.reason != "timeouts"]
            if scripted and not doubts:
                doubts = [Undecided(after.weapon, after.monster, "unsupported", scripted)]
            undecided += doubts[:1]
            unclear += [after] * (differs and not doubts)
        elif before.duel or after.duel:
            which, problem = ("new", after.problem) if before.duel else ("old", before.problem)
            fight = f"{after.weapon} against {after.monster}"
            unmatched.append(f"{fight} cannot be played in the {which} mod: {problem}")
        else:
            undecided += filter(None, [after.undecided])
    # Both tables go by the new names, so that their cells can be laid side by side.
    rows, columns = [it.new for it in monsters], [it.new for it in weapons]
    result = DiffResult(
        *files,
        old.info.rules,
        new.info.rules,
        edits,
        tuple(changes),
        identical=not (unmatched or undecided or any(any(it[2].squares) for it in found)),
        unmatched=tuple(unmatched),
        before=table.assemble(old, files[0], run, columns, rows, [it[0] for it in found]),
        after=table.assemble(new, files[1], run, columns, rows, [it[1] for it in found]),
        seed=run.options.seed,
        notes=_notes([cell for it in found for cell in it[:2]], unclear),
        cached=cached,
        undecided=tuple(undecided),
        removed=alone[0],
        added=alone[1],
    )
    return labelled(result, old, new)


def _is_untouched(engine: Engine, monsters: str, edits: tuple[Edit, ...]) -> bool:
    """Whether no edit is to these monsters, or to anything that they can spawn."""

    def spawns(actor: Named) -> list[Named]:
        states = engine.state_graph(actor).states()
        return [it.thing for state in states for it in state.effects if it.thing]

    edited = {it.name.lower() for it in edits if it.kind != "weapon"}
    family = reachable(read_side(engine, monsters, "monster").members, spawns) if edited else ()
    return not any(it.name.lower() in edited for it in family)


def _notes(cells: list[Cell], unclear: list[Cell]) -> tuple[str, ...]:
    notes = []
    if unclear:
        names = list(dict.fromkeys(it.monster for it in unclear))
        whose = ", ".join(names) if len(names) <= _MOST_NAMED else f"{len(names)} monsters"
        notes.append(
            f"Cells in which some trials differ, though no mean clearly does: {len(unclear)} "
            f"({whose}). More --trials would show a small change."
        )
    duels = [it.duel for it in cells if it.duel]
    notes += dict.fromkeys(f"Unsupported: {it}." for duel in duels for it in duel.unsupported)
    return tuple(notes)


def _match(
    old: Engine, new: Engine, typed: list[str] | None, is_a: bool, unmatched: list[str]
) -> tuple[list[_Pair], tuple[list[Entry], list[Entry]]]:
    """Those that both mods have, and all that each has."""
    kind = "weapon" if is_a else "monster"
    olds, news = Entrants(old, is_a), Entrants(new, is_a)

    def listed(entrants: Entrants, other: Entrants, ours: dict[str, str]) -> list[Entry]:
        """`ours` gives our name for each that the other mod renamed."""
        if typed is None:
            return entrants.everyone()
        # A name that only the other mod has may be another name for one of ours.
        theirs = (other.entry(it).name for it in typed if not entrants.knows(it))
        names = [*typed, *(ours.get(it, it) for it in theirs)]
        return [entrants.entry(it) for it in names if entrants.knows(it)]

    for name in typed or ():
        if not olds.knows(name):
            news.entry(name)  # refuses a name that neither has
    renamed = old.renamed_in(new)
    back = {now: was for was, now in renamed.items()}
    before = {renamed.get(it.name, it.name).lower(): it for it in listed(olds, news, back)}
    after = {it.name.lower(): it for it in listed(news, olds, renamed)}
    for which, ours, theirs in (("old", before, after), ("new", after, before)):
        if alone := [it.name for key, it in ours.items() if key not in theirs]:
            unmatched.append(only_in(which, kind, alone))
    pairs = [_Pair(before[key], it) for key, it in after.items() if key in before]
    return pairs, (list(before.values()), list(after.values()))


def only_in(which: str, kind: str, names: list[str]) -> str:
    return f"Only the {which} mod has the {kind}{'s' * (len(names) > 1)} {', '.join(names)}"


def moved(before: TableResult, after: TableResult) -> tuple[Change, ...]:
    """The means that differ beyond the noise, between two tables that were played apart.

    It needs no fights, but cannot pair them, so it misses a small change that `make_diff` finds.
    """
    old = {(it.weapon, it.monster): it.duel for it in before.cells}
    pairs = ((it, old.get((it.weapon, it.monster)), it.duel) for it in after.cells)
    others = [(it, was, now) for it, was, now in pairs if was and now and was != now]
    changes = []
    for cell, was, now in others:
        bar = clearance(len(others) * len(MEASURES), min(was.trials, now.trials))
        for measure in MEASURES:
            means = mean_of(was, measure), mean_of(now, measure)
            gap, error = (
                means[1] - means[0],
                math.hypot(*(_noise(it, measure) for it in (was, now))),
            )
            if abs(gap) > bar * error:
                interval = gap - Z95 * error, gap + Z95 * error
                changes.append(Change(cell.weapon, cell.monster, measure, *means, interval))
    return tuple(changes)


def _noise(duel: DuelResult, measure: str) -> float:
    """A mean's standard error, with an allowance for the rare fight that a sample has missed."""
    if measure == "wins":
        share = (duel.wins.a + 1) / (duel.trials + 2)
        return 0 if duel.exhaustive else math.sqrt(share * (1 - share) / duel.trials)
    summary: Summary = getattr(duel, measure)
    return (summary.ci95[1] - summary.mean) / Z95

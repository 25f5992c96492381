"""Two mods, under the same hits: which staggers differ. Their fights are added."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from painchance.balance.diff import FEWEST_TRIALS, make_diff, only_in
from painchance.balance.edits import labelled
from painchance.balance.options import SheetOptions, read_names
from painchance.diagnostics import InputError
from painchance.model.engine import Engine
from painchance.results.balance import Change, DiffResult, Edit, Undecided
from painchance.results.pain import PainOptions, PainResult
from painchance.stats import Z95, clearance

DAMAGES = (9, 24, 100)  # a nail, a shell's pellets, and about a rocket
_SKILLS = ("normal", "nightmare")
_MEASURES = ("stagger_chance", "stagger_seconds", "cooldown_seconds")
_OPTIONS = ("monsters", "seed", "trials", "progress", "jobs", "cache")  # the rest are for fights
_TRIALS = 1024
_ROUNDING = 1e-3
_Z = round(Z95, 2)

_Figure = tuple[float, float]  # a mean, and its standard error
_Files = tuple[tuple[str, ...], tuple[str, ...]]


def diff_with_staggers(
    old: Engine, new: Engine, files: _Files, options: SheetOptions
) -> DiffResult:
    """Mods that cannot fight still have their staggers compared, unless fights were asked for."""
    staggers, for_fights = _diff_staggers(old, new, files, options), options.copy()
    if trials := options.get("trials"):
        for_fights["trials"] = max(trials, FEWEST_TRIALS)
    try:
        for which, mod in (("old", old), ("new", new)):
            mod.require("duel")
            if not mod.entrants("weapon"):
                raise InputError(f"the {which} mod gives the player no weapon")
        fights = make_diff(old, new, files, for_fights)
    except InputError as error:
        if options.keys() - {*_OPTIONS}:
            raise
        return labelled(replace(staggers, not_fought=str(error)), old, new)
    # The staggers' edits give a monster's health for each skill.
    said = {it.name for it in staggers.definitions if it.property.startswith("health")}
    edits = (it for it in fights.definitions if it.property != "health" or it.name not in said)
    whole = replace(
        fights,
        definitions=(*staggers.definitions, *edits),
        changes=staggers.changes + fights.changes,
        identical=staggers.identical and fights.identical,
        unmatched=tuple(dict.fromkeys(staggers.unmatched + fights.unmatched)),
        undecided=staggers.undecided + fights.undecided,
        has_staggers=True,
    )
    return labelled(whole, old, new)


def _diff_staggers(old: Engine, new: Engine, files: _Files, options: SheetOptions) -> DiffResult:
    seed, progress = options.get("seed", 0), options.get("progress")
    trials = _TRIALS if options.get("trials") is None else options["trials"]
    was, now = ([it.name for it in mod.entrants("monster")] for mod in (old, new))
    names = read_names("monsters", options.get("monsters"))
    unmatched = []
    if names is None:
        names = [it for it in now if it in was]
        for which, ours, theirs in (("old", was, now), ("new", now, was)):
            if alone := [it for it in ours if it not in theirs]:
                unmatched.append(only_in(which, "monster", alone))
    hits = [(name, skill, damage) for name in names for skill in _SKILLS for damage in DAMAGES]
    changes: list[Change] = []
    edits: dict[Edit, None] = {}
    undecided: list[Undecided] = []
    is_same = True
    for done, (name, skill, damage) in enumerate(hits, 1):
        hit = f"{skill}, {damage} damage"
        results, problems = [], {}
        for which, mod in (("old", old), ("new", new)):
            try:
                results.append(
                    mod.pain(
                        name, PainOptions(skill=skill, damage=damage, seed=seed, trials=trials)
                    )
                )
            except InputError as error:
                problems[which] = error
        if progress:
            progress(done, len(hits))
        if len(problems) == 2:
            if name not in now:
                raise problems["new"]
            undecided.append(Undecided(hit, name, "unplayed", f"not played: {problems['new']}"))
        elif problems:
            which, problem = problems.popitem()
            unmatched.append(f"{name} cannot be measured in the {which} mod: {problem}")
        else:
            before, after = results
            is_same = is_same and (_reactions(before), before.health) == (
                _reactions(after),
                after.health,
            )
            edits |= dict.fromkeys(_edits(before, after))
            bar = clearance(len(hits) * len(_MEASURES), _TRIALS)
            changes += _changes(hit, before, after, bar)
    return DiffResult(
        *(files[0], files[1], old.info.rules, new.info.rules, tuple(edits), tuple(changes)),
        identical=is_same and not unmatched and not undecided,
        unmatched=tuple(dict.fromkeys(unmatched)),
        seed=seed,
        undecided=tuple(undecided),
        has_staggers=True,
    )


def _reactions(result: PainResult) -> list[tuple[float, float, float]]:
    return sorted((it.expected, it.seconds or -1, it.cooldown) for it in result.outcomes)


def _edits(old: PainResult, new: PainResult) -> Iterator[Edit]:
    for name in ("health", "status"):
        was, now = getattr(old, name), getattr(new, name)
        if was != now:
            texts = (f"{it:g}" if isinstance(it, float) else str(it or "") for it in (was, now))
            yield Edit("monster", new.monster, f"{name} ({new.skill_name})", *texts)


def _changes(hit: str, old: PainResult, new: PainResult, bar: float) -> Iterator[Change]:
    for measure, was, now in zip(_MEASURES, _figures(old), _figures(new), strict=False):
        gap, error = now[0] - was[0], math.hypot(was[1], now[1])
        if abs(gap) > bar * error + _ROUNDING:
            interval = gap - _Z * error, gap + _Z * error
            yield Change(hit, new.monster, measure, was[0], now[0], interval)


def _figures(result: PainResult) -> list[_Figure]:
    """The chance of a stagger and, if there are any that end, their mean length and cooldown."""
    chance, n = result.expected, max(result.trials, 1)
    unsure = 0.0 if result.exact else 1.0
    figures = [(chance, unsure * math.sqrt((max(chance * (1 - chance), 0) + 1 / n) / n))]
    ending = [it for it in result.outcomes if it.seconds is not None and it.expected]
    weight = sum(it.expected for it in ending)
    for name in ("seconds", "cooldown") if ending else ():
        mean = sum(it.expected * getattr(it, name) for it in ending) / weight
        ends = [x for it in ending for x in getattr(it, f"{name}_range") or [getattr(it, name)]]
        # No spread is wider than half of its range.
        figures.append((mean, unsure * (max(ends) - min(ends)) / 2 / math.sqrt(n * weight)))
    return figures

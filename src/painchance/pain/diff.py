"""Two mods, under the same hits: which staggers differ."""

from __future__ import annotations

import math
from collections.abc import Iterator

from painchance.balance.options import SheetOptions, read_names
from painchance.diagnostics import InputError
from painchance.model.engine import Engine
from painchance.results.balance import Change, DiffResult, Edit, Undecided
from painchance.results.pain import PainOptions, PainResult
from painchance.stats import Z95, clearance

DAMAGES = (9, 24, 100)  # a nail, a shell's pellets, and about a rocket
_SKILLS = ("normal", "nightmare")
_MEASURES = ("stagger_chance", "stagger_seconds", "cooldown_seconds")
_OPTIONS = ("monsters", "seed", "trials", "progress", "jobs", "cache")
_TRIALS = 1024
_ROUNDING = 1e-3
_Z = round(Z95, 2)

_Figure = tuple[float, float]  # a mean, and its standard error


def diff_staggers(
    old: Engine, new: Engine, files: tuple[tuple[str, ...], ...], options: SheetOptions
) -> DiffResult:
    for name in sorted(options.keys() - {*_OPTIONS}):
        raise InputError(f"Quake mods are compared by their staggers, so {name} does not apply")
    seed, progress = options.get("seed", 0), options.get("progress")
    trials = _TRIALS if options.get("trials") is None else options["trials"]
    was, now = ([it.name for it in mod.entrants("monster")] for mod in (old, new))
    names = read_names("monsters", options.get("monsters"))
    unmatched = []
    if names is None:
        names = [it for it in now if it in was]
        for which, ours, theirs in (("old", was, now), ("new", now, was)):
            if alone := [it for it in ours if it not in theirs]:
                unmatched.append(f"Only the {which} mod has {', '.join(alone)}")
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

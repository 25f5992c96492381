"""What `table`, `diff`, `duel --sweep` and `tune` find."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from painchance.diagnostics import InputError
from painchance.results.duel import TICS_PER_SECOND, DuelOptions, DuelResult

if TYPE_CHECKING:
    from painchance.results.maps import MapsDiff

STATE = "state "  # begins the property of an edit to a sequence of frames
CODE = "code"  # the kind of an edit to a script or a lump
WHOLE = "definition"  # the property of an actor that is added or removed
PENDING = "its turn had not come"  # the problem of a cell of an unfinished table
UNNAMED = re.compile(r"(?<![\w-])(?:extra-)?thing-[0-9]+(?![\w-])")


class Measure(NamedTuple):
    title: str
    unit: str  # "count", "tics" or "share"


# By JSON name. `wins` is the share of fights that A won; the others are a duel's.
MEASURES = {
    "tics_to_kill": Measure("Time to kill", "tics"),
    "shots": Measure("Shots", "count"),
    "ammo": Measure("Ammunition", "count"),
    "pain_share": Measure("Stunlock", "share"),
    "damage_taken": Measure("Damage taken", "count"),
    "pains": Measure("Flinches", "count"),
    "attacks": Measure("Monster's attacks", "count"),
    "wins": Measure("Wins", "share"),
    "threat": Measure("Monster's damage", "count"),
    "self_damage": Measure("Self-damage", "count"),
}


def mean_of(duel: DuelResult, measure: str) -> float:
    if measure == "wins":
        return duel.wins.a / duel.trials
    return float(getattr(duel, measure).mean)


def shown_mean(duel: DuelResult, measure: str) -> float:
    """As `mean_of`, but a time is not rounded to tics in each fight."""
    if measure == "tics_to_kill":
        return duel.seconds_to_kill.mean * TICS_PER_SECOND
    return mean_of(duel, measure)


@dataclass(frozen=True, slots=True)
class Entry:
    """A weapon or a monster."""

    name: str  # as it would be typed
    title: str = ""  # what the mod calls it, where that differs
    shown: str = field(default="", compare=False)
    status: str = field(default="stock", compare=False)  # or "changed", or "new"

    @property
    def label(self) -> str:
        """What people are shown. It too can be typed."""
        return self.shown or self.title or self.name

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "title": self.title, "label": self.label}


@dataclass(frozen=True, slots=True)
class Undecided:
    """A cell whose figures rest on something that was not run."""

    weapon: str
    monster: str
    reason: str  # "unplayed", "timeouts" or "unsupported"
    message: str


@dataclass(frozen=True, slots=True)
class Cell:
    """One weapon against one monster."""

    weapon: str
    monster: str
    duel: DuelResult | None = field(repr=False)  # None where no fight could be finished
    problem: str = ""  # why not
    error: float = 0.0  # half the 95% interval of shots or of time, the wider, over its mean
    over_budget: bool = False  # its budget of work ran out before the target error

    @property
    def is_pending(self) -> bool:
        return self.problem == PENDING

    @property
    def undecided(self) -> Undecided | None:
        if self.duel is None:
            return Undecided(self.weapon, self.monster, "unplayed", f"not played: {self.problem}")
        reason = "unsupported" if self.duel.unsupported else "timeouts"
        doubt = self.duel.doubt
        return Undecided(self.weapon, self.monster, reason, doubt) if doubt else None

    def as_json(self) -> dict[str, Any]:
        head: dict[str, Any] = {
            "weapon": self.weapon,
            "monster": self.monster,
            "problem": self.problem or None,
        }
        head |= {"over_budget": self.over_budget}
        if self.duel is None:
            return head | {"trials": 0}
        whole = self.duel.as_json()
        kept = "trials", "exhaustive", "distance", "timeouts", *MEASURES, "when_a_wins", "fights"
        said = "unsupported", "warnings", "notes", "seconds_to_kill", "timeout_causes"
        return head | {"error": self.error} | {key: whole[key] for key in (*kept, *said)}


@dataclass(frozen=True, slots=True)
class TableResult:
    files: tuple[str, ...]
    rules: str
    generator: str
    terms: DuelOptions
    error: float | None  # the target; None where the number of trials was given
    weapons: tuple[Entry, ...]
    monsters: tuple[Entry, ...]
    cells: tuple[Cell, ...] = field(repr=False)  # monster by monster
    notes: tuple[str, ...] = ()
    cached: int = field(default=0, compare=False)  # cells that an earlier run had finished
    library: str | None = None

    @property
    def trials(self) -> int:
        return sum(it.duel.trials for it in self.cells if it.duel)

    @property
    def undecided(self) -> tuple[Undecided, ...]:
        return tuple(filter(None, (it.undecided for it in self.cells)))

    def cell(self, weapon: str, monster: str) -> Cell:
        """By the names in `weapons` and `monsters`."""
        for it in self.cells:
            if (it.weapon, it.monster) == (weapon, monster):
                return it
        raise InputError(f"the table has no cell for {weapon!r} against {monster!r}")

    def as_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "files": list(self.files),
            "rules": self.rules,
            "generator": self.generator,
            "library": self.library,
            **self.terms.as_json(),
            "trials": self.trials,
            "error": self.error,
            "weapons": [it.as_json() for it in self.weapons],
            "monsters": [it.as_json() for it in self.monsters],
            "cells": [it.as_json() for it in self.cells],
            "notes": list(self.notes),
            "undecided": [asdict(it) for it in self.undecided],
        }


@dataclass(frozen=True, slots=True)
class Edit:
    """One difference between two mods' definitions."""

    kind: str  # "weapon", "monster", "thing", "ammo", "misc" or "code"
    name: str
    property: str
    old: str  # empty where there was none
    new: str


@dataclass(frozen=True, slots=True)
class Change:
    """A mean that moved by more than the noise."""

    weapon: str  # of a stagger, the hit: "normal, 10 damage"
    monster: str
    measure: str  # a key of MEASURES, or one of a stagger, such as "stagger_chance"
    old: float
    new: float
    ci95: tuple[float, float]  # of new - old

    @property
    def is_of_stagger(self) -> bool:
        return self.measure not in MEASURES

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"ci95": list(self.ci95)}


@dataclass(frozen=True, slots=True)
class DiffResult:
    old_files: tuple[str, ...]  # none for the stock game
    new_files: tuple[str, ...]
    old_rules: str
    new_rules: str
    definitions: tuple[Edit, ...]
    changes: tuple[Change, ...]
    identical: bool  # every trial came out the same on both sides, and no cell is undecided
    # Fights that only one side can play, as sentences. They count as a change of play.
    unmatched: tuple[str, ...] = ()
    # The same cells in the same order, with the same trials. None for mods that cannot fight.
    before: TableResult | None = field(default=None, repr=False)
    after: TableResult | None = field(default=None, repr=False)
    seed: int = 0
    notes: tuple[str, ...] = ()
    cached: int = field(default=0, compare=False)  # cells that an earlier run had finished
    undecided: tuple[Undecided, ...] = ()  # no change shows in them, but one could be hidden
    # The fights of the weapons and monsters that only one side has.
    added: tuple[Cell, ...] = field(default=(), repr=False)
    removed: tuple[Cell, ...] = field(default=(), repr=False)
    has_staggers: bool = False  # first hits were compared too, as they are for Quake
    not_fought: str = ""  # why nothing else was
    labels: dict[str, str] = field(default_factory=dict, repr=False)  # for people, by name
    old_labels: dict[str, str] = field(default_factory=dict, repr=False)  # of the retitled
    maps: MapsDiff | None = None  # where the mods have maps, or an IWAD was named

    def label(self, name: str) -> str:
        return self.labels.get(name, name)

    @property
    def changed(self) -> bool:
        """`--exit-code` goes by this, and by `undecided`."""
        return bool(self.changes or self.unmatched)

    def as_json(self) -> dict[str, Any]:
        after, fights = self.after, None
        if after:
            fights = {
                "generator": after.generator,
                "trials": after.trials,
                "cells": len(after.cells),
            }
        # With staggers, no one count or generator is that of the whole.
        whole = {} if self.has_staggers else fights or {}
        return {
            "format": 1,
            "old": {"files": list(self.old_files), "rules": self.old_rules},
            "new": {"files": list(self.new_files), "rules": self.new_rules},
            "rules": self.new_rules,
            "generator": whole.get("generator"),
            "library": self.after.library if self.after else None,
            **(self.after.terms.as_json() if self.after else {}),
            "seed": self.seed,
            "trials": whole.get("trials"),
            "cells": whole.get("cells"),
            "fights": fights,
            "not_fought": self.not_fought or None,
            "changed": self.changed,
            "identical": self.identical,
            "definitions": [asdict(it) for it in self.definitions],
            "changes": [it.as_json() for it in self.changes],
            "unmatched": list(self.unmatched),
            "notes": list(self.notes),
            "undecided": [asdict(it) for it in self.undecided],
            "added": [it.as_json() for it in self.added],
            "removed": [it.as_json() for it in self.removed],
            "labels": dict(self.labels),
            **(self.maps.as_json() if self.maps else {}),
        }


@dataclass(frozen=True, slots=True)
class Point:
    value: int
    duel: DuelResult = field(repr=False)


@dataclass(frozen=True, slots=True)
class SweepResult:
    """One duel at each of several values, with the same seed."""

    files: tuple[str, ...]
    property: str  # "distance", "skill", "cacodemon.health", "frame.504.tics"
    points: tuple[Point, ...]  # at least one, by rising value
    notes: tuple[str, ...] = ()
    label: str = ""  # the property, as people are shown it

    def as_json(self) -> dict[str, Any]:
        first = self.points[0].duel
        return {
            "format": 1,
            "files": list(self.files),
            "property": self.property,
            "label": self.label,
            **{key: getattr(first, key) for key in ("a", "b", "rules", "generator", "seed")},
            "library": first.library,
            "trials": sum(it.duel.trials for it in self.points),
            "points": [{"value": it.value, "duel": it.duel.as_json()} for it in self.points],
            "notes": list(self.notes),
            "undecided": [it.value for it in self.points if it.duel.doubt],
        }


@dataclass(frozen=True, slots=True)
class TuneResult:
    """The value at the edge of those that meet a target."""

    property: str
    target: str
    chance: float | None  # the share of fights that must meet it; None where it is for the mean
    old: float  # like `value`, in the units that `show` prints
    value: int
    limit: str  # "greatest" or "least"
    patch: str = field(repr=False)  # a whole DeHackEd file, or DECORATE or ZScript
    achieved: float  # in `duel`: the share of fights, or the mean in the target's unit
    met: bool  # by `achieved`
    duel: DuelResult = field(repr=False)  # with `value`, from a seed that the search did not use
    label: str = ""  # the property, as people are shown it
    decohack: str | None = field(default=None, repr=False)  # the same change in DECOHack's syntax
    is_decohack: bool = False  # the mod is built with DECOHack, so those are the lines to paste

    def as_json(self) -> dict[str, Any]:
        run = {key: getattr(self.duel, key) for key in ("rules", "generator", "seed", "trials")}
        run["library"] = self.duel.library
        values = {name: getattr(self, name) for name in self.__slots__}
        doubts = [self.value] if self.duel.doubt else []
        return {"format": 1, **run, **values, "duel": self.duel.as_json(), "undecided": doubts}

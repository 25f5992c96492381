"""What `map` answers, and what `diff` says of maps."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from painchance.diagnostics import InputError
from painchance.results.duel import DuelOptions
from painchance.results.plan import Plan


@dataclass(frozen=True, slots=True)
class Cost:
    """What one monster takes of one type of ammunition, with the weapon that needs least."""

    ammo: str
    weapon: str
    fire: str  # "primary" or "alt"
    rounds: float
    error: float  # half the 95% interval, over `rounds`
    share: float = 0  # of the monsters of this type, those that the budget gives to it
    weight: float = 0  # its part in the ratio: 1% more `rounds` lowers that by `weight` percent


@dataclass(frozen=True, slots=True)
class Foe:
    """The monsters of one type in a map, whether or not they count as kills."""

    name: str
    label: str
    count: float  # the mean, where spawners choose by chance
    hit_points: float  # of all of them
    costs: tuple[Cost, ...]  # none if no weapon of the map kills it
    melee: str | None = None  # a weapon of the map that kills it safely, with no ammunition

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"costs": [asdict(it) for it in self.costs]}


@dataclass(frozen=True, slots=True)
class Budget:
    """One map on one skill, for a single player from a pistol start."""

    skill: int
    monsters: int  # the game's own total for kills
    hit_points: int  # of those
    ammo: Mapping[str, int]  # placed or dropped; what the player starts with is not in it
    health: int
    armor: int
    ammo_ratio: float | None  # None where nothing needs any ammunition
    ammo_ratio_with_melee: float | None = None  # None too where no melee weapon helps
    error: float = 0  # half the 95% interval of `ammo_ratio`, over it
    needed: Mapping[str, float] = field(default_factory=dict)  # to kill everything once
    weapons: tuple[str, ...] = ()
    foes: tuple[Foe, ...] = field(default=(), repr=False)
    doubts: tuple[str, ...] = ()  # what the figures leave out
    unusable: tuple[str, ...] = ()  # types of ammunition that it has, and no weapon for

    @property
    def unbeaten(self) -> tuple[Foe, ...]:
        """Those that no weapon of the map kills. They are left out of the need."""
        return tuple(it for it in self.foes if not it.costs and not it.melee)

    def figures(self) -> dict[str, Any]:
        names = "monsters", "hit_points", "ammo", "health", "armor", "ammo_ratio"
        return {name: getattr(self, name) for name in names} | {"ammo": dict(self.ammo)}

    def as_json(self) -> dict[str, Any]:
        return {
            "skill": self.skill,
            **self.figures(),
            "ammo_ratio_with_melee": self.ammo_ratio_with_melee,
            "error": self.error,
            "needed": dict(self.needed),
            "weapons": list(self.weapons),
            "unusable": list(self.unusable),
            "foes": [it.as_json() for it in self.foes],
            "unbeaten": [it.name for it in self.unbeaten],
            "doubts": list(self.doubts),
        }


@dataclass(frozen=True, slots=True)
class MapBudget:
    name: str
    file: str
    format: str  # "Doom", "Hexen" or "UDMF"
    skills: tuple[Budget, ...]
    plan: Plan = field(repr=False, compare=False)

    def skill(self, number: int) -> Budget:
        for it in self.skills:
            if it.skill == number:
                return it
        raise InputError(f"{self.name} was not counted on skill {number!r}")

    def as_json(self) -> dict[str, Any]:
        skills = [it.as_json() for it in self.skills]
        return {"map": self.name, "file": self.file, "map_format": self.format, "skills": skills}


@dataclass(frozen=True, slots=True)
class Unread:
    """A map that is damaged, or in a form that is not supported."""

    map: str
    file: str
    line: int
    message: str


@dataclass(frozen=True, slots=True, repr=False)
class MapsResult:
    files: tuple[str, ...]
    iwad: str | None  # set where one was read
    rules: str
    generator: str
    terms: DuelOptions  # of the fights; its skill is the one that reports show first
    error: float | None  # the target for each cost; None where the number of trials was given
    trials: int  # all the fights
    maps: tuple[MapBudget, ...]
    unread: tuple[Unread, ...] = ()
    labels: Mapping[str, str] = field(default_factory=dict)  # of the weapons, by name
    library: str | None = None
    cached: int = field(default=0, compare=False)  # cells that an earlier run had finished

    def map(self, name: str) -> MapBudget:
        for it in self.maps:
            if it.name == name.upper():
                return it
        raise InputError(f"there is no map {name!r} in this result")

    def as_json(self) -> dict[str, Any]:
        terms = self.terms.as_json()
        del terms["skill"]
        return {
            "format": 1,
            "files": list(self.files),
            "iwad": self.iwad,
            "rules": self.rules,
            "generator": self.generator,
            "library": self.library,
            **terms,
            "trials": self.trials,
            "error": self.error,
            "maps": [it.as_json() for it in self.maps],
            "unread": [asdict(it) for it in self.unread],
        }

    def __repr__(self) -> str:
        names = [it.name for it in self.maps]
        span = " to ".join(dict.fromkeys(names[:1] + names[-1:]))
        return f"<MapsResult {span or 'of no maps'}, {self.rules}>"


@dataclass(frozen=True, slots=True)
class BudgetChange:
    """A map that differs on a skill. A side is None where it lacks the map, or cannot read it."""

    map: str
    skill: int
    old: Budget | None
    new: Budget | None
    changed: tuple[str, ...]  # keys of `Budget.figures`; the ratio only if beyond the noise

    def as_json(self) -> dict[str, Any]:
        old, new = (
            it and it.figures() | {"doubts": list(it.doubts)} for it in (self.old, self.new)
        )
        return {"skill": self.skill, "old": old, "new": new, "changed": list(self.changed)}


@dataclass(frozen=True, slots=True)
class MapsDiff:
    compared: tuple[str, ...]  # the maps' names
    skill: int  # the one that reports show first
    changes: tuple[BudgetChange, ...]
    unread: tuple[Unread, ...] = ()

    def as_json(self) -> dict[str, Any]:
        """Keys for a diff's own JSON."""
        names = dict.fromkeys(it.map for it in self.changes)
        return {
            "maps": [
                {"map": name, "skills": [it.as_json() for it in self.changes if it.map == name]}
                for name in names
            ],
            "maps_compared": list(self.compared),
            "maps_unread": [asdict(it) for it in self.unread],
        }

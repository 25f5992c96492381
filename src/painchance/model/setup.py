"""What a duel is asked to be: who fights, and on what terms. Checked, and ready to pickle."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from typing import Literal, Protocol

from painchance.diagnostics import InputError, check_whole
from painchance.results.duel import TICS_PER_SECOND, DuelOptions
from painchance.spelling import name_key

USUAL_DISTANCE = 256
STANCES = ("free", "pinned")


# What a name is wanted for. Only a "fighter", side A, may be either a weapon or a thing.
Role = Literal["fighter", "weapon", "monster", "thing"]

_MOST_IN_GROUP = 500
_MOST_POINTS = 10_000_000
_MOST_SECONDS = 24 * 60 * 60
_SKILLS = {"baby": 1, "easy": 2, "medium": 3, "normal": 3, "hard": 4, "nightmare": 5}
_SKILLS |= {"itytd": 1, "hntr": 2, "hmp": 3, "uv": 4, "ultra-violence": 4, "nm": 5}
_COUNTED = re.compile(r"\s*([0-9]{1,9})\s*[x*\u00d7]\s*(\S.*)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Named:
    """What a name stands for."""

    kind: Literal["thing", "weapon"]
    number: int  # the engine's own: a DeHackEd thing number, or a weapon's slot
    name: str  # to show; typing it gives this same thing or weapon
    title: str = ""  # what the mod calls it, if anything
    berserk: bool = False  # the fist, with a berserk pack
    is_player: bool = False

    @property
    def own_title(self) -> str:
        """The title, where the name does not already say it."""
        return self.title if name_key(self.title) != name_key(self.name) else ""


class Names(Protocol):
    def resolve(self, text: str, role: Role) -> Named: ...


@dataclass(frozen=True, slots=True)
class Side:
    """A weapon, or monsters: one entry for each of them."""

    members: tuple[Named, ...]

    @property
    def weapon(self) -> Named | None:
        return self.members[0] if self.members[0].kind == "weapon" else None

    @property
    def things(self) -> list[int]:
        return [it.number for it in self.members if it.kind == "thing"]

    @property
    def title(self) -> str:
        """What the mod calls it, where that is one thing."""
        return self.members[0].own_title if len(set(self.members)) == 1 else ""

    def __str__(self) -> str:
        """As it would be typed."""
        counts = {it.name: self.members.count(it) for it in dict.fromkeys(self.members)}
        return "+".join(name if n == 1 else f"{n}x{name}" for name, n in counts.items())


@dataclass(frozen=True, slots=True)
class DuelSetup:
    a: Side
    b: Side
    seed: int = 0
    distance: int | None = None  # None: USUAL_DISTANCE, or as much more as the fighters need
    skill: int = 4  # from 1 to 5, as a port's -skill counts
    fast: bool = False
    stance: str = "free"
    health: int | None = None  # None: the player outlasts the fight
    armor: int = 0
    max_seconds: float = 300
    fire: str = "primary"

    @classmethod
    def of(cls, a: Side, b: Side, options: DuelOptions) -> DuelSetup:
        return cls(a, b, **asdict(options))

    def __post_init__(self) -> None:
        if self.stance not in STANCES:
            raise InputError(f"there is no stance {self.stance!r}: choose free or pinned")
        if self.fire not in ("primary", "alt"):
            raise InputError(f"there is no trigger {self.fire!r}: choose primary or alt")
        if self.distance is not None:
            check_whole("the distance", self.distance, 1, 2048)
        check_whole("armor", self.armor, 0, _MOST_POINTS)
        if self.health is not None:
            check_whole("health", self.health, 1, _MOST_POINTS)
        if not (
            isinstance(self.max_seconds, int | float) and 0 < self.max_seconds <= _MOST_SECONDS
        ):
            raise InputError(f"the time limit must be above 0 and at most {_MOST_SECONDS} seconds")
        if self.a.weapon is None and (self.health is not None or self.armor):
            raise InputError("health and armor are the player's, and he is not in this fight")

    @property
    def max_tics(self) -> int:
        return max(1, round(self.max_seconds * TICS_PER_SECOND))


def skill_number(skill: int | str) -> int:
    text = str(skill).strip().lower()
    if text in ("1", "2", "3", "4", "5"):
        return int(text)
    if text not in _SKILLS:
        names = "baby, easy, medium, hard or nightmare"
        raise InputError(f"there is no skill {skill!r}: give 1 to 5, or {names}")
    return _SKILLS[text]


def read_side(names: Names, text: str, role: Role) -> Side:
    """`ssg`, `12`, `3xCacodemon` or `2xImp+Baron`."""
    try:  # a mod's own name may look like a group
        members = [names.resolve(text, role)]
    except InputError:
        parts = re.split(r"[+,]", text)
        if len(parts) == 1 and not _COUNTED.fullmatch(text):
            raise
        members = [member for part in parts for member in _read_part(names, part)]
    if len(members) > _MOST_IN_GROUP:
        raise InputError(f"a side has at most {_MOST_IN_GROUP} monsters, not {len(members)}")
    if any(it.is_player for it in members):
        raise InputError("the player fights as a weapon, and only as A: name one, such as ssg")
    return Side(tuple(members))


def _read_part(names: Names, text: str) -> list[Named]:
    counted = _COUNTED.fullmatch(text)
    count, name = (int(counted[1]), counted[2]) if counted else (1, text)
    check_whole("the size of a group", count, 1, _MOST_IN_GROUP)
    return [names.resolve(name.strip(), "monster")] * count

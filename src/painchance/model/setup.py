"""What a duel is asked to be: who fights, and on what terms. Checked, and ready to pickle."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from painchance.diagnostics import InputError
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.names import Named, resolve, resolve_thing
from painchance.engines.doom.sim.ids import kinds

TICS_PER_SECOND = 35
USUAL_DISTANCE = 256
STANCES = ("free", "pinned")

_Finder = Callable[[str, bool], Named]  # a name, and whether it may be a weapon

_MOST_IN_GROUP = 500
_MOST_POINTS = 10_000_000
_MOST_SECONDS = 24 * 60 * 60
_SKILLS = {"baby": 1, "easy": 2, "medium": 3, "normal": 3, "hard": 4, "nightmare": 5}
_SKILLS |= {"itytd": 1, "hntr": 2, "hmp": 3, "uv": 4, "ultra-violence": 4, "nm": 5}
_COUNTED = re.compile(r"\s*([0-9]{1,9})\s*[x*\u00d7]\s*(\S.*)", re.IGNORECASE)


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
        """What the mod calls it, where that is one thing and its name does not already say."""
        first = self.members[0]
        letters = ["".join(filter(str.isalnum, it.casefold())) for it in (first.title, first.name)]
        return first.title if len(set(self.members)) == 1 and letters[0] != letters[1] else ""

    def __str__(self) -> str:
        """As it would be typed."""
        counts = {it.name: self.members.count(it) for it in dict.fromkeys(self.members)}
        return "+".join(name if n == 1 else f"{n}x{name}" for name, n in counts.items())


@dataclass(frozen=True, slots=True)
class DuelSetup:
    a: Side
    b: Side
    distance: int | None = None  # None: USUAL_DISTANCE, or as much more as the fighters need
    skill: int = 4  # from 1 to 5, as a port's -skill counts
    fast: bool = False
    stance: str = "free"
    health: int | None = None  # None: the player outlasts the fight
    armor: int = 0
    max_seconds: float = 300

    def __post_init__(self) -> None:
        if self.stance not in STANCES:
            raise InputError(f"there is no stance {self.stance!r}: choose free or pinned")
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


@dataclass(frozen=True, slots=True)
class DuelOptions:
    """What every fight of a run shares."""

    seed: int = 0
    distance: int | None = None  # None: 256, or as much more as the fighters need
    skill: int = 4
    fast: bool = False
    stance: str = "free"
    health: int | None = None
    armor: int = 0
    max_seconds: float = 300

    def __post_init__(self) -> None:
        check_whole("the seed", self.seed, -(2**63), 2**64 - 1)

    def between(self, a: Side, b: Side) -> DuelSetup:
        fight = self.distance, self.skill, self.fast, self.stance, self.health, self.armor
        return DuelSetup(a, b, *fight, self.max_seconds)


def check_whole(what: str, value: object, least: int, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most}, not {value!r}")


def skill_number(skill: int | str) -> int:
    text = str(skill).strip().lower()
    if text in ("1", "2", "3", "4", "5"):
        return int(text)
    if text not in _SKILLS:
        names = "baby, easy, medium, hard or nightmare"
        raise InputError(f"there is no skill {skill!r}: give 1 to 5, or {names}")
    return _SKILLS[text]


def read_side(definitions: Definitions, text: str | int, may_be_weapon: bool) -> Side:
    def find(name: str, may_be_weapon: bool) -> Named:
        return (resolve if may_be_weapon else resolve_thing)(definitions, name)

    return read_named_side(find, text, may_be_weapon)


def read_named_side(find: _Finder, text: str | int, may_be_weapon: bool) -> Side:
    """`ssg`, `12`, `3xCacodemon` or `2xImp+Baron`."""
    text = str(text)
    try:  # a mod's own name may look like a group
        members = [find(text, may_be_weapon)]
    except InputError:
        parts = re.split(r"[+,]", text)
        if len(parts) == 1 and not _COUNTED.fullmatch(text):
            raise
        members = [member for part in parts for member in _read_part(find, part)]
    if len(members) > _MOST_IN_GROUP:
        raise InputError(f"a side has at most {_MOST_IN_GROUP} monsters, not {len(members)}")
    if any(it.kind == "thing" and it.number == kinds.PLAYER for it in members):
        raise InputError("the player fights as a weapon, and only as A: name one, such as ssg")
    return Side(tuple(members))


def _read_part(find: _Finder, text: str) -> list[Named]:
    counted = _COUNTED.fullmatch(text)
    count, name = (int(counted[1]), counted[2]) if counted else (1, text)
    check_whole("the size of a group", count, 1, _MOST_IN_GROUP)
    return [find(name.strip(), False)] * count

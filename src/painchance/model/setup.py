"""What a duel is asked to be: who fights, and on what terms. Checked, and ready to pickle."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Literal, Protocol

from painchance.diagnostics import InputError, check_whole
from painchance.results.duel import MIRRORED, PLAYERS, TICS_PER_SECOND, DuelOptions
from painchance.spelling import either, name_key

USUAL_DISTANCE = 256
FARTHEST = 2048
ENDURING_HEALTH = 1_000_000
STANCES = ("free", "pinned")
ROOMS = ("open", "pillars")


# What a name is wanted for. Only a "fighter", side A, may be either a weapon or a thing.
Role = Literal["fighter", "weapon", "monster", "thing"]

_MOST_IN_GROUP = 500
_MOST_POINTS = 10_000_000
_MOST_SECONDS = 24 * 60 * 60
_COUNTED = re.compile(r"\s*([0-9]{1,9})\s*[x*\u00d7]\s*(\S.*)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Named:
    """What a name stands for."""

    kind: Literal["thing", "weapon"]
    number: int  # the engine's own: a DeHackEd thing number, or a weapon's slot
    name: str  # for programs; typing it gives this same thing or weapon
    title: str = ""  # what the mod calls it, if anything
    berserk: bool = False  # the fist, with a berserk pack
    is_player: bool = False
    shown: str = field(default="", compare=False)
    status: str = field(default="stock", compare=False)  # or "changed", or "new"

    @property
    def label(self) -> str:
        """What people are shown. It too can be typed."""
        return self.shown or self.name

    @property
    def own_title(self) -> str:
        """The title, where the name does not already say it."""
        return self.title if name_key(self.title) != name_key(self.name) else ""


class Names(Protocol):
    def resolve(self, text: str, role: Role) -> Named: ...


@dataclass(frozen=True, slots=True)
class Side:
    """Weapons, or monsters: one entry for each of them."""

    members: tuple[Named, ...]

    @property
    def weapon(self) -> Named | None:
        """The one that the player starts with."""
        return self.members[0] if self.members[0].kind == "weapon" else None

    @property
    def weapons(self) -> tuple[Named, ...]:
        return self.members if self.weapon else ()

    @property
    def things(self) -> list[int]:
        return [it.number for it in self.members if it.kind == "thing"]

    @property
    def title(self) -> str:
        """What the mod calls it, where that is one thing."""
        return self.members[0].own_title if len(set(self.members)) == 1 else ""

    @property
    def label(self) -> str:
        """As people are shown it, and may type it: "2 x Imp + Baron of Hell"."""
        if len(self.members) == 1:
            return self.members[0].label
        counts = Counter(re.sub(r" ?[+,] ?", " ", it.label).strip() for it in self.members)
        return " + ".join(label if n == 1 else f"{n} x {label}" for label, n in counts.items())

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
    skill: int = 4  # one of `Engine.skills`
    fast: bool = False
    stance: str = "free"
    health: int | None = None  # None: the player outlasts the fight
    armor: int = 0
    max_seconds: float = 300
    fire: str = "primary"
    player: str = "turret"
    awake: bool = False  # B is already hunting when the clock starts
    kill_all: bool = False  # B is beaten only when all that it spawned or turned into is dead too
    room: str = "open"
    # The rest are for `threat`.
    # He moves as he would with his weapon, but never shoots. The clock starts at once, and the
    # fight runs to its time limit, though B should die.
    holds_fire: bool = False
    endures: bool = False  # B starts each tic with ENDURING_HEALTH, and is too heavy to be pushed
    keeps_range: bool = False  # the player holds `distance`, and not his weapon's range

    @classmethod
    def of(cls, a: Side, b: Side, options: DuelOptions) -> DuelSetup:
        return cls(a, b, **asdict(options))

    def __post_init__(self) -> None:
        check_choice("stance", self.stance, STANCES)
        check_choice("trigger", self.fire, ("primary", "alt"))
        check_choice("player", self.player, PLAYERS)
        check_choice("room", self.room, ROOMS)
        if self.distance is not None:
            check_whole("the distance", self.distance, 1, FARTHEST)
        check_whole("armor", self.armor, 0, _MOST_POINTS)
        if self.health is not None:
            check_whole("health", self.health, 1, _MOST_POINTS)
        check_seconds(self.max_seconds)
        if self.a.weapon is None and (self.health is not None or self.armor):
            raise InputError("health and armor are the player's, and he is not in this fight")
        if self.a.weapon is None and (self.player_moves or self.holds_fire):
            raise InputError(f"there is no {self.player} player in an infight: name a weapon first")
        if self.player_moves and self.stance == "pinned":
            raise InputError(f"the {self.player} player moves, so the stance cannot be pinned")

    @property
    def player_moves(self) -> bool:
        return self.player != "turret"

    @property
    def max_tics(self) -> int:
        return max(1, round(self.max_seconds * TICS_PER_SECOND))


def check_seconds(limit: float) -> None:
    if not (isinstance(limit, int | float) and 0 < limit <= _MOST_SECONDS):
        raise InputError(f"the time limit must be above 0 and at most {_MOST_SECONDS} seconds")


def check_choice(what: str, given: str, choices: tuple[str, ...]) -> None:
    if given not in choices:
        raise InputError(f"there is no {what} {given!r}: choose {either(choices)}")


def read_side(names: Names, text: str, role: Role) -> Side:
    """`ssg`, `ssg+rocket`, `12`, `3xCacodemon` or `2xImp+Baron`."""
    try:  # a mod's own name may look like a group
        members = [names.resolve(text, role)]
    except InputError:
        if mark := next((it for it in MIRRORED if text.endswith(it)), ""):
            return read_side(names, text.removesuffix(mark), role)
        parts = re.split(r"[+,]", text)
        if len(parts) == 1 and not _COUNTED.fullmatch(text):
            raise
        if role == "fighter" and any(_is_weapon(names, it) for it in parts):
            members = _read_weapons(names, parts)
        else:
            members = [member for part in parts for member in _read_part(names, part)]
    if len(members) > _MOST_IN_GROUP:
        raise InputError(f"a side has at most {_MOST_IN_GROUP} monsters, not {len(members)}")
    if any(it.is_player for it in members):
        raise InputError("the player fights as a weapon, named first: name one, such as ssg")
    return Side(tuple(members))


def _is_weapon(names: Names, text: str) -> bool:
    with suppress(InputError):
        return names.resolve(text.strip(), "fighter").kind == "weapon"
    return False


def _read_weapons(names: Names, parts: list[str]) -> list[Named]:
    weapons: list[Named] = []
    for part in parts:
        named = None if _COUNTED.fullmatch(part) else names.resolve(part.strip(), "fighter")
        if named is None or named.kind != "weapon":
            raise InputError(f"a side is weapons or monsters, and {part.strip()!r} is no weapon")
        if any(it.number == named.number for it in weapons):
            raise InputError(f"the player has {named.label} already: name each weapon once")
        weapons.append(named)
    return weapons


def _read_part(names: Names, text: str) -> list[Named]:
    counted = _COUNTED.fullmatch(text)
    count, name = (int(counted[1]), counted[2]) if counted else (1, text)
    check_whole("the size of a group", count, 1, _MOST_IN_GROUP)
    return [names.resolve(name.strip(), "monster")] * count

"""A form's fields, which are a command's options: from an address to keywords and to words."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from painchance.diagnostics import InputError
from painchance.frontend import Profile

Value = str | int | float | bool
Options = tuple[tuple[str, Value], ...]  # a method's keywords, without those left as they are


@dataclass(frozen=True, slots=True)
class Field:
    name: str  # the keyword's, and the option's with hyphens
    label: str
    type: type = str
    hint: str = ""  # what a blank stands for
    choices: tuple[tuple[str, str], ...] = ()  # values and their labels; the first is the default
    suggestions: str = ""  # the page's list of names to offer

    def read(self, text: str) -> Value | None:
        text = text.strip()
        if not text or (self.choices and text == self.choices[0][0]):
            return None
        if self.type in (str, bool):
            return text if self.type is str else text not in ("0", "false") or None
        try:
            if math.isfinite(number := self.type(text)):
                return int(number) if number == int(number) else float(number)
        except (ValueError, OverflowError):
            pass
        kind = "a whole number" if self.type is int else "a number"
        raise InputError(f"{self.label} takes {kind}, not {text[:40]!r}")


def _choice(name: str, label: str, *values: str) -> Field:
    return Field(name, label, choices=tuple((it, it.capitalize()) for it in values))


SKILL = Field("skill", "Skill")
PLAYER = _choice("player", "Player", "turret", "casual", "skilled")
DISTANCE = Field("distance", "Distance", int, "usual")
TRIALS = Field("trials", "Fights", int, "usual")
SEED = Field("seed", "Seed", int, "0")
ROOM = _choice("room", "Room", "open", "pillars")
FAST = Field("fast", "Fast monsters", bool)
ARMOR = Field("armor", "Armor", int, "0")
FIGHT = (
    *(PLAYER, SKILL, DISTANCE, ROOM, _choice("stance", "Stance", "free", "pinned")),
    *(_choice("fire", "Trigger", "primary", "alt"), Field("health", "Health", int, "endless")),
    *(ARMOR, Field("max_seconds", "Time limit", float, "300 s"), TRIALS, SEED, FAST),
    Field("awake", "Monsters awake", bool),
    Field("kill_all", "Kill all that they spawn", bool),
)
DUEL = (*FIGHT, Field("trial", "Only fight number", int, "all"))
SHEET = (
    Field("weapons", "Weapons", hint="all", suggestions="weapons"),
    Field("monsters", "Monsters", hint="all", suggestions="monsters"),
    *FIGHT,
)
THREAT = SKILL, DISTANCE, ROOM, Field("seconds", "Seconds", float, "10"), TRIALS, SEED, FAST
PAIN = (
    Field("by", "Weapon or missile", hint="a plain hit", suggestions="weapons"),
    Field("damage", "Damage", float, "10"),
    Field("type", "Damage type", hint="none"),
    SKILL,
    Field("hits", "Hits", int, "1"),
    Field("interval", "Seconds between", float, "0.5"),
)
MAPS = SKILL, PLAYER, DISTANCE, TRIALS, SEED, FAST
ENCOUNTER = (
    Field("at", "Start at X,Y", hint="or click the map"),
    Field("give", "Give", hint="as in ssg,rocket", suggestions="weapons"),
    Field("trigger", "Lines to set off", hint="none"),
    SKILL,
    _choice("player", "Player", "skilled", "casual", "turret"),
    Field("angle", "Facing, in degrees", int, "usual"),
    Field("ammo", "Ammunition", hint="as in shells=20"),
    Field("health", "Health", int, "usual"),
    *(ARMOR, Field("max_seconds", "Time limit", float, "usual"), TRIALS, SEED, FAST),
)


def for_game(fields: Iterable[Field], profile: Profile) -> list[Field]:
    skills = tuple((str(number), name.capitalize()) for number, name in profile.skills)
    return [replace(it, choices=(("", "Usual"), *skills)) if it is SKILL else it for it in fields]


def read_options(fields: Iterable[Field], query: Mapping[str, str]) -> Options:
    """Only what a form has a field for gets through, so no address can name a file to write."""
    read = ((it.name, it.read(query.get(it.name, ""))) for it in fields)
    return tuple(sorted((name, value) for name, value in read if value is not None))


def as_words(options: Options) -> list[str]:
    words = []
    for name, value in options:
        option, text = "--" + name.replace("_", "-"), str(value)
        if value is True:
            words.append(option)
        else:
            words += [f"{option}={text}"] if text.startswith("-") else [option, text]
    return words

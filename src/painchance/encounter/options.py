"""An encounter's options, as a program gives them or a person types them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from typing import TypedDict

from painchance.diagnostics import InputError, check_keywords, check_whole
from painchance.files import PathLike
from painchance.model.encounter import USUAL_SECONDS, EncounterSetup
from painchance.model.engine import Engine
from painchance.runner.runner import Progress

_NUMBER = r"[-+]?[0-9]{1,9}(?:\.[0-9]*)?"
_PLACE = re.compile(rf"[\s(]*({_NUMBER})\s*[,\s]\s*({_NUMBER})[\s)]*")
_AMOUNT = re.compile(r"(.+?)\s*[=:]\s*([-+]?[0-9]{1,9})")


class EncounterOptions(TypedDict, total=False):
    iwad: PathLike | None
    at: tuple[float, float] | str | None
    angle: int | None
    give: Iterable[str] | str
    ammo: Mapping[str, int] | Iterable[str] | str
    health: int | None
    armor: int
    trigger: Iterable[int | str] | int | str
    skill: int | str | None
    fast: bool
    player: str
    max_seconds: float
    trials: int | None
    seed: int
    trial: int | None
    export: PathLike | None
    jobs: int | None
    scheduler: str | None
    progress: Progress | None


def read_setup(engine: Engine, name: str, options: EncounterOptions) -> EncounterSetup:
    check_keywords(options, EncounterOptions)
    return EncounterSetup(
        map=str(name).strip().upper(),
        iwad=options.get("iwad"),
        at=_place(options.get("at")),
        angle=options.get("angle"),
        give=tuple(_words(options.get("give"))),
        ammo=_amounts(options.get("ammo")),
        health=options.get("health"),
        armor=options.get("armor") or 0,
        triggers=tuple(dict.fromkeys(map(_line, _words(options.get("trigger"))))),
        seed=options.get("seed", 0),
        skill=engine.skills.read(options.get("skill")),
        fast=bool(options.get("fast")),
        player=options.get("player", "skilled"),
        max_seconds=options.get("max_seconds", USUAL_SECONDS),
    )


def _words(given: Iterable[object] | int | None) -> list[str]:
    parts = [given] if isinstance(given, str | int) else given or ()
    return [word for it in parts for word in map(str.strip, re.split("[,+]", str(it))) if word]


def _place(given: tuple[float, float] | str | None) -> tuple[int, int] | None:
    if given is None:
        return None
    text = ",".join(map(str, given)) if isinstance(given, tuple | list) else str(given)
    if not (found := _PLACE.fullmatch(text.replace("\u2212", "-"))):
        raise InputError(f"a place is X,Y in map units, such as 256,-640, not {given!r}")
    return math.floor(float(found[1]) + 0.5), math.floor(float(found[2]) + 0.5)


def _amounts(given: Mapping[str, int] | Iterable[str] | None) -> tuple[tuple[str, int], ...]:
    if isinstance(given, Mapping):
        return tuple((str(name), amount) for name, amount in given.items())
    amounts = []
    for word in _words(given):
        if not (found := _AMOUNT.fullmatch(word)):
            raise InputError(f"ammunition is given as TYPE=N, such as shells=20, not {word!r}")
        amounts.append((found[1], int(found[2])))
    return tuple(amounts)


def _line(word: str) -> int:
    number = int(word) if re.fullmatch("[0-9]{1,9}", word) else word
    check_whole("a line's number", number, 0, 65534)
    return int(number)

"""The [[expect]] entries of painchance.toml, as they are written."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from painchance import spelling
from painchance.diagnostics import InputError, Position
from painchance.project.keys import FLAG, NUMBER, TABLE, TEXT, TEXTS, WHOLE, Kind, Table
from painchance.project.toml import Document

_NAMES = Kind("names in quotes, or numbers", (str, int), True)
_PLACE = Kind("two numbers, as in [1056, -3616]", (int, float), True)
_LINES = Kind("the numbers of linedefs", (int,), True)
_SKILL = Kind("a number, or a name in quotes", (int, str))
_SHARE = Kind('a share, as in "90%" or 0.9', (str, float, int))
_EVERY_GOAL = {"name": TEXT, "target": TEXTS}
_PLAYED = {"trials": WHOLE, "seed": WHOLE, "skill": _SKILL, "fast": FLAG, "player": TEXT}
_IN_A_ROOM = {"distance": WHOLE, "room": TEXT}
# For each kind of goal, its own key and then its options.
_KINDS: dict[str, dict[str, Kind]] = {
    "duel": {
        **{"duel": _NAMES, "chance": _SHARE, **_PLAYED, **_IN_A_ROOM, "stance": TEXT},
        **{"awake": FLAG, "kill_all": FLAG, "health": WHOLE, "armor": WHOLE, "fire": TEXT},
        "max_seconds": NUMBER,
    },
    "threat": {"threat": _NAMES, **_PLAYED, **_IN_A_ROOM, "seconds": NUMBER},
    "map": {"map": TEXTS, **_PLAYED},
    "encounter": {
        **{"encounter": TEXT, **_PLAYED, "at": _PLACE, "angle": WHOLE, "give": TEXTS},
        **{"ammo": TABLE, "health": WHOLE, "armor": WHOLE, "trigger": _LINES},
        "max_seconds": NUMBER,
    },
}
GOAL_KEYS = {key for keys in (_EVERY_GOAL, *_KINDS.values()) for key in keys}


@dataclass(frozen=True)
class Goal:
    """One target of an entry."""

    kind: str  # "duel", "threat", "map" or "encounter"
    names: tuple[str, ...]  # the duel's two sides, the monsters or the maps
    target: str
    chance: float | str | None
    options: Mapping[str, Any]
    name: str  # the user's own, or empty
    position: Position | None  # of the target
    source: str  # that line
    places: Mapping[str, Position | None]  # of each key


def read_goals(
    entries: Iterable[Mapping[str, Any]],
    document: Document | None = None,
    outer_keys: Collection[str] = (),
) -> tuple[Goal, ...]:
    found = (_read(it, document, index, outer_keys) for index, it in enumerate(entries))
    return tuple(goal for goals in found for goal in goals)


def _read(
    entry: Mapping[str, Any], document: Document | None, index: int, outer_keys: Collection[str]
) -> Iterator[Goal]:
    def refuse(cause: str, *key: str) -> InputError:
        return InputError(cause, document.position("expect", index, *key) if document else None)

    for key in (it for it in entry if it.replace("-", "_") in outer_keys):
        raise refuse(f"{key} is for the whole project: move it above the first [[expect]]", key)
    kinds = [it for it in entry if it in _KINDS]
    if len(kinds) > 1:
        cause = f"{kinds[0]} and {kinds[1]} are two goals: give each its own [[expect]] line"
        raise refuse(cause, kinds[1])
    if not kinds:
        for key in (it for it in entry if it not in GOAL_KEYS and spelling.hint(it, _KINDS)):
            raise refuse(f"there is no key {key!r}{spelling.hint(key, _KINDS)}", key)
        raise refuse(
            'say what is measured: duel = ["ssg", "cacodemon"], threat = "revenant", '
            'map = "MAP01" or encounter = "MAP07"'
        )
    [kind] = kinds
    allowed = _EVERY_GOAL | _KINDS[kind]
    for key in (it for it in entry if it.replace("-", "_") in GOAL_KEYS - allowed.keys()):
        raise refuse(f"this kind of goal, {kind}, takes no {key}", key)
    table = Table(entry, allowed, document, ("expect", index))
    options = dict(table.values)
    subjects, targets = options.pop(kind), options.pop("target", ())
    names = (subjects,) if isinstance(subjects, str) else tuple(map(str, subjects))
    chance, name = options.pop("chance", None), options.pop("name", "")
    if kind == "duel" and len(names) != 2:
        raise refuse('a duel has two sides, as in duel = ["ssg", "cacodemon"]', kind)
    if not names:
        raise refuse(f"the list of {kind} is empty", kind)
    if not targets:
        raise refuse('this goal has no target, such as target = "shots<=3"')
    places = {key: table.position(key) for key in table.values}
    for at, target in enumerate(targets):
        line = table.position("target", at), table.source("target", at)
        yield Goal(kind, names, target, chance, options, name, *line, places)

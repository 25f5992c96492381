"""A map's start, the numbers that the port does not know, and what the IWAD cannot show."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.check.lumps import Lumps, picture_name
from painchance.check.maps.level import Flaw, Level
from painchance.formats.layout import (
    COOP_STARTS,
    DEATHMATCH_START,
    PLAYER_STARTS,
    Thing,
    is_spawned,
)
from painchance.results.check import ERROR, NOTE, WARNING
from painchance.spelling import some

_EDITOR_CAMERA = 32000
_NEVER_PLAYED = ("TITLEMAP",)


def check_start(level: Level) -> Iterator[Flaw]:
    layout = level.layout
    if layout.name in _NEVER_PLAYED or any(
        it.kind.purpose == "player-start" and not it.thing.args[0] for it in level.placed(4)
    ):
        return
    others = [it for it in layout.things if it.editor_number in (*PLAYER_STARTS, DEATHMATCH_START)]
    severity, message = ERROR, "the map has no start for player 1"
    if level.start is not None:
        severity, message = NOTE, f"{message} but for those that another map of a hub leads to"
    elif level.rules.takes_any_start and any(
        it.editor_number in COOP_STARTS for it in layout.things
    ):
        severity, message = WARNING, f"{message}, so he gets another player's"
    elif others and all(it.editor_number == DEATHMATCH_START for it in others):
        if not any(it.counts_as_kill for it in level.kinds(4)):
            severity, message = NOTE, f"{message}, so it is only for deathmatch"
    elif level.scripts == "a LevelPostProcessor":
        severity, message = NOTE, f"{message}, unless {level.scripts} adds one"
    at = others[0][:2] if others else None
    yield Flaw("no-player-start", severity, 0, message, at, layout.position)


def check_numbers(level: Level, skill: int) -> Iterator[Flaw]:
    layout, rules = level.layout, level.rules
    flag = rules.catalog.things_of(skill)
    things: dict[int, list[Thing]] = {}
    for it in layout.things:
        things.setdefault(it.editor_number, []).append(it)
    for number, all_of_them in things.items():
        why = rules.left_out(layout, number)
        if not why and rules.places(layout, number, skill) is not None:
            continue
        if not any(is_spawned(it, flag) for it in all_of_them):
            continue
        severity, message = WARNING, f"no thing has the editor number {number}"
        if was := None if why or number <= 0 else level.stock(number):
            message += f", which the stock game gives to {was.name}"
        if why:
            message = f"the thing with the editor number {number} is left out: {why}"
        elif rules.other_definitions:
            severity, message = NOTE, f"{message}, unless {rules.other_definitions} defines it"
        elif rules.refusal(layout):
            severity, message = NOTE, f"{message}, unless the map's own port does"
        elif rules.unknown_things_are_fatal:
            severity, message = ERROR, f"{message}, so vanilla quits as it loads the map"
        elif number == _EDITOR_CAMERA:
            severity, message = NOTE, f"{message}, which is a map editor's camera"
        singles = [it for it in all_of_them if any(is_spawned(it, each) for each in range(1, 6))]
        message += f"; the map has {len(singles)} of them" * (len(singles) > 1)
        first = singles[0]
        yield Flaw("unknown-thing", severity, number, message, first[:2], layout.position_of(first))


def check_lumps(level: Level, skill: int, lumps: Lumps) -> Iterator[Flaw]:
    """Such as for a thing of Doom II in a map of the first Doom."""
    for kind in level.kinds(skill) if lumps.has_stock_art else ():
        pictures = lumps.lost_pictures(level.rules.pictures(kind))
        sounds = lumps.lost_sounds(level.rules.sounds(kind))
        if pictures or sounds:
            first = next(it for it in level.placed(skill) if it.kind is kind).thing
            place, label = (first[:2], level.layout.position_of(first)), level.label(kind.name)
        if pictures:
            severity = ERROR if pictures[0].is_vital else WARNING
            message = f"no lump holds sprite {some(map(picture_name, pictures))}, for {label}"
            yield Flaw("missing-sprite", severity, kind.name, message, *place)
        if sounds:
            severity = ERROR if sounds[0].is_vital else WARNING
            names = some(name for it in sounds for name in it.lumps[:1])
            message = f"no lump holds the sound {names}, for {label}"
            yield Flaw("missing-sound", severity, kind.name, message, *place)

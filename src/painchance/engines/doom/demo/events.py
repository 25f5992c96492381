"""A ledger's entries, with names in place of numbers."""

from __future__ import annotations

from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.demo import ledger
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.world import SECRET_EXIT
from painchance.results.events import Event

_PLACES = ("console", "normal", "center")
_NUMBERED = ("hurt", "frame", "shot", "attack", "line")


def attacker_name(content: Content, attacker: int) -> str:
    if attacker == ledger.NOBODY:
        return "world"
    if attacker > 0:
        return content.kind(attacker).name
    number = ledger.FIRST_WEAPON - attacker
    return content.weapons[number].name if number < len(content.weapons) else "no-weapon"


def take_events(book: ledger.Ledger, content: Content, definitions: Definitions) -> list[Event]:
    """The entries made since the last call."""
    events = []
    texts = list(book.texts)
    for tic, kind, thing, by, attacker, number in book.entries or ():
        if kind == "message":
            text, place = texts[number]
            events.append(Event(tic, kind, 0, "", detail=text, place=_PLACES[place]))
            continue
        if kind == "sector sound":
            text, sector = texts[number]
            events.append(Event(tic, "sound", 0, "", detail=text, sector=sector))
            continue
        detail: int | str = number if kind in _NUMBERED else ""
        if kind == "sound":
            detail = definitions.sounds.get(number, number)
        elif kind == "exit":
            detail = "secret" if number == SECRET_EXIT else "normal"
        is_blamed = attacker != ledger.NOBODY or kind in ("hurt", "flinch", "kill")
        name = attacker_name(content, attacker) if is_blamed else by.kind.name if by else ""
        serial, subject = (thing.serial, thing.kind.name) if thing else (0, "")
        events.append(Event(tic, kind, serial, subject, by.serial if by else 0, name, detail))
    if book.entries:
        book.entries.clear()
    return events

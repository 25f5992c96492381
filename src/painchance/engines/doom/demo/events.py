"""A ledger's entries, with names in place of numbers."""

from __future__ import annotations

from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.demo import ledger
from painchance.engines.doom.sim.content import Content
from painchance.results.events import Event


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
    messages = list(book.messages)
    for tic, kind, thing, by, attacker, number in book.entries or ():
        detail: int | str = number if kind in ("hurt", "frame", "shot", "attack") else ""
        if kind == "sound":
            detail = definitions.sounds.get(number, number)
        elif kind == "message":
            detail = messages[number]
        is_blamed = attacker != ledger.NOBODY or kind in ("hurt", "flinch", "kill")
        name = attacker_name(content, attacker) if is_blamed else by.kind.name if by else ""
        serial, subject = (thing.serial, thing.kind.name) if thing else (0, "")
        events.append(Event(tic, kind, serial, subject, by.serial if by else 0, name, detail))
    if book.entries:
        book.entries.clear()
    return events

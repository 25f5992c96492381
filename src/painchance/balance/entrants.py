"""A game's weapons and monsters, as a sheet lists them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from painchance.diagnostics import InputError
from painchance.model.engine import Engine
from painchance.model.setup import Role, Side, read_side
from painchance.results.actors import own_first
from painchance.results.balance import Entry


class Entrants:
    """The weapons, which are side A, or else the monsters."""

    def __init__(self, engine: Engine, is_a: bool) -> None:
        self._engine = engine
        self._is_a = is_a

    def everyone(self) -> list[Entry]:
        return list(self._entries.values())

    def entry(self, text: str) -> Entry:
        side = read_side(self._engine, text, role_of(self._is_a))
        return self._entries.get(side) or _labelled(Entry(str(side), side.title), side)

    def knows(self, text: str) -> bool:
        with suppress(InputError):
            return bool(read_side(self._engine, text, role_of(self._is_a)))
        return False

    def is_weapon(self, text: str) -> bool:
        return self.knows(text) and bool(read_side(self._engine, text, "fighter").weapon)

    @cached_property
    def _entries(self) -> dict[Side, Entry]:
        listed = self._engine.entrants("weapon" if self._is_a else "monster")
        return {Side((it,)): _labelled(entry, Side((it,))) for it, entry in listed.items()}


def _labelled(entry: Entry, side: Side) -> Entry:
    return replace(entry, shown=side.label, status=own_first(side.members)[0].status)


def choose(engine: Engine, typed: list[str] | None, is_a: bool) -> list[Entry]:
    """Those that are named or, with None, all."""
    listed = Entrants(engine, is_a)
    for text in typed or ():
        engine.including(text, role_of(is_a))  # refuses it as a duel would
    return listed.everyone() if typed is None else list(dict.fromkeys(map(listed.entry, typed)))


def role_of(is_a: bool) -> Role:
    return "fighter" if is_a else "monster"


def including(engine: Engine, weapons: list[str] | None, monsters: list[str] | None) -> Engine:
    """With the optional content that is named. A name that nothing has is refused elsewhere."""
    for typed, is_a in ((weapons, True), (monsters, False)):
        for text in typed or ():
            with suppress(InputError):
                engine = engine.including(text, role_of(is_a))
    return engine

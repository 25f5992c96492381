"""A game's weapons and monsters, as a sheet lists them."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from painchance.diagnostics import InputError
from painchance.engines.doom import names, stock
from painchance.engines.doom.engine import DoomEngine
from painchance.model.setup import Side
from painchance.results.balance import Entry


class Entrants:
    """The weapons, which are side A, or else the monsters."""

    def __init__(self, ring: DoomEngine, is_a: bool) -> None:
        self._ring = ring
        self._is_a = is_a

    def everyone(self) -> list[Entry]:
        return list(self._entries.values())

    def entry(self, text: str) -> Entry:
        side = self._ring.side(text, self._is_a)
        return self._entries.get(side, Entry(str(side), side.title))

    def knows(self, text: str) -> bool:
        with suppress(InputError):
            return bool(self._ring.side(text, self._is_a))
        return False

    @cached_property
    def _entries(self) -> dict[Side, Entry]:
        ring, is_a = self._ring, self._is_a
        listed = names.list_weapons if is_a else names.list_monsters
        if ring.zdoom is None:
            sides = [Side((it,)) for it in listed(ring.definitions)]
            return {it: Entry(str(it), it.title) for it in sides}
        kind = "weapon" if is_a else "monster"
        slots = [it.name for it in listed(stock.doom())]
        own = [
            it.name for it in ring.shelf.listing().actors if (it.kind, it.status) == (kind, "new")
        ]
        found: dict[Side, Entry] = {}
        for name in slots + own:
            try:
                side = ring.side(name, is_a)
            except InputError:  # its cells will say why
                side = Side((names.Named("weapon" if is_a else "thing", -1, name),))
            is_replaced = name in slots and str(side) in own
            found.setdefault(side, Entry(name, str(side) if is_replaced else ""))
        return found


def knowing(ring: DoomEngine, weapons: list[str] | None, monsters: list[str] | None) -> DoomEngine:
    """With Heretic's things, if one is named. A name that nothing has is refused elsewhere."""
    for typed, is_a in ((weapons, True), (monsters, False)):
        for text in typed or ():
            with suppress(InputError):
                ring = ring.knowing(text, is_a)
    return ring

"""The boss actions that every Doom port has: the game's own, and UMAPINFO's."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.formats.umapinfo import BossSpecial, MapEntry, read_umapinfo
from painchance.engines.doom.maps import specials
from painchance.formats.iwad import Edition, identify
from painchance.formats.wad import Wad
from painchance.model.map_rules import DOOR, FLOOR, Action, BossAction

LOWER_FLOOR, OPEN_DOOR, EXIT = Action(FLOOR, 666), Action(DOOR, 666), Action(exits=True)

# By the flag of the things that set it off: the stock monster that has it, and what happens.
BY_FLAG = {
    "MAP07BOSS1": ("mancubus", LOWER_FLOOR),
    "MAP07BOSS2": ("arachnotron", Action(FLOOR, 667)),
    "E1M8BOSS": ("baron", LOWER_FLOOR),
    "E2M8BOSS": ("cyberdemon", EXIT),
    "E3M8BOSS": ("spider-mastermind", EXIT),
    "E4M6BOSS": ("cyberdemon", OPEN_DOOR),
    "E4M8BOSS": ("spider-mastermind", LOWER_FLOOR),
}


def flags_in(map_name: str) -> list[str]:
    """Those that the stock game's map of this name waits for."""
    return [it for it in BY_FLAG if it.partition("BOSS")[0] == map_name]


def by_flags(
    flags: Iterable[str], source: str, position: Position | None = None
) -> list[BossAction]:
    known = ((it, *BY_FLAG[it]) for it in flags if it in BY_FLAG)
    return [BossAction(frozenset([it]), does, source, who, position) for it, who, does in known]


class Episodes:
    """The game that a mod's maps are for, and what its UMAPINFO says of each."""

    def __init__(self, wads: list[Wad], iwad: Wad | None) -> None:
        self._wads = [iwad, *wads] if iwad else wads
        self._iwad = iwad
        self._entries: dict[bool, dict[str, MapEntry]] = {}

    @cached_property
    def _named_game(self) -> Edition | None:
        with suppress(InputError):  # then its maps' names must tell
            return identify(self._iwad) if self._iwad else None
        return None

    def edition(self, map_name: str) -> Edition:
        first = Edition("retail", "doom")
        return self._named_game or (first if first.map_numbers(map_name) else Edition())

    def listed(
        self, map_name: str, name_of: Callable[[BossSpecial], str]
    ) -> list[BossAction] | None:
        """None if UMAPINFO leaves the map its usual ones."""
        edition = self.edition(map_name)
        if edition.commercial not in self._entries:
            lumps = [it for wad in self._wads for it in wad.lumps if it.name == "UMAPINFO"]
            self._entries[edition.commercial] = read_umapinfo(lumps, edition)
        entry = self._entries[edition.commercial].get(map_name)
        if entry is None or entry.boss_actions is None:
            return None
        return [
            BossAction(
                frozenset([name_of(it).lower()]),
                specials.with_tag(it.special, it.tag),
                "UMAPINFO's bossaction",
                name_of(it),
                entry.origins[it],
            )
            for it in entry.boss_actions
        ]

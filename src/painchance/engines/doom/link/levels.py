"""The maps of an IWAD and a mod's WADs, linked as they are asked for."""

from __future__ import annotations

from collections.abc import Sequence

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.formats.umapinfo import read_umapinfo
from painchance.engines.doom.link.level import link_level, skips_first_entry
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.map.geometry import Geometry
from painchance.formats.iwad import identify
from painchance.formats.mapdata import MapData, read_map
from painchance.formats.textures import read_art
from painchance.formats.wad import Lump, Wad


class Levels:
    """`wads` are in load order, the IWAD first."""

    def __init__(self, wads: Sequence[Wad], rules: Rules) -> None:
        self.wads = wads
        self.rules = rules
        self.edition = identify(wads[0])
        self.art = read_art(wads)
        lumps = [lump for wad in wads for lump in wad.lumps if lump.name == "UMAPINFO"]
        self.entries = read_umapinfo(lumps, self.edition)
        self._linked: dict[tuple[str, bool], tuple[Geometry, bool]] = {}

    def first_map(self, episode: int, number: int) -> tuple[int, int]:
        """Where a game starts: the engine pulls the numbers of a missing map into range."""
        if self._find(self.edition.map_name(episode, number)):
            return episode, number
        if self.edition.commercial:
            return episode, max(number, 1)
        if self.edition.mode == "shareware":
            episode = 1
        elif self.rules.complevel not in (3, 4):
            has_four = self.edition.mode == "retail" and self.rules.complevel > 2
            episode = min(episode, 4 if has_four else 3)
        return episode, max(1, min(number, 9))

    def read(self, name: str) -> MapData:
        return read_map(self.lumps(name))

    def lumps(self, name: str) -> list[Lump]:
        found = self._find(name)
        if not found:
            raise InputError(f"there is no map {name}", Position(self.wads[-1].name))
        return self.wads[found[0]].lumps[found[1] : found[1] + 12]

    def link(self, name: str, skipped_before: bool = False) -> tuple[Geometry, bool]:
        """The map, and the `skipped_before` to pass for the next one (see `link_level`)."""
        if (name, skipped_before) not in self._linked:
            data = self.read(name)
            level = link_level(data, self.rules, self.art, skipped_before)
            skips = skips_first_entry(data, self.rules, skipped_before)
            self._linked[name, skipped_before] = self._linked[name, skips] = level, skips
        return self._linked[name, skipped_before]

    def _find(self, name: str) -> tuple[int, int] | None:
        """The file and the place in it of the last lump of this name."""
        for which in reversed(range(len(self.wads))):
            places = [n for n, lump in enumerate(self.wads[which].lumps) if lump.name == name]
            if places:
                return which, places[-1]
        return None

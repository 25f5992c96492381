"""The maps that a mod is played on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from painchance.formats.maps import MapSource, in_playing_order, maps_in
from painchance.formats.wad import Wad
from painchance.mods.mod import Mod
from painchance.mods.ports import EVERY_PORT


def list_maps(mod: Mod, iwad: Wad | None = None) -> dict[str, MapSource]:
    """By name, in playing order. A later file's map replaces an earlier one's, and the IWAD's.

    `mod` is as its port reads it: see `Mod.as_read_by`.
    """
    found = {it.name: replace(it, from_iwad=True) for it in maps_in(iwad)} if iwad else {}
    found |= {it.name: it for wad in mod.wads for it in _named(mod, wad)}
    return {name: found[name] for name in sorted(found, key=in_playing_order)}


def _named(mod: Mod, wad: Wad) -> Iterator[MapSource]:
    """GZDoom takes one map from a WAD in maps/, and calls it by the file's name."""
    if mod.runs_patches or "GZDoom" in mod.only_for.get(wad.name, EVERY_PORT):
        yield from maps_in(wad)
    elif (name := re.search(r"[:/\\]maps[/\\]([^/\\]+)\.wad$", wad.name, re.IGNORECASE)) and (
        first := next(maps_in(wad), None)
    ):
        yield replace(first, name=name[1].upper())

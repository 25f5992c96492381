"""The lines of a mod's files, by the names that positions use."""

from __future__ import annotations

from painchance.diagnostics import InputError
from painchance.formats.archives import Source
from painchance.formats.text import decode_lump
from painchance.mods.includes import Patch
from painchance.mods.mod import Mod

_LONGEST_LINE = 200
_QUOTED_LUMPS = ("OPTIONS", "COMPLVL", "UMAPINFO", "EMAPINFO")


class Sources:
    def __init__(self, mod: Mod) -> None:
        files: list[Source | str] = [*mod.patches]
        for patch in mod.patches:
            files += patch.includes.values() if isinstance(patch, Patch) else ()
        for members in (*mod.members, *mod.mounted):
            files += [*members.files.values(), *members.lumps.values()]
            files += [root.source for root in members.roots]
            files += [source for _, source in members.settings]
        files += [it for origin in mod.origins for it in origin.sources.files.values()]
        lumps = (it for wad in mod.wads for it in wad.lumps if it.name in _QUOTED_LUMPS)
        files += [
            Source(it.position.file, it.data) for it in {it.name: it for it in lumps}.values()
        ]
        self._files = {it.name: it for it in files if isinstance(it, Source)}
        self._lines: dict[str, list[str]] = {}
        self.order = {name: place for place, name in enumerate(self._files)}

    def _lines_of(self, name: str) -> list[str]:
        if name not in self._lines:
            try:
                text = decode_lump(self._files[name].data, name).text
            except (KeyError, InputError):
                text = ""
            self._lines[name] = text.split("\n")
        return self._lines[name]

    def line(self, name: str, number: int) -> str:
        lines = self._lines_of(name)
        return lines[number - 1].rstrip()[:_LONGEST_LINE] if 0 < number <= len(lines) else ""

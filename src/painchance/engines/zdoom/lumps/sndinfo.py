"""SNDINFO, read only for the lumps that it names."""

from __future__ import annotations

import re
from collections.abc import Iterator

from painchance.diagnostics import Position
from painchance.engines.doom.checks.sounds import is_stock
from painchance.engines.zdoom.lumps.directory import Directory
from painchance.model.map_rules import Sound
from painchance.mods.mod import Mod

_TOKEN = re.compile(
    r'//[^\n]*|;[^\n]*|/\*.*?(?:\*/|\Z)|"([^"\n]*)"?|(\n|[{}=]|(?:(?!//)[^\s{}=";])+)', re.S
)
_OTHER_GAMES = ("$ifheretic", "$ifhexen", "$ifstrife")
_MOST_FILES = 1000
# The engine's own archive has these.
_SUPPLIED = frozenset(
    "dsdgact dsdgatk dsdgdth dsdgpain dsdgsit dsempty dsquake dssecret icebrk1a icedth1 railgf1 "
    "spark1 spark2 spark3".split()
)


def read_sounds(mod: Mod, directory: Directory) -> Iterator[Sound]:
    """The mod's, each by its last definition."""
    own = {id(it) for it in mod.mounted if not it.is_iwad}
    defined: dict[str, Sound | None] = {}
    waiting, seen = directory.with_name("SNDINFO")[::-1], set[int]()
    while waiting and len(seen) < _MOST_FILES:
        number = waiting.pop()
        lump, archive = directory.lumps[number][0], directory.archives[directory.lumps[number][1]]
        if number in seen or id(archive) not in own:
            continue
        seen.add(number)
        held = archive.files.get(lump.path) or archive.lumps.get(lump.name)
        file = held.name if held else f"{archive.name}:{lump.path or lump.name}"
        for line, words in _statements(
            (directory.data(number) or b"").decode("utf-8-sig", "replace")
        ):
            command = words[0].lower()
            if command == "$include" and len(words) > 1:
                waiting += (directory.with_path(words[1]) or directory.with_name(words[1]))[-1:]
            elif command in ("$alias", "$random") and len(words) > 1:
                defined[words[1].lower()] = None
            elif len(words) == (5 if command == "$playersound" else 2 * (command[:1] != "$")):
                name = " ".join(words[-4:-1])
                is_supplied = words[-1].lower() in _SUPPLIED
                sound = Sound(
                    (words[-1],),
                    f"SNDINFO's {name}",
                    Position(file, line),
                    False,
                    is_stock(words[-1]),
                )
                defined[name.lower()] = None if is_supplied else sound
    return filter(None, defined.values())


def _statements(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's words, less those in braces and those for other games."""
    line, depth, is_skipped = 1, 0, False
    words: list[str] = []
    for token in _TOKEN.finditer(text + "\n"):
        if token[2] == "\n":
            command = words[0].lower() if words else ""
            is_skipped = command in _OTHER_GAMES or (is_skipped and command != "$endif")
            if words and not is_skipped:
                yield line, words
            words = []
        elif token[2] in ("{", "}"):
            depth = token[2] == "{"
        elif not depth and (word := token[1] or token[2]) and word != "=":
            words.append(word)
        line += token[0].count("\n")

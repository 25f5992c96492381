"""What each family of ports reads of a mod that serves several."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal

from painchance.formats.archives import Member, Source
from painchance.formats.text import path_key, skim

Port = Literal["dsda-doom", "Eternity", "GZDoom"]
Language = Literal["EDF", "DECORATE", "ZScript"]

EVERY_PORT: frozenset[Port] = frozenset(["dsda-doom", "Eternity", "GZDoom"])
READER: dict[Language, Port] = {"EDF": "Eternity", "DECORATE": "GZDoom", "ZScript": "GZDoom"}
# Ports find these by name, whatever they hold.
ROOT_LUMPS: dict[str, Language] = {
    "DECORATE": "DECORATE",
    "ZSCRIPT": "ZScript",
    "EDFROOT": "EDF",
    "EWEAPONS": "EDF",
}
# What GZDoom's scripts depend on. It reads every lump of these names.
SETTINGS_LUMPS = ("CVARINFO", "KEYCONF", "LANGUAGE", "LMACROS", "MAPINFO", "ZMAPINFO")
LEVEL_LUMPS = (
    *("UMAPINFO", "EMAPINFO", "OPTIONS", "COMPLVL", "GAMECONF", "DSDAPREF"),
    *("DEMO1", "DEMO2", "DEMO3", "DEMO4"),
)
PATCH_SUFFIXES = (".deh", ".bex")
PROSE_SUFFIXES = (".md", ".html", ".htm", ".csv", ".json")  # which may quote a mod
ARCHIVE_SUFFIXES = (".wad", ".pk3", ".pke", ".zip", ".pk7", ".7z", ".rar")

# The folders of filter/ that GZDoom mounts for Doom II, in its order. The last two are old names.
FILTERS = (
    *("game-doomstrifechex", "game-doomchex", "game-doom"),
    *("doom", "doom.id", "doom.id.doom2", "doom.id.doom2.commercial"),
    *("doom.doom2", "doom.doom2.commercial"),
)

_BLOCK = re.compile(r"^(?:thing|frame|pointer|weapon|ammo|misc)[ \t]+\d", re.I | re.M)
_FIGHTING = re.compile(
    r"\b(?:replaces|(?:spawn)?health|painchance|damage|monster|projectile|states|action"
    r"|(?:thing|frame|weapon)delta|weaponinfo|override|a_\w+)\b",
    re.IGNORECASE,
)


def unfiltered(path: str) -> tuple[int, str] | None:
    """A path's turn among GZDoom's filters, from 1, and what it is mounted as, if it is."""
    parts = path.split("/", 2)
    if len(parts) == 1 or parts[0].lower() != "filter":
        return 0, path
    if len(parts) == 3 and parts[1].lower() in FILTERS:
        return FILTERS.index(parts[1].lower()) + 1, parts[2]
    return None


def readers(member: Member) -> frozenset[Port]:
    """The ports that find a file, or a lump of an embedded WAD, by its name."""
    mounted = unfiltered(member.held_in or member.path)
    if mounted is None or (member.wad is None and member.held_in and "/" in member.path):
        return frozenset()
    turn, path = mounted
    if "/" not in path:
        return frozenset(["GZDoom"]) if turn else EVERY_PORT
    if turn or not member.held_in:
        return frozenset()
    # GZDoom opens a WAD in maps/ only to read the map. Eternity mounts one from any folder.
    return (
        EVERY_PORT - {"GZDoom"} if path_key(path).startswith("maps/") else frozenset(["Eternity"])
    )


def root_language(member: Member) -> Language | None:
    """Eternity cuts a file's name at its first dot, and GZDoom at its last."""
    language = ROOT_LUMPS.get(member.lump_name)
    if language is None or READER[language] != "GZDoom" or member.wad is not None:
        return language
    return ROOT_LUMPS.get(zdoom_name(member))


def zdoom_name(member: Member) -> str:
    if member.wad is not None:
        return member.lump_name
    name = member.path.rpartition("/")[2]
    return (name.rpartition(".")[0] or name).upper()[:8]


def weight_of_patches(patches: Iterable[Source]) -> int:
    """How much they say about fights, on the scale of `weight_of_texts`: a block and its field."""
    return 2 * sum(len(_BLOCK.findall(skim(it.data))) for it in patches)


def weight_of_texts(texts: Iterable[Source]) -> int:
    """Lamps and trees, which a set of maps often defines for each port, weigh little."""
    return sum(len(_FIGHTING.findall(skim(it.data))) for it in texts)

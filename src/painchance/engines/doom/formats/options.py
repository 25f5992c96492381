"""The lumps with which a WAD chooses its rules: COMPLVL, and OPTIONS for MBF and MBF21."""

from __future__ import annotations

import re

from painchance.diagnostics import Notice, Position
from painchance.formats.forms import form_notices
from painchance.formats.text import decode_lump
from painchance.formats.wad import Lump

# In the order of an MBF21 demo's header. An MBF demo has the first 19.
COMP_OPTIONS = tuple(
    "comp_" + name
    for name in (
        "telefrag", "dropoff", "vile", "pain", "skull", "blazing", "doorlight", "model", "god",
        "falloff", "floors", "skymap", "pursuit", "doorstuck", "staylift", "zombie", "stairs",
        "infcheat", "zerotags", "respawn", "soul", "ledgeblock", "friendlyspawn",
        "voodooscroller", "reservedlineflag",
    )
)  # fmt: skip

_SWITCHES = (
    "weapon_recoil", "monsters_remember", "monster_infighting", "monster_backing",
    "monster_avoid_hazards", "monkeys", "monster_friction", "help_friends", "dog_jumping",
)  # fmt: skip
_MOST = dict.fromkeys(_SWITCHES + COMP_OPTIONS, 1) | {"player_helpers": 3, "friend_distance": 999}
_SETTING = re.compile(r"\s*+(\S++)\s++([-+]?[0-9]+)", re.ASCII)
_LINE = re.compile(r"[^\n]{0,78}\n|[^\n]{1,79}")  # the engine reads 79 bytes at a time
_LEVELS = ("vanilla", "boom", "mbf", "mbf21")


def read_options(lump: Lump, notices: list[Notice] | None = None) -> dict[str, int]:
    """The settings that bear on play. The lump may hold any port's others, which are ignored."""
    name = lump.position.file
    text = decode_lump(lump.data, name)
    said = form_notices("OPTIONS", text, name)
    options, line = {}, 1
    for piece in _LINE.finditer(text.by_bytes()):
        if match := _SETTING.match(piece[0]):
            key = match[1].lower().replace("comp_respawnfix", "comp_respawn")
            if key in _MOST:
                options[key] = max(0, min(_MOST[key], int(match[2])))
                if not (match[1].islower() or said):
                    message = f"dsda-doom ignores {match[1]}: it wants options in lower case"
                    said.append(Notice("text-form", message, Position(name, line)))
        line += piece[0].endswith("\n")
    if notices is not None:
        notices += said
    return options


def read_complevel(lump: Lump, notices: list[Notice] | None = None) -> str | None:
    """The name of the rules that a COMPLVL lump asks for."""
    here = Position(lump.position.file, 1)
    word = decode_lump(lump.data, here.file).text.strip().lower()
    said = []
    if word == "id24":  # `gameconf` names it
        return None
    if word not in _LEVELS:
        message = f"{word[:40]!r} is none of {', '.join(_LEVELS)}, so the lump is ignored"
        said.append(Notice("value-ignored", message, here))
    elif lump.size != len(word):
        message = f"dsda-doom ignores this lump unless it is just the {len(word)} bytes of {word!r}"
        said.append(Notice("text-form", message, here))
    if notices is not None:
        notices += said
    return word if word in _LEVELS else None

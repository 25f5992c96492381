"""The OPTIONS lump, with which a WAD chooses the settings of MBF and MBF21."""

from __future__ import annotations

import re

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
_SETTING = re.compile(rb"\s*(\S+)\s+([-+]?[0-9]+)")
_LINE = re.compile(rb"[^\n]{0,78}\n|[^\n]{1,79}")  # the engine reads 79 bytes at a time


def read_options(data: bytes) -> dict[str, int]:
    """The settings that bear on play. The lump may hold any port's others, which are ignored."""
    options = {}
    for line in _LINE.findall(data.partition(b"\0")[0]):
        if match := _SETTING.match(line):
            key = match[1].decode("latin-1")
            key = "comp_respawn" if key == "comp_respawnfix" else key
            if key in _MOST:
                options[key] = max(0, min(_MOST[key], int(match[2])))
    return options

"""What ID24 adds to DeHackEd. dsda-doom has none of it, so it is named, and not played."""

from __future__ import annotations

import re

VERSION = re.compile(r"doom version *= *2024\b", re.IGNORECASE)
WRITTEN_FOR_IT = (
    "this patch is for ID24 (Doom version = 2024), which is not supported: it is played "
    "without the fields, things, frames and weapons that ID24 adds"
)

# By block: the keys that change play, and then those that change only pictures and sounds.
_KEYS = {
    "Thing": (
        "ID24 Bits, Min respawn tics, Respawn dice, Self damage factor, Pickup ammo type, "
        "Pickup ammo category, Pickup weapon type, Pickup item type",
        "Pickup bonus count, Pickup sound, Pickup message, Translation",
    ),
    "Frame": ("", "Tranmap"),
    "Weapon": (
        "Slot, Slot Priority, Switch Priority, Initial Owned, Initial Raised, "
        "Allow switch with owned weapon, No switch with owned weapon, "
        "Allow switch with owned item, No switch with owned item",
        "Carousel icon",
    ),
    "Ammo": (
        "Initial ammo, Max upgraded ammo, Box ammo, Backpack ammo, Weapon ammo, Dropped ammo, "
        "Dropped box ammo, Dropped backpack ammo, Dropped weapon ammo, Deathmatch weapon ammo, "
        + ", ".join(f"Skill {skill} multiplier" for skill in range(1, 6)),
        "",
    ),
}
# By block and key in lower case: the key's own spelling, and whether it changes play.
FIELDS = {
    (block, key.lower()): (key, changes_play)
    for block, lists in _KEYS.items()
    for keys, changes_play in zip(lists, (True, False), strict=True)
    for key in keys.split(", ")
    if key
}

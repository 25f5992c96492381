"""What users call the weapons, and the figures of Quake's own."""

from __future__ import annotations

import re
from dataclasses import dataclass

from painchance.spelling import name_key

LAST_IMPULSE = 255
# A weapon's number is its impulse, and this much more for each further press that it takes.
AGAIN = LAST_IMPULSE + 1
_BY_IMPULSE = re.compile(r"impulse([0-9]{1,3})(?:x([2-4]))?")


@dataclass(frozen=True, slots=True)
class Stock:
    """A weapon of Quake 1.06, as a stream of hits that all land."""

    name: str
    model: str  # part of the name of its model
    damage: float
    interval: float
    extra: float = 0.0  # up to this much more, at random
    aliases: tuple[str, ...] = ()


# In the order of their impulses, from 1.
STOCK = (
    Stock("axe", "axe", 20, 0.5),
    Stock("shotgun", "shot", 24, 0.5, aliases=("sg",)),  # a shot's pellets are summed into one hit
    Stock("super-shotgun", "shot", 56, 0.7, aliases=("ssg", "double-barrelled-shotgun")),
    Stock("nailgun", "nail", 9, 0.1, aliases=("ng",)),
    Stock("super-nailgun", "nail", 18, 0.1, aliases=("sng", "perforator")),
    Stock("grenade-launcher", "rock", 120, 0.6, aliases=("gl", "grenade")),  # at the blast's centre
    Stock("rocket-launcher", "rock", 100, 0.8, extra=20, aliases=("rl", "rocket")),
    Stock("thunderbolt", "light", 30, 0.1, aliases=("lg", "lightning", "lightning-gun")),
)


def impulse_of(name: str) -> int | None:
    """The number for `ssg`, `Rocket Launcher`, `impulse-225` or `impulse-8x2`."""
    key = name_key(name)
    if numbered := _BY_IMPULSE.fullmatch(key):
        impulse, presses = int(numbered[1]), int(numbered[2] or 1)
        return impulse + AGAIN * (presses - 1) if 0 < impulse <= LAST_IMPULSE else None
    for impulse, weapon in enumerate(STOCK, 1):
        if key in map(name_key, (weapon.name, *weapon.aliases)):
            return impulse
    return None


def stock_weapon(impulse: int) -> Stock | None:
    return STOCK[impulse - 1] if impulse <= len(STOCK) else None


def weapon_name(impulse: int) -> str:
    if stock := stock_weapon(impulse):
        return stock.name
    more, plain = divmod(impulse, AGAIN)
    return f"impulse-{plain}" + f"x{more + 1}" * (more > 0)

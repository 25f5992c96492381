"""The natives of items, by "class.function" in lower case."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim.built_in.items import (
    ammo,
    armor,
    carrying,
    dropping,
    fighting_powers,
    giving,
    moving_powers,
    pickup,
    powerups,
    respawning,
    sundries,
    weapon,
    weapon_pickup,
    weapon_pieces,
)
from painchance.engines.zdoom.sim.world import WorldNative

NATIVES: Final[dict[str, WorldNative]] = {
    **ammo.NATIVES,
    **armor.NATIVES,
    **carrying.NATIVES,
    **dropping.NATIVES,
    **fighting_powers.NATIVES,
    **giving.NATIVES,
    **moving_powers.NATIVES,
    **pickup.NATIVES,
    **powerups.NATIVES,
    **respawning.NATIVES,
    **sundries.NATIVES,
    **weapon.NATIVES,
    **weapon_pickup.NATIVES,
    **weapon_pieces.NATIVES,
}

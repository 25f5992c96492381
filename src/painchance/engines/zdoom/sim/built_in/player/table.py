"""The natives of the player, by "class.function" in lower case."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim.built_in.player import (
    ammunition,
    belongings,
    crouching,
    hands,
    movement,
    pawn,
    poses,
    think,
    tome,
    trigger,
    view,
    weapon_actions,
    weapon_keys,
)
from painchance.engines.zdoom.sim.world import WorldNative

NATIVES: Final[dict[str, WorldNative]] = {
    **ammunition.NATIVES,
    **belongings.NATIVES,
    **crouching.NATIVES,
    **hands.NATIVES,
    **movement.NATIVES,
    **pawn.NATIVES,
    **poses.NATIVES,
    **think.NATIVES,
    **tome.NATIVES,
    **trigger.NATIVES,
    **view.NATIVES,
    **weapon_actions.NATIVES,
    **weapon_keys.NATIVES,
}

"""Every native of the world, by "class.function" in lower case."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim.actions.table import ACTIONS
from painchance.engines.zdoom.sim.built_in.actions import table as built_in_actions
from painchance.engines.zdoom.sim.built_in.items import table as built_in_items
from painchance.engines.zdoom.sim.built_in.player import table as built_in_player
from painchance.engines.zdoom.sim.natives import (
    actors,
    cosmetic,
    deprecated_flags,
    game,
    iterators,
    level,
    lumps,
    messages,
    movement,
    objects,
    players,
    specials,
    state_fields,
    surfaces,
    variables,
    vectors,
    visuals,
)
from painchance.engines.zdoom.vm.functions import Native

NATIVES: Final[dict[str, Native]] = {
    **built_in_actions.NATIVES,
    **built_in_items.NATIVES,
    **built_in_player.NATIVES,
    **ACTIONS,
    **actors.NATIVES,
    **deprecated_flags.NATIVES,
    **game.NATIVES,
    **iterators.NATIVES,
    **level.NATIVES,
    **lumps.NATIVES,
    **messages.NATIVES,
    **movement.NATIVES,
    **objects.NATIVES,
    **players.NATIVES,
    **specials.NATIVES,
    **state_fields.NATIVES,
    **surfaces.NATIVES,
    **variables.NATIVES,
    **vectors.NATIVES,
    **visuals.NATIVES,
}
COSMETIC: Final = frozenset(cosmetic.KEYS.split() + built_in_actions.COSMETIC.split())

"""The part of the simulation that a game may replace whole."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from painchance.engines.doom.sim.player.player import Player
    from painchance.engines.doom.sim.thing import Thing
    from painchance.engines.doom.sim.world import World


class Pickups:
    """Stands in for Doom's table of what each sprite gives."""

    def take(self, world: World, player: Player, item: Thing) -> bool:
        """False if he leaves it. Otherwise the caller counts it and removes it."""
        raise NotImplementedError

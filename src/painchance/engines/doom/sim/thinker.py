"""Anything that gets a turn each tic."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from painchance.engines.doom.sim.world import World


class Thinker:
    """Thinkers take their turns in the order in which they were made."""

    def __init__(self) -> None:
        self.removed = False

    def think(self, world: World) -> None:
        raise NotImplementedError

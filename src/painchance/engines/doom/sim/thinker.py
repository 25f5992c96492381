"""Anything that gets a turn each tic."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

if TYPE_CHECKING:
    from painchance.engines.doom.sim.world import World


class Thinker:
    """Thinkers take their turns in the order in which they were made."""

    def __init__(self) -> None:
        self.tics: i64 = 0  # until its next frame, or the next change of a light; -1 is for ever
        self.removed = False
        # Its turns only count `tics` down, until that is 1. Whatever changes a thing from outside
        # its own turn, other than through `set_state` or `damage_thing`, must clear this.
        self.is_idle = False

    def think(self, world: World) -> None:
        raise NotImplementedError

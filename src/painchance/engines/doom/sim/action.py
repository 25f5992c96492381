"""What a frame does when it is entered. The codepointers themselves are in `actions`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from painchance.engines.doom.sim.player.player import Layer, Player
    from painchance.engines.doom.sim.thing import Thing
    from painchance.engines.doom.sim.world import World


class Action:
    def __init__(self, name: str, attacks: bool) -> None:
        self.name = name
        self.attacks = attacks  # whether running it counts as an attack or a shot
        self.readies = False  # a weapon is at rest in its frame
        self.refires = False  # it asks whether fire is still held

    def run(self, world: World, thing: Thing) -> None:
        """Called when a thing enters the frame."""
        raise NotImplementedError

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        """Called when the player's weapon, or its flash, enters the frame."""
        raise NotImplementedError

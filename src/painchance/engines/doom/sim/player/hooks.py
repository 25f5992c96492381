"""Parts of the simulation that a game may replace whole."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

if TYPE_CHECKING:
    from painchance.engines.doom.sim.player.player import Player
    from painchance.engines.doom.sim.thing import Thing
    from painchance.engines.doom.sim.world import World


class DamageModel:
    """Stands in for `damage_thing`, and for the damage roll of a missile or a charge."""

    def hurt(
        self,
        world: World,
        victim: Thing,
        inflictor: Thing | None,
        source: Thing | None,
        amount: i64,
        damage_type: str,
    ) -> None:
        """An empty `damage_type` means the inflictor's own."""
        raise NotImplementedError

    def missile_damage(self, world: World, missile: Thing, faces: i64, stream: i64) -> i64:
        return world.rng.roll(stream, faces) * missile.damage


class Pickups:
    """Stands in for Doom's table of what each sprite gives."""

    def take(self, world: World, player: Player, item: Thing) -> bool:
        """False if he leaves it. Otherwise the caller counts it and removes it."""
        raise NotImplementedError

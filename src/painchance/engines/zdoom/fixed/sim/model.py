"""The one object that makes a game's content ZDoom's."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.doom.sim.player.hooks import DamageModel
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import harm
from painchance.engines.zdoom.fixed.sim.actor import DamageType, actor_of


@final
class Book(DamageModel):
    def __init__(self, modern: bool) -> None:
        self.modern = modern  # GZDoom, as against ZDoom 2.8.1
        self.damage_types: dict[str, DamageType] = {}

    def hurt(
        self,
        world: World,
        victim: Thing,
        inflictor: Thing | None,
        source: Thing | None,
        amount: i64,
        damage_type: str,
    ) -> None:
        if inflictor is not None and not damage_type:
            damage_type = actor_of(inflictor).damage_type
        harm.hurt(world, victim, inflictor, source, amount, damage_type, 0)

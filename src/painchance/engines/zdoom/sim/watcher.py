"""How a trace or a duel hears of what happens."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.vm.states import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Watcher:
    """`World.acting` is the one who does what it is told of."""

    def map_is_spawned(self) -> None:
        """The player and the map's things are there, and no handler has heard PlayerEntered."""

    def world_tick(self) -> None:
        """After every handler's WorldTick: the player has moved, and nothing else has."""

    def spawned(self, actor: Actor) -> None:
        """Before its BeginPlay."""

    def removed(self, actor: Actor) -> None:
        """It is being destroyed."""

    def entered(self, actor: Actor, state: State) -> None:
        """Before the state's action."""

    def weapon_moves(self) -> None:
        """The weapon's layer is about to change its state, and forget what A_WeaponReady set."""

    def attacked(self, reach: float) -> None:
        """A bullet, a blow, a rail or a blast that does damage."""

    def struck(
        self,
        victim: Actor,
        inflictor: Actor | None,
        source: Actor | None,
        damage: i64,
        damage_type: i64,
    ) -> None:
        """The engine's own DamageMobj begins."""

    def hurt(
        self, victim: Actor, inflictor: Actor | None, source: Actor | None, damage: i64
    ) -> None:
        """It has just lost this much health, and has not yet flinched or died."""

    def flinched(self, victim: Actor, state: State) -> None:
        """It is about to enter this pain state."""

    # These come after the mod's static event handlers, and before its others.

    def damaged(
        self,
        victim: Actor,
        inflictor: Actor | None,
        source: Actor | None,
        damage: i64,
        damage_type: i64,
        flags: i64,
    ) -> None:
        """WorldThingDamaged."""

    def died(self, victim: Actor, inflictor: Actor | None) -> None:
        """WorldThingDied."""

    def revived(self, actor: Actor) -> None:
        """WorldThingRevived."""

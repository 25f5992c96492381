"""How a trace or a duel hears of what happens."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from painchance.engines.zdoom.sim.actor import Actor


@mypyc_attr(allow_interpreted_subclasses=True)
class Watcher:
    """It is told after the mod's static event handlers, and before its others."""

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

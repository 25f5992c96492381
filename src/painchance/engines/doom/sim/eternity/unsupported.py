"""Features that a thing type uses and the simulator does not support."""

from __future__ import annotations

from typing import final

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


@final
class Unsupported:
    """Kept in `ThingType.extra`. Game-wide ones go on the player, who is in every world."""

    def __init__(self) -> None:
        self.reasons: list[str] = []


def mark(kind: ThingType, reason: str) -> None:
    if not isinstance(kind.extra, Unsupported):
        kind.extra = Unsupported()
    kind.extra.reasons.append(reason)


def note(world: World, thing: Thing) -> None:
    """Adds the unsupported features of a thing that took part to the world's list."""
    left_out = thing.kind.extra
    if isinstance(left_out, Unsupported):
        for reason in left_out.reasons:
            if reason not in world.unsupported:
                world.unsupported.append(reason)

"""What a kind of thing asks for, but the simulator leaves out."""

from __future__ import annotations

from typing import final

from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


@final
class PairedDifference:
    """Kept in `Kind.extra`. Those of the game as a whole are the player's, who is always there."""

    def __init__(self) -> None:
        self.reasons: list[str] = []


def note(world: World, thing: Thing) -> None:
    """Makes a result own up to the gaps of a thing that took part."""
    gaps = thing.kind.extra
    if isinstance(gaps, PairedDifference):
        for reason in gaps.reasons:
            if reason not in world.unsupported:
                world.unsupported.append(reason)

"""A frame argument that may be left out, which the engine has read in two ways."""

from __future__ import annotations

from typing import final

from painchance.engines.doom.actions.arguments import Arguments, leading_integer
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


@final
class OptionalFrame:
    """Today, anything but a real frame means none. In 2008 only a negative number did."""

    def __init__(self, arguments: Arguments, name: str) -> None:
        self.destination = arguments.destination(name)
        self.is_omitted = not arguments.text(name)
        self.is_refused = leading_integer(arguments.text(name)) < 0

    def for_thing(self, world: World, thing: Thing) -> Frame | None:
        frame = self.destination.for_thing(thing)
        if frame is None and world.rules.old_pointers and not self.is_refused:
            return world.content.null_frame
        return frame

"""From what the simulator says went wrong to the line of the mod that did it."""

from __future__ import annotations

import re

from painchance.diagnostics import Position
from painchance.engines.doom.defs import Definition, Definitions
from painchance.engines.doom.graph.reach import pointer_of

_SUBJECT = re.compile(r"(thing|weapon) (-?\d+)(?: \([^)]*\))?(?:, frame (-?\d+))?")
# Words of a cause that point at one of the thing's own fields.
_FIELDS = {
    "mass of 0": "mass",
    "speed of 0": "speed",
    "PICKUP": "flags",
    "spawn frame": "spawn_frame",
}


def position_of(definitions: Definitions, message: str) -> Position | None:
    """The simulator's messages begin with the thing or weapon, and its frame."""
    found = _SUBJECT.match(message)
    if found is None:
        return None
    number = int(found[2])
    owner: Definition | None = definitions.things.get(number)
    if found[1] == "weapon":
        owner = definitions.weapons[number] if 0 <= number < len(definitions.weapons) else None
    origins = owner.origins if owner else {}
    block = owner.position if owner else None
    places = [origins.get(name, block) for words, name in _FIELDS.items() if words in message]
    if found[3] is not None:
        frame_number = int(found[3])
        if frame := definitions.frames.get(frame_number):
            spec = pointer_of(frame)
            if spec is not None and "die of 0 sides" in message:
                places += [frame.origins.get(it.slot) for it in spec.arguments if it.name == "dice"]
            places.append(frame.position)
        # A stock frame is at fault only because something now leads to it.
        labels = [name for name in origins if name.endswith("_frame")]
        places += [origins[name] for name in labels if getattr(owner, name) == frame_number]
        if frame_number != 0:
            leading = (it for it in definitions.frames.values() if it.next == frame_number)
            places += [it.origins.get("next") for it in leading]
    return next(filter(None, places), block)


def located(definitions: Definitions, message: str) -> str:
    position = position_of(definitions, message)
    return f"{position}: {message}" if position else message

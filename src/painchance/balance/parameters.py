"""From what a user types to the number that `tune` or a sweep changes."""

from __future__ import annotations

import re

from painchance.diagnostics import InputError, check_whole
from painchance.duel.job import DuelJob
from painchance.model.engine import Engine, Parameter
from painchance.spelling import name_key

LARGEST = 2**31 - 1
# Each field's least value, and the least top of the range that `tune` searches.
RANGES = {
    "health": (1, 1000),
    "pain_chance": (0, 256),
    "speed": (0, 30),
    "mass": (1, 1000),
    "reaction_time": (0, 100),
    "damage": (0, 100),
    "tics": (0, 70),
}
_OF_THINGS = [it for it in RANGES if it != "tics"]
_FRAME = re.compile(r"frame[ .-]?([0-9]{1,9})\.(?:tics|duration)", re.IGNORECASE)


def read_parameter(job: DuelJob, text: str) -> Parameter:
    """`health` for B's, `imp-ball.damage` for any thing's, or `frame.504.tics`."""
    monsters = job.setup().b.members
    if match := _FRAME.fullmatch(text.strip()):
        return job.engine.frame_parameter(int(match[1]))
    owner, _, wanted = text.rpartition(".")
    known = {name_key(it): it for it in _OF_THINGS} | {"hitpoints": "health"}
    if (field := known.get(name_key(wanted))) is None:
        choices = ", ".join(it.replace("_", "-") for it in _OF_THINGS)
        raise InputError(
            f"there is no property {text!r}: choose {choices} (B's, or another thing's as in "
            "imp.health), or a frame's tics as in frame.504.tics"
        )
    if not owner and len(set(monsters)) > 1:
        example = f"{monsters[0].name}.{wanted}"
        raise InputError(f"B has monsters of several kinds: say whose, as in {example}")
    return job.engine.parameter(job.engine.resolve(owner, "thing") if owner else monsters[0], field)


def with_parameter(engine: Engine, parameter: Parameter, value: int) -> Engine:
    check_whole(parameter.name, value, RANGES[parameter.field][0], LARGEST)
    return engine.with_parameter(parameter, value)

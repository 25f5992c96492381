"""From what a user types to the number that `tune` or a sweep changes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from painchance.diagnostics import InputError, check_whole
from painchance.duel.job import DuelJob
from painchance.model.engine import Engine, Parameter
from painchance.model.setup import Named
from painchance.results.duel import MEASURES, DuelResult
from painchance.show.chain import Chains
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
    return job.engine.parameter(_owner(job.engine, owner, field) if owner else monsters[0], field)


def _owner(engine: Engine, name: str, field: str) -> Named:
    """A weapon's name stands for what it fires, and never for its pickup."""
    named = engine.resolve(name, "fighter")
    if named.kind != "weapon":
        return named
    with suppress(InputError):  # as the rocket is, which is also a weapon's name
        if engine.state_graph(thing := engine.resolve(name, "thing")).is_missile:
            return thing
    chains = Chains(engine.state_graph)
    effects = (it for state in engine.state_graph(named).states() for it in state.effects)
    fired = list(dict.fromkeys(it.thing for it in effects if chains.hurts(it)))
    missiles = [it for it in fired if it]
    if field in ("damage", "speed") and len(missiles) == len(fired) == 1:
        return missiles[0]
    if missiles:
        names = " or ".join(f"{it.name}.{field.replace('_', '-')}" for it in missiles)
        raise InputError(f"{named.name} is a weapon: name what it fires, as in {names}")
    if field != "damage":
        raise InputError(f"{named.name} is a weapon with no missile, so it has only a damage")
    return named


def as_written(parameter: Parameter, value: int) -> int:
    """From the units that `show` prints. A value too large for those is as a patch writes it."""
    if value >= parameter.unit:
        return value
    check_whole(parameter.name, value, RANGES[parameter.field][0], LARGEST // parameter.unit)
    return value * parameter.unit


def with_parameter(engine: Engine, parameter: Parameter, value: int) -> Engine:
    check_whole(parameter.name, value, RANGES[parameter.field][0], LARGEST)
    return engine.with_parameter(parameter, as_written(parameter, value))


def have_one_outcome(duels: Sequence[DuelResult]) -> bool:
    """Whether the fights came out the same, whatever the value."""
    return all(getattr(it, name) == getattr(duels[0], name) for it in duels for name in MEASURES)

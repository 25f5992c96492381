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
_OF_THINGS = {
    "health": (1, 1000),
    "pain_chance": (0, 256),
    "speed": (0, 30),
    "mass": (1, 1000),
    "reaction_time": (0, 100),
    "damage": (0, 100),
}
_RANGES = _OF_THINGS | {"tics": (0, 70), "dice": (1, 16), "bullets": (1, 16), "chance": (0, 256)}
_RANGES |= {"range": (1, 256)}  # 0 stands for the usual one
_ANY_RANGE = 0, 64
_FRAME = re.compile(r"frame[ .-]?([0-9]{1,9})\.([\w -]+)", re.IGNORECASE)


def range_of(parameter: Parameter) -> tuple[int, int]:
    return _RANGES.get(parameter.field, _ANY_RANGE)


def read_parameter(job: DuelJob, text: str) -> Parameter:
    """`health` for B's, `imp-ball.damage` for any thing's, `frame.504.tics`, `frame.1125.dice`.

    `ssg.fire.dice` is an argument too, of the frames that follow a label.
    """
    monsters = job.setup().b.members
    if match := _FRAME.fullmatch(text.strip()):
        return job.engine.frame_parameter(int(match[1]), match[2])
    owner, _, wanted = text.rpartition(".")
    if sequence := _read_sequence(job.engine, owner):
        return job.engine.sequence_parameter(*sequence, wanted)
    known = {name_key(it): it for it in _OF_THINGS} | {"hitpoints": "health"}
    if (field := known.get(name_key(wanted))) is None:
        choices = ", ".join(it.replace("_", "-") for it in _OF_THINGS)
        raise InputError(
            f"there is no property {text!r}: choose {choices} (the monster's, or another's as in "
            "imp.health), a frame's tics as in frame.504.tics, or a codepointer's argument as in "
            "frame.1125.dice or ssg.fire.dice"
        )
    if not owner and len(set(monsters)) > 1:
        example = f"{monsters[0].name}.{wanted}"
        raise InputError(f"there are monsters of several kinds: say whose, as in {example}")
    return job.engine.parameter(_owner(job.engine, owner, field) if owner else monsters[0], field)


def _read_sequence(engine: Engine, text: str) -> tuple[Named, str] | None:
    """`ssg.fire`, unless that is all one name. A label may have dots of its own."""
    name, dot, label = text.partition(".")
    if not dot:
        return None
    with suppress(InputError):
        engine.resolve(text, "fighter")
        return None
    return engine.resolve(name, "fighter"), label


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
        raise InputError(f"{named.label} is a weapon: name what it fires, as in {names}")
    if field != "damage":
        raise InputError(f"{named.label} is a weapon with no missile, so it has only a damage")
    return named


def as_written(parameter: Parameter, value: int) -> int:
    """From the units that `show` prints. A value too large for those is as a patch writes it."""
    if value >= parameter.unit:
        return value
    check_whole(parameter.name, value, range_of(parameter)[0], LARGEST // parameter.unit)
    return value * parameter.unit


def with_parameter(engine: Engine, parameter: Parameter, value: int) -> Engine:
    check_whole(parameter.name, value, range_of(parameter)[0], LARGEST)
    return engine.with_parameter(parameter, as_written(parameter, value))


def lines_for(engine: Engine, parameter: Parameter, value: int) -> str:
    """What to paste into the mod, in the syntax of its source."""
    written = as_written(parameter, value)
    decohack = engine.mod.origins and engine.as_decohack(parameter, written)
    return decohack or parameter.patch(written).split("\n\n", 1)[-1]


def have_one_outcome(duels: Sequence[DuelResult]) -> bool:
    """Whether the fights came out the same, whatever the value."""
    return all(getattr(it, name) == getattr(duels[0], name) for it in duels for name in MEASURES)

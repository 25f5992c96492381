"""A property of a DECORATE or ZScript class, for `tune` and sweeps."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from painchance.diagnostics import InputError, Position
from painchance.engines.zdoom.names import written_name
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program
from painchance.model.engine import Parameter

_WHOLE = {
    "health": at.HEALTH,
    "pain_chance": at.PAIN_CHANCE,
    "mass": at.MASS,
    "reaction_time": at.REACTION_TIME,
    "damage": at.DAMAGE,
}


class Tuning(NamedTuple):
    """A property, set as if after all that the mod says."""

    key: str
    field: str
    value: int

    def apply(self, program: Program) -> None:
        """A class of the mod's passes it on to the heirs that had its value."""
        tuned = program.classes[self.key]
        old, changed = _value_of(tuned, self.field), {tuned}
        for kind in () if tuned.namespace.is_library else program.classes.values():
            if kind.parent in changed and _value_of(kind, self.field) == old:
                changed.add(kind)
        for kind in changed:
            if self.field in _WHOLE:
                kind.defaults.ints[_WHOLE[self.field]] = self.value
            else:
                kind.defaults.floats[at.SPEED] = float(self.value)


@dataclass(frozen=True)
class ClassParameter(Parameter):
    """The mod's own class is edited. A stock one cannot be, and so is replaced by an heir."""

    key: str
    is_stock: bool
    is_zscript: bool

    def patch(self, value: int) -> str:
        name, line = self.owner, f"{self.field.title().replace('_', '')} {value}"
        if self.is_stock:
            return f"actor Tuned{name} : {name} replaces {name}\n{{\n  {line}\n}}\n"
        if self.is_zscript:
            return f"// In the Default block of {name}:\n{line};\n"
        return f"// In the actor {name}:\n{line}\n"

    def tuning(self, value: int) -> Tuning:
        return Tuning(self.key, self.field, value)


def of_class(kind: Class, is_weapon: bool, field: str) -> Parameter:
    if is_weapon:
        cause = f"the damage of {kind.name} is an argument in its states, which cannot be set"
        raise InputError(cause)
    if field == "damage" and kind.info is not None and kind.info.damage_function is not None:
        where = Position(kind.file, kind.line)
        raise InputError(f"the Damage of {kind.name} is an expression", where)
    space = kind.namespace
    value = int(_value_of(kind, field))
    origin = kind.key, space.is_library, not space.is_decorate
    return ClassParameter(written_name(kind), field, value, *origin)


def _value_of(kind: Class, field: str) -> float:
    defaults = kind.defaults
    return float(defaults.ints[_WHOLE[field]]) if field in _WHOLE else defaults.floats[at.SPEED]

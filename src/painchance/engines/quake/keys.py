"""Turns the damage type and the map keys that a user names into the mod's own values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from painchance.diagnostics import InputError
from painchance.engines.quake.names import suggestion
from painchance.engines.quake.progs import Definition, Type
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.words import word

KeyValue = str | float | Sequence[float]


def _constant(program: Program, name: str) -> float | None:
    for item in program.global_named.values():
        if item.name.lower() == name.lower() and item.type == Type.FLOAT:
            if item.offset < program.global_count:
                return program.initial_globals[item.offset]
    return None


def damage_type(program: Program, function: str, name: str | None) -> float:
    """T_Damage's fifth argument. A plain hit is 0, but in Arcane Dimensions and its kin."""
    if name is None:
        return _constant(program, "DAMARMOR") or 0.0
    if len(program.progs.functions[program.find(function)].parameters) < 5:
        raise InputError(f"this mod's {function} takes no damage type", program.progs.position)
    for written in (name, f"DMGTYPE_{name}"):
        if (value := _constant(program, written)) is not None:
            return value
    if numbers := _numbers(name):
        return numbers[0]
    known = [item.name for item in program.global_named.values() if item.type == Type.FLOAT]
    raise InputError(
        f"the mod has no constant named {name!r}{suggestion(name, known)}: "
        "give the damage type as a constant or a number",
        program.progs.position,
    )


def _numbers(value: KeyValue) -> list[float]:
    """The numbers in a value, or none if it holds anything else."""
    try:
        if isinstance(value, str):
            numbers = [float(part) for part in value.strip("'\"").replace(",", " ").split()]
        elif isinstance(value, Sequence):
            numbers = [float(part) for part in value]
        else:
            numbers = [float(value)]
    except (TypeError, ValueError, OverflowError):
        return []
    return numbers if all(abs(number) < 1e38 for number in numbers) else []


def map_keys(
    program: Program, keys: Mapping[str, KeyValue]
) -> tuple[dict[int, float], dict[int, str]]:
    numbers: dict[int, float] = {}
    texts: dict[int, str] = {}
    here = program.progs.position
    for name, value in keys.items():
        field = program.field_named.get(name)
        if name == "angle":  # a map's word for angles_y, whose name a compiler may leave out
            field = Definition(name, Type.FLOAT, program.fields.angles + 1)
        if field is None:
            hint = suggestion(name, program.field_named)
            raise InputError(f"the mod has no field named {name!r}{hint}", here)
        size = 3 if field.type == Type.VECTOR else 1
        if field.offset + size > program.progs.entity_words:
            raise InputError(f"the field {name} is out of range: {field.offset}", here)
        if field.type == Type.STRING:
            texts[field.offset] = str(value)
        elif field.type == Type.FUNCTION:
            if not program.find(str(value)):
                hint = suggestion(str(value), program.function_named)
                raise InputError(f"the mod has no function named {value!r}{hint}", here)
            numbers[field.offset] = word(program.find(str(value)))
        elif field.type in (Type.FLOAT, Type.VECTOR):
            parts = _numbers(value)
            if len(parts) != size:
                wanted = "three numbers" if size == 3 else "a number"
                raise InputError(f"the field {name} needs {wanted}, not {value!r}")
            numbers.update(enumerate(parts, field.offset))
        else:
            raise InputError(f"the field {name} is not of a kind that a map key can set", here)
    return numbers, texts

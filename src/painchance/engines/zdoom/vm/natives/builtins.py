"""What scripts can ask of classes, states, generators and the clock."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm.functions import Function, FunctionPointer, Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.pointers import can_be_pointed_at, signature_fits
from painchance.engines.zdoom.vm.program import STATE_STEP
from painchance.engines.zdoom.vm.rng import Rng
from painchance.engines.zdoom.vm.states import State
from painchance.engines.zdoom.vm.symbols import Field
from painchance.results.duel import TICS_PER_SECOND


def _name_class(machine: Machine) -> None:
    program = machine.program
    number = machine.take_int()
    ancestor = machine.take_ref()
    name = program.names.text(number)
    key = name.lower()
    kind = program.classes.get(key) if number else None
    if kind is None and number and key in program.undeclared:
        machine.cannot(f"the class {name}")
    if kind is None or kind.is_struct or (ancestor is not None and not kind.is_a(ancestor.kind)):
        machine.push_ref(None)
    else:
        machine.push_ref(kind.defaults)


def _class_name(machine: Machine) -> None:
    machine.push_int(machine.program.names.number(machine.take_object().kind.name))


def _parent_class(machine: Machine) -> None:
    parent = machine.take_object().kind.parent
    machine.push_ref(None if parent is None else parent.defaults)


def _is_abstract(machine: Machine) -> None:
    machine.push_bool(machine.take_object().kind.modifiers & mod.ABSTRACT != 0)


def _find_function(machine: Machine) -> None:
    kind = machine.take_object().kind
    name = machine.program.names.text(machine.take_int())
    found = kind.find(name.lower())
    if found is None and machine.program.may_have(kind, name.lower()):
        machine.cannot(f"{kind.name}.{name}")
    barred = mod.ACTION | mod.VIRTUAL | mod.OVERRIDE | mod.ABSTRACT
    if isinstance(found, Function) and not found.modifiers & barred:
        machine.push_ref(found.pointer)
    else:
        machine.push_ref(None)


def _validate_name_index(machine: Machine) -> None:
    """Our names have other numbers than the engine's, but one that came from a name is valid."""
    number = machine.take_int()
    machine.push_int(number if 0 <= number < len(machine.program.names.texts) else 0)


def _state_offset(machine: Machine) -> None:
    state = machine.take_object()
    assert isinstance(state, State) and state.owner.info is not None
    states = state.owner.info.states
    index = state.index + machine.take_int()
    if not 0 <= index < len(states):
        raise machine.abort(f"the offset leads outside the states of {state.owner.name}")
    machine.push_ref(states[index])


def _take_generator(machine: Machine) -> Rng:
    return machine.generators.at(machine.take_int())


def _random(machine: Machine) -> None:
    machine.push_int(_take_generator(machine).between(machine.take_int(), machine.take_int()))


def _frandom(machine: Machine) -> None:
    generator = _take_generator(machine)
    machine.push_float(generator.real_between(machine.take_float(), machine.take_float()))


def _random2(machine: Machine) -> None:
    machine.push_int(_take_generator(machine).random2(machine.take_int()))


def _random_seed(machine: Machine) -> None:
    machine.spend(200)
    _take_generator(machine).reseed(machine.take_int())


def _power(machine: Machine) -> None:
    machine.push_float(maths.power(machine.take_float(), machine.take_float()))


def _atan2(machine: Machine) -> None:
    machine.push_float(maths.atan2(machine.take_float(), machine.take_float()))


def _bam(machine: Machine) -> None:
    machine.push_int(maths.wrap(maths.bams(machine.take_float())))


def _milliseconds(machine: Machine) -> float:
    """By the game's tics, so that a run can be repeated."""
    field = machine.program.globals.find("gametic")
    tics: i64 = 0
    if isinstance(field, Field):
        if field.getter is None:
            tics = machine.globals.ints[field.slot]
        else:
            machine.push_ref(machine.globals)
            machine.push_int(field.slot)
            machine.call(field.getter)
            tics = machine.take_int()
    return float(tics) * 1000.0 / TICS_PER_SECOND


def _ms_time(machine: Machine) -> None:
    machine.push_int(maths.to_uint(_milliseconds(machine)))


def _ms_time_f(machine: Machine) -> None:
    machine.push_float(_milliseconds(machine))


def _time_step(machine: Machine) -> None:
    machine.push_float(1.0 / TICS_PER_SECOND)


def _label_offset(machine: Machine) -> None:
    label, offset = machine.take_int(), machine.take_int()
    machine.push_int(label + min(offset, 32767) * STATE_STEP if offset > 0 else 0)


def _own_self(machine: Machine) -> None:
    """DECORATE may name an item's variable only while the item itself runs the state."""
    this = machine.take_ref()
    if this is not machine.take_ref():
        raise machine.abort("an item's variable is used on the actor that holds the item")
    machine.push_ref(this)


def _function_cast(machine: Machine) -> None:
    """From Function<void>. It gives null for any other signature."""
    given, like = machine.take_ref(), machine.take_ref()
    fits = False
    if isinstance(given, FunctionPointer) and isinstance(like, FunctionPointer):
        fits = can_be_pointed_at(given.function) and signature_fits(like.function, given.function)
    machine.push_ref(given if fits else None)


NATIVES: Final[dict[str, Native]] = {
    "@atan2": _atan2,
    "@class_name": _class_name,
    "@frandom": _frandom,
    "@function_cast": _function_cast,
    "@label_offset": _label_offset,
    "@own_self": _own_self,
    "@is_abstract": _is_abstract,
    "@name_class": _name_class,
    "@parent_class": _parent_class,
    "@power": _power,
    "@random": _random,
    "@random2": _random2,
    "@random_seed": _random_seed,
    "@state_offset": _state_offset,
    "object.bam": _bam,
    "object.builtinnametoclass": _name_class,
    "object.findclass": _name_class,
    "object.findfunction": _find_function,
    "object.getphysicstimestep": _time_step,
    "object.mstime": _ms_time,
    "object.mstimef": _ms_time_f,
    "object.validatenameindex": _validate_name_index,
}

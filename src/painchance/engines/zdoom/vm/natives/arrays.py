"""A dynamic array's methods."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, extend
from mypy_extensions import i64

from painchance.engines.zdoom.vm.arrays import DynamicArray
from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.maths import to_int, wrap
from painchance.engines.zdoom.vm.natives.formats import take_values
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS, Obj

MOST_ELEMENTS: Final = 1 << 24
_BITS: Final = 0xFFFFFFFF


def take_array(machine: Machine) -> DynamicArray:
    found = machine.take_object()
    assert isinstance(found, DynamicArray)
    return found


def take_into(machine: Machine, bank: i64, target: Obj, slot: i64) -> None:
    if bank == INTS:
        target.ints[slot] = machine.take_int()
    elif bank == FLOATS:
        target.floats[slot] = machine.take_float()
    elif bank == TEXTS:
        target.texts[slot] = machine.take_text()
    else:
        target.refs[slot] = machine.take_ref()


def pay_for(machine: Machine, array: DynamicArray, count: i64) -> None:
    """Before it gains that many elements."""
    if array.size() + count > MOST_ELEMENTS:
        raise machine.abort(f"an array would have more than {MOST_ELEMENTS} elements", "endless")
    machine.spend(8 * count)


def _copy(machine: Machine) -> None:
    array = take_array(machine)
    other = take_array(machine)
    if other is not array:
        machine.spend(8 * other.size())
        array.fill_from(other)
        array.most = other.size()


def _move(machine: Machine) -> None:
    array = take_array(machine)
    other = take_array(machine)
    array.ints, array.floats = other.ints, other.floats
    array.texts, array.refs = other.texts, other.refs
    array.most = other.most
    other.clear()
    other.most = 0


def _append(machine: Machine) -> None:
    array = take_array(machine)
    other = take_array(machine)
    pay_for(machine, array, other.size())
    if array.bank == INTS:
        array.ints = extend(array.ints, other.ints[:])
    elif array.bank == FLOATS:
        array.floats = extend(array.floats, other.floats[:])
    elif array.bank == TEXTS:
        array.texts = extend(array.texts, other.texts[:])
    else:
        array.refs = extend(array.refs, other.refs[:])
    array.make_room(array.size())


def _find(machine: Machine) -> None:
    """It gives the size if there is no such element. One that was destroyed is not yet null."""
    array = take_array(machine)
    size = array.size()
    at: i64 = 0
    if array.bank == INTS:
        whole = machine.take_int()
        while at < size and array.ints[at] != whole:
            at += 1
    elif array.bank == FLOATS:
        real = machine.take_float()
        while at < size and array.floats[at] != real:
            at += 1
    elif array.bank == TEXTS:
        text = machine.take_text()
        machine.spend(size * (len(text) >> 5))
        while at < size and array.texts[at] != text:
            at += 1
    else:
        pointer = machine.take_ref()
        while at < size and array.refs[at] is not pointer:
            at += 1
    machine.spend(at)
    machine.push_int(at)


def _push(machine: Machine) -> None:
    array = take_array(machine)
    pay_for(machine, array, 1)
    size = array.size()
    if array.bank == INTS:
        array.ints = append(array.ints, machine.take_int())
    elif array.bank == FLOATS:
        array.floats = append(array.floats, machine.take_float())
    elif array.bank == TEXTS:
        array.texts = append(array.texts, machine.take_text())
    else:
        array.refs = append(array.refs, machine.take_ref())
    array.make_room(size + 1)
    machine.push_int(size)


def _push_v(machine: Machine) -> None:
    array = take_array(machine)
    values: list[object] = [machine.take_text() if array.bank == TEXTS else machine.take_int()]
    values += take_values(machine)
    pay_for(machine, array, len(values))
    for value in values:
        if array.bank == TEXTS and isinstance(value, str):
            array.texts = append(array.texts, value)
        elif array.bank == INTS and isinstance(value, int | float):
            array.ints = append(array.ints, to_int(float(value)))
        else:
            wanted = "strings" if array.bank == TEXTS else "numbers"
            raise machine.abort(f"PushV takes only {wanted} for this array")
        array.make_room(array.size())
    machine.push_int(array.size() - 1)


def _pop(machine: Machine) -> None:
    array = take_array(machine)
    size = array.size()
    if size:
        array.pop()
    machine.push_bool(size > 0)


def _delete(machine: Machine) -> None:
    array = take_array(machine)
    size = array.size()
    start = machine.take_int() & _BITS
    end = min((start + machine.take_int()) & _BITS, size)
    if start == size - 1 and end == size:
        array.pop()
    elif start < end:
        machine.spend(size >> 2)
        array.splice(start, end)


def _insert(machine: Machine) -> None:
    """Past the end, it fills the gap."""
    array = take_array(machine)
    size = array.size()
    at = machine.take_int() & _BITS
    pay_for(machine, array, max(at - size, 0) + 1)
    if at >= size:
        array.lengthen(at - size + 1)
    else:
        machine.spend(size >> 2)
        array.splice(at + 1, at)
        array.make_room(size + 1)
    take_into(machine, array.bank, array, at)


def _shrink_to_fit(machine: Machine) -> None:
    array = take_array(machine)
    array.most = array.size()


def _grow(machine: Machine) -> None:
    array = take_array(machine)
    array.make_room((array.size() + machine.take_int()) & _BITS)


def _set_size(machine: Machine, array: DynamicArray, size: i64) -> None:
    more = size - array.size()
    if more > 0:
        pay_for(machine, array, more)
        array.lengthen(more)
    elif more < 0:
        machine.spend(size >> 2)
        array.resize(array.bank, size)


def _resize(machine: Machine) -> None:
    _set_size(machine, take_array(machine), machine.take_int() & _BITS)


def _reserve(machine: Machine) -> None:
    array = take_array(machine)
    size = array.size()
    _set_size(machine, array, (size + machine.take_int()) & _BITS)
    machine.push_int(size)


def _max(machine: Machine) -> None:
    machine.push_int(wrap(take_array(machine).most))


def _clear(machine: Machine) -> None:
    take_array(machine).clear()


NATIVES: Final[dict[str, Native]] = {
    "@array.append": _append,
    "@array.clear": _clear,
    "@array.copy": _copy,
    "@array.delete": _delete,
    "@array.find": _find,
    "@array.grow": _grow,
    "@array.insert": _insert,
    "@array.max": _max,
    "@array.move": _move,
    "@array.pop": _pop,
    "@array.push": _push,
    "@array.pushv": _push_v,
    "@array.reserve": _reserve,
    "@array.resize": _resize,
    "@array.shrinktofit": _shrink_to_fit,
}

"""The methods of a map and of its iterator."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.maps import NOWHERE, Map, MapIterator, Table, text_code
from painchance.engines.zdoom.vm.maths import single
from painchance.engines.zdoom.vm.natives.arrays import take_into
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS

MOST_PLACES: Final = 1 << 22


def settle(machine: Machine, table: Table) -> None:
    """Pays for the work that the table has done."""
    work = table.work
    table.work = 0
    machine.spend(4 * work)


def code_of(machine: Machine, text: str) -> i64:
    machine.spend(2 * len(text))
    return text_code(text)


def place_for(machine: Machine, map: Map, code: i64, text: str) -> i64:
    """Where a key lies. One that is new is added, with a value of zero, empty or null."""
    place = map.table.find(code, text)
    if place == NOWHERE:
        place = map.add(code, text)
        _blank(map.table, place)
        map.revision += 1
        if map.table.size > MOST_PLACES:
            raise machine.abort(f"a map would need room for over {MOST_PLACES} keys", "endless")
    settle(machine, map.table)
    return place


def _blank(table: Table, place: i64) -> None:
    if table.bank == INTS:
        table.values.ints[place] = 0
    elif table.bank == FLOATS:
        table.values.floats[place] = 0.0
    elif table.bank == TEXTS:
        table.values.texts[place] = ""
    else:
        table.values.refs[place] = None


def _take_map(machine: Machine) -> Map:
    found = machine.take_object()
    assert isinstance(found, Map)
    return found


def _take_place(machine: Machine, map: Map, adds: bool) -> i64:
    text = ""
    if map.type.key.bank == TEXTS:
        text = machine.take_text()
        code = code_of(machine, text)
    else:
        code = machine.take_int()
    if adds:
        return place_for(machine, map, code, text)
    place = map.table.find(code, text)
    settle(machine, map.table)
    return place


def _take_value(machine: Machine, map: Map, place: i64) -> None:
    type = map.type.of
    values = map.table.values
    take_into(machine, type.bank, values, place)
    if type is types.FLOAT:
        values.floats[place] = single(values.floats[place])


def _push_value(machine: Machine, table: Table, place: i64) -> None:
    values = table.values
    if table.bank == INTS:
        machine.push_int(0 if place == NOWHERE else values.ints[place])
    elif table.bank == FLOATS:
        machine.push_float(0.0 if place == NOWHERE else values.floats[place])
    elif table.bank == TEXTS:
        machine.push_text("" if place == NOWHERE else values.texts[place])
    else:
        machine.push_ref(None if place == NOWHERE else values.ref(place))


def _replace_table(map: Map, table: Table) -> None:
    map.table = table
    map.revision += 1


def _copy(machine: Machine) -> None:
    """A map copied to itself is emptied first."""
    map = _take_map(machine)
    other = _take_map(machine)
    table = Table(map.table.bank, 1) if other is map else other.table
    _replace_table(map, table.rebuilt(table.used))
    settle(machine, map.table)


def _move(machine: Machine) -> None:
    map = _take_map(machine)
    other = _take_map(machine)
    _replace_table(map, other.table)
    _replace_table(other, Table(map.table.bank, 1))


def _swap(machine: Machine) -> None:
    map = _take_map(machine)
    other = _take_map(machine)
    table = map.table
    _replace_table(map, other.table)
    _replace_table(other, table)


def _clear(machine: Machine) -> None:
    map = _take_map(machine)
    _replace_table(map, Table(map.table.bank, 1))


def _count_used(machine: Machine) -> None:
    machine.push_int(_take_map(machine).table.used)


def _get(machine: Machine) -> None:
    map = _take_map(machine)
    place = _take_place(machine, map, True)
    _push_value(machine, map.table, place)


def _check_key(machine: Machine) -> None:
    machine.push_bool(_take_place(machine, _take_map(machine), False) != NOWHERE)


def _get_if_exists(machine: Machine) -> None:
    map = _take_map(machine)
    _push_value(machine, map.table, _take_place(machine, map, False))


def _check_value(machine: Machine) -> None:
    map = _take_map(machine)
    place = _take_place(machine, map, False)
    _push_value(machine, map.table, place)
    machine.push_bool(place != NOWHERE)


def _insert(machine: Machine) -> None:
    map = _take_map(machine)
    _take_value(machine, map, _take_place(machine, map, True))
    map.revision += 1


def _insert_new(machine: Machine) -> None:
    map = _take_map(machine)
    place = _take_place(machine, map, True)
    _blank(map.table, place)
    map.revision += 1


def _remove(machine: Machine) -> None:
    map = _take_map(machine)
    place = _take_place(machine, map, False)
    if place != NOWHERE:
        map.table.remove(place)
    map.revision += 1


def _take_iterator(machine: Machine) -> MapIterator:
    found = machine.take_object()
    assert isinstance(found, MapIterator)
    return found


def _restart(machine: Machine, iterator: MapIterator) -> None:
    map = iterator.map
    if map is not None:
        iterator.revision = map.revision
        iterator.place = NOWHERE
    machine.push_bool(map is not None)


def _init(machine: Machine) -> None:
    iterator = _take_iterator(machine)
    iterator.map = _take_map(machine)
    _restart(machine, iterator)


def _reinit(machine: Machine) -> None:
    _restart(machine, _take_iterator(machine))


def _valid(machine: Machine) -> None:
    iterator = _take_iterator(machine)
    map = iterator.map
    is_current = map is not None and map.revision == iterator.revision
    machine.push_bool(is_current and map is not None and 0 <= iterator.place < map.table.size)


def _map_of(machine: Machine, iterator: MapIterator, needs_key: bool) -> Map:
    map = iterator.map
    if map is None:
        raise machine.abort("the map iterator was used before Init")
    if map.revision != iterator.revision:
        raise machine.abort("the map has changed since its iterator began")
    if needs_key and not 0 <= iterator.place < map.table.size:
        raise machine.abort("the map iterator is before the first key or after the last")
    return map


def _next(machine: Machine) -> None:
    iterator = _take_iterator(machine)
    map = _map_of(machine, iterator, False)
    key = map.type.key
    if iterator.place == NOWHERE and map.table.used > 1 and key.bank == INTS and not _is_plain(key):
        # The order follows the numbers that the engine gave them, which are not ours.
        machine.cannot(f"the order of a Map whose keys are of type {key.name}")
    iterator.place = map.table.after(iterator.place)
    settle(machine, map.table)
    machine.push_bool(iterator.place < map.table.size)


def _is_plain(key: types.Type) -> bool:
    return key.is_int or key is types.COLOR


def _get_key(machine: Machine) -> None:
    iterator = _take_iterator(machine)
    map = _map_of(machine, iterator, True)
    if map.type.key.bank == TEXTS:
        machine.push_text(map.table.texts[iterator.place])
    else:
        machine.push_int(map.table.codes[iterator.place])


def _get_value(machine: Machine) -> None:
    iterator = _take_iterator(machine)
    _push_value(machine, _map_of(machine, iterator, True).table, iterator.place)


def _set_value(machine: Machine) -> None:
    iterator = _take_iterator(machine)
    _take_value(machine, _map_of(machine, iterator, True), iterator.place)


NATIVES: Final[dict[str, Native]] = {
    "@map.checkkey": _check_key,
    "@map.checkvalue": _check_value,
    "@map.clear": _clear,
    "@map.copy": _copy,
    "@map.countused": _count_used,
    "@map.get": _get,
    "@map.getifexists": _get_if_exists,
    "@map.insert": _insert,
    "@map.insertnew": _insert_new,
    "@map.move": _move,
    "@map.remove": _remove,
    "@map.swap": _swap,
    "@mapiterator.getkey": _get_key,
    "@mapiterator.getvalue": _get_value,
    "@mapiterator.init": _init,
    "@mapiterator.next": _next,
    "@mapiterator.reinit": _reinit,
    "@mapiterator.setvalue": _set_value,
    "@mapiterator.valid": _valid,
}

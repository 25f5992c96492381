"""Dictionary, the class that came before maps, and its iterator."""

from __future__ import annotations

from typing import Final

from librt.vecs import append

from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import LONGEST_TEXT, Machine
from painchance.engines.zdoom.vm.maps import NOWHERE, Map, MapIterator
from painchance.engines.zdoom.vm.natives.maps import code_of, place_for, settle
from painchance.engines.zdoom.vm.natives.texts import before_nul
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.types import STRING
from painchance.formats.limits import load_json

_ESCAPES: Final = {
    **{it: f"\\u{it:04X}" for it in range(32)},
    **{ord(it): "\\" + letter for it, letter in zip('\b\f\n\r\t"\\', 'bfnrt"\\', strict=True)},
}


def _has_part(holder: Obj) -> bool:
    """The map or the iterator is kept after the fields, since `new` can make the holder too."""
    return len(holder.refs) > len(holder.kind.defaults.refs)


def _map_in(dictionary: Obj) -> Map:
    if not _has_part(dictionary):
        dictionary.refs = append(dictionary.refs, Map(STRING.map_from(STRING)))
    found = dictionary.refs[len(dictionary.refs) - 1]
    assert isinstance(found, Map)
    return found


def _new(machine: Machine, key: str) -> Obj:
    machine.spend(100)
    return machine.program.library_class(key).defaults.copy()


def _put(machine: Machine, map: Map, key: str, value: str) -> None:
    place = place_for(machine, map, code_of(machine, key), key)
    map.table.values.texts[place] = value


def _create(machine: Machine) -> None:
    machine.push_ref(_new(machine, "dictionary"))


def _insert(machine: Machine) -> None:
    _put(machine, _map_in(machine.take_object()), machine.take_text(), machine.take_text())


def _remove(machine: Machine) -> None:
    table = _map_in(machine.take_object()).table
    key = machine.take_text()
    place = table.find(code_of(machine, key), key)
    if place != NOWHERE:
        table.remove(place)
    settle(machine, table)


def _at(machine: Machine) -> None:
    table = _map_in(machine.take_object()).table
    key = machine.take_text()
    place = table.find(code_of(machine, key), key)
    settle(machine, table)
    machine.push_text("" if place == NOWHERE else table.values.texts[place])


def _quoted(text: str) -> str:
    return f'"{before_nul(text).translate(_ESCAPES)}"'


def _to_string(machine: Machine) -> None:
    table = _map_in(machine.take_object()).table
    pairs: list[str] = []
    length = 0
    place = table.after(NOWHERE)
    while place < table.size:
        pairs.append(f"{_quoted(table.texts[place])}:{_quoted(table.values.texts[place])}")
        length += len(pairs[-1])
        machine.spend(50 + len(pairs[-1]))
        if length > LONGEST_TEXT:
            machine.check_text(length)
        place = table.after(place)
    settle(machine, table)
    machine.push_text("{" + ",".join(pairs) + "}")


def _as_bytes(text: str) -> str:
    return before_nul(text.encode("utf-8", "surrogateescape").decode("latin-1"))


def _from_string(machine: Machine) -> None:
    text = machine.take_text()
    machine.spend(10 * len(text))
    if text == "null":
        machine.push_ref(None)
        return
    made = _new(machine, "dictionary")
    try:
        # As a tuple of pairs, an object keeps its repeated keys and is told from a list.
        source = (text or "{}").encode("latin-1").decode("utf-8", "surrogateescape")
        pairs = load_json(source, object_pairs_hook=tuple)
        if not isinstance(pairs, tuple) or not all(isinstance(it[1], str) for it in pairs):
            raise ValueError
        for key, value in pairs:
            _put(machine, _map_in(made), _as_bytes(key), _as_bytes(value))
    except ValueError:
        raise machine.abort("Dictionary.FromString needs a JSON object of strings") from None
    machine.push_ref(made)


def _create_iterator(machine: Machine) -> None:
    iterator = MapIterator()
    iterator.map = _map_in(machine.take_object())
    made = _new(machine, "dictionaryiterator")
    made.refs = append(made.refs, iterator)
    machine.push_ref(made)


def _take_iterator(machine: Machine) -> MapIterator:
    holder = machine.take_object()
    found = holder.refs[len(holder.refs) - 1] if _has_part(holder) else None
    return found if isinstance(found, MapIterator) else MapIterator()


def _next(machine: Machine) -> None:
    """After the last key it stays there."""
    iterator = _take_iterator(machine)
    if iterator.map is None:
        raise machine.abort("the DictionaryIterator was not made by Create")
    table = iterator.map.table
    place = table.after(iterator.place)
    settle(machine, table)
    if place < table.size:
        iterator.place = place
    machine.push_bool(place < table.size)


def _key(machine: Machine) -> None:
    iterator = _take_iterator(machine)
    map, place = iterator.map, iterator.place
    machine.push_text("" if map is None or place == NOWHERE else map.table.texts[place])


def _value(machine: Machine) -> None:
    iterator = _take_iterator(machine)
    map, place = iterator.map, iterator.place
    machine.push_text("" if map is None or place == NOWHERE else map.table.values.texts[place])


NATIVES: Final[dict[str, Native]] = {
    "dictionary.at": _at,
    "dictionary.create": _create,
    "dictionary.fromstring": _from_string,
    "dictionary.insert": _insert,
    "dictionary.remove": _remove,
    "dictionary.tostring": _to_string,
    "dictionaryiterator.create": _create_iterator,
    "dictionaryiterator.key": _key,
    "dictionaryiterator.next": _next,
    "dictionaryiterator.value": _value,
}

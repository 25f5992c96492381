"""Maps. Scripts see the order of the engine's hash table, so each key lies where it would there."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.zdoom.vm.arrays import copy_slot
from painchance.engines.zdoom.vm.classes import PLAIN
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.types import Type

NOWHERE: Final = -1
_FREE: Final = -2
_BITS: Final = 0xFFFFFFFF


@final
class Table:
    """TMap. A key is a code and a text: a number and "", or a string's hash and the string."""

    def __init__(self, bank: i64, room: i64) -> None:
        size: i64 = 1
        while size < room:
            size <<= 1
        self.bank = bank
        self.size = size
        self.used: i64 = 0
        self.work: i64 = size  # steps that nobody has paid for yet
        self.codes = vec[i64]([0] * size)
        self.texts = vec[str]([""] * size)
        self.values = Obj(PLAIN)
        self.values.resize(bank, size)
        self._links = vec[i64]([_FREE] * size)  # to the next place with the same home
        self._spare = size  # free places are sought downward from here, and never above it again

    def find(self, code: i64, text: str) -> i64:
        place = code & (self.size - 1)
        if self._links[place] == _FREE:
            return NOWHERE
        while place != NOWHERE and (self.codes[place] != code or self.texts[place] != text):
            place = self._links[place]
            self.work += 1
        return place

    def after(self, place: i64) -> i64:
        """The next place in use, or `size`."""
        place += 1
        while place < self.size and self._links[place] == _FREE:
            place += 1
            self.work += 1
        return min(place, self.size)

    def add(self, code: i64, text: str) -> i64:
        """A place for a new key, with any value in it; or NOWHERE if the table must grow."""
        links = self._links
        place = code & (self.size - 1)
        if links[place] == _FREE:
            links[place] = NOWHERE
        else:
            spare = self._spare - 1
            while spare >= 0 and links[spare] != _FREE:
                spare -= 1
            if spare < 0:
                return NOWHERE
            self._spare = spare
            if self.codes[place] & (self.size - 1) == place:
                links[spare] = links[place]
                links[place] = spare
                place = spare
            else:  # what lies there is away from its own home, and gives way
                links[self._before(place)] = spare
                self._move(place, spare)
                links[place] = NOWHERE
        self.codes[place] = code
        self.texts[place] = text
        self.used += 1
        return place

    def remove(self, place: i64) -> None:
        links = self._links
        following = links[place]
        if self.codes[place] & (self.size - 1) != place:
            links[self._before(place)] = following
        elif following != NOWHERE:
            self._move(following, place)
            place = following
        links[place] = _FREE
        self.used -= 1

    def rebuilt(self, room: i64) -> Table:
        made = Table(self.bank, room)
        place = self.after(NOWHERE)
        while place < self.size:
            new = made.add(self.codes[place], self.texts[place])
            copy_slot(self.bank, self.values, place, made.values, new)
            place = self.after(place)
        made.work += self.size
        return made

    def _before(self, place: i64) -> i64:
        found = self.codes[place] & (self.size - 1)
        while self._links[found] != place:
            found = self._links[found]
            self.work += 1
        return found

    def _move(self, start: i64, end: i64) -> None:
        self.codes[end] = self.codes[start]
        self.texts[end] = self.texts[start]
        self._links[end] = self._links[start]
        copy_slot(self.bank, self.values, start, self.values, end)


@final
class Map(Obj):
    def __init__(self, type: Type) -> None:
        super().__init__(PLAIN)
        self.type = type
        self.table = Table(type.of.bank, 1)
        self.revision: i64 = 0  # a change ends every iterator

    def copy(self) -> Map:
        made = Map(self.type)
        if self.table.used:
            made.table = self.table.rebuilt(self.table.used)
        return made

    def add(self, code: i64, text: str) -> i64:
        place = self.table.add(code, text)
        if place == NOWHERE:
            self.table = self.table.rebuilt(self.table.size * 2)
            place = self.table.add(code, text)
        return place


@final
class MapIterator(Obj):
    def __init__(self) -> None:
        super().__init__(PLAIN)
        self.map: Map | None = None
        self.revision: i64 = 0
        self.place: i64 = NOWHERE

    def copy(self) -> MapIterator:
        made = MapIterator()
        made.map, made.revision, made.place = self.map, self.revision, self.place
        return made


def text_code(text: str) -> i64:
    """SuperFastHash, by Paul Hsieh, started from zero."""
    code: i64 = 0
    size: i64 = len(text)
    end = size & -4
    for at in range(i64(0), end, 4):
        code = (code + _pair(text, at)) & _BITS
        code = (code << 16 ^ _pair(text, at + 2) << 11 ^ code) & _BITS
        code = (code + (code >> 11)) & _BITS
    if size - end == 3:
        code = (code + _pair(text, end)) & _BITS
        code = (code ^ code << 16 ^ _signed(text, end + 2) << 18) & _BITS
        code += code >> 11
    elif size - end == 2:
        code = _stirred(code + _pair(text, end), 11, 17)
    elif size - end == 1:
        code = _stirred(code + _signed(text, end), 10, 1)
    return _stirred(_stirred(_stirred(code, 3, 5), 4, 17), 25, 6)


def _stirred(code: i64, up: i64, down: i64) -> i64:
    code &= _BITS
    code = (code ^ code << up) & _BITS
    return (code + (code >> down)) & _BITS


def _pair(text: str, at: i64) -> i64:
    return ord(text[at]) | ord(text[at + 1]) << 8


def _signed(text: str, at: i64) -> i64:
    return (ord(text[at]) ^ 128) - 128

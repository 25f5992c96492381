"""Dynamic arrays."""

from __future__ import annotations

from typing import final

from librt.vecs import extend, pop, vec
from mypy_extensions import i64

from painchance.engines.zdoom.vm.classes import PLAIN
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS, Obj


@final
class DynamicArray(Obj):
    """Its bank holds exactly its elements."""

    def __init__(self, bank: i64) -> None:
        super().__init__(PLAIN)
        self.bank = bank
        self.most: i64 = 0  # how many the engine would have room for, which scripts can ask

    def copy(self) -> DynamicArray:
        made = DynamicArray(self.bank)
        made.most = self.size()
        if made.most:
            made.fill_from(self)
        return made

    def size(self) -> i64:
        return self.length(self.bank)

    def make_room(self, size: i64) -> None:
        """TArray::Grow."""
        if size > self.most:
            self.most = max(size, self.most + (self.most >> 1) if self.most >= 16 else 16)

    def lengthen(self, count: i64) -> None:
        """By elements that are zero, empty or null."""
        self.make_room(self.size() + count)
        if self.bank == INTS:
            self.ints = extend(self.ints, vec[i64]([0] * count))
        elif self.bank == FLOATS:
            self.floats = extend(self.floats, vec[float]([0.0] * count))
        elif self.bank == TEXTS:
            self.texts = extend(self.texts, vec[str]([""] * count))
        else:
            self.refs = extend(self.refs, vec[Obj | None]([None] * count))

    def pop(self) -> None:
        if self.bank == INTS:
            self.ints = pop(self.ints)[0]
        elif self.bank == FLOATS:
            self.floats = pop(self.floats)[0]
        elif self.bank == TEXTS:
            self.texts = pop(self.texts)[0]
        else:
            self.refs = pop(self.refs)[0]

    def splice(self, end: i64, start: i64) -> None:
        """Joins what is before `end` to what is from `start` on. The two may overlap."""
        if self.bank == INTS:
            self.ints = extend(self.ints[:end], self.ints[start:])
        elif self.bank == FLOATS:
            self.floats = extend(self.floats[:end], self.floats[start:])
        elif self.bank == TEXTS:
            self.texts = extend(self.texts[:end], self.texts[start:])
        else:
            self.refs = extend(self.refs[:end], self.refs[start:])

    def clear(self) -> None:
        self.resize(self.bank, 0)


def copy_slot(bank: i64, source: Obj, start: i64, target: Obj, end: i64) -> None:
    if bank == INTS:
        target.ints[end] = source.ints[start]
    elif bank == FLOATS:
        target.floats[end] = source.floats[start]
    elif bank == TEXTS:
        target.texts[end] = source.texts[start]
    else:
        target.refs[end] = source.refs[start]

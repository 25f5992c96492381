"""What a pointer in a script can point at.

Every value is kept in one of four banks. A field is a slot in its object's bank, and a vector or a
fixed array is a run of slots. A struct, a dynamic array or a map is an object of its own, owned by
the slot that holds it. The machine's registers are the banks of one more object, so an `out`
parameter is always an object and a slot.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import extend, vec
from mypy_extensions import i64

if TYPE_CHECKING:
    from painchance.engines.zdoom.vm.classes import Class

INTS: Final = 0  # also bools, names, sounds, colours and labels; a uint has an int's bits
FLOATS: Final = 1
TEXTS: Final = 2  # UTF-8, with one character for each byte
REFS: Final = 3
NO_BANK: Final = 4


class Obj:
    def __init__(self, kind: Class) -> None:
        self.kind = kind
        self.is_destroyed = False  # then a field that points at it reads as null
        self.ints = vec[i64]()
        self.floats = vec[float]()
        self.texts = vec[str]()
        self.refs = vec[Obj | None]()

    def fill_from(self, other: Obj) -> None:
        """Takes a copy of its values, and of all that it owns."""
        self.ints = other.ints[:]
        self.floats = other.floats[:]
        self.texts = other.texts[:]
        self.refs = other.refs[:]
        for slot in other.kind.owned:
            part = other.refs[slot]
            if part is not None:
                self.refs[slot] = part.copy()

    def copy(self) -> Obj:
        made = Obj(self.kind)
        made.fill_from(self)
        return made

    def length(self, bank: i64) -> i64:
        if bank == INTS:
            return len(self.ints)
        if bank == FLOATS:
            return len(self.floats)
        return len(self.texts) if bank == TEXTS else len(self.refs)

    def resize(self, bank: i64, length: i64) -> None:
        """New slots are zero, empty or null."""
        kept = min(length, self.length(bank))
        more = length - kept
        if bank == INTS:
            self.ints = extend(self.ints[:kept], vec[i64]([0] * more))
        elif bank == FLOATS:
            self.floats = extend(self.floats[:kept], vec[float]([0.0] * more))
        elif bank == TEXTS:
            self.texts = extend(self.texts[:kept], vec[str]([""] * more))
        else:
            self.refs = extend(self.refs[:kept], vec[Obj | None]([None] * more))

    def ref(self, slot: i64) -> Obj | None:
        """As a script reads it."""
        found = self.refs[slot]
        return None if found is None or found.is_destroyed else found

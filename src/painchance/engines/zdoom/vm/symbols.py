"""What a name in a script can stand for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.objects import FLOATS, INTS, TEXTS, Obj
from painchance.engines.zdoom.vm.types import Type

if TYPE_CHECKING:
    from painchance.engines.zdoom.vm.classes import Class
    from painchance.engines.zdoom.vm.functions import Function

NO_BIT: Final = -1


@final
class Value:
    """A constant. Its type's bank says which field holds it."""

    def __init__(self, type: Type, whole: i64 = 0, text: str = "", ref: Obj | None = None) -> None:
        self.type = type
        self.whole = whole
        self.reals: list[float] = []  # one, or a vector's
        self.text = text
        self.ref = ref

    def store(self, into: Obj, slot: i64) -> None:
        bank = self.type.bank
        if bank == INTS:
            into.ints[slot] = self.whole
        elif bank == FLOATS:
            for index, real in enumerate(self.reals):
                into.floats[slot + index] = real
        elif bank == TEXTS:
            into.texts[slot] = self.text
        else:
            into.refs[slot] = self.ref


class Symbol:
    def __init__(self, name: str) -> None:
        self.name = name
        self.modifiers: i64 = 0  # with exactly the scope that it has, written or inherited
        self.version: i64 = 0  # the first that has it, or with DEPRECATED the first to warn
        self.file = ""
        self.line: i64 = 0


@final
class Constant(Symbol):
    def __init__(self, name: str, value: Value) -> None:
        super().__init__(name)
        self.value = value


@final
class TypeSymbol(Symbol):
    """A class stands for a pointer to it, a struct for itself, and an enum for int."""

    def __init__(self, name: str, type: Type) -> None:
        super().__init__(name)
        self.type = type


@final
class Field(Symbol):
    """With META it is in its class's `meta`. With STATIC it is in `storage`, or else a global."""

    def __init__(self, name: str, type: Type, owner: Class, slot: i64) -> None:
        super().__init__(name)
        self.type = type
        self.owner = owner
        self.slot = slot
        self.bit: i64 = NO_BIT  # a flag is a bool, kept as one bit of the slot
        self.storage: Obj | None = None
        # A field that is computed. Both take the object and `slot`, and the setter then the value.
        self.getter: Function | None = None
        self.setter: Function | None = None


@final
class Namespace:
    """The global names of one ZScript or DECORATE lump with all that it includes."""

    def __init__(self, parent: Namespace | None, version: i64) -> None:
        self.parent = parent  # the one loaded before, whose names it also sees
        self.version = version
        self.symbols: dict[str, Symbol] = {}
        self.is_library = False
        self.is_decorate = False
        self.root: Namespace = self if parent is None else parent.root
        self.weight: i64 = 0  # in the root, that of all classes together

    def find(self, key: str) -> Symbol | None:
        space: Namespace | None = self
        while space is not None:
            found = space.symbols.get(key)
            if found is not None:
                return found
            space = space.parent
        return None

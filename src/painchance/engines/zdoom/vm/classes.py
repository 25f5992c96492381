"""Classes and structs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.zdoom.syntax.modifiers import NATIVE
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.symbols import Field, Namespace, Symbol

if TYPE_CHECKING:
    from painchance.engines.zdoom.vm.actorinfo import ActorInfo
    from painchance.engines.zdoom.vm.functions import Function


@final
class Class:
    def __init__(self, name: str, parent: Class | None, namespace: Namespace) -> None:
        self.name = name
        self.key = name.lower()
        self.parent = parent
        self.namespace = namespace
        self.file = ""
        self.line: i64 = 0
        self.modifiers: i64 = 0  # with its scope, written or inherited
        self.version: i64 = 0
        self.is_struct = False
        self.heirs: list[str] = []  # the keys of those that may inherit from it, if it is SEALED
        self.weight: i64 = 0  # its memory with all that it owns, in slots
        self.nesting: i64 = 0  # of the structs in it
        self.alignment: i64 = 1  # of a struct, in the engine's bytes
        # It or an ancestor is known only by name, so a member that is not found may still exist.
        self.is_opaque: bool = parent is not None and parent.is_opaque
        self.absent: str = "" if parent is None else parent.absent  # an ancestor never defined
        self.symbols: dict[str, Symbol] = {}  # its own
        self.virtuals: list[Function] = []
        self.owned = vec[i64]()  # the slots of REFS that hold a struct, a dynamic array or a map
        self.info: ActorInfo | None = None  # every actor has one
        self.depth: i64 = 0 if parent is None else parent.depth + 1
        self.lineage: vec[Class] = vec[Class]() if parent is None else parent.lineage[:]
        self.meta: Obj | None = None
        # A new instance is a copy of this. It is also the value of a pointer to the class, so
        # `GetDefaultByType`, casts and `is` treat classes and their instances alike.
        self.defaults = Obj(self)
        self.lineage = append(self.lineage, self)
        self.pointer = types.of_class(types.OBJECT, name, self)
        self.readonly_pointer = types.of_class(types.OBJECT, f"readonly<{name}>", self, True)
        self.class_pointer = types.of_class(types.CLASS, f"class<{name}>", self)
        self.struct = types.of_class(types.STRUCT, name, self)

    @property
    def is_native(self) -> bool:
        return bool(self.modifiers & NATIVE)

    def is_a(self, other: Class) -> bool:
        depth = other.depth
        return depth <= self.depth and self.lineage[depth] is other

    def descends_from(self, name: str) -> bool:
        """`is_a`, for a class that is known by its name."""
        key = name.lower()
        for it in self.lineage:
            if it.key == key:
                return True
        return False

    def find(self, key: str) -> Symbol | None:
        """Its own, or an ancestor's."""
        kind: Class | None = self
        while kind is not None:
            found = kind.symbols.get(key)
            if found is not None:
                return found
            kind = kind.parent
        return None

    def slot(self, key: str) -> i64:
        """Of a field that a native needs, or -1 if the library does not declare it."""
        found = self.find(key)
        return found.slot if isinstance(found, Field) else -1


# The class of what has no fields, such as a dynamic array.
PLAIN: Final = Class("", None, Namespace(None, 0))

"""A library and its mods, loaded. Worlds share one, and add only code and names to it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.actorinfo import Awaited, DamageType
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Code, Function, Native
from painchance.engines.zdoom.vm.names import Names
from painchance.engines.zdoom.vm.stack import Stack
from painchance.engines.zdoom.vm.states import Label, State, find_state, label_keys
from painchance.engines.zdoom.vm.symbols import Namespace, TypeSymbol
from painchance.engines.zdoom.vm.types import Type

# A jump by a number that is not constant adds that many of these to its own state's label.
STATE_STEP: Final = 1 << 32


@final
class Program:
    def __init__(
        self, natives: dict[str, Native], compile: Callable[[Program, Function], Code]
    ) -> None:
        self.natives = natives  # by "class.function" in lower case; the language's begin with @
        self.compile = compile
        self.log = Log()
        self.names = Names(["None"])
        self.sounds = Names([""])
        self.sprites = Names(["TNT1", "----", "####"])
        self.generators: list[tuple[str, bool]] = []  # each spelling, and if it is client-side
        self.labels = [Label([])]
        self.classes: dict[str, Class] = {}  # by key, in the order of their definitions
        self.functions: list[Function] = []  # all that have a body
        self.state_count: i64 = 0
        self.library = Namespace(None, 0)
        self.library.is_library = True
        self.globals = Class("_", None, self.library)  # its fields are the global variables
        self.cvars: dict[str, Type] = {}
        self.user_cvars: set[str] = set()  # a script cannot read these by name
        self.specials: dict[str, tuple[int, int, int]] = {}  # number, least and most arguments
        # The keys of all that the engine declares and the built-in library does not: a global as
        # "key", and a member as "class.key".
        self.undeclared: set[str] = set()
        self.damage_types: dict[int, DamageType] = {}  # by number in `names`
        # For Inventory.DefMaxAmount and Weapon.DefaultKickback. MAPINFO may replace Doom's.
        self.default_max_amount: i64 = 25
        self.default_kickback: i64 = 100
        self.awaited: dict[str, Awaited] = {}  # by key
        self.builtins: dict[object, Function] = {}  # the compiler's own
        self.function_types: dict[object, Type] = {}  # so that each exists once
        self.spare_stacks: list[Stack] = []  # of machines that are finished
        self._label_numbers: dict[object, int] = {}

    def library_class(self, key: str) -> Class:
        """A class or a struct that every library has."""
        found = self.library.symbols[key]
        assert isinstance(found, TypeSymbol)
        return found.type.kind

    def struct_pointer(self, key: str) -> Type:
        """To a native struct such as State, or UNKNOWN if the library lacks it."""
        found = self.library.symbols.get(key)
        return found.type.pointer() if isinstance(found, TypeSymbol) else types.UNKNOWN

    def may_have(self, kind: Class, key: str) -> bool:
        """Whether the real engine may have a member that was not found."""
        return kind.is_opaque or self.leaves_out(kind, key)

    def leaves_out(self, kind: Class, key: str) -> bool:
        """Whether the real engine has such a member, which the built-in library does not."""
        if self.undeclared:
            for ancestor in kind.lineage:
                if f"{ancestor.key}.{key}" in self.undeclared:
                    return True
        return False

    def generator(self, spelling: str, is_client_side: bool = False) -> i64:
        if (spelling, is_client_side) not in self.generators:
            self.generators.append((spelling, is_client_side))
        return self.generators.index((spelling, is_client_side))

    def label(self, text: str) -> i64:
        keys = label_keys(text)
        return self._number(keys[-1], Label(keys)) if keys else 0

    def label_of(self, state: State | None) -> i64:
        return 0 if state is None else self._number(state, Label([], state))

    def _number(self, key: object, label: Label) -> i64:
        if key not in self._label_numbers:
            self._label_numbers[key] = len(self.labels)
            self.labels.append(label)
        return self._label_numbers[key]

    def state_at(self, kind: Class, number: i64, is_exact: bool = False) -> State | None:
        """FStateLabelStorage::GetState."""
        index = number & (STATE_STEP - 1)
        label = self.labels[index if index < len(self.labels) else 0]
        state = label.state
        if state is None:
            return find_state(kind, label.keys, is_exact)
        if number >= STATE_STEP and state.owner.info is not None:
            states = state.owner.info.states
            index = state.index + number // STATE_STEP
            return states[index] if index < len(states) else None
        return state

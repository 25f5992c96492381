"""Functions, their signatures and their compiled code."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.log import Message
from painchance.engines.zdoom.syntax.tree import Body
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, REFS, TEXTS, Obj
from painchance.engines.zdoom.vm.symbols import Symbol, Value
from painchance.engines.zdoom.vm.types import UNKNOWN, Type

# It takes its arguments from the machine that it is given, and gives its results to it.
Native = Callable[[Any], None]


@final
class Parameter:
    """A struct, a dynamic array or a map is always passed as a POINTER, and never `is_out`."""

    def __init__(self, name: str, type: Type, is_out: bool = False) -> None:
        self.name = name
        self.key = name.lower()
        self.type = type
        self.is_out = is_out  # passed as an object in REFS and a slot in INTS
        self.is_reference = False  # the POINTER stands for what was declared
        self.default: Value | None = None


@final
class Function(Symbol):
    """A method first takes `self`; an ACTION then takes `invoker` and `stateinfo`."""

    def __init__(self, name: str, owner: Class) -> None:
        super().__init__(name)
        self.owner = owner
        self.namespace = owner.namespace
        self.self_class: Class | None = owner  # None if STATIC; Actor for a weapon's ACTION
        self.uses: i64 = mod.FOR_ALL
        self.parameters: list[Parameter] = []
        self.has_ellipsis = False
        self.returns: list[Type] = []
        self.index: i64 = -1  # in `Class.virtuals`
        self.last_line: i64 = 0
        self.body: Body | None = None
        self.native: Native | None = None  # None with NATIVE: it is not simulated
        self.is_cosmetic = False  # a native that has no bearing on play, and so does nothing
        self.code: Code | None = None
        # A state's action has no name. Unless `returns` is set, compiling finds it out.
        self.is_anonymous = False
        self.state_index: i64 = -1  # among its class's own states, of the first on its line
        self.state_count: i64 = 0
        self.is_unsafe = False  # DECORATE that reads an item's variable from the item's owner
        self._pointer: FunctionPointer | None = None
        self.is_measured = False
        self.int_arguments: i64 = 0
        self.float_arguments: i64 = 0
        self.text_arguments: i64 = 0
        self.ref_arguments: i64 = 0

    def measure(self) -> None:
        """Counts the registers that its arguments take."""
        counts = [0, 0, 0, int(self.implicit), 0]
        for it in self.parameters:
            if it.is_out:
                counts[INTS] += 1
                counts[REFS] += 1
            else:
                counts[it.type.bank] += it.type.width
        self.int_arguments, self.float_arguments = counts[INTS], counts[FLOATS]
        self.text_arguments, self.ref_arguments = counts[TEXTS], counts[REFS]
        self.is_measured = True

    def has_unknown_types(self) -> bool:
        """After an error or a doubt in its signature, which then fits any other."""
        return UNKNOWN in self.returns or UNKNOWN in [it.type for it in self.parameters]

    @property
    def title(self) -> str:
        return f"{self.owner.name}.{self.name}"

    @property
    def implicit(self) -> i64:
        """How many pointers come before the parameters."""
        if self.self_class is None:
            return 0
        return 3 if self.modifiers & mod.ACTION else 1

    @property
    def pointer(self) -> FunctionPointer:
        if self._pointer is None:
            self._pointer = FunctionPointer(self)
        return self._pointer


@final
class FunctionPointer(Obj):
    def __init__(self, function: Function) -> None:
        super().__init__(PLAIN)
        self.function = function


@final
class Call:
    """The callee's registers begin at these of the caller's. Arguments and results lie there."""

    def __init__(self, function: Function, ints: i64, floats: i64, texts: i64, refs: i64) -> None:
        self.function = function
        self.ints = ints
        self.floats = floats
        self.texts = texts
        self.refs = refs


@final
class Code:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.error: Message | None = None  # then it cannot be run
        self.words = vec[i64]()
        self.lines = vec[i64]()  # for each word
        self.constants = Obj(PLAIN)
        self.calls = vec[Call]()
        # How many registers it needs.
        self.ints: i64 = 0
        self.floats: i64 = 0
        self.texts: i64 = 0
        self.refs: i64 = 0

"""What a function comes to, with all that it calls."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from painchance.diagnostics import Position
from painchance.engines.zdoom.graph.values import NULL, UNKNOWN, Label, Value, options
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.symbols import Field

# What code may ask of its class: the function in a virtual's place, a meta field's value, or
# whether it inherits from another.
Question = int | Field | Class


@dataclass(frozen=True, slots=True)
class Call:
    """Of one of the library's functions, or of a line special."""

    key: str
    function: Function
    this: Value
    arguments: tuple[Value, ...]
    case: str = ""  # NEAR or FAR, under a test of melee range

    def given(self, *keys: str) -> Value:
        """The first of these parameters that the function has, or NULL."""
        for parameter, value in zip(self.function.parameters, self.arguments, strict=False):
            if parameter.key in keys:
                return value
        return NULL

    def labels(self) -> Iterator[Label]:
        return (it for each in self.arguments for it in options(each) if isinstance(it, Label))


@dataclass(slots=True)
class Summary:
    # How often it makes each call that `functions.py` knows. None if that depends on the game.
    calls: dict[Call, int | None] = field(default_factory=dict)
    writes: set[tuple[bool, str]] = field(default_factory=set)  # whether its own, and a field's key
    result: Value = UNKNOWN
    is_busy: bool = False  # it calls something that may change its state, or remove it
    is_direct: bool = True  # it calls none of the mod's functions
    lost: str = ""  # why a part of it could not be followed
    zero_divisors: list[Position] = field(default_factory=list)  # in its own code
    asked: dict[Question, object] = field(default_factory=dict)  # and the answers that it rests on

    def changes(self, *keys: str) -> bool:
        """Whether it assigns to one of these fields, of any object."""
        return any(key in keys for _, key in self.writes)

    def called(self, *keys: str) -> list[Call]:
        return [it for it in self.calls if it.key in keys]

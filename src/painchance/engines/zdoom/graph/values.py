"""What is known of a value in a script without running it."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from math import isfinite, prod

from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.integers import calculate, narrow
from painchance.model.effects import Span, exactly

_MOST_OUTCOMES = 1 << 14
_MOST_PARTS = 64  # of one roll
_MOST_OPTIONS = 64


class Mark(Enum):
    UNKNOWN = auto()
    NULL = auto()
    SELF = auto()  # the actor that acts: a monster, or whoever holds the weapon
    ITEM = auto()  # the weapon or other item whose code this is
    TARGET = auto()  # of SELF
    PLAYER = auto()  # SELF's PlayerInfo
    # Conditions.
    USUALLY = auto()  # true while it has its target and its ammunition
    RARELY = auto()
    IN_REACH = auto()
    OUT_OF_REACH = auto()


UNKNOWN, NULL, SELF, ITEM = Mark.UNKNOWN, Mark.NULL, Mark.SELF, Mark.ITEM


@dataclass(frozen=True, slots=True)
class Label:
    """A StateLabel, or the state that it stands for."""

    number: int  # in `Program.labels`
    is_rare: bool = False  # it comes up only for want of a target or of ammunition


@dataclass(frozen=True, slots=True)
class Spawned:
    """An actor that the code has just made."""

    kind: Class


@dataclass(frozen=True, slots=True)
class OneOf:
    options: tuple[Value, ...]  # labels, classes, names, NULL and UNKNOWN


@dataclass(frozen=True, slots=True, eq=False)
class Draw:
    """One call of a generator."""

    outcomes: Sequence[int]  # all equally likely


@dataclass(frozen=True, slots=True, eq=False)
class Roll:
    """Arithmetic on draws."""

    opcode: int
    detail: int
    parts: tuple[Value, ...]
    size: int


Value = int | float | str | Class | Mark | Label | Spawned | OneOf | Draw | Roll

_OPPOSITES: dict[Value, Value] = {
    **{0: 1, 1: 0, Mark.USUALLY: Mark.RARELY, Mark.RARELY: Mark.USUALLY},
    **{Mark.IN_REACH: Mark.OUT_OF_REACH, Mark.OUT_OF_REACH: Mark.IN_REACH},
}
_ON_INTS = frozenset(
    (
        *(op.ADD, op.SUBTRACT, op.MULTIPLY, op.DIVIDE, op.REMAINDER, op.AND, op.OR, op.XOR),
        *(op.SHIFT_LEFT, op.SHIFT_RIGHT, op.SHIFT_RIGHT_UNSIGNED),
    )
)
_ON_FLOATS: dict[int, Callable[[float, float], float]] = {
    op.ADD_FLOAT: operator.add,
    op.SUBTRACT_FLOAT: operator.sub,
    op.MULTIPLY_FLOAT: operator.mul,
    op.DIVIDE_FLOAT: operator.truediv,
}
_TESTS: dict[int, Callable[[float, float], bool]] = {
    **dict.fromkeys((op.IF_EQUAL, op.IF_FLOAT_EQUAL), operator.eq),
    **dict.fromkeys((op.IF_LESS, op.IF_FLOAT_LESS), operator.lt),
    op.IF_FLOAT_AT_MOST: operator.le,
}
_PRESENT = (SELF, ITEM, Mark.TARGET, Mark.PLAYER)


def options(value: Value) -> tuple[Value, ...]:
    return value.options if isinstance(value, OneOf) else (value,)


def either(one: Value, other: Value) -> Value:
    """Where two ways through the code meet."""
    if one is other or one == other:
        return one
    listed = (*options(one), *options(other))
    kept = dict.fromkeys(
        it if it is NULL or isinstance(it, Label | Class | str) else UNKNOWN for it in listed
    )
    is_of_use = any(isinstance(it, Label | Class | str) for it in kept)
    return OneOf(tuple(kept)) if is_of_use and len(kept) <= _MOST_OPTIONS else UNKNOWN


def rare(value: Value) -> Value:
    found = [Label(it.number, True) if isinstance(it, Label) else it for it in options(value)]
    return OneOf(tuple(found)) if len(found) > 1 else found[0]


def opposite(condition: Value) -> Value:
    return _OPPOSITES.get(condition, UNKNOWN)


def both(one: Value, other: Value) -> Value:
    """Of two conditions."""
    if one == 0 or other == 0:
        return 0
    if Mark.RARELY in (one, other):
        return Mark.RARELY
    if one == 1 or other == 1:
        return other if one == 1 else one
    return other if one is Mark.USUALLY else one if other is Mark.USUALLY else UNKNOWN


def compare(opcode: int, parts: list[Value]) -> Value:
    """Whether the machine would take this jump."""
    if opcode & 1:
        return opposite(compare(opcode ^ 1, parts))
    first, last = parts[0], parts[-1]
    if opcode == op.IF_ZERO:
        return int(first == 0) if isinstance(first, int) else opposite(first)
    if opcode == op.IF_NULL or (opcode == op.IF_SAME and NULL in parts):
        pointer = last if first is NULL else first
        if pointer is NULL or isinstance(pointer, Class):
            return int(pointer is NULL)
        return Mark.RARELY if pointer in _PRESENT or isinstance(pointer, Spawned) else UNKNOWN
    if isinstance(first, int | float) and isinstance(last, int | float) and opcode in _TESTS:
        return int(_TESTS[opcode](first, last))
    if isinstance(first, str) and isinstance(last, str) and opcode == op.IF_EQUAL:
        return int(first.lower() == last.lower())
    return UNKNOWN


def operate(opcode: int, detail: int, parts: list[Value]) -> Value:
    numbers = [it for it in parts if isinstance(it, int | float)]
    if len(numbers) == len(parts):
        result = _calculate(opcode, detail, numbers)
        return UNKNOWN if result is None else result
    if not all(isinstance(it, int | float | Draw | Roll) for it in parts):
        return UNKNOWN
    size = sum(it.size if isinstance(it, Roll) else 1 for it in parts) + 1
    return Roll(opcode, detail, tuple(parts), size) if size <= _MOST_PARTS else UNKNOWN


def _calculate(opcode: int, detail: int, parts: list[int | float]) -> int | float | None:
    if not parts or not all(map(isfinite, parts)):
        return None
    left, right = parts[0], parts[-1]
    if right == 0 and opcode in (op.DIVIDE, op.REMAINDER, op.DIVIDE_FLOAT):
        return None
    if opcode in _ON_INTS:
        return calculate(opcode, int(left), int(right))
    if opcode in _ON_FLOATS:
        return _ON_FLOATS[opcode](left, right)
    if opcode == op.NARROW:
        return narrow(int(left), detail)
    if opcode == op.TO_FLOAT and not detail:
        return float(left)
    return int(left) if opcode == op.TO_INT and abs(left) < 2**31 else None


def constant(value: Value) -> int | None:
    found = span(value)
    return found.low if found and found.low == found.high else None


def span(value: Value) -> Span | None:
    """The range of a number that depends on nothing but chance."""
    draws = list(_draws(value))
    return _span(value) if len(set(draws)) == len(draws) else None  # or they are not independent


def _draws(value: Value) -> Iterator[Draw]:
    if isinstance(value, Draw):
        yield value
    for part in value.parts if isinstance(value, Roll) else ():
        yield from _draws(part)


def _span(value: Value) -> Span | None:
    if isinstance(value, Draw) and isinstance(value.outcomes, range):
        low, high = value.outcomes[0], value.outcomes[-1]
        return Span(low, high, (low + high) / 2)
    if isinstance(value, Roll) and value.opcode in (op.ADD, op.SUBTRACT, op.MULTIPLY):
        left, right = map(_span, value.parts)
        if left is None or right is None:
            return None
        if value.opcode == op.MULTIPLY:
            return left.times(right)
        return left.plus(right if value.opcode == op.ADD else right.times(exactly(-1)))
    found = _outcomes(value)
    if not found or not all(abs(it) < 2**31 for it in found):
        return None
    if len(found) == 1:
        return exactly(int(found[0]))
    return Span(int(min(found)), int(max(found)), sum(found) / len(found))


def _outcomes(value: Value) -> Sequence[int | float]:
    """Empty if they are not known, or too many."""
    if isinstance(value, int | float):
        return [value]
    if isinstance(value, Draw):
        return value.outcomes if len(value.outcomes) <= _MOST_OUTCOMES else []
    if not isinstance(value, Roll):
        return []
    parts = [_outcomes(it) for it in value.parts]
    if prod(map(len, parts)) > _MOST_OUTCOMES:
        return []
    found = [_calculate(value.opcode, value.detail, list(it)) for it in product(*parts)]
    return [] if None in found else [it for it in found if it is not None]

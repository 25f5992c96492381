"""What can be done with counters, whether they are a thing's or its player's weapon's."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, frame_in_order, in_order
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import magnitude, quotient, remainder, short, wrap
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

WEAPON_COUNTERS: Final = 3
_PLAIN_TESTS: Final = 7  # the tests from this one on take their value from a counter

TEST: Final = Argument(
    "test",
    "keyword",
    words="less lessorequal greater greaterorequal equal notequal and less_counter "
    "lessorequal_counter greater_counter greaterorequal_counter equal_counter notequal_counter "
    "and_counter",
)
VALUE: Final = Argument("value", "integer")
WHICH: Final = Argument("counter", "counter")
# The engine's two words for shifts are the wrong way round.
ASSIGNMENT: Final = in_order(
    WHICH,
    VALUE,
    Argument(
        "operation",
        "keyword",
        words="assign add sub mul div mod and andnot or xor rand randmod - rshift lshift",
    ),
)
CALCULATION: Final = in_order(
    Argument("left", "counter"),
    Argument("right", "counter"),
    Argument("result", "counter"),
    Argument(
        "operation",
        "keyword",
        words="- add sub mul div mod and - or xor - - hitdice rshift lshift abs negate not invert",
    ),
)
COPY: Final = in_order(Argument("source", "counter"), Argument("result", "counter"))

_ASSIGN: Final = 0
_ADD: Final = 1
_SUBTRACT: Final = 2
_MULTIPLY: Final = 3
_DIVIDE: Final = 4
_REMAINDER: Final = 5
_AND: Final = 6
_AND_NOT: Final = 7
_OR: Final = 8
_XOR: Final = 9
_RANDOM: Final = 10
_RANDOM_BELOW: Final = 11
_HIT_DICE: Final = 12
_SHIFT_LEFT: Final = 13
_SHIFT_RIGHT: Final = 14
_ABSOLUTE: Final = 15
_NEGATE: Final = 16
_NOT: Final = 17
_INVERT: Final = 18


@final
class Bank:
    """One set of counters."""

    def __init__(self, world: World, thing: Thing, of_weapon: bool) -> None:
        self.world = world
        self.thing = thing
        self.player = thing.player if of_weapon else None

    def has(self, index: i64) -> bool:
        return 0 <= index < (self.world.rules.counters if self.player is None else WEAPON_COUNTERS)

    def read(self, index: i64) -> i64:
        if self.player is None:
            return self.thing.counters[index]
        return self.player.counters()[index]

    def write(self, index: i64, value: i64) -> None:
        if self.player is None:
            self.thing.set_counter(index, self.narrow(value))
        else:
            self.player.counters()[index] = self.narrow(value)

    def narrow(self, value: i64) -> i64:
        return short(value) if self.world.rules.counter_bits == 16 else wrap(value)

    def draw(self) -> i64:
        stream = streams.COUNTER if self.player is None else streams.WEAPON_COUNTER
        return self.world.rng.draw(stream)


@final
class Comparison:
    def __init__(self, arguments: Arguments) -> None:
        self.test = arguments.number("test")
        self.value = arguments.number("value")

    def holds_for_counter(self, bank: Bank, index: i64) -> bool:
        return bank.has(index) and self._holds(bank, bank.read(index), bank.narrow(self.value))

    def holds(self, bank: Bank, left: i64) -> bool:
        return self._holds(bank, left, self.value)

    def _holds(self, bank: Bank, left: i64, right: i64) -> bool:
        test = self.test
        if test >= _PLAIN_TESTS:
            if not bank.has(right):
                return False
            test -= _PLAIN_TESTS
            right = bank.read(right)
        if test == 0 or test == 1:
            return left < right or (test == 1 and left == right)
        if test == 2 or test == 3:
            return left > right or (test == 3 and left == right)
        if test == 4 or test == 5:
            return (left == right) == (test == 4)
        return test == 6 and left & right != 0


@final
class Switch:
    """Picks one of a run of frames."""

    def __init__(self, arguments: Arguments) -> None:
        self.counter = arguments.number("counter")
        self.first = arguments.destination("first_frame")
        self.count = arguments.number("frames")

    def choose(self, bank: Bank, first: Frame | None) -> Frame | None:
        if first is None or not bank.has(self.counter):
            return None
        content = bank.world.content
        offset = bank.read(self.counter)
        if not 0 <= offset < self.count or first.order + self.count > len(content.frames_in_order):
            return None
        return frame_in_order(content, first.order + offset)


@final
class Assignment:
    """Combines a counter with a constant."""

    def __init__(self, arguments: Arguments) -> None:
        self.counter = arguments.number("counter")
        self.value = arguments.number("value")
        self.operation = arguments.number("operation")

    def apply(self, bank: Bank) -> None:
        if not bank.has(self.counter):
            return
        operation = self.operation
        value = bank.narrow(self.value)
        result = bank.read(self.counter)
        if operation == _ASSIGN:
            result = value
        elif operation == _AND_NOT:
            result &= ~value
        elif operation == _RANDOM:
            result = bank.draw()
        elif operation == _RANDOM_BELOW and value > 0:
            result = bank.draw() % value
        else:
            result = _combine(operation, result, value, result)
        bank.write(self.counter, result)


@final
class Calculation:
    """Combines two counters into a third."""

    def __init__(self, arguments: Arguments) -> None:
        self.name = arguments.name
        self.left = arguments.number("left")
        self.right = arguments.number("right")
        self.result = arguments.number("result")
        self.operation = arguments.number("operation")

    def apply(self, bank: Bank) -> None:
        if not (bank.has(self.left) and bank.has(self.right) and bank.has(self.result)):
            return
        operation = self.operation
        left = bank.read(self.left)
        right = bank.read(self.right)
        result = bank.read(self.result)
        if operation == _DIVIDE and right == 0:
            cause = f"{self.name} divides by zero, which crashes Eternity; here it does nothing"
            player = bank.player
            if player is None:
                bank.world.warn(describe(bank.thing, "zero-divisor", cause))
            else:
                bank.world.warn(weapons.describe(player, player.hands, "zero-divisor", cause))
        elif operation == _HIT_DICE and right > 0:
            result = left * (bank.draw() % right + 1)
        elif operation == _ABSOLUTE:
            result = magnitude(left)
        elif operation == _NEGATE:
            result = -left
        elif operation == _NOT:
            result = 0 if left else 1
        elif operation == _INVERT:
            result = ~left
        else:
            result = _combine(operation, left, right, result)
        bank.write(self.result, result)


@final
class Copy:
    def __init__(self, arguments: Arguments) -> None:
        self.source = arguments.number("source")
        self.result = arguments.number("result")

    def apply(self, bank: Bank) -> None:
        if bank.has(self.source) and bank.has(self.result):
            bank.write(self.result, bank.read(self.source))


TIMING: Final = in_order(
    Argument("tics", "integer"),
    Argument("random_range", "integer"),
    Argument("source", "keyword", words="constant counter"),
)


@final
class Timing:
    """How long a frame is to last."""

    def __init__(self, arguments: Arguments) -> None:
        self.tics = arguments.number("tics")
        self.random_range: i64 = abs(arguments.number("random_range"))
        self.from_counter = arguments.switch("source")

    def choose(self, bank: Bank, stream: i64, otherwise: i64) -> i64:
        if self.from_counter and not bank.has(self.tics):
            return otherwise
        tics = bank.read(self.tics) if self.from_counter else self.tics
        if self.random_range != 0:
            tics += bank.world.rng.draw(stream) % self.random_range
        return wrap(tics)


def _combine(operation: i64, left: i64, right: i64, otherwise: i64) -> i64:
    if operation == _ADD:
        return left + right
    if operation == _SUBTRACT:
        return left - right
    if operation == _MULTIPLY:
        return left * right
    if operation == _DIVIDE and right != 0:
        return quotient(left, right)
    if operation == _REMAINDER and right > 0:
        return remainder(left, right)
    if operation == _AND:
        return left & right
    if operation == _OR:
        return left | right
    if operation == _XOR:
        return left ^ right
    if operation == _SHIFT_LEFT:
        return left << (right & 31)
    return left >> (right & 31) if operation == _SHIFT_RIGHT else otherwise

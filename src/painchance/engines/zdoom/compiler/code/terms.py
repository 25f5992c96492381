"""Code with its names resolved and its types known, between the tree and the instructions."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.maths import SINGLE
from painchance.engines.zdoom.vm.objects import FLOATS, Obj
from painchance.engines.zdoom.vm.symbols import NO_BIT, Field, Value
from painchance.engines.zdoom.vm.types import Type

# The comments give the fields that a form uses, and then its `parts`.
UNKNOWN: Final = 0  # after an error; or `text` names what the built-in library lacks
CONSTANT: Final = 1  # whole, real, text or ref
LOCAL: Final = 2  # local, and in `whole` which of a vector's numbers it begins at
SLOT: Final = 3  # the slot `whole`, and perhaps a bit of it; the object, perhaps an index to add
COMPUTED: Final = 4  # field; the object
PART: Final = 5  # of a vector, from its number `whole`; the vector
OPERATION: Final = 6  # the opcode `whole`, with `detail` as c where it has no part for it
TEST: Final = 7  # the jump `whole` would be taken; its operands, which `detail` swaps
NOT: Final = 8
AND: Final = 9
OR: Final = 10
CHOICE: Final = 11  # the condition, then, otherwise
PICK: Final = 12  # a number, and the choices, of which only that one is worked out
VECTOR: Final = 13  # numbers and smaller vectors
CALL: Final = 14  # function, and the opcode `whole`; the arguments, and last any pointer to call
ADDRESS: Final = 15  # for an `out` parameter; the place, or nothing for null
BIND: Final = 16  # local; its value, and the term that uses it
ASSIGN: Final = 17  # `detail` may be GIVES_OLD or GIVES_PLACE; the place, the value
OLD_VALUE: Final = 18  # of the place that is being assigned to
INDEX: Final = 19  # checked to be under `whole`; the index
FUNCTION: Final = 20  # a function named without brackets
CHANNEL: Final = 21  # of a colour, from its bit `whole`; the colour

BLOCK: Final = 30  # a scope; the statements
SEQUENCE: Final = 31
DECLARE: Final = 32  # local; perhaps its value
IF: Final = 33  # the condition, then, otherwise
LOOP: Final = 34  # `detail` if the body comes first; the condition, the body, the step
SWITCH: Final = 35  # the value, the statements
CASE: Final = 36  # whole; `detail` for the default
BREAK: Final = 37
CONTINUE: Final = 38
RETURN: Final = 39  # the values
RESULTS: Final = 40  # a CALL, DECLAREs of a local for each result, and a statement that uses them

GIVES_OLD: Final = 1  # as a++ does
GIVES_PLACE: Final = 2  # as ++a does

NO_TERMS: Final[list[Term]] = []


@final
class Local:
    def __init__(self, name: str, type: Type) -> None:
        self.name = name
        self.type = type
        self.is_readonly = False
        self.storage: Obj | None = None  # a static array has no register
        self.slot: Local | None = None  # an `out` parameter is this slot of the object held here
        self.register: i64 = -1


@final
class Term:
    def __init__(self, form: i64, type: Type, line: i64, parts: list[Term], whole: i64 = 0) -> None:
        self.form = form
        self.type = type
        self.line = line
        self.parts = parts
        self.whole = whole
        self.real = 0.0
        self.text = ""
        self.ref: Obj | None = None
        self.detail: i64 = 0
        self.bit: i64 = NO_BIT
        self.local: Local | None = None
        self.field: Field | None = None
        self.function: Function | None = None
        self.is_writable = False  # but for its scope
        self.scope: i64 = -1  # only code of this scope may write it; -1 for any

    @property
    def is_constant(self) -> bool:
        return self.form == CONSTANT

    @property
    def is_unknown(self) -> bool:
        return self.type is types.UNKNOWN

    @property
    def is_place(self) -> bool:
        return LOCAL <= self.form <= COMPUTED or self.form == CHANNEL

    def as_a(self, type: Type) -> Term:
        """The same bits under another type. No term is shared, so it changes in place."""
        self.type = type
        return self


def unknown(line: i64, lacking: str = "") -> Term:
    made = Term(UNKNOWN, types.UNKNOWN, line, NO_TERMS)
    made.text = lacking
    return made


def whole(value: i64, line: i64, type: Type = types.INT) -> Term:
    return Term(CONSTANT, type, line, NO_TERMS, value)


def truth(value: bool, line: i64) -> Term:
    return whole(1 if value else 0, line, types.BOOL)


def real(value: float, line: i64) -> Term:
    made = Term(CONSTANT, types.DOUBLE, line, NO_TERMS)
    made.real = value
    return made


def text(value: str, line: i64) -> Term:
    made = Term(CONSTANT, types.STRING, line, NO_TERMS)
    made.text = value
    return made


def pointer(value: Obj | None, type: Type, line: i64) -> Term:
    made = Term(CONSTANT, type, line, NO_TERMS)
    made.ref = value
    return made


def of_value(value: Value, line: i64) -> Term:
    type = value.type
    if type is types.UNKNOWN:
        return unknown(line)
    if type.bank == FLOATS:
        numbers = [real(it, line) for it in value.reals]
        return numbers[0] if len(numbers) == 1 else Term(VECTOR, type, line, numbers)
    made = whole(value.whole, line, type)
    made.text = value.text
    made.ref = value.ref
    return made


def variable(local: Local, line: i64) -> Term:
    made = Term(LOCAL, local.type, line, NO_TERMS)
    made.local = local
    made.is_writable = not local.is_readonly
    return made


def operation(opcode: i64, type: Type, parts: list[Term], detail: i64 = 0) -> Term:
    made = Term(OPERATION, type, parts[0].line, parts, opcode)
    made.detail = detail
    return made


def as_stored(value: Term, type: Type) -> Term:
    """As a field or an element of this type keeps it."""
    if value.is_unknown or type.size >= 4 * type.width * (2 if type.bank == FLOATS else 1):
        return value
    if type.is_int:
        return operation(op.NARROW, type, [value], type.size * (8 if type.is_unsigned else -8))
    if type.bank != FLOATS:
        return value
    once = Once(value)
    numbers = [
        operation(op.MATH, types.DOUBLE, [once.number(it)], SINGLE) for it in range(type.width)
    ]
    return once.used_in(numbers[0] if type.width == 1 else Term(VECTOR, type, value.line, numbers))


def test(opcode: i64, parts: list[Term]) -> Term:
    return Term(TEST, types.BOOL, parts[0].line, parts, opcode)


def choice(condition: Term, then: Term, otherwise: Term) -> Term:
    return Term(CHOICE, then.type, condition.line, [condition, then, otherwise])


def statement(form: i64, line: i64, parts: list[Term]) -> Term:
    return Term(form, types.VOID, line, parts)


def declaration(local: Local, line: i64, value: Term | None) -> Term:
    made = statement(DECLARE, line, NO_TERMS if value is None else [value])
    made.local = local
    return made


@final
class Once:
    """A value that is worked out once and used several times."""

    def __init__(self, value: Term) -> None:
        self._value = value
        self._local = Local("", value.type)

    def get(self) -> Term:
        return variable(self._local, self._value.line)

    def number(self, index: i64) -> Term:
        """Of a vector."""
        made = self.get().as_a(types.DOUBLE)
        made.whole = index
        return made

    def used_in(self, body: Term) -> Term:
        made = Term(BIND, body.type, self._value.line, [self._value, body])
        made.local = self._local
        return made

"""Vectors and quaternions, which are worked out one number at a time."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import terms
from painchance.engines.zdoom.compiler.code.casts import to_double
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Once, Term
from painchance.engines.zdoom.vm import maths, types
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.types import Type

_WIDTHS: Final = {2: types.VECTOR2, 3: types.VECTOR3, 4: types.VECTOR4}
_PARTS: Final = {"x": (0, 1), "y": (1, 1), "z": (2, 1), "w": (3, 1), "xy": (0, 2), "xyz": (0, 3)}
VECTOR_METHODS: Final = ("length", "lengthsquared", "sum", "unit", "angle")
QUATERNION_METHODS: Final = ("length", "lengthsquared", "unit", "conjugate", "inverse")


def is_compound(type: Type) -> bool:
    return type.form == types.VECTOR or type.form == types.QUATERNION


def in_doubles(type: Type) -> Type:
    """As it is in a register: only a field is kept in less."""
    if type.form == types.REAL:
        return types.DOUBLE
    if type.form == types.VECTOR:
        return _WIDTHS[type.width]
    return types.QUAT if type.form == types.QUATERNION else type


def literal(context: Context, values: list[Term], line: i64) -> Term:
    parts: list[Term] = []
    width: i64 = 0
    for value in values:
        if value.type is not types.VECTOR2 and value.type is not types.VECTOR3:
            value = to_double(context, value)
        if value.is_unknown:
            return value
        parts += value.parts if value.form == terms.VECTOR else [value]
        width += value.type.width
    if width not in _WIDTHS:
        return context.error(line, f"this vector has {width} numbers", "Give two, three or four.")
    return Term(terms.VECTOR, _WIDTHS[width], line, parts)


def part(context: Context, vector: Term, key: str, name: str, line: i64) -> Term:
    first, count = _PARTS.get(key, (4, 1))
    width = vector.type.width
    if first + count > width or count == width:
        fix = "Its parts are " + ", ".join("xyzw"[:width]) + "."
        return context.error(line, f"a {vector.type.name} has no {name}", fix)
    if not vector.is_place:
        fix = "Put the vector in a variable first."
        return context.error(line, f"{name} can be taken only from a variable", fix)
    is_single = vector.type.size < 8 * width
    type = types.FLOAT if is_single else types.DOUBLE
    if count > 1:
        type = (types.FVECTOR2 if count == 2 else types.FVECTOR3) if is_single else _WIDTHS[count]
    if vector.form == terms.COMPUTED:
        return Term(terms.PART, type, line, [vector], first)
    vector.whole += first
    if vector.scope >= 0:  # the engine forgets a vector's scope in its parts
        vector.scope = context.scope
    return vector.as_a(type)


def add(opcode: i64, left: Term, right: Term) -> Term:
    """The right one may be the shorter."""
    a, b = Once(left), Once(right)
    numbers = [
        _apply(opcode, a.number(it), b.number(it)) if it < right.type.width else a.number(it)
        for it in range(left.type.width)
    ]
    return a.used_in(b.used_in(Term(terms.VECTOR, left.type, left.line, numbers)))


def scale(opcode: i64, vector: Term, factor: Term, is_factor_first: bool = False) -> Term:
    a, b = Once(vector), Once(factor)
    numbers = [_apply(opcode, a.number(it), b.get()) for it in range(vector.type.width)]
    made = Term(terms.VECTOR, vector.type, vector.line, numbers)
    return b.used_in(a.used_in(made)) if is_factor_first else a.used_in(b.used_in(made))


def negate(vector: Term, count: i64) -> Term:
    """Its first `count` numbers."""
    a = Once(vector)
    numbers = [
        math(maths.NEGATE, a.number(it)) if it < count else a.number(it)
        for it in range(vector.type.width)
    ]
    return a.used_in(Term(terms.VECTOR, vector.type, vector.line, numbers))


def dot(left: Term, right: Term) -> Term:
    a, b = Once(left), Once(right)
    return a.used_in(b.used_in(_dot(a, b, left.type.width)))


def cross(left: Term, right: Term) -> Term:
    a, b = Once(left), Once(right)
    numbers: list[Term] = []
    for i, j in ((1, 2), (2, 0), (0, 1)):
        first = _apply(op.MULTIPLY_FLOAT, a.number(i), b.number(j))
        second = _apply(op.MULTIPLY_FLOAT, a.number(j), b.number(i))
        numbers.append(_apply(op.SUBTRACT_FLOAT, first, second))
    return a.used_in(b.used_in(Term(terms.VECTOR, types.VECTOR3, left.line, numbers)))


def method(context: Context, vector: Term, key: str) -> Term:
    a, width = Once(vector), vector.type.width
    if key == "angle":
        made = context.builtin("@atan2", types.DOUBLE, [a.number(1), a.number(0)], vector.line)
    elif key == "sum":
        made = math(maths.ABSOLUTE, a.number(0))
        for index in range(1, width):
            made = _apply(op.ADD_FLOAT, made, math(maths.ABSOLUTE, a.number(index)))
    elif key == "conjugate":
        made = negate(a.get(), 3)
    elif key == "inverse":
        made = scale(op.DIVIDE_FLOAT, negate(a.get(), 3), _dot(a, a, width))
    else:
        made = _dot(a, a, width)
        if key != "lengthsquared":
            made = math(maths.FUNCTIONS["sqrt"], made)
        if key == "unit":
            made = scale(op.DIVIDE_FLOAT, a.get(), made)
    return a.used_in(made)


def plus_z(vector: Term, height: Term) -> Term:
    a = Once(vector)
    numbers = [a.number(0), a.number(1), _apply(op.ADD_FLOAT, a.number(2), height)]
    return a.used_in(Term(terms.VECTOR, vector.type, vector.line, numbers))


def from_angle(angle: Term) -> Term:
    a = Once(angle)
    numbers = [math(maths.FUNCTIONS["cos"], a.get()), math(maths.FUNCTIONS["sin"], a.get())]
    return a.used_in(Term(terms.VECTOR, types.VECTOR2, angle.line, numbers))


def math(function: i64, value: Term) -> Term:
    if value.is_constant:
        return terms.real(maths.apply(function, value.real), value.line)
    return terms.operation(op.MATH, types.DOUBLE, [value], function)


def _dot(a: Once, b: Once, width: i64) -> Term:
    total = _apply(op.MULTIPLY_FLOAT, a.number(0), b.number(0))
    for index in range(1, width):
        product = _apply(op.MULTIPLY_FLOAT, a.number(index), b.number(index))
        total = _apply(op.ADD_FLOAT, total, product)
    return total


def _apply(opcode: i64, left: Term, right: Term) -> Term:
    return terms.operation(opcode, types.DOUBLE, [left, right])

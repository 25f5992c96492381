"""The operators that give a number, a vector or a string."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import casts, terms, vectors
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Term
from painchance.engines.zdoom.vm import maths, types
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.integers import calculate
from painchance.engines.zdoom.vm.objects import FLOATS, REFS
from painchance.engines.zdoom.vm.types import Type

_ON_INTS: Final = {
    **{"+": op.ADD, "-": op.SUBTRACT, "*": op.MULTIPLY, "/": op.DIVIDE, "%": op.REMAINDER},
    **{"&": op.AND, "|": op.OR, "^": op.XOR},
    **{"<<": op.SHIFT_LEFT, ">>": op.SHIFT_RIGHT, ">>>": op.SHIFT_RIGHT_UNSIGNED},
}
_ON_FLOATS: Final = {
    **{"+": op.ADD_FLOAT, "-": op.SUBTRACT_FLOAT, "*": op.MULTIPLY_FLOAT},
    **{"/": op.DIVIDE_FLOAT, "%": op.MODULO_FLOAT},
}
_AS_TEXT: Final = {
    types.UINT: "@uint_text",
    types.TRANSLATION: "@uint_text",
    types.NAME: "@name_text",
    types.SOUND: "@sound_text",
    types.COLOR: "@color_text",
    types.SPRITE: "@sprite_text",
    types.TEXTURE: "@texture_text",
}


def unary(context: Context, mark: str, value: Term, line: i64) -> Term:
    """For - + and ~."""
    type = value.type
    if mark == "~":
        if context.is_decorate and type.form == types.REAL:
            value = casts.to_int(context, value)
        if value.type.form != types.WHOLE:
            return casts.mismatch(context, value, "int")
        result = types.UINT if value.type is types.UINT else types.INT
        return _on_ints(op.XOR, result, value, terms.whole(-1, line)).as_a(result)
    if not type.is_number and not vectors.is_compound(type):
        return casts.mismatch(context, value, "number")
    if mark == "+":
        return value
    if type.form == types.REAL:
        return vectors.math(maths.NEGATE, value)
    if type.form == types.WHOLE:
        result = types.INT if type is types.BOOL else type
        return _on_ints(op.SUBTRACT, result, terms.whole(0, value.line), value)
    return vectors.negate(value, type.width)


def binary(context: Context, mark: str, left: Term, right: Term) -> Term:
    a, b = left.type, right.type
    if mark == "..":
        return _concatenate(context, left, right)
    if mark == "**":
        return _power(context, casts.to_double(context, left), casts.to_double(context, right))
    if a.is_number and b.is_number and mark in _ON_INTS:
        if mark in _ON_FLOATS:
            return _on_numbers(context, mark, left, right)
        return _on_bits(context, mark, left, right)
    found = _on_vectors(context, mark, left, right)
    if found is not None:
        return found
    if b.form == types.WHOLE and a is types.TEXTURE and (mark == "+" or mark == "-"):
        return terms.operation(_ON_INTS[mark], a, [left, right])
    if b.form == types.WHOLE and mark == "+" and a is context.program.struct_pointer("state"):
        return context.builtin("@state_offset", a, [left, right], left.line)
    return unfit(context, mark, left, right)


def unfit(context: Context, mark: str, left: Term, right: Term) -> Term:
    fix = "Check both sides, and cast one if need be."
    if mark == "+" and (left.type is types.STRING or right.type is types.STRING):
        fix = "Strings are joined with two dots."
    elif left.form == terms.FUNCTION or right.form == terms.FUNCTION:
        fix = "Add brackets to call the function."
    cause = f"{mark} cannot take {left.type.name} and {right.type.name}"
    return context.error(left.line, cause, fix)


def common_type(context: Context, a: Type, b: Type) -> Type:
    """FxBinary::Promote, for two numbers."""
    if a.form == types.REAL or b.form == types.REAL:
        return types.DOUBLE
    if a is types.UINT and b is types.UINT:
        return a
    is_mixed = (a is types.UINT and b is types.INT) or (a is types.INT and b is types.UINT)
    return types.UINT if is_mixed and context.version >= 40900 else types.INT


def _on_numbers(context: Context, mark: str, left: Term, right: Term) -> Term:
    type = common_type(context, left.type, right.type)
    are_constant = left.is_constant and right.is_constant
    if are_constant and (mark == "/" or mark == "%") and casts.number_of(right) == 0.0:
        return context.error(left.line, "this divides by zero", "Change the divisor.")
    if type is not types.DOUBLE:
        opcode = _ON_INTS[mark]
        if type is types.UINT and not are_constant and (mark == "/" or mark == "%"):
            opcode = op.DIVIDE_UNSIGNED if mark == "/" else op.REMAINDER_UNSIGNED
        return _on_ints(opcode, type, left, right)
    left, right = casts.to_double(context, left), casts.to_double(context, right)
    if not are_constant:
        return terms.operation(_ON_FLOATS[mark], type, [left, right])
    x, y = left.real, right.real
    if mark == "%":  # unlike at run time, it keeps the left one's sign
        return terms.real(maths.truncated_modulo(x, y), left.line)
    result = x + y if mark == "+" else x - y if mark == "-" else x * y if mark == "*" else x / y
    return terms.real(result, left.line)


def _on_bits(context: Context, mark: str, left: Term, right: Term) -> Term:
    if left.type.form == types.REAL or right.type.form == types.REAL:
        if not context.is_decorate:
            return unfit(context, mark, left, right)
        left, right = casts.to_int(context, left), casts.to_int(context, right)
    opcode = _ON_INTS[mark]
    if len(mark) == 1:
        are_bools = left.type is types.BOOL and right.type is types.BOOL
        type = types.BOOL if are_bools else common_type(context, left.type, right.type)
        return _on_ints(opcode, type, left, right)
    if left.type is not types.UINT:
        return _on_ints(opcode, types.INT, left, right)
    if mark == ">>" and context.version >= 30700:
        opcode = op.SHIFT_RIGHT_UNSIGNED
    return _on_ints(opcode, types.UINT, left, right)


def _on_ints(opcode: i64, type: Type, left: Term, right: Term) -> Term:
    if left.is_constant and right.is_constant:  # the engine makes any such result a plain int
        return terms.whole(calculate(opcode, left.whole, right.whole), left.line)
    return terms.operation(opcode, type, [left, right])


def _power(context: Context, left: Term, right: Term) -> Term:
    if left.is_unknown or right.is_unknown:
        return terms.unknown(left.line)
    if left.is_constant and right.is_constant:
        return terms.real(maths.power(left.real, right.real), left.line)
    return context.builtin("@power", types.DOUBLE, [left, right], left.line)


def _on_vectors(context: Context, mark: str, left: Term, right: Term) -> Term | None:
    a, b = left.type, right.type
    if mark == "+" or mark == "-":
        fits = a.width == b.width or (a.width == 3 and b.width == 2)
        if vectors.is_compound(a) and a.form == b.form and fits:
            return vectors.add(_ON_FLOATS[mark], left, right)
    elif mark == "*" or mark == "/":
        if vectors.is_compound(a) and b.is_number:
            return vectors.scale(_ON_FLOATS[mark], left, casts.to_double(context, right))
        if a.is_number and vectors.is_compound(b) and (mark == "*" or b.form == types.QUATERNION):
            return vectors.scale(_ON_FLOATS[mark], right, casts.to_double(context, left), True)
        if mark == "*" and a.form == types.QUATERNION:
            if b.form == types.QUATERNION:
                return context.builtin("@quat_product", b, [left, right], left.line)
            if b.form == types.VECTOR and b.width == 3:
                return context.builtin("@quat_rotate", b, [left, right], left.line)
    elif a.form == types.VECTOR and a is b:
        if mark == "dot":
            return vectors.dot(left, right)
        if mark == "cross" and a is types.VECTOR3:
            return vectors.cross(left, right)
    return None


def _concatenate(context: Context, left: Term, right: Term) -> Term:
    if not left.type.is_value or not right.type.is_value:
        return unfit(context, "..", left, right)
    if left.is_constant and right.is_constant:
        if casts.is_wording(left.type) and casts.is_wording(right.type):
            joined = casts.wording(context, left) + casts.wording(context, right)
            if len(joined) < 1 << 16:  # or constants could double their way to any size
                return terms.text(joined, left.line)
    parts = [_as_text(context, left), _as_text(context, right)]
    return terms.operation(op.CONCATENATE, types.STRING, parts)


def _as_text(context: Context, value: Term) -> Term:
    type, parts = value.type, [value]
    if type is types.STRING:
        return value
    if type.width > 1:
        key, parts = "@vector_text", [terms.whole(type.width, value.line), value]
    elif type.bank == FLOATS or type.bank == REFS:
        key = "@float_text" if type.bank == FLOATS else "@pointer_text"
    else:
        key = _AS_TEXT.get(type, "@int_text")
    return context.builtin(key, types.STRING, parts, value.line)

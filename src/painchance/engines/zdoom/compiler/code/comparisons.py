"""The operators that compare, and those that choose."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.compiler.code import casts, terms, vectors
from painchance.engines.zdoom.compiler.code.arithmetic import common_type, unfit
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Once, Term
from painchance.engines.zdoom.vm import maths, types
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, REFS, TEXTS
from painchance.engines.zdoom.vm.pointers import pointer_fits, same_type
from painchance.engines.zdoom.vm.types import Type

MOST_COMPARED: Final = 200  # each makes the term deeper
_NEARLY: Final = 1 / 65536
_SIGN: Final = -(1 << 31)


def negation(condition: Term) -> Term:
    if condition.is_unknown:
        return condition
    if condition.is_constant:
        return terms.truth(condition.whole == 0, condition.line)
    return Term(terms.NOT, types.BOOL, condition.line, [condition])


def logical(context: Context, mark: str, left: Term, right: Term) -> Term:
    """A constant that decides it drops the other side, even one that would have come first."""
    left, right = casts.to_bool(context, left), casts.to_bool(context, right)
    if left.is_unknown or right.is_unknown:
        return terms.unknown(left.line)
    is_or = mark == "||"
    if left.is_constant:
        return left if (left.whole != 0) == is_or else right
    if right.is_constant:
        return right if (right.whole != 0) == is_or else left
    return Term(terms.OR if is_or else terms.AND, types.BOOL, left.line, [left, right])


def choose(context: Context, condition: Term, then: Term, otherwise: Term) -> Term:
    """FxConditional."""
    a, b, line = then.type, otherwise.type, condition.line
    condition = casts.to_bool(context, condition)
    if condition.is_unknown or then.is_unknown or otherwise.is_unknown:
        return terms.unknown(line)
    type = types.VOID
    if same_type(a, b) or (a.is_pointer and b is types.NULL):
        type = a
    elif a.is_number and b.is_number:
        type = types.INT if a.form == b.form == types.WHOLE else types.DOUBLE
    elif b.is_pointer and a is types.NULL:
        type = b
    elif types.TRANSLATION in (a, b) and (a.form == types.WHOLE or b.form == types.WHOLE):
        then = casts.cast(context, then, types.TRANSLATION)
        otherwise = casts.cast(context, otherwise, types.TRANSLATION)
        type = types.INT if context.version < 41200 else types.TRANSLATION
    if not type.is_value:
        cause = f"one side of this ?: is {a.name}, and the other {b.name}"
        return context.error(line, cause, "Cast one side, so that both have exactly one type.")
    if condition.is_constant:
        return then if condition.whole else otherwise
    if type.form == types.REAL:
        then, otherwise = casts.to_double(context, then), casts.to_double(context, otherwise)
    return terms.choice(condition, then, otherwise).as_a(type)


def _as_number(context: Context, value: Term, other: Type) -> Term:
    """What may stand for a number, if the other side is one."""
    if not other.is_number:
        return value
    if value.type is types.TRANSLATION and context.version < 41200:
        return value.as_a(types.INT)
    return casts.character(value) or value


def order(context: Context, mark: str, left: Term, right: Term) -> Term:
    """For < > <= and >=."""
    right = _as_number(context, right, left.type)
    left = _as_number(context, left, right.type)
    line = left.line
    if left.type is types.STRING or right.type is types.STRING:
        left, right = casts.to_string(context, left), casts.to_string(context, right)
        if left.is_unknown or right.is_unknown:
            return terms.unknown(line)
        left, right = _text_order(left, right), terms.whole(0, line)
    elif not left.type.is_number or not right.type.is_number:
        return unfit(context, mark, left, right)
    type = common_type(context, left.type, right.type)
    if left.is_constant and right.is_constant:
        x, y = float(left.whole), float(right.whole)
        if type is types.DOUBLE:
            x, y = casts.number_of(left), casts.number_of(right)
        holds = (
            x < y if mark == "<" else x > y if mark == ">" else x <= y if mark == "<=" else x >= y
        )
        return terms.whole(1 if holds else 0, line)
    return _order(context, mark, type, left, right)


def _order(context: Context, mark: str, type: Type, left: Term, right: Term) -> Term:
    if type is types.DOUBLE:
        opcode = op.IF_FLOAT_LESS if mark == "<" or mark == ">=" else op.IF_FLOAT_AT_MOST
        if mark[0] == ">":  # the engine takes it as not the opposite, so NaN is above anything
            opcode ^= 1
        return terms.test(opcode, [casts.to_double(context, left), casts.to_double(context, right)])
    if type is types.UINT:  # with the top bit flipped, they are in order as signed numbers
        left = terms.operation(op.XOR, type, [left, terms.whole(_SIGN, left.line)])
        right = terms.operation(op.XOR, type, [right, terms.whole(_SIGN, left.line)])
    made = terms.test(op.IF_LESS if len(mark) == 1 else op.IF_NOT_LESS, [left, right])
    made.detail = 1 if mark == ">" or mark == "<=" else 0
    return made


def _text_order(left: Term, right: Term) -> Term:
    if left.is_constant and right.is_constant:
        return terms.whole(int(left.text > right.text) - int(left.text < right.text), left.line)
    return terms.operation(op.COMPARE_TEXT, types.INT, [left, right])


def three_way(context: Context, mark: str, left: Term, right: Term) -> Term:
    line = left.line
    if mark == "<=>" and context.version < 41501:
        return context.too_new(line, mark, 41501)
    if not left.type.is_number or not right.type.is_number:
        return unfit(context, mark, left, right)
    if left.is_constant and right.is_constant:
        x, y = casts.number_of(left), casts.number_of(right)
        return terms.whole(int(x > y) - int(x < y), line)
    type = common_type(context, left.type, right.type)
    a, b = Once(left), Once(right)
    above = _order(context, ">", type, a.get(), b.get()).as_a(types.INT)
    below = _order(context, "<", type, a.get(), b.get())
    return a.used_in(b.used_in(terms.choice(below, terms.whole(-1, line), above)))


def extreme(context: Context, values: list[Term], is_least: bool) -> Term:
    """For min and max."""
    is_unsigned, has_real = True, False
    for value in values:
        if value.is_unknown:
            return value
        if not value.type.is_number:
            return casts.mismatch(context, value, "number")
        has_real = has_real or value.type.form == types.REAL
        is_positive = value.is_constant and value.whole > 0
        if not (value.type.is_unsigned or value.type is types.BOOL or is_positive):
            is_unsigned = False
    type = types.DOUBLE if has_real else types.UINT if is_unsigned else types.INT
    if has_real:
        values = [casts.to_double(context, it) for it in values]
    # The engine folds the constants into the first of them, as signed numbers.
    best: Term | None = None
    rest: list[Term] = []
    for value in values:
        if best is None or not value.is_constant:
            rest.append(value)
            best = value if value.is_constant else best
        elif has_real:
            if value.real < best.real if is_least else value.real > best.real:
                best.real = value.real
        elif value.whole < best.whole if is_least else value.whole > best.whole:
            best.whole = value.whole
    if len(rest) > MOST_COMPARED:
        where = Position(context.site.file, rest[0].line)
        raise LimitError(f"min and max take at most {MOST_COMPARED} values here", where)
    if len(rest) > 1 and rest[0].is_constant:
        rest[0], rest[1] = rest[1], rest[0]
    made = rest[0]
    for value in rest[1:]:
        a, b = Once(made), Once(value)
        low, high = (a, b) if is_least else (b, a)
        keeps = _order(context, "<", type, low.get(), high.get())
        made = a.used_in(b.used_in(terms.choice(keeps, a.get(), b.get()).as_a(type)))
    return made


def equality(context: Context, mark: str, left: Term, right: Term) -> Term:
    """FxCompareEq."""
    a, b, line = left.type, right.type, left.line
    if not (a.form == b.form and vectors.is_compound(a) and a.width == b.width) and a is not b:
        right = _as_number(context, right, a)
        left = _as_number(context, left, right.type)
        a, b = left.type, right.type
        if (casts.is_wording(a) and _is_named(b)) or (a is types.NULL and b is types.LABEL):
            left = casts.cast(context, left, b, True)
        elif (casts.is_wording(b) and _is_named(a)) or (b is types.NULL and a is types.LABEL):
            right = casts.cast(context, right, a, True)
        elif a.is_number and b.is_number:
            if common_type(context, a, b) is types.DOUBLE:
                left, right = casts.to_double(context, left), casts.to_double(context, right)
        elif not _are_like_pointers(left, right):
            return unfit(context, mark, left, right)
        if left.is_unknown or right.is_unknown:
            return terms.unknown(line)
    elif not a.is_value:
        return unfit(context, mark, left, right)
    bank = left.type.bank
    if mark == "~==" and (bank != FLOATS and bank != TEXTS):
        cause = f"~== compares only doubles, vectors and strings, and this is {left.type.name}"
        return context.error(line, cause, "Use == instead.")
    made = _nearly_equal(context, left, right) if mark == "~==" else _equal(left, right)
    if made.is_constant:
        return terms.whole(made.whole ^ 1 if mark == "!=" else made.whole, line)
    return negation(made) if mark == "!=" else made


def _is_named(type: Type) -> bool:
    named = (types.NAME, types.SOUND, types.COLOR, types.LABEL)
    return type.form == types.CLASS or type in named


def _are_like_pointers(left: Term, right: Term) -> bool:
    a, b = left.type, right.type
    if a.is_pointer and b.is_pointer:
        return a is types.NULL or b is types.NULL or pointer_fits(a, b, True)
    if a.form == types.POINTER:
        return a.of is b and right.is_place
    return b.form == types.POINTER and b.of is a and left.is_place


def _equal(left: Term, right: Term) -> Term:
    bank, line = left.type.bank, left.line
    if left.type.width > 1:
        return _for_each_number(left, right, False)
    if bank == TEXTS:
        return _equal(_text_order(left, right), terms.whole(0, line))
    if left.is_constant and right.is_constant:
        is_same = left.whole == right.whole and left.real == right.real and left.ref is right.ref
        return terms.truth(is_same, line)
    if bank == FLOATS:
        return terms.test(op.IF_FLOAT_EQUAL, [left, right])
    if left.is_constant:
        left, right = right, left
    if right.is_constant and right.whole == 0 and right.ref is None:
        return terms.test(op.IF_ZERO if bank == INTS else op.IF_NULL, [left])
    return terms.test(op.IF_SAME if bank == REFS else op.IF_EQUAL, [left, right])


def _nearly_equal(context: Context, left: Term, right: Term) -> Term:
    if left.type.width > 1:
        return _for_each_number(left, right, True)
    if left.type.bank == FLOATS:
        return _is_near(left, right)
    if left.is_constant and right.is_constant:
        return terms.truth(left.text.lower() == right.text.lower(), left.line)
    return context.builtin("@same_text", types.BOOL, [left, right], left.line)


def _is_near(left: Term, right: Term) -> Term:
    if left.is_constant and right.is_constant:
        return terms.truth(abs(left.real - right.real) < _NEARLY, left.line)
    gap = vectors.math(maths.ABSOLUTE, terms.operation(op.SUBTRACT_FLOAT, left.type, [left, right]))
    return terms.test(op.IF_FLOAT_LESS, [gap, terms.real(_NEARLY, left.line)])


def _for_each_number(left: Term, right: Term, is_rough: bool) -> Term:
    a, b = Once(left), Once(right)
    tests: list[Term] = []
    width: i64 = left.type.width
    for index in range(width):
        x, y = a.number(index), b.number(index)
        tests.append(_is_near(x, y) if is_rough else _equal(x, y))
    return a.used_in(b.used_in(Term(terms.AND, types.BOOL, left.line, tests)))


def is_a(context: Context, left: Term, right: Term) -> Term:
    root = context.program.classes["object"]
    if left.type.form != types.CLASS:
        left = casts.cast(context, left, root.readonly_pointer)
    right = casts.to_class(context, right, root)
    if left.is_unknown or right.is_unknown:
        return terms.unknown(left.line)
    return terms.test(op.IF_NOT_NULL, [terms.operation(op.CAST, left.type, [left, right])])

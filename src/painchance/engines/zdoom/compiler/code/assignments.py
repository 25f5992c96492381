"""Putting a value in a place."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import arithmetic, casts, terms, vectors
from painchance.engines.zdoom.compiler.code.context import SCOPE_NAMES, Context
from painchance.engines.zdoom.compiler.code.terms import NO_TERMS, Term
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.pointers import same_type


def assign(context: Context, place: Term, value: Term) -> Term:
    """FxAssign."""
    a, b, line = place.type, value.type, place.line
    if a is types.UNKNOWN or b is types.UNKNOWN:
        return terms.unknown(line)
    if a.is_number and b.is_number:
        wanted = a if a is types.BOOL or a.form == types.REAL else types.INT
        value = value if a is b else casts.cast(context, value, wanted)
    elif casts.is_native_struct(b) and a.form == types.POINTER and a.of is b:
        value = value.as_a(a)
    elif same_type(a, b) or _points_at(a, b) or _points_at(b, a):
        held = a.of if a.form == types.POINTER else a
        is_native = casts.is_native_struct(held) and a.form == types.POINTER
        if held.form >= types.STRUCT and not is_native:
            whole = _assign_whole(context, place, value, held)
            if whole is not None:
                return whole
    else:
        value = casts.cast(context, value, a)
    if value.is_unknown or not is_writable(context, place):
        return terms.unknown(line)
    return store(place, value)


def _points_at(pointer: types.Type, type: types.Type) -> bool:
    return pointer.form == types.POINTER and same_type(pointer.of, type)


def _assign_whole(context: Context, place: Term, value: Term, type: types.Type) -> Term | None:
    """None where it only changes a pointer."""
    line = place.line
    is_container = type.form == types.DYNAMIC_ARRAY or type.form == types.MAP
    if is_container and context.version >= 41101:
        if not is_writable(context, place):
            return terms.unknown(line)
        key = "@map.copy" if type.form == types.MAP else "@array.copy"
        return context.builtin(key, types.VOID, [place, value], line)
    are_pointers = place.type.form == types.POINTER and value.type.form == types.POINTER
    if are_pointers and (is_container or type.form == types.STRUCT):
        return None
    fix = "Use Copy(), or ZScript 4.11.1." if is_container else "Copy it part by part."
    return context.error(line, f"a whole {type.name} cannot be assigned", fix)


def store(place: Term, value: Term) -> Term:
    if place.form != terms.CHANNEL:
        return Term(terms.ASSIGN, place.type, place.line, [place, value])
    color, line = place.parts[0], place.line
    kept = [_old_value(color), terms.whole(~(255 << place.whole), line)]
    channel = terms.operation(op.NARROW, types.INT, [value], 8)
    moved = terms.operation(op.SHIFT_LEFT, types.INT, [channel, terms.whole(place.whole, line)])
    joined = terms.operation(op.OR, types.INT, [terms.operation(op.AND, types.INT, kept), moved])
    return Term(terms.CHANNEL, place.type, line, [store(color, joined)], place.whole)


def is_writable(context: Context, place: Term) -> bool:
    """If not, it reports why."""
    if context.may_write(place):
        return True
    name = "this" if place.field is None else place.field.name
    if not place.is_place:
        context.error(place.line, "this is no variable, so it cannot be changed", "Name one.")
    elif place.is_writable:
        scope, own = SCOPE_NAMES[place.scope], SCOPE_NAMES[context.scope]
        fix = f"Change it from a {scope} function."
        context.error(place.line, f"{name} is {scope}, and {own} code cannot change it", fix)
    else:
        fix = "Change a copy, or call the function that sets it."
        context.error(place.line, f"{name} is read-only here", fix)
    return False


def _old_value(place: Term) -> Term:
    if place.form == terms.CHANNEL:
        return Term(
            terms.CHANNEL, place.type, place.line, [_old_value(place.parts[0])], place.whole
        )
    return Term(terms.OLD_VALUE, place.type, place.line, NO_TERMS)


def update(context: Context, mark: str, place: Term, value: Term) -> Term:
    """As in `a += b`."""
    if place.is_unknown or value.is_unknown:
        return terms.unknown(place.line)
    value = arithmetic.binary(context, mark, _old_value(place), value)
    if place.type is types.BOOL and value.type is not types.BOOL and not value.is_unknown:
        cause = f"{mark}= would make a number of this bool"
        return context.error(place.line, cause, "Use &=, |= or ^= with another bool.")
    return assign(context, place, value)


def step(context: Context, mark: str, place: Term, gives_old: bool) -> Term:
    """For ++ and --."""
    if place.is_unknown:
        return place
    if not place.type.is_number or place.type is types.BOOL:
        return casts.mismatch(context, place, "number")
    if not is_writable(context, place):
        return terms.unknown(place.line)
    change: i64 = 1 if mark == "++" else -1
    if place.type.form == types.REAL:
        parts = [_old_value(place), terms.real(float(change), place.line)]
        made = store(place, terms.operation(op.ADD_FLOAT, vectors.in_doubles(place.type), parts))
    else:
        parts = [_old_value(place), terms.whole(change, place.line)]
        made = store(place, terms.operation(op.ADD, types.INT, parts))
    if made.form == terms.ASSIGN:
        made.detail = terms.GIVES_OLD if gives_old else terms.GIVES_PLACE
    return made

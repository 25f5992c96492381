"""Turning a value of one type into another."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code import labels, terms
from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.compiler.code.terms import Term
from painchance.engines.zdoom.vm import maths, types
from painchance.engines.zdoom.vm import opcodes as op
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.natives.colors import parse_color
from painchance.engines.zdoom.vm.objects import FLOATS, INTS, REFS
from painchance.engines.zdoom.vm.pointers import (
    can_be_pointed_at,
    pointer_fits,
    same_type,
)
from painchance.engines.zdoom.vm.symbols import TypeSymbol
from painchance.engines.zdoom.vm.types import Type


def cast(context: Context, value: Term, wanted: Type, is_explicit: bool = False) -> Term:
    """FxTypeCast."""
    given, line = value.type, value.line
    if given is wanted or given is types.UNKNOWN:
        return value
    if wanted is types.UNKNOWN:
        return terms.unknown(line)
    if wanted is types.LABEL:
        if given is types.NULL or (value.is_constant and is_wording(given)):
            return labels.named(
                context, "" if given is types.NULL else wording(context, value), value
            )
        if given.is_number and given is not types.SOUND and given is not types.COLOR:
            return labels.counted(context, to_int(context, value))
    if value.form == terms.FUNCTION:
        if wanted.form == types.POINTER and wanted.of.name == "VMFunction":
            return terms.pointer(function_pointer(context, value).ref, wanted, line)
        if wanted.form == types.FUNCTION:
            value = function_pointer(context, value)
            return cast(context, value, wanted)
    if given is types.NULL:
        if wanted.is_pointer:
            return value.as_a(wanted)
        if context.version >= 41401 and wanted in (types.SPRITE, types.TEXTURE, types.TRANSLATION):
            return terms.whole(0, line, wanted)
    if given is types.VOID:
        return mismatch(context, value, wanted.name)
    if wanted.form == types.REAL:
        return to_double(context, value)
    if wanted.is_int:
        return to_int(context, value, is_explicit, wanted.is_unsigned)
    if wanted is types.BOOL:
        return to_bool(context, value)
    if wanted is types.STRING:
        return to_string(context, value)
    if wanted is types.NAME:
        return to_name(context, value, is_explicit)
    if wanted is types.SOUND or wanted is types.COLOR:
        return _to_sound_or_color(context, value, wanted)
    if wanted is types.TRANSLATION:
        return to_translation(context, value)
    if wanted is types.SPRITE and given.form == types.WHOLE:
        return value.as_a(wanted)
    if wanted.form == types.CLASS:
        return to_class(context, value, wanted.kind, is_explicit)
    if is_native_struct(given) and wanted.form == types.POINTER and wanted.of is given:
        if context.version >= 41200 and not wanted.is_readonly and not context.may_write(value):
            fix = f"Declare the variable as readonly<{given.name}>, or with let."
            return context.error(line, f"this {given.name} is read-only", fix)
        return value.as_a(wanted)
    if pointer_fits(wanted, given) or same_type(wanted, given):
        return value.as_a(wanted)
    if wanted.name == "Font" and value.is_constant and is_wording(given):
        return terms.pointer(None, wanted, line)  # nothing is drawn
    if given.bank == FLOATS and given.form == wanted.form and given.width == wanted.width:
        return value
    return mismatch(context, value, wanted.name)


def mismatch(context: Context, value: Term, wanted: str) -> Term:
    given = value.type
    fix = f"Give {_a(wanted)} here."
    if value.form == terms.FUNCTION:
        fix = "Add brackets to call the function."
    elif given.is_readonly:
        fix = f"Keep it in a variable of the type {given.name}, or use let."
    elif given.form == types.OBJECT and wanted.lower() in context.program.classes:
        fix = f"Cast it with {wanted}(...), which gives null for anything else."
    elif given is types.STRING and wanted in ("int", "double", "number"):
        fix = "Use ToInt() or ToDouble() to read a number from a string."
    found = "no value" if given is types.VOID else _a(given.name)
    return context.error(value.line, f"this is {found}, where {_a(wanted)} is needed", fix)


def _a(name: str) -> str:
    return name if name == "null" else f"{'an' if name[:1].lower() in 'aeio' else 'a'} {name}"


def is_wording(type: Type) -> bool:
    return type is types.STRING or type is types.NAME


def is_native_struct(type: Type) -> bool:
    return type.form == types.STRUCT and type.kind.is_native


def wording(context: Context, constant: Term) -> str:
    is_name = constant.type is types.NAME
    return context.program.names.text(constant.whole) if is_name else constant.text


def number_of(constant: Term) -> float:
    if constant.type.bank == FLOATS:
        return constant.real
    return float(constant.whole & 0xFFFFFFFF if constant.type is types.UINT else constant.whole)


def character(value: Term) -> Term | None:
    """Single quotes are taken by names, so a string of one letter may stand for its code."""
    if value.is_constant and value.type is types.STRING and len(value.text) <= 4:
        letters = value.text.encode("latin-1", "replace").decode("utf-8", "replace")
        if len(letters) == 1:
            return terms.whole(ord(letters), value.line)
    return None


def to_bool(context: Context, value: Term) -> Term:
    type = value.type
    if type is types.BOOL or type is types.UNKNOWN:
        return value
    if not type.is_value or type.width != 1:
        return mismatch(context, value, "condition")
    if value.is_constant:
        is_true = value.whole != 0 or value.real != 0.0 or value.ref is not None
        return terms.truth(is_true, value.line)  # so the engine takes any constant string as false
    if type.bank == INTS:
        return terms.test(op.IF_NOT_ZERO, [value])
    if type.bank == REFS:
        return terms.test(op.IF_NOT_NULL, [value])
    if type.bank == FLOATS:
        return terms.test(op.IF_FLOAT_NOT_EQUAL, [value, terms.real(0.0, value.line)])
    length = context.builtin("@text_length", types.INT, [value], value.line)
    return terms.test(op.IF_NOT_ZERO, [length])


def to_int(
    context: Context, value: Term, is_explicit: bool = False, is_unsigned: bool = False
) -> Term:
    type, wanted = value.type, types.UINT if is_unsigned else types.INT
    if type is types.UNKNOWN:
        return value
    if type.bank == INTS and type.is_value:
        is_old_translation = type is types.TRANSLATION and context.version < 41200
        if type.is_number or is_explicit or is_old_translation:
            return value.as_a(wanted)
        return _no_number(context, value, terms.whole(0, value.line))
    if type.form == types.REAL:
        if value.is_constant:
            return terms.whole(maths.to_int(value.real), value.line)
        return terms.operation(op.TO_INT, wanted, [value], 1 if is_unsigned else 0)
    code = character(value)
    return mismatch(context, value, "int") if code is None else code.as_a(wanted)


def to_double(context: Context, value: Term) -> Term:
    type = value.type
    if type is types.UNKNOWN:
        return value
    if type.form == types.REAL:
        return value.as_a(types.DOUBLE)
    if type.form == types.WHOLE:
        if value.is_constant:
            return terms.real(number_of(value), value.line)
        return terms.operation(op.TO_FLOAT, types.DOUBLE, [value], 1 if type is types.UINT else 0)
    if type.form == types.HANDLE:
        return _no_number(context, value, terms.real(0.0, value.line))
    return mismatch(context, value, "double")


def _no_number(context: Context, value: Term, zero: Term) -> Term:
    if not context.is_decorate:
        return mismatch(context, value, "number")
    cause = f"a {value.type.name} is given for a number, so the engine takes 0"
    context.site.warn(value.line, cause, "Check the order of the arguments.")
    return zero


def to_string(context: Context, value: Term) -> Term:
    type, line = value.type, value.line
    if type is types.STRING or type is types.UNKNOWN:
        return value
    if type is not types.NAME and type is not types.SOUND:
        return mismatch(context, value, "String")
    if value.is_constant:
        table = context.program.names if type is types.NAME else context.program.sounds
        return terms.text(table.text(value.whole), line)
    key = "@name_text" if type is types.NAME else "@sound_text"
    return context.builtin(key, types.STRING, [value], line)


def to_name(context: Context, value: Term, is_explicit: bool = False) -> Term:
    type, line = value.type, value.line
    if type is types.NAME or type is types.UNKNOWN:
        return value
    if type is types.STRING:
        if value.is_constant:
            return terms.whole(context.program.names.number(value.text), line, types.NAME)
        return context.builtin("@text_name", types.NAME, [value], line)
    if type.form == types.CLASS and is_explicit:
        return context.builtin("@class_name", types.NAME, [value], line)
    return mismatch(context, value, "Name")


def _to_sound_or_color(context: Context, value: Term, wanted: Type) -> Term:
    if value.type.is_int:
        return value.as_a(wanted)
    if value.type is not types.STRING:
        return mismatch(context, value, wanted.name)
    if not value.is_constant:
        key = "@text_sound" if wanted is types.SOUND else "@text_color"
        return context.builtin(key, wanted, [value], value.line)
    if wanted is types.SOUND:
        return terms.whole(context.program.sounds.number(value.text), value.line, wanted)
    return terms.whole(parse_color(value.text) if value.text else -1, value.line)


def to_translation(context: Context, value: Term) -> Term:
    if value.type.is_int and (context.version < 41200 or (value.is_constant and not value.whole)):
        return value.as_a(types.TRANSLATION)
    if is_wording(value.type):  # nothing is drawn, so any number that tells them apart will do
        return to_name(context, value).as_a(types.TRANSLATION)
    return mismatch(context, value, "TranslationID")


def to_class(context: Context, value: Term, limit: Class, is_explicit: bool = False) -> Term:
    """FxClassTypeCast."""
    type, line, wanted = value.type, value.line, limit.class_pointer
    if type is types.UNKNOWN:
        return value
    if type is types.NULL or (type.form == types.CLASS and type.kind.is_a(limit)):
        return value.as_a(wanted)
    if type.form == types.CLASS:
        cause = f"a {type.name} may not be a {wanted.name}"
        return context.error(line, cause, f"Cast it with ({wanted.name})(...).")
    if not is_wording(type):
        return mismatch(context, value, wanted.name)
    if not value.is_constant:
        parts = [to_name(context, value), terms.pointer(limit.defaults, wanted, line)]
        return context.builtin("@name_class", wanted, parts, line)
    name = wording(context, value)
    key = name.lower()
    if key == "none" or (not key and type is types.STRING):
        return terms.pointer(None, wanted, line)
    found = visible_class(context, key) if is_explicit else context.program.classes.get(key)
    if found is not None and found.is_a(limit):
        return terms.pointer(found.defaults, wanted, line)
    if found is not None:
        cause = f"{found.name} is not a kind of {limit.name}"
        context.site.error_in_zscript(line, cause, f"Name a class that inherits from {limit.name}.")
    elif key in context.program.undeclared:
        return context.cannot_judge(line, name)
    else:
        no_such_class(context, line, name)
    return terms.pointer(None, wanted, line) if context.is_decorate else terms.unknown(line)


def no_such_class(context: Context, line: i64, name: str) -> None:
    known = (it.name for it in context.program.classes.values())
    fix = context.site.suggest(name, known, "Define it, or load the file that does.")
    context.site.gap_in_zscript(line, f"there is no class {name}", fix, "undefined-thing")


def visible_class(context: Context, key: str) -> Class | None:
    """A class by a name in the code, which sees only its own lump and those before it."""
    found = context.site.namespace.find(key)
    if isinstance(found, TypeSymbol) and found.type.form == types.OBJECT:
        return found.type.kind
    return None


def function_pointer(context: Context, value: Term) -> Term:
    function = value.function
    assert function is not None
    if not can_be_pointed_at(function):
        cause = f"{function.name} is virtual or an action, so nothing can point at it"
        return context.error(value.line, cause, "Point at a plain function that calls it.")
    type = types.function_pointer(f"Function<{function.title}>", function)
    return terms.pointer(function.pointer, type, value.line)

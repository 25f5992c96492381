"""Reads a property's values, as its shape says."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.builder import STATE_PROPERTIES, Builder
from painchance.engines.zdoom.compiler.actors.properties import Property
from painchance.engines.zdoom.compiler.decorate.source import Source
from painchance.engines.zdoom.syntax.decorate import scanner as scan
from painchance.engines.zdoom.syntax.decorate.literals import unescape
from painchance.engines.zdoom.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.symbols import Value

_MORPH_STYLES: Final = {
    "MRF_ADDSTAMINA": 0x1,
    "MRF_FULLHEALTH": 0x2,
    "MRF_UNDOBYTOMEOFPOWER": 0x4,
    "MRF_UNDOBYCHAOSDEVICE": 0x8,
    "MRF_FAILNOTELEFRAG": 0x10,
    "MRF_FAILNOLAUGH": 0x20,
    "MRF_WHENINVULNERABLE": 0x40,
    "MRF_LOSEACTUALWEAPON": 0x80,
    "MRF_NEWTIDBEHAVIOUR": 0x100,
    "MRF_UNDOBYDEATH": 0x200,
    "MRF_UNDOBYDEATHFORCED": 0x400,
    "MRF_UNDOBYDEATHSAVES": 0x800,
    "MRF_UNDOALWAYS": 0x2000,
    "MRF_TRANSFERTRANSLATION": 0x4000,
}
_ACTIVATIONS: Final = {
    "THINGSPEC_DEFAULT": 0,
    "THINGSPEC_THINGACTS": 0x1,
    "THINGSPEC_THINGTARGETS": 0x2,
    "THINGSPEC_TRIGGERTARGETS": 0x4,
    "THINGSPEC_MONSTERTRIGGER": 0x8,
    "THINGSPEC_MISSILETRIGGER": 0x10,
    "THINGSPEC_CLEARSPECIAL": 0x20,
    "THINGSPEC_NODEATHSPECIAL": 0x40,
    "THINGSPEC_TRIGGERACTS": 0x80,
    "THINGSPEC_ACTIVATE": 0x100,
    "THINGSPEC_DEACTIVATE": 0x200,
    "THINGSPEC_SWITCH": 0x400,
}


def real_value(real: float) -> Value:
    made = Value(types.DOUBLE)
    made.reals = [real]
    return made


def text_value(text: str) -> Value:
    return Value(types.STRING, 0, text)


def read_property(source: Source, builder: Builder) -> None:
    """ParseActorProperty, after its first word."""
    sc, site = source.scanner, source.lump.site
    name, key = sc.text, sc.key
    start, line = sc.start, sc.line
    if key == "actor" and not sc.take_word("."):
        raise sc.error("the actor before this one is not closed", "Add its missing }.")
    if key == "actor" or sc.take_word("."):
        name = f"{name}.{sc.need_word('the name of a property')}"
    elif key in STATE_PROPERTIES:
        _read_state_property(sc, builder, key)
        return
    errors = site.errors
    found = builder.find_property(name, sc.where())
    if found is not None:
        _read_values(source, builder, found)
    elif site.errors > errors:
        source.recovery.skip_line(start, line)
    else:
        _skip_values(source)


def _read_state_property(sc: Scanner, builder: Builder, key: str) -> None:
    """CheckState. The next word is used up even if it is on another line."""
    label = ""
    offset: i64 = 0
    if sc.word() and not sc.is_on_new_line() and sc.key != "0":
        if sc.key != "parent":
            fix = "Move the label into a States block."
            raise sc.expected("0, or Parent and a label,", fix)
        label = sc.need_word("a label")
        offset = sc.need_whole() if sc.take_word("+") else 0
    builder.set_state_property(key, label, offset, sc.where())


def _read_values(source: Source, builder: Builder, found: Property) -> None:
    """ParsePropertyParams."""
    sc = source.scanner
    shape = found.shape
    if shape == "X" and sc.take_word("("):
        expression = source.expressions.expression()
        sc.expect_word(")")
        builder.set_damage_function(expression, sc.where())
        return
    values: list[Value] = []
    at: i64 = 0
    count: i64 = len(shape)
    while at < count:
        letter = shape[at].upper()
        at += 1
        if letter == "Z" and sc.take_real():
            sc.put_back()
            continue
        _read_value(source, found, letter, values)
        if at == count:
            break
        is_comma_optional = shape[at] == "_"
        if is_comma_optional:
            at += 1
        if shape[at] < "a" and not is_comma_optional:
            sc.expect_word(",")
        elif not sc.take_word(",") and shape[at] >= "a":
            if not (is_comma_optional and sc.take_real()):
                break
            sc.put_back()
    builder.set_property(found, values, sc.where())


def _read_value(source: Source, found: Property, letter: str, values: list[Value]) -> None:
    sc = source.scanner
    if letter == "I" or letter == "X":
        values.append(Value(types.INT, sc.need_whole()))
    elif letter == "F":
        values.append(real_value(sc.need_real()))
    elif letter == "S" or letter == "Z":
        values.append(text_value(sc.need_word("a value")))
    elif letter == "T":
        values.append(text_value(unescape(sc.need_word("a text"))))
    elif letter == "B":
        values.append(Value(types.INT, 0 if sc.take_whole() and sc.whole == 0 else 1))
    elif letter == "C":
        values.append(_color(sc))
    elif letter == "K":  # a word gives the colour, but is then read again
        values.append(Value(types.INT, sc.whole) if sc.take_whole() else text_value(sc.text))
    elif letter == "L":
        if sc.take_whole():
            values.append(Value(types.INT, sc.whole))
            return
        values.append(text_value(sc.need_word("a value")))
        while sc.take_word(","):
            values.append(text_value(sc.need_word("a value")))
    elif letter == "M" or letter == "N":
        bits = _named_bits(source, _MORPH_STYLES if letter == "M" else _ACTIVATIONS)
        values.append(Value(types.INT, bits))
    else:
        raise sc.error(f"DECORATE cannot set {found.name}", "Set it in a ZScript class.")


def _color(sc: Scanner) -> Value:
    if not sc.take_whole():
        return text_value(sc.need_word("a colour"))
    color: i64 = max(0, min(sc.whole, 255))
    for _ in range(2):
        sc.take_word(",")
        color = color << 8 | max(0, min(sc.need_whole(), 255))
    return Value(types.INT, color)


def _named_bits(source: Source, names: dict[str, int]) -> i64:
    """ParseFlagExpressionString. After a number the engine reads a second one, and keeps that."""
    sc = source.scanner
    if sc.take_whole():
        if not sc.take_whole():
            sc.word()
            raise sc.error("the engine misreads a number here", "Write the flags by their names.")
        return sc.whole
    has_bracket = sc.take_word("(")
    bits: i64 = 0
    while True:
        name = sc.need_word("a flag's name").upper()
        if name not in names:
            fix = source.lump.suggest(name, names, f"Use one of {', '.join(names)}.")
            raise sc.error(f"{sc.shown()} is not a flag of this property", fix)
        bits |= names[name]
        if not sc.take_word("|"):
            break
    if has_bracket:
        sc.expect_word(")")
    return bits


def _skip_values(source: Source) -> None:
    """Of a property that cannot be judged: what is on its line, and whatever follows a comma."""
    sc = source.scanner
    is_wanted = False
    while sc.word():
        is_sign = sc.kind == scan.WORD
        ends = is_sign and sc.key in ("}", "+", "-", "states", "var", "const", "enum")
        is_comma = is_sign and sc.key == ","
        if ends or (sc.is_on_new_line() and not is_wanted and not is_comma):
            sc.put_back()
            return
        is_wanted = is_comma or (is_sign and sc.key == "|")

"""A string's methods. One that changes its string gives the new one, for the caller to store."""

from __future__ import annotations

import re
from typing import Final

from librt.vecs import append
from mypy_extensions import i64

from painchance.engines.zdoom.syntax.escapes import unescaped
from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.maths import wrap
from painchance.engines.zdoom.vm.natives import texts
from painchance.engines.zdoom.vm.natives.arrays import pay_for, take_array
from painchance.engines.zdoom.vm.natives.texts import SPACES, before_nul

_CONTINUATIONS: Final = "".join([chr(it) for it in range(0x80, 0xC0)])
_INT: Final = re.compile(r"0|\s*[+-]?(?:0[0-7]+|0[xX][0-9a-fA-F]+|[1-9]\d*)\s*", re.ASCII)
_DOUBLE: Final = re.compile(r"\s*+[+-]?(?:(?:\d*+\.\d++|\d++)(?:[dDeE][+-]?\d*+)?)?\s*+", re.ASCII)
_ODD_CAPITALS: Final = {0xB5: 0xB5, 0xDF: 0x1E9E}
_ODD_SMALL_LETTERS: Final = {0x130: 0x69}


def _take_unsigned(machine: Machine) -> i64:
    return machine.take_int() & 0xFFFFFFFF


def _take_scanned(machine: Machine, cost: i64 = 1) -> str:
    """A string that will be gone through, up to its first zero byte."""
    text = machine.take_text()
    machine.spend(len(text) * cost >> 2)
    return before_nul(text)


def _left(machine: Machine) -> None:
    machine.push_text(machine.take_text()[: _take_unsigned(machine)])


def _mid(machine: Machine) -> None:
    start = _take_unsigned(machine)
    machine.push_text(machine.take_text()[start : start + _take_unsigned(machine)])


def _remove(machine: Machine) -> None:
    text = machine.take_text()
    start = _take_unsigned(machine)
    machine.push_text(text[:start] + text[start + _take_unsigned(machine) :])


def _take_byte(machine: Machine) -> i64:
    text = machine.take_text()
    at = machine.take_int()
    return ord(text[at]) if 0 <= at < len(text) else 0


def _byte_at(machine: Machine) -> None:
    machine.push_int(_take_byte(machine))


def _char_code_at(machine: Machine) -> None:
    machine.push_int((_take_byte(machine) ^ 128) - 128)


def _char_at(machine: Machine) -> None:
    byte = _take_byte(machine)
    machine.push_text(chr(byte) if byte else "")


def _replace(machine: Machine) -> None:
    whole = machine.take_text()
    old = _take_scanned(machine)
    new = machine.take_text()
    text = before_nul(whole)
    machine.check_text(len(whole))
    if old:
        machine.check_text(len(whole) + text.count(old) * (len(new) - len(old)))
        whole = text.replace(old, new) + whole[len(text) :]
    machine.push_text(whole)


def _filter(machine: Machine) -> None:
    machine.push_text(unescaped(_take_scanned(machine, 40)))


def _index_of(machine: Machine) -> None:
    text = machine.take_text()
    part = _take_scanned(machine)
    start = machine.take_int()
    found: i64 = -1
    if start == 0 or 0 < start < len(text):
        found = text.find(part, start)
        machine.spend((len(text) if found < 0 else found) - start >> 2)
        if found > start and text.find("\0", start, found) >= 0:
            found = -1
    machine.push_int(found)


def _last_index(machine: Machine, text: str, part: str, end: i64) -> i64:
    # A search from the right has no shortcut, so it may compare the whole part at each place.
    machine.spend((len(text) >> 2) * (1 + (len(part) >> 4)))
    return text.rfind(part, 0, len(text) if end < 0 else end)


def _last_index_of(machine: Machine) -> None:
    """It gives the place of the match's last byte."""
    text = machine.take_text()
    part = machine.take_text()
    found = _last_index(machine, text, part, machine.take_int())
    machine.push_int(-1 if found < 0 else found + len(part) - 1)


def _right_index_of(machine: Machine) -> None:
    text = machine.take_text()
    part = machine.take_text()
    machine.push_int(_last_index(machine, text, part, machine.take_int() + len(part)))


def _to_upper(machine: Machine) -> None:
    machine.push_text(texts.ascii_upper(machine.take_text()))


def _to_lower(machine: Machine) -> None:
    machine.push_text(texts.ascii_lower(machine.take_text()))


def _recased(machine: Machine, code: i64, is_upper: bool) -> i64:
    """The engine's table agrees with Unicode for the common Latin, Greek and Cyrillic letters."""
    if not 0 <= code < 0x10000:
        return code
    odd = (_ODD_CAPITALS if is_upper else _ODD_SMALL_LETTERS).get(code)
    if odd is not None:
        return odd
    changed = chr(code).upper() if is_upper else chr(code).lower()
    is_common = code < 0x17F or 0x386 <= code < 0x3CF or 0x400 < code < 0x48A
    if (not is_common or code in (0x40D, 0x450, 0x45D)) and changed != chr(code):
        machine.cannot("changing the case of a rare letter")
    return ord(changed) if len(changed) == 1 else code


def _make_case(machine: Machine, is_upper: bool) -> None:
    text = _take_scanned(machine)
    if text.isascii():
        machine.push_text(text.upper() if is_upper else text.lower())
        return
    machine.spend(50 * len(text))
    codes = texts.characters(text)
    machine.push_text("".join([texts.encoded(_recased(machine, it, is_upper)) for it in codes]))


def _make_upper(machine: Machine) -> None:
    _make_case(machine, True)


def _make_lower(machine: Machine) -> None:
    _make_case(machine, False)


def _char_upper(machine: Machine) -> None:
    machine.push_int(_recased(machine, machine.take_int(), True))


def _char_lower(machine: Machine) -> None:
    machine.push_int(_recased(machine, machine.take_int(), False))


def _is_int(machine: Machine) -> None:
    machine.push_bool(_INT.fullmatch(_take_scanned(machine, 8)) is not None)


def _is_double(machine: Machine) -> None:
    machine.push_bool(_DOUBLE.fullmatch(_take_scanned(machine, 8)) is not None)


def _to_int(machine: Machine) -> None:
    machine.push_int(texts.read_int(_take_scanned(machine, 8), machine.take_int()))


def _to_double(machine: Machine) -> None:
    machine.push_float(texts.read_float(_take_scanned(machine, 8)))


def _split(machine: Machine) -> None:
    """It adds to what the array holds."""
    text = machine.take_text()
    array = take_array(machine)
    delimiter = _take_scanned(machine)
    keeps_empty = machine.take_int() == 1
    if not text:
        return
    if not delimiter:
        raise machine.abort("Split has an empty delimiter, so the engine would hang", "endless")
    machine.check_text(len(text))
    pay_for(machine, array, text.count(delimiter) + 1)
    for token in text.split(delimiter):
        if token or keeps_empty:
            array.texts = append(array.texts, token)
            array.make_room(len(array.texts))


def _append_character(machine: Machine) -> None:
    machine.push_text(machine.take_text() + before_nul(texts.encoded(machine.take_int())))


def _delete_last_character(machine: Machine) -> None:
    machine.push_text(machine.take_text().rstrip(_CONTINUATIONS)[:-1])


def _code_point_count(machine: Machine) -> None:
    text = _take_scanned(machine)
    if text.isascii():
        machine.push_int(len(text))
    else:
        machine.spend(20 * len(text))
        machine.push_int(len(texts.characters(text)))


def _get_next_code_point(machine: Machine) -> None:
    text = machine.take_text()
    at = machine.take_int()
    code: i64 = 0
    if 0 <= at < len(text):
        code, at = texts.character_at(text, at)
    else:
        at = wrap(at + 1)
    machine.push_int(code)
    machine.push_int(at)


def _strip(machine: Machine, from_left: bool, from_right: bool) -> None:
    text = machine.take_text()
    junk = machine.take_text()
    machine.spend((len(text) >> 2) * (1 + (len(junk) >> 4)))
    junk = before_nul(junk) + "\0" if junk else SPACES
    if from_left:
        text = text.lstrip(junk)
    if from_right:
        text = text.rstrip(junk) or text[:1]  # the engine never looks at the first byte
    machine.push_text(text)


def _strip_left(machine: Machine) -> None:
    _strip(machine, True, False)


def _strip_right(machine: Machine) -> None:
    _strip(machine, False, True)


def _strip_left_right(machine: Machine) -> None:
    _strip(machine, True, True)


def _difference(one: str, other: str) -> i64:
    """Of the first bytes that differ, as the GNU C library's `strcmp` gives it."""
    one, other = one + "\0", other + "\0"
    for at in range(len(one)):
        if one[at] != other[at]:
            return ord(one[at]) - ord(other[at])
    return 0


def _compare(machine: Machine) -> None:
    machine.push_int(_difference(_take_scanned(machine, 8), _take_scanned(machine, 8)))


def _compare_no_case(machine: Machine) -> None:
    one = texts.ascii_lower(_take_scanned(machine, 8))
    machine.push_int(_difference(one, texts.ascii_lower(_take_scanned(machine, 8))))


def _same_text(machine: Machine) -> None:
    one = texts.ascii_lower(_take_scanned(machine))
    machine.push_bool(one == texts.ascii_lower(_take_scanned(machine)))


def _length(machine: Machine) -> None:
    machine.push_int(len(machine.take_text()))


def _is_empty(machine: Machine) -> None:
    machine.push_bool(machine.take_text() == "")


def _is_not_empty(machine: Machine) -> None:
    machine.push_bool(machine.take_text() != "")


NATIVES: Final[dict[str, Native]] = {
    "@same_text": _same_text,
    "@text_length": _length,
    "stringstruct.appendcharacter": _append_character,
    "stringstruct.byteat": _byte_at,
    "stringstruct.charat": _char_at,
    "stringstruct.charcodeat": _char_code_at,
    "stringstruct.charlower": _char_lower,
    "stringstruct.charupper": _char_upper,
    "stringstruct.codepointcount": _code_point_count,
    "stringstruct.compare": _compare,
    "stringstruct.comparenocase": _compare_no_case,
    "stringstruct.deletelastcharacter": _delete_last_character,
    "stringstruct.filter": _filter,
    "stringstruct.getnextcodepoint": _get_next_code_point,
    "stringstruct.indexof": _index_of,
    "stringstruct.isdouble": _is_double,
    "stringstruct.isempty": _is_empty,
    "stringstruct.isint": _is_int,
    "stringstruct.isnotempty": _is_not_empty,
    "stringstruct.lastindexof": _last_index_of,
    "stringstruct.left": _left,
    "stringstruct.makelower": _make_lower,
    "stringstruct.makeupper": _make_upper,
    "stringstruct.mid": _mid,
    "stringstruct.remove": _remove,
    "stringstruct.replace": _replace,
    "stringstruct.rightindexof": _right_index_of,
    "stringstruct.split": _split,
    "stringstruct.stripleft": _strip_left,
    "stringstruct.stripleftright": _strip_left_right,
    "stringstruct.stripright": _strip_right,
    "stringstruct.substitute": _replace,
    "stringstruct.todouble": _to_double,
    "stringstruct.toint": _to_int,
    "stringstruct.tolower": _to_lower,
    "stringstruct.toupper": _to_upper,
    "stringstruct.truncate": _left,
}

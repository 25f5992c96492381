"""Sections as parsed, and the numbers and names in them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from painchance import spelling
from painchance.diagnostics import InputError, Position
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.formats.edf.tokens import Token

_INTEGER = re.compile(r"\s*([+-]?)(0[xX][0-9a-fA-F]{1,16}|0[0-7]{0,21}|[1-9][0-9]{0,18})", re.ASCII)
_LARGEST = 1e38  # about what a C float holds
_DECIMAL = re.compile(r"\s*[+-]?(\d{1,40}\.?\d{0,400}|\.\d{1,400})([eE][+-]?\d{1,2})?", re.ASCII)
# Names that older versions of Eternity had, by `name_key`.
_RENAMED = {
    "missilelauncher": "RocketLauncher",
    "givermissilelauncher": "GiverRocketLauncher",
    "silencer": "SILENCEABLE",
    "poweredup": "POWEREDUP",
}
_TRUTH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


class Entry(NamedTuple):
    """One key with what follows it."""

    key: Token
    values: list[Token]
    section: Section | None = None


@dataclass(slots=True)
class Section:
    kind: str
    position: Position
    title: str = ""
    title_values: list[Token] = field(default_factory=list)
    entries: dict[str, list[Entry]] = field(default_factory=dict)  # a key may come many times

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def get(self, key: str) -> Token | None:
        """The last value given to a key."""
        values = self.values(key)
        return values[0] if values else None

    def values(self, key: str) -> list[Token]:
        return self.entries[key][-1].values if key in self.entries else []

    def every(self, key: str) -> list[Entry]:
        return self.entries.get(key, [])

    def integer(self, key: str, default: int) -> int:
        value = self.get(key)
        return default if value is None else integer(value)

    def is_on(self, key: str) -> bool:
        """For a key that is written `+key` or `-key`."""
        return key in self.entries and self.entries[key][-1].key.text.startswith("+")


def to_integer(text: str, *, whole: bool = True) -> int | None:
    """As C reads one, so a leading 0 means octal. Without `whole`, anything may follow it."""
    found = (_INTEGER.fullmatch if whole else _INTEGER.match)(text)
    if found is None:
        return None
    digits = found[2].lower()
    value = int(digits, 16 if digits.startswith("0x") else 8 if digits[0] == "0" else 10)
    return wrap(-value if found[1] == "-" else value)


def wrap(value: int) -> int:
    return (value + (1 << 31)) % (1 << 32) - (1 << 31)


def integer(value: Token) -> int:
    number = to_integer(value.text)
    if number is None:
        raise InputError(f"expected a whole number, but found {value}", value.position)
    return number


def is_decimal(text: str) -> bool:
    return _DECIMAL.fullmatch(text) is not None


def decimal(value: Token) -> float:
    if is_decimal(value.text):
        real = float(value.text)
        if abs(real) > _LARGEST:
            raise InputError(f"{value} is too large: the limit is {_LARGEST}", value.position)
        return real
    number = to_integer(value.text)
    if number is None:
        raise InputError(f"expected a number, but found {value}", value.position)
    return number


def fixed(value: Token) -> int:
    number = math.trunc(decimal(value) * UNIT)
    if number != wrap(number):
        raise InputError(f"{value} is too large: the limit is 32767", value.position)
    return number


def integer_or_fixed(value: Token) -> int:
    """A point makes it fixed point: `speed 10.0` is a missile's, and `speed 10` a walker's."""
    return fixed(value) if "." in value.text else integer(value)


def truth(value: Token) -> bool:
    if value.text.lower() not in _TRUTH:
        raise InputError(f"expected true or false, but found {value}", value.position)
    return _TRUTH[value.text.lower()]


def words(value: Token) -> list[str]:
    """A list of flags, in upper case."""
    return [word for word in re.split(r"[,+|\s]+", value.text.upper()) if word]


def unknown(
    what: str, name: str, known: Iterable[str], others: dict[str, str] | None = None
) -> str:
    """The message for a name that nothing has. `others` has what other ports call the same."""
    known, key = list(known), spelling.name_key(name[:80])
    if key in _RENAMED and _RENAMED[key].lower() in map(str.lower, known):
        hint = f": did you mean {_RENAMED[key]}, as Eternity has renamed it?"
    elif key and others and key in others:
        hint = f": did you mean {others[key]}?"
    else:
        hint = spelling.hint(name, known)
    return f"there is no {what} {name[:80]!r}{hint}"

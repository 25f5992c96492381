"""A table of painchance.toml, checked against the keys that it may have."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from painchance import spelling
from painchance.diagnostics import InputError, Position
from painchance.project.toml import Document, Key


class Kind(NamedTuple):
    words: str  # for "KEY takes ..."
    types: tuple[type, ...]
    is_list: bool = False  # then one value alone stands for a list of it


TEXT = Kind("text in quotes", (str,))
TEXTS = Kind('a list of texts in quotes, as in ["one", "two"]', (str,), True)
WHOLE = Kind("a whole number", (int,))
NUMBER = Kind("a number", (int, float))
FLAG = Kind("true or false", (bool,))
TABLE = Kind("a table, as in { name = 1 }", (dict,))
TABLES = Kind("tables, each under a line [[expect]]", (dict,), True)

_UNQUOTED = re.compile(r"'(-?[\d.]+|true|false)'")
_LONGEST = 60  # of a value that a message quotes


class Table:
    """A key may be spelt as its option is, with hyphens. With no document, there are no lines."""

    def __init__(
        self,
        given: Mapping[str, Any],
        kinds: Mapping[str, Kind],
        document: Document | None,
        within: Key = (),
    ) -> None:
        self._document, self._within = document, within
        self._spellings: dict[str, str] = {}
        self.values: dict[str, Any] = {}
        for written, value in given.items():
            key = written.replace("-", "_")
            self._spellings[key] = written
            if key not in kinds:
                choices = spelling.hint(key, kinds, 0.7) or f": choose {', '.join(kinds)}"
                raise InputError(f"there is no key {written!r}{choices}", self.position(key))
            if key in self.values:
                raise InputError(f"{key} is set twice", self.position(key))
            self.values[key] = self._checked(key, value, kinds[key])

    def position(self, *key: str | int) -> Position | None:
        written = (self._spellings.get(it, it) if isinstance(it, str) else it for it in key)
        return self._document.position(*self._within, *written) if self._document else None

    def source(self, *key: str | int) -> str:
        position = self.position(*key)
        return self._document.source(position) if self._document and position else ""

    def _checked(self, key: str, value: Any, kind: Kind) -> Any:
        is_many = kind.is_list and isinstance(value, list | tuple)
        for index, it in enumerate(value if is_many else [value]):
            if type(it) not in kind.types:
                shown = str(it).lower() if isinstance(it, bool) else repr(it)[:_LONGEST]
                cause = f"{key} takes {kind.words}, not {shown}"
                cause += ": leave out the quotes" * bool(_UNQUOTED.fullmatch(shown))
                raise InputError(cause, self.position(key, index))
        return tuple(value) if is_many else (value,) if kind.is_list else value

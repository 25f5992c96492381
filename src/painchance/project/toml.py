"""TOML with the line of each key, which `tomllib` does not keep."""

from __future__ import annotations

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from painchance.diagnostics import InputError, Position

Key = tuple[str | int, ...]  # ("expect", 2, "target")

BACKSLASH = (
    "a backslash begins an escape between double quotes: write the path with forward slashes, "
    "which work on Windows too"
)
_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|\#[^\n]*'''
    r"""|[][{},\n]|[^][{},\s"'#]+""",
    re.DOTALL,
)
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
# By what the line holds, since the parser's own words are "Invalid value" for most of these.
_MISTAKES = (
    (r"[“”‘’„]", "these are typographic quotes: type plain ones"),  # noqa: RUF001
    (r"^[^\S\n]*[^\S \t]|=[ \t]*[^\S \t]", "there is a no-break space here: type a plain one"),
    (r"^\s*(//|;)", "a comment begins with #"),
    (r"=\s*(True|False|TRUE|FALSE|yes|no)\s*(#|$)", "write true or false, in small letters"),
    (r"=\s*[\d.]+\s*%", 'a percentage needs quotes, as in "90%"'),
    (r"^\s*[\w-]+\s*=\s*\[?\s*[A-Za-z./]", 'text needs quotes, as in "text"'),
    (r"^\s*[\w-]+\s*:", "write = after a key"),
)


class Document:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self._text = text.split("\n")
        try:
            self.values = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise self._explain(str(error)) from None
        except (RecursionError, ValueError):  # the second is for a number of 4,300 digits
            raise InputError("a value is too long, or nested too deeply", Position(name)) from None
        self._lines: dict[Key, int] = {}
        for key, line in _keys(text):
            for end in range(len(key)):
                self._lines.setdefault(key[: end + 1], line)

    def position(self, *key: str | int) -> Position:
        """Of that key, or else of the nearest that holds it."""
        found = (self._lines.get(key[:end]) for end in range(len(key), 0, -1))
        return Position(self.name, next(filter(None, found), 0))

    def source(self, position: Position) -> str:
        return self._text[position.line - 1].rstrip() if position.line else ""

    def _explain(self, message: str) -> InputError:
        place = _PLACE.search(message)
        last = max((at for at, it in enumerate(self._text, 1) if it.strip()), default=1)
        here = Position(self.name, min(int(place[1]), last) if place and place[1] else last)
        said, line = _PLACE.sub("", message), self.source(here)
        if "\\" in line and re.search("backslash|Unescaped|hex|Unicode|Illegal|Unterminated", said):
            return InputError(BACKSLASH, here)
        if re.search("twice|overwrite|redefine|immutable", said):
            is_table = line.lstrip().startswith("[")
            more = ": a table that repeats has double brackets, as in [[expect]]" * is_table
            return InputError(f"this is set twice{more}", here)
        causes = (cause for pattern, cause in _MISTAKES if re.search(pattern, line))
        return InputError(next(causes, f"not TOML: {said[:1].lower()}{said[1:]}"), here)


def _keys(text: str) -> Iterator[tuple[Key, int]]:
    """Of valid TOML: each header, key and element of a key's array, with its line."""
    table: Key = ()
    counts: Counter[Key] = Counter()
    for line, statement, elements in _statements(text):
        if statement.startswith("["):
            table = _path(tomllib.loads(statement))
            if statement.startswith("[["):
                counts[table] += 1
                table = (*table, counts[table] - 1)
            yield table, line
        else:
            key = (*table, *_path(tomllib.loads(statement))[:1])
            yield key, line
            yield from (((*key, index), it) for index, it in enumerate(elements))


def _path(value: Any) -> Key:
    path: list[str] = []
    while isinstance(value, dict) and value:
        path.append(next(iter(value)))
        value = value[path[-1]]
    return tuple(path)


def _statements(text: str) -> Iterator[tuple[int, str, list[int]]]:
    """The first line and the text of each, and the lines on which its elements begin."""
    line, depth, is_element = 1, 0, False
    first: tuple[int, int] | None = None
    elements: list[int] = []
    for token in _TOKEN.finditer(text + "\n"):
        word = token[0]
        if word == "\n" and not depth and first:
            yield first[0], text[first[1] : token.start()], elements
            first, elements = None, []
        elif word[0] not in "#\n":
            first = first or (line, token.start())
            elements += [line] * (is_element and word != "]")
            depth += (word in ("[", "{")) - (word in ("]", "}"))
            is_element = depth == 1 and word in ("[", ",")
        line += word.count("\n")

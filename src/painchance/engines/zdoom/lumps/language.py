"""LANGUAGE, in its old form and as CSV. Only the engine's default, American English, is kept."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property

from painchance.engines.zdoom.lumps.directory import Directory
from painchance.engines.zdoom.lumps.files import File, Files
from painchance.engines.zdoom.lumps.scanner import LumpError, Scanner
from painchance.engines.zdoom.syntax.log import Log

_TABLES = ("*", "enu", "en", "default")  # in the order that they are searched
_BUILT_IN = {"txt_defaultpickupmsg": "You got a pickup"}
_PATCHED = re.compile(r"^\[STRINGS\].*?(?=^\[|\Z)", re.IGNORECASE | re.MULTILINE | re.DOTALL)
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{0,2}|.)", re.DOTALL)
_ESCAPES = {"n": "\n", "c": "\x1c", "r": "\r", "t": "\t", "\n": ""}
_CELL = re.compile(r'(?:"((?:""|[^"])*+)"?)?([^,\n]*)(,|\n|\Z)')
_MACRO = re.compile(r"@\[([^\]]{0,100})\]")
_BINARY = re.compile(r"[\0-\x08\x0e-\x1f]")
_MOST_REFERENCES = 32


class Strings:
    """The lumps are read when a string is first asked for."""

    def __init__(self, files: Files, directory: Directory) -> None:
        self._files = files
        self._directory = directory

    def find(self, name: str) -> str | None:
        """FStringTable::CheckString. The name is without its $."""
        for _ in range(_MOST_REFERENCES):
            key = name.lower()
            text = next((it[key][0] for it in self._tables.values() if key in it), None)
            text = self._patched.get(key, _BUILT_IN.get(key) if text is None else text)
            if text is None or not text.startswith("$$"):
                return text and _MACRO.sub(lambda it: self._macros.get(it[1].lower(), ""), text)
            name = text[2:]
        return None

    def check(self, log: Log) -> None:
        """Adds what stops the engine in the mod's lumps."""
        for file in self._files.named("LANGUAGE"):
            try:
                if file.archive and not _is_csv(text := self._files.text(file)):
                    _read_old(text, file, {it: {} for it in _TABLES})
            except LumpError as error:
                log.error(file.name, error.where.line, error.cause, error.fix)

    @cached_property
    def _tables(self) -> _Tables:
        tables: _Tables = {it: {} for it in _TABLES}
        for file in self._files.named("LANGUAGE"):
            text = self._files.text(file)
            try:
                (_read_csv if _is_csv(text) else _read_old)(text, file, tables)
            except LumpError:
                continue  # `check` reports it
        return tables

    @cached_property
    def _patched(self) -> dict[str, str]:
        """DeHackEd's [STRINGS], with which Freedoom names its things. They come first."""
        found = {}
        for patch in self._directory.texts("DEHACKED"):
            for section in _PATCHED.findall(patch.replace("\r", "")):
                for line in re.sub(r"\\[ \t]*\n[ \t]*", "", section).splitlines():
                    key, has_value, text = line.partition("=")
                    if has_value and not key.startswith("#"):
                        found[key.strip().lower()] = _unescape(text.strip())
        return found

    @cached_property
    def _macros(self) -> dict[str, str]:
        """Each has a form for every gender. The player's is male."""
        last = self._files.named("LMACROS")[-1:]
        rows = (row for file in last for row in _rows(self._files.text(file)))
        return {row[0].lower(): row[2] for row in rows if len(row) > 2}


_Tables = dict[str, dict[str, tuple[str, int]]]  # each text with the number of its archive


def _is_csv(text: str) -> bool:
    return text[:11].lower().startswith(("default,", "identifier,"))


def _unescape(text: str) -> str:
    def meaning(found: re.Match[str]) -> str:
        if found[1][0] != "x":
            return _ESCAPES.get(found[1], found[1])
        return chr(int(found[1][1:] or "0", 16)).strip("\0")

    return _ESCAPE.sub(meaning, text) if "\\" in text else text


def _rows(text: str) -> Iterator[list[str]]:
    row = []
    for quoted, bare, end in _CELL.findall(text.replace("\r", "")):
        row.append(quoted.replace('""', '"') + bare)
        if end != ",":
            yield row
            row = []


def _forget(tables: _Tables, key: str, archive: int) -> None:
    """A default text takes the place of the translations in earlier archives."""
    for table in tables.values():
        if key in table and table[key][1] < archive:
            del table[key]


def _read_csv(text: str, file: File, tables: _Tables) -> None:
    rows = _rows(text)
    heading = [it.lower() for it in next(rows)]
    columns = {it: at for at, cell in enumerate(heading) for it in cell.split() if it in tables}
    for row in rows:
        row += [""] * (len(heading) - len(row))
        cells = dict(zip(heading, row, strict=False))
        if "doom" not in cells.get("filter", "").lower().split() and cells.get("filter"):
            continue
        key = cells.get("identifier", "").strip().lower()
        if "default" in columns:
            _forget(tables, key, file.archive)
        for language, column in columns.items():
            if row[column]:
                tables[language][key] = _unescape(row[column]), file.archive
            else:
                tables[language].pop(key, None)


def _read_old(text: str, file: File, tables: _Tables) -> None:
    scanner = Scanner(text, file.name, is_c=True)
    languages: list[str] = []
    while scanner.next():
        if scanner.word == "[":
            languages = _languages(scanner)
            continue
        if not languages:
            if _BINARY.search(text):
                return
            raise scanner.error("this string has no language", "Put [default] before it.")
        is_for_doom = True
        if scanner.word == "$":
            scanner.expect("ifgame")
            scanner.expect("(")
            is_for_doom = scanner.take("a game").lower() == "doom"
            scanner.expect(")")
            scanner.take("a name")
        key = scanner.word.lower()
        scanner.expect("=")
        parts = [scanner.take()]
        while scanner.take('";"') != ";":
            parts.append(scanner.word)
        if is_for_doom and "default" in languages:
            _forget(tables, key, file.archive)
        for language in languages if is_for_doom else ():
            if language in tables:
                tables[language][key] = "".join(map(_unescape, parts)), file.archive


def _languages(scanner: Scanner) -> list[str]:
    found: list[str] = []
    scanner.take("a language")
    while True:
        code = scanner.word.lower()
        if code in ("*", "default"):
            found = [code]
        elif len(code) in (2, 3):
            found += [] if found in (["*"], ["default"]) else [code]
        elif code != "~":
            fix = "Write default, or a code of two or three letters such as enu."
            raise scanner.error(f"{scanner.quoted} is no language", fix)
        if scanner.take('"]"') == "]":
            return found

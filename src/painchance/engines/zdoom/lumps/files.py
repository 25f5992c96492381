"""The library and the mod's archives as one file system, in which a later file wins."""

from __future__ import annotations

import posixpath
from typing import NamedTuple

from painchance.formats.archives import Source
from painchance.formats.limits import TextBudget
from painchance.formats.text import path_key
from painchance.mods.members import Members


class File(NamedTuple):
    source: Source
    path: str  # as it is mounted, in lower case; empty for a WAD's lump
    archive: int  # 0 for the library, and then in load order

    @property
    def name(self) -> str:
        return self.source.name


class Files:
    def __init__(self, library: dict[str, Source], archives: list[Members]) -> None:
        self.archives = [Members("", files=library), *archives]
        self._budget = TextBudget()

    def find(self, path: str, last_archive: int | None = None) -> File | None:
        """CheckNumForFullName. A short name with no dot or slash may also be a lump's."""
        key = path_key(path.encode("latin-1").decode("utf-8", "replace")).removeprefix("/")
        last = len(self.archives) - 1 if last_archive is None else last_archive
        for number in range(last, -1, -1):
            if source := self.archives[number].files.get(key):
                return File(source, key, number)
        if len(key) <= 8 and "." not in key and "/" not in key:
            for number in range(last, -1, -1):
                if source := self.archives[number].lumps.get(key.upper()):
                    return File(source, "", number)
        return None

    def paths(self) -> list[str]:
        """Of the mod's own files."""
        return [path for archive in self.archives[1:] for path in archive.files]

    def text(self, file: File) -> str:
        """With one character for each byte, as the engine's scanner has it."""
        data = file.source.data
        if file.archive:
            self._budget.charge(len(data), file.name)
        return data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")


def beside(including: File, path: str) -> str:
    """ResolveIncludePath. In ZScript only a path that begins with ./ or ../ is relative."""
    if not path.startswith(("./", "../")):
        return path
    folder = posixpath.dirname(including.path).encode().decode("latin-1")
    rest = path.removeprefix("./")
    while rest.startswith("../"):
        if not folder:
            return path
        folder, rest = posixpath.dirname(folder), rest[3:]
    return f"{folder}/{rest}" if folder else rest

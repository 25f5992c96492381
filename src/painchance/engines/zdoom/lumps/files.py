"""The library and the mod's archives as one file system, in which a later file wins."""

from __future__ import annotations

import posixpath
import re
from typing import NamedTuple

from painchance.diagnostics import InputError
from painchance.engines.zdoom.syntax.log import Log
from painchance.formats.archives import Source
from painchance.formats.forms import form_notices
from painchance.formats.limits import TextBudget
from painchance.formats.text import decode_text, path_key
from painchance.mods.members import Members
from painchance.mods.ports import Language
from painchance.spelling import closest

_ODD_FORM = re.compile(r"[\0\x1a]|\r(?!\r*\n)")  # UTF-16, padding, an end mark, or a bare return


class File(NamedTuple):
    source: Source
    path: str  # as it is mounted, in lower case; empty for a WAD's lump
    archive: int  # 0 for the library, and then in load order

    @property
    def name(self) -> str:
        return self.source.name


class Files:
    def __init__(self, library: dict[str, Source], archives: list[Members]) -> None:
        tops = [(it.partition(".")[0].upper(), library[it]) for it in library if "/" not in it]
        self.archives = [Members("", files=library, settings=tops), *archives]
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

    def included(self, path: str, by: File, line: int, log: Log) -> File | None:
        """Reports a file that is missing, and one that takes the place of the library's."""
        found = self.find(path)
        if found is None:
            paths = [it for archive in self.archives[1:] for it in archive.files]
            near = closest(path.replace("\\", "/"), paths) if len(log.errors) < 20 else []
            fix = f'Did you mean "{near[0]}"?' if near else "Give its path from the top of the mod."
            log.gap(by.name, line, f'there is no file "{path}" to include', fix)
        elif found.archive and not by.archive:
            cause = f"this takes the place of the engine's own {path}, which is not allowed"
            log.error(found.name, 0, cause, "Move it to a folder with the mod's name.")
            return self.find(path, last_archive=0)
        return found

    def roots(self, *languages: Language) -> list[File]:
        """The files with which the scripts in these languages begin, in load order."""
        return [
            File(root.source, root.path, number)
            for number, archive in enumerate(self.archives)
            for root in archive.roots
            if root.language in languages
        ]

    def named(self, lump: str) -> list[File]:
        """FindLump: every one of SETTINGS_LUMPS with this name, in load order."""
        return [
            File(source, "", number)
            for number, archive in enumerate(self.archives)
            for name, source in archive.settings
            if name == lump
        ]

    def text(self, file: File) -> str:
        """With one character for each byte, as the engine's scanner has it."""
        data = file.source.data
        if file.archive:
            self._budget.charge(len(data), file.name)
        return data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")

    def as_meant(self, file: File, language: str, log: Log) -> str:
        """A form that the engine would misread is read as its author meant it, with a warning."""
        raw = self.text(file)
        if not _ODD_FORM.search(raw):
            return raw
        try:
            text = decode_text(file.source.data, file.name)
        except InputError:  # a zero byte may be in a comment, and if not the parser will find it
            return raw
        for it in form_notices(language, text, file.name):
            line = it.position.line if it.position else 0
            log.warn(file.name, line, it.message, "", it.code)
        return text.text.encode().decode("latin-1") if text.is_wide else text.by_bytes()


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

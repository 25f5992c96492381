"""A DECOHack source with the files that it includes."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.formats.archives import Source, read_path
from painchance.formats.limits import TextBudget
from painchance.formats.text import decode_text
from painchance.mods.members import Folder

MOST_DEPTH = 32
_MOST_FILES = 4096
_MOST_LINES = 2_000_000  # with repeats, of which files that include each other make many
_INCLUDE = re.compile(r'^[ \t]*#include[ \t]*("[^"\n]*"|\S+)', re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Sources:
    main: str
    files: dict[str, Source]  # by name
    included: dict[tuple[str, str], str]  # a name, by the including file's and the path as written

    def text(self, name: str) -> str:
        return decode_text(self.files[name].data, name).text

    def joined(self) -> list[str]:
        """The lines that are not blank, with each included file in the place of its line."""
        texts = {name: filled_lines(self.text(name)) for name in self.files}
        lines: list[str] = []

        def add(trail: tuple[str, ...]) -> None:
            for line in texts[trail[-1]]:
                found = _INCLUDE.match(line) if line[0] == "#" else None
                name = found and self.included.get((trail[-1], found[1].strip('"')))
                lines.append("" if name else line)
                if name and len(lines) < _MOST_LINES and len(trail) < MOST_DEPTH:
                    add((*trail, name))

        add((self.main,))
        return list(filter(None, lines))


def filled_lines(text: str) -> list[str]:
    """In ASCII, since DECOHack's copy of a source may be in another encoding."""
    lines = text.encode("ascii", "ignore").decode().replace("?", "").split("\n")
    return list(filter(None, map(str.strip, lines)))


def is_built_in(path: str) -> bool:
    return path.startswith(("<", "classpath:"))


def read_sources(main: str, top: str) -> Sources:
    """Only files in and below `top` are followed. One that cannot be read is left out."""
    sources = Sources(main, {main: read_path(main)}, {})
    folder, budget, waiting = Folder(Path(top)), TextBudget(), [main]
    for name in waiting:
        for written in dict.fromkeys(_includes(sources.text(name))):
            beside = Path(os.path.relpath(os.path.dirname(name) or ".", top or ".")).as_posix()
            # DECOHack looks beside the including file, and then where it was run.
            for start in (beside, "."):
                with suppress(InputError):
                    path = posixpath.join(start, re.sub(r"\\+", "/", written))
                    file = folder.read(posixpath.normpath(path))
                    if file.name not in sources.files and len(sources.files) < _MOST_FILES:
                        budget.charge(len(file.data), file.name)
                        decode_text(file.data, file.name)
                        sources.files[file.name] = file
                        waiting.append(file.name)
                    if file.name in sources.files:
                        sources.included[name, written] = file.name
                    break
    return sources


def _includes(text: str) -> Iterator[str]:
    paths = (found[1].strip('"') for found in _INCLUDE.finditer(text))
    return (it for it in paths if not is_built_in(it))

"""A mod's EDF, DECORATE and ZScript, kept with every file that their includes may ask for."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from painchance.diagnostics import InputError
from painchance.formats.archives import Member, Source, read_path
from painchance.formats.text import MAX_TEXT_BYTES, encoding_of

Language = Literal["EDF", "DECORATE", "ZScript"]

_MOST_LOOSE_FILES = 4096
_HEAD_BYTES = 256
_NEVER_TEXT = (".png", ".jpg", ".ogg", ".wav", ".flac", ".mp3", ".mid", ".mus", ".md3", ".kvx")
_INCLUDE = re.compile(r"""include\w{0,8}\s{0,80}+\(?\s{0,80}+("[^"\n]+|'[^'\n]+|[^\s"')]+)""", re.I)


class Root(NamedTuple):
    """A text that a port would load by itself."""

    language: Language
    source: Source
    path: str  # its key in `Members.files`; empty for a WAD's lump


@dataclass(slots=True)
class Members:
    """The texts of one file or folder that the user gave."""

    name: str
    roots: list[Root] = field(default_factory=list)  # in load order
    files: dict[str, Source] = field(default_factory=dict)  # by lower-case path from the mod's top
    lumps: dict[str, Source] = field(default_factory=dict)  # by lump name; the last of each
    is_archive: bool = False  # or a folder, rather than a loose file

    def find(self, path: str, beside: str = "") -> tuple[str, Source] | None:
        """A file and its key, by its path from the folder of the file whose key is `beside`."""
        key = inside_path(posixpath.join(posixpath.dirname(beside), path))
        return (key, self.files[key]) if key is not None and key in self.files else None


def inside_path(path: str) -> str | None:
    """A path as `Members.files` keys it, or None if it leaves the mod's folder."""
    key = posixpath.normpath(path.replace("\\", "/")).lower()
    outside = key == ".." or key.startswith(("/", "../")) or key[1:2] == ":"
    return None if outside else key


def from_container(name: str, members: list[Member], top: str, roots: list[Root]) -> Members:
    """Keep all the text in an archive or folder. `top` is the folder that wraps it, if one does."""
    kept = Members(name, roots, is_archive=True)
    for member in filter(_is_text, members):
        source = member.source()
        if member.wad is None:
            path = member.path_inside.removeprefix(top).lower()
            kept.files[path] = source
            if "/" in path:
                continue
        kept.lumps[member.lump_name] = source
    return kept


def from_loose_file(language: Language, source: Source) -> Members:
    """Keep a loose file, and what it seems to include from its own folder and those below."""
    folder = Path(source.name).parent
    key = Path(source.name).name.lower()
    kept = Members(source.name, [Root(language, source, key)], {key: source})
    waiting = [key]
    while waiting and len(kept.files) < _MOST_LOOSE_FILES:
        including = waiting.pop()
        for path in included_by(kept.files[including], including):
            if path not in kept.files:
                try:
                    kept.files[path] = read_inside(folder, path)
                except InputError:
                    continue  # the parser reports it, with the line, if it is truly an include
                waiting.append(path)
    for path, file in kept.files.items():
        if "/" not in path:
            kept.lumps[path.partition(".")[0].upper()[:8]] = file
    return kept


def included_by(source: Source, key: str) -> Iterator[str]:
    """The keys of the files that a text may include, found without parsing it."""
    data = source.data[:MAX_TEXT_BYTES]
    for written in _INCLUDE.findall(data.decode(encoding_of(data)[0], "replace")):
        # EDF counts from the including file's folder, and ZDoom mostly from the top.
        for start in (posixpath.dirname(key), ""):
            if path := inside_path(posixpath.join(start, written.lstrip("\"'"))):
                yield path


def read_inside(folder: Path, path: str) -> Source:
    """A file in or below a folder, whatever the letter case of its name."""
    found = folder
    try:
        for part in path.split("/"):
            # Mods are mostly written where file names have no case.
            if not (found / part).exists() and found.is_dir():
                part = next((it for it in os.listdir(found) if it.lower() == part.lower()), part)
            found /= part
        inside = found.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        raise InputError("no such file") from None
    if not inside:
        raise InputError("it is outside the patch's folder")
    return read_path(found)


def _is_text(member: Member) -> bool:
    if member.size > MAX_TEXT_BYTES or member.path_inside.lower().endswith(_NEVER_TEXT):
        return False
    try:
        head = member.head(_HEAD_BYTES)
    except InputError:
        return False
    return encoding_of(head)[0] != "utf-8" or 0 not in head.rstrip(b"\0")

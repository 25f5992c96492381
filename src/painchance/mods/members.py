"""A mod's EDF, DECORATE and ZScript, kept with every file that their includes may ask for."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from painchance.diagnostics import InputError, Position
from painchance.formats.archives import Member, Source, read_path
from painchance.formats.limits import MAX_TEXT_BYTES, TextBudget, check_count
from painchance.formats.text import decode_text, is_wide, lump_name_of, path_key
from painchance.mods.ports import Language, Port, readers, unfiltered

MAX_LOOSE_INCLUDES = 10_000  # different names, among all that a loose file leads to
_HEAD_BYTES = 256
_NEVER_TEXT = (".png", ".jpg", ".ogg", ".wav", ".flac", ".mp3", ".mid", ".mus", ".md3", ".kvx")
_NEVER_INCLUDED = ("TEXTMAP",)  # a large mod has hundreds of megabytes of these
_BINARY = re.compile(rb"[\x01-\x08\x0e-\x19]|\0.*\0.*\0", re.DOTALL)
_INCLUDE = re.compile(r"""include\w{0,8}\s{0,80}+\(?\s{0,80}+("[^"\n]+|'[^'\n]+|[^\s"')]+)""", re.I)
_COMMENT = re.compile(
    r'"[^"\n]*"|(//[^\n]*|/\*.*?(?:\*/|\Z)|\#[ \t][^\n]*|stdinclude)', re.S | re.I
)


class Root(NamedTuple):
    """A text that a port would load by itself."""

    language: Language
    source: Source
    path: str  # its key in `Members.files`; empty for a WAD's lump


class Listed(NamedTuple):
    """A lump or a file, of any kind."""

    name: str  # of 8 letters at most, in upper case; empty if only its path finds it
    namespace: int
    path: str  # in lower case; empty for a WAD's lump
    size: int
    data: bytes | None  # None if it was not kept
    extent: tuple[int, int] | None = None  # a picture's width and height, if they were read


@dataclass(slots=True)
class Members:
    """The texts of one file or folder that the user gave."""

    name: str
    roots: list[Root] = field(default_factory=list)  # in load order
    files: dict[str, Source] = field(default_factory=dict)  # by lower-case path from the mod's top
    lumps: dict[str, Source] = field(default_factory=dict)  # by lump name; the last of each
    settings: list[tuple[str, Source]] = field(default_factory=list)  # SETTINGS_LUMPS, in order
    listed: list[Listed] = field(default_factory=list)  # all that GZDoom mounts of it, in order
    is_iwad: bool = False
    is_archive: bool = False  # or a folder, rather than a loose file
    serves_others: bool = False  # it has something for ports that do not read its language

    def find(self, path: str, beside: str = "") -> tuple[str, Source] | None:
        """A file and its key, by its path from the folder of the file whose key is `beside`."""
        key = inside_path(posixpath.join(posixpath.dirname(beside), path))
        return (key, self.files[key]) if key is not None and key in self.files else None

    def loaded(self, override: Callable[[str], Source | None] = lambda key: None) -> list[Source]:
        """The roots and all that they include. What `override` finds takes a file's place."""
        found = {it.source.name: it.source for it in self.roots}
        waiting, asked = [(it.path, it.source) for it in self.roots], set[str]()
        for including, source in waiting:
            for keys in included_by(source, including, in_comments=False):
                for key in set(keys) - asked:
                    asked.add(key)
                    if file := override(key):
                        self.files[key] = file
                key = next((it for it in reversed(keys) if it in self.files), "")
                file = self.files.get(key) or self.lumps.get(keys[-1].upper())
                if file and file.name not in found:
                    found[file.name] = file
                    waiting.append((key, file))
        return list(found.values())


def key_of(member: Member) -> str:
    """Its key in `Members.files`: what GZDoom mounts it as."""
    mounted = unfiltered(member.path)
    return path_key(mounted[1] if mounted else member.path)


def inside_path(path: str) -> str | None:
    """A path as `Members.files` keys it, or None if it leaves the mod's folder."""
    key = path_key(posixpath.normpath(path.replace("\\", "/")))
    outside = key == ".." or key.startswith(("/", "../")) or key[1:2] == ":"
    return None if outside else key


def from_container(name: str, members: list[Member], roots: list[Root], port: Port) -> Members:
    """Keep all the text that a port sees in an archive or folder. A backup may be included."""
    kept = Members(name, roots, is_archive=True)
    for member in members:
        is_lump = port in readers(member) and not member.is_leftover
        mounted = unfiltered(member.path) if member.wad is None else None
        is_file = mounted is not None and (port == "GZDoom" or not mounted[0])
        if (is_lump or is_file) and is_text(member):
            source = member.source()
            if is_file:
                kept.files[key_of(member)] = source
            if is_lump:
                kept.lumps[member.lump_name] = source
    return kept


def settings_only(name: str, members: list[Member], settings: list[tuple[str, Source]]) -> Members:
    """Of an archive with no scripts, only the settings and what they include matter."""
    kept = Members(name, settings=settings, is_archive=True)
    files = {key_of(it): it for it in members if it.wad is None}
    lumps = {it.lump_name: it for it in members if "GZDoom" in readers(it)}
    waiting = [source for lump, source in settings if lump.endswith("MAPINFO")]
    for source in waiting:
        for key in (keys[-1] for keys in included_by(source, "")):
            member = files.pop(key, None) or lumps.pop(key.upper(), None)
            if member is not None and is_text(member):
                waiting.append(kept.files.setdefault(key, member.source()))
    return kept


def from_loose_file(language: Language, source: Source) -> Members:
    """Keep a loose file, and what it seems to include from its own folder and those below."""
    folder = Folder(Path(source.name).parent)
    key = path_key(Path(source.name).name)
    kept = Members(source.name, [Root(language, source, key)], {key: source})
    waiting, named, budget = [key], {key}, TextBudget()
    while waiting:
        including = waiting.pop()
        here = Position(kept.files[including].name)
        for paths in included_by(kept.files[including], including):
            if paths[0] not in named:
                named.add(paths[0])
                check_count(len(named) - 1, MAX_LOOSE_INCLUDES, "included files", here)
                for path in (it for it in paths if it not in kept.files):
                    try:
                        kept.files[path] = file = folder.read(path)
                    except InputError:
                        continue  # the parser reports it, with the line, if it is truly an include
                    budget.charge(len(file.data), file.name)
                    waiting.append(path)
    for path, file in kept.files.items():
        if "/" not in path:
            kept.lumps[lump_name_of(path)] = file
    return kept


def included_by(source: Source, key: str, in_comments: bool = True) -> Iterator[list[str]]:
    """For each include in a text, the keys that it may mean. They are found without parsing."""
    try:
        text = decode_text(source.data, source.name).text
    except InputError:
        return  # the parser reports it, if it is truly included
    if not in_comments and _INCLUDE.search(text):
        text = _COMMENT.sub(lambda found: " " if found[1] else found[0], text)
    for found in _INCLUDE.finditer(text):
        # EDF counts from the including file's folder, and ZDoom mostly from the top.
        starts = (posixpath.dirname(key), "")
        paths = (inside_path(posixpath.join(it, found[1].lstrip("\"'"))) for it in starts)
        if keys := list(filter(None, paths)):
            yield keys


class Folder:
    """The files in and below a folder, whatever the letter case of their names."""

    def __init__(self, top: Path) -> None:
        self._top = top
        self._listings: dict[Path, dict[str, str]] = {}

    def read(self, path: str) -> Source:
        found = self._top
        try:
            for part in path.split("/"):
                found /= part if (found / part).exists() else self._listing(found)[path_key(part)]
            inside = found.resolve().is_relative_to(self._top.resolve())
        except (KeyError, OSError, RuntimeError, ValueError):
            raise InputError("no such file") from None
        if not inside:
            raise InputError("it is outside the patch's folder")
        return read_path(found)

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            self._listings[folder] = {path_key(it): it for it in sorted(os.listdir(folder))}
        return self._listings[folder]


def is_text(member: Member) -> bool:
    if member.size > MAX_TEXT_BYTES or member.path_inside.lower().endswith(_NEVER_TEXT):
        return False
    if member.path_inside in _NEVER_INCLUDED:
        return False
    try:
        head = member.head(_HEAD_BYTES)
    except InputError:
        return False
    # Text with a stray zero byte is kept, so that whatever reads it can name the fault.
    return 0 not in head.rstrip(b"\0") or not _BINARY.search(head.rstrip(b"\0")) or is_wide(head)

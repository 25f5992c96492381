"""Opening what a user hands us: a loose file, a WAD, a zip, a Quake PAK or a folder.

Content decides the kind, never the extension. Members are read only when asked for.
"""

from __future__ import annotations

import os
import re
import stat
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Literal

from painchance.diagnostics import InputError, Position
from painchance.files import PathLike
from painchance.formats.leftovers import LITTER, leftovers
from painchance.formats.limits import MAX_FILE_BYTES, MAX_NESTING, UnpackingBudget
from painchance.formats.text import decode_name
from painchance.formats.wad import Wad, is_wad, read_wad
from painchance.formats.zips import read_zip

_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_PAK_SIGNATURE = b"PACK"
_PAK_HEADER = struct.Struct("<4sii")
_PAK_ENTRY = struct.Struct("<56sii")
_SNIFF_BYTES = 12
_UNREAD = {b"7z\xbc\xaf\x27\x1c": "7z archive (PK7)", b"Rar!\x1a\x07": "RAR archive"}
_MOUNTED = re.compile(r"(?:maps/|filter/[^/]+/(?:maps/)?)?[^/]*", re.IGNORECASE)
_NO_WRAPPING = ("filter", "maps")  # to a port these mean something

Container = Literal["file", "wad", "zip", "pak", "folder"]


@dataclass(frozen=True, slots=True)
class Source:
    """A file's content, with the name that messages show for it."""

    name: str
    data: bytes

    def __repr__(self) -> str:
        return f"<Source {self.name}, {len(self.data)} bytes>"


@dataclass(frozen=True, slots=True, eq=False)
class Member:
    """A file or lump that `unpack` found. To keep or pickle one, take its `source()`."""

    name: str  # for messages: `mod.pk3:decorate/imp.txt`, `mod.wad:DEHACKED`
    path_inside: str  # within its container, with forward slashes; a lump's or loose file's name
    size: int
    container: Container  # what holds it directly; "file" for a loose file
    _read: Callable[[int], bytes]  # takes the most bytes wanted, or -1 for all
    wad: Wad | None = None  # the WAD of which it is a lump
    wrapping: str = ""  # `mymod/` where someone zipped the mod's folder instead of its content
    held_in: str = ""  # the path in the mod of the embedded archive that holds it
    is_leftover: bool = False  # by its name, a backup or a copy

    @property
    def path(self) -> str:
        """From the top of the mod."""
        return self.path_inside[len(self.wrapping) :]

    @property
    def data(self) -> bytes:
        return self._read(-1)

    @property
    def position(self) -> Position:
        return Position(self.name)

    @property
    def lump_name(self) -> str:
        """The name by which a Doom port finds it: `maps/Map01.wad` is MAP01."""
        if self.wad is not None:
            return self.path_inside
        return self.path_inside.rpartition("/")[2].partition(".")[0].upper()[:8]

    def head(self, count: int) -> bytes:
        """The first bytes, without unpacking the rest."""
        return self._read(count)

    def source(self) -> Source:
        return Source(self.name, self.data)


def read_path(path: PathLike) -> Source:
    """Read one file whole."""
    name = os.fspath(path)
    return Source(name, _read_file(name, -1))


def read_head(path: PathLike, count: int) -> bytes:
    return _read_file(os.fspath(path), count)


def unread_archive(head: bytes) -> str | None:
    """What to tell the user, if this begins an archive of a kind that we do not open."""
    for kind in (kind for signature, kind in _UNREAD.items() if head.startswith(signature)):
        return f"this is a {kind}, which is not read: unpack it, and give the folder"
    return None


def unpack(path: PathLike) -> list[Member]:
    """Everything in a file or folder, in load order: a later member overrides an earlier one.

    A zip or folder gives its files by name, then the lumps of the WADs and zips at its top level
    or under `maps/` or a filter, then the files of its PAKs by number. Quake too prefers a PAK to
    loose files.
    """
    name = os.fspath(path)
    if os.path.isdir(name):
        budget = UnpackingBudget()
        return _open_nested(list(_folder_members(name, budget)), budget, 1)
    return unpack_source(read_path(name))


def unpack_source(source: Source) -> list[Member]:
    """As `unpack`, for a file that is already in memory."""
    loose = Member(
        source.name,
        re.split(r"[/\\]", source.name)[-1],
        len(source.data),
        "file",
        partial(_read_slice, source.data, 0, len(source.data)),
    )
    return _open(loose, UnpackingBudget(), 0) if _archive_kind(source.data) else [loose]


def _archive_kind(head: bytes) -> Container | None:
    if is_wad(head):
        return "wad"
    if head[:4] in _ZIP_SIGNATURES:
        return "zip"
    # Text may begin with the word PACK, but a PAK's header always holds a zero byte.
    if head[:4] == _PAK_SIGNATURE and (len(head) < _PAK_HEADER.size or 0 in head[4:12]):
        return "pak"
    return None


def _open(archive: Member, budget: UnpackingBudget, depth: int) -> list[Member]:
    if depth > MAX_NESTING:
        raise InputError(f"archives are nested more than {MAX_NESTING} deep", archive.position)
    data, name = archive.data, archive.name
    kind = _archive_kind(data)
    if kind == "zip":
        files = read_zip(data, name, budget)
        budget.count(len(files), name)
        members = [Member(it.name, it.path, it.size, "zip", it.read) for it in files]
        return _open_nested(members, budget, depth + 1)
    if kind == "wad":
        wad = read_wad(data, name)
        budget.count(len(wad.lumps), name)
        members = [
            Member(f"{name}:{it.name}", it.name, it.size, "wad", it.read, wad) for it in wad.lumps
        ]
    else:
        members = _pak_members(data, name, budget)
    # Lumps may share their bytes, which is a way of packing too.
    budget.charge(max(0, sum(it.size for it in members) - len(data)), name)
    return members


def _open_nested(members: list[Member], budget: UnpackingBudget, depth: int) -> list[Member]:
    """Replace the archives among a zip's or folder's files by what they hold."""
    members = [it for it in members if not LITTER.search(it.path_inside)]
    members.sort(key=lambda member: (member.path_inside.lower(), member.path_inside))
    left = leftovers(it.path_inside for it in members)
    if len(left) == len(members):  # then its folder is merely called old/, or the like
        left = leftovers(it.path_inside.rpartition("/")[2] for it in members)
    members = [replace(it, is_leftover=True) if it.path_inside in left else it for it in members]
    if wrapping := _wrapping_folder([it for it in members if not it.is_leftover]):
        inside = (it for it in members if it.path_inside.startswith(wrapping))
        members = [replace(it, wrapping=wrapping) for it in inside]
    is_eternitys = any(it.path.lower().partition(".")[0] == "edfroot" for it in members)
    files: list[Member] = []
    archives: list[Member] = []
    paks: list[Member] = []
    for member in members:
        is_zipped_wad = member.container == "zip" and member.path.lower().endswith(".wad")
        # Sniffing each of a PK3's thousands of sprites would be slow, and no port looks there.
        is_mounted = _MOUNTED.fullmatch(member.path) or (is_eternitys and is_zipped_wad)
        is_wanted = is_mounted and (is_zipped_wad or not member.is_leftover)
        kind = _archive_kind(member.head(_SNIFF_BYTES)) if is_wanted else None
        if kind is None:
            files.append(member)
        else:
            (paks if kind == "pak" else archives).append(member)
    paks.sort(key=lambda member: (len(member.path_inside), member.path_inside.lower()))
    for archive in archives + paks:
        held = _open(archive, budget, depth)
        # A zip in a zip is how a download wraps a PK3, so the archives in it keep their places.
        is_wrapped = archive.container == "zip"
        files += [replace(it, held_in=_holder(archive, it, is_wrapped)) for it in held]
    return files


def _holder(archive: Member, held: Member, is_wrapped: bool) -> str:
    if "/" in held.held_in or (is_wrapped and held.container == "zip"):
        return held.held_in
    return archive.path


def _wrapping_folder(members: list[Member]) -> str:
    folders = {tuple(it.path_inside.split("/")[:-1]) for it in members}
    shared = takewhile(
        lambda parts: len(set(parts)) == 1 and parts[0].lower() not in _NO_WRAPPING,
        zip(*folders, strict=False),
    )
    return "".join(f"{parts[0]}/" for parts in shared)


def _read_slice(data: bytes, start: int, size: int, count: int) -> bytes:
    return data[start : start + (size if count < 0 else min(count, size))]


def _read_file(name: str, count: int) -> bytes:
    here = Position(name)
    try:
        status = os.stat(name)
        if stat.S_ISDIR(status.st_mode):
            raise InputError("this is a folder, where a file is needed", here)
        if count < 0 and status.st_size > MAX_FILE_BYTES:
            raise InputError(f"larger than the limit of {MAX_FILE_BYTES >> 20} MiB", here)
        if not stat.S_ISREG(status.st_mode):
            raise InputError("not an ordinary file", here)
        with open(name, "rb") as file:
            return file.read(count)
    except FileNotFoundError:
        raise InputError("no such file", here) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}", here) from None


def _folder_members(name: str, budget: UnpackingBudget) -> Iterator[Member]:
    """A link is followed where it stays inside the folder, and does not lead round in a circle."""
    root = Path(name).resolve()
    waiting = [("", [root])]
    while waiting:
        inside, trail = waiting.pop()
        folder = Path(name, inside)
        try:
            with os.scandir(folder) as listing:
                entries = [it for it in listing if not it.name.startswith(".")]
            budget.count(len(entries), name)
            for entry in entries:
                path = str(folder / entry.name)
                real = Path(os.path.realpath(path)) if entry.is_symlink() else None
                is_inside = real is None or real.is_relative_to(root)
                if os.path.isfile(path):
                    read = partial(_read_file if is_inside else _refuse_link, path)
                    yield Member(path, inside + entry.name, entry.stat().st_size, "folder", read)
                elif os.path.isdir(path) and is_inside and real not in trail:
                    below = real or trail[-1] / entry.name
                    waiting.append((f"{inside}{entry.name}/", [*trail, below]))
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}", Position(str(folder))) from None


def _refuse_link(name: str, count: int) -> bytes:
    raise InputError("this is a link to a file outside the mod's folder", Position(name))


def _pak_members(data: bytes, name: str, budget: UnpackingBudget) -> list[Member]:
    here = Position(name)
    if len(data) < _PAK_HEADER.size:
        raise InputError(f"truncated PAK: {len(data)} bytes are too few for its header", here)
    _, directory, length = _PAK_HEADER.unpack_from(data)
    if directory < 0 or length < 0 or length % _PAK_ENTRY.size or directory + length > len(data):
        raise InputError(
            f"truncated or malformed PAK: its directory claims {length} bytes at byte "
            f"{directory}, but the file has {len(data)} bytes",
            here,
        )
    budget.count(length // _PAK_ENTRY.size, name)
    members = []
    for raw_name, start, size in _PAK_ENTRY.iter_unpack(data[directory : directory + length]):
        inside = decode_name(raw_name.partition(b"\0")[0], "latin_1")
        if start < 0 or size < 0 or start + size > len(data):
            raise InputError(
                f"truncated or malformed PAK: {inside!r} claims {size} bytes at byte {start}, "
                f"but the file has {len(data)} bytes",
                here,
            )
        read = partial(_read_slice, data, start, size)
        members.append(Member(f"{name}:{inside}", inside, size, "pak", read))
    # Within one PAK, Quake takes the first file of a name; here the last one wins.
    first = {member.path_inside: member for member in reversed(members)}
    return [member for member in members if first[member.path_inside] is member]

"""Opening what a user hands us: a loose file, a WAD, a zip, a Quake PAK or a folder.

Content decides the kind, never the extension. Members are read only when asked for.
"""

from __future__ import annotations

import io
import os
import re
import stat
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from painchance.diagnostics import InputError, Position
from painchance.formats.wad import Lump, Wad, is_wad, read_wad

if TYPE_CHECKING:
    import zipfile

MAX_FILE_BYTES = 1 << 30  # one file on disk
MAX_UNPACKED_BYTES = 1 << 29  # all that is read out of one zip, and the zips inside it
MAX_MEMBERS = 200_000  # files in one zip or folder
MAX_NESTING = 3  # archives inside archives

_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_PAK_SIGNATURE = b"PACK"
_PAK_HEADER = struct.Struct("<4sii")
_PAK_ENTRY = struct.Struct("<56sii")
_SNIFF_BYTES = 12

Container = Literal["file", "wad", "zip", "pak", "folder"]
PathLike = str | os.PathLike[str]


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


def unpack(path: PathLike) -> list[Member]:
    """Everything in a file or folder, in load order: a later member overrides an earlier one.

    A zip or folder gives its files by name, then the lumps of the WADs and zips at its top level
    or under `maps/`, then the files of its PAKs by number. Quake too prefers a PAK to loose files.
    """
    name = os.fspath(path)
    if os.path.isdir(name):
        return _open_nested(_folder_members(name), _Budget(), 1)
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
    return _open(loose, _Budget(), 0) if _archive_kind(source.data) else [loose]


class _Budget:
    """What may still be unpacked, so that a zip bomb is refused instead of filling memory."""

    def __init__(self) -> None:
        self.left = MAX_UNPACKED_BYTES
        self.charged: set[str] = set()

    def charge(self, name: str, size: int) -> None:
        if name not in self.charged:
            if size > self.left:
                raise InputError(
                    f"the archive unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB",
                    Position(name),
                )
            self.left -= size
            self.charged.add(name)


def _archive_kind(head: bytes) -> Container | None:
    if is_wad(head):
        return "wad"
    if head[:4] in _ZIP_SIGNATURES:
        return "zip"
    # Text may begin with the word PACK, but a PAK's header always holds a zero byte.
    if head[:4] == _PAK_SIGNATURE and (len(head) < _PAK_HEADER.size or 0 in head[4:12]):
        return "pak"
    return None


def _open(archive: Member, budget: _Budget, depth: int) -> list[Member]:
    if depth > MAX_NESTING:
        raise InputError(f"archives are nested more than {MAX_NESTING} deep", archive.position)
    data = archive.data
    kind = _archive_kind(data)
    if kind == "wad":
        wad = read_wad(data, archive.name)
        return [
            Member(f"{wad.name}:{it.name}", it.name, it.size, "wad", partial(_read_lump, it), wad)
            for it in wad.lumps
        ]
    if kind == "pak":
        return _pak_members(data, archive.name)
    return _open_nested(_zip_members(data, archive.name, budget), budget, depth + 1)


def _open_nested(members: list[Member], budget: _Budget, depth: int) -> list[Member]:
    """Replace the archives among a zip's or folder's files by what they hold."""
    members.sort(key=lambda member: (member.path_inside.lower(), member.path_inside))
    root = _wrapping_folder(members)
    files: list[Member] = []
    archives: list[Member] = []
    paks: list[Member] = []
    for member in members:
        folder = member.path_inside.removeprefix(root).rpartition("/")[0].lower()
        # Sniffing each of a PK3's thousands of sprites would be slow, and no port looks there.
        kind = _archive_kind(member.head(_SNIFF_BYTES)) if folder in ("", "maps") else None
        if kind is None:
            files.append(member)
        else:
            (paks if kind == "pak" else archives).append(member)
    paks.sort(key=lambda member: (len(member.path_inside), member.path_inside.lower()))
    for archive in archives + paks:
        files += _open(archive, budget, depth)
    return files


def _wrapping_folder(members: list[Member]) -> str:
    """`mymod/` where someone zipped the mod's folder instead of its content, else nothing."""
    tops = {member.path_inside[: member.path_inside.find("/") + 1] for member in members}
    return tops.pop() if len(tops) == 1 else ""


def _read_slice(data: bytes, start: int, size: int, count: int) -> bytes:
    return data[start : start + (size if count < 0 else min(count, size))]


def _read_lump(lump: Lump, count: int) -> bytes:
    return lump.data if count < 0 else lump.data[:count]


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


def _folder_members(name: str) -> list[Member]:
    root = Path(name).resolve()
    members = []

    def refuse(error: OSError) -> None:
        raise InputError(f"cannot be read: {error.strerror}", Position(str(error.filename)))

    for folder, subfolders, files in os.walk(name, onerror=refuse):
        subfolders[:] = [sub for sub in subfolders if not sub.startswith(".")]
        for file in files:
            path = Path(folder, file)
            if file.startswith(".") or not path.is_file():
                continue
            read = partial(_read_file, str(path))
            if path.is_symlink() and not path.resolve().is_relative_to(root):
                read = partial(_refuse_link, str(path))
            inside = path.relative_to(name).as_posix()
            members.append(Member(str(path), inside, path.stat().st_size, "folder", read))
        _check_count(len(members), name)
    return members


def _refuse_link(name: str, count: int) -> bytes:
    raise InputError("this is a link to a file outside the mod's folder", Position(name))


def _check_count(count: int, name: str) -> None:
    if count > MAX_MEMBERS:
        raise InputError(f"holds more than the limit of {MAX_MEMBERS} files", Position(name))


def _zip_members(data: bytes, name: str, budget: _Budget) -> list[Member]:
    import zipfile  # slow to import, and most mods are not zips

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception as error:  # zipfile lets many types of error out of a damaged file
        raise InputError(f"truncated or malformed zip: {error}", Position(name)) from None
    _check_count(len(archive.infolist()), name)
    members = []
    for entry in archive.infolist():
        inside = entry.filename.replace("\\", "/")
        if inside and not inside.endswith("/") and not inside.startswith("__MACOSX/"):
            shown = f"{name}:{inside}"
            read = partial(_read_zipped, archive, entry, shown, budget)
            members.append(Member(shown, inside, entry.file_size, "zip", read))
    return members


def _read_zipped(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str, budget: _Budget, count: int
) -> bytes:
    if count < 0:
        budget.charge(name, entry.file_size)
    if entry.flag_bits & 1:
        raise InputError("is encrypted: unpack the zip first", Position(name))
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1 if count < 0 else count)
    except Exception as error:  # each decompressor has errors of its own
        raise InputError(f"cannot be unpacked: {error}", Position(name)) from None


def _pak_members(data: bytes, name: str) -> list[Member]:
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
    members = []
    for raw_name, start, size in _PAK_ENTRY.iter_unpack(data[directory : directory + length]):
        inside = raw_name.partition(b"\0")[0].decode("latin-1")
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

"""The WAD container: a header, lumps, and a directory of their names."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from dataclasses import dataclass

from painchance.diagnostics import InputError, Position
from painchance.formats.limits import MAX_MEMBERS, check_count

_HEADER = struct.Struct("<4sii")
_ENTRY = struct.Struct("<ii8s")
_SIGNATURES = (b"IWAD", b"PWAD")
_TEXT = frozenset(b"\t\n\r") | frozenset(range(32, 127))


class Lump:
    """One named piece of a WAD.

    A lump that was read from a file only points into it, so opening a large IWAD copies nothing.
    """

    __slots__ = ("_file", "_start", "_whole", "name", "size")

    def __init__(self, name: str, data: bytes, position: Position | None = None) -> None:
        self.name = name
        self.size = len(data)
        self._whole = data
        self._start = 0
        self._file: Position | str = position or Position(name)

    @classmethod
    def _inside(cls, whole: bytes, start: int, size: int, name: str, wad_name: str) -> Lump:
        lump = cls.__new__(cls)
        lump.name, lump.size, lump._whole, lump._start = name, size, whole, start
        lump._file = wad_name
        return lump

    @property
    def data(self) -> bytes:
        return self.read(-1)

    def read(self, count: int) -> bytes:
        """The first `count` bytes, or with -1 all of them."""
        size = self.size if count < 0 else min(count, self.size)
        return self._whole[self._start : self._start + size]

    @property
    def position(self) -> Position:
        """Reads `mod.wad:DEHACKED` in a message."""
        return Position(f"{self._file}:{self.name}") if isinstance(self._file, str) else self._file

    def __repr__(self) -> str:
        return f"<Lump {self.position}, {self.size} bytes>"


@dataclass(frozen=True, slots=True)
class Wad:
    name: str
    is_iwad: bool
    lumps: list[Lump]

    def find(self, name: str) -> Lump | None:
        """The last lump of this name, which is the one that an engine uses."""
        name = name.upper()
        return next((lump for lump in reversed(self.lumps) if lump.name == name), None)


def is_wad(data: bytes) -> bool:
    """A GAMEINFO text begins `IWAD = `, but a WAD's header is never all printable."""
    is_text = len(data) >= _HEADER.size and all(it in _TEXT for it in data[4 : _HEADER.size])
    return data[:4] in _SIGNATURES and not is_text


def read_wad(data: bytes, name: str) -> Wad:
    """Read a WAD's directory. Lump names come back in upper case."""
    here = Position(name)
    if not is_wad(data):
        raise InputError("not a WAD: it does not begin with IWAD or PWAD", here)
    if len(data) < _HEADER.size:
        raise InputError(f"truncated WAD: {len(data)} bytes are too few for its header", here)
    signature, count, directory = _HEADER.unpack_from(data)
    if count < 0 or (count and directory < 0):
        raise InputError(f"malformed WAD: it claims {count} lumps at byte {directory}", here)
    end = directory + count * _ENTRY.size
    if count and end > len(data):
        raise InputError(
            f"truncated WAD: its directory of {count} lumps should end at byte {end}, "
            f"but the file has {len(data)} bytes",
            here,
        )
    check_count(count, MAX_MEMBERS, "files and lumps", here)
    lumps: list[Lump] = []
    for start, size, raw_name in _ENTRY.iter_unpack(data[directory:end]):
        lump_name = raw_name.partition(b"\0")[0].upper().decode("latin-1")
        # Editors leave any offset at all in the empty lumps that serve as markers.
        if size and (size < 0 or start < 0 or start + size > len(data)):
            raise InputError(
                f"truncated or malformed WAD: lump {len(lumps)} ({lump_name!r}) claims {size} "
                f"bytes at byte {start}, but the file has {len(data)} bytes",
                here,
            )
        lumps.append(Lump._inside(data, start if size else 0, size, lump_name, name))
    return Wad(name, signature == b"IWAD", lumps)


def write_wad(lumps: Iterable[tuple[str, bytes]]) -> bytes:
    """A PWAD that holds these (name, content) pairs, in order."""
    body, directory = bytearray(), bytearray()
    for name, data in lumps:
        raw_name = name.encode("latin-1").upper()  # as text, "ß" would become two letters
        if len(raw_name) > 8:
            raise ValueError(f"a lump name has at most 8 characters: {name!r}")
        directory += _ENTRY.pack(_HEADER.size + len(body), len(data), raw_name)
        body += data
    header = _HEADER.pack(b"PWAD", len(directory) // _ENTRY.size, _HEADER.size + len(body))
    return header + bytes(body) + bytes(directory)

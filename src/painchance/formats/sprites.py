"""Sprites from WADs, PK3s and folders, as PNG pictures."""

from __future__ import annotations

import re
import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from painchance.diagnostics import InputError
from painchance.formats.archives import Member

ROTATIONS = 8

_PNG = b"\x89PNG\r\n\x1a\n"
_NAME = re.compile(r"(.{4})([A-\]])([0-8])(?:([A-\]])([0-8]))?")
_LONGEST_SIDE = 1024
_MOST_BYTES = 1 << 19
_PALETTE_BYTES = 768
_END_OF_COLUMN = 255


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    left: int  # where the thing's feet are, from the top left corner
    top: int


class Sprites:
    """Later members take the place of earlier ones, rotation by rotation."""

    def __init__(self, members: Iterable[Member]) -> None:
        self._palette = b""
        self._views: dict[tuple[str, int, int], tuple[Member, bool]] = {}
        self._pictures: dict[Member, Picture | None] = {}
        open_wad = None
        for member in members:
            name = member.lump_name.replace("^", "\\")  # which a file's name cannot hold
            if name == "PLAYPAL" and member.size >= _PALETTE_BYTES:
                self._palette = member.head(_PALETTE_BYTES)
            elif name in ("S_START", "SS_START", "S_END", "SS_END"):
                open_wad = member.wad if name.endswith("START") else None
            elif member.wad is None:
                if "sprites" in member.path_inside.lower().split("/")[:-1]:
                    self._add(name, member)
            elif member.wad is open_wad:
                self._add(name, member)

    def _add(self, name: str, member: Member) -> None:
        if match := _NAME.fullmatch(name):
            for letter, digit, mirrored in (match[2], match[3], False), (match[4], match[5], True):
                if letter:
                    for rotation in range(ROTATIONS) if digit == "0" else [int(digit) - 1]:
                        self._views[match[1], ord(letter) - ord("A"), rotation] = member, mirrored

    def has(self, sprite: str, subframe: int) -> bool:
        return any((sprite.upper(), subframe, it) in self._views for it in range(ROTATIONS))

    def view(self, sprite: str, subframe: int, rotation: int) -> tuple[Picture, bool] | None:
        """The picture, and whether to mirror it. Rotation 0 faces the viewer.

        None if it is absent, damaged, too large, or in a format other than Doom's and PNG.
        """
        found = self._views.get((sprite.upper(), subframe, rotation))
        if found is None or found[0].size > _MOST_BYTES:
            return None
        member, mirrored = found
        if member not in self._pictures:
            try:
                self._pictures[member] = read_picture(member.data, self._palette)
            except InputError:
                self._pictures[member] = None
        picture = self._pictures[member]
        return None if picture is None else (picture, mirrored)


def read_picture(data: bytes, palette: bytes) -> Picture | None:
    try:
        return _read_png(data) if data.startswith(_PNG) else _read_patch(data, palette)
    except (struct.error, IndexError):
        return None


def _read_png(data: bytes) -> Picture | None:
    width, height = struct.unpack_from(">II", data, 16)
    left, top = width // 2, height
    at = len(_PNG)
    while (chunk := struct.unpack_from(">I4s", data, at))[1] != b"IEND":
        if chunk[1] == b"grAb":
            left, top = struct.unpack_from(">ii", data, at + 8)
        at += chunk[0] + 12
    return Picture(data, left, top) if max(width, height) <= _LONGEST_SIDE else None


def _read_patch(data: bytes, palette: bytes) -> Picture | None:
    width, height, left, top = struct.unpack_from("<HHhh", data)
    if not (palette and 0 < width <= _LONGEST_SIDE and 0 < height <= _LONGEST_SIDE):
        return None
    rows = [bytearray(1 + 4 * width) for _ in range(height)]  # each after its filter's number
    colours = [palette[3 * n : 3 * n + 3] + b"\xff" for n in range(256)]
    for x, at in enumerate(struct.unpack_from(f"<{width}I", data, 8)):
        start, work = -1, 0
        while data[at] != _END_OF_COLUMN:
            # In a tall picture, a post that seems to start higher up counts from the last one.
            start = data[at] + (start if data[at] <= start else 0)
            count = data[at + 1]
            work += count + 1
            if work > 4 * height + 256:
                return None
            for y in range(start, min(start + count, height)):
                rows[y][1 + 4 * x : 5 + 4 * x] = colours[data[at + 3 + y - start]]
            at += count + 4
    header = struct.pack(">II5B", width, height, 8, 6, 0, 0, 0)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(rows), 9), b"IEND"
    parts = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return Picture(_PNG + b"".join(parts), left, top)

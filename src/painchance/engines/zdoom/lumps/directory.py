"""The engine's list of all lumps, and the sprites and textures that it makes of them."""

from __future__ import annotations

import re
import struct
from functools import cached_property

from painchance.engines.zdoom.stock.texts import read_words
from painchance.formats.mapdata import lump_name
from painchance.mods.listing import FIRST_OF_ZIPS, GLOBAL, PICTURES, SPRITES, VOXELS
from painchance.mods.members import Listed, Members

_DEFINED = re.compile(
    r"\b(sprite|texture|walltexture|flat|graphic)\s+(?:optional\s+)?\"?([^\s\",]+)\"?"
    r"\s*,\s*(\d{1,9})\s*,\s*(\d{1,9})\s*(?:\{([^{}]*))?",
    re.IGNORECASE,
)
COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_INCLUDE = re.compile(r'^\s*#include\s+"([^"]+)"', re.IGNORECASE | re.MULTILINE)
_SCALE = re.compile(r"\b([xy])scale\s+(\d*\.?\d+)", re.IGNORECASE)
_CAMERA = re.compile(r'(?:CAMERA|CANVAS)TEXTURE\s+"?([^\s"]+)')

Size = tuple[float, float]


class Directory:
    """With no IWAD, Doom II's sprites stand in for one, and any picture is taken to exist."""

    def __init__(self, archives: list[Members]) -> None:
        self.archives = archives
        self.has_iwad = any(it.is_iwad for it in archives)
        self.terrains: dict[str, str] = {}  # by flat, once `terrain_under` has read them

    @cached_property
    def lumps(self) -> list[tuple[Listed, int]]:
        """Each with the number of its archive."""
        stock = read_words("names/engine_sprites.txt")
        if not self.has_iwad:
            stock += read_words("names/doom_sprites.txt")
        found = [
            (Listed(f"{it[:4]}{chr(frame)}0", SPRITES, "", 0, None), 0)
            for it in stock
            for frame in range(ord("A"), ord(it[4]) + 1)
        ]
        for path, source in self.archives[0].files.items():
            name = "" if "/" in path else path.rpartition(".")[0].upper()[:8]
            found.append((Listed(name, -1 + bool(name), path, len(source.data), source.data), 0))
        return found + [(it, n) for n, each in enumerate(self.archives) for it in each.listed]

    @cached_property
    def _numbers(self) -> dict[str, list[int]]:
        """By name in upper case, and by path in lower case after a slash."""
        found: dict[str, list[int]] = {}
        for number, (lump, _) in enumerate(self.lumps):
            found.setdefault(lump.name, []).append(number)
            found.setdefault("/" + lump.path, []).append(number)
        return found | {"": [], "/": []}

    def check_name(self, name: str, namespace: int, archive: int = -1, exact: bool = False) -> int:
        """CheckNumForName: the last, or -1."""
        if len(name) > 8 and archive < 0 and ("/" in name or "." in name):
            return -1
        for number in reversed(self._numbers.get(name[:8].upper(), [])):
            lump, owner = self.lumps[number]
            if archive >= 0:
                if lump.namespace == namespace and (owner == archive or not exact):
                    if owner <= archive:
                        return number
            elif lump.namespace == namespace:
                return number
            elif namespace > FIRST_OF_ZIPS - 1 and lump.namespace == GLOBAL and not lump.path:
                return number  # a WAD has no folders for sounds and the like
        return -1

    def with_path(self, path: str) -> list[int]:
        return self._numbers.get("/" + path.lower().removeprefix("/"), [])

    def with_name(self, name: str, in_any_namespace: bool = False) -> list[int]:
        found = self._numbers.get(name[:8].upper(), [])
        return [it for it in found if in_any_namespace or self.lumps[it][0].namespace == GLOBAL]

    def data(self, number: int) -> bytes | None:
        """None if it was not kept."""
        lump, archive = self.lumps[number]
        held = self.archives[archive].files.get(lump.path)
        if lump.data is None and held is not None and len(held.data) == lump.size:
            return held.data
        return lump.data if lump.size else b""

    def texts(self, name: str) -> list[str]:
        """Of every lump with this name, in order."""
        return [(self.data(it) or b"").decode("latin-1") for it in self.with_name(name)]

    @cached_property
    def _defined(self) -> list[tuple[str, str, Size]]:
        """The kind, the name and the size of all that TEXTURES defines."""
        texts, seen = self.texts("TEXTURES"), set[int]()
        for text in texts:
            for path in _INCLUDE.findall(text):
                for number in set(self.with_path(path)[-1:]) - seen:
                    seen.add(number)
                    texts.append((self.data(number) or b"").decode("latin-1"))
        found = []
        for text in texts:
            for kind, name, width, height, body in _DEFINED.findall(COMMENT.sub(" ", text)):
                scale = {axis.lower(): float(it) or 1.0 for axis, it in _SCALE.findall(body)}
                size = int(width) / scale.get("x", 1), int(height) / scale.get("y", 1)
                found.append((kind.lower(), name.upper(), size))
        return found

    @cached_property
    def _sprites(self) -> dict[str, dict[int, dict[str, str]]]:
        """By sprite, frame and rotation, the picture's name."""
        names = [it.name for it, _ in self.lumps if it.namespace == SPRITES]
        names += [name for kind, name, _ in self._defined if kind == "sprite"]
        voxels = (it.name for it, _ in self.lumps if it.namespace == VOXELS)
        names = [f"{it[:4]}{it[4:5] or ']'}0" for it in voxels] + names
        found: dict[str, dict[int, dict[str, str]]] = {}
        for name in names:
            for frame, rotation in zip(name[4:8:2], name[5:8:2], strict=False):
                if "A" <= frame <= "]" and rotation in "0123456789ABCDEFG":
                    views = found.setdefault(name[:4], {}).setdefault(ord(frame) - 65, {})
                    if rotation == "0":
                        views.clear()
                    views[rotation] = name
        return found

    def has_frame(self, sprite: str, frame: int = 0) -> bool:
        """The engine counts a sprite's frames up to the last that it has a picture for."""
        return not self.has_iwad or frame <= max(self._sprites.get(sprite.upper(), [-1]))

    def sprite_picture(self, sprite: str, frame: int, rotation: int) -> tuple[str, bool]:
        """Its name, or none, and whether it is mirrored. There are 16 rotations."""
        views = self._sprites.get(sprite.upper(), {}).get(frame, {})
        digits = "192A3B4C5D6E7F8G"
        for digit in (digits[rotation & 15], digits[rotation & 14], "0"):
            if name := views.get(digit):
                return name, name[4:6] != chr(65 + frame) + digit
        return "", False

    @cached_property
    def _textures(self) -> dict[str, Size | None]:
        """By name, or by path, in upper case. A size is None if it is not known."""
        found: dict[str, Size | None] = {}
        for lump, _ in self.lumps:
            if lump.name in ("TEXTURE1", "TEXTURE2"):
                found |= _walls(lump.data or b"")
            elif lump.namespace in PICTURES or (lump.namespace == GLOBAL and lump.data is None):
                found[lump.name] = lump.extent
            found[lump.path.upper()] = lump.extent
        for text in self.texts("ANIMDEFS"):
            found |= dict.fromkeys(_CAMERA.findall(text.upper()))
        return found | {name: size for _, name, size in self._defined}

    def has_texture(self, name: str) -> bool:
        return name.upper() in self._textures or not (self.has_iwad or "/" in name)

    def size_of(self, texture: str) -> Size | None:
        return self._textures.get(texture.upper())


def _walls(table: bytes) -> dict[str, Size | None]:
    count = min(int.from_bytes(table[:4], "little"), max(len(table) // 4 - 1, 0))
    found: dict[str, Size | None] = {}
    for start in struct.unpack_from(f"<{count}I", table, 4) if count else ():
        name, x, y, width, height = struct.unpack("<8s2x2B2h", table[start : start + 16].ljust(16))
        found[lump_name(name)] = width * 8 / (x or 8), height * 8 / (y or 8)
    return found

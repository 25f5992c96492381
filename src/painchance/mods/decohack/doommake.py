"""Where a DoomMake project keeps its sources and what it builds. Its scripts are never run."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.formats.archives import read_path
from painchance.formats.text import decode_text

PROPERTIES = ("doommake.project.properties", "doommake.properties")  # the second overrides
_MARKS = ("doommake.script", *PROPERTIES)
_MOST_LEVELS = 8  # from a source file up to its project
_PROPERTY = re.compile(r"^[ \t]*(doommake\.[\w.]+)[ \t]*[=: \t][ \t]*(.*)", re.MULTILINE)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")


@dataclass(frozen=True, slots=True)
class Layout:
    """Each is a path, whether or not anything is there."""

    top: str
    build: str
    source: str
    patch: str
    joined_source: str  # the copy that DECOHack writes beside the patch
    assets: str
    maps: str
    main: str  # of a DECOHack project
    written_patch: str  # of a project whose patch is edited as it is, as with WhackEd


def layout_of(folder: str) -> Layout | None:
    if not any(os.path.isfile(os.path.join(folder, it)) for it in _MARKS):
        return None
    values = _properties(folder)

    def path(within: str, key: str, default: str) -> str:
        written = values.get(f"doommake.{key}") or default
        return os.path.normpath(os.path.join(within, written.replace("\\", "/")))

    build, source = path(folder, "dir.build", "build"), path(folder, "dir.src", "src")
    return Layout(
        *(os.path.normpath(folder), build, source),
        patch=path(build, "file.patch", "dehacked.deh"),
        joined_source=path(build, "file.patch.src", "decohack.dh"),
        assets=path(build, "file.assets", "assets.wad"),
        maps=path(build, "file.maps", "maps.wad"),
        main=os.path.join(source, "decohack", "main.dh"),
        written_patch=path(os.path.join(source, "patch"), "file.patch.input", "dehacked.deh"),
    )


def layout_above(file: str) -> Layout | None:
    folder = os.path.dirname(file)
    for _ in range(min(_MOST_LEVELS, len(Path(file).absolute().parents))):
        if found := layout_of(folder or "."):
            return found
        folder = os.path.normpath(os.path.join(folder, os.pardir))
    return None


def _properties(folder: str) -> dict[str, str]:
    """Java's format. An empty value asks for the default."""
    values: dict[str, str] = {}
    for name in (os.path.join(folder, it) for it in PROPERTIES):
        with suppress(InputError):
            for key, value in _PROPERTY.findall(decode_text(read_path(name).data, name).text):
                plain = _ESCAPE.sub(lambda it: it[2] or chr(int(it[1], 16)), value.strip())
                values[key] = plain.replace("\0", "")
    return values

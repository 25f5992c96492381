"""The stock game under a mod: the engine's own scripts, or our built-in ones."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from painchance.diagnostics import InputError, Position
from painchance.files import PathLike
from painchance.formats.archives import Source, unpack
from painchance.formats.text import path_key

ENVIRONMENT_VARIABLE = "PAINCHANCE_ENGINE_PK3"
ROOT = "zscript.txt"
_KEPT = re.compile(r"zscript(\.txt|/.+)|mapinfo/.+|language\.[^/]+|lmacros\.csv")
_PORTS = ("uzdoom", "gzdoom")
_FOLDERS = (
    *("~/.config/{port}", "~/.local/share/games/{port}", "~/.local/share/games/doom"),
    *("/usr/local/share/games/{port}", "/usr/local/share/games/doom", "/usr/local/share/doom"),
    *("/usr/share/games/{port}", "/usr/share/games/doom", "/usr/share/{port}", "/usr/share/doom"),
    *("/opt/{port}", "/Applications/{port}.app/Contents/MacOS"),
    "/var/lib/flatpak/app/org.zdoom.{Port}/current/active/files/share/games/doom",
    "~/.local/share/flatpak/app/org.zdoom.{Port}/current/active/files/share/games/doom",
)


@dataclass(frozen=True, slots=True)
class Library:
    """It pickles, and needs no disk."""

    name: str  # as results give it
    files: dict[str, Source] = field(default_factory=dict, repr=False, hash=False)  # by path

    @property
    def is_built_in(self) -> bool:
        return not self.files


BUILT_IN = Library("built-in")


def read_library(path: PathLike) -> Library:
    """From gzdoom.pk3, uzdoom.pk3 or a folder with their content. "none" is the built-in one."""
    name = os.fspath(path)
    if name.lower() == "none":
        return BUILT_IN
    members = {path_key(it.path): it for it in unpack(name) if not it.held_in}
    if ROOT not in members or "zscript/actors/actor.zs" not in members:
        cause = (
            "this is not the engine's library: give gzdoom.pk3 or uzdoom.pk3, version 4 or later"
        )
        raise InputError(cause, Position(name))
    return Library(name, {key: it.source() for key, it in members.items() if _KEPT.fullmatch(key)})


def find_installed() -> Path | None:
    """Where the ports install theirs; or on the PATH, since on Windows it is beside the program."""
    for port in _PORTS:
        title = port[:3].upper() + port[3:]
        folders = [it.format(port=port, Port=title) for it in _FOLDERS] + os.get_exec_path()
        for folder in folders:
            path = Path(os.path.expanduser(folder), f"{port}.pk3")
            if os.path.isfile(path):
                return path
    return None

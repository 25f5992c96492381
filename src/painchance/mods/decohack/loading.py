"""Reading a list of files in which some stand for what was built from them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from painchance.diagnostics import InputError, Notice, Position
from painchance.files import PathLike
from painchance.formats.archives import Source
from painchance.formats.wad import Wad
from painchance.mods.containers import DECOHACK
from painchance.mods.decohack.build import Build, find_build, require
from painchance.mods.decohack.origin import Origin, read_origin, stale_wads, unbuilt_lumps
from painchance.mods.members import Members


class _Mod(Protocol):
    patches: list[Source]
    wads: list[Wad]
    notices: list[Notice]
    members: list[Members]
    origins: list[Origin]


Read = TypeVar("Read", bound=_Mod)


def read_built(paths: Iterable[PathLike], read: Callable[[list[str]], Read]) -> Read:
    files: list[str] = []
    builds: list[Build] = []
    for path in (os.fspath(it) for it in paths):
        build = find_build(path)
        if build and not build.is_read_as_given:
            require(build)
        files += build.files() if build else [path]
        builds += filter(None, [build])
    try:
        mod = read(files)
    except InputError as error:
        for build in builds if error.cause == DECOHACK else ():
            require(build)
        raise
    for build in builds:
        _add(mod, build)
    return mod


def _add(mod: _Mod, build: Build) -> None:
    mod.notices += stale_wads(build)
    message = "is in none of the project's built files that are read: build it, or give it with -f"
    mod.notices += [Notice("not-read", message, Position(it)) for it in build.unread_scripts()]
    if not build.is_read_as_given and build.files()[1:]:  # its art is a WAD of its own
        idle = [("no-patch", Position(it)) for it in build.files()]
        mod.notices = [it for it in mod.notices if (it.code, it.position) not in idle]
    mod.wads[:0] = unbuilt_lumps(build)
    wanted = build.patch and os.path.abspath(build.patch)
    patch = next((it.name for it in mod.patches if os.path.abspath(it.name) == wanted), None)
    if patch is None:
        return
    if not build.is_read_as_given:  # they are released as one WAD, with the patch in it
        parts = build.files()
        for members in (it for it in mod.members if it.name in parts):
            members.serves_others = True
    if origin := read_origin(build, patch, mod.notices):
        mod.origins.append(origin)
        mod.notices = [it for it in mod.notices if it.message != DECOHACK]

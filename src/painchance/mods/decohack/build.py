"""From a DoomMake project or a DECOHack source to the files that were built from it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from painchance.diagnostics import InputError, Position
from painchance.files import PathLike
from painchance.formats.archives import read_head
from painchance.formats.leftovers import LITTER, leftovers
from painchance.formats.sniff import HEAD_BYTES, sniff
from painchance.formats.text import lump_name_of
from painchance.mods.decohack.doommake import Layout, layout_above, layout_of
from painchance.mods.decohack.sources import read_sources
from painchance.mods.ports import ROOT_LUMPS
from painchance.shell import command_line

_USUAL_OUTPUT = "dehacked.deh"
_SOURCE_FOLDERS = ("", "src", os.path.join("src", "decohack"), "decohack")
_SCRIPTS = (*ROOT_LUMPS, "DEHACKED")
_NO_SCRIPTS = ("sprites", "sounds", "graphics", "music", "textures", "patches", "flats", "decohack")
_MOST_SIBLINGS = 64
_MOST_UPS = 2  # from an included file to the folder of the main one


@dataclass(frozen=True, slots=True)
class Build:
    given: str  # as the user named it
    top: str  # no include is followed out of this folder
    main: str | None  # the DECOHack source
    patch: str | None
    layout: Layout | None = None
    # `given` is read as any file or folder is, and the patch is in it.
    is_read_as_given: bool = False

    @property
    def command(self) -> str:
        """What builds the patch, as a user would type it here."""
        if self.layout is None:
            return f"`{command_line(['decohack', self.main or '', '-o', self.patch or ''])}`"
        return self.doommake("patch")

    def doommake(self, target: str) -> str:
        return f"`doommake {target}`" + ("" if self.top == "." else f" in {self.top}")

    def files(self) -> list[str]:
        """What to load in the place of `given`, in the order that `doommake run` has."""
        if self.is_read_as_given:
            return [self.given]
        wads: list[str] = []
        if self.layout:
            wads += filter(os.path.isfile, [self.layout.assets])
            is_merged = os.path.isfile(self.layout.maps)
            wads += [self.layout.maps] if is_merged else map_sources(self.layout)
        return [*wads, *filter(None, [self.patch])]

    def unbuilt_assets(self) -> list[str]:
        """The folders that the assets' WAD is made from, if there is none yet."""
        if self.layout is None or self.is_read_as_given or os.path.isfile(self.layout.assets):
            return []
        folders = (os.path.join(self.layout.source, it) for it in ("convert", "assets"))
        return list(filter(os.path.isdir, folders))

    def unread_scripts(self) -> list[str]:
        """DECORATE, ZScript, EDF and patches among the sources, that none of `files` holds."""
        if self.layout is None or self.is_read_as_given:
            return []
        found, assets = [], os.path.join(self.layout.source, "assets")
        for folder, below, names in os.walk(self.layout.source):
            if folder == assets and os.path.isfile(self.layout.assets):
                below[:] = names[:] = []
            below[:] = [it for it in below if it.lower() not in _NO_SCRIPTS]
            live = set(names) - leftovers(names)
            found += [os.path.join(folder, it) for it in live if lump_name_of(it) in _SCRIPTS]
        return sorted(it for it in found if it != self.patch)


def find_build(path: PathLike) -> Build | None:
    """None for any other mod. The patch may not be there yet: see `require`."""
    name = os.fspath(path)
    if os.path.isdir(name):
        layout = layout_of(name)
        return (layout and _of_layout(name, layout)) or _in_folder(name)
    if not os.path.isfile(name):
        return None
    if _is_source(name):
        return _of_source(name)
    if name.lower().endswith((".deh", ".bex")) and (layout := layout_above(name)):
        if _is_same(name, layout.patch) and os.path.isfile(layout.main):
            return Build(name, layout.top, layout.main, name, layout, is_read_as_given=True)
    return None


def require(build: Build) -> None:
    if build.main and build.patch and not os.path.isfile(build.patch):
        cause = (
            f"this is DECOHack source, and its patch {build.patch} is not built: "
            f"run {build.command}"
        )
        raise InputError(cause, Position(build.main))


def with_resources(files: Iterable[PathLike]) -> list[str]:
    """For what looks in a mod's files for pictures or sounds."""
    found = []
    for path in (os.fspath(it) for it in files):
        build = find_build(path)
        found += [*build.unbuilt_assets(), *build.files()] if build else [path]
    return found


def map_sources(layout: Layout) -> list[str]:
    return [it for it in files_in(os.path.join(layout.source, "maps")) if it[-4:].lower() == ".wad"]


def files_in(top: str) -> list[str]:
    """In and below a folder, without backups and hidden files."""
    paths = (os.path.join(folder, it) for folder, _, names in os.walk(top) for it in names)
    inside = {os.path.relpath(it, top).replace(os.sep, "/"): it for it in paths}
    left = leftovers(inside)
    return sorted(it for key, it in inside.items() if key not in left and not LITTER.search(key))


def _of_layout(given: str, layout: Layout) -> Build | None:
    """None for a project whose own scripts build something else, such as a PK3 of ZScript."""
    if os.path.isfile(layout.main):
        return Build(given, layout.top, layout.main, layout.patch, layout)
    patch = next(filter(os.path.isfile, (layout.written_patch, layout.patch)), None)
    build = Build(given, layout.top, None, patch, layout)
    return build if patch or (build.files() and not build.unread_scripts()) else None


def _of_source(name: str) -> Build:
    layout = layout_above(name)
    if layout and os.path.isfile(layout.main):
        known = (layout.joined_source, *read_sources(layout.main, layout.top).files)
        if any(_is_same(name, it) for it in known):
            return Build(name, layout.top, layout.main, layout.patch, layout)
    main = _main_of(name)
    folder = os.path.dirname(main)
    is_alone = len(_roots(folder, main)) < 2 and layout is None
    stem = os.path.splitext(os.path.basename(main))[0]
    places = [folder, os.path.join(folder, "build"), *([layout.build] if layout else [])]
    if os.path.basename(os.path.abspath(folder)) == "src":
        places += [os.path.normpath(os.path.join(folder, "..", it)) for it in ("build", "")]
    names = [f"{stem}.deh", f"{stem}.bex"]
    # Which of several sources was last built under DECOHack's usual name cannot be told.
    names += [_USUAL_OUTPUT] * is_alone
    patches = [os.path.join(place, it) for it in names for place in places]
    patch = next(filter(os.path.isfile, patches), patches[0])
    return Build(name, layout.top if layout else folder or ".", main, patch)


def _main_of(name: str) -> str:
    """The source that includes this one, in its folder or a little above; or else itself."""
    for ups in reversed(range(_MOST_UPS + 1)):
        folder = os.path.normpath(os.path.join(os.path.dirname(name), *[os.pardir] * ups))
        for main, parts in _roots(folder).items():
            if any(_is_same(name, it) for it in parts[1:]):
                return main
    return os.path.normpath(name)


def _in_folder(top: str) -> Build | None:
    """A folder with one source. If it has no patch, the folder may yet hold some other mod."""
    for folder in (os.path.normpath(os.path.join(top, it)) for it in _SOURCE_FOLDERS):
        if roots := _roots(folder):
            build = _of_source(next(iter(roots)))
            if len(roots) > 1 or build.layout:
                return None
            return Build(top, top, build.main, build.patch, is_read_as_given=True)
    return None


def _roots(folder: str, *also: str) -> dict[str, list[str]]:
    """The sources in a folder that none of the others includes, and the files of each."""
    parts = {}
    for name in dict.fromkeys(map(os.path.normpath, [*also, *_sources_in(folder)])):
        with suppress(InputError):
            parts[name] = list(map(os.path.normpath, read_sources(name, folder).files))
    included = {it for files in parts.values() for it in files[1:]}
    return {name: files for name, files in parts.items() if name not in included}


def _sources_in(folder: str) -> Iterator[str]:
    with suppress(OSError, ValueError):
        names = sorted(it for it in os.listdir(folder or ".") if it.lower().endswith(".dh"))
        left = leftovers(names)
        live = [it for it in names if it not in left and not LITTER.search(it)]
        yield from (os.path.join(folder, it) for it in live[:_MOST_SIBLINGS])


def _is_source(name: str) -> bool:
    try:
        head = read_head(name, HEAD_BYTES)
    except InputError:
        return False
    if name.lower().endswith(".dh"):  # whose parts may look like DECORATE, or hold only comments
        return sniff(head) != "DeHackEd"
    return 0 not in head[:16] and sniff(head) == "DECOHack"


def _is_same(one: str, other: str) -> bool:
    try:
        return os.path.samefile(one, other)
    except (OSError, ValueError):
        return False

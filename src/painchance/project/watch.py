"""Waiting for a mod to be saved.

The system's events only wake us. What changed is told by the files' sizes and times, so a save
during a long check is not lost, and it does not matter how an editor writes.
"""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache

import watchfiles

from painchance.diagnostics import InputError
from painchance.formats.archives import read_head
from painchance.formats.leftovers import LITTER, leftovers
from painchance.mods.decohack.build import Build, find_build
from painchance.mods.decohack.doommake import PROPERTIES
from painchance.mods.decohack.sources import read_sources
from painchance.mods.mod import read_mod
from painchance.project.file import NAME
from painchance.project.settings import Settings

_QUIET = 0.15  # seconds with no change, after which a save is over
_QUIET_IF_GONE = 1.0  # for a file that is missing or empty, as it is in the middle of some saves
_TICK = 0.25
_BETWEEN_LOOKS = 2.0  # with no event: network drives and containers' mounts send none
_MOST_FILES = 200_000
_ARCHIVES = (b"IWAD", b"PWAD", b"PK\x03\x04", b"PACK")

_Stamp = tuple[int, int, int]  # size, time and inode


@dataclass
class _Snapshot:
    files: dict[str, _Stamp] = field(default_factory=dict)
    folders: set[str] = field(default_factory=set)

    def changes(self, other: _Snapshot) -> list[str]:
        paths = self.files.keys() | other.files.keys()
        return sorted(it for it in paths if self.files.get(it) != other.files.get(it))


class Watcher:
    """Make it before the first load. `given` are the command line's settings, not yet settled."""

    def __init__(self, given: Settings) -> None:
        self._given = given
        self._files: tuple[str, ...] = given.files
        self._seen = self._look()

    def wait(self, stop: threading.Event | None = None) -> list[str]:
        """The paths that changed since the last call, once they are whole. None if stopped."""
        stop = stop or threading.Event()
        due = 0.0
        with closing(_wakings(self._seen.folders, stop)) as wakings:
            for is_event in wakings:
                if not is_event and time.monotonic() < due:
                    continue
                started = time.monotonic()
                now = self._look()
                due = started + max(_BETWEEN_LOOKS, 50 * (time.monotonic() - started))
                if now.files != self._seen.files:
                    before, self._seen = self._seen, self._at_rest(now, stop)
                    if (changed := before.changes(self._seen)) and not stop.is_set():
                        return changed
        return []

    def _at_rest(self, now: _Snapshot, stop: threading.Event) -> _Snapshot:
        since = time.monotonic()
        while not stop.wait(_QUIET):
            last, now = now, self._look()
            if last.files != now.files:
                since = time.monotonic()
                continue
            is_whole = all(now.files.get(it, (0,))[0] for it in self._seen.changes(now))
            if is_whole or time.monotonic() - since >= _QUIET_IF_GONE:
                break
        return now

    def _look(self) -> _Snapshot:
        found = _Snapshot()
        settings = [] if self._given.no_project else [NAME]  # which may be made later
        with suppress(InputError):  # while the settings are broken, the last files are watched
            settings += filter(None, [self._given.project_file()])
            self._files = self._given.settle(must_exist=False).files
        for path in dict.fromkeys([*settings, *paths_of(self._files)]):
            if os.path.isdir(path):
                _add_folder(found, path)
            else:
                _add_file(found, path)
                found.folders.add(os.path.dirname(os.path.realpath(path)))
        return found


def paths_of(files: Iterable[str]) -> Iterator[str]:
    """The files and folders that a mod is read from. Some may be missing."""
    for path in files:
        with suppress(InputError):
            if build := find_build(path):
                yield from _of_build(build)
                if not build.is_read_as_given:
                    continue
        yield path
        with suppress(InputError):
            if os.path.isfile(path) and read_head(path, 4) not in _ARCHIVES:
                yield from read_mod([path]).loaded()  # what a loose text includes


def _of_build(build: Build) -> Iterator[str]:
    """Its sources too, since a save of one makes the build stale."""
    yield from filter(None, (build.patch, build.main))
    if layout := build.layout:
        yield from (os.path.join(layout.top, it) for it in PROPERTIES)
        yield from (layout.assets, layout.maps, layout.joined_source)
        yield from (os.path.join(layout.source, *it) for it in (["maps"], ["assets", "_global"]))
    if build.main:
        yield from read_sources(build.main, build.top).files


def _add_file(found: _Snapshot, path: str) -> None:
    with suppress(OSError, ValueError):
        status = os.stat(path)
        if not any(os.path.samestat(status, it) for it in _outputs()):
            found.files[os.path.normpath(path)] = status.st_size, status.st_mtime_ns, status.st_ino


@cache
def _outputs() -> list[os.stat_result]:
    """A log of ours in the mod's folder would be taken for a save, after every check."""
    found = []
    for stream in (1, 2):
        with suppress(OSError):
            found.append(os.fstat(stream))
    return found


def _add_folder(found: _Snapshot, top: str) -> None:
    inside: list[str] = []
    for folder, below, names in os.walk(top):
        below[:] = [it for it in below if not LITTER.search(it + "/")]
        found.folders.add(folder)
        start = os.path.relpath(folder, top).replace(os.sep, "/") + "/"
        inside += ((start + it).removeprefix("./") for it in names if not LITTER.search(it))
        if len(inside) > _MOST_FILES:
            break
    for path in set(inside) - leftovers(inside):
        _add_file(found, os.path.join(top, path))


def _wakings(folders: set[str], stop: threading.Event) -> Generator[bool, None, None]:
    """True for an event in one of the folders, and False for each moment without one."""
    yield False
    # A folder may be gone already, or the system out of watches.
    with suppress(OSError, RuntimeError):
        events = watchfiles.watch(
            *filter(os.path.isdir, folders),
            watch_filter=None,
            debounce=200,
            step=20,
            stop_event=stop,
            rust_timeout=int(_TICK * 1000),
            yield_on_timeout=True,
            recursive=False,
        )
        with closing(events):
            next(events, None)
            yield True  # for a change that came before the watches were set
            yield from map(bool, events)
    while not stop.wait(_TICK):
        yield False

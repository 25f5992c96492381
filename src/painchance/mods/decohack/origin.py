"""What a patch was built from, and whether it still says what its source does."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from painchance.diagnostics import InputError, Notice, Position
from painchance.formats.archives import read_path
from painchance.formats.text import decode_text, lump_name_of
from painchance.formats.wad import Lump, Wad
from painchance.mods.decohack.build import Build, files_in, map_sources
from painchance.mods.decohack.sources import Sources, filled_lines, read_sources
from painchance.mods.ports import LEVEL_LUMPS

STALE = "stale-build"
# Seconds by which a source may be the newer. A checkout writes build/ a moment before src/.
_SAME_MOMENT = 0.5
_SAME_CHECKOUT = 10.0


@dataclass(frozen=True, slots=True)
class Origin:
    patch: str  # its name
    sources: Sources = field(repr=False)
    is_current: bool
    is_given: bool  # the user named the patch itself, so findings stay in it


def read_origin(build: Build, patch: str, notices: list[Notice]) -> Origin | None:
    """`patch` is the name by which the build's patch was read."""
    if build.main is None:
        return None
    sources = read_sources(build.main, build.top)
    newest = max(sources.files, key=_time)
    lead, is_same = _time(newest) - _time(patch), _is_same_as_built(build, sources)
    is_older = lead > (_SAME_CHECKOUT if is_same else _SAME_MOMENT)
    if is_older or is_same is False:
        why = f"is older than {newest}" if is_older else f"was built from another {build.main}"
        message = f"this patch {why}, and the answers are for the patch: run {build.command}"
        notices.append(Notice(STALE, message, Position(patch)))
    is_current = not is_older if is_same is None else is_same
    return Origin(patch, sources, is_current, is_given=build.given == build.patch)


def stale_wads(build: Build) -> Iterator[Notice]:
    if build.layout is None or build.is_read_as_given:
        return
    parts = {"maps": (build.layout.maps, map_sources(build.layout))}
    # Only the names of pictures and sounds matter, and a new name changes its folder's time.
    tops = (os.path.join(build.layout.source, it) for it in ("assets", "convert"))
    named = (os.path.join(top, it) for top in tops for it in ("sprites", "sounds"))
    folders = [folder for it in named for folder, _, _ in os.walk(it)]
    parts["assets"] = build.layout.assets, [*_level_files(build), *folders]
    for target, (wad, sources) in parts.items():
        newest = max(sources, key=_time, default=wad)
        if os.path.isfile(wad) and _time(newest) - _time(wad) > _SAME_MOMENT:
            message = f"this WAD is older than {newest}: run {build.doommake(target)}"
            yield Notice(STALE, message, Position(wad))


def unbuilt_lumps(build: Build) -> Iterable[Wad]:
    """COMPLVL, OPTIONS and the like, from the assets' sources while their WAD is not built."""
    files = map(read_path, _level_files(build)) if build.unbuilt_assets() else ()
    lumps = [Lump(lump_name_of(it.name), it.data, Position(it.name)) for it in files]
    return [Wad(build.given, False, lumps)] if lumps else []


def _level_files(build: Build) -> list[str]:
    folder = os.path.join(build.layout.source, "assets", "_global") if build.layout else ""
    return [it for it in files_in(folder) if lump_name_of(it) in LEVEL_LUMPS]


def _is_same_as_built(build: Build, sources: Sources) -> bool | None:
    """By the copy of the whole source that DoomMake leaves. None where there is none to trust."""
    if build.layout is None or build.patch is None:
        return None
    copy = build.layout.joined_source
    if abs(_time(build.patch) - _time(copy)) > _SAME_CHECKOUT:  # one was written without the other
        return None
    with suppress(InputError):
        built = filled_lines(decode_text(read_path(copy).data, copy).text)
        ours = sources.joined()
        if built == ours:
            return True
        # The copy holds what we may not read, or names a file that we found in another case.
        own = [[it for it in lines if it.startswith('#include "')] for lines in (built, ours)]
        return False if own[0] == own[1] else None
    return None


def _time(path: str) -> float:
    try:
        return os.stat(path).st_mtime
    except (OSError, ValueError):
        return 0.0

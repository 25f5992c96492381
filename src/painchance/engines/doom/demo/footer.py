"""Finds the files that a demo's footer names, so that it is never played on another map."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.engines.doom.formats.demo import Demo
from painchance.engines.doom.mod import DoomMod, read_doom_mod
from painchance.formats.iwad import find_file


def with_footer_files(demo: Demo, folder: Path, mod: DoomMod, warnings: list[str]) -> DoomMod:
    """As in the engine, the user's own WADs stand in for all that the footer names."""
    given = [it.name.lower() for it in mod.wads] + [it.name.lower() for it in mod.patches]
    wanted = [name for name in demo.files if not any(_is_from(it, name.lower()) for it in given)]
    if not wanted:
        return mod
    if mod.wads:
        warnings.append(
            f"the demo was recorded with {', '.join(wanted)}, but is played with the files that "
            "you gave, and may desync"
        )
        return mod
    found = {name: find_file(name, folder) for name in wanted}
    if missing := [name for name, path in found.items() if path is None]:
        raise InputError(
            f"the demo was recorded with {', '.join(missing)}, which cannot be found beside it "
            "or where ports look: put the files there, or give them with -f",
            demo.position,
        )
    paths = [path for path in found.values() if path]
    warnings.append(f"loaded from the demo's footer: {', '.join(map(str, paths))}")
    return stacked(read_doom_mod(paths), mod)


def footer_iwad(demo: Demo, folder: Path, mod: DoomMod) -> Path | None:
    """The IWAD that it names. None where any will do, because the mod has the demo's map."""
    if demo.iwad is None:
        return None
    found = find_file(demo.iwad, folder)
    maps = f"MAP{demo.map:02}", f"E{demo.episode}M{demo.map}"
    if found is None and not any(map(mod.last_lump, maps)):
        raise InputError(
            f"the demo was recorded on a map of {demo.iwad}, which cannot be found beside it or "
            "where ports look: give its path with --iwad",
            demo.position,
        )
    return found


def stacked(mod: DoomMod, on_top: DoomMod) -> DoomMod:
    return replace(
        mod,
        members=mod.members + on_top.members,
        patches=mod.patches + on_top.patches,
        wads=mod.wads + on_top.wads,
    )


def _is_from(source: str, name: str) -> bool:
    """Whether a loaded file is, or lies in, the file of this name."""
    return name in source.replace("\\", "/").replace(":", "/").split("/")

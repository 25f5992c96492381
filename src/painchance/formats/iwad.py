"""Finding an IWAD as the ports do, and telling which game it holds."""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from painchance.diagnostics import InputError, Position
from painchance.formats.archives import read_path
from painchance.formats.wad import Lump, Wad, read_wad

_USUAL = ("doom2.wad", "plutonia.wad", "tnt.wad", "doom.wad", "doomu.wad", "doom1.wad",
          "freedoom2.wad", "freedoom1.wad")  # fmt: skip
_IN_EPISODES = ("doom.wad", "doomu.wad", "doom1.wad", "freedoom1.wad")
_STORE_FOLDERS = (
    "Steam/steamapps/common/Doom 2/base",
    "Steam/steamapps/common/Ultimate Doom/base",
    "Steam/steamapps/common/Ultimate Doom/base/doom2",
    "Steam/steamapps/common/Final Doom/base",
    "GOG Galaxy/Games/DOOM 2/doom2",
    "GOG Galaxy/Games/DOOM",
)


@dataclass(frozen=True, slots=True)
class Edition:
    """What the engine concludes from the IWAD."""

    mode: str = "commercial"  # or shareware, registered, retail
    mission: str = "doom2"  # or doom, chex, tnt, plutonia
    has_secret_maps: bool = True

    @property
    def commercial(self) -> bool:
        return self.mode == "commercial"

    @property
    def vanilla_complevel(self) -> int:
        """Which of the version 1.9 executables came with this game."""
        if self.mode == "retail":
            return 3
        return 4 if self.mission in ("tnt", "plutonia") else 2

    def map_name(self, episode: int, number: int) -> str:
        return f"MAP{number:02}" if self.commercial else f"E{episode}M{number}"

    def map_numbers(self, name: str) -> tuple[int, int] | None:
        """The episode and map that a name stands for, if it is spelled as this game spells it."""
        pattern = r"MAP()([0-9]{2,5})" if self.commercial else r"E([0-9]{1,3})M([0-9]{1,5})"
        match = re.fullmatch(pattern, name.upper())
        if not match:
            return None
        numbers = int(match[1] or 1), int(match[2])
        return numbers if self.map_name(*numbers) == name.upper() else None


def search_folders() -> list[Path]:
    env = os.environ
    folders = [".", env.get("DOOMWADDIR", ""), *env.get("DOOMWADPATH", "").split(os.pathsep)]
    home = os.path.expanduser("~")
    if sys.platform == "win32":
        roots = [env.get(name) for name in ("ProgramFiles(x86)", "ProgramFiles")]
        folders += [f"{root}/{folder}" for root in roots if root for folder in _STORE_FOLDERS]
    else:
        shared = [env.get("XDG_DATA_HOME") or f"{home}/.local/share"]
        shared += [*env.get("XDG_DATA_DIRS", "").split(":"), "/usr/local/share", "/usr/share"]
        folders += [f"{root}/{sub}" for root in shared if root for sub in ("games/doom", "doom")]
        folders += [f"{shared[0]}/{folder}" for folder in _STORE_FOLDERS]
    folders += [f"{home}/.dsda-doom", f"{home}/doom"]
    return [Path(folder) for folder in dict.fromkeys(folders) if folder]


def find_iwad(name: str | os.PathLike[str] | None = None) -> Path:
    """The file that a path or a bare name stands for; with no name, the first usual IWAD."""
    wanted = list(_USUAL)
    if name is not None:
        name = os.fspath(name)
        if os.path.isfile(name):
            return Path(name)
        if os.path.dirname(name):
            raise InputError("no such file", Position(name))
        wanted = [name.lower(), name.lower() + ".wad"]
    listings = [_listing(folder) for folder in search_folders()]
    for file_name in wanted:
        for listing in listings:
            if file_name in listing and os.path.isfile(listing[file_name]):
                return listing[file_name]
    raise InputError(
        f"cannot find {'an IWAD' if name is None else f'the IWAD {name!r}'}: give its path with "
        "--iwad, or put it in the folder that DOOMWADDIR names"
    )


def find_file(name: str, first: Path) -> Path | None:
    """A file by its bare name in any letter case: in `first`, or else where the ports look."""
    found = (_listing(folder).get(name.lower()) for folder in (first, *search_folders()))
    return next((path for path in found if path and path.is_file()), None)


def load_iwad(name: str | os.PathLike[str] | None = None) -> Wad:
    source = read_path(find_iwad(name))
    return read_wad(source.data, source.name)


def find_iwad_for(map_name: str) -> Path:
    """The first usual IWAD whose maps are named like this one."""
    for name in _USUAL:
        if (name in _IN_EPISODES) == map_name.startswith("E"):
            with suppress(InputError):
                return find_iwad(name)
    raise InputError(
        f"cannot find an IWAD for {map_name}: give its path, or put it in the folder that "
        "DOOMWADDIR names"
    )


def stand_in(map_name: str) -> Wad:
    """For a mod's own map where there is no IWAD: only the names that tell the game."""
    if map_name.startswith("E"):
        names = [f"E{episode}M{number}" for episode in range(1, 5) for number in range(1, 10)]
        return Wad("doom.wad", True, [Lump(name, b"") for name in names])
    return Wad("doom2.wad", True, [Lump(f"MAP{number:02}", b"") for number in range(1, 33)])


def is_ravens(iwad: Wad) -> bool:
    """Heretic or Hexen."""
    has_theirs = {"TINTTAB", "ADVISOR"} <= {lump.name for lump in iwad.lumps}
    return has_theirs or iwad.name.lower().endswith(("heretic.wad", "hexen.wad"))


def identify(iwad: Wad) -> Edition:
    """The engine goes by how many maps of each kind there are, and by the file's name."""
    names = [lump.name for lump in iwad.lumps]
    file_name = iwad.name.lower()
    here = Position(iwad.name)
    if is_ravens(iwad):
        raise InputError("Heretic and Hexen are not played, only Doom and Doom II", here)
    maps = [name for name in names if len(name) == 5 and name.startswith("MAP")]
    if len(maps) >= (20 if any(name.startswith("HACX") for name in names) else 30):
        mission = next((m for m in ("tnt", "plutonia") if file_name.endswith(f"{m}.wad")), "doom2")
        return Edition("commercial", mission, maps.count("MAP31") + maps.count("MAP32") >= 2)
    episodes = [name[1] for name in names if len(name) == 4 and name[::2] == "EM"]
    for mode, digits in (("retail", "4"), ("registered", "23"), ("shareware", "1")):
        if sum(map(episodes.count, digits)) >= 9 * len(digits):
            return Edition(mode, "chex" if file_name.endswith("chex.wad") else "doom")
    raise InputError("not an IWAD of Doom or Doom II: it lacks their maps", here)


def _listing(folder: Path) -> dict[str, Path]:
    """A folder's entries by lower-case name: the stores ship DOOM2.WAD in capitals."""
    try:
        return {entry.name.lower(): entry for entry in sorted(folder.iterdir())}
    except OSError:
        return {}

"""A case, set up for our own simulator."""

from __future__ import annotations

import functools

from painchance.engines.doom.demo.playback import Playback, find_demo
from painchance.engines.doom.mod import read_doom_mod
from painchance.formats.iwad import load_iwad
from painchance.formats.wad import Wad
from tools.cases.case import Case

installed_iwad = functools.cache(load_iwad)


def prepare(case: Case, iwad: Wad | None = None) -> Playback:
    iwad = iwad or installed_iwad(case.iwad)
    mod = read_doom_mod([*case.wad_paths(), *case.patch_paths()])
    file = case.folder / case.demo
    return Playback(find_demo(file if file.is_file() else case.demo, [iwad, *mod.wads]), iwad, mod)

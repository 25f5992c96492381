"""The arena on a map, which is set up just as it is for a demo."""

from __future__ import annotations

from contextlib import suppress

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.demo.playback import Playback
from painchance.engines.doom.formats.demo import Demo
from painchance.engines.doom.mod import DoomMod
from painchance.engines.doom.presets import COMPLEVELS
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.simulation import DoomSimulation, seeded_rng
from painchance.files import PathLike
from painchance.formats.iwad import Edition, find_iwad_for, identify, load_iwad, stand_in
from painchance.formats.wad import Wad

NO_IWAD = "no IWAD was found, so floors that rise by a texture may be wrong"


class MapSimulation(DoomSimulation):
    def __init__(
        self,
        mod: DoomMod,
        rules: Rules,
        scripts: Scripts | None,
        game: tuple[int, int, bool],
        name: str,
        iwad_name: PathLike | None,
    ) -> None:
        seed, skill, fast = game
        name = name.upper()
        iwad = iwad_for(mod, name, iwad_name)
        self._lacks_iwad = iwad is None
        playback = new_game(mod, iwad or stand_in(name), rules, name, skill, fast)
        playback.rng = seeded_rng(playback.rules, seed)
        super().__init__(playback.new_world(), playback.definitions, scripts)

    def check_place(self, x: float, y: float) -> None:
        world = self.world
        across, up = x - world.grid_x / UNIT, y - world.grid_y / UNIT
        if not (0 <= across < 128 * int(world.columns) and 0 <= up < 128 * int(world.rows)):
            raise InputError(f"({x}, {y}) is outside {world.geometry.name}")

    def problems(self) -> list[Problem]:
        assumed = [Problem("no-iwad", NO_IWAD)] if self._lacks_iwad else []
        return assumed + super().problems()


def new_game(mod: DoomMod, iwad: Wad, rules: Rules, name: str, skill: int, fast: bool) -> Playback:
    """A demo of no tics, which starts on this map."""
    edition = identify(iwad)
    episode, number = _numbers(edition, name, [iwad, *mod.wads])
    if rules.name == "vanilla":
        rules = COMPLEVELS[edition.vanilla_complevel]
    return Playback(Demo(skill=skill - 1, episode=episode, map=number, fast=fast), iwad, mod, rules)


def iwad_for(mod: DoomMod, name: str, iwad_name: PathLike | None) -> Wad | None:
    """None where there is none to be found, and the mod has the map."""
    if iwad_name is not None or not mod.last_lump(name):
        return load_iwad(iwad_name or find_iwad_for(name))
    with suppress(InputError):
        return load_iwad(find_iwad_for(name))
    return None


def _numbers(edition: Edition, name: str, wads: list[Wad]) -> tuple[int, int]:
    """The engine would start on another map in place of one that is missing."""
    numbers = edition.map_numbers(name)
    if numbers is None:
        example = edition.map_name(1, 1)
        raise InputError(f"{name!r} is no map of {wads[0].name}, whose names are like {example}")
    if not any(wad.find(name) for wad in wads):
        raise InputError(f"there is no map {name} in {' or '.join(it.name for it in wads)}")
    return numbers

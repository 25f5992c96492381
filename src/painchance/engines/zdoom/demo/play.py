"""Plays a case from its first tic to its last."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from painchance import spelling
from painchance.diagnostics import InputError, UnknownName
from painchance.engines.zdoom.demo.case import Case
from painchance.engines.zdoom.demo.recorder import Recorder
from painchance.engines.zdoom.load import Loaded
from painchance.engines.zdoom.lumps.cvars import set_cvars
from painchance.engines.zdoom.sim import start, ticker
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.plan import Plan
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.settings import Settings
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program
from painchance.formats.iwad import find_iwad
from painchance.formats.mapdata import MapData, read_map
from painchance.mods.mod import Mod

MAP = "MAP01"


def iwad_of(case: Case) -> Path | None:
    with suppress(InputError):
        return None if case.iwad is None else find_iwad(case.iwad)
    return None


def set_up(case: Case, loaded: Loaded, data: MapData) -> Recorder:
    """No script has run yet."""
    for error in (it for it in loaded.program.log.errors if not it.is_gap):
        raise InputError(error.cause, error.position)
    set_cvars(loaded.lumps.cvars, case.cvars.items())
    game = Game(loaded.program, Settings(loaded.lumps, case.skill, data.name), is_demo=True)
    return Recorder(start.empty_world(game, Plan(data), case.seed))


def play_commands(case: Case, recorder: Recorder) -> None:
    world, program = recorder.world, recorder.world.program
    start.populate(world)
    recorder.watch()
    if case.health is not None:
        life.set_health(world, case.health)
    for item, amount in case.give:
        life.give(world, _item(program, item), amount)
    recorder.end_tic()
    for it in case.commands:
        if it.weapon:
            life.select(world, _item(program, it.weapon))
        life.command(world, it.forward, it.side, it.yaw, it.pitch, it.buttons)
        ticker.tick(world)
        recorder.end_tic()


def find_map(mod: Mod) -> MapData:
    for wad in reversed(mod.wads):
        for index, lump in enumerate(wad.lumps):
            if lump.name == MAP:
                return read_map(wad.lumps[index : index + 12])
    raise InputError(f"none of the case's files has a {MAP}")


def _item(program: Program, name: str) -> Class:
    items = {key: it for key, it in program.classes.items() if it.descends_from("Inventory")}
    if name.lower() not in items:
        hint = spelling.hint(name, (it.name for it in items.values()))
        raise UnknownName(f"there is no item {name!r}{hint}")
    return items[name.lower()]

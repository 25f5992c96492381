"""What GZDoom reads: DECORATE, ZScript, the lumps beside them, and a case's folder."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import painchance
from painchance.diagnostics import InputError, UnknownName
from painchance.engines.zdoom.load import RECURSION_LIMIT
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.rules import Rules
from painchance.engines.zdoom.stage import Stage, idle, place
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.syntax.zscript.parser import parse_zscript, read_version
from painchance.engines.zdoom.verdict import compile_mod
from painchance.engines.zdoom.vm.abort import Abort
from painchance.formats.text import decode_text
from painchance.formats.wad import read_wad, write_wad
from painchance.frontend import ScriptedGame
from painchance.model.engine import LoadOptions
from painchance.mods.mod import read_mod
from painchance.report.duel.play import show_play
from tools.fuzz import calls, mutate, samples
from tools.fuzz.questions import USUAL, ask, present, stock_game, subject
from tools.fuzz.stages import LOADED, SIMULATED, Stages, write

_IMPS = 8
_TICS = 70
# The last three load the library again, which takes as long as five other inputs.
_QUESTIONS = USUAL | {"moving": 8, "table": 2, "hunt": 1, "diff": 1, "threat": 1, "export": 1}


def _use(chance: Random, path: Path, rules: str) -> Stages:
    game = painchance.load(path, rules=rules)
    yield LOADED
    yield from ask(chance, game, subject(chance, path.read_bytes()), _QUESTIONS)


def decorate(chance: Random, folder: Path) -> Stages:
    sample = chance.choice(samples.texts(".dec"))
    data = mutate.grafted(chance, sample, lambda: calls.classes(chance, zscript=False))
    yield from _use(chance, write(folder, "mod.dec", data), chance.choice(("zdoom", "gzdoom")))


def zscript(chance: Random, folder: Path) -> Stages:
    sample = chance.choice(samples.texts(".zs"))
    data = mutate.grafted(chance, sample, lambda: calls.classes(chance, zscript=True))
    yield from _use(chance, write(folder, "mod.zs", data), "gzdoom")


def syntax(chance: Random, folder: Path) -> Stages:
    """Only ZScript's scanner and parser, which need no library."""
    mods = (it.get("mod/zscript.txt") for it in samples.zdoom_cases(_TICS))
    data = mutate.text(chance, chance.choice([*samples.programs(), *filter(None, mods)]))
    name, log = str(write(folder, "mod.zs", data)), Log()
    text = decode_text(data, name).by_bytes()
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
    parse_zscript(text, name, read_version(text, name, log), log, False)
    for error in log.errors:
        raise InputError(error.cause, error.position)
    yield LOADED


def program(chance: Random, folder: Path) -> Stages:
    """The language's tests, which between them use every instruction of the machine."""
    damage = chance.choice((mutate.text, mutate.values, mutate.values))
    path = write(folder, "mod.zs", damage(chance, chance.choice(samples.programs())))
    try:
        ScriptedGame([path], "gzdoom").run("Program.Main")
    except UnknownName:
        yield LOADED
        raise
    except painchance.ScriptError as error:
        if error.code != "compile-error":
            yield SIMULATED
        raise
    yield SIMULATED


def natives(chance: Random, folder: Path) -> Stages:
    """Many small trials to one load, since an abort ends each."""
    path = write(folder, "mod.zs", calls.imps(chance, _IMPS).encode())
    stage = Stage(compile_mod(read_mod([path]), LoadOptions()), Rules())
    stage.require_start()
    yield LOADED
    for number in range(_IMPS):
        world = stage.world(number)
        with suppress(Abort):
            imp = place(world, stage.program.classes[f"imp{number}"], 150.0, 0.0, 180.0)
            imp.master = place(world, stage.program.classes["demon"], 150.0, 100.0, 180.0)
            idle(world, _TICS)
        close(world)
    yield SIMULATED


def lump(chance: Random, folder: Path) -> Stages:
    """One lump of a mod whose script reads them all."""
    files = dict(samples.zdoom_mod())
    names = [it for it in files if it != "zscript.txt"]
    name = chance.choice(names + ["mapinfo.txt"] * 5 + ["cvarinfo.txt"])
    files[name] = (mutate.binary if name.endswith(".o") else mutate.text)(chance, files[name])
    for path, data in files.items():
        write(folder, path, data)
    game = painchance.load(folder)
    yield LOADED
    yield from ask(chance, game, "imp", {"duel": 3, "arena": 2, "check": 1})


def case_folder(chance: Random, folder: Path) -> Stages:
    """A recorded case, cut short, with damage to its mod, its map, its settings or its commands."""
    files = dict(chance.choice(samples.zdoom_cases(_TICS)))
    name = chance.choice([*files, *[it for it in files if it.startswith("mod/")] * 2])
    if name.endswith(".wad"):
        lumps = [(it.name, it.data) for it in read_wad(files[name], name).lumps]
        files[name] = write_wad(mutate.lumps(chance, lumps))
    else:
        files[name] = chance.choice((mutate.text, mutate.values))(chance, files[name])
    for path, data in files.items():
        write(folder / "case", path, data)
    trace, events = folder / "trace.csv", folder / "events.csv"
    present(stock_game("gzdoom").play(folder / "case", trace=trace, events=events), show_play)
    yield SIMULATED

"""The mods that the Quake tests run, and ways to damage them."""

import functools
import json
import shutil
import struct
from pathlib import Path

import painchance
from painchance.diagnostics import Position
from painchance.engines.quake.progs import read_progs
from painchance.engines.quake.sim.level import Level
from painchance.engines.quake.sim.server import Settings
from painchance.engines.quake.vm.program import Program
from tests.support import compile_quakec

HERE = Path(__file__).resolve().parent
EXAMPLE = HERE.parents[2] / "examples" / "quake" / "progs.dat"
RELEASED = HERE / "released" / "progs.dat"  # the example as it was, with no player and no moves
ODD = HERE / "odd" / "progs.dat"
EXPECTED = json.loads((HERE / "expected.json").read_text())

TABLES = ("statements", "global_names", "field_names", "functions", "strings", "globals")


@functools.cache
def game(path=EXAMPLE):
    return painchance.load(path)


@functools.cache
def normal(monster, path=ODD, **options):
    return game(path).pain(monster, skill=1, **{"trials": 1024, **options})


def edited_example(folder, file, edit):
    """The example mod, compiled again with `edit` applied to the text of one file."""
    shutil.copytree(EXAMPLE.parent, folder, dirs_exist_ok=True)
    text = (folder / file).read_text(encoding="ascii")
    assert edit(text) != text
    (folder / file).write_text(edit(text), encoding="ascii")
    compile_quakec(folder)
    return painchance.load(folder / "progs.dat")


def program_of(data):
    return Program(read_progs(bytes(data), Position("progs.dat")))


def level_of(data):
    return Level(program_of(data), Settings("T_Damage", {}))


def table_start(data, name):
    return struct.unpack_from("<i", data, 8 + 8 * TABLES.index(name))[0]


def with_statement(function, *words):
    """The example mod, with the first statement of a function replaced."""
    data = bytearray(EXAMPLE.read_bytes())
    program = program_of(data)
    index = program.first_statement[program.find(function)]
    struct.pack_into("<4H", data, table_start(data, "statements") + 8 * index, *words)
    return data

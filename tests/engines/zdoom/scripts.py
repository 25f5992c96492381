"""ZScript and DECORATE written on the spot, and loaded with no disk.

The texts are the files `zscript` and `decorate`. A ZScript text that declares no version gets one
on its first line, so line numbers hold; `version=None` leaves it as it is. `files` holds what they
include, and other lumps, by path.
"""

import functools
import os

import pytest

from painchance.engines.zdoom import run as running
from painchance.engines.zdoom.library import BUILT_IN, ENVIRONMENT_VARIABLE, read_library
from painchance.engines.zdoom.load import check_bodies, load_game
from painchance.engines.zdoom.vm.abort import Abort
from painchance.formats.archives import Member
from painchance.mods.containers import read_container
from painchance.mods.mod import Mod

VERSION = "4.14"


def mod_of(zscript="", decorate="", files=None, version=VERSION):
    if zscript and version and not zscript.lstrip().lower().startswith("version"):
        zscript = f'version "{version}" {zscript}'
    texts = {"zscript": zscript, "decorate": decorate, **(files or {})}
    members = [
        _member(path, text if isinstance(text, bytes) else text.encode())
        for path, text in texts.items()
        if text
    ]
    mod = Mod()
    mod.add(read_container(members, "mod", is_folder=False))
    return mod


def _member(path, data):
    return Member(path, path, len(data), "zip", lambda count: data if count < 0 else data[:count])


def load(zscript="", decorate="", library=BUILT_IN, files=None, version=VERSION):
    """A `Loaded`, whose functions' bodies are not yet checked."""
    return load_game(mod_of(zscript, decorate, files, version), library)


def program(*texts, **options):
    """Of a mod that must load."""
    loaded = load(*texts, **options)
    assert not describe(loaded.program.log.errors)
    return loaded.program


def log(*texts, **options):
    """With the bodies checked."""
    loaded = load(*texts, **options)
    check_bodies(loaded)
    return loaded.program.log


def errors(*texts, **options):
    """The line of each, in order."""
    return sorted(it.position.line for it in log(*texts, **options).errors)


def warnings(*texts, **options):
    return sorted(it.position.line for it in log(*texts, **options).warnings)


def describe(messages):
    return [f"{it.position}: {it.cause}" for it in messages]


def main(body, rest=""):
    """A script whose Program.Main has these statements, from line 1."""
    return f"class Program play {{ static void Main() {{ {body}\n}} }}\n{rest}"


def machine(*texts, seed=1, **options):
    """For a mod that must compile."""
    loaded = load(*texts, **options)
    check_bodies(loaded)
    assert not describe(loaded.program.log.errors)
    return running.new_machine(loaded, seed)


def run(*texts, **options):
    """What Program.Main prints, with a line feed after each line."""
    made = machine(*texts, **options)
    made.call(running.find_function(made.program, "Program.Main"))
    return running.printed_by(made)


def abort(*texts, **options):
    """The `Abort` that Program.Main ends in."""
    with pytest.raises(Abort) as caught:
        run(*texts, **options)
    return caught.value


def aborted(body, rest=""):
    """The `Abort` that these statements end in, with little fuel, so that a hang is soon met."""
    made = machine(main(body, rest))
    made.fuel = 200_000
    with pytest.raises(Abort) as caught:
        made.call(running.find_function(made.program, "Program.Main"))
    return caught.value


_read_once = functools.cache(read_library)
_ENGINE_PK3 = os.environ.get(ENVIRONMENT_VARIABLE, "none")


@pytest.fixture
def engine_library():
    if _ENGINE_PK3 in ("", "none"):
        pytest.skip(f"needs gzdoom.pk3, in ${ENVIRONMENT_VARIABLE}")
    return _read_once(_ENGINE_PK3)


@pytest.fixture(params=["built-in", "engine"])
def library(request):
    """Each of the two in turn."""
    return BUILT_IN if request.param == "built-in" else request.getfixturevalue("engine_library")

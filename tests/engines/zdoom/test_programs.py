"""The programs of tests/cases/zscript. Beside each is what GZDoom 4.15pre made of it."""

import re

import pytest

from painchance.engines.zdoom import run as running
from painchance.engines.zdoom.vm.abort import Abort
from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import engine_library, library  # noqa: F401
from tests.support import CASES


def programs(ending):
    """Each as its source, and the engine's output without its last line."""
    found = []
    for path in sorted((CASES / "zscript").glob("*.zs")):
        output, _, last = path.with_suffix(".txt").read_text("utf-8").rpartition("== ")
        assert last in ("finished\n", "aborted\n", "rejected\n"), path.name
        if last == f"{ending}\n":
            found.append(pytest.param(path.read_text("utf-8"), output, id=path.stem))
    return found


@pytest.mark.parametrize(("source", "output"), programs("finished"))
def test_it_prints_what_the_engine_prints(source, output, library):  # noqa: F811
    assert scripts.run(source, library=library, version=None) == output


@pytest.mark.parametrize(("source", "output"), programs("aborted"))
def test_it_aborts_with_the_engines_stack(source, output, library):  # noqa: F811
    machine = scripts.machine(source, library=library, version=None)
    with pytest.raises(Abort) as caught:
        machine.call(running.find_function(machine.program, "Program.Main"))
    printed, _, report = output.partition("VM execution aborted")
    stack = re.findall(r"called from (\S+) at \S+, line (\d+)", report.lower())
    assert running.printed_by(machine) == printed
    assert caught.value.code == "vm-abort"
    assert [(title.lower(), str(at.line)) for title, at in caught.value.stack] == stack


@pytest.mark.parametrize(("source", "output"), programs("rejected"))
def test_it_is_refused_on_the_engines_lines(source, output, library):  # noqa: F811
    lines = {int(it) for it in re.findall(r"(?m)^\S+\.zs:(\d+):", output)}
    assert set(scripts.errors(source, library=library, version=None)) == lines

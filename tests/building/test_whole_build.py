"""A build from setup.py to the import, of a core of two modules."""

import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions

import pytest

from tests.support import ROOT

pytest.importorskip("mypyc", reason="the dev extra is not installed")
pytest.importorskip("setuptools", reason="the dev extra is not installed")

from building import backend, compilers, zig

WORDS = """
import struct

def single(value: float) -> float:
    return float(struct.unpack("f", struct.pack("f", value))[0])

def _unfused(a: float, b: float, c: float) -> float:
    return a * b + c
"""
INTERPRETER = """
from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.quake.vm.words import single

class Machine:
    def __init__(self, code: list[i64]) -> None:
        self.code = vec[i64](code)
        self.value = 1.0

def run(machine: Machine, at: i64) -> None:
    opcode = machine.code[at]
    if opcode == 1:
        machine.value = single(machine.value / 3)
    elif opcode == 2:
        machine.value += float(machine.code[2])
    else:
        raise ValueError(opcode)
"""
USE = """
import traceback
from painchance.compiled import why_interpreted
from painchance.engines.quake.vm import interpreter, words

for code, at in (([1], 0), ([0, 2, 5], -2), ([2], 0), ([9], 0), ([1], 1)):
    machine = interpreter.Machine(code)
    try:
        interpreter.run(machine, at)
        print(machine.value)
    except (IndexError, ValueError) as error:
        frame = traceback.extract_tb(error.__traceback__)[1]
        print(type(error).__name__, frame.name, frame.lineno)
print(words._unfused(0.1, 10.0, -1.0))
print(*{it.__file__.endswith(".py") for it in (interpreter, words)}, why_interpreted())
"""
ANSWERS = [
    *["0.3333333432674408", "6.0", "IndexError run 17", "ValueError run 19", "IndexError run 13"],
    "0.0",
]


@pytest.fixture
def project(tmp_path):
    shutil.copytree(ROOT / "building", tmp_path / "building")
    (tmp_path / "setup.py").write_text(
        "from setuptools import setup\nfrom building.command import BuildCore, extensions\n"
        "setup(packages=[], ext_modules=extensions(), cmdclass={'build_ext': BuildCore})\n",
        encoding="utf-8",
    )
    folder = tmp_path / "src" / "painchance" / "engines" / "quake" / "vm"
    folder.mkdir(parents=True)
    for package in (folder, *folder.parents[:2]):
        (package / "__init__.py").touch()
    from painchance import compiled

    shutil.copy(compiled.__file__, folder.parents[2])
    start = "from painchance import compiled\ncompiled.install()\n"
    (folder.parents[2] / "__init__.py").write_text(start, encoding="utf-8")
    (folder / "words.py").write_text(WORDS, encoding="utf-8")
    (folder / "interpreter.py").write_text(INTERPRETER, encoding="utf-8")
    return tmp_path


def python(folder, *words, **settings):
    environment = {key: it for key, it in os.environ.items() if key != "PYTHONPATH"}
    environment |= {"PAINCHANCE_COMPILE": "quake", **settings}
    done = subprocess.run(
        [sys.executable, *words], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def build_and_use(project, **settings):
    """Whether it runs interpreted, and why."""
    python(project, "setup.py", "build_ext", "--build-lib=src", "--build-temp=temp", **settings)
    *answers, state = python(project / "src", "-c", USE)
    assert answers == ANSWERS
    return state.startswith("True"), state


@pytest.fixture
def a_compiler():
    if backend.needs_zig():
        pytest.skip("there is no C compiler")


def test_each_rewrite_is_made_and_changes_no_answer(project, a_compiler):
    is_interpreted, _ = build_and_use(project)
    assert not is_interpreted
    tic, seldom = (
        (project / "temp" / "quake" / it).read_text(encoding="utf-8")
        for it in ("tic.c", "seldom0.c")
    )
    assert "case 1:" in tic and "case 2:" in tic and "(float)cpy_r_value" in tic
    assert "if (likely(cpy_r_" in tic
    assert "import_in_group(" in seldom and "CPyImport_ImportNative" not in tic + seldom
    assert "CPyArg_Parse" not in tic


def test_a_rewrite_that_does_not_compile_is_left_out(project, a_compiler):
    with (project / "building" / "hints.py").open("a", encoding="utf-8") as hints:
        hints.write("\ndef header():\n    return '#error no good'\n")
    is_interpreted, _ = build_and_use(project, CFLAGS="-O0")
    assert not is_interpreted


def test_with_no_compiler_it_runs_interpreted_and_says_why(project):
    (project / "ziglang.py").touch()  # hides the real one
    stale = project / "src" / "painchance" / "_quake__mypyc.modules"
    stale.touch()
    is_interpreted, why = build_and_use(project, PAINCHANCE_COMPILER="zig")
    assert is_interpreted and "ziglang" in why and not stale.exists()


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A folder that is all that pip can see, on a machine with no compiler."""
    monkeypatch.setattr(backend.build_meta, "get_requires_for_build_wheel", lambda _: [])
    monkeypatch.delenv("PAINCHANCE_COMPILE", raising=False)
    settings = {"PAINCHANCE_COMPILER": "zig", "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    (tmp_path / f"ziglang-{zig.VERSION}-py3-none-any.whl").touch()
    return tmp_path


def test_zig_is_asked_for_only_if_it_can_be_had(index):
    if not any(distributions(name="pip")):
        pytest.skip("pip is not installed")
    assert backend.get_requires_for_build_wheel() == [f"ziglang=={zig.VERSION}"]
    next(index.glob("*.whl")).unlink()
    assert backend.get_requires_for_build_wheel() == []


@pytest.mark.parametrize("why", ["a choice", "a compiler", "no headers", "another system"])
def test_zig_is_not_asked_for_where_it_would_not_help(index, monkeypatch, request, why):
    if why == "a choice":
        monkeypatch.setenv("PAINCHANCE_COMPILE", "none")
    elif why == "a compiler":
        monkeypatch.delenv("PAINCHANCE_COMPILER")
        request.getfixturevalue("a_compiler")
    elif why == "no headers":
        monkeypatch.setattr(compilers, "_PYTHON_HEADERS", [str(index)])
        with pytest.raises(compilers.Failure, match="python3-dev"):
            compilers.check_python()
    else:
        monkeypatch.setattr(zig, "target", lambda: "sparc64-sunos5")
    assert backend.get_requires_for_build_wheel() == []


@pytest.mark.parametrize(
    ("system", "python_is_for", "library", "target"),
    [
        ("linux", "linux-aarch64", ("glibc", "2.28"), "aarch64-linux-gnu.2.28"),
        ("linux", "linux-x86_64", ("", ""), "x86_64-linux-musl"),
        ("win32", "win-amd64", ("", ""), "x86_64-windows-gnu"),
        ("darwin", "macosx-10.13-universal2", ("", ""), "aarch64-macos"),
    ],
)
def test_zig_compiles_for_this_python(monkeypatch, system, python_is_for, library, target):
    with monkeypatch.context() as pretend:
        pretend.setattr(sys, "platform", system)
        pretend.setattr(sysconfig, "get_platform", lambda: python_is_for)
        pretend.setattr(zig.platform, "libc_ver", lambda: library)
        pretend.setattr(zig.platform, "machine", lambda: "arm64")
        found = zig.target()
    assert found == target and zig.serves(found)

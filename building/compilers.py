"""What the build asks of a C compiler, the flags for each kind, and the system's own."""

import os
import subprocess
import sys
import sysconfig
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any, Literal

import mypyc
from setuptools.errors import BaseError, CCompilerError

Care = Literal["most", "some", "none"]

_PYTHON_HEADERS = [sysconfig.get_path(it) for it in ("include", "platinclude")]
INCLUDES = [str(Path(mypyc.__file__).with_name("lib-rt")), *dict.fromkeys(_PYTHON_HEADERS)]
IMPORT_LIBRARY = Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")
_PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return PyLong_FromLong(1); }\n"

# A fused multiply and add, or a sum in another order, would not round as the engines do.
_EXACT = "-fno-fast-math -ffp-contract=off -fwrapv"
# Warnings are of no use on generated code, and some take minutes to look for.
_COMMON = f"{_EXACT} -g0 -w -Wno-all -DNDEBUG -fvisibility=hidden"
# mypyc's checks make a small function look large, so the limits on inlining are raised.
_GCC: dict[Care, str] = {
    "most": f"{_COMMON} -O2 --param=max-inline-insns-auto=100 --param=inline-unit-growth=200",
    "some": f"{_COMMON} -O1",
    "none": f"{_COMMON} -O0",
}
# It would take a sine and a cosine from one call, which on macOS is to another routine.
_CLANG_COMMON = f"{_COMMON} -fno-builtin-sin -fno-builtin-cos"
CLANG: dict[Care, str] = {
    "most": f"{_CLANG_COMMON} -O2 -mllvm -inline-threshold=700",
    "some": f"{_CLANG_COMMON} -O1",
    "none": f"{_CLANG_COMMON} -O0",
}
# Without /GL-, all the work is left to the linker.
_MSVC_COMMON = "/fp:precise /GL- /bigobj /w"
_MSVC: dict[Care, str] = {
    "most": f"{_MSVC_COMMON} /O2",
    "some": f"{_MSVC_COMMON} /O1",
    "none": f"{_MSVC_COMMON} /Od",
}


class Failure(Exception):
    """Why there will be no compiled core, in words for the user."""


class Compiler(ABC):
    name: str

    @abstractmethod
    def recipe(self, care: Care) -> str:
        """All that an object file depends on, besides its source."""

    @abstractmethod
    def compile(self, source: Path, care: Care) -> None:
        """Leaves an object file beside the source."""

    @abstractmethod
    def link(self, sources: list[Path], library: Path) -> None:
        """Links the object files of those sources."""

    def try_out(self, folder: Path) -> "Compiler":
        source = folder / "probe.c"
        source.write_text(_PROBE, encoding="utf-8")
        self.compile(source, "most")
        self.link([source], folder / f"probe{EXTENSION_SUFFIXES[0]}")
        return self


class System(Compiler):
    """The one that setuptools would use, with the user's CC and CFLAGS."""

    def __init__(self) -> None:
        from distutils import ccompiler, sysconfig  # setuptools' own copy

        self._driver: Any = ccompiler.new_compiler()
        sysconfig.customize_compiler(self._driver)
        self._command = getattr(self._driver, "compiler_so", [])  # MSVC has none
        if not self._command:
            self.name, self._flags = "MSVC", _MSVC
        else:
            version = run([*self._command, "--version"])
            self.name = version.partition("\n")[0]
            self._flags = CLANG if "clang" in version else _GCC

    def recipe(self, care: Care) -> str:
        return f"{self.name} {self._command} {self._flags[care]} {INCLUDES}"

    def compile(self, source: Path, care: Care) -> None:
        flags = self._flags[care].split()
        with _failing():
            made = self._driver.compile([str(source)], include_dirs=INCLUDES, extra_postargs=flags)
        os.replace(made[0], source.with_suffix(self._driver.obj_extension))

    def link(self, sources: list[Path], library: Path) -> None:
        objects = [str(it.with_suffix(self._driver.obj_extension)) for it in sources]
        folders = [str(IMPORT_LIBRARY.parent)] if sys.platform == "win32" else []
        with _failing():
            self._driver.link_shared_object(objects, str(library), library_dirs=folders)


@contextmanager
def _failing() -> Iterator[None]:
    try:
        yield
    except (CCompilerError, BaseError, OSError) as error:
        raise Failure(str(error)) from error


def run(words: list[Any], settings: dict[str, str] | None = None) -> str:
    try:
        done = subprocess.run(
            words,
            env=os.environ | (settings or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise Failure(f"{words[0]}: {error.strerror}") from error
    if done.returncode:
        raise Failure(f"{words[0]} ended with {done.returncode}\n{done.stdout[-4000:]}".strip())
    return done.stdout


def check_python() -> None:
    """Raises if no compiler could help."""
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        raise Failure("the core cannot be compiled for a free-threaded Python")
    if not Path(_PYTHON_HEADERS[0], "Python.h").exists():
        raise Failure(
            f"Python's C headers are not in {_PYTHON_HEADERS[0]} "
            "(Debian and Ubuntu have them in python3-dev, and Fedora in python3-devel)"
        )


def system(folder: Path) -> Compiler:
    if os.environ.get("PAINCHANCE_COMPILER") == "zig":
        raise Failure("PAINCHANCE_COMPILER asks for Zig")
    return System().try_out(folder)

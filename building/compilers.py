"""Finds a C compiler that works: the system's, or else Zig's, which pip can fetch."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

import mypyc
from setuptools.errors import BaseError, CCompilerError

Care = Literal["most", "some", "none"]

_PYTHON_HEADERS = [sysconfig.get_path(it) for it in ("include", "platinclude")]
_INCLUDES = [str(Path(mypyc.__file__).with_name("lib-rt")), *dict.fromkeys(_PYTHON_HEADERS)]
_IMPORT_LIBRARY = Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")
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
_CLANG: dict[Care, str] = {
    "most": f"{_COMMON} -O2",
    "some": f"{_COMMON} -O1",
    "none": f"{_COMMON} -O0",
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
        self.compile(source, "none")
        self.link([source], folder / f"probe{EXTENSION_SUFFIXES[0]}")
        return self


class System(Compiler):
    """The one that setuptools would use, with the user's CC and CFLAGS."""

    def __init__(self) -> None:
        from distutils import ccompiler, sysconfig  # setuptools' own copy

        self._driver: Any = ccompiler.new_compiler()
        sysconfig.customize_compiler(self._driver)
        self._command = getattr(self._driver, "compiler_so", [])
        if self._driver.compiler_type == "msvc":
            self.name, self._flags = "MSVC", _MSVC
        else:
            version = run([*self._command, "--version"])
            self.name, self._flags = (
                version.partition("\n")[0],
                _CLANG if "clang" in version else _GCC,
            )

    def recipe(self, care: Care) -> str:
        return f"{self.name} {self._command} {self._flags[care]} {_INCLUDES}"

    def compile(self, source: Path, care: Care) -> None:
        flags = self._flags[care].split()
        with _failing():
            made = self._driver.compile([str(source)], include_dirs=_INCLUDES, extra_postargs=flags)
        os.replace(made[0], source.with_suffix(self._driver.obj_extension))

    def link(self, sources: list[Path], library: Path) -> None:
        objects = [str(it.with_suffix(self._driver.obj_extension)) for it in sources]
        folders = [str(_IMPORT_LIBRARY.parent)] if sys.platform == "win32" else []
        with _failing():
            self._driver.link_shared_object(objects, str(library), library_dirs=folders)


class Zig(Compiler):
    """Clang with a linker and each system's C headers, so that it needs nothing of the machine."""

    name = "Zig's clang"

    def __init__(self, folder: Path) -> None:
        package = find_spec("ziglang")
        program = package and shutil.which("zig", path=os.path.dirname(package.origin or ""))
        if not program:
            raise Failure("the ziglang package could not be had")
        # Left to itself, it would use this processor's own instructions, and trap on overflows.
        self._command = [program, "cc", "-target", zig_target(), "-mcpu=baseline"]
        self._command += "-fno-sanitize=undefined -fPIC -fomit-frame-pointer".split()
        cache = str(folder.resolve() / "zig")
        self._settings = {"ZIG_GLOBAL_CACHE_DIR": cache, "ZIG_LOCAL_CACHE_DIR": cache}

    def recipe(self, care: Care) -> str:
        return f"{self._command} {_CLANG[care]} {_INCLUDES}"

    def compile(self, source: Path, care: Care) -> None:
        flags = [*_CLANG[care].split(), *(f"-I{it}" for it in _INCLUDES)]
        run([*self._command, *flags, "-c", source, "-o", source.with_suffix(".o")], self._settings)

    def link(self, sources: list[Path], library: Path) -> None:
        systems = {"win32": [str(_IMPORT_LIBRARY)], "darwin": ["-undefined", "dynamic_lookup"]}
        inputs = [*(it.with_suffix(".o") for it in sources), *systems.get(sys.platform, ["-lm"])]
        run([*self._command, "-shared", "-O2", "-s", *inputs, "-o", library], self._settings)


@contextmanager
def _failing() -> Iterator[None]:
    try:
        yield
    except (CCompilerError, BaseError, OSError) as error:
        raise Failure(str(error)) from error


def zig_target() -> str:
    """This Python's platform, which need not be the machine's, as Zig names it."""
    machine = sysconfig.get_platform().rpartition("-")[2]
    if sys.platform == "darwin":
        machine = platform.machine()
    processor = {"amd64": "x86_64", "arm64": "aarch64", "win32": "x86"}.get(machine, machine)
    library, version = platform.libc_ver()
    systems = {
        "win32": "windows-gnu",
        "darwin": "macos",
        "linux": f"linux-gnu.{version}" if library == "glibc" else "linux-musl",
    }
    return f"{processor}-{systems.get(sys.platform, sys.platform)}"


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


def find(folder: Path) -> Compiler:
    check_python()
    try:
        return system(folder)
    except Failure as first:
        try:
            return Zig(folder).try_out(folder)
        except Failure as second:
            raise Failure(f"no C compiler works ({first}), and {second}") from None

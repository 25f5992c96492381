"""Zig's clang, which brings a linker and each system's C headers, and so needs nothing else."""

import os
import platform
import shutil
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from building.compilers import CLANG, IMPORT_LIBRARY, INCLUDES, Care, Compiler, Failure, run

VERSION = "0.17.1"

# Left to itself, it would use this processor's own instructions, and trap on overflows.
_FLAGS = "-mcpu=baseline -fno-sanitize=undefined -fno-stack-protector -fomit-frame-pointer -fPIC"
# On Windows, Zig would spend minutes on building MinGW's C library, and take `sin` and `memcpy`
# from that. These are the functions that Python itself uses, so they give the same last digit.
_WINDOWS_IMPORTS = {
    "ucrtbase": """
        __acrt_iob_func __stdio_common_vfprintf _errno abort fflush calloc free malloc realloc
        memchr memcmp memcpy memmove memset strchr strcmp strlen strncmp strrchr
        acos asin atan atan2 ceil copysign cos cosh exp exp2 floor fmod frexp hypot ldexp log log10
        log2 modf nearbyint pow rint round sin sinh sqrt tan tanh trunc
    """.split(),
    "ntdll": ["__chkstk"],
}


def target() -> str:
    """This Python's platform, which need not be the machine's, as Zig names it."""
    machine = sysconfig.get_platform().rpartition("-")[2]
    if sys.platform == "darwin":
        machine = platform.machine()  # the other may be "universal2"
    processor = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    if sys.platform == "linux":
        library, version = platform.libc_ver()
        return f"{processor}-linux-{f'gnu.{version}' if library == 'glibc' else 'musl'}"
    systems = {"win32": "windows-gnu", "darwin": "macos"}
    return f"{processor}-{systems.get(sys.platform, sys.platform)}"


def serves(target: str) -> bool:
    """Whether PyPI has a wheel of it for that target, and we know how to link there."""
    processor, system, *_ = target.split("-")
    return processor in ("x86_64", "aarch64") and system in ("linux", "windows", "macos")


def _windows_flags(home: Path) -> list[str]:
    """For clang itself. `zig cc` puts a cache before it, which does not work under Wine."""
    headers = [home / "lib/include", home / "lib/libc/include/any-windows-any"]
    return [
        *"--no-default-config -nostdinc -D__MSVCRT_VERSION__=0xE00 -D__CRT__NO_INLINE".split(),
        *(f"-isystem{it}" for it in headers),
        *["-include", str(Path(__file__).with_name("ucrt.h"))],
    ]


class Zig(Compiler):
    name = "Zig's clang"

    def __init__(self, folder: Path) -> None:
        package = find_spec("ziglang")
        program = package and shutil.which("zig", path=os.path.dirname(package.origin or ""))
        if not program:
            raise Failure(f"ziglang {VERSION} could not be had")
        self._program, self._target = program, target()
        self._cc = ["cc", "-target", self._target, *_FLAGS.split()]
        if "windows" in self._target:
            self._cc = ["clang", "-target", self._target, *_windows_flags(Path(program).parent)]
        cache = str(folder.resolve() / "zig")
        self._settings = {"ZIG_GLOBAL_CACHE_DIR": cache, "ZIG_LOCAL_CACHE_DIR": cache}

    def recipe(self, care: Care) -> str:
        return f"{VERSION} {self._cc} {CLANG[care]} {INCLUDES}"

    def compile(self, source: Path, care: Care) -> None:
        flags = [*CLANG[care].split(), *(f"-I{it}" for it in INCLUDES)]
        # Debian's pyconfig.h includes the real one from a folder beside its own.
        flags += ["-idirafter", os.path.dirname(INCLUDES[-1])]
        self._zig(*self._cc, *flags, "-c", source, "-o", source.with_suffix(".o"))

    def link(self, sources: list[Path], library: Path) -> None:
        objects = [it.with_suffix(".o") for it in sources]
        if "windows" in self._target:
            return self._link_for_windows(objects, library)
        needs = ["-undefined", "dynamic_lookup"] if "macos" in self._target else ["-lm"]
        return self._zig(*self._cc, "-shared", "-O2", "-s", *objects, *needs, "-o", library)

    def _link_for_windows(self, objects: list[Path], library: Path) -> None:
        machine = "-machine:x64" if self._target.startswith("x86_64") else "-machine:arm64"
        inputs = [*objects, IMPORT_LIBRARY]
        for name, functions in _WINDOWS_IMPORTS.items():
            listing, made = library.with_name(f"{name}.def"), library.with_name(f"{name}.lib")
            text = "\n".join([f"LIBRARY {name}.dll", "EXPORTS", *functions, ""])
            listing.write_text(text, encoding="utf-8")
            self._zig("lld-link", machine, f"-def:{listing}", f"-out:{made}")
            inputs.append(made)
        flags = "-dll -noentry -nodefaultlib -alternatename:___chkstk_ms=__chkstk".split()
        self._zig("lld-link", "-lldmingw", machine, *flags, *inputs, f"-out:{library}")

    def _zig(self, *words: str | Path) -> None:
        run([self._program, *words], self._settings)

"""Compiles the core with mypyc. Everything else about the package is in pyproject.toml."""

import os
import re
import sys
from pathlib import Path

from setuptools import Extension, setup

PACKAGE = Path("src/painchance")

# Each group becomes one shared library, whose modules call each other directly.
GROUPS = {
    "doom": ["rules.py", "sim/**/*.py", "actions/**/*.py", "lab/**/bout.py", "lab/ledger.py"],
    "quake": ["quake/**/*.py"],
}
# Without this, no call inside a shared library is inlined.
INLINING = "-fno-semantic-interposition"


def wanted_groups() -> list[str]:
    # An extension left beside its source would hide later edits, so editable installs get none.
    if {"editable_wheel", "develop", "--inplace"} & set(sys.argv):
        return []
    chosen = os.environ.get("PAINCHANCE_COMPILE", ",".join(GROUPS))
    return [name for name in GROUPS if name in chosen.split(",")]


def spare_the_optimizer(extension: Extension) -> None:
    """Tells GCC not to optimize code that runs once, on import, which is most of its work."""
    for source in map(Path, extension.sources):
        text = source.read_text(encoding="utf-8")
        if names := re.findall(r"(?m)^char (CPyDef_\w+___top_level__)\(void\) \{", text):
            header = source.with_suffix(".cold.h")
            lines = [f'__attribute__((optimize("O0"))) char {name}(void);' for name in names]
            header.write_text("\n".join(["#ifndef __clang__", *lines, "#endif", ""]))
            extension.extra_compile_args += ["-include", str(header)]


def extensions() -> list[Extension]:
    from mypyc.build import mypycify

    found: list[Extension] = []
    for name in wanted_groups():
        paths = {path for pattern in GROUPS[name] for path in PACKAGE.glob(pattern)}
        sources = sorted(str(path) for path in paths if path.name != "__init__.py")
        if sources:
            group = f"painchance._{name}"
            found += mypycify(sources, opt_level="2", debug_level="0", group_name=group)
    for extension in found:
        extension.optional = True  # with no C compiler, the same files run interpreted
        if sys.platform == "linux":
            extension.extra_compile_args = [*extension.extra_compile_args, INLINING]
            spare_the_optimizer(extension)
    return found


setup(ext_modules=extensions())

"""Compiles the core with mypyc. Everything else about the package is in pyproject.toml."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup

PACKAGE = Path("src/painchance")

# Each group becomes one shared library, whose modules call each other directly.
GROUPS = {
    "doom": ["rules.py", "sim/**/*.py", "actions/**/*.py", "lab/**/bout.py", "lab/ledger.py"],
    "quake": ["quake/**/*.py"],
}
# A build has none of the libraries that the rest of the package imports.
MYPY_FLAGS = ["--follow-imports=silent", "--ignore-missing-imports"]
GCC_FLAGS = [
    "-fno-semantic-interposition",  # or no call inside a shared library is inlined
    "-Wno-misleading-indentation",  # this check alone takes minutes on so long a file
    "-Wno-error",
]


def wanted_groups() -> list[str]:
    # An extension left beside its source would hide later edits, so editable installs get none.
    if {"editable_wheel", "develop", "--inplace"} & set(sys.argv):
        return []
    chosen = os.environ.get("PAINCHANCE_COMPILE", ",".join(GROUPS))
    return [name for name in GROUPS if name in chosen.split(",")]


def extensions() -> list[Extension]:
    from mypyc.build import mypycify

    found: list[Extension] = []
    for name in wanted_groups():
        paths = {path for pattern in GROUPS[name] for path in PACKAGE.glob(pattern)}
        sources = sorted(str(path) for path in paths if path.name != "__init__.py")
        if sources:
            group = f"painchance._{name}"
            found += mypycify(
                [*MYPY_FLAGS, *sources], opt_level="2", debug_level="0", group_name=group
            )
    for extension in found:
        extension.optional = True  # with no C compiler, the same files run interpreted
        if sys.platform == "linux":
            extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]
    return found


setup(ext_modules=extensions())

"""setuptools' build backend, which also asks the installer for a compiler where none works."""

import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403

from building import compilers, groups, zig


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:
    needs: list[str] = build_meta.get_requires_for_build_wheel(config_settings)
    return [*needs, f"ziglang=={zig.VERSION}"] if needs_zig() and can_have_zig() else needs


def needs_zig() -> bool:
    try:
        compilers.check_python()
    except compilers.Failure:
        return False
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        try:
            compilers.system(Path())
        except compilers.Failure:
            return bool(groups.wanted())
    return False


def can_have_zig() -> bool:
    """An installer gives up if a requirement cannot be met, so first ask pip, if there is one."""
    if not zig.serves(zig.target()):
        return False
    # -I sees past the build's own environment, to the user's.
    question = "-I -m pip index versions ziglang --only-binary :all: --retries 2".split()
    answer = subprocess.run([sys.executable, *question], capture_output=True)
    return b"No module named pip" in answer.stderr or zig.VERSION.encode() in answer.stdout

"""Runs a Quake server or compiler, in a folder of its own.

Where the system allows it, a server runs in an empty network namespace.
"""

from __future__ import annotations

import functools
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools import command
from tools.reference.dsda.engine import Crashed, Missing

_UNSHARE = ("unshare", "--map-root-user", "--net")


@dataclass(frozen=True)
class Run:
    output: str
    cpu_seconds: float

    def failure(self, what: str) -> Crashed:
        lines = [it for it in self.output.splitlines() if not it.endswith(" not found")]
        return Crashed("\n".join([f"{what}. The server's last lines:", *lines[-25:]]))


def program(name: str) -> str:
    found = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not found:
        raise Missing(f"{name} is not installed: apt-get install {name}")
    return found


@contextmanager
def game_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as base:
        game = Path(base) / "id1"
        (game / "maps").mkdir(parents=True)
        yield game


def compile_quakec(folder: Path, *options: str) -> None:
    """Build what the folder's progs.src lists."""
    done = subprocess.run([program("fteqcc"), *options], cwd=folder, capture_output=True)
    if done.returncode:
        raise Crashed(f"fteqcc failed:\n{done.stdout.decode(errors='replace')[-1500:]}")


def run(line: Sequence[object], timeout: float) -> Run:
    """Until the server quits, or `timeout` seconds have passed."""
    before = command.children_seconds()
    try:
        output = subprocess.run(
            [*_isolation(), *map(str, line)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=timeout,
        ).stdout
    except subprocess.TimeoutExpired as late:
        output = late.stdout or b""
    return Run(output.decode(errors="replace"), command.children_seconds() - before)


@functools.cache
def _isolation() -> tuple[str, ...]:
    """Containers often forbid new namespaces."""
    if not shutil.which(_UNSHARE[0]):
        return ()
    return () if subprocess.run([*_UNSHARE, "true"], capture_output=True).returncode else _UNSHARE

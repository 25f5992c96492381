"""A source install's time against another commit's, and the speed of one with no C compiler."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from painchance.diagnostics import InputError
from tools import installs
from tools.bench import release
from tools.bench.figure import Figure

_LEAST_SPEED = 0.8
_EXAMPLES = installs.ROOT / "examples"
_DUELS = {
    "Doom": ("mbf21", "ssg", "cacodemon", 3000),
    "ZScript": ("gzdoom", "ssg", "Duelist", 500, str(_EXAMPLES / "duelist.zs")),
    "ZDoom's monsters": ("gzdoom", "cyberdemon", "3xBaronOfHell", 60),
    "Quake": ("quake", "shotgun", "ogre", 1500, str(_EXAMPLES / "quake")),
}


def figures(commit: str | None, runs: int) -> Iterator[Figure]:
    """Each install is made once, from the committed tree, with nothing cached."""
    if commit is None:
        raise InputError("name the commit to compare with, with --commit")
    with tempfile.TemporaryDirectory(prefix="painchance-bench-") as work:
        _, theirs = _install(commit, "with", Path(work, "theirs"))
        usual, seconds = _install("HEAD", "with", Path(work, "usual"))
        yield Figure(f"s to install, to {commit}", seconds, theirs, at_most=1)
        bare, seconds = _install("HEAD", "without", Path(work, "bare"))
        yield Figure("  with no compiler", seconds, theirs)
        for python in (usual, bare):
            if installs.state_of_core(python) != "compiled":
                raise InputError("an install is not compiled")
        yield from speeds(str(bare), str(usual), runs)


def speeds(bare: str, usual: str, runs: int) -> Iterator[Figure]:
    kinds = ("tics/s", release.PLAY, release.plays()), ("duels/s", release.DUEL, _DUELS)
    for unit, script, named in kinds:
        for name, load in named.items():
            pairs = [[release.rate(it, script, load) for it in (bare, usual)] for _ in range(runs)]
            ours, theirs = map(max, zip(*pairs, strict=True))
            yield Figure(f"{unit}, no compiler, {name}", ours, theirs, at_least=_LEAST_SPEED)


def _install(commit: str, compiler: str, folder: Path) -> tuple[Path, float]:
    """Its Python, and how long `pip install .` took by the clock."""
    folder.mkdir()
    clone = folder / "clone"
    installs.run("git", "clone", "--quiet", installs.ROOT, clone, cwd=folder)
    installs.run("git", "checkout", "--quiet", commit, cwd=clone)
    python = installs.new_python(sys.executable, folder)
    started = perf_counter()
    installs.install(python, ".", compiler, clone)
    return python, perf_counter() - started

"""Install painchance on Windows' Python under Wine, test it, and compare its figures with Linux's.

    python -m tools.windows FOLDER                       # every step
    python -m tools.windows FOLDER --wheel WHEEL         # with a wheel that is already built
    python -m tools.windows FOLDER --steps tests --pytest "tests/cli -x"

It needs Debian's wine, wine64 and freedoom, and micromamba. FOLDER keeps the prefix and the wheel
for the next run. The step `build` is pip's own, under Wine and with no compiler. It takes
many minutes there, since clang spends them in Wine 8's allocator. Linux's figures come from the
painchance that this Python imports.
"""

from __future__ import annotations

import argparse
import os
import shlex
import shutil
import subprocess
import time
import tomllib
from pathlib import Path

from building import zig
from painchance.formats.iwad import find_iwad
from tools import command
from tools.windows import figures
from tools.windows.wine import Wine, windows_path

ROOT = Path(__file__).resolve().parent.parent.parent
STEPS = ("build", "install", "tests", "figures")

_BUILD_SETTINGS = ("PAINCHANCE_COMPILE", "LOKY_MAX_CPU_COUNT")
_INTERPRETED = """
from importlib.util import find_spec
print(*(it for it in ("doom", "zdoom", "quake") if not find_spec(f"painchance._{it}__mypyc")))
"""


def copy_tree(into: Path) -> Path:
    """The working tree as a clone would have it."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    shutil.rmtree(into, ignore_errors=True)
    for name in os.fsdecode(subprocess.check_output(listing, cwd=ROOT)).split("\0"):
        if (ROOT / name).is_file():
            (into / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, into / name)
    return into


def requirements() -> list[str]:
    """Of the build, the package and its tests."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extras = settings["project"]["optional-dependencies"]
    wanted = [*settings["build-system"]["requires"], f"ziglang=={zig.VERSION}"]
    wanted += [*settings["project"]["dependencies"], *extras["test"], *extras["dask"]]
    return [it for it in wanted if not it.startswith("painchance")]


def build(wine: Wine, tree: Path) -> None:
    started = time.monotonic()
    for old in wine.folder.glob("painchance-*.whl"):
        old.unlink()
    into = ["--wheel-dir", windows_path(wine.folder)]
    said = wine.check(wine.python, "-m", "pip", "wheel", "-v", "--no-deps", *into, ".", cwd=tree)
    (wine.folder / "build.log").write_text(said, encoding="utf-8")
    print(f"built in {time.monotonic() - started:.0f} s", flush=True)


def install(wine: Wine, wheel: Path | None) -> None:
    wheel = wheel or next(wine.folder.glob("painchance-*.whl"), None)
    if wheel is None:
        raise OSError("there is no wheel: give --wheel, or run the step `build`")
    wine.check(wine.python, "-m", "pip", "uninstall", "--yes", "painchance")
    wine.check(wine.python, "-m", "pip", "install", "--no-compile", f"{windows_path(wheel)}[test]")


def test(wine: Wine, tree: Path, words: str) -> bool:
    done = wine.run(wine.python, "-m", "pytest", "-q", *shlex.split(words), cwd=tree)
    print((done.stdout + done.stderr).decode(errors="replace"), flush=True)
    return done.returncode == 0


def take_steps(wine: Wine, options: argparse.Namespace) -> bool:
    if {"build", "install"} & set(options.steps):
        wine.download(requirements())
        wine.add_random_numbers()
    if "build" in options.steps and not options.wheel:
        build(wine, copy_tree(wine.drive / "source"))
    if "install" in options.steps:
        install(wine, options.wheel)
    is_sound = True
    if {"tests", "figures"} & set(options.steps):
        interpreted = wine.check(wine.python, "-c", _INTERPRETED)
        print(f"NOT COMPILED: {interpreted}" if interpreted else "compiled", flush=True)
        is_sound = not interpreted
        tree = copy_tree(wine.drive / "painchance")
    for words in options.pytest if "tests" in options.steps else ():
        is_sound &= test(wine, tree, words)
    if "figures" in options.steps:
        is_sound &= figures.compare(wine, tree, options.engines)
    return is_sound


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--wheel", type=Path, help="in place of the step `build`")
    parser.add_argument("--pytest", nargs="+", default=["-m sample", "tests/windows"])
    engines = list(figures.COMMANDS)
    parser.add_argument("--engines", nargs="+", choices=engines, default=engines)
    options = parser.parse_args()
    wine = Wine(options.folder.resolve())
    wine.environment["DOOMWADDIR"] = windows_path(find_iwad("freedoom2.wad").parent)
    wine.environment |= {it: os.environ[it] for it in _BUILD_SETTINGS if it in os.environ}
    if library := os.environ.get("PAINCHANCE_ENGINE_PK3"):
        wine.environment["PAINCHANCE_ENGINE_PK3"] = windows_path(Path(library))
    with wine.running():
        return 0 if take_steps(wine, options) else 1


if __name__ == "__main__":
    command.run(main)

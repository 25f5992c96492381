"""Install the committed tree as a user would, and try each install from an empty folder.

    python -m tools.installs --python python3.11 python3.12 python3.13
    python -m tools.installs --kinds sdist --compiler with
    python -m tools.installs --contents

Each install runs a Doom, a ZScript and a Quake duel, and must give the same figures as the others.
With the system's compiler or without it, the core must be compiled, which takes minutes;
`--compiler none` asks for an interpreted one.
--contents only checks that the sdist and the wheel are whole.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from itertools import product
from pathlib import Path

from tools import command

ROOT = Path(__file__).resolve().parent.parent
KINDS = ("wheel", "sdist", "git")
# Windows' compiler is not found through CC, so there it can only be passed over.
_NO_COMPILER = {"PAINCHANCE_COMPILER": "zig"} if os.name == "nt" else {"CC": "no-such-compiler"}
COMPILERS = {"with": {}, "without": _NO_COMPILER, "none": {"PAINCHANCE_COMPILE": "none"}}

_CORES = """
import painchance.engines.quake.vm.machine as quake, painchance.engines.doom.sim.world as doom
import painchance.engines.zdoom.vm.machine as zdoom
files = [it.__file__ for it in (doom, zdoom, quake)]
print(*{"interpreted" if it.endswith(".py") else "compiled" for it in files})
"""
_DUELS = {
    "Doom": ("cinder.deh", "ssg", "cacodemon"),
    "ZScript": ("duelist.zs", "ssg", "Duelist"),
    "Quake": ("quake", "rocket", "ogre"),
}


def run(*words: object, cwd: Path, extra: dict[str, str] | None = None) -> str:
    environment = {key: it for key, it in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(
        list(map(str, words)),
        cwd=cwd,
        env=environment | (extra or {}),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise OSError(f"{' '.join(map(str, words))}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout.strip()


def clone_and_pack(work: Path) -> tuple[Path, Path]:
    """A clone, so that no file outside git can help, and its sdist."""
    clone = work / "clone"
    run("git", "clone", "--quiet", ROOT, clone, cwd=work)
    run(sys.executable, "-m", "build", "--sdist", "--outdir", work, cwd=clone)
    return clone, next(work.glob("*.tar.gz"))


def make_wheel(python: Path | str, sdist: Path, folder: Path, extra: dict[str, str]) -> Path:
    run(python, "-m", "pip", "wheel", "--no-cache-dir", "--no-deps", sdist, cwd=folder, extra=extra)
    return next(folder.glob("*.whl"))


def check_contents(work: Path) -> int:
    clone, sdist = clone_and_pack(work)
    tracked = {it for it in run("git", "ls-files", "-z", cwd=clone).split("\0") if it}
    with tarfile.open(sdist) as archive:
        packed = {it.name.partition("/")[2] for it in archive if it.isfile()}
    with zipfile.ZipFile(make_wheel(sys.executable, sdist, work, COMPILERS["none"])) as wheel:
        installed = set(wheel.namelist())
    shown = {it for it in tracked if not any(part.startswith(".") for part in it.split("/"))}
    package = {it.removeprefix("src/") for it in tracked if it.startswith("src/")}
    faults = [f"the sdist lacks {it}" for it in sorted(shown - packed)]
    faults += [f"the wheel lacks {it}" for it in sorted(package - installed)]
    faults += [f"the wheel has {it}" for it in sorted(installed - package) if "-info/" not in it]
    if not any(it.endswith("-info/licenses/COPYING") for it in installed):
        faults.append("the wheel lacks the licence")
    print(
        "\n".join(faults)
        or f"whole: {len(packed)} files in the sdist, {len(installed)} in the wheel"
    )
    return 1 if faults else 0


def new_python(python: str, folder: Path) -> Path:
    run(python, "-m", "venv", folder / "venv", cwd=folder)
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"


def install(python: Path, source: object, compiler: str, cwd: Path) -> None:
    run(
        python, "-m", "pip", "install", "--no-cache-dir", source, cwd=cwd, extra=COMPILERS[compiler]
    )


def state_of_core(python: Path) -> str:
    return run(python, "-c", _CORES, cwd=python.parent)


def try_install(
    python: str, kind: str, compiler: str, clone: Path, sdist: Path, folder: Path
) -> list[str]:
    """Its Python's version, the state of its core, and each duel's mean tics."""
    empty = folder / "empty"
    empty.mkdir(parents=True)
    own = new_python(python, folder)
    if kind == "wheel":  # which must then need no compiler, however it was built
        install(own, make_wheel(own, sdist, folder, COMPILERS[compiler]), "without", empty)
    else:
        install(own, f"git+{clone.as_uri()}" if kind == "git" else sdist, compiler, empty)
    row = [run(own, "--version", cwd=empty).removeprefix("Python "), state_of_core(own)]
    for mod, *sides in _DUELS.values():
        words = "duel", *sides, "-f", clone / "examples" / mod, "--trials", 50, "--json"
        duel = json.loads(run(own.with_name("painchance"), *words, cwd=empty))
        row.append(f"{duel['tics_to_kill']['mean']:.2f} tics")
    return row


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("--python", nargs="+", default=[sys.executable], metavar="PROGRAM")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--compiler", nargs="+", choices=COMPILERS, default=["without", "with"])
    parser.add_argument("--contents", action="store_true")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder to work in")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="painchance-installs-") as temporary:
        work = Path(options.keep or temporary).resolve()
        work.mkdir(exist_ok=True)
        if options.contents:
            return check_contents(work)
        clone, sdist = clone_and_pack(work)
        print(f"| Python | From | Compiler | Core | {' | '.join(_DUELS)} | Seconds |")
        print("|---" * 8 + "|")
        answers, is_sound = set(), True
        cases = product(options.compiler, options.python, options.kinds)
        for number, (compiler, python, kind) in enumerate(cases):
            started = time.monotonic()
            program = os.path.abspath(shutil.which(python) or python)
            version, core, *figures = try_install(
                program, kind, compiler, clone, sdist, work / str(number)
            )
            row = [version, kind, compiler, core, *figures, f"{time.monotonic() - started:.0f}"]
            print(f"| {' | '.join(row)} |", flush=True)
            answers.add(tuple(figures))
            is_sound &= core == ("interpreted" if compiler == "none" else "compiled")
        return 0 if is_sound and len(answers) == 1 else 1


if __name__ == "__main__":
    command.run(main)

"""Install the committed tree as a user would, and try each install from an empty folder.

    python -m tools.installs --python python3.11 python3.12 python3.13
    python -m tools.installs --kinds sdist --compiler with
    python -m tools.installs --contents

Each install runs a duel and a Quake pain query, and must give the same figures as the others.
One with a compiler takes minutes. --contents only checks that the sdist and the wheel are whole.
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

_NO_COMPILER = {"CC": "no-such-compiler"}
_CORES = """
import painchance.engines.quake.vm.machine as quake, painchance.engines.doom.sim.world as doom
print(*{"interpreted" if it.__file__.endswith(".py") else "compiled" for it in (doom, quake)})
"""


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
    with zipfile.ZipFile(make_wheel(sys.executable, sdist, work, _NO_COMPILER)) as wheel:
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


def try_install(
    python: str, kind: str, has_compiler: bool, clone: Path, sdist: Path, folder: Path
) -> tuple[str, str, str, str]:
    """Its Python's version, the state of its core, and its two answers."""
    empty = folder / "empty"
    empty.mkdir(parents=True)
    run(python, "-m", "venv", folder / "venv", cwd=folder)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    own, extra = programs / "python", {} if has_compiler else _NO_COMPILER
    source = f"git+{clone.as_uri()}" if kind == "git" else str(sdist)
    if kind == "wheel":  # which must then need no compiler, however it was built
        source, extra = str(make_wheel(own, sdist, folder, extra)), _NO_COMPILER
    run(own, "-m", "pip", "install", "--no-cache-dir", source, cwd=empty, extra=extra)

    def ask(*words: object) -> str:
        return run(programs / "painchance", *words, "--json", cwd=empty)

    duel = json.loads(ask("duel", "ssg", "cacodemon", "--trials", 50))
    mod = clone / "examples" / "quake"
    pain = json.loads(ask("pain", "ogre", "-f", mod, "--skill", 3, "--trials", 1024))
    return (
        run(own, "--version", cwd=empty).removeprefix("Python "),
        run(own, "-c", _CORES, cwd=empty),
        f"{duel['tics_to_kill']['mean']:.2f} tics",
        f"{pain['outcomes'][1]['expected']:.2%}",
    )


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("--python", nargs="+", default=[sys.executable], metavar="PROGRAM")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    both = ["without", "with"]
    parser.add_argument("--compiler", nargs="+", choices=both, default=both)
    parser.add_argument("--contents", action="store_true")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder to work in")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="painchance-installs-") as temporary:
        work = Path(options.keep or temporary).resolve()
        work.mkdir(exist_ok=True)
        if options.contents:
            return check_contents(work)
        clone, sdist = clone_and_pack(work)
        print("| Python | From | Compiler | Core | Duel | Quake pain | Seconds |")
        print("|---" * 7 + "|")
        answers, is_sound = set(), True
        cases = product(options.compiler, options.python, options.kinds)
        for number, (compiler, python, kind) in enumerate(cases):
            started, has_compiler = time.monotonic(), compiler == "with"
            program = os.path.abspath(shutil.which(python) or python)
            version, core, *figures = try_install(
                program, kind, has_compiler, clone, sdist, work / str(number)
            )
            row = [version, kind, compiler, core, *figures, f"{time.monotonic() - started:.0f}"]
            print(f"| {' | '.join(row)} |", flush=True)
            answers.add(tuple(figures))
            is_sound &= core == ("compiled" if has_compiler else "interpreted")
        return 0 if is_sound and len(answers) == 1 else 1


if __name__ == "__main__":
    command.run(main)

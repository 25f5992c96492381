"""The commands whose answers a release has promised: each of them, under every rule set.

    python -m tests.release.calls [NAME...]

saves today's answers. Do that only for a new call or a corrected result, and say why in the commit.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SAVED = HERE / "saved"
FIGHTS = HERE / "fights"  # as the release exported them: these must play for ever, and never change

EXPORTING = ("vanilla", "boom", "mbf", "mbf21")
_ETERNITY_CASE = "tests/cases/eternity/edf-decorate-states"
_INPUTS = {
    "cinder.deh": "examples/cinder.deh",
    "quake": "tests/engines/quake/released",
    "pitfalls": "tests/pitfalls",
    "varied.dec": "tests/cases/zdoom/varied.dec",
    "mod.edf": f"{_ETERNITY_CASE}/mod.edf",
    "eternity-case": _ETERNITY_CASE,
    "fights": "tests/release/fights",
}
# For each rule set: a mod, a weapon and a monster of it, and a pitfall for `check`.
_GAMES = {
    "vanilla": ("pitfalls/pain-frame-removed.deh", "ssg", "demon", "zero-tic-loop.deh"),
    "boom": ("pitfalls/comments-anywhere.bex", "chaingun", "demon", "shootable-without-mass.deh"),
    "mbf": ("pitfalls/comments-anywhere.bex", "rocket", "imp", "weapon-pointer-on-missile.deh"),
    "mbf21": ("cinder.deh", "flak-cannon", "cinder-knight", "damage-dice-zero.deh"),
    "eternity": ("mod.edf", "plasma", "Volley", "delta-on-sister-weapon.edf"),
    "eternity-2008": ("mod.edf", "shotgun", "Volley", "zero-tic-loop.deh"),
    "zdoom": ("varied.dec", "Scatter", "Stalker", "zero-tic-loop.dec"),
    "gzdoom": ("varied.dec", "Ripper", "Gunner", "causepain-no-damage.dec"),
}
_UNSTEADY = ("sim_seconds", "iwad")  # a timing, and a path of the machine


def _calls():
    for rules, (mod, weapon, monster, pitfall) in _GAMES.items():
        fight = f"{weapon} {monster} -f {mod}"
        sheet = f"--weapons {weapon} --monsters {monster},zombieman --trials 30"
        lines = {
            "duel": f"duel {fight} --trials 40 --seed 3",
            "duel-one": f"duel {fight} --trial 5 --stance pinned --health 300 --armor 50",
            "infight": "duel 2xImp baron --trials 10 --max-seconds 60",
            "sweep": f"duel {fight} --trials 10 --sweep health=50,150",
            "table": f"table -f {mod} {sheet}",
            "diff": f"diff stock {mod} --weapons ssg --monsters imp,hell-knight --trials 30",
            "tune": f"tune {fight} health --target shots<=12 --range 1:4000 --trials 10",
            "pain": f"pain {monster} -f {mod} --by {weapon} --trials 50",
            "pain-stream": f"pain {monster} -f {mod} --damage 7 --hits 3 --trials 50",
            "show-monster": f"show {monster} -f {mod}",
            "show-weapon": f"show {weapon} -f {mod}",
            "check": f"check {mod} pitfalls/{pitfall} --fight",
        }
        if rules in EXPORTING:
            lines["export"] = f"duel {fight} --trial 2 --export exported"
        for name, line in lines.items():
            yield f"{name}-{rules}", f"{line} --rules {rules}"
    for rules in EXPORTING:
        yield f"play-{rules}", f"play fights/{rules}"
    yield "play-eternity", "play eternity-case"
    yield "pain-table-mbf21", "pain -f cinder.deh"
    yield "show-list-gzdoom", "show -f varied.dec"
    yield "pain-quake", "pain ogre -f quake --skill 1 --trials 200"
    yield "pain-table-quake", "pain -f quake --skill 3 --trials 50"
    yield "diff-quake", "diff quake quake --monsters ogre --trials 50"


CALLS = dict(_calls())


def lay_out(folder):
    """Every call runs among these copies, so that its paths are the same anywhere."""
    for name, source in _INPUTS.items():
        copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
        copy(ROOT / source, folder / name)


def answer(line, folder):
    paths = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, paths)),
        "PAINCHANCE_CACHE": str(folder / "cache"),
    }
    command = [sys.executable, "-m", "painchance", *line.split(), "--json"]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    assert done.stdout, f"{line}: {done.stderr.decode()}"
    printed = {key: it for key, it in json.loads(done.stdout).items() if key not in _UNSTEADY}
    exported = sorted(folder.glob("exported/*"))
    files = {"files": {it.name: sha256(it.read_bytes()).hexdigest() for it in exported}}
    return {"command": line, "status": done.returncode, "json": printed} | (
        files if exported else {}
    )


def save(names):
    for name in names or CALLS:
        with tempfile.TemporaryDirectory() as scratch:
            lay_out(Path(scratch))
            text = json.dumps(answer(CALLS[name], Path(scratch)), indent=1) + "\n"
            (SAVED / f"{name}.json").write_bytes(text.encode())


if __name__ == "__main__":
    save(sys.argv[1:])

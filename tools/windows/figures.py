"""The same commands on Linux and on Windows, whose answers must agree to the last digit."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.windows.wine import Wine

_PATCH = "-f examples/cinder.deh"
_EDF = "-f tests/cases/eternity/edf-decorate-states/mod.edf"
_ZSCRIPT = "-f examples/zscript --engine-pk3 none"
_DECORATE = "-f tests/cases/zdoom/duels.dec --engine-pk3 none"
_QUAKE = "-f examples/quake"
_MAP = "--iwad freedoom2.wad"
_FIGHT = "--player skilled --awake --health 100"
_EXPORT = "--trial 3 --export fight"

COMMANDS = {
    "doom": f"""
        duel ssg cacodemon --trials 2000 --jobs 2
        duel chaingun baron --rules vanilla
        duel ssg+rocket 2xRevenant {_FIGHT} --room pillars --trials 50
        duel cyberdemon 3xBaron+2xHellKnight --trials 50
        duel flak-cannon cinder-knight {_PATCH} --player casual {_EXPORT}
        table {_PATCH} --weapons ssg,flak-cannon --monsters cinder-knight,imp --no-cache
        diff stock examples/cinder.deh --weapons ssg --monsters imp,cacodemon --no-cache
        threat cinder-knight {_PATCH} --weapons ssg --trials 20
        tune flak-cannon cinder-knight health {_PATCH} --target shots<=4 --trials 100
        pain baron --by ssg
        check examples/cinder.deh --fight
        show cinder-knight {_PATCH}
        map MAP07 {_MAP} --trials 10
        encounter MAP08 {_MAP} --at 736,-1392 --give shotgun --trials 10
        encounter MAP01 {_MAP} {_EXPORT}
        play DEMO1 {_MAP}
    """,
    "eternity": f"""
        duel ssg Volley {_EDF} --trials 200
        duel plasma Volley {_EDF} {_FIGHT} --trials 50
        duel bfg 3xImp {_EDF} --trials 20
        table {_EDF} --weapons ssg --monsters Volley,imp --trials 50 --no-cache
        pain Volley {_EDF}
    """,
    "zscript": f"""
        duel Revolver Warden {_ZSCRIPT} --trials 200 --jobs 2
        duel ssg+rocket 2xWarden {_ZSCRIPT} {_FIGHT} --trials 20
        duel ssg Duelist -f examples/duelist.zs --engine-pk3 none {_EXPORT}
        table {_ZSCRIPT} --weapons Revolver --monsters Warden,imp --trials 20 --no-cache
        pain Duelist -f examples/duelist.zs --engine-pk3 none
        check examples/zscript --engine-pk3 none --fight
    """,
    "decorate": f"""
        duel plasma Avenger {_DECORATE} --trials 100
        duel ssg Bruiser {_DECORATE} --rules zdoom --player casual --trials 20
        pain Plated {_DECORATE} --by ssg
    """,
    "quake": f"""
        duel shotgun ogre {_QUAKE} --trials 500 --jobs 2
        duel rocket hell-knight {_QUAKE} {_FIGHT} --skill nightmare --trials 50
        duel nailgun wasp {_QUAKE} --rules darkplaces --player casual --trials 50
        table {_QUAKE} --weapons ssg --monsters ogre,wasp --trials 50 --no-cache
        pain ogre {_QUAKE} --skill 3
        pain hell-knight {_QUAKE} --by ssg --skill normal --trials 100
        show ogre {_QUAKE}
    """,
}


def compare(wine: Wine, tree: Path, engines: list[str]) -> bool:
    """Both run in `tree`, so that the paths in their answers are the same."""
    is_sound = True
    for line in (it.strip() for name in engines for it in COMMANDS[name].strip().splitlines()):
        words = ["-m", "painchance", *line.split(), "--json"]
        ours = _answer(
            subprocess.run([sys.executable, *words], capture_output=True, cwd=tree), tree
        )
        theirs = _answer(wine.run(wine.python, *words, cwd=tree), tree)
        unlike = [it for it in ours | theirs if ours.get(it) != theirs.get(it)]
        print(f"{'DIFFERENT' if unlike else 'same':9} {len(ours):6} values  {line}", flush=True)
        for place in unlike[:5]:
            print(
                f"    {place}: Linux {ours.get(place)!r:.200}, Windows {theirs.get(place)!r:.200}"
            )
        is_sound &= not unlike
    return is_sound


def _answer(done: subprocess.CompletedProcess[bytes], tree: Path) -> dict[str, object]:
    """Each value of the JSON by its place, and the bytes of each exported file."""
    if done.returncode not in (0, 1) or not done.stdout:
        raise OSError(f"{' '.join(done.args)}\n{done.stderr.decode(errors='replace')}")
    found = dict(_values(json.loads(done.stdout), ""))
    found.pop("/sim_seconds", None)  # how long `play` took
    export = tree / "fight"
    found |= {str(it.relative_to(tree)): it.read_bytes() for it in export.rglob("*.*")}
    shutil.rmtree(export, ignore_errors=True)
    return found


def _values(value: object, place: str) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict | list):
        for key, it in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _values(it, f"{place}/{key}")
    elif isinstance(value, str):
        yield place, value.replace("\\", "/").replace("Z:/", "/")
    else:
        yield place, value

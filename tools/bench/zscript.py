"""`check` on a real mod against GZDoom's -norun, and how its cost grows with the code."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from painchance.diagnostics import InputError
from tools import command
from tools.bench.figure import Figure
from tools.reference.gzdoom import engine
from tools.reference.gzdoom.changes import scripts

_IWAD = Path("/usr/share/games/doom/freedoom2.wad")
_CLASSES = 1000  # in the smaller of two made-up mods, of about 25 lines each
_CLASS = """
class Brute{n} : Actor
{{
    int rage;
    Array<Actor> foes;
    Default {{ Monster; Health {n} + 1; Radius 20; PainChance 100; +FLOORCLIP }}
    override int DamageMobj(Actor by, Actor source, int damage, Name mod, int flags, double angle)
    {{
        if (source && foes.Find(source) == foes.Size()) foes.Push(source);
        for (int i = 0; i < foes.Size(); i++)
        {{
            if (foes[i] && Distance3D(foes[i]) < {n} * 2) rage += random[Rage](1, damage);
        }}
        vel += (cos(angle), sin(angle), 0.5) * min(rage, 8);
        return Super.DamageMobj(by, source, damage / 2, mod, flags, angle);
    }}
    States
    {{
    Spawn: TROO AB 10 A_Look; Loop;
    See: TROO AABBCCDD 3 A_Chase; Loop;
    Missile: TROO G 6 {{ A_SpawnProjectile("DoomImpBall", angle: frandom(-rage, rage)); }} Goto See;
    Death: TROO M -1; Stop;
    }}
}}
"""


def figures(mod: Path | None, runs: int) -> Iterator[Figure]:
    if mod is None or "GZDOOM" not in os.environ:
        raise InputError("name a mod's folder with --mod, and the engine with $GZDOOM")
    program = Path(os.environ["GZDOOM"])
    library = program.with_name("gzdoom.pk3")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copytree(mod, Path(folder, mod.name)))
        edited = copy / max(scripts(copy), key=lambda it: (copy / it).stat().st_size)
        theirs, cold, again = [], [], []
        for run in range(runs):
            cache = Path(folder, f"cache{run}")
            theirs.append(_engine_seconds(program, copy))
            cold.append(_check(copy, library, cache)[0])
            with edited.open("ab") as file:
                file.write(b"\n// edited\n")
            again.append(_check(copy, library, cache)[0])
        yield Figure("cold check, s, to -norun", min(cold), min(theirs), at_most=10)
        yield Figure("after one file changed, s, to -norun", min(again), min(theirs), at_most=2)
        none, small, large = (
            _made_up(Path(folder), count, library, runs) for count in (1, _CLASSES, 10 * _CLASSES)
        )
    for index, what in enumerate(("s", "MB")):
        more, less = large[index] - none[index], small[index] - none[index]
        yield Figure(f"ten times the code, {what} above start-up", more, less, at_most=12)


def _engine_seconds(program: Path, mod: Path) -> float:
    began = command.children_seconds()
    loads, output = engine.run(program, _IWAD, mod)
    if not loads:
        raise InputError(f"the engine refuses the mod: {engine.refusal(output)}")
    return command.children_seconds() - began


def _check(mod: Path, library: Path, cache: Path) -> tuple[float, float]:
    """Its seconds of processor time, and its megabytes."""
    line = [sys.executable, "-m", "painchance", "check", str(mod), "--engine-pk3", str(library)]
    settings = os.environ | {"PAINCHANCE_CACHE": str(cache)}
    with subprocess.Popen(line, env=settings, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise InputError(f"check finds errors in {mod.name}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def _made_up(folder: Path, count: int, library: Path, runs: int) -> tuple[float, float]:
    mod = folder / f"classes{count}"
    mod.mkdir()
    text = 'version "4.12"\n' + "".join(_CLASS.format(n=it) for it in range(count))
    (mod / "zscript.zs").write_text(text, encoding="utf-8")
    return min(_check(mod, library, folder / f"cache-{count}-{it}") for it in range(runs))

"""Random edits of a mod, after each of which every cell from the cache is played afresh too.

    python -m tests.runner.mutants [--edits N] [--seed N] [--engine-pk3 PATH] MOD...

A mod is a file, or a folder. One with a progs.src is compiled with fteqcc after each edit.
Exit status: 1 if any cell was stale.
"""

import argparse
import os
import random
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import painchance
from painchance.runner.garbage import collect_seldom

_NUMBER = re.compile(rb"(?<![\w.])[0-9]+(?![\w.])")
_TEXTS = ".deh", ".bex", ".edf", ".dec", ".zs", ".zc", ".zsc", ".txt", ".qc", ""
_POINTERS = (
    "Explode PainAttack VileChase TroopAttack CyberAttack FireCGun FirePlasma Tracer BrainScream "
    "SpawnFly Mushroom Die Fall NULL RandomJump Spawn"
).split()
_THING_FIELDS = "Hit points", "Speed", "Pain chance", "Mass", "Missile damage", "Reaction time"
_LABELS = "Initial", "First moving", "Injury", "Far attack", "Death"
_TERMS = (
    *({}, {}, {"kill_all": True}, {"player": "skilled"}, {"skill": 5}, {"stance": "pinned"}),
    {"health": 100, "armor": 50, "awake": True},
)


def edit_text(data, dice):
    """One number, or one line taken out, doubled or put in."""
    numbers, lines = list(_NUMBER.finditer(data)), data.splitlines(keepends=True)
    if numbers and dice.random() < 0.8:
        found = dice.choice(numbers)
        old = int(found[0])
        new = dice.choice([old + 1, old * 3 + 1, old // 2, int(dice.choice(numbers)[0])])
        return data[: found.start()] + b"%d" % new + data[found.end() :]
    at = dice.randrange(len(lines) or 1)
    lines[at : at + 1] = dice.choice([[], lines[at : at + 1] * 2, [b"\n", *lines[at : at + 1]]])
    return b"".join(lines)


def add_block(data, dice):
    """To a patch. Half of them are aimed at the missiles and effects, which no monster names."""
    is_aimed = dice.random() < 0.5
    thing = dice.randint(*((32, 43) if is_aimed else (1, 145)))
    frame, other = (dice.randint(1, 173 if is_aimed else 966) for _ in range(2))
    blocks = [
        f"Thing {thing}\n{dice.choice(_THING_FIELDS)} = {dice.randint(1, 300)}",
        f"Thing {thing}\n{dice.choice(_LABELS)} frame = {other}",
        f"Thing {thing} (Title {dice.randint(1, 3)})\nMass = 100",
        f"Thing {thing}\nDropped item = {dice.randint(2, 90)}",
        f"Thing {thing}\n{dice.choice(['Infighting', 'Projectile', 'Splash'])} group = 1",
        f"Frame {frame}\nDuration = {dice.randint(0, 30)}",
        f"Frame {frame}\nNext frame = {other}",
        f"Frame {frame}\nSprite number = {dice.randint(55, 93)}",
        f"Frame {frame}\nUnknown 1 = {dice.choice([thing, other])}\nUnknown 2 = 128",
        f"[CODEPTR]\nFRAME {frame} = {dice.choice(_POINTERS)}",
        f"Weapon {dice.randint(0, 8)}\nShooting frame = {dice.randint(1, 89)}",
        f"Ammo {dice.randint(0, 3)}\nPer ammo = {dice.randint(0, 9)}",
    ]
    return data + f"\n\n{dice.choice(blocks)}\n".encode()


def edit_progs(data, dice):
    """A float among its globals."""
    start, count = struct.unpack_from("<2i", data, 48)
    places = range(start, start + 4 * count, 4)
    at = dice.choice([it for it in places if 1e-3 < abs(struct.unpack_from("<f", data, it)[0])])
    value = struct.unpack_from("<f", data, at)[0] * dice.choice([0.5, 2, 3])
    return data[:at] + struct.pack("<f", value) + data[at + 4 :]


def run(mod, folder, edits, seed=0, monsters=4, **loading):
    """Counts the cells that were "reused" and "played", and the edits that were "refused".

    Also gives a line for each stale cell.
    """
    dice, counts, stale = random.Random(seed), Counter(), []
    copy = Path(folder, mod.name)
    (shutil.copytree if mod.is_dir() else shutil.copyfile)(mod, copy)
    files = [it for it in sorted(copy.rglob("*")) if it.is_file()] if mod.is_dir() else [copy]
    is_source = (copy / "progs.src").exists()
    files = [it for it in files if it.suffix.lower() in _TEXTS] or files

    def load():
        if is_source:
            subprocess.run(["fteqcc"], cwd=copy, capture_output=True, check=True, timeout=60)
        return painchance.load(copy, **loading)

    for number in range(edits):
        if number % 10 == 0:
            before = load()
            question = _choose_question(before, dice, monsters)
            _cells(before, question)
        [file] = dice.choices(files, [it.stat().st_size + 1 for it in files])
        was = file.read_bytes()
        ways = {".dat": [edit_progs], ".deh": [edit_text, add_block]}.get(file.suffix, [edit_text])
        file.write_bytes(dice.choice(ways)(was, dice))
        try:
            game = load()
            kept = [it for it in _cells(game, question, stop=True) if not it.is_pending]
            fresh = _cells(game, question | {"cache": False}) if kept else ()
        except (painchance.InputError, subprocess.CalledProcessError):
            counts["refused"] += 1
            continue
        finally:
            file.write_bytes(was)
        size = len(question["weapons"]) * len(question["monsters"])
        counts.update(reused=len(kept), played=size - len(kept))
        stale += (f"edit {number}: {it.weapon}, {it.monster}" for it in kept if it not in fresh)
    return counts, stale


def _choose_question(game, dice, monsters):
    engine = game._engine
    names = [[it.name for it in engine.entrants(role).values()] for role in ("weapon", "monster")]
    own = [entry.name for it, entry in engine.entrants("monster").items() if it.status != "stock"]
    chosen = dice.sample(own, min(len(own), monsters // 2))
    chosen += dice.sample(names[1], min(len(names[1]), monsters - len(chosen)))
    weapons = dice.sample(names[0], min(len(names[0]), 2)) + chosen[:1] * (dice.random() < 0.3)
    terms = dice.choice(_TERMS if engine.has_stock_game else _TERMS[:4])
    sides = {"weapons": weapons, "monsters": list(dict.fromkeys(chosen))}
    return sides | terms | {"trials": 3, "max_seconds": 12, "jobs": 1}


class _Seen(Exception):
    pass


def _cells(game, question, stop=False):
    """With `stop`, only those that are in the cache."""
    tables = []

    def so_far(table):
        tables.append(table)
        if stop:
            raise _Seen

    try:
        game.table(**question, so_far=so_far)
    except (_Seen, painchance.InputError):  # such as where no cell can be played
        if not tables:
            raise
    return tables[-1].cells


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mods", nargs="+", type=Path)
    parser.add_argument("--edits", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--engine-pk3")
    parser.add_argument("--rules")
    given, status = parser.parse_args(), 0
    collect_seldom()
    for mod in given.mods:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PAINCHANCE_CACHE"] = os.path.join(folder, "cache")
            loading = {"engine_pk3": given.engine_pk3, "rules": given.rules}
            counts, stale = run(mod, folder, given.edits, given.seed, **loading)
        print(f"{mod.name}: {given.edits} edits, {dict(counts)}, stale: {stale}", flush=True)
        status |= bool(stale)
    return status


if __name__ == "__main__":
    sys.exit(main())

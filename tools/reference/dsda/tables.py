"""The engine's own tables, read from its memory and written as TSV (`record --tables`)."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from painchance.engines.doom.formats.demo import Command, Demo, write_demo
from tools.cases.case import Case
from tools.reference.dsda import engine

_THING = """doomednum spawnstate spawnhealth seestate seesound reactiontime attacksound painstate
painchance painsound meleestate missilestate deathstate xdeathstate deathsound speed radius height
mass damage activesound""".split()
_FLAGS = """SPECIAL SOLID SHOOTABLE NOSECTOR NOBLOCKMAP AMBUSH JUSTHIT JUSTATTACKED SPAWNCEILING
NOGRAVITY DROPOFF PICKUP NOCLIP SLIDE FLOAT TELEPORT MISSILE DROPPED SHADOW NOBLOOD CORPSE INFLOAT
COUNTKILL COUNTITEM SKULLFLY NOTDMATCH TRANSLATION1 TRANSLATION2 TOUCHY BOUNCES FRIEND
TRANSLUCENT""".split()
_PATCH_BIT = {bit: bit for bit in range(28)} | {30: 31, 32: 28, 33: 29, 34: 30}
# In a patch's bit order; the values are the engine's bits.
_MBF21_FLAGS = {
    "LOGRAV": 0, "SHORTMRANGE": 21, "DMGIGNORED": 22, "NORADIUSDMG": 23, "FORCERADIUSDMG": 24,
    "HIGHERMPROB": 25, "RANGEHALF": 26, "NOTHRESHOLD": 27, "LONGMELEE": 35, "BOSS": 15,
    "MAP07BOSS1": 28, "MAP07BOSS2": 29, "E1M8BOSS": 30, "E2M8BOSS": 31, "E3M8BOSS": 32,
    "E4M6BOSS": 33, "E4M8BOSS": 34, "RIP": 8, "FULLVOLSOUNDS": 36,
}  # fmt: skip
_WEAPON_FLAGS = "NOTHRUST SILENT NOAUTOFIRE FLEEMELEE AUTOSWITCHFROM NOAUTOSWITCHTO".split()

Row = Sequence[Any]
Table = tuple[str, Iterable[Row]]  # the header's words, and the rows


def write(folder: Path) -> None:
    raw = _dump()
    tables = _pictures_and_sounds(raw) | _rest(raw)
    for name, (header, rows) in tables.items():
        path = folder / f"{name}.tsv"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join("\t".join(map(str, r)) + "\n" for r in [header.split(), *rows]))


def _dump() -> dict[str, list[Row]]:
    with tempfile.TemporaryDirectory() as tmp:
        Path(tmp, "demo.lmp").write_bytes(write_demo(Demo(21, commands=[Command()])))
        run = engine.play(Case(Path(tmp)), ["TABLES"], extra=["-nodeh"])
    raw: dict[str, list[Row]] = {}
    for line in run.outputs["TABLES"].decode().splitlines():
        tag, *row = line.split("\t")
        raw.setdefault(tag, []).append([int(v) if re.fullmatch(r"-?\d+", v) else v for v in row])
    return raw


def _named(value: int, names: Sequence[str]) -> Row:
    bits = [bit for bit in range(64) if value >> bit & 1]
    return value, "+".join(names[bit] if bit < len(names) else f"bit{bit}" for bit in bits)


def _wide(words: Row, at: int) -> int:
    return int(words[at] & 0xFFFFFFFF | (words[at + 1] & 0xFFFFFFFF) << 32)


def _flags(words: Row) -> Row:
    return _named(sum(1 << _PATCH_BIT[b] for b in range(64) if _wide(words, 22) >> b & 1), _FLAGS)


def _mbf21_flags(words: Row) -> Row:
    bits = enumerate(_MBF21_FLAGS.values())
    return _named(sum(1 << n for n, b in bits if _wide(words, 28) >> b & 1), list(_MBF21_FLAGS))


def _pictures_and_sounds(raw: Mapping[str, list[Row]]) -> dict[str, Table]:
    sprites = {number: name for number, name in raw["sprites"] if name}
    return {
        "sprites": ("sprite name", sprites.items()),
        "sounds": ("sound name priority link", [r for r in raw["sounds"] if r[1]]),
        "frames": (
            "frame sprite sprite_name subframe tics action next misc1 misc2 mbf21_flags",
            [[n, s, sprites.get(s, ""), *rest] for n, s, *rest in raw["frames"]],
        ),
    }


def _rest(raw: Mapping[str, list[Row]]) -> dict[str, Table]:
    tables: dict[str, Table] = {
        "things": (
            f"thing {' '.join(_THING)} flags flag_names raisestate droppeditem mbf21_flags "
            "mbf21_flag_names infighting_group projectile_group splash_group ripsound fastspeed "
            "meleerange",
            [
                [n + 1, *v[:21], *_flags(v), v[24], v[25] + 1, *_mbf21_flags(v), *v[30:36]]
                for n, *v in raw["things"]
            ],
        ),
        "weapons": (
            "weapon ammo upstate downstate readystate atkstate flashstate ammopershot "
            "mbf21_flags mbf21_flag_names",
            [  # patches call no ammo 5
                [n, min(v[0], 5), *v[1:5], v[6], v[7], *_named(v[9], _WEAPON_FLAGS)]
                for n, *v in raw["weapons"]
            ],
        ),
        "ammo": (
            "ammo max per_clip",
            [[*m, c[1]] for m, c in zip(raw["maxammo"], raw["clipammo"], strict=True)],
        ),
        "random_classes": (
            "index name",
            [[n, "pr_" + name] for n, name in enumerate(engine.STREAMS)],
        ),
    }
    for name in ("random", "finesine", "finetangent", "tantoangle"):
        tables[name] = ("index value", sorted(map(tuple, raw[name])))
    return tables

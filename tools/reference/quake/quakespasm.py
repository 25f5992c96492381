"""Runs a dedicated QuakeSpasm, with stand-ins for the game's data.

It opens no socket: quakespasm.c takes the place of its network.
"""

from __future__ import annotations

import functools
import re
import struct
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.reference.dsda.engine import Crashed
from tools.reference.quake import maps, process

NAME = "QuakeSpasm"
RULES = "quakespasm"  # ours that follow it
QUAKEC = Path(__file__).with_suffix(".qc")
IN_PLACE_OF_BUILTINS: dict[int, str] = {}

_MODEL_NAME = re.compile(rb"(?<=\0)[ -~]+\.(?:mdl|spr|bsp)(?=\0)")
_LONGEST_NAME = 55  # in a PAK
_MODEL_HALF = 16  # the original engine gives every .mdl this box, and QuakeSpasm its true one


def play(
    progs: bytes, level: bytes, commands: Sequence[str], timeout: float, dice: Sequence[bytes] = ()
) -> process.Run:
    """`dice` has, for each level, the 16-bit numbers that rand() is to give."""
    progs = _MODEL_NAME.sub(_shortened, progs)
    stand_ins = {b"mdl": _model(), b"spr": _sprite(), b"bsp": maps.floor([], half_width=0)}
    files = {name: stand_ins[name[-3:]] for name in _MODEL_NAME.findall(progs)}
    files[b"maps/box.bsp"] = level
    settings = [
        *("sys_ticrate 0", "host_maxfps 1000", "net_messagetimeout 1000000"),
        'alias r_again "map box"',  # nothing seeds the generator, so it runs on through the levels
        *("map box", "wait"),  # a level that is loaded at start-up settles for a frame less
    ]
    with process.game_folder() as game:
        base = game.parent
        # With none of Quake's data, the engine reads maps and models only from this PAK of its own.
        (base / "quakespasm.pak").write_bytes(_pak(files))
        (base / "preload.so").write_bytes(_preload())
        (game / "gfx.wad").write_bytes(struct.pack("<4s2i", b"WAD2", 0, 12))
        (game / "progs.dat").write_bytes(progs)
        (game / "autoexec.cfg").write_text("\n".join([*settings, *commands, ""]), encoding="ascii")
        for number, rolls in enumerate(dice, 1):
            (base / f"dice{number}").write_bytes(rolls)
        line = [process.program("quakespasm"), "-dedicated", "1", "-basedir", base]
        environment = [f"HOME={base}", f"LD_PRELOAD={base / 'preload.so'}"]
        return process.run([process.program("env"), "-i", *environment, *line], timeout)


def _shortened(found: re.Match[bytes]) -> bytes:
    """Every string keeps its place."""
    name = found[0]
    if len(name) <= _LONGEST_NAME:
        return name
    return (b"%d%s" % (found.start(), name[-4:])).ljust(len(name), b"\0")


@functools.cache
def _preload() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "preload.so"
        line = [process.program("gcc"), "-O", "-shared", "-fPIC", "-o", str(built)]
        done = subprocess.run([*line, Path(__file__).with_suffix(".c")], capture_output=True)
        if done.returncode:
            raise Crashed(f"gcc failed:\n{done.stderr.decode(errors='replace')[-1500:]}")
        return built.read_bytes()


def _model() -> bytes:
    """One triangle, from corner to corner of the box."""
    scale, corner = [2 * _MODEL_HALF] * 3, [-_MODEL_HALF] * 3
    counts = 1, 4, 4, 3, 1, 1  # skins, their width and height, vertices, triangles, frames
    header = struct.pack("<4si6f16x6i12x", b"IDPO", 6, *scale, *corner, *counts)
    skin, skin_points = bytes(4 + 4 * 4), bytes(3 * 12)
    triangle = struct.pack("<4i", 1, 0, 1, 2)
    frame = bytes(28) + bytes([0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 0])
    return header + skin + skin_points + triangle + frame


def _sprite() -> bytes:
    """With no size, and one frame of one pixel."""
    return struct.pack("<4si16xi8x12x2i4x", b"IDSP", 1, 1, 1, 1)


def _pak(files: Mapping[bytes, bytes]) -> bytes:
    body = directory = b""
    for name, data in files.items():
        directory += struct.pack("<56s2i", name, 12 + len(body), len(data))
        body += data
    return struct.pack("<4s2i", b"PACK", 12 + len(body), len(directory)) + body + directory

"""Writes the player's commands as a demo that GZDoom plays."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Mapping

from painchance.engines.zdoom.demo.case import Command

_VERSIONS = bytes([2, 0x21, 2, 3])  # that wrote it, and the oldest that can read it
_PITCH_LIMITS = bytes([63, 90, 90])  # which a live client sends by itself
_USER_COMMAND, _STOP = 1, 7
_ALL_FIELDS = 0x1F  # buttons, pitch, yaw, forward and side


def write_demo(commands: Iterable[Command], seed: int, cvars: Mapping[str, str]) -> bytes:
    """`cvars` has the skill, from 0."""
    settings = "".join(f"\\{name}\\{value}" for name, value in cvars.items()).encode()
    parts = {
        b"ZDHD": _VERSIONS + b"MAP01\0" + struct.pack(">IB", seed, 0),
        b"UINF": b"\0\\name\\Player\\autoaim\\35" + settings + b"\0",
        b"VARS": settings + b"\0",
        b"BODY": _PITCH_LIMITS + b"".join(map(_packed, commands)) + bytes([_STOP]),
    }
    return _chunk(b"FORM", b"ZDEM" + b"".join(_chunk(*it) for it in parts.items()))


def _packed(it: Command) -> bytes:
    """Buttons go seven bits to a byte, and a duel needs only the first seven."""
    fields = _USER_COMMAND, _ALL_FIELDS, it.buttons & 127, it.pitch, it.yaw, it.forward, it.side
    return struct.pack(">3B4h", *fields)


def _chunk(name: bytes, data: bytes) -> bytes:
    return name + struct.pack(">I", len(data)) + data + bytes(len(data) % 2)

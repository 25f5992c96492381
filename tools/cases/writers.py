"""Writing the lumps that painchance itself only reads."""

from __future__ import annotations

import struct

from painchance.engines.doom.formats import eternity_demo as layout
from painchance.engines.doom.formats.demo import Demo
from painchance.engines.doom.link.level_blockmap import Cells

_END_OF_CELL = 0xFFFF
# The options that Eternity gives a recording, and that no rule follows.
_RECORDING = {"comp_god": 1, "comp_skymap": 1, "comp_infcheat": 1, "pitchedflight": 1}


def write_cells(cells: Cells) -> bytes:
    """A BLOCKMAP lump that holds exactly these lists."""
    offsets: list[int] = []
    lists: list[int] = []
    for cell in cells.lines:
        offsets.append(4 + len(cells.lines) + len(lists))
        lists += [*cell, _END_OF_CELL]
    header = struct.pack("<2h2H", cells.x, cells.y, cells.columns, cells.rows)
    return header + struct.pack(f"<{len(offsets) + len(lists)}H", *offsets, *lists)


def write_eternity_demo(demo: Demo, map_name: str) -> bytes:
    """An option that `demo.options` lacks is written as Eternity would record it, or as 0."""
    values = layout.FIXED_OPTIONS | _RECORDING | demo.options | {"seed": demo.seed}
    values |= {"respawn": demo.respawn, "fast": demo.fast, "no_monsters": demo.no_monsters}
    block = layout.OPTIONS.pack(*(values.get(name, 0) for name in layout.OPTION_NAMES))
    game = 0, demo.skill, demo.episode, demo.map, 0, 0
    parts = [
        layout.HEADER.pack(
            layout.SIGNATURE, *layout.VERSION, *game, 0, map_name.encode("latin-1"), block, b"\1"
        )
    ]
    for forward, side, turn, buttons in demo.commands:
        weapon = buttons >> layout.ASKED_WEAPON_SHIFT
        parts.append(
            layout.COMMAND.pack(forward, side, turn, buttons & 0xFF, 0, 0, 0, 0, weapon, 0)
        )
    return b"".join(parts) + bytes([layout.END])

"""Writes Quake maps (BSP version 29) that have something to collide with and nothing to draw."""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence

Entity = Mapping[str, object]

HALF_WIDTH, HEIGHT = 768, 256
_ENTITIES, _PLANES, _NODES, _CLIPNODES, _LEAVES, _MODELS = 0, 1, 5, 9, 10, 14
_LUMPS = 15
_EMPTY, _SOLID = -1, -2
_HULLS = (
    ((0, 0, 0), (0, 0, 0)),
    ((-16, -16, -24), (16, 16, 32)),
    ((-32, -32, -24), (32, 32, 64)),
)


def floor(entities: Sequence[Entity]) -> bytes:
    """One endless floor at height 0."""
    bounds = (-4000,) * 3 + (4000,) * 3
    lumps = {
        _PLANES: struct.pack("<4fi4fi", 0, 0, 1, 0, 2, 0, 0, 1, 24, 2),
        _NODES: struct.pack("<i2h6h2H", 0, -2, -1, *bounds, 0, 0),
        _CLIPNODES: struct.pack("<i2h", 1, _EMPTY, _SOLID),
    }
    return _bsp(lumps, entities, bounds, first_of_hull_2=0)


def box(entities: Sequence[Entity]) -> bytes:
    """One empty room, with its floor at height 0 and all three hulls."""
    low, high = (-HALF_WIDTH, -HALF_WIDTH, 0), (HALF_WIDTH, HALF_WIDTH, HEIGHT)
    bounds = (*(it - 8 for it in low), *(it + 8 for it in high))
    lumps = dict.fromkeys((_PLANES, _NODES, _CLIPNODES), b"")
    for hull, (mins, maxs) in enumerate(_HULLS):
        # A clipnode's child is a kind of contents. A node's is -1 - leaf, and leaf 0 is solid.
        solid, empty, first = (_SOLID, _EMPTY, 6 * hull - 6) if hull else (-1, -2, 0)
        for side in range(6):
            axis, is_upper = divmod(side, 2)
            normal = (float(it == axis) for it in range(3))
            distance = high[axis] - maxs[axis] if is_upper else low[axis] - mins[axis]
            lumps[_PLANES] += struct.pack("<4fi", *normal, distance, axis)
            inside = empty if side == 5 else first + side + 1
            children = (solid, inside) if is_upper else (inside, solid)
            node = struct.pack("<i2h", 6 * hull + side, *children)
            if hull:
                lumps[_CLIPNODES] += node
            else:
                lumps[_NODES] += node + struct.pack("<6h2H", *bounds, 0, 0)
    return _bsp(lumps, entities, bounds, first_of_hull_2=6)


def _bsp(
    tree: dict[int, bytes], entities: Sequence[Entity], bounds: Sequence[int], first_of_hull_2: int
) -> bytes:
    text = "".join(
        "{\n" + "".join(f'"{key}" "{value}"\n' for key, value in it.items()) + "}\n"
        for it in entities
    )
    lumps = tree | {
        _ENTITIES: text.encode() + b"\0",
        _LEAVES: b"".join(
            struct.pack("<2i6h2H4x", contents, -1, *bounds, 0, 0) for contents in (_SOLID, _EMPTY)
        ),
        _MODELS: struct.pack("<9f7i", *bounds, 0, 0, 0, 0, 0, first_of_hull_2, 0, 1, 0, 0),
    }
    header, body = struct.pack("<i", 29), b""
    for number in range(_LUMPS):
        lump = lumps.get(number, b"")
        header += struct.pack("<2i", 4 + 8 * _LUMPS + len(body), len(lump))
        body += lump + bytes(-len(lump) % 4)
    return header + body

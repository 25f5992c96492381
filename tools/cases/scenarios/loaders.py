"""Playgrounds stored in every node format, and with the flaws that the engine repairs."""

from __future__ import annotations

import math
import random
import struct
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from painchance.engines.doom.link.level_blockmap import read_cells
from painchance.formats.mapdata import NO_SIDE, MapData, read_map, write_map
from painchance.formats.wad import Lump
from tools.cases.draft import RULES, Draft, hardy, new_demo, random_play
from tools.cases.gridmap import build_nodes, draw
from tools.cases.scenarios.playground import Theme, lay_out
from tools.cases.sketch import Lumps
from tools.cases.writers import write_cells

_THEME = Theme(lines=(1, 62, 88, 8, 7, 30, 97), size=6, tics=600)


def loaders(seed: int) -> Iterator[Draft]:
    """Each way of storing a map."""
    for name, store in _WAYS.items():
        for rules in RULES:
            rng = random.Random(f"{seed} {name} {rules}")
            plan = lay_out(rules, _THEME, rng)
            plan.jitter = rng.choice((0, 20, 20))
            demo = new_demo(rules, seed)
            demo.commands = random_play(rng, _THEME.tics)
            about = f"Random play on a map stored with {name.replace('-', ' ')}."
            lumps = store(draw(plan, "MAP01"), rng)
            yield Draft(f"{name}-{rules}", about, rules, demo, lumps=lumps, patch=hardy(1000))


def _built(data: MapData) -> MapData:
    return read_map([Lump(name, content) for name, content in build_nodes(data)])


def _deepbsp(data: MapData, _: random.Random) -> Lumps:
    data = _built(data)
    tree = data.tree
    children = [[~c | 1 << 31 if c < 0 else c for c in node[4:6]] for node in tree.nodes]
    nodes = zip(tree.nodes, children, strict=True)
    wide = {
        "SEGS": [struct.pack("<2I2H2h", *s[:2], s.angle, *s[2:4], s.offset) for s in tree.segs],
        "SSECTORS": [struct.pack("<HI", *leaf) for leaf in tree.leaves],
        "NODES": [
            b"xNd4\0\0\0\0",
            *(struct.pack("<12h2I", *n[:4], *n.boxes, *c) for n, c in nodes),
        ],
    }
    return [(name, b"".join(wide.get(name, [old]))) for name, old in write_map(data)]


def _wide_gl(kind: bytes, data: MapData, rng: random.Random) -> Lumps:
    """ZDBSP writes these only when it must. Version 3's partitions get fractions."""
    lumps = build_nodes(data, ["--gl-only", "--extended"])
    tree = read_map([Lump(name, content) for name, content in lumps]).tree
    parts = [struct.pack("<2I", tree.first_added, len(tree.added_vertices))]
    parts += [struct.pack("<2i", *vertex) for vertex in tree.added_vertices]
    sizes = [leaf.segs for leaf in tree.leaves]
    parts.append(struct.pack(f"<{len(sizes) + 2}I", len(sizes), *sizes, len(tree.segs)))
    parts += [struct.pack("<I2iB", seg.start, -1, seg.line, seg.side) for seg in tree.segs]
    parts.append(struct.pack("<I", len(tree.nodes)))
    for node in tree.nodes:
        if kind.endswith(b"3"):
            parts += [struct.pack("<i", v and (v << 16) + rng.randrange(999)) for v in node[:4]]
        else:
            parts.append(struct.pack("<4h", *node[:4]))
        children = (~c | 1 << 31 if c < 0 else c for c in node[4:6])
        parts.append(struct.pack("<8h2I", *node.boxes, *children))
    body = b"".join(parts)
    body = kind + (zlib.compress(body) if kind.startswith(b"Z") else body)
    return [(name, body if name == "SSECTORS" else content) for name, content in lumps]


def _no_blockmap(data: MapData, _: random.Random) -> Lumps:
    return write_map(replace(_built(data), blockmap=b""))


def _overflowing_blockmap(data: MapData, _: random.Random) -> Lumps:
    data = _built(data)
    return write_map(replace(data, blockmap=data.blockmap.ljust(0x20000, b"\0")))


def _zeroless_blockmap(data: MapData, _: random.Random) -> Lumps:
    data = _built(data)
    # Boom skips even an end mark, so the last list needs another after it.
    lump = write_cells(read_cells(data, skip_first=True)) + b"\xff\xff"
    return write_map(replace(data, blockmap=lump))


def _short_reject(data: MapData, rng: random.Random) -> Lumps:
    data = _built(data)
    size = rng.randrange(max(1, len(data.reject) // 2))
    reject = bytes(rng.getrandbits(8) & rng.getrandbits(8) for _ in range(size))
    return write_map(replace(data, reject=reject))


def _wrong_sides(data: MapData, rng: random.Random) -> Lumps:
    data = _built(data)
    for number, line in rng.sample(list(enumerate(data.lines)), len(data.lines) // 6):
        back = line.back if line.back != NO_SIDE else rng.choice((NO_SIDE, 30000))
        data.lines[number] = line._replace(flags=line.flags ^ 4, back=back)
    return write_map(data)


def _stray_splits(data: MapData, rng: random.Random) -> Lumps:
    """Segs that end at another line's vertex, which MBF then pulls onto their own line."""
    data = _built(data)
    segs = data.tree.segs
    for number in rng.sample(range(len(segs)), len(segs) // 10):
        line = data.lines[segs[number].line]
        (x1, y1), (x2, y2) = data.vertices[line.start], data.vertices[line.end]
        ahead = 2 * x2 - x1, 2 * y2 - y1
        nearest = min(data.vertices, key=partial(math.dist, ahead))
        segs[number] = segs[number]._replace(end=data.vertices.index(nearest))
    return write_map(data)


_WAYS: dict[str, Callable[[MapData, random.Random], Lumps]] = {
    "extended-nodes": lambda data, _: build_nodes(data, ["--extended"]),
    "compressed-nodes": lambda data, _: build_nodes(data, ["--compress-normal"]),
    "gl-nodes": lambda data, _: build_nodes(data, ["--gl"]),
    "xgln-nodes": lambda data, _: build_nodes(data, ["--gl-only", "--extended"]),
    "zgln-nodes": lambda data, _: build_nodes(data, ["--gl", "--compress"]),
    "xgl2-nodes": partial(_wide_gl, b"XGL2"),
    "zgl3-nodes": partial(_wide_gl, b"ZGL3"),
    "deepbsp-nodes": _deepbsp,
    "no-blockmap": _no_blockmap,
    "overflowing-blockmap": _overflowing_blockmap,
    "zeroless-blockmap": _zeroless_blockmap,
    "short-reject": _short_reject,
    "wrong-sides": _wrong_sides,
    "stray-splits": _stray_splits,
}

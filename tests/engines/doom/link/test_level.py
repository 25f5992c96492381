import random
from dataclasses import replace

import pytest

from painchance.diagnostics import InputError
from painchance.engines.doom.link import level_blockmap
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.link.levels import Levels
from painchance.engines.doom.presets import PRESETS
from painchance.engines.doom.sim.map import geometry
from painchance.formats.iwad import load_iwad
from painchance.formats.mapdata import (
    MapData,
    MapLine,
    MapSector,
    MapSide,
    MapThing,
    read_map,
    write_map,
)
from painchance.formats.nodes import MapLeaf, MapNode, MapSeg, Tree
from painchance.formats.textures import Art
from painchance.formats.wad import Lump, read_wad
from tests.support import CASES, need_iwad
from tools.cases.writers import write_cells

VANILLA, BOOM, MBF, MBF21 = (PRESETS[name] for name in ("vanilla", "boom", "mbf", "mbf21"))


def room():
    """One convex sector, which needs no nodes."""
    return MapData(
        "MAP01",
        [MapThing(64, 64, 0, 1)],
        [MapLine(n, (n + 1) % 4, 1, 0, 0, 0) for n in range(4)],
        [MapSide(0, 0, "FIRST", "DOOR3", "WALL", 0)],
        [(0, 0), (0, 200), (200, 200), (200, 0)],
        [MapSector(0, 128, "FLOOR", "F_SKY1", 160)],
        Tree([MapSeg(n, (n + 1) % 4, n) for n in range(4)], [MapLeaf(4, 0)]),
    )


def lumps_of(case):
    return read_wad((CASES / "doom" / case / "map.wad").read_bytes(), "map.wad").lumps


def cell(level, number):
    blockmap = level.blockmap
    return [
        blockmap.lines[n].index for n in range(blockmap.starts[number], blockmap.starts[number + 1])
    ]


def test_a_room_with_no_art_nodes_blockmap_or_reject():
    data = read_map([Lump(*pair) for pair in write_map(room())])
    level = link_level(data, BOOM)
    assert (level.root.sector, len(level.root.segs), level.reject) == (0, 4, b"\0")
    assert (level.blockmap.columns, level.blockmap.rows) == (2, 2)
    assert [cell(level, n) for n in range(4)] == [[3, 0], [3, 2], [1, 0], [2, 1]]
    assert level.sectors[0].ceiling_flat == level.sky_flat != level.sectors[0].floor_flat


def test_a_map_is_written_back_unchanged():
    lumps = lumps_of("arena-machinery")
    assert write_map(read_map(lumps)) == [(lump.name, lump.data) for lump in lumps]


def test_the_first_texture_is_no_texture():
    level = link_level(room(), BOOM, Art({"FIRST": 64, "DOOR3": 72}))
    side = level.lines[0].front_side
    assert (side.upper_height, side.lower_height) == (geometry.NO_TEXTURE, 72 << 16)
    assert level.first_texture_height == 64 << 16


@pytest.mark.parametrize(
    ("rules", "listed", "walked"),
    [
        (VANILLA, [0, 2], [0, 2]),
        (BOOM, [0, 2], [2]),
        (MBF21, [0, 2], [2]),
        (BOOM, [1, 2], [2]),
        (MBF21, [1, 2], [1, 2]),
    ],
)
def test_the_first_entry_of_a_blockmap_list(rules, listed, walked):
    lump = write_cells(level_blockmap.Cells(0, 0, 1, 1, [listed]))
    assert cell(link_level(replace(room(), blockmap=lump), rules), 0) == walked


def test_mbf21_walks_a_built_blockmap_as_it_walked_the_last_one():
    assert cell(link_level(room(), MBF21), 3) == [0, 2, 1]
    assert cell(link_level(room(), MBF21, skipped_before=True), 3) == [2, 1]


def test_vanilla_reads_on_past_a_short_reject():
    data = room()
    data.sectors *= 12
    assert link_level(data, VANILLA).reject[:12] == bytes([40, 0, 0, 0, 0, 0, 0, 0, 50, 0, 0, 0])
    assert not any(link_level(data, BOOM).reject)


def test_missing_sides_are_repaired():
    data = room()
    data.lines[0] = MapLine(0, 1, geometry.TWO_SIDED, 0, 0, 0xFFFF, 500)
    line = link_level(data, VANILLA).lines[0]
    assert (line.front, line.back, line.flags) == (0, geometry.NO_SECTOR, 0)


def test_mbf_moves_a_vertex_onto_a_line_that_was_split_there():
    data = room()
    data.vertices[2] = (200, 400)
    data.vertices += [(100, 302)]
    data.lines.append(MapLine(4, 3, 1, 0, 0, 0))
    data.tree.segs[1] = MapSeg(1, 4, 1)
    assert link_level(data, BOOM).lines[4].x1 == 100 << 16
    line = link_level(data, MBF).lines[4]
    assert (line.x1, line.y1, line.dx) == (101 << 16, 301 << 16, 100 << 16)


@pytest.mark.parametrize(
    ("nodes", "cause"),
    [
        ([MapNode(0, 0, 1, 0, 0, ~0)], "reached twice"),
        ([MapNode(0, 0, 1, 0, 7, ~0)], "does not exist"),
        ([MapNode(0, 0, 1, 0, n - 1, ~0) for n in range(500)], "levels deep"),
    ],
)
def test_a_damaged_tree(nodes, cause):
    data = room()
    data.tree.nodes = nodes
    with pytest.raises(InputError, match=cause):
        link_level(data, VANILLA)


def test_other_map_formats_are_refused_by_name():
    with pytest.raises(InputError, match="UDMF"):
        read_map([Lump("MAP01", b""), Lump("TEXTMAP", b"")])
    with pytest.raises(InputError, match="Hexen"):
        read_map([*lumps_of("arena-duel"), Lump("BEHAVIOR", b"")])
    with pytest.raises(InputError, match="no SEGS"):
        read_map(lumps_of("arena-duel")[:5])


@pytest.mark.parametrize(
    "case", ["arena-machinery", "sweep-extended-nodes-mbf", "sweep-compressed-nodes-mbf21"]
)
def test_any_damage_gives_a_map_or_an_error(case):
    rng = random.Random(case)
    errors = 0
    for _ in range(150):
        lumps = lumps_of(case)
        at = rng.choice([n for n, lump in enumerate(lumps) if lump.size])
        data = bytearray(lumps[at].data)
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.choice((0, 0x7F, 0x80, 0xFF))
        size = rng.choice((len(data), rng.randrange(len(data))))
        lumps[at] = Lump(lumps[at].name, bytes(data[:size]))
        try:
            link_level(read_map(lumps), rng.choice((VANILLA, MBF, MBF21)))
        except InputError as error:
            errors += error.position is not None
    assert 30 < errors < 150


@pytest.mark.parametrize(("iwad", "name"), [("freedoom1.wad", "E4M7"), ("freedoom2.wad", "MAP12")])
def test_a_real_map(iwad, name):
    level, skips = Levels([load_iwad(need_iwad(iwad))], MBF21).link(name)
    assert skips and len(level.lines) > 1000
    assert all(line.front != geometry.NO_SECTOR for line in level.lines)

"""A mod's own maps: the duels' room, with a pillar tagged 666 and a switch that ends the level."""

from copy import deepcopy

from painchance.engines.doom.duel import room
from painchance.formats.mapdata import MapThing, write_map
from painchance.formats.wad import write_wad

PILLAR = 1  # its sector: 64 units square at (-100, 0), with its floor at 64 and its ceiling at 128
SECRET_EXIT = 51  # on its east side


def write_maps(folder, things=(), **lumps):
    """MAP07 and E1M8. The player starts at (0, 0), facing the pillar."""
    placed = [MapThing(0, 0, 180, 1), *things]
    data = deepcopy(room.build_room(placed, room.Pit(-100, 32), turned=False))
    data.sectors[PILLAR] = data.sectors[PILLAR]._replace(floor=64, ceiling=128, tag=666)
    for number, line in enumerate(data.lines):
        if line.special:
            ends = {"start": line.end, "end": line.start, "front": line.back, "back": line.front}
            data.lines[number] = line._replace(special=SECRET_EXIT, tag=0, **ends)
            segs = data.tree.segs
            segs[:] = [it._replace(side=1 - it.side) if it.line == number else it for it in segs]
    contents = write_map(data)[1:]
    maps = [("MAP07", b""), *contents, ("E1M8", b""), *contents]
    path = folder / "maps.wad"
    path.write_bytes(write_wad(maps + [(name, text.encode()) for name, text in lumps.items()]))
    return path

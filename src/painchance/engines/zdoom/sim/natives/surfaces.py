"""The textures of walls and floors, their planes, and the search for sectors and lines by tag."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.lumps.unread import terrain_under
from painchance.engines.zdoom.sim.fields import get_float, get_ref
from painchance.engines.zdoom.sim.level.geometry import EPSILON, Line, Numbered, Sector, Side
from painchance.engines.zdoom.sim.natives.iterators import Listed
from painchance.engines.zdoom.sim.natives.lumps import texture_number
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.objects import Obj

FAR: Final = 3.4028234663852886e38
NOT_FLOOR: Final = 8
NOT_CEILING: Final = 16


def side_texture(world: World) -> None:
    side, tier = world.take_object(), world.take_int()
    world.push_int(side.textures[tier] if isinstance(side, Side) and 0 <= tier <= 2 else 0)


def set_side_texture(world: World) -> None:
    side, tier = world.take_object(), world.take_int()
    if isinstance(side, Side) and 0 <= tier <= 2:
        side.textures[tier] = world.take_int()


def _lay_floor(world: World, sector: Sector, texture: i64) -> None:
    sector.floor_pic = texture
    flat = world.game.textures.text(texture)
    for what in terrain_under(world.game.settings.lumps.directory, {flat}):
        world.cannot(what)


def set_sector_texture(world: World) -> None:
    sector, is_ceiling, texture = world.take_sector(), world.take_bool(), world.take_int()
    if is_ceiling:
        sector.ceiling_pic = texture
    elif texture != sector.floor_pic:
        _lay_floor(world, sector, texture)


def replace_textures(world: World) -> None:
    old, new = texture_number(world, world.take_text()), texture_number(world, world.take_text())
    spared, level = world.take_int(), world.level
    world.spend(len(level.lines) + len(level.sectors))
    for line in level.lines:
        for side in line.sides:
            for tier in range(i64(3)):
                if side.textures[tier] == old and not spared & (4 >> tier):
                    side.textures[tier] = new
    for sector in level.sectors:
        if sector.floor_pic == old and not spared & NOT_FLOOR:
            _lay_floor(world, sector, new)
        if sector.ceiling_pic == old and not spared & NOT_CEILING:
            sector.ceiling_pic = new


def change_light(world: World) -> None:
    ints = world.take_sector().ints
    light = ints[sector_slots.LIGHT_LEVEL] + world.take_int()
    ints[sector_slots.LIGHT_LEVEL] = min(max(light, -32768), 32767)


def _push_height(world: World, height: float, line: Line | None) -> None:
    world.push_float(height)
    world.push_ref(None if line is None else get_ref(line, "v1"))


def _own_height(is_ceiling: bool) -> WorldNative:
    def find(world: World) -> None:
        sector = world.take_sector()
        first = sector.lines[0] if sector.lines else None
        _push_height(world, sector.ceiling if is_ceiling else sector.floor, first)

    return find


def _surrounding(is_ceiling: bool, is_highest: bool) -> WorldNative:
    """FindLowestFloorSurrounding and its kin. Only that one counts the sector itself."""

    def find(world: World) -> None:
        sector = world.take_sector()
        best = -FAR if is_highest else FAR if is_ceiling else sector.floor
        chosen = sector.lines[0] if sector.lines else None
        for line in sector.lines:
            other = line.back if line.front is sector else line.front
            if other is not None and other is not sector:
                height = other.ceiling if is_ceiling else other.floor
                if height > best if is_highest else height < best:
                    best, chosen = height, line
        _push_height(world, best, chosen)

    return find


def point_on_side(world: World) -> None:
    plane = world.take_object()
    world.take_float()
    world.take_float()
    gap = get_float(plane, "normal", 2) * world.take_float() + get_float(plane, "d")
    world.push_int(-1 if gap < -EPSILON else 1 if gap > EPSILON else 0)


def is_same_plane(world: World) -> None:
    one, other = world.take_object(), world.take_object()
    world.push_bool(list(one.floats) == list(other.floats))


def index(world: World) -> None:
    found = world.take_object()
    world.push_int(found.index if isinstance(found, Line | Sector | Numbered) else -1)


def count_ids(world: World) -> None:
    line = world.take_line()
    world.push_bool(line is not None and line.tag != 0)


def get_id(world: World) -> None:
    line = world.take_line()
    world.push_int(line.tag if line is not None and world.take_int() == 0 else 0)


def find_sectors(world: World) -> None:
    world.take_ref()
    tag, line = world.take_int(), world.take_line()
    world.spend(len(world.level.sectors))
    found: list[Obj] = [it for it in world.level.sectors if it.tag == tag]
    if tag == 0 and line is not None:
        found = [] if line.back is None else [line.back]
    world.push_ref(Listed(world.game.struct("sectortagiterator"), found))


def find_lines(world: World) -> None:
    tag = world.take_int()
    world.spend(len(world.level.lines))
    found: list[Obj] = [it for it in world.level.lines if it.tag == tag != 0]
    world.push_ref(Listed(world.game.struct("lineiditerator"), found))


def next_index(world: World) -> None:
    search = world.take_object()
    found = search.next() if isinstance(search, Listed) else None
    world.push_int(found.index if isinstance(found, Line | Sector) else -1)


NATIVES: Final[dict[str, WorldNative]] = {
    "side.gettexture": side_texture,
    "side.settexture": set_side_texture,
    "sector.settexture": set_sector_texture,
    "levellocals.replacetextures": replace_textures,
    "sector.changelightlevel": change_light,
    "sector.findhighestfloorpoint": _own_height(False),
    "sector.findlowestceilingpoint": _own_height(True),
    "sector.findlowestfloorsurrounding": _surrounding(False, False),
    "sector.findhighestfloorsurrounding": _surrounding(False, True),
    "sector.findlowestceilingsurrounding": _surrounding(True, False),
    "sector.findhighestceilingsurrounding": _surrounding(True, True),
    "secplane.pointonside": point_on_side,
    "secplane.isequal": is_same_plane,
    "line.index": index,
    "sector.index": index,
    "side.index": index,
    "vertex.index": index,
    "line.countids": count_ids,
    "line.getid": get_id,
    "levellocals.createsectortagiterator": find_sectors,
    "levellocals.createlineiditerator": find_lines,
    "sectortagiterator.next": next_index,
    "lineiditerator.next": next_index,
}

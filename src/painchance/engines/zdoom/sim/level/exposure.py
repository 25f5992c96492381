"""The fields through which scripts see the map."""

from __future__ import annotations

from typing import Final

from librt.vecs import append

from painchance.engines.zdoom.sim.fields import put_float, put_floats, put_int, put_ref, put_text
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.geometry import Line, Numbered, Sector, Side
from painchance.engines.zdoom.sim.level.level import Level
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.vm.arrays import DynamicArray
from painchance.engines.zdoom.vm.objects import REFS, Obj
from painchance.formats.mapdata import NO_SIDE

FRICTION: Final = 0xE800 / 65536
MOVE_FACTOR: Final = 2048 / 65536


def array_of(members: list[Obj]) -> DynamicArray:
    made = DynamicArray(REFS)
    for it in members:
        made.refs = append(made.refs, it)
    made.most = len(members)
    return made


def expose(game: Game, level: Level) -> None:
    data = level.plan.data
    vertices: list[Obj] = [Numbered(game.struct("vertex"), it) for it in range(len(data.vertices))]
    for vertex, (x, y) in zip(vertices, data.vertices, strict=True):
        put_floats(vertex, "p", [float(x), float(y)])
    sides: list[Obj] = []
    for line in level.lines:
        given = data.lines[line.index]
        _expose_line(line)
        line.tag = given.tag
        put_ref(line, "v1", vertices[given.start])
        put_ref(line, "v2", vertices[given.end])
        for which in range(1 if given.back == NO_SIDE else 2):
            drawn = data.sides[given.back if which else given.front]
            names = (drawn.upper, drawn.middle, drawn.lower)
            textures: list[int] = [0 if it == "-" else game.textures.number(it) for it in names]
            side = Side(game.struct("side"), len(sides), textures)
            line.sides.append(side)
            put_ref(side, "sector", line.back if which else line.front)
            put_ref(side, "linedef", line)
            put_ref(line, "sidedef", side, which)
            sides.append(side)
    for sector in level.sectors:
        sector.ints[sector_slots.LIGHT_LEVEL] = data.sectors[sector.index].light
        _expose_sector(game, sector)
    put_ref(level, "vertexes", array_of(vertices))
    put_ref(level, "sides", array_of(sides))
    put_ref(level, "lines", array_of([it for it in level.lines]))  # noqa: C416
    put_ref(level, "sectors", array_of([it for it in level.sectors]))  # noqa: C416

    settings, own = game.settings, game.settings.map
    gravity = settings.number("sv_gravity") if own.gravity is None else own.gravity
    control = settings.number("sv_aircontrol") if own.air_control is None else own.air_control
    level.floats[level_slots.GRAVITY] = gravity
    level.floats[level_slots.AIR_CONTROL] = control
    level.floats[level_slots.AIR_FRICTION] = (
        1.0 if control <= 1 / 256 else control * -0.0941 + 1.0004
    )
    level.ints[level_slots.AIR_SUPPLY] = own.air_supply * 35
    info = game.fresh("levelinfo")
    put_ref(level, "info", info)
    for it in (level, info):
        put_text(it, "mapname", data.name)
        put_text(it, "levelname", data.name)
        put_int(it, "levelnum", own.number)
        put_float(it, "pixelstretch", 1.2000000476837158)
    put_int(level, "maptype", 1)


def _expose_line(line: Line) -> None:
    put_floats(line, "delta", [line.dx, line.dy])
    put_floats(line, "bbox", [line.top, line.bottom, line.left, line.right])
    put_float(line, "alpha", 1.0)
    put_ref(line, "frontsector", line.front)
    put_ref(line, "backsector", line.back)
    put_int(line, "portalindex", -1)
    put_int(line, "portaltransferred", -1)


def _expose_sector(game: Game, sector: Sector) -> None:
    sector.floats[sector_slots.GRAVITY] = 1.0
    sector.floats[sector_slots.FRICTION] = FRICTION
    sector.floats[sector_slots.MOVE_FACTOR] = MOVE_FACTOR
    put_int(sector, "sectornum", sector.index)
    put_ref(sector, "lines", array_of([it for it in sector.lines]))  # noqa: C416
    put_ref(sector, "floorplane", _plane(game, 1.0, sector.floor))
    put_ref(sector, "ceilingplane", _plane(game, -1.0, sector.ceiling))
    if sector.lines:
        x = min([it.left for it in sector.lines]) + max([it.right for it in sector.lines])
        y = min([it.bottom for it in sector.lines]) + max([it.top for it in sector.lines])
        put_floats(sector, "centerspot", [x / 2, y / 2])


def _plane(game: Game, up: float, height: float) -> Obj:
    made = game.fresh("secplane")
    put_floats(made, "normal", [0.0, 0.0, up])
    put_float(made, "d", -up * height)
    put_float(made, "negic", -up)
    return made

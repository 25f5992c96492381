"""The level, its sectors and its lines."""

from __future__ import annotations

import hashlib
from typing import Final

from painchance.engines.zdoom.sim.fields import get_float, get_ref
from painchance.engines.zdoom.sim.level.geometry import Line
from painchance.engines.zdoom.sim.level.path import lines_along
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import World, WorldNative

# Those whose results are zero, false or null, for one player in a map that has no water, slopes,
# portals, 3D floors, moving or breakable planes, or conversations.
ZERO: Final = """
    actor.playernumber actor.checkfor3dfloorhit actor.checkfor3dceilinghit actor.hitwater
    actor.updatewaterlevel actor.adjustfloorclip actor.checkfakefloortriggers actor.cantalk
    actor.checkportaltransition actor.hasconversation actor.checkmonsterusespecials
    actor.shouldpassthroughplayer actor.a_checkterrain actor.playerskincheck
    levellocals.playernum levellocals.worldpaused levellocals.getdisplacement
    levellocals.getudmfstring levellocals.getudmfint levellocals.getudmffloat
    levellocals.findhealthgroup secplane.isslope destructible.projectilehitplane
    destructible.projectilehitlinedef destructible.geometrylineattack
    destructible.geometryradiusattack destructible.checklinedefvulnerable
    destructible.checksectorvulnerable
    sector.get3dfloor sector.get3dfloorcount sector.getattached sector.getattachedcount
    sector.planemoving sector.getheightsec sector.getterrain sector.adjustfloorclip
    sector.getportaltype sector.portalislinked
    sector.getportaldisplacement sector.gethealth sector.islinked
    line.islineportal line.isvisualportal line.getportaldestination line.getportalflags
    line.getportalalignment line.getportaltype line.getportaldisplacement line.gethealth
    line.getportalanglediff playerinfo.getplayerclassnum playerinfo.getskin playerinfo.getgender
    playerinfo.getnoautostartmap
    playerinfo.getaveragelatency fcheckposition._constructor fcheckposition._destructor
"""


def zero(world: World) -> None:
    """Serves for any such result, since each bank has its own registers."""
    world.push_int(0)
    world.push_vector2(0.0, 0.0)
    world.push_text("")
    world.push_ref(None)


def yes(world: World) -> None:
    world.push_bool(True)


def is_frozen(world: World) -> None:
    world.push_int(world.level.ints[level_slots.FROZEN])


def set_frozen(world: World) -> None:
    world.level.ints[level_slots.FROZEN] = 1 if world.take_bool() else 0


def _permission(what: str) -> WorldNative:
    def ask(world: World) -> None:
        world.push_bool(world.game.settings.allows(what))

    return ask


def checksum(world: World) -> None:
    """The engine's is a digest of the map's lumps. This one serves only to tell maps apart."""
    data = world.level.plan.data
    digest = hashlib.sha256(repr((data.things, data.lines, data.sides, data.sectors)).encode())
    world.push_text(digest.hexdigest()[:32])


def point_in_sector(world: World) -> None:
    world.push_ref(world.level.sector_at(world.take_float(), world.take_float()))


def is_point_in_level(world: World) -> None:
    x, y, z = world.take_float(), world.take_float(), world.take_float()
    level = world.level
    sector = level.sector_at(x, y)
    # The first line that it sees has a sector on its side, unless it is in the void.
    met = lines_along(level, x, y, level.plan.left + float(level.plan.columns) * 128 + 1, y)
    is_inside = len(met) > 0 and (met[0].line.back is not None or met[0].line.side_of(x, y) == 0)
    world.push_bool(is_inside and sector.floor <= z <= sector.ceiling)


def _take_line(world: World) -> Line:
    line = world.take_line()
    if line is None:
        raise world.abort("tried to read from address zero")
    return line


def point_on_line_side(world: World) -> None:
    world.take_ref()
    world.push_int(_take_line(world).side_of(world.take_float(), world.take_float()))


def box_on_line_side(world: World) -> None:
    world.take_ref()
    x, y, radius = world.take_float(), world.take_float(), world.take_float()
    world.push_int(_take_line(world).side_of_box(x, y, radius))


def actor_on_line_side(world: World) -> None:
    world.take_ref()
    actor = world.take_actor()
    world.push_int(_take_line(world).side_of_box(actor.x, actor.y, actor.radius))


def floor_of(world: World) -> None:
    """Some callers also take its sector, and a 3D floor."""
    sector = world.take_sector()
    world.push_float(sector.floor)
    world.push_ref(sector)
    world.push_ref(None)


def ceiling_of(world: World) -> None:
    sector = world.take_sector()
    world.push_float(sector.ceiling)
    world.push_ref(sector)
    world.push_ref(None)


def plane_height(world: World) -> None:
    sector = world.take_sector()
    world.push_float(sector.ceiling if world.take_int() else sector.floor)


def get_texture(world: World) -> None:
    sector = world.take_sector()
    world.push_int(sector.ceiling_pic if world.take_int() else sector.floor_pic)


def get_light(world: World) -> None:
    world.push_int(world.take_sector().ints[sector_slots.LIGHT_LEVEL])


def set_light(world: World) -> None:
    sector = world.take_sector()
    sector.ints[sector_slots.LIGHT_LEVEL] = min(max(world.take_int(), -32768), 32767)


def sector_friction(world: World) -> None:
    floats = world.take_sector().floats
    world.push_vector2(floats[sector_slots.FRICTION], floats[sector_slots.MOVE_FACTOR])


def count_tags(world: World) -> None:
    world.push_bool(world.take_sector().tag != 0)


def get_tag(world: World) -> None:
    sector = world.take_sector()
    world.push_int(sector.tag if world.take_int() == 0 else 0)


def get_terrain(world: World) -> None:
    world.push_ref(world.game.constants["terrains"].refs[0])


def z_at_point(world: World) -> None:
    plane = world.take_object()
    world.push_float(get_float(plane, "d") * get_float(plane, "negic"))


def _side_vertex(is_first: bool) -> WorldNative:
    def get(world: World) -> None:
        side = world.take_object()
        line = get_ref(side, "linedef")
        is_start = line is not None and (get_ref(line, "sidedef") is side) == is_first
        world.push_ref(None if line is None else get_ref(line, "v1" if is_start else "v2"))

    return get


NATIVES: Final[dict[str, WorldNative]] = {
    **dict.fromkeys(ZERO.split(), zero),
    "levellocals.isfrozen": is_frozen,
    "levellocals.setfrozen": set_frozen,
    "levellocals.isjumpingallowed": _permission("jump"),
    "levellocals.iscrouchingallowed": _permission("crouch"),
    "levellocals.isfreelookallowed": _permission("freelook"),
    "levellocals.getchecksum": checksum,
    "levellocals.pointinsector": point_in_sector,
    "levellocals.ispointinlevel": is_point_in_level,
    "levellocals.pointonlineside": point_on_line_side,
    "levellocals.boxonlineside": box_on_line_side,
    "levellocals.actoronlineside": actor_on_line_side,
    "levellocals.getportalgroupcount": yes,
    "side.v1": _side_vertex(True),
    "side.v2": _side_vertex(False),
    "sector.nextlowestfloorat": floor_of,
    "sector.lowestfloorat": floor_of,
    "sector.centerfloor": floor_of,
    "sector.nexthighestceilingat": ceiling_of,
    "sector.highestceilingat": ceiling_of,
    "sector.centerceiling": ceiling_of,
    "sector.getplanetexz": plane_height,
    "sector.gettexture": get_texture,
    "sector.getlightlevel": get_light,
    "sector.getfloorlight": get_light,
    "sector.getceilinglight": get_light,
    "sector.setlightlevel": set_light,
    "sector.getfriction": sector_friction,
    "sector.counttags": count_tags,
    "sector.gettag": get_tag,
    "sector.getfloorterrain": get_terrain,
    "sector.portalblocksview": yes,
    "sector.portalblockssight": yes,
    "sector.portalblocksmovement": yes,
    "sector.portalblockssound": yes,
    "actor.getfloorterrain": get_terrain,
    "secplane.zatpoint": z_at_point,
}

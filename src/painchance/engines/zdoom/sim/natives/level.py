"""The level, its sectors and its lines."""

from __future__ import annotations

import hashlib
from typing import Final

from painchance.engines.zdoom.sim import events, handles
from painchance.engines.zdoom.sim.fields import get_float, get_ref, put_floats, put_int, put_ref
from painchance.engines.zdoom.sim.level.geometry import Line
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import line as line_slots
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.formats.mapdata import MapThing

DEATHMATCH_START: Final = 11
DEATHMATCH_SPAWN: Final = handles.generator("DMSpawn")
LINE_DAMAGED: Final = handles.hook("StaticEventHandler.WorldLineDamaged")
SECTOR_DAMAGED: Final = handles.hook("StaticEventHandler.WorldSectorDamaged")

# Those whose results are zero, false or null, for one player in a map that has no water, slopes,
# portals, 3D floors, moving or breakable planes, or conversations.
ZERO: Final = """
    actor.playernumber actor.checkfor3dfloorhit actor.checkfor3dceilinghit actor.hitwater
    actor.updatewaterlevel actor.checkfakefloortriggers actor.cantalk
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
    is_inside = True
    for number in level.plan.leaf_walls[level.leaf_at(x, y)]:
        is_inside = is_inside and level.lines[number].side_of(x, y) == 0
    world.push_bool(is_inside and sector.floor <= z <= sector.ceiling)


def _take_line(world: World) -> Line:
    line = world.take_line()
    if line is None:
        raise world.null_pointer()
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


def pick_deathmatch_start(world: World) -> None:
    starts = [it for it in world.level.plan.data.things if it.editor_number == DEATHMATCH_START]
    _push_start(world, starts[world.random(DEATHMATCH_SPAWN) % len(starts)] if starts else None)


def pick_player_start(world: World) -> None:
    number, options = world.take_int(), world.take_int()
    things = world.level.plan.data.things
    own = [it for it in things if it.editor_number == number + 1 and 0 <= number < 4]
    if not own or options & 1:
        world.cannot("a player's start picked at random")
    _push_start(world, own[-1] if own else None)


def _push_start(world: World, start: MapThing | None) -> None:
    world.push_vector3(float(start.x if start else 0), float(start.y if start else 0), 0.0)
    world.push_int(start.degrees if start else 0x7FFFFFFF)


def activate_line(world: World) -> None:
    if _take_line(world).ints[line_slots.SPECIAL] != 0:
        world.cannot("a line's special")
    world.push_bool(False)


def _damage_geometry(is_line: bool) -> WorldNative:
    """The handlers hear of it. Nothing in the map has health to lose."""

    def damage(world: World) -> None:
        hook = LINE_DAMAGED if is_line else SECTOR_DAMAGED
        if events.listens(world, hook):
            event = events.thing_event(world, None)
            put_ref(event, "damageline" if is_line else "damagesector", world.take_ref())
            put_ref(event, "damagesource", world.take_ref())
            amount = max(world.take_int(), 0)
            put_int(event, "damage", amount)
            put_int(event, "newdamage", amount)
            put_int(event, "damagetype", world.take_int())
            put_int(event, "damagelineside" if is_line else "damagesectorpart", world.take_int())
            put_int(event, "damageisradius", world.take_int())
            put_floats(event, "damageposition", [world.take_float() for _ in range(3)])
            events.send(world, hook, event)

    return damage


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
    "levellocals.pickdeathmatchstart": pick_deathmatch_start,
    "levellocals.pickplayerstart": pick_player_start,
    "line.activate": activate_line,
    "line.remoteactivate": activate_line,
    "destructible.damagelinedef": _damage_geometry(True),
    "destructible.damagesector": _damage_geometry(False),
}

"""Moving an actor, and trying where it fits."""

from __future__ import annotations

from typing import Final, final

from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.spawning import clear_interpolation
from painchance.engines.zdoom.sim.fields import get_ref
from painchance.engines.zdoom.sim.level.blockmap import link, unlink
from painchance.engines.zdoom.sim.physics import (
    bounce,
    contact,
    heights,
    impact,
    moves,
    position,
    teleport,
    z_movement,
)
from painchance.engines.zdoom.sim.physics.heights import adjust_floor_clip
from painchance.engines.zdoom.sim.physics.position import Spot
from painchance.engines.zdoom.sim.physics.stacking import actor_in_the_way
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import position as given_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import PLAIN
from painchance.engines.zdoom.vm.objects import Obj


@final
class Ripped(Obj):
    """What a script's FCheckPosition remembers between moves."""

    def __init__(self, victims: list[Actor]) -> None:
        super().__init__(PLAIN)
        self.victims = victims


def _spot_from(actor: Actor, given: Obj | None) -> Spot:
    spot = Spot(actor)
    if given is not None:
        spot.is_ripping = given.ints[given_slots.DO_RIPPING] != 0
        spot.is_walking = given.ints[given_slots.FROM_PMOVE] != 0
        spot.push_time = given.ints[given_slots.PUSH_TIME]
        ripped = given.refs[given_slots.LAST_RIPPED]
        spot.ripped = ripped.victims if isinstance(ripped, Ripped) else None
    return spot


def _report(actor: Actor, spot: Spot, given: Obj | None) -> None:
    if given is None:
        return
    floats, ints, refs = given.floats, given.ints, given.refs
    floats[given_slots.POS], floats[given_slots.POS + 1] = spot.x, spot.y
    floats[given_slots.POS + 2] = actor.z
    floats[given_slots.FLOOR_Z], floats[given_slots.CEILING_Z] = spot.floor_z, spot.ceiling_z
    floats[given_slots.DROPOFF_Z] = spot.dropoff_z
    ints[given_slots.FLOOR_PIC] = spot.floor_sector.floor_pic
    ints[given_slots.CEILING_PIC] = spot.ceiling_sector.ceiling_pic
    ints[given_slots.FLOAT_OK] = 1 if spot.float_ok else 0
    refs[given_slots.THING], refs[given_slots.STEP_THING] = actor, spot.step_thing
    refs[given_slots.CUR_SECTOR], refs[given_slots.CEILING_LINE] = spot.sector, spot.ceiling_line
    refs[given_slots.FLOOR_SECTOR] = spot.floor_sector
    refs[given_slots.CEILING_SECTOR] = spot.ceiling_sector
    refs[given_slots.LAST_RIPPED] = None if spot.ripped is None else Ripped(spot.ripped)


def clear_last_ripped(world: World) -> None:
    world.take_object().refs[given_slots.LAST_RIPPED] = None


def check_position(world: World) -> None:
    actor, x, y = world.take_actor(), world.take_float(), world.take_float()
    actors_only, given = world.take_bool(), world.take_ref()
    spot = _spot_from(actor, given)
    world.push_bool(position.check_position(world, actor, x, y, spot, actors_only))
    _report(actor, spot, given)


def try_move(world: World) -> None:
    actor, x, y = world.take_actor(), world.take_float(), world.take_float()
    dropoff, is_missile_check, given = world.take_int(), world.take_bool(), world.take_ref()
    spot = _spot_from(actor, given)
    world.push_bool(moves.try_move(world, actor, x, y, dropoff, spot, is_missile_check))
    _report(actor, spot, given)


def check_move(world: World) -> None:
    actor, x, y = world.take_actor(), world.take_float(), world.take_float()
    options, given = world.take_int(), world.take_ref()
    spot = _spot_from(actor, given)
    world.push_bool(moves.check_move(world, actor, x, y, options, spot))
    _report(actor, spot, given)


def test_location(world: World) -> None:
    world.push_bool(position.test_location(world, world.take_actor()))


def test_z(world: World) -> None:
    other = actor_in_the_way(world, world.take_actor(), world.take_bool())
    world.push_bool(other is None)
    world.push_ref(other)


def find_floor_ceiling(world: World) -> None:
    heights.find_floor_and_ceiling(world, world.take_actor(), world.take_int())


def set_origin(world: World) -> None:
    actor, x, y, z = world.take_actor(), world.take_float(), world.take_float(), world.take_float()
    heights.set_origin(world, actor, x, y, z, world.take_bool())


def set_xyz(world: World) -> None:
    actor = world.take_actor()
    actor.x, actor.y, actor.z = world.take_float(), world.take_float(), world.take_float()


def set_z(world: World) -> None:
    actor = world.take_actor()
    actor.z = world.take_float()


def add_z(world: World) -> None:
    actor = world.take_actor()
    actor.z += world.take_float()
    if not world.take_bool():
        actor.floats[at.PREV + 2] = actor.z


def forget_place(world: World) -> None:
    clear_interpolation(world.take_actor())


def link_to_world(world: World) -> None:
    link(world.level, world.take_actor())


def unlink_from_world(world: World) -> None:
    unlink(world.level, world.take_actor())


def teleport_move(world: World) -> None:
    actor, x, y, z = world.take_actor(), world.take_float(), world.take_float(), world.take_float()
    telefrags, is_made = world.take_bool(), world.take_bool()
    world.push_bool(teleport.teleport_move(world, actor, x, y, z, telefrags, is_made))


def teleport_actor(world: World) -> None:
    actor, x, y, z = world.take_actor(), world.take_float(), world.take_float(), world.take_float()
    world.push_bool(teleport.teleport(world, actor, x, y, z, world.take_float(), world.take_int()))


def spawn_teleport_fog(world: World) -> None:
    actor, x, y, z = world.take_actor(), world.take_float(), world.take_float(), world.take_float()
    teleport.spawn_teleport_fog(world, actor, x, y, z, world.take_bool(), world.take_bool())


def get_gravity(world: World) -> None:
    world.push_float(heights.gravity_of(world, world.take_actor()))


def get_friction(world: World) -> None:
    actor = world.take_actor()
    world.push_vector2(heights.friction_of(actor), heights.move_factor_of(actor))


def fall_and_sink(world: World) -> None:
    z_movement.fall(world.take_actor(), world.take_float(), world.take_float())


def hit_floor(world: World) -> None:
    impact.hit_floor(world, world.take_actor())
    world.push_bool(False)


def slam(world: World) -> None:
    world.push_bool(contact.slam(world, world.take_actor(), world.take_actor()))


def explode_missile(world: World) -> None:
    missile = world.take_actor()
    world.take_line()
    impact.explode_missile(world, missile, world.take_actor_or_none(), world.take_bool())


def do_missile_damage(world: World) -> None:
    impact.do_missile_damage(world, world.take_actor(), world.take_actor())


def bounce_actor(world: World) -> None:
    actor, other, is_on_top = world.take_actor(), world.take_actor_or_none(), world.take_bool()
    world.push_bool(other is not None and bounce.bounce_off_actor(world, actor, other, is_on_top))


def bounce_wall(world: World) -> None:
    actor = world.take_actor()
    saved = actor.blocking_line
    actor.refs[at.BLOCKING_LINE] = world.take_line() or saved
    world.push_bool(bounce.bounce_off_wall(world, actor))
    actor.refs[at.BLOCKING_LINE] = saved


def bounce_plane(world: World) -> None:
    actor, plane = world.take_actor(), world.take_object()
    for sector in world.level.sectors:
        is_ceiling = get_ref(sector, "ceilingplane") is plane
        if is_ceiling or get_ref(sector, "floorplane") is plane:
            world.push_bool(bounce.bounce_off_plane(world, actor, sector, is_ceiling))
            return
    world.cannot("bouncing off a plane that is no sector's")
    world.push_bool(False)


def clear_bounce(world: World) -> None:
    world.take_actor().ints[bounce.WORD] = 0


def reflect_off_actor(world: World) -> None:
    world.push_bool(bounce.reflect(world, world.take_actor(), world.take_actor()))


def undo_floor_clip(world: World) -> None:
    adjust_floor_clip(world.take_actor())


NATIVES: Final[dict[str, WorldNative]] = {
    "fcheckposition.clearlastripped": clear_last_ripped,
    "actor.checkposition": check_position,
    "actor.trymove": try_move,
    "actor.checkmove": check_move,
    "actor.testmobjlocation": test_location,
    "actor.testmobjz": test_z,
    "actor.findfloorceiling": find_floor_ceiling,
    "actor.setorigin": set_origin,
    "actor.setxyz": set_xyz,
    "actor.setz": set_z,
    "actor.addz": add_z,
    "actor.clearinterpolation": forget_place,
    "actor.linktoworld": link_to_world,
    "actor.unlinkfromworld": unlink_from_world,
    "actor.teleportmove": teleport_move,
    "actor.teleport": teleport_actor,
    "actor.spawnteleportfog": spawn_teleport_fog,
    "actor.getgravity": get_gravity,
    "actor.getfriction": get_friction,
    "actor.fallandsink": fall_and_sink,
    "actor.hitfloor": hit_floor,
    "actor.slam": slam,
    "actor.explodemissile": explode_missile,
    "actor.domissiledamage": do_missile_damage,
    "actor.bounceactor": bounce_actor,
    "actor.bouncewall": bounce_wall,
    "actor.bounceplane": bounce_plane,
    "actor.clearbounce": clear_bounce,
    "actor.reflectoffactor": reflect_off_actor,
    "actor.adjustfloorclip": undo_floor_clip,
}

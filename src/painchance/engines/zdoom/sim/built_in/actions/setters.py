"""The actions that change an actor's flags, figures and velocity."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.removal import counts_as_kill, destroy
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.level.blockmap import link, unlink
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import cosine, sine

PLAY_IDLE: Final = handles.hook("PlayerPawn.PlayIdle")
NO_CHANGE: Final = -1
RELATIVE: Final = 1
REPLACE: Final = 2


def _switch(on: list[int], off: list[int]) -> WorldNative:
    def switch(world: World) -> None:
        actor = world.take_actor()
        for flag in on:
            actor.set(flag)
        for flag in off:
            actor.clear(flag)

    return switch


def _int_setter(slot: int) -> WorldNative:
    def put(world: World) -> None:
        actor = world.take_actor()
        actor.ints[slot] = world.take_int()

    return put


def _pointed_setter(slot: int) -> WorldNative:
    def put(world: World) -> None:
        actor, value = world.take_actor(), world.take_float()
        chosen = pick(world, actor, world.take_int())
        if chosen is not None:
            chosen.floats[slot] = value
        world.push_bool(chosen is not None)

    return put


def _gravity(strength: float) -> WorldNative:
    def fall(world: World) -> None:
        actor = world.take_actor()
        actor.clear(flags.NOGRAVITY)
        actor.floats[at.GRAVITY] = strength

    return fall


def _light(level: int) -> WorldNative:
    return lambda world: _shine(world.take_actor(), level)


def _shine(actor: Actor, level: i64) -> None:
    player = actor.player
    if player is not None:
        player.ints[player_slots.EXTRA_LIGHT] = level


def light(world: World) -> None:
    _shine(world.take_actor(), min(max(world.take_int(), -20), 20))


def set_gravity(world: World) -> None:
    actor = world.take_actor()
    actor.floats[at.GRAVITY] = min(max(world.take_float(), 0.0), 10.0)


def unset_floor_clip(world: World) -> None:
    actor = world.take_actor()
    actor.clear(flags.FLOORCLIP)
    actor.floats[at.FLOOR_CLIP] = 0.0


def set_arg(world: World) -> None:
    actor, index = world.take_actor(), world.take_int()
    if 0 <= index < 5:
        actor.ints[at.ARGS + index] = world.take_int()


def set_special(world: World) -> None:
    actor = world.take_actor()
    actor.ints[at.SPECIAL] = world.take_int()
    for index in range(5):
        actor.ints[at.ARGS + index] = world.take_int()


def turn(world: World) -> None:
    actor = world.take_actor()
    actor.angle += world.take_float()


def set_bob_phase(world: World) -> None:
    actor, phase = world.take_actor(), world.take_int()
    if 0 <= phase <= 63:
        actor.ints[at.FLOAT_BOB_PHASE] = phase


def set_scale(world: World) -> None:
    actor, x, y = world.take_actor(), world.take_float(), world.take_float()
    selector, keeps_zero = world.take_int(), world.take_bool()
    chosen = pick(world, actor, selector)
    if chosen is not None:
        chosen.floats[at.SCALE_X] = x
        chosen.floats[at.SCALE_Y] = y if y != 0 or keeps_zero else x


def set_pain_threshold(world: World) -> None:
    actor, threshold = world.take_actor(), world.take_int()
    chosen = pick(world, actor, world.take_int())
    if chosen is not None:
        chosen.ints[at.PAIN_THRESHOLD] = threshold


def sprite_offset(world: World) -> None:
    actor = world.take_actor()
    actor.floats[at.SPRITE_OFFSET] = world.take_float()
    actor.floats[at.SPRITE_OFFSET + 1] = world.take_float()


def clear_target(world: World) -> None:
    actor = world.take_actor()
    actor.refs[at.TARGET] = actor.refs[at.LAST_HEARD] = actor.refs[at.LAST_ENEMY] = None


def clear_tracer(world: World) -> None:
    world.take_actor().tracer = None


def change_link_flags(world: World) -> None:
    actor, no_blockmap, no_sector = world.take_actor(), world.take_int(), world.take_int()
    unlink(world.level, actor)
    if no_blockmap != NO_CHANGE:
        actor.put(flags.NOBLOCKMAP, no_blockmap != 0)
    if no_sector != NO_CHANGE:
        actor.put(flags.NOSECTOR, no_sector != 0)
    link(world.level, actor)


def make_friendly(world: World, actor: Actor, is_friendly: bool) -> None:
    """A_SetFriendly. Friends do not count among the level's monsters."""
    counted = counts_as_kill(actor)
    actor.put(flags.FRIENDLY, is_friendly)
    if actor.health > 0 and counted != counts_as_kill(actor):
        world.level.ints[level_slots.TOTAL_MONSTERS] += -1 if counted else 1


def set_friendly(world: World) -> None:
    make_friendly(world, world.take_actor(), world.take_bool())


def restore_render_style(world: World) -> None:
    actor = world.take_actor()
    defaults = actor.kind.defaults
    actor.put(flags.SHADOW, has_flag(defaults, flags.SHADOW))
    actor.put(flags.GHOST, has_flag(defaults, flags.GHOST))
    actor.ints[at.RENDER_STYLE] = defaults.ints[at.RENDER_STYLE]
    actor.floats[at.ALPHA] = defaults.floats[at.ALPHA]


def sink(world: World) -> None:
    actor, speed = world.take_actor(), world.take_float()
    is_under = actor.floats[at.FLOOR_CLIP] >= actor.height
    if not is_under:
        actor.floats[at.FLOOR_CLIP] += speed
    world.push_bool(is_under)


def rise(world: World) -> None:
    actor, speed = world.take_actor(), world.take_float()
    if actor.floats[at.FLOOR_CLIP] > 0:
        actor.floats[at.FLOOR_CLIP] = max(actor.floats[at.FLOOR_CLIP] - speed, 0.0)
    world.push_bool(actor.floats[at.FLOOR_CLIP] <= 0)


def face_movement(world: World) -> None:
    actor = world.take_actor()
    if actor.ints[at.MOVE_DIR] < 8:
        actor.angle = 45.0 * float(actor.ints[at.MOVE_DIR])


def check_player_done(world: World) -> None:
    actor = world.take_actor()
    if actor.player is None:
        destroy(world, actor)


def is_moving(actor: Actor) -> bool:
    return actor.vel_x != 0 or actor.vel_y != 0 or actor.vel_z != 0


def _rest(world: World, actor: Actor) -> None:
    """A player who has been brought to a halt stops running and bobbing."""
    player = actor.own_player
    if player is not None and not is_moving(actor):
        world.invoke(actor, PLAY_IDLE)
        player.floats[player_slots.VEL] = player.floats[player_slots.VEL + 1] = 0.0


def _set_velocity(world: World, actor: Actor, x: float, y: float, z: float) -> None:
    was_moving = is_moving(actor)
    actor.vel_x, actor.vel_y, actor.vel_z = x, y, z
    if was_moving:
        _rest(world, actor)


def stop(world: World) -> None:
    actor = world.take_actor()
    actor.stop()
    _rest(world, actor)


def scale_velocity(world: World) -> None:
    actor, scale = world.take_actor(), world.take_float()
    it = pick(world, actor, world.take_int())
    if it is not None:
        _set_velocity(world, it, it.vel_x * scale, it.vel_y * scale, it.vel_z * scale)


def change_velocity(world: World) -> None:
    actor, x, y, z = world.take_actor(), world.take_float(), world.take_float(), world.take_float()
    options = world.take_int()
    it = pick(world, actor, world.take_int())
    if it is None:
        return
    if options & RELATIVE:
        cos, sin = cosine(it.angle), sine(it.angle)
        x, y = x * cos - y * sin, x * sin + y * cos
    if not options & REPLACE:
        x, y, z = it.vel_x + x, it.vel_y + y, it.vel_z + z
    _set_velocity(world, it, x, y, z)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_setinvulnerable": _switch([flags.INVULNERABLE], []),
    "actor.a_unsetinvulnerable": _switch([], [flags.INVULNERABLE]),
    "actor.a_setreflective": _switch([flags.REFLECTIVE], []),
    "actor.a_unsetreflective": _switch([], [flags.REFLECTIVE]),
    "actor.a_setreflectiveinvulnerable": _switch([flags.REFLECTIVE, flags.INVULNERABLE], []),
    "actor.a_unsetreflectiveinvulnerable": _switch([], [flags.REFLECTIVE, flags.INVULNERABLE]),
    "actor.a_setshootable": _switch([flags.SHOOTABLE], [flags.NONSHOOTABLE]),
    "actor.a_unsetshootable": _switch([flags.NONSHOOTABLE], [flags.SHOOTABLE]),
    "actor.a_nogravity": _switch([flags.NOGRAVITY], []),
    "actor.a_hidething": _switch([flags.INVISIBLE], []),
    "actor.a_unhidething": _switch([], [flags.INVISIBLE]),
    "actor.a_setsolid": _switch([flags.SOLID], []),
    "actor.a_unsetsolid": _switch([], [flags.SOLID]),
    "actor.a_setfloat": _switch([flags.FLOAT], []),
    "actor.a_unsetfloat": _switch([], [flags.FLOAT]),
    "actor.a_setfloorclip": _switch([flags.FLOORCLIP], []),
    "actor.a_unsetfloorclip": unset_floor_clip,
    "actor.a_gravity": _gravity(1.0),
    "actor.a_lowgravity": _gravity(0.125),
    "actor.a_setgravity": set_gravity,
    "actor.a_setmass": _int_setter(at.MASS),
    "actor.a_setdamagetype": _int_setter(at.DAMAGE_TYPE),
    "actor.a_setripperlevel": _int_setter(at.RIPPER_LEVEL),
    "actor.a_setripmin": _int_setter(at.RIP_LEVEL_MIN),
    "actor.a_setripmax": _int_setter(at.RIP_LEVEL_MAX),
    "actor.a_setspeed": _pointed_setter(at.SPEED),
    "actor.a_setfloatspeed": _pointed_setter(at.FLOAT_SPEED),
    "actor.a_setspriteangle": _pointed_setter(at.SPRITE_ANGLE),
    "actor.a_setspriterotation": _pointed_setter(at.SPRITE_ROTATION),
    "actor.a_light": light,
    "actor.a_light0": _light(0),
    "actor.a_light1": _light(1),
    "actor.a_light2": _light(2),
    "actor.a_lightinverse": _light(-0x80000000),
    "actor.a_setarg": set_arg,
    "actor.a_setspecial": set_special,
    "actor.a_turn": turn,
    "actor.a_setfloatbobphase": set_bob_phase,
    "actor.a_setscale": set_scale,
    "actor.a_setpainthreshold": set_pain_threshold,
    "actor.a_spriteoffset": sprite_offset,
    "actor.a_cleartarget": clear_target,
    "actor.a_cleartracer": clear_tracer,
    "actor.a_changelinkflags": change_link_flags,
    "actor.a_setfriendly": set_friendly,
    "actor.restorerenderstyle": restore_render_style,
    "actor.sinkmobj": sink,
    "actor.raisemobj": rise,
    "actor.facemovementdirection": face_movement,
    "actor.a_checkplayerdone": check_player_done,
    "actor.a_stop": stop,
    "actor.a_scalevelocity": scale_velocity,
    "actor.a_changevelocity": change_velocity,
}

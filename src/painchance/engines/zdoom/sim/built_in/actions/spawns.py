"""A_SpawnItemEx and its kin."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at, has_flag
from painchance.engines.zdoom.sim.actors.relations import copy_friendliness
from painchance.engines.zdoom.sim.actors.removal import clear_counters, destroy, set_tid
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.firing import Firing
from painchance.engines.zdoom.sim.built_in.actions.setters import make_friendly
from painchance.engines.zdoom.sim.combat.common import bob_offset, is_missile
from painchance.engines.zdoom.sim.physics.position import test_location
from painchance.engines.zdoom.sim.physics.teleport import teleport_move
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import cosine, sine

SPAWN_ITEM_EX: Final = handles.generator("spawnitemex")
GRENADE: Final = handles.generator("Grenade")
MASSACRE: Final = handles.name("Massacre")

# SXF_
TRANSFER_TRANSLATION: Final = 1 << 0
ABSOLUTE_POSITION: Final = 1 << 1
ABSOLUTE_ANGLE: Final = 1 << 2
ABSOLUTE_VELOCITY: Final = 1 << 3
SET_MASTER: Final = 1 << 4
NO_CHECK_POSITION: Final = 1 << 5
TELEFRAG: Final = 1 << 6
TRANSFER_AMBUSH: Final = 1 << 8
TRANSFER_PITCH: Final = 1 << 9
TRANSFER_POINTERS: Final = 1 << 10
USE_BLOOD_COLOR: Final = 1 << 11
CLEAR_CALLER_TID: Final = 1 << 12
MULTIPLY_SPEED: Final = 1 << 13
TRANSFER_SPECIAL: Final = 1 << 15
CLEAR_CALLER_SPECIAL: Final = 1 << 16
NO_POINTERS: Final = 1 << 22
ORIGINATOR: Final = 1 << 23

SPECIAL_SLOTS: Final = [at.SPECIAL, *range(at.ARGS, at.ARGS + 5)]
# Each of these is a flag, and a slot that it affects.
COPIED_INTS: Final = [
    *[(TRANSFER_SPECIAL, it) for it in SPECIAL_SLOTS],
    (1 << 17, at.FILL_COLOR),
    (1 << 19, at.RENDER_STYLE),
    (1 << 24, at.SPRITE),
    (1 << 24, at.FRAME),
]
COPIED_FLOATS: Final = [
    (1 << 14, at.SCALE_X),
    (1 << 14, at.SCALE_Y),
    (1 << 18, at.ALPHA),
    (1 << 25, at.ROLL),
]
TO_ORIGINATOR: Final = [(SET_MASTER, at.MASTER), (1 << 20, at.TARGET), (1 << 21, at.TRACER)]
TO_SPAWNED: Final = [(1 << 26, at.TARGET), (1 << 27, at.MASTER), (1 << 28, at.TRACER)]


def _originator(world: World, actor: Actor) -> Actor | None:
    """Who fired it, if it is or was a missile."""
    found: Actor | None = actor
    while found is not None and is_missile(found, True):
        world.spend(100)
        found = found.target
    return found


def _enlist(world: World, monster: Actor, leader: Actor) -> None:
    player = leader.player
    if leader.has(flags.ISMONSTER):
        copy_friendliness(world, monster, leader, True, True)
    elif player is not None:
        make_friendly(world, monster, True)
        monster.ints[at.FRIEND_PLAYER] = 1
        attacker = actor_at(player, player_slots.ATTACKER)
        if attacker is not None and not attacker.has(flags.FRIENDLY):
            monster.refs[at.TARGET] = monster.refs[at.LAST_HEARD] = attacker


def _introduce(world: World, actor: Actor, made: Actor | None, options: i64) -> bool:
    """InitSpawnedItem. False if there was no room for a monster."""
    if made is None:
        return False
    if options & (TRANSFER_TRANSLATION | USE_BLOOD_COLOR) and not made.has(flags.DONTTRANSLATE):
        slot = at.TRANSLATION if options & TRANSFER_TRANSLATION else at.BLOOD_TRANSLATION
        made.ints[at.TRANSLATION] = actor.ints[slot]
    if options & TRANSFER_POINTERS:
        made.target, made.master, made.tracer = actor.target, actor.master, actor.tracer
    made.angle = actor.angle
    if options & TRANSFER_PITCH:
        made.pitch = actor.pitch
    originator = actor if options & ORIGINATOR else _originator(world, actor)
    if options & TELEFRAG:
        teleport_move(world, made, made.x, made.y, made.z, True)
    if not made.has(flags.ISMONSTER):
        if not options & TRANSFER_POINTERS:
            made.target = originator or actor
    elif not options & (NO_CHECK_POSITION | TELEFRAG) and not test_location(world, made):
        clear_counters(world, made)
        destroy(world, made)
        return False
    elif originator is not None and not options & NO_POINTERS:
        _enlist(world, made, originator)
    if options != 0:
        _hand_over(world, actor, made, originator, options)
    return True


def _hand_over(
    world: World, actor: Actor, made: Actor, originator: Actor | None, options: i64
) -> None:
    if options & NO_POINTERS:
        made.refs[at.LAST_HEARD] = None
        made.target = made.master = made.tracer = None
    for bit, slot in TO_ORIGINATOR:
        if options & bit:
            made.refs[slot] = originator
    for bit, slot in TO_SPAWNED:
        if options & bit:
            actor.refs[slot] = made
    for bit, slot in COPIED_INTS:
        if options & bit:
            made.ints[slot] = actor.ints[slot]
    for bit, slot in COPIED_FLOATS:
        if options & bit:
            made.floats[slot] = actor.floats[slot]
    if options & TRANSFER_AMBUSH:
        made.put(flags.AMBUSH, actor.has(flags.AMBUSH))
    if options & CLEAR_CALLER_TID:
        set_tid(world, actor, 0)
    if options & CLEAR_CALLER_SPECIAL:
        for slot in SPECIAL_SLOTS:
            actor.ints[slot] = 0


def init_spawned_item(world: World) -> None:
    actor, made = world.take_actor(), world.take_actor_or_none()
    world.push_bool(_introduce(world, actor, made, world.take_int()))


def is_massacred(world: World, actor: Actor) -> bool:
    return actor.ints[at.DAMAGE_TYPE] == world.name(MASSACRE)


def _is_barred(world: World, actor: Actor, kind: Class) -> bool:
    """The cheat that kills all monsters must leave no new ones."""
    return is_massacred(world, actor) and has_flag(kind.defaults, flags.ISMONSTER)


def _give(world: World, has_worked: bool, made: Actor | None) -> None:
    world.push_bool(has_worked)
    world.push_ref(made)


def _cannot_pay(world: World, firing: Firing, uses_ammo: bool) -> bool:
    return firing.is_from_layer and (
        firing.weapon is None or (uses_ammo and not firing.pays(world))
    )


def spawn_item(world: World) -> None:
    firing, kind = Firing(world), world.take_class()
    actor, distance, height = firing.actor, world.take_float(), world.take_float()
    uses_ammo, keeps_colors = world.take_bool(), world.take_bool()
    if kind is None or _is_barred(world, actor, kind) or _cannot_pay(world, firing, uses_ammo):
        _give(world, kind is not None, None)
        return
    x, y = actor.x + distance * cosine(actor.angle), actor.y + distance * sine(actor.angle)
    z = actor.z + (-actor.floats[at.FLOOR_CLIP] + bob_offset(world, actor) + height)
    made = calls.spawn(world, kind, x, y, z)
    options = (TRANSFER_TRANSLATION if keeps_colors else 0) | (SET_MASTER if uses_ammo else 0)
    _give(world, _introduce(world, actor, made, options), made)


def spawn_item_ex(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    x, y, z = world.take_float(), world.take_float(), world.take_float()
    vel_x, vel_y, vel_z = world.take_float(), world.take_float(), world.take_float()
    angle, options = world.take_float(), world.take_int()
    fail_chance, tid = world.take_int(), world.take_int()
    if (
        kind is None
        or (fail_chance > 0 and world.random(SPAWN_ITEM_EX) < fail_chance)
        or _is_barred(world, actor, kind)
    ):
        _give(world, kind is not None, None)
        return
    if not options & ABSOLUTE_ANGLE:
        angle += actor.angle
    cos, sin = cosine(angle), sine(angle)
    if not options & ABSOLUTE_POSITION:
        x, y = x * cos + y * sin, x * sin - y * cos
    if not options & ABSOLUTE_VELOCITY:
        vel_x, vel_y = vel_x * cos + vel_y * sin, vel_x * sin - vel_y * cos
    z = actor.z - actor.floats[at.FLOOR_CLIP] + bob_offset(world, actor) + z
    made = calls.spawn(world, kind, actor.x + x, actor.y + y, z)
    has_worked = _introduce(world, actor, made, options)
    if has_worked and made is not None:
        if tid != 0:
            set_tid(world, made, tid)
        scale = made.speed if options & MULTIPLY_SPEED else 1.0
        made.vel_x, made.vel_y, made.vel_z = vel_x * scale, vel_y * scale, vel_z * scale
        made.angle = angle
    _give(world, has_worked, made)


def throw_grenade(world: World) -> None:
    firing, kind = Firing(world), world.take_class()
    height, speed, lift = world.take_float(), world.take_float(), world.take_float()
    if kind is None or _cannot_pay(world, firing, world.take_bool()):
        _give(world, kind is not None, None)
        return
    actor, player = firing.actor, firing.actor.player
    height = -actor.floats[at.FLOOR_CLIP] + bob_offset(world, actor) + height + 35
    height += 0.0 if player is None else player.floats[player_slots.CROUCH_OFFSET]
    made = calls.spawn(world, kind, actor.x, actor.y, actor.z + height)
    if made is None:
        _give(world, False, None)
        return
    if speed != 0:
        made.speed = speed
    made.angle = actor.angle + float(world.rng(GRENADE).between(-4, 3)) * (360 / 256)
    cos, sin = cosine(made.angle), sine(made.angle)
    ahead, tilt = made.speed * cosine(-actor.pitch), lift * sine(actor.pitch)
    made.vel_x = ahead * cos + tilt * cos + actor.vel_x / 2
    made.vel_y = ahead * sin + tilt * sin + actor.vel_y / 2
    made.vel_z = made.speed * sine(-actor.pitch) + lift * cosine(actor.pitch)
    made.target = actor
    _give(world, True, made if calls.check_missile(world, made, actor.radius) else None)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.initspawneditem": init_spawned_item,
    "actor.a_spawnitem": spawn_item,
    "actor.a_spawnitemex": spawn_item_ex,
    "actor.a_throwgrenade": throw_grenade,
}

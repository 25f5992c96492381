"""Actor's virtuals for being hit and dying, and death by ice."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actions.status import NORMAL
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors.relations import angle_to
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.actors.spawning import spawn_health
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.built_in.actions.queries import run_special
from painchance.engines.zdoom.sim.built_in.actions.setters import is_moving
from painchance.engines.zdoom.sim.built_in.items.calls import present
from painchance.engines.zdoom.sim.built_in.items.item import meta_of
from painchance.engines.zdoom.sim.combat.common import (
    INFLICTOR_IS_PUFF,
    USE_ANGLE,
    thrust,
    weapon_of,
)
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import TICRATE, World, WorldNative
from painchance.engines.zdoom.vm.maths import divide, to_int
from painchance.engines.zdoom.vm.states import find_state

KICKBACK: Final = handles.generator("Kickback")
LINE_ATTACK: Final = handles.generator("LineAttack")
FREEZE_DEATH: Final = handles.generator("freezedeath")
CHUNKS: Final = handles.generator("FreezeDeathChunks")
ICE_TICS: Final = handles.generator("IceTics")
BLOOD_SPLATTER: Final = handles.hook("Actor.BloodSplatter")
BOSS_DEATH: Final = handles.hook("Actor.A_BossDeath")
SPAWN_BLOOD: Final = handles.hook("Actor.SpawnBlood")
BLOOD_TYPES: Final = [handles.field(f"Actor.BloodType{it}") for it in ("", "2", "3")]
BURN_HEIGHT: Final = handles.field("Actor.BurnHeight")
DEATH_HEIGHT: Final = handles.field("Actor.DeathHeight")
GIB_HEALTH: Final = handles.field("Actor.GibHealth")
OBITUARY: Final = handles.field("Actor.Obituary")
HIT_OBITUARY: Final = handles.field("Actor.HitObituary")
SELF_OBITUARY: Final = handles.field("Actor.SelfObituary")
WEAPON_KICKBACK: Final = handles.field("Weapon.Kickback")
FIRE: Final = handles.name("Fire")
MDK: Final = handles.name("MDK")
TELEFRAG: Final = handles.name("Telefrag")
ICE_CHUNK: Final = handles.kind("IceChunk")

UNSET: Final = -0x80000000
FROZEN: Final = [
    flags.SOLID, flags.SHOOTABLE, flags.NOBLOOD, flags.ICECORPSE, flags.PUSHABLE, flags.TELESTOMP,
    flags.CANPASS, flags.SLIDESONWALLS, flags.CRASHED,
]  # fmt: skip


def _kickback(world: World, inflictor: Actor | None, weapon: Actor | None) -> i64:
    kick: i64 = 0 if inflictor is None else inflictor.ints[at.PROJECTILE_KICKBACK]
    if kick == 0 and weapon is not None:
        kick = world.int_field(weapon, WEAPON_KICKBACK)
    elif kick == 0:
        kick = world.game.settings.game.kickback
    return to_int(float(kick) * world.skill.kickback_factor)


def apply_kickback(world: World) -> None:
    victim = world.take_actor()
    inflictor, source = world.take_actor_or_none(), world.take_actor_or_none()
    damage, angle = world.take_int(), world.take_float()
    damage_type, options = world.take_int(), world.take_int()
    weapon = None if source is None else weapon_of(source)
    is_puff = options & INFLICTOR_IS_PUFF != 0
    kick = _kickback(world, inflictor, weapon)
    if kick == 0:
        return
    origin = present(world, source if is_puff and source is not None else inflictor)
    if not options & USE_ANGLE:
        is_inside = origin.x == victim.x and origin.y == victim.y
        rng = world.rng(KICKBACK)
        angle = rng.real_between(0.0, 360.0) if is_inside else angle_to(origin, victim)
    push, mass = 10.0 if damage_type == world.name(MDK) else 32.0, victim.ints[at.MASS]
    if mass > 0:
        push = min(float(damage) * 0.125 * float(kick) / float(mass), push)
    if push < 0.01:
        push = 0.0
    is_shot_down = victim.health < damage < 40 and victim.z - origin.z > 64
    if is_shot_down and world.rng(KICKBACK).between(0, 1) != 0 and push < 10:
        stays = inflictor is not None and inflictor.has(flags.NOFORWARDFALL)
        if not (stays or victim.has(flags.NOGRAVITY) or victim.has(flags.NOFORWARDFALL)):
            angle, push = angle + 180, push * 4
    if is_puff and weapon is not None and calls.has_flagdef(weapon, "weapon.staff2_kickback"):
        push = 10.0
        if not victim.has(flags.NOGRAVITY):
            victim.vel_z += 5
    thrust(victim, push, angle)


def _bleed(
    world: World, victim: Actor, hook: i64, x: float, y: float, z: float, angle: float, last: i64
) -> None:
    world.push_ref(victim)
    world.push_vector3(x, y, z)
    world.push_float(angle)
    world.push_int(last)
    calls.finish(world, victim, hook, 3)


def spawn_line_attack_blood(world: World) -> None:
    victim, attacker = world.take_actor(), world.take_actor()
    x, y, z, angle = world.take_float(), world.take_float(), world.take_float(), world.take_float()
    offered, done = world.take_int(), world.take_int()
    if victim.has(flags.NOBLOOD) or victim.has(flags.DORMANT) or victim.has(flags.INVULNERABLE):
        return
    weapon = weapon_of(attacker)
    is_axe = weapon is not None and calls.has_flagdef(weapon, "weapon.axeblood")
    if not is_axe and not attacker.has(flags.BLOODSPLATTER):
        _bleed(world, victim, SPAWN_BLOOD, x, y, z, angle, done if done > 0 else offered)
    elif offered != 0:
        if is_axe:
            _bleed(world, victim, BLOOD_SPLATTER, x, y, z, angle, 1)
        if world.random(LINE_ATTACK) < 192:
            _bleed(world, victim, BLOOD_SPLATTER, x, y, z, angle, 0)


def get_blood_type(world: World) -> None:
    meta, index = meta_of(world.take_object()), world.take_int()
    name: i64 = world.int_field(meta, BLOOD_TYPES[index]) if 0 <= index <= 2 else 0
    kind = calls.class_named(world, name)
    world.push_class(None if kind is None else replacement_of(world, kind))


def get_gib_health(world: World) -> None:
    actor = world.take_actor()
    depth = world.int_field(meta_of(actor), GIB_HEALTH)
    if depth == UNSET:
        factor = world.game.settings.game.gib_factor
        world.push_int(-to_int(float(spawn_health(world, actor)) * factor))
    else:
        world.push_int(depth if depth < 0 else -depth)


def get_death_height(world: World) -> None:
    actor = world.take_actor()
    meta, is_burnt = meta_of(actor), actor.ints[at.DAMAGE_TYPE] == world.name(FIRE)
    height = world.float_field(meta, BURN_HEIGHT) if is_burnt else -1.0
    if height < 0:
        height = world.float_field(meta, DEATH_HEIGHT)
    world.push_float(actor.height * 0.25 if height < 0 else height)


def get_max_health(world: World) -> None:
    world.push_int(spawn_health(world, world.take_actor()))


def get_obituary(world: World) -> None:
    meta, means = meta_of(world.take_object()), world.take_int()
    text = meta.texts[world.slot(HIT_OBITUARY)] if means == world.name(calls.MELEE) else ""
    if means == world.name(TELEFRAG):
        text = "$OB_MONTELEFRAG"
    world.push_text(text or meta.texts[world.slot(OBITUARY)])


def get_self_obituary(world: World) -> None:
    world.push_text(meta_of(world.take_object()).texts[world.slot(SELF_OBITUARY)])


def squat_view(world: World) -> None:
    actor = world.take_actor()
    player = actor.own_player
    if player is not None:
        player.floats[player_slots.DELTA_VIEW_HEIGHT] = actor.vel_z / 8


def unblock(world: World) -> None:
    calls.plain(world, world.take_actor(), calls.NO_BLOCKING)


def freeze(world: World) -> None:
    actor = world.take_actor()
    actor.tics = 75 + world.random(FREEZE_DEATH) + world.random(FREEZE_DEATH)
    for flag in FROZEN:
        actor.set(flag)
    actor.height = actor.kind.defaults.floats[at.HEIGHT]
    actor.floats[at.ALPHA], actor.ints[at.RENDER_STYLE] = 1.0, NORMAL
    if actor.has(flags.STEALTH):
        actor.ints[at.VIS_DIR] = 0
    player = actor.player
    if player is not None:
        player.ints[player_slots.DAMAGE_COUNT] = player.ints[player_slots.POISON_COUNT] = 0
        player.ints[player_slots.BONUS_COUNT] = 0
    elif actor.has(flags.ISMONSTER) and actor.ints[at.SPECIAL] != 0:
        arguments = [int(actor.ints[at.ARGS + it]) for it in range(5)]
        run_special(world, actor, actor.ints[at.SPECIAL], arguments)
        actor.ints[at.SPECIAL] = 0


def _break_off(world: World, actor: Actor) -> None:
    rng = world.rng(CHUNKS)
    x = actor.x + float(rng.draw() - 128) * actor.radius / 128
    y = actor.y + float(rng.draw() - 128) * actor.radius / 128
    z = actor.z + float(rng.draw()) * actor.height / 255
    chunk = calls.spawn(world, world.find_class(ICE_CHUNK), x, y, z)
    if chunk is None:
        return
    state, step = state_at(chunk, at.SPAWN_STATE), rng.between(0, 2)
    if state is not None and state.owner.info is not None:
        own = state.owner.info.states
        state = own[state.index + step] if state.index + step < len(own) else None
    set_state(world, chunk, state)
    chunk.vel_x = float(rng.random2()) / 128
    chunk.vel_y = float(rng.random2()) / 128
    chunk.vel_z = divide(chunk.z - actor.z, actor.height) * 4


def shatter(world: World) -> None:
    actor = world.take_actor()
    if is_moving(actor) and not actor.has(flags.SHATTERING):
        actor.tics = 3 * TICRATE
        return
    actor.stop()
    count = max(4, to_int(actor.radius * actor.height) // 32)
    count = max(24, count + world.rng(CHUNKS).between(0, count // 4 - 1)) + 1
    world.spend(200 * count)
    for _ in range(count):
        _break_off(world, actor)
    if actor.player is not None:
        world.cannot("a frozen player's shattering")
        actor.tics = -1
        return
    if actor.has(flags.BOSSDEATH):
        calls.plain(world, actor, BOSS_DEATH)
    calls.plain(world, actor, calls.NO_BLOCKING)
    set_state(world, actor, find_state(actor.kind, ["null"]))


def melt_slowly(world: World) -> None:
    world.take_actor().tics = world.rng(ICE_TICS).between(70, 133)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.applykickback": apply_kickback,
    "actor.spawnlineattackblood": spawn_line_attack_blood,
    "actor.getbloodtype": get_blood_type,
    "actor.getgibhealth": get_gib_health,
    "actor.getdeathheight": get_death_height,
    "actor.getmaxhealth": get_max_health,
    "actor.getobituary": get_obituary,
    "actor.getselfobituary": get_self_obituary,
    "actor.playersquatview": squat_view,
    "actor.a_fall": unblock,
    "actor.a_screamandunblock": unblock,
    "actor.a_activeandunblock": unblock,
    "actor.a_freezedeath": freeze,
    "actor.a_genericfreezedeath": freeze,
    "actor.a_freezedeathchunks": shatter,
    "icechunk.a_icesettics": melt_slowly,
}

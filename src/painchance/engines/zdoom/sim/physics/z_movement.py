"""A tic of vertical movement: falling, floating and landing."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.relations import distance_2d
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn_health
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.level.geometry import Sector
from painchance.engines.zdoom.sim.physics import bounce, contact, impact
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.heights import (
    FLYING_FRICTION,
    gravity_of,
    settle_floor_clip,
)
from painchance.engines.zdoom.sim.physics.stacking import actor_in_the_way
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import SKY, TELEFRAG_DAMAGE, World
from painchance.engines.zdoom.vm.maths import sine, to_int
from painchance.engines.zdoom.vm.states import State, find_state, label_keys

FALL_AND_SINK: Final = handles.hook("Actor.FallAndSink")
GET_GIB_HEALTH: Final = handles.hook("Actor.GetGibHealth")
SQUAT_VIEW: Final = handles.hook("Actor.PlayerSquatView")
LANDING_RUMBLE: Final = handles.hook("Actor.PlayerLandedMakeRumble")
LANDING_GRUNT: Final = handles.hook("Actor.PlayerLandedMakeGruntSound")
VIEW_HEIGHT: Final = handles.field("PlayerPawn.ViewHeight")
FLY_BOB: Final = handles.field("PlayerPawn.FlyBob")
FALLING: Final = handles.name("Falling")
ICE: Final = handles.name("Ice")
SMASH: Final = handles.name("Smash")
EXTREME_CRASH: Final = label_keys("Crash.Extreme")


def move_vertically(world: World, actor: Actor, old_floor: float) -> None:
    if not actor.has(flags.CANPASS) and not actor.has(flags.SPECIAL):
        _move_z(world, actor, old_floor)
        return
    other = _actor_met(world, actor)
    if other is None:
        _move_z(world, actor, old_floor)
        actor.clear(flags.ONMOBJ)
        return
    pull = world.level.floats[level_slots.GRAVITY] * actor.sector.floats[sector_slots.GRAVITY]
    if actor.player and actor.vel_z < pull * (-1 / 100) and not actor.has(flags.NOGRAVITY):
        _land_player(world, actor, other)
    if other.top - actor.z <= actor.floats[at.MAX_STEP_HEIGHT]:
        player = actor.own_player
        if player is not None:
            recovery = _lower_view(world, actor, player, other.top - actor.z)
            if recovery > player.floats[player_slots.DELTA_VIEW_HEIGHT]:
                player.floats[player_slots.DELTA_VIEW_HEIGHT] = recovery
        actor.z = other.top
    contact.bump(world, actor, other)
    if actor.vel_z != 0 and actor.has(flags.ALLOWBOUNCEONACTORS):
        if actor.has(flags.MISSILE):
            impact.do_missile_damage(world, actor, other)
        if not bounce.bounce_off_actor(world, actor, other, True) and actor.has(flags.MISSILE):
            impact.explode_missile(world, actor, other)
    else:
        actor.set(flags.ONMOBJ)
        actor.vel_z = 0.0
        crash(world, actor)


def _actor_met(world: World, actor: Actor) -> Actor | None:
    """P_CheckOnmobj."""
    saved = actor.z
    actor.z += actor.vel_z
    _float(actor)
    if _hovers(actor):
        actor.z += sine(4.5 * float(world.time))
    actor.z = max(actor.z, actor.floor_z)
    if actor.top > actor.ceiling_z:
        actor.z = actor.ceiling_z - actor.height
    other = actor_in_the_way(world, actor, False)
    if other is not None and other is not actor.blocker:
        contact.collided(world, actor, other)
    actor.z = saved
    return other


def _hovers(actor: Actor) -> bool:
    return actor.player is not None and actor.has(flags.NOGRAVITY) and actor.z > actor.floor_z


def _float(actor: Actor) -> None:
    """Toward its target's height, when that is near."""
    target = actor.target if actor.has(flags.FLOAT) else None
    if target is not None and not actor.has(flags.SKULLFLY) and not actor.has(flags.INFLOAT):
        rise, speed = target.center - actor.z, actor.floats[at.FLOAT_SPEED]
        if distance_2d(actor, target) < abs(rise * 3):
            actor.z += speed if rise > 0 else -speed


def _lower_view(world: World, actor: Actor, player: Player, rise: float) -> float:
    """For a step up. Gives the speed at which the view should recover."""
    player.floats[player_slots.VIEW_HEIGHT] -= rise
    usual = world.float_field(actor, VIEW_HEIGHT) + player.floats[player_slots.CROUCH_VIEW_DELTA]
    return (usual - player.floats[player_slots.VIEW_HEIGHT]) / 8


def fall(actor: Actor, gravity: float, old_floor: float) -> None:
    """AActor::FallAndSink."""
    if actor.z > actor.floor_z and not actor.has(flags.NOGRAVITY):
        is_off_ledge = actor.vel_z == 0 and old_floor > actor.floor_z and actor.z == old_floor
        actor.vel_z -= gravity + gravity if is_off_ledge else gravity


def _move_z(world: World, actor: Actor, old_floor: float) -> None:
    """P_ZMovement."""
    gravity, player = gravity_of(world, actor), actor.own_player
    if player is not None and actor.z < actor.floor_z:
        recovery = _lower_view(world, actor, player, actor.floor_z - actor.z)
        player.floats[player_slots.DELTA_VIEW_HEIGHT] = recovery
    actor.z += actor.vel_z
    function = world.override(actor, FALL_AND_SINK)
    if function is None:
        fall(actor, gravity, old_floor)
    else:
        world.push_ref(actor)
        world.push_vector2(gravity, old_floor)
        world.call(function)
    if not actor.has(flags.DORMANT):
        _float(actor)
    if _hovers(actor):
        if world.game.settings.number("fviewbob"):
            actor.z += sine(4.5 * float(world.time)) / 8 * world.float_field(actor, FLY_BOB, 1.0)
        if not actor.has(flags.NOFRICTION):
            actor.vel_z *= FLYING_FRICTION
    if actor.z <= actor.floor_z:
        actor.refs[at.BLOCKING_FLOOR] = actor.sector
        if actor.has(flags.MISSILE) and not actor.has(flags.NOCLIP):
            _land_missile(world, actor)
            return
        if not _land(world, actor):
            return
    settle_floor_clip(actor)
    if actor.top > actor.ceiling_z:
        _meet_ceiling(world, actor)


def _bounce(world: World, actor: Actor, is_ceiling: bool) -> None:
    sector = actor.refs[at.CEILING_SECTOR if is_ceiling else at.FLOOR_SECTOR]
    if isinstance(sector, Sector):
        bounce.bounce_off_plane(world, actor, sector, is_ceiling)


def _land_missile(world: World, actor: Actor) -> None:
    actor.z = actor.floor_z
    on_sky = actor.ints[at.FLOOR_PIC] == SKY
    if actor.has(flags.BOUNCEONFLOORS):
        _bounce(world, actor, False)
    elif actor.has(flags.NOEXPLODEFLOOR):
        impact.hit_floor(world, actor)
        actor.vel_z = 0.0
    elif actor.has(flags.FLOORHUGGER) and not actor.has(flags.NODROPOFF):
        return
    elif on_sky and not actor.has(flags.SKYEXPLODE):
        destroy(world, actor)
    else:
        impact.hit_floor(world, actor)
        impact.explode_missile(world, actor, None, on_sky)


def _land(world: World, actor: Actor) -> bool:
    """False if it is ice, and shatters."""
    if actor.has(flags.MBFBOUNCER) and actor.vel_z != 0:
        _bounce(world, actor, False)
    if actor.vel_z < -23 and actor.has(flags.ISMONSTER):
        _hurt_monster(world, actor)
    actor.z = actor.floor_z
    if actor.vel_z < 0:
        impact.hit_floor(world, actor)
        hard = actor.floats[at.LANDING_SPEED]
        if actor.ints[at.DAMAGE_TYPE] == world.name(ICE) and actor.vel_z < hard:
            actor.tics = 1
            actor.stop()
            return False
        if actor.has(flags.SMASHABLE):
            hurt(world, actor, None, None, actor.health, world.name(SMASH))
        player = actor.player
        if player is not None:
            if player.ints[player_slots.JUMP_TICS] < 0 or actor.vel_z < hard:
                player.ints[player_slots.JUMP_TICS] = 7
            if actor.vel_z < hard and not actor.has(flags.NOGRAVITY):
                _land_player(world, actor, None)
        actor.vel_z = 0.0
    if actor.has(flags.SKULLFLY):
        actor.vel_z = -actor.vel_z
    crash(world, actor)
    return True


def _hurt_monster(world: World, actor: Actor) -> None:
    """P_MonsterFallingDamage."""
    rules = world.game.settings.map.flags
    if "monsterfallingdamage" in rules or actor.has(flags.FALLDAMAGE):
        damage: i64 = TELEFRAG_DAMAGE
        if "propermonsterfallingdamage" in rules and actor.vel_z >= -35:
            damage = to_int((-actor.vel_z - 23) * 6)
        hurt(world, actor, None, None, damage, world.name(FALLING))


def _land_player(world: World, actor: Actor, other: Actor | None) -> None:
    """PlayerLandedOnThing."""
    if world.game.settings.map.falling_damage and actor.vel_z < -19:
        world.cannot("the player's falling damage")
    for hook in (SQUAT_VIEW, LANDING_RUMBLE, LANDING_GRUNT):
        function = (world.virtual if hook == SQUAT_VIEW else world.override)(actor, hook)
        if function is not None:
            world.push_ref(actor)
            world.push_ref(other)
            world.call(function)


def _meet_ceiling(world: World, actor: Actor) -> None:
    actor.refs[at.BLOCKING_CEILING] = actor.sector
    actor.z = actor.ceiling_z - actor.height
    if actor.has(flags.BOUNCEONCEILINGS):
        _bounce(world, actor, True)
        return
    actor.vel_z = min(-actor.vel_z if actor.has(flags.SKULLFLY) else actor.vel_z, 0.0)
    if actor.has(flags.MISSILE) and not (actor.has(flags.NOCLIP) or actor.has(flags.CEILINGHUGGER)):
        on_sky = actor.ints[at.CEILING_PIC] == SKY
        if on_sky and not actor.has(flags.SKYEXPLODE):
            destroy(world, actor)
        else:
            impact.explode_missile(world, actor, None, on_sky)


def gib_health(world: World, actor: Actor) -> i64:
    """AActor::GetGibHealth."""
    function = world.virtual(actor, GET_GIB_HEALTH)
    if function is None:
        return -spawn_health(world, actor)
    world.push_ref(actor)
    world.call(function)
    return world.take_int()


def crash(world: World, actor: Actor) -> None:
    """AActor::Crash: a corpse comes to rest."""
    if not (actor.has(flags.CORPSE) or actor.has(flags.KILLED)) or actor.has(flags.CRASHED):
        return
    if actor.has(flags.DONTCORPSE) or actor.has(flags.ICECORPSE):
        return
    is_extreme, kind = actor.health < gib_health(world, actor), actor.kind
    state: State | None = None
    if actor.ints[at.DAMAGE_TYPE] != 0:
        cause = world.program.names.text(actor.ints[at.DAMAGE_TYPE])
        if is_extreme:
            state = find_state(kind, label_keys(f"Crash.Extreme.{cause}"), True)
        state = state or find_state(kind, label_keys(f"Crash.{cause}"), True)
    state = state or find_state(kind, EXTREME_CRASH if is_extreme else impact.CRASH)
    if state is not None:
        set_state(world, actor, state)
    actor.set(flags.CRASHED)

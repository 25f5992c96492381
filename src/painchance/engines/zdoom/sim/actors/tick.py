"""Actor.Tick."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.map_things import respawn
from painchance.engines.zdoom.sim.actors.relations import set_velocity
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.actors.states import check_no_delay, set_state
from painchance.engines.zdoom.sim.level.blockmap import link, unlink
from painchance.engines.zdoom.sim.level.exposure import FRICTION
from painchance.engines.zdoom.sim.level.geometry import EPSILON
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.xy_movement import move_xy
from painchance.engines.zdoom.sim.physics.z_movement import crash, move_vertically
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import sector as sector_slots
from painchance.engines.zdoom.sim.world import TICRATE, World
from painchance.engines.zdoom.vm.maths import atan2, cosine, sine
from painchance.engines.zdoom.vm.states import CAN_RAISE

NIGHTMARE_RESPAWN: Final = handles.generator("NightmareRespawn")
ROCKET_TRAIL: Final = handles.generator("RocketTrail")
CHECK_UNMORPH: Final = handles.hook("Actor.CheckUnmorph")
DO_EFFECT: Final = handles.hook("Inventory.DoEffect")
BEHAVIOR_TICK: Final = handles.hook("Behavior.Tick")
ROCKET_SMOKE: Final = handles.kind("RocketSmokeTrail")
GRENADE_SMOKE: Final = handles.kind("GrenadeSmokeTrail")
POISON: Final = handles.name("Poison")
EFFECTS: Final = 20  # the word of flags


def is_frozen(world: World, actor: Actor) -> bool:
    """AActor::isFrozen."""
    if actor.ints[at.FREEZE_TICS] != 0:
        return True
    if world.level.ints[level_slots.FROZEN] == 0 or actor.has(flags.NOTIMEFREEZE):
        return False
    player = actor.player
    return player is None or player.ints[player_slots.TIME_FREEZER] == 0


def tick_actor(world: World, actor: Actor) -> None:
    """AActor::Tick."""
    if actor.refs[at.ALTERNATIVE] is not None and _is_left_to_morph(world, actor):
        return
    if actor.ints[at.FREEZE_TICS] != 0:
        actor.ints[at.FREEZE_TICS] -= 1
        return
    if actor.refs[at.CUR_STATE] is None:
        destroy(world, actor)
        return
    if actor.behaviors is not None and not is_frozen(world, actor):
        tick_behaviors(world, actor)
    is_ghost = actor.has(flags.NOINTERACTION)
    if not is_ghost:
        item = actor.inventory
        while item is not None:
            function = world.override(item, DO_EFFECT)
            if function is not None:
                world.push_ref(item)
                world.call(function)
            world.spend(1)
            item = item.inventory
        if actor.has(flags.UNMORPHED):
            return
    if is_frozen(world, actor):
        if actor.has(flags.BOSSCUBE):
            actor.ints[at.SPECIAL2] += 1
        return
    if is_ghost:
        _drift(world, actor)
    elif not _move(world, actor):
        return

    if actor.refs[at.CUR_STATE] is None:
        destroy(world, actor)
        return
    if not check_no_delay(world, actor):
        return
    if actor.sector.ints[sector_slots.DAMAGE_AMOUNT] | actor.sector.ints[sector_slots.SPECIAL]:
        world.cannot("a sector's special or damage")
    if actor.tics != -1:
        actor.tics -= 1
        state = actor.state
        if actor.tics <= 0 and not set_state(world, actor, None if state is None else state.next):
            return
    if world.game.settings.respawn_tics != 0 or actor.has(flags.ALWAYSRESPAWN):
        _wait_to_respawn(world, actor)


def _is_left_to_morph(world: World, actor: Actor) -> bool:
    if actor_at(actor, at.ALTERNATIVE) is None or actor.player is not None:
        return False
    if actor.has(flags.UNMORPHED):
        return True
    function = world.virtual(actor, CHECK_UNMORPH)
    if function is None:
        return False
    world.push_ref(actor)
    world.call(function)
    return world.take_bool()


def tick_behaviors(world: World, actor: Actor) -> None:
    behaviors = [it for it in actor.behaviors or [] if not it.is_destroyed]
    if len(behaviors) > 1:
        world.cannot("the order of one actor's several behaviors")
    for it in behaviors:
        if not it.is_destroyed:
            world.invoke(it, BEHAVIOR_TICK)


def _drift(world: World, actor: Actor) -> None:
    if actor.vel_x != 0 or actor.vel_y != 0 or actor.vel_z != 0 or not actor.has(flags.NOBLOCKMAP):
        unlink(world.level, actor)
        actor.set(flags.NOBLOCKMAP)
        actor.x += actor.vel_x
        actor.y += actor.vel_y
        actor.z += actor.vel_z
        link(world.level, actor)


def _move(world: World, actor: Actor) -> bool:
    """False if that was the end of the actor."""
    if actor.ints[EFFECTS] != 0 or actor.has(flags.STEALTH):
        _smoke(world, actor)
        _fade(actor)
    if actor.has(flags.VFRICTION) and actor.health > 0:
        if abs(actor.vel_z) < 0.25:
            actor.vel_z = 0.0
            actor.clear(flags.VFRICTION)
        else:
            actor.vel_z *= FRICTION
    if actor.has(flags.MISSILE) and actor.vel_x == 0 and actor.vel_y == 0:
        if not actor.is_zero_damage:
            set_velocity(actor, EPSILON, actor.angle)  # or it would hit nothing
    refs = actor.refs
    refs[at.BLOCKING_MOBJ] = refs[at.MOVEMENT_BLOCKING_LINE] = None
    refs[at.BLOCKING_FLOOR] = refs[at.BLOCKING_CEILING] = None
    old_floor = actor.floor_z
    move_xy(world, actor)
    if _is_gone(actor):
        return False
    if actor.vel_x == 0 and actor.vel_y == 0:
        actor.clear(flags.BLASTED)
        if actor.has(flags.TOUCHY) and not actor.is_sentient:
            actor.set(flags.ARMED)
    if actor.vel_z != 0 or actor.z != actor.floor_z or actor.refs[at.BLOCKING_MOBJ] is not None:
        move_vertically(world, actor, old_floor)
    else:
        crash(world, actor)
    if _is_gone(actor):
        return False
    if actor.ints[at.POISON_DURATION_RECEIVED] != 0:
        _suffer_poison(world, actor)
    return True


def _is_gone(actor: Actor) -> bool:
    """A function, since mypy would take a second test of the attribute for dead code."""
    return actor.is_destroyed


def _suffer_poison(world: World, actor: Actor) -> None:
    if world.time % (actor.ints[at.POISON_PERIOD_RECEIVED] or TICRATE) == 0:
        kind = actor.ints[at.POISON_DAMAGE_TYPE_RECEIVED] or world.name(POISON)
        amount = actor.ints[at.POISON_DAMAGE_RECEIVED]
        hurt(world, actor, None, actor_at(actor, at.POISONER), amount, kind)
        actor.ints[at.POISON_DURATION_RECEIVED] -= 1
        if actor.ints[at.POISON_DURATION_RECEIVED] == 0:
            actor.ints[at.POISON_DAMAGE_RECEIVED] = 0


def _smoke(world: World, actor: Actor) -> None:
    is_rocket = actor.has(flags.ROCKETTRAIL)
    if not is_rocket and not actor.has(flags.GRENADETRAIL):
        return
    count: i64 = (actor.ints[at.SMOKE_COUNTER] + 1) & 255
    is_due = count == (4 if is_rocket else 8)
    actor.ints[at.SMOKE_COUNTER] = 0 if is_due else count
    kind = world.find_class(ROCKET_SMOKE if is_rocket else GRENADE_SMOKE)
    if not is_due or kind is None:
        return
    x, y, z = -actor.vel_x, -actor.vel_y, -actor.vel_z
    if not is_rocket:
        heading = atan2(actor.vel_y, actor.vel_x)
        x = -cosine(heading) * actor.radius * 2 + float(world.random(ROCKET_TRAIL)) / 64
        y = -sine(heading) * actor.radius * 2 + float(world.random(ROCKET_TRAIL)) / 64
        z = -actor.height * actor.vel_z / 8 + actor.height * (2 / 3)
    smoke = spawn(world, kind, actor.x + x, actor.y + y, actor.z + z)
    if smoke is not None:
        smoke.tics = max(smoke.tics - (world.random(ROCKET_TRAIL) & 3), 1)
        smoke.set(flags.INVISIBLE)


def _fade(actor: Actor) -> None:
    alpha, direction = actor.floats[at.ALPHA], actor.ints[at.VIS_DIR]
    if actor.has(flags.VISIBILITYPULSE):
        alpha += 1 / 32 if direction > 0 else -1 / 32
        if direction > 0 and alpha >= 1:
            alpha, direction = 1.0, -1
        elif direction <= 0 and alpha <= 0.25:
            alpha, direction = 0.25, 1
    elif actor.has(flags.STEALTH) and direction > 0:
        alpha += 2 / 35
        if alpha > 1:
            alpha, direction = 1.0, 0
    elif actor.has(flags.STEALTH) and direction < 0:
        alpha -= 1.5 / 35
        if alpha < actor.floats[at.STEALTH_ALPHA]:
            alpha, direction = actor.floats[at.STEALTH_ALPHA], 0
    actor.floats[at.ALPHA], actor.ints[at.VIS_DIR] = alpha, direction


def _wait_to_respawn(world: World, actor: Actor) -> None:
    state = actor.state
    if actor.tics != -1 and (state is None or not state.flags & CAN_RAISE):
        return
    if not actor.has(flags.ALWAYSRESPAWN):
        if not actor.has(flags.ISMONSTER) or actor.has(flags.DORMANT):
            return
        limit = world.skill.respawn_limit
        if actor.has(flags.NEVERRESPAWN) or 0 < limit <= actor.ints[at.SKILL_RESPAWN_COUNT]:
            return
    actor.ints[at.MOVE_COUNT] += 1
    is_due = actor.ints[at.MOVE_COUNT] >= world.game.settings.respawn_tics
    if is_due and world.time & 31 == 0 and world.random(NIGHTMARE_RESPAWN) <= 4:
        respawn(world, actor)

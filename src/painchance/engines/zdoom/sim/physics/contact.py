"""What happens when a moving actor overlaps another."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, state_at
from painchance.engines.zdoom.sim.actors import relations
from painchance.engines.zdoom.sim.actors.spawning import activate
from painchance.engines.zdoom.sim.actors.states import set_idle, set_state
from painchance.engines.zdoom.sim.combat.common import FORCED
from painchance.engines.zdoom.sim.physics import impact
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import TICRATE, World
from painchance.engines.zdoom.vm.maths import length2, to_int
from painchance.engines.zdoom.vm.states import find_state, label_keys

if TYPE_CHECKING:
    from painchance.engines.zdoom.sim.physics.position import Spot

CAN_COLLIDE_WITH: Final = handles.hook("Actor.CanCollideWith")
COLLIDED_WITH: Final = handles.hook("Actor.CollidedWith")
SLAM: Final = handles.hook("Actor.Slam")
TOUCH: Final = handles.hook("Actor.Touch")
MELEE: Final = handles.name("Melee")
SLAM_LABEL: Final = label_keys("Slam")

# An actor's activation type
THING_TARGETS: Final = 0x2
TRIGGER_TARGETS: Final = 0x4
MONSTER_TRIGGER: Final = 0x8
MISSILE_TRIGGER: Final = 0x10
ACTIVATE: Final = 0x100
DEACTIVATE: Final = 0x200
SWITCH: Final = 0x400


def passes(world: World, mover: Actor, other: Actor, spot: Spot) -> bool:
    """PIT_CheckThing, for two that overlap as seen from above."""
    is_solid, is_touchy = other.has(flags.SOLID), other.has(flags.TOUCHY)
    if not (is_solid or is_touchy or other.has(flags.SPECIAL) or other.has(flags.SHOOTABLE)):
        return True
    if goes_through(world, mover, other):
        return True
    mover.refs[at.BLOCKING_MOBJ] = other
    top, step = other.top, mover.floats[at.MAX_STEP_HEIGHT]
    is_missile, is_bridge = mover.has(flags.MISSILE), other.has(flags.ACTLIKEBRIDGE)
    if is_bridge and is_solid and _is_walker(mover) and spot.floor_z <= top <= mover.z + step:
        spot.step_thing, spot.floor_z = other, top
    is_escaping = is_solid and _is_escaping(mover, other, spot)
    if (mover.has(flags.CANPASS) or is_bridge) and not (is_missile and impact.rips(mover, other)):
        if other.has(flags.SPECIAL):
            if mover.z > top or mover.top < other.z:
                return True
        elif mover.has(flags.DONTOVERLAP) and other.has(flags.DONTOVERLAP):
            return is_escaping
        elif mover.z >= top or mover.top <= other.z:
            return True

    is_firm = mover.has(flags.SOLID) or mover.has(flags.BLOCKEDBYSOLIDACTORS)
    can_hit = is_firm or is_missile or mover.has(flags.BLASTED) or mover.has(flags.MBFBOUNCER)
    if can_hit and (is_solid or is_touchy or other.has(flags.BUMPSPECIAL)):
        if not can_collide(world, mover, other):
            return True
    if is_touchy and _sets_off(world, mover, other):
        other.clear(flags.ARMED)
        hurt(world, other, None, None, other.health, 0, FORCED)
        return True
    bump(world, mover, other)
    if mover.has(flags.SKULLFLY):
        goes_on = _call_slam(world, mover, other)
        mover.refs[at.BLOCKING_MOBJ] = None
        return goes_on
    if mover.has(flags.BLASTED) and other.has(flags.SHOOTABLE) and other.has(flags.ISMONSTER):
        if not other.has(flags.BOSS) and not other.has(flags.DONTBLAST):
            _crash_into(world, mover, other)
            return False
    if impact.is_projectile(mover):
        return impact.missile_passes(world, mover, other, spot)
    impact.push(mover, other, spot)
    blocks = is_firm and other.has(flags.SOLID) and not other.has(flags.NOCLIP)
    if other.has(flags.SPECIAL) and mover.has(flags.PICKUP) and other.z < mover.top - step:
        _touch(world, other, mover)
    return is_escaping or not blocks


def goes_through(world: World, mover: Actor, other: Actor) -> bool:
    if mover.has(flags.THRUACTORS) or other.has(flags.THRUACTORS):
        return True
    if mover.ints[at.THRU_BITS] & other.ints[at.THRU_BITS]:
        if mover.has(flags.ALLOWTHRUBITS) or other.has(flags.ALLOWTHRUBITS):
            return True
    return mover.has(flags.THRUSPECIES) and relations.is_same_species(world, mover, other)


def _is_walker(actor: Actor) -> bool:
    if actor.has(flags.FLOAT) or actor.has(flags.MISSILE) or actor.has(flags.SKULLFLY):
        return False
    return actor.has(flags.ISMONSTER) and not actor.has(flags.NOGRAVITY)


def _is_escaping(mover: Actor, other: Actor, spot: Spot) -> bool:
    """Two that are stuck in each other may walk apart."""
    if not spot.is_walking and mover.player is None:
        return False
    if spot.x == mover.x and spot.y == mover.y:
        return True
    reach, across, up = other.radius + mover.radius, other.x - mover.x, other.y - mover.y
    if abs(across) >= reach or abs(up) >= reach:
        return False
    if length2(other.x - spot.x, other.y - spot.y) <= length2(across, up):
        return False
    is_level = mover.top > other.z and mover.z < other.top
    return is_level or (mover.has(flags.DONTOVERLAP) and other.has(flags.DONTOVERLAP))


def _sets_off(world: World, mover: Actor, mine: Actor) -> bool:
    return (
        mover.has(flags.SOLID)
        and mine.health > 0
        and (mine.has(flags.ARMED) or mine.is_sentient)
        and (mine.player is not None or mine.kind is not mover.kind)
        and not (mine.has(flags.DONTHARMSPECIES) and relations.is_same_species(world, mine, mover))
        and mine.top >= mover.z
        and mover.top >= mine.z
        and mine.master is not mover
        and mover.master is not mine
    )


def can_collide(world: World, mover: Actor, other: Actor) -> bool:
    """P_CanCollideWith."""
    if _ask(world, CAN_COLLIDE_WITH, mover, other, False) and not world.take_bool():
        return False
    return not _ask(world, CAN_COLLIDE_WITH, other, mover, True) or world.take_bool()


def collided(world: World, mover: Actor, other: Actor) -> None:
    """P_CollidedWith."""
    _ask(world, COLLIDED_WITH, mover, other, False)
    _ask(world, COLLIDED_WITH, other, mover, True)


def _ask(world: World, hook: i64, actor: Actor, other: Actor, is_passive: bool) -> bool:
    """Whether it has an override, which then has run."""
    function = world.override(actor, hook)
    if function is None:
        return False
    world.push_ref(actor)
    world.push_ref(other)
    world.push_bool(is_passive)
    world.call(function)
    return True


def bump(world: World, mover: Actor, other: Actor) -> None:
    if not other.has(flags.BUMPSPECIAL) or world.time <= other.ints[at.LAST_BUMP]:
        return
    how = other.ints[at.ACTIVATION_TYPE]
    is_trigger = (
        mover.player is not None
        or (how & MONSTER_TRIGGER != 0 and mover.has(flags.ISMONSTER))
        or (how & MISSILE_TRIGGER != 0 and mover.has(flags.MISSILE))
    )
    if is_trigger and activate_special(world, other, mover, False):
        other.ints[at.LAST_BUMP] = world.time + TICRATE


def activate_special(world: World, thing: Actor, trigger: Actor | None, is_death: bool) -> bool:
    """P_ActivateThingSpecial."""
    how = thing.ints[at.ACTIVATION_TYPE]
    if how & THING_TARGETS:
        thing.target = trigger
    if how & TRIGGER_TARGETS and trigger is not None:
        trigger.target = thing
    is_switched = not is_death and how & (ACTIVATE | DEACTIVATE | SWITCH) != 0
    if is_switched:
        is_on = how & ACTIVATE != 0 or how & DEACTIVATE == 0
        how &= ~(ACTIVATE if is_on else DEACTIVATE)
        if how & SWITCH:
            how |= DEACTIVATE if is_on else ACTIVATE
        thing.ints[at.ACTIVATION_TYPE] = how
        activate(world, thing, trigger, is_on)
    if thing.ints[at.SPECIAL] != 0:
        world.cannot(f"the special of {thing.kind.name}")
    return is_switched


def _call_slam(world: World, skull: Actor, victim: Actor) -> bool:
    function = world.override(skull, SLAM)
    if function is None:
        return slam(world, skull, victim)
    world.push_ref(skull)
    world.push_ref(victim)
    world.call(function)
    return world.take_bool()


def slam(world: World, skull: Actor, victim: Actor) -> bool:
    """AActor::Slam. True if it flies on."""
    is_soft = not victim.has(flags.SOLID) and not victim.has(flags.SHOOTABLE)
    if is_soft and skull.has(flags.ONLYSLAMSOLID):
        return True
    skull.clear(flags.SKULLFLY)
    skull.stop()
    if skull.health <= 0:
        return False
    if skull.has(flags.DORMANT):
        set_idle(world, skull)
        skull.tics = -1
        return False
    damage = impact.missile_damage(world, skull, 7, 1)
    hurt(world, victim, skull, skull, damage, world.name(MELEE))
    if skull.health > 0:
        state = find_state(skull.kind, SLAM_LABEL)
        if state is None and not skull.has(flags.RETARGETAFTERSLAM):
            state = state_at(skull, at.SEE_STATE)
        if state is None:
            set_idle(world, skull)
        else:
            set_state(world, skull, state)
    return False


def _crash_into(world: World, mover: Actor, other: Actor) -> None:
    other.vel_x += mover.vel_x
    other.vel_y += mover.vel_y
    if abs(other.vel_x) + abs(other.vel_y) > 3:
        damage = to_int(float(mover.ints[at.MASS]) / 100) + 1
        hurt(world, other, mover, mover, damage, mover.ints[at.DAMAGE_TYPE])
        damage = (to_int(float(other.ints[at.MASS]) / 100) + 1) >> 2
        hurt(world, mover, other, other, damage, mover.ints[at.DAMAGE_TYPE])


def _touch(world: World, item: Actor, toucher: Actor) -> None:
    """P_TouchSpecialThing."""
    if toucher.health > 0 and min(-32.0, -item.height) <= item.z - toucher.z <= toucher.height:
        function = world.virtual(item, TOUCH)
        if function is not None:
            world.push_ref(item)
            world.push_ref(toucher)
            world.call(function)

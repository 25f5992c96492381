"""A monster finding a target, walking toward it, and deciding to attack."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import mul, quotient, rough_distance, unsigned, wrap
from painchance.engines.doom.sim.monsters import walking
from painchance.engines.doom.sim.thing import NO_DIR, Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import contact, marks, motion, states, units
from painchance.engines.zdoom.fixed.sim.actor import (
    Actor,
    actor_of,
    are_friends,
    are_opposed,
    has,
    is_fast,
    scene_of,
    search_bodies,
    traits_of,
)
from painchance.engines.zdoom.fixed.sim.units import OTHER, fixed, real

# A_Chase's flags.
STRAFES: Final = 1
HURRIES: Final = 4
RESURRECTS: Final = 8
STANDS: Final = 16
KEEPS_HEADING: Final = 32
KEEPS_FACING: Final = 64
NO_TURN_AFTER_ATTACK: Final = 128
STOPS_IF_BLOCKED: Final = 256

_CLOSE_ENOUGH: Final = 10 << 16


def distance(world: World, one: Thing, other: Thing) -> float:
    if states.book_of(world).modern:
        return units.length(real(one.x - other.x), real(one.y - other.y))
    return real(rough_distance(one.x - other.x, one.y - other.y))


def bearing(thing: Thing, other: Thing) -> i64:
    return trig.direction(other.x - thing.x, other.y - thing.y)


def face(world: World, thing: Thing, other: Thing) -> None:
    thing.flags &= ~flags.AMBUSH
    thing.angle = bearing(thing, other)
    if other.flags & flags.SHADOW and not has(thing, marks.SEEINVISIBLE):
        thing.angle = unsigned(thing.angle + (world.rng.spread(OTHER) << 21))


def alert(world: World, culprit: Thing) -> None:
    for thing in search_bodies(world):
        if thing is not culprit:
            actor_of(thing).heard = culprit


def find_target(world: World, monster: Thing, field: i64, least: float, most: float) -> bool:
    """The nearest foe that it can see in a field of view (0 is all round), or its last one."""
    found: Thing | None = None
    nearest = most if most > 0.0 else 1e9
    for other in search_bodies(world):
        alive = other.health > 0 and other.flags & flags.SHOOTABLE != 0
        if not alive or not are_opposed(monster, other) or has(other, marks.NEVERTARGET):
            continue
        apart = distance(world, monster, other)
        in_view = apart <= 64.0 or sight.is_in_view(monster, other, field)
        fights = other.player is not None or has(other, marks.ISMONSTER)
        if (
            fights
            and least <= apart < nearest
            and in_view
            and sight.check_sight(world, monster, other)
        ):
            found = other
            nearest = apart
    last = monster.last_enemy
    if found is None and last is not None and last.health > 0 and not last.removed:
        found = None if are_friends(monster, last) else last
        monster.last_enemy = None
    if found is not None:
        monster.target = found
    return found is not None


def hears(world: World, monster: Thing) -> bool:
    culprit = actor_of(monster).heard
    if culprit is None or not culprit.flags & flags.SHOOTABLE or are_friends(monster, culprit):
        return False
    monster.target = culprit
    return not monster.flags & flags.AMBUSH or sight.check_sight(world, monster, culprit)


def in_melee_range(world: World, monster: Thing, target: Thing) -> bool:
    if distance(world, monster, target) >= real(monster.kind.melee_range + target.radius):
        return False
    apart = target.z > monster.z + monster.height or target.z + target.height < monster.z
    if (apart and not has(monster, marks.NOVERTICALMELEERANGE)) or are_friends(monster, target):
        return False
    return sight.check_sight(world, monster, target)


def chase(
    world: World, monster: Thing, melee: Frame | None, missile: Frame | None, manner: i64
) -> None:
    actor = actor_of(monster)
    if not actor.is_chasing:
        actor.is_chasing = True
        _chase(world, monster, actor, melee, missile, manner)
        actor.is_chasing = False


def _chase(
    world: World, monster: Thing, actor: Actor, melee: Frame | None, missile: Frame | None, how: i64
) -> None:
    if monster.reaction_time:
        monster.reaction_time -= 1
    target = monster.target
    if target is not None and (
        target.health <= 0 or target.removed or are_friends(monster, target)
    ):
        monster.target = target = None
    if monster.threshold:
        monster.threshold = i64(0) if target is None else monster.threshold - 1
    if how & HURRIES and world.fast and monster.tics > 3:
        monster.tics = max(monster.tics - (monster.tics >> 1), i64(3))
    if monster.retreat_steps and target is not None:
        face(world, monster, target)
    elif not how & KEEPS_FACING:
        _turn(monster)
    if target is None or not target.flags & flags.SHOOTABLE:
        if find_target(world, monster, 0, 0.0, 0.0):
            return
        if target is None:
            if not monster.flags & flags.FRIEND:
                states.idle(world, monster)
            elif not how & STANDS:
                wander(world, monster, 0)
            return
    if monster.flags & flags.JUSTATTACKED:
        monster.flags &= ~flags.JUSTATTACKED
        if not (
            is_fast(world, monster) or how & (STANDS | NO_TURN_AFTER_ATTACK | STOPS_IF_BLOCKED)
        ):
            _choose_heading(world, monster, actor, target)
        return
    if how & (STRAFES | STANDS) == STRAFES:
        _strafe(world, monster, actor, target)
    if not actor.has(marks.FRIGHTENED) or world.rng.draw(OTHER) < 43:
        if melee is not None and in_melee_range(world, monster, target):
            states.enter(world, monster, melee)
            return
        if missile is not None and (monster.move_count == 0 or is_fast(world, monster)):
            if _decides_to_shoot(world, monster, actor, target):
                states.enter(world, monster, missile)
                monster.flags |= flags.JUSTATTACKED
                return
    if monster.retreat_steps:
        monster.retreat_steps -= 1
    if how & STANDS:
        monster.move_count = max(monster.move_count - 1, i64(0))
    elif not (how & STRAFES and actor.strafes):
        if not _walks_on(world, monster, actor, how):
            _choose_heading(world, monster, actor, target)


def _walks_on(world: World, monster: Thing, actor: Actor, how: i64) -> bool:
    """False if it needs a new heading."""
    monster.move_count -= 1
    if monster.move_count < 0 and not how & KEEPS_HEADING:
        return False
    return _step(world, monster, actor) or how & STOPS_IF_BLOCKED != 0


def wander(world: World, monster: Thing, how: i64) -> None:
    actor = actor_of(monster)
    if actor.has(marks.STANDSTILL):
        return
    if monster.reaction_time:
        monster.reaction_time -= 1
        return
    if not how & KEEPS_FACING:
        _turn(monster)
    if _walks_on(world, monster, actor, how):
        return
    old = monster.move_dir
    if world.rng.draw(OTHER) >= 150 or not _try(world, monster, actor, old):
        start = world.rng.draw(OTHER) & 7 if old == NO_DIR else old
        sign: i64 = 1 if world.rng.draw(OTHER) & 1 else -1
        order = [(start + sign * step) & 7 for step in range(i64(1), 8)]
        _try_in_turn(world, monster, actor, order, NO_DIR if old == NO_DIR else old ^ 4)
    monster.move_count += 5


def _turn(monster: Thing) -> None:
    if monster.move_dir != NO_DIR:
        eighths = monster.angle >> 29
        error = wrap((eighths - monster.move_dir) << 29)
        if error != 0:
            eighths += -1 if error > 0 else 1
        monster.angle = unsigned(eighths << 29)


def _strafe(world: World, monster: Thing, actor: Actor, target: Thing) -> None:
    if actor.strafes > 0:
        actor.strafes -= 1
        return
    monster.momx = monster.momy = 0
    if distance(world, monster, target) < 640.0 and world.rng.draw(OTHER) < 100:
        angle = bearing(monster, target) + trig.DEG90 + (world.rng.draw(OTHER) & 1) * trig.DEG180
        monster.momx = 13 * trig.cosine(angle)
        monster.momy = 13 * trig.sine(angle)
        actor.strafes = 3


def _decides_to_shoot(world: World, monster: Thing, actor: Actor, target: Thing) -> bool:
    if not sight.check_sight(world, monster, target):
        return False
    if monster.flags & flags.JUSTHIT:
        monster.flags &= ~flags.JUSTHIT
        return True
    if monster.reaction_time:
        return False
    traits = actor.traits
    brawls = monster.kind.melee_frame.number != 0
    apart = distance(world, monster, target) - (64.0 if brawls else 192.0)
    if 0.0 < traits.max_target_range < apart or (brawls and apart < traits.melee_threshold):
        return False
    apart *= traits.missile_chance_mult * (0.5 if actor.has(marks.MISSILEMORE) else 1.0)
    apart *= 0.125 if actor.has(marks.MISSILEEVENMORE) else 1.0
    return world.rng.draw(OTHER) >= min(units.whole(apart), traits.min_missile_chance)


def _step(world: World, monster: Thing, actor: Actor) -> bool:
    """One that is in the air cannot walk, unless it flies or stands on another."""
    if monster.move_dir == NO_DIR:
        return False
    if monster.z > monster.floor and not monster.flags & flags.NOGRAVITY:
        if contact.stands_in_way(world, monster, monster.z - 1) is None:
            return False
    speed = i64(0) if actor.is_pinned else fixed(actor.speed)
    x = monster.x
    y = monster.y
    dx = mul(speed, walking.STRIDE_X[monster.move_dir])
    dy = mul(speed, walking.STRIDE_Y[monster.move_dir])
    count = motion.strides(monster, dx, dy)
    for part in range(i64(1), count + 1):
        to_x = x + quotient(dx * part, count)
        if not contact.try_move(world, monster, to_x, y + quotient(dy * part, count)):
            return False
    return True


def _try(world: World, monster: Thing, actor: Actor, heading: i64) -> bool:
    monster.move_dir = heading
    if not _step(world, monster, actor):
        return False
    monster.move_count = world.rng.draw(OTHER) & 15
    return True


def _try_in_turn(world: World, monster: Thing, actor: Actor, order: list[i64], back: i64) -> None:
    """It turns `back` only if nothing else is open."""
    for heading in order:
        if heading != back and _try(world, monster, actor, heading):
            return
    if not _try(world, monster, actor, back):
        monster.move_dir = NO_DIR


def _along(apart: i64, forward: i64) -> i64:
    return forward if apart > _CLOSE_ENOUGH else forward + 4 if apart < -_CLOSE_ENOUGH else 8


def _choose_heading(world: World, monster: Thing, actor: Actor, target: Thing) -> None:
    flees = actor.has(marks.FRIGHTENED) and not actor.has(marks.NOFEAR)
    monster.retreat_steps = 0
    if actor.has(marks.AVOIDMELEE) and _is_brawler_near(world, monster, target):
        monster.retreat_steps = world.rng.draw(OTHER) & 15
        flees = not flees
    dx = monster.x - target.x if flees else target.x - monster.x
    dy = monster.y - target.y if flees else target.y - monster.y
    old = monster.move_dir
    back = NO_DIR if old == NO_DIR else old ^ 4
    first = _along(dx, 0)
    second = _along(dy, 2)
    order: list[i64] = []
    if first != NO_DIR and second != NO_DIR:
        order.append(7 if first == 0 and second == 6 else (first + second) >> 1)
    if world.rng.draw(OTHER) > 200 or abs(dy) > abs(dx):
        first, second = second, first
    order += [first, second, old]
    flip: i64 = 0 if world.rng.draw(OTHER) & 1 else 7
    for heading in range(i64(8)):
        order.append(heading ^ flip)
    _try_in_turn(world, monster, actor, order, back)
    if monster.retreat_steps:
        monster.move_count = monster.retreat_steps


def _is_brawler_near(world: World, monster: Thing, target: Thing) -> bool:
    apart = distance(world, monster, target)
    weapon = scene_of(world).weapon
    if target.player is not None:
        return weapon is not None and traits_of(weapon).has(marks.MELEEWEAPON) and apart < 192.0
    reach = real(target.kind.melee_range + target.radius)
    return target.kind.missile_frame.number == 0 and apart < reach * 2.0


def resurrects(world: World, healer: Thing) -> bool:
    """Raises a corpse that its next step would touch."""
    if healer.move_dir == NO_DIR:
        return False
    speed = abs(fixed(actor_of(healer).speed))
    x = healer.x + mul(speed, walking.STRIDE_X[healer.move_dir])
    y = healer.y + mul(speed, walking.STRIDE_Y[healer.move_dir])
    for corpse in search_bodies(world):
        kind = corpse.kind
        reach = kind.radius + healer.radius
        lies = corpse.flags & flags.CORPSE != 0 and corpse.tics == -1 and not corpse.removed
        if not lies or kind.raise_frame.number == 0 or corpse.player is not None:
            continue
        near = abs(corpse.x - x) <= reach and abs(corpse.y - y) <= reach
        if not near or contact.stands_in_way(world, corpse, corpse.z) is not None:
            continue
        face(world, healer, corpse)
        corpse.stop()
        corpse.extra = Actor(kind)
        corpse.flags = kind.flags & ~flags.FRIEND | healer.flags & flags.FRIEND
        corpse.height = kind.height
        corpse.health = kind.health
        corpse.target = corpse.last_enemy = None
        states.enlist(world, corpse)
        if world.observer is not None:
            world.observer.raised(corpse, healer)
        heal = states.exactly(healer.kind, "heal")
        if heal is not None:
            states.enter(world, healer, heal)
        states.enter(world, corpse, kind.raise_frame)
        return True
    return False

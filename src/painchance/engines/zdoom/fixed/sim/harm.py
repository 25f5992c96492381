"""A hit carried out: the push, the loss of health, death or pain, and the grudge."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import marks, missiles, pain, states, units
from painchance.engines.zdoom.fixed.sim.actor import (
    Actor,
    actor_of,
    are_friends,
    are_one_species,
    are_opposed,
    has,
    scene_of,
    traits_of,
)

_USUAL_KICKBACK: Final = 100
_HARDEST_PUSH: Final = 32.0


def hurt(
    world: World,
    victim: Thing,
    inflictor: Thing | None,
    source: Thing | None,
    amount: i64,
    damage_type: str,
    excuses: i64,
) -> i64:
    cause = None if inflictor is None else actor_of(inflictor)
    return deal(world, pain.Hit(amount, damage_type, cause, excuses), victim, inflictor, source)


def strike(
    world: World,
    victim: Thing,
    cause: Actor | None,
    origin: Thing,
    source: Thing | None,
    amount: i64,
    damage_type: str,
) -> i64:
    """By a missile or a bullet, which with no damage does nothing unless it is made for pain."""
    hit = pain.Hit(amount, damage_type, cause, 0)
    if amount > 0 or hit.has(marks.FORCEPAIN) or hit.has(marks.CAUSEPAIN):
        return deal(world, hit, victim, origin, source)
    _announce(world, hit, victim, origin, source)
    hit.say("An attack of no damage does nothing, unless it has CAUSEPAIN or FORCEPAIN.")
    return 0


def deal(
    world: World, hit: pain.Hit, victim: Thing, origin: Thing | None, source: Thing | None
) -> i64:
    """`origin` is what the push comes from. Gives the damage that was taken."""
    observer = world.observer
    _announce(world, hit, victim, origin, source)
    pain.weigh(world, hit, victim, source)
    if hit.stage == pain.IGNORED:
        return 0
    if victim.flags & flags.SKULLFLY and hit.stage != pain.REPELLED:
        victim.stop()
    if origin is not None and hit.force > 0:
        _push(world, hit, victim, origin, source)
    if hit.stage == pain.LANDED:
        before = victim.health
        victim.health -= hit.taken
        if victim.health <= 0 and _is_spared(hit, victim):
            hit.say("BUDDHA leaves it 1 health.")
            victim.health = 1
        if victim.player is not None:
            victim.player.health = max(victim.health, i64(0))
            victim.player.attacker = source
        if observer is not None:
            observer.hurt(victim, origin, source, before - victim.health)
        if victim.health <= 0:
            hit.say("The hit kills it, and a killing hit never causes pain.")
            die(world, hit, victim, source)
            return hit.taken
    pain.judge(hit, victim)
    if hit.wound is not None:
        states.enter(world, victim, hit.wound)
    elif hit.wakes:
        _react(world, hit, victim, source)
    return hit.taken


def _announce(
    world: World, hit: pain.Hit, victim: Thing, origin: Thing | None, source: Thing | None
) -> None:
    scene = scene_of(world)
    scene.cause = hit.cause
    scene.damage_type = hit.damage_type
    hit.modern = states.book_of(world).modern
    hit.reasons = scene.reasons_for(victim)
    if world.observer is not None:
        world.observer.struck(victim, origin, source, hit.amount)


def _is_spared(hit: pain.Hit, victim: Thing) -> bool:
    foiled = hit.excuses & (pain.FORCED | pain.FOILS_BUDDHA) != 0 or hit.has(marks.FOILBUDDHA)
    return has(victim, marks.BUDDHA) and hit.amount < pain.TELEFRAG and not foiled


def is_movable(thing: Thing) -> bool:
    actor = actor_of(thing)
    return not (actor.is_pinned or actor.has(marks.DONTTHRUST))


def _push(world: World, hit: pain.Hit, victim: Thing, origin: Thing, source: Thing | None) -> None:
    if origin is victim or victim.flags & flags.NOCLIP or hit.excuses & pain.NO_PUSH:
        return
    if not is_movable(victim) or hit.has(marks.NODAMAGETHRUST):
        return
    kickback: i64 = _USUAL_KICKBACK
    weapon = scene_of(world).weapon
    if hit.cause is not None and hit.cause.traits.kickback:
        kickback = hit.cause.traits.kickback
    elif source is not None and source.player is not None and weapon is not None:
        kickback = traits_of(weapon).weapon_kickback
    mass = actor_of(victim).mass
    force = _HARDEST_PUSH
    if mass > 0:
        force = min(float(hit.force) * 0.125 * float(kickback) / float(mass), force)
    if kickback == 0 or force < 0.01:
        return
    angle = trig.direction(victim.x - origin.x, victim.y - origin.y)
    if victim.x == origin.x and victim.y == origin.y:
        angle = world.rng.draw(units.OTHER) << 24
    damage.thrust(victim, angle, units.fixed(force))


def _react(world: World, hit: pain.Hit, victim: Thing, source: Thing | None) -> None:
    flinches = False
    if hit.chance > 0:
        high = world.rng.draw(units.PAIN) << 8
        flinches = high | world.rng.draw(units.PAIN_FRACTION) < hit.chance
    if flinches and hit.pain is not None:
        scene_of(world).pain_type = hit.pain_type
        if world.observer is not None:
            world.observer.flinched(victim, source)
        states.enter(world, victim, hit.pain)
    if victim.player is not None or victim.removed:
        return
    victim.reaction_time = 0
    if source is not None and (source is victim.target or _is_provoked(victim, source)):
        if source is not victim.target:
            last = victim.last_enemy
            if last is None or last.player is None or last.health <= 0:
                victim.last_enemy = victim.target
            if world.observer is not None:
                world.observer.provoked(victim, source)
            victim.target = source
        victim.threshold = actor_of(victim).traits.threshold
        kind = victim.kind
        if victim.frame is kind.spawn_frame and kind.see_frame.number != 0:
            states.enter(world, victim, kind.see_frame)
    target = victim.target
    if flinches and (target is None or target is source or not are_friends(victim, target)):
        victim.flags |= flags.JUSTHIT


def _is_provoked(victim: Thing, source: Thing) -> bool:
    actor = actor_of(victim)
    other = actor_of(source)
    if source is victim or other.has(marks.NEVERTARGET) or not source.flags & flags.SHOOTABLE:
        return False
    if actor.has(marks.NOTARGETSWITCH) and victim.target is not None:
        return False
    if (victim.threshold and not actor.has(marks.QUICKTORETALIATE)) or are_friends(victim, source):
        return False
    if are_opposed(victim, source):
        return True
    return not (
        other.has(marks.NOTARGET)
        or actor.has(marks.NOINFIGHTING)
        or (actor.has(marks.NOINFIGHTSPECIES) and are_one_species(victim, source))
        or (actor.master is not None and actor.master.kind is source.kind)
        or (other.master is not None and other.master.kind is victim.kind)
    )


def die(world: World, hit: pain.Hit, victim: Thing, source: Thing | None) -> None:
    actor = actor_of(victim)
    if victim.flags & flags.MISSILE:
        missiles.explode(world, victim, None)
        return
    if source is not None:
        victim.target = source
    victim.flags &= ~(flags.SHOOTABLE | flags.FLOAT | flags.SKULLFLY)
    if not actor.has(marks.DONTFALL):
        victim.flags &= ~flags.NOGRAVITY
    victim.flags |= flags.DROPOFF
    if not actor.has(marks.DONTCORPSE):
        victim.flags |= flags.CORPSE
    victim.height = actor.traits.death_height or victim.height >> 2
    if victim.flags & flags.COUNTKILL:
        world.kills += 1
    if world.observer is not None:
        world.observer.killed(victim, source)
    if victim.player is not None:
        victim.flags &= ~flags.SOLID
        victim.player.dead = True
    actor.damage_type = pain.death_type(hit)
    states.enter(world, victim, _death(hit, victim, actor))
    states.hasten(world, victim)


def _death(hit: pain.Hit, victim: Thing, actor: Actor) -> Frame | None:
    kind = victim.kind
    name = actor.damage_type
    gibbed = victim.health < actor.traits.gib_health or hit.has(marks.EXTREMEDEATH)
    gibbed = (gibbed and not hit.has(marks.NOEXTREMEDEATH)) or name == "extreme"
    frame: Frame | None = None
    if name:
        frame = states.exactly(kind, f"death.extreme.{name}") if gibbed else None
        frame = frame or states.exactly(kind, f"death.{name}")
        if frame is None and pain.freezes(victim, name):
            frame = states.exactly(kind, "genericfreezedeath")
    if frame is None:
        actor.damage_type = name if name == "massacre" else ""
        frame = states.exactly(kind, "death.extreme") if gibbed else None
    return frame or states.exactly(kind, "death")


def heal(thing: Thing, amount: i64, limit: i64) -> bool:
    """A `limit` of 0 is the health that it spawned with."""
    most = limit if limit > 0 and thing.player is not None else thing.kind.health
    if thing.health <= 0 or thing.health >= most:
        return False
    thing.health = min(thing.health + amount, most)
    if thing.player is not None:
        thing.player.health = thing.health
    return True

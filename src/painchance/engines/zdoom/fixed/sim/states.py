"""Spawning an actor, finding its states by label, and moving it through them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import MAX_LOOKS, TOO_CROWDED, World
from painchance.engines.zdoom.fixed.sim import marks, model, units
from painchance.engines.zdoom.fixed.sim.actor import (
    actor_of,
    is_fast,
    scene_of,
    traits_of,
    unsupported,
)
from painchance.engines.zdoom.fixed.vm import code

if TYPE_CHECKING:
    from painchance.engines.zdoom.fixed.sim.model import Book

MOST_STEPS: Final = 100_000  # states entered and statements run in one tic
MOST_DEPTH: Final = 100
MOST_THINGS: Final = 20_000
MOST_BODIES: Final = 4_000

_MOST_SPAWNERS: Final = 32


def book_of(world: World) -> Book:
    book = world.content.damage_model
    assert isinstance(book, model.Book)
    return book


def exactly(kind: ThingType, label: str) -> Frame | None:
    frame = kind.labels.get(label)
    return None if frame is None or frame.number == 0 else frame


def nearest(kind: ThingType, label: str) -> Frame | None:
    """`pain.fire` falls back to `pain`, unless a `Stop` has taken it away."""
    while label not in kind.labels and "." in label:
        label = label[: label.rfind(".")]
    return exactly(kind, label)


def typed(kind: ThingType, label: str, damage_type: str) -> Frame | None:
    if label not in kind.labels and not damage_type:
        return None
    return nearest(kind, f"{label}.{damage_type}" if damage_type else label)


def count_step(world: World, frame: Frame) -> None:
    world.steps += 1
    if world.steps > MOST_STEPS or world.depth > MOST_DEPTH:
        raise Fault(
            Problem(
                "zero-tic-loop",
                "states loop with no time passing, so the engine would hang",
                frame.name,
                frame=frame.number,
            )
        )
    check_looks(world, frame)


def check_looks(world: World, frame: Frame) -> None:
    if world.looks > MAX_LOOKS:
        raise Fault(Problem("endless-spawning", TOO_CROWDED, frame.name, frame=frame.number))


def enter(world: World, thing: Thing, state: Frame | None) -> None:
    """Enters a state, and those after it for as long as they last no time. None removes it."""
    frame = state
    while not thing.removed:
        if frame is None or frame.number == 0:
            remove(world, thing)
            return
        count_step(world, frame)
        thing.frame = frame
        thing.tics = frame.tics
        if frame.fast_tics != frame.tics and is_fast(world, thing):
            thing.tics = frame.fast_tics
        if world.observer is not None:
            world.observer.entered(thing, frame)
        jump = code.perform(world, thing, frame, None, thing.kind)
        if jump is None and thing.tics != 0:
            return
        frame = frame.next if jump is None else jump


def idle(world: World, thing: Thing) -> None:
    enter(world, thing, exactly(thing.kind, "idle") or thing.kind.spawn_frame)


def remove(world: World, thing: Thing) -> None:
    if thing.player is None:
        spawning.remove(world, thing)
        thing.flags &= ~(flags.SOLID | flags.SHOOTABLE)


def replaced(kind: ThingType) -> ThingType:
    return traits_of(kind).replacement or kind


def usable(world: World, kind: ThingType) -> bool:
    """Also reports whatever the class has that is not simulated."""
    traits = traits_of(kind)
    for limit in traits.limits:
        unsupported(world, limit)
    if traits.missing:
        unsupported(world, traits.missing)
    return not traits.missing


def chosen(world: World, wanted: ThingType) -> ThingType | None:
    """What comes of asking for a class, after replacement and any RandomSpawner."""
    kind = replaced(wanted)
    for _ in range(i64(_MOST_SPAWNERS)):
        if not usable(world, kind):
            return None
        if not traits_of(kind).is_spawner:
            return kind
        choice = pick_drop(world, kind)
        if choice is None:
            return None
        kind = choice if replaced(choice) is kind else replaced(choice)
    return None


def pick_drop(world: World, kind: ThingType) -> ThingType | None:
    drops = traits_of(kind).drops
    pick = units.between(world.rng, 1, sum([weight for _, weight, _ in drops]))
    for choice, weight, chance in drops:
        pick -= weight
        if pick <= 0:
            return choice if world.rng.draw(units.OTHER) <= chance else None
    return None


def spawn(world: World, wanted: ThingType | None, x: i64, y: i64, z: i64) -> Thing | None:
    """None where there is nothing to spawn, or only something for show."""
    kind = None if wanted is None else chosen(world, wanted)
    if kind is None or traits_of(kind).is_decor:
        return None
    return place(world, kind, x, y, z)


def place(world: World, kind: ThingType, x: i64, y: i64, z: i64) -> Thing:
    """This very class. Its first state's action does not run, unless that is NoDelay."""
    if len(world.thinkers) >= MOST_THINGS:
        raise Fault(
            Problem(
                "endless-spawning",
                f"things multiply past {MOST_THINGS}",
                kind.spawn_frame.name,
                frame=kind.spawn_frame.number,
            )
        )
    thing = spawning.spawn(world, kind, x, y, z)
    actor = actor_of(thing)
    traits = actor.traits
    thing.momz = units.fixed(traits.rise)
    if world.fast and traits.fast_speed >= 0.0:
        actor.speed = traits.fast_speed
    if actor.has(marks.DORMANT) and actor.has(marks.ISMONSTER):
        thing.tics = -1
    else:
        code.roll_tics(world, thing)
    enlist(world, thing)
    return thing


def enlist(world: World, thing: Thing) -> None:
    """Makes it a body, which others can meet, unless its flags keep it apart."""
    actor = actor_of(thing)
    wanted = not (actor.has(marks.NOBLOCKMAP) or actor.has(marks.NOINTERACTION))
    if wanted != actor.is_listed:
        scene = scene_of(world)
        actor.is_listed = wanted
        # A new list each time, since the old one may be in the middle of a search.
        scene.bodies = [each for each in scene.bodies if each is not thing and not each.removed]
        if len(scene.bodies) >= MOST_BODIES:
            raise Fault(
                Problem(
                    "endless-spawning",
                    f"solid things multiply past {MOST_BODIES}",
                    thing.frame.name,
                    frame=thing.frame.number,
                )
            )
        if wanted:
            scene.bodies.append(thing)


def hasten(world: World, thing: Thing) -> None:
    if thing.tics > 0:
        thing.tics = max(thing.tics - (world.rng.draw(units.OTHER) & 3), i64(1))

"""Objects, thinkers and behaviors."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import add_thinker
from painchance.engines.zdoom.sim.actors.tick import tick_actor, tick_behaviors
from painchance.engines.zdoom.sim.fields import put_ref
from painchance.engines.zdoom.sim.natives.visuals import Visual, tick_visual
from painchance.engines.zdoom.sim.thinker import Thinker
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.engines.zdoom.vm.objects import Obj

THINKER: Final = handles.kind("Thinker")
BEHAVIOR: Final = handles.kind("Behavior")
VISUAL_THINKER: Final = handles.kind("VisualThinker")
INITIALIZE: Final = handles.hook("Behavior.Initialize")
REINITIALIZE: Final = handles.hook("Behavior.Reinitialize")
STAT_TRAVELLING: Final = 5
STAT_STATIC: Final = 6


def _creatable(world: World, kind: Class | None) -> Class:
    if kind is None:
        raise world.abort("`new` was given no class")
    if kind.modifiers & mod.ABSTRACT:
        raise world.abort(f"{kind.name} is abstract, so there cannot be an instance of it")
    if kind.info is not None:
        raise world.abort(f"{kind.name} is an actor, so it needs Actor.Spawn and not `new`")
    if kind.is_opaque:
        raise world.abort(f"{kind.name} needs the engine's own library", "unsupported")
    return kind


def new(world: World) -> None:
    kind, scope = _creatable(world, world.take_class()), world.take_int()
    if world.is_a(kind.defaults, BEHAVIOR) or world.is_a(kind.defaults, VISUAL_THINKER):
        raise world.abort(f"{kind.name} cannot be made with `new`")
    own = kind.modifiers & (mod.UI | mod.PLAY)
    if scope != 0 and own != 0 and own != scope:
        side = "ui" if own == mod.UI else "play"
        raise world.abort(f"{kind.name} is a {side} class, so only {side} code can make one")
    if world.is_a(kind.defaults, THINKER):
        made = Thinker(kind)
        add_thinker(world, made)
        world.push_ref(made)
    else:
        start = kind.defaults
        world.spend(
            50 + 4 * (len(start.ints) + len(start.floats) + len(start.texts) + len(start.refs))
        )
        world.push_ref(start.copy())


def create_thinker(world: World) -> None:
    world.take_ref()
    made, statnum = Thinker(_creatable(world, world.take_class())), world.take_int()
    made.is_client_side = world.take_bool()
    add_thinker(world, made, statnum)
    world.push_ref(made)


def destroy_object(world: World) -> None:
    doomed = world.take_object()
    if doomed is not doomed.kind.defaults:
        destroy(world, doomed)


def is_destroyed(world: World) -> None:
    world.push_bool(world.take_object().is_destroyed)


def is_client_side(world: World) -> None:
    found = world.take_object()
    world.push_bool(isinstance(found, Thinker) and found.is_client_side)


def tick(world: World) -> None:
    found = world.take_object()
    if isinstance(found, Actor):
        tick_actor(world, found)
    elif isinstance(found, Visual):
        tick_visual(world, found)


def post_begin_play(world: World) -> None:
    found = world.take_object()
    if isinstance(found, Actor):
        found.set(flags.HANDLENODELAY)


def change_statnum(world: World) -> None:
    found, statnum = world.take_object(), world.take_int()
    if statnum == STAT_TRAVELLING or (statnum == STAT_STATIC and isinstance(found, Actor)):
        print_line(world, f"{found.kind.name} cannot be given that statnum")
    elif isinstance(found, Thinker):
        world.change_statnum(found, statnum)


def get_statnum(world: World) -> None:
    found = world.take_object()
    world.push_int(found.statnum if isinstance(found, Thinker) else -1)


def _behavior(actor: Actor, kind: Class | None) -> Obj | None:
    for it in actor.behaviors or []:
        if it.kind is kind and not it.is_destroyed:
            return it
    return None


def find_behavior(world: World) -> None:
    world.push_ref(_behavior(world.take_actor(), world.take_class()))


def add_behavior(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    found = _behavior(actor, kind)
    if found is not None:
        world.invoke(found, REINITIALIZE)
    elif kind is not None and not kind.modifiers & mod.ABSTRACT:
        found = kind.defaults.copy()
        put_ref(found, "owner", actor)
        put_ref(found, "level", world.level)
        actor.behaviors = [it for it in actor.behaviors or [] if not it.is_destroyed] + [found]
        world.invoke(found, INITIALIZE)
    world.push_ref(None if found is None or found.is_destroyed else found)


def remove_behavior(world: World) -> None:
    found = _behavior(world.take_actor(), world.take_class())
    if found is not None:
        destroy(world, found)
    world.push_bool(found is not None)


def clear_behaviors(world: World) -> None:
    actor, kind = world.take_actor(), world.take_class()
    for it in actor.behaviors or []:
        if not it.is_destroyed and (kind is None or it.kind.is_a(kind)):
            destroy(world, it)


def run_behaviors(world: World) -> None:
    tick_behaviors(world, world.take_actor())


def same_int(world: World) -> None:
    world.push_int(world.take_int())


def same_float(world: World) -> None:
    world.push_float(world.take_float())


NATIVES: Final[dict[str, WorldNative]] = {
    "@new": new,
    "object.destroy": destroy_object,
    "object.bdestroyed:get": is_destroyed,
    "object.isclientside": is_client_side,
    "thinker.tick": tick,
    "thinker.postbeginplay": post_begin_play,
    "thinker.changestatnum": change_statnum,
    "thinker.getstatnum": get_statnum,
    "levellocals.createthinker": create_thinker,
    "actor.findbehavior": find_behavior,
    "actor.addbehavior": add_behavior,
    "actor.removebehavior": remove_behavior,
    "actor.clearbehaviors": clear_behaviors,
    "actor.tickbehaviors": run_behaviors,
    "actor.__decorate_internal_int__": same_int,
    "actor.__decorate_internal_bool__": same_int,
    "actor.__decorate_internal_float__": same_float,
}

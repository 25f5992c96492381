"""Calls of the library's methods, which a mod may override. Results are then there to be taken."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.states import push_defaults
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.objects import Obj


def present(world: World, found: Obj | None) -> Actor:
    """For where the engine's script would go through the pointer without testing it."""
    if not isinstance(found, Actor):
        raise world.null_pointer()
    return found


def begin_call(world: World, receiver: Obj, hook: i64) -> Function:
    """Pushes the receiver. One of the wrong class is as a failed cast."""
    function = world.virtual(receiver, hook)
    if function is None:
        raise world.null_pointer()
    world.push_ref(receiver)
    return function


def call(world: World, receiver: Obj, hook: i64) -> None:
    function = begin_call(world, receiver, hook)
    push_defaults(world, function)
    world.call(function)


def call_with(world: World, receiver: Obj, hook: i64, argument: Obj | None) -> None:
    function = begin_call(world, receiver, hook)
    world.push_ref(argument)
    push_defaults(world, function, 1)
    world.call(function)


def call_with_int(world: World, receiver: Obj, hook: i64, argument: i64) -> None:
    function = begin_call(world, receiver, hook)
    world.push_int(argument)
    push_defaults(world, function, 1)
    world.call(function)


def ask(world: World, receiver: Obj, hook: i64) -> bool:
    call(world, receiver, hook)
    return world.take_bool()


def ran_override(world: World, receiver: Obj, hook: i64) -> bool:
    """If this is false, the caller does what the base does, which saves a call."""
    if not world.is_overridden(receiver, hook):
        return False
    call(world, receiver, hook)
    return True


def ran_override_with(world: World, receiver: Obj, hook: i64, argument: Obj | None) -> bool:
    if not world.is_overridden(receiver, hook):
        return False
    call_with(world, receiver, hook, argument)
    return True


def ran_override_with_int(world: World, receiver: Obj, hook: i64, argument: i64) -> bool:
    if not world.is_overridden(receiver, hook):
        return False
    call_with_int(world, receiver, hook, argument)
    return True


def do_nothing(world: World) -> None:
    """A native that is only heard or seen, or matters only with several players."""


def say_no(world: World) -> None:
    """A native that is true only with several players."""
    world.push_bool(False)

"""EventManager: tells the mod's event handlers what happens."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.fields import get_int, put_float, put_int, put_ref
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.objects import Obj

HANDLER: Final = handles.kind("StaticEventHandler")
LEVEL_HANDLER: Final = handles.kind("EventHandler")
ON_REGISTER: Final = handles.hook("StaticEventHandler.OnRegister")
ON_ENGINE_INITIALIZE: Final = handles.hook("StaticEventHandler.OnEngineInitialize")
NEW_GAME: Final = handles.hook("StaticEventHandler.NewGame")
WORLD_LOADED: Final = handles.hook("StaticEventHandler.WorldLoaded")
WORLD_TICK: Final = handles.hook("StaticEventHandler.WorldTick")
THING_SPAWNED: Final = handles.hook("StaticEventHandler.WorldThingSpawned")
THING_DIED: Final = handles.hook("StaticEventHandler.WorldThingDied")
THING_REVIVED: Final = handles.hook("StaticEventHandler.WorldThingRevived")
THING_DAMAGED: Final = handles.hook("StaticEventHandler.WorldThingDamaged")
THING_DESTROYED: Final = handles.hook("StaticEventHandler.WorldThingDestroyed")
PLAYER_ENTERED: Final = handles.hook("StaticEventHandler.PlayerEntered")
PLAYER_SPAWNED: Final = handles.hook("StaticEventHandler.PlayerSpawned")
PLAYER_DIED: Final = handles.hook("StaticEventHandler.PlayerDied")
NETWORK_PROCESS: Final = handles.hook("StaticEventHandler.NetworkProcess")


def register_handlers(world: World, are_static: bool) -> None:
    """InitStaticHandlers."""
    handlers = world.static_handlers if are_static else world.handlers
    settings = world.game.settings
    for name in settings.game.event_handlers + settings.map.event_handlers:
        kind = world.program.classes.get(name.key)
        if kind is None or not world.is_a(kind.defaults, HANDLER):
            world.cannot(f"the event handler {name.name}")
            continue
        is_known = any([it.kind is kind for it in handlers])  # noqa: C419
        if world.is_a(kind.defaults, LEVEL_HANDLER) != are_static and not is_known:
            handler = kind.defaults.copy()
            send_to(world, [handler], ON_REGISTER, None)
            place, order = 0, get_int(handler, "order")
            while place < len(handlers) and get_int(handlers[place], "order") <= order:
                place += 1
            handlers.insert(place, handler)


def listens(world: World, hook: i64) -> bool:
    """Whether it is worth making the event."""
    for it in world.static_handlers:
        if world.override(it, hook) is not None:
            return True
    for it in world.handlers:
        if world.override(it, hook) is not None:
            return True
    return False


def send_to(
    world: World, handlers: list[Obj], hook: i64, event: Obj | None, can_veto: bool = False
) -> bool:
    for it in handlers:
        function = world.override(it, hook)
        if function is not None and not it.is_destroyed:
            world.push_ref(it)
            if event is not None:
                world.push_ref(event)
            world.call(function)
            if can_veto and world.take_bool():
                return True
    return False


def send(world: World, hook: i64, event: Obj | None, can_veto: bool = False) -> bool:
    """With `can_veto`, the first handler that returns true ends it, and that is the result."""
    return send_to(world, world.static_handlers, hook, event, can_veto) or send_to(
        world, world.handlers, hook, event, can_veto
    )


def thing_event(world: World, thing: Actor | None) -> Obj:
    made = world.game.fresh("worldevent")
    put_ref(made, "thing", thing)
    return made


def send_player_event(world: World, hook: i64) -> None:
    if listens(world, hook):
        send(world, hook, world.game.fresh("playerevent"))


def thing_spawned(world: World, thing: Actor) -> None:
    if not thing.is_destroyed and listens(world, THING_SPAWNED):
        send(world, THING_SPAWNED, thing_event(world, thing))


def thing_destroyed(world: World, thing: Actor) -> None:
    if thing.has_begun and listens(world, THING_DESTROYED):
        handlers = world.handlers[::-1] + world.static_handlers[::-1]
        send_to(world, handlers, THING_DESTROYED, thing_event(world, thing))


def thing_damaged(
    world: World,
    victim: Actor,
    inflictor: Actor | None,
    source: Actor | None,
    damage: i64,
    damage_type: i64,
    flags: i64,
    angle: float,
) -> None:
    if victim.is_destroyed:
        return
    event: Obj | None = None
    if listens(world, THING_DAMAGED):
        event = thing_event(world, victim)
        put_ref(event, "inflictor", inflictor)
        put_ref(event, "damagesource", source)
        put_int(event, "damage", damage)
        put_int(event, "damagetype", damage_type)
        put_int(event, "damageflags", flags)
        put_float(event, "damageangle", angle)
        send_to(world, world.static_handlers, THING_DAMAGED, event)
    if world.watcher is not None:
        world.watcher.damaged(victim, inflictor, source, damage, damage_type, flags)
    if event is not None:
        send_to(world, world.handlers, THING_DAMAGED, event)


def thing_died(world: World, victim: Actor, inflictor: Actor | None) -> None:
    if victim.is_destroyed:
        return
    event: Obj | None = None
    if listens(world, THING_DIED):
        event = thing_event(world, victim)
        put_ref(event, "inflictor", inflictor)
        send_to(world, world.static_handlers, THING_DIED, event)
    if world.watcher is not None:
        world.watcher.died(victim, inflictor)
    if event is not None:
        send_to(world, world.handlers, THING_DIED, event)


def thing_revived(world: World, thing: Actor) -> None:
    if thing.is_destroyed:
        return
    event = thing_event(world, thing)
    send_to(world, world.static_handlers, THING_REVIVED, event)
    if world.watcher is not None:
        world.watcher.revived(thing)
    send_to(world, world.handlers, THING_REVIVED, event)

"""Line specials that scripts call. Only those that heal or push an actor are simulated."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import give_body
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import cosine, sine, wrap

THRUST_THING: Final = 72
THRUST_THING_Z: Final = 128
HEAL_THING: Final = 248


def special(world: World) -> None:
    _execute(world, world.take_actor_or_none(), world.take_int())


def execute_special(world: World) -> None:
    world.take_ref()
    activator, number = world.take_actor_or_none(), world.take_int()
    world.take_bool()
    _execute(world, activator, number)


def _execute(world: World, activator: Actor | None, number: i64) -> None:
    first, second = world.take_int(), world.take_int()
    third, fourth = world.take_int(), world.take_int()
    if number != THRUST_THING and number != THRUST_THING_Z and number != HEAL_THING:
        names = [name for name, it in world.program.specials.items() if it[0] == number]
        if number != 0:
            world.cannot(f"the line special {names[0] if names else number}")
        world.push_int(0)
        return
    tid: i64 = fourth if number == THRUST_THING else first if number == THRUST_THING_Z else 0
    chosen = world.tids.get(tid, []) if tid != 0 or activator is None else [activator]
    for it in chosen:
        if number == THRUST_THING:
            _thrust(it, float(first) * (360 / 256), float(second), third == 0)
        elif number == THRUST_THING_Z:
            push = float(-second if third else second) / 4
            it.vel_z = it.vel_z + push if fourth else push
        else:
            _heal(world, it, first, second)
    world.push_bool(tid != 0 or activator is not None)


def _thrust(actor: Actor, angle: float, force: float, is_limited: bool) -> None:
    x, y = actor.vel_x + force * cosine(angle), actor.vel_y + force * sine(angle)
    actor.vel_x = min(max(x, -30.0), 30.0) if is_limited else x
    actor.vel_y = min(max(y, -30.0), 30.0) if is_limited else y


def _heal(world: World, actor: Actor, amount: i64, most: i64) -> None:
    player = actor.player
    if most == 0 or player is None:
        give_body(world, actor, amount)
        return
    most = 200 if most == 1 else most
    if actor.health < most:
        health = wrap(actor.health + amount)
        actor.health = player.ints[player_slots.HEALTH] = min(health, most) if most > 0 else health


NATIVES: Final[dict[str, WorldNative]] = {
    "@special": special,
    "levellocals.executespecial": execute_special,
}

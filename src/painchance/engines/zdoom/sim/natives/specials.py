"""Line specials that scripts call. Only some of those that act on actors are simulated."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats
from painchance.engines.zdoom.sim.actions.quakes import start_quake
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import give_body
from painchance.engines.zdoom.sim.actors.removal import set_tid
from painchance.engines.zdoom.sim.combat.common import remove_thing
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import cosine, sine, wrap

THING_STOP: Final = 19
THRUST_THING: Final = 72
RADIUS_QUAKE: Final = 120
THRUST_THING_Z: Final = 128
THING_REMOVE: Final = 132
THING_CHANGE_TID: Final = 176
SET_PLAYER_PROPERTY: Final = 191
HEAL_THING: Final = 248
# Which argument is the TID of those that it acts on, if any is.
TID_ARGUMENTS: Final[dict[int, int]] = {
    THING_STOP: 0, THRUST_THING: 3, RADIUS_QUAKE: 4, THRUST_THING_Z: 0, THING_REMOVE: 0,
    THING_CHANGE_TID: 0, SET_PLAYER_PROPERTY: -1, HEAL_THING: -1,
}  # fmt: skip
# By SetPlayerProperty's property. The others are powers, and flight.
CHEATS: Final[dict[int, int]] = {
    0: cheats.FROZEN, 1: cheats.NO_TARGET, 2: cheats.INSTANT_SWITCH, 4: cheats.TOTALLY_FROZEN,
    16: cheats.BUDDHA, 17: cheats.FULL_BUDDHA, 18: cheats.FRIGHTENING, 21: cheats.GOD,
    22: cheats.FULL_GOD,
}  # fmt: skip


def special(world: World) -> None:
    _execute(world, world.take_actor_or_none(), world.take_int())


def execute_special(world: World) -> None:
    world.take_ref()
    activator, number = world.take_actor_or_none(), world.take_int()
    world.take_bool()
    _execute(world, activator, number)


def _execute(world: World, activator: Actor | None, number: i64) -> None:
    given = [world.take_int() for _ in range(5)]
    if number not in TID_ARGUMENTS:
        if number != 0:
            world.cannot(_title(world, number))
        world.push_int(0)
        return
    if number == SET_PLAYER_PROPERTY and given[2] not in CHEATS:
        world.cannot(f"SetPlayerProperty's property {given[2]}")
    tid = 0 if TID_ARGUMENTS[number] < 0 else given[TID_ARGUMENTS[number]]
    chosen = world.tids.get(tid, [])[::-1] if tid != 0 or activator is None else [activator]
    world.spend(4 * len(chosen))
    for it in chosen:
        _act_on(world, it, number, given)
    is_sure = number in (THING_REMOVE, THING_CHANGE_TID)
    is_sure = is_sure or (tid != 0 and number in (THRUST_THING, THRUST_THING_Z))
    world.push_bool(is_sure or len(chosen) > 0)


def _title(world: World, number: i64) -> str:
    names = [name for name, it in world.program.specials.items() if it[0] == number]
    if names and names[0].startswith("acs_"):
        return "ACS"
    return f"the line special {names[0] if names else number}"


def _act_on(world: World, actor: Actor, number: i64, given: list[i64]) -> None:
    first, second, third, fourth = given[0], given[1], given[2], given[3]
    player = actor.player
    if number == THRUST_THING:
        _thrust(actor, float(first) * (360 / 256), float(second), third == 0)
    elif number == THRUST_THING_Z:
        push = float(-second if third else second) / 4
        actor.vel_z = actor.vel_z + push if fourth else push
    elif number == HEAL_THING:
        _heal(world, actor, first, second)
    elif number == RADIUS_QUAKE:
        start_quake(world, actor, float(first), float(first), second, float(third * 64))
    elif number == THING_CHANGE_TID:
        set_tid(world, actor, second)
    elif number == THING_REMOVE:
        remove_thing(world, actor)
    elif number == THING_STOP:
        actor.stop()
        if player is not None:
            player.floats[player_slots.VEL] = player.floats[player_slots.VEL + 1] = 0.0
    elif player is not None or first != 0:
        ints, cheat = world.player.ints, CHEATS.get(third, 0)
        ints[player_slots.CHEATS] = ints[player_slots.CHEATS] & ~cheat | (cheat if second else 0)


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


def named_script(world: World) -> None:
    """The engine's library calls the special itself."""
    world.cannot("ACS")
    world.push_int(0)


NATIVES: Final[dict[str, WorldNative]] = {
    "@special": special,
    "levellocals.executespecial": execute_special,
    "actor.acs_namedexecute": named_script,
    "actor.acs_namedexecutealways": named_script,
    "actor.acs_namedexecutewithresult": named_script,
    "actor.acs_namedlockedexecute": named_script,
    "actor.acs_namedlockedexecutedoor": named_script,
    "actor.acs_namedsuspend": named_script,
    "actor.acs_namedterminate": named_script,
}

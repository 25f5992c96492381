"""The player's body as an actor, from its spawning to its death."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import BONUS_HEALTH, DEAD
from painchance.engines.zdoom.sim.actors.spawning import base_begin_play
from painchance.engines.zdoom.sim.actors.tick import tick_actor
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.player import tome
from painchance.engines.zdoom.sim.built_in.player.crouching import FULL_HEIGHT, can_crouch
from painchance.engines.zdoom.sim.built_in.player.hands import player_of
from painchance.engines.zdoom.sim.physics.heights import ONLY_SPAWN_POSITION, find_floor_and_ceiling
from painchance.engines.zdoom.sim.player.weapon_slots import slots_for
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.thinker import STAT_PLAYER
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import wrap

DIE: Final = handles.hook("Actor.Die")
GET_NO_TELEPORT_FREEZE: Final = handles.hook("Inventory.GetNoTeleportFreeze")
MAX_HEALTH: Final = handles.field("PlayerPawn.MaxHealth")
TELEPORT_FREEZE_TIME: Final = handles.field("PlayerPawn.TeleportFreezeTime")
USUAL_MAX_HEALTH: Final = 100


def begin_play(world: World) -> None:
    pawn = world.take_actor()
    base_begin_play(world, pawn)
    world.change_statnum(pawn, STAT_PLAYER)
    inv.put_float(world, pawn, FULL_HEIGHT, pawn.height)


def post_begin_play(world: World) -> None:
    pawn = world.take_actor()
    pawn.set(flags.HANDLENODELAY)
    player = pawn.own_player
    if player is not None:
        player.weapon_slots = slots_for(world, pawn.kind)
    else:
        find_floor_and_ceiling(world, pawn, ONLY_SPAWN_POSITION)
        pawn.z = pawn.floor_z
        find_floor_and_ceiling(world, pawn, ONLY_SPAWN_POSITION)


def tick(world: World) -> None:
    pawn = world.take_actor()
    player, height = pawn.own_player, world.float_field(pawn, FULL_HEIGHT)
    if player and can_crouch(world, pawn) and player.ints[player_slots.PLAYERSTATE] != DEAD:
        pawn.height = height * player.floats[player_slots.CROUCH_FACTOR]
    elif pawn.health > 0:
        pawn.height = height
    if player is not None and world.int_field(pawn, tome.PLAYER_FLAGS) & tome.HAS_ENDED:
        tome.put_away(world, pawn, player)
    tick_actor(world, pawn)


def die(world: World) -> None:
    pawn, source, inflictor = world.take_actor(), world.take_ref(), world.take_ref()
    options, damage_type = world.take_int(), world.take_int()
    function = world.game.hooks[DIE]
    assert function is not None
    world.push_ref(pawn)
    world.push_ref(source)
    world.push_ref(inflictor)
    world.push_int(options)
    world.push_int(damage_type)
    world.call(function)
    player = player_of(world, pawn)
    if player.mo is not pawn:
        world.cannot("a voodoo doll")
        return
    player.ints[player_slots.BONUS_COUNT] = 0
    if inv.is_on(world, "sv_weapondrop"):
        world.cannot("the console variable sv_weapondrop")


def on_respawn(world: World) -> None:
    if inv.is_on(world, "sv_respawnprotect") and inv.is_on(world, "alwaysapplydmflags"):
        world.cannot("the console variable sv_respawnprotect")


def get_max_health(world: World) -> None:
    pawn = world.take_object()
    most = world.int_field(pawn, MAX_HEALTH)
    if most <= 0:
        most = USUAL_MAX_HEALTH
    if world.take_bool():
        most += pawn.ints[at.STAMINA] + world.int_field(pawn, BONUS_HEALTH)
    world.push_int(wrap(most))


def teleport_freeze_time(world: World, pawn: Actor) -> i64:
    tics = world.int_field(inv.meta_of(pawn), TELEPORT_FREEZE_TIME)
    if tics <= 0:
        return 0
    for it in inv.carried(world, pawn, inv.INVENTORY):
        if calls.ask(world, it, GET_NO_TELEPORT_FREEZE):
            return 0
    return tics


def get_teleport_freeze_time(world: World) -> None:
    world.push_int(teleport_freeze_time(world, world.take_actor()))


NATIVES: Final[dict[str, WorldNative]] = {
    "playerpawn.beginplay": begin_play,
    "playerpawn.postbeginplay": post_begin_play,
    "playerpawn.tick": tick,
    "playerpawn.die": die,
    "playerpawn.onrespawn": on_respawn,
    "playerpawn.getmaxhealth": get_max_health,
    "playerpawn.getteleportfreezetime": get_teleport_freeze_time,
    "playerpawn.markprecachesounds": calls.do_nothing,
}

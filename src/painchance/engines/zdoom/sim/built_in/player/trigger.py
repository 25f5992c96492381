"""The tic of the weapon's layers, and the buttons that fire it."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, Player, actor_at, state_at
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.player import hands, poses
from painchance.engines.zdoom.sim.player import psprites
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import State, find_state

PSPRITE_TICK: Final = handles.hook("Actor.PSpriteTick")
SOUND_ALERT: Final = handles.hook("Actor.SoundAlert")
TICK_PSPRITES: Final = handles.hook("PlayerPawn.TickPSprites")
CHECK_WEAPON_CHANGE: Final = handles.hook("PlayerPawn.CheckWeaponChange")
CHECK_WEAPON_BUTTONS: Final = handles.hook("PlayerPawn.CheckWeaponButtons")
FIRE_WEAPON: Final = handles.hook("PlayerPawn.FireWeapon")
FIRE_WEAPON_ALT: Final = handles.hook("PlayerPawn.FireWeaponAlt")
DOUBLE_SPEED: Final = handles.kind("PowerDoubleFiringSpeed")

ATTACK: Final = 1 << 0
ALT_ATTACK: Final = 1 << 5
PLAIN_BUTTONS: Final = 0x3F  # those that lead to no state of their own


def tick_layer(world: World, layer: Obj) -> None:
    """PSprite.Tick."""
    ints, caller = layer.ints, actor_at(layer, layer_slots.CALLER)
    if caller is not None and ints[layer_slots.PROCESS_PENDING]:
        calls.ran_override_with(world, caller, PSPRITE_TICK, layer)
    tics = ints[layer_slots.TICS]
    if layer.is_destroyed or not ints[layer_slots.PROCESS_PENDING] or tics == -1:
        return
    tics -= 1
    if tics != 0 and ints[layer_slots.B_POW_DOUBLE]:
        pawn = hands.body_of(world, world.player)
        if find_inventory(world, pawn, world.find_class(DOUBLE_SPEED), True) is not None:
            tics -= 1
    ints[layer_slots.TICS] = tics
    if tics == 0 and layer.ref(layer_slots.CALLER) is not None:
        state = state_at(layer, layer_slots.CUR_STATE)
        if state is None:
            raise world.null_pointer()
        psprites.set_layer_state(world, layer, state.next, False)


def _is_orphaned(world: World, player: Player, layer: Obj) -> bool:
    caller = actor_at(layer, layer_slots.CALLER)
    if caller is None:
        return True
    if not world.is_a(caller, inv.INVENTORY):
        return False
    if inv.owner_of(world, caller) is not player.mo:
        return True
    return caller is not player.ready_weapon and world.is_a(caller, inv.WEAPON)


def run_layers(world: World, pawn: Actor) -> None:
    if not calls.ran_override(world, pawn, TICK_PSPRITES):
        _tick_layers(world, pawn)


def _tick_layers(world: World, pawn: Actor) -> None:
    """PlayerPawn.TickPSprites."""
    player = hands.player_of(world, pawn)
    layer = player.ref(player_slots.PSPRITES)
    while layer is not None:
        world.spend(1)
        if _is_orphaned(world, player, layer):
            destroy(world, layer)
        else:
            tick_layer(world, layer)
        layer = layer.ref(layer_slots.NEXT)
    weapon = player.ready_weapon
    if weapon is None:
        if pawn.health > 0 and hands.is_switching(player):
            hands.bring_up(world, hands.body_of(world, player))
    elif pawn.health > 0 or not gun.has(world, weapon, gun.NO_DEATH_INPUT):
        if not calls.ran_override(world, pawn, CHECK_WEAPON_CHANGE):
            hands.check_weapon_change(world, pawn.player)
        if player.ints[player_slots.WEAPON_STATE] & (hands.READY | hands.READY_ALT):
            _check_fire(world, pawn)
        if player.command.ints[command_slots.BUTTONS] & ~PLAIN_BUTTONS:
            world.invoke(pawn, CHECK_WEAPON_BUTTONS)


def _check_fire(world: World, pawn: Actor) -> None:
    """PlayerPawn.CheckWeaponFire."""
    player = hands.player_of(world, pawn)
    weapon, allowed = player.ready_weapon, player.ints[player_slots.WEAPON_STATE]
    if weapon is None:
        return
    buttons = player.command.ints[command_slots.BUTTONS]
    is_primary = allowed & hands.READY != 0 and buttons & ATTACK != 0
    if not is_primary and not (allowed & hands.READY_ALT and buttons & ALT_ATTACK):
        player.ints[player_slots.ATTACK_DOWN] = 0
    elif not (player.ints[player_slots.ATTACK_DOWN] and gun.has(world, weapon, gun.NO_AUTO_FIRE)):
        player.ints[player_slots.ATTACK_DOWN] = 1
        fire(world, pawn, not is_primary, None)


def fire(world: World, pawn: Actor, is_alt: bool, state: State | None) -> None:
    if not calls.ran_override_with(world, pawn, FIRE_WEAPON_ALT if is_alt else FIRE_WEAPON, state):
        _fire(world, pawn, is_alt, state)


def _fire(world: World, pawn: Actor, is_alt: bool, state: State | None) -> None:
    """PlayerPawn.FireWeapon and FireWeaponAlt."""
    player = hands.player_of(world, pawn)
    weapon = player.ready_weapon
    if weapon is None or (is_alt and find_state(weapon.kind, gun.ALT_FIRE) is None):
        return
    if not hands.has_ammo(world, weapon, hands.ALT_FIRE if is_alt else hands.PRIMARY_FIRE, True):
        return
    player.ints[player_slots.WEAPON_STATE] &= ~hands.BOBBING
    world.invoke(pawn, poses.PLAY_ATTACKING)
    inv.put(world, weapon, gun.IS_ALT_FIRE, 1 if is_alt else 0)
    if state is None:
        state = gun.attack_state(world, weapon, is_alt, player.ints[player_slots.REFIRE] != 0)
    psprites.set_psprite(world, player, psprites.WEAPON, state)
    if not gun.has(world, weapon, gun.NO_ALERT):
        calls.call_with(world, pawn, SOUND_ALERT, pawn)


def reset_interpolation(world: World) -> None:
    floats = world.take_object().floats
    floats[layer_slots.OLD_X] = floats[layer_slots.X]
    floats[layer_slots.OLD_Y] = floats[layer_slots.Y]


NATIVES: Final[dict[str, WorldNative]] = {
    "psprite.tick": lambda w: tick_layer(w, w.take_object()),
    "psprite.resetinterpolation": reset_interpolation,
    "playerpawn.tickpsprites": lambda w: _tick_layers(w, w.take_actor()),
    "playerpawn.checkweaponfire": lambda w: _check_fire(w, w.take_actor()),
    "playerpawn.fireweapon": lambda w: _fire(w, w.take_actor(), False, w.take_state()),
    "playerpawn.fireweaponalt": lambda w: _fire(w, w.take_actor(), True, w.take_state()),
}

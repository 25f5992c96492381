"""Which weapon the player holds, and how he changes it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.items.carrying import NO_CHANGE
from painchance.engines.zdoom.sim.player import psprites
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj

CHECK_AMMO: Final = handles.hook("Weapon.CheckAmmo")
PLAY_UP_SOUND: Final = handles.hook("Weapon.PlayUpSound")
SELECTION_ORDER: Final = handles.field("Weapon.SelectionOrder")
MIN_SELECTION_AMMO1: Final = handles.field("Weapon.MinSelAmmo1")
MIN_SELECTION_AMMO2: Final = handles.field("Weapon.MinSelAmmo2")

PRIMARY_FIRE: Final = 0
ALT_FIRE: Final = 1
EITHER_FIRE: Final = 2
TOP: Final = 32.0
BOTTOM: Final = 128.0
SELECT_PRIORITY: Final = 1

# A player's WeaponState
READY: Final = 1 << 0
BOBBING: Final = 1 << 1
READY_ALT: Final = 1 << 2
SWITCH_OK: Final = 1 << 3
DISABLE_SWITCH: Final = 1 << 4
REFIRE_SWITCH_OK: Final = 1 << 7


def player_of(world: World, pawn: Actor) -> Player:
    """Where having none is an abort."""
    player = pawn.player
    if player is None:
        raise world.null_pointer()
    return player


def body_of(world: World, player: Player) -> Actor:
    return calls.present(world, player.mo)


def is_switching(player: Player) -> bool:
    """PendingWeapon != WP_NOCHANGE, which is the only weapon that is no Actor. Null counts."""
    pending = player.refs[player_slots.PENDING_WEAPON]
    return pending is None or isinstance(pending, Actor)


def pending_weapon(player: Player) -> Actor | None:
    pending = player.ref(player_slots.PENDING_WEAPON)
    return pending if isinstance(pending, Actor) else None


def cancel_switch(world: World, player: Player) -> None:
    player.refs[player_slots.PENDING_WEAPON] = world.ref_field(world.globals, NO_CHANGE)


def has_ammo(
    world: World, weapon: Actor, mode: i64, may_switch: bool, is_required: bool = False
) -> bool:
    """Through the weapon's CheckAmmo."""
    function = calls.begin_call(world, weapon, CHECK_AMMO)
    world.push_int(mode)
    world.push_bool(may_switch)
    world.push_bool(is_required)
    world.push_int(-1)
    world.call(function)
    return world.take_bool()


def straighten(world: World, weapon: Obj, layer: Obj) -> None:
    """Weapon.ResetPSprite."""
    floats = layer.floats
    floats[layer_slots.BASE_SCALE] = world.float_field(weapon, psprites.SCALE_X)
    floats[layer_slots.BASE_SCALE + 1] = world.float_field(weapon, psprites.SCALE_Y)
    floats[layer_slots.SCALE] = floats[layer_slots.SCALE + 1] = 1.0
    floats[layer_slots.PIVOT] = floats[layer_slots.PIVOT + 1] = floats[layer_slots.ROTATION] = 0.0
    for slot in range(i64(layer_slots.COORD0), layer_slots.COORD3 + 2):
        floats[slot] = 0.0
    layer.ints[layer_slots.H_ALIGN] = layer.ints[layer_slots.V_ALIGN] = 0


def bring_up(world: World, pawn: Actor) -> None:
    """PlayerPawn.BringUpWeapon."""
    player = player_of(world, pawn)
    if not is_switching(player):
        _hold_ready(world, player)
        return
    weapon = pending_weapon(player)
    sister = None if weapon is None else gun.powered_sister(world, weapon)
    if sister is not None and gun.has_tome(world, pawn):
        weapon = sister
    cancel_switch(world, player)
    player.refs[player_slots.READY_WEAPON] = weapon
    body_of(world, player).ints[at.WEAPON_SPECIAL] = 0
    if weapon is None:
        return
    calls.ran_override(world, weapon, gun.ON_SELECT)
    calls.ran_override_with(world, weapon, PLAY_UP_SOUND, pawn)
    player.ints[player_slots.REFIRE] = 0
    layer = psprites.get_layer(world, player, psprites.WEAPON)
    if layer is not None:
        layer.floats[layer_slots.Y] = TOP if player.cheats & cheats.INSTANT_SWITCH else BOTTOM
    psprites.set_psprite(world, player, psprites.FLASH, None)
    state = gun.state_of(world, weapon, gun.GET_UP_STATE, gun.SELECT)
    psprites.set_psprite(world, player, psprites.WEAPON, state)


def _hold_ready(world: World, player: Player) -> None:
    weapon, layer = player.ready_weapon, psprites.get_layer(world, player, psprites.WEAPON)
    if weapon is not None and layer is not None:
        layer.floats[layer_slots.Y] = TOP
        straighten(world, weapon, layer)
        psprites.set_psprite(world, player, psprites.WEAPON, gun.ready_state(world, weapon))


def put_down(world: World, player: Player | None) -> None:
    """PlayerPawn.DropWeapon."""
    if player is None:
        return
    player.ints[player_slots.WEAPON_STATE] &= ~DISABLE_SWITCH
    weapon, is_dead = player.ready_weapon, player.ints[player_slots.HEALTH] <= 0
    if weapon is None or (is_dead and gun.has(world, weapon, gun.NO_DEATH_DESELECT)):
        return
    calls.ran_override(world, weapon, gun.ON_DESELECT)
    state = gun.state_of(world, weapon, gun.GET_DOWN_STATE, gun.DESELECT)
    psprites.set_psprite(world, player, psprites.WEAPON, state)


def best_weapon(world: World, pawn: Actor, ammo_type: Class | None) -> Actor | None:
    """PlayerPawn.BestWeapon. Of equals, the one that he has had longest."""
    best: Actor | None = None
    best_order: i64 = 0x7FFFFFFF
    has_tome = gun.has_tome(world, pawn)
    for it in inv.carried(world, pawn, inv.WEAPON):
        order, ammo = world.int_field(it, SELECTION_ORDER), inv.actor_in(world, it, gun.AMMO1)
        fits = ammo_type is None or (ammo is not None and ammo.kind is ammo_type)
        if order <= best_order and fits and _is_usable(world, it, has_tome):
            best, best_order = it, order
    return best


def _is_usable(world: World, weapon: Actor, has_tome: bool) -> bool:
    if has_tome and gun.powered_sister(world, weapon) is not None:
        return False
    if not has_tome and gun.has(world, weapon, gun.POWERED_UP):
        return False
    return (
        (gun.has(world, weapon, gun.AMMO_OPTIONAL) or has_ammo(world, weapon, PRIMARY_FIRE, False))
        and max(rounds(world, weapon, gun.AMMO1), 0) >= world.int_field(weapon, MIN_SELECTION_AMMO1)
        and max(rounds(world, weapon, gun.AMMO2), 0) >= world.int_field(weapon, MIN_SELECTION_AMMO2)
    )


def rounds(world: World, weapon: Actor, field: i64) -> i64:
    ammo = inv.actor_in(world, weapon, field)
    return 0 if ammo is None else inv.amount_of(world, ammo)


def pick_new_weapon(world: World, pawn: Actor, ammo_type: Class | None) -> Actor | None:
    """PlayerPawn.PickNewWeapon."""
    best = best_weapon(world, pawn, ammo_type)
    if best is not None:
        player = player_of(world, pawn)
        player.refs[player_slots.PENDING_WEAPON] = best
        if player.ready_weapon is None:
            bring_up(world, pawn)
        else:
            put_down(world, player)
    return best


def check_weapon_switch(world: World) -> None:
    """New ammunition makes him leave a wimpy weapon for a better one."""
    pawn, ammo_type = world.take_actor(), world.take_class()
    player = player_of(world, pawn)
    held = player.ready_weapon
    if is_switching(player) or (held is not None and not gun.has(world, held, gun.WIMPY)):
        return
    best = None if inv.is_on(world, "neverswitchonpickup") else best_weapon(world, pawn, ammo_type)
    if best is None or gun.has(world, best, gun.NO_AUTO_SWITCH_TO):
        return
    order = world.int_field(best, SELECTION_ORDER)
    if held is None or order < world.int_field(held, SELECTION_ORDER):
        player.refs[player_slots.PENDING_WEAPON] = best


def check_weapon_change(world: World, player: Player | None) -> None:
    """PlayerPawn.CheckWeaponChange."""
    if player is None:
        return
    allowed = player.ints[player_slots.WEAPON_STATE]
    if allowed & DISABLE_SWITCH:
        cancel_switch(world, player)
    if allowed & SWITCH_OK and (is_switching(player) or player.ints[player_slots.HEALTH] <= 0):
        put_down(world, player)


def select_weapon(world: World) -> None:
    actor, kind, options = world.take_actor(), world.take_class(), world.take_int()
    player, weapon = actor.player, find_inventory(world, actor, kind)
    if player is not None and weapon is not None and world.is_a(weapon, inv.WEAPON):
        if weapon is not player.ready_weapon:
            player.refs[player_slots.PENDING_WEAPON] = weapon
    elif player is not None and options & SELECT_PRIORITY:
        pick_new_weapon(world, body_of(world, player), None)
    else:
        world.push_bool(False)
        return
    world.push_bool(True)


def reset_psprite(world: World) -> None:
    world.take_ref()
    weapon = world.take_object()
    world.take_ref()
    layer = world.take_ref()
    if layer is not None:
        straighten(world, weapon, layer)


def player_bring_up(world: World) -> None:
    pawn = world.take_player().mo
    if pawn is not None:
        bring_up(world, pawn)


def pick_new(world: World) -> None:
    world.push_ref(pick_new_weapon(world, world.take_actor(), world.take_class()))


NATIVES: Final[dict[str, WorldNative]] = {
    "playerpawn.bringupweapon": lambda w: bring_up(w, w.take_actor()),
    "playerpawn.dropweapon": lambda w: put_down(w, w.take_actor().player),
    "playerpawn.bestweapon": lambda w: w.push_ref(best_weapon(w, w.take_actor(), w.take_class())),
    "playerpawn.picknewweapon": pick_new,
    "playerpawn.checkweaponswitch": check_weapon_switch,
    "playerpawn.checkweaponchange": lambda w: check_weapon_change(w, w.take_actor().player),
    "playerinfo.bringupweapon": player_bring_up,
    "playerinfo.dropweapon": lambda w: put_down(w, w.take_player()),
    "weapon.resetpsprite": reset_psprite,
    "actor.a_selectweapon": select_weapon,
}

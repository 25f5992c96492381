"""The actions in a weapon's states, apart from its attacks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.inventory import DEAD
from painchance.engines.zdoom.sim.built_in.items import calls
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.player import hands, poses, trigger
from painchance.engines.zdoom.sim.combat.common import weapon_of
from painchance.engines.zdoom.sim.natives.actors import calling_layer
from painchance.engines.zdoom.sim.player import psprites
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm import opcodes
from painchance.engines.zdoom.vm.integers import calculate, narrow
from painchance.engines.zdoom.vm.maths import single
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import find_state

READY_SOUND_CHANCE: Final = handles.generator("WpnReadySnd")
READY_SOUND: Final = handles.field("Weapon.ReadySound")
RELOAD_COUNTER: Final = handles.field("Weapon.ReloadCounter")
FOV_SCALE: Final = handles.field("Weapon.FOVScale")
CROSSHAIR: Final = handles.field("Weapon.Crosshair")
FLASH: Final = ["flash"]
ALT_FLASH: Final = ["altflash"]
DEAD_LOWERED: Final = ["deadlowered"]

# A_WeaponReady's flags
NO_BOB: Final = 1
NO_SWITCH: Final = 2
NO_PRIMARY: Final = 4
NO_SECONDARY: Final = 8
NO_FIRE: Final = 12
ALLOW_RELOAD: Final = 16
ALLOW_ZOOM: Final = 32
DISABLE_SWITCH: Final = 64
ALLOW_USER: Final = 0x780

NO_POSE_CHANGE: Final = 1
ZOOM_INSTANT: Final = 1
ZOOM_KEEPS_TURNING: Final = 2


def _allow_switch(player: Player, is_allowed: bool) -> None:
    if is_allowed:
        player.ints[player_slots.WEAPON_STATE] |= hands.SWITCH_OK | hands.REFIRE_SWITCH_OK
    else:
        player.ints[player_slots.WEAPON_STATE] &= ~hands.REFIRE_SWITCH_OK


def _forbid_switch(player: Player, is_forbidden: bool) -> None:
    if is_forbidden:
        player.ints[player_slots.WEAPON_STATE] |= hands.DISABLE_SWITCH
        player.ints[player_slots.WEAPON_STATE] &= ~hands.REFIRE_SWITCH_OK
    else:
        player.ints[player_slots.WEAPON_STATE] &= ~hands.DISABLE_SWITCH


def _allow_fire(world: World, pawn: Actor, primary: bool, alt: bool) -> None:
    """DoReadyWeaponToFire."""
    player = hands.player_of(world, pawn)
    weapon = player.ready_weapon
    if weapon is None:
        return
    if poses.is_in(pawn, at.MISSILE_STATE) or poses.is_in(pawn, at.MELEE_STATE):
        world.invoke(pawn, poses.PLAY_IDLE)
    layer = psprites.get_layer(world, player, psprites.WEAPON)
    may_hum = gun.has(world, weapon, gun.READY_SOUND_HALF) and world.int_field(weapon, READY_SOUND)
    if (
        may_hum
        and layer
        and layer.refs[layer_slots.CUR_STATE] is find_state(weapon.kind, gun.READY)
    ):
        world.random(READY_SOUND_CHANCE)
    if primary:
        player.ints[player_slots.WEAPON_STATE] |= hands.READY
    if alt:
        player.ints[player_slots.WEAPON_STATE] |= hands.READY_ALT


def _allow_bob(world: World, player: Player) -> None:
    layer = psprites.get_layer(world, player, psprites.WEAPON)
    if layer is not None:
        player.ints[player_slots.WEAPON_STATE] |= hands.BOBBING
        layer.floats[layer_slots.X], layer.floats[layer_slots.Y] = 0.0, hands.TOP


def _button_bits(options: i64) -> i64:
    """GetButtonStateFlags. Each lies one bit higher in WeaponState."""
    return (options & (ALLOW_RELOAD | ALLOW_ZOOM | ALLOW_USER)) << 1


def weapon_ready(world: World) -> None:
    player, options = world.take_actor().player, world.take_int()
    if player is None:
        return
    _allow_switch(player, options & NO_SWITCH == 0)
    if options & NO_FIRE != NO_FIRE:
        pawn = hands.body_of(world, player)
        _allow_fire(world, pawn, options & NO_PRIMARY == 0, options & NO_SECONDARY == 0)
    if options & NO_BOB == 0:
        _allow_bob(world, player)
    player.ints[player_slots.WEAPON_STATE] |= _button_bits(options)
    _forbid_switch(player, options & DISABLE_SWITCH != 0)


def lower(world: World) -> None:
    player, invoker, speed = world.take_actor().player, world.take_object(), world.take_int()
    if player is None:
        return
    weapon, layer = player.ready_weapon, psprites.get_layer(world, player, psprites.WEAPON)
    if weapon is not None and layer is not None:
        is_instant = player.cheats & cheats.INSTANT_SWITCH != 0
        y = hands.BOTTOM if is_instant else layer.floats[layer_slots.Y] + float(speed)
        layer.floats[layer_slots.Y] = y
        if y < hands.BOTTOM:
            return
        hands.straighten(world, invoker, layer)
        psprites.set_psprite(world, player, psprites.FLASH, None)
        if player.ints[player_slots.PLAYERSTATE] == DEAD:
            psprites.set_layer_state(world, layer, find_state(weapon.kind, DEAD_LOWERED), False)
            return
    hands.bring_up(world, hands.body_of(world, player))


def raise_weapon(world: World) -> None:
    player, invoker, speed = world.take_actor().player, world.take_object(), world.take_int()
    if player is None:
        return
    if hands.is_switching(player):
        hands.put_down(world, player)
        return
    weapon, layer = player.ready_weapon, psprites.get_layer(world, player, psprites.WEAPON)
    if weapon is None or layer is None:
        return
    y = layer.floats[layer_slots.Y]
    if y <= hands.BOTTOM:
        hands.straighten(world, invoker, layer)
    layer.floats[layer_slots.Y] = max(y - float(speed), hands.TOP)
    if y - float(speed) <= hands.TOP:
        psprites.set_layer_state(world, layer, gun.ready_state(world, weapon), False)


def gun_flash(world: World) -> None:
    player, label, options = world.take_actor().player, world.take_int(), world.take_int()
    if player is None or player.ready_weapon is None:
        return
    if not options & NO_POSE_CHANGE:
        world.invoke(hands.body_of(world, player), poses.PLAY_ATTACKING2)
    weapon = _held(world, player)
    if label != 0:
        state = world.program.state_at(weapon.kind, label)
    else:
        state = find_state(weapon.kind, ALT_FLASH) if gun.is_alt_firing(world, weapon) else None
        state = state or find_state(weapon.kind, FLASH)
    psprites.set_psprite(world, player, psprites.FLASH, state)


def _held(world: World, player: Player) -> Actor:
    return calls.present(world, player.ready_weapon)


def _can_go_on(world: World, weapon: Actor, may_switch: bool, is_required: bool = False) -> bool:
    mode: i64 = hands.ALT_FIRE if gun.is_alt_firing(world, weapon) else hands.PRIMARY_FIRE
    return hands.has_ammo(world, weapon, mode, may_switch, is_required)


def refire(world: World) -> None:
    actor, invoker = world.take_actor(), world.take_ref()
    player, label, may_switch = actor.player, world.take_int(), world.take_bool()
    if player is None:
        return
    weapon, ints = _held(world, player), player.ints
    is_alt = gun.is_alt_firing(world, weapon)
    button: i64 = trigger.ALT_ATTACK if is_alt else trigger.ATTACK
    is_held = player.command.ints[command_slots.BUTTONS] & button != 0
    may_leave = ints[player_slots.WEAPON_STATE] & hands.REFIRE_SWITCH_OK != 0
    if is_held and ints[player_slots.HEALTH] > 0 and not (may_leave and hands.is_switching(player)):
        ints[player_slots.REFIRE] = narrow(ints[player_slots.REFIRE] + 1, -16)
        state = None if label == 0 else world.program.state_at((invoker or actor).kind, label)
        trigger.fire(world, hands.body_of(world, player), is_alt, state)
    else:
        ints[player_slots.REFIRE] = 0
        _can_go_on(world, weapon, may_switch)


def clear_refire(world: World) -> None:
    player = world.take_actor().player
    if player is not None:
        player.ints[player_slots.REFIRE] = 0


def check_reload(world: World) -> None:
    player = world.take_actor().player
    if player is not None:
        _can_go_on(world, _held(world, player), True)


def _weapon_in_layer(actor: Actor, info: Obj | None) -> Actor | None:
    """The ready weapon, if it is a layer's state that calls."""
    return None if calling_layer(info) is None else weapon_of(actor)


def jump_if_no_ammo(world: World) -> None:
    actor, invoker = world.take_actor(), world.take_ref()
    weapon, label = _weapon_in_layer(actor, world.take_ref()), world.take_int()
    jumps = weapon is not None and not _can_go_on(world, weapon, False, True)
    world.push_ref(world.program.state_at((invoker or actor).kind, label) if jumps else None)


def check_for_reload(world: World) -> None:
    """It jumps unless the magazine is spent."""
    actor, invoker = world.take_actor(), world.take_ref()
    weapon = _weapon_in_layer(actor, world.take_ref())
    size, label, only_looks = world.take_int(), world.take_int(), world.take_bool()
    if weapon is None:
        world.push_ref(None)
        return
    shots = world.int_field(weapon, RELOAD_COUNTER) + 1
    if shots != 1 or not only_looks:
        if size == 0:
            raise world.abort("division by zero")
        shots = calculate(opcodes.REMAINDER, shots, size)
    if shots == 0:
        hands.has_ammo(world, weapon, hands.PRIMARY_FIRE, False)
    if not only_looks:
        inv.put(world, weapon, RELOAD_COUNTER, shots)
    world.push_ref(None if shots == 0 else world.program.state_at((invoker or actor).kind, label))


def reset_reload_counter(world: World) -> None:
    actor = world.take_actor()
    world.take_ref()
    weapon = _weapon_in_layer(actor, world.take_ref())
    if weapon is not None:
        inv.put(world, weapon, RELOAD_COUNTER, 0)


def zoom_factor(world: World) -> None:
    actor, zoom, options = world.take_actor(), world.take_float(), world.take_int()
    player, weapon = actor.player, weapon_of(actor)
    if player is None or weapon is None:
        return
    scale = 1 / min(max(zoom, 0.1), 50.0)
    if options & ZOOM_INSTANT:
        player.floats[player_slots.FOV] = single(player.floats[player_slots.DESIRED_FOV] * scale)
        player.ints[player_slots.CHEATS] |= cheats.NO_FOV_INTERPOLATION
    inv.put_float(world, weapon, FOV_SCALE, -scale if options & ZOOM_KEEPS_TURNING else scale)


def set_crosshair(world: World) -> None:
    weapon = weapon_of(world.take_actor())
    if weapon is not None:
        inv.put(world, weapon, CROSSHAIR, world.take_int())


def weapon_alert(world: World) -> None:
    actor = world.take_actor()
    calls.call_with(world, actor, trigger.SOUND_ALERT, actor)


def ready_to_fire(world: World) -> None:
    _allow_fire(world, world.take_actor(), world.take_bool(), world.take_bool())


NATIVES: Final[dict[str, WorldNative]] = {
    "weapon.a_weaponready": weapon_ready,
    "weapon.a_lower": lower,
    "weapon.a_raise": raise_weapon,
    "weapon.a_gunflash": gun_flash,
    "weapon.a_checkreload": check_reload,
    "weapon.a_zoomfactor": zoom_factor,
    "weapon.a_setcrosshair": set_crosshair,
    "weapon.a_weaponalert": weapon_alert,
    "weapon.doreadyweapontoswitch": lambda w: _allow_switch(w.take_player(), w.take_bool()),
    "weapon.doreadyweapondisableswitch": lambda w: _forbid_switch(w.take_player(), w.take_bool()),
    "weapon.doreadyweapontofire": ready_to_fire,
    "weapon.doreadyweapontobob": lambda w: _allow_bob(w, w.take_player()),
    "weapon.getbuttonstateflags": lambda w: w.push_int(_button_bits(w.take_int())),
    "stateprovider.a_refire": refire,
    "stateprovider.a_clearrefire": clear_refire,
    "stateprovider.a_jumpifnoammo": jump_if_no_ammo,
    "stateprovider.a_checkforreload": check_for_reload,
    "stateprovider.a_resetreloadcounter": reset_reload_counter,
}

"""The layers of the player's weapon."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, Player, actor_at, state_at
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.states import (
    BY_PSPRITE,
    LAST_STEPS,
    MOST_STEPS,
    note_loop,
    run_action,
    tics_of,
)
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import states
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import State

STRIFE_HANDS: Final = -1
WEAPON: Final = 1
FLASH: Final = 1000
TARGET_CENTER: Final = 0x7FFFFFFD
MOST_LAYERS: Final = 10_000
READY_BITS: Final = 0xF6F  # of a player's WeaponState: all that A_WeaponReady allows for one state

# A layer's flags
FOR_TARGETER: Final = 0x00C
FOR_WEAPON: Final = 0x80F
FLAG_SLOTS: Final = [
    at.B_ADD_WEAPON, at.B_ADD_BOB, at.B_POW_DOUBLE, at.B_CVAR_FAST, -1, -1, at.B_FLIP, -1, -1,
    at.B_MIRROR, at.B_PLAYER_TRANSLATED, at.B_PIVOT_PERCENT, at.B_INTERPOLATE,
]  # fmt: skip

WEAPON_CLASS: Final = handles.kind("Weapon")
PLAYER_PAWN: Final = handles.kind("PlayerPawn")
POWER_TARGETER: Final = handles.kind("PowerTargeter")
SCALE_X: Final = handles.field("Weapon.WeaponScaleX")
SCALE_Y: Final = handles.field("Weapon.WeaponScaleY")


def find_layer(world: World, player: Player, number: i64) -> Obj | None:
    """FindPSprite."""
    layer = player.ref(player_slots.PSPRITES) if number != 0 else None
    while layer is not None and layer.ints[at.ID] != number:
        world.spend(1)
        layer = layer.ref(at.NEXT)
    return layer


def change_flags(layer: Obj, bits: i64, is_set: bool) -> None:
    for bit, slot in enumerate(FLAG_SLOTS):
        if slot >= 0 and bits >> bit & 1:
            layer.ints[slot] = 1 if is_set else 0


def new_layer(world: World, player: Player, caller: Actor, number: i64) -> Obj:
    """P_CreatePsprite. It takes the place of one with the same number."""
    count = _count_layers(player)
    world.spend(100 + count)
    if count >= MOST_LAYERS:
        raise world.abort(f"there would be more than {MOST_LAYERS} layers at once", "endless")
    layer = world.game.fresh("psprite")
    layer.refs[at.OWNER], layer.refs[at.CALLER] = player, caller
    layer.ints[at.ID] = number
    layer.ints[at.FIRST_TIC] = layer.ints[at.PROCESS_PENDING] = layer.ints[at.RENDER_STYLE] = 1
    layer.floats[at.ALPHA] = layer.floats[at.SCALE] = layer.floats[at.SCALE + 1] = 1.0
    layer.floats[at.BASE_SCALE], layer.floats[at.BASE_SCALE + 1] = 1.0, 1.2
    _take_scale(world, layer, caller)
    holder: Obj = player
    slot: i64 = player_slots.PSPRITES
    following = holder.ref(slot)
    while following is not None and following.ints[at.ID] < number:
        holder, slot = following, at.NEXT
        following = holder.ref(slot)
    layer.refs[at.NEXT], holder.refs[slot] = following, layer
    if following is not None and following.ints[at.ID] == number and number != 0:
        destroy(world, following)
    if world.is_a(caller, WEAPON_CLASS) or world.is_a(caller, PLAYER_PAWN):
        change_flags(layer, FOR_WEAPON, True)
    return layer


def _count_layers(player: Player) -> i64:
    count: i64 = 0
    layer = player.ref(player_slots.PSPRITES)
    while layer is not None:
        count += 1
        layer = layer.ref(at.NEXT)
    return count


def _take_scale(world: World, layer: Obj, caller: Actor) -> None:
    if world.is_a(caller, WEAPON_CLASS):
        layer.floats[at.BASE_SCALE] = world.float_field(caller, SCALE_X, 1.0)
        layer.floats[at.BASE_SCALE + 1] = world.float_field(caller, SCALE_Y, 1.2)


def get_layer(world: World, player: Player, number: i64) -> Obj | None:
    """GetPSprite: it is made if need be, and given to the ready weapon."""
    caller = player.mo if number == STRIFE_HANDS or number >= TARGET_CENTER else player.ready_weapon
    if caller is not None and number >= TARGET_CENTER:
        caller = find_inventory(world, caller, world.find_class(POWER_TARGETER), True)
    if caller is None or number == 0:
        return None
    layer = find_layer(world, player, number)
    is_kept = layer is not None and layer.refs[at.CALLER] is caller
    if layer is None:
        layer = new_layer(world, player, caller, number)
    _take_scale(world, layer, caller)
    if not is_kept:
        layer.refs[at.CALLER] = caller
        change_flags(layer, -1, False)
        change_flags(layer, FOR_TARGETER if number >= TARGET_CENTER else FOR_WEAPON, True)
        if number == STRIFE_HANDS:
            layer.refs[at.CUR_STATE] = None
            layer.floats[at.Y] = 32.0
        layer.ints[at.FIRST_TIC] = 1
    return layer


def set_psprite(
    world: World, player: Player, number: i64, state: State | None, is_pending: bool = False
) -> None:
    """P_SetPsprite."""
    layer = get_layer(world, player, number)
    if layer is not None:
        set_layer_state(world, layer, state, is_pending)


def set_layer_state(world: World, layer: Obj, state: State | None, is_pending: bool) -> None:
    """DPSprite::SetState."""
    player, number = world.player, layer.ints[at.ID]
    if number == WEAPON:
        if world.watcher is not None:
            world.watcher.weapon_moves()
        player.ints[player_slots.WEAPON_STATE] &= ~READY_BITS
    layer.ints[at.PROCESS_PENDING] = 1 if is_pending else 0
    for step in range(i64(MOST_STEPS)):
        if state is None:
            break
        caller = actor_at(layer, at.CALLER)
        if step >= LAST_STEPS:
            note_loop(world, caller or layer, state, step)
        if not state.uses & mod.FOR_WEAPON:
            if not state.uses & mod.FOR_OVERLAY or (caller and world.is_a(caller, WEAPON_CLASS)):
                print_line(world, f"A state of {state.owner.name} is not for use in a layer")
                break
        _enter(world, layer, state)
        action, pawn = state.action, player.mo
        if action is not None and pawn is not None and not action.is_unsafe:
            jump = run_action(world, action, state, pawn, caller, BY_PSPRITE, number)
            if layer.is_destroyed:
                return
            if jump is not None:
                state = jump
                layer.ints[at.TICS] = 0
                continue
        state = state_at(layer, at.CUR_STATE)
        if state is not None:
            if layer.ints[at.TICS] != 0:
                return
            world.spend(10)
            state = state.next
    else:
        print_line(world, "The states of a weapon's layer loop without end")
    destroy(world, layer)


def _enter(world: World, layer: Obj, state: State) -> None:
    layer.refs[at.CUR_STATE] = state
    if state.sprite != states.FIXED_SPRITE:
        if not state.flags & states.SAME_FRAME:
            layer.ints[at.FRAME] = state.frame
        if state.sprite != states.SAME_SPRITE:
            layer.ints[at.SPRITE] = state.sprite
    layer.ints[at.TICS] = tics_of(world, state)
    haste = world.game.settings.fast_weapons
    if haste != 0 and layer.ints[at.B_CVAR_FAST]:
        is_instant = haste == 2 and layer.ints[at.ID] == WEAPON and state.action is None
        layer.ints[at.TICS] = 0 if is_instant or (haste == 3 and tics_of(world, state) == 0) else 1
    if layer.ints[at.ID] != FLASH:
        if state.offset_x != 0:
            layer.floats[at.X] = layer.floats[at.OLD_X] = float(state.offset_x)
        if state.offset_y != 0:
            layer.floats[at.Y] = layer.floats[at.OLD_Y] = float(state.offset_y)


def begin_tic(player: Player) -> None:
    """DPSprite::NewTick."""
    layer = player.ref(player_slots.PSPRITES)
    while layer is not None:
        layer.ints[at.PROCESS_PENDING] = 1
        layer.floats[at.OLD_X], layer.floats[at.OLD_Y] = layer.floats[at.X], layer.floats[at.Y]
        layer = layer.ref(at.NEXT)

"""PowerWeaponLevel2, which swaps a weapon for its powered sister while it lasts."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, Player, state_at
from painchance.engines.zdoom.sim.actors.states import in_sequence
from painchance.engines.zdoom.sim.built_in.items import calls, powerups
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items import weapon as gun
from painchance.engines.zdoom.sim.built_in.player import hands
from painchance.engines.zdoom.sim.player import psprites
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.objects import Obj

END_POWERUP: Final = handles.hook("Weapon.EndPowerup")
PLAYER_FLAGS: Final = handles.field("PlayerPawn.PlayerFlags")
HAS_ENDED: Final = 1 << 3


def _own_layer(world: World, player: Player) -> Obj | None:
    layer = psprites.find_layer(world, player, psprites.WEAPON)
    return layer if layer and layer.ref(layer_slots.CALLER) is player.ready_weapon else None


def start(world: World) -> None:
    player = inv.holder_of(world, powerups.started(world)).player
    weapon = None if player is None else player.ready_weapon
    sister = None if weapon is None else gun.powered_sister(world, weapon)
    if player is None or weapon is None or sister is None:
        return
    ready = gun.ready_state(world, sister)
    shares_states = gun.ready_state(world, weapon) is ready
    layer = _own_layer(world, player)
    if shares_states and layer is None:
        player.refs[player_slots.PENDING_WEAPON] = sister
    else:
        player.refs[player_slots.READY_WEAPON] = sister
    if shares_states and layer is not None:
        layer.refs[layer_slots.CALLER] = sister
    calls.call_with_int(world, sister, gun.ON_SELECT, 1)
    if not shares_states:
        psprites.set_psprite(world, player, psprites.WEAPON, ready)


def end(world: World) -> None:
    player = powerups.player_with(world, powerups.ended(world))
    pawn = None if player is None else player.mo
    if pawn is not None:
        pawn.ints[world.slot(PLAYER_FLAGS)] |= HAS_ENDED


def put_away(world: World, pawn: Actor, player: Player) -> None:
    """In the player's first tic without it."""
    pawn.ints[world.slot(PLAYER_FLAGS)] &= ~HAS_ENDED
    weapon = player.ready_weapon
    if weapon is not None and gun.has(world, weapon, gun.POWERED_UP):
        world.invoke(weapon, END_POWERUP)
    pending = hands.pending_weapon(player)
    if pending is not None and gun.has(world, pending, gun.POWERED_UP):
        sister = inv.actor_in(world, pending, gun.SISTER)
        player.refs[player_slots.PENDING_WEAPON] = sister or pending


def end_powerup(world: World) -> None:
    weapon = world.take_actor()
    sister = inv.actor_in(world, weapon, gun.SISTER)
    if sister is None or not gun.has(world, weapon, gun.POWERED_UP):
        return
    player = hands.player_of(world, inv.holder_of(world, weapon))
    ready = gun.ready_state(world, weapon)
    layer = _own_layer(world, player) if gun.ready_state(world, sister) is ready else None
    if layer is not None and in_sequence(state_at(layer, layer_slots.CUR_STATE), ready):
        calls.call_with_int(world, weapon, gun.ON_DESELECT, 1)
        layer.refs[layer_slots.CALLER] = player.refs[player_slots.READY_WEAPON] = sister
    elif hands.pending_weapon(player) is None:
        player.ints[player_slots.REFIRE] = 0
        calls.call_with_int(world, weapon, gun.ON_DESELECT, 1)
        player.refs[player_slots.READY_WEAPON] = sister
        psprites.set_psprite(world, player, psprites.WEAPON, gun.ready_state(world, sister))


NATIVES: Final[dict[str, WorldNative]] = {
    "powerweaponlevel2.initeffect": start,
    "powerweaponlevel2.endeffect": end,
    "weapon.endpowerup": end_powerup,
}

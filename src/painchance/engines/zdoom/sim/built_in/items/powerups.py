"""What every powerup does, and the items that give one."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.built_in.items import calls, carrying, pickup
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.built_in.items.respawning import go_away_and_die
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative

POWERUP: Final = handles.kind("Powerup")
INIT_EFFECT: Final = handles.hook("Powerup.InitEffect")
END_EFFECT: Final = handles.hook("Powerup.EndEffect")
IS_BLINKING: Final = handles.hook("Powerup.IsBlinking")

EFFECT_TICS: Final = handles.field("Powerup.EffectTics")
MAX_EFFECT_TICS: Final = handles.field("Powerup.MaxEffectTics")
BLEND_COLOR: Final = handles.field("Powerup.BlendColor")
COLORMAP: Final = handles.field("Powerup.Colormap")
MODE: Final = handles.field("Powerup.Mode")
STRENGTH: Final = handles.field("Powerup.Strength")
GIVEN_TYPE: Final = handles.field("PowerupGiver.PowerupType")
GIVEN_TICS: Final = handles.field("PowerupGiver.EffectTics")
GIVEN_COLOR: Final = handles.field("PowerupGiver.BlendColor")
GIVEN_MODE: Final = handles.field("PowerupGiver.Mode")
GIVEN_STRENGTH: Final = handles.field("PowerupGiver.Strength")

BLINK_THRESHOLD: Final = 128
SPECIAL_COLORMAP: Final = 0xB6  # in a colour's upper half, when the lower numbers a colormap
NO_COLOR: Final = 0xB6FFFF
NO_COLORMAP: Final = -1
PASSED_ON: Final = inv.ALWAYS_PICKUP | inv.ADDITIVE_TIME | inv.NO_TELEPORT_FREEZE


def tics_left(world: World, power: Actor) -> i64:
    return world.int_field(power, EFFECT_TICS)


def player_with(world: World, power: Actor) -> Player | None:
    owner = inv.owner_of(world, power)
    return None if owner is None else owner.player


def use_giver(world: World, giver: Actor) -> bool:
    """PowerupGiver.Use."""
    kind, owner = inv.class_in(world, giver, GIVEN_TYPE), inv.owner_of(world, giver)
    if kind is None or owner is None:
        return True
    power = inv.new_item(world, kind)
    if not world.is_a(power, POWERUP):
        raise world.null_pointer()
    color = world.int_field(giver, GIVEN_COLOR)
    if color != 0:
        inv.put(world, power, BLEND_COLOR, 0 if color == NO_COLOR else color)
    inv.put(
        world, power, EFFECT_TICS, world.int_field(giver, GIVEN_TICS) or tics_left(world, power)
    )
    inv.put(world, power, MODE, world.int_field(giver, GIVEN_MODE) or world.int_field(power, MODE))
    if world.float_field(giver, GIVEN_STRENGTH) != 0:
        inv.put_float(world, power, STRENGTH, world.float_field(giver, GIVEN_STRENGTH))
    inv.mark(world, power, world.int_field(giver, inv.ITEM_FLAGS) & PASSED_ON)
    if pickup.offer(world, power, owner):
        return True
    go_away_and_die(world, power)
    return False


def count_down(world: World, power: Actor) -> None:
    """Powerup.Tick. A negative time never runs out."""
    if inv.owner_of(world, power) is None:
        destroy(world, power)
    tics = tics_left(world, power)
    if tics > 0:
        inv.put(world, power, EFFECT_TICS, tics - 1)
    if tics == 0 or tics == 1:
        destroy(world, power)


def tick(world: World) -> None:
    count_down(world, world.take_actor())


def renew(world: World, power: Actor, item: Actor) -> bool:
    """Powerup.HandlePickup."""
    if item.kind is not power.kind:
        return False
    left, offered = tics_left(world, power), tics_left(world, item)
    if offered != 0:
        if inv.has(world, item, inv.ADDITIVE_TIME):
            prolong(world, power, item, left + offered)
            longest = max(tics_left(world, power), world.int_field(power, MAX_EFFECT_TICS))
            inv.put(world, power, MAX_EFFECT_TICS, longest)
        elif left > BLINK_THRESHOLD and not inv.has(world, item, inv.ALWAYS_PICKUP):
            return True
        elif offered > left:
            prolong(world, power, item, offered)
            inv.put(world, power, MAX_EFFECT_TICS, offered)
    inv.accept(world, item)
    return True


def prolong(world: World, power: Actor, item: Actor, tics: i64) -> None:
    inv.put(world, power, EFFECT_TICS, tics)
    inv.put(world, power, BLEND_COLOR, world.int_field(item, BLEND_COLOR))


def create_copy(world: World) -> None:
    """It is its own copy, and takes effect before it is in the inventory."""
    power, owner = world.take_actor(), world.take_ref()
    tics = tics_left(world, power)
    inv.put(world, power, EFFECT_TICS, max(tics, -tics))
    inv.put(world, power, MAX_EFFECT_TICS, max(tics, -tics))
    inv.put_ref(world, power, inv.OWNER, owner)
    world.invoke(power, INIT_EFFECT)
    if not world.int_field(power, inv.CREATE_COPY_MOVED):
        inv.put_ref(world, power, inv.OWNER, None)
    world.push_ref(power)


def started(world: World) -> Actor:
    """Powerup.InitEffect, on the native's `self`."""
    power = world.take_actor()
    color = world.int_field(power, BLEND_COLOR)
    number: i64 = color & 0xFFFF if color >> 16 == SPECIAL_COLORMAP else NO_COLORMAP
    inv.put(world, power, COLORMAP, number)
    return power


def show_colormap(world: World, power: Actor) -> None:
    """Powerup.DoEffect."""
    player, colormap = player_with(world, power), world.int_field(power, COLORMAP)
    if player is None or colormap == NO_COLORMAP or tics_left(world, power) <= 0:
        return
    if not is_blinking(world, power):
        player.ints[player_slots.FIXED_COLORMAP] = colormap
    elif player.ints[player_slots.FIXED_COLORMAP] == colormap:
        player.ints[player_slots.FIXED_COLORMAP] = NO_COLORMAP


def working(world: World) -> Actor:
    """Powerup.DoEffect, on the native's `self`."""
    power = world.take_actor()
    show_colormap(world, power)
    return power


def ended(world: World) -> Actor:
    """Powerup.EndEffect, on the native's `self`."""
    power = world.take_actor()
    player = player_with(world, power)
    if player and player.ints[player_slots.FIXED_COLORMAP] == world.int_field(power, COLORMAP):
        player.ints[player_slots.FIXED_COLORMAP] = NO_COLORMAP
    return power


def init_effect(world: World) -> None:
    started(world)


def do_effect(world: World) -> None:
    working(world)


def end_effect(world: World) -> None:
    ended(world)


def _is_off_beat(world: World, power: Actor) -> bool:
    tics = tics_left(world, power)
    is_steady = tics > BLINK_THRESHOLD or inv.has(world, power, inv.NO_SCREEN_BLINK)
    return tics & 8 != 0 and not is_steady


def is_blinking(world: World, power: Actor) -> bool:
    if calls.ran_override(world, power, IS_BLINKING):
        return world.take_bool()
    return _is_off_beat(world, power)


def get_blend(world: World) -> None:
    power = world.take_actor()
    is_clear = world.int_field(power, COLORMAP) != NO_COLORMAP or is_blinking(world, power)
    world.push_int(0 if is_clear else world.int_field(power, BLEND_COLOR))


def on_destroy(world: World) -> None:
    power = world.take_actor()
    world.invoke(power, END_EFFECT)
    carrying.end_item(world, power)


def get_no_teleport_freeze(world: World) -> None:
    world.push_bool(inv.has(world, world.take_object(), inv.NO_TELEPORT_FREEZE))


NATIVES: Final[dict[str, WorldNative]] = {
    "powerupgiver.use": lambda w: w.push_bool(use_giver(w, w.take_actor())),
    "powerup.tick": tick,
    "powerup.handlepickup": lambda w: w.push_bool(renew(w, w.take_actor(), w.take_actor())),
    "powerup.createcopy": create_copy,
    "powerup.initeffect": init_effect,
    "powerup.doeffect": do_effect,
    "powerup.endeffect": end_effect,
    "powerup.isblinking": lambda w: w.push_bool(_is_off_beat(w, w.take_actor())),
    "powerup.getblend": get_blend,
    "powerup.ondestroy": on_destroy,
    "powerup.ownerdied": lambda w: destroy(w, w.take_actor()),
    "powerup.getnoteleportfreeze": get_no_teleport_freeze,
}

"""Items. As in the engine, the sprite decides what an item gives."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import UNIT, wrap
from painchance.engines.doom.sim.player import ammo
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_SECOND: Final = 35

# By sprite number.
GREEN_ARMOR: Final = 55
BLUE_ARMOR: Final = 56
_HEALTH_BONUS: Final = 60
ARMOR_BONUS: Final = 61
_STIMPACK: Final = 68
_MEDIKIT: Final = 69
SOULSPHERE: Final = 70
_INVULNERABILITY: Final = 71
BERSERK: Final = 72
_BLUR_SPHERE: Final = 73
_MEGASPHERE: Final = 74
_SUIT: Final = 75
_MAP: Final = 76
_VISOR: Final = 77
_CLIP: Final = 78
BACKPACK: Final = 86
KEYS: Final = {
    62: held.BLUE_CARD,
    63: held.RED_CARD,
    64: held.YELLOW_CARD,
    65: held.BLUE_CARD << held.SKULL_SHIFT,
    66: held.RED_CARD << held.SKULL_SHIFT,
    67: held.YELLOW_CARD << held.SKULL_SHIFT,
}
_AMMO_AND_CLIPS: Final = {
    _CLIP: (held.BULLETS, 1),
    79: (held.BULLETS, 5),
    80: (held.ROCKETS, 1),
    81: (held.ROCKETS, 5),
    82: (held.CELLS, 1),
    83: (held.CELLS, 5),
    84: (held.SHELLS, 1),
    85: (held.SHELLS, 5),
}
_WEAPONS: Final = {
    87: held.BFG,
    88: held.CHAINGUN,
    89: held.CHAINSAW,
    90: held.ROCKET_LAUNCHER,
    91: held.PLASMA_RIFLE,
    92: held.SHOTGUN,
    93: held.SUPER_SHOTGUN,
}
_HALF_EMPTY_WHEN_DROPPED: Final = (held.CHAINGUN, held.SHOTGUN, held.SUPER_SHOTGUN)


def touch(world: World, item: Thing, toucher: Thing) -> None:
    """P_TouchSpecialThing."""
    rise = item.z - toucher.z
    if rise > toucher.height or rise < -8 * UNIT or toucher.health <= 0:
        return
    player = toucher.player
    if player is None:
        raise fault(
            toucher,
            "bad-pickup",
            "it has the PICKUP flag but is no player, so the engine would crash",
            "flags",
        )
    own = world.content.pickups
    if not (take(world, player, item) if own is None else own.take(world, player, item)):
        return
    if item.flags & flags.COUNTITEM:
        world.items += 1
    if world.observer is not None:
        world.observer.picked_up(player, item)
    spawning.remove(world, item)


def take(world: World, player: Player, item: Thing) -> bool:
    """False if he has no use for it, and leaves it."""
    sprite = item.frame.sprite_number
    dropped = item.flags & flags.DROPPED != 0
    if sprite in _AMMO_AND_CLIPS:
        kind, clips = _AMMO_AND_CLIPS[sprite]
        return ammo.give(world, player, kind, 0 if dropped and sprite == _CLIP else clips)
    if sprite in _WEAPONS:
        number = _WEAPONS[sprite]
        return _take_weapon(world, player, number, dropped and number in _HALF_EMPTY_WHEN_DROPPED)
    if sprite in KEYS:
        player.keys |= KEYS[sprite]
        return True
    if sprite == BACKPACK:
        _take_backpack(world, player)
        return True
    if _INVULNERABILITY <= sprite <= _VISOR and sprite != _MEGASPHERE:
        return _take_power(world, player, sprite)
    return _take_protection(world, player, item)


def _take_weapon(world: World, player: Player, number: i64, half_empty: bool) -> bool:
    """P_GiveWeapon."""
    weapon = world.content.weapons[number]
    gained_ammo = ammo.give(world, player, weapon.ammo, 1 if half_empty else 2)
    if player.owns(number):
        return gained_ammo
    player.give(number)
    player.next_weapon = weapon
    return True


def _take_backpack(world: World, player: Player) -> None:
    for kind in range(i64(held.ROCKETS + 1)):
        if not player.has_backpack:
            player.max_ammo[kind] = wrap(player.max_ammo[kind] * 2)
        ammo.give(world, player, kind, 1)
    player.has_backpack = True


def _take_power(world: World, player: Player, sprite: i64) -> bool:
    """P_GivePower."""
    if sprite == _INVULNERABILITY:
        player.invulnerable_tics = 30 * _SECOND
    elif sprite == _SUIT:
        player.suit_tics = 60 * _SECOND
    elif sprite == _BLUR_SPHERE:
        player.blur_tics = 60 * _SECOND
        player.body.flags |= flags.SHADOW
    elif sprite == BERSERK:
        _heal(world, player, 100)
        player.berserk = True
        if player.weapon.number != held.FIST:
            player.next_weapon = world.content.weapons[held.FIST]
    elif sprite == _MAP:
        if player.has_map:
            return False
        player.has_map = True
    return True


def _take_protection(world: World, player: Player, item: Thing) -> bool:
    """Health and armour."""
    sprite = item.frame.sprite_number
    tuning = world.content.tuning
    fixed = world.rules.fixed_armor_classes
    if sprite == _STIMPACK or sprite == _MEDIKIT:
        return _heal(world, player, 10 if sprite == _STIMPACK else 25)
    if sprite == GREEN_ARMOR:
        return _put_on_armor(player, tuning.green_armor_class)
    if sprite == BLUE_ARMOR:
        return _put_on_armor(player, tuning.blue_armor_class)
    if sprite == _HEALTH_BONUS:
        _set_health(player, min(wrap(player.health + 1), tuning.max_bonus_health))
    elif sprite == SOULSPHERE:
        health = wrap(player.health + tuning.soulsphere_health)
        _set_health(player, min(health, tuning.max_soulsphere))
    elif sprite == ARMOR_BONUS:
        player.armor = min(wrap(player.armor + 1), tuning.max_armor)
        if player.armor_class == 0:
            player.armor_class = 1 if fixed else tuning.green_armor_class
    elif sprite == _MEGASPHERE:
        if not world.settings.commercial:
            return False
        _set_health(player, tuning.megasphere_health)
        _put_on_armor(player, 2 if fixed else tuning.blue_armor_class)
    else:
        raise fault(
            item, "bad-pickup", f"it is picked up, but sprite {item.frame.sprite} is no item's"
        )
    return True


def _set_health(player: Player, health: i64) -> None:
    player.health = health
    player.body.health = health


def _heal(world: World, player: Player, amount: i64) -> bool:
    """P_GiveBody."""
    limit = world.content.tuning.max_health
    if player.health >= limit:
        return False
    _set_health(player, min(wrap(player.health + amount), limit))
    return True


def _put_on_armor(player: Player, armor_class: i64) -> bool:
    """P_GiveArmor."""
    points = wrap(armor_class * 100)
    if player.armor >= points:
        return False
    player.armor_class = armor_class
    player.armor = points
    return True

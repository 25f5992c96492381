"""Ammunition: gaining it, spending it, and the change of weapon that either can bring."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.sim.content import NO_AMMO, Weapon
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import quotient, wrap
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.settings import BABY, NIGHTMARE
from painchance.engines.doom.sim.world import World


def rounds(player: Player) -> i64:
    """What the engine reads as the ammunition for the weapon in hand."""
    if player.weapon.ammo == NO_AMMO:  # it reads past its table, into the limit on shells
        return player.max_ammo[held.SHELLS]
    return player.ammo[_type_of(player)]


def is_enough(world: World, player: Player) -> bool:
    weapon = player.weapon
    needed: i64 = 1
    if world.rules.patched_weapon_numbers:
        needed = weapon.ammo_per_shot
    elif weapon.number == held.BFG:
        needed = world.content.tuning.bfg_cells
    elif weapon.number == held.SUPER_SHOTGUN:
        needed = 2
    return weapon.ammo == NO_AMMO or rounds(player) >= needed


def spend_for_stock_attack(world: World, player: Player, usual: i64) -> None:
    """P_SubtractAmmo."""
    weapon = player.weapon
    if world.rules.patched_weapon_numbers:
        spend(world, player, weapon.ammo_per_shot if weapon.ammo_per_shot_given else usual)
    elif weapon.ammo == NO_AMMO:
        player.max_ammo[held.SHELLS] -= usual
    else:
        _take(world, player, usual)


def spend(world: World, player: Player, amount: i64) -> None:
    """Takes at most what he has."""
    if player.weapon.ammo == NO_AMMO:
        return
    if amount <= rounds(player) or not world.rules.short_ammo_is_free:
        _take(world, player, min(amount, rounds(player)))


def give(world: World, player: Player, ammo: i64, clips: i64) -> bool:
    """P_GiveAmmo. No clips means half of one. False if he can carry no more."""
    if ammo == NO_AMMO or not 0 <= ammo < len(world.content.tuning.clip_ammo):
        return False
    before = player.ammo[ammo]
    if before == player.max_ammo[ammo]:
        return False
    clip = world.content.tuning.clip_ammo[ammo]
    amount = clips * clip if clips else quotient(clip, 2)
    if world.settings.skill == BABY or world.settings.skill == NIGHTMARE:
        amount *= 2
    player.ammo[ammo] = min(wrap(before + amount), player.max_ammo[ammo])
    if world.rules.patched_weapon_numbers:
        _switch_by_flags(world, player, ammo, before)
    elif before == 0:
        _switch_from_weak_weapon(world, player, ammo)
    return True


def best_weapon(world: World, player: Player) -> Weapon:
    """Vanilla's choice when the ready weapon is out of ammo."""
    full_game = not world.settings.shareware
    ammo = player.ammo
    choices = [
        (held.PLASMA_RIFLE, full_game and ammo[held.CELLS] != 0),
        (held.SUPER_SHOTGUN, world.settings.commercial and ammo[held.SHELLS] > 2),
        (held.CHAINGUN, ammo[held.BULLETS] != 0),
        (held.SHOTGUN, ammo[held.SHELLS] != 0),
        (held.PISTOL, ammo[held.BULLETS] != 0),
        (held.CHAINSAW, True),
        (held.ROCKET_LAUNCHER, ammo[held.ROCKETS] != 0),
        (held.BFG, full_game and ammo[held.CELLS] > 40),
    ]
    for number, usable in choices:
        if usable and player.owns(number):
            return world.content.weapons[number]
    return world.content.weapons[held.FIST]


def first_in_order(world: World, player: Player) -> Weapon | None:
    """Eternity's choice when the ready weapon is out of ammo."""
    best: Weapon | None = None
    for weapon in world.content.weapons:
        if player.owns(weapon.number):
            loaded = weapon.ammo == NO_AMMO or player.ammo[weapon.ammo] >= weapon.ammo_per_shot
            if loaded and (best is None or weapon.selection_order < best.selection_order):
                best = weapon
    return best


def _type_of(player: Player) -> i64:
    weapon = player.weapon
    if not 0 <= weapon.ammo < len(player.ammo):
        raise Fault(
            Problem(
                "undefined-ammo",
                f"weapon {weapon.number} uses ammo type {weapon.ammo}, which does not exist",
                weapon=weapon.number,
            )
        )
    return weapon.ammo


def _take(world: World, player: Player, amount: i64) -> None:
    ammo = _type_of(player)
    player.ammo[ammo] = wrap(player.ammo[ammo] - amount)
    if world.observer is not None:
        world.observer.ammo_spent(player, ammo, amount)


def _switch_by_flags(world: World, player: Player, ammo: i64, before: i64) -> None:
    """P_GiveAmmoAutoSwitch."""
    in_hand = player.weapon
    if not in_hand.flags & flags.AUTOSWITCHFROM or in_hand.ammo == ammo:
        return
    for number in range(i64(held.SUPER_SHOTGUN), in_hand.number, -1):
        weapon = world.content.weapons[number]
        if (
            player.owns(number)
            and weapon.ammo == ammo
            and not weapon.flags & flags.NOAUTOSWITCHTO
            and before < weapon.ammo_per_shot <= player.ammo[ammo]
        ):
            player.next_weapon = weapon
            return


def _switch_from_weak_weapon(world: World, player: Player, ammo: i64) -> None:
    in_hand = player.weapon.number
    better: i64
    if ammo == held.BULLETS and in_hand == held.FIST:
        better = held.CHAINGUN if player.owns(held.CHAINGUN) else held.PISTOL
    elif ammo == held.ROCKETS and in_hand == held.FIST:
        better = held.ROCKET_LAUNCHER
    elif ammo == held.SHELLS and in_hand <= held.PISTOL:
        better = held.SHOTGUN
    elif ammo == held.CELLS and in_hand <= held.PISTOL:
        better = held.PLASMA_RIFLE
    else:
        return
    if player.owns(better):
        player.next_weapon = world.content.weapons[better]

"""MBF's two lists of living monsters, friends and enemies. Their order decides who is chosen."""

from __future__ import annotations

from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


def is_monster(world: World, thing: Thing) -> bool:
    if thing.flags & flags.COUNTKILL or thing.flags3 & flags.KILLABLE:
        return True
    return is_lost_soul(world, thing)


def is_lost_soul(world: World, thing: Thing) -> bool:
    """Whether the engine makes its exceptions for this thing. Eternity has flags for those."""
    return thing.kind.number == kinds.LOST_SOUL and not world.rules.behaviour_by_flags


def are_opposed(one: Thing, other: Thing) -> bool:
    return (one.flags ^ other.flags) & flags.FRIEND != 0


def are_friends(one: Thing, other: Thing) -> bool:
    """Whether both are on the player's side."""
    return one.flags & other.flags & flags.FRIEND != 0


def take_side_of(thing: Thing, other: Thing) -> None:
    thing.flags = thing.flags & ~flags.FRIEND | other.flags & flags.FRIEND


def own_side(world: World, thing: Thing) -> list[Thing]:
    return world.friends if thing.flags & flags.FRIEND else world.enemies


def other_side(world: World, thing: Thing) -> list[Thing]:
    return world.enemies if thing.flags & flags.FRIEND else world.friends


def enlist(world: World, thing: Thing) -> None:
    """P_UpdateThinker. Puts a thing last on the list where it now belongs, if there is one."""
    if not world.rules.friends:
        return
    if thing.health > 0 and is_monster(world, thing) and not thing.removed:
        send_to_back(world, thing)
    else:
        _strike_off(world, thing)


def send_to_back(world: World, thing: Thing) -> None:
    _strike_off(world, thing)
    roster = own_side(world, thing)
    roster.append(thing)
    thing.roster = roster


def bring_to_front(world: World, thing: Thing) -> None:
    """Anything can be put here, even a barrel or the player."""
    _strike_off(world, thing)
    roster = own_side(world, thing)
    roster.insert(0, thing)
    thing.roster = roster


def _strike_off(world: World, thing: Thing) -> None:
    roster = thing.roster
    if roster is None:
        return
    if roster[-1] is thing:  # as each new monster is, when it takes its maker's side
        roster.pop()
    else:
        world.looks += len(roster) >> 1
        roster.remove(thing)
    thing.roster = None

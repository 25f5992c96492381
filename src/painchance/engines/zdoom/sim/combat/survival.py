"""What keeps a player alive."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.inventory import DEAD, find_inventory
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World

AUTO_USE_HEALTH: Final = handles.hook("PlayerPawn.AutoUseHealth")
AUTO_USE_STRIFE_HEALTH: Final = handles.hook("PlayerPawn.AutoUseStrifeHealth")
POWER_BUDDHA: Final = handles.kind("PowerBuddha")


def is_shielded(player: Player, pawn: Actor, is_telefrag: bool) -> bool:
    if player.cheats & cheats.FULL_GOD or pawn.has(flags.NODAMAGE):
        return True
    return not is_telefrag and (pawn.has(flags.INVULNERABLE) or player.cheats & cheats.GOD != 0)


def is_buddha(world: World, player: Player, pawn: Actor, is_telefrag: bool) -> bool:
    if player.ints[player_slots.PLAYERSTATE] == DEAD:
        return False
    if is_telefrag or player.cheats & cheats.FULL_BUDDHA:
        return player.cheats & cheats.FULL_BUDDHA != 0
    if player.cheats & cheats.BUDDHA or pawn.has(flags.BUDDHA):
        return True
    return find_inventory(world, pawn, world.find_class(POWER_BUDDHA), True) is not None


def heal_before(world: World, player: Player, pawn: Actor, damage: i64) -> None:
    """On the easiest skill, he uses his items against a deadly blow."""
    missing = damage - player.ints[player_slots.HEALTH] + 1
    if missing > 0 and world.skill.auto_use_health:
        function = world.virtual(pawn, AUTO_USE_HEALTH)
        if function is not None:
            world.push_ref(pawn)
            world.push_int(missing)
            world.call(function)


def heal_after(world: World, player: Player, pawn: Actor) -> None:
    if player.ints[player_slots.HEALTH] < 50:
        world.invoke(pawn, AUTO_USE_STRIFE_HEALTH)

"""What a sector's special does to the player who stands in it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.sector import SECRET, Sector
from painchance.engines.doom.sim.world import NORMAL_EXIT, SECRET_EXIT, World

# Below 32 a special is one of Doom's. From there on it is a set of Boom's bits.
FIRST_GENERALIZED: Final = 32
DAMAGE_SHIFT: Final = 5
SECRET_BIT: Final = 0x80
SECRET_SPECIAL: Final = 9
KILLS_MONSTERS_BIT: Final = 0x2000

_DEADLY_BIT: Final = 0x1000


def stand_in_sector(world: World, player: Player) -> None:
    """P_PlayerInSpecialSector."""
    sector = player.body.sector
    special = sector.special
    if (special == 0 and not sector.traits & SECRET) or player.body.z != sector.floor:
        return
    if special < FIRST_GENERALIZED:
        _stand_in_doom_sector(world, player, sector)
    elif special & _DEADLY_BIT and world.rules.deadly_sectors:
        _slay(world, player, special >> DAMAGE_SHIFT & 3)
    else:
        _burn(world, player, special >> DAMAGE_SHIFT & 3)
    if sector.traits & SECRET:
        sector.special &= ~SECRET_BIT
        if sector.special < FIRST_GENERALIZED:
            sector.special = 0
        _count_secret(world, sector)


def hurts(world: World, sector: Sector) -> bool:
    """Whether standing on its floor would harm the player, or end the map."""
    special = sector.special
    if special >= FIRST_GENERALIZED and special & _DEADLY_BIT and world.rules.deadly_sectors:
        return True
    if world.player.suit_tics > 0:
        return special == 11
    if special < FIRST_GENERALIZED:
        return special in (4, 5, 7, 11, 16)
    return special >> DAMAGE_SHIFT & 3 != 0


def _stand_in_doom_sector(world: World, player: Player, sector: Sector) -> None:
    special = sector.special
    if special == 7:  # nukage
        _burn(world, player, 1)
    elif special == 5:  # hellslime
        _burn(world, player, 2)
    elif special == 4 or special == 16:  # strobe hurt and super hellslime
        _burn(world, player, 3)
    elif special == SECRET_SPECIAL:
        sector.special = 0
        _count_secret(world, sector)
    elif special == 11:  # the end of E1M8
        if world.time & 31 == 0:
            damage.damage_thing(world, player.body, None, None, 20)
        if player.health <= 10:
            world.exit = NORMAL_EXIT


def _count_secret(world: World, sector: Sector) -> None:
    world.secrets += 1
    sector.traits &= ~SECRET


def _burn(world: World, player: Player, grade: i64) -> None:
    """Grades 1 to 3 take 5, 10 and 20 health. The worst sometimes leaks through a suit."""
    if grade == 0:
        return
    exposed = player.suit_tics == 0 or (grade == 3 and world.rng.draw(streams.LEAKY_SUIT) < 5)
    if exposed and world.time & 31 == 0:
        damage.damage_thing(world, player.body, None, None, 5 << grade >> 1)


def _slay(world: World, player: Player, grade: i64) -> None:
    if grade == 0 and (player.invulnerable_tics or player.suit_tics):
        return
    damage.damage_thing(world, player.body, None, None, 10000)
    if grade >= 2:
        world.exit = NORMAL_EXIT if grade == 2 else SECRET_EXIT

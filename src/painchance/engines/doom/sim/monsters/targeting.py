"""How a monster finds something to attack."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import UNIT, rough_distance, unsigned, wrap
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_NOTICED_BEHIND: Final = 64 << 16  # MELEERANGE
_SEARCH_RINGS: Final = 4


def find_target(world: World, monster: Thing, all_round: bool) -> bool:
    """P_LookForTargets."""
    if monster.flags & flags.FRIEND:
        return _find_monster(world, monster, all_round) or find_player(world, monster, all_round)
    return find_player(world, monster, all_round) or _find_monster(world, monster, all_round)


def find_player(world: World, monster: Thing, all_round: bool) -> bool:
    """P_LookForPlayers."""
    if monster.flags & flags.FRIEND:
        return _return_to_player(world, monster)
    player = world.player
    overlooked = monster.overlooks_player
    monster.overlooks_player = False
    if overlooked or player.health <= 0 or not _notices(world, monster, player.body, all_round):
        return False
    monster.target = player.body
    if not world.rules.never_change_target:
        monster.threshold = 60
    return True


def find_friend_in_need(world: World, monster: Thing) -> bool:
    """P_HelpFriend. Attacks the attacker of a badly hurt ally. Those are first on the roster."""
    if wrap(monster.health * 3) < monster.kind.health:
        return False
    for ally in rosters.own_side(world, monster):
        attacker = ally.target
        if _is_healthy(ally):
            if world.rng.draw(streams.HELP_FRIEND) < 180:
                break
        elif (
            ally.flags & flags.JUSTHIT
            and attacker is not None
            and attacker is not monster.target
            and _takes_on(world, monster, attacker, True)
        ):
            monster.threshold = damage.BASE_THRESHOLD
            return True
    return False


def _is_healthy(thing: Thing) -> bool:
    return wrap(thing.health * 2) >= thing.kind.health


def _notices(world: World, monster: Thing, other: Thing, all_round: bool) -> bool:
    """P_IsVisible."""
    if other.flags3 & (flags.TOTALINVISIBLE | flags.GHOST) and _sneaks(world, monster, other):
        return False
    if not all_round:
        if not world.rules.sight_by_blockmap and sight.is_rejected(
            world, monster.sector, other.sector
        ):  # as it is for most sleepers, and this costs less than a bearing
            return False
        dx = other.x - monster.x
        dy = other.y - monster.y
        bearing = unsigned(trig.direction(dx, dy) - monster.angle)
        if trig.DEG90 < bearing < trig.DEG270 and rough_distance(dx, dy) > _NOTICED_BEHIND:
            return False
    return sight.check_sight(world, monster, other)


def _sneaks(world: World, monster: Thing, other: Thing) -> bool:
    if other.flags3 & flags.TOTALINVISIBLE:
        return True
    far = rough_distance(other.x - monster.x, other.y - monster.y) > 128 * UNIT
    if far and rough_distance(other.momx, other.momy) < 5 * UNIT:
        return True
    return world.rng.draw(streams.SNEAK) < 225


def _return_to_player(world: World, friend: Thing) -> bool:
    """A friend follows the player, whether it can see him or not."""
    if world.player.dead:
        return False
    friend.target = world.player.body
    if friend.kind.missile_frame.number != 0:  # it must not finish an attack on him
        frames.set_state(world, friend, friend.kind.see_frame)
        friend.flags &= ~flags.JUSTHIT
    return True


def _find_monster(world: World, monster: Thing, all_round: bool) -> bool:
    """P_LookForMonsters."""
    last = monster.last_enemy
    if (
        world.rules.remember_enemies
        and last is not None
        and last.health > 0
        and not rosters.are_friends(monster, last)
    ):
        monster.target = last
        monster.last_enemy = None
        return True
    roster = rosters.other_side(world, monster)
    if not roster:
        return False
    if world.rules.lone_player_ends_search and len(roster) == 1 and roster[0].player is not None:
        world.rng.draw(streams.FRIENDS)  # as the search would have
        return False
    return _search_nearby(world, monster, all_round) or _search_roster(world, monster, all_round)


def _search_nearby(world: World, monster: Thing, all_round: bool) -> bool:
    column = world.column_of(monster.x)
    row = world.row_of(monster.y)
    if _search_cell(world, monster, column, row, all_round):
        return True
    for ring in range(i64(1), _SEARCH_RINGS + 1):
        for along in range(1 - ring, ring):
            if _search_cell(world, monster, column + along, row - ring, all_round):
                return True
            if _search_cell(world, monster, column + along, row + ring, all_round):
                return True
        for along in range(ring, -ring - 1, -1):
            if _search_cell(world, monster, column - ring, row + along, all_round):
                return True
            if _search_cell(world, monster, column + ring, row + along, all_round):
                return True
    return False


def _search_cell(world: World, monster: Thing, column: i64, row: i64, all_round: bool) -> bool:
    other = world.first_in(column, row)
    while other is not None:
        if _takes_on(world, monster, other, all_round):
            return True
        world.looks += 1
        other = other.next_in_cell
    return False


def _search_roster(world: World, monster: Thing, all_round: bool) -> bool:
    """Tries a random few of the other side, and leaves the rest first in line for next time."""
    roster = rosters.other_side(world, monster)
    tries = (world.rng.draw(streams.FRIENDS) & 31) + 15
    for other in roster[:tries]:
        if _takes_on(world, monster, other, all_round):
            return True
    if len(roster) > tries:
        roster.extend(roster[:tries])
        del roster[:tries]
    return False


def _takes_on(world: World, monster: Thing, other: Thing, all_round: bool) -> bool:
    """PIT_FindTarget."""
    if (
        not rosters.are_opposed(monster, other)
        or other.health <= 0
        or not rosters.is_monster(world, other)
    ):
        return False
    rival = other.target
    if (  # it is often left to a healthy ally that is already fighting it
        rival is not None
        and rival.target is other
        and world.rng.draw(streams.SKIP_TARGET) > 100
        and rosters.are_opposed(rival, other)
        and _is_healthy(rival)
    ):
        return False
    if not _notices(world, monster, other, all_round):
        return False
    monster.last_enemy = monster.target
    monster.target = other
    rosters.send_to_back(world, other)
    return True

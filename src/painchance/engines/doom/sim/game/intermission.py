"""The tally after a level, and Doom's map screen: they use up a demo's tics."""

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.game.demo_input import Tape
from painchance.engines.doom.sim.game.interlude import Interlude
from painchance.engines.doom.sim.math.fixed import quotient
from painchance.engines.doom.sim.world import World

_SECOND: Final = 35
_MAP_TICS: Final = 4 * _SECOND  # SHOWNEXTLOCDELAY
_PARTING_TICS: Final = 10


def play(world: World, screens: Interlude, tape: Tape, total_seconds: i64) -> bool:
    """WI_Ticker. Runs the screens. False if the demo ends first."""
    # A press cuts the counting short, and the next one moves on.
    if not _wait(world, tape, _counting_tics(world, screens, total_seconds)):
        return False
    if not _wait(world, tape, tape.length + 1):
        return False
    if not screens.commercial:
        if screens.skips_map:
            return True
        if not _wait(world, tape, _MAP_TICS):
            return False
    for _ in range(_PARTING_TICS):
        if not tape.advance():
            return False
        tape.is_fresh_press(world.player)
    return True


def _wait(world: World, tape: Tape, tics: i64) -> bool:
    """Let this many tics pass, or fewer if a button is pressed."""
    while tics > 0:
        if not tape.advance():
            return False
        if tape.is_fresh_press(world.player):
            break
        tics -= 1
    return True


def _counting_tics(world: World, screens: Interlude, total_seconds: i64) -> i64:
    """WI_updateStats. The tics that four figures take to count up, with five pauses of a second."""
    tics: i64 = 5 * _SECOND
    tics += _steps(quotient(world.kills * 100, world.total_kills or 1), 2)
    tics += _steps(quotient(world.items * 100, world.total_items or 1), 2)
    if world.total_secrets:
        tics += _steps(quotient(world.secrets * 100, world.total_secrets), 2)
    else:
        tics += _steps(100 if screens.counts_more else 0, 2)
    longest: i64 = max(world.time // _SECOND, screens.par)
    return tics + _steps(max(longest, total_seconds) if screens.counts_more else longest, 3)


def _steps(target: i64, stride: i64) -> i64:
    """Counts start at -1, and take at least one step."""
    return max(1, (target + stride) // stride)

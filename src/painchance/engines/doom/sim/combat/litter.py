"""Puffs and blood that cannot change play, which a world that nobody watches can do without.

Only on level ground with no conveyor, such as a duel's room: elsewhere they could be carried over
a line. Their random draws are still made.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Content, Frame, ThingType
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import wrap
from painchance.engines.doom.sim.world import World

# The bits of `World.litter`.
PUFFS: Final = 1
BLOOD: Final = 2

_HARMLESS: Final[i64] = flags.NOGRAVITY | flags.SHADOW | flags.TRANSLUCENT
# So that a flood of them, which could choke the engine, is still made.
_LONGEST_LIFE: Final = 70
_BUSIEST_TIC: Final = 200  # in steps


def find(content: Content, rules: Rules) -> i64:
    """Which of the two are litter in this game."""
    if rules.placing_steals_probe or rules.eternity_pointers:
        return 0
    puff = _is_litter(content.kind(kinds.PUFF), [content.frame(frames.MELEE_PUFF)])
    drops = [content.frame(frames.SMALL_BLOOD), content.frame(frames.SMALLEST_BLOOD)]
    return i64(puff) * PUFFS | i64(_is_litter(content.kind(kinds.BLOOD), drops)) * BLOOD


def is_left_out(world: World, which: i64, x: i64, y: i64, stream: i64) -> bool:
    """If so, this has done all that lasts of `spawn` and then `hasten`."""
    if not world.litter & which or world.steps > _BUSIEST_TIC:
        return False
    world.serial += 1
    if world.rules.placing_moves_probe:
        kind = world.content.kind(kinds.PUFF if which == PUFFS else kinds.BLOOD)
        world.probe.move(wrap(x), wrap(y), kind.radius)
    world.rng.draw(streams.FIRST_LOOK)
    world.rng.draw(stream)
    return True


def _is_litter(kind: ThingType, other_starts: list[Frame]) -> bool:
    if not kind.defined or kind.flags & ~_HARMLESS != flags.NOBLOCKMAP or kind.flags2 | kind.flags3:
        return False
    if kind.labels or kind.extra is not None or kind.see_frame.number != 0:
        return False
    return all(_fades_quietly(it) for it in [kind.spawn_frame, *other_starts])


def _fades_quietly(frame: Frame) -> bool:
    life: i64 = 0
    while frame.defined and frame.action is None and min(frame.tics, frame.fast_tics) > 0:
        life += max(frame.tics, frame.fast_tics)
        if life > _LONGEST_LIFE:
            break
        frame = frame.next
        if frame.number == 0:
            return True
    return False

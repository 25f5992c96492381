"""What goes wrong with no crash: things that pile up, and a monster that cannot die."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from painchance.model.engine import Engine
from painchance.model.setup import Named
from painchance.model.simulation import Command
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.replay import Replay, Track

_PILE = 100  # things of one type
_STILL = Command(0, 0, 0, False)
_BLOWS = 30  # that would kill it
_TICS_BETWEEN_BLOWS = 7
_IMMUNE_FOR = 40 * TICS_PER_SECOND  # no shield that is meant to end lasts so long


def piles(replay: Replay) -> Iterator[tuple[str, str]]:
    """The name of each type of thing that a fight gathers without end, and the evidence."""
    by_name: dict[str, list[Track]] = defaultdict(list)
    for track in replay.tracks:
        if track.poses and track.role in ("missile", "effect"):
            by_name[track.name].append(track)
    for name, tracks in by_name.items():
        # What lies still, as a casing or a corpse does, costs a port next to nothing.
        busy = [
            it for it in tracks if it.gone is None and max(it.poses) > replay.last - TICS_PER_SECOND
        ]
        escaped = [it for it in busy if _tics_outside(it, replay) > 5 * TICS_PER_SECOND]
        early = sum(min(it.poses) < replay.last // 2 for it in busy)
        if escaped:
            yield name, f"{name} flies on outside the room, and never goes: {len(escaped)} so far"
        elif len(busy) >= _PILE and replay.last > 10 * TICS_PER_SECOND:
            oldest = [it.gone is None for it in tracks if min(it.poses) < replay.last // 3]
            if 2 * sum(oldest) > len(oldest) and early < len(busy) * 2 // 3:
                count = f"{len(busy)} after {replay.last // TICS_PER_SECOND} seconds"
                yield name, f"{name} piles up: there are {count}, and the oldest have not gone"


def _tics_outside(track: Track, replay: Replay) -> int:
    outside = (tic for tic, it in track.poses.items() if max(abs(it.x), abs(it.y)) > replay.wall)
    return replay.last - next(outside, replay.last)


def turns_immortal(engine: Engine, monster: Named, distance: int, seed: int) -> bool:
    """Whether a monster that blows have hurt comes to take no more. No blow can miss."""
    world = engine.start(seed, 4, False)
    thing = world.spawn(monster, distance, 0, None, False)
    full = health = world.view(thing).health
    hurt_at = world.tic
    while world.tic - hurt_at < _IMMUNE_FOR and world.tic < 3 * _IMMUNE_FOR:
        world.hurt(thing, max(1, full // _BLOWS), world.player)
        now = world.view(thing)
        if not now.alive:
            return False
        if now.health != health:
            health, hurt_at = now.health, world.tic
        world.step(_STILL, _TICS_BETWEEN_BLOWS)
    return health < full and world.tic - hurt_at >= _IMMUNE_FOR

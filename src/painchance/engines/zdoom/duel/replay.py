"""One fight of a duel, noted tic by tic for a report to draw."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from painchance.engines.doom.duel import room
from painchance.engines.zdoom.labels import is_held, label_of
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.sim.duel.roster import actors_in
from painchance.engines.zdoom.sim.duel.trigger import weapon_state
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.states import NO_SPRITE, State
from painchance.model.film import AFTERMATH, Film, Sighting
from painchance.model.player.room import pillar_boxes
from painchance.results.replay import Look, Pose, Replay, Track

_LARGEST_SCALE = 9


def record(fight: Fight, trial: int, has_pillars: bool) -> Replay:
    world = fight.world
    film = Film(Replay(trial, room.HALF_WIDTH), fight.score)
    film.replay.pillars = pillar_boxes() if has_pillars else []
    goes_on = True
    while True:
        # Until the player is ready he has his own health, and not the duel's.
        if fight.score.began >= 0:
            film.note(world.time, _look(fight, film))
        else:
            film.replay.first = world.time + 1
        if not goes_on:
            break
        goes_on = fight.run(1)
    film.decide(fight.score.time, fight.plan.has_player)
    world.watcher = None
    with suppress(Abort):  # it is after the fight, so the replay just stops short of it
        for _ in range(AFTERMATH if film.replay.winner else 0):
            fight.player.rest()
            film.note(world.time, _look(fight, film), counts=False)
    return film.replay


def _look(fight: Fight, film: Film) -> Iterator[Sighting]:
    """Real mods have thousands of sparks and smokes, which would crowd out the fight."""
    world = fight.world
    fighters = dict(zip(fight.actors, fight.score.fighters, strict=True))
    for actor in actors_in(world):
        it, state = fighters.get(actor), actor.state
        is_decoration = actor.has(flags.NOINTERACTION) or actor.ints[at.SPRITE] == NO_SPRITE
        if state is None or (it is None and (is_decoration or actor.player or is_held(actor))):
            continue
        shown = world.program.sprites.text(actor.ints[at.SPRITE]), actor.ints[at.FRAME]
        look = doing = film.look((state, shown), partial(_describe, actor, state, *shown))
        held, weapon = world.player.ready_weapon, weapon_state(world)
        if actor.player and held and weapon:
            doing = film.look(weapon, partial(_describe, held, weapon, "TNT1", 0))
        # The line of fire points north in the room, and east in a replay.
        x, y, z, degrees = map(_whole, (actor.y, -actor.x, max(actor.z, 0), actor.angle - 90))
        in_pain = int(it is not None and it.in_pain)
        pose = Pose(x, y, z, degrees % 360, look, doing, max(actor.health, 0), in_pain)
        side = "" if it is None else "a" if it.is_a else "b"
        yield Sighting(actor, side, pose, partial(_track, actor))


def _whole(value: float) -> int:
    return round(value) if math.isfinite(value) and abs(value) < 1e9 else 0


def _describe(actor: Actor, state: State, sprite: str, frame: int) -> Look:
    action = state.action.name if state.action and "." not in state.action.name else ""
    return Look(label_of(actor.kind, state), action, sprite, frame)


def _track(actor: Actor) -> Track:
    scale = abs(actor.floats[at.SCALE + 1])
    role = "missile" if actor.has(flags.MISSILE) else "effect"
    radius, is_player = max(_whole(actor.radius), 1), actor.player is not None
    return Track(actor.kind.name, role, is_player, radius, scale if scale < _LARGEST_SCALE else 1)

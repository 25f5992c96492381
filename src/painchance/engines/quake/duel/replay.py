"""One fight of a duel, noted tic by tic for a report to draw."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from painchance.diagnostics import Fault
from painchance.engines.quake import views
from painchance.engines.quake.sim.duel.fight import Fight, tic_of
from painchance.engines.quake.sim.gunner import is_missile
from painchance.engines.quake.sim.server import Server
from painchance.engines.quake.vm.state import PLAYER
from painchance.model.film import AFTERMATH, Film, Sighting
from painchance.results.replay import Look, Pose, Replay, Track


def record(fight: Fight, trial: int, pillars: list[tuple[int, int, int, int]]) -> Replay:
    # The line of fire points north in the room, and east in a replay.
    turned = [(south, -east, north, -west) for west, south, east, north in pillars]
    film = Film(Replay(trial, round(fight.server.room.half_width), pillars=turned), fight.score)
    now = 0
    film.note(now, _look(fight, film))
    while fight.goes_on:
        if not fight.run(1) or fight.tic > now:
            now += 1
            film.note(now, _look(fight, film))
    end = min(now, fight.close().time)
    film.decide(end, False)
    film.replay.zero = 0
    with suppress(Fault):  # it is after the fight, so the replay just stops short of it
        frames = 0
        while film.replay.winner and tic_of(frames) < AFTERMATH:
            fight.rest()
            frames += 1
            if tic_of(frames) > tic_of(frames - 1):
                film.note(now + tic_of(frames), _look(fight, film), counts=False)
    return film.replay


def _look(fight: Fight, film: Film) -> Iterator[Sighting]:
    server, roster = fight.server, fight.roster
    state, at = server.state, server.program.fields
    for entity in range(PLAYER, len(state.freed_at)):
        member = roster.member(entity)
        is_shown = member or roster.is_stray(state, entity) or is_missile(state, entity)
        if not (state.in_use(entity) and is_shown):
            continue
        name = views.animation(server, entity)
        look = film.look(name, partial(Look, name, "", "", 0))
        x, y, z = (round(views.number(state, entity, at.origin + it)) for it in range(3))
        feet = max(z + round(views.number(state, entity, at.mins + 2)), 0)
        degrees = round(views.number(state, entity, at.angles + 1) - 90) % 360
        health = max(round(views.number(state, entity, at.health)), 0)
        if entity == PLAYER and not fight.plan.health and member and member.is_alive:
            health = max(health - round(fight.totals.taken), 1)  # his own is put back at once
        pose = Pose(
            y, -x, feet, degrees, look, look, health, int(bool(member and member.is_in_pain))
        )
        side = "" if member is None else "a" if member.is_a else "b"
        yield Sighting(roster.serial(entity), side, pose, partial(_track, server, entity))


def _track(server: Server, entity: int) -> Track:
    state = server.state
    radius = round(views.number(state, entity, server.program.fields.size) / 2)
    role = "missile" if is_missile(state, entity) else "effect"
    return Track(views.name(server, entity), role, entity == PLAYER, max(radius, 4), 1)

"""One fight of a duel, noted tic by tic for a report to draw."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from painchance.diagnostics import Fault
from painchance.engines.doom.defs import BRIGHT, UNIT
from painchance.engines.doom.duel import room
from painchance.engines.doom.duel.fight import DoomFight
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.model.film import AFTERMATH, Film, Sighting
from painchance.model.player.room import pillar_boxes
from painchance.results.replay import Look, Pose, Replay, Track


def record(fight: DoomFight, trial: int) -> Replay:
    world = fight.world
    film = Film(Replay(trial, room.HALF_WIDTH, first=world.time), fight.score)
    film.replay.pillars = pillar_boxes() if fight.plan.room.has_pillars else []
    camera = _Camera(fight, film)
    film.note(world.time, camera.look())
    goes_on = True
    while goes_on:
        goes_on = fight.run(1)
        film.note(world.time, camera.look())
    film.decide(fight.score.time, camera.body is not None)
    world.observer = None
    with suppress(Fault):  # it is after the fight, so the replay just stops short of it
        for _ in range(AFTERMATH if film.replay.winner else 0):
            if world.exit:
                break
            fight.rest()
            film.note(world.time, camera.look(), counts=False)
    return film.replay


class _Camera:
    def __init__(self, fight: DoomFight, film: Film) -> None:
        self._fight, self._film = fight, film
        self.body = next((it for it in fight.things if it.player is not None), None)
        # Of what is there at the start, all but the fighters is scenery for the set-up.
        self._scenery = set(fight.world.things()) - set(fight.things)

    def look(self) -> Iterator[Sighting]:
        fighters = dict(zip(self._fight.things, self._fight.score.fighters, strict=True))
        for thing in self._fight.world.things():
            if thing not in self._scenery:
                it = fighters.get(thing)
                side = "" if it is None else "a" if it.is_a else "b"
                pose = self._pose(thing, it is not None and it.in_pain)
                yield Sighting(thing, side, pose, partial(self._track, thing))

    def _track(self, thing: Thing) -> Track:
        role = "missile" if thing.flags & flags.MISSILE else "effect"
        return Track(thing.kind.name, role, thing is self.body, max(thing.radius // UNIT, 1), 1.0)

    def _pose(self, thing: Thing, in_pain: bool) -> Pose:
        """The line of fire points north in the room, and east in a replay."""
        x, y, degrees = round(thing.y / UNIT), -round(thing.x / UNIT), thing.angle * 360 >> 32
        look = doing = self._look(thing.frame, thing.kind.name)
        if thing is self.body:
            player = self._fight.world.player
            doing = self._look(player.hands.frame, player.weapon.name)
        z, health = max(thing.z // UNIT, 0), max(thing.health, 0)
        return Pose(x, y, z, (degrees - 90) % 360, look, doing, health, int(in_pain))

    def _look(self, frame: Frame, owner: str) -> int:
        action = frame.action.name if frame.action else ""
        # A frame that a mod has reused still has the name of its stock owner.
        is_named = frame.name.startswith(f"{owner}.") or (frame.name and "." not in frame.name)
        name = frame.name if is_named else f"frame {frame.number}"
        return self._film.look(
            (frame, name), lambda: Look(name, action, frame.sprite, frame.subframe & ~BRIGHT)
        )

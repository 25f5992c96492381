"""One fight of a duel, noted tic by tic for a report to draw.

The recorder sets no observer and only reads the world between tics, so it cannot change a fight.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from painchance.diagnostics import Fault
from painchance.engines.doom.defs import BRIGHT, UNIT
from painchance.engines.doom.duel import room
from painchance.engines.doom.duel.fight import Fight
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.model.score import A_WON, B_WON
from painchance.results.replay import Look, Mark, Pose, Replay, Track

MOST_POSES = 60_000  # in one fight: about 2 MB of a page
MOST_TICS = 10 * 60 * 35

_AFTERMATH = 35  # tics, so that the loser is seen to fall
_LEAD_IN = 10  # of the tics in which the player gets ready
_WINNERS = {A_WON: "a", B_WON: "b"}


def record(
    fight: Fight, trial: int, faces_north: bool, scale_of: Callable[[Thing], float] = lambda _: 1.0
) -> Replay:
    """`faces_north` is for a room whose line of fire points north, and not east."""
    world, score = fight.world, fight.score
    recorder = _Recorder(
        Replay(trial, room.HALF_WIDTH, first=world.time), fight, faces_north, scale_of
    )
    replay = recorder.replay
    recorder.note()
    goes_on = True
    while goes_on:
        goes_on = fight.run(1)
        recorder.note()
    replay.winner, replay.tics = _WINNERS.get(score.outcome, ""), score.tics()
    replay.end = world.time
    replay.zero = replay.end - replay.tics
    if recorder.body is not None and score.first_shot >= 0 and replay.zero <= replay.last:
        replay.first = max(replay.first, replay.zero - _LEAD_IN)
    world.observer = None
    with suppress(Fault):  # it is after the fight, so the replay just stops short of it
        for _ in range(_AFTERMATH if replay.winner else 0):
            if world.exit:
                break
            fight.rest()
            recorder.note(counts=False)
    return replay


class _Recorder:
    def __init__(
        self, replay: Replay, fight: Fight, faces_north: bool, scale_of: Callable[[Thing], float]
    ) -> None:
        self.replay = replay
        self._fight = fight
        self._faces_north = faces_north
        self._scale_of = scale_of
        self.body = next((it for it in fight.things if it.player is not None), None)
        # Of what is there at the start, all but the fighters is scenery for the set-up.
        self._scenery = set(fight.world.things()) - set(self._sides())
        self._shown: dict[Thing, tuple[int, Pose]] = {}
        self._looks: dict[Frame, int] = {}
        self._counts = [0, 0, 0]
        self._poses = 0

    def note(self, counts: bool = True) -> None:
        replay, fight = self.replay, self._fight
        now = fight.world.time
        if self._poses > MOST_POSES or now > MOST_TICS:
            return
        replay.last = now
        sides, before, self._shown = self._sides(), self._shown, {}
        for thing in fight.world.things():
            if thing in self._scenery:
                continue
            side, in_pain = sides.get(thing, ("", False))
            pose = self._pose(thing, in_pain and counts)
            number, earlier = before.pop(thing, None) or (self._start_track(thing), None)
            track = replay.tracks[number]
            track.role = track.role if track.role in ("a", "b") else side or track.role
            if earlier and not counts:
                pose = pose._replace(health=earlier.health)  # the bars stay as the fight left them
            if pose != earlier:
                track.poses[now] = pose
                self._poses += 1
            if side and earlier and pose.health < earlier.health:
                replay.marks.append(Mark(now, "hit", side, earlier.health - pose.health, number))
                if pose.health == 0:
                    replay.marks.append(Mark(now, "kill", side, 1, number))
            self._shown[thing] = number, pose
        for number, _ in before.values():
            replay.tracks[number].gone = now
        totals = [fight.score.shots, fight.score.attacks, fight.score.pains]
        kinds = ("attack", "a"), ("attack", "b"), ("flinch", "b")
        for (what, side), total, counted in zip(kinds, totals, self._counts, strict=True):
            if total > counted:
                replay.marks.append(Mark(now, what, side, total - counted))
        self._counts = totals

    def _sides(self) -> dict[Thing, tuple[str, bool]]:
        """Each fighter's side, and whether it is in pain."""
        pairs = zip(self._fight.things, self._fight.score.fighters, strict=True)
        return {thing: ("a" if it.is_a else "b", it.in_pain) for thing, it in pairs}

    def _start_track(self, thing: Thing) -> int:
        scale = self._scale_of(thing)
        role = "missile" if thing.flags & flags.MISSILE else "effect"
        radius = max(thing.radius // UNIT, 1)
        track = Track(thing.kind.name, role, thing is self.body, radius, scale if scale < 9 else 1)
        self.replay.tracks.append(track)
        return len(self.replay.tracks) - 1

    def _pose(self, thing: Thing, in_pain: bool) -> Pose:
        x, y, degrees = round(thing.x / UNIT), round(thing.y / UNIT), thing.angle * 360 >> 32
        if self._faces_north:
            x, y, degrees = y, -x, degrees - 90
        look = doing = self._look(thing.frame)
        if thing is self.body:
            doing = self._look(self._fight.world.player.hands.frame)
        z, health = max(thing.z // UNIT, 0), max(thing.health, 0)
        return Pose(x, y, z, degrees % 360, look, doing, health, int(in_pain))

    def _look(self, frame: Frame) -> int:
        if frame not in self._looks:
            self._looks[frame] = len(self.replay.looks)
            action = frame.action.name if frame.action else ""
            name = frame.name or f"frame {frame.number}"
            self.replay.looks.append(Look(name, action, frame.sprite, frame.subframe & ~BRIGHT))
        return self._looks[frame]

"""Makes a replay of a fight from what is seen between its tics, so it cannot change the fight."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from painchance.model.score import A_WON, B_WON, Score
from painchance.results.replay import Look, Mark, Pose, Replay, Track

MOST_POSES = 60_000  # in one fight: about 2 MB of a page
MOST_TICS = 10 * 60 * 35
AFTERMATH = 35  # tics, so that the loser is seen to fall

_LEAD_IN = 10  # of the tics in which the player gets ready
_WINNERS = {A_WON: "a", B_WON: "b"}


class Sighting(NamedTuple):
    thing: Hashable
    side: str  # empty for what is no fighter
    pose: Pose
    new_track: Callable[[], Track]


class Film:
    def __init__(self, replay: Replay, score: Score) -> None:
        self.replay = replay
        self._score = score
        self._shown: dict[Hashable, tuple[int, Pose]] = {}
        self._looks: dict[Hashable, int] = {}
        self._counts = [0, 0, 0]
        self._poses = 0

    def look(self, frame: Hashable, describe: Callable[[], Look]) -> int:
        if frame not in self._looks:
            self._looks[frame] = len(self.replay.looks)
            self.replay.looks.append(describe())
        return self._looks[frame]

    def decide(self, now: int, has_player: bool) -> None:
        """The fight is over. What is noted from here on is its aftermath."""
        replay, score = self.replay, self._score
        replay.winner, replay.tics = _WINNERS.get(score.outcome, ""), score.tics()
        replay.end = now
        replay.zero = replay.end - replay.tics
        if has_player and score.first_shot >= 0 and replay.zero <= replay.last:
            replay.first = max(replay.first, replay.zero - _LEAD_IN)

    def note(self, now: int, seen: Iterable[Sighting], counts: bool = True) -> None:
        replay, score = self.replay, self._score
        if self._poses > MOST_POSES or now > MOST_TICS:
            return
        replay.last = now
        before, self._shown = self._shown, {}
        for thing, side, pose, new_track in seen:
            number, earlier = before.pop(thing, None) or (len(replay.tracks), None)
            if earlier is None:
                replay.tracks.append(new_track())
            track = replay.tracks[number]
            track.role = track.role if track.role in ("a", "b") else side or track.role
            if not counts:  # the bars stay as the fight left them
                pose = pose._replace(health=(earlier or pose).health, in_pain=0)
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
        totals = [score.shots, score.attacks, score.pains]
        kinds = ("attack", "a"), ("attack", "b"), ("flinch", "b")
        for (what, side), total, counted in zip(kinds, totals, self._counts, strict=True):
            if total > counted:
                replay.marks.append(Mark(now, what, side, total - counted))
        self._counts = totals

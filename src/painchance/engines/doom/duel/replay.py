"""One fight of a duel, noted tic by tic for a report to draw.

The recorder sets no observer and only reads the world between tics, so it cannot change a fight.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from painchance.duel.job import Duel
from painchance.engines.doom.defs import BRIGHT, UNIT
from painchance.engines.doom.duel import fight as duel_fight
from painchance.engines.doom.sim import ticker
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.fault import Fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.results.duel import DuelResult

if TYPE_CHECKING:
    from painchance.engines.zdoom import fight as zdoom_bout

MOST_POSES = 60_000  # in one fight: about 2 MB of a page
MOST_TICS = 10 * 60 * 35

_AFTERMATH = 35  # tics, so that the loser is seen to fall
_LEAD_IN = 10  # of the tics in which the player gets ready
_WINNERS = {duel_fight.A_WON: "a", duel_fight.B_WON: "b"}


class Look(NamedTuple):
    """A frame, as far as it can be shown."""

    name: str
    action: str
    sprite: str
    subframe: int


class Pose(NamedTuple):
    """Lengths are in whole units, with A to the west of B at the start."""

    x: int
    y: int
    z: int
    degrees: int
    look: int  # its place in `Replay.looks`
    doing: int  # the same, but the weapon's for the player
    health: int
    in_pain: int


@dataclass(slots=True)
class Track:
    name: str
    role: str  # "a", "b", "missile" or "effect"
    is_player: bool
    radius: int
    scale: float  # of its sprite
    poses: dict[int, Pose] = field(default_factory=dict)  # by tic, where it changed
    gone: int | None = None


class Mark(NamedTuple):
    tic: int
    what: str  # "attack" by the side, or its "flinch", "hit" or "kill"
    side: str
    amount: int  # how many, or of a hit the health lost in that tic
    track: int = -1


@dataclass(slots=True)
class Replay:
    trial: int
    winner: str = ""  # "a" or "b"; empty if time ran out
    tics: int = 0  # as the duel counts them
    first: int = 0  # the first and last tics to show
    last: int = 0
    zero: int = 0  # the tic of the first shot
    end: int = 0  # the tic that decided it
    looks: list[Look] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)


def landmarks(trials: Duel, result: DuelResult) -> dict[str, Replay]:
    """The shortest, median and longest fights, or the only one."""
    if result.trials == 1:
        return {"This fight": record(trials, result.fights.median)}
    names = "shortest", "median", "longest"
    return {name.title(): record(trials, getattr(result.fights, name)) for name in names}


def record(trials: Duel, trial: int) -> Replay:
    fight = trials.begin(trial)
    world, is_armed = fight.world, trials.plan.setting.a.weapon is not None
    recorder = _Recorder(Replay(trial, first=world.time), fight, is_armed)
    replay = recorder.replay
    recorder.note()
    goes_on = True
    while goes_on:
        goes_on = fight.run(1)
        recorder.note()
    replay.winner, replay.tics = _WINNERS.get(fight.outcome, ""), fight.tics()
    replay.end = world.time
    replay.zero = replay.end - replay.tics
    if is_armed and fight.first_shot >= 0 and replay.zero <= replay.last:
        replay.first = max(replay.first, replay.zero - _LEAD_IN)
    world.observer = None
    with suppress(Fault):  # it is after the fight, so the replay just stops short of it
        for _ in range(_AFTERMATH if replay.winner else 0):
            if world.exit:
                break
            recorder.rest()
            recorder.note(counts=False)
    return replay


class _Recorder:
    def __init__(
        self, replay: Replay, fight: duel_fight.Fight | zdoom_bout.Fight, is_armed: bool
    ) -> None:
        self.replay = replay
        self._fight = fight
        self._is_doom = isinstance(fight, duel_fight.Fight)
        self._body = fight.world.player.body if is_armed else None
        # Of what is there at the start, all but the fighters is scenery for the set-up.
        self._scenery = set(fight.world.things()) - set(self._sides())
        self._shown: dict[Thing, tuple[int, Pose]] = {}
        self._looks: dict[Frame, int] = {}
        self._counts = [0, 0, 0]
        self._poses = 0

    def rest(self) -> None:
        """A tic in which the player does nothing."""
        if self._is_doom:
            ticker.tick(self._fight.world, 0, 0, 0, 0)
        else:
            from painchance.engines.zdoom.sim import ticker as zdoom_ticker

            zdoom_ticker.tick(self._fight.world, 0, 0)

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
        totals = [fight.shots, fight.attacks, fight.pains]
        kinds = ("attack", "a"), ("attack", "b"), ("flinch", "b")
        for (what, side), total, counted in zip(kinds, totals, self._counts, strict=True):
            if total > counted:
                replay.marks.append(Mark(now, what, side, total - counted))
        self._counts = totals

    def _sides(self) -> dict[Thing, tuple[str, bool]]:
        """Each fighter's side, and whether it is in pain."""
        sides = {it.thing: ("a" if it.is_a else "b", it.in_pain) for it in self._fight._fighters}
        return sides if self._body is None else sides | {self._body: ("a", False)}

    def _start_track(self, thing: Thing) -> int:
        scale = 1.0
        if not self._is_doom:
            from painchance.engines.zdoom.sim.actor import actor_of

            scale = abs(actor_of(thing).scale_y)
        role = "missile" if thing.flags & flags.MISSILE else "effect"
        radius = max(thing.radius // UNIT, 1)
        track = Track(thing.kind.name, role, thing is self._body, radius, scale if scale < 9 else 1)
        self.replay.tracks.append(track)
        return len(self.replay.tracks) - 1

    def _pose(self, thing: Thing, in_pain: bool) -> Pose:
        x, y, degrees = round(thing.x / UNIT), round(thing.y / UNIT), thing.angle * 360 >> 32
        if self._is_doom:  # whose room has the line of fire pointing north
            x, y, degrees = y, -x, degrees - 90
        look = doing = self._look(thing.frame)
        if thing is self._body:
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

"""The counts of one fight. An engine decides what counts; fighters are numbered from 0."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Problem

# How a fight stands.
GOING: Final = 0
A_WON: Final = 1
B_WON: Final = 2
TIMED_OUT: Final = 3

# What a fight can show about its set-up, as bits of `Score.notes`.
NEVER_FIRED: Final = 1
LET_GO: Final = 2  # the weapon fires when the button is released
REFEREED: Final = 4  # a monster with no foe was given one, as no port would do
TOOK_OVER: Final = 8  # a monster left the world, and what it had spawned fought on
TAPPED: Final = 16  # the weapon fires once for each press

# Why a fight timed out, as further bits. NEVER_FIRED is one such cause too.
OUT_OF_REACH: Final = 32
MISSED: Final = 64
IMMUNE: Final = 128  # B is hit, and loses no health
SHIELDED: Final = 256  # B cannot be hit
HEALS: Final = 512
OUTLASTS: Final = 1024  # B was still being worn down
STOPPED: Final = 2048  # the weapon fired, and then would not

RELOADED: Final = 4096  # a note again: the player pressed the reload key

SHARE_SCALE: Final = 10_000
NOT_YET: Final = -1


@final
class Fighter:
    def __init__(self, is_a: bool) -> None:
        self.is_a = is_a
        self.alive = True
        self.in_pain = False
        self.attacked_at: i64 = NOT_YET


@final
class Score:
    """A time is the number of tics that were over at that moment."""

    def __init__(self, max_tics: i64) -> None:
        self.max_tics = max_tics
        self.fighters: Final[list[Fighter]] = []
        self.outcome: i64 = GOING
        self.notes: i64 = 0
        self.warnings: list[Problem] = []
        self.unsupported: list[str] = []
        self.shots: i64 = 0
        self.attacks: i64 = 0
        self.pains: i64 = 0
        self.damage_taken: i64 = 0
        self.self_damage: i64 = 0  # the part of that which A did to itself
        self.damage_dealt: i64 = 0  # the health that B lost
        self.ammo: i64 = 0
        self.began: i64 = NOT_YET  # when A was ready to fight
        self.first_shot: i64 = NOT_YET
        self.time: i64 = 0
        self.frames: i64 = NOT_YET  # the fight's exact length, where a frame is not a tic
        self.runs_out = False  # B's fall decides nothing: the fight goes on to its time limit
        self.waits = False  # more of B may yet appear, so its fall decides nothing until `settle`
        self._fell_at: i64 = NOT_YET  # when the last of B did
        self._pain_tics: i64 = 0
        self._lived_tics: i64 = 0

    def enlist(self, is_a: bool) -> i64:
        self.fighters.append(Fighter(is_a))
        return len(self.fighters) - 1

    def start_clock(self, time: i64) -> None:
        if self.first_shot == NOT_YET:
            self.first_shot = time

    def attack(self, number: i64, time: i64) -> None:
        """All that a fighter fires in one tic is one attack."""
        fighter = self.fighters[number]
        if fighter.attacked_at != time:
            fighter.attacked_at = time
            if fighter.is_a:
                self.shots += 1
            else:
                self.attacks += 1

    def hurt(self, number: i64, damage: i64, health_left: i64, is_own: bool) -> None:
        """`is_own` is for a hit on A that came from A."""
        lost = damage + min(health_left, i64(0))
        if self.fighters[number].is_a:
            self.damage_taken += lost
            if is_own:
                self.self_damage += lost
        else:
            self.damage_dealt += lost

    def flinch(self, number: i64) -> None:
        fighter = self.fighters[number]
        if not fighter.is_a:
            self.pains += 1
            fighter.in_pain = True

    def recover(self, number: i64) -> None:
        self.fighters[number].in_pain = False

    def kill(self, number: i64) -> None:
        """Where both sides fall in one tic, the first to fall has lost."""
        fallen = self.fighters[number]
        fallen.alive = fallen.in_pain = False
        if self.outcome != GOING or self.stands(fallen.is_a):
            return
        if fallen.is_a:
            self.outcome = B_WON
        elif self.waits or self.runs_out:
            self._fell_at = self.time + 1
        else:
            self.outcome = A_WON

    def stands(self, is_a: bool) -> bool:
        """Whether any of a side is alive."""
        for fighter in self.fighters:
            if fighter.alive and fighter.is_a == is_a:
                return True
        return False

    def settle(self) -> None:
        """After `end_tic`: no more of B will appear. If all are dead, A won when the last fell."""
        is_open = self.outcome in (GOING, TIMED_OUT) and not self.runs_out
        if is_open and self._fell_at != NOT_YET and not self.stands(False):
            self.outcome = A_WON
            self.time = self._fell_at

    def revive(self, number: i64, is_a: bool) -> None:
        fighter = self.fighters[number]
        fighter.alive = True
        fighter.is_a = is_a

    def end_tic(self, time: i64) -> None:
        self.time = time
        if self.outcome != GOING:
            return
        if self.tics() >= self.max_tics:
            self.outcome = TIMED_OUT
            if self.first_shot == NOT_YET:
                self.notes |= NEVER_FIRED
        elif self.first_shot != NOT_YET:
            for fighter in self.fighters:
                if fighter.alive and not fighter.is_a:
                    self._lived_tics += 1
                    if fighter.in_pain:
                        self._pain_tics += 1

    def count_life(self, lived: i64, in_pain: i64) -> None:
        """B's, in any unit of time, from an engine that does not call `end_tic` in every tic."""
        self._lived_tics, self._pain_tics = lived, in_pain

    def tics(self) -> i64:
        """From the first shot to the last tic played. With no shot, the time spent trying."""
        if self.first_shot != NOT_YET:
            return self.time - 1 - self.first_shot
        if self.began == NOT_YET or self.outcome in (A_WON, B_WON):
            return 0
        return max(self.time - 1 - self.began, i64(0))

    def record(self) -> list[int]:
        """The measures in the order of `results.duel.MEASURES`, and then the rest of a `Tally`."""
        tics, taken, own = self.tics(), self.damage_taken, self.self_damage
        frames = tics if self.frames == NOT_YET else self.frames
        return [
            self.shots, tics, self.pains, self.attacks, self.pain_share(), taken, self.ammo, own,
            taken - own, self.outcome, self.notes, frames, i64(not self.stands(False)),
            self.damage_dealt,
        ]  # fmt: skip

    def pain_share(self) -> i64:
        if self._lived_tics == 0:
            return 0
        return (2 * SHARE_SCALE * self._pain_tics + self._lived_tics) // (2 * self._lived_tics)

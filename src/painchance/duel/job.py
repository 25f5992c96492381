"""A duel made ready to run: any of its trials, by number, in any process."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from hashlib import blake2b
from typing import TYPE_CHECKING

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.duel import fight as duel_fight
from painchance.engines.doom.sim.fault import Fault
from painchance.model.setup import DuelOptions, DuelSetup
from painchance.model.tally import Tally

if TYPE_CHECKING:
    from painchance.engines.doom.engine import DoomEngine
    from painchance.engines.zdoom import fight as zdoom
    from painchance.results.duel import DuelResult

STARTING_POINTS = 256  # of vanilla's generator

_TICS_AT_ONCE = 1024  # compiled code does not notice Ctrl-C


class FightFault(InputError):
    """The real engine would crash or hang in this trial."""

    def __init__(self, fault: str, trial: int, position: Position | None) -> None:
        super().__init__(f"{fault} (in trial {trial})", position)
        self.args = fault, trial, position
        self.fault = fault
        self.trial = trial


@dataclass(frozen=True, slots=True)
class DuelJob:
    """All that decides a duel's fights. It pickles, and needs no disk.

    The sides stay as they were typed, since a ZDoom class has another number in another process.
    """

    ring: DoomEngine
    a: str
    b: str
    terms: DuelOptions

    @classmethod
    def of(cls, ring: DoomEngine, a: str | int, b: str | int, terms: DuelOptions) -> DuelJob:
        return cls(ring.playable().knowing(a, True).knowing(b, False), str(a), str(b), terms)

    @property
    def seed(self) -> int:
        return self.terms.seed

    @property
    def setting(self) -> DuelSetup:
        return self.terms.between(self.ring.side(self.a, True), self.ring.side(self.b, False))

    def start(self) -> Duel:
        if (game := self.ring.zdoom) is None:
            from painchance.engines.doom.duel.duel import DoomDuel

            return DoomDuel(self)
        from painchance.engines.zdoom.duel import ZDoomDuel

        return ZDoomDuel(self, game)


def mix(seed: int, trial: int) -> int:
    """32 bits that depend on these two numbers alone."""
    return int.from_bytes(blake2b(b"%d %d" % (seed, trial), digest_size=4).digest(), "big")


class Duel(ABC):
    plan: DuelJob
    distance: int
    population: int | None = None  # how many fights there can be

    def __reduce__(self) -> tuple[object, tuple[DuelJob]]:
        return DuelJob.start, (self.plan,)

    @abstractmethod
    def begin(self, trial: int) -> duel_fight.Fight | zdoom.Fight: ...

    @abstractmethod
    def position_of(self, fault: str) -> Position | None:
        """The line of the mod behind what the simulator said."""

    @abstractmethod
    def with_remarks(self, result: DuelResult, tally: Tally) -> DuelResult: ...

    def play(self, trial: int) -> duel_fight.Fight | zdoom.Fight:
        fight = self.begin(trial)
        while fight.run(_TICS_AT_ONCE):
            pass
        return fight

    def run(self, numbers: range) -> Tally:
        """Stops at a fight that the engine could not finish."""
        tally = Tally()
        for trial in numbers:
            try:
                fight = self.play(trial)
            except Fault as fault:
                tally.faults[str(fault)] = trial
                break
            enter_fight(tally, trial, fight)
            fight.world.close()
        return tally

    def fault(self, fault: str, trial: int) -> FightFault:
        return FightFault(fault, trial, self.position_of(fault))


def enter_fight(tally: Tally, trial: int, fight: duel_fight.Fight | zdoom.Fight) -> tuple[int, ...]:
    """Also gives the fight's measures, in the order of `tally.MEASURES`."""
    shots, tics = fight.shots, fight.tics()
    share = fight.pain_share()
    values = shots, tics, fight.pains, fight.attacks, share, fight.damage_taken, fight.ammo
    for counts, value in zip(tally.measures, values, strict=True):
        counts[value] += 1
    tally.outcomes[fight.outcome] += 1
    tally.notes[fight.notes] += 1
    tally.lengths.setdefault(tics, trial)
    if fight.outcome == duel_fight.A_WON:
        tally.won[0][shots] += 1
        tally.won[1][tics] += 1
    for message in fight.world.warnings + fight.warnings:
        tally.warnings.setdefault(message, trial)
    for message in fight.world.unsupported:
        tally.unsupported.setdefault(message, trial)
    return values

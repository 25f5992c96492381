"""Plays Quake fights in QuakeSpasm with our random numbers, and compares every frame with ours.

    python -m tools.reference.quake.lockstep examples/quake/progs.dat ssg:ogre hopper:wasp:3:500

A fight is A:B[:SKILL[:DISTANCE]], as for `agree`. In each frame, both fighters must be in the
same place, have the same yaw and animation frame, and have lost the same health.
Needs Linux, fteqcc, gcc and quakespasm.
Exit status: 0 if no fight differs.
"""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from painchance.duel.job import DuelJob
from painchance.engines.quake.duel.duel import QuakeDuel
from painchance.engines.quake.engine import QuakeEngine
from painchance.engines.quake.sim.duel.plan import DUELLING
from painchance.engines.quake.sim.rng import VALUES, Rng
from painchance.engines.quake.sim.server import FRAMES_PER_SECOND
from painchance.engines.quake.vm.state import PLAYER
from painchance.model.engine import LoadOptions
from painchance.mods.mod import read_mod
from painchance.results.duel import DuelOptions
from tools import command
from tools.reference.quake import quakespasm
from tools.reference.quake.fights import WEAPONS, Fight
from tools.reference.quake.referee import Referee, figures_of, staged

Frame = Sequence[float]

_COLUMNS = [f"{side}'s {it}" for side in "AB" for it in ("x", "y", "z", "yaw", "frame", "loss")]
_SLACK = 0.1  # for rounding. A wrong rule soon shows as far more.
_SPARE_ROLLS = 1000
_TIMEOUT = 300


@dataclass(frozen=True)
class Difference:
    trial: int
    frame: int
    what: str

    def __str__(self) -> str:
        return f"trial {self.trial}, frame {self.frame}: {self.what}"


class Lockstep:
    def __init__(self, progs: Path) -> None:
        self._engine = QuakeEngine.load(read_mod([progs]), quakespasm.RULES, LoadOptions())
        self._referee = Referee(progs, "quakespasm")
        self.frames = 0  # that were compared, in all

    def differences(self, fight: Fight, trials: int, seconds: int = 30) -> list[Difference]:
        """The first of each trial."""
        a = fight.a if fight.a in WEAPONS else f"monster_{fight.a}"
        options = DuelOptions(
            skill=fight.skill, distance=fight.distance, seed=0, max_seconds=seconds + 1
        )
        duel = self._engine.duel(DuelJob(self._engine, a, f"monster_{fight.b}", options).setup())
        assert isinstance(duel, QuakeDuel)
        most = seconds * FRAMES_PER_SECOND
        ours, dice = zip(*(_play(duel, trial, most) for trial in range(trials)), strict=True)
        level, commands = staged(fight, trials, seconds + 1, tells_frames=True)
        run = quakespasm.play(self._referee.progs, level, commands, _TIMEOUT, dice)
        figures_of(run, trials)  # raises if a fight did not end
        found = []
        for trial, (mine, text) in enumerate(zip(ours, run.output.split("\n@ "), strict=False)):
            rows = re.findall(r"^%(.*)", text, re.MULTILINE)[:most]
            theirs = [[float(number) / 1000 for number in it.split()] for it in rows]
            self.frames += len(theirs)
            if first := next(_compare(trial, theirs, mine), None):
                found.append(first)
        return found


def _play(duel: QuakeDuel, trial: int, most_frames: int) -> tuple[list[Frame], bytes]:
    """Our frames, and the random numbers that they took."""
    fight = duel.begin(trial)
    state, at = fight.server.state, fight.server.program.fields
    healths = {it.entity: state.get(it.entity, at.health) for it in fight.roster.members}
    fields = at.origin, at.origin + 1, at.origin + 2, at.angles + 1, at.frame
    frames: list[Frame] = []
    while fight.goes_on and len(frames) < most_frames:
        fight.run(1)
        row = []
        for entity, health in healths.items():
            lost = fight.totals.taken if entity == PLAYER else health - state.get(entity, at.health)
            row += [*(state.get(entity, it) for it in fields), lost]
        frames.append(row)
    rng, count = Rng(), fight.server.rng.drawn + _SPARE_ROLLS
    rng.begin(0, DUELLING, trial)
    return frames, struct.pack(f"={count}H", *(rng.draw() % VALUES for _ in range(count)))


def _compare(trial: int, theirs: Sequence[Frame], ours: Sequence[Frame]) -> Iterator[Difference]:
    for number, (real, mine) in enumerate(zip_longest(theirs, ours), 1):
        if real is None or mine is None:
            lengths = f"it lasts {len(theirs)} frames in QuakeSpasm, and {len(ours)} in ours"
            yield Difference(trial, number, lengths)
            return
        for name, there, here in zip(_COLUMNS, real, mine, strict=True):
            gap = abs(there - here)
            if (min(gap, abs(gap - 360)) if name.endswith("yaw") else gap) > _SLACK:
                what = f"{name} is {there:g} in QuakeSpasm, and {here:g} in ours"
                yield Difference(trial, number, what)


def main() -> int:
    parser = command.parser(__doc__)
    add = parser.add_argument
    add("progs", type=Path, help="a progs.dat")
    add("fights", nargs="+", metavar="FIGHT")
    add("--trials", type=int, default=20, help="of each fight")
    add("--seconds", type=int, default=30, help="the most of one trial that is compared")
    given = parser.parse_intermixed_args()
    if given.trials < 1 or given.seconds < 1:
        parser.error("it takes at least one trial and one second")
    fights = [Fight.parse(it) for it in given.fights]
    lockstep, wrong = Lockstep(given.progs), 0
    for fight in fights:
        found = lockstep.differences(fight, given.trials, given.seconds)
        wrong += len(found)
        verdict = f"{len(found)} DIFFER, first {found[0]}" if found else "the same"
        print(f"{fight}: {verdict}", flush=True)
    played = len(fights) * given.trials
    print(f"{played - wrong} of {played} trials are the same; they have {lockstep.frames} frames")
    return 1 if wrong else 0


if __name__ == "__main__":
    command.run(main)

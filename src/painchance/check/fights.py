"""Short seeded fights for each monster and weapon that a mod changes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from painchance.check import lasting
from painchance.diagnostics import Fault, InputError
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine, Pairing
from painchance.model.score import TIMED_OUT
from painchance.model.tally import in_order
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found
from painchance.results.duel import DuelOptions
from painchance.shell import command_line
from painchance.spelling import some

TRIALS = 3
SECONDS = 20


@dataclass
class Fights:
    engine: Engine
    files: Sequence[str]
    seed: int
    played: int = 0
    findings: list[Finding] = field(default_factory=list)
    not_checked: list[str] = field(default_factory=list)
    _skipped: list[str] = field(default_factory=list)
    _unsupported: list[str] = field(default_factory=list)

    def play(self, progress: Callable[[int, int], None] | None) -> None:
        pairings = list(self.engine.pairings())
        for done, pairing in enumerate(pairings, 1):
            self._play(pairing)
            if progress is not None:
                progress(done, len(pairings))
        self.not_checked += self.engine.unfought()
        if self._skipped:
            self.not_checked.append(f"These fights could not be staged: {some(self._skipped)}.")
        if self._unsupported:
            self.not_checked.append(f"The fights went without: {some(self._unsupported, 3)}.")
        if not self.played and not self.not_checked:
            self.not_checked.append("No fight was played: nothing that these rules run is changed.")

    def _play(self, pairing: Pairing) -> None:
        words = ["painchance", "duel", pairing.a, pairing.b]
        words += [word for file in self.files for word in ("-f", file)]
        words += ["--rules", self.engine.info.rules, "--seed", str(self.seed)]
        words += ["--max-seconds", str(SECONDS)]
        words += ["--distance", str(pairing.distance)] if pairing.distance else []
        again = "See it again with: " + command_line(words)
        path = f"{pairing.a} against {pairing.b}"
        try:
            options = DuelOptions(self.seed, pairing.distance, max_seconds=SECONDS)
            series = Series(DuelJob.of(self.engine, pairing.a, pairing.b, options))
            series.play_to(TRIALS)
        except Fault as error:
            self.played += 1
            position, fix = error.position or pairing.position, f"{again} --trial {error.trial}"
            self.findings.append(
                found("fight-fault", position, error.problem.cause, path=path, help=fix)
            )
        except InputError as error:
            self._skipped.append(path)
            self.findings.append(found("fight-skipped", pairing.position, error.cause, path=path))
        else:
            self.played += series.played
            self._unsupported += in_order(series.tally.unsupported)
            for warning in in_order(series.tally.warnings):
                position = warning.position or pairing.position
                cause, fix = warning.cause, f"{again} --trials {TRIALS}"
                self.findings.append(
                    found("fight-fault", position, cause, path=path, help=fix, severity=WARNING)
                )
            self._watch(series, pairing, path, again)

    def _watch(self, series: Series, pairing: Pairing, path: str, again: str) -> None:
        engine, lengths = series.job.engine, series.tally.lengths
        longest = lengths[max(lengths)]
        replay = series.duel.watch(longest)
        for name, evidence in lasting.piles(replay) if replay else ():
            places = (it.position for it in engine.actors() if it.name == name)
            position = next(filter(None, places), pairing.position)
            fix = f"{again} --trial {longest} --html fight.html"
            self.findings.append(found("fight-pile", position, evidence, path=path, help=fix))
        if series.tally.outcomes[TIMED_OUT] and not engine.refusal("arena"):
            monster, distance = series.setup.b.members[0], series.duel.distance
            try:
                is_immortal = lasting.turns_immortal(engine, monster, distance, self.seed)
            except Fault as error:
                position = error.position or pairing.position
                cause = f"{error.problem.cause}, as it is hurt a little at a time"
                fix = "Hurt it in the arena to see it again."
                self.findings.append(found("fight-fault", position, cause, help=fix))
            except InputError:  # it does not fit in beside the player
                self._skipped.append(f"a test of whether {pairing.b} can be killed")
            else:
                if is_immortal:
                    message = (
                        f"{pairing.b} takes damage at first, and then none for good: from "
                        f"{distance} units away it could not be killed"
                    )
                    self.findings.append(
                        found("cannot-be-killed", pairing.position, message, path=path)
                    )

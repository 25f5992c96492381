"""Short seeded fights for each monster and weapon that a mod changes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from painchance.check import lasting
from painchance.diagnostics import Fault, InputError, Problem
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.model.hunt import Hunt, Pairing
from painchance.model.score import TIMED_OUT
from painchance.model.setup import Named
from painchance.model.tally import in_order
from painchance.results.check import SEE_AGAIN, WARNING, Finding
from painchance.results.codes import all_codes, found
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
    settings: Sequence[str] = ()  # the options with which the game was loaded
    played: int = 0
    findings: list[Finding] = field(default_factory=list)
    not_checked: list[str] = field(default_factory=list)
    _skipped: list[str] = field(default_factory=list)
    _cut_short: list[str] = field(default_factory=list)
    _unsupported: list[str] = field(default_factory=list)

    def play(self, only: Sequence[Named], progress: Callable[[int, int], None] | None) -> None:
        engine = self.engine
        pairings, hunts = self._pairings(only), engine.hunts(only)
        for done, pairing in enumerate(pairings, 1):
            self._play(pairing)
            if progress is not None:
                progress(done, len(pairings) + len(hunts))
        spent, left = 0.0, []
        for done, hunt in enumerate(hunts, len(pairings) + 1):
            if spent < 1 or only:
                spent += self._hunt(hunt)
            else:
                left.append(hunt.name)
            if progress is not None:
                progress(done, len(pairings) + len(hunts))
        if left:
            self.not_checked.append(
                f"The mod is too large to play in one run. Name these with --only: {some(left)}."
            )
        if only:
            self.not_checked.append(f"Fights were played only for {some(it.name for it in only)}.")
        else:
            self.not_checked += engine.unfought()
        if self._cut_short:
            self.not_checked.append(
                f"Some fights of these were too costly to finish: {some(self._cut_short)}."
            )
        if self._skipped:
            self.not_checked.append(f"These fights could not be staged: {some(self._skipped)}.")
        if self._unsupported:
            self.not_checked.append(f"The fights went without: {some(self._unsupported, 3)}.")
        if not self.played and not self.not_checked:
            self.not_checked.append("No fight was played: nothing that these rules run is changed.")

    def _pairings(self, only: Sequence[Named]) -> list[Pairing]:
        pairings, most = list(self.engine.pairings()), self.engine.most_pairings
        if only:
            names = {it.name for it in only}
            return [it for it in pairings if {it.a, it.b} & names]
        if most is not None and len(pairings) > most:
            self.not_checked.append(
                f"Only {most} of {len(pairings)} pairs fought a duel: see --only."
            )
        return pairings[:most]

    def _command(self, *words: str, then: Sequence[str] = ()) -> str:
        options = [*self.settings, "--rules", self.engine.info.rules, "--seed", str(self.seed)]
        return SEE_AGAIN + command_line(["painchance", *words, *options, *then])

    def _hunt(self, hunt: Hunt) -> float:
        """Gives its cost."""
        hunted = hunt.play(self.seed)
        self.played += hunted.played
        self._unsupported += hunted.unsupported
        self._cut_short += [hunt.name] * hunted.is_cut_short
        again = self._command("check", *self.files, "--only", hunt.name)
        for problem, story, lacking, is_survived in hunted.caught:
            if any(it.message == problem.cause for it in self.findings):  # a duel met it first
                continue
            code = problem.code if problem.code == "zero-tic-loop" else _code_of(problem)
            doubt = f"; the cause may be that {lacking} is not simulated" if lacking else ""
            self.findings.append(
                found(
                    code,
                    problem.position,
                    problem.cause + doubt,
                    path=story,
                    help="" if all_codes()[code].family else again,
                    severity=WARNING * bool(lacking or is_survived),
                )
            )
        if hunted.refusal:
            self._skipped.append(hunt.name)
            self.findings.append(found("fight-skipped", None, hunted.refusal, path=hunt.name))
        return hunted.cost

    def _play(self, pairing: Pairing) -> None:
        words = [word for file in self.files for word in ("-f", file)]
        terms = ["--max-seconds", str(SECONDS)]
        terms += ["--distance", str(pairing.distance)] if pairing.distance else []
        again = self._command("duel", pairing.a, pairing.b, *words, then=terms)
        path = f"{pairing.a} against {pairing.b}"
        try:
            options = DuelOptions(self.seed, pairing.distance, max_seconds=SECONDS)
            series = Series(DuelJob.of(self.engine, pairing.a, pairing.b, options))
            series.play_to(TRIALS)
        except Fault as error:
            self.played += 1
            position, fix = error.position or pairing.position, f"{again} --trial {error.trial}"
            self.findings.append(
                found(_code_of(error.problem), position, error.problem.cause, path=path, help=fix)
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
                self.findings.append(found(_code_of(error.problem), position, cause, help=fix))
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


def _code_of(problem: Problem) -> str:
    known = all_codes().get(problem.code)
    is_own = problem.code == "vm-abort" or (known is not None and known.family)
    return problem.code if is_own else "fight-fault"

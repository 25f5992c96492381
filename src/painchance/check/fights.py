"""Short seeded fights for each monster and weapon that a mod changes."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from painchance.diagnostics import Fault, InputError
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Engine
from painchance.model.tally import in_order
from painchance.results.check import WARNING, Finding
from painchance.results.codes import found
from painchance.results.duel import DuelOptions
from painchance.shell import command_line

TRIALS = 3
SECONDS = 20


def play(
    engine: Engine,
    files: Sequence[str],
    seed: int,
    progress: Callable[[int, int], None] | None,
) -> tuple[list[Finding], int]:
    """The findings, and the number of fights."""
    pairings = list(engine.pairings())
    command = [*(word for file in files for word in ("-f", file)), "--rules", engine.info.rules]
    findings, played = [], 0
    for done, pairing in enumerate(pairings, 1):
        words = ["painchance", "duel", pairing.a, pairing.b, *command, "--seed", str(seed)]
        words += ["--max-seconds", str(SECONDS)]
        words += ["--distance", str(pairing.distance)] if pairing.distance else []
        again = "See it again with: " + command_line(words)
        path = f"{pairing.a} against {pairing.b}"
        try:
            options = DuelOptions(seed, pairing.distance, max_seconds=SECONDS)
            series = Series(DuelJob.of(engine, pairing.a, pairing.b, options))
            series.play_to(TRIALS)
        except Fault as error:
            played += 1
            position, fix = error.position or pairing.position, f"{again} --trial {error.trial}"
            findings.append(
                found("fight-fault", position, error.problem.cause, path=path, help=fix)
            )
        except InputError as error:
            findings.append(found("fight-skipped", pairing.position, error.cause, path=path))
        else:
            played += series.played
            for warning in in_order(series.tally.warnings):
                position = warning.position or pairing.position
                cause, fix = warning.cause, f"{again} --trials {TRIALS}"
                findings.append(
                    found("fight-fault", position, cause, path=path, help=fix, severity=WARNING)
                )
        if progress is not None:
            progress(done, len(pairings))
    return findings, played

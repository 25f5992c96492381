"""Notes that explain a surprising result."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.model import score
from painchance.model.setup import DuelSetup
from painchance.model.tally import Tally


def notes_on_outcomes(setup: DuelSetup, tally: Tally) -> Iterator[str]:
    def fights(sign: int) -> str:
        count = sum(n for notes, n in tally.notes.items() if notes & sign)
        return f"{count} of {tally.trials} fights" if count else ""

    if timeouts := tally.outcomes[score.TIMED_OUT]:
        yield (
            f"{timeouts} of {tally.trials} fights reached the limit of {setup.max_seconds:g} s. "
            "They count as they stood then, so shots and time are too low for a kill."
        )
    if tally.outcomes[score.B_WON] and setup.a.weapon:
        yield "A fight that the player lost counts as it stood when he fell."
    if share := fights(score.NEVER_FIRED):
        yield f"In {share} no shot was ever fired."
    if share := fights(score.UNPROVOKED):
        yield (
            f"In {share} the opening shots left a monster unprovoked, to join in only if hit "
            "later. Under the mbf and mbf21 rules every monster seeks the other side."
        )
    if fights(score.LET_GO):
        yield "This weapon fires on release: the player lets go once its frames start to repeat."
    if share := fights(score.TOOK_OVER):
        yield f"In {share} a monster left the world alive, and what it had spawned took its place."

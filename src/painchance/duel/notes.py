"""Notes that explain a surprising result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from painchance.model import score
from painchance.model.setup import DuelSetup
from painchance.model.tally import Tally
from painchance.results.duel import CAUSES

_SIGNS = {
    "never-fired": score.NEVER_FIRED,
    "stopped": score.STOPPED,
    "out-of-reach": score.OUT_OF_REACH,
    "missed": score.MISSED,
    "immune": score.IMMUNE,
    "shielded": score.SHIELDED,
    "heals": score.HEALS,
    "outlasts": score.OUTLASTS,
}


def timeout_causes(tally: Tally) -> dict[str, int]:
    counts = Counter({cause: _count(tally, sign) for cause, sign in _SIGNS.items()})
    return dict((+counts).most_common())


def _count(tally: Tally, sign: int) -> int:
    return sum(n for notes, n in tally.notes.items() if notes & sign)


def notes_on_outcomes(setup: DuelSetup, tally: Tally) -> Iterator[str]:
    def fights(sign: int) -> str:
        count = _count(tally, sign)
        return f"{count} of {tally.trials} fights" if count else ""

    if timeouts := tally.outcomes[score.TIMED_OUT]:
        yield (
            f"{timeouts} of {tally.trials} fights reached the limit of {setup.max_seconds:g} s. "
            "They count as they stood then, so shots and time are too low for a kill."
        )
    for cause in timeout_causes(tally):
        yield f"In {fights(_SIGNS[cause])} {CAUSES[cause].meaning}."
    if tally.outcomes[score.B_WON] and setup.a.weapon:
        yield "A fight that the player lost counts as it stood when he fell."
    if fights(score.REFEREED):
        yield (
            "Under these rules no monster seeks a foe, so one that was left with none was turned "
            "on the nearest. No port does that: an exported demo ends where it first happens."
        )
    if fights(score.LET_GO):
        yield "This weapon fires on release: the player holds the button, and lets go."
    if fights(score.TAPPED):
        yield "This weapon is semi-automatic: the player presses the button again for each shot."
    if fights(score.RELOADED):
        yield "The player presses the reload key when this weapon is empty."
    if share := fights(score.TOOK_OVER):
        yield f"In {share} a monster left the world alive, and what it had spawned took its place."

"""Why a fight ran out of time."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.sim.actors.relations import distance_2d
from painchance.engines.zdoom.sim.duel.plan import ENDLESS_REACH
from painchance.engines.zdoom.sim.duel.roster import Roster, is_shielded
from painchance.model import score as scores
from painchance.model.score import NOT_YET


@final
class Progress:
    """The latest tic of each step toward a kill."""

    def __init__(self) -> None:
        self.shot_at: i64 = NOT_YET
        self.struck_at: i64 = NOT_YET
        self.harmed_at: i64 = NOT_YET  # B lost health


def cause_of_timeout(roster: Roster, progress: Progress, reach: i64) -> i64:
    """By the second half of the fight. `reach` is that of the player's weapon, if it is known."""
    score, plan = roster.score, roster.plan
    lately = score.time - 1 - (score.max_tics >> 1)
    left: i64 = 0
    nearest = ENDLESS_REACH
    are_shielded = True
    for number, actor in enumerate(roster.actors):
        if score.fighters[number].alive and not score.fighters[number].is_a:
            left += actor.health
            are_shielded = are_shielded and is_shielded(actor)
            nearest = min(nearest, distance_2d(roster.actors[0], actor) - actor.radius)
    if plan.is_awake and score.shots == 0 and progress.struck_at == NOT_YET:
        return scores.NEVER_FIRED
    if progress.harmed_at >= lately:
        heals = 2 * (roster.health - left) < score.damage_dealt
        return scores.HEALS if heals else scores.OUTLASTS
    if are_shielded:
        return scores.SHIELDED
    if progress.struck_at >= lately:
        return scores.IMMUNE
    if not plan.has_player:
        return scores.MISSED
    if plan.closes_to != 0 or 0 < float(reach) <= nearest:
        return scores.OUT_OF_REACH
    return scores.STOPPED if progress.shot_at < lately else scores.MISSED

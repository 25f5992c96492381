"""When a flinch is over, for `duel` and `pain` alike.

A monster is in pain for as long as it is helpless. Whatever its pain frames go on to do, such as
raise a shield, dodge or strike back, is its own move.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Literal

from painchance.engines.doom.actions import registry
from painchance.engines.doom.sim.content import Frame, ThingType

# What a frame's action has a monster do. "moves" is to look, chase, wander or dodge.
Activity = Literal["", "moves", "attacks", "faces"]
IsOver = Callable[[ThingType, Frame], bool]


def flinch_ends(activity: Callable[[Frame], Activity]) -> IsOver:
    """Gives the test of whether entering a frame ends a flinch. Shields are not told by frames."""
    usual = cache(_usual_frames)

    @cache
    def is_over(kind: ThingType, frame: Frame) -> bool:
        if frame in usual(kind):
            return True
        if activity(frame) != "faces":
            return activity(frame) != ""
        # Turning to the attacker is part of many a flinch. Only before an attack is it taking aim.
        seen = set()
        while frame not in seen and frame not in usual(kind) and activity(frame) in ("", "faces"):
            seen.add(frame)
            frame = frame.next
        return frame not in usual(kind) and activity(frame) == "attacks"

    return is_over


def codepointer_activity(frame: Frame) -> Activity:
    if frame.action is None:
        return ""
    if frame.action.attacks:
        return "attacks"
    spec = registry.find(frame.action.name)
    if spec is None:
        return ""
    return "moves" if spec.resumes else "faces" if "faces" in spec.traits else ""


def _usual_frames(kind: ThingType) -> set[Frame]:
    """Those of its standing, chasing and attacking, as far as they follow each other."""
    starts = kind.spawn_frame, kind.see_frame, kind.melee_frame, kind.missile_frame
    found: set[Frame] = set()
    for frame in starts:
        while frame.number != 0 and frame not in found and frame is not kind.pain_frame:
            found.add(frame)
            frame = frame.next
    return found | {it for it in starts if it.number != 0}

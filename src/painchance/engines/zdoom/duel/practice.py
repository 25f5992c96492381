"""Measures what the moving player must know of a weapon, and of his legs while he holds it."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from painchance.engines.doom.duel.room import HALF_WIDTH
from painchance.engines.zdoom.duel.dummy import FULL_LOAD, LONG_TRY, RADIUS, TRY, Dummy, Tried
from painchance.engines.zdoom.graph import survey
from painchance.engines.zdoom.sim.duel.plan import Arc
from painchance.engines.zdoom.sim.duel.player import GUN_HEIGHT, RUN, STRAFE
from painchance.model.player.arms import FAR, SPRAY, Arm
from painchance.model.player.kinds import Body

MARINE = Body(16.0, 56.0, 36.0, 50 / 3, 40 / 3, 3 / 32)

_NEAR, _USUAL = 64, 256
_LADDER = (_NEAR, 128, 192, _USUAL, 384, 512, 768)  # distances from centre to centre
_CORNER = (128 - HALF_WIDTH,) * 2
_LITTLE = 0.1
_SPRINT = 60  # tics, in which he comes to his top speed
_FIRST_STEPS = 6
_LOADS = (FULL_LOAD, 50, 10, 2)


class Practised(NamedTuple):
    arm: Arm
    arc: Arc | None


class Legs(NamedTuple):
    body: Body
    load: int  # the most of each kind of ammunition that does not slow him


def practise(dummy: Dummy) -> Practised:
    handling = dummy.handling
    tics = LONG_TRY if handling.charge or handling.patience > TRY else TRY
    near, usual = dummy.shoot(_NEAR, tics), dummy.shoot(_USUAL, tics)
    damage = near.gauge.damage + usual.gauge.damage
    if not damage:
        return Practised(Arm(reach=float(handling.reach or FAR), rate=0.0), None)
    [(missile, _)] = damage.most_common(1)
    rate, spread = max(near.damage, usual.damage) / tics, min(usual.gauge.spread(missile), SPRAY)
    arc = None if missile is None else usual.gauge.arc(missile)
    shoot = cache(partial(dummy.shoot, tics=tics, arc=arc))
    splash = _splash(shoot) if near.self_damage or usual.self_damage else 0.0
    if missile is None:
        return Practised(Arm(float(handling.reach or FAR), spread, 0.0, splash, rate), None)
    # A spread or a lob may hit now and then, from further off than is of any use.
    useful = (it for it in reversed(_LADDER) if _LITTLE * near.damage < shoot(it).damage)
    distance = next(useful, _NEAR)
    reach = FAR if distance == _LADDER[-1] else float(distance - RADIUS)
    speed = arc.speed if arc else shoot(distance).gauge.speed(missile, distance - RADIUS)
    spread = SPRAY if survey.sprays(dummy.stage.program, missile) else spread
    return Practised(Arm(reach, spread, speed, splash, rate), arc)


def _splash(shoot: Callable[[int], Tried]) -> float:
    """He steps back until it hardly hurts him. If that never helps, it is no splash."""
    worst = 0
    for distance in _LADDER:
        tried = shoot(distance)
        if tried.self_damage < _LITTLE * worst:
            blasts = [it for it in tried.gauge.reaches if distance / 2 <= it <= distance]
            return max(blasts, default=float(distance - RADIUS))
        worst = max(worst, tried.self_damage)
    return 0.0


def try_legs(dummy: Dummy) -> Legs:
    """A mod's class or weapon may change how he runs, and so may the weight of ammunition."""
    body = cache(partial(_measure_body, dummy))
    unladen = body(_LOADS[-1]).side_speed
    load = next(it for it in _LOADS if body(it).side_speed >= (1 - _LITTLE) * unladen)
    return Legs(body(load), load)


def _measure_body(dummy: Dummy, load: int) -> Body:
    ahead, (radius, height) = _sprint(dummy, load, RUN, 0)
    aside = _sprint(dummy, load, 0, STRAFE)[0]
    left = 1 - aside[_FIRST_STEPS - 1] / max(*aside, 0.01)
    agility = round(1 - left ** (1 / _FIRST_STEPS), 3)
    return Body(radius, height, height / 2 + GUN_HEIGHT, max(ahead), max(aside), agility)


def _sprint(
    dummy: Dummy, load: int, forward: int, side: int
) -> tuple[list[float], tuple[float, float]]:
    """The length of each tic's step, and his size."""
    plan = dummy.plan(_USUAL, TRY, load)
    plan.is_pinned = False
    with dummy.fight(plan, _CORNER) as fight:
        pawn, steps = fight.actors[0], []
        for _ in range(_SPRINT):
            before = pawn.x, pawn.y
            fight.player.press(forward, side, 0, 0, 0)
            step = math.dist(before, (pawn.x, pawn.y))
            steps.append(round(step, 2) if math.isfinite(step) else 0.0)
        return steps, (pawn.radius, pawn.height)

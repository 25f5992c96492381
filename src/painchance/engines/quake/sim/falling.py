"""The only physics: a monster that leaves the floor comes down again, on the same spot.

Without it a fiend would stay in its first leap for ever, and a leaping fiend feels no pain.
"""

from typing import Final

from mypy_extensions import i64

from painchance.engines.quake.sim.layout import FLYING, ON_GROUND, SWIMMING
from painchance.engines.quake.vm.state import WORLD, State

GRAVITY: Final = 800.0
SLOWEST_BOUNCE: Final = 60.0

# The values of `movetype` on which gravity acts.
STEP: Final = 4.0
TOSS: Final = 6.0
BOUNCE: Final = 10.0


def is_falling(state: State) -> bool:
    monster: i64 = state.monster
    if monster == WORLD or state.flags(monster) & ON_GROUND or not state.in_use(monster):
        return False
    movetype = state.get(monster, state.program.fields.movetype)
    if movetype == STEP:
        return state.flags(monster) & (FLYING | SWIMMING) == 0
    return movetype == TOSS or movetype == BOUNCE


def fall(state: State, seconds: float) -> bool:
    """SV_Physics_Step, SV_Physics_Toss. Only up and down. True if it met the floor."""
    at = state.program.fields
    monster: i64 = state.monster
    speed = state.get(monster, at.velocity + 2) - GRAVITY * seconds
    height = state.get(monster, at.origin + 2) + speed * seconds
    landed = not (height > state.floor or speed > 0.0)
    if landed:
        height = state.floor
        speed = -0.5 * speed if state.get(monster, at.movetype) == BOUNCE else 0.0
        if not speed >= SLOWEST_BOUNCE:
            speed = 0.0
            state.put(monster, at.flags, float(state.flags(monster) | ON_GROUND))
    state.put(monster, at.velocity + 2, speed)
    state.put(monster, at.origin + 2, height)
    return landed

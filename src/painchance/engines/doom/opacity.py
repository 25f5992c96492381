"""Eternity's translucency. No fight depends on it, so it is worked out only when asked for."""

from __future__ import annotations

from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.demo.ledger import Fade


def opacity_after(alpha: int, speed: int, cycles: bool, fades: list[Fade], now: int) -> int:
    """MobjFadeThinker::Think, from a thing's birth on. It runs before the thing in each tic."""
    done = fades[0][0]
    for tic, amount, is_step in [*fades, (now, 0, True)]:
        while speed and done < tic:
            done += 1
            alpha += speed
            if alpha != _clamp(alpha):
                alpha, speed = _clamp(alpha), -speed if cycles else 0
        alpha = _clamp(alpha + amount if is_step else amount)
    return alpha


def _clamp(alpha: int) -> int:
    return max(0, min(alpha, UNIT))

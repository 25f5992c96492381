"""Ranges of damage and their chances, in words."""

from __future__ import annotations

from collections.abc import Sequence

from painchance.results.pain import DamageBand


def describe_bands(bands: Sequence[DamageBand]) -> str:
    living = [band for band in bands if band.verdict != "kills"]
    animations_vary = len({band.states for band in living if band.states}) > 1
    parts = []
    for band in bands:
        if band.verdict == "kills":
            parts.append(f"{band.low} can kill it")
            continue
        if len(living) == 1:
            span = "at any damage"
        elif band is living[-1]:
            span = f"from {band.low} damage"
        elif band is living[0]:
            span = f"below {living[1].low} damage"
        else:
            span = f"at {band.low}" + ("" if band.high == band.low else f" to {band.high}")
        named = animations_vary and band.verdict == "always"
        parts.append(f"{chance_in(band)} {span}" + (f" ({', '.join(band.states)})" * named))
    return "; ".join(parts)


def chance_in(band: DamageBand) -> str:
    low, high = band.chance
    if band.verdict != "sometimes":
        return f"{band.verdict} staggers"
    if band.divisor:
        return f"chance damage/{band.divisor}"
    if abs(high - low) < 0.01:
        return f"about {percent((low + high) / 2)}"
    return f"{percent(low)} {'rising' if high > low else 'falling'} to {percent(high)}"


def percent(chance: float) -> str:
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"

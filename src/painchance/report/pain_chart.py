"""The chance of pain against damage, as bars in the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from painchance.results.bands import percent
from painchance.results.pain import DamageBand

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal
BAR_WIDTH = 30
SLOPE_ROWS = 5


def show_chart(
    bands: Sequence[DamageBand], curve: Sequence[tuple[int, float]], out: Terminal
) -> None:
    rows: list[tuple[str, float | None]] = []
    names: dict[str, str] = {}
    animations_vary = len({band.states for band in bands if band.verdict == "always"}) > 1
    for band in bands:
        span = f"{band.low}+" if band.high is None else f"{band.low}-{band.high}"
        if animations_vary and band.states:
            more = len(band.states) - 1
            names[span] = band.states[0] + (f" and {more} more" if more else "")
        if band.verdict == "kills":
            rows.append((span, None))
        elif band.high == band.low:
            rows.append((str(band.low), band.chance[0]))
        elif abs(band.chance[1] - band.chance[0]) < 0.01:
            rows.append((span, sum(band.chance) / 2))
        else:
            rows += [(str(damage), chance) for damage, chance in _along(band, curve)]
    full, empty = ("#", ".") if out.options.ascii_only else ("\u2588", "\u00b7")
    width = max(len(label) for label, _ in rows)
    for label, chance in rows:
        start = f"  {label:>{width}}  "
        if chance is None:
            out.row(start, ("can kill it", "dim"))
        else:
            filled = round(chance * BAR_WIDTH)
            bar = (full * filled, "green"), (empty * (BAR_WIDTH - filled), "dim")
            out.row(start, *bar, f" {percent(chance)}  ", (names.get(label, ""), "dim"))


def _along(band: DamageBand, curve: Sequence[tuple[int, float]]) -> list[tuple[int, float]]:
    """A few measured points of a slope, spread over its height."""
    inside = [(d, c) for d, c in curve if band.low <= d and (band.high is None or d <= band.high)]
    if not inside:
        return [(band.low, band.chance[0]), *([(band.high, band.chance[1])] if band.high else [])]
    low, high = band.chance
    heights = [low + (high - low) * step / SLOPE_ROWS for step in range(SLOPE_ROWS + 1)]
    return sorted({min(inside, key=lambda point: abs(point[1] - height)) for height in heights})

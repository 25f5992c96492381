"""Figures laid out as histograms and curves."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from painchance.report.html.document import Bar, Curve, Dot, Histogram

_MOST_BARS = 24


class Point(NamedTuple):
    x: float
    y: float
    ci95: tuple[float, float] | None = None


def histogram(
    title: str, counts: Mapping[float, int], scale: float = 1, unit: str = ""
) -> Histogram:
    """Of whole numbers, which are labelled times `scale`."""
    least, total = int(min(counts)), sum(counts.values())
    # A weapon kills only on its own beat, and bins that ignored it would show a false comb.
    beat = math.gcd(*(int(value) - least for value in counts)) or 1
    step = beat * ((int(max(counts)) - least) // beat // _MOST_BARS + 1)
    bins = [0] * ((int(max(counts)) - least) // step + 1)
    for value, count in counts.items():
        bins[(int(value) - least) // step] += count
    digits = 0 if scale == 1 else 1 if step * scale >= 0.1 else 2
    bars = []
    for number, count in enumerate(bins):
        first = least + number * step
        label = f"{first * scale:,.{digits}f}"
        until = "" if step == beat else f" to {(first + step - beat) * scale:,.{digits}f}"
        hint = f"{label}{until}{unit}: {count:,} of {total:,} fights ({count / total:.1%})"
        bars.append(Bar(label, count / total, hint))
    return Histogram(title, bars)


def curve(title: str, x_title: str, points: Sequence[Point], unit: str = "") -> Curve:
    """The upright axis takes in zero."""
    ordered = sorted(points, key=lambda it: it.x)
    left, right = ordered[0].x, ordered[-1].x
    ends = [0, *(y for it in points for y in (it.y, (it.ci95 or (0, 0))[1]))]
    rise = _round_step(max(ends) - min(ends))
    bottom = math.floor(min(ends) / rise) * rise
    top = max(math.ceil(max(ends) / rise - 1e-9) * rise, bottom + rise)

    def across(x: float) -> float:
        return 100 * (x - left) / (right - left) if right > left else 50.0

    def down(y: float) -> float:
        return 100 * (top - min(max(y, bottom), top)) / (top - bottom)

    dots = []
    for x, y, ci95 in ordered:
        low, high = ci95 or (y, y)
        hint = f"{x_title} {x:,.10g}: {y:,.2f}{unit}"
        dots.append(Dot(across(x), down(y), down(high), down(low), hint))
    run = _round_step(right - left)
    if all(float(it.x).is_integer() for it in points):
        run = max(run, 1)
    xs = [n * run for n in range(math.ceil(left / run), math.floor(right / run) + 1)] or [left]
    ys = [bottom + n * rise for n in range(round((top - bottom) / rise) + 1)]
    x_ticks = {across(x): f"{x:,.10g}" for x in xs}
    return Curve(title, x_title, dots, x_ticks, {down(y): f"{y:,.10g}{unit}" for y in ys})


def _round_step(span: float) -> float:
    """1, 2 or 5 times a power of ten, of which at most five cover the span."""
    if span <= 0:
        return 1
    power: float = 10.0 ** math.floor(math.log10(span / 5))
    return next(n * power for n in (1, 2, 5, 10) if n * power * 5 >= span * (1 - 1e-9))

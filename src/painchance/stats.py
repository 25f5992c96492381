"""Seeds, and the statistics that several commands share."""

from __future__ import annotations

import math
from hashlib import blake2b
from statistics import NormalDist

Z95 = 1.959964  # standard errors on each side of a 95% interval
FALSE_ALARM = 0.01  # the chance that noise alone puts any change into a whole report

# Student's t at 97.5%, for the degrees of freedom where the series is too rough.
_T95 = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}


def mix(seed: int, trial: int) -> int:
    """32 bits that depend on these two numbers alone."""
    return int.from_bytes(blake2b(b"%d %d" % (seed, trial), digest_size=4).digest(), "big")


def t95(freedom: int) -> float:
    """As `Z95`, where the standard error is itself an estimate."""
    return _T95.get(freedom, _student(Z95, freedom))


def wilson(share: float, trials: float, z: float = Z95) -> tuple[float, float]:
    """The interval of a share, which is sound near 0 and 1."""
    pull = z * z / trials
    centre = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return max(centre - margin, 0), min(centre + margin, 1)


def missable(trials: int) -> float:
    """The share of the commonest kind of fight that 1 sample in 20 would miss."""
    return float(1 - 0.05 ** (1 / trials))


def clearance(comparisons: int, trials: int) -> float:
    """The standard errors that a change must exceed: Student's t, with Bonferroni's correction."""
    return _student(NormalDist().inv_cdf(1 - FALSE_ALARM / (2 * comparisons)), max(trials - 1, 1))


def _student(z: float, freedom: int) -> float:
    """Student's t, as a series in the normal distribution's quantile."""
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)

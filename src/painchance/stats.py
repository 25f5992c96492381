"""Seeds, and the statistics that several commands share."""

from __future__ import annotations

from hashlib import blake2b


def mix(seed: int, trial: int) -> int:
    """32 bits that depend on these two numbers alone."""
    return int.from_bytes(blake2b(b"%d %d" % (seed, trial), digest_size=4).digest(), "big")

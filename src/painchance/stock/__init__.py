"""The games' own content, kept as data in the notation that `notation` describes."""

from __future__ import annotations

from functools import cache

from painchance.defs import Definitions
from painchance.stock.notation import read_game


@cache
def doom() -> Definitions:
    """Doom II with MBF's and dsda-doom's additions. It is shared: change only a `copy()`."""
    return read_game("doom", ("monsters", "weapons", "effects", "pickups", "scenery", "game"))

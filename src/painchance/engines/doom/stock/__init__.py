"""The games' own content, kept as data in the notation that `notation` describes."""

from __future__ import annotations

from functools import cache

from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.stock.notation import read_game
from painchance.engines.doom.stock.overlay import read_eternity


@cache
def doom() -> Definitions:
    """Doom II with MBF's and dsda-doom's additions. It is shared: change only a `copy()`."""
    return read_game("doom", ("monsters", "weapons", "effects", "pickups", "scenery", "game"))


@cache
def eternity(heretic: bool) -> EdfDefinitions:
    """Doom as Eternity defines it, with Heretic's definitions or without. It is shared too."""
    return read_eternity(doom(), heretic)

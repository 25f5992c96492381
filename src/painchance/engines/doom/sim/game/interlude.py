"""What comes between two levels. Nothing is drawn: all that matters is how many tics it takes."""

from typing import Final, final

from mypy_extensions import i64

# How a UMAPINFO entry ends the game.
NO_ENDING: Final = 0
CAST: Final = 1
PICTURE: Final = 2
USUAL: Final = 3


@final
class Interlude:
    def __init__(self, commercial: bool, after_last_map: bool) -> None:
        self.commercial = commercial
        self.after_last_map = after_last_map  # MAP30
        self.has_tally = True
        self.counts_more = False  # from MBF on: the game's total time, and 100% of no secrets
        self.par: i64 = 0  # seconds
        self.skips_map = False  # Doom's "you are here" screen; Doom II never has one
        self.has_text = False
        self.text_length: i64 = 0
        self.text_hurries = False  # from Boom on, a press shows it all; in vanilla it moves on
        self.is_custom = False  # the map has a UMAPINFO entry
        self.ending: i64 = NO_ENDING
        self.starts_afresh = False  # the next level is a pistol start

"""The text screens and the endings: they use up a demo's tics, and some never end."""

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.game import interlude
from painchance.engines.doom.sim.game.demo_input import Tape
from painchance.engines.doom.sim.game.interlude import Interlude
from painchance.engines.doom.sim.world import World

_TICS_PER_LETTER: Final = 3  # TEXTSPEED
_WAIT: Final = 250  # TEXTWAIT
_HURRIED_LETTERS_PER_TIC: Final = 100  # from NEWTEXTSPEED
_HURRIED_WAIT: Final = 1000  # NEWTEXTWAIT
_DEAF_TICS: Final = 50  # vanilla ignores the buttons for this long


@final
class _Text:
    def __init__(self, length: i64) -> None:
        self.length = length
        self.tics: i64 = 0
        self.presses: i64 = 0  # the first shows it all and the second moves on

    def is_over(self) -> bool:
        if self.presses == 0:
            return self.tics > self.length * _TICS_PER_LETTER + _WAIT
        waited = self.tics > self.length // _HURRIED_LETTERS_PER_TIC + _HURRIED_WAIT
        return waited or self.presses > 1


def play(world: World, screens: Interlude, tape: Tape) -> bool:
    """F_Ticker. Runs the screen. True if it leads to another level before the demo ends."""
    text = _Text(screens.text_length)
    vanilla = not screens.text_hurries
    if screens.is_custom:
        if not _custom_text(world, screens, tape, text):
            return False
        if screens.ending == interlude.NO_ENDING:
            return True
        if screens.ending == interlude.PICTURE or not vanilla:
            return False
        # These endings fall back on the stock screen, which vanilla's buttons can still leave.
        if screens.ending == interlude.USUAL:
            text.tics = 0
    if not screens.commercial or screens.after_last_map:
        return False
    while tape.advance():
        if vanilla:
            if text.tics > _DEAF_TICS and tape.buttons:
                return True
            text.tics += 1
        else:
            text.presses += 1 if tape.is_fresh_press(world.player) else 0
            text.tics += 1
            if text.presses and text.is_over():
                return True
    return False


def _custom_text(world: World, screens: Interlude, tape: Tape, text: _Text) -> bool:
    """A map with a UMAPINFO entry moves on by itself, and in vanilla at the first button."""
    while tape.advance():
        if screens.text_hurries:
            text.presses += 1 if tape.is_fresh_press(world.player) else 0
        elif tape.buttons:
            return True
        text.tics += 1
        if text.is_over():
            return True
    return False

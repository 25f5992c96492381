"""UserCmd's native fields."""

from typing import Final

# INTS
BUTTONS: Final = 0
PITCH: Final = 1
YAW: Final = 2
ROLL: Final = 3
FORWARD_MOVE: Final = 4
SIDE_MOVE: Final = 5
UP_MOVE: Final = 6

RESERVED: Final = (7, 0, 0, 0)

"""Line's native fields that a script can change, and that play depends on."""

from typing import Final

# INTS
FLAGS: Final = 0
FLAGS2: Final = 1
SPECIAL: Final = 2

RESERVED: Final = (3, 0, 0, 0)

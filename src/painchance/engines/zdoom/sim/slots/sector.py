"""Sector's native fields that a script can change, and that play depends on."""

from typing import Final

# INTS
SPECIAL: Final = 0
FLAGS: Final = 1
DAMAGE_AMOUNT: Final = 2
LIGHT_LEVEL: Final = 3
SOUND_TRAVERSED: Final = 4

# FLOATS
GRAVITY: Final = 0
FRICTION: Final = 1
MOVE_FACTOR: Final = 2

# REFS
SOUND_TARGET: Final = 0
THING_LIST: Final = 1

RESERVED: Final = (5, 3, 0, 2)

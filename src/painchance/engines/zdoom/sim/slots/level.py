"""LevelLocals' native fields."""

from typing import Final

# INTS
TIME: Final = 0
MAP_TIME: Final = 1
TOTAL_TIME: Final = 2
TOTAL_SECRETS: Final = 3
FOUND_SECRETS: Final = 4
TOTAL_ITEMS: Final = 5
FOUND_ITEMS: Final = 6
TOTAL_MONSTERS: Final = 7
KILLED_MONSTERS: Final = 8
AIR_SUPPLY: Final = 9
FROZEN: Final = 10  # bit 1 for a time freezer

# FLOATS
GRAVITY: Final = 0
AIR_CONTROL: Final = 1
AIR_FRICTION: Final = 2
TEAM_DAMAGE: Final = 3

RESERVED: Final = (11, 4, 0, 0)

"""PSprite's native fields."""

from typing import Final

# INTS
ID: Final = 0
TICS: Final = 1
SPRITE: Final = 2
FRAME: Final = 3
PROCESS_PENDING: Final = 4
FIRST_TIC: Final = 5
INTERPOLATE_TIC: Final = 6
H_ALIGN: Final = 7
V_ALIGN: Final = 8
TRANSLATION: Final = 9
RENDER_STYLE: Final = 10
B_ADD_WEAPON: Final = 11
B_ADD_BOB: Final = 12
B_POW_DOUBLE: Final = 13
B_CVAR_FAST: Final = 14
B_FLIP: Final = 15
B_MIRROR: Final = 16
B_PLAYER_TRANSLATED: Final = 17
B_PIVOT_PERCENT: Final = 18
B_INTERPOLATE: Final = 19
OTHER_FLAGS: Final = 20  # those that have no field

# FLOATS
X: Final = 0
Y: Final = 1
OLD_X: Final = 2
OLD_Y: Final = 3
BASE_SCALE: Final = 4
PIVOT: Final = 6
SCALE: Final = 8
ROTATION: Final = 10
ALPHA: Final = 11
COORD0: Final = 12
COORD1: Final = 14
COORD2: Final = 16
COORD3: Final = 18

# REFS
CUR_STATE: Final = 0
CALLER: Final = 1
NEXT: Final = 2
OWNER: Final = 3

RESERVED: Final = (21, 20, 0, 4)

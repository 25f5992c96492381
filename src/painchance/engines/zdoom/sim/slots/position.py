"""FCheckPosition's native fields."""

from typing import Final

# INTS
FLOOR_PIC: Final = 0
FLOOR_TERRAIN: Final = 1
CEILING_PIC: Final = 2
FLOAT_OK: Final = 3
FROM_PMOVE: Final = 4
DO_RIPPING: Final = 5
PUSH_TIME: Final = 6

# FLOATS
POS: Final = 0
FLOOR_Z: Final = 3
CEILING_Z: Final = 4
DROPOFF_Z: Final = 5

# REFS
THING: Final = 0
CUR_SECTOR: Final = 1
FLOOR_SECTOR: Final = 2
CEILING_SECTOR: Final = 3
CEILING_LINE: Final = 4
STEP_THING: Final = 5
LAST_RIPPED: Final = 6  # hidden from scripts

RESERVED: Final = (7, 6, 0, 7)

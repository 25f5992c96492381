"""FStateParamInfo's fields, which tell an action what calls it."""

from typing import Final

# INTS
M_STATE_TYPE: Final = 0
M_PSP_INDEX: Final = 1

# REFS
M_CALLING_STATE: Final = 0

RESERVED: Final = (2, 0, 0, 1)

"""The bits of PlayerInfo.cheats."""

from typing import Final

NO_CLIP: Final = 1 << 0
GOD: Final = 1 << 1
NO_VELOCITY: Final = 1 << 2
NO_TARGET: Final = 1 << 3
CHASE_CAMERA: Final = 1 << 5
FROZEN: Final = 1 << 6
REVERT_CAMERA: Final = 1 << 7
FRIGHTENING: Final = 1 << 10
INSTANT_SWITCH: Final = 1 << 11
TOTALLY_FROZEN: Final = 1 << 12
SMOOTH_VIEW: Final = 1 << 14
NO_FOV_INTERPOLATION: Final = 1 << 16
TURNS_LATE: Final = 1 << 17
FOR_ONE_TIC: Final = 0x7C000  # bits 14 to 18, which say how the view is interpolated
EXTREMELY_DEAD: Final = 1 << 22
FULL_BUDDHA: Final = 1 << 24
FULL_GOD: Final = 1 << 25
BUDDHA: Final = 1 << 27
NO_CLIP2: Final = 1 << 30

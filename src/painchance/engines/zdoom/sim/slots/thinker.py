"""Thinker's native fields."""

from typing import Final

# REFS
LEVEL: Final = 0

RESERVED: Final = (0, 0, 0, 1)

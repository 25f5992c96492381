"""The map: one box of a room, centred on the origin, with any pillars from floor to ceiling."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.quake.sim.layout import EMPTY, SOLID

HALF_WIDTH: Final = 768
HEIGHT: Final = 256.0


@final
class Room:
    def __init__(self, half_width: float, pillars: list[float]) -> None:
        self.half_width = half_width
        self.pillars = vec[float](pillars)  # west, south, east and north of each in turn

    def contents(self, x: float, y: float, z: float) -> float:
        """SV_PointContents."""
        half = self.half_width
        if not (-half <= x < half and -half <= y < half and 0.0 <= z < HEIGHT):
            return SOLID
        pillars = self.pillars
        for at in range(i64(0), i64(len(pillars)), 4):
            if pillars[at] <= x < pillars[at + 2] and pillars[at + 1] <= y < pillars[at + 3]:
                return SOLID
        return EMPTY

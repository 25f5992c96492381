"""The room of a duel, as every engine builds it: a square about the origin, and its pillars."""

from __future__ import annotations

from typing import Final, final

from painchance.model.player.maths import clamp, length

# Four square pillars from floor to ceiling, one in each quarter. The fighters start between them.
PILLAR_AT: Final = 320
PILLAR_HALF_WIDTH: Final = 64
AISLE_HALF_WIDTH: Final = PILLAR_AT - PILLAR_HALF_WIDTH
PILLARS: Final = ((-320, -320), (320, -320), (-320, 320), (320, 320))

NEVER: Final = 1e9
_WALL_GAP: Final = 112.0
_AT: Final = 320.0
_HALF: Final = 64.0


@final
class Room:
    """Its floor is at height 0."""

    def __init__(self, half_width: float, has_pillars: bool) -> None:
        self.half_width = half_width
        self.has_pillars = has_pillars
        # A player keeps within `rim` of a square core, and so off the walls and out of the corners.
        self.core = half_width * 0.5
        self.rim = half_width - self.core - _WALL_GAP

    def past_core(self, along: float) -> float:
        return along - clamp(along, self.core)

    def spare(self, x: float, y: float) -> float:
        """How far a place is within those bounds."""
        inside = self.core - max(abs(x), abs(y))
        return self.rim + (
            inside if inside > 0.0 else -length(self.past_core(x), self.past_core(y))
        )

    def hides(self, x: float, y: float, to_x: float, to_y: float, margin: float = 0.0) -> bool:
        """Whether a pillar, grown by the margin, is between two places."""
        return self.has_pillars and _to_pillar(x, y, to_x - x, to_y - y, _HALF + margin) < 1.0

    def flight(self, x: float, y: float, vx: float, vy: float) -> float:
        """The tics until something that flies straight meets a wall or a pillar."""
        tics = min(_to_wall(x, vx, self.half_width), _to_wall(y, vy, self.half_width))
        return min(tics, _to_pillar(x, y, vx, vy, _HALF)) if self.has_pillars else tics


def pillar_boxes() -> list[tuple[int, int, int, int]]:
    """Each one's west, south, east and north edges."""
    half = PILLAR_HALF_WIDTH
    return [(x - half, y - half, x + half, y + half) for x, y in PILLARS]


def nearest_pillar(along: float) -> float:
    """Its centre, along either axis."""
    return _AT if along > 0.0 else -_AT


def off_pillar(along: float) -> float:
    """How far a place is beyond the nearest pillar's side, along either axis."""
    apart = along - nearest_pillar(along)
    return apart - clamp(apart, _HALF)


def _to_wall(at: float, speed: float, half: float) -> float:
    if abs(speed) < 1e-6:
        return NEVER
    return ((half if speed > 0.0 else -half) - at) / speed


def _to_pillar(x: float, y: float, dx: float, dy: float, half: float) -> float:
    """In lengths of (dx, dy)."""
    per_x = 1.0 / dx if abs(dx) > 1e-6 else 1e6
    per_y = 1.0 / dy if abs(dy) > 1e-6 else 1e6
    wide, deep = half * abs(per_x), half * abs(per_y)
    west, east = (-_AT - x) * per_x, (_AT - x) * per_x
    south, north = (-_AT - y) * per_y, (_AT - y) * per_y
    first = min(_entry(west, wide, south, deep), _entry(east, wide, south, deep))
    return min(first, min(_entry(west, wide, north, deep), _entry(east, wide, north, deep)))


def _entry(mid_x: float, wide: float, mid_y: float, deep: float) -> float:
    enters, leaves = max(mid_x - wide, mid_y - deep), min(mid_x + wide, mid_y + deep)
    return enters if enters < leaves and enters + leaves > 0.0 else NEVER

"""A sector as play has left it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim.map.geometry import NO_SECTOR, SectorPlan
from painchance.engines.doom.sim.math.fixed import wrap
from painchance.engines.doom.sim.thinker import Thinker

if TYPE_CHECKING:
    from painchance.engines.doom.sim.thing import Thing

NORMAL_FRICTION: Final = 0xE800  # ORIG_FRICTION
NORMAL_GRIP: Final = 2048  # ORIG_FRICTION_FACTOR

# Traits: read from the special when the level starts, and handed on with it from then on.
SECRET: Final = 1
SLIPPERY: Final = 2
PUSHING: Final = 4


@final
class Sector:
    def __init__(self, plan: SectorPlan) -> None:
        self.plan: Final = plan
        self.index = plan.index
        self.tag = plan.tag
        self.floor = plan.floor  # floorheight
        self.ceiling = plan.ceiling  # ceilingheight
        self.floor_flat = plan.floor_flat  # floorpic
        self.ceiling_flat = plan.ceiling_flat  # ceilingpic
        self.light = plan.light  # lightlevel
        self.special = plan.special
        self.traits: i64 = 0
        self.friction: i64 = NORMAL_FRICTION  # the share of its speed that a thing keeps each tic
        self.grip: i64 = NORMAL_GRIP  # movefactor: the push from one unit of a player's command
        self.water: Sector | None = None  # heightsec, whose heights make this one's fake planes
        self.floor_mover: Thinker | None = None  # floordata
        self.ceiling_mover: Thinker | None = None  # ceilingdata
        self.staircase: list[Sector] | None = None  # the steps built with it, while any still moves
        self.step_is_moving = False
        self.noise_maker: Thing | None = None  # soundtarget
        self.noise_stamp: i64 = 0
        self.heard_next: i64 = NO_SECTOR  # of those that the latest noise reached
        self.touching: list[Thing] = []  # touching_thinglist, oldest first; visited newest first
        self.touching_changes: i64 = 0
        self.touch_stamp: i64 = 0
        self.alone = vec[Sector]([self])  # what most of those things have as their own `touching`

    def opens_on(self, other: Sector) -> bool:
        """Whether a line between the two has any gap in it."""
        return wrap(min(self.ceiling, other.ceiling) - max(self.floor, other.floor)) > 0

    def cut_ties(self) -> None:
        self.water = None
        self.floor_mover = None
        self.ceiling_mover = None
        self.staircase = None
        self.noise_maker = None
        self.touching.clear()
        self.alone = NO_SECTORS


NO_SECTORS: Final = vec[Sector]()

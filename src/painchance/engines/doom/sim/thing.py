"""The engine's mobj_t: a monster, a missile, an item, a decoration or the player's body."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.map.geometry import NO_SECTOR, Node, Seg, Spot
from painchance.engines.doom.sim.sector import NO_SECTORS, NORMAL_FRICTION, Sector
from painchance.engines.doom.sim.thinker import Thinker

if TYPE_CHECKING:
    from painchance.engines.doom.sim.player.player import Player

NO_CELL: Final = -1
NO_DIR: Final = 8  # DI_NODIR; directions 0 to 7 run anticlockwise from east

# Marks: what Eternity notes about a thing, beside its flags.
ON_A_THING: Final = 1
CRASHED: Final = 2
CHARGE_ENDS_AWAKE: Final = 4
IS_CHILD: Final = 8
KEEPS_FACING: Final = 16
LINE_SPENT: Final = 32
HAS_COUNTERS: Final = 64

COUNTERS: Final = 8
_NO_COUNTERS: Final = vec[i64]([0] * COUNTERS)


@final
class Thing(Thinker):
    def __init__(
        self, serial: i64, kind: ThingType, x: i64, y: i64, leaf: Node, sector: Sector
    ) -> None:
        super().__init__()
        # Fields lie in memory in this order. First come those that a search of its cell reads,
        # then those that every turn does, so that each touches few cache lines.
        self.armed = False  # MIF_ARMED: it has come to rest, so a TOUCHY thing goes off
        self.toppling = False  # MIF_FALLING
        self.carried = False  # MIF_SCROLLING: by a conveyor or a pusher, since it last moved
        self.overlooks_player = False  # from lastlook: its first search for the player will fail
        self.x = x
        self.y = y
        self.radius = kind.radius
        self.next_in_cell: Thing | None = None  # bnext

        self.kind: Final = kind  # info, and type as `kind.number`
        self.flags = kind.flags
        self.momx: i64 = 0
        self.momy: i64 = 0
        self.momz: i64 = 0
        self.z: i64 = 0
        # The highest floor, lowest floor and lowest ceiling under its box.
        self.floor = sector.floor  # floorz
        self.dropoff = sector.floor  # dropoffz
        self.ceiling = sector.ceiling  # ceilingz
        self.health = kind.health
        self.topple_gear: i64 = 0  # gear

        # Where it was last linked in. The engine often moves a thing without linking it again.
        self.sector = sector
        self.leaf = leaf  # subsector
        self.cell: i64 = NO_CELL
        self.previous_in_cell: Thing | None = None  # bprev
        self.touches_only: i64 = NO_SECTOR  # where `touching` holds just one sector, its index

        self.frame = kind.spawn_frame  # state
        self.flags2 = kind.flags2
        self.flags3 = kind.flags3
        self.marks: i64 = 0  # intflags
        self.angle: i64 = 0
        self.height = kind.height
        self.player: Player | None = None  # also set on each voodoo doll

        self.target: Thing | None = None  # for a missile, whoever fired it
        self.move_dir: i64 = 0
        self.move_count: i64 = 0  # steps before a new `move_dir`; a corpse counts its tics here
        self.retreat_steps: i64 = 0  # strafecount
        self.pursue_count: i64 = 0  # steps before it thinks of another target
        self.threshold: i64 = 0  # steps before being hurt can give it another target
        self.reaction_time: i64 = 0
        self.tracer: Thing | None = None
        self.last_enemy: Thing | None = None
        self.roster: list[Thing] | None = None
        self.wall: Seg | None = None  # the last that blocked its sight, and where that was met
        self.wall_leaf = leaf

        self.serial = serial  # counts up from 1 in each world
        self.damage = kind.damage
        self.touching = NO_SECTORS  # touching_sectorlist, oldest first; visited newest first
        self.squeeze_stamp: i64 = 0
        self.friction: i64 = NORMAL_FRICTION
        self.grip: i64 = 0  # movefactor
        self.spot: Spot | None = None  # spawnpoint

        self.counters = _NO_COUNTERS  # shared until one is set
        self.float_phase: i64 = 0
        self.foot_clip: i64 = 0  # how far it has sunk into a liquid
        self.bounces_left: i64 = 0
        self.drop_amount: i64 = 0

    def set_counter(self, index: i64, value: i64) -> None:
        if not self.marks & HAS_COUNTERS:
            self.marks |= HAS_COUNTERS
            self.counters = vec[i64]([0] * COUNTERS)
        self.counters[index] = value

    def is_sentient(self) -> bool:
        return self.health > 0 and self.kind.see_frame.number != 0

    def stop(self) -> None:
        self.momx = 0
        self.momy = 0
        self.momz = 0

    def cut_ties(self) -> None:
        self.next_in_cell = None
        self.previous_in_cell = None
        self.player = None
        self.target = None
        self.tracer = None
        self.last_enemy = None
        self.roster = None

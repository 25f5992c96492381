"""One level in play. All that changes is here; the content and the geometry are only read."""

from __future__ import annotations

import sys
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.combat.effects import Puff
from painchance.engines.doom.sim.content import Content, Frame, ThingType
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.map.geometry import Geometry, Line
from painchance.engines.doom.sim.map.scratch import Blast, Path, Probe, Sightline
from painchance.engines.doom.sim.math.rng import Rng
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.settings import NIGHTMARE, Settings
from painchance.engines.doom.sim.specials.sound_sequences import Playing
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.thinker import Thinker

NO_EXIT: Final = 0
NORMAL_EXIT: Final = 1
SECRET_EXIT: Final = 2

# Past these, the real engine would hang, overflow its stack or run out of memory.
MAX_DEPTH: Final = 1000  # frames entered from within the actions of others
MAX_STEPS: Final = 1_000_000  # frames entered and shots traced in one tic
MAX_THINKERS: Final = 200_000
# A look is one thing examined by a search, so n things can cost n**2. Each tic subtracts some.
MAX_LOOKS: Final = 100_000_000
_LOOKS_PER_TIC: Final = 4_000_000
_LOOKS_PER_THINKER: Final = 100
TOO_CROWDED: Final = f"a crowd's work falls more than {MAX_LOOKS} tests behind the clock"

_CALLS_PER_DEPTH: Final = 16


@final
class World:
    """An empty level. `start.begin` fills it, and `ticker.tick` runs it."""

    def __init__(
        self, content: Content, rules: Rules, geometry: Geometry, settings: Settings, rng: Rng
    ) -> None:
        self.content: Final = content
        self.rules: Final = rules
        self.geometry: Final = geometry
        self.settings: Final = settings
        self.rng = rng
        self.observer: Observer | None = None
        self.is_left_alone = False  # nothing but its own tics will move a thing, so things may idle
        self.litter: i64 = 0  # what it does without, as in `combat/litter.py`
        self.fast = settings.fast or settings.skill == NIGHTMARE
        self.respawn = settings.respawn or settings.skill == NIGHTMARE

        self.time: i64 = 0  # leveltime
        self.exit: i64 = NO_EXIT
        self.kills: i64 = 0  # killcount
        self.items: i64 = 0  # itemcount
        self.secrets: i64 = 0  # secretcount
        self.total_kills: i64 = 0
        self.total_items: i64 = 0
        self.total_secrets: i64 = 0
        self.warnings: list[Problem] = []  # faults that the engine plays through, each once
        self.unsupported: list[str] = []  # actions that were reached, and do nothing here

        sectors = vec[Sector]([Sector(plan) for plan in geometry.sectors])
        self.sectors: Final = sectors
        self.line_specials: Final = vec[i64]([line.special for line in geometry.lines])
        self.has_friction = False
        self.has_deadly_floor = False
        self.has_moved_a_ceiling = False
        self.playing: list[Playing] = []  # the newest first
        self._sectors_by_tag: dict[int, list[Sector]] = {}
        self._lines_by_tag: dict[int, list[Line]] = {}

        # The blockmap's origin and size are copied because vanilla can overwrite it.
        blockmap = geometry.blockmap
        self.blockmap: Final = blockmap
        self.blockmap_is_intact = True
        self.grid_x = blockmap.x  # bmaporgx
        self.grid_y = blockmap.y  # bmaporgy
        self.columns = blockmap.columns  # bmapwidth
        self.rows = blockmap.rows  # bmapheight
        self.cells: Final = vec[Thing | None]([None] * (self.columns * self.rows))  # blocklinks

        self.thinkers = vec[Thinker]()
        self.serial: i64 = 0
        self.friends: list[Thing] = []
        self.enemies: list[Thing] = []
        self.landings: list[Thing] = []
        self.cube_targets: list[Thing] = []  # braintargets
        self.next_cube_target: i64 = 0  # brain.targeton
        self.spit_is_odd = False  # brain.easy

        # Stands in where the engine uses a blank thing instead of a missing one.
        nobody = Thing(0, content.blank_kind, 0, 0, geometry.root, sectors[0])
        self.nobody: Final = nobody
        self.player = Player(content, nobody)

        self.stamp: i64 = 0  # validcount: a line that has it was met in the current check
        self.line_stamps: Final = vec[i64]([0] * len(geometry.lines))
        self.visit: i64 = 0  # likewise, for checks that stamp sectors or things
        self.probe: Final = Probe(nobody)  # tmthing, tmbbox, tmfloorz and the rest
        self.path: Final = Path()  # trace and intercepts
        self.sightline: Final = Sightline()  # los
        self.blast = Blast(nobody)  # bombspot, bombsource and bombdamage
        self.aimed_at: Thing | None = None  # linetarget
        self.bullet_slope: i64 = 0
        self.puff: Puff | None = None  # of the shots being fired, if not the usual one
        self.scripts = Scripts()
        self.depth: i64 = 0
        self.steps: i64 = 0
        self.looks: i64 = 0

    def close(self) -> None:
        """Cuts a finished world's reference cycles, so that it needs no garbage collection."""
        self.observer = None
        for each in self.thinkers:
            if isinstance(each, Thing):
                each.cut_ties()
        self.player.body.cut_ties()
        for sector in self.sectors:
            sector.cut_ties()

    def things(self) -> list[Thing]:
        """Every thing in the world, oldest first."""
        return [each for each in self.thinkers if isinstance(each, Thing) and not each.removed]

    def search(self) -> list[Thing]:
        """The same for an action, which counts as work."""
        self.looks += len(self.thinkers)
        return self.things()

    def count(self, kind: ThingType) -> i64:
        """How many things of a type there are, dead or alive."""
        self.looks += len(self.thinkers)
        total: i64 = 0
        for each in self.thinkers:
            if isinstance(each, Thing) and each.kind is kind and not each.removed:
                total += 1
        return total

    def add(self, thinker: Thinker) -> None:
        self.thinkers = append(self.thinkers, thinker)

    def speed_of(self, kind: ThingType) -> i64:
        return kind.fast_speed if self.fast else kind.speed

    def height_of(self, kind: ThingType) -> i64:
        return kind.true_height if self.rules.true_heights and kind.true_height else kind.height

    def tics_of(self, frame: Frame) -> i64:
        return frame.fast_tics if self.fast else frame.tics

    def column_of(self, x: i64) -> i64:
        return (((x - self.grid_x) >> 23) + 256 & 511) - 256  # as 32 bits would overflow

    def row_of(self, y: i64) -> i64:
        return (((y - self.grid_y) >> 23) + 256 & 511) - 256

    def cell_at(self, column: i64, row: i64) -> i64:
        """The cell's index, or -1 off the blockmap."""
        if column < 0 or row < 0 or column >= self.columns or row >= self.rows:
            return -1
        cell = row * self.columns + column
        if cell >= len(self.cells):
            return -1
        return cell

    def first_in(self, column: i64, row: i64) -> Thing | None:
        cell = self.cell_at(column, row)
        return self.cells[cell] if cell >= 0 else None

    def meet(self, line: Line) -> bool:
        """Stamps a line, and says whether the current check had yet to meet it."""
        if self.line_stamps[line.index] == self.stamp:
            return False
        self.line_stamps[line.index] = self.stamp
        return True

    def sectors_tagged(self, tag: i64) -> list[Sector]:
        if tag not in self._sectors_by_tag:
            self._sectors_by_tag[tag] = [sector for sector in self.sectors if sector.tag == tag]
        return self._sectors_by_tag[tag]

    def lines_tagged(self, tag: i64) -> list[Line]:
        if tag not in self._lines_by_tag:
            self._lines_by_tag[tag] = [line for line in self.geometry.lines if line.tag == tag]
        return self._lines_by_tag[tag]

    def is_open(self, line: Line) -> bool:
        """Whether there is any gap in a line."""
        return line.back >= 0 and self.sectors[line.front].opens_on(self.sectors[line.back])

    def has_sky(self, sector: Sector) -> bool:
        return sector.ceiling_flat == self.geometry.sky_flat

    def sound(self, origin: Thing | None, sound: i64) -> None:
        if self.observer is not None and sound != 0:
            self.observer.sounded(origin, sound)

    def warn(self, problem: Problem) -> None:
        if problem not in self.warnings:
            self.warnings.append(problem)

    def count_step(self, thing: Thing) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise fault(thing, "endless-tic", "the tic never ends, so the engine would hang")
        self.check_looks(thing)

    def begin_tic(self) -> None:
        self.steps = 0
        paid: i64 = _LOOKS_PER_TIC + _LOOKS_PER_THINKER * len(self.thinkers)
        self.looks = max(self.looks - paid, i64(0))

    def check_looks(self, thing: Thing) -> None:
        if self.looks > MAX_LOOKS:
            raise fault(thing, "endless-spawning", TOO_CROWDED)


# Interpreted, our own limit on depth must be reached before Python's, or the two would differ.
if __file__.endswith(".py"):
    sys.setrecursionlimit(max(sys.getrecursionlimit(), MAX_DEPTH * _CALLS_PER_DEPTH))

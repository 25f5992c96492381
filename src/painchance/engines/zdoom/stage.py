"""A loaded game, and the room in which it is tried."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from painchance.diagnostics import Fault, InputError, Position, Problem
from painchance.engines.doom.duel.room import build_room
from painchance.engines.zdoom.load import Loaded
from painchance.engines.zdoom.sim import flags, start, ticker
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.spawning import ON_CEILING, ON_FLOOR, spawn
from painchance.engines.zdoom.sim.fields import get_int, get_ref
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.plan import Plan
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.rules import Rules
from painchance.engines.zdoom.sim.settings import Settings
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.syntax.modifiers import ABSTRACT
from painchance.engines.zdoom.verdict import as_text
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.classes import Class
from painchance.formats.mapdata import MapThing
from painchance.stats import mix

PLENTY = 10_000_000  # health that outlasts a fight, and that a script can still multiply by 100
GENERATOR = "sfmt"
_SHOWN_CALLS = 8


class Stage:
    def __init__(self, loaded: Loaded, rules: Rules, is_demo: bool = False) -> None:
        self._is_demo = is_demo
        self.loaded = loaded
        self.program = loaded.program
        self.rules = rules
        self._games: dict[tuple[int, bool], Game] = {}
        self._rooms: dict[tuple[int, int, int, bool, bool], Plan] = {}

    @cached_property
    def classes(self) -> list[Class]:
        """The actors' classes. A `Named` has a place in this list as its number."""
        return [it for it in self.program.classes.values() if it.info is not None]

    @cached_property
    def numbers(self) -> dict[Class, int]:
        return {it: number for number, it in enumerate(self.classes)}

    def require_start(self) -> None:
        """Raises InputError if the engine would not start, unless the mod may be an excerpt."""
        errors = self.program.log.errors
        for first in errors if self.loaded.is_cut_short else (it for it in errors if not it.is_gap):
            more = f" (`check` lists {len(errors) - 1} more)" if len(errors) > 1 else ""
            raise InputError(as_text(first.cause) + more, first.position)

    def require_whole(self, kind: Class) -> None:
        """Raises InputError for a class that cannot be spawned."""
        where = Position(kind.file, kind.line) if self.is_mods(kind.file) else None
        if kind.absent:
            raise InputError(
                f"{kind.name} inherits from {kind.absent}, which is not defined", where
            )
        if kind.modifiers & ABSTRACT:
            raise InputError(f"{kind.name} is abstract, so it cannot be spawned", where)
        if kind.is_opaque:
            cause = f"the built-in library lacks {kind.name}, or a class that it inherits from"
            raise InputError(f"{cause}: name gzdoom.pk3 with --engine-pk3", where)

    def doubts(self) -> list[str]:
        """For every result's `unsupported`."""
        errors = self.program.log.errors
        more = f", and {len(errors) - 1} more that `check` lists" if len(errors) > 1 else ""
        return [
            f"GZDoom would not start: {it.position}: {as_text(it.cause)}{more}" for it in errors[:1]
        ]

    def game(self, skill: int, fast: bool) -> Game:
        """A mod with fewer skills than that is played on its hardest."""
        if (skill, fast) not in self._games:
            self.require_start()
            lumps = self.loaded.lumps
            number = min(skill, len(lumps.mapinfo.skills))
            settings = Settings(lumps, number, "MAP01", self.rules, fast)
            self._games[skill, fast] = Game(self.program, settings, self._is_demo)
        return self._games[skill, fast]

    def room(
        self, x: int = 0, y: int = 0, degrees: int = 0, gallery: bool = False, pillars: bool = False
    ) -> Plan:
        """The duels' room, with the player's start. The gallery is behind its east wall."""
        key = x, y, degrees, gallery, pillars
        if key not in self._rooms:
            # It is built along x, and then turned to the north.
            player = MapThing(y, -x, degrees - 90, start.PLAYER_START)
            self._rooms[key] = Plan(build_room([player], gallery=gallery, pillars=pillars))
        return self._rooms[key]

    def world(self, seed: int, skill: int = 4, fast: bool = False) -> World:
        """Before its first tic, with the player looking east. Run it inside `running`."""
        return start.new_world(self.game(skill, fast), self.room(), seed)

    def ammunition(self, weapon: Class) -> list[Class]:
        found = (get_ref(weapon.defaults, it) for it in ("ammotype1", "ammotype2"))
        return list(dict.fromkeys(it.kind for it in found if it is not None))

    def arm(self, world: World, weapon: Class, berserk: bool = False) -> None:
        """With all the ammunition that he can carry. It takes some tics to come up."""
        if berserk:
            life.give(world, self.program.classes["powerstrength"], 1)
        life.give(world, weapon, 1)
        for it in self.ammunition(weapon):
            life.give(world, it, get_int(it.defaults, "maxamount"))
        life.select(world, weapon)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Where a script would stop the engine, this raises Fault."""
        try:
            yield
        except Abort as abort:
            if abort.code in ("unsupported", "compile-error"):
                raise self._refusal(abort) from None
            raise Fault(self.problem_of(abort)) from None

    def _refusal(self, abort: Abort) -> InputError:
        is_lacking = abort.code == "unsupported" and self.loaded.library.is_built_in
        fix = ": name gzdoom.pk3 with --engine-pk3" if is_lacking else ""
        return InputError(as_text(abort.cause) + fix, abort.position)

    def problem_of(self, abort: Abort) -> Problem:
        """It is placed at the innermost line that is the mod's."""
        calls = [f"{title} at {where}" for title, where in abort.stack[:_SHOWN_CALLS]]
        cause = as_text(abort.cause)
        if abort.code == "vm-abort":
            cause = f"the VM aborts: {cause}"
        has_stack = bool(calls) and abort.code != "zero-tic-loop"
        own = (where for _, where in abort.stack if self.is_mods(where.file))
        message = cause + (f" (in {', called from '.join(calls)})" if has_stack else "")
        return Problem(abort.code, message, position=next(own, abort.position))

    def is_mods(self, file: str) -> bool:
        return not file.startswith("built-in/") and file not in self._library_files

    @cached_property
    def _library_files(self) -> set[str]:
        return {it.name for it in self.loaded.library.files.values()}


def world_seed(seed: int, trial: int) -> int:
    """Of one trial's generators. The engine takes it as a positive int."""
    return mix(seed, trial) & 0x7FFFFFFF


def place(world: World, kind: Class, x: float, y: float, degrees: float) -> Actor:
    """That very class, and not its replacement."""
    z = ON_CEILING if has_flag(kind.defaults, flags.SPAWNCEILING) else ON_FLOOR
    actor = spawn(world, kind, x, y, z, False)
    if actor is None:
        raise InputError(f"{kind.name} is abstract, so it cannot be spawned")
    actor.angle = degrees
    return actor


def items_of(owner: Actor | None) -> Iterator[Actor]:
    """In the engine's order. A script can link them into a ring."""
    item, seen = owner and owner.inventory, set()
    while item is not None and item not in seen:
        seen.add(item)
        yield item
        item = item.inventory


def idle(world: World, tics: int = 1) -> None:
    for _ in range(tics):
        life.command(world, 0, 0, 0, 0, 0)
        ticker.tick(world)


def unsupported_in(world: World) -> list[str]:
    return [f"not simulated: {as_text(it)}" for it in world.unsupported]

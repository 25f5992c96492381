"""A room to fill by hand and run tic by tic, for testing what a mod's frames do."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from painchance.diagnostics import InputError, Position
from painchance.duel.job import mix
from painchance.engines.doom import blame, defs
from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.demo.events import Event, take_events
from painchance.engines.doom.demo.ledger import Ledger
from painchance.engines.doom.duel import room
from painchance.engines.doom.graph import reach
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.names import resolve_thing, resolve_weapon
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import spawning, start, ticker
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import NO_AMMO, Content, ThingType
from painchance.engines.doom.sim.eternity import damage as eternity_damage
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.fault import Fault
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.rng import TableRng, new_rng
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.formats.mapdata import MapThing
from painchance.model.setup import check_whole, skill_number

_CIRCLE = 1 << 32
_MOST = 2**31 - 1
_STATES = {label: label.title() for label in defs.THING_LABELS} | {"gib": "XDeath"}


class Actor:
    """One thing in an arena, as it is now. Places are in map units, and angles in degrees."""

    def __init__(self, arena: Arena, thing: Thing) -> None:
        self._arena = arena
        self._thing = thing

    @property
    def id(self) -> int:
        return self._thing.serial

    @property
    def name(self) -> str:
        return self._thing.kind.name

    @property
    def health(self) -> int:
        return self._thing.health

    @property
    def alive(self) -> bool:
        return self._thing.health > 0 and not self._thing.removed

    @property
    def state(self) -> str:
        """The sequence that its frame is in, such as "See" or "Pain"; "Removed" once it is gone."""
        thing = self._thing
        if thing.removed:
            return "Removed"
        return self._arena._states_of(thing.kind.number).get(self.frame, f"Frame {self.frame}")

    @property
    def frame(self) -> int:
        return self._thing.frame.number

    @property
    def tics(self) -> int:
        """Left in the frame; -1 is for ever."""
        return self._thing.tics

    @property
    def x(self) -> float:
        return self._thing.x / UNIT

    @property
    def y(self) -> float:
        return self._thing.y / UNIT

    @property
    def z(self) -> float:
        return self._thing.z / UNIT

    @property
    def angle(self) -> float:
        return self._thing.angle * 360 / _CIRCLE

    @property
    def flags(self) -> frozenset[str]:
        return frozenset(self._arena._flags_of(self._thing))

    @property
    def target(self) -> Actor | None:
        target = self._thing.target
        return None if target is None else Actor(self._arena, target)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Actor) and other._thing is self._thing

    def __hash__(self) -> int:
        return hash(self._thing)

    def __repr__(self) -> str:
        place = f"({self.x:g}, {self.y:g})"
        return f"<{self.name}#{self.id} at {place}, {self.health} health, {self.state}>"


class Arena:
    """The player stands at (0, 0) and faces east, as he starts any game. See `Game.arena`."""

    def __init__(
        self,
        definitions: Definitions,
        content: Content,
        rules: Rules,
        seed: int,
        skill: int | str,
        fast: bool,
        scripts: Scripts | None = None,
    ) -> None:
        check_whole("the seed", seed, -(2**63), 2**64 - 1)
        self._definitions = definitions
        rng = new_rng(rules, mix(seed, 0))
        if isinstance(rng, TableRng):
            rng.index = seed % 256
        level = link_level(room.build_room([MapThing(0, 0, 0, 1)], turned=False), rules)
        settings = Settings(skill=skill_number(skill) - 1, fast=bool(fast))
        self._world = World(content, rules, level, settings, rng)
        self._world.scripts = scripts or self._world.scripts
        self._ledger = self._world.observer = Ledger(lambda: self._world, True)
        self._ledger.is_detailed = True
        self._ledger.tic_offset = 0
        self._events: list[Event] = []
        self._states: dict[int, dict[int, str]] = {}
        self._fault: InputError | None = None
        with self._running():
            self._begin()

    @property
    def tic(self) -> int:
        """How many have been run."""
        return self._world.time

    @property
    def player(self) -> Actor:
        return Actor(self, self._world.player.body)

    @property
    def things(self) -> list[Actor]:
        """All that are in the room, missiles and corpses too, oldest first."""
        return [Actor(self, thing) for thing in self._world.things()]

    @property
    def events(self) -> list[Event]:
        """All that has happened, in order."""
        self._events += take_events(self._ledger, self._world.content, self._definitions)
        return list(self._events)

    @property
    def warnings(self) -> list[str]:
        return [blame.located(self._definitions, it) for it in self._world.warnings]

    @property
    def unsupported(self) -> list[str]:
        return list(self._world.unsupported)

    def spawn(
        self,
        thing: str | int,
        x: float = 0,
        y: float = 0,
        *,
        angle: float | None = None,
        friendly: bool = False,
    ) -> Actor:
        """A thing at the start of its spawn frame. With no `angle`, it faces the player."""
        world = self._world
        kind = self._kind_named(str(thing))
        if not (abs(x) < room.HALF_WIDTH and abs(y) < room.HALF_WIDTH):
            raise InputError(f"({x}, {y}) is outside the room, which ends at {room.HALF_WIDTH}")
        if friendly and not world.rules.friends:
            raise InputError(f"the {world.rules.name} rules have no friendly monsters")
        facing = None if angle is None else _turn(angle, _CIRCLE)
        with self._running():
            made = self._place(kind, round(x * UNIT), round(y * UNIT))
        body = world.player.body
        made.angle = trig.direction(body.x - made.x, body.y - made.y) if facing is None else facing
        if friendly:
            made.flags |= flags.FRIEND
            rosters.enlist(world, made)
        return Actor(self, made)

    def hurt(self, victim: Actor, amount: int, *, source: Actor | None = None) -> None:
        """One hit, which does not push. The victim turns on `source`, if there is one."""
        check_whole("the damage", amount, 0, _MOST)
        for actor in filter(None, (victim, source)):
            if not isinstance(actor, Actor) or actor._arena is not self:
                raise InputError(f"{actor!r} is no thing of this arena")
        culprit = None if source is None else source._thing
        if not victim._thing.removed:
            with self._running():
                self._hurt(victim._thing, culprit, amount)

    def massacre(self) -> int:
        """Eternity's cheat: kills every enemy or, with none left, every friend. Gives the count."""
        if not self._world.rules.eternity_pointers:
            raise InputError(f"the {self._world.rules.name} rules have no massacre")
        with self._running():
            return eternity_damage.massacre(self._world)

    def wield(self, weapon: str, *, ammo: int | None = None) -> None:
        """The player starts to raise a weapon, with all the ammunition that he can carry."""
        named = resolve_weapon(self._definitions, weapon)
        player, chosen = self._world.player, self._world.content.weapons[named.number]
        if ammo is not None:
            self._check_ammo(ammo)
        if chosen.ammo != NO_AMMO:
            player.ammo[chosen.ammo] = player.max_ammo[chosen.ammo] if ammo is None else ammo
        player.arsenal |= 1 << named.number
        player.weapon, player.berserk = chosen, named.berserk
        with self._running():
            weapons.bring_up(self._world, player)

    def step(
        self, tics: int = 1, *, fire: bool = False, forward: int = 0, side: int = 0, turn: float = 0
    ) -> None:
        """Runs some tics with one command. He runs at 50, and turns left by `turn` each tic."""
        check_whole("the number of tics", tics, 0, _MOST)
        check_whole("forward", forward, -127, 127)
        check_whole("side", side, -127, 127)
        units = _turn(turn, 1 << 16)
        with self._running(tic_offset=1):
            for _ in range(tics):
                self._tick(forward, side, units, fire)

    def __repr__(self) -> str:
        return f"<Arena at tic {self.tic}: {', '.join(map(repr, self.things))}>"

    def _repr_html_(self) -> str:
        names = ("id", "name", "x", "y", "z", "health", "state", "frame")
        rows = ["".join(f"<th>{name}</th>" for name in names)]
        for actor in self.things:
            rows.append("".join(f"<td>{escape(str(getattr(actor, it)))}</td>" for it in names))
        table = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"<table><caption>Tic {self.tic}</caption>{table}</table>"

    @contextmanager
    def _running(self, tic_offset: int = 0) -> Iterator[None]:
        """A fault leaves the world in mid-tic, so nothing more may be run in it."""
        if self._fault is None:
            self._ledger.tic_offset = tic_offset
            self._world.steps = self._world.looks = 0
            try:
                yield
                return
            except Fault as fault:
                self._fault = InputError(str(fault), self._position_of(str(fault)))
        raise self._fault

    @staticmethod
    def _check_ammo(ammo: int) -> None:
        check_whole("the ammunition", ammo, 0, _MOST)

    # What follows is different under ZDoom's rules.

    def _begin(self) -> None:
        start.begin(self._world)

    def _kind_named(self, thing: str) -> ThingType:
        return self._world.content.kind(resolve_thing(self._definitions, thing).number)

    def _place(self, kind: ThingType, x: int, y: int) -> Thing:
        return spawning.spawn_standing(self._world, kind, x, y)

    def _hurt(self, victim: Thing, source: Thing | None, amount: int) -> None:
        damage.damage_thing(self._world, victim, None, source, amount)

    def _tick(self, forward: int, side: int, turn: int, fire: bool) -> None:
        ticker.tick(self._world, forward, side, turn, held.FIRE if fire else 0)

    def _flags_of(self, thing: Thing) -> list[str]:
        names = defs.flag_names(thing.flags, defs.THING_FLAGS)
        return names + defs.flag_names(thing.flags2, defs.THING_FLAGS2)

    def _position_of(self, message: str) -> Position | None:
        return blame.position_of(self._definitions, message)

    def _states_of(self, number: int) -> dict[int, str]:
        """Each frame goes to the first sequence that reaches it without entering another."""
        if number not in self._states:
            thing = self._definitions.things.get(number, defs.ThingDef(number))
            starts = list(zip(reach.thing_starts(thing), _STATES.values(), strict=True))
            names = dict(reversed(starts))
            for first, name in starts:
                following = reach.sequence(self._definitions, [first], names.keys() - {first})
                names = {frame.number: name for frame in following} | names
            self._states[number] = names
        return self._states[number]


def _turn(degrees: float, circle: int) -> int:
    if not math.isfinite(degrees):
        raise InputError(f"{degrees} is no angle")
    return round(degrees % 360 * circle / 360) % circle

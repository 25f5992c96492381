"""A room to fill by hand and run tic by tic, for testing what a mod's frames do."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager

from painchance.diagnostics import Fault, InputError, check_seed, check_whole
from painchance.files import PathLike
from painchance.model.engine import Engine
from painchance.model.simulation import Command, Simulation
from painchance.results.events import Event
from painchance.results.forms import html_table

_MOST = 2**31 - 1


class Actor:
    """One thing in an arena, as it is now. Places are in map units, and angles in degrees."""

    def __init__(self, simulation: Simulation, thing: int) -> None:
        self._simulation = simulation
        self._id = thing

    @property
    def id(self) -> int:
        return self._id

    @property
    def name(self) -> str:
        return self._simulation.view(self._id).name

    @property
    def health(self) -> int:
        return self._simulation.view(self._id).health

    @property
    def alive(self) -> bool:
        return self._simulation.view(self._id).alive

    @property
    def state(self) -> str:
        """The sequence that its frame is in, such as "See" or "Pain"; "Removed" once it is gone."""
        return self._simulation.state(self._id)

    @property
    def frame(self) -> int:
        return self._simulation.view(self._id).frame

    @property
    def tics(self) -> int:
        """Left in the frame; -1 is for ever."""
        return self._simulation.view(self._id).tics

    @property
    def x(self) -> float:
        return self._simulation.view(self._id).x

    @property
    def y(self) -> float:
        return self._simulation.view(self._id).y

    @property
    def z(self) -> float:
        return self._simulation.view(self._id).z

    @property
    def angle(self) -> float:
        return self._simulation.view(self._id).angle

    @property
    def flags(self) -> frozenset[str]:
        return frozenset(self._simulation.flags(self._id))

    @property
    def target(self) -> Actor | None:
        target = self._simulation.view(self._id).target
        return None if target is None else Actor(self._simulation, target)

    @property
    def tracer(self) -> Actor | None:
        tracer = self._simulation.view(self._id).tracer
        return None if tracer is None else Actor(self._simulation, tracer)

    @property
    def momentum(self) -> tuple[float, float, float]:
        """Along x, y and z, in units a tic."""
        return self._simulation.view(self._id).momentum

    @property
    def radius(self) -> float:
        return self._simulation.view(self._id).radius

    @property
    def height(self) -> float:
        return self._simulation.view(self._id).height

    @property
    def damage(self) -> int:
        """The missile damage of its definition, unless an action has changed it."""
        return self._simulation.view(self._id).damage

    @property
    def counters(self) -> tuple[int, ...]:
        """Eternity's. Under other rules there are none."""
        return self._simulation.view(self._id).counters

    @property
    def alpha(self) -> float:
        """From 0, unseen, to 1, opaque. The flags TRANSLUCENT and SHADOW do not count."""
        return self._simulation.alpha(self._id)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Actor) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(self._id)

    def __repr__(self) -> str:
        place = f"({self.x:g}, {self.y:g})"
        return f"<{self.name}#{self.id} at {place}, {self.health} health, {self.state}>"


class Weapon:
    """Whichever weapon is in the player's hands, as it is now."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation

    @property
    def name(self) -> str:
        return self._simulation.weapon().name

    @property
    def state(self) -> str:
        """The sequence that its frame is in, such as "Ready" or "Fire"."""
        return self._simulation.weapon().state

    @property
    def frame(self) -> int:
        return self._simulation.weapon().frame

    @property
    def tics(self) -> int:
        return self._simulation.weapon().tics

    @property
    def flash(self) -> int | None:
        """The frame of its muzzle flash, while there is one."""
        return self._simulation.weapon().flash

    @property
    def ammo(self) -> int | None:
        """What the player has of its type. None if it uses none."""
        return self._simulation.weapon().ammo

    @property
    def counters(self) -> tuple[int, ...]:
        """Eternity's. Under other rules there are none."""
        return self._simulation.weapon().counters

    @property
    def light(self) -> int | None:
        """What A_Light0, A_Light1 or A_Light2 last set. None under ZDoom's rules."""
        return self._simulation.weapon().light

    @property
    def lowered(self) -> float:
        """How far down the screen it is: 0 when it is up, and 96 when it is away."""
        return self._simulation.weapon().lowered

    def __repr__(self) -> str:
        ammo = "" if self.ammo is None else f", {self.ammo} ammo"
        return f"<{self.name}{ammo}, {self.state}>"


class Sector:
    """One sector of the map, as it is now."""

    def __init__(self, simulation: Simulation, number: int) -> None:
        self._simulation = simulation
        self._id = number

    @property
    def id(self) -> int:
        """Its number in a map editor."""
        return self._id

    @property
    def floor(self) -> float:
        return self._simulation.sector(self._id).floor

    @property
    def ceiling(self) -> float:
        return self._simulation.sector(self._id).ceiling

    @property
    def light(self) -> int:
        return self._simulation.sector(self._id).light

    @property
    def special(self) -> int:
        return self._simulation.sector(self._id).special

    @property
    def tag(self) -> int:
        return self._simulation.sector(self._id).tag

    def __repr__(self) -> str:
        return f"<sector {self.id}, tag {self.tag}, from {self.floor:g} to {self.ceiling:g}>"


class Arena:
    """The player stands at (0, 0) and faces east, or at a map's start. See `Game.arena`."""

    def __init__(
        self,
        engine: Engine,
        seed: int,
        skill: int | str | None,
        fast: bool,
        map: str | None = None,
        iwad: PathLike | None = None,
    ) -> None:
        check_seed(seed)
        self._engine = engine
        game = seed, engine.skills.read(skill), bool(fast)
        if map is not None:
            self._simulation = engine.start_on_map(*game, str(map), iwad)
        elif iwad is not None:
            raise InputError("an IWAD is read only for a map: name one too")
        else:
            self._simulation = engine.start(*game)
        self._events: list[Event] = []
        self._fault: Fault | None = None

    @property
    def tic(self) -> int:
        """How many have been run."""
        return self._simulation.tic

    @property
    def player(self) -> Actor:
        return Actor(self._simulation, self._simulation.player)

    @property
    def things(self) -> list[Actor]:
        """All that are in the room, missiles and corpses too, oldest first."""
        return [Actor(self._simulation, it) for it in self._simulation.things()]

    @property
    def weapon(self) -> Weapon:
        return Weapon(self._simulation)

    @property
    def view_height(self) -> float | None:
        """Of the player's eyes above his feet, without the bobbing. None under ZDoom's rules."""
        return self._simulation.view_height()

    @property
    def sectors(self) -> list[Sector]:
        return [Sector(self._simulation, it) for it in range(self._simulation.sector_count())]

    @property
    def exit(self) -> str | None:
        """Once the level has been ended, "normal" or "secret". The arena stays on it."""
        return next((str(it.detail) for it in reversed(self.events) if it.kind == "exit"), None)

    @property
    def events(self) -> list[Event]:
        """All that has happened, in order."""
        self._events += self._simulation.events()
        return list(self._events)

    @property
    def warnings(self) -> list[str]:
        return list(map(str, self._simulation.problems()))

    @property
    def unsupported(self) -> list[str]:
        return self._simulation.unsupported()

    def spawn(
        self,
        thing: str | int,
        x: float = 0,
        y: float = 0,
        *,
        angle: float | None = None,
        friendly: bool = False,
        ambience: int | None = None,
    ) -> Actor:
        """A thing at the start of its spawn frame. With no `angle`, it faces the player.

        `ambience` is the index of the one that AmbientThinker plays, by default the mod's lowest.
        """
        named = self._engine.resolve(str(thing), "thing")
        _check_angle(angle or 0)
        if ambience is not None and ambience not in (known := self._simulation.ambiences()):
            choices = f"choose {', '.join(map(str, known))}" if known else "the mod has none"
            raise InputError(f"no thing can be given the ambience {ambience!r}: {choices}")
        with self._running() as simulation:
            made = simulation.spawn(named, x, y, angle, friendly)
            if ambience is not None:
                simulation.set_ambience(made, int(ambience))
        return Actor(simulation, made)

    def hurt(self, victim: Actor, amount: int, *, source: Actor | None = None) -> None:
        """One hit, which does not push. The victim turns on `source`, if there is one."""
        check_whole("the damage", amount, 0, _MOST)
        for actor in filter(None, (victim, source)):
            if not isinstance(actor, Actor) or actor._simulation is not self._simulation:
                raise InputError(f"{actor!r} is no thing of this arena")
        with self._running() as simulation:
            simulation.hurt(victim.id, amount, None if source is None else source.id)

    def massacre(self) -> int:
        """Eternity's cheat: kills every enemy or, with none left, every friend. Gives the count."""
        with self._running() as simulation:
            count = simulation.massacre()
        if count is None:
            raise InputError(f"the {self._engine.info.rules} rules have no massacre")
        return count

    def wield(self, weapon: str, *, ammo: int | None = None) -> None:
        """The player starts to raise a weapon, with all the ammunition that he can carry."""
        named = self._engine.resolve(weapon, "weapon")
        if ammo is not None:
            check_whole("the ammunition", ammo, 0, _MOST)
        with self._running() as simulation:
            simulation.wield(named, ammo)

    def step(
        self,
        tics: int = 1,
        *,
        fire: bool = False,
        use: bool = False,
        forward: int = 0,
        side: int = 0,
        turn: float = 0,
    ) -> None:
        """Runs some tics with one command. He runs at 50, and turns left by `turn` each tic."""
        check_whole("the number of tics", tics, 0, _MOST)
        check_whole("forward", forward, -127, 127)
        check_whole("side", side, -127, 127)
        _check_angle(turn)
        with self._running() as simulation:
            simulation.step(Command(forward, side, turn, fire, use), tics)

    def __repr__(self) -> str:
        return f"<Arena at tic {self.tic}: {', '.join(map(repr, self.things))}>"

    def _repr_html_(self) -> str:
        names = ("id", "name", "x", "y", "z", "health", "state", "frame")
        rows = [[getattr(actor, it) for it in names] for actor in self.things]
        return html_table(names, rows, f"Tic {self.tic}")

    @contextmanager
    def _running(self) -> Iterator[Simulation]:
        """A fault leaves the world in mid-tic, so nothing more may be run in it."""
        if self._fault is not None:
            raise self._fault
        try:
            yield self._simulation
        except Fault as fault:
            self._fault = fault
            raise


def _check_angle(degrees: float) -> None:
    if not math.isfinite(degrees):
        raise InputError(f"{degrees} is no angle")

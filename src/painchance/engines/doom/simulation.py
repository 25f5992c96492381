"""A `World` in the duels' room, behind the interface that the arena uses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom import blame, defs
from painchance.engines.doom.actions.eternity import flag_names
from painchance.engines.doom.actions.eternity.counting import WEAPON_COUNTERS
from painchance.engines.doom.actions.eternity.signals import AmbientThinker
from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.demo.events import take_events
from painchance.engines.doom.demo.ledger import Ledger
from painchance.engines.doom.duel import room
from painchance.engines.doom.eternity_defs import FLAG_FIELDS, WEAPON_LABELS, EdfThing
from painchance.engines.doom.graph import reach
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.opacity import opacity_after
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import spawning, start, ticker
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import NO_AMMO, Content, ThingType
from painchance.engines.doom.sim.eternity.damage import massacre
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map.geometry import Spot
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.rng import Rng, TableRng, new_rng
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.player.player import FIRE, USE
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import NO_EXIT, World
from painchance.formats.mapdata import MapThing
from painchance.model.setup import Named
from painchance.model.simulation import Command, SectorView, Simulation, ThingView, WeaponView
from painchance.results.events import Event
from painchance.stats import mix

_CIRCLE = 1 << 32
_STATES = {label: label.title() for label in defs.THING_LABELS} | {"gib": "XDeath"}
_MOST_AMBIENCES = 64  # that have editor numbers


def seeded_rng(rules: Rules, seed: int) -> Rng:
    rng = new_rng(rules, mix(seed, 0))
    if isinstance(rng, TableRng):
        rng.index = seed % 256
    return rng


def new_world(content: Content, rules: Rules, seed: int, skill: int, fast: bool) -> World:
    rng = seeded_rng(rules, seed)
    level = link_level(room.build_room([MapThing(0, 0, 0, 1)], turned=False), rules)
    return World(content, rules, level, Settings(skill=skill - 1, fast=fast), rng)


class DoomSimulation(Simulation):
    def __init__(self, world: World, definitions: Definitions, scripts: Scripts | None) -> None:
        self.world = world
        self._definitions = definitions
        self._things: dict[int, Thing] = {}  # all whose ids have been given out
        self._states: dict[ThingType, dict[int, str]] = {}
        self._weapon_states: dict[int, dict[int, str]] = {}
        self._exit = NO_EXIT
        world.scripts = scripts or world.scripts
        self._ledger = world.observer = Ledger(lambda: world, True)
        self._ledger.is_detailed = True
        with self.running():
            start.begin(world)
        self.player = self._id_of(world.player.body)

    @property
    def tic(self) -> int:
        return self.world.time

    def things(self) -> list[int]:
        return list(map(self._id_of, self.world.things()))

    def view(self, thing: int) -> ThingView:
        it = self._things[thing]
        life = it.health, it.health > 0 and not it.removed
        place = it.x / UNIT, it.y / UNIT, it.z / UNIT, it.angle * 360 / _CIRCLE
        target = None if it.target is None else self._id_of(it.target)
        tracer = None if it.tracer is None else self._id_of(it.tracer)
        momentum = it.momx / UNIT, it.momy / UNIT, it.momz / UNIT
        rules = self.world.rules
        counters = tuple(it.counters)[: rules.counters] if rules.eternity_pointers else ()
        view = ThingView(it.kind.name, *life, it.frame.number, it.tics, *place, target, tracer)
        view = view._replace(momentum=momentum, radius=it.radius / UNIT, height=it.height / UNIT)
        return view._replace(damage=it.damage, counters=counters)

    def state(self, thing: int) -> str:
        it = self._things[thing]
        return "Removed" if it.removed else self.label_of(it.kind, it.frame.number)

    def label_of(self, kind: ThingType, frame: int) -> str:
        if kind not in self._states:
            self._states[kind] = self._states_of(kind)
        return self._states[kind].get(frame, f"Frame {frame}")

    def sector_count(self) -> int:
        return len(self.world.sectors)

    def sector(self, number: int) -> SectorView:
        it = self.world.sectors[number]
        return SectorView(it.floor / UNIT, it.ceiling / UNIT, it.light, it.special, it.tag)

    def ambiences(self) -> list[int]:
        return sorted(it for it in self.world.content.ambience if 0 <= it <= _MOST_AMBIENCES)

    def set_ambience(self, thing: int, index: int) -> None:
        it = self._things[thing]
        it.spot = Spot(it.x // UNIT, it.y // UNIT, 0, start.AMBIENCES + index, 0)

    def check_place(self, x: float, y: float) -> None:
        if not (abs(x) < room.HALF_WIDTH and abs(y) < room.HALF_WIDTH):
            raise InputError(f"({x}, {y}) is outside the room, which ends at {room.HALF_WIDTH}")

    def flags(self, thing: int) -> Iterable[str]:
        it = self._things[thing]
        if self.world.rules.eternity_pointers:
            fields = flag_names.to_fields(it.flags, it.flags2, it.flags3)
            return [name for names in map(defs.flag_names, fields, FLAG_FIELDS) for name in names]
        names = defs.flag_names(it.flags, defs.THING_FLAGS)
        return names + defs.flag_names(it.flags2, defs.THING_FLAGS2)

    def alpha(self, thing: int) -> float:
        it = self._things[thing]
        defined = self._definitions.things.get(it.kind.number)
        if not isinstance(defined, EdfThing):
            return 1.0
        fading = defined.alpha, defined.alpha_speed, it.flags3 & flags.CYCLEALPHA != 0
        return opacity_after(*fading, self._ledger.fades[it], self.tic) / UNIT

    def spawn(self, actor: Named, x: float, y: float, angle: float | None, friendly: bool) -> int:
        world = self.world
        self.check_place(x, y)
        if friendly and not world.rules.friends:
            raise InputError(f"the {world.rules.name} rules have no friendly monsters")
        kind = world.content.kind(actor.number)
        with self.running():
            made = spawning.spawn_standing(world, kind, round(x * UNIT), round(y * UNIT))
        body = world.player.body
        toward = trig.direction(body.x - made.x, body.y - made.y)
        made.angle = toward if angle is None else _turn(angle, _CIRCLE)
        if friendly:
            made.flags |= flags.FRIEND
            rosters.enlist(world, made)
        if (known := self.ambiences()) and self._plays_ambience(made.kind):
            self.set_ambience(self._id_of(made), known[0])
        return self._id_of(made)

    def hurt(self, victim: int, amount: int, source: int | None) -> None:
        if not self._things[victim].removed:
            attacker = self._things[source] if source else None
            with self.running():
                damage.damage_thing(self.world, self._things[victim], None, attacker, amount)

    def massacre(self) -> int | None:
        with self.running():
            return massacre(self.world) if self.world.rules.eternity_pointers else None

    def step(self, command: Command, tics: int) -> None:
        turn = _turn(command.turn, 1 << 16)
        buttons = (FIRE if command.fire else 0) | (USE if command.use else 0)
        with self.running(tic_offset=1):
            for _ in range(tics):
                ticker.tick(self.world, command.forward, command.side, turn, buttons)
                self._note_exit()

    def events(self) -> list[Event]:
        return take_events(self._ledger, self.world.content, self._definitions)

    def problems(self) -> list[Problem]:
        return [blame.locate(self._definitions, it) for it in self.world.warnings]

    def unsupported(self) -> list[str]:
        return list(self.world.unsupported)

    @contextmanager
    def running(self, tic_offset: int = 0) -> Iterator[None]:
        self._ledger.tic_offset = tic_offset
        self.world.steps = self.world.looks = 0
        with blame.locating(self._definitions):
            yield
        self._note_exit()

    def _note_exit(self) -> None:
        if self.world.exit != self._exit:
            self._exit = self.world.exit
            self._ledger.exited(self._exit)

    def _plays_ambience(self, kind: ThingType) -> bool:
        following = reach.sequence(self._definitions, [kind.spawn_frame.number])
        return any(
            isinstance(self.world.content.frame(it.number).action, AmbientThinker)
            for it in following
        )

    def _name_frames(self, starts: list[tuple[int, str]]) -> dict[int, str]:
        """Each frame goes to the first sequence that reaches it without entering another."""
        names = dict(reversed(starts))
        for first, name in starts:
            following = reach.sequence(self._definitions, [first], names.keys() - {first})
            names = {frame.number: name for frame in following} | names
        return names

    def _id_of(self, thing: Thing) -> int:
        self._things[thing.serial] = thing
        return thing.serial

    def wield(self, weapon: Named, ammo: int | None) -> None:
        player, chosen = self.world.player, self.world.content.weapons[weapon.number]
        if chosen.ammo != NO_AMMO:
            player.ammo[chosen.ammo] = player.max_ammo[chosen.ammo] if ammo is None else ammo
        player.arsenal |= 1 << weapon.number
        player.weapon, player.berserk = chosen, weapon.berserk
        with self.running():
            weapons.bring_up(self.world, player)

    def weapon(self) -> WeaponView:
        player = self.world.player
        held, hands = player.weapon, player.hands
        if held.number not in self._weapon_states:
            starts = [
                (getattr(held, it).number, name.title()) for name, it in WEAPON_LABELS.items()
            ]
            starts += [(frame.number, name.title()) for name, frame in held.labels.items()]
            self._weapon_states[held.number] = self._name_frames([it for it in starts if it[0]])
        frame = hands.frame.number
        counters = player.weapon_counters.get(held.number, [0] * WEAPON_COUNTERS)
        return WeaponView(
            held.name,
            self._weapon_states[held.number].get(frame, f"Frame {frame}"),
            frame,
            hands.tics,
            player.flash.frame.number or None,
            None if held.ammo == NO_AMMO else player.ammo[held.ammo],
            tuple(counters) if self.world.rules.eternity_pointers else (),
            player.light,
            (hands.drop - weapons.RAISED) / UNIT,
        )

    def view_height(self) -> float | None:
        return self.world.player.eye_height / UNIT

    def _states_of(self, kind: ThingType) -> dict[int, str]:
        thing = self._definitions.things.get(kind.number, defs.ThingDef(kind.number))
        starts = zip(reach.thing_starts(thing), _STATES.values(), strict=True)
        return self._name_frames(list(starts))


def _turn(degrees: float, circle: int) -> int:
    return round(degrees % 360 * circle / 360) % circle

"""A Quake level for the arena. A tic is a 35th of a second, and so two frames or three."""

from __future__ import annotations

import math
from collections.abc import Iterable

from painchance.diagnostics import InputError, Problem
from painchance.engines.quake import views
from painchance.engines.quake.armory import Armory
from painchance.engines.quake.keys import damage_type
from painchance.engines.quake.sim import client, gunner, layout
from painchance.engines.quake.sim.duel.fight import tic_of
from painchance.engines.quake.sim.physics import movers
from painchance.engines.quake.sim.rng import PLAYING, short_seed
from painchance.engines.quake.sim.server import FRAME, MapEntity, Server
from painchance.engines.quake.sim.watch import KILLED, STAGGERED
from painchance.engines.quake.vm.state import PLAYER, WORLD
from painchance.engines.quake.weapons import AGAIN
from painchance.model.setup import Named
from painchance.model.simulation import Command, Simulation, ThingView
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.events import Event

_RUN = 50  # a command's `forward` at a run
_WAKING_THINKS = 4
_FLAGS = {"FLY": layout.FLYING, "SWIM": layout.SWIMMING, "CLIENT": layout.CLIENT}
_FLAGS |= {"MONSTER": layout.MONSTER, "ITEM": layout.ITEM, "ONGROUND": layout.ON_GROUND}


class QuakeSimulation(Simulation):
    player = 1

    def __init__(self, armory: Armory, seed: int, skill: int) -> None:
        self._armory = armory
        server = self._server = Server(armory.program, armory.settings)
        self._tic = self._frames = 0
        self._yaw = 0.0
        self._events: list[Event] = []
        # The engine uses an entity's number again, so things go by ids of our own.
        self._ids = {PLAYER: self.player}
        self._entities = {self.player: PLAYER}
        self._last_views: dict[int, ThingView] = {}
        self._count = 1
        server.fuel_per_second *= 20
        server.rng.begin(short_seed(seed), PLAYING, 0)
        server.load_world(skill)
        server.place(MapEntity(gunner.START_SPOT, 0.0, 0.0, 0.0))
        server.settle()
        client.connect(server)
        gunner.run_until(server, gunner.STARTS_AT)
        server.watch.follow_attacks()
        server.heard = []

    @property
    def tic(self) -> int:
        return self._tic

    def things(self) -> list[int]:
        """Those that can be seen or touched. A mod has others, that only keep time."""
        state, at = self._server.state, self._server.program.fields
        return [
            thing
            for thing, entity in self._entities.items()
            if entity == PLAYER or state.get(entity, at.model) or state.get(entity, at.solid)
        ]

    def view(self, thing: int) -> ThingView:
        if thing not in self._entities:
            return self._last_views[thing]._replace(alive=False)
        server, entity = self._server, self._entities[thing]
        state, at = server.state, server.program.fields

        def read(field: int) -> float:
            return views.number(state, entity, field)

        wait = round((read(at.nextthink) - state.clock) * TICS_PER_SECOND)
        vx, vy, vz = (read(at.velocity + it) / TICS_PER_SECOND for it in range(3))
        return ThingView(
            "player" if entity == PLAYER else views.name(server, entity),
            math.ceil(read(at.health)),
            state.is_alive(entity),
            round(read(at.frame)),
            max(wait, 0) if read(at.nextthink) > 0 else -1,
            read(at.origin),
            read(at.origin + 1),
            read(at.origin + 2) + read(at.mins + 2),
            self._yaw if entity == PLAYER else read(at.angles + 1),
            self._ids.get(state.entity_in(entity, at.enemy)),
            momentum=(vx, vy, vz),
            radius=read(at.size) / 2,
            height=read(at.size + 2),
        )

    def state(self, thing: int) -> str:
        if thing not in self._entities:
            return "Removed"
        entity, state, watch = self._entities[thing], self._server.state, self._server.watch
        at = self._server.program.fields
        if not state.get(entity, at.th_die):
            return "Spawn"
        if not state.is_alive(entity):
            return "Death"
        if watch.is_staggering(entity) and entity != PLAYER:
            return "Pain"
        if watch.attacking[entity]:
            return "Attack"
        return "Run" if state.get(entity, at.enemy) else "Stand"

    def flags(self, thing: int) -> Iterable[str]:
        if thing not in self._entities:
            return ()
        entity, state, at = self._entities[thing], self._server.state, self._server.program.fields
        has = {name: state.flags(entity) & bit != 0 for name, bit in _FLAGS.items()}
        has["SHOOTABLE"] = state.get(entity, at.takedamage) != 0
        has["SOLID"] = state.get(entity, at.solid) > layout.SOLID_TRIGGER
        has["MISSILE"] = gunner.is_missile(state, entity)
        return [name for name, is_set in has.items() if is_set]

    def spawn(self, actor: Named, x: float, y: float, angle: float | None, friendly: bool) -> int:
        """As a map would. Its first thinks, in which a monster finds the floor, are run at once."""
        server = self._server
        state, at = server.state, server.program.fields
        if friendly:
            raise InputError("Quake has no friendly monsters")
        if server.room.contents(x, y, 1.0) != layout.EMPTY:
            raise InputError(f"({x}, {y}) is outside the room")
        player = self.view(self.player)
        facing = math.degrees(math.atan2(player.y - y, player.x - x)) if angle is None else angle
        server.begin_frame(FRAME)
        state.is_loading = True
        entity = server.place(MapEntity(actor.name, x, y, facing % 360))
        for _ in range(_WAKING_THINKS):
            is_waking = state.is_alive(entity) and not state.get(entity, at.takedamage)
            if is_waking and state.get(entity, at.nextthink) > 0:
                state.put(entity, at.nextthink, state.clock)
                movers.think(server, state, entity)
        state.is_loading = False
        first = self._count + 1
        self._catch_up()
        return first

    def hurt(self, victim: int, amount: int, source: int | None) -> None:
        if victim in self._entities:
            server = self._server
            plain = damage_type(server.program, server.settings.damage_function, None)
            attacker = WORLD if source is None else self._entities.get(source, WORLD)
            server.hurt(self._entities[victim], attacker, amount, plain)
            self._catch_up()

    def wield(self, weapon: Named, ammo: int | None) -> None:
        """Only a frame can read an impulse, so a few go by, which count as no tic."""
        state, at = self._server.state, self._server.program.fields
        armor = state.get(PLAYER, at.armorvalue), state.get(PLAYER, at.armortype)
        state.put(PLAYER, at.button0, 0.0)
        self._send_impulse(gunner.GIVE_ALL)
        state.put(PLAYER, at.armorvalue, armor[0])
        state.put(PLAYER, at.armortype, armor[1])
        for _ in range(weapon.number // AGAIN + 1):
            gunner.select(state, self._armory.weapon(weapon.number).handling)
            self._send_impulse(round(state.get(PLAYER, at.impulse)))
        for field in (*at.ammunition, at.currentammo) if ammo is not None else ():
            state.put(PLAYER, field, ammo or 0)

    def _send_impulse(self, impulse: int) -> None:
        """A weapon that has just fired makes the mod wait."""
        state, at = self._server.state, self._server.program.fields
        state.put(PLAYER, at.impulse, impulse)
        until = state.clock + 2
        while 0 < state.get(PLAYER, at.impulse) == impulse and state.clock < until:
            self._frame()

    def step(self, command: Command, tics: int) -> None:
        """With no key to look up or down, he aims as high as the nearest monster ahead is."""
        server = self._server
        state = server.state
        for _ in range(tics):
            self._tic += 1
            self._yaw = (self._yaw + command.turn) % 360
            server.keys.forward = command.forward * client.RUN / _RUN
            server.keys.side = command.side * client.RUN / _RUN
            state.put(PLAYER, server.program.fields.button0, float(command.fire))
            client.look(state, self._pitch(), self._yaw)
            while tic_of(self._frames) < self._tic:
                self._frames += 1
                self._frame()

    def _pitch(self) -> float:
        me = self.view(self.player)
        east, north = math.cos(math.radians(self._yaw)), math.sin(math.radians(self._yaw))
        in_line = []
        for it in map(self.view, self._entities):
            ahead = (it.x - me.x) * east + (it.y - me.y) * north
            aside = (it.x - me.x) * north - (it.y - me.y) * east
            if it.alive and ahead > 0 and abs(aside) < it.radius:
                drop = me.z + 24 + gunner.GUN_HEIGHT - it.z - it.height / 2
                in_line.append((ahead, math.degrees(math.atan2(drop, ahead))))
        return min(in_line)[1] if in_line else 0.0

    def _frame(self) -> None:
        self._server.frame(FRAME)
        self._catch_up()

    def _catch_up(self) -> None:
        """Turns what the server has noted into events."""
        server = self._server
        spawns = list(server.watch.spawns)
        for entity in spawns[::2]:
            self._forget(entity)
            self._count += 1
            self._ids[entity], self._entities[self._count] = self._count, entity
            self._last_views[self._count] = self.view(self._count)
            self._note("spawn", entity)
        for hit in server.watch.hits:
            if hit.lost > 0:
                self._note("hurt", hit.victim, hit.attacker, math.ceil(hit.lost))
            if hit.reaction == STAGGERED and hit.victim != PLAYER:
                name = server.watch.name_stagger(server.state, hit)
                self._note("flinch", hit.victim, hit.attacker, name)
            elif hit.reaction == KILLED:
                self._note("kill", hit.victim, hit.attacker)
        for kind, entity, text in server.heard or ():
            if kind == "sound":
                self._note(kind, entity, detail=text)
            else:
                self._events.append(Event(self._tic, "message", 0, "", detail=text, place=kind))
        server.heard = []
        server.watch.begin_frame()
        for entity, thing in list(self._ids.items()):
            if server.state.in_use(entity):
                self._last_views[thing] = self.view(thing)
            else:
                self._forget(entity)

    def _forget(self, entity: int) -> None:
        if entity in self._ids:
            self._note("remove", entity)
            del self._entities[self._ids.pop(entity)]

    def _note(self, kind: str, entity: int, by: int = WORLD, detail: int | str = "") -> None:
        def who(number: int) -> tuple[int, str]:
            if (thing := self._ids.get(number)) is None:
                return 0, ""
            return thing, (self._last_views.get(thing) or self.view(thing)).name

        if entity in self._ids:
            self._events.append(Event(self._tic, kind, *who(entity), *who(by), detail))

    def events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def problems(self) -> list[Problem]:
        return list(self._server.problems)

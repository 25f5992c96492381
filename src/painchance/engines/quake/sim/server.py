"""The server's side of the game: a level, and its frames."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.engines.quake.sim import client, layout
from painchance.engines.quake.sim.builtins import calls, kinds
from painchance.engines.quake.sim.physics import links, movers
from painchance.engines.quake.sim.physics.room import HALF_WIDTH, Room
from painchance.engines.quake.sim.physics.trace import Trace
from painchance.engines.quake.sim.rng import Rng
from painchance.engines.quake.sim.rules import ORIGINAL, Rules
from painchance.engines.quake.sim.watch import Watch
from painchance.engines.quake.vm.cvars import starting_cvars
from painchance.engines.quake.vm.machine import Machine
from painchance.engines.quake.vm.opcodes import ARGUMENTS, RESERVED_GLOBALS
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import (
    LEVEL_START,
    MAX_ENTITIES,
    PLAYER,
    WORLD,
    State,
    empty_state,
)
from painchance.engines.quake.vm.words import Stop, whole, word

FRAMES_PER_SECOND: Final = 72  # the most that the original engine runs
FRAME: Final = 0.013888888992369175  # as a 32-bit float, so that 36 of them are not under 0.5 s
SETTLING_FRAME: Final = 0.1
STANDING: Final = 25.0  # the height at which a mapper puts a monster: just clear of the floor
MAP: Final = "box"

# A mod may run this many statements at once, and this many more for each second of the game.
# The original engine allows 100,000 in a call; large mods use about 20,000 a second on a monster.
FULL_FUEL: Final = 2_000_000
FUEL_PER_SECOND: Final = 500_000


@final
class Settings:
    """What a user says about a mod, for all its levels."""

    def __init__(
        self, damage_function: str, cvars: dict[str, str], rules: Rules = ORIGINAL
    ) -> None:
        self.rules = rules
        self.damage_function = damage_function
        self.cvars = cvars


@final
class MapEntity:
    """What a map would say of one: its class, its place, and other keys by field offset."""

    def __init__(self, classname: str, x: float, y: float, yaw: float) -> None:
        self.classname = classname
        self.x = x
        self.y = y
        self.yaw = yaw
        self.numbers: dict[int, float] = {}
        self.texts: dict[int, str] = {}


def _damage_function(program: Program, name: str) -> i64:
    function: i64 = program.find(name)
    if not function:
        raise InputError(
            f"it has no QuakeC function named {name}, so there is no way to hit a monster: "
            "name the one that deals damage, with --damage-function",
            program.progs.position,
        )
    if program.progs.functions[function].parameters[:4] != (1, 1, 1, 1):
        raise InputError(
            f"its QuakeC function {name} does not take the usual "
            "(target, inflictor, attacker, damage)",
            program.progs.position,
        )
    return function


@final
class Server(Machine):
    def __init__(self, program: Program, settings: Settings) -> None:
        super().__init__(
            program, Watch(program, _damage_function(program, settings.damage_function))
        )
        self.settings = settings
        self.rules = settings.rules
        self.room = Room(HALF_WIDTH, [])
        self.is_pinned = False  # neither the player nor any monster leaves its spot
        self.fuel_per_second: i64 = FUEL_PER_SECOND
        self.rng = Rng()
        self.keys = client.Keys()
        self.heard: list[tuple[str, int, str]] | None = None  # sounds and messages, if wanted

        self.seconds = FRAME  # of the frame that is running
        self.trace = Trace(settings.rules)
        self.last_obstacle: i64 = WORLD
        self.builtin_kind = vec[i64](
            [kinds.kind_of(item.name, item.first_statement) for item in program.progs.functions]
        )
        self.start_frame: i64 = program.find("StartFrame")
        self.pre_think: i64 = program.find("PlayerPreThink")
        self.post_think: i64 = program.find("PlayerPostThink")

    def call_builtin(self, state: State, function: i64, count: i64) -> None:
        calls.call(self, state, function, count)

    def restore(self, saved: State) -> None:
        if self.state.spoilt:
            self.state = saved.copy()
        else:
            saved.copy_into(self.state)
        self.watch.forget()
        self.work += 20 + (len(self.program.variables) >> 4) + (len(saved.fields) >> 5)

    def save(self) -> State:
        saved = self.state
        self.state = saved.copy()
        self.work += 20 + ((len(saved.globals) + len(saved.fields)) >> 5)
        return saved

    def load_world(self, skill: int) -> None:
        """SV_SpawnServer. Up to the end of `worldspawn`."""
        program = self.program
        at = program.fields
        cvars = starting_cvars({**self.settings.cvars, "skill": str(skill)})
        state = self.state = empty_state(program, cvars, self.rules.has_32_bit_floats)
        self.watch.forget()
        self.watch.begin_frame()
        self.work += len(state.globals) >> 5
        state.fuel = FULL_FUEL
        state.globals[program.globals.mapname] = self.strings.name(MAP)
        state.precache(f"maps/{MAP}.bsp", True)
        state.put(WORLD, at.model, self.strings.name(f"maps/{MAP}.bsp"))
        state.put(WORLD, at.modelindex, 1.0)
        state.put(WORLD, at.solid, layout.SOLID_BSP)
        state.put(WORLD, at.movetype, layout.MOVE_PUSH)
        state.put(WORLD, at.classname, self.strings.name("worldspawn"))
        if program.find("worldspawn"):
            state.act_as(WORLD, LEVEL_START)
            self.call(program.find("worldspawn"))

    def spawn_blank(self) -> i64:
        try:
            entity: i64 = self.state.spawn(self.rules.reuse_delay)
        except Stop as stop:
            raise self.fault(stop.args[0], stop.args[1], self.program.find("worldspawn")) from None
        self.watch.spawned(entity, WORLD)
        return entity

    def place(self, thing: MapEntity) -> i64:
        """ED_LoadFromFile. One entity of the map, on the floor, and its spawn function."""
        state, at = self.state, self.program.fields
        entity: i64 = self.spawn_blank()
        function: i64 = self.program.find(thing.classname)
        self.schedulers[entity] = function
        state.put(entity, at.classname, self.strings.name(thing.classname))
        state.put_vector(entity, at.origin, thing.x, thing.y, STANDING)
        state.put(entity, at.angles + 1, thing.yaw)
        for offset, number in thing.numbers.items():
            state.put(entity, offset, number)
        for offset, text in thing.texts.items():
            state.put(entity, offset, self.strings.name(text))
        if function:
            state.fuel = FULL_FUEL
            state.act_as(entity, state.clock)
            self.call(function)
        sunk = -(state.get(entity, at.origin + 2) + state.get(entity, at.mins + 2))
        if sunk >= 0.0 and state.in_use(entity):  # a mapper would have put a tall one higher
            state.put(entity, at.origin + 2, state.get(entity, at.origin + 2) + sunk + 1.0)
            links.link(state, entity)
        return entity

    def settle(self) -> None:
        """The end of loading."""
        self.state.is_loading = False
        for _ in range(self.rules.long_frames):
            self.frame(SETTLING_FRAME)

    def frame(self, seconds: float = FRAME) -> None:
        """SV_Physics. With a pause, it runs from there to the same place in the next frame."""
        state = self.state
        self.begin_frame(seconds)
        if state.pause:
            self.run_entities(state.pause, MAX_ENTITIES)
            state.clock += seconds
        self._run_frame_up_to(state, state.pause or MAX_ENTITIES)
        if not state.pause:
            state.clock += seconds

    def pause_after(self, entity: i64) -> None:
        """From now on all is seen as by the next entity of a map, which is how a mod could see it.

        The player and the map's monsters have had their turn in the frame, and missiles have not.
        """
        self.begin_frame(FRAME)
        self._run_frame_up_to(self.state, entity + 1)
        self.state.pause = entity + 1

    def _run_frame_up_to(self, state: State, end: i64) -> None:
        if state.has_client:
            client.obey_keys(self, state)
        self.call_start_frame(self.seconds)
        if self.rules.new_entities_wait:
            state.frame_ends_at = len(state.freed_at)
        self.run_entities(0, end)

    def begin_frame(self, seconds: float) -> None:
        self.seconds = seconds
        self.watch.begin_frame()
        seconds = self.state.fit(seconds)
        self.state.globals[self.program.globals.frametime] = seconds

    def call_start_frame(self, seconds: float) -> None:
        """And the fuel for so long."""
        state = self.state
        if state.fuel < -FULL_FUEL:  # QuakeC itself would have been stopped at 0
            cause = f"it leaves {len(state.solids)} solid entities, which take too long to move"
            raise self.fault("too-many-entities", cause, self.schedulers[len(state.freed_at) - 1])
        state.fuel = min(state.fuel + i64(float(self.fuel_per_second) * seconds), i64(FULL_FUEL))
        if self.start_frame:
            state.act_as(WORLD, state.clock)
            self.call(self.start_frame)

    def run_entities(self, first: i64, end: i64) -> None:
        """In order, and so a new one in the frame of its making if it comes later."""
        state = self.state
        retouch: i64 = self.program.globals.force_retouch
        # All that the quick tests need is read once, as most frames leave most entities alone.
        at = self.program.fields
        nextthink, movetype, flags, waterlevel = at.nextthink, at.movetype, at.flags, at.waterlevel
        entity: i64 = first - 1
        last: i64 = min(end, state.frame_ends_at) - 1
        until = state.clock + self.seconds
        while entity < last and entity + 1 < len(state.freed_at):
            entity += 1
            if not state.in_use(entity):
                continue
            if state.globals[retouch] != 0.0:
                links.link_and_touch(self, entity)
            if entity <= PLAYER:
                if entity == PLAYER and state.has_client:
                    client.run_client(self, state)
                elif entity == WORLD and state.get(WORLD, nextthink) != 0.0:
                    movers.run_entity(self, state, WORLD)
                continue
            if not 0.0 < state.get(entity, nextthink) <= until:
                kind = state.get(entity, movetype)
                if kind == layout.MOVE_NONE or (
                    kind == layout.MOVE_STEP
                    and state.get(entity, waterlevel) == layout.EMPTY
                    and whole(state.get(entity, flags)) & layout.HELD_UP != 0
                ):
                    continue
            movers.run_entity(self, state, entity)
        if end == MAX_ENTITIES:
            state.frame_ends_at = MAX_ENTITIES
            if state.globals[retouch] != 0.0:
                state.globals[retouch] = state.fit(state.globals[retouch] - 1.0)
        self.work += 11 + entity - first

    def hurt(self, victim: i64, attacker: i64, damage: float, damage_type: float) -> None:
        """Calls the mod's damage function, with a fifth argument for those that have one."""
        state = self.state
        g = state.globals
        for slot in range(i64(ARGUMENTS), i64(RESERVED_GLOBALS)):
            g[slot] = 0.0
        g[ARGUMENTS] = word(victim)
        g[ARGUMENTS + 3] = g[ARGUMENTS + 6] = word(attacker)
        g[ARGUMENTS + 9] = state.fit(damage)
        g[ARGUMENTS + 12] = state.fit(damage_type)
        state.act_as(attacker, state.clock)
        state.fuel = min(state.fuel + FUEL_PER_SECOND // 100, i64(FULL_FUEL))
        self.watch.begin_frame()
        self.call(self.watch.damage_function)

    def successor(self, monster: i64) -> i64:
        """If a monster has removed itself and left just one in its place, that one."""
        state = self.state
        if state.in_use(monster):
            return monster
        others = [
            entity
            for entity in range(PLAYER + 1, len(state.freed_at))
            if state.in_use(entity) and state.flags(entity) & layout.MONSTER
        ]
        return others[0] if len(others) == 1 else monster

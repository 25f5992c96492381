"""A level with no map: the world, one monster, and a player who only deals damage."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.engines.quake.sim import falling, vectors
from painchance.engines.quake.sim.layout import CLIENT, MONSTER, ON_GROUND
from painchance.engines.quake.vm.machine import Machine
from painchance.engines.quake.vm.opcodes import ARGUMENTS, RESERVED_GLOBALS
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import LEVEL_START, PLAYER, WORLD, State, empty_state
from painchance.engines.quake.vm.words import Fault, reference, single, word

FRAME: Final = 1.0 / 72.0  # an entity thinks at most once in this time
START_FRAME_EVERY: Final = 0.1
# Too far for a blow, and near enough to be seen.
PLAYER_DISTANCE: Final = 320.0
PLAYER_HEALTH: Final = 1_000_000.0

# A mod may run this many statements at once, and this many more for each second of the game.
# The original engine allows 100,000 in a call; large mods use about 20,000 a second here.
FULL_FUEL: Final = 2_000_000
FUEL_PER_SECOND: Final = 500_000


@final
class Setup:
    """What a map would say: the skill, the monster's class, and its keys by field offset."""

    def __init__(self, skill: int, classname: str) -> None:
        self.skill = skill
        self.classname = classname
        self.numbers: dict[int, float] = {}
        self.texts: dict[int, str] = {}


@final
class Level:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.machine = Machine(program)
        self.start_frame: i64 = program.find("StartFrame")
        self.damage_function: i64 = program.find("T_Damage")
        if not self.damage_function:
            raise InputError(
                "it has no QuakeC function named T_Damage, so there is no way to hit a monster",
                program.progs.position,
            )
        if program.progs.functions[self.damage_function].parameters[:4] != (1, 1, 1, 1):
            raise InputError(
                "its QuakeC function T_Damage does not take the usual "
                "(target, inflictor, attacker, damage)",
                program.progs.position,
            )
        self.damage_type = 0.0  # T_Damage's fifth argument, in the mods that have one
        self.ordinary = vec[i64]([0] * program.function_count)  # 1: it runs without pain
        self.learning = False  # every think of the monster's is ordinary
        self.recovered_at = -1.0  # when the monster first did something ordinary

    def is_ordinary(self, function: i64) -> bool:
        return self.ordinary[function] != 0 or self.machine.state.is_activity(function)

    def restore(self, saved: State) -> None:
        machine = self.machine
        if machine.state.spoilt:
            machine.state = saved.copy()
        else:
            saved.copy_into(machine.state)
        machine.work += 20 + (len(self.program.variables) >> 4) + (len(saved.fields) >> 5)

    def save(self) -> State:
        saved = self.machine.state
        self.machine.state = saved.copy()
        self.machine.work += 20 + ((len(saved.globals) + len(saved.fields)) >> 5)
        return saved

    def load(self, setup: Setup) -> None:
        """SV_SpawnServer, ED_LoadFromFile. The world, then the monster, and no frame yet."""
        program, machine = self.program, self.machine
        at = program.fields
        state = machine.state = empty_state(program)
        machine.work += len(state.globals) >> 5
        machine.builtins.precached.clear()
        state.fuel = FULL_FUEL
        state.cvars = {"skill": float(setup.skill), "sv_gravity": 800.0, "registered": 1.0}
        state.globals[program.globals.mapname] = machine.strings.keep(state, "nowhere")
        state.player_name = machine.strings.keep(state, "player")
        state.put(WORLD, at.classname, machine.strings.keep(state, "worldspawn"))
        if program.find("worldspawn"):
            state.act_as(WORLD, LEVEL_START)
            machine.call(program.find("worldspawn"))
        if not setup.classname:
            return

        machine.builtins.unprepared_model = False
        try:
            monster: i64 = state.spawn()
        except Fault as fault:
            cause = f"in QuakeC function worldspawn: {fault}"
            raise InputError(cause, program.progs.position) from None
        state.monster = monster
        machine.schedulers[monster] = program.find(setup.classname)
        state.put(monster, at.classname, machine.strings.keep(state, setup.classname))
        for offset, number in setup.numbers.items():
            state.put(monster, offset, number)
        for offset, text in setup.texts.items():
            state.put(monster, offset, machine.strings.keep(state, text))
        state.act_as(monster, LEVEL_START)
        machine.call(program.find(setup.classname))

    def follow_replacement(self) -> None:
        """If the monster has removed itself and left one monster in its place, watch that one."""
        state = self.machine.state
        if not state.in_use(state.monster):
            others = [
                entity
                for entity in range(PLAYER + 1, len(state.freed_at))
                if state.in_use(entity) and state.flags(entity) & MONSTER
            ]
            if len(others) == 1:
                state.monster = others[0]

    def advance(self, until: float, stop_on_recovery: bool = False) -> None:
        """SV_Physics. Runs the level up to a time, skipping the frames in which nothing thinks."""
        state = self.machine.state
        while state.clock < until and not (stop_on_recovery and self.recovered_at >= 0.0):
            start_frame_due = LEVEL_START + float(state.start_frames) * START_FRAME_EVERY
            due = self._next_think(state, start_frame_due)
            if due > until:
                state.clock = until
            elif due >= start_frame_due:
                state.clock = max(state.clock, due)
                self._start_frame(state)
            else:
                start = max(state.clock, due)
                self._run_thinks(state, start, min(start + FRAME, until))

    def _next_think(self, state: State, latest: float) -> float:
        if falling.is_falling(state):
            return min(state.clock, latest)
        field: i64 = self.program.fields.nextthink
        count: i64 = len(state.freed_at)
        for entity in range(count):
            due = state.get(entity, field)
            if 0.0 < due < latest and state.in_use(entity):
                latest = due
        self.machine.work += count
        return latest

    def _start_frame(self, state: State) -> None:
        state.start_frames += 1
        state.fuel = min(state.fuel + FUEL_PER_SECOND // 10, FULL_FUEL)
        if self.start_frame:
            state.globals[self.program.globals.frametime] = single(START_FRAME_EVERY)
            state.act_as(WORLD, state.clock)
            self.machine.call(self.start_frame)

    def _run_thinks(self, state: State, start: float, end: float) -> None:
        """SV_RunThink. For every entity that is due."""
        at = self.program.fields
        state.clock = start
        state.globals[self.program.globals.frametime] = single(FRAME)
        self.machine.work += 10 + len(state.freed_at)
        if falling.is_falling(state) and falling.fall(state, end - start):
            touch: i64 = reference(state.get(state.monster, at.touch))
            if 0 < touch < self.program.function_count:
                self._run_for(state, state.monster, touch, end)
        entity: i64 = 0
        while entity < len(state.freed_at):  # a think may spawn more
            due = state.get(entity, at.nextthink)
            if 0.0 < due <= end and state.in_use(entity):
                state.put(entity, at.nextthink, 0.0)
                self._think(state, entity, max(due, start))
            entity += 1
        state.clock = end

    def _think(self, state: State, entity: i64, time: float) -> None:
        think: i64 = reference(state.get(entity, self.program.fields.think))
        if not 0 < think < self.program.function_count:
            last = self.program.describe(self.machine.schedulers[entity])
            raise InputError(
                f"in QuakeC function {last}: it leaves an entity due to think, "
                "with a think function that is null or does not exist",
                self.program.progs.position,
            )
        self._run_for(state, entity, think, time)

    def _run_for(self, state: State, entity: i64, think: i64, time: float) -> None:
        watch = self.machine.watch
        watch.begin_think()
        state.act_as(entity, time)
        self.machine.call(think)
        if entity == state.monster and self.learning:
            self.ordinary[think] = self.ordinary[watch.last_frame_function] = 1
            self.ordinary[0] = 0
        elif self.recovered_at < 0.0 and (
            watch.activity_called
            or self.ordinary[watch.last_frame_function] != 0
            or (entity == state.monster and self.ordinary[think] != 0)
        ):
            self.recovered_at = time

    def hit(self, damage: float) -> None:
        """The player calls T_Damage on the monster. The machine's watch says what followed."""
        state = self.machine.state
        if state.flags(PLAYER) & CLIENT == 0:
            self._admit_player(state)
        state.put(PLAYER, self.program.fields.health, PLAYER_HEALTH)
        g = state.globals
        for slot in range(i64(ARGUMENTS), i64(RESERVED_GLOBALS)):
            g[slot] = 0.0
        g[ARGUMENTS] = word(state.monster)
        g[ARGUMENTS + 3] = g[ARGUMENTS + 6] = word(PLAYER)
        g[ARGUMENTS + 9] = single(damage)
        g[ARGUMENTS + 12] = single(self.damage_type)
        state.act_as(PLAYER, state.clock)
        state.fuel = min(state.fuel + FUEL_PER_SECOND // 100, FULL_FUEL)
        self.machine.watch.begin_hit()
        self.machine.call(self.damage_function)
        self.machine.watch.hitting = False

    def _admit_player(self, state: State) -> None:
        at = self.program.fields
        state.put(PLAYER, at.classname, state.player_name)
        state.put(PLAYER, at.netname, state.player_name)
        state.put(PLAYER, at.flags, float(CLIENT | ON_GROUND))
        state.put(PLAYER, at.max_health, PLAYER_HEALTH)
        state.put(PLAYER, at.takedamage, 2.0)  # DAMAGE_AIM
        state.put(PLAYER, at.solid, 3.0)  # SOLID_SLIDEBOX
        state.put(PLAYER, at.movetype, 3.0)  # MOVETYPE_WALK
        for axis in range(i64(3)):
            away = PLAYER_DISTANCE if axis == 0 else 0.0
            state.put(PLAYER, at.origin + axis, state.get(state.monster, at.origin + axis) + away)
        state.put_vector(PLAYER, at.angles, 0.0, 180.0, 0.0)
        state.put_vector(PLAYER, at.view_ofs, 0.0, 0.0, 22.0)
        state.put_vector(PLAYER, at.mins, -16.0, -16.0, -24.0)
        state.put_vector(PLAYER, at.maxs, 16.0, 16.0, 32.0)
        vectors.fit_box(state, PLAYER)

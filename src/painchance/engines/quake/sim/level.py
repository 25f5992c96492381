"""The level in which pain is measured: one pinned monster, and a player whom it cannot hit.

Time jumps from one think to the next, so lengths are exact and do not depend on a frame rate.
"""

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim import gunner, layout
from painchance.engines.quake.sim.physics import movers
from painchance.engines.quake.sim.server import FRAME, MapEntity, Server, Settings
from painchance.engines.quake.sim.watch import Hit
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import LEVEL_START, MAX_ENTITIES, PLAYER, UNLINKED, State

START_FRAME_EVERY: Final = 0.1
# Too far for a blow, and near enough to be seen.
PLAYER_DISTANCE: Final = 320.0
PLAYER_HEALTH: Final = 1_000_000.0


@final
class Setup:
    """What a map would say: the skill, and the monster."""

    def __init__(self, skill: int, classname: str) -> None:
        self.skill = skill
        self.monster = MapEntity(classname, 0.0, 0.0, 0.0)


@final
class Level:
    def __init__(self, program: Program, settings: Settings) -> None:
        self.program = program
        self.server = Server(program, settings)
        self.server.is_pinned = True
        self.damage_type = 0.0  # the damage function's fifth argument, in the mods that have one

    def load(self, setup: Setup) -> None:
        """The world, then any monster, and no frame yet."""
        server = self.server
        server.load_world(setup.skill)
        if setup.monster.classname:
            server.state.monster = server.place(setup.monster)
        server.state.is_loading = False

    def advance(self, until: float, stop_on_recovery: bool = False) -> None:
        """Runs the level up to a time, skipping the frames in which nothing thinks or moves."""
        server = self.server
        state = server.state
        while state.clock < until:
            if stop_on_recovery and not server.watch.is_staggering(state.monster):
                break
            if state.has_client:
                server.frame(FRAME)
                continue
            start_frame_due = LEVEL_START + float(state.start_frames) * START_FRAME_EVERY
            due = self._next_think(state, start_frame_due)
            if due > until:
                state.clock = until
            elif due >= start_frame_due:
                state.clock = max(state.clock, due)
                state.start_frames += 1
                server.begin_frame(START_FRAME_EVERY)
                server.call_start_frame(START_FRAME_EVERY)
            else:
                state.clock = max(state.clock, due)
                end = min(state.clock + FRAME, until)
                server.begin_frame(end - state.clock)
                state.globals[self.program.globals.frametime] = state.fit(FRAME)
                server.run_entities(0, MAX_ENTITIES)
                state.clock = end

    def _next_think(self, state: State, latest: float) -> float:
        field: i64 = self.program.fields.nextthink
        count: i64 = len(state.freed_at)
        self.server.work += count
        for entity in range(count):
            if entity != PLAYER and state.in_use(entity):
                due = state.clock if movers.is_moving(state, entity) else state.get(entity, field)
                if 0.0 < due < latest:
                    latest = due
        return latest

    def hit(self, damage: float) -> Hit | None:
        """The player calls the damage function on the monster."""
        server = self.server
        state = server.state
        if state.flags(PLAYER) & layout.CLIENT == 0:
            self._admit_player(state)
        state.put(PLAYER, self.program.fields.health, PLAYER_HEALTH)
        server.hurt(state.monster, PLAYER, damage, self.damage_type)
        return server.watch.hits[-1] if server.watch.hits else None

    def _admit_player(self, state: State) -> None:
        at = self.program.fields
        name = self.server.strings.name("player")
        state.put(PLAYER, at.classname, name)
        state.put(PLAYER, at.netname, name)
        state.set_flags(PLAYER, layout.CLIENT | layout.ON_GROUND)
        state.put(PLAYER, at.max_health, PLAYER_HEALTH)
        state.put(PLAYER, at.movetype, layout.MOVE_WALK)
        state.put_vector(PLAYER, at.angles, 0.0, 180.0, 0.0)
        state.put_vector(PLAYER, at.view_ofs, 0.0, 0.0, 22.0)
        x, y = state.get(state.monster, at.origin), state.get(state.monster, at.origin + 1)
        z = state.get(state.monster, at.origin + 2)
        gunner.make_dummy(state, PLAYER, x + PLAYER_DISTANCE, y, z, 32.0)
        state.link_as(PLAYER, UNLINKED)  # so no trace meets him, and few monsters will attack

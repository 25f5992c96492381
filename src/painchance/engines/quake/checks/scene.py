"""A level with the player and at most one monster, for `check` and `show` to play by hand."""

from __future__ import annotations

from collections.abc import Callable

from painchance.engines.quake.armory import Armory
from painchance.engines.quake.keys import damage_type
from painchance.engines.quake.progs import Type
from painchance.engines.quake.sim import gunner, layout
from painchance.engines.quake.sim.duel.plan import provoke
from painchance.engines.quake.sim.rng import PLAYING, short_seed
from painchance.engines.quake.sim.server import MapEntity, Server
from painchance.engines.quake.vm.state import PLAYER, WORLD, State

STEP = 0.05  # seconds. A slow machine's frame: it is as valid as any, and costs less.
DISTANCE = 400.0
_CORNER = "path_corner"


class Scene:
    def __init__(self, armory: Armory, seed: int) -> None:
        self.program = armory.program
        self.server = Server(armory.program, armory.settings)
        self.monster = WORLD
        self.has_player = False  # the mod's own
        self._seed = short_seed(seed)
        self._takes = 0
        self._damage_type = damage_type(armory.program, armory.settings.damage_function, None)

    @property
    def state(self) -> State:
        return self.server.state

    @property
    def can_be_hurt(self) -> bool:
        return self.monster != WORLD and self.state.can_be_hurt(self.monster)

    @property
    def is_set_piece(self) -> bool:
        """Like Shub-Niggurath: it lacks FL_MONSTER, so the game never sets it on anyone."""
        return self.state.flags(self.monster) & layout.MONSTER == 0

    @property
    def can_patrol(self) -> bool:
        keys = (self.program.field_named.get(it) for it in ("target", "targetname"))
        words = self.program.progs.entity_words
        has_keys = all(it and it.type == Type.STRING and it.offset < words for it in keys)
        at = self.program.fields
        walks = self.get(at.th_walk) not in (0, self.get(at.th_stand))
        return has_keys and walks and self.program.find(_CORNER) != 0

    def get(self, field: int) -> float:
        """Of the monster."""
        return self.state.get(self.monster, field)

    def open(self, classname: str, skill: int, patrols: bool = False) -> None:
        """Load a level and let it settle. The monster has not seen the player."""
        server = self.server
        self._roll_anew()
        server.load_world(skill)
        server.place(MapEntity(gunner.START_SPOT, 0.0, -DISTANCE / 2, 90.0))
        self.monster = WORLD
        if classname:
            monster, *corners = self._things(classname, patrols)
            self.monster = server.place(monster)
            for corner in corners:
                server.place(corner)
        server.settle()
        self.play(gunner.JOINS_AT - self.state.clock)
        gunner.join(server)
        self.has_player = gunner.has_joined(self.state)
        if not self.has_player:
            self._stand_in()
        self.play(gunner.STARTS_AT - self.state.clock)
        self.monster = server.successor(self.monster)

    def resume(self, saved: State) -> None:
        """With other rolls each time."""
        self.server.restore(saved)
        self._roll_anew()

    def play(self, seconds: float, before_frame: Callable[[], object] | None = None) -> None:
        for _ in range(round(seconds / STEP)):
            if before_frame:
                before_frame()
            self.server.frame(STEP)

    def wake(self) -> None:
        self.state.set_flags(PLAYER, self.state.flags(PLAYER) & ~layout.NO_TARGET)
        self.heal_player()
        if not self.is_set_piece:
            provoke(self.server, self.monster, PLAYER)

    def heal_player(self) -> None:
        gunner.keep_alive(self.state)

    def hurt(self, victim: int, attacker: int, damage: float) -> None:
        self.server.hurt(victim, attacker, damage, self._damage_type)

    def _roll_anew(self) -> None:
        self.server.rng.begin(self._seed, PLAYING, self._takes)
        self._takes += 1

    def _things(self, classname: str, patrols: bool) -> list[MapEntity]:
        monster = MapEntity(classname, 0.0, DISTANCE / 2, 270.0)
        if not patrols:
            return [monster]
        target, name = (self.program.field_named[it].offset for it in ("target", "targetname"))
        east, west = (MapEntity(_CORNER, x, DISTANCE / 2, 0.0) for x in (80.0, -80.0))
        monster.texts = {target: "east"}
        east.texts, west.texts = {name: "east", target: "west"}, {name: "west", target: "east"}
        return [monster, east, west]

    def _stand_in(self) -> None:
        """For a mod that makes no player: a box for its monsters to attack."""
        state, at = self.state, self.program.fields
        self.heal_player()
        state.put(PLAYER, at.classname, self.server.strings.keep(state, "player"))
        state.set_flags(PLAYER, layout.CLIENT | layout.ON_GROUND | layout.NO_TARGET)
        gunner.make_dummy(state, PLAYER, 0.0, -DISTANCE / 2, 24.0, 32.0)

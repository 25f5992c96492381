"""One level being played. It is the machine that natives are given.

`start.new_world` makes one that is ready, and `ticker.tick` plays a tic of it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import Position
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.geometry import Line, Sector
from painchance.engines.zdoom.sim.level.level import Level
from painchance.engines.zdoom.sim.level.plan import Plan
from painchance.engines.zdoom.sim.settings import Variable
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.thinker import Thinker, Thinkers
from painchance.engines.zdoom.sim.watcher import Watcher
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.interpreter import run
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.rng import Rng
from painchance.engines.zdoom.vm.states import State

SKY: Final = 1  # the texture
TICRATE: Final = 35
TELEFRAG_DAMAGE: Final = 1_000_000


@final
class World(Machine):
    def __init__(self, game: Game, plan: Plan, seed: i64) -> None:
        super().__init__(game.program, seed, run)
        self.game = game
        self.skill = game.settings.skill
        self.level = Level(game, plan)
        self.thinkers = Thinkers()
        self.client_thinkers = Thinkers()
        self.player = _new_player(game)  # the only one
        self.watcher: Watcher | None = None
        self.acting: Actor | None = None  # whose tic or action it is, for the watcher
        self.static_handlers: list[Obj] = []
        self.handlers: list[Obj] = []  # the level's own
        self.sent_events: list[Obj] = []  # network events, which arrive before the next tic
        self.variables: dict[str, Variable] = {}  # those that scripts have changed
        self.tids: dict[int, list[Actor]] = {}  # the newest last
        self.spots: dict[Class, list[Actor]] = {}
        self.spot_turns: dict[Class, list[int]] = {}
        self.state_infos: list[Obj] = []  # one for each depth of nesting
        self.corpses: list[Actor] = []  # queued to be removed, the oldest first
        self.looping: list[State] = []  # the last of a run of states that takes no time
        self.spawned: i64 = 0
        self.push_time: i64 = 0
        self.last_pickup = ""  # the message, after its tic

    @property
    def time(self) -> i64:
        return self.level.ints[level_slots.TIME]

    @property
    def map_time(self) -> i64:
        return self.level.ints[level_slots.MAP_TIME]

    def out_of_fuel(self) -> Abort:
        """With no script running, the fuel has gone on the engine's own work for a crowd."""
        actor = self.acting
        if actor is None or self.depth > 0:
            return super().out_of_fuel()
        kind = actor.kind
        cause = f"{self.thinkers.count} actors are too many in one place, so the engine would choke"
        return Abort(cause, [(kind.name, Position(kind.file, kind.line))], "endless")

    def change_statnum(self, thinker: Thinker, statnum: i64) -> None:
        if not thinker.is_destroyed:
            thinkers = self.client_thinkers if thinker.is_client_side else self.thinkers
            thinkers.move(thinker, statnum)

    # By the numbers of `handles`

    def rng(self, generator: i64) -> Rng:
        return self.generators.at(self.game.generators[generator])

    def random(self, generator: i64) -> i64:
        """From 0 to 255."""
        return self.generators.at(self.game.generators[generator]).draw()

    def name(self, name: i64) -> i64:
        return self.game.names[name]

    def find_class(self, kind: i64) -> Class | None:
        return self.game.classes[kind]

    def is_a(self, source: Obj, kind: i64) -> bool:
        wanted = self.game.classes[kind]
        return wanted is not None and source.kind.is_a(wanted)

    def slot(self, field: i64) -> i64:
        """-1 if the library lacks it."""
        return self.game.slots[field]

    def int_field(self, source: Obj, field: i64) -> i64:
        """It must be of the field's class. One that the library lacks is zero."""
        slot = self.game.slots[field]
        return source.ints[slot] if slot >= 0 else i64(0)

    def float_field(self, source: Obj, field: i64, otherwise: float = 0.0) -> float:
        slot = self.game.slots[field]
        return source.floats[slot] if slot >= 0 else otherwise

    def ref_field(self, source: Obj, field: i64) -> Obj | None:
        slot = self.game.slots[field]
        return source.ref(slot) if slot >= 0 else None

    def virtual(self, receiver: Obj, hook: i64) -> Function | None:
        """What a call on it runs; None if it has no such function."""
        base = self.game.hooks[hook]
        if base is None or not receiver.kind.is_a(base.owner):
            return None
        return base if base.index < 0 else receiver.kind.virtuals[base.index]

    def override(self, receiver: Obj, hook: i64) -> Function | None:
        """None unless its class overrides it, so that the caller can do what the base does."""
        if not self.is_overridden(receiver, hook):
            return None
        return receiver.kind.virtuals[self.game.hook_indexes[hook]]

    def is_overridden(self, receiver: Obj, hook: i64) -> bool:
        index = self.game.hook_indexes[hook]
        return index >= 0 and receiver.kind.virtuals[index] is not self.game.hooks[hook]

    def invoke(self, receiver: Obj, hook: i64) -> None:
        """Calls a virtual that has no parameters."""
        function = self.virtual(receiver, hook)
        if function is not None:
            self.push_ref(receiver)
            self.call(function)

    # Arguments and results

    def take_actor(self) -> Actor:
        """It must not be null. For a class's defaults it gives a copy, which is nowhere."""
        found = self.take_object()
        return found if isinstance(found, Actor) else self.stand_in(found)

    def take_actor_or_none(self) -> Actor | None:
        found = self.take_ref()
        return found if found is None or isinstance(found, Actor) else self.stand_in(found)

    def null_pointer(self) -> Abort:
        return self.abort("tried to read from address zero")

    def stand_in(self, defaults: Obj) -> Actor:
        made = Actor(defaults.kind, self.level.sectors[0])
        made.fill_from(defaults)
        return made

    def take_class(self) -> Class | None:
        found = self.take_ref()
        return None if found is None else found.kind

    def take_state(self) -> State | None:
        found = self.take_ref()
        return found if isinstance(found, State) else None

    def take_player(self) -> Player:
        """One who is not in the game is given as a blank."""
        found = self.take_object()
        return found if isinstance(found, Player) else _new_player(self.game)

    def take_line(self) -> Line | None:
        found = self.take_ref()
        return found if isinstance(found, Line) else None

    def take_sector(self) -> Sector:
        found = self.take_ref()
        if not isinstance(found, Sector):
            raise self.null_pointer()
        return found

    def push_class(self, kind: Class | None) -> None:
        self.push_ref(None if kind is None else kind.defaults)

    def push_vector2(self, x: float, y: float) -> None:
        self.push_float(x)
        self.push_float(y)

    def push_vector3(self, x: float, y: float, z: float) -> None:
        self.push_float(x)
        self.push_float(y)
        self.push_float(z)


WorldNative = Callable[[World], None]


def _new_player(game: Game) -> Player:
    made = Player(game.struct("playerinfo"), game.fresh("usercmd"), game.fresh("usercmd"))
    made.fill_from(made.kind.defaults)
    made.refs[player_slots.CMD] = made.command
    made.refs[player_slots.ORIGINAL_CMD] = made.original_command
    return made

"""Everything that a running mod can change. A copy of it is a saved game."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.words import Fault, reference, single, whole, word

WORLD: Final = 0
PLAYER: Final = 1
MAX_ENTITIES: Final = 8192
MAX_ENTITY_WORDS: Final = 1 << 22
IN_USE: Final = -1.0
LEVEL_START: Final = 1.0


@final
class State:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.globals = vec[float]()
        self.fields = vec[float]()  # all entities, one after another
        self.freed_at = vec[float]()  # for each entity: IN_USE, or when it was removed
        # These three are replaced, never changed, so that copies can share them.
        self.cvars: dict[str, float] = {}
        self.kept_strings: list[str] = []
        self.passing_strings: list[str] = []
        self.passing_count: i64 = 0
        self.clock = LEVEL_START
        self.start_frames: i64 = 0
        self.fuel: i64 = 0  # statements that may still run; time refills it
        self.spoilt = False  # an error stopped the mod in mid-call
        self.monster: i64 = WORLD
        self.floor = 0.0  # the height of the monster's origin when it stands
        self.player_name = 0.0  # the string "player"

    def copy(self) -> "State":
        other = State(self.program)
        other.globals = self.globals[:]
        self._copy_rest(other)
        return other

    def copy_into(self, other: "State") -> None:
        """Faster than `copy`, as most globals are constants. Not for a state left by an error."""
        source, target = self.globals, other.globals
        for slot in self.program.variables:
            target[slot] = source[slot]
        self._copy_rest(other)

    def _copy_rest(self, other: "State") -> None:
        other.fields = self.fields[:]
        other.freed_at = self.freed_at[:]
        other.cvars = self.cvars
        other.kept_strings = self.kept_strings
        other.passing_strings = self.passing_strings
        other.passing_count = self.passing_count
        other.clock = self.clock
        other.start_frames = self.start_frames
        other.fuel = self.fuel
        other.monster = self.monster
        other.floor = self.floor
        other.player_name = self.player_name

    def entity(self, value: float) -> i64:
        """The entity that a word names."""
        number: i64 = reference(value)
        if not 0 <= number < len(self.freed_at):
            raise Fault("it uses an entity that does not exist")
        return number

    def in_use(self, entity: i64) -> bool:
        return self.freed_at[entity] == IN_USE

    def get(self, entity: i64, field: i64) -> float:
        return self.fields[entity * self.program.entity_words + field]

    def put(self, entity: i64, field: i64, value: float) -> None:
        self.fields[entity * self.program.entity_words + field] = single(value)

    def put_vector(self, entity: i64, field: i64, x: float, y: float, z: float) -> None:
        self.put(entity, field, x)
        self.put(entity, field + 1, y)
        self.put(entity, field + 2, z)

    def set_vector(self, slot: i64, x: float, y: float, z: float) -> None:
        self.globals[slot] = single(x)
        self.globals[slot + 1] = single(y)
        self.globals[slot + 2] = single(z)

    def flags(self, entity: i64) -> i64:
        return whole(self.get(entity, self.program.fields.flags))

    def is_activity(self, function: i64) -> bool:
        """Whether this is now the monster's th_run, th_missile or the like."""
        value = word(function)
        for field in self.program.fields.activities:
            if self.get(self.monster, field) == value:
                return function != 0
        return False

    def spawn(self) -> i64:
        """ED_Alloc."""
        size: i64 = self.program.entity_words
        count: i64 = len(self.freed_at)
        self.fuel -= (count >> 5) + (size >> 3)
        for entity in range(i64(PLAYER + 1), count):
            freed = self.freed_at[entity]
            # As in the engine, a slot is not reused for half a second, except during loading.
            if freed != IN_USE and (freed < 2.0 or self.clock - freed > 0.5):
                for index in range(entity * size, (entity + 1) * size):
                    self.fields[index] = 0.0
                self.freed_at[entity] = IN_USE
                return entity
        if count >= MAX_ENTITIES or (count + 1) * size > MAX_ENTITY_WORDS:
            raise Fault(f"it spawns too many entities: {count} exist, and no more fit")
        self.fields = extend(self.fields, vec[float]([0.0] * size))
        self.freed_at = append(self.freed_at, IN_USE)
        return count

    def remove(self, entity: i64) -> None:
        """ED_Free. Most of the entity's fields stay readable, and mods rely on that."""
        if entity <= PLAYER:
            return
        at = self.program.fields
        for field in (at.model, at.modelindex, at.takedamage, at.frame, at.solid):
            self.put(entity, field, 0.0)
        self.put_vector(entity, at.origin, 0.0, 0.0, 0.0)
        self.put_vector(entity, at.angles, 0.0, 0.0, 0.0)
        self.put(entity, at.nextthink, -1.0)
        self.freed_at[entity] = self.clock

    def act_as(self, entity: i64, time: float) -> None:
        """Set the globals that the engine sets before it calls into the mod."""
        at = self.program.globals
        self.globals[at.me] = word(entity)
        self.globals[at.other] = word(WORLD)
        self.globals[at.time] = single(time)


def empty_state(program: Program) -> State:
    """The mod as it is loaded, with the world and the player's slot."""
    state = State(program)
    state.globals = program.initial_globals[:]
    state.spawn()
    state.spawn()
    return state

"""Everything that a running mod can change. A copy of it is a saved game."""

from typing import Final, final

from librt.vecs import append, extend, remove, vec
from mypy_extensions import i64

from painchance.engines.quake.vm.cvars import Cvars
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.words import PER_STEP, Stop, reference, single, whole, word

WORLD: Final = 0
PLAYER: Final = 1
MAX_ENTITIES: Final = 8192
MAX_ENTITY_WORDS: Final = 1 << 22
IN_USE: Final = -1.0
LEVEL_START: Final = 1.0

# What an entity was when it was last linked. Changing `solid` alone does not change this.
UNLINKED: Final = 0
BLOCKS: Final = 1
TRIGGERS: Final = 2


@final
class State:
    def __init__(self, program: Program, cvars: Cvars, is_single: bool) -> None:
        self.is_single = is_single
        self.program = program
        self.words: i64 = program.entity_words
        self.globals = vec[float]()
        self.fields = vec[float]()  # all entities, one after another
        self.freed_at = vec[float]()  # for each entity: IN_USE, or when it was removed
        self.linked_as = vec[i64]()
        self.solids = vec[i64]()
        self.triggers = vec[i64]()
        self.has_new_solid = False  # for whoever looks for missiles to clear
        # These are replaced, never changed, so that copies can share them.
        self.cvars = cvars
        self.kept_strings: list[str] = []
        self.passing_strings: list[str] = []
        self.tokens: list[str] = []
        # Shared too, until `precache` adds to them.
        self.models: dict[str, int] = {}
        self.sounds: dict[str, int] = {}
        self.owns_precaches = True

        self.passing_count: i64 = 0
        self.clock = LEVEL_START
        self.is_loading = True
        self.has_client = False
        self.frame_ends_at: i64 = MAX_ENTITIES  # the first entity that this frame leaves out
        self.pause: i64 = 0  # if not 0, the frame is half run, and goes on with this entity
        self.start_frames: i64 = 0
        self.fuel: i64 = 0  # statements that may still run; time refills it
        self.spoilt = False  # an error stopped the mod in mid-call
        self.monster: i64 = WORLD  # the one that `pain` is about

    def copy(self) -> "State":
        other = State(self.program, self.cvars, self.is_single)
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
        other.linked_as = self.linked_as[:]
        other.solids = self.solids[:]
        other.triggers = self.triggers[:]
        other.cvars = self.cvars
        other.kept_strings = self.kept_strings
        other.passing_strings = self.passing_strings
        other.tokens = self.tokens
        other.models = self.models
        other.sounds = self.sounds
        other.owns_precaches = self.owns_precaches = False
        other.passing_count = self.passing_count
        other.clock = self.clock
        other.is_loading = self.is_loading
        other.has_client = self.has_client
        other.frame_ends_at = self.frame_ends_at
        other.pause = self.pause
        other.start_frames = self.start_frames
        other.fuel = self.fuel
        other.monster = self.monster

    def entity(self, value: float) -> i64:
        """The entity that a word names."""
        number = value * PER_STEP
        if not 0.0 <= number < float(len(self.freed_at)):
            _refuse_entity()
        return i64(number)

    def entity_or_world(self, value: float) -> i64:
        """The same, for a word that may hold nonsense without the mod being at fault."""
        number: i64 = reference(value)
        return number if 0 <= number < len(self.freed_at) else WORLD

    def entity_in(self, entity: i64, field: i64) -> i64:
        """The one that a field such as `enemy` names."""
        return self.entity_or_world(self.get(entity, field))

    def in_use(self, entity: i64) -> bool:
        return self.freed_at[entity] == IN_USE

    def fit(self, value: float) -> float:
        """As a word can hold it."""
        return single(value) if self.is_single else value

    # mypyc counts a reference to a vec unless the index and the value are plain names.

    def get(self, entity: i64, field: i64) -> float:
        index: i64 = entity * self.words + field
        return self.fields[index]

    def put(self, entity: i64, field: i64, value: float) -> None:
        index: i64 = entity * self.words + field
        value = self.fit(value)
        self.fields[index] = value

    def put_vector(self, entity: i64, field: i64, x: float, y: float, z: float) -> None:
        fields = self.fields
        index: i64 = entity * self.words + field
        fields[index], fields[index + 1], fields[index + 2] = self.fit(x), self.fit(y), self.fit(z)

    def set_vector(self, slot: i64, x: float, y: float, z: float) -> None:
        g = self.globals
        g[slot], g[slot + 1], g[slot + 2] = self.fit(x), self.fit(y), self.fit(z)

    def flags(self, entity: i64) -> i64:
        return whole(self.get(entity, self.program.fields.flags))

    def set_flags(self, entity: i64, flags: i64) -> None:
        self.put(entity, self.program.fields.flags, float(flags))

    def is_alive(self, entity: i64) -> bool:
        return self.in_use(entity) and self.get(entity, self.program.fields.health) > 0.0

    def can_be_hurt(self, entity: i64) -> bool:
        return self.is_alive(entity) and self.get(entity, self.program.fields.takedamage) != 0.0

    def spawn(self, reuse_delay: float) -> i64:
        """ED_Alloc."""
        size: i64 = self.words
        count: i64 = len(self.freed_at)
        self.fuel -= (count >> 5) + (size >> 3)
        for entity in range(i64(PLAYER + 1), count):
            freed = self.freed_at[entity]
            # As in the engine, a slot is not reused at once, except during loading.
            if freed != IN_USE and (freed < 2.0 or self.clock - freed > reuse_delay):
                fields = self.fields
                for index in range(entity * size, (entity + 1) * size):
                    fields[index] = 0.0
                self.freed_at[entity] = IN_USE
                return entity
        if count >= MAX_ENTITIES or (count + 1) * size > MAX_ENTITY_WORDS:
            cause = f"it spawns too many entities: {count} exist, and no more fit"
            raise Stop("too-many-entities", cause)
        self.fields = extend(self.fields, self.program.blank_entity)
        self.freed_at = append(self.freed_at, IN_USE)
        self.linked_as = append(self.linked_as, UNLINKED)
        return count

    def remove(self, entity: i64) -> None:
        """ED_Free. Most of the entity's fields stay readable, and mods rely on that."""
        if entity <= PLAYER:
            return
        at = self.program.fields
        self.link_as(entity, UNLINKED)
        self.put(entity, at.model, 0.0)
        self.put(entity, at.modelindex, 0.0)
        self.put(entity, at.takedamage, 0.0)
        self.put(entity, at.frame, 0.0)
        self.put(entity, at.solid, 0.0)
        self.put_vector(entity, at.origin, 0.0, 0.0, 0.0)
        self.put_vector(entity, at.angles, 0.0, 0.0, 0.0)
        self.put(entity, at.nextthink, -1.0)
        self.freed_at[entity] = self.fit(self.clock)

    def link_as(self, entity: i64, role: i64) -> None:
        before: i64 = self.linked_as[entity]
        if before == role:
            return
        self.linked_as[entity] = role
        if before == BLOCKS:
            self.solids = remove(self.solids, entity)
        elif before == TRIGGERS:
            self.triggers = remove(self.triggers, entity)
        if role == BLOCKS:
            self.solids = append(self.solids, entity)
            self.has_new_solid = True
        elif role == TRIGGERS:
            self.triggers = append(self.triggers, entity)

    def precache(self, name: str, is_model: bool) -> None:
        if not self.owns_precaches:
            self.models, self.sounds = self.models.copy(), self.sounds.copy()
            self.owns_precaches = True
        names = self.models if is_model else self.sounds
        names[name] = len(names) + 1

    def act_as(self, entity: i64, time: float) -> None:
        """Set the globals that the engine sets before it calls into the mod."""
        g = self.globals
        g[self.program.globals.me] = word(entity)
        g[self.program.globals.other] = word(WORLD)
        g[self.program.globals.time] = self.fit(time)


def _refuse_entity() -> None:
    """Apart, so that the C compiler takes its caller for small."""
    raise Stop("bad-reference", "it uses an entity that does not exist")


def empty_state(program: Program, cvars: Cvars, is_single: bool) -> State:
    """The mod as it is loaded, with the world and the player's slot."""
    state = State(program, cvars, is_single)
    state.globals = program.initial_globals[:]
    state.spawn(0.0)
    state.spawn(0.0)
    return state

"""What is noted while the mod's code runs: hits, staggers and spawns. It changes nothing."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.quake.sim.layout import MONSTER
from painchance.engines.quake.vm.opcodes import ARGUMENTS
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import MAX_ENTITIES, PLAYER, WORLD, State
from painchance.engines.quake.vm.words import reference, whole, word

# What a hit did.
IGNORED: Final = 0  # th_pain was not called
WITHSTOOD: Final = 1  # th_pain left the animation alone
DISTURBED: Final = 2  # it set frame or nextthink, but not think
PROVOKED: Final = 3  # it went straight to something ordinary
STAGGERED: Final = 4
KILLED: Final = 5

NOWHERE: Final = -1  # as a depth of calls
STAGGERING: Final = -1.0  # as the time of a recovery
_ONE_FRAME: Final = 101  # milliseconds


@final
class Hit:
    """One call of the mod's damage function."""

    def __init__(self, state: State, victim: i64, depth: i64) -> None:
        self.victim = victim
        self.inflictor: i64 = _argument(state, 1)
        self.attacker: i64 = _argument(state, 2)
        self.damage = state.globals[ARGUMENTS + 9]
        self.time = state.globals[state.program.globals.time]
        self.health = state.get(victim, state.program.fields.health)  # before it
        self.lowest = self.health  # th_pain may heal it, and th_die may change it
        self.splash = 0.0  # the radius, if it is part of a blast
        self.model = state.get(self.inflictor, state.program.fields.model)
        self.depth = depth
        self.pain_depth: i64 = NOWHERE  # of the call to th_pain, while that runs

        self.pain_function: i64 = 0  # th_pain, if this hit called it
        self.think_writer: i64 = 0  # the last function to write `think` during th_pain
        self.frame_function: i64 = 0  # the last frame function to run during th_pain
        self.frame_written = False
        self.nextthink_written = False
        self.die_called = False

        # As they were when it was over.
        self.reaction: i64 = IGNORED
        self.lost = 0.0
        self.think: i64 = 0
        self.hold: i64 = 0  # milliseconds until its next think
        self.cooldown: i64 = 0  # and until pain_finished


def _argument(state: State, place: i64) -> i64:
    return state.entity_or_world(state.globals[ARGUMENTS + 3 * place])


def milliseconds_to(state: State, entity: i64, field: i64, now: float) -> i64:
    """Until the time in a field, or -1 if that is past."""
    ahead = state.get(entity, field) - state.fit(now)
    return whole(min(ahead, 1e6) * 1000.0 + 0.5) if ahead >= 0.0 else -1


@final
class Watch:
    def __init__(self, program: Program, damage_function: i64) -> None:
        self.program = program
        self.damage_function = damage_function
        self.ordinary = vec[i64]([0] * program.function_count)  # 1: monsters run it without pain
        self.is_learning = False  # all that monsters do is ordinary, for th_pain is skipped
        self.is_shielding = False  # the damage function is skipped
        self.follows_attacks = False  # `attacking` is kept

        # Since `begin_frame`. Hits are in the order of their ends, and each spawn is two numbers:
        # the entity, and the one that was `self`.
        self.hits: list[Hit] = []
        self.spawns = vec[i64]()

        self.recovered_at = vec[float]([0.0] * MAX_ENTITIES)
        self.last_frame_function = vec[i64]([0] * MAX_ENTITIES)
        self.attacking = vec[i64]([0] * MAX_ENTITIES)  # 1 from th_missile or th_melee to th_run
        self.died_in_fault = False  # th_die was running when the calls were cut short
        self._staggering: i64 = 0  # how many are
        self._open: list[Hit] = []
        # Which entity last called findradius in this frame, and how far.
        self._searcher: i64 = WORLD
        self._radius = 0.0

        # What the machine must tell of: every call, the return from this depth, every write.
        self.is_alert = False
        self.depth: i64 = NOWHERE
        self.is_in_pain = False

    def begin_frame(self) -> None:
        self._radius = 0.0
        if self.hits:
            self.hits = []
        if len(self.spawns) > 0:
            self.spawns = vec[i64]()

    def forget(self) -> None:
        """The state has been replaced, or its calls have been cut short."""
        self.died_in_fault = False
        while self._open:
            self.died_in_fault = self._open.pop().die_called or self.died_in_fault
        entity: i64 = 0
        while self._staggering > 0:
            self.recover(entity, 0.0)
            entity += 1
        self._settle()

    def learn(self, is_learning: bool) -> None:
        self.is_learning = is_learning
        self._settle()

    def follow_attacks(self) -> None:
        self.follows_attacks = True
        self._settle()

    def searched(self, entity: i64, radius: float) -> None:
        self._searcher, self._radius = entity, radius

    def stagger(self, entity: i64) -> None:
        self.attacking[entity] = 0
        if self.recovered_at[entity] != STAGGERING:
            self.recovered_at[entity] = STAGGERING
            self._staggering += 1
            self._settle()

    def recover(self, entity: i64, time: float) -> None:
        if self.recovered_at[entity] == STAGGERING:
            self.recovered_at[entity] = time if time > 0.0 else 0.0
            self._staggering -= 1
            self._settle()

    def is_staggering(self, entity: i64) -> bool:
        return self.recovered_at[entity] == STAGGERING

    def is_ordinary(self, state: State, entity: i64, function: i64) -> bool:
        """Whether it was learnt to be, or is now the monster's th_run, th_missile or the like."""
        at, value = self.program.fields, word(function)
        return function != 0 and (
            self.ordinary[function] != 0
            or value == state.get(entity, at.th_run)
            or value == state.get(entity, at.th_stand)
            or value == state.get(entity, at.th_walk)
            or value == state.get(entity, at.th_melee)
            or value == state.get(entity, at.th_missile)
        )

    def name_stagger(self, state: State, hit: Hit) -> str:
        """Its first frame function or, if it has none, its think."""
        program = self.program
        if hit.frame_function:
            return program.name(hit.frame_function)
        writer = program.name(hit.think_writer)
        if not hit.think or self.is_ordinary(state, hit.victim, hit.think):
            return writer
        # A frame function that is written out in full is known by its successor's name.
        digits = "0123456789"
        successor = program.name(hit.think)
        return writer if writer.rstrip(digits) == successor.rstrip(digits) else successor

    def spawned(self, entity: i64, parent: i64) -> None:
        self.recover(entity, 0.0)
        self.last_frame_function[entity] = self.attacking[entity] = 0
        self.spawns = append(append(self.spawns, entity), parent)

    def calling(self, state: State, function: i64, depth: i64) -> bool:
        """A function is about to run. False means: skip it."""
        at = self.program.fields
        if function == self.damage_function:
            if self.is_shielding:
                return False
            hit = Hit(state, _argument(state, 0), depth)
            hit.splash = self._radius if hit.inflictor == self._searcher else 0.0
            self._open.append(hit)
            state.fuel -= 20
            self._settle()
            return True
        me: i64 = reference(state.globals[self.program.globals.me])
        if not PLAYER < me < len(state.freed_at):
            return True
        if not self._open:
            if self.follows_attacks:
                self._follow(state, me, word(function))
            if self.recovered_at[me] == STAGGERING and self.is_ordinary(state, me, function):
                self.recover(me, state.globals[self.program.globals.time])
            elif depth == 1:
                self._learn(state, me, function)
            return True
        hit = self._open[-1]
        if hit.victim != me:
            return True
        health = state.get(me, at.health)
        if word(function) == state.get(me, at.th_die) and health <= 0.0:
            hit.die_called = True
            hit.lowest = min(hit.lowest, health)
        elif word(function) == state.get(me, at.th_pain) and hit.pain_depth == NOWHERE:
            if self.is_learning:
                return False
            hit.lowest = min(hit.lowest, health)
            hit.pain_function = function
            hit.pain_depth = depth
            self._settle()
        return True

    def leaving(self, state: State) -> None:
        hit = self._open[-1]
        if hit.pain_depth != NOWHERE:
            hit.pain_depth = NOWHERE
        else:
            self._open.pop()
            self._judge(state, hit)
            self.hits.append(hit)
        self._settle()

    def framed(self, state: State, entity: i64, function: i64) -> None:
        """A frame function has set an entity's frame and think."""
        self.last_frame_function[entity] = function
        if not self._open:
            self._learn(state, entity, function)
        elif self.is_in_pain:
            hit = self._open[-1]
            if hit.victim == entity:
                hit.frame_function = hit.think_writer = function

    def written(self, state: State, address: i64, function: i64) -> None:
        """During th_pain, a field of some entity was assigned."""
        at = self.program.fields
        hit = self._open[-1]
        field: i64 = address - hit.victim * state.words
        if field == at.think:
            hit.think_writer = function
        elif field == at.frame:
            hit.frame_written = True
        elif field == at.nextthink:
            hit.nextthink_written = True

    def _follow(self, state: State, me: i64, function: float) -> None:
        at = self.program.fields
        if function == state.get(me, at.th_run) or function == state.get(me, at.th_stand):
            self.attacking[me] = 0
        elif function == state.get(me, at.th_missile) or function == state.get(me, at.th_melee):
            self.attacking[me] = 1

    def _learn(self, state: State, entity: i64, function: i64) -> None:
        if self.is_learning and state.is_alive(entity):
            if entity == state.monster or state.flags(entity) & MONSTER:
                self.ordinary[function] = 1

    def _settle(self) -> None:
        is_asked = self.is_learning or self.follows_attacks
        self.is_alert = is_asked or self._staggering > 0 or len(self._open) > 0
        self.is_in_pain = False
        self.depth = NOWHERE
        if self._open:
            hit = self._open[-1]
            self.is_in_pain = hit.pain_depth != NOWHERE
            self.depth = hit.pain_depth if self.is_in_pain else hit.depth

    def _judge(self, state: State, hit: Hit) -> None:
        at = self.program.fields
        victim: i64 = hit.victim
        after = state.get(victim, at.health)
        lost = hit.health - (hit.lowest if hit.die_called else min(hit.lowest, after))
        hit.lost = lost if abs(lost) < 1e30 else 0.0
        think: i64 = reference(state.get(victim, at.think))
        hit.think = think if 0 < think < self.program.function_count else 0
        hit.hold = milliseconds_to(state, victim, at.nextthink, hit.time)
        hit.cooldown = max(milliseconds_to(state, victim, at.pain_finished, hit.time), i64(0))
        if (
            after <= 0.0 < hit.health
            or not state.in_use(victim)
            or (hit.die_called and state.get(victim, at.takedamage) == 0.0)
        ):
            hit.reaction = KILLED
        elif not hit.pain_function:
            hit.reaction = IGNORED
        elif not hit.think_writer:
            hit.reaction = DISTURBED if hit.frame_written or hit.nextthink_written else WITHSTOOD
        elif (
            self.is_ordinary(state, victim, hit.frame_function or hit.think)
            and not hit.frame_written
            and 0 <= hit.hold <= _ONE_FRAME
        ):
            hit.reaction = PROVOKED
        else:
            hit.reaction = STAGGERED
        if hit.reaction == STAGGERED:
            self.stagger(victim)
        elif hit.reaction == PROVOKED or hit.reaction == KILLED:
            self.recover(victim, hit.time)

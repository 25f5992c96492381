"""The engine's functions, for a level with no map: nothing walks, collides, sounds or prints.

None of them reaches a file, a console or a network.
"""

import math
import re
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.progs import printable
from painchance.engines.quake.sim import vectors
from painchance.engines.quake.sim.layout import ON_GROUND
from painchance.engines.quake.sim.rng import Rng
from painchance.engines.quake.vm.opcodes import ARGUMENTS, RESULT
from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import WORLD, State
from painchance.engines.quake.vm.strings import Strings
from painchance.engines.quake.vm.words import Fault, reference, single, whole, word

FIRST: Final = ARGUMENTS
SECOND: Final = ARGUMENTS + 3
THIRD: Final = ARGUMENTS + 6
FOURTH: Final = ARGUMENTS + 9
MOST_NAMES: Final = 4096  # of cvars, and of models

UNKNOWN: Final = 0
NOTHING: Final = 1  # does nothing, and returns 0 or the world
SUCCEED: Final = 2
RANDOM: Final = 3
TRACE_LINE: Final = 4
CHANGE_YAW: Final = 5
CVAR: Final = 6
MAKE_VECTORS: Final = 7
NORMALIZE: Final = 8
LENGTH: Final = 9
TO_YAW: Final = 10
TO_ANGLES: Final = 11
ROUND: Final = 12
FLOOR: Final = 13
CEILING: Final = 14
MAGNITUDE: Final = 15
SINE: Final = 16
COSINE: Final = 17
ROOT: Final = 18
LEAST: Final = 19
GREATEST: Final = 20
BOUND: Final = 21
SPAWN: Final = 22
REMOVE: Final = 23
FIND: Final = 24
FIND_NUMBER: Final = 25
FIND_RADIUS: Final = 26
NEXT_ENTITY: Final = 27
SET_ORIGIN: Final = 28
SET_SIZE: Final = 29
SET_MODEL: Final = 30
DROP_TO_FLOOR: Final = 31
POINT_CONTENTS: Final = 32
TRACE_BOX: Final = 33
AIM: Final = 34
PRECACHE_MODEL: Final = 35
ECHO: Final = 36
SET_CVAR: Final = 37
NUMBER_TEXT: Final = 38
VECTOR_TEXT: Final = 39
ENTITY_TEXT: Final = 40
TEXT_NUMBER: Final = 41
TEXT_LENGTH: Final = 42
JOIN: Final = 43
KEEP: Final = 44
ERROR: Final = 45

# Numbers up to 78 are the original engine's, but for 60-62 and 65. The others are extensions
# that every current engine has, and that some mods use without asking.
_NUMBERS: Final = {
    # break, sound, checkclient, stuffcmd, the prints, the debugging calls, lightstyle, localcmd,
    # particle, the Write calls, movetogoal, changelevel, centerprint, ambientsound,
    # setspawnparms, localsound, checkextension, strunzone
    NOTHING: (6, 8, 17, 21, 23, 24, 25, 28, 29, 30, 31, 35, 46, 48, *range(52, 60), 67, 70, 73, 74,
              78, 80, 99, 119),
    SUCCEED: (32, 40),  # walkmove, checkbottom
    RANDOM: (7,), TRACE_LINE: (16,), TRACE_BOX: (90,), CHANGE_YAW: (49,), AIM: (44,),
    CVAR: (45,), SET_CVAR: (72,), ERROR: (10, 11),
    MAKE_VECTORS: (1,), NORMALIZE: (9,), LENGTH: (12,), TO_YAW: (13,), TO_ANGLES: (51,),
    ROUND: (36,), FLOOR: (37,), CEILING: (38,), MAGNITUDE: (43,),
    SINE: (60,), COSINE: (61,), ROOT: (62,), LEAST: (94,), GREATEST: (95,), BOUND: (96,),
    SPAWN: (14,), REMOVE: (15, 69),  # makestatic frees its entity too
    FIND: (18,), FIND_NUMBER: (98,), FIND_RADIUS: (22,), NEXT_ENTITY: (47,),
    SET_ORIGIN: (2,), SET_MODEL: (3,), SET_SIZE: (4,), DROP_TO_FLOOR: (34,), POINT_CONTENTS: (41,),
    PRECACHE_MODEL: (20, 75), ECHO: (19, 68, 76, 77),  # the other precaches
    NUMBER_TEXT: (26,), VECTOR_TEXT: (27,), ENTITY_TEXT: (65,), TEXT_NUMBER: (81,),
    TEXT_LENGTH: (114,), JOIN: (115,), KEEP: (118,),
}  # fmt: skip
_BY_NUMBER: Final = {number: kind for kind, numbers in _NUMBERS.items() for number in numbers}

# The 2021 re-release binds these by name. A 0 from the path finder makes monsters use movetogoal.
_SILENT_BY_NAME: Final = re.compile(
    r"(ex_)?(bprint|sprint|centerprint|localsound|finaleFinished|draw_\w+|bot_\w+"
    r"|CheckPlayerEXFlags|walkpathtogoal|SetColor)",
    re.IGNORECASE,
)
_LEADING_NUMBER: Final = re.compile(r"\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)")


def kind_of(name: str, first_statement: int) -> int:
    if first_statement == 0:
        return NOTHING if _SILENT_BY_NAME.fullmatch(name) else UNKNOWN
    return _BY_NUMBER.get(-first_statement, UNKNOWN)


def _number_in(text: str) -> float:
    found = _LEADING_NUMBER.match(text)
    return single(float(found.group())) if found else 0.0


def _function_of_one(kind: i64, x: float) -> float:
    if kind == MAGNITUDE:
        return abs(x)
    if kind == ROUND:
        return float(whole(x + 0.5 if x > 0.0 else x - 0.5))
    if kind == ROOT:
        return math.sqrt(x) if x >= 0.0 else math.nan
    if kind == FLOOR or kind == CEILING:
        if not abs(x) < 8388608.0:  # from here up, every float is whole
            return x
        return float(math.floor(x) if kind == FLOOR else math.ceil(x))
    return vectors.sine(x) if kind == SINE else vectors.cosine(x)


@final
class Builtins:
    def __init__(self, program: Program, strings: Strings, rng: Rng) -> None:
        self.program = program
        self.strings = strings
        self.rng = rng
        # For telling a spawn function from one that only finishes a monster.
        self.precached: set[str] = set()
        self.unprepared_model = False

    def call(self, state: State, kind: i64, count: i64) -> None:
        g = state.globals
        if kind == NOTHING:
            g[RESULT] = 0.0
        elif kind == RANDOM:
            g[RESULT] = self.rng.roll()
        elif kind == SUCCEED:
            g[RESULT] = 1.0
        elif kind == TRACE_LINE or kind == TRACE_BOX:
            self._trace(state, SECOND if kind == TRACE_LINE else FOURTH)
        elif kind == CHANGE_YAW:
            at = self.program.fields
            me: i64 = state.entity(g[self.program.globals.me])
            state.put(me, at.angles + 1, state.get(me, at.ideal_yaw))
        elif kind == CVAR:
            g[RESULT] = state.cvars.get(self.strings.text(state, g[FIRST]), 0.0)
        elif kind <= BOUND:
            self._calculate(state, kind, count)
        elif kind <= AIM:
            self._manage_entities(state, kind)
        else:
            self._handle_text(state, kind, count)

    def _trace(self, state: State, end: i64) -> None:
        g = state.globals
        at = self.program.globals
        g[at.trace_allsolid] = g[at.trace_startsolid] = g[at.trace_inwater] = 0.0
        g[at.trace_plane_dist] = 0.0
        g[at.trace_fraction] = g[at.trace_inopen] = 1.0
        g[at.trace_ent] = word(WORLD)
        state.set_vector(at.trace_endpos, g[end], g[end + 1], g[end + 2])
        state.set_vector(at.trace_plane_normal, 0.0, 0.0, 0.0)

    def _calculate(self, state: State, kind: i64, count: i64) -> None:
        g = state.globals
        x, y, z = g[FIRST], g[FIRST + 1], g[FIRST + 2]
        if kind == MAKE_VECTORS:
            vectors.make_axes(state, x, y, z)
        elif kind == NORMALIZE:
            size = vectors.length(x, y, z)
            scale = 1.0 / size if size != 0.0 else 0.0
            state.set_vector(RESULT, x * scale, y * scale, z * scale)
        elif kind == LENGTH:
            g[RESULT] = single(vectors.length(x, y, z))
        elif kind == TO_YAW:
            g[RESULT] = vectors.bearing(x, y)
        elif kind == TO_ANGLES:
            state.set_vector(RESULT, vectors.elevation(x, y, z), vectors.bearing(x, y), 0.0)
        elif kind == LEAST or kind == GREATEST:
            for place in range(i64(1), count):
                other = g[ARGUMENTS + 3 * place]
                if other < x if kind == LEAST else other > x:
                    x = other
            g[RESULT] = x
        elif kind == BOUND:
            capped = g[THIRD] if g[SECOND] > g[THIRD] else g[SECOND]
            g[RESULT] = x if capped < x else capped
        else:
            g[RESULT] = single(_function_of_one(kind, x))

    def _manage_entities(self, state: State, kind: i64) -> None:
        g = state.globals
        at = self.program.fields
        if kind == SPAWN:
            g[RESULT] = word(state.spawn())
        elif kind == REMOVE:
            state.remove(state.entity(g[FIRST]))
        elif kind == FIND or kind == FIND_NUMBER or kind == NEXT_ENTITY:
            g[RESULT] = word(self._find(state, kind))
        elif kind == FIND_RADIUS:
            g[RESULT] = word(self._chain_within(state))
        elif kind == DROP_TO_FLOOR:
            me: i64 = state.entity(g[self.program.globals.me])
            state.put(me, at.flags, float(state.flags(me) | ON_GROUND))
            state.put(me, at.groundentity, word(WORLD))
            if me == state.monster:
                state.floor = state.get(me, at.origin + 2)
            g[RESULT] = 1.0
        elif kind == POINT_CONTENTS:
            g[RESULT] = -1.0  # empty
        elif kind == AIM:
            forward: i64 = self.program.globals.v_forward
            state.set_vector(RESULT, g[forward], g[forward + 1], g[forward + 2])
        else:
            entity: i64 = state.entity(g[FIRST])
            if kind == SET_ORIGIN:
                state.put_vector(entity, at.origin, g[SECOND], g[SECOND + 1], g[SECOND + 2])
            elif kind == SET_SIZE:
                state.put_vector(entity, at.mins, g[SECOND], g[SECOND + 1], g[SECOND + 2])
                state.put_vector(entity, at.maxs, g[THIRD], g[THIRD + 1], g[THIRD + 2])
            else:
                model = self.strings.text(state, g[SECOND])
                if model and model not in self.precached:
                    self.unprepared_model = True
                state.put(entity, at.model, g[SECOND])
                state.put(entity, at.modelindex, 1.0 if model else 0.0)
            vectors.fit_box(state, entity)

    def _find(self, state: State, kind: i64) -> i64:
        g = state.globals
        field: i64 = 0 if kind == NEXT_ENTITY else reference(g[SECOND])
        if not 0 <= field < self.program.progs.entity_words:
            raise Fault("it searches by a field that does not exist")
        wanted = self.strings.text(state, g[THIRD]) if kind == FIND else ""
        for entity in range(state.entity(g[FIRST]) + 1, len(state.freed_at)):
            state.fuel -= 2
            if state.in_use(entity):
                value = state.get(entity, field)
                if kind == FIND:
                    if self.strings.text(state, value) == wanted:
                        return entity
                elif kind == NEXT_ENTITY or value == g[THIRD]:
                    return entity
        return WORLD

    def _chain_within(self, state: State) -> i64:
        g = state.globals
        at = self.program.fields
        head: i64 = WORLD
        state.fuel -= 4 * len(state.freed_at)
        for entity in range(i64(1), len(state.freed_at)):
            if state.in_use(entity) and state.get(entity, at.solid) != 0.0:
                x = g[FIRST] - vectors.centre(state, entity, 0)
                y = g[FIRST + 1] - vectors.centre(state, entity, 1)
                z = g[FIRST + 2] - vectors.centre(state, entity, 2)
                if vectors.length(x, y, z) <= g[SECOND]:
                    state.put(entity, at.chain, word(head))
                    head = entity
        return head

    def _handle_text(self, state: State, kind: i64, count: i64) -> None:
        g = state.globals
        x = g[FIRST]
        strings = self.strings
        state.fuel -= 10
        if kind == ECHO or kind == PRECACHE_MODEL:
            if kind == PRECACHE_MODEL and len(self.precached) < MOST_NAMES:
                self.precached.add(strings.text(state, x))
            g[RESULT] = x
        elif kind == SET_CVAR:
            if len(state.cvars) >= MOST_NAMES:
                raise Fault(f"it sets more than {MOST_NAMES} cvars")
            state.fuel -= 100 + 4 * len(state.cvars)
            setting = _number_in(strings.text(state, g[SECOND]))
            state.cvars = {**state.cvars, strings.text(state, x): setting}
        elif kind == NUMBER_TEXT:
            text = str(whole(x)) if x == float(whole(x)) else format(x, "5.1f")
            g[RESULT] = strings.passing(state, text)
        elif kind == VECTOR_TEXT:
            parts = [format(g[FIRST + axis], "5.1f") for axis in range(3)]
            g[RESULT] = strings.passing(state, "'" + " ".join(parts) + "'")
        elif kind == ENTITY_TEXT:
            g[RESULT] = strings.passing(state, f"entity {state.entity(x)}")
        elif kind == TEXT_NUMBER:
            state.fuel -= 100
            g[RESULT] = _number_in(strings.text(state, x))
        elif kind == TEXT_LENGTH:
            g[RESULT] = float(len(strings.text(state, x)))
        else:
            text = "".join([strings.text(state, g[ARGUMENTS + 3 * n]) for n in range(count)])
            if kind == ERROR:
                message = printable(" ".join(text.split()).encode("latin-1", "replace"))
                raise Fault(f'the mod stops with its own error: "{message[:200]}"')
            g[RESULT] = strings.passing(state, text) if kind == JOIN else strings.keep(state, text)

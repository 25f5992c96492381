"""Which of our functions answers to each builtin's number or name."""

import re
from typing import Final

UNKNOWN: Final = 0
NOTHING: Final = 1  # it cannot change play, and gives 0 or the world
RANDOM: Final = 2
CVAR: Final = 3

# numbers.py
MAKE_VECTORS: Final = 10
NORMALIZE: Final = 11
LENGTH: Final = 12
TO_YAW: Final = 13
TO_ANGLES: Final = 14
AXES_OF: Final = 15
RANDOM_VECTOR: Final = 16
LEAST: Final = 17
GREATEST: Final = 18
BOUND: Final = 19
ROUND: Final = 20
FLOOR: Final = 21
CEILING: Final = 22
MAGNITUDE: Final = 23
SINE: Final = 24
COSINE: Final = 25
TANGENT: Final = 26
ARC_SINE: Final = 27
ARC_COSINE: Final = 28
ARC_TANGENT: Final = 29
ARC_OF_TWO: Final = 30
ROOT: Final = 31
POWER: Final = 32
LOGARITHM: Final = 33
REMAINDER: Final = 34
SHIFT: Final = 35

# space.py
TRACE_LINE: Final = 40
TRACE_BOX: Final = 41
CHANGE_YAW: Final = 42
CHANGE_PITCH: Final = 43
MOVE_TO_GOAL: Final = 44
WALK_MOVE: Final = 45
DROP_TO_FLOOR: Final = 46
CHECK_BOTTOM: Final = 47
POINT_CONTENTS: Final = 48
CHECK_CLIENT: Final = 49
AIM: Final = 50

# entities.py
SPAWN: Final = 60
REMOVE: Final = 61
SET_ORIGIN: Final = 62
SET_SIZE: Final = 63
SET_MODEL: Final = 64
SOUND: Final = 65
PRECACHE_MODEL: Final = 66
PRECACHE_SOUND: Final = 67
NEXT_ENTITY: Final = 68
FIND: Final = 69
FIND_NUMBER: Final = 70
FIND_FLAGS: Final = 71
CHAIN: Final = 72
CHAIN_NUMBER: Final = 73
CHAIN_FLAGS: Final = 74
FIND_RADIUS: Final = 75
COPY_ENTITY: Final = 76
ENTITY_NUMBER: Final = 77
NUMBERED_ENTITY: Final = 78

# texts.py
ECHO: Final = 80
PRINT: Final = 81
PRINT_TO: Final = 82
PRINT_CENTRED: Final = 83
ERROR: Final = 84
OBJECT_ERROR: Final = 85
SET_CVAR: Final = 86
REGISTER_CVAR: Final = 87
CVAR_TEXT: Final = 88
NUMBER_TEXT: Final = 89
VECTOR_TEXT: Final = 90
ENTITY_TEXT: Final = 91
TEXT_NUMBER: Final = 92
TEXT_VECTOR: Final = 93
TEXT_LENGTH: Final = 94
JOIN: Final = 95
KEEP: Final = 96
SUBSTRING: Final = 97
FIND_TEXT: Final = 98
LETTER_CODE: Final = 99
CODES_TEXT: Final = 100
COMPARE: Final = 101
COMPARE_ANY_CASE: Final = 102
LOWER: Final = 103
UPPER: Final = 104
TOKENIZE: Final = 105
TOKEN: Final = 106

# Numbers up to 78 are the original engine's, but for 60-63 and 65. The others are extensions
# that every current engine has, and that some mods use without asking.
_NUMBERS: Final = {
    # break, stuffcmd, the debugging calls, lightstyle, localcmd, particle, the Write calls,
    # changelevel, ambientsound, setspawnparms, finaleFinished, localsound, checkextension,
    # strunzone, clientstat, print, and the effects
    NOTHING: (6, 21, 25, 28, 29, 30, 31, 35, 46, 48, *range(52, 60), 70, 74, 78, 79, 80, 99, 119,
              232, 335, 336, 337, 339, *range(404, 432), 433, 457),
    RANDOM: (7,), CVAR: (45,), SET_CVAR: (72,), REGISTER_CVAR: (93,), CVAR_TEXT: (448,),
    MAKE_VECTORS: (1,), NORMALIZE: (9,), LENGTH: (12,), TO_YAW: (13,), TO_ANGLES: (51,),
    AXES_OF: (432,), RANDOM_VECTOR: (91,), LEAST: (94,), GREATEST: (95,), BOUND: (96,),
    ROUND: (36,), FLOOR: (37,), CEILING: (38,), MAGNITUDE: (43,), SINE: (60,), COSINE: (61,),
    TANGENT: (475,), ARC_SINE: (471,), ARC_COSINE: (472,), ARC_TANGENT: (473,), ARC_OF_TWO: (474,),
    ROOT: (62,), POWER: (97,), LOGARITHM: (532,), REMAINDER: (245,), SHIFT: (218,),
    TRACE_LINE: (16,), TRACE_BOX: (90,), CHANGE_YAW: (49,), CHANGE_PITCH: (63,),
    MOVE_TO_GOAL: (67,), WALK_MOVE: (32,), DROP_TO_FLOOR: (34,), CHECK_BOTTOM: (40,),
    POINT_CONTENTS: (41,), CHECK_CLIENT: (17,), AIM: (44,),
    SPAWN: (14,), REMOVE: (15, 69),  # makestatic frees its entity too
    SET_ORIGIN: (2,), SET_MODEL: (3,), SET_SIZE: (4,), SOUND: (8,), COPY_ENTITY: (400,),
    PRECACHE_MODEL: (20, 75), PRECACHE_SOUND: (19, 76), ECHO: (68, 77),  # precache_file
    NEXT_ENTITY: (47,), FIND: (18,), FIND_NUMBER: (98,), FIND_FLAGS: (449,), FIND_RADIUS: (22,),
    CHAIN: (402,), CHAIN_NUMBER: (403,), CHAIN_FLAGS: (450,),
    ENTITY_NUMBER: (512,), NUMBERED_ENTITY: (459,),
    PRINT: (23,), PRINT_TO: (24,), PRINT_CENTRED: (73,), ERROR: (10,), OBJECT_ERROR: (11,),
    NUMBER_TEXT: (26,), VECTOR_TEXT: (27,), ENTITY_TEXT: (65,), TEXT_NUMBER: (81,),
    TEXT_VECTOR: (117,), TEXT_LENGTH: (114,), JOIN: (115,), KEEP: (118,), SUBSTRING: (116,),
    FIND_TEXT: (221,), LETTER_CODE: (222,), CODES_TEXT: (223,), COMPARE: (228,),
    COMPARE_ANY_CASE: (229, 230), LOWER: (480,), UPPER: (481,), TOKENIZE: (441, 514), TOKEN: (442,),
}  # fmt: skip
_BY_NUMBER: Final = {number: kind for kind, numbers in _NUMBERS.items() for number in numbers}

# The 2021 re-release binds its own by name, and its first versions gave them numbers that other
# engines use for something else. A 0 from the path finder makes monsters use movetogoal.
_PRINTS: Final = {"bprint": PRINT, "sprint": PRINT_TO, "centerprint": PRINT_CENTRED}
_SILENT_BY_NAME: Final = re.compile(
    r"localsound|finaleFinished|draw_\w+|bot_\w+|CheckPlayerEXFlags|walkpathtogoal|SetColor",
    re.IGNORECASE,
)
_FIRST_ADDED: Final = 79


def kind_of(name: str, first_statement: int) -> int:
    if first_statement > 0:
        return UNKNOWN
    if first_statement == 0 or -first_statement >= _FIRST_ADDED:
        plain = name.removeprefix("ex_")
        if plain in _PRINTS:
            return _PRINTS[plain]
        if _SILENT_BY_NAME.fullmatch(plain):
            return NOTHING
    return _BY_NUMBER.get(-first_statement, UNKNOWN)

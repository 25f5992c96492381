"""The 66 instructions of version 6, under the names that QuakeC compilers print."""

from typing import Final

DONE: Final = 0
MUL_F: Final = 1
MUL_V: Final = 2
MUL_FV: Final = 3
MUL_VF: Final = 4
DIV_F: Final = 5
ADD_F: Final = 6
ADD_V: Final = 7
SUB_F: Final = 8
SUB_V: Final = 9
EQ_F: Final = 10
EQ_V: Final = 11
EQ_S: Final = 12
EQ_E: Final = 13
EQ_FNC: Final = 14
NE_F: Final = 15
NE_V: Final = 16
NE_S: Final = 17
NE_E: Final = 18
NE_FNC: Final = 19
LE: Final = 20
GE: Final = 21
LT: Final = 22
GT: Final = 23
LOAD_F: Final = 24
LOAD_V: Final = 25
LOAD_S: Final = 26
LOAD_ENT: Final = 27
LOAD_FLD: Final = 28
LOAD_FNC: Final = 29
ADDRESS: Final = 30
STORE_F: Final = 31
STORE_V: Final = 32
STORE_S: Final = 33
STORE_ENT: Final = 34
STORE_FLD: Final = 35
STORE_FNC: Final = 36
STOREP_F: Final = 37
STOREP_V: Final = 38
STOREP_S: Final = 39
STOREP_ENT: Final = 40
STOREP_FLD: Final = 41
STOREP_FNC: Final = 42
RETURN: Final = 43
NOT_F: Final = 44
NOT_V: Final = 45
NOT_S: Final = 46
NOT_ENT: Final = 47
NOT_FNC: Final = 48
IF: Final = 49
IFNOT: Final = 50
CALL0: Final = 51
CALL8: Final = 59
STATE: Final = 60
GOTO: Final = 61
AND: Final = 62
OR: Final = 63
BITAND: Final = 64
BITOR: Final = 65

# Opcodes of our own.
EXTENDED: Final = 66  # for one that standard Quake lacks, whose number is the first operand
PAST_THE_END: Final = 67  # placed after the last statement
# Those that `quicken` makes. In these a field is its offset, and a function its number.
GET_F: Final = 68
GET_V: Final = 69
POINT: Final = 70
CALL: Final = 71
CALL_BUILTIN: Final = 72
# Each of these also does the IFNOT that follows it.
EQ_IFNOT: Final = 73
NE_IFNOT: Final = 74
LE_IFNOT: Final = 75
LT_IFNOT: Final = 76
NOT_IFNOT: Final = 77
BITAND_IFNOT: Final = 78
GET_IFNOT: Final = 79
CVAR: Final = 80  # a call of that builtin, which mods make in every frame

# Where a call's result and its eight arguments (three words each) are among the globals.
RESULT: Final = 1
ARGUMENTS: Final = 4
FIRST: Final = ARGUMENTS
SECOND: Final = ARGUMENTS + 3
THIRD: Final = ARGUMENTS + 6
FOURTH: Final = ARGUMENTS + 9
RESERVED_GLOBALS: Final = 28

# For each instruction, how many words its three operands name. "j" is a jump's distance.
_SHAPES: Final = {
    "100": (DONE, RETURN, *range(CALL0, CALL8 + 1)),
    "331": (MUL_V, EQ_V, NE_V),
    "133": (MUL_FV,),
    "313": (MUL_VF,),
    "333": (ADD_V, SUB_V),
    "113": (LOAD_V,),
    "110": (STORE_F, *range(STORE_S, STOREP_V), *range(STOREP_S, RETURN), STATE),
    "330": (STORE_V,),
    "310": (STOREP_V,),
    "101": (NOT_F, NOT_S, NOT_ENT, NOT_FNC),
    "301": (NOT_V,),
    "1j0": (IF, IFNOT),
    "j00": (GOTO,),
}

# Words have no type here, so instructions that differ only in type are run as one.
_ALIKE: Final = {
    RETURN: (DONE,),
    EQ_F: (EQ_E, EQ_FNC),
    NE_F: (NE_E, NE_FNC),
    NOT_F: (NOT_ENT, NOT_FNC),
    LOAD_F: (LOAD_S, LOAD_ENT, LOAD_FLD, LOAD_FNC),
    STORE_F: (STORE_S, STORE_ENT, STORE_FLD, STORE_FNC),
    STOREP_F: (STOREP_S, STOREP_ENT, STOREP_FLD, STOREP_FNC),
}


def shape(opcode: int) -> str:
    return next((text for text, members in _SHAPES.items() if opcode in members), "111")


def run_as(opcode: int) -> int:
    return next((plain for plain, members in _ALIKE.items() if opcode in members), opcode)


def target(opcode: int) -> tuple[int, int]:
    """Which operand names the globals that an instruction writes, and how many they are."""
    place = 1 if STORE_F <= opcode <= STORE_FNC else 2
    return place, int(shape(opcode)[place])

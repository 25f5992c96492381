"""ZScript's keywords and operators."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax import modifiers as m

# These may all stand as a name, wherever the keyword itself has no meaning.
IDENTIFIER: Final = 0
VOID: Final = 1
PROPERTY: Final = 2
DEFAULT: Final = 3
INTEGER_TYPE: Final = 4  # from here to CLASS, a token can begin only a declaration
SIMPLE_TYPE: Final = 5
MAP: Final = 6
ARRAY: Final = 7
LAST_NAME: Final = 7

LET: Final = 8
FUNCTION: Final = 9
READONLY: Final = 10
AT: Final = 11
DOT: Final = 12
CLASS: Final = 13

END: Final = 14
STRAY: Final = 15  # a token of another lump's language, which the engine takes for the file's end
BAD: Final = 16  # a character that begins no token
STATE_WORD: Final = 17  # a label, a sprite or its frames
STRING: Final = 18
NAME: Final = 19
INT: Final = 20
UINT: Final = 21
FLOAT: Final = 22

OPEN: Final = 23
CLOSE: Final = 24
OPEN_BRACE: Final = 25
CLOSE_BRACE: Final = 26
OPEN_BRACKET: Final = 27
CLOSE_BRACKET: Final = 28
COMMA: Final = 29
SEMICOLON: Final = 30
COLON: Final = 31
SCOPE: Final = 32
ELLIPSIS: Final = 33
QUESTION: Final = 34
EQUALS: Final = 35
ASSIGN: Final = 36
LESS: Final = 37
GREATER: Final = 38
SHIFT_RIGHT: Final = 39
AMPERSAND: Final = 40
BINARY: Final = 41
SIGN: Final = 42
STEP: Final = 43
UNARY: Final = 44

BOOLEAN: Final = 45
NULL: Final = 46
SUPER: Final = 47
IF: Final = 48
ELSE: Final = 49
WHILE: Final = 50
DO: Final = 51
FOR: Final = 52
FOREACH: Final = 53
SWITCH: Final = 54
CASE: Final = 55
BREAK: Final = 56
CONTINUE: Final = 57
RETURN: Final = 58

INCLUDE: Final = 59
STRUCT: Final = 60
MIXIN: Final = 61
EXTEND: Final = 62
ENUM: Final = 63
CONST: Final = 64
FLAGDEF: Final = 65
REPLACES: Final = 66
SEALED: Final = 67
MODIFIER: Final = 68
STATIC: Final = 69
ACTION: Final = 70
DEPRECATED: Final = 71
VERSION: Final = 72
UNSAFE: Final = 73
DIRECTION: Final = 74
STATES: Final = 75
FLOW: Final = 76
GOTO: Final = 77
STATE_OPTION: Final = 78

# How tightly the operators of two or three operands bind.
ASSIGNING: Final = 1
CHOOSING: Final = 2
_LEVELS: Final = (
    "= *= /= %= += -= <<= >>= >>>= &= |= ^=",
    "?",
    "||",
    "&&",
    "== != ~==",
    "< > <= >= <>= <=> is",
    "..",
    "|",
    "^",
    "&",
    "<< >> >>>",
    "+ -",
    "* / % dot cross",
    "**",
    "::",
)


@final
class Token:
    def __init__(self, kind: i64, text: str, key: str) -> None:
        self.kind = kind
        self.text = text
        self.key = key
        self.power: i64 = 0  # as an operator between operands
        self.modifier: i64 = 0
        self.since: i64 = 0  # before this version it is a plain name


def _table() -> dict[str, Token]:
    kinds: dict[str, int] = {
        "void": VOID,
        "property": PROPERTY,
        "default": DEFAULT,
        "sbyte byte short ushort int8 uint8 int16 uint16 int uint": INTEGER_TYPE,
        "bool float double vector2 vector3 name sound state color": SIMPLE_TYPE,
        "map mapiterator": MAP,
        "array": ARRAY,
        "let": LET,
        "function": FUNCTION,
        "readonly": READONLY,
        "@": AT,
        ".": DOT,
        "class": CLASS,
        "volatile char long ulong auto var -> #": STRAY,
        "(": OPEN,
        ")": CLOSE,
        "{": OPEN_BRACE,
        "}": CLOSE_BRACE,
        "[": OPEN_BRACKET,
        "]": CLOSE_BRACKET,
        ",": COMMA,
        ";": SEMICOLON,
        ":": COLON,
        "::": SCOPE,
        "...": ELLIPSIS,
        "?": QUESTION,
        "=": EQUALS,
        "*= /= %= += -= <<= >>= >>>= &= |= ^=": ASSIGN,
        "<": LESS,
        ">": GREATER,
        ">>": SHIFT_RIGHT,
        "&": AMPERSAND,
        "|| && == != ~== <= >= <>= <=> is .. | ^ << >>> * / % dot cross **": BINARY,
        "+ -": SIGN,
        "++ --": STEP,
        "! ~ sizeof alignof": UNARY,
        "true false": BOOLEAN,
        "null nullptr": NULL,
        "super": SUPER,
        "if": IF,
        "else": ELSE,
        "while until": WHILE,
        "do": DO,
        "for": FOR,
        "foreach": FOREACH,
        "switch": SWITCH,
        "case": CASE,
        "break": BREAK,
        "continue": CONTINUE,
        "return": RETURN,
        "#include": INCLUDE,
        "struct": STRUCT,
        "mixin": MIXIN,
        "extend": EXTEND,
        "enum": ENUM,
        "const": CONST,
        "flagdef": FLAGDEF,
        "replaces": REPLACES,
        "sealed": SEALED,
        "native private protected final meta transient internal virtual override": MODIFIER,
        "abstract vararg ui play clearscope virtualscope": MODIFIER,
        "static": STATIC,
        "action": ACTION,
        "deprecated": DEPRECATED,
        "version": VERSION,
        "unsafe": UNSAFE,
        "in out": DIRECTION,
        "states": STATES,
        "stop": FLOW,
        "goto": GOTO,
    }
    modifiers: dict[str, int] = {
        "native": m.NATIVE,
        "static": m.STATIC,
        "private": m.PRIVATE,
        "protected": m.PROTECTED,
        "final": m.FINAL,
        "meta": m.META,
        "transient": m.TRANSIENT,
        "readonly": m.READONLY,
        "internal": m.INTERNAL,
        "virtual": m.VIRTUAL,
        "override": m.OVERRIDE,
        "abstract": m.ABSTRACT,
        "vararg": m.VARARG,
        "ui": m.UI,
        "play": m.PLAY,
        "clearscope": m.CLEARSCOPE,
        "virtualscope": m.VIRTUALSCOPE,
        "in": m.IN,
        "out": m.OUT,
    }
    versions: dict[str, int] = {
        "name out transient final extend protected private virtual override vararg": 10000,
        "super is replaces meta deprecated action readonly let": 10000,
        "ui play clearscope virtualscope version": 20400,
        "internal": 30400,
        "flagdef": 30700,
        "nullptr": 40900,
        "mapiterator foreach": 41000,
        "function sealed": 41200,
        "unsafe": 41501,
    }
    table: dict[str, Token] = {}
    for words, kind in kinds.items():
        for word in words.split():
            table[word] = Token(kind, word, word)
            table[word].modifier = modifiers.get(word, 0)
    for words, since in versions.items():
        for word in words.split():
            table[word].since = since
    for level, words in enumerate(_LEVELS):
        for word in words.split():
            table[word].power = level + 1
    return table


TOKENS: Final = _table()

# Keywords only from a state's duration to its `;` or `{`, even among its action's arguments.
STATE_OPTIONS: Final = {
    word: Token(STATE_OPTION, word, "nodelay" if word == "ticadjust" else word)
    for word in ("bright", "fast", "slow", "nodelay", "ticadjust", "canraise", "offset", "light")
}

# Keywords where a state or a label may begin.
STATE_FLOW: Final = {
    word: Token(GOTO if word == "goto" else FLOW, word, word)
    for word in ("stop", "wait", "fail", "loop", "goto")
}

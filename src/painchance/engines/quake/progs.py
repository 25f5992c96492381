"""Reads a progs.dat, the compiled QuakeC of a Quake mod. Only version 6 is known."""

from __future__ import annotations

import struct
from dataclasses import dataclass
from enum import IntEnum

from painchance.diagnostics import InputError, Position

VERSION = 6
MAX_GLOBALS = 1 << 16  # an operand has 16 bits
MAX_FIELDS = 1 << 16
MAX_STATEMENTS = 1 << 22
MAX_FUNCTIONS = 1 << 17
MAX_STRING_BYTES = 1 << 23
LONGEST_NAME = 100
LONGEST_MESSAGE = 200

_HEADER = struct.Struct("<15i")
_DEFINITION = struct.Struct("<HHi")
_FUNCTION = struct.Struct("<7i8B")
_SAVED_WITH_GAME = 0x8000


class Type(IntEnum):
    STRING = 1
    FLOAT = 2
    VECTOR = 3
    ENTITY = 4
    FIELD = 5
    FUNCTION = 6


@dataclass(frozen=True, slots=True)
class Definition:
    """A named global, or a named field of every entity."""

    name: str
    type: int  # a Type, or a compiler's own number
    offset: int


@dataclass(frozen=True, slots=True)
class Function:
    name: str
    source: str
    first_statement: int  # minus a builtin's number; 0 for a builtin that is bound by name
    first_local: int
    locals: int
    parameters: tuple[int, ...]  # the size of each, in words


@dataclass(frozen=True, slots=True)
class Progs:
    """A progs.dat whose tables are in bounds. Its statements have not been checked."""

    position: Position
    statements: bytes  # four little-endian 16-bit numbers each: opcode and three operands
    globals: bytes  # 32-bit words
    strings: bytes
    entity_words: int
    global_names: tuple[Definition, ...]
    field_names: tuple[Definition, ...]
    functions: tuple[Function, ...]


def read_progs(data: bytes, position: Position) -> Progs:
    if len(data) < _HEADER.size:
        raise InputError(f"not a progs.dat: {len(data)} bytes are too few for its header", position)
    version, _, *tables, entity_words = _HEADER.unpack_from(data)
    if version != VERSION:
        raise InputError(
            f"this is progs.dat version {version}, and only version {VERSION} is supported: "
            "compile the mod for the standard engine, with no extended instructions",
            position,
        )

    def table(index: int, name: str, size: int, most: int) -> bytes:
        start, count = tables[2 * index : 2 * index + 2]
        if start < 0 or count < 0 or start + count * size > len(data):
            raise InputError(
                f"its {name} ({count} at byte {start}) lie outside the file's {len(data)} bytes: "
                "the file is cut short or damaged",
                position,
            )
        if count > most:
            raise InputError(f"it has {count} {name}, and the limit is {most}", position)
        return data[start : start + count * size]

    statements = table(0, "statements", 8, MAX_STATEMENTS)
    global_names = table(1, "global definitions", _DEFINITION.size, 4 * MAX_GLOBALS)
    field_names = table(2, "field definitions", _DEFINITION.size, 4 * MAX_FIELDS)
    functions = table(3, "functions", _FUNCTION.size, MAX_FUNCTIONS)
    strings = table(4, "string bytes", 1, MAX_STRING_BYTES)
    values = table(5, "globals", 4, MAX_GLOBALS)
    if not 0 < entity_words <= MAX_FIELDS:
        raise InputError(f"an entity of {entity_words} words is not possible", position)

    def name(offset: int) -> str:
        if not 0 <= offset < len(strings):
            raise InputError(f"a name at {offset} lies outside the string table", position)
        return printable(strings[offset : offset + LONGEST_NAME].partition(b"\0")[0])

    def definitions(raw: bytes) -> tuple[Definition, ...]:
        return tuple(
            Definition(name(label), kind & ~_SAVED_WITH_GAME, offset)
            for kind, offset, label in _DEFINITION.iter_unpack(raw)
        )

    return Progs(
        position,
        statements,
        values,
        strings,
        entity_words,
        definitions(global_names),
        definitions(field_names),
        tuple(
            Function(name(label), name(source), first, base, size, tuple(sizes[: max(count, 0)]))
            for first, base, size, _, label, source, count, *sizes in _FUNCTION.iter_unpack(
                functions
            )
        ),
    )


_PRINTABLE = bytes(code if 32 <= code < 127 else ord("?") for code in range(256))


def printable(raw: bytes) -> str:
    """A mod's text as plain ASCII, so that it cannot steer a terminal."""
    return raw.translate(_PRINTABLE).decode("ascii")


def printable_text(text: str) -> str:
    """The same, of a string that it uses in play."""
    return printable(text[:LONGEST_MESSAGE].encode("latin-1", "replace"))

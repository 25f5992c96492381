"""Damage that knows a little of a file's structure, so that most of it gets past the parser."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Container
from random import Random

from painchance.engines.quake.vm.opcodes import BITOR
from tools.cases.sketch import Lumps

WHOLE = (
    *(0, 1, -1, 2, -2, 3, 7, 8, 255, 256, 257, 360, 1000, 32767, 32768, -32768, 65535, 65536),
    *(-65536, 1 << 20, 1 << 24, 1 << 30, 2**31 - 1, -(2**31), 2**31, 2**32 - 1),
)
_ODD_NUMBERS = (
    *("0.5", "-0.0", "0.00001", "32767.99", "1e9", "-1e18", "1e38", "1e308", "1e999", "nan", "inf"),
    *("0x", "0x7fffffff", "0xffffffffffffffff", "010", "09", "--1", "1_0", "\xb2", "1.", "."),
    *(str(2**63 - 1), str(-(2**63)), str(2**64), "9" * 50, "9" * 400, "9" * 5000),
)
_MARKS = (
    *"{}()[],:;=+-*/|@.#\\\"'%&<>?!~ \t\r\n\0\x1a\x85\xa0\xff",
    *(
        "",
        "\n\n",
        "\\\n",
        "+=",
        "::",
        '@"',
        '"@',
        "/*",
        "*/",
        "//",
        '""',
        "\xc3\xa9",
        "\xef\xbb\xbf",
    ),
    *("\xd9\xa3", "\xc2\xb2", "\xc4\xb0", "\xc5\xbf"),  # UTF-8 that Python takes for 3, 2, I and s
)
_PIECE = re.compile(r"-?\d+(?:\.\d+)?|\w+|\s+|.", re.ASCII | re.DOTALL)
_OPERATORS = "+ - * / % << >> >>> & | ^ < > <= >= == != **".split()
_OPERATOR = re.compile(f"(?<= )(?:{'|'.join(map(re.escape, _OPERATORS))})(?= )")
_VALUE = re.compile(r'(?<![\w.])(?<!version ")-?\d+(?:\.\d+)?(?![\w.])')
_FLOATS = (0.0, -0.0, 1.0, -1.0, 0.1, 1e-40, 1e9, -1e9, 3e38, float("inf"), float("nan"))


def whole(chance: Random) -> int:
    """Mostly an extreme, since ordinary values are in the samples already."""
    return chance.choice(WHOLE) if chance.random() < 0.7 else chance.randint(-9, 200)


def number(chance: Random) -> str:
    return chance.choice(_ODD_NUMBERS) if chance.random() < 0.15 else str(whole(chance))


def edits(chance: Random) -> range:
    return range(chance.choice((1, 1, 1, 2, 2, 3, 6)))


def _until_changed(mutate: Callable[..., bytes]) -> Callable[..., bytes]:
    """An edit may happen to write what was there, and such an input would count for nothing."""

    def again(chance: Random, data: bytes, *rest: int) -> bytes:
        while (changed := mutate(chance, data, *rest)) == data:
            pass
        return changed

    return again


@_until_changed
def text(chance: Random, data: bytes) -> bytes:
    for _ in edits(chance):
        edit = chance.choices((_renumber, _reword, _move_lines, _punctuate), (9, 3, 3, 2))[0]
        data = edit(chance, data.decode("latin-1")).encode("latin-1")
    if chance.random() < 0.02:
        data = data.decode("latin-1").encode(chance.choice(("utf-16", "utf-16-be", "utf-8-sig")))
    return raw(chance, data) if chance.random() < 0.06 else data


@_until_changed
def values(chance: Random, data: bytes) -> bytes:
    """Numbers and operators only, so that a program still compiles and its machine meets them."""
    source = data.decode("latin-1")
    for _ in edits(chance):
        is_number = chance.random() < 0.7
        found = list((_VALUE if is_number else _OPERATOR).finditer(source))
        if not found:
            return text(chance, data)
        old = chance.choice(found)
        new = str(whole(chance)) if is_number else chance.choice(_OPERATORS)
        source = source[: old.start()] + new + source[old.end() :]
    return source.encode("latin-1")


def grafted(chance: Random, sample: bytes, graft: Callable[[], str]) -> bytes:
    """A sample with damage, with a graft, or with both."""
    match chance.randrange(5):
        case 0:
            return text(chance, sample)
        case 1:
            return chance.choice((text, values))(chance, sample)
        case 2:
            return text(chance, sample + graft().encode())
    return sample + graft().encode()


def _renumber(chance: Random, source: str) -> str:
    found = list(re.finditer(r"(?<![A-Za-z_\d])-?\d+(?:\.\d+)?", source))
    if not found:
        return source + number(chance)
    old = chance.choice(found)
    new = chance.choice(found)[0] if chance.random() < 0.3 else number(chance)
    return source[: old.start()] + new + source[old.end() :]


def _reword(chance: Random, source: str) -> str:
    found = list(re.finditer(r"[A-Za-z_]\w*", source))
    if not found:
        return source
    old = chance.choice(found)
    alike = [it[0] for it in found if it[0][:2] == old[0][:2]]  # an action for an action
    new = chance.choice(alike) if chance.random() < 0.6 else chance.choice(found)[0]
    return source[: old.start()] + new + source[old.end() :]


def _move_lines(chance: Random, source: str) -> str:
    lines = source.split("\n")
    one, other = (chance.randrange(len(lines)) for _ in range(2))
    match chance.randrange(4):
        case 0:
            lines[one], lines[other] = lines[other], lines[one]
        case 1:
            del lines[one]
        case 2:
            lines.insert(one, lines[other])
        case _:
            lines[one:one] = lines[one : one + chance.randint(1, 4)] * chance.choice((1, 2, 40))
    return "\n".join(lines)


def _punctuate(chance: Random, source: str) -> str:
    pieces = _PIECE.findall(source) or [""]
    at = chance.randrange(len(pieces))
    mark = chance.choice(_MARKS) * chance.choice((1, 1, 1, 1, 2, 1200))
    pieces[at] = chance.choice((mark, mark + pieces[at], pieces[at] + mark))
    return "".join(pieces)


def raw(chance: Random, data: bytes) -> bytes:
    """Flip a bit, cut the file, or drop or add some bytes."""
    at = chance.randrange(len(data) + 1)
    match chance.randrange(4):
        case 0 if at < len(data):
            return data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :]
        case 1:
            return data[:at]
        case 2:
            return data[:at] + data[at + chance.randint(1, 16) :]
    return data[:at] + chance.randbytes(chance.randint(1, 4)) + data[at:]


@_until_changed
def binary(chance: Random, data: bytes, start: int = 0, end: int | None = None) -> bytes:
    """Mostly overwrites fields between `start` and `end`, which keeps the records in step."""
    end = len(data) if end is None else min(end, len(data))
    if end - start < 4 or chance.random() < 0.08:
        return raw(chance, data)
    changed = bytearray(data)
    for _ in edits(chance):
        width = chance.choice((1, 2, 2, 2, 4))
        at, other = (chance.randrange(start, end - width + 1, min(width, 2)) for _ in range(2))
        value = (whole(chance) % 256**width).to_bytes(width, "little")
        changed[at : at + width] = chance.choice((value, value, data[other : other + width]))
    return bytes(changed)


def lumps(chance: Random, given: Lumps, names: Container[str] | None = None) -> Lumps:
    """A few of a WAD's lumps are damaged, or now and then dropped, emptied or doubled."""
    found = list(given)
    for _ in range(chance.choice((1, 1, 2, 3))):
        fit = [at for at, it in enumerate(found) if it[1] and (names is None or it[0] in names)]
        at = chance.choice(fit or [0])
        name, data = found[at]
        if chance.random() < 0.04:
            found[at : at + 1] = chance.choice(([], [(name, b"")], [found[at]] * 2))
        else:
            found[at] = name, (text if name == "TEXTMAP" else binary)(chance, data)
    return found


@_until_changed
def progs(chance: Random, data: bytes) -> bytes:
    """Mostly statements and constants that pass the loader, so that the machine meets them."""
    words = struct.unpack_from("<15i", data)
    starts, counts = words[2:14:2], words[3:14:2]
    sizes = (8, 8, 8, 36, 1, 4)  # statements, two lists of names, functions, strings, globals
    if chance.random() < 0.05:
        return binary(chance, data, 0, 60)
    if chance.random() < 0.25:
        table = chance.randrange(len(sizes))
        return binary(chance, data, starts[table], starts[table] + counts[table] * sizes[table])
    changed = bytearray(data)
    for _ in range(chance.randint(1, 8)):
        statement = starts[0] + 8 * chance.randrange(1, counts[0])
        slot = chance.randrange(counts[5] - 2)
        match chance.randrange(4):
            case 0:
                struct.pack_into("<H", changed, statement, chance.randint(0, BITOR))
            case 1:
                struct.pack_into("<H", changed, statement + chance.choice((2, 4, 6)), slot)
            case 2:
                struct.pack_into("<f", changed, starts[5] + 4 * slot, chance.choice(_FLOATS))
            case _:
                struct.pack_into("<I", changed, starts[5] + 4 * slot, whole(chance) % 2**32)
    return bytes(changed)

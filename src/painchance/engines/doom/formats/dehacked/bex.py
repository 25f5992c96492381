"""Boom's bracketed sections. Each takes the line that opened it, and reads on to its end."""

from __future__ import annotations

import re
from collections.abc import Iterator

from painchance.engines.doom import stock
from painchance.engines.doom.defs import Pointer
from painchance.engines.doom.formats.dehacked.blocks import (
    Target,
    assign,
    check_sprite_name,
    give_pointer,
)
from painchance.engines.doom.formats.dehacked.numbers import (
    HEADER_NUMBER,
    SPACE,
    header_number,
    leading_number,
)
from painchance.engines.doom.formats.dehacked.reader import (
    HEADER,
    Reader,
    is_comment,
    shorten,
    split_pair,
)

_ASSIGNMENT = re.compile(rf"\s*frame\s+{HEADER_NUMBER}\s*=\s*(\S+)", re.ASCII | re.IGNORECASE)


def assignments(reader: Reader) -> Iterator[tuple[int, str]]:
    """The frame and the name in each line of [CODEPTR]."""
    for line in reader.block():
        found = _ASSIGNMENT.match(line)
        if found is None or (number := header_number(found[1])) < 0:
            begun = "frame".startswith(line.lower()) or line.lower().startswith("frame")
            if reader.cut_short and begun:
                raise reader.truncated(line)
            reader.pass_over(line, "[CODEPTR]")
            return
        yield number, found[2]


def read_codepointers(reader: Reader, header: str, target: Target) -> None:
    for number, written in assignments(reader):
        here = reader.here
        target.make_room(number, here)
        # The engine adds the prefix without looking, so `A_Chase` is an unknown name here.
        name = "" if written.upper() == "NULL" else f"A_{written}"
        give_pointer(target, number, Pointer(name, here))


def read_strings(reader: Reader, header: str, target: Target) -> None:
    key = ""
    pieces: list[str] = []  # of a string that backslashes continue
    while (line := reader.next_line()) is not None and (line or pieces):
        if line.startswith("#"):
            continue
        if pieces:
            piece = line.strip(SPACE)
        elif not HEADER.match(line) and (pair := split_pair(line)):
            key, piece = pair[0], pair[1].strip(SPACE)
        else:
            reader.pass_over(line, "[STRINGS]")
            continue
        if kept := piece.removesuffix("\\"):
            pieces.append(kept)
        if pieces and not piece.endswith("\\"):
            text = reader.readable("".join(pieces)).replace("\\n", "\n").replace("\\N", "\n")
            target.definitions.strings[key.strip(SPACE).upper()] = text
            pieces = []
        if not line:
            return
    if pieces:
        raise reader.truncated(key)


def read_helper(reader: Reader, header: str, target: Target) -> None:
    for key, value in _pairs(reader, "[HELPER]"):
        number = leading_number(value)
        if key.lower().startswith("type") and number:
            target.mention_thing(number[0])
            assign(target.definitions.misc, "helper", number[0], reader.here)
        else:
            reader.notice("unknown-field", "[HELPER] takes only 'Type = <thing number>': ignored")


def read_sprites(reader: Reader, header: str, target: Target) -> None:
    originals = {name: number for number, name in stock.doom().sprites.items()}
    for key, value in _pairs(reader, "[SPRITES]"):
        name = value.lstrip(SPACE)[:4]
        number = _named_or_numbered(key, originals.get(key[:4].upper()))
        if number is None or len(name) != 4:
            reader.notice("line-ignored", f"sprite {shorten(key)} cannot be named {shorten(value)}")
        else:
            target.definitions.sprites[number] = name
            check_sprite_name(reader, name, reader.here)


def read_sounds(reader: Reader, header: str, target: Target) -> None:
    originals = {name: number for number, name in stock.doom().sounds.items() if number}
    for key, value in _pairs(reader, "[SOUNDS]"):
        name = value.lstrip(SPACE)[:6]
        number = _named_or_numbered(key, originals.get(key[:6].lower()))
        if number is None or not name:
            reader.notice("line-ignored", f"sound {shorten(key)} cannot be named {shorten(value)}")
        else:
            target.definitions.sounds[number] = name
            target.definitions.sound_origins[number] = reader.here


def _named_or_numbered(key: str, original: int | None) -> int | None:
    if original is None and key.isascii() and key.isdigit():
        return int(key)
    return original


def _pairs(reader: Reader, section: str) -> Iterator[tuple[str, str]]:
    for line in reader.block():
        if not is_comment(line) and not HEADER.match(line) and (pair := split_pair(line)):
            yield pair
        else:
            reader.pass_over(line, section)

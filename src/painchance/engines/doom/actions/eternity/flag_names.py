"""Eternity's five fields of thing flags, and where each flag lies in our three words."""

from __future__ import annotations

import re
from typing import Final

from painchance.engines.doom.defs import THING_FLAGS2
from painchance.engines.doom.eternity_defs import FLAG_FIELDS, FLAG_PLACES, parse_flags

Words = tuple[int, int, int]  # a thing's `flags`, `flags2` and `flags3`


def _places() -> list[list[tuple[int, int]]]:
    """By field and bit, our word and bit: MBF21's flags keep theirs, and the rest follow on."""
    shared = list(THING_FLAGS2)
    free = [0, len(shared), 0]
    places: list[list[tuple[int, int]]] = []
    for field, names in enumerate(FLAG_FIELDS):
        word = min(field, 2)
        places.append([])
        for name in names:
            if name in shared:
                places[-1].append((1, shared.index(name)))
            else:
                places[-1].append((word, free[word]))
                free[word] += 1
    return places


_PLACES: Final = _places()


def to_words(fields: list[int]) -> Words:
    words = [0, 0, 0]
    for places, bits in zip(_PLACES, fields, strict=False):
        for bit, (word, place) in enumerate(places):
            words[word] |= (bits >> bit & 1) << place
    return words[0], words[1], words[2]


def to_fields(flags: int, flags2: int, flags3: int) -> list[int]:
    words = [flags, flags2, flags3]
    return [
        sum((words[word] >> place & 1) << bit for bit, (word, place) in enumerate(places))
        for places in _PLACES
    ]


def parse(text: str) -> list[int]:
    """The five fields that a list of names makes. Unknown names are passed over."""
    names = re.split(r"[,+|\s]+", text.upper())
    return parse_flags([name for name in names if name in FLAG_PLACES])

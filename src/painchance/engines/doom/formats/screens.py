"""What patches say of the screens between levels: par times, and the lengths of the texts.

Neither touches a fight, but both decide how many of a demo's tics those screens use up.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from painchance.formats.text import decode_lump

_EPISODE_PARS = (
    (30, 75, 120, 90, 165, 180, 180, 30, 165),
    (90, 90, 90, 120, 90, 360, 240, 30, 170),
    (90, 45, 90, 150, 90, 90, 165, 30, 135),
    (165, 255, 135, 150, 180, 390, 135, 360, 180),
)
_MAP_PARS = (
    30, 90, 120, 120, 90, 150, 120, 120, 270, 90, 210, 150, 150, 150, 210, 150, 420,
    150, 210, 150, 240, 150, 180, 150, 150, 300, 330, 420, 300, 180, 120, 30, 30, 30,
)  # fmt: skip

# Each stock text's length, and the CRC-32 of its lower case: a classic patch names a text by
# quoting it.
_TEXTS = {
    "E1TEXT": (440, 0x3996B79B), "E2TEXT": (466, 0xE95D8D18), "E3TEXT": (492, 0x32B771C5),
    "E4TEXT": (503, 0xAB6225FB), "C1TEXT": (405, 0xB92993B8), "C2TEXT": (617, 0x6753B75E),
    "C3TEXT": (312, 0xB1F9D3A3), "C4TEXT": (494, 0x23929291), "C5TEXT": (164, 0xEF53C052),
    "C6TEXT": (92, 0x93E444EA), "P1TEXT": (433, 0x4EF45449), "P2TEXT": (193, 0xEDD76DF7),
    "P3TEXT": (328, 0x4ACCE4D6), "P4TEXT": (460, 0xEB21A87C), "P5TEXT": (159, 0xCD9B1D47),
    "P6TEXT": (106, 0xECBAB0D5), "T1TEXT": (389, 0xF316D2D1), "T2TEXT": (310, 0x820C1ECC),
    "T3TEXT": (309, 0x2A92EB46), "T4TEXT": (385, 0x7702B691), "T5TEXT": (173, 0x6058FEB6),
    "T6TEXT": (353, 0x69F94DF6),
}  # fmt: skip
_NAMES = {fingerprint: name for name, fingerprint in _TEXTS.items()}
_LONGEST = max(length for length, _ in _TEXTS.values())

_PARS = re.compile(rb"^\[pars\].*\n((?:[^ \n].*\n?)*(?: .*)?)", re.MULTILINE)
_PAR = re.compile(rb"^par\s*(\d{1,9})[ \t]+(\d{1,9})(?:[ \t]+(\d{1,9}))?", re.MULTILINE)
_TEXT = re.compile(rb"^(?:text +(\d{1,9}) +(\d{1,9}).*\n|([ecpt]\dtext) *=)", re.MULTILINE)


def _stock_pars() -> dict[tuple[int, int], int]:
    rows = enumerate((_MAP_PARS, *_EPISODE_PARS))
    return {(episode, n): seconds for episode, row in rows for n, seconds in enumerate(row, 1)}


@dataclass(frozen=True, slots=True)
class ScreenTimes:
    """`pars` are in seconds by (episode, map), with episode 0 for Doom II. Texts go by BEX name."""

    pars: dict[tuple[int, int], int] = field(default_factory=_stock_pars)
    text_lengths: dict[str, int] = field(
        default_factory=lambda: {name: length for name, (length, _) in _TEXTS.items()}
    )


def read_screen_times(patches: Iterable[bytes], strings: Mapping[str, str]) -> ScreenTimes:
    """`patches` are in load order, and `strings` is what their [STRINGS] sections came to."""
    times = ScreenTimes()
    quoted: dict[str, int] = {}
    for patch in patches:
        text = decode_lump(patch, "a patch").by_bytes().encode("latin-1").lower()
        for first, second, third in _PAR.findall(b"\n".join(_PARS.findall(text))):
            key = (int(first), int(second)) if third else (0, int(first))
            if key in times.pars and (1 <= key[0] <= 3 if third else key[1] <= 32):
                times.pars[key] = int(third or second)
        for match in _TEXT.finditer(text):
            if match[3]:
                quoted.pop(match[3].decode().upper(), None)
                continue
            middle = match.end() + int(match[1])
            old = text[match.end() : middle] if int(match[1]) <= _LONGEST else b""
            if name := _NAMES.get((len(old), zlib.crc32(old))):
                new = text[middle : middle + int(match[2])]
                quoted[name] = len(new) - new.count(b"\\n")
    named = {name: len(strings[name]) for name in _TEXTS if name in strings}
    times.text_lengths.update(named | quoted)
    return times

"""Telling the kinds of mod file apart by their content."""

from __future__ import annotations

import re
import struct
from typing import Literal

from painchance.formats.text import skim

Format = Literal["DeHackEd", "EDF", "DECORATE", "ZScript", "DECOHack", "comments"]

HEAD_BYTES = 1 << 16  # enough to tell a file's kind, without unpacking all of the music
_SAMPLE_BYTES = 1 << 20

_BLOCKS = "thing|frame|pointer|sound|ammo|weapon|sprite|cheat|misc|text"
_PROGS_HEADER = struct.Struct("<15i")
_SIGNATURE = r"\A\s*+patch file for dehacked"
_EDF_SECTIONS = (
    "thingtype|thingdelta|thinggroup|frame|framedelta|frameblock|weaponinfo|weapondelta|"
    "weapongiver|ammotype|ammoeffect|damagetype|sound|sounddelta|playerclass|playerdelta|"
    "pickupeffect|pickupitem|puff|pufftype|artifact|healtheffect|armoreffect|powereffect|"
    "gameproperties|spritenames|terrain|splash|string|ambience|animation|floor|switch|"
    "(?:puff|splash|terrain|health|armor|ammo|power|weapongiver|artifact)delta|morphtype|lockdef|"
    "soundsequence|castinfo|skin"
)
_THEN_BRACE = r"[^\n{;]{0,200}+(?:\s{1,200}+|//[^\n]{0,200}+){0,9}+\{"

# The evidence for each format, at the start of a line; the first that is found decides.
_EVIDENCE: tuple[tuple[Format, str], ...] = (
    (
        "DeHackEd",
        rf"{_SIGNATURE}|^(?:doom version|patch format) = *\d"
        rf"|^(?:{_BLOCKS})[ \t]+-?\d+\b[^\n]*+\n[\w #/]++="
        r"|^\[(?:strings|pars|codeptr|helper|sprites|sounds|music)\]",
    ),
    (
        "DECOHack",
        r'^[ \t]*+#include[ \t]*+(?:<\w+>|"classpath:|"[^"\n]+\.dh")'
        r"|^[ \t]*+using[ \t]+(?:u?doom19|doomunity|boom|mbf|extended|mbf21|dsdhacked|id24)\s*?$",
    ),
    ("ZScript", rf'^[ \t]*+(?:version[ \t]+"\d|(?:extend[ \t]+)?class[ \t]+\w{_THEN_BRACE})'),
    ("DECORATE", rf'^[ \t]*+actor[ \t]+[\w"]{_THEN_BRACE}'),
    (
        "DECOHack",
        r"^[ \t]*+(?:(?:auto|custom)[ \t]+)?(?:thing|weapon|state|ammo)[ \t]+\w+"
        rf'(?=[ \t]*+[:"{{/\n]){_THEN_BRACE}'
        r"|^[ \t]*+(?:each[ \t]+(?:thing|weapon|state)[ \t]+(?:in|from)\b"
        r"|state[ \t]+(?:free|fill|protect)[ \t]+\d|(?:strings|misc|pars)\s{0,200}+\{)",
    ),
    (
        "EDF",
        r"^[ \t]*+(?:(?:std|lump|user|bex)?include(?:_prev)?|setdialect)[ \t]*\("
        r"|^[ \t]*+(?:if(?:en|dis)abled\w*|ifn?gametype|enable|disable)[ \t]*\("
        rf"|^[ \t]*+(?:{_EDF_SECTIONS})\b{_THEN_BRACE}",
    ),
    ("DECORATE", r'^[ \t]*+#include[ \t]+"'),
    # These could be prose in another language's comment. A block that lacks its number is still a
    # patch, and deserves the message that says so.
    (
        "DeHackEd",
        rf"^(?:{_BLOCKS})(?:[ \t]+-?\d+\b|\b[^\n]*+\n[\w #/]+ =)|^include[ \t]+[^\s(]",
    ),
)


def sniff(data: bytes) -> Format | None:
    """What a text is. "comments" is text with nothing else in it; None is no mod at all."""
    sample = skim(data[:_SAMPLE_BYTES])
    if sample.lstrip()[:14].lower() == "<!doctype html":  # a page's script has classes too
        return None
    for kind, pattern in _EVIDENCE:
        if re.search(pattern, sample, re.IGNORECASE | re.MULTILINE):
            return kind
    lines = sample.rstrip("\0\x1a").splitlines()
    if lines and all(not line.strip() or line.lstrip().startswith(("#", "//")) for line in lines):
        return "comments"
    return None


def has_dehacked_signature(head: bytes) -> bool:
    return re.match(_SIGNATURE, skim(head), re.IGNORECASE) is not None


def looks_like_progs(data: bytes) -> bool:
    """Whether this starts as a progs.dat of any version does. The format has no signature."""
    if len(data) < _PROGS_HEADER.size:
        return False
    version, _, *tables = _PROGS_HEADER.unpack_from(data)
    return 0 < version < 16 and all(offset >= _PROGS_HEADER.size for offset in tables[0:12:2])

"""The spellings that a file gives to the engine's table of names."""

from __future__ import annotations

import re
from typing import Final

from painchance.engines.zdoom.syntax.zscript.skipping import COMMENT, STRING
from painchance.engines.zdoom.syntax.zscript.tokens import TOKENS

_WORD: Final = re.compile(
    rf"""[^\w'"/#]*(?:([A-Za-z_]\w*|'[^'\n]*')|\w+|{COMMENT}|{STRING}|(?i:#include)|.|\Z)""",
    re.ASCII,
)


def spellings(text: str) -> list[str]:
    """The identifiers and 'names', each once, in the order in which the scanner meets them."""
    found: dict[str, str] = {}
    for word in dict.fromkeys(_WORD.findall(text)):
        if word.startswith("'"):
            found.setdefault(word[1:-1].lower(), word[1:-1])
        elif word and word.lower() not in TOKENS:
            found.setdefault(word.lower(), word)
    return list(found.values())

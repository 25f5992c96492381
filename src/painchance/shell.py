"""Commands that are printed for a user to copy."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable


def command_line(words: Iterable[str], windows: bool = os.name == "nt") -> str:
    return " ".join(map(_for_windows if windows else shlex.quote, words))


def _for_windows(word: str) -> str:
    """For cmd and PowerShell alike: to them a comma, a bracket or an ampersand is no letter."""
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    # Backslashes are doubled before a quote, including the closing one.
    word = re.sub(r'(\\*)"', r'\1\1\\"', word)
    return '"' + re.sub(r"(\\+)\Z", r"\1\1", word) + '"'

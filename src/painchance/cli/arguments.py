"""The command line's words. Windows' shells leave to each program what other shells do for it."""

from __future__ import annotations

import glob
import os
import re
import sys

from painchance.diagnostics import InputError


def arguments() -> list[str]:
    words = sys.argv[1:]
    return [it for word in words for it in expanded(word)] if os.name == "nt" else words


def expanded(word: str) -> list[str]:
    """What a word from cmd or PowerShell stands for."""
    # Tab completion ends a folder with a backslash, and "My Mod\" then arrives as My Mod"
    folder, quote, rest = word.partition('"')
    if quote and os.path.isdir(folder):
        if rest:
            raise InputError(
                f'Windows took the \\" after {folder} for a part of the name, and the rest of '
                "the line with it: leave out that backslash"
            )
        return [folder]
    if re.match(r"~(?:[/\\]|$)", word):
        word = os.path.expanduser(word)
    is_pattern = "*" in word or "?" in word
    found = glob.glob(word.replace("[", "[[]")) if is_pattern else []
    return sorted(found, key=str.lower) or [word]

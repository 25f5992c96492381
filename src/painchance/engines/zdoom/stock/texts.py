"""The library's own files."""

from __future__ import annotations

import os


def read_text(path: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), path), encoding="utf-8") as stream:
        return stream.read()


def read_words(path: str) -> list[str]:
    """All that follows the first line, which says what the file is."""
    return read_text(path).partition("\n")[2].split()

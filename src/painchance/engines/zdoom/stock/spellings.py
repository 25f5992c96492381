"""How the engine spells the names that it knows before it reads a mod."""

from __future__ import annotations

from painchance.engines.zdoom.stock.texts import read_words


def engine_spellings(has_library_text: bool) -> list[str]:
    """With `has_library_text`, the engine's own scripts will supply their words themselves."""
    found = read_words("names/predefined.txt")
    return found if has_library_text else found + read_words("names/spellings.txt")

"""How the engine spells the names that it knows before it reads a mod."""

from __future__ import annotations

from painchance.engines.zdoom.stock.texts import read_words


def engine_spellings(has_library_text: bool) -> list[str]:
    """In the order that it meets them. The engine's own scripts, if given, supply the rest."""
    found = read_words("names/predefined.txt")
    return found if has_library_text else found + read_words("names/spellings.txt")

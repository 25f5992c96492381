"""The names that a user may have meant."""

from __future__ import annotations

import difflib
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

_LONGEST = 80  # comparing costs the square of the length, and a mod's word can be any length


def closest(name: str, known: Iterable[str], count: int = 1, likeness: float = 0.75) -> list[str]:
    """The best first, in any letter case, and spelt as in `known`."""
    spellings = {it.lower(): it for it in known}
    key = name[:_LONGEST].lower()
    # One mistake in a word of three letters leaves two thirds of it.
    cutoff = min(likeness, 0.66) if len(key) == 3 else likeness
    return [spellings[it] for it in difflib.get_close_matches(key, spellings, count, cutoff)]


def hint(name: str, known: Iterable[str], likeness: float = 0.75) -> str:
    """The end of a message about an unknown name, if another is near it."""
    return "".join(f": did you mean {it}?" for it in closest(name, known, 1, likeness))


def some(names: Iterable[str], most: int = 5) -> str:
    """The first few, for a sentence."""
    listed = list(dict.fromkeys(names))
    if len(listed) <= most + 1:  # "and 1 more" is no shorter
        return ", ".join(listed)
    return f"{', '.join(listed[:most])} and {len(listed) - most} more"


def first_few(names: Sequence[str]) -> str:
    """For a report: "a, b and c", or "a, b, c and 2 more"."""
    return some(names, 3) if len(names) > 4 else _joined(names, "and")


def either(names: Iterable[str]) -> str:
    """As in "a, b or c"."""
    return _joined(list(names), "or")


def _joined(names: Sequence[str], word: str) -> str:
    return f" {word} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def candidates(key: str, known: Collection[str]) -> list[str]:
    """For a name typed from memory: the closest, then those that hold it. Some may repeat."""
    return closest(key, known, 3, 0.7) + [it for it in known if len(key) >= 3 and key in it]


@lru_cache(maxsize=1 << 14)
def name_key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))

"""A game's skill levels, by number and by name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from painchance.diagnostics import InputError
from painchance.spelling import either


class Skills(NamedTuple):
    numbers: range
    usual: int
    names: tuple[str, ...]  # one for each number
    other_names: Mapping[str, int] = {}

    def read(self, given: int | str | None) -> int:
        """None stands for the usual one."""
        if given is None:
            return self.usual
        known = {str(it): it for it in self.numbers} | dict(self.other_names)
        known |= zip(self.names, self.numbers, strict=True)
        if (number := known.get(str(given).strip().lower())) is None:
            span = f"{self.numbers[0]} to {self.numbers[-1]}"
            raise InputError(f"there is no skill {given!r}: give {span}, or {either(self.names)}")
        return number


DOOM_SKILLS = Skills(
    range(1, 6),
    4,
    ("baby", "easy", "medium", "hard", "nightmare"),
    {"itytd": 1, "hntr": 2, "hmp": 3, "normal": 3, "uv": 4, "ultra-violence": 4, "nm": 5},
)

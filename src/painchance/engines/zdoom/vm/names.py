"""Texts that scripts hold as numbers: names, sounds and sprites."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

from mypy_extensions import i64


@final
class Names:
    """Letter case does not matter, and each keeps the first spelling that the engine met."""

    def __init__(self, first: Iterable[str]) -> None:
        self._numbers: dict[str, int] = {}
        self._spellings: dict[str, str] = {}
        self.texts: list[str] = []
        for text in first:
            self.number(text)

    def learn(self, spellings: Iterable[str]) -> None:
        """Words in the order that the engine meets them. It takes effect on new numbers only."""
        for text in spellings:
            self._spellings.setdefault(text.lower(), text)

    def number(self, text: str) -> i64:
        key = text.lower()
        found = self._numbers.get(key)
        if found is None:
            found = self._numbers[key] = len(self.texts)
            self.texts.append(self._spellings.get(key, text))
        return found

    def text(self, number: i64) -> str:
        return self.texts[number if 0 <= number < len(self.texts) else i64(0)]

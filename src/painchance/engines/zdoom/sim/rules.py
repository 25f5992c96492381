"""Where ZDoom 2.8.1 plays otherwise than GZDoom."""

from __future__ import annotations

from typing import Final, final


@final
class Rules:
    def __init__(self, name: str) -> None:
        self.name = name


RULES: Final = {"zdoom": Rules("zdoom"), "gzdoom": Rules("gzdoom")}

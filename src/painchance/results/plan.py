"""A map with what its things are, for drawing from above."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from painchance.formats.layout import Layout

Category = Literal[
    "start", "monster", "weapon", "ammo", "health", "armor", "key", "item", "obstacle", "other"
]


class Look(NamedTuple):
    label: str
    category: Category
    radius: float


class Plan(NamedTuple):
    layout: Layout
    looks: Mapping[int, Mapping[int, Look]]  # by skill, then by editor number

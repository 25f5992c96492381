"""Every native of the world, by "class.function" in lower case."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.vm.functions import Native

NATIVES: Final[dict[str, Native]] = {}
COSMETIC: Final[frozenset[str]] = frozenset()

"""Every native that needs no world, by key."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.natives import (
    arrays,
    builtins,
    casts,
    dictionary,
    formats,
    maps,
    quaternions,
    strings,
)


def cosmetic(machine: Machine) -> None:
    """Stands in a table for a native that has no bearing on play. It is never called."""


NATIVES: Final[dict[str, Native]] = {
    **arrays.NATIVES,
    **builtins.NATIVES,
    **casts.NATIVES,
    **dictionary.NATIVES,
    **formats.NATIVES,
    **maps.NATIVES,
    **quaternions.NATIVES,
    **strings.NATIVES,
    "console.hideconsole": cosmetic,
}

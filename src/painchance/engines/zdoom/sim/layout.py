"""The slots that the compiler must give to native fields, so that the world can use constants."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim.slots import (
    actor,
    command,
    level,
    line,
    player,
    position,
    psprite,
    sector,
    stateinfo,
    thinker,
)

_MODULES: Final[dict[str, object]] = {
    "thinker": thinker,
    "actor": actor,
    "playerinfo": player,
    "usercmd": command,
    "psprite": psprite,
    "levellocals": level,
    "line": line,
    "sector": sector,
    "fcheckposition": position,
    "fstateparaminfo": stateinfo,
}


def fixed_slots(class_key: str) -> dict[str, int]:
    """By the field's key. Any other field takes a slot after those that are reserved."""
    found: dict[str, int] = {}
    if class_key in _MODULES:
        for name, slot in vars(_MODULES[class_key]).items():
            if name.isupper() and isinstance(slot, int):
                found[name.lower()] = found[name.lower().replace("_", "")] = slot
    return found


def reserved(class_key: str) -> tuple[int, int, int, int]:
    """How many slots of each bank are taken, with those of the class's ancestors."""
    if class_key not in _MODULES:
        return 0, 0, 0, 0
    counts: tuple[int, int, int, int] = vars(_MODULES[class_key])["RESERVED"]
    return counts

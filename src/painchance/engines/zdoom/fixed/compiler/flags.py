"""ZDoom's flags by name."""

from __future__ import annotations

from painchance.engines.doom.defs import THING_FLAGS
from painchance.engines.zdoom.fixed.sim import marks

_DOOM = "SOLID SHOOTABLE AMBUSH JUSTHIT JUSTATTACKED SPAWNCEILING NOGRAVITY DROPOFF NOCLIP FLOAT"
_DOOM += " MISSILE SHADOW NOBLOOD CORPSE INFLOAT COUNTKILL SKULLFLY"

_PLACES: dict[str, int] = {name.lower(): ~THING_FLAGS.index(name) for name in _DOOM.split()}
_PLACES |= {name.lower(): at for name, at in vars(marks).items() if name.isupper()}
_PLACES |= {"friendly": ~THING_FLAGS.index("FRIEND"), "donthurtspecies": marks.DONTHARMCLASS}


def bare(name: str) -> str:
    """`Weapon.NoAlert` is `noalert`."""
    return name.lower().rpartition(".")[2]


def place_of(name: str) -> int | None:
    """As `sim.zdoom.fields` counts them. None for a flag that is not simulated."""
    return _PLACES.get(bare(name))


def names() -> list[str]:
    return [name.upper() for name in _PLACES]

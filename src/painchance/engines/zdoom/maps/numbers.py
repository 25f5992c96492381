"""GZDoom's own editor numbers beyond Doom's, for when its library is not there to list them."""

from __future__ import annotations

_STEALTH = "Arachnotron Archvile Baron Cacodemon ChaingunGuy Demon HellKnight DoomImp Fatso"
_STEALTH += " Revenant ShotgunGuy ZombieMan"
_MARINES = "Fist Berserk Chainsaw Pistol Shotgun SSG Chaingun Rocket Plasma Railgun BFG"

CLASSES = {
    **{118: "ZBridge", 5010: "Pistol", 5050: "Stalagmite", 9037: "BetaSkull"},
    **{5061: "InvisibleBridge32", 5064: "InvisibleBridge16", 5065: "InvisibleBridge8"},
    **{9001: "MapSpot", 9013: "MapSpotGravity", 9043: "TeleportDest3", 9044: "TeleportDest2"},
    **{9990: "InvisibleBridge", 9991: "CustomBridge", 9100: "ScriptedMarine"},
    **{9050 + at: f"Stealth{it}" for at, it in enumerate(_STEALTH.split())},
    **{9101 + at: f"Marine{it}" for at, it in enumerate(_MARINES.split())},
}

_LIGHTS = [(first, first + 4) for first in range(9800, 9880, 10)]
# The first and last of each run: sounds, slopes, cameras, polyobjects, lights, sector actions.
_MARKERS = (
    *((1400, 1409), (1411, 1411), (1500, 1505), (5001, 5002), (5004, 5004), (5006, 5006)),
    *((9024, 9033), (9038, 9041), (9045, 9048), (9070, 9078), (9080, 9084), (9200, 9200)),
    *((9300, 9303), (9500, 9503), (9510, 9511), (9600, 9605), *_LIGHTS, (9825, 9825)),
    *((9876, 9876), (9881, 9881), (9890, 9890), (9982, 9983), (9988, 9989), (9992, 9999)),
    *((14001, 14067), (14101, 14165), (32000, 32000)),
)
ID24 = range(-28672, -28618)  # Legacy of Rust's things


def is_marker(number: int) -> bool:
    return any(first <= number <= last for first, last in _MARKERS)

"""The names that DECOHack's own includes give to the stock game's things and states."""

from __future__ import annotations

from functools import cache

from painchance.engines.doom import stock
from painchance.engines.doom.eternity_defs import as_frame
from painchance.mods.decohack.outline import whole_number
from painchance.spelling import name_key

FIRST_EXTRA, LAST_EXTRA = 151, 250
_DOOMS_FRAMES = 967
_MOST_THINGS = 0x7FFFFFFE

# Doom's mobjtype_t, and what later ports added to it, from thing 1.
_TYPES = (
    *("PLAYER", "POSSESSED", "SHOTGUY", "VILE", "FIRE", "UNDEAD", "TRACER", "SMOKE", "FATSO"),
    *("FATSHOT", "CHAINGUY", "TROOP", "SERGEANT", "SHADOWS", "HEAD", "BRUISER", "BRUISERSHOT"),
    *("KNIGHT", "SKULL", "SPIDER", "BABY", "CYBORG", "PAIN", "WOLFSS", "KEEN", "BOSSBRAIN"),
    *("BOSSSPIT", "BOSSTARGET", "SPAWNSHOT", "SPAWNFIRE", "BARREL", "TROOPSHOT", "HEADSHOT"),
    *("ROCKET", "PLASMA", "BFG", "ARACHPLAZ", "PUFF", "BLOOD", "TFOG", "IFOG", "TELEPORTMAN"),
    *("EXTRABFG", *(f"MISC{it}" for it in range(13)), "INV", "MISC13", "INS"),
    *("MISC14", "MISC15", "MISC16", "MEGA", "CLIP", *(f"MISC{it}" for it in range(17, 26))),
    *("CHAINGUN", "MISC26", "MISC27", "MISC28", "SHOTGUN", "SUPERSHOTGUN"),
    *(f"MISC{it}" for it in range(29, 87)),
    *("PUSH", "PULL", "DOGS", "PLASMA1", "PLASMA2", "SCEPTRE", "BIBLE", "MUSICSOURCE", "GIBDTH"),
)
_WEAPONS = ("FIST", "PISTOL", "SHOTGUN", "CHAINGUN", "MISSILE", "PLASMA", "BFG", "CHAINSAW")
# Most of <friendly>'s names are ours too. These are the others that take part in fights.
_FRIENDLY = {"REVENANT_ROCKET": 7, "SSNAZI": 24, "DEMONSPAWNER": 27, "HELPER_DOG": 140}


def stock_number(kind: str, name: str) -> int | None:
    known = _numbers().get(kind, {})
    if kind == "thing" and name.upper().startswith("MTF_"):
        return known.get(f"mtf_{name_key(name[4:])}")
    return known.get(name.lower())


def frame_number(name: str) -> int | None:
    """Of a number, or of a name such as S_TROO_ATK3."""
    return _frames().get(name.upper()) if name.upper().startswith("S_") else whole_number(name)


@cache
def _frames() -> dict[str, int]:
    """EDF keeps Doom's names for them."""
    frames = stock.eternity(heretic=False).frames.values()
    return {as_frame(it).edf_name: it.number for it in frames if it.number < _DOOMS_FRAMES}


@cache
def _numbers() -> dict[str, dict[str, int]]:
    game = stock.doom()
    things = {f"mt_{it.lower()}": number for number, it in enumerate(_TYPES, 1)}
    del things["mt_misc78"]  # to which DECOHack 0.48 gives the number of MT_MISC77
    things |= {f"mtf_{name_key(name)}": number for name, number in _FRIENDLY.items()}
    for number, thing in game.things.items():
        things[thing.class_name.lower()] = number
        for name in filter(None, (thing.name, thing.class_name, thing.title, *thing.aliases)):
            things.setdefault(f"mtf_{name_key(name)}", number)
    for number in range(FIRST_EXTRA, LAST_EXTRA + 1):
        things |= {f"{it}_extra{number - FIRST_EXTRA:02}": number for it in ("mt", "mtf")}
    weapons = {f"wp_{it.lower()}": at for at, it in enumerate((*_WEAPONS, "SUPERSHOTGUN"))}
    weapons |= {it.class_name.lower(): it.number for it in game.weapons}
    ammo = {f"am_{it}": number for number, it in enumerate(("clip", "shell", "cell", "misl"))}
    return {"thing": things | {"things_max": _MOST_THINGS}, "weapon": weapons, "ammo": ammo}

"""Small maps of given things, in each format."""

import struct

import painchance
from painchance.engines.doom.duel import room
from painchance.formats.mapdata import MapThing, write_map
from painchance.formats.wad import write_wad

ZOMBIE, SERGEANT, IMP, DEMON, BARON, SOUL, KEEN = 3004, 9, 3001, 3002, 3003, 3006, 72
CLIP, BULLET_BOX, ROCKET_BOX, CELL_PACK, BACKPACK = 2007, 2048, 2046, 17, 8
SHOTGUN, LAUNCHER, PLASMA, CHAINSAW, BERSERK = 2001, 2003, 2004, 2005, 2023
EASY, HARD, ALL, MULTIPLAYER, FRIEND = 1, 4, 7, 16, 128
HEAD = "Patch File for DeHackEd v3.0\nDoom version = 2021\nPatch format = 6\n\n"


def doom_map(things, name="MAP01"):
    """Each thing is an editor number, or that and its options."""
    pairs = [it if isinstance(it, tuple) else (it, ALL) for it in things]
    placed = [MapThing(128 * (n % 7) + 128, 128 * (n // 7), 0, *it) for n, it in enumerate(pairs)]
    lumps = write_map(room.build_room([MapThing(0, 0, 0, 1), *placed], turned=False))
    return [(name, b""), *lumps[1:]]


def hexen_map(things, name="MAP01"):
    """Each thing is an editor number and its options."""
    lumps = dict(doom_map([], name))
    lumps["THINGS"] = b"".join(struct.pack("<7h6x", 0, 0, 0, 0, 0, *it) for it in things)
    lines = struct.iter_unpack("<3H4x2H", lumps["LINEDEFS"])
    lumps["LINEDEFS"] = b"".join(struct.pack("<3H6x2H", *it) for it in lines)
    return [*lumps.items(), ("BEHAVIOR", b"ACS\0\x08\0\0\0" + bytes(8))]


def udmf_map(things, name="MAP01"):
    """Each thing is its fields."""
    text = 'namespace = "zdoom"; sector { texturefloor = "A"; textureceiling = "A"; }'
    for n, (x, y) in enumerate([(-99, -99), (-99, 99), (99, 0)]):
        text += f"vertex {{ x = {x}.0; y = {y}.0; }} sidedef {{ sector = 0; }}\n"
        text += f"linedef {{ v1 = {n}; v2 = {(n + 1) % 3}; sidefront = {n}; }}\n"
    text += "".join(f"thing {{ x = 0.0; y = 0.0; single = true; {it} }}\n" for it in things)
    return [(name, b""), ("TEXTMAP", text.encode()), ("ENDMAP", b"")]


def write(folder, lumps, file="maps.wad", **texts):
    path = folder / file
    path.write_bytes(write_wad([*lumps, *((name, it.encode()) for name, it in texts.items())]))
    return path


def budgets(folder, things, rules=None, skill=None, trials=4, **texts):
    path = write(folder, doom_map(things), **texts)
    game = painchance.load(path, rules=rules, engine_pk3="none" if rules == "gzdoom" else None)
    return game.map(trials=trials, skill=skill, jobs=1).maps[0]


def budget(folder, things, rules=None, trials=4, **texts):
    return budgets(folder, things, rules, 4, trials, **texts).skill(4)

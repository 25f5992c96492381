"""Editor numbers and line specials, in the groups that the scenarios draw from."""

PLAYER, TELEPORT_SPOT, BARREL, CHAINGUN, DOG, PUSHER, PULLER = 1, 14, 2035, 2002, 888, 5001, 5002
ZOMBIEMAN, IMP, DEMON, CACODEMON, LOST_SOUL, BARON = 3004, 3001, 3002, 3005, 3006, 3003
REVENANT, ARCH_VILE, PAIN_ELEMENTAL, MANCUBUS, ARACHNOTRON = 66, 64, 71, 67, 68
MONSTERS = (
    *(ZOMBIEMAN, IMP, DEMON, 9) * 3, 65, 58, 69, CACODEMON, LOST_SOUL, BARON, REVENANT, ARCH_VILE,
    PAIN_ELEMENTAL, MANCUBUS, ARACHNOTRON,
)  # fmt: skip
OTHER_PLAYERS = (2, 3, 4)  # where MBF's dogs start
KEYS = (5, 6, 13, 38, 39, 40)
GEAR = (8, 2001, 82, CHAINGUN, 2003, 2004, 2005, 2006, 17, 17, 2046, 2046, 2048, 2049)
ITEMS = (*GEAR, *KEYS, 2011, 2012, 2013, 2014, 2015, 2018, 2019, 2022, 2023, 2024, 2025, 83)
FRIEND = 128  # among a thing's options

EXITS = (11, 51, 52, 124, 197, 198)
TELEPORTS = (39, 97, 125, 126, 174, 195, 207, 208, 209, 210, 243, 244, *range(262, 270))
CLASSIC = tuple(n for n in (*range(1, 273), 1024, 1025, 1026) if n not in EXITS + TELEPORTS)
LOCKS = (26, 27, 28, 32, 33, 34, 99, 133, 134, 135, 136, 137)
CONTROLS = (*range(214, 219), *range(223, 227), *range(245, 255), 213, 242, 252, 253, 261)
GENERALIZED = {
    "crushers": range(0x2F80, 0x3000),
    "stairs": range(0x3000, 0x3400),
    "lifts": range(0x3400, 0x3800),
    "locks": range(0x3800, 0x3C00),
    "doors": range(0x3C00, 0x4000),
    "ceilings": range(0x4000, 0x6000),
    "floors": range(0x6000, 0x8000),
}

# Freedoom has all of these, and they are 128, 72, 16 and 128 high.
TEXTURES = ("STARTAN3", "DOOR3", "STEP2", "BROWN1", "-")
FLATS = ("FLOOR4_8", "FLOOR4_8", "FLOOR4_8", "FLAT1")

"""The keys of each block, and the fields of the definitions that they set."""

from __future__ import annotations

from typing import NamedTuple

from painchance.engines.doom import defs


class Field(NamedTuple):
    key: str  # as DeHackEd spells it
    name: str  # the definition's field; empty where the key has no bearing on play
    flags: dict[str, int] | None = None  # the names that may stand for its bits
    words_are_zero: bool = False  # rather than a mistake that is refused


Fields = dict[str, Field]  # by key, in lower case


def table(*rows: Field) -> Fields:
    return {row.key.lower(): row for row in rows}


_THING_BITS = defs.flag_bits(defs.THING_FLAGS)
# Boom's names for the top bits. Two of them name bits that the engine keeps apart from MBF's
# TOUCHY and BOUNCES, and never reads.
_BOOM_BITS = {
    "TRANSLATION": _THING_BITS["TRANSLATION1"],
    "UNUSED1": _THING_BITS["TRANSLATION2"],
    "UNUSED2": 0,
    "UNUSED3": 0,
    "UNUSED4": _THING_BITS["TRANSLUCENT"],
}

THING = table(
    Field("ID #", "editor_number"),
    Field("Initial frame", "spawn_frame"),
    Field("Hit points", "health"),
    Field("First moving frame", "see_frame"),
    Field("Alert sound", "see_sound"),
    Field("Reaction time", "reaction_time"),
    Field("Attack sound", "attack_sound"),
    Field("Injury frame", "pain_frame"),
    Field("Pain chance", "pain_chance"),
    Field("Pain sound", "pain_sound"),
    Field("Close attack frame", "melee_frame"),
    Field("Far attack frame", "missile_frame"),
    Field("Death frame", "death_frame"),
    Field("Exploding frame", "gib_frame"),
    Field("Death sound", "death_sound"),
    Field("Speed", "speed"),
    Field("Width", "radius"),
    Field("Height", "height"),
    Field("Mass", "mass"),
    Field("Missile damage", "damage"),
    Field("Action sound", "active_sound"),
    Field("Bits", "flags", _THING_BITS | _BOOM_BITS),
    Field("Respawn frame", "raise_frame"),
    Field("Dropped item", "drop"),
    Field("Infighting group", "infighting_group"),
    Field("Projectile group", "projectile_group"),
    Field("Splash group", "splash_group"),
    Field("MBF21 Bits", "flags2", defs.flag_bits(defs.THING_FLAGS2)),
    Field("Rip sound", "rip_sound"),
    Field("Fast speed", "fast_speed"),
    Field("Melee range", "melee_range"),
    Field("Blood color", ""),
)

SLOTS = frozenset({"misc1", "misc2", *(f"arg{n}" for n in range(1, 9))})

FRAME = table(
    Field("Sprite number", "sprite"),
    Field("Sprite subnumber", "subframe"),
    Field("Duration", "tics"),
    Field("Next frame", "next"),
    Field("Unknown 1", "misc1"),
    Field("Unknown 2", "misc2"),
    *(Field(f"Args{n}", f"arg{n}") for n in range(1, 9)),
    Field("MBF21 Bits", "flags", defs.flag_bits(defs.FRAME_FLAGS)),
)

POINTER = table(Field("Codep Frame", "action"))

WEAPON = table(
    Field("Ammo type", "ammo"),
    # DeHackEd named these two the wrong way round.
    Field("Deselect frame", "raise_frame"),
    Field("Select frame", "lower_frame"),
    Field("Bobbing frame", "ready_frame"),
    Field("Shooting frame", "fire_frame"),
    Field("Firing frame", "flash_frame"),
    Field("Ammo per shot", "ammo_per_shot"),
    Field("MBF21 Bits", "flags", defs.flag_bits(defs.WEAPON_FLAGS)),
)

AMMO = table(Field("Max ammo", "maximum"), Field("Per ammo", "per_clip"))

MISC = table(
    Field("Initial Health", "initial_health"),
    Field("Initial Bullets", "initial_bullets"),
    Field("Max Health", "max_health"),
    Field("Max Armor", "max_armor"),
    Field("Green Armor Class", "green_armor_class"),
    Field("Blue Armor Class", "blue_armor_class"),
    Field("Max Soulsphere", "max_soulsphere"),
    Field("Soulsphere Health", "soulsphere_health"),
    Field("Megasphere Health", "megasphere_health"),
    Field("God Mode Health", "god_mode_health"),
    Field("IDFA Armor", "idfa_armor"),
    Field("IDFA Armor Class", "idfa_armor_class"),
    Field("IDKFA Armor", "idkfa_armor"),
    Field("IDKFA Armor Class", "idkfa_armor_class"),
    Field("BFG Cells/Shot", "bfg_cells"),
    Field("Monsters Infight", "species_infight"),
)

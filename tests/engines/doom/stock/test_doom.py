"""The stock content against the tables that were read from dsda-doom's memory."""

import csv
from pathlib import Path

from painchance.engines.doom import defs, stock
from painchance.engines.doom.sim.ids import flags

THING_COLUMNS = {
    "doomednum": "editor_number",
    "spawnhealth": "health",
    "reactiontime": "reaction_time",
    "painchance": "pain_chance",
    "fastspeed": "fast_speed",
    "meleerange": "melee_range",
    "mbf21_flags": "flags2",
    "droppeditem": "drop",
    "xdeathstate": "gib_frame",
    **{name: name for name in ("speed", "radius", "height", "mass", "damage", "flags")},
    **{f"{use}sound": f"{use}_sound" for use in defs.THING_SOUNDS},
    **{f"{label}state": f"{label}_frame" for label in defs.THING_LABELS if label != "gib"},
}
GROUPS = ("infighting_group", "projectile_group", "splash_group")


def table(name):
    with open(Path(__file__).parent / "tables" / f"{name}.tsv", encoding="ascii") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_things():
    rows, things = table("things"), stock.doom().things
    assert list(things) == [int(row["thing"]) for row in rows]
    assert set(rows[0]) == {"thing", "flag_names", "mbf21_flag_names", *THING_COLUMNS, *GROUPS}
    for row, thing in zip(rows, things.values(), strict=True):
        ours = {column: getattr(thing, name) for column, name in THING_COLUMNS.items()}
        assert ours == {column: int(row[column]) for column in THING_COLUMNS}, thing.name
        assert "+".join(defs.flag_names(thing.flags, defs.THING_FLAGS)) == row["flag_names"]
        assert "+".join(defs.flag_names(thing.flags2, defs.THING_FLAGS2)) == row["mbf21_flag_names"]
        for group in GROUPS:
            assert getattr(thing, group) == {"0": None, "1": "barons"}[row[group]], thing.name


def test_frames():
    game = stock.doom()
    ours = [
        {
            "frame": frame.number,
            "sprite": frame.sprite,
            "sprite_name": game.sprites[frame.sprite],
            "subframe": frame.subframe,
            "tics": frame.tics,
            "action": frame.action,
            "next": frame.next,
            "misc1": frame.slots.get("misc1", 0),
            "misc2": frame.slots.get("misc2", 0),
            "mbf21_flags": frame.flags,
        }
        for frame in game.frames.values()
    ]
    assert [{key: str(value) for key, value in row.items()} for row in ours] == table("frames")
    assert game.frame_count == len(ours)


def test_weapons():
    ours = [
        [
            *(it.number, it.ammo, it.raise_frame, it.lower_frame, it.ready_frame, it.fire_frame),
            *(it.flash_frame, it.ammo_per_shot, it.flags),
            "+".join(defs.flag_names(it.flags, defs.WEAPON_FLAGS)),
        ]
        for it in stock.doom().weapons
    ]
    assert [list(map(str, row)) for row in ours] == [list(it.values()) for it in table("weapons")]


def test_ammo_sprites_and_sounds():
    game = stock.doom()
    assert [(it.number, it.maximum, it.per_clip) for it in game.ammo] == [
        tuple(map(int, row.values())) for row in table("ammo")
    ]
    assert game.sprites == {int(row["sprite"]): row["name"] for row in table("sprites")}
    assert game.sounds == {int(row["sound"]): row["name"] for row in table("sounds")}
    assert game.sprites[defs.INVISIBLE_SPRITE] == "TNT1"


def test_each_frame_has_its_own_label():
    frames = stock.doom().frames
    assert frames[456].label == "imp.pain+1"
    assert len({frame.label for frame in frames.values()}) == len(frames)


def test_the_simulator_numbers_flags_the_same_way():
    for names in (defs.THING_FLAGS, defs.THING_FLAGS2, defs.WEAPON_FLAGS):
        assert {name: getattr(flags, name) for name in names} == defs.flag_bits(names)

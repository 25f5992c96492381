"""Eternity's stock content against tables that were read out of the running engine."""

import csv
from pathlib import Path

import pytest

from painchance.engines.doom import defs, stock
from painchance.engines.doom import eternity_defs as edf

THING_COLUMNS = {
    "doomednum": "editor_number", "spawnhealth": "health", "reactiontime": "reaction_time",
    "painchance": "pain_chance", "speed": "speed", "radius": "radius", "height": "height",
    "correct_height": "true_height", "meleerange": "melee_range", "mass": "mass",
    "damage": "damage", "damagemod": "damage_dice", "missileheight": "missile_height",
    "bulletzoffset": "bullet_height", "topdamage": "top_damage", "translucency": "alpha",
    "topdamagemask": "top_damage_mask", "respawntime": "respawn_tics",
    "respawnchance": "respawn_chance", "alphavelocity": "alpha_speed",
    **{f"{use}sound": f"{use}_sound" for use in defs.THING_SOUNDS},
}  # fmt: skip
LIT_BY_FREEDOOM = {185, 419, 685, 687, 689}


def table(name, heretic=True):
    with open(Path(__file__).parent / "eternity_tables" / f"{name}.tsv", encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [row for row in rows if heretic or row["set"] == "doom"]


@pytest.fixture(params=[False, True], ids=["doom", "with-heretic"])
def heretic(request):
    return request.param


def test_things(heretic):
    game, rows = stock.eternity(heretic), table("things", heretic)
    assert sorted(game.things) == sorted(int(row["number"]) for row in rows)
    all_extras = table("thing_extras")
    types = {it.values.get("num"): name for name, it in game.section("damagetype").items()}
    for row in rows:
        thing = game.things[int(row["number"])]
        extras = [it for it in all_extras if it["thing"] == row["name"]]
        assert (thing.edf_name, thing.parent) == (row["name"], row["parent"].lower())
        for column, name in THING_COLUMNS.items():
            assert getattr(thing, name) == int(row[column]), (row["name"], column)
        assert thing.flag_fields == [int(row[f"flags{n}"]) for n in ("", 2, 3, 4, 5)]
        assert (thing.gib_health, int(row["gibhealth"])) == (None, -thing.health)
        assert (thing.on_massacre, thing.damage_special) == (
            row["nukespec"],
            row["dmgspecial"].lower(),
        )
        assert bool(thing.missile_type) == bool(int(row["missiletype"]))
        if int(row["mod"]) < 100:  # the engine makes the others' numbers up
            assert thing.damage_type == types.get(int(row["mod"]), "")

        labels = {k.removesuffix("state"): int(v) for k, v in row.items() if k.endswith("state")}
        labels |= {it["key"].lower(): int(it["value"]) for it in extras if it["kind"] == "state"}
        assert thing.all_labels() == {label: frame for label, frame in labels.items() if frame}
        drops = [(it["key"].lower(), it["value"]) for it in extras if it["kind"] == "drop"]
        assert drops == [(i, f"chance={c} amount={a} toss={t:d}") for i, c, a, t in thing.drops]
        fast = [it["value"] for it in extras if it["kind"] == "fast_speed"]
        ours = f"normal={thing.speed >> 16} fast={thing.fast_speed >> 16}"
        assert fast == [ours] * (thing.fast_speed != -1), row["name"]
        shifts = [int(it["value"]) for it in extras if it["key"] == "aimshift"]
        assert [thing.aim_shift] == (shifts or [-1])


def test_frames_and_their_order(heretic):
    game, rows = stock.eternity(heretic), table("frames", heretic)
    winners = {row["number"]: row for row in rows}  # Heretic's come later than the blanks
    rows = [row for row in rows if winners[row["number"]] is row]
    named = [int(row["number"]) for row in rows if not row["name"].startswith("{")]
    assert list(game.frames)[: len(named)] == named
    assert sorted(game.frames) == sorted(map(int, winners))
    for row in rows:
        frame = game.frames[int(row["number"])]
        bright = 0 if frame.number in LIT_BY_FREEDOOM else int(row["bright"])
        assert (frame.edf_name or "{") == (row["name"] if row["name"][0] != "{" else "{")
        assert game.sprites[frame.sprite] == row["sprite"]
        assert frame.subframe == int(row["subframe"]) | bright * defs.BRIGHT
        assert (frame.tics, frame.next) == (int(row["tics"]), int(row["next"]))
        assert (frame.action[2:].lower(), ",".join(frame.args)) == (
            row["action"].lower(),
            row["args"],
        )
        assert (frame.slots, row["misc1"], row["misc2"]) == ({}, "0", "0")
        assert frame.flags == int(row["halved_when_fast"])


def test_weapons(heretic):
    weapons = sorted(stock.eternity(heretic).weapons, key=lambda it: it.id)
    for weapon, row in zip(weapons, table("weapons", heretic), strict=True):
        numbers = {key: int(value) for key, value in row.items() if value.lstrip("-").isdigit()}
        assert (weapon.edf_name, weapon.ammo_name) == (row["name"], row["ammo"].lower())
        assert numbers == {
            "id": weapon.id,
            "number": weapon.patch_number,
            "ammo_per_shot": weapon.ammo_per_shot,
            "upstate": weapon.raise_frame,
            "downstate": weapon.lower_frame,
            "readystate": weapon.ready_frame,
            "attackstate": weapon.fire_frame,
            "flashstate": weapon.flash_frame,
            "holdstate": weapon.labels.get("hold", 0),
            "recoil": weapon.recoil,
            "selection_order": weapon.selection_order,
        }
        flags = defs.flag_names(weapon.flags, edf.WEAPON_FLAGS)
        assert set(flags) == set(filter(None, row["flag_names"].split("|")))


def test_sounds(heretic):
    ours = {name: number for number, name in stock.eternity(heretic).sounds.items() if number}
    made_up = {name: -1 for name, number in ours.items() if number >= edf.FIRST_MADE_UP_NUMBER}
    assert ours | made_up == {it["name"]: int(it["number"]) for it in table("sounds", heretic)}


def test_flags():
    ours = {(name, at, bit) for at, bits in enumerate(edf.FLAG_BITS) for name, bit in bits.items()}
    rows = table("flags")
    assert ours == {(it["name"], int(it["field"][5:] or 1) - 1, int(it["mask"], 16)) for it in rows}


def test_actions_and_what_a_boss_cube_hatches():
    game = stock.eternity(False)
    assert list(game.actions) == [row["name"] for row in table("actions")]
    rows = table("boss_spawner")
    assert list(game.hatchlings) == [(int(it["chosen_below"]), it["thing"].lower()) for it in rows]


def test_every_name_in_a_record_is_defined(heretic):
    game = stock.eternity(heretic)
    items, things = game.section("item"), {it.edf_name.lower() for it in game.things.values()}
    weapons = {it.edf_name.lower() for it in game.weapons}
    known = dict.fromkeys(("thingtype", "smallclass", "baseclass", "chunkclass", "types"), things)
    known |= dict.fromkeys(("sound", "smallsound"), tuple(game.sounds.values()))
    known |= dict.fromkeys(("weapon", "changeweapon"), weapons)
    known |= {"effects": items, "ammo": items, "sprite": set(game.sprites.values())}
    for record in (it for section in game.records.values() for it in section.values()):
        for key in record.values.keys() & known.keys():
            value = record.values[key]
            assert set([value] if isinstance(value, str) else value) <= set(known[key]), record


def test_the_doom_stock_is_left_as_it_was():
    stock.eternity(True)
    assert (stock.doom().frames[47].tics, len(stock.doom().sprites)) == (5, 245)

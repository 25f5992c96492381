"""What `map` counts."""

import pytest

import painchance
from tests.budget import maps as m
from tests.support import compiled_only, need_engine, need_iwad
from tools.reference.dsda import map_counts

EVERY_RULES = pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity", "gzdoom"])
NONE = {"bullets": 0, "shells": 0, "rockets": 0, "cells": 0}


@EVERY_RULES
def test_supplies_drops_and_the_skills_multiplier(tmp_path, rules):
    things = [m.ZOMBIE, m.SERGEANT, (m.IMP, m.HARD), (m.BARON, m.ALL | m.MULTIPLAYER)]
    things += [m.SHOTGUN, m.BACKPACK, (m.CELL_PACK, m.EASY), 2012, 2014, 83, m.BERSERK, 2018, 2015]
    found = m.budgets(tmp_path, things, rules, trials=1)
    assert [(it.monsters, it.hit_points) for it in found.skills] == [(2, 50)] * 3 + [(3, 110)] * 2
    assert found.skill(4).ammo == {"bullets": 15, "shells": 16, "rockets": 1, "cells": 20}
    assert found.skill(1).ammo == {"bullets": 30, "shells": 32, "rockets": 2, "cells": 240}
    assert found.skill(5).ammo == {"bullets": 30, "shells": 32, "rockets": 2, "cells": 40}
    assert (found.skill(4).health, found.skill(4).armor) == (25 + 1 + 200 + 100, 200 + 100 + 1)


@pytest.mark.parametrize(("rules", "kills"), [("vanilla", 1), ("mbf21", 0), ("gzdoom", 1)])
def test_friends_and_lost_souls_count_as_in_each_engine(tmp_path, rules, kills):
    found = m.budget(tmp_path, [(m.IMP, m.ALL | m.FRIEND), m.SOUL], rules)
    assert found.monsters == kills
    assert len(found.foes) == (2 if rules == "vanilla" else 1)


def test_hexen_and_udmf_maps(tmp_path):
    single, cooperative = 0x100, 0x200
    hexen = m.hexen_map([(m.IMP, m.HARD | single), (m.BARON, m.ALL | cooperative)])
    fields = ["skill1 = true;", "skill5 = true; health = 2.5;", "skill5 = true; health = -7.0;"]
    fields += ["skill4 = true; nocount = true;", "skill4 = true; friend = true;"]
    udmf = m.udmf_map([f"type = {m.IMP}; {it}" for it in fields], "MAP02")
    game = painchance.load(m.write(tmp_path, hexen + udmf), rules="gzdoom", engine_pk3="none")
    first, second = game.map(trials=2, jobs=1).maps
    assert (first.format, second.format) == ("Hexen", "UDMF")
    assert [it.hit_points for it in first.skills] == [0, 0, 0, 60, 60]
    assert [it.hit_points for it in second.skills] == [60, 0, 0, 0, 157]
    assert second.skill(4).foes[0].count == 1
    tough = second.skill(5)
    assert tough.needed["bullets"] == pytest.approx(tough.foes[0].costs[0].rounds * 157 / 60)


def test_a_patchs_numbers_amounts_and_drops(tmp_path):
    patch = "Thing 12\nID # = 7000\nHit points = 99\nDropped item = 71\n\nAmmo 1\nPer ammo = 3\n"
    found = m.budget(tmp_path, [7000, m.IMP], DEHACKED=m.HEAD + patch)
    assert (found.monsters, found.hit_points, found.ammo) == (1, 99, NONE | {"shells": 15})
    assert "3001" in found.doubts[0]


@pytest.mark.parametrize(("line", "points"), [("Hit points = -5", 0), ("Bits = COUNTKILL", 60)])
def test_a_kill_that_cannot_be_made_is_told(tmp_path, line, points):
    found = m.budget(tmp_path, [m.IMP], DEHACKED=f"{m.HEAD}Thing 12\n{line}\n")
    assert (found.monsters, found.hit_points, found.foes, len(found.doubts)) == (1, points, (), 1)


def test_a_patchs_random_spawner_is_fought_but_is_no_kill(tmp_path):
    patch = """Thing 200\nID # = 7000\nInitial frame = 2000\nHit points = 1000\n
Frame 2000\nDuration = 1\nNext frame = 2001\n
Frame 2001\nDuration = 0\nNext frame = 2002\nUnknown 1 = 2003\nUnknown 2 = 128\n
Frame 2002\nDuration = 1\nNext frame = 0\nUnknown 1 = 2\n
Frame 2003\nDuration = 1\nNext frame = 0\nUnknown 1 = 12\n
[CODEPTR]\nFrame 2001 = RandomJump\nFrame 2002 = Spawn\nFrame 2003 = Spawn\n"""
    found = m.budget(tmp_path, [7000] * 10, DEHACKED=m.HEAD + patch)
    counts = {it.name: it.count for it in found.foes}
    assert found.monsters == 0
    assert counts == pytest.approx({"imp": 5, "zombieman": 5}, abs=1)
    assert found.ammo["bullets"] == round(5 * counts["zombieman"])


def test_edfs_numbers_and_drops(tmp_path):
    edf = """stdinclude("root.edf") setdialect("ALFHEIM")
thingtype Big : DoomImp, 7000 { spawnhealth 500; dropitem AmmoShellBox }
thingdelta { name AmmoClip; doomednum 7001 }"""
    found = m.budget(tmp_path, [7000, 7001], EDFROOT=edf)
    assert (found.hit_points, found.ammo) == (500, NONE | {"bullets": 10, "shells": 20})


def test_replacements_spawners_and_a_mods_own_ammunition(tmp_path):
    decorate = """
actor Mix : RandomSpawner replaces DoomImp { DropItem "Demon", 255, 3  DropItem "Big", 255, 1 }
actor Big : BaronOfHell { Health 550  DropItem "Nails" }
actor Nails : Ammo 7001 { Inventory.Amount 30  Inventory.MaxAmount 200
  States { Spawn: CLIP A -1
  Stop } }
actor Nailgun : Chaingun { Weapon.AmmoType "Nails"  Weapon.AmmoGive 7 }
"""
    texts = {"DECORATE": decorate, "MAPINFO": "DoomEdNums { 7002 = Nailgun }"}
    found = m.budget(tmp_path, [m.IMP] * 4 + [7001, 7002], "gzdoom", **texts)
    assert {it.name: it.count for it in found.foes} == {"Big": 1, "Demon": 3}
    assert (found.monsters, found.hit_points) == (4, 1000)
    assert found.ammo == NONE | {"Nails": 15 + 30 + 7}
    assert found.needed["Nails"] > 0


def test_mapinfos_skills(tmp_path):
    skills = """clearskills
skill one { SpawnFilter = Hard  AmmoFactor = 3  MonsterHealth = 2  Name = "1" }
skill two { SpawnFilter = Easy  ReplaceActor = "DoomImp", "Demon"  Name = "2" }"""
    things = [m.IMP, m.CLIP, (m.BARON, m.HARD)]
    found = m.budgets(tmp_path, things, "gzdoom", trials=1, ZMAPINFO=skills)
    assert [(it.hit_points, it.ammo["bullets"]) for it in found.skills[:2]] == [
        (2120, 30),
        (150, 10),
    ]


def test_the_first_doom_lacks_doom_iis_monsters(tmp_path):
    game = painchance.load(m.write(tmp_path, m.doom_map([m.IMP, 66], "E1M1")))
    found = game.map(iwad=need_iwad("freedoom1.wad"), trials=1, skill=4)
    assert [it.skill(4).hit_points for it in found.maps] == [60]


@pytest.mark.conformance
@pytest.mark.parametrize(("iwad", "maps"), [("freedoom1.wad", 36), ("freedoom2.wad", 32)])
def test_every_freedoom_map_has_dsda_dooms_total_on_every_skill(iwad, maps):
    need_engine()
    counts = list(map_counts.compare(iwad))
    assert len(counts) == 5 * maps
    assert [it for it in counts if it.ours != it.theirs] == []


@compiled_only
def test_trying_a_monster_that_splits_without_end_stops_with_a_doubt(tmp_path):
    patch = """Thing 12\nDeath frame = 2000\n
Frame 2000\nDuration = 1\nNext frame = 2001\nArgs1 = 12\nArgs3 = 4194304\n
Frame 2001\nDuration = 1\nNext frame = 0\nArgs1 = 12\nArgs4 = 4194304\n
[CODEPTR]\nFRAME 2000 = SpawnObject\nFRAME 2001 = SpawnObject\n"""
    path = m.write(tmp_path, m.doom_map([m.IMP]), DEHACKED=m.HEAD + patch)
    catalog = painchance.load(path)._engine.catalog()
    assert (catalog.kind(m.IMP, 4).health, len(catalog.doubts(m.IMP, 4))) == (60, 1)

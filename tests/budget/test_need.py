"""The ratio of ammunition to need, and what a diff says of it."""

import pytest

import painchance
from painchance.budget.diff import diff_maps
from painchance.engines.doom.duel.duel import DoomDuel
from tests.budget import maps as m

# Each imp that dies leaves two.
SPLITS = m.HEAD + "".join(
    f"Frame {it}\nUnknown 1 = 12\n\n[CODEPTR]\nFrame {it} = Spawn\n\n" for it in (458, 459)
)


def test_the_need_is_what_the_duel_spends(tmp_path):
    found = m.budget(tmp_path, [m.BARON] * 3 + [m.BULLET_BOX], trials=10)
    duel = painchance.load().duel("pistol", "baron", trials=10, kill_all=True, jobs=1)
    assert found.needed["bullets"] == pytest.approx(3 * duel.ammo.mean)
    assert found.ammo_ratio == pytest.approx(100 / (3 * duel.ammo.mean))


def test_ammunition_counts_only_with_a_weapon_for_it(tmp_path):
    bare, idle, armed = (
        m.budget(tmp_path, [m.BARON, *it]) for it in ([], [m.CELL_PACK], [m.CELL_PACK, m.PLASMA])
    )
    assert idle.ammo_ratio == bare.ammo_ratio < 1 < armed.ammo_ratio
    assert (idle.unusable, armed.unusable) == (("cells",), ())


def test_rockets_go_to_the_barons(tmp_path):
    found = m.budget(tmp_path, [m.BARON] * 2 + [m.ZOMBIE] * 20 + [m.LAUNCHER, m.ROCKET_BOX])
    spent = {(foe.name, it.ammo) for foe in found.foes for it in foe.costs if it.share}
    assert ("baron", "rockets") in spent
    assert ("zombieman", "rockets") not in spent


def test_a_later_form_is_needed_and_drops(tmp_path):
    patch = m.HEAD + "Frame 458\nUnknown 1 = 3\n\n[CODEPTR]\nFrame 458 = Spawn\n"
    plain, phased = (m.budget(tmp_path, [m.IMP], **it) for it in ({}, {"DEHACKED": patch}))
    assert (phased.monsters, phased.hit_points, phased.ammo["shells"]) == (1, 60, 4)
    assert phased.foes[0].costs[0].rounds > plain.foes[0].costs[0].rounds + 2


def test_melee_is_for_the_monsters_that_it_kills_safely(tmp_path):
    found = m.budget(tmp_path, [m.DEMON] * 5 + [m.BARON, m.CHAINSAW], trials=10)
    assert {it.name: it.melee for it in found.foes} == {"baron": None, "demon": "chainsaw"}
    assert found.ammo_ratio_with_melee == pytest.approx(50 / found.foes[0].costs[0].rounds)
    assert m.budget(tmp_path, [m.DEMON]).ammo_ratio_with_melee is None


@pytest.mark.parametrize("trials", [1, None])
def test_a_monster_that_splits_without_end_stops_at_the_budget(tmp_path, monkeypatch, trials):
    monkeypatch.setattr(DoomDuel, "budget", 20_000)
    found = m.budget(tmp_path, [m.IMP, m.ZOMBIE, m.CHAINSAW], trials=trials, DEHACKED=SPLITS)
    assert [it.name for it in found.unbeaten] == ["imp"]
    assert any(it.startswith("Imp") and "budget of work" in it for it in found.doubts)
    assert found.ammo_ratio > 1


def test_a_monster_that_cannot_be_killed_is_named_and_left_out(tmp_path):
    patch = m.HEAD + "Thing 13\nBits = SOLID+SHOOTABLE+COUNTKILL+NOBLOCKMAP\n"
    found = m.budget(tmp_path, [m.IMP, m.DEMON], trials=2, DEHACKED=patch)
    assert [it.name for it in found.unbeaten] == ["demon"]
    assert found.ammo_ratio == m.budget(tmp_path, [m.IMP], trials=2).ammo_ratio
    assert len(found.doubts) == 1


def test_a_monster_that_outlasts_a_fight_is_given_longer(tmp_path):
    game = painchance.load(m.write(tmp_path, m.doom_map([m.BARON])))
    found = game.map(skill=4, trials=2, max_seconds=10, jobs=1).maps[0].skill(4)
    assert found.needed["bullets"] == pytest.approx(100, abs=10)


def test_a_hanging_monster_is_reached(tmp_path):
    assert not m.budget(tmp_path, [m.KEEN], "eternity", trials=2).unbeaten


def test_a_second_trigger_spends_its_own_ammunition(tmp_path):
    decorate = """actor Combo : Chaingun 7000 { Weapon.AmmoType2 "Cell"  Weapon.AmmoUse2 1
  Weapon.AmmoGive2 100  States { AltFire: CHGG A 4 A_FireBullets(0, 0, 1, 100)
  Goto Ready } }"""
    found = m.budget(tmp_path, [m.BARON, 7000], "gzdoom", DECORATE=decorate)
    (cost,) = (it for it in found.foes[0].costs if it.ammo == "cells")
    assert (cost.weapon, cost.fire, found.unusable) == ("Combo", "alt", ())
    assert 4 <= cost.rounds <= 10


def test_a_magazine_is_fed_from_its_reserve(tmp_path):
    decorate = """actor Drum : Ammo { Inventory.MaxAmount 5 }
actor Rifle : Weapon 7000 { Weapon.AmmoType "Drum"  Weapon.AmmoUse 1  Weapon.AmmoGive 5
  Weapon.AmmoType2 "Cell"  Weapon.AmmoGive2 20  +WEAPON.AMMO_OPTIONAL  States {
  Spawn: PLAS A -1
  Stop
  Select: PLSG A 1 A_Raise
  Loop
  Deselect: PLSG A 1 A_Lower
  Loop
  Ready: PLSG A 1 A_WeaponReady
  Loop
  Fire: PLSG A 0 A_JumpIfInventory("Drum", 1, 3)
  PLSG A 20 A_TakeInventory("Cell", 5)
  PLSG A 0 A_GiveInventory("Drum", 5)
  PLSG A 4 A_FireBullets(0, 0, 1, 100, "BulletPuff", FBF_USEAMMO | FBF_NORANDOM)
  Goto Ready } }"""
    found = m.budget(tmp_path, [m.BARON, 7000], "gzdoom", DECORATE=decorate)
    assert found.ammo == {"bullets": 0, "shells": 0, "rockets": 0, "cells": 25}
    assert [it.rounds for it in found.foes[0].costs if it.ammo == "cells"] == [10]


def test_no_monsters_need_nothing(tmp_path):
    assert m.budget(tmp_path, [m.CLIP]).ammo_ratio is None


def _diff(folder, patch, **options):
    lumps = m.doom_map([m.IMP, m.BARON]) + m.doom_map([(m.BARON, m.HARD), m.DEMON], "MAP02")
    old = painchance.load(m.write(folder, lumps + m.doom_map([m.IMP], "MAP03")))
    (folder / "new.deh").write_text(m.HEAD + patch)
    new = painchance.load(*old.files, folder / "new.deh")
    return diff_maps(old._engine, new._engine, {"trials": 30, "jobs": 1} | options)


def test_a_diff_names_the_maps_and_skills_that_a_monster_is_in(tmp_path):
    found = _diff(tmp_path, "Thing 16\nHit points = 1500\n")
    places = [("MAP01", it) for it in range(1, 6)] + [("MAP02", 4), ("MAP02", 5)]
    assert [(it.map, it.skill) for it in found.changes] == places
    for it in found.changes:
        assert it.changed == ("hit_points", "ammo_ratio")
        assert it.new.hit_points == it.old.hit_points + 500
        assert 0.65 < it.new.ammo_ratio / it.old.ammo_ratio < 0.75


def test_a_diff_takes_no_noise_for_a_change(tmp_path):
    assert _diff(tmp_path, "Thing 16\nPain chance = 60\n", skill=4).changes == ()

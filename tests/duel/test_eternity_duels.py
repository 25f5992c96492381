"""Duels, demos and the arena under Eternity's rules, through the public API."""

from collections import Counter

import pytest

import painchance
from painchance.diagnostics import InputError
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.names import list_monsters, list_weapons
from painchance.formats.wad import write_wad
from tests.edf import HEAD, write
from tests.support import CASES, is_compiled, need_corpus
from tools.cases import checksums, compare

QUICK = {"trials": 3, "jobs": 1}


def test_a_heretic_name_selects_eternity():
    game = painchance.load()
    result = game.duel("ssg", "iron-lich", **QUICK)
    assert (game.rules, result.rules, result.wins.a, result.unsupported) == (
        "mbf21",
        "eternity",
        3,
        (),
    )
    assert 3 <= result.shots.min  # 700 health, and at most 300 a shot
    assert result.ammo.mean == 2 * result.shots.mean
    assert game.duel("2xgolem", "imp", **QUICK).wins.a == 3


def test_a_heretic_name_under_other_rules_or_misspelt():
    with pytest.raises(InputError, match="only Eternity has Iron lich"):
        painchance.load(rules="boom").duel("ssg", "iron-lich")
    with pytest.raises(InputError, match="did you mean Maulotaur"):
        painchance.load().duel("ssg", "maulotar")
    with pytest.raises(InputError, match="no thing 200"):
        painchance.load().duel("ssg", 200)


def test_one_who_leaves_an_heir_is_noted():
    result = painchance.load().duel("bfg", "serpent-rider", trials=1)
    assert any("leave D'Sparil" in note for note in result.notes)


@pytest.mark.parametrize("rules", ["eternity", "eternity-2008"])
def test_a_new_weapon_does_what_it_says(tmp_path, rules):
    text = """artifact Nails { artifacttype Ammo; maxamount 5 }
    weaponinfo Nailer : Pistol { ammotype Nails; ammouse 2; states @"
    Fire:
      PISG A 10 A_FireCustomBullets(pistol, always, 1, 10, 1)
      PISG A 0 A_ReFire
      goto Ready
    "@ }"""
    game = painchance.load(write(tmp_path, text), rules=rules)
    result = game.duel("Nailer", "imp", stance="pinned", **QUICK)
    assert (result.rules, result.shots.mean, result.tics_to_kill.mean, result.ammo.mean) == (
        rules,
        6,
        50,
        12,
    )


def test_he_walks_up_with_a_new_melee_weapon(tmp_path):
    text = """weaponinfo Club : Fist { states @"
    Fire:
      PUNG A 8 A_CustomPlayerMelee(10, 1, 6)
      goto Ready
    "@ }
    weapondelta { name Fist; attackstate S_PISTOL1 }"""
    assert painchance.load(write(tmp_path, text)).duel("club", "imp", **QUICK).wins.a == 3


def test_berserk_health_and_armor():
    game = painchance.load(rules="eternity")
    plain, berserk = (game.duel(it, "demon", **QUICK).shots.mean for it in ("fist", "berserk"))
    assert berserk < plain / 2
    for armor in (0, 100, 200):
        terms = {"health": 30, "armor": armor, "stance": "pinned", "distance": 128}
        result = game.duel("fist", "chaingunner", **terms, **QUICK)
        assert (result.wins.b, result.damage_taken.mean) == (3, 30)
        assert result.attacks.mean > (3 if armor else 1)


def test_a_result_owns_up_to_what_it_met(tmp_path):
    text = """thingtype Odd : DoomImp { addflags STICKYCARRY }
    framedelta { name S_TROO_DIE1; action Feathers }"""
    game = painchance.load(write(tmp_path, text))
    assert game.duel("ssg", "demon", **QUICK).unsupported == ()
    pointer, flag = sorted(game.duel("ssg", "odd", **QUICK).unsupported)
    assert "A_Feathers" in pointer and "STICKYCARRY" in flag


def test_an_export_is_refused_by_name(tmp_path):
    with pytest.raises(InputError, match="--export is not supported under the eternity rules"):
        painchance.load().duel("ssg", "golem", trial=0, export=tmp_path / "out")


def test_other_rules_do_not_read_edf(tmp_path):
    text = "thingdelta { name DoomImp; spawnhealth 1 }"
    with pytest.raises(InputError, match=r"mod\.edf: this is EDF, which only Eternity reads"):
        painchance.load(write(tmp_path, text), rules="mbf21")
    lumps = [("EDFROOT", (HEAD + text).encode()), ("DEHACKED", b"Thing 12\nMass = 5\n")]
    (tmp_path / "both.wad").write_bytes(write_wad(lumps))
    for rules, health, codes in ((None, 1, []), ("mbf21", 60, ["not-read"])):
        game = painchance.load(tmp_path / "both.wad", rules=rules)
        assert (game.arena().spawn("imp", 99).health, [it.code for it in game.notices]) == (
            health,
            codes,
        )


def test_scripts_are_the_users_functions(tmp_path):
    path = write(tmp_path, "framedelta { name S_TROO_DIE1; action StartScript(3, 1, 4, 5, 6) }")
    calls = []
    host = {"Script3": lambda *numbers: calls.append(numbers)}
    game = painchance.load(path, rules="eternity-2008", level_scripts=host)
    game.duel("pistol", "imp", trials=2, jobs=2)
    arena = game.arena()
    arena.hurt(arena.spawn("imp", 99), 60)
    assert calls == [(4, 5, 6)] * 3
    with pytest.raises(InputError, match="only the eternity-2008 rules call scripts"):
        painchance.load(path, level_scripts=host)


def test_the_stock_arena_has_heretic():
    assert painchance.load(rules="eternity").arena().spawn("pod", 99).health == 45


@pytest.mark.parametrize("as_folder", [False, True])
def test_play(tmp_path, as_folder):
    case = CASES / "eternity" / "htic-boss-death"
    files = [] if as_folder else [case / it for it in ("map.wad", "player.deh", "mod.edf")]
    result = painchance.load(*files).play(
        case if as_folder else case / "demo.lmp", trace=tmp_path / "t.csv"
    )
    ours = checksums.checksums(compare.read(tmp_path / "t.csv"), result.maps[0].tics)
    assert (result.rules, ours) == ("eternity", (case / checksums.FILE).read_bytes())
    with pytest.raises(InputError, match="Eternity's, not mbf21"):
        painchance.load(rules="mbf21").play(case)


CORPUS = {  # the monsters and weapons that each adds or changes, and what is not supported
    "a-big-mess": (39, 13, {"PowerSilent is not supported": 1, "PowerFlight is not supported": 1}),
    "egeons-awakening": (0, 4, {}),
}


@pytest.mark.parametrize("name", CORPUS)
def test_each_monster_and_weapon_of_a_published_mod_fights(name):
    folder = need_corpus("edf", name)
    game, definitions = painchance.load(folder), read_doom_mod([folder]).definitions()
    monsters = [
        it.name for it in list_monsters(definitions) if definitions.things[it.number].position
    ]
    weapons = [
        it.name for it in list_weapons(definitions) if definitions.weapons[it.number].position
    ]
    terms = {"trials": 5 if is_compiled() else 1, "jobs": 1, "distance": 512}
    results = [game.duel("chaingun", it, **terms) for it in monsters]
    results += [game.duel(it, "cacodemon", **terms) for it in weapons]
    assert [(it.a, it.b) for it in results if not (it.wins.a and it.shots.min)] == []
    assert {reason for it in results for reason in it.unsupported} == set()
    unsupported = Counter(it.message for it in game.notices if it.code == "unsupported")
    assert (len(monsters), len(weapons), unsupported) == CORPUS[name]


def test_a_note_names_the_disciple_that_a_death_leaves(tmp_path):
    (tmp_path / "mod.edf").write_text(
        'setdialect("ALFHEIM")\nenable(HERETIC)\nstdinclude("root.edf")\n'
        'thingtype Host : DoomImp, 7001\n{\nstates\n@"\nDeath:\nTROO I 8 A_GenWizard\nStop\n"@\n}'
    )
    game = painchance.load(tmp_path / "mod.edf")
    notes = game.duel("ssg", "Host", trials=1, jobs=1, max_seconds=1).notes
    assert any(game.show(349).label in it for it in notes)

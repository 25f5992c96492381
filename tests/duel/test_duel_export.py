"""An exported fight is an ordinary game: our own playback and dsda-doom both give its trace."""

import json

import pytest

import painchance
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.names import list_monsters
from painchance.formats.wad import write_wad
from tests.duel.duels import EXAMPLE, RULES, WEAPONS, stock, write_patch
from tests.support import compiled_only, need_corpus, need_engine
from tools.reference.dsda import duel_replays

MONSTERS = "imp demon chaingunner revenant pain-elemental cacodemon arch-vile mancubus".split()


def assert_replays(game, a, b, folder, **options):
    need_engine()
    game.duel(a, b, trial=3, export=folder / "case", max_seconds=20, **options)
    assert duel_replays.difference(folder / "case") is None


@pytest.mark.parametrize("number", range(len(WEAPONS)), ids=WEAPONS)
def test_each_weapon_replays_in_the_engine(tmp_path, number):
    assert_replays(stock(RULES[number % 4]), WEAPONS[number], MONSTERS[number % 8], tmp_path)


@pytest.mark.parametrize("rules", RULES)
def test_monsters_replay_in_the_engine(tmp_path, rules):
    assert_replays(stock(rules), "2xImp+Demon", "revenant", tmp_path)


@pytest.mark.parametrize("rules", ["vanilla", "mbf21"])
def test_every_option_replays_in_the_engine(tmp_path, rules):
    options = {"health": 60, "armor": 130, "skill": 5, "stance": "pinned", "distance": 50}
    assert_replays(stock(rules), "berserk", "2xImp", tmp_path, **options)


@pytest.mark.parametrize("rules", RULES)
def test_the_moving_player_replays_in_the_engine(tmp_path, rules):
    options = {"player": "skilled", "room": "pillars", "awake": True, "kill_all": True}
    assert_replays(stock(rules), "ssg+rocket", "arch-vile+pain-elemental", tmp_path, **options)


def test_a_wad_with_a_patch_and_options_replays_in_the_engine(tmp_path):
    lumps = [("DEHACKED", EXAMPLE.read_bytes()), ("OPTIONS", b"weapon_recoil 1\n")]
    (tmp_path / "mod.wad").write_bytes(write_wad(lumps))
    first = write_patch(tmp_path, "Thing 150\nHit points = 5\n\nThing 32\nMissile damage = 9\n")
    assert_replays(painchance.load(first, tmp_path / "mod.wad"), "ssg", "150", tmp_path)


@compiled_only
@pytest.mark.parametrize("name", duel_replays.CORPUS)
def test_real_mods_replay_in_the_engine(tmp_path, name):
    path = need_corpus("dehacked", name)
    monster = list_monsters(read_doom_mod([path]).definitions())[-1].number
    assert_replays(painchance.load(path), "ssg", monster, tmp_path)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("a", ["rocket", "revenant"])
def test_play_gives_the_exported_trace(tmp_path, rules, a):
    fight = stock(rules).duel(a, "imp", trial=5, export=tmp_path / "case")
    played = painchance.load().play(tmp_path / "case", trace=tmp_path / "trace.csv")
    assert (tmp_path / "trace.csv").read_bytes() == (tmp_path / "case" / "trace.csv").read_bytes()
    assert played.tics == json.loads((tmp_path / "case" / "case.json").read_text())["tics"]
    rows = [row.split(",") for row in (tmp_path / "trace.csv").read_text().splitlines()[1:]]
    assert fight.kill_tic == min(
        int(row[0]) for row in rows if row[2] == "12" and int(row[11]) <= 0
    )


def test_the_same_folder_can_be_used_again_but_no_other_file_is_lost(tmp_path):
    for trial in (1, 2):
        stock().duel("ssg", "imp", trial=trial, export=tmp_path / "case")
    assert "trial 2" in (tmp_path / "case" / "case.json").read_text()
    assert not list((tmp_path / "case").glob(".*"))
    (tmp_path / "map.wad").write_text("mine")
    with pytest.raises(painchance.InputError, match="would overwrite"):
        stock().duel("ssg", "imp", trial=1, export=tmp_path)
    assert (tmp_path / "map.wad").read_text() == "mine"
    with pytest.raises(painchance.InputError, match="cannot make the folder"):
        stock().duel("ssg", "imp", trial=1, export=tmp_path / "map.wad")


def test_included_files_go_with_the_export(tmp_path):
    write_patch(tmp_path, "Thing 12\nHit points = 333\n", "part.deh")
    game = painchance.load(write_patch(tmp_path, "INCLUDE part.deh\n"))
    game.duel("ssg", "imp", trial=0, export=tmp_path / "case")
    (tmp_path / "part.deh").unlink()
    assert painchance.load().play(tmp_path / "case").monsters[0].damage_taken == 333

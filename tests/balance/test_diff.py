"""What `diff` reports, and what it must not."""

import json
import struct
from dataclasses import replace

import pytest

import painchance
from painchance import InputError
from painchance.report.balance.diff import outcome_rows
from painchance.report.balance.sheets import diff_csv, diff_post
from painchance.report.html.balance import diff_page
from painchance.report.html.document import render
from painchance.results.balance import Change, Edit
from tests.cli.running import run
from tests.duel.duels import EXAMPLE, patched, stock, write_patch
from tests.engines.quake.mods import RELEASED as QUAKE
from tests.engines.quake.mods import table_start
from tests.support import ROOT, compiled_only

FEW = {"weapons": "ssg", "monsters": "imp,demon", "trials": 30}
SOME = {"weapons": "chaingun,ssg,plasma", "monsters": "imp,demon,cacodemon", "trials": 100}
COSMETIC = "Thing 12 (Red Imp)\nPain sound = 26\n\nFrame 442\nSprite subnumber = 32768\n"


def test_a_cosmetic_patch_leaves_play_unchanged(tmp_path):
    diff = stock().diff(patched(tmp_path, COSMETIC), **FEW)
    assert diff.identical and not diff.changed
    assert {it.property for it in diff.definitions} == {"name", "pain_sound", "state Spawn"}


@compiled_only
@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity"])
@pytest.mark.parametrize(
    ("line", "edit", "measure"),
    [
        ("Hit points = 600", ("health", "400", "600"), "shots"),
        ("Pain chance = 16", ("pain_chance", "128", "16"), "pains"),
    ],
)
def test_a_change_shows_in_that_monsters_cells_alone(tmp_path, rules, line, edit, measure):
    diff = stock(rules).diff(patched(tmp_path, f"Thing 15\n{line}\n", rules), **SOME)
    assert diff.definitions == (Edit("monster", "cacodemon", *edit),)
    assert {it.monster for it in diff.changes} == {"cacodemon"}
    assert [it.weapon for it in diff.changes if it.measure == measure] == SOME["weapons"].split(",")


@compiled_only
def test_other_dice_are_not_a_change(tmp_path):
    """Another alert sound has variants, and the draw for one shifts the whole fight."""
    patch = "Thing 13\nAlert sound = 36\n\nThing 15\nAlert sound = 36\n"
    diff = stock("vanilla").diff(patched(tmp_path, patch, "vanilla"), **SOME)
    assert not diff.identical and not diff.changed
    assert "no mean clearly does" in diff.notes[0] and "(demon, cacodemon)" in diff.notes[0]


def test_a_small_change_gets_the_digits_that_show_it():
    same = stock().diff(stock(), **FEW)
    change = Change("ssg", "imp", "pain_share", 0.274, 0.268, (-0.01, -0.002))
    assert outcome_rows(same, [change])[1][2] == "27.4% -> 26.8%"


def test_a_renamed_monster_is_the_same_monster(tmp_path):
    renamed = patched(tmp_path, EXAMPLE.read_text().replace("(Cinder Knight)", "(Ash Knight)"))
    diff = painchance.load(EXAMPLE).diff(renamed, weapons="bfg", monsters="ash-knight", trials=30)
    assert diff.identical and len(diff.after.cells) == 1


def test_a_renumbered_monster_is_the_same_monster(tmp_path):
    moved = patched(tmp_path, EXAMPLE.read_text().replace("Thing 150 (", "Thing 170 ("))
    diff = painchance.load(EXAMPLE).diff(moved, weapons="bfg", monsters="cinder-knight", trials=30)
    assert diff.identical and len(diff.after.cells) == 1
    assert "cinder-knight" not in {it.name for it in diff.definitions}


def test_a_renumbered_thing_with_no_name_is_no_edit(tmp_path):
    def mod(number, speed):
        text = f"Doom version = 2021\n\nThing {number}\nSpeed = {speed}\n\n"
        text += f"Frame 454\nArgs1 = {number}\n\n[CODEPTR]\nFRAME 454 = MonsterProjectile\n"
        return patched(tmp_path, text)

    few = {"weapons": "ssg", "monsters": "zombieman", "trials": 30}
    assert mod(300, 5).diff(mod(301, 5), **few).definitions == ()
    edits = mod(300, 5).diff(mod(300, 6), **few).definitions
    assert edits == (Edit("thing", "thing-300", "speed", "5", "6"),)


def test_a_new_monster_and_a_new_crash_are_changes(tmp_path):
    added = stock().diff(painchance.load(EXAMPLE), weapons="bfg", monsters="cinder-knight")
    assert added.changed and len(added.unmatched) == 1
    assert [it.monster for it in added.added] == ["cinder-knight"]
    broken = stock().diff(patched(tmp_path, "Thing 12\nMass = 0\n"), **FEW)
    assert broken.changed and "ssg against imp cannot be played in the new" in broken.unmatched[0]


def test_stock_takes_the_other_sides_rules(tmp_path):
    mod = write_patch(tmp_path, "actor Big : DoomImp replaces DoomImp { Health 400 }\n", "DECORATE")
    diff = painchance.load().diff(painchance.load(mod), **FEW)
    assert (diff.old_rules, diff.new_rules) == ("gzdoom", "gzdoom")
    assert {it.monster for it in diff.changes} == {"imp"}


@compiled_only
def test_quake_mods_are_compared_by_their_staggers(tmp_path):
    data = bytearray(QUAKE.read_bytes())
    place = data.index(struct.pack("<f", 1.5), table_start(data, "globals"))  # the brute's cooldown
    struct.pack_into("<f", data, place, 2.5)
    (tmp_path / "progs.dat").write_bytes(data)
    old = painchance.load(QUAKE)
    assert old.diff(old, monsters="brute", trials=64).identical
    done = run("diff", QUAKE, tmp_path, "--monsters", "brute", "--trials", 64, "--json")
    changes = {(it["measure"], it["old"], it["new"]) for it in json.loads(done.stdout)["changes"]}
    assert changes == {("cooldown_seconds", 1.5, 2.5)}


@compiled_only
def test_quake_mods_that_can_fight_have_their_fights_compared_too():
    example = painchance.load(ROOT / "examples" / "quake")
    tougher = painchance.load(ROOT / "examples" / "quake")
    engine = tougher._engine
    health = engine.parameter(engine.resolve("ogre", "monster"), "health")
    tougher._engine = engine.with_parameter(health, 2 * health.value)
    cell = {"weapons": "ssg", "monsters": "ogre", "trials": 10, "jobs": 1}
    found = example.diff(tougher, **cell)
    assert "shots" in {it.measure for it in found.changes} and found.changed
    assert (found.as_json()["fights"]["trials"], found.as_json()["trials"]) == (30, None)
    stagger = Change("normal, 9 damage", "monster_ogre", "stagger_chance", 1, 0.5, (-0.6, -0.4))
    both = replace(found, changes=(stagger, *found.changes))
    for text in (diff_csv(both), diff_post(both).markdown(), render(diff_page(both), "")):
        assert "9 damage" in text and "super shotgun" in text.lower().replace("-", " ")


@compiled_only
def test_a_quake_mod_with_no_player_still_has_its_staggers_compared():
    game = painchance.load(QUAKE)
    found = game.diff(game, monsters="ogre", trials=16)
    assert found.identical and found.not_fought and found.after is None
    with pytest.raises(InputError, match="no weapon"):
        game.diff(game, monsters="ogre", trials=16, player="casual")


def test_quake_is_compared_only_with_quake():
    with pytest.raises(InputError, match="only with another"):
        stock().diff(painchance.load(QUAKE))


def test_exit_code_follows_play(tmp_path):
    few = "--weapons", "ssg", "--monsters", "imp", "--trials", 30, "--exit-code"
    same = run("diff", "stock", write_patch(tmp_path, COSMETIC), *few)
    assert same.returncode == 0 and "Play is unchanged" in same.stdout
    other = run(
        "diff", "stock", write_patch(tmp_path, "Thing 12\nHit points = 300\n"), *few, "--json"
    )
    shots = next(it for it in json.loads(other.stdout)["changes"] if it["measure"] == "shots")
    assert other.returncode == 1
    assert (shots["weapon"], shots["monster"], shots["old"]) == ("ssg", "imp", 1)
    assert shots["new"] >= 2

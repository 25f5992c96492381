"""`tune` and `duel --sweep` on DECORATE and ZScript classes."""

from dataclasses import replace

import pytest

import painchance
from painchance import InputError
from tests.support import compiled_only

DECORATE = "actor Brute : DoomImp {{ Health 90\n{} }}\nactor Spit : DoomImpBall {{ Damage (3) }}"
ZSCRIPT = 'version "4.0"\nclass Brute : DoomImp {{ Default {{ Health 90;\n{} }} }}'


def load(tmp_path, text, name="DECORATE.txt"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return painchance.load(tmp_path / name)


@compiled_only
@pytest.mark.parametrize(("name", "text"), [("DECORATE.txt", DECORATE), ("zscript.zs", ZSCRIPT)])
def test_the_lines_give_the_tuned_duel(tmp_path, name, text):
    game = load(tmp_path, text.format(""), name)
    tuned = game.tune("ssg", "brute", "health", "shots<=1", chance=0.9, trials=200, jobs=1)
    assert tuned.met and (tuned.property, tuned.old) == ("Brute.health", 90)
    edited = load(tmp_path, text.format(tuned.patch), name)
    assert edited.duel("ssg", "brute", trials=200, seed=tuned.duel.seed) == tuned.duel


@compiled_only
def test_a_stock_class_is_replaced_by_an_heir(tmp_path):
    game = painchance.load(rules="gzdoom")
    tuned = game.tune("pistol", "imp", "pain-chance", "flinches>=2", trials=100, jobs=1)
    assert tuned.patch.startswith("actor TunedDoomImp : DoomImp replaces DoomImp")
    patched = load(tmp_path, tuned.patch)
    again = patched.duel("pistol", "imp", trials=100, seed=tuned.duel.seed)
    assert replace(again, b="DoomImp", b_label="Imp", notes=()) == tuned.duel
    assert game.pain("imp").chance == pytest.approx(200 / 256)


def test_a_sweep_turns_another_class(tmp_path):
    game = load(tmp_path, DECORATE.format(""))
    none, some = game.sweep("pistol", "brute", "DoomImpBall.damage", [0, 9], trials=8).points
    assert none.duel.damage_taken.mean < some.duel.damage_taken.mean


@pytest.mark.parametrize(
    ("name", "cause"), [("spit.damage", "is an expression"), ("frame.1.tics", "have no numbers")]
)
def test_what_cannot_be_turned(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        load(tmp_path, DECORATE.format("")).sweep("pistol", "brute", name, [1])

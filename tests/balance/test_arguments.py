"""`tune` and sweeps on a codepointer's arguments. Pasting the lines must give the same fights."""

import pickle

import pytest

import painchance
from painchance import InputError
from painchance.balance.parameters import as_written, read_parameter
from painchance.duel.job import DuelJob
from painchance.results.duel import DuelOptions
from tests import edf
from tests.duel.duels import EXAMPLE, write_patch

FEW = {"trials": 3, "jobs": 1, "stance": "pinned"}
NAILER = """weaponinfo Nailer : Pistol { states @"
Fire:
  PISG AB 5 A_FireCustomBullets(pistol, always, 1, 10, 1)
  PISG A 0 A_ReFire
  goto Ready
"@ }"""
CLUB = """frame S_CLUB { dehackednum 5000; tics 8; nextframe S_PUNCH
action CustomPlayerMelee; args { 10, 1, 1, normal, punch, 300.5 } }
weapondelta { name Fist; attackstate S_CLUB }
"""


def lines_for(game, a, name, value):
    job = DuelJob.of(game._engine, a, "imp", DuelOptions())
    parameter = read_parameter(job, name)
    return parameter.patch(as_written(parameter, value))


def swept(game, a, name, value):
    return game.sweep(a, "imp", name, [value], **FEW).points[0].duel


@pytest.mark.parametrize(
    ("name", "value", "line"),
    [
        ("frame.1125.damage", 1, "Args4 = 1"),
        ("frame.1125.damagedice", 1, "Args5 = 1"),
        ("frame.1125.Args3", 2, "Args3 = 2"),
        ("ssg.fire.bullets", 2, "Args3 = 2"),
        ("frame.1125.horizontal-spread", 60, f"Args1 = {60 * 65536}"),
    ],
)
def test_an_argument_in_dehacked(tmp_path, name, value, line):
    game = painchance.load(EXAMPLE)
    patch = lines_for(game, "ssg", name, value)
    assert patch.splitlines()[-2:] == ["Frame 1125", line]
    pasted = painchance.load(EXAMPLE, write_patch(tmp_path, patch)).duel("ssg", "imp", **FEW)
    assert swept(game, "ssg", name, value) == pasted != game.duel("ssg", "imp", **FEW)


def test_eternity_takes_a_patchs_argument_from_a_patch(tmp_path):
    game = painchance.load(EXAMPLE, rules="eternity")
    patch = write_patch(tmp_path, lines_for(game, "ssg", "frame.1125.bullets", 1))
    pasted = painchance.load(EXAMPLE, patch, rules="eternity").duel("ssg", "imp", **FEW)
    assert swept(game, "ssg", "frame.1125.bullets", 1) == pasted != game.duel("ssg", "imp", **FEW)


@pytest.mark.parametrize("name", ["nailer.damage", "nailer.fire.damage"])
def test_an_argument_in_a_states_block(tmp_path, name):
    game = painchance.load(edf.write(tmp_path, NAILER))
    place, call = lines_for(game, "nailer", name, 20).splitlines()
    assert place.endswith("mod.edf:3:")
    assert call == "A_FireCustomBullets(pistol, always, 1, 20, 1)"
    assert swept(game, "nailer", name, 20).shots.mean == 3  # an imp has 60 health
    assert game.duel("nailer", "imp", **FEW).shots.mean == 6


def test_a_framedelta_keeps_the_other_arguments(tmp_path):
    """A patch would turn the range of 300.5 into a 65536th of that, and he would never hit."""
    game = painchance.load(edf.write(tmp_path, CLUB))
    delta = lines_for(game, "fist", "frame.5000.damage", 30)
    pasted = painchance.load(edf.write(tmp_path, CLUB + delta)).duel("fist", "imp", **FEW)
    assert swept(game, "fist", "frame.5000.damage", 30) == pasted
    assert (pasted.wins.a, pasted.shots.mean) == (3, 2)


def test_workers_get_the_tuned_game(tmp_path):
    engine = painchance.load(edf.write(tmp_path, NAILER))._engine
    parameter = read_parameter(DuelJob.of(engine, "nailer", "imp", DuelOptions()), "nailer.damage")
    sent = pickle.loads(pickle.dumps(engine.with_parameter(parameter, 20)))
    assert sent.parameter(sent.resolve("nailer", "weapon"), "damage").value == 20


def test_tuning_an_argument_finds_the_edge(tmp_path):
    game = painchance.load(edf.write(tmp_path, NAILER))
    tuned = game.tune("nailer", "imp", "nailer.fire.damage", "shots<=4", between=(5, 40), **FEW)
    assert (tuned.old, tuned.value, tuned.limit) == (10, 15, "least")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("frame.1125.luck", "choose horizontal-spread, vertical-spread, bullets, damage, dice"),
        ("frame.1124.thing", "no amount named"),
        ("frame.1120.damage", "takes an amount"),
        ("ssg.reload.damage", "no label"),
        ("nobody.fire.damage", "nobody"),
    ],
)
def test_what_is_no_amount_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        painchance.load(EXAMPLE).sweep("ssg", "imp", name, [1], **FEW)

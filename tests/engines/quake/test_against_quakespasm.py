"""Our fights against those of a real QuakeSpasm, whose rules are all but those of id's engine."""

import os
from pathlib import Path

import pytest

import painchance
from painchance.api import is_compiled
from tests.engines.quake.mods import EXAMPLE, HERE, game
from tests.engines.quake.test_against_darkplaces import EXAMPLE_FIGHTS, ours_for
from tests.support import missing
from tools.reference.dsda.engine import Missing
from tools.reference.quake import process, quakespasm
from tools.reference.quake.fights import Fight, disagreements, read_recorded
from tools.reference.quake.lockstep import Lockstep
from tools.reference.quake.referee import Referee

MEASURED = dict(read_recorded(HERE / "id1-fights-quakespasm.jsonl"))


@pytest.fixture(scope="module")
def server():
    try:
        for name in ("quakespasm", "fteqcc", "gcc"):
            process.program(name)
    except Missing as error:
        missing(str(error))


@pytest.fixture(scope="module")
def example(server):
    return Lockstep(EXAMPLE)


@pytest.fixture(scope="module")
def id1():
    path = os.environ.get("PAINCHANCE_QUAKE_ID1")
    if not path:
        pytest.skip("PAINCHANCE_QUAKE_ID1 does not give the path of Quake 1.06's progs.dat")
    return Path(path)


def trials():
    return 20 if is_compiled(game()) else 2


@pytest.mark.parametrize("fight", [Fight.parse(it) for it in EXAMPLE_FIGHTS], ids=str)
def test_with_the_same_dice_every_frame_of_the_example_is_the_same(example, fight):
    before = example.frames
    assert example.differences(fight, trials()) == []
    assert example.frames - before > 20 * trials()


def test_other_dice_are_seen_to_give_another_fight(example, monkeypatch):
    play = quakespasm.play
    monkeypatch.setattr(quakespasm, "play", lambda *given: play(*given[:-1]))
    assert [it.trial for it in example.differences(Fight("ogre", "hell_knight"), 2)] == [0, 1]


def test_with_its_own_dice_the_means_agree(server):
    fight = Fight("ssg", "ogre")
    theirs = Referee(EXAMPLE, "quakespasm").figures(fight, 100)
    assert theirs.seconds.sd > 0
    assert disagreements(theirs, ours_for(game(), fight)) == []


@pytest.mark.parametrize("fight", MEASURED, ids=str)
@pytest.mark.parametrize("rules", [None, quakespasm.RULES])
def test_quakes_own_fights_are_as_measured(id1, rules, fight):
    ours = ours_for(painchance.load(id1, rules=rules), fight)
    assert disagreements(MEASURED[fight], ours) == [], ours


@pytest.mark.parametrize("fight", MEASURED, ids=str)
def test_with_the_same_dice_every_frame_of_quake_is_the_same(id1, server, fight):
    assert Lockstep(id1).differences(fight, trials()) == []

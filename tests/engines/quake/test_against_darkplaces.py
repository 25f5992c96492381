"""Our fights against those of a real server."""

import os
from pathlib import Path

import pytest

import painchance
from painchance.frontend import is_compiled
from tests.engines.quake.mods import EXAMPLE, HERE
from tests.support import missing
from tools.reference.dsda.engine import Missing
from tools.reference.quake import darkplaces, process
from tools.reference.quake.fights import Fight, disagreements, our_figures, read_recorded
from tools.reference.quake.referee import Referee

MEASURED = dict(read_recorded(HERE / "id1-fights.jsonl"))
# Each weapon, each way of moving, both large hulls, and each skill.
EXAMPLE_FIGHTS = [
    *("axe:hell_knight:1:160", "sg:ogre:3", "ssg:ogre", "ng:wasp:2:480", "sng:hopper:0"),
    *("gl:brute:1:240", "rl:hell_knight", "lg:brute:1:700", "sg:hopper"),
    *("ogre:hell_knight", "hopper:wasp", "hopper:ogre:1:500"),
]


def ours_for(game, fight):
    return our_figures(game, fight, 400 if is_compiled(game) else 12)


@pytest.fixture(scope="module")
def referee():
    try:
        process.program("darkplaces-server")
        return Referee(EXAMPLE)
    except Missing as error:
        missing(str(error))


@pytest.fixture(scope="module")
def example():
    return painchance.load(EXAMPLE, rules=darkplaces.RULES)


@pytest.mark.parametrize("fight", [Fight.parse(it) for it in EXAMPLE_FIGHTS], ids=str)
def test_the_example_fights_alike_in_both_engines(referee, example, fight):
    theirs, ours = referee.figures(fight, 100), ours_for(example, fight)
    assert theirs.wins["timeouts"] == 0
    assert disagreements(theirs, ours) == [], (theirs, ours)


@pytest.fixture(scope="module")
def id1():
    path = os.environ.get("PAINCHANCE_QUAKE_ID1")
    if not path:
        pytest.skip("PAINCHANCE_QUAKE_ID1 does not give the path of Quake 1.06's progs.dat")
    return painchance.load(Path(path), rules=darkplaces.RULES)


@pytest.mark.parametrize("fight", MEASURED, ids=str)
def test_quakes_own_fights_are_as_measured(id1, fight):
    ours = ours_for(id1, fight)
    assert disagreements(MEASURED[fight], ours) == [], ours

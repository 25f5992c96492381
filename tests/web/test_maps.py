"""The workers are sent a pickled game, which must keep the mod's own maps."""

import pickle

import pytest

import painchance
from painchance.formats.wad import write_wad
from tests.web.running import EXAMPLES, save
from tools.cases.sketch import Sketch

IMP, IN_THE_WALL = 3001, 250


def wad(*imps, **texts):
    drawn = Sketch("MAP77")
    drawn.room()
    drawn.put(1, 32, 96)
    for x in imps:
        drawn.put(IMP, x, -64)
    return write_wad([*drawn.doom(), *((name, it.encode()) for name, it in texts.items())])


@pytest.mark.parametrize(
    ("rules", "texts"),
    [
        ("boom", {"DEHACKED": "Thing 12\nHit points = 70\nBogus = 1\n"}),
        ("eternity", {"EDFROOT": 'stdinclude("root.edf") thingdelta { name DoomImp; mass 7 }'}),
        ("gzdoom", {"DECORATE": "actor Big : DoomImp replaces DoomImp { health 70 }"}),
    ],
)
def test_a_pickled_game_gives_the_same_answers(tmp_path, rules, texts):
    save(tmp_path / "mod.wad", wad(128, IN_THE_WALL, **texts))
    game = painchance.load(tmp_path / "mod.wad", rules=rules)
    copy = pickle.loads(pickle.dumps(game))
    assert "stuck-thing" in [it.code for it in copy.check().findings]
    assert (copy.check(), copy.notices, copy.show()) == (game.check(), game.notices, game.show())
    budgets = [it.map(trials=2, jobs=1, cache=False).as_json() for it in (game, copy)]
    assert budgets[0] == budgets[1]
    assert [(it["map"], it["skills"][0]["monsters"]) for it in budgets[1]["maps"]] == [("MAP77", 2)]


def test_a_pickled_quake_game_does_too():
    game = painchance.load(EXAMPLES / "quake", rules="darkplaces")
    copy = pickle.loads(pickle.dumps(game))
    assert (copy.rules, copy.show()) == ("darkplaces", game.show())


def test_a_save_of_a_map_is_followed(tmp_path, serve):
    save(tmp_path / "mod.wad", wad(128, IN_THE_WALL))
    workbench = serve("mod.wad")
    stuck = 'data-code="stuck-thing"'
    workbench.until("findings", lambda it: stuck in it and "<progress" not in it)
    assert "MAP01" not in workbench.until("maps?trials=2", lambda it: "MAP77" in it)
    save(tmp_path / "mod.wad", wad(128))
    assert "mod.wad" in workbench.until("", lambda it: f"<li {stuck}><b>Gone" in it)

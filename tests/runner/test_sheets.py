"""A sheet fills in cheap cells first, can be stopped, and gives no cell more than its budget."""

from dataclasses import replace

import pytest

import painchance
from painchance.balance.diff import moved
from painchance.engines.doom.duel import duel as doom_duel
from painchance.engines.doom.link import relink
from painchance.runner.stopping import Stopped, stopping_when
from tests.duel.duels import patched, stock
from tests.support import compiled_only

# The baron's missiles never die, and each leaves puffs for ever.
LEAK = """
    Thing 16
    Far attack frame = 1102

    Thing 600
    Bits = NOGRAVITY+NOBLOCKMAP
    Initial frame = 1101

    Frame 1101
    Next frame = 1101
    Duration = 2
    Args1 = 38

    Frame 1102
    Next frame = 529
    Duration = 8
    Args1 = 600

    [CODEPTR]
    FRAME 1101 = SpawnObject
    FRAME 1102 = SpawnObject
"""


def test_the_table_comes_before_any_fight_and_fills_from_the_mods_weakest(tmp_path):
    game, drafts = patched(tmp_path, "Thing 16\nHit points = 900\n\nThing 13\nSpeed = 5\n"), []
    asked = {"weapons": "ssg", "monsters": "cacodemon,baron,imp,demon", "trials": 2, "jobs": 1}
    table = game.table(**asked, so_far=drafts.append)
    done = [it.monster for draft in drafts for it in draft.cells if not it.is_pending]
    assert list(dict.fromkeys(done)) == ["demon", "baron", "imp", "cacodemon"]
    assert [sum(it.is_pending for it in draft.cells) for draft in drafts] == [4, 3, 2, 1, 0]
    assert drafts[0].monsters == table.monsters and drafts[-1] == table


def test_a_stop_ends_a_fight_in_hand_and_keeps_what_is_done():
    asked = {"weapons": "pistol", "monsters": "zombieman,cyberdemon", "trials": 2, "jobs": 1}
    drafts, polls = [], []

    def is_asked():
        polls.extend(drafts[1:])
        return len(polls) > 3

    with pytest.raises(Stopped), stopping_when(is_asked):
        stock().table(**asked, so_far=drafts.append)
    assert stock().table(**asked | {"monsters": "zombieman"}).cached == 1
    assert len(drafts) == 2


@compiled_only
def test_a_runaway_cell_stops_at_its_budget_and_says_how_far_it_got(tmp_path, monkeypatch):
    monkeypatch.setattr(doom_duel.DoomDuel, "budget", 1_500_000)
    game, asked = patched(tmp_path, LEAK), {"weapons": "pistol", "monsters": "baron,imp", "jobs": 1}
    baron, imp = game.table(**asked).cells
    assert (baron.over_budget, imp.over_budget) == (True, False)
    assert 2 <= baron.duel.trials < 30 and baron.as_json()["over_budget"]
    same = game.duel("pistol", "baron", trials=baron.duel.trials, jobs=1)
    assert replace(baron.duel, notes=()) == replace(same, notes=())
    assert game.table(**asked, trials=30).cells[0].duel.trials == 30

    diff = stock().diff(game, **asked)
    assert diff.before.cells[0].duel.trials == diff.after.cells[0].duel.trials == same.trials
    assert [it.monster for it in diff.undecided] == ["baron"] and not diff.identical

    monkeypatch.setattr(doom_duel.DoomDuel, "budget", 200_000)
    baron, _ = game.table(**asked, cache=False).cells
    assert baron.over_budget and baron.duel is None


@compiled_only
def test_fights_that_never_end_get_a_part_of_the_budget(tmp_path, monkeypatch):
    monkeypatch.setattr(doom_duel.DoomDuel, "budget", 2_000_000)
    game = patched(tmp_path, "Thing 12\nHit points = 1000000\n")
    [cell] = game.table(weapons="pistol", monsters="imp", max_seconds=30, jobs=1).cells
    assert cell.over_budget and 10 <= cell.duel.trials == cell.duel.timeouts < 100


@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity"])
@pytest.mark.parametrize("terms", [{"stance": "pinned", "armor": 50}, {"awake": True}], ids=str)
def test_a_game_is_linked_once_and_each_cell_is_as_its_own_duel(monkeypatch, rules, terms):
    links, link = [], relink.link_content
    monkeypatch.setattr(relink, "link_content", lambda *it: links.append(it) or link(*it))
    terms |= {"trials": 2, "max_seconds": 5, "jobs": 1}
    weapons = "rocket,berserk,pistol" + ",demon" * ("armor" not in terms)
    table = painchance.load(rules=rules).table(weapons=weapons, monsters="imp,shotgun-guy", **terms)
    assert len(links) <= 2  # under EDF, what he cannot start with is one more thing
    for it in table.cells:
        assert it.duel == painchance.load(rules=rules).duel(it.weapon, it.monster, **terms)


def test_what_moved_between_two_tables(tmp_path):
    asked = {"weapons": "ssg", "monsters": "imp,demon", "trials": 60, "jobs": 1}
    before = stock().table(**asked)
    changes = moved(before, patched(tmp_path, "Thing 13\nHit points = 600\n").table(**asked))
    assert {it.monster for it in changes} == {"demon"}
    [shots] = (it for it in changes if it.measure == "shots")
    assert 2 < shots.ci95[0] < shots.new - shots.old < shots.ci95[1] < 3.5
    assert moved(before, stock().table(**asked, seed=1)) == ()

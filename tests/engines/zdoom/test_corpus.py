"""Other people's DECORATE."""

import pytest

import painchance
from tests.support import need_corpus


def test_every_file_loads():
    paths = [it for it in need_corpus("decorate").rglob("*") if it.is_file()]
    assert len(paths) == 14
    for path in paths:
        assert painchance.load(path).rules == "gzdoom"


@pytest.mark.conformance
@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("aeod-mondoom.txt", 30),
        ("attack-eviternity.dec", 4),
        ("frenzy", 7),
        pytest.param("zdoom-possessed.txt", 4, marks=pytest.mark.sample),
    ],
)
def test_every_monster_of_known_ancestry_has_an_answer(name, count):
    table = painchance.load(need_corpus("decorate", name)).pain_table()
    assert (len(table.monsters), table.skipped) == (count, ())


def test_typed_pain_in_a_real_mod():
    game = painchance.load(need_corpus("decorate", "aeod-mondoom.txt"))
    result = game.pain("FZombieMan", type="Terror")
    assert [(it.state, it.expected) for it in result.outcomes] == [("Pain.Terror", 255 / 256)]
    assert game.pain("FZombieMan", type="AEBullet").damage_taken == 5

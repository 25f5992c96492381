"""The cinder mod's own balance tests. Run them with `pytest examples`.

A seed fixes every fight, so a test fails only when the mod has changed.
"""

from pathlib import Path

import pytest

import painchance


@pytest.fixture(scope="module")
def game():
    return painchance.load(Path(__file__).with_name("cinder.deh"))


def test_nothing_crashes_or_hangs(game):
    assert not game.check().errors


def test_the_cinder_knight_outlasts_a_hell_knight(game):
    cinder, plain = (game.duel("rocket", it, trials=50) for it in ("cinder-knight", "hell-knight"))
    assert cinder.shots.mean > plain.shots.mean


def test_no_fast_weapon_locks_it_down(game):
    table = game.table(weapons="chaingun,plasma", monsters="cinder-knight", trials=30)
    for cell in table.cells:
        assert cell.duel.attacks.mean >= 0.5, f"it seldom fights back against the {cell.weapon}"


def test_stock_fights_are_left_alone(game):
    diff = painchance.load().diff(game, weapons="shotgun", monsters="imp,demon", trials=30)
    assert diff.identical, diff.changes

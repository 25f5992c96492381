"""A table plays hundreds of duels in one process, so each must let go of all that it made."""

import gc
from collections import Counter

import pytest

import painchance


def census():
    gc.collect()
    kinds = (type(it) for it in gc.get_objects())
    return Counter(
        it.__name__ for it in kinds if str(it.__module__).startswith("painchance.engines.doom.sim")
    )


@pytest.mark.parametrize("rules", ["mbf21", "eternity", "gzdoom"])
def test_a_duel_leaves_nothing_behind(rules):
    def duel():
        painchance.load(rules=rules).duel("rocket", "2ximp", trials=2, jobs=1)

    duel()
    before = census()
    duel()
    assert not census() - before

"""Sharing ammunition out."""

import random

import pytest

from painchance.budget.allocation import allocate


def test_each_type_goes_to_the_monsters_that_suit_it():
    costs = {("zombie", "bullets"): 20, ("zombie", "rockets"): 10}
    costs |= {("baron", "bullets"): 100, ("baron", "rockets"): 5}
    found = allocate(costs, {"bullets": 40, "rockets": 10})
    assert found.ratio == pytest.approx(2)
    assert found.shares == pytest.approx({("zombie", "bullets"): 1, ("baron", "rockets"): 1})


def test_a_surplus_of_one_type_is_worth_only_what_it_can_kill():
    costs = {("ghost", "bullets"): 10, ("imp", "bullets"): 6, ("imp", "rockets"): 1}
    assert allocate(costs, {"bullets": 5, "rockets": 1000}).ratio == pytest.approx(0.5)
    assert allocate(costs, {"rockets": 1000}).ratio == 0


@pytest.mark.parametrize("seed", range(40))
def test_the_answer_is_within_the_supply_and_cannot_be_bettered(seed):
    """Prices at which no other ammunition is cheaper for any monster prove it the best."""
    rng = random.Random(seed)
    supply = {f"a{n}": rng.choice([10, 50, 400, 10**6]) for n in range(rng.randint(1, 6))}
    monsters = [f"m{n}" for n in range(rng.randint(1, 25))]
    costs = {(m, a): rng.choice([1, 2, rng.uniform(1, 900)]) for m in monsters for a in supply}
    ratio, shares, weights = allocate(costs, supply)
    for monster in monsters:
        assert sum(it for (m, _), it in shares.items() if m == monster) == pytest.approx(1)
    prices = {}
    for ammo, amount in supply.items():
        spent = sum(costs[pair] * it for pair, it in shares.items() if pair[1] == ammo)
        assert spent * ratio <= amount * (1 + 1e-6)
        prices[ammo] = sum(it for pair, it in weights.items() if pair[1] == ammo) / amount
    cheapest = sum(min(costs[m, a] * prices[a] for a in supply) for m in monsters)
    assert sum(weights.values()) == pytest.approx(1)
    assert ratio == pytest.approx(1 / cheapest, rel=1e-4)

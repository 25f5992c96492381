"""Each shortcut of the core against the long way round, at more places than any demo visits."""

import gc
import random

import pytest

from painchance import engines
from painchance.duel.job import DuelJob, Series
from painchance.engines.doom.sim import spawning
from painchance.engines.doom.sim.map import clearance, placement, sides, sight
from painchance.engines.doom.sim.math import fixed
from painchance.engines.doom.sim.math.fixed import INT_MAX, INT_MIN, UNIT
from painchance.model.engine import LoadOptions
from painchance.mods.mod import Mod
from painchance.results.duel import DuelOptions
from tests.engines.doom.sim.rooms import place, world_for
from tests.support import CASES, need_iwad
from tools.cases import ours
from tools.cases.case import Case


class Caught(Exception):
    pass


@pytest.fixture(scope="module")
def world():
    """A real map, with slanted lines and a deep tree, at tic 0."""
    case = Case.load(CASES / "doom" / "iwad-freedoom2-demo1")
    need_iwad(case.iwad)

    def catch(world, tic):
        raise Caught(world)

    with pytest.raises(Caught) as caught:
        ours.prepare(case).run(watcher=catch)
    return caught.value.args[0]


def places(world, count):
    """Near the lines' ends, and often on or a hair off the edges of cells and their squares."""
    rng = random.Random(1)
    lines = list(world.geometry.lines)

    def near(value, origin):
        value += rng.randrange(-160 * UNIT, 160 * UNIT)
        snapped = value - (value - origin) % (32 * UNIT) + rng.randint(-1, 1)
        return rng.choice([value, snapped])

    for line in rng.choices(lines, k=count):
        yield near(line.x1, world.grid_x), near(line.y1, world.grid_y)


def test_a_cells_branch_gives_the_roots_leaf(world):
    level = world.geometry
    for x, y in places(world, 5000):
        assert sides.leaf_at(level, x, y) is sides.leaf_under(level.root, x, y)
    assert any(branch not in (None, level.root) for branch in level.branches)


def test_no_line_comes_into_open_ground(world):
    found = 0
    for number, (x, y) in enumerate(places(world, 3000)):
        radius = (1, 16, 20, 31, 64)[number % 5] * UNIT
        box = x - radius, x + radius, y - radius, y + radius
        if clearance.is_open(world, *box):
            found += 1
            assert not any(
                sides.box_straddles(*box, it) for it in placement.lines_near(world, *box)
            )
    assert found > 100


def test_a_remembered_wall_hides_only_what_the_walk_would(world):
    looker, target = world.things()[:2]
    rng = random.Random(2)
    answers = []
    for x, y in places(world, 200):
        for _ in range(8):
            for thing in (looker, target):
                thing.x = x + rng.randint(-150, 150) * UNIT
                thing.y = y + rng.randint(-150, 150) * UNIT
                placement.relink(world, thing)
                thing.z = thing.sector.floor
            remembered = looker.wall is not None
            seen = sight.check_sight(world, looker, target)
            looker.wall = None
            assert sight.check_sight(world, looker, target) == seen
            answers.append((remembered, seen))
    assert answers.count((True, True)) > 50
    assert answers.count((True, False)) > 50


def test_gap_is_the_engines_abs_of_a_difference():
    edges = [INT_MIN, INT_MIN + 1, -UNIT, -1, 0, 1, UNIT, INT_MAX]
    for a in edges:
        for b in edges:
            assert fixed.gap(a, b) == fixed.magnitude(fixed.wrap(a - b))


@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity", "zdoom"])
def test_trials_leave_nothing_for_the_garbage_collector(rules):
    engine = engines.choose(Mod(), rules, LoadOptions())
    trials = Series(DuelJob.of(engine, "rocket", "2xrevenant", DuelOptions()))
    trials.run(range(1))
    gc.collect()
    gc.disable()
    try:
        assert trials.run(range(2)).trials == 2
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_finding_a_thing_in_a_full_sector_counts_as_work(tmp_path):
    """Or a flood of puffs would cost the square of their number, with no limit to stop it."""
    world = world_for(tmp_path, "mbf21")
    things = [place(world, 12) for _ in range(200)]
    costs = []
    for index in (100, 0, -1):
        before = world.looks
        spawning.remove(world, things.pop(index))
        costs.append(world.looks - before)
    assert costs[0] >= 200 and max(costs[1:]) < 20
    assert world.player.body.sector.touching[1:] == things

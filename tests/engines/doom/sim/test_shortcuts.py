"""Each shortcut of the core against the long way round, at more places than any demo visits."""

import gc
import random

import pytest

from painchance import engines
from painchance.duel.job import DuelJob, Series
from painchance.engines.doom.sim import spawning, ticker
from painchance.engines.doom.sim.combat import litter
from painchance.engines.doom.sim.map import bounds, clearance, placement, sides, sight
from painchance.engines.doom.sim.map.geometry import Node, slack_at
from painchance.engines.doom.sim.map.scratch import Sightline
from painchance.engines.doom.sim.math import fixed
from painchance.engines.doom.sim.math.fixed import INT_MAX, INT_MIN, UNIT
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.physics import collision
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


def leaf_by_the_engines_steps(node, x, y):
    while node.sector < 0:
        node = node.back if sides._is_behind_partition(x, y, node) else node.front
    return node


def test_one_formula_gives_the_engines_side_of_any_partition():
    rng = random.Random(3)
    ray, front, back = Sightline(), Node(), Node()
    front.sector, back.sector = 0, 1

    def some(*near):
        scale = rng.choice([1, UNIT, 300 * UNIT, INT_MAX])
        value = fixed.wrap(rng.choice([0, *near]) + rng.randint(-scale, scale))
        return rng.choice([value, value, value & -UNIT, *near])

    for _ in range(4000):
        node = Node()
        node.front, node.back = front, back
        node.set_partition(some(), some(), some(0), some(0))
        ray.x, ray.end_x = (some(node.x, node.y, fixed.wrap(node.x + node.dx)) for _ in "ab")
        ray.y, ray.end_y = (some(node.y, fixed.wrap(node.y + node.dy)) for _ in "ab")
        ray.slack = slack_at(ray.x, ray.y) | slack_at(ray.end_x, ray.end_y)
        assert sides.leaf_under(node, ray.x, ray.y) is leaf_by_the_engines_steps(node, ray.x, ray.y)
        for confused in (False, True):
            assert sight._lie(confused, ray, node) == sight._lie_as_rounded(confused, ray, node)


def test_packed_bounds_never_turn_away_a_line_that_a_box_meets():
    rng = random.Random(4)
    answers = []
    for _ in range(4000):
        x, y = (rng.choice([0, INT_MIN, INT_MAX, rng.randint(INT_MIN, INT_MAX)]) for _ in "xy")
        box, line = (
            [edge for at in (x, y) for edge in sorted(at + rng.randint(-9, 9) * 9**5 for _ in "ab")]
            for _ in "ab"
        )
        meets = all(box[n + 1] >= line[n] and line[n + 1] >= box[n] for n in (0, 2))
        answers.append((meets, bounds.may_overlap(bounds.of_box(*box), bounds.of_line(*line))))
    assert (True, False) not in answers
    assert answers.count((False, False)) > 500


@pytest.mark.parametrize("name", ["iwad-freedoom1-demo3", "arena-zoo-mbf21", "arena-zoo-vanilla"])
def test_whatever_disturbs_an_idle_thing_wakes_it(name):
    case = Case.load(CASES / "doom" / name)
    need_iwad(case.iwad)
    counts = []

    def look(world, tic):
        idle = [it for it in world.things() if it.is_idle]
        assert all(ticker.will_idle(world, it) for it in idle)
        counts.append(len(idle))

    ours.prepare(case).run(watcher=look)
    assert min(counts[5:]) > 0


def scores_with_and_without_litter(duel, trials):
    for trial in range(trials):
        fight = duel.begin(trial)
        while fight.run():
            pass
        yield fight.close().record(), duel.fight(trial).record()


@pytest.mark.parametrize("rules", ["vanilla", "boom", "mbf", "mbf21", "eternity"])
@pytest.mark.parametrize(
    ("a", "b", "player"),
    [
        ("ssg", "cacodemon", "turret"),
        ("chainsaw", "lost-soul", "turret"),
        ("chaingun", "2xchaingunner", "casual"),
        ("shotgun-guy", "imp", "turret"),
    ],
)
def test_a_fight_is_the_same_without_its_litter(rules, a, b, player):
    engine = engines.choose(Mod(), rules, LoadOptions())
    duel = Series(DuelJob.of(engine, a, b, DuelOptions(player=player))).duel
    for whole, bare in scores_with_and_without_litter(duel, 3):
        assert whole == bare


@pytest.mark.parametrize(
    ("patch", "left"),
    [
        ("", litter.PUFFS | litter.BLOOD),
        ("[CODEPTR]\nFRAME 95 = Explode", litter.BLOOD),
        ("[CODEPTR]\nFRAME 92 = PosAttack", litter.PUFFS),
        ("Thing 39\nBits = SOLID", litter.PUFFS),
        ("Thing 38\nBits = NOBLOCKMAP+MISSILE", litter.BLOOD),
        ("Frame 92\nDuration = -1", litter.PUFFS),
        ("Frame 96\nNext frame = 93", litter.BLOOD),
    ],
)
def test_puffs_and_blood_that_a_mod_gives_a_part_are_no_litter(tmp_path, patch, left):
    world = world_for(tmp_path, "mbf21", patch, "mod.deh")
    assert litter.find(world.content, world.rules) == left


def test_a_cells_branch_gives_the_roots_leaf(world):
    level = world.geometry
    for x, y in places(world, 5000):
        assert sides.leaf_at(level, x, y) is leaf_by_the_engines_steps(level.root, x, y)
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


@pytest.mark.parametrize("kinds", [(9,), (20,), (21, 46), (46, 46), (46, 47, 12)])
def test_starting_at_the_only_thing_in_the_way_meets_what_the_whole_search_would(tmp_path, kinds):
    """9 and 20 are wider than the search's margin, and 46 and 47 are picked up."""

    def met(bystanders):
        world, dice, found = world_for(tmp_path, "mbf21"), random.Random(5), []
        for _ in range(bystanders):
            place(world, 31, -900, -900)
        for _ in range(400):
            x, y = dice.randrange(200, 456), dice.randrange(200, 456)
            things = [place(world, it, x + dice.randrange(-40, 40), y) for it in kinds]
            reach = 16 + things[0].radius // UNIT
            there = ((it + dice.randrange(-reach, reach)) * UNIT for it in (x, y))
            is_free = collision.check_position(world, world.player.body, *there)
            found.append((is_free, [(it.removed, it is world.probe.blocker) for it in things]))
            for thing in things:
                spawning.remove(world, thing)
            ticker.sweep(world, 0)
        return found

    few = met(0)
    assert few == met(9)
    assert len(set(map(str, few))) > 1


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
    things = [place(world, 31) for _ in range(200)]
    costs = []
    for index in (100, 0, -1):
        before = world.looks
        spawning.remove(world, things.pop(index))
        costs.append(world.looks - before)
    assert costs[0] >= 200 and max(costs[1:]) < 20
    assert world.player.body.sector.touching[1:] == things


def test_finding_a_monster_on_a_long_roster_counts_as_work(tmp_path):
    world = world_for(tmp_path, "mbf21")
    imps = [place(world, 12) for _ in range(200)]
    costs = []
    for imp in (imps[-1], imps[100]):
        before = world.looks
        rosters.send_to_back(world, imp)
        costs.append(world.looks - before)
    assert costs == [0, 100]
    assert world.enemies == [*imps[:100], *imps[101:], imps[100]]

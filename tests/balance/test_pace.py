"""A cell plays no more fights than its error needs, and its intervals stay honest."""

import pytest

import painchance
from painchance.balance.options import read_run
from painchance.duel.job import DuelJob
from painchance.engines.doom.duel.duel import DoomDuel
from tests.duel.duels import EXAMPLE, patched, stock, write_patch
from tests.support import compiled_only
from tools.bench import coverage

pytestmark = compiled_only

# Now and then the baron starts by being out of harm's way for half a minute.
SULKS = """
    Thing 16
    {label} frame = 1100

    Frame 1100
    Duration = 1
    Next frame = {then}
    Unknown 1 = 1101
    Unknown 2 = {chance}

    Frame 1101
    Duration = 1050
    Next frame = 1102
    Args1 = 4

    Frame 1102
    Duration = 1
    Next frame = 529
    Args1 = 4

    [CODEPTR]
    FRAME 1100 = RandomJump
    FRAME 1101 = RemoveFlags
    FRAME 1102 = AddFlags
"""


def sulky(folder, chance, label="First moving", then=529):
    return patched(folder, SULKS.format(chance=chance, label=label, then=then))


def cell_of(game, weapon, monster, **options):
    return game.table(weapons=weapon, monsters=monster, jobs=1, **options).cells[0]


def coverage_of(game, weapon, monster, long_run):
    run = read_run(game._engine, {})
    return coverage.of_cell(DuelJob(game._engine, weapon, monster, run.options), run, long_run, 200)


@pytest.mark.parametrize("rules", ["mbf21", "eternity", "gzdoom"])
def test_long_fights_that_are_alike_need_few_trials(rules):
    cell = cell_of(stock(rules), "pistol", "baron")
    assert 16 <= cell.duel.trials < 30 and cell.error == 0.03 and not cell.over_budget
    assert cell.duel == stock(rules).duel("pistol", "baron", trials=cell.duel.trials, jobs=1)


def test_a_tighter_error_takes_more_of_them():
    cell = cell_of(stock(), "pistol", "baron", error="1%")
    assert cell.error <= 0.01 and 40 < cell.duel.trials < 120


def test_short_fights_are_played_100_times_at_least():
    assert cell_of(stock(), "plasma", "imp", error="10%").duel.trials == 100


@pytest.mark.parametrize(("weapon", "monster"), [("ssg", "lost-soul"), ("ssg", "zombieman")])
def test_a_cell_does_not_overshoot_its_error(weapon, monster):
    assert 0.029 < cell_of(stock(), weapon, monster).error <= 0.03


@pytest.mark.parametrize(
    ("chance", "label", "is_rare"),
    [
        (8, "First moving", True),
        (250, "First moving", True),
        (128, "First moving", False),
        (8, "Far attack", True),
        (40, "Far attack", False),
        (8, "Death", False),
    ],
)
def test_a_mods_rare_turns_are_found(tmp_path, chance, label, is_rare):
    engine = sulky(tmp_path, chance, label)._engine

    def finds(monster, **options):
        job = DuelJob(engine, "pistol", monster, read_run(engine, options).options)
        return engine.reach.has_rare_turns(job.setup())

    assert (finds("baron"), finds("hell-knight")) == (is_rare, False)
    assert finds("baron", kill_all=True) == (is_rare or label == "Death")


def test_any_script_may_take_a_rare_turn(tmp_path):
    game = painchance.load(write_patch(tmp_path, "actor Own : BaronOfHell {}\n", "DECORATE"))
    assert cell_of(game, "plasma", "Own").duel.trials >= 100


@pytest.mark.parametrize(
    ("weapon", "monster"), [("chaingun", "baron"), ("ssg", "baron"), ("berserk", "demon")]
)
def test_the_intervals_hold_a_long_runs_mean(weapon, monster):
    found = coverage_of(stock(), weapon, monster, 1000)
    assert found.interval >= 0.9 and found.error >= 0.92 and found.target >= 0.92


def test_a_cell_of_few_fights_states_an_error_that_allows_for_a_long_tail():
    """One of these fights in 13 takes about a third more shots."""
    assert coverage_of(stock(), "ssg", "cyberdemon", 1000).error >= 0.87


def test_the_target_error_holds_where_a_rare_fight_is_long(tmp_path):
    found = coverage_of(sulky(tmp_path, 10), "pistol", "baron", 600)
    assert found.trials >= 100 and found.target >= 0.95
    assert found.interval >= 0.8  # which is all that 100 fights give with so long a tail


@pytest.mark.parametrize("rules", ["vanilla", "mbf21"])
def test_where_most_fights_time_out_few_are_played_and_the_interval_allows_for_a_kill(rules):
    cell = cell_of(stock(rules), "berserk", "spider-mastermind", max_seconds=60)
    whole = stock(rules).duel("berserk", "spider-mastermind", max_seconds=60, trials=256, jobs=1)
    low, high = cell.duel.tics_to_kill.ci95
    assert cell.duel.trials < 40 and cell.undecided and cell.error > 0.07
    assert low <= whole.tics_to_kill.mean <= high


def test_under_vanilla_a_cell_whose_fights_end_plays_them_all():
    assert cell_of(stock("vanilla"), "chaingun", "baron").duel.exhaustive


@pytest.mark.parametrize("rules", ["vanilla", "mbf21"])
def test_a_diff_plays_one_side_of_a_cell_that_no_edit_reaches(tmp_path, monkeypatch, rules):
    fights, fight = [], DoomDuel.fight
    monkeypatch.setattr(DoomDuel, "fight", lambda *it: fights.append(it) or fight(*it))
    game = patched(tmp_path, "Thing 12\nHit points = 90\n", rules)
    diff = stock(rules).diff(game, weapons="ssg", monsters="demon", jobs=1)
    [before], [after] = diff.before.cells, diff.after.cells
    assert diff.identical and len(fights) == after.duel.trials + 10 and before == after
    assert after.duel == game.duel("ssg", "demon", trials=after.duel.trials, jobs=1)


def test_a_diff_plays_100_on_both_sides_where_an_edit_may_show(tmp_path):
    game = patched(tmp_path, "Thing 16\nID # = 77\n")
    asked = {"weapons": "chaingun", "monsters": "baron", "jobs": 1}
    assert stock().diff(game, **asked).after.trials == 100
    assert stock().diff(painchance.load(EXAMPLE), **asked).after.trials < 100

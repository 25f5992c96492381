"""The example mod against what its rules imply, which a real server has confirmed."""

import math
import shutil

import pytest

from painchance.engines.quake.pain.sampling import sample
from painchance.engines.quake.sim.level import Setup
from painchance.engines.quake.sim.trials import PainTrial, Volley
from tests.engines.quake.mods import EXAMPLE, EXPECTED, ODD, RELEASED, game, normal
from tests.support import ROOT, compile_quakec


def label(case):
    return "{monster}-skill{skill}-{hits}x{damage}-at{first_hit_time}".format(**case)


@pytest.mark.parametrize("case", EXPECTED["cases"], ids=label)
def test_case_agrees_in_shares_lengths_and_cooldowns(case):
    trials = 128 if case["certain"] or case["hits"] > 1 else 4096
    result = game().pain(
        case["monster"],
        skill=case["skill"],
        damage=case["damage"],
        hits=case["hits"],
        interval=case["interval"],
        at=case["first_hit_time"],
        trials=trials,
    )
    facts = EXPECTED["monsters"][case["monster"]]
    assert result.health == facts["health"]
    wanted = {name: mean for name, mean in case["staggers"].items() if mean}
    assert len(result.outcomes) == len(wanted)
    for name, mean in wanted.items():
        animation = facts["animations"][name]
        (outcome,) = (it for it in result.outcomes if it.seconds == animation["length"])
        assert outcome.cooldown == animation["cooldown"]
        assert outcome.state == name or name.startswith("freeze_")  # those two are only labels
        slack = 0.002 if case["hits"] == 1 else 4 * math.sqrt(mean / trials)
        assert outcome.expected == pytest.approx(mean, abs=0 if case["certain"] else slack)
        assert (outcome.ci95 is None) == result.exact
    assert case["certain"] or not result.exact


def test_one_roll_takes_each_of_its_values_once():
    result = normal("ogre", EXAMPLE, trials=None)
    assert result.outcome("ogre_long1").expected == round(3933 / 32768, 6)


@pytest.mark.sample
def test_nightmare_triples_the_long_stagger():
    result = game().pain("ogre", skill="nightmare")
    assert result.outcome("ogre_long1").expected == pytest.approx(402_055_077 / 2**30, abs=3e-4)


def test_intervals_hold_the_truth():
    truth = 4.6755
    intervals = []
    for seed in range(8):
        rig = PainTrial(game()._engine.new_level(), Setup(3, "monster_ogre"), seed)
        intervals.append(sample(rig, Volley(10.0, 0.0, 30, 0.35), 3.0, 32).outcomes[0].ci95)
    assert len(set(intervals)) > 4
    assert sum(low <= truth <= high for low, high in intervals) >= 7


def test_the_same_seed_gives_the_same_answer():
    first, second = (game().pain("twitch", skill=1, hits=5, trials=50, seed=7) for _ in range(2))
    assert first == second


@pytest.mark.parametrize("progs", [EXAMPLE, ODD], ids=["example", "odd"])
def test_progs_is_built_from_its_source(progs, tmp_path):
    for source in (EXAMPLE.parent, RELEASED.parent, ODD.parent):
        shutil.copytree(source, tmp_path / source.relative_to(ROOT))
    built = tmp_path / progs.relative_to(ROOT)
    built.unlink()
    compile_quakec(built.parent)
    # Compilers stamp the date and lay things out as they like, so compare what it does.
    monster = "ogre" if progs == EXAMPLE else "stepped"
    assert normal(monster, built) == normal(monster, progs)
    assert game(built)._engine.census == game(progs)._engine.census

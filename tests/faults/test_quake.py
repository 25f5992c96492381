"""Small Quake mods, each with one fault. The figures are those of DarkPlaces."""

from pathlib import Path

import pytest

import painchance

HERE = Path(__file__).resolve().parent / "quake"


def seen(result):
    return [(it.severity, it.code) for it in result.findings]


@pytest.mark.parametrize("rules", ["quake", "darkplaces"])
def test_a_leap_hits_at_every_touch(rules):
    game = painchance.load(HERE / "leap-hits-every-touch.dat", rules=rules)
    result = game.duel("post", "leaper", trials=2, jobs=1)
    assert (result.wins.b, result.damage_taken.mean) == (2, 320)
    assert result.seconds_to_kill.mean == pytest.approx(0.78, abs=0.02)


@pytest.mark.parametrize(
    ("rules", "severity"), [("quake", "error"), ("quakespasm", "error"), ("darkplaces", "warning")]
)
def test_a_gib_that_is_not_precached(rules, severity):
    result = painchance.load(HERE / "gib-not-precached.dat", rules=rules).check()
    assert seen(result) == [(severity, "model-not-precached")]
    assert "brittle_die (gib-not-precached.qc)" in result.findings[0].message
    assert "progs/shard.spr" in result.findings[0].message


def test_a_null_think():
    result = painchance.load(HERE / "null-think.dat").check()
    assert seen(result) == [("error", "null-think")]
    assert "caller_pain (null-think.qc)" in result.findings[0].message


def test_a_null_think_stops_a_duel():
    with pytest.raises(painchance.InputError, match="caller_pain"):
        painchance.load(HERE / "null-think.dat").duel("post", "caller", trials=1, jobs=1)


@pytest.mark.parametrize("name", ["pow.dat", "bprint.dat"])
def test_builtins_that_real_mods_call(name):
    game = painchance.load(HERE / name)
    assert game.check(only="probe").findings == ()
    assert game.pain("probe", skill=1, trials=64).status == "measured"

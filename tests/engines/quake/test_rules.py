"""The thresholds and time rules that the search finds."""

import pytest

from tests.engines.quake.mods import EXAMPLE, game, normal


def bands(found):
    return [(band.low, band.high, band.verdict) for band in found]


def times(result, kind):
    return [(rule.seconds, rule.chance) for rule in result.time_rules if rule.kind == kind]


def test_hell_knight_needs_44_damage_or_8_seconds():
    result = normal("hell-knight", EXAMPLE)
    assert bands(result.first_hit) == [(1, 249, "always"), (250, None, "kills")]
    assert bands(result.next_hit) == [(1, 43, "never"), (44, 249, "always"), (250, None, "kills")]
    assert times(result, "recovery") == [(1, None)]
    assert times(result, "rested") == [(8, 1)]
    assert "From 8 s after a stagger began, any hit staggers it." in result.because


def test_nightmare_leaves_the_hell_knight_only_its_threshold():
    result = game().pain("hell knight", skill=3)
    assert bands(result.first_hit) == [(1, 43, "never"), (44, 249, "always"), (250, None, "kills")]
    assert (result.outcomes, result.next_hit, times(result, "rested")) == ((), (), [])
    assert [(it.state, it.damage, it.seconds) for it in result.other_outcomes] == [
        ("knight_reel1", 44, 0.5)
    ]


def test_chance_in_proportion_to_damage_and_a_failed_roll():
    result = normal("brute", EXAMPLE)
    assert bands(result.first_hit)[:2] == [(1, 159, "sometimes"), (160, 399, "always")]
    assert result.first_hit[0].divisor == 160
    assert dict(result.curve)[40] == 0.25
    assert times(result, "failed-roll") == [(1.5, None)]


def test_the_level_clock():
    result = normal("sulker", EXAMPLE)
    assert times(result, "clock") == [(6, 1)]
    assert [(it.seconds, it.after_cooldown) for it in result.time_rules if it.kind == "rested"] == [
        (7, 6)
    ]


def test_each_stagger_has_its_own_recovery():
    rules = normal("ogre", EXAMPLE).time_rules
    assert {rule.state: rule.seconds for rule in rules} == {"ogre_short1": 1, "ogre_long1": 2}


def test_a_rule_for_one_amount():
    assert bands(normal("picky").first_hit)[:3] == [
        (1, 12, "never"),
        (13, 13, "always"),
        (14, 99, "never"),
    ]


def test_a_steep_slope_is_one_rule_and_a_step_is_two():
    assert [band.divisor for band in normal("steep").first_hit] == [8, None, None]
    low, high, _ = normal("stepped").first_hit
    assert (low.high, low.chance, high.chance) == (36, (0.25, 0.25), (0.75, 0.75))


def test_a_cooldown_that_every_hit_renews():
    assert times(normal("stoic"), "extended") == [(5, None)]
    assert normal("stoic", hits=20, interval=1, trials=8).expected == 1


def test_a_cooldown_that_is_never_read():
    result = normal("heedless")
    assert result.outcomes[0].cooldown == 5
    assert times(result, "recovery") == [(0, None)]
    assert "whatever its cooldown" in result.because[-1]


def test_a_monsters_rhythm_is_not_taken_for_a_rule():
    result = normal("busy")
    assert times(result, "rested") == []
    assert "goes up and down" in result.because[-1]


def test_death_code_that_fails_spoils_only_what_needs_it():
    result = normal("fancy", hits=2, trials=8)
    assert bands(result.first_hit) == [(1, 99, "always"), (100, None, "kills")]
    assert result.hits_to_kill is None
    assert "fancy_die" in result.warnings[0]


@pytest.mark.parametrize(
    ("monster", "damage", "share", "kill"),
    [
        ("jelly", 7, 1, 18),  # each hit comes before the last wobble ends
        ("hell_knight", 44, 10 * 0.5 / 10.5, 6),
        ("sleeper", 30, (4 * 2.4 + 0.7) / 10.5, None),  # it heals
        ("statue", 50, 0, 3),
    ],
)
def test_time_staggered_and_hits_to_kill(monster, damage, share, kill):
    result = normal(monster, EXAMPLE, damage=damage, hits=30, interval=0.35, trials=8)
    assert result.pain_share.mean == pytest.approx(share, abs=0.001)
    assert (result.hits_to_kill and result.hits_to_kill.mean) == kill


@pytest.mark.parametrize("at", [3, 3.3, 33.7])
def test_a_hit_on_the_end_of_a_cooldown_comes_after_it(at):
    result = normal("hell_knight", EXAMPLE, damage=44, hits=101, interval=0.1, at=at, trials=1)
    assert result.expected == 11
    assert (result.outcomes[0].seconds, result.outcomes[0].cooldown) == (0.5, 1)

"""Each statement of the specification of pain, in its order, and then what it leaves unsaid."""

from itertools import combinations

import pytest

from tests.engines.zdoom.mods import chances, load, missile, victim

ABSORBERS = [
    ('DamageFactor "Normal", 0', {}),
    ("", {"armor_percent": 100}),
    ("", {"protection": 0}),
]
NO_DAMAGE = [*ABSORBERS, ("+INVULNERABLE", {})]


@pytest.fixture
def hit(tmp_path):
    def hit(properties="", attack="", damage=10, labels=("Pain",), rules=None, more="", **options):
        text = victim("Victim", properties, labels) + missile("Shot", attack, damage) + more
        return load(tmp_path, text, rules=rules).pain("Victim", by="Shot", **options)

    return hit


def test_pain_is_a_reaction_to_damage(hit):
    assert chances(hit("PainChance 256")) == {"Pain": 1}
    assert chances(hit("PainChance 256", damage=0)) == {}


def test_pain_is_random_and_needs_a_state(hit):
    assert chances(hit("PainChance 64")) == {"Pain": 0.25}
    assert chances(hit("PainChance 64", labels=())) == {}


def test_chances_and_states_can_be_typed_or_generic(hit):
    properties, labels = 'PainChance 64 PainChance "Fire", 128', ("Pain", "Pain.Fire")
    assert chances(hit(properties, "DamageType Fire", labels=labels)) == {"Pain.Fire": 0.5}
    assert chances(hit(properties, "DamageType Ice", labels=labels)) == {"Pain": 0.25}


def test_a_missing_typed_state_falls_back_if_damage_is_left(hit):
    assert chances(hit("PainChance 256", "DamageType Fire")) == {"Pain": 1}
    for properties, options in ABSORBERS:
        assert chances(hit(f"PainChance 256 {properties}", "DamageType Fire", **options)) == {}


def test_pain_type_overrides_the_damage_type(hit):
    labels = ("Pain", "Pain.Fire", "Pain.Ice")
    assert chances(hit("PainChance 256", "DamageType Fire", labels=labels)) == {"Pain.Fire": 1}
    result = hit("PainChance 256", "DamageType Fire PainType Ice", labels=labels)
    assert chances(result) == {"Pain.Ice": 1}


def test_a_chance_runs_from_0_to_256_and_a_higher_one_is_likelier(hit):
    found = [hit(f'PainChance "Acid", {n}', "DamageType Acid").expected for n in (0, 1, 255, 256)]
    assert found == pytest.approx([0, 1 / 256, 255 / 256, 1], abs=1e-6)


def test_a_chance_with_no_name_is_the_generic_one(hit):
    assert hit("PainChance 128", "DamageType Acid").expected == 0.5


def test_a_type_can_be_given_to_a_missile(hit):
    assert hit('PainChance "Acid", 128', "DamageType Fire", type="Acid").expected == 0.5


def test_the_electricity_example(hit):
    properties = 'PainChance "Electricity", 40'
    assert hit(properties, "DamageType Electricity").expected == 0.15625
    assert hit(properties, "DamageType Electricity", damage=0).expected == 0


@pytest.mark.parametrize(("properties", "options"), ABSORBERS)
def test_absorbed_damage_causes_no_pain(hit, properties, options):
    result = hit(f"PainChance 256 {properties}", **options)
    assert (result.damage_taken, result.outcomes) == (0, ())


def test_damage_below_the_threshold_causes_no_pain(hit):
    found = [hit("PainChance 256 PainThreshold 10", damage=n).expected for n in (9, 10, 11)]
    assert found == [0, 1, 1]


@pytest.mark.parametrize("attack", ["", "+FORCEPAIN", "+CAUSEPAIN", "+FORCEPAIN +CAUSEPAIN"])
def test_nopain_never_flinches(hit, attack):
    result = hit("PainChance 256 +NOPAIN +ALLOWPAIN", attack)
    assert (result.outcomes, ["NOPAIN" in it for it in result.because]) == ((), [True])


@pytest.mark.parametrize(("properties", "options"), NO_DAMAGE)
def test_allowpain_rolls_with_no_damage_left(hit, properties, options):
    assert hit(f"PainChance 64 +ALLOWPAIN {properties}", **options).expected == 0.25


def test_allowpain_fails_for_harmless_and_painless_attacks(hit):
    assert hit("PainChance 256 +ALLOWPAIN", damage=0).expected == 0
    assert hit("PainChance 256 +ALLOWPAIN", "+PAINLESS").expected == 0


def test_an_attacks_flags_work_on_a_puff_too(tmp_path):
    gun = "actor Gun : Pistol { States { Fire:\n"
    gun += 'TNT1 A 4 A_FireBullets(0, 0, 1, 0, "Puff")\nGoto Ready\n} }'
    game = load(tmp_path, victim() + "actor Puff : BulletPuff { +FORCEPAIN }\n" + gun)
    assert game.pain("Victim", by="Gun").expected == 1
    assert game.pain("Victim", by="Puff", damage=5).expected == 1
    assert game.pain("Victim", by="pistol").expected == 0


@pytest.mark.parametrize(("properties", "options"), [*NO_DAMAGE, ("", {"damage": 0})])
def test_causepain_rolls_with_no_damage_left(hit, properties, options):
    assert hit(f"PainChance 64 {properties}", "+CAUSEPAIN", **options).expected == 0.25


def test_a_threshold_cancels_causepain_at_no_damage(hit):
    assert hit("PainChance 256 PainThreshold 1", "+CAUSEPAIN", damage=0).expected == 0
    assert hit("PainChance 256 PainThreshold 1", "+CAUSEPAIN", damage=1).expected == 1


@pytest.mark.parametrize(("properties", "options"), [*NO_DAMAGE, ("PainThreshold 50", {})])
def test_forcepain_needs_no_roll(hit, properties, options):
    assert hit(f"PainChance 0 {properties}", "+FORCEPAIN", **options).expected == 1


@pytest.mark.parametrize("attack", ["", "+FORCEPAIN", "+CAUSEPAIN"])
def test_painless_never_causes_pain(hit, attack):
    assert hit("PainChance 256", f"+PAINLESS {attack}").expected == 0


def test_the_flags_priority(hit):
    alone = {"NOPAIN": 0, "PAINLESS": 0, "FORCEPAIN": 1, "CAUSEPAIN": 0.25, "ALLOWPAIN": 0.25}
    for higher, lower in combinations(alone, 2):
        own = [f"+{it}" for it in (higher, lower) if it in ("NOPAIN", "ALLOWPAIN")]
        attack = [f"+{it}" for it in (higher, lower) if f"+{it}" not in own]
        result = hit(f"PainChance 64 +INVULNERABLE {' '.join(own)}", " ".join(attack))
        assert result.expected == alone[higher], (higher, lower)
        assert any(higher in sentence for sentence in result.because)


def test_zdoom_and_gzdoom_differ_on_forcepain_and_rounding(hit):
    assert hit("+INVULNERABLE", "+FORCEPAIN", rules="zdoom").expected == 0
    taken = [hit("DamageFactor 0.1", rules=rules).damage_taken for rules in ("zdoom", "gzdoom")]
    assert taken == [0, 1]


def test_zdoom_and_gzdoom_differ_on_wounds_and_pain_types(hit):
    def both(properties, attack="", **options):
        return [hit(properties, attack, rules=it, **options) for it in ("zdoom", "gzdoom")]

    wounded = both("Health 5 +INVULNERABLE", labels=("Pain", "Wound"))
    assert [it.instead for it in wounded] == [None, "Wound"]
    typed = both('PainChance 64 PainChance "Ice", 128', "PainType Ice")
    assert [it.expected for it in typed] == [0.25, 0.5]


def test_typed_deaths_and_wounds(hit):
    labels = ("Pain", "Death.Fire", "XDeath", "Wound")
    assert hit("Health 10", "DamageType Fire", labels=labels).instead == "Death.Fire"
    assert hit("Health 10", "DamageType Acid", labels=labels).instead == "Death"
    assert hit("Health 4", labels=labels).instead == "XDeath"
    assert hit("Health 10", "+EXTREMEDEATH", labels=labels).instead == "XDeath"
    assert hit("Health 10", "DeathType Fire", labels=labels).instead == "Death.Fire"
    assert hit("Health 10", "DamageType Ice", labels=labels).instead == "GenericFreezeDeath"
    assert hit("Health 16 PainChance 256", labels=labels).instead == "Wound"


def test_a_damage_type_can_have_a_factor_and_ignore_armor(hit):
    more = "damagetype Acid { Factor 2 NoArmor }"
    assert hit("", "DamageType Acid", more=more, armor_percent=50).damage_taken == 20
    assert hit('DamageFactor "Acid", 3', "DamageType Acid", more=more).damage_taken == 30


def test_what_its_spawn_state_gives_it_counts(tmp_path):
    game = load(
        tmp_path,
        """actor Guard : PowerProtection { DamageFactor "Normal", 0.5 }
        actor Paladin : DoomImp { States { Spawn:
            TNT1 A 0 NoDelay A_GiveInventory("BlueArmor")
            TNT1 A 3 A_GiveInventory("Guard")
            Goto Super::Spawn
        } }""",
    )
    assert game.pain("Paladin", damage=40).damage_taken == 10

"""`pain` where the mod's own code decides."""

import re
from pathlib import Path

import pytest

import painchance
from painchance import InputError
from painchance.diagnostics import Fault

DAMAGE_MOBJ = "override int DamageMobj(Actor i, Actor s, int d, Name t, int f, double a)"
SUPER = "Super.DamageMobj(i, s, d, t, f, a)"
SCRIPT = f"""version "4.10"
class Base : BaronOfHell {{ Default {{ PainChance 128; }} }} // chance
class Stoic : Base {{ {DAMAGE_MOBJ} {{
    return Super.DamageMobj(i, s, d / 10, t, f | DMG_NO_PAIN, a); // stoic
}} }}
class Blocker : Base {{ {DAMAGE_MOBJ} {{
    if (random(0, 9) == 3) // die
        return 0; // block
    return {SUPER}; // pass
}} }}
class Heir : Blocker {{ {DAMAGE_MOBJ} {{
    return Super.DamageMobj(i, s, d * 2, 'Fire', f, a); // heir
}} States {{ Pain.Fire: BOSS H 9; Goto See; }} }}
class Fuzzy : Base {{ override int TakeSpecialDamage(Actor i, Actor s, int d, Name t) {{
    if (frandom(0, 1) < 0.25) // real
        return -1; // cancel
    return d;
}} }}
class Sparkly : Base {{ double glow; {DAMAGE_MOBJ} {{ glow = frandom(0, 1); return {SUPER}; }} }}
class Meter : Base {{ int poise; Default {{ +NOPAIN }} {DAMAGE_MOBJ} {{
    int taken = {SUPER};
    poise += taken;
    if (poise >= 30) {{
        poise = 0;
        SetStateLabel("Pain.Heavy"); // stagger
    }}
    return taken;
}} States {{ Pain.Heavy: BOSS H 20; Goto See; }} }}
class Timer : Base {{ int calm; {DAMAGE_MOBJ} {{
    if (level.time < calm) f |= DMG_NO_PAIN;
    int taken = {SUPER};
    if (CurState == ResolveState("Pain") && !(f & DMG_NO_PAIN)) calm = level.time + 50;
    return taken;
}} }}
class Ward : Inventory {{
    override void ModifyDamage(int d, Name t, out int n, bool passive, Actor i, Actor s, int f) {{
        if (passive)
            n = d / 2; // ward
    }}
}}
class Warded : Base {{
    override void PostBeginPlay() {{ Super.PostBeginPlay(); GiveInventory("Ward", 1); }}
}}
class Elite : Base {{ override void PostBeginPlay() {{
    Super.PostBeginPlay();
    if (random(1, 20) == 7) // promotion
        bNoPain = true; // numb
}} }}
class Late : Base {{
    bool stung;
    {DAMAGE_MOBJ} {{ stung = true; f |= DMG_NO_PAIN; return {SUPER}; }}
    override void Tick() {{
        Super.Tick();
        if (stung) TriggerPainChance('None'); // late
        stung = false;
    }}
}}
class Twice : Base {{ {DAMAGE_MOBJ} {{
    f |= DMG_NO_PAIN;
    if (!TriggerPainChance(t)) TriggerPainChance(t);
    return {SUPER};
}} }}
class Dodger : Base {{ {DAMAGE_MOBJ} {{
    SetStateLabel("Dodge"); // dodge
    return 0;
}} States {{ Dodge: BOSS A 10; Goto See; }} }}
class Tough : Base {{ States {{
    Pain: BOSS H 1 {{ bNoPain = true; }} BOSS H 0 A_Jump(64, "Long"); Goto Over;
    Long: BOSS H 4;
    Over: BOSS H 0 {{ bNoPain = false; }} Goto See;
}} }}
class Bolt : PlasmaBall {{ override int DoSpecialDamage(Actor victim, int d, Name t) {{
    return d * 3; // bolt
}} }}
class Crash : Base {{ {DAMAGE_MOBJ} {{
    return master.health; // crash
}} }}
class Spin : Base {{ {DAMAGE_MOBJ} {{ return DamageMobj(i, s, d, t, f, a); }} }}
class Caller : Base {{ {DAMAGE_MOBJ} {{ ACS_NamedExecute("Hurt"); return {SUPER}; }} }}
class Gone : Base {{ override void BeginPlay() {{ Destroy(); }} }}
class Bleeder : Base {{ override void Tick() {{
    Super.Tick();
    if (health < 1000) DamageMobj(null, null, 1, 'None', DMG_NO_PAIN);
}} }}
class Picky : Base {{ {DAMAGE_MOBJ} {{
    while (random(0, 1) == 0) d++;
    return {SUPER};
}} }}
class Wary : Base {{ Default {{ +INVULNERABLE }} {DAMAGE_MOBJ} {{
    if (random(0, 1) == 0) SetStateLabel("Dodge");
    return 0;
}} States {{ Dodge: BOSS A 10; Goto See; }} }}
class Moody : Base {{ int sulk; Default {{ +NOPAIN }} {DAMAGE_MOBJ} {{
    if (random(0, 3) == 0) {{ sulk = 3; SetStateLabel("Pain"); }}
    return 0;
}} States {{ Pain: BOSS H 1 A_SetTics(1 + sulk); Goto See; }} }}
class Rested : Base {{ int last; {DAMAGE_MOBJ} {{
    if (level.maptime < last + 70) f |= DMG_NO_PAIN;
    return {SUPER};
}} }}
class Cursed : Base {{}}
class Curse : EventHandler {{ override void WorldThingDamaged(WorldEvent e) {{
    if (e.Thing is "Cursed" && e.Damage >= 20)
        e.Thing.SetStateLabel("Pain"); // curse
}} }}
class Prod : Pistol {{ States {{ Fire: PISG A 8 {{
    FLineTraceData found;
    LineTrace(angle, 64, 0, offsetz: 32, data: found);
    if (found.HitActor) found.HitActor.DamageMobj(self, self, 40, 'None');
}} Goto Ready; }} }}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    (folder / "zscript.zs").write_text(SCRIPT)
    (folder / "mapinfo.txt").write_text('GameInfo { AddEventHandlers = "Curse" }')
    return painchance.load(folder)


def marked(*lines):
    return {SCRIPT.splitlines()[int(it) - 1].partition("// ")[2] for it in lines}


def cited(result):
    """The comments on the lines that its reasons name."""
    return marked(*re.findall(r"zscript\.zs:(\d+)", " ".join(result.because)))


def tics(seconds):
    return round(seconds * 35, 2)


def test_an_override_changes_the_damage_and_bars_pain(game):
    result = game.pain("Stoic", damage=20)
    assert (result.damage, result.damage_taken, result.outcomes, result.exact) == (20, 2, (), True)
    assert cited(result) == {"stoic"}


def test_a_scripts_own_die_is_counted_face_by_face(game):
    result = game.pain("Blocker")
    assert (result.expected, result.damage_taken, result.exact) == (0.45, 9, True)
    assert cited(result) == {"die", "block", "pass", "chance"}


def test_a_parents_override_decides_too(game):
    result = game.pain("Heir")
    assert (result.outcome("Pain.Fire").expected, result.damage_taken) == (0.45, 18)
    assert {"heir", "block"} <= cited(result)


def test_a_real_number_that_matters_is_sampled(game):
    result = game.pain("Fuzzy", trials=200)
    low, high = result.outcome("Pain").ci95
    assert (result.exact, result.trials, low < 0.375 < high) == (False, 200, True)
    assert {"real", "cancel"} <= cited(result)


def test_a_real_number_that_does_not_matter_leaves_the_odds_exact(game):
    result = game.pain("Sparkly")
    assert (result.expected, result.exact) == (0.5, True)


def test_a_script_may_set_the_pain_state_itself(game):
    assert game.pain("Meter").outcomes == ()
    result = game.pain("Meter", hits=6, interval=0.1)
    heavy = result.outcome("Pain.Heavy")
    assert (heavy.expected, tics(heavy.seconds), heavy.cooldown) == (2, 20, 0)
    assert "stagger" in cited(result)


def test_a_scripts_own_timer_is_a_cooldown(game):
    result = game.pain("Timer", hits=3, interval=0.1)
    assert (result.expected, tics(result.outcomes[0].cooldown), result.exact) == (0.875, 50, True)


def test_an_item_modifies_damage(game):
    result = game.pain("Warded")
    assert (result.damage_taken, cited(result)) == (5, {"ward", "chance"})


def test_a_rare_choice_at_spawning_is_not_missed(game):
    result = game.pain("Elite")
    assert (result.expected, result.exact) == (0.475, True)
    assert {"promotion", "numb"} <= cited(result)


def test_a_roll_in_the_next_tic_counts(game):
    result = game.pain("Late")
    assert (result.expected, tics(result.outcomes[0].seconds)) == (0.5, 4)
    assert "late" in cited(result)


def test_two_rolls_in_one_hit(game):
    result = game.pain("Twice")
    assert (result.expected, result.exact) == (0.75, True)


def test_another_state_in_place_of_pain(game):
    result = game.pain("Dodger")
    assert (result.outcomes, result.instead, result.damage_taken) == ((), "Dodge", 0)
    assert "dodge" in cited(result)


def test_a_state_that_it_only_sometimes_enters_is_not_its_ending(game):
    assert game.pain("Wary").instead is None


def test_a_script_that_draws_until_it_likes_the_number(game):
    result = game.pain("Picky", trials=50)
    assert result.damage_taken == pytest.approx(11, abs=0.7)


def test_only_hits_that_bring_the_flinch_on_are_timed(game):
    pain = game.pain("Moody").outcome("Pain")
    assert (pain.expected, tics(pain.seconds), pain.seconds_range) == (0.25, 4, None)


def test_the_level_clock(game):
    early, late = game.pain("Rested"), game.pain("Rested", at=2)
    assert (early.expected, late.expected, late.at) == (0, 0.5, 2)
    assert [any("--at" in it for it in each.because) for each in (early, late)] == [True, False]


def test_a_random_length_and_a_lock_out(game):
    result = game.pain("Tough", hits=2, interval=0)
    pain = result.outcome("Pain")
    assert (pain.expected, result.exact) == (0.75, True)
    assert (tics(pain.seconds), tics(pain.cooldown)) == (2, 2)
    assert list(map(tics, pain.seconds_range)) == [1, 5]


def test_a_missile_changes_its_own_damage(game):
    result = game.pain("Base", by="Bolt")
    assert (result.damage, result.damage_taken, result.exact) == (22.5, 67.5, True)
    assert "bolt" in cited(result)


def test_an_event_handler_brings_on_pain(game):
    assert game.pain("Cursed", damage=19).expected == 0.5
    result = game.pain("Cursed", damage=20)
    assert (result.expected, "curse" in cited(result)) == (1, True)


def test_a_hit_that_a_script_deals_goes_through_the_override(game):
    result = game.pain("Stoic", by="Prod")
    assert (result.damage, result.damage_taken, result.contacts) == (40, 4, 1)


def test_an_abort_is_an_error_on_its_line(game):
    with pytest.raises(Fault) as caught:
        game.pain("Crash")
    assert (caught.value.problem.code, marked(caught.value.position.line)) == (
        "vm-abort",
        {"crash"},
    )
    with pytest.raises(Fault) as caught:
        game.pain("Spin")
    assert caught.value.problem.code == "endless"
    assert game.pain("Base").expected == 0.5


def test_acs_is_named_and_the_answer_is_not_exact(game):
    result = game.pain("Caller")
    assert (result.exact, ["ACS" in it for it in result.unsupported]) == (False, [True])


def test_what_removes_itself_has_no_answer(game):
    with pytest.raises(InputError, match="Gone"):
        game.pain("Gone")


def test_the_consoles_damage_factor():
    game = painchance.load(rules="gzdoom", cvars={"sv_damagefactormobj": 2.5})
    assert game.pain("imp").damage_taken == 25


@pytest.mark.parametrize(
    ("weapon", "contacts", "damage"), [("pistol", 1, 10), ("shotgun", 7, 70), ("fist", 1, 11)]
)
def test_each_hit_of_a_shot_rolls_by_itself(game, weapon, contacts, damage):
    result = game.pain("Base", by=weapon)
    assert (result.contacts, result.damage, result.exact) == (contacts, damage, True)
    assert (result.expected, result.chance) == (contacts / 2, 1 - 0.5**contacts)


def test_the_reported_fault_of_a_monster_with_its_own_damage():
    path = Path(__file__).parents[2] / "faults" / "zscript" / "own-damage.zs"
    result = painchance.load(path).pain("Stoic", damage=20)
    assert (result.damage_taken, result.outcomes, result.exact) == (2, (), True)


def test_what_it_does_to_itself_is_no_hit_of_the_players(game):
    result = game.pain("Bleeder")
    assert (result.damage, result.contacts, result.expected) == (10, 1, 0.5)

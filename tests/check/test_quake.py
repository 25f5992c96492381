"""Each of Quake's codes has a change to the example that fires it, and a near miss that does not.

`{a|b}` is `a` in the faulty mod and `b` in the near miss. The function `culprit` is to blame.
"""

import re

import pytest

import painchance
from painchance.engines.quake.vm import opcodes
from painchance.results.codes import all_codes
from tests.engines.quake.mods import EXAMPLE, edited_example, with_statement
from tests.support import compiled_only

PRELUDE = """
void(string text) error = #10;
void(string text) objerror = #11;
void(string name, string value) cvar_set = #72;
void() no_such_builtin = #9999;
.void() th_walk;
void() path_corner = {};
void() culprit;
"""
# What else the monster's spawn function does, so that `culprit` runs at that point of its life.
WHEN = {
    "spawn": "culprit();",
    "walk": "self.th_walk = culprit; if (self.target) self.think = culprit;",
    "missile": "self.th_missile = culprit;",
    "melee": "self.th_melee = culprit;",
    "pain": "self.th_pain = probe_pain;",
    "death": "self.th_die = probe_die;",
}
PROBE = """
void(entity attacker, float damage) probe_pain = { culprit(); };
void() probe_die = { culprit(); any_die(); };
"""
SILENT = 'sound(self, 2, "{no|ouch}.wav", 1, 1);'
# code, when, the body of `culprit`
CASES = [
    *(("sound-not-precached", it, SILENT) for it in WHEN),
    ("model-not-precached", "death", 'if (self.health < -99) setmodel(self, "progs/{x|dot}.spr");'),
    ("late-precache", "pain", '{if (skill == 3)|if (skill == 2)} precache_model("progs/x.spr");'),
    ("null-think", "death", "e = spawn(); e.nextthink = time + 25; {|e.think = Vanish;}"),
    ("null-function", "pain", "{|if (self.use)} self.use();"),
    ("stack-overflow", "melee", "n = self.frags; self.frags = n + 1; if (n < {99|40}) culprit();"),
    ("mod-error", "pain", 'if (self.health {<|> 9999 +} 30) error("no");'),
    ("object-error", "missile", 'if ({|!}self.enemy) objerror("no");'),
    ("backwards-size", "death", "setsize(self, '0 0 {9|0}', '1 1 1');"),
    ("writes-to-world", "pain", "self.{owner|enemy}.frags = 1;"),
    ("bad-movetype", "death", "e = spawn(); e.movetype = {77|6};"),
    ("unknown-builtin", "death", '{|if (cvar("pr_checkextension") == 7)} no_such_builtin();'),
    (
        "trigger-not-linked",
        "spawn",
        "e = spawn(); e.solid = 2; setsize(e, '-99 -99 0', '99 99 9'); e.solid = 1;"
        "{|setorigin(e, e.origin);}",
    ),
]
SLOW_CASES = [
    ("runaway-loop", "death", "for (n = 0; n < 9; n = n + {0|1}) self.frags = n;"),
    ("too-many-entities", "death", "for (n = 0; n < {9000|90}; n = n + 1) spawn();"),
    ("entities-pile-up", "missile", "e = spawn(); {|e.think = Vanish; e.nextthink = time + 3;}"),
    ("too-many-names", "spawn", "for (n = 0; n < {5000|50}; n = n + 1) precache_sound(ftos(n));"),
]
BAD_STATEMENTS = {"bad-statement": (80, 0, 0, 0), "bad-reference": (opcodes.STOREP_V, 1, 31, 0)}


def with_probe(folder, when, body):
    source = PRELUDE + PROBE + f"void() culprit = {{ local entity e; local float n; {body} }};\n"
    source += f"void() monster_probe = {{ Arrive(100); {WHEN[when]} }};\n"
    return edited_example(folder, "monsters.qc", lambda it: it + source)


def seen(result):
    return [(it.severity, it.code) for it in result.findings]


@pytest.mark.parametrize(
    ("code", "when", "body"),
    [*CASES, *(pytest.param(*it, marks=compiled_only) for it in SLOW_CASES)],
    ids=[f"{code}-{when}" for code, when, _ in CASES + SLOW_CASES],
)
def test_fires_and_near_miss(code, when, body, tmp_path):
    faulty, sound = (re.sub(r"\{([^{}]*)\|([^{}]*)\}", rf"\{it}", body) for it in (1, 2))
    result = with_probe(tmp_path, when, faulty).check(only="probe")
    assert seen(result) == [(all_codes()[code].severity, code)]
    if code != "trigger-not-linked":  # that shows only when something else moves
        assert "culprit (monsters.qc)" in result.findings[0].message
    assert seen(with_probe(tmp_path, when, sound).check(only="probe")) == []


@pytest.mark.parametrize("code", BAD_STATEMENTS)
def test_a_damaged_statement(code, tmp_path):
    (tmp_path / "progs.dat").write_bytes(with_statement("ogre_hurt", *BAD_STATEMENTS[code]))
    result = painchance.load(tmp_path).check(only="ogre")
    assert seen(result) == [("error", code)]
    assert "ogre_hurt (ogre.qc)" in result.findings[0].message


def test_every_code_is_tested():
    tested = {it[0] for it in CASES + SLOW_CASES} | BAD_STATEMENTS.keys()
    assert tested == {name for name, it in all_codes().items() if it.family == "quake"}


@compiled_only
def test_the_example_is_sound_and_all_of_it_is_checked():
    result = painchance.load(EXAMPLE).check()
    assert (result.findings, result.not_checked) == ((), ())


def test_two_faults_of_one_kind_are_both_told(tmp_path):
    body = 'setmodel(self, "one.spr"); setmodel(self, "two.spr");'
    result = with_probe(tmp_path, "death", body).check(only="probe")
    assert seen(result) == [("error", "model-not-precached")] * 2


@pytest.mark.parametrize(
    ("weapon", "file", "old", "new"),
    [
        ("rl", "missiles.qc", "Blast(self.power, other);", "other.th_stand();"),
        ("ng", "weapons.qc", "return FALSE;", "self.use();"),
    ],
    ids=["at-a-wall", "empty"],
)
def test_a_fault_of_a_weapon(weapon, file, old, new, tmp_path):
    game = edited_example(tmp_path, file, lambda it: it.replace(old, new))
    result = game.check(only=weapon)
    assert seen(result) == [("error", "null-function")]


@compiled_only
def test_a_weapon_that_cannot_even_be_selected(tmp_path):
    old = "self.weapon = self.impulse;"
    game = edited_example(
        tmp_path,
        "player.qc",
        lambda it: it.replace(old, f"{{ {old} if (self.weapon == 8) self.use(); }}"),
    )
    assert seen(game.check()) == [("error", "null-function")]


@compiled_only
def test_the_engine_needs_the_players_model(tmp_path):
    result = edited_example(
        tmp_path, "hooks.qc", lambda it: it.replace("player.mdl", "hero.mdl")
    ).check()
    assert seen(result) == [("error", "model-not-precached")]
    assert "worldspawn (hooks.qc)" in result.findings[0].message


def test_a_fault_of_every_level_is_told_once(tmp_path):
    game = edited_example(
        tmp_path, "hooks.qc", lambda it: it.replace('skill = cvar("skill")', "self.use()")
    )
    result = game.check()
    assert seen(result) == [("error", "null-function")]
    assert result.not_checked


def test_a_set_piece_that_misses_its_map_is_not_an_error(tmp_path):
    source = """
    void() statue_falls = { error("no info_intermission"); };
    void() monster_idol = { self.health = 50; self.takedamage = 1; self.th_die = statue_falls; };
    """
    result = edited_example(
        tmp_path, "monsters.qc", lambda it: it + PRELUDE.replace("void() culprit;", "") + source
    ).check(only="idol")
    assert result.findings == ()
    assert any("statue_falls" in it for it in result.not_checked)

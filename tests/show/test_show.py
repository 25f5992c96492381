"""What `show` makes of a mod, and how it prints it."""

import json
import re

import pytest

import painchance
from painchance.diagnostics import InputError
from painchance.engines.doom.actions import registry
from painchance.report.show.dot import as_dot
from painchance.report.show.terminal import show_actor, show_list
from tests import edf
from tests.cli.running import run
from tests.duel.duels import EXAMPLE
from tests.report import printing
from tests.support import need_corpus


@pytest.fixture
def load(tmp_path):
    def load(text, rules=None):
        (tmp_path / "mod.txt").write_text(text, encoding="utf-8")
        return painchance.load(tmp_path / "mod.txt", rules=rules)

    return load


def printed(result, width=80):
    show = show_list if isinstance(result, painchance.ShowList) else show_actor
    return printing.printed(show, result, width - 1)


def actor(states, properties="Monster", name="Beast"):
    return f"actor {name} {{ {properties}\nStates {{\n{states}\n}} }}\n"


def attacker(missile):
    return actor(f"Spawn:\nSee:\nTROO A 4 A_Chase\nLoop\nMissile:\n{missile}\nGoto See")


def test_an_edf_label_is_not_taken_for_one_of_dehackeds(tmp_path):
    text = """thingtype A { states @"\nSpawn: TROO A -1\nStop\nGib: TROO B -1\nStop\n"@ }
    weapondelta { name Pistol; states @"\nLower: PISG A 1\nGoto Ready\n"@ }"""
    game = painchance.load(edf.write(tmp_path, text))
    assert ("Gib",) in [it.labels for it in game.show("A").states]
    assert {("Lower",), ("Deselect",)} <= {it.labels for it in game.show("pistol").states}


def test_like_frames_fold_and_sequences_say_where_they_lead():
    states = {it.labels: it for it in painchance.load().show("imp").states}
    (walk,) = states["See",].lines
    assert (walk.letters, walk.tics, walk.action, walk.frames[0]) == ("AABBCCDD", 3, "Chase", 444)
    assert (states["See",].end, states["Death",].end) == ("loop", "stay")
    assert (states["Melee", "Missile"].end, states["Melee", "Missile"].next) == ("goto", "See")


def test_a_jumps_target_gets_a_label_and_arguments_their_names():
    shown = painchance.load(EXAMPLE).show("cinder-knight")
    calls = {it.call: it.position for each in shown.states for it in each.lines}
    assert "MonsterProjectile(thing=imp-fireball, angle=-6)" in calls
    line = calls["JumpIfHealthBelow(frame=Missile_2, health=300)"].line
    assert EXAMPLE.read_text(encoding="utf-8").splitlines()[line - 1].startswith("Frame 1111")
    assert [it.lines[0].frames for it in shown.states if not it.entry] == [(1101,)]


def test_what_differs_from_stock_is_marked(load):
    game = load(
        "Thing 12\nHit points = 90\nBits = SOLID+SHOOTABLE+FLOAT\n\nFrame 454\nDuration = 2\n"
    )
    shown = game.show("imp")
    changed = [
        (it.name, it.value, it.stock, it.position.line) for it in shown.properties if it.stock
    ]
    assert changed[0] == ("health", "90", "60", 2)
    assert "+FLOAT -COUNTKILL" in printed(shown)
    assert re.search(r"454 +TROO G +2 TroopAttack +was 6 tics +:5", printed(shown))
    assert [it.name for it in game.show().actors if it.status != "stock"] == ["imp"]


def test_a_class_is_compared_with_the_one_that_it_replaces(load):
    shown = load("actor Big : DoomImp replaces DoomImp {\nHealth 90\n}").show("imp")
    assert (shown.name, shown.parent, shown.status) == ("Big", "DoomImp", "new")
    assert [(it.name, it.stock) for it in shown.properties if it.stock] == [("health", "60")]


def test_a_rocket_is_followed_to_its_blast():
    (attack,) = painchance.load().show("cyberdemon").attacks
    assert (attack.min, attack.max, attack.mean, attack.most, attack.tics) == (
        60,
        480,
        270,
        864,
        66,
    )
    (rocket,) = attack.hits
    assert (rocket.count, [(it.kind, it.max, it.when) for it in rocket.then]) == (
        3,
        [("blast", 128, "on impact")],
    )


def test_each_branch_is_an_attack_with_its_own_length(load):
    states = (
        "TROO A 5\nTROO B 9 A_Jump(99, 2)\nTROO C 1 A_PosAttack\nGoto See\nTROO D 2 A_SPosAttack"
    )
    attacks = load(attacker(states)).show("Beast").attacks
    assert [(it.label, it.max, it.tics, it.branches) for it in attacks] == [
        ("Missile", 15, 15, True),
        ("Missile_2", 45, 7, True),
    ]


def test_sequences_that_share_a_blow_each_have_their_length(load):
    states = "TROO A 9\nMelee:\nTROO B 4 A_PosAttack"
    attacks = load(attacker(states)).show("Beast").attacks
    assert [(it.label, it.tics) for it in attacks] == [("Melee", 4), ("Missile", 13)]


def test_of_two_ways_to_explode_only_the_worse_counts(load):
    states = 'Spawn:\nMISL A 1\nLoop\nDeath:\nMISL B 1 A_Jump(128, "Big")\nMISL B 1 A_Explode(10)\n'
    shot = actor(
        states + "Stop\nBig:\nMISL B 1 A_Explode(30)\nStop", "Projectile Damage (5)", "Shot"
    )
    (attack,) = load(attacker('TROO A 5 A_CustomMissile("Shot")') + shot).show("Beast").attacks
    assert (attack.max, attack.most) == (5, 35)


@pytest.mark.parametrize(
    ("action", "properties", "flight", "direct"),
    [
        ("A_CustomMeleeAttack(health)", "", "", None),
        ("ACS_Execute(1, 0)", "", "", None),
        ("{ if (health > 5) { A_PosAttack; } }", "", "", None),
        ('A_CustomMissile("Shot")', "Damage (health)", "", None),
        ('A_CustomMissile("Shot")', "Damage 2 +RIPPER", "", None),
        ('A_CustomMissile("Shot")', "Damage 2", 'A_ChangeFlag("RIPPER", 1)', None),
        ('A_CustomMissile("Shot")', "Damage 2", "A_Explode", 16),
        ('A_CustomMissile("Shot")', "Damage 2", 'A_CustomMissile("Shot")', 16),
    ],
)
def test_what_cannot_be_known_is_said_to_be_unknown(load, action, properties, flight, direct):
    shot = actor(f"Spawn:\nMISL A 1 {flight}\nLoop", f"Projectile {properties}", "Shot")
    shown = load(attacker(f"TROO A 5 {action}") + shot).show("Beast")
    assert [(it.max, it.most) for it in shown.attacks] == [(direct, None)]
    assert ("damage unknown" if direct is None else "no known limit") in printed(shown, 100)


def test_a_flash_that_attacks_is_counted_and_one_that_refires_leaves_no_rate(load):
    (attack,) = load("[CODEPTR]\nFRAME 17 = Saw\n").show("pistol").attacks
    assert (attack.min, attack.max, attack.tics) == (7, 35, 14)
    (attack,) = load("[CODEPTR]\nFRAME 17 = ReFire\n").show("pistol").attacks
    assert (attack.tics, attack.per_second) == (None, None)


def test_a_pointer_that_the_rules_lack_deals_nothing(load):
    shown = load("[CODEPTR]\nFRAME 454 = MonsterBulletAttack\n", "boom").show("imp")
    assert shown.attacks == ()
    assert "inert-in-boom MonsterBulletAttack" in printed(shown)


def test_a_first_frames_action_is_not_run(load):
    assert load(actor("Spawn:\nMISL A 1 A_Explode\nStop", "")).show("Beast").attacks == ()
    assert load(actor("Spawn:\nMISL A 1 NoDelay A_Explode\nStop", "")).show("Beast").attacks


def test_every_codepointer_can_be_shown_on_a_thing_and_on_a_weapon(load):
    names = [it.spec.name for it in registry.pointers()]
    lines = "\n".join(f"TROO A 1 {name}" for name in names)
    game = load(
        f'thingtype All {{ states @"\nSpawn:\n{lines}\nStop\n"@ }}\n'
        f'weapondelta {{ name Pistol; states @"\nFire:\n{lines}\nStop\n"@ }}\n'
    )
    for name in ("All", "pistol"):
        assert {it.action for each in game.show(name).states for it in each.lines} >= set(names)


def test_a_long_chain_that_forks_stays_small(load):
    def link(n):
        lines = "\n".join(f'MISL A 1 A_SpawnItem("T{n + it}")' for it in (1, 2))
        return actor(f"Spawn:\nMISL A 1\nMISL A 1 A_Explode\n{lines}\nStop", "", f"T{n}")

    shown = load("".join(map(link, range(60)))).show("T0")
    assert shown.attacks[0].most is None
    assert len(json.dumps(shown.as_json())) < 50_000


def test_a_mods_names_stay_plain_text(load):
    title = '\x1b[2J [red]<b>&lt; \\N"]; x -> y; \\'
    game = load(f"Thing 12 ({title})\nHit points = 9\n")
    assert "\x1b" not in printed(game.show("imp")) + printed(game.show())
    assert "[red]<b>" in printed(game.show("imp"))
    assert "<b>" not in game.show("imp")._repr_html_() + game.show()._repr_html_()

    game = load(attacker('TROO A 5 A_Log("\x1b[2J &lt; \\\\N\\"]; x -> y; \u00e9")'))
    dot = as_dot(game.show("Beast"))
    assert "\x1b" not in printed(game.show("Beast")) + dot
    assert dot.isascii() and "&amp;lt; \\\\N" in dot
    assert re.findall(r"(\w+) -> (\w+)", re.sub(r'"(\\.|[^"\\])*"', "", dot)) == [
        ("s0", "s0"),
        ("s1", "s0"),
    ]


@pytest.mark.parametrize(
    "mod", ["dehacked/volcanic-eruption.deh", "edf/a-big-mess", "decorate/attack-eviternity.dec"]
)
def test_the_corpus_fits_80_columns_and_every_jump_has_its_label(mod):
    game = painchance.load(need_corpus(*mod.split("/")))
    fighters = [it for it in game.show().actors if it.kind != "thing" and it.status != "stock"]
    assert fighters
    for entry in fighters[::2]:
        shown = game.show(entry.name)
        assert [it for it in printed(shown).splitlines() if len(it) > 79 and mod not in it] == []
        labels = {label for it in shown.states for label in it.labels}
        jumps = {label for each in shown.states for it in each.lines for label in it.jumps}
        assert jumps | {it.next for it in shown.states} <= labels | {None, "Null"}


def test_the_command():
    shown = json.loads(run("show", "flak-cannon", "-f", EXAMPLE, "--json").stdout)
    assert (shown["format"], shown["kind"], shown["file"]) == (1, "weapon", str(EXAMPLE))
    assert shown == painchance.load(EXAMPLE).show("flak-cannon").as_json()
    assert "Hell knight" in printed(painchance.load().show())
    assert "style=dashed" in run("show", 150, "-f", EXAMPLE, "--dot").stdout
    refused = run("show", "--dot")
    assert (refused.returncode, refused.stdout) == (2, "")


def test_an_unknown_name_gets_suggestions():
    with pytest.raises(InputError, match="did you mean Cacodemon"):
        painchance.load().show("cacodemn")

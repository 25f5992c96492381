"""`show` for a Quake mod."""

import json

import pytest

from painchance.report.show.dot import as_dot
from painchance.report.show.terminal import show_actor, show_list
from tests.engines.quake.mods import EXPECTED, ODD, edited_example, game
from tests.report.printing import printed


def rows(result):
    return {it.name: (it.role, len(it.frames), it.seconds, it.next) for it in result.animations}


def test_the_list_has_each_weapon_and_each_monsters_health():
    listed = game().show()
    healths = {it.name: it.health for it in listed.actors if it.kind == "monster"}
    wanted = {name: it["health"] for name, it in EXPECTED["monsters"].items()}
    assert healths == wanted | {"monster_wasp": 90, "monster_hopper": 150}
    assert sum(it.kind == "weapon" for it in listed.actors) == 8
    assert "monster_wasp" in printed(show_list, listed)


def test_a_monster():
    ogre = game().show("ogre")
    values = {it.name: it.value for it in ogre.properties}
    assert (values["health"], values["size"], ogre.position.file) == (
        "200",
        "64 x 64 x 88",
        "ogre.qc",
    )
    assert rows(ogre).items() >= {
        ("any_run1", ("run", 4, 0.4, "any_run1")),
        ("ogre_saw1", ("melee", 8, 0.8, "any_run1")),
        ("ogre_lob1", ("missile", 6, 0.6, "any_run1")),
        ("ogre_long1", ("pain", 16, 1.6, "any_run1")),
    }
    staggers = {it.name: (it.seconds, it.cooldown, round(it.chance, 2)) for it in ogre.staggers}
    assert staggers == {"ogre_short1": (0.5, 1, 0.88), "ogre_long1": (1.6, 2, 0.12)}
    assert json.loads(json.dumps(ogre.as_json()))["animations"][1]["frames"] == [1, 2, 3, 4]
    assert "ogre_lob1" in printed(show_actor, ogre) and "ogre_lob1" in as_dot(ogre)


def test_a_frame_that_is_held_counts_in_full_and_a_harder_hit_is_tried():
    sleeper = game().show("sleeper")
    assert rows(sleeper)["sleeper_down1"] == ("pain", 4, 2.4, "any_run1")
    [stagger] = sleeper.staggers
    assert (stagger.seconds, stagger.chance) == (2.4, 1) and 30 <= stagger.damage < 70


def test_an_attack_that_chooses_has_each_of_its_animations():
    shown = rows(game().show("hell_knight"))
    assert {it for it in shown if shown[it][0] == "missile"} == {"knight_charge1", "knight_fire1"}


def test_a_cycle_that_one_function_counts_through(tmp_path):
    source = """
    .float step;
    void() trot = { self.frame = 60 + self.step; self.step = (self.step + 1) & 3;
        self.think = trot; self.nextthink = time + 0.05; };
    void() trot_off = { self.step = 0; trot(); };
    void() monster_pony = { Arrive(10); self.th_run = trot_off; };
    """
    pony = edited_example(tmp_path, "monsters.qc", lambda it: it + source).show("pony")
    assert rows(pony)["trot_off"] == ("run", 4, 0.2, "trot_off")


def test_a_stagger_that_waits_in_a_loop_has_its_whole_length(tmp_path):
    source = """
    void() lie2 = [102, any_run1] { if (time < self.pain_finished) self.think = lie2; };
    void() lie1 = [101, lie2] { self.pain_finished = time + 2.95; };
    void(entity attacker, float damage) lie_down = { lie1(); };
    void() monster_idler = { Arrive(100); self.th_pain = lie_down; };
    """
    idler = edited_example(tmp_path, "monsters.qc", lambda it: it + source).show("idler")
    assert rows(idler)["lie1"] == ("pain", 2, 3.1, "any_run1")


@pytest.mark.parametrize("name", ["ghost", "vanisher"])
def test_a_monster_that_cannot_fight_is_shown_with_a_note(name):
    shown = game(ODD).show(name)
    assert shown.notes and not shown.staggers


def test_a_weapon():
    values = {it.name: it.value for it in game().show("rl").properties}
    assert [values[it] for it in ("impulse", "missile speed", "blast radius")] == [
        "7",
        "about 1000",
        "160",
    ]

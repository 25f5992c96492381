"""One name for each thing, which can be typed back; and editor numbers as names."""

import json
import re

import pytest

import painchance
from painchance import InputError
from painchance.report.balance import sheets
from painchance.report.balance.diff import show_diff
from painchance.report.balance.sweep import show_sweep
from painchance.report.balance.table import grid, show_table
from painchance.report.balance.tune import show_tuning
from painchance.report.check import labelled, show_check
from painchance.report.duel.terminal import show_duel
from painchance.report.html.balance import diff_page, sweep_page, table_page
from painchance.report.html.document import render
from painchance.report.pain.terminal import show_pain
from painchance.report.show.terminal import show_actor, show_list
from tests.cli.running import run
from tests.duel.duels import patched, stock, write_patch
from tests.engines.quake.mods import EXAMPLE as QUAKE
from tests.report.printing import printed

BODY = """Hit points = 70
Mass = 100
Width = 1310720
Height = 3670016
Initial frame = 442
First moving frame = 444
Death frame = 457
Bits = SOLID+SHOOTABLE+COUNTKILL
"""
DUKE = f"Thing 200 (The Duke of Hell I)\nID # = 3100\n{BODY}\n"
TITLES = (
    *("Twin", "Twin", "Imp", "Zombie", "Shotgun", "Berserk", "7", "Thing 12", "3001", "?!", ""),
    *("Twin (thing 201)", "Big, Bad + Ugly", "Long" * 40 + "1", "Long" * 40 + "2"),
)
CLASHES = "".join(f"Thing {n} ({it})\n{BODY}\n" for n, it in enumerate(TITLES, 201))
CLASHES += "Thing 13 (Cacodemon)\nMass = 50\n\nWeapon 1 (Chaingun)\n\nWeapon 0 (Berserk)\n"
DECORATE = """
actor Imp : ZombieMan 3100 {}
actor Ogre : BaronOfHell replaces BaronOfHell {}
"""
HANDLER = """version "4.0"
class Fiend : DoomImp {}
class Listed : DoomImp {}
class Swap : EventHandler {
    override void CheckReplacement(ReplaceEvent e) {
        if (e.Replacee == "DoomImp") e.Replacement = "Fiend";
    }
}
"""
EDF = "thingtype NightHag { inherits DoomImp; doomednum 3100 }\n"


def load(folder, text, name):
    return painchance.load(write_patch(folder, text, name))


GAMES = {
    "stock": lambda folder: stock(),
    "dehacked": lambda folder: patched(folder, CLASHES),
    "edf": lambda folder: load(folder, EDF, "mod.edf"),
    "decorate": lambda folder: load(folder, DECORATE, "DECORATE.txt"),
    "quake": lambda folder: painchance.load(QUAKE),
}


@pytest.mark.parametrize("kind", GAMES)
def test_labels_differ_and_each_can_be_typed(kind, tmp_path):
    game = GAMES[kind](tmp_path)
    actors = game.show().actors
    assert len({it.label.casefold() for it in actors}) == len(actors)
    replaced = {it.title.removeprefix("replaces ") for it in actors}
    for it in actors:
        if it.kind != "thing" and it.name not in replaced:
            assert game.show(it.label).name == it.name, it.label


def test_a_title_that_is_taken_gets_its_number(tmp_path):
    labels = {it.name: it.label for it in patched(tmp_path, CLASHES).show().actors}
    assert [labels[f"thing-{n}"] for n in (202, 203, 204, 207)] == [
        *("Twin (thing 202)", "Imp (thing 203)", "Zombie (thing 204)", "7 (thing 207)")
    ]
    assert (labels["imp"], labels["demon"]) == ("Imp", "Cacodemon (thing 13)")
    assert labels["pistol"] == "Chaingun (pistol)"


def test_a_label_whose_number_has_passed_to_another_thing_is_refused(tmp_path):
    with pytest.raises(InputError):
        patched(tmp_path, CLASHES).show("Twin (thing 203)")


@pytest.mark.parametrize(
    ("a", "b"), [("imp", "imp"), ("ssg+rocket", "2xthing-213+thing-202"), ("2ximp", "2ximp")]
)
def test_the_sides_of_a_duel_differ_and_can_be_typed(a, b, tmp_path):
    game, brief = patched(tmp_path, CLASHES), {"trials": 1, "max_seconds": 1}
    duel = game.duel(a, b, **brief)
    assert len(set(duel.sides)) == 2
    assert game.duel(*duel.sides, **brief) == duel


def test_every_report_has_the_title_and_json_has_the_name(tmp_path):
    game, few = patched(tmp_path, DUKE), {"trials": 30, "jobs": 1}
    name, cells = "the-duke-of-hell-i", {"weapons": "ssg", "monsters": "200,imp", **few}
    table, diff = game.table(**cells), stock().diff(game, **cells)
    sweep = game.sweep("ssg", 200, "health", [50, 500], **few)
    reports = [
        (show_duel, game.duel("ssg", 200, **few)),
        *((show_table, table), (show_diff, diff), (show_sweep, sweep)),
        (show_tuning, game.tune("ssg", 200, "health", "shots<=3", between=(50, 900), **few)),
        *((show_pain, game.pain(200)), (show_pain, game.pain_table())),
        *((show_actor, game.show(200)), (show_list, game.show())),
    ]
    texts = [printed(show, result, 200) for show, result in reports]
    texts += [render(it, "") for it in (table_page(table), diff_page(diff), sweep_page(sweep))]
    for post in sheets.table_post(table), sheets.diff_post(diff):
        texts += post.markdown(), post.bbcode()
    for text in texts:
        assert "The Duke of Hell I" in text and name not in text
    assert all(name in json.dumps(result.as_json()) for _, result in reports)


def test_a_finding_and_a_crash_have_the_title(tmp_path):
    game = patched(tmp_path, DUKE.replace("Mass = 100", "Mass = 0"))
    result = game.check(fight=True, only=["200"])
    assert "(the-duke-of-hell-i)" in result.errors[0].message
    crash = run("duel", "ssg", 3100, "-f", game.files[0], "--trials", 1)
    cell = game.table(weapons="ssg", monsters="200,imp", trials=1).cells[0]
    shown = re.sub("painchance duel .*", "", printed(show_check, labelled(result, game)))
    for text in shown, crash.stderr, cell.problem:
        assert "The Duke of Hell I (thing 200)" in text and "the-duke" not in text


def test_the_mods_own_come_first_but_json_keeps_the_games_order(tmp_path):
    game = patched(tmp_path, f"{DUKE}Thing 15\nMass = 300\n")
    table = game.table(weapons="ssg", monsters="imp,cacodemon,200", trials=1)
    own_first = ["The Duke of Hell I", "Cacodemon", "Imp"]
    assert [row[0] for row in grid(table, "shots")[1:]] == own_first
    assert [it["label"] for it in table.as_json()["monsters"]] == own_first[::-1]
    for text in printed(show_pain, game.pain_table()), printed(show_list, game.show()):
        assert 0 < text.index(own_first[0]) < text.index(own_first[1])


@pytest.mark.parametrize(
    ("kind", "typed", "name"),
    [
        *[("stock", it, "imp") for it in (3001, "ednum-3001", "DoomEdNum=3001", "editor 3001", 12)],
        ("stock", 9, "mancubus"),
        ("stock", "ednum-9", "shotgun-guy"),
        ("edf", 3100, "nighthag"),
        ("decorate", 3100, "Imp"),
        ("decorate", 3001, "DoomImp"),
        ("decorate", 3003, "Ogre"),
        ("decorate", 9, "Fatso"),
        ("decorate", "ednum-9", "ShotgunGuy"),
    ],
)
def test_an_editor_number_is_a_name(kind, typed, name, tmp_path):
    assert GAMES[kind](tmp_path).show(typed).name == name


def test_mapinfo_and_event_handlers_decide_what_a_number_places(tmp_path):
    write_patch(tmp_path, HANDLER, "ZSCRIPT.txt")
    mapinfo = 'DoomEdNums { 3100 = Listed }\nGameInfo { AddEventHandlers = "Swap" }\n'
    write_patch(tmp_path, mapinfo, "MAPINFO.txt")
    game = painchance.load(tmp_path)
    own = {it.name: it.editor_number for it in game.show().actors if it.status == "new"}
    assert own == {"Fiend": 3001, "Listed": 3100}
    assert [game.show(it).name for it in own.values()] == list(own)


def test_a_thing_number_wins_and_an_editor_number_must_have_one_owner(tmp_path):
    game = patched(tmp_path, f"{DUKE}Thing 3100 (Other)\nID # = 3001\n{BODY}")
    assert (game.show(3100).name, game.show("ednum-3100").editor_number) == ("other", 3100)
    for typed in 3001, "ednum-3001", "ednum-9999", "thing-3002", "ednum-0":
        with pytest.raises(InputError):
            game.show(typed)


@pytest.mark.parametrize(("number", "is_noted"), [(9, True), (12, False), (3001, False)])
def test_a_monsters_editor_number_that_means_another_thing_is_noted(number, is_noted):
    assert (f"ednum-{number}" in run("pain", number).stderr) == is_noted

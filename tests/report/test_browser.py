"""The pages, in headless Chromium."""

import shlex
from dataclasses import replace

import pytest

import painchance
from painchance.pain.diff import _MEASURES as STAGGERS
from painchance.report.html.balance import diff_page
from painchance.report.html.document import render
from painchance.report.html.pain import pain_page
from painchance.results.balance import Change, DiffResult
from tests.cli.running import run_here
from tests.duel.duels import EXAMPLE, write_patch
from tests.engines.quake.mods import EXAMPLE as QUAKE
from tests.report.pages import ODD_NAME, PHONE, fits, make, replays_in
from tests.support import need_iwad

DUEL = "duel", "flak-cannon", "cinder-knight", "-f", EXAMPLE, "--trials", 5, "--jobs", 1
FEW = "--trials", 3, "--jobs", 1


def tic(tab):
    return int(tab.input_value("#scrub"))


def drawn(tab):
    return tab.evaluate("document.getElementById('floor').toDataURL()")


def column(tab, number):
    cells = tab.locator("table:visible").first.locator(f"tbody tr > :nth-child({number})")
    return cells.evaluate_all("cells => cells.map((it) => it.firstChild.textContent)")


def test_a_replay_steps_scrubs_and_plays(tmp_path, visit):
    path = make(tmp_path, *DUEL, "--shapes")
    _, fight, longest = replays_in(path)["fights"]
    tab = visit(path)
    knight, start = tab.locator(".fighter").last, drawn(tab)
    assert tic(tab) == fight["first"]
    assert "600 / 600" in knight.inner_text()
    for button, offset in ("#back", 0), ("#step", 1), ("#step", 2), ("#back", 1):
        tab.click(button)
        assert tic(tab) == fight["first"] + offset

    when, _, _, amount, _ = next(it for it in fight["marks"] if it[1:3] == ["hit", "b"])
    tab.fill("#scrub", str(when))
    assert f"{600 - amount} / 600" in knight.inner_text()
    assert tab.locator(".action").first.inner_text() == "WeaponBulletAttack"
    assert drawn(tab) != start
    tab.click("#scrub")  # its middle
    assert abs(tic(tab) - (fight["first"] + fight["last"]) / 2) <= 1

    tab.select_option("#speed", "8")
    tab.click("#play")
    tab.locator("#play", has_text="Play").wait_for()
    assert tic(tab) == fight["last"]
    assert "0 / 600" in knight.inner_text()
    assert tab.inner_text("#outcome") == f"Flak Cannon won in {fight['tics'] / 35:.2f} s"

    tab.click("text=Longest")
    assert tab.get_attribute("#scrub", "max") == str(longest["last"])
    tab.evaluate("() => { play.click(); play.click(); }")
    tab.evaluate(
        "async () => { for (let n = 0; n < 5; n++) await new Promise(requestAnimationFrame) }"
    )
    assert tic(tab) == longest["first"]


def test_a_kill_with_the_first_shot_is_given_no_time(tmp_path, visit):
    tab = visit(make(tmp_path, "duel", "ssg", "zombieman", "--trials", "5", "--shapes"))
    assert tab.get_by_role("button", name="1 shot").count() == 3


def test_sprites_are_drawn(tmp_path, visit):
    tab = visit(make(tmp_path, *DUEL, "--trial", 0, "--iwad", need_iwad("freedoom2.wad")))
    heights = tab.evaluate("""() => {
        const heights = [];
        CanvasRenderingContext2D.prototype.drawImage = (it) => heights.push(it.naturalHeight);
        step.click();
        return heights;
    }""")
    assert [it > 40 for it in heights] == [True, True]


def test_light_dark_and_the_command_that_remakes_it(tmp_path, visit):
    path = make(tmp_path, *DUEL, "--shapes", "--seed", 12)
    tab = visit(path, color_scheme="light", **PHONE)
    redness = "Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])"
    assert tab.evaluate(redness) > 200
    tab.emulate_media(color_scheme="dark")
    assert tab.evaluate(redness) < 50
    assert fits(tab)
    assert "Seed 12." in tab.inner_text("footer")
    first = path.read_bytes()
    path.unlink()
    words = shlex.split(tab.inner_text("#command").replace("\\", "\\\\"))
    assert run_here(*words[1:]) == 0
    assert path.read_bytes() == first


@pytest.mark.parametrize(
    "command",
    [
        ("duel", "ssg", 12, *FEW, "--shapes"),
        ("duel", "ssg", 12, *FEW, "--sweep", "distance=128,256"),
        ("table", "--weapons", "ssg", "--monsters", 12, *FEW),
    ],
    ids=["duel", "sweep", "table"],
)
def test_a_mods_names_stay_text(tmp_path, visit, command):
    mod = write_patch(tmp_path, f"Thing 12 ({ODD_NAME})\nHit points = 70\n")
    tab = visit(make(tmp_path, *command, "-f", mod), **PHONE)
    assert ODD_NAME in tab.inner_text("body")
    assert tab.locator("#odd").count() == 0
    assert fits(tab)


def test_a_monsters_name_stays_text_in_pain(tmp_path, visit):
    result = replace(painchance.load().pain("imp"), label=ODD_NAME, because=(ODD_NAME,))
    path = tmp_path / "pain.html"
    path.write_bytes(render(pain_page(result), ODD_NAME).encode())
    tab = visit(path)
    assert tab.inner_text("body").count(ODD_NAME) == 3
    assert column(tab, 2) == ["78.1%"]


def test_pain_of_a_quake_mod(tmp_path, visit):
    tab = visit(make(tmp_path, "pain", "brute", "-f", QUAKE, "--skill", 1, "--trials", 64), **PHONE)
    assert "damage/160" in tab.inner_text("main")
    assert tab.locator(".plot i").count() > 2
    assert fits(tab)


def test_the_heat_map_sorts(tmp_path, visit):
    monsters = "--monsters", "demon,baron,imp"
    tab = visit(make(tmp_path, "table", "--weapons", "chaingun", *monsters, *FEW))
    heading = tab.locator("thead:visible th").nth(1)
    heading.click()
    assert column(tab, 1) == ["Imp", "Demon", "Baron of Hell"]
    heats = tab.locator(".heat:visible").evaluate_all(
        "cells => cells.map((it) => Number(it.style.getPropertyValue('--heat')))"
    )
    assert 0 == heats[0] < heats[1] < heats[2] == 1
    heading.click()
    assert column(tab, 1) == ["Baron of Hell", "Demon", "Imp"]
    tab.click(".tabs >> text=Stunlock")
    tab.locator("thead:visible th").first.click()
    assert column(tab, 1) == ["Baron of Hell", "Demon", "Imp"]
    assert all(it.endswith("%") for it in column(tab, 2))


def test_a_diff_of_quake_mods_has_words_for_each_measure(tmp_path, visit):
    changes = tuple(Change("normal", "ogre", it, 0.5, 0.25, (-0.3, -0.2)) for it in STAGGERS)
    diff = DiffResult(("old",), ("new",), "quake", "quake", (), changes, identical=False)
    path = tmp_path / "diff.html"
    path.write_bytes(render(diff_page(diff), "").encode())
    assert column(visit(path), 6) == ["-25.0 points", "-50%", "-50%"]


def test_a_diff_shows_before_and_after(tmp_path, visit):
    mod = write_patch(tmp_path, f"Thing 12 ({ODD_NAME})\nHit points = 160\n")
    cells = "--weapons", "chaingun", "--monsters", "imp,zombieman"
    tab = visit(make(tmp_path, "diff", "stock", mod, *cells, "--trials", 30, "--jobs", 1), **PHONE)
    assert "Play has changed" in tab.inner_text("header")
    assert column(tab, 1) == [ODD_NAME]
    assert column(tab, 2)[0].startswith("+")
    assert tab.locator("section:has(h2:text-is('Definitions')) td").all_inner_texts()[1:3] == [
        "60",
        "160",
    ]
    assert tab.locator("figure").count() == 2
    assert tab.locator("#odd").count() == 0
    assert fits(tab)


def test_a_moving_fight_shows_its_pillars_and_the_path_so_far(tmp_path, visit):
    moving = "--player", "skilled", "--awake", "--room", "pillars", "--trial", 0, "--shapes"
    path = make(tmp_path, "duel", "shotgun", "cacodemon", *moving)
    [fight] = replays_in(path)["fights"]
    tab = visit(path, **PHONE)
    assert fight["pillars"] and fits(tab)

    def blue(when):
        """Pixels of the player's colour. With the view held still, only his path adds to them."""
        tab.fill("#scrub", str(when))
        return tab.evaluate("""() => {
            const it = document.getElementById("floor");
            const { data } = it.getContext("2d").getImageData(0, 0, it.width, it.height);
            return data.filter((red, at) => at % 4 === 0 && data[at + 2] > red + 30).length;
        }""")

    assert blue(fight["end"]) > blue(fight["first"]) + 100
    whole = drawn(tab)
    tab.click("#whole")
    assert tab.get_attribute("#whole", "aria-pressed") == "false" and drawn(tab) != whole


def test_threat_sets_a_mods_monster_among_the_stock_ones(tmp_path, visit):
    mod = write_patch(tmp_path, f"Thing 12 ({ODD_NAME})\nHit points = 70\n")
    brief = "--seconds", 1, "--trials", 1, "--distance", "200,300", "--weapons", "ssg", "--jobs", 1
    tab = visit(make(tmp_path, "threat", 12, "-f", mod, *brief), **PHONE)
    names = column(tab, 1)
    assert ODD_NAME in names and "Baron of Hell (stock)" in names
    assert tab.locator("table").count() == 3 and fits(tab) and not tab.locator("#odd").count()

"""Editing a mod with the workbench open in a real browser, for each family of engines."""

import json
import re
import shlex
import subprocess
import sys

import pytest

from tests.support import compiled_only, need_iwad
from tests.web.running import Dehacked, Quake, ZScript, save

expect = pytest.importorskip("playwright.sync_api").expect

pytestmark = compiled_only

FAMILIES = pytest.mark.parametrize("family", [Dehacked, ZScript, Quake])


def small_sheet(mod):
    return f"sheet?weapons={mod.weapon}&monsters={mod.monster},{mod.other}&trials=40"


def cell_of(page, monster):
    return page.locator(f"#sheet td:not(.pending):has(a[href*='b={monster}&'])")


def figure_in(cell):
    return float(cell.get_attribute("data-order"))


def in_a_terminal(page, folder, which=0):
    """What the command that the page shows gives."""
    name, *words = shlex.split(page.locator("#commands pre").nth(which).text_content())
    command = [sys.executable, "-m", name, *words, "--json"]
    return json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=False).stdout)


@FAMILIES
def test_from_a_crash_to_a_replay_and_through_a_broken_save(family, tmp_path, serve, open_page):
    mod = family(tmp_path)
    mod.edit(*mod.crash)
    page = open_page(serve(mod.path))

    page.get_by_role("link", name="Findings", exact=False).first.click()
    crash = page.locator(f".finding[data-code={mod.code}]")
    expect(crash.first).to_be_visible()
    expect(page.locator("#top .count")).to_be_visible()
    if family is not Quake:  # a progs.dat has no source
        expect(crash.first.locator(".blamed")).to_contain_text(re.compile("tracer|1111|Duration"))
    mod.edit(*reversed(mod.crash))
    expect(page.locator(f".fixed [data-code={mod.code}]").first).to_be_visible()
    expect(page.locator(".finding.is-error")).to_have_count(0)
    expect(page.locator("#top .count.is-error")).to_have_count(0)

    page.goto(small_sheet(mod))
    expect(page.locator("#sheet[data-pending='0']")).to_be_visible()
    ours, theirs = cell_of(page, mod.monster), cell_of(page, mod.other)
    before = figure_in(ours), figure_in(theirs)
    mod.edit(*mod.health)
    expect(ours).to_have_class(re.compile("moved"))
    expect(page.locator("#sheet[data-pending='0']")).to_be_visible()
    after = figure_in(ours)
    assert after > 1.5 * before[0]
    assert figure_in(theirs) == before[1]
    expect(page.locator("td.moved")).to_have_count(1)

    ours.click()
    expect(page.locator("#theatre")).to_be_visible()
    start = page.locator("#cast").text_content()
    page.locator("#speed").select_option("8")
    page.locator("#play").click()
    expect(page.locator("#outcome")).not_to_be_empty()
    assert page.locator("#cast").text_content() != start
    assert in_a_terminal(page, tmp_path)["seconds_to_kill"]["mean"] * 35 == pytest.approx(after)

    page.go_back()
    mod.spoil()
    expect(page.locator("#refusal")).to_contain_text(mod.path.rpartition("/")[2])
    assert figure_in(ours) == after
    page.goto(f"actor?name={mod.other}")  # a new question, of the last save that loaded
    expect(page.locator("#graph .state").first).to_be_visible()
    expect(page.locator("#refusal")).to_be_visible()
    mod.restore()
    expect(page.locator("#refusal")).to_have_count(0)
    page.goto(small_sheet(mod))
    assert figure_in(ours) == after


def test_the_overview_tells_what_a_save_did(tmp_path, serve, open_page):
    need_iwad("freedoom2.wad")
    mod = Dehacked(tmp_path)
    page = open_page(serve(mod.path))
    assert page.locator("#cast-list img").first.evaluate("it => it.decode().then(() => it.width)")
    expect(
        page.locator("#sheet td:not(.pending):has(a[href*='a=ssg&b=cinder-knight&'])")
    ).to_be_visible()
    mod.edit(*mod.health)
    expect(page.locator(".edits del")).to_have_text("600")
    expect(page.locator(".edits ins")).to_have_text("1200")
    shift = page.locator("#shifts td:has(a[href*='a=ssg&b=cinder-knight&'])")
    assert figure_in(shift) == pytest.approx(0.5, abs=0.06)  # of the larger figure
    expect(page.locator("#shifts tbody tr")).to_have_count(1)


@FAMILIES
def test_the_slider_gives_the_lines_and_writes_nothing(family, tmp_path, serve, open_page):
    mod = family(tmp_path)
    files = {it: it.read_bytes() for it in tmp_path.rglob("*") if it.is_file()}
    page = open_page(serve(mod.path), f"actor?name={mod.monster}")
    slider = page.get_by_role("slider")
    slider.press("PageDown")
    value = slider.input_value()
    expect(page.locator("#tried:not(.old) pre")).to_contain_text(value)
    expect(slider).to_be_focused()
    assert f"value={value}" in page.url
    tile = page.locator("#tried dd").first.text_content()
    shown = [float(it) for it in re.findall(r"[\d.]+", tile)]
    points = in_a_terminal(page, tmp_path, 1)["points"]
    played = [it["duel"]["seconds_to_kill"]["mean"] for it in points]
    assert shown == pytest.approx(played, rel=0.01)
    assert {it: it.read_bytes() for it in tmp_path.rglob("*") if it.is_file()} == files


def test_it_works_by_keyboard_and_an_update_keeps_ones_place(tmp_path, serve, open_page):
    mod = Dehacked(tmp_path)
    page = open_page(serve(mod.path), small_sheet(mod))
    keys = page.keyboard
    expect(page.locator("#sheet[data-pending='0']")).to_be_visible()
    keys.press("Tab")
    expect(page.locator(".skip")).to_be_in_viewport()
    keys.press("Enter")
    keys.press("Tab")
    expect(page.get_by_label("Weapons")).to_be_focused()
    keys.type("half typ")
    page.locator("#sheet thead button").last.press("Enter")
    expect(page.locator("#sheet tbody th").first).to_have_text("Imp")
    for key in "Tab", "ArrowDown", "ArrowRight":
        keys.press(key)
    ours = cell_of(page, mod.monster)
    expect(ours.locator("a")).to_be_focused()

    mod.edit(*mod.health)
    expect(ours).to_have_class(re.compile("moved"))
    expect(ours.locator("a")).to_be_focused()
    expect(page.locator("#sheet tbody th").first).to_have_text("Imp")
    expect(page.get_by_label("Weapons")).to_have_value("half typ")

    keys.press("Enter")
    page.locator("#step").press("Enter")
    page.get_by_label("Against").fill("2xImp")
    keys.press("Enter")
    expect(page.locator("#cast .fighter")).to_have_count(3)


def test_long_work_can_be_cancelled_and_resumed(tmp_path, serve, open_page):
    workbench = serve(Dehacked(tmp_path).path)
    page = open_page(workbench, "duel?a=pistol&b=cyberdemon&trials=1000000")
    cancel = page.get_by_role("button", name="Cancel: Playing the duel")
    expect(page.locator(".work", has=cancel).locator("progress[value]")).to_be_attached()
    other = open_page(workbench, "actor?name=imp")
    expect(other.locator("#properties")).to_be_visible()
    cancel.press("Enter")
    page.get_by_role("button", name="Resume").click()
    expect(cancel).to_be_visible()


def test_a_mods_text_stays_text(tmp_path, serve, open_page):
    hostile = "<img src=x onerror=alert`1`></script>&lt;\"'"
    patch = (
        f"Patch File for DeHackEd v3.0\n\nThing 12 ({hostile})\nHit points = 61\n"
        f"{hostile} = 3\n# {hostile}\n"
    )
    save(tmp_path / "mod.deh", patch)
    page = open_page(serve("mod.deh"), "findings")
    expect(page.locator(".blamed").first).to_contain_text(hostile)
    views = {
        "roster": ".actors",
        "actor?name=12": "h1",
        "sheet?weapons=ssg&monsters=12&trials=2": "#sheet",
        "duel?a=ssg&b=12&trials=2": "#cast",
        "duel?a=%3Cimg+src%3Dx%3E&b=12": ".banner",
    }
    for view, where in views.items():
        page.goto(view)
        expect(page.locator(f"#main {where}").first).to_contain_text("<img src=x")
        expect(page.locator("img[src=x]")).to_have_count(0)


def test_no_view_is_wider_than_a_phone(tmp_path, serve, open_page):
    mod = ZScript(tmp_path)
    page = open_page(serve(mod.path), viewport={"width": 360, "height": 700})
    views = {
        "./": "#sheet table",
        "roster": ".actors",
        "findings": "#found",
        "actor?name=Warden": "#pain .tiles",
        "duel?a=Revolver&b=Warden&trials=5": "#theatre",
        "threat?monster=Warden&trials=2&seconds=1&distance=256": "#report",
    }
    for view, last in views.items():
        page.goto(view)
        expect(page.locator(last).first).to_be_visible()
        assert page.evaluate("() => document.documentElement.scrollWidth") <= 360, view
        unnamed = "all => all.filter(it => !it.labels?.length && !it.ariaLabel).length"
        assert page.locator("input:not([type=hidden]), select").evaluate_all(unnamed) == 0


def test_a_point_on_a_map_starts_an_encounter(tmp_path, serve, open_page):
    iwad = need_iwad("freedoom2.wad")
    workbench = serve(Dehacked(tmp_path).path, "--iwad", str(iwad))
    page = open_page(workbench, "maps?name=MAP01&skill=4&trials=2")
    page.locator(".plan .view > svg").press("Enter")
    expect(page.get_by_label("Start at")).to_have_value(re.compile(r"-?\d+,-?\d+"))
    page.get_by_label("Start at").fill("")
    page.get_by_label("Give").fill("ssg")
    page.get_by_text("More options").click()
    page.get_by_label("Fights").fill("2")
    page.get_by_label("Time limit").fill("10")
    page.get_by_role("button", name="Play an encounter").click()
    clock = page.locator(".reel .clock")
    start = clock.text_content()
    page.locator(".reel .play").click()
    expect(clock).not_to_have_text(start)
    assert in_a_terminal(page, tmp_path)["trials"] == 2

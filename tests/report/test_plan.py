"""The map from above, in headless Chromium."""

import pytest

import painchance
from painchance.report.html.document import render
from painchance.report.html.maps import maps_page
from painchance.results.check import Finding
from tests.budget import maps as m
from tests.report.pages import ODD_NAME, PHONE, fits


@pytest.fixture
def page(tmp_path):
    lumps = m.doom_map([m.IMP, (m.BARON, m.HARD), m.CLIP]) + m.doom_map([m.DEMON] * 3, "MAP02")
    patch = f"{m.HEAD}Thing 12 ({ODD_NAME})\nHit points = 61\n"
    result = painchance.load(m.write(tmp_path, lumps, DEHACKED=patch)).map(trials=1, jobs=1)
    stuck = Finding("stuck", "error", "", 0, ODD_NAME, "", map="MAP01", x=128, y=0, skills=(1,))
    path = tmp_path / "maps.html"
    path.write_text(render(maps_page(result, [stuck]), "painchance map"), encoding="utf-8")
    return path


def monsters(tab):
    return tab.locator(".things .monster title").all_text_contents()


def test_things_follow_the_skill_and_the_map(page, visit):
    tab = visit(page, **PHONE)
    assert fits(tab)
    assert len(monsters(tab)) == 2
    tab.click(".marked button")  # which goes to a skill on which the finding holds
    assert monsters(tab) == [f"{ODD_NAME} at 128, 0"]
    assert tab.locator(".view > svg.zoomed").count() == 1
    assert tab.locator("#odd").count() == 0
    tab.select_option(".maps", "MAP02")
    assert (len(monsters(tab)), tab.locator(".markers > g").count()) == (3, 0)


def test_a_click_gives_its_place_in_the_map(page, visit):
    tab = visit(page)
    tab.evaluate("addEventListener('place', (it) => (window.placed = it.detail))")
    tab.click(".zoom button")
    tab.locator(".things .ammo path").click()
    placed = tab.evaluate("placed")
    assert (placed["x"], placed["y"]) == pytest.approx((384, 0), abs=4)

"""`painchance encounter` in the terminal, and its page in headless Chromium."""

import json

from tests.cli.running import run
from tests.duel.duels import write_patch
from tests.encounter.rooms import plan_of, wad_of
from tests.report.pages import ODD_NAME, PHONE, fits
from tests.support import compiled_only

pytestmark = compiled_only


def command(folder):
    wad = wad_of(folder, plan_of("...c..\nP...cc\n....i."))
    patch = write_patch(folder, f"Thing 11 ({ODD_NAME})\nHit points = 71\n")
    game = "-f", wad, "-f", patch, "--iwad", "freedoom2.wad"
    kit = "--at", "4,190", "--give", "shotgun", "--ammo", "shells=9", "--health", 40
    return "encounter", "map01", *game, *kit, "--trials", 40, "--jobs", 1


def test_the_terminal_and_json_agree(tmp_path):
    values = json.loads(run(*command(tmp_path), "--json").stdout)
    assert (values["map"], values["start"]["x"], values["start"]["ammo"]["shells"]) == (
        "MAP01",
        16,
        9,
    )
    done = run(*command(tmp_path))
    assert done.returncode == 0
    assert f" {values['survived']} of 40 " in done.stdout
    assert f" {values['damage_taken']['mean']:.1f} " in done.stdout


def test_the_page_marks_each_death_and_replays_a_fight(tmp_path, visit):
    path = tmp_path / "page.html"
    values = json.loads(run(*command(tmp_path), "--json", "--html", path).stdout)
    tab = visit(path, **PHONE)
    assert tab.locator(".markers path").count() == values["died"] > 0
    assert tab.locator(".cast .monster.dead").count() == 4  # it opens at the end of a win
    tab.fill(".reel .scrub", "4")
    assert tab.locator(".cast .monster.dead").count() == 0
    assert tab.inner_text(".reel .state").startswith("40 health")
    tab.click(".reel .fights button:nth-child(2)")
    tab.fill(".reel .scrub", "4")
    tab.select_option(".reel .speed", "8")
    tab.click(".reel .play")
    tab.wait_for_selector(".cast .player.dead")
    assert ODD_NAME in tab.locator(".cast title").all_text_contents()
    assert tab.locator("#odd").count() == 0
    assert fits(tab)

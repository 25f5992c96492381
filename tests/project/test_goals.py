"""`painchance test`."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import painchance
from painchance import InputError
from painchance.project.figures import Figure, settled
from tests.cli.running import COMMAND, run
from tests.encounter.rooms import plan_of, wad_of
from tests.support import ROOT, need_iwad


def verdict(game=None, **entry):
    [found] = (game or painchance.load()).test([entry], jobs=1).expectations
    return found


@pytest.fixture(autouse=True)
def _alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_goals_figure_is_the_duels():
    options = {"trials": 60, "distance": 400, "player": "casual", "seed": 3}
    duel = painchance.load().duel("shotgun", "demon", jobs=1, **options)
    found = verdict(duel=["shotgun", "demon"], target="shots<=9", **options)
    assert (found.verdict, found.achieved, found.trials) == ("met", duel.shots.mean, 60)
    found = verdict(duel=["shotgun", "demon"], target="shots<=3", chance="99%", **options)
    share = sum(count for shots, count in duel.shots.histogram.items() if shots <= 3) / 60
    assert (found.verdict, found.achieved) == ("missed", share)
    assert found.ci95[0] < share < found.ci95[1] < 0.99


def test_a_figure_within_the_noise_of_its_bound_is_unsure():
    fight = {"duel": ["pistol", "imp"], "trials": 40}
    mean = verdict(**fight, target="shots<=99").achieved
    near = verdict(**fight, target=f"shots<={mean + 0.01:.3f}")
    assert (near.verdict, near.met) == ("unsure", True)
    under = verdict(**fight, target=f"shots<={mean - 0.01:.3f}")
    assert under.verdict == "missed" and under.doubts


def test_every_fight_of_vanilla_leaves_no_noise():
    found = verdict(
        painchance.load(rules="vanilla"), duel=["ssg", "imp"], target="shots<=1", chance=0.5
    )
    assert (found.verdict, found.trials, found.ci95) == ("met", 256, None)


def test_more_fights_are_played_only_near_the_bound():
    def asked(share, given=None):
        counts = []

        def play(count):
            counts.append(count)
            return Figure(share, 1, 0.9, sample=count), None

        settled(play, given, 100)
        return counts

    assert (asked(0.5), asked(0.96), asked(0.9)) == ([100], [100, 400], [100, 400, 1600])
    assert asked(0.9, 50) == [50]


def test_wilsons_interval():
    assert Figure(0.81, 1, 0, sample=100).interval() == pytest.approx((0.7222, 0.8749), abs=1e-4)
    assert not Figure(1.0, 1, 1.0, sample=100).is_close()


def test_a_mean_of_nothing_has_the_duels_own_interval():
    fight = {"duel": ["ssg", "zombieman"], "trials": 50}
    duel = painchance.load().duel("ssg", "zombieman", trials=50, jobs=1)
    found = verdict(**fight, target="self-damage<=2")
    assert found.ci95 == pytest.approx(duel.self_damage.ci95)
    assert found.ci95 == pytest.approx((0, 2.908), abs=1e-3)
    assert found.verdict == "unsure"
    assert verdict(**fight, target="self-damage<=0").verdict == "met"


def test_fights_that_time_out_never_pass_for_quick_kills():
    fight = {"duel": ["pistol", "cyberdemon"], "trials": 3, "max_seconds": 2}
    assert verdict(**fight, target="shots<=50").verdict == "missed"
    assert verdict(**fight, target="shots<=50", chance="10%").achieved == 0
    assert verdict(**fight, target="damage-taken<=5000").verdict == "unsure"
    assert verdict(**fight, target="shots>=50", chance="10%").verdict == "unsure"


def test_what_is_unsupported_makes_a_goal_unsure():
    Path("mod.deh").write_text("Thing 12\nSelf damage factor = 3\n", encoding="utf-8")
    game = painchance.load("mod.deh")
    assert game.duel("ssg", "imp", trials=5).unsupported
    assert verdict(game, duel=["ssg", "imp"], target="shots<=9", trials=5).verdict == "unsure"


def test_a_crash_is_a_miss_and_the_other_goals_are_still_played():
    Path("mod.deh").write_text("Thing 12\nMass = 0\n", encoding="utf-8")
    goals = [{"duel": ["ssg", it], "target": "shots<=9", "trials": 5} for it in ("imp", "demon")]
    crashed, other = painchance.load("mod.deh").test(goals, jobs=1).expectations
    assert (crashed.verdict, crashed.achieved, other.verdict) == ("missed", None, "met")
    assert "mod.deh:2" in crashed.problem


def test_a_goal_on_threat():
    options = {"trials": 8, "distance": 256, "seconds": 5}
    [imp] = painchance.load().threat("imp", weapons="none", jobs=1, **options).monsters
    found = verdict(threat="imp", target="damage_per_second<=100", player="casual", **options)
    assert (found.verdict, found.achieved) == ("met", imp.damage_per_second["casual"].mean)
    assert verdict(threat="imp", target="dps>=100", **options).verdict == "missed"


def test_goals_on_maps():
    need_iwad("freedoom2")
    game, options = painchance.load(), {"skill": 2, "trials": 4}
    budget = game.map("MAP01", iwad="freedoom2", jobs=1, **options).maps[0].skills[0]
    targets = ["ammo_ratio>=1000", f"monsters<={budget.monsters}", "shells>=0"]
    result = game.test([{"map": "map01", "target": targets, **options}], iwad="freedoom2", jobs=1)
    assert [(it.met, it.achieved) for it in result.expectations] == [
        (False, budget.ammo_ratio),
        (True, budget.monsters),
        (True, budget.ammo["shells"]),
    ]


def test_a_goal_on_an_encounter():
    need_iwad("freedoom2")
    game, options = painchance.load(), {"give": ["ssg"], "ammo": {"shells": 20}, "trials": 3}
    options |= {"max_seconds": 10}
    fight = game.encounter("MAP01", iwad="freedoom2", jobs=1, **options)
    goal = {"encounter": "map01", "target": ["survived>=0%", "kills>=999"], **options}
    survived, kills = game.test([goal], iwad="freedoom2", jobs=1).expectations
    assert (survived.met, survived.achieved) == (True, fight.chance)
    assert (kills.met, kills.achieved) == (False, fight.kills.mean)
    assert json.loads(run(*kills.command, "--json").stdout)["kills"]["mean"] == kills.achieved


def test_to_survive_no_fight_is_no_proof(tmp_path):
    game = painchance.load(wad_of(tmp_path, plan_of("...\n.P.\n...")))
    goal = {"encounter": "MAP01", "target": "survived>=50%", "trials": 10}
    (it,) = game.test([goal], iwad="freedoom2.wad", jobs=1).expectations
    assert (it.achieved, it.verdict) == (1, "unsure")


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ('duel = ["ssg", "cacodeamon"]\ntarget = "shots<=3"', 5),
        ('duel = ["ssg", "imp"]\ntarget = "shots<3"', 6),
        ('duel = ["ssg", "imp"]\ntarget = "shot<=3"', 6),
        ('duel = ["ssg", "imp"]\ntarget = "shots<=3"\nchance = 90', 7),
        ('duel = ["ssg", "imp"]\ntarget = "shots<=3"\nplayer = "good"\nskill = 2', 7),
        ('duel = ["ssg", "imp"]\ntarget = "shots<=3"\nskill = 2\ntrials = 0', 8),
        ('threat = "imp"\ntarget = "shots<=3"', 6),
        ('threat = "impp"\ntarget = "dps<=3"', 5),
        ('map = "MAP01"\ntarget = "ammo>=3"', 6),
        ('encounter = "MAP01"\ntarget = "survived>=5%"\nat = [1]', 7),
    ],
)
def test_a_mistake_in_any_goal_is_found_before_a_fight(lines, line):
    first = '[[expect]]\nduel = ["ssg", "imp"]\ntarget = "shots<=3"\n'
    Path("painchance.toml").write_text(f"{first}[[expect]]\n{lines}", encoding="utf-8")
    with pytest.raises(InputError) as caught:
        painchance.load().test(progress=lambda *_: pytest.fail("a goal was played"))
    assert str(caught.value.position) == f"painchance.toml:{line}"


def test_the_commands_statuses_and_outputs():
    goal = '[[expect]]\nname = "{}"\nduel = ["ssg", "imp"]\ntarget = "shots<={}"\ntrials = 20\n'
    assert run("test").returncode == 2
    os.makedirs("my mod/src")
    os.mkdir(".git")
    os.chdir("my mod/src")
    Path("mod.deh").write_text("Thing 12\nHit points = 600\n", encoding="utf-8")
    Path("../painchance.toml").write_text('files = ["src/mod.deh"]\n', encoding="utf-8")
    assert run("test").returncode == 2
    with open("../painchance.toml", "a", encoding="utf-8") as file:
        file.write(goal.format("loose", 9) + goal.format("tight", 2))
    assert run("test", "--only", "loose").returncode == 0
    done = run("test", "--json")
    found = json.loads(done.stdout)["expectations"]
    assert (done.returncode, [(it["met"], it["line"]) for it in found]) == (
        1,
        [(True, 5), (False, 10)],
    )
    again = json.loads(run(*found[1]["command"], "--json").stdout)
    assert again["shots"]["mean"] == found[1]["achieved"]
    done = run("test", "--sarif")
    [result] = json.loads(done.stdout)["runs"][0]["results"]
    place = result["locations"][0]["physicalLocation"]
    assert (done.returncode, result["level"], place["region"]["startLine"]) == (1, "error", 10)
    assert place["artifactLocation"]["uri"] == "my%20mod/painchance.toml"


def test_strict_fails_a_goal_that_is_unsure():
    goal = 'duel = ["pistol", "cyberdemon"]\ntarget = "ammo<=99"\ntrials = 2\nmax_seconds = 1'
    Path("painchance.toml").write_text(f"[[expect]]\n{goal}", encoding="utf-8")
    assert (run("test").returncode, run("test", "--strict").returncode) == (0, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="the recipe is for a Linux runner")
def test_the_manuals_ci_step(tmp_path):
    page = (ROOT / "docs/guide/project.md").read_text(encoding="utf-8")
    [step] = re.findall(r"name: Check and test\n +run: \|\n((?: {10}.*\n)+)", page)
    script = f'painchance() {{ {shlex.join(COMMAND)} "$@"; }}\n{step}'

    def uploads(mass, goal):
        Path("mod.deh").write_text(f"Thing 12\nMass = {mass}\n", encoding="utf-8")
        toml = f'files = "mod.deh"\n[[expect]]\nduel = ["ssg", "demon"]\ntrials = 9\n{goal}'
        Path("painchance.toml").write_text(toml, encoding="utf-8")
        status = subprocess.run(["bash", "-e", "-c", script], capture_output=True).returncode
        runs = {it.stem: json.loads(it.read_bytes())["runs"] for it in tmp_path.glob(".sarif/*")}
        return status, {name: len(it[0]["results"]) for name, it in runs.items()}

    assert uploads(9, 'target = "shots<=9"') == (0, {"check": 0, "test": 0})
    assert uploads(0, 'target = "shots>=9"') == (1, {"check": 1, "test": 1})
    assert uploads(9, 'target = "none"') == (1, {"check": 0})

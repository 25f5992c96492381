"""Mistakes that a first user makes, and what real mods look like in a terminal."""

import json

import pytest

import painchance
from painchance.report.balance.table import remarks
from painchance.report.check import show_check
from painchance.report.show.terminal import show_list
from tests.cli.running import run
from tests.duel.duels import EXAMPLE, write_patch
from tests.report.printing import Screen, printed
from tests.support import PITFALLS


@pytest.mark.parametrize("command", ["show", "pain"])
def test_a_mod_given_as_a_name(command):
    done = run(command, EXAMPLE)
    assert done.returncode == 2 and f"give a mod with -f {EXAMPLE}" in done.stderr


def test_a_quake_monster_with_no_mod():
    assert "give -f a progs.dat" in run("pain", "ogre").stderr


def test_quakec_that_was_not_compiled(tmp_path):
    write_patch(tmp_path, "../progs.dat\ndefs.qc\n", "progs.src")
    with pytest.raises(painchance.InputError, match="compile it with fteqcc"):
        painchance.load(tmp_path)


def test_a_modeldef_is_no_patch(tmp_path):
    write_patch(tmp_path, "actor Gate : DoomKey {}\n", "DECORATE.txt")
    write_patch(tmp_path, 'Model Gate\n{\nFrame 3DOB A 0 "poly"\n}\n', "MODELDEF.txt")
    assert not painchance.load(tmp_path).check().findings


def test_pain_uses_the_patchs_names_and_says_what_is_a_mean(tmp_path):
    patch = write_patch(tmp_path, "Thing 12 (Henchman)\nHit points = 90\n")
    shown = run("pain", "imp", "--by", "pistol", "-f", patch).stdout
    assert shown.startswith("Henchman, 90 health\n") and "9.98 damage on average" in shown
    assert "\nHenchman " in run("pain", "-f", patch).stdout
    answer = json.loads(run("pain", "imp", "-f", patch, "--json").stdout)
    assert (answer["title"], answer["damage_varies"]) == ("Henchman", False)


def test_findings_are_folded_between_words_in_a_terminal_alone(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    result = painchance.load(PITFALLS / "weapon-pointer-on-missile.deh").check()
    piped, shown = (printed(show_check, result, 49, file) for file in (None, Screen()))
    assert result.errors[0].message in piped
    assert shown.split() == piped.split()
    assert max(len(line) for line in shown.splitlines() if "-->" not in line) < 50


def test_a_long_list_of_decorations_does_not_bury_the_monsters(tmp_path):
    text = "actor Big : DoomImp {}\n" + "".join(f"actor Gib{n} {{}}\n" for n in range(200))
    shown = printed(show_list, painchance.load(write_patch(tmp_path, text, "mod.txt")).show())
    assert shown.count("\n") < 15 and "Big" in shown and "200 missiles" in shown


SPAWNER = """
actor Dice replaces DoomImp { +NOBLOCKMAP States { Spawn:
    TNT1 A 1
    TNT1 A 0 A_SpawnItemEx("Fiend")
    Stop } }
actor Fiend : DoomImp {}
actor Ogre : BaronOfHell replaces BaronOfHell {}
actor Trail : RocketSmokeTrail {}
actor Gibs2 : RealGibs {}
"""


def test_a_mod_that_replaces_a_monster_with_a_spawner(tmp_path):
    game = painchance.load(write_patch(tmp_path, SPAWNER, "mod.txt"))
    with pytest.raises(painchance.InputError, match=r"Dice is a spawner.* such as Fiend"):
        game.pain("imp")
    assert game.pain("fiend").chance == 200 / 256
    assert not game.check().findings
    assert "DoomWeapon" not in [it.name for it in game.show().actors if it.kind == "weapon"]
    said = " ".join(remarks(game.table(weapons=["ssg"], monsters=["imp", "baron"], trials=2)))
    assert "Dice replaces DoomImp" in said and "Ogre replaces" not in said


def test_a_diff_does_not_list_hundreds_of_new_classes(tmp_path):
    text = "".join(f"actor Gib{n} {{}}\n" for n in range(200))
    mod = write_patch(tmp_path, text, "mod.txt")
    cell = ["--weapons", "ssg", "--monsters", "imp", "--trials", 30]
    assert "Gib11, and 188 more" in " ".join(run("diff", "stock", mod, *cell).stdout.split())


def test_a_changed_weapon_gets_one_table_of_monsters():
    cells = ["--weapons", "ssg", "--monsters", "revenant,lost-soul", "--trials", 30]
    lines = run("diff", "stock", EXAMPLE, *cells).stdout.splitlines()
    start = lines.index("Outcomes (means, old -> new)") + 2
    assert [it.split()[0] for it in lines[start : start + 3]] == ["Flak", "Revenant", "Lost"]

"""painchance.toml: how it is found and read, and what each command takes from it."""

import json
import os
from pathlib import Path

import pytest

from painchance import InputError
from painchance.diagnostics import Position
from painchance.project.file import read_project
from painchance.project.settings import Settings
from tests.cli.running import run

GOAL = '[[expect]]\nduel = ["ssg", "imp"]\ntarget = "shots<=3"\n'


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, health in (("mod.deh", 77), ("other.deh", 88), ("mods/new.deh", 99)):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(f"Thing 12\nHit points = {health}\n", encoding="utf-8")

    def write(text):
        data = text if isinstance(text, bytes) else text.encode()
        (tmp_path / "painchance.toml").write_bytes(data)

    return write


def health(*options):
    done = run("show", "imp", "--json", *options)
    assert done.returncode == 0, done.stderr
    properties = json.loads(done.stdout)["properties"]
    return next(it["value"] for it in properties if it["name"] == "health"), done.stderr


def test_it_is_found_above_and_its_paths_are_from_its_own_folder(write):
    write('files = ["mod.deh"]\nengine-pk3 = "lib/gzdoom.pk3"\niwad = "doom2.wad"')
    os.chdir("mods")
    found = Settings().settle()
    assert found.files == (os.path.join("..", "mod.deh"),)
    assert (found.engine_pk3, found.iwad) == (os.path.join("..", "lib", "gzdoom.pk3"), "doom2.wad")


def test_the_nearest_file_is_the_only_one(write):
    write('files = ["mod.deh"]\nrules = "boom"')
    os.chdir("mods")
    Path("painchance.toml").write_text('files = "new.deh"', encoding="utf-8")
    found = Settings().settle()
    assert (found.files, found.rules) == (("new.deh",), None)


def test_the_command_line_wins_key_by_key(write):
    write('files = ["gone.deh"]\nrules = "boom"\nignore = ["id24"]\ncvars = { a = 1, b = true }')
    found = Settings(("other.deh",), complevel=2, cvars=("a=5",)).settle()
    assert (found.files, found.rules, found.complevel) == (("other.deh",), None, 2)
    assert (found.ignore, found.keywords["cvars"]) == (("id24",), {"a": "5", "b": "1"})
    assert found.words() == ["--complevel", "2", "-f", "other.deh", "--cvar", "a=5"]


def test_a_command_says_where_its_mod_came_from(write):
    write('files = ["mod.deh"]')
    value, said = health()
    assert str(value) == "77" and "painchance.toml" in said and "mod.deh" in said
    assert [str(it) for it in health("-f", "other.deh")] == ["88", ""]
    assert [str(it) for it in health("--no-project")] == ["60", ""]


def test_another_project_can_be_named(write):
    write("not even TOML")
    Path("mods/painchance.toml").write_text('files = ["new.deh"]', encoding="utf-8")
    assert str(health("--project", "mods")[0]) == "99"
    assert run("show", "imp").returncode == 2


def test_check_takes_its_arguments_in_place_of_the_files(write):
    write('files = ["heavy.deh"]\nrules = "boom"')
    Path("heavy.deh").write_text("Thing 12\nMass = 0\n", encoding="utf-8")
    assert run("check").returncode == 1
    done = run("check", "other.deh", "--json")
    assert (done.returncode, json.loads(done.stdout)["rules"]) == (0, "boom")
    write('files = ["heavy.deh"]\nignore = ["zero-mass"]')
    assert run("check").returncode == 0
    assert run("check", "--ignore", "id24").returncode == 1


def test_diff_never_loads_the_project_under_both_sides(write):
    write('files = ["mod.deh"]')
    cells = "--weapons", "ssg", "--monsters", "imp", "--trials", "30", "--jobs", "1", "--exit-code"
    assert run("diff", "stock", "mod.deh", *cells).returncode == 1
    assert run("diff", "stock", *cells).returncode == 1
    assert run("diff", "mod.deh", *cells).returncode == 0


def test_a_case_folder_is_played_without_the_projects_mod(write):
    export = "--trial", "0", "--export", "case"
    assert run("duel", "pistol", "imp", *export).returncode == 0
    write('files = ["mod.deh"]\nrules = "vanilla"')
    done = run("play", "case", "--json")
    assert "mod.deh" not in done.stderr and "vanilla" not in done.stderr
    assert done.returncode == 0 and json.loads(done.stdout)["kills"] == 1


@pytest.mark.parametrize(
    "data",
    [
        b'\xef\xbb\xbffiles = ["mods/new.deh"]\r\n',
        'files = ["mods/new.deh"]\r\n'.encode("utf-16"),
        b"files = ['mods\\new.deh']",
        b'files = ["mods\\\\new.deh"]  # caf\xe9',
        b'files = "./mods/new.deh"',
    ],
)
def test_forms_that_windows_writes(write, data):
    write(data)
    assert Settings().settle().files == (os.path.join("mods", "new.deh"),)


@pytest.mark.parametrize(
    ("text", "line", "word"),
    [
        ('\nfile = ["mod.deh"]', 2, "files?"),
        ('files = [\n"mod.deh", # a "comment", [\n"mod.dhe",\n]', 3, "mod.deh?"),
        ('files = [\n"mod.deh",\n3]', 3, "3"),
        ('files = ["mods\\new.deh"]', 1, "forward slashes"),
        ('\n\nfiles = ["mods\\mod.deh"]', 3, "forward slashes"),
        ('iwad = "C:\\Users\\doom2.wad"', 1, "forward slashes"),
        ("rules = boom", 1, "quotes"),
        ("rules = “boom”", 1, "quotes"),
        ('rules = "boom"\nrules = "mbf"', 2, "twice"),
        ('rules = "boom"\ncomplevel = 9', 2, "both"),
        ("complevel = true", 1, "number"),
        ('ignore = ["id24",\n"zero-mas"]', 2, "zero-mass?"),
        ('rules = """\n[[expect]]\nx = 1\n"""\nrule = 1', 5, "rules?"),
        ('duel = ["ssg", "imp"]', 1, "[[expect]]"),
        (f'{GOAL}rules = "boom"', 4, "above"),
        (f"{GOAL}\n{GOAL}chanse = 0.9", 8, "chance?"),
        (f"{GOAL}chance = 90%", 4, "quotes"),
        (f'{GOAL}fast = "yes"', 4, "true"),
        (f'{GOAL}map = "MAP01"', 4, "two goals"),
        (f"{GOAL}seconds = 3", 4, "seconds"),
        ('[[expect]]\nduel = ["ssg"]\ntarget = "shots<=3"', 2, "two sides"),
        ('\n[[expect]]\nduel = ["ssg", "imp"]', 2, "target"),
        ('[[expect]]\nduell = ["ssg", "imp"]', 2, "duel?"),
        ('expect = [\n{ map = "E1M1", target = "a" },\n{ map = 1, target = "a" },\n]', 3, "map"),
        ("a = " + "[" * 20_000, 0, "deeply"),
    ],
)
def test_a_mistake_has_its_line_and_cause(write, text, line, word):
    write(text)
    with pytest.raises(InputError) as caught:
        Settings().settle()
    assert caught.value.position == Position("painchance.toml", line)
    assert word in caught.value.cause


@pytest.mark.parametrize(
    "setting",
    [
        *('rules = "bom"', "complevel = 7", 'iwad = "wads/none.wad"', 'player_class = "Marine"'),
        *("cvars = { a = 1 }", 'cvars = { a = 1 }\nrules = "gzdoom"', 'damage_function = "Hurt"'),
    ],
)
def test_a_value_that_a_command_refuses_has_its_line(write, setting):
    write(f'files = ["claw.deh"]\n{setting}')
    Path("claw.deh").write_text("Frame 454\nSprite subnumber = 25\n", encoding="utf-8")
    done = run("check")
    assert done.returncode == 2 and "error: painchance.toml:2: " in done.stderr


def test_each_target_of_a_list_is_a_goal_with_its_own_line(write):
    write('[[expect]]\nduel = ["ssg", 12]\nkill-all = true\ntarget = [\n"shots<=3",\n"shots>=1"]')
    goals = read_project(".").goals
    assert [(it.target, it.position.line) for it in goals] == [("shots<=3", 5), ("shots>=1", 6)]
    assert (goals[0].names, goals[0].options) == (("ssg", "12"), {"kill_all": True})

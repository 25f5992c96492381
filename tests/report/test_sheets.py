"""A table as people read it: its figures, its headline, its width, and as a post."""

import io
import re
from dataclasses import replace

import pytest

from painchance.report.balance import sheets, table, threat
from painchance.report.duel.terminal import show_duel
from painchance.report.html.balance import table_page
from painchance.report.html.document import render
from painchance.report.post import Post
from painchance.report.terminal import Terminal
from painchance.results.balance import PENDING, Cell
from tests.cli.running import run
from tests.duel.duels import faulty, stock
from tests.report.printing import Screen, printed

HOSTILE = "[/code][url=http://a.b]x[/url] www.c.d @e\n[b]"


def percents(text):
    return [float(it) for it in re.findall(r"([0-9.]+)%", text) if it != "95"]


def test_a_kill_by_the_first_shot_has_no_time():
    sheet = stock().table(weapons="ssg", monsters="zombieman", trials=3)
    assert table.grid(sheet, "tics_to_kill")[1] == ["Zombieman", "1 shot"]
    for text in printed(show_duel, sheet.cells[0].duel), render(table_page(sheet), ""):
        assert "1 shot" in text and "0.00 s" not in text and "1 shots" not in text


def test_a_hopeless_cell_does_not_set_the_headline():
    sheet = stock().table(weapons="fist", monsters="keen,imp", error=0.05, max_seconds=10)
    hopeless, sound = sheet.cells
    assert hopeless.duel.timeouts and sound.error <= 0.05
    sheet = replace(sheet, cells=(replace(hopeless, error=0.537), sound))
    for text in table.terms(sheet), table_page(sheet).terms:
        assert percents(text) == [round(100 * sound.error, 1)]


@pytest.mark.parametrize("target", [None, 0.05])
def test_an_unsure_cell_is_named_and_does_not_set_the_headline(target):
    sheet = stock().table(weapons="pistol", monsters="imp,demon,revenant", trials=5)
    cells = (replace(it, error=0.537 if it.monster == "demon" else 0.04) for it in sheet.cells)
    sheet = replace(sheet, cells=tuple(cells), error=target)
    assert percents(table.terms(sheet)) == [4.0]
    [note] = table.less_sure(sheet)
    assert "Demon" in note and percents(note) == [54]


def test_an_unfinished_table_shows_what_it_has():
    sheet = stock().table(weapons="ssg,pistol", monsters="imp,demon", trials=2)
    pending = [Cell(it.weapon, it.monster, None, PENDING) for it in sheet.cells]
    part = replace(sheet, cells=(sheet.cells[0], *pending[1:]))
    assert table.grid(part, "shots")[1:] == [["Imp", "1.00", ""]]
    for it in part, replace(sheet, cells=tuple(pending)):
        assert PENDING not in printed(table.show_table, it) + render(table_page(it), "")


@pytest.mark.parametrize(
    ("columns", "file", "parts"), [(80, Screen, 2), (160, Screen, 1), (None, io.StringIO, 1)]
)
def test_a_table_is_split_only_where_it_must_be(columns, file, parts, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.delenv("COLUMNS", raising=False)
    if columns:
        monkeypatch.setenv("COLUMNS", str(columns))
    label = "The Duke of Hell, Second Form"
    out = Terminal(file())
    out.wide_table([["", *["Rocket launcher"] * 7, "Axe"], [label, *["123.45"] * 8]])
    text = out.file.getvalue()
    assert (text.count("123.45"), text.count("The Duke")) == (8, parts)
    assert max(map(len, text.splitlines())) < (columns or 1000)
    assert parts > 1 or label in text


def test_a_name_stays_text_in_bbcode():
    post = Post(HOSTILE)
    post.heading(HOSTILE)
    post.paragraph(HOSTILE)
    post.bullets([HOSTILE])
    post.grid([["", HOSTILE], [HOSTILE, "1"]])
    prose, code = post.bbcode().split("[code]\n")
    tags = re.findall(r"\[(.*?)\]", prose.replace("[b][/b]", ""))
    assert tags == ["b", "u", "/u", "/b", "b", "/b", "list", "*", "/list"]
    assert not re.search(r"://|www\.|@e", prose)
    *rows, end = code.splitlines()
    assert end == "[/code]" and len(rows[0]) == len(rows[1]) and "[" not in "".join(rows)


@pytest.mark.parametrize("command", [["table"], ["diff", "stock", "stock"]], ids=lambda it: it[0])
def test_bbcode_goes_where_markdown_does(command, tmp_path):
    words = *command, "--weapons", "ssg", "--monsters", "imp", "--trials", 30, "--jobs", 1
    path = tmp_path / "post.txt"
    shown = run(*words, "--bbcode", "-")
    assert shown.stdout.startswith("[b]")
    for _ in range(2):  # it may overwrite its own
        assert run(*words, "--bbcode", path).returncode == 0
    assert path.read_text() == shown.stdout
    assert run(*words, "--bbcode", "-", "--markdown", "-").returncode == 2


def test_a_monster_is_not_called_harmless_if_it_hurts_from_elsewhere():
    result = faulty("harmless").threat(
        "demon", weapons="none", distance="64,1500,1600", seconds=2, trials=3
    )
    [monster] = result.monsters
    near = monster.by_distance[0].damage_per_second["turret"].mean
    assert monster.damage_per_second["turret"].mean == 0 < near
    assert threat.figure(near) in next(threat.verdicts(result))


def test_a_post_has_the_terminals_figures():
    sheet = stock().table(weapons="chaingun", monsters="demon", trials=3)
    figure, post = table.grid(sheet, "shots")[1][1], sheets.table_post(sheet)
    assert f"| Demon | {figure} |" in post.markdown()
    assert re.search(rf"^Demon +{figure}$", post.bbcode(), re.MULTILINE)

"""The console that every report is drawn on."""

import io
import random
import subprocess
import sys

import pytest
from rich.cells import cell_len

from painchance.report.terminal import Terminal
from tests.duel.duels import EXAMPLE
from tests.report.printing import Screen, printed
from tests.support import PITFALLS

NAME = "[red]:smile:\x1b[2J\n"
WIDE = "\u5c0f\u9b3c"
CELL = ["--weapons", "ssg", "--monsters", "imp", "--trials", "30"]
BLOCKS = {
    "row": lambda text, out: out.row((text, "bold")),
    "paragraph": lambda text, out: out.paragraph(text),
    "message": lambda text, out: out.message("warning", text),
    "remarks": lambda text, out: out.remarks([text]),
    "table": lambda text, out: out.table([["name", "shots"], [text, 1]]),
}


@pytest.mark.parametrize("block", BLOCKS)
def test_a_mods_text_stays_text(block):
    shown = printed(BLOCKS[block], NAME)
    assert "[red]:smile:?[2J?" in shown and "\x1b" not in shown


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_has_styles_unless_they_are_refused(no_color, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[1m" in printed(BLOCKS["row"], "imp", file=Screen())) == (not no_color)


def test_folding_loses_nothing_and_fits():
    rng, out = random.Random(0), Terminal(io.StringIO())
    for _ in range(200):
        text = "".join(rng.choices(f"ab-{WIDE}e\u0301  ", k=rng.randrange(200)))
        width = rng.randrange(20, 60)
        lines = out.wrap(text, width, 4)
        assert "".join("".join(lines).split()) == "".join(text.split())
        assert all(cell_len(it) <= width and it == it.rstrip() for it in lines)
        assert all(it.startswith("    ") for it in lines[1:])


def test_a_path_in_a_message_is_never_cut(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    text = f"{'folder/' * 20}mod.deh has no such frame"
    assert printed(BLOCKS["message"], text, 40) == f"warning: {text}\n"
    folded = printed(BLOCKS["message"], text, 40, Screen())
    assert folded.count("\n") == 3 and folded.split()[1:] == text.split()


def test_a_wide_table_is_split_and_wide_characters_align():
    rows = [["", *(f"weapon{n}" for n in range(9))], [WIDE, *[WIDE] * 9], ["imp", *"123456789"]]
    parts = printed(lambda it, out: out.wide_table(it), rows, 40).split("\n\n")
    assert len(parts) == 3
    for part in parts:
        (width,) = set(map(cell_len, part.splitlines()))
        assert width <= 40


@pytest.mark.parametrize(
    "words",
    [
        ["duel", "ssg", "imp", "--trials", "1", "-f", PITFALLS / "text-length-typo.deh"],
        ["pain", "imp"],
        ["show", "imp"],
        ["check", EXAMPLE],
        ["table", *CELL],
        ["diff", "stock", EXAMPLE, *CELL],
    ],
    ids=lambda words: words[0],
)
def test_json_does_not_import_rich(words):
    line = [sys.executable, "-X", "importtime", "-m", "painchance", *words, "--json"]
    imports = subprocess.run(line, capture_output=True, check=True).stderr
    assert b" click\n" in imports and b" rich\n" not in imports


@pytest.mark.parametrize("words", [["duel", "ssg", "imp", "--trials", "1"], ["table", *CELL]])
def test_fights_do_not_wait_for_the_other_commands_imports(words):
    line = [sys.executable, "-X", "importtime", "-m", "painchance", *words, "--json"]
    imports = subprocess.run(line, capture_output=True, check=True, text=True).stderr.split()
    others = "results.show", "results.maps", "report.post", "mods.decohack.outline"
    assert [it for it in others if f"painchance.{it}" in imports] == []

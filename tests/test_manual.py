"""Every example in the manual is run, a page at a time, in a folder that holds only examples/.

A `console` block has commands after `$ `, each with what it prints at 80 columns. A `pycon` block
is a doctest. In both, `...` stands for anything. A block with `title=NAME` is saved as that file.
"""

import doctest
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import textwrap

import pytest

from tests.cli.running import COMMAND
from tests.support import ROOT, compiled_only, need_iwad

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FENCE = re.compile(r"^```(\w*)(?: title=(\S+))?\n(.*?)^```$", re.DOTALL | re.MULTILINE)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda it: it.name)


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(line):
    """Its exit status, and stdout with stderr, as a terminal would have them."""
    program, *words = shlex.split(line, comments=True)
    assert program == "painchance"
    if "--iwad" in words:
        need_iwad(words[words.index("--iwad") + 1])
    environment = os.environ | {"COLUMNS": "80", "PYTHONIOENCODING": "utf-8"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    done = subprocess.run([*COMMAND, *words], env=environment, **pipes)
    return done.returncode, "".join(f"{it.rstrip()}\n" for it in done.stdout.splitlines())


def check_console(block):
    before, *examples = re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)
    assert examples and not before
    for example in examples:
        line, _, shown = example.partition("\n")
        if line.startswith("cd "):
            os.chdir(line.removeprefix("cd "))  # for the rest of the page
            continue
        status, printed = run(line)
        shown = re.sub(r"^ *\.\.\.\n", "...", shown, flags=re.MULTILINE)
        matches = doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
        assert matches, f"$ {line}\n{printed}"
        assert (status != 0) == bool(re.search(r"^(error|missed)\b", shown, re.MULTILINE)), line


def check_python(block, names):
    for name in re.findall(r'iwad="(.*?)"', block):
        need_iwad(name)
    test = doctest.DocTestParser().get_doctest(block, names, "the manual", None, 0)
    said = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    failed, tried = runner.run(test, out=said.append, clear_globs=False)
    assert tried and not failed, "".join(said)
    names.update(test.globs)


@compiled_only
@pytest.mark.skipif(os.name == "nt", reason="the pages show POSIX paths and quotes")
@pytest.mark.parametrize(
    "page", [it for it in PAGES if re.search("```(console|pycon)", read(it))], ids=lambda p: p.name
)
def test_the_examples_print_what_is_shown(page, folder):
    names = {}
    for language, title, block in FENCE.findall(read(page)):
        if title:
            (folder / title).write_text(block, encoding="utf-8")
        elif language == "console":
            check_console(block)
        elif language == "pycon":
            check_python(block, names)


@compiled_only
def test_the_readmes_table_of_commands(folder):
    lines = re.findall(r"^\|.*\| `(painchance .*)` \|$", read(PAGES[0]), re.MULTILINE)
    assert len(lines) > 5
    for line in lines:
        status, printed = run(line)
        assert status == 0 and printed, f"$ {line}\n{printed}"


@each_page
def test_no_example_escapes_being_run(page):
    sources = None
    for language, title, block in FENCE.findall(read(page)):
        if language == "python" and not title:  # so it quotes the source
            sources = sources or [read(it) for it in ROOT.glob("[se]*/**/*.py")]
            assert any(block in it for it in sources), textwrap.shorten(block, 80)
        elif language != "console":
            assert not re.search(r"^(\$ )?painchance (?!.*--scheduler)", block, re.MULTILINE)
    assert not re.findall(r"\n\n {4}\S.*", FENCE.sub("", read(page))), "an example with no fence"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


@each_page
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", read(page)):
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (name, anchor)


@each_page
def test_the_files_and_tools_that_are_named_exist(page):
    text = read(page)
    modules = re.findall(r"(?:`|-m )((?:tools|tests)(?:\.\w+)+)", text)
    assert [it for it in modules if not importlib.util.find_spec(it)] == []
    paths = re.findall(r"[` ]((?:src|tests|tools|examples)/[a-z0-9_./-]*)(?![\w.*-])", text)
    assert [it for it in paths if not (ROOT / it.rstrip(".")).exists()] == []
    sources = set(re.findall(r"`(\w+/[\w/]+\.(?:py|toml))`", text)) - set(paths)
    assert [it for it in sources if not any(ROOT.glob(f"src/**/{it}"))] == []


def test_every_page_is_listed():
    paths = [it.relative_to(ROOT).as_posix() for it in PAGES[1:]]
    assert [it for it in paths if f"({it})" not in read(PAGES[0])] == []

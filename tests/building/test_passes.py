"""The passes over mypyc's intermediate code, on a module that is really compiled and run."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from painchance import compiled

pytest.importorskip("mypyc", reason="needs the dev extra")

from building import compilers, translate

EXPECTED = {
    "sum_of": 6,
    "across_a_store": 1,
    "across_calls": 1,
    "across_an_override": 1,
    "across_a_property": 1,
    "across_python": 1,
    "across_a_clear": 5,
    "across_an_item_store": 6,
    "across_growth": 6,
    "from_a_temporary": 4,
    "as_an_argument": 1,
    "on_one_turn_of_a_loop": 6,
    "across_an_exception": 1,
    "through_the_error_value": -114,
    "through_a_flag": 2,
}
RUN = """
import gc, json, sys
from painchance import compiled
compiled.install()
from painchance import references as it
assert not it.__file__.endswith(".py")
def call(name):
    return getattr(it, name)(it.Holder(), *[it.cut] * (name == "across_python"))
found = {}
for name in sys.argv[1:]:
    value, nones = call(name), sys.getrefcount(None)
    for _ in range(500):
        call(name)
    drift = abs(sys.getrefcount(None) - nones) // 500
    found[name] = value, drift, sum(isinstance(each, it.Link) for each in gc.get_objects())
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It holds a package of our name, with only the sample in it."""
    folder = tmp_path_factory.mktemp("passes")
    package = folder / "painchance"
    package.mkdir()
    (package / "__init__.py").touch()
    shutil.copy(compiled.__file__, package)
    shutil.copy(Path(__file__).with_name("references.py"), package)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        found = translate.translate("sample", ["painchance/references.py"])
    for name, text in translate.files_of("sample", found).items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def answers(folder):
    try:
        compiler = compilers.system(folder)
    except compilers.Failure as failure:
        pytest.skip(f"needs a C compiler: {failure}")
    sources = [it for it in folder.glob("*.c") if it.stem != "probe"]
    for source in sources:
        compiler.compile(source, "none")
    compiler.link(sources, folder / "painchance" / f"_sample__mypyc{EXTENSION_SUFFIXES[0]}")
    shutil.copy(folder / "modules.txt", folder / "painchance" / "_sample__mypyc.modules")
    # This allocator overwrites what is freed, so a reference that is not counted gives nonsense.
    settings = os.environ | {"PYTHONMALLOC": "debug"}
    line = [sys.executable, "-c", RUN, *EXPECTED]
    return json.loads(subprocess.check_output(line, cwd=folder, env=settings))


@pytest.mark.parametrize("name", EXPECTED)
def test_an_object_lives_as_long_as_it_is_used_and_no_longer(answers, name):
    assert answers[name] == [EXPECTED[name], 0, 0]


def body_of(folder, name):
    text = (folder / "tic.c").read_text(encoding="utf-8")
    return re.search(rf"^\w+ CPyDef_{name}\([^;{{]*\{{.*?^\}}", text, re.M | re.S)[0]


def test_a_loop_that_can_free_nothing_counts_nothing(folder):
    assert not re.search("(INC|DEC)REF", body_of(folder, "sum_of"), re.I)
    assert "INCREF" in body_of(folder, "on_one_turn_of_a_loop")


def test_only_a_call_that_can_raise_is_tested(folder):
    assert "PyErr_Occurred" not in body_of(folder, "through_the_error_value")
    assert "PyErr_Occurred" in body_of(folder, "_cut_and_raise")


def test_a_dataclass_always_has_its_flags(folder):
    assert "CPy_AttributeError" not in body_of(folder, "switched")

"""We load the DECORATE that GZDoom loads, and refuse the rest on its line, with one error."""

import pytest

from tests.engines.zdoom import scripts
from tests.engines.zdoom.decorate.forms import ACCEPTED, REFUSED


def errors_of(texts):
    """Each is a file of one mod, with names of its own."""
    files = {
        f"{index}.dec": text.replace("@", "").replace("Foo", f"Foo{index}x") or "\n"
        for index, text in enumerate(texts)
    }
    root = "".join(f'#include "{name}"\n' for name in files)
    return scripts.log(decorate=root, files=files).errors


@pytest.fixture(scope="module")
def refusals():
    return errors_of(REFUSED)


def test_accepted():
    assert not scripts.describe(errors_of(ACCEPTED))


@pytest.mark.parametrize("index", range(len(REFUSED)))
def test_refused(refusals, index):
    text = REFUSED[index]
    errors = [it for it in refusals if it.position.file.split(":")[-1] == f"{index}.dec"]
    assert [it.position.line for it in errors] == [text[: text.index("@")].count("\n") + 1], text
    assert errors[0].fix

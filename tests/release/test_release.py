"""What the last release printed and stored. JSON may gain keys, and nothing else may change."""

import json
import os

import pytest

from tests.release import calls
from tests.support import is_compiled, need_iwad

pytestmark = [
    pytest.mark.skipif(not is_compiled(), reason="slow when interpreted"),
    pytest.mark.skipif(os.name == "nt", reason="the saved answers hold POSIX paths"),
]


@pytest.fixture
def folder(tmp_path):
    calls.lay_out(tmp_path)
    return tmp_path


def without_new_keys(now, saved):
    if isinstance(now, dict) and isinstance(saved, dict):
        return {key: without_new_keys(it, saved[key]) for key, it in now.items() if key in saved}
    if isinstance(now, list) and isinstance(saved, list) and len(now) == len(saved):
        return list(map(without_new_keys, now, saved))
    return now


@pytest.mark.parametrize("name", calls.CALLS)
def test_a_command_answers_as_it_did(name, folder):
    if name.startswith("play"):
        need_iwad("freedoom2.wad")
    saved = json.loads((calls.SAVED / f"{name}.json").read_bytes())
    now = without_new_keys(calls.answer(calls.CALLS[name], folder), saved)
    assert json.dumps(now, indent=1) == json.dumps(saved, indent=1)


@pytest.mark.parametrize("rules", calls.EXPORTING)
def test_a_stored_fight_plays_to_its_own_trace(rules, folder):
    calls.answer(f"play fights/{rules} --trace trace.csv", folder)
    assert (folder / "trace.csv").read_bytes() == (calls.FIGHTS / rules / "trace.csv").read_bytes()

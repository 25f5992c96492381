"""Whatever is done to a file, it gives an answer or an InputError that says where.

These are the first inputs of `python -m tools.fuzz`, which runs many more.
"""

import sys
from collections import Counter

import pytest

from tests.support import compiled_only, is_compiled
from tools.fuzz import child, targets
from tools.fuzz.stages import LOADED, SIMULATED

EXAMPLES = 24 if is_compiled() else 6


@pytest.mark.parametrize("target", targets.TARGETS)
def test_an_answer_or_a_message(tmp_path, target):
    stages = Counter()
    for number in range(EXAMPLES):
        folder = tmp_path / str(number)
        folder.mkdir()
        stages[targets.attempt(target, 0, number, folder)[0]] += 1
    assert stages[LOADED] + stages[SIMULATED] > EXAMPLES // 10


def test_each_target_has_a_hundredth_of_a_run():
    counts = Counter(map(targets.target_of, range(1000)))
    assert counts.keys() == targets.TARGETS.keys() and min(counts.values()) >= 10


@compiled_only
def test_an_input_fares_the_same_with_the_shared_library(tmp_path):
    jobs = [child.Job("zscript", 0, number) for number in range(20)]
    alone = [targets.attempt(*it, tmp_path)[0] for it in jobs]
    assert [it.stage for it in child.run(jobs, 60)] == alone


def test_the_fuzzer_sees_a_traceback_and_goes_on():
    jobs = [child.Job("no such target", 0, 0), child.Job("art", 0, 0)]
    first, second = child.run(jobs, 60)
    assert first.stage == child.FAILED and "KeyError" in first.detail
    assert second.stage != child.FAILED


@pytest.mark.skipif(sys.platform == "win32", reason="it has no timer of CPU time")
def test_the_fuzzer_sees_a_process_die():
    [result] = child.run([child.Job("edf", 0, 0)], 1e-6)
    assert result.stage == child.FAILED and result.detail.endswith("hang")

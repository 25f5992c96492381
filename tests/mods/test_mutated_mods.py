"""Whatever is done to a file, it gives an answer or an InputError that says where.

These are the first inputs of `python -m tools.fuzz`, which runs many more.
"""

import sys
from collections import Counter

import pytest

from tests.support import is_compiled
from tools.fuzz import child, targets

EXAMPLES = 60 if is_compiled() else 12


@pytest.mark.parametrize("target", targets.TARGETS)
def test_an_answer_or_a_message(tmp_path, target):
    stages = Counter()
    for number in range(EXAMPLES):
        stage, error = targets.attempt(target, 0, number, tmp_path)
        stages[stage] += 1
        if stage == targets.REFUSED:
            assert error.position is not None and error.position.file, (number, error)
    assert stages[targets.LOADED] + stages[targets.SIMULATED] > EXAMPLES // 10


def test_the_fuzzer_sees_a_traceback_and_goes_on():
    jobs = [child.Job("no such target", 0, 0), child.Job("art", 0, 0)]
    first, second = child.run(jobs, 60)
    assert first.stage == child.FAILED and "KeyError" in first.detail
    assert second.stage != child.FAILED


@pytest.mark.skipif(sys.platform == "win32", reason="it has no timer of CPU time")
def test_the_fuzzer_sees_a_process_die():
    [result] = child.run([child.Job("edf", 0, 0)], 1e-6)
    assert result.stage == child.FAILED and result.detail.endswith("hang")

"""A quick sample of tools/reference/dsda/check_values.py."""

from itertools import islice

from tests.support import compiled_only
from tools.reference.dsda import check_values


@compiled_only
def test_a_changed_value_that_faults_a_fight_is_an_error_with_no_fight(tmp_path):
    ours = [it for it in check_values.PATCHES if "corpus" not in it.parts]
    faulty = [it for it in islice(check_values.mutants(ours, seed=2), 120) if it.fault]
    assert len(faulty) >= 5
    assert [it for it in faulty if not check_values.is_reported(it, tmp_path)] == []

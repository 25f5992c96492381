"""The tools are the yardstick, so they must notice every kind of difference."""

from collections import Counter
from itertools import islice

import pytest

from tests.support import CASES, need_engine
from tools.cases import checksums, compare, make
from tools.cases.case import Case
from tools.reference import desync
from tools.reference.dsda import differential, engine

TRACE = [
    "0,1,1,149,0,0,0,0,0,0,0,100",
    "0,2,12,442,9,9,0,0,0,0,0,60",
    "2,2,12,443,9,9,0,0,0,0,0,60",
    "3,2,12,-1,9,9,0,0,0,0,0,60",
]


def first_differences(other):
    difference = compare.first_difference(TRACE, other)
    sums = (checksums.checksums(rows, 4) for rows in (TRACE, other))
    return difference and difference.tic, checksums.first_difference(*sums)


def test_ids_order_and_the_values_of_a_removed_thing_do_not_count():
    other = [
        "0,7,12,442,9,9,0,0,0,0,0,60",
        "0,8,1,149,0,0,0,0,0,0,0,100",
        "2,7,12,443,9,9,0,0,0,0,0,60",
        "3,7,0,-1,0,0,0,0,0,0,0,0",
    ]
    assert first_differences(other) == (None, None)


@pytest.mark.parametrize("column", range(2, 12))
def test_every_other_column_counts(column):
    values = TRACE[2].split(",")
    values[column] = str(int(values[column]) + 1)
    assert first_differences([*TRACE[:2], ",".join(values), TRACE[3]]) == (2, 2)


def test_a_trace_that_stops_early_or_goes_on_differs():
    assert first_differences(TRACE[:3]) == (3, 3)
    assert first_differences([*TRACE, "4,1,1,150,0,0,0,0,0,0,0,100"]) == (4, 4)


@pytest.mark.parametrize("name", ["arena-duel", "arena-monster-bossbrain", "sweep-text-boom"])
def test_the_engine_gives_the_committed_checksums(name):
    need_engine()
    case = Case.load(CASES / "doom" / name)
    run = engine.play(case, ["TRACE"])
    sums = checksums.checksums(compare.rows_of(run.outputs["TRACE"]), run.tics)
    assert sums == (case.folder / checksums.FILE).read_bytes()


def test_a_new_case_matches_and_a_changed_one_is_caught(tmp_path):
    need_engine()
    spec = {
        "rules": "boom",
        "grid": ["..D.."],
        "sectors": {"D": {"ceiling": 0, "edge": [1, 0]}},
        "things": [[1, 200, 64, 0], [3001, 576, 64, 180]],
        "input": ["2", "1 use", "120 fire"],
    }
    case = make.draft_of(spec).write(tmp_path)
    rows = compare.rows_of(engine.play(case, ["TRACE"]).outputs["TRACE"])
    assert desync.find(case, rows, 123) is None
    assert "agree" in desync.first_odd_draw(case, 123)[0]
    make.draft_of(spec | {"input": ["50", "73 forward=9"]}).write(tmp_path)
    assert 2 < desync.find(case, rows, 123).tic <= 51


@pytest.mark.conformance
@pytest.mark.parametrize("mode", ["freedoom", "playgrounds"])
def test_fresh_demos_match(tmp_path, mode):
    need_engine()
    for draft in islice(differential.MODES[mode](1), 4):
        verdict, why = differential.judge(draft, tmp_path / draft.name, Counter())
        assert verdict == "matched", why

"""Every case in tests/cases/doom, tic by tic, against checksums of dsda-doom's trace."""

import pytest

from painchance.diagnostics import InputError
from painchance.engines.doom.demo.trace import Rows
from tests.support import CASES, need_iwad
from tools.cases import checksums, ours
from tools.cases.case import Case
from tools.fuzz.samples import stand_in_iwad

FOLDERS = sorted(path.parent for path in (CASES / "doom").glob("*/case.json"))
SAMPLE = {
    "arena-walk", "arena-duel", "arena-machinery", "arena-infight", "arena-weapon-bfg",
    "arena-monster-archvile", "arena-monster-revenant", "arena-zoo-vanilla", "arena-zoo-mbf21",
    "boom-generalized", "boom-scroll-friction", "boom-pushers-mbf21", "boom-silent-teleports",
    "deh-dsdhacked", "deh-mbf-bounces", "deh-mbf-friends", "deh-mbf21-weapons",
    "map-vanilla-e1m1", "sweep-rebirth-boom", "sweep-text-vanilla", "sweep-umapinfo-mbf21",
    "sweep-lines-001-vanilla", "sweep-voodoo-mbf", "sweep-no-blockmap-mbf21",
}  # fmt: skip


def iwad_for(case):
    try:
        return ours.installed_iwad(case.iwad)
    except InputError:
        if case.needs_iwad or not case.files:
            need_iwad(case.iwad)
        return stand_in_iwad(case.iwad)


def check(case, iwad):
    playback, trace = ours.prepare(case, iwad), Rows(case.sectors)
    outcome = playback.run(watcher=trace, onward=case.onward)
    expected = (case.folder / checksums.FILE).read_bytes()
    tic = checksums.first_difference(expected, checksums.checksums(trace.rows, outcome.tics))
    assert outcome.fault is None
    assert tic is None, f"desync by tic {tic}: run python -m tools.reference.desync {case.name}"
    assert (outcome.tics, playback.rules.name) == (case.tics, case.rules)


@pytest.mark.conformance
@pytest.mark.parametrize(
    "folder",
    [pytest.param(f, id=f.name, marks=[pytest.mark.sample] * (f.name in SAMPLE)) for f in FOLDERS],
)
def test_case(folder):
    case = Case.load(folder)
    check(case, iwad_for(case))


@pytest.mark.parametrize(
    "name", ["arena-duel", "deh-mbf21-boss-e1m8", "sweep-boss-actions-vanilla"]
)
def test_a_case_with_its_own_map_needs_no_game_file(name):
    case = Case.load(CASES / "doom" / name)
    check(case, stand_in_iwad(case.iwad))


def test_the_cases_are_found():
    assert SAMPLE <= {folder.name for folder in FOLDERS}

import lzma

import pytest

from painchance.diagnostics import InputError
from painchance.engines.doom.demo import trace
from painchance.engines.doom.demo.playback import Playback, find_demo, rules_for
from painchance.engines.doom.formats.demo import PAUSE, Command, Demo
from painchance.engines.doom.mod import read_doom_mod
from painchance.formats.wad import Lump, Wad
from tests.support import CASES
from tools.cases import checksums, compare, ours
from tools.cases.case import Case
from tools.fuzz.samples import stand_in_iwad

IWAD = stand_in_iwad("freedoom2.wad")


def prepare(name):
    return ours.prepare(Case.load(CASES / "doom" / name), IWAD)


def duel(demo):
    return Playback(demo, IWAD, read_doom_mod([CASES / "doom" / "arena-duel" / "map.wad"]))


def test_the_outcome_of_one_level():
    outcome = prepare("arena-duel").run()
    (visit,) = outcome.visits
    assert (visit.map, visit.tics, visit.end, visit.kills) == ("MAP01", 616, "demo", (1, 1))
    assert outcome.tics == 616 and outcome.sim_seconds > 0


def test_a_demo_goes_on_through_deaths_unless_told_not_to():
    visits = prepare("sweep-rebirth-vanilla").run().visits
    assert len(visits) > 2 and {visit.end for visit in visits[:-1]} == {"death"}
    assert prepare("sweep-rebirth-vanilla").run(onward=False).visits == visits[:1]


def test_a_pause_runs_no_tics():
    pause = Command(buttons=PAUSE)
    assert duel(Demo(commands=[Command(), pause, Command(), Command(), pause])).run().tics == 2


@pytest.mark.parametrize("name", ["trace.csv", "trace.csv.xz"])
def test_a_trace_file_is_the_engines(tmp_path, name):
    with trace.writing(tmp_path / name) as watcher:
        prepare("arena-duel").run(watcher=watcher)
    data = (tmp_path / name).read_bytes()
    rows = compare.rows_of(lzma.decompress(data) if name.endswith("xz") else data)
    expected = (CASES / "doom" / "arena-duel" / checksums.FILE).read_bytes()
    assert checksums.checksums(rows, 616) == expected


def test_a_trace_that_cannot_be_written(tmp_path):
    with pytest.raises(InputError, match="cannot write"), trace.writing(tmp_path / "no" / "t.csv"):
        pass


def test_missing_things_are_named():
    with pytest.raises(InputError, match="there is no map MAP77"):
        duel(Demo(map=77)).run()
    with pytest.raises(InputError, match="DEMO9: no such demo"):
        find_demo("DEMO9", [IWAD])


def test_the_iwad_picks_the_vanilla_executable():
    assert rules_for(Demo(), [IWAD]).complevel == 2
    assert rules_for(Demo(), [stand_in_iwad("freedoom1.wad")]).complevel == 3


def test_a_demos_options_overrule_the_options_lump():
    wads = [IWAD, Wad("a.wad", False, [Lump("OPTIONS", b"comp_vile 1\ncomp_pain 1\n")])]
    rules = rules_for(Demo(21, options={"comp_vile": 0}), wads)
    assert (rules.raises_ghosts, rules.lost_soul_limit) == (False, True)

"""Every case in tests/cases/eternity, tic by tic, against checksums of what Eternity 4.06 did."""

import csv
from collections import Counter

import pytest

from painchance.engines.doom.actions import registry
from tests.support import CASES
from tools.cases import checksums
from tools.fuzz.samples import stand_in_iwad
from tools.reference.eternity import record as eternity_record

FOLDERS = sorted(path.parent for path in (CASES / "eternity").glob("*/case.json"))
SAMPLE = {
    "doom-imp", "weapon-pistol", "bfg-11k", "edf-decorate-states", "edf-named-args", "set-flags",
    "show-message", "counter-op", "heretic-iron-lich", "heretic-pods", "htic-boss-death",
    "explode-over-water", "over-under", "player-thunk-misc", "line-effect", "invalid-numbers",
}  # fmt: skip
# The engine counts these when another pointer calls them too, and we see only what frames run.
CALLED_BY_OTHERS = {
    "BFG11KHit", "BouncingBFG", "BFGBurst", "Fire", "SpawnFly", "FaceTarget", "LichFire",
    "LichWhirlwind", "LineEffect",
}  # fmt: skip

with open(eternity_record.TABLES / "codepointers.tsv", encoding="utf-8") as file:
    POINTERS = list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.conformance
@pytest.mark.parametrize(
    "name",
    [pytest.param(f.name, marks=[pytest.mark.sample] * (f.name in SAMPLE)) for f in FOLDERS],
)
def test_case(name):
    """Its draws, sounds, messages, damage, counters, flags and weapon frames too."""
    folder = CASES / "eternity" / name
    case = eternity_record.description(folder)
    playback = eternity_record.prepare(folder, stand_in_iwad(case["iwad"]))
    record = eternity_record.Recorder(playback).run()
    for file, ours in (
        (checksums.FILE, checksums.checksums(record.trace, record.tics)),
        (eternity_record.DETAILS_FILE, record.detail_checksums()),
    ):
        tic = checksums.first_difference((folder / file).read_bytes(), ours)
        assert tic is None, f"desync by tic {tic}: run python -m tools.reference.desync {name}"
    assert (record.fault, record.unsupported, record.tics) == (None, [], case["tics"])
    runs = Counter(call.partition(",")[2] for calls in record.calls.values() for call in calls)
    for pointer, count in case["pointers"].items():
        ours = runs[pointer.lower()]
        assert ours == count or (ours < count and pointer in CALLED_BY_OTHERS), pointer


def cases_of(row):
    return row["cases"].replace(",", " ").split()


@pytest.mark.parametrize("row", POINTERS, ids=lambda row: row["name"])
def test_a_pointer_is_implemented_and_a_case_runs_it(row):
    assert registry.find(row["name"]) is not None
    assert registry.find(row["name"]) is registry.find(row["name_today"])
    assert cases_of(row)
    for name in cases_of(row):
        runs = eternity_record.description(CASES / "eternity" / name)["pointers"]
        assert {key.lower(): count for key, count in runs.items()}[row["name_today"].lower()] > 0


def test_the_cases_and_pointers_are_found():
    assert POINTERS
    assert SAMPLE <= {folder.name for folder in FOLDERS}

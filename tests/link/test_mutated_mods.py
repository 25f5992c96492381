"""Whatever is done to a mod, loading gives a game or an InputError that names the file."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from painchance.diagnostics import InputError
from painchance.formats.wad import write_wad
from painchance.link.content import link_content
from painchance.link.mod import read_mod
from painchance.rules import PRESETS
from tests.packing import make_pak, make_zip

PATCHES = [it.read_bytes() for it in sorted(Path(__file__).parents[1].glob("pitfalls/*.[db]e[hx]"))]
WAD = write_wad([("DEHACKED", PATCHES[0]), ("MAP01", b""), ("THINGS", bytes(10))])
ARCHIVES = [
    WAD,
    make_zip({"a.wad": WAD, "b.deh": b"INCLUDE c.deh\n", "c.deh": PATCHES[1]}),
    make_pak({"dehacked.txt": PATCHES[2]}),
    PATCHES[3].decode().encode("utf-16"),
]
PIECES = [
    *(
        b"\n",
        b"\n\n",
        b"\r",
        b" ",
        b"=",
        b"#",
        b"-",
        b"(",
        b"\\\n",
        b"\0",
        b"\x1a",
        b"\xff",
        b"\xa0",
    ),
    *(b"0", b"0x", b"2147483647", b"-2147483648", b"9" * 1100, b"\xc3\xa9", b"\x85"),
    *(b"\nText 3 9\n", b"\nINCLUDE mod\n", b"\nINCLUDE NOTEXT .\n", b"\nPointer 1 (x 9000)\n"),
    *(b"\n[STRINGS]\n", b"\n[CODEPTR]\n", b"\n[SPRITES]\n", b"\n[HELPER]\nType = ", b"\n[PARS]\n"),
    *(b"\nWeapon 1\nAmmo type = ", b"\nThing 5\nDropped item = ", b"\nMisc 0\nMax Health = "),
    *(
        b"\nFRAME 14 = SpawnObject\n",
        b"\nFRAME 185 = RandomJump\n",
        b"\nArgs1 = ",
        b"\nUnknown 1 = ",
    ),
]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 600),
        st.sampled_from([0, 0, 1, 4, 1000]),
        st.sampled_from(PIECES) | st.binary(max_size=4),
    ),
    min_size=1,
    max_size=6,
)
EXAMPLES = int(os.environ.get("PAINCHANCE_FUZZ_EXAMPLES", "150"))


@pytest.mark.parametrize("originals", [PATCHES, ARCHIVES], ids=["patches", "archives"])
@settings(derandomize=True, database=None, deadline=None, max_examples=EXAMPLES)
@given(which=st.integers(0, 100), edits=EDITS)
def test_a_game_or_a_message(tmp_path_factory, originals, which, edits):
    data = originals[which % len(originals)]
    for place, removed, inserted in edits:
        place %= len(data) + 1
        data = data[:place] + inserted + data[place + removed :]
    path = tmp_path_factory.getbasetemp() / "mod"
    path.write_bytes(data)
    try:
        content = link_content(read_mod([path]).definitions(), PRESETS["mbf21"])
    except InputError as error:
        assert error.position.file.startswith(str(path))
    else:
        assert content.kind(12).defined

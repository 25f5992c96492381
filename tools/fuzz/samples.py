"""The valid files that the fuzzer starts from. All are the project's own."""

from __future__ import annotations

import re
import struct
import zipfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from painchance.formats.sprites import read_picture
from painchance.formats.wad import Lump, Wad, read_wad, write_wad
from tools.cases.case import ROOT, Case
from tools.cases.sketch import Lumps
from tools.fuzz.packing import make_pak, make_zip

FOLDER = Path(__file__).with_name("files")
PROGS = ROOT / "examples" / "quake" / "progs.dat"
_TESTS = ROOT / "tests"
_SMALL = 12_000  # bytes: a larger file costs more time than it is worth


@cache
def own(name: str) -> bytes:
    return (FOLDER / name).read_bytes()


@cache
def texts(*suffixes: str) -> list[bytes]:
    paths = [*FOLDER.iterdir(), *_TESTS.glob("pitfalls/*"), *ROOT.glob("examples/*")]
    paths += _TESTS.glob("cases/zdoom/*")
    return [it.read_bytes() for it in sorted(paths) if it.suffix in suffixes]


def _tree(folder: Path, under: str = "") -> dict[str, bytes]:
    files = sorted(it for it in folder.rglob("*") if it.is_file() and it.suffix != ".xz")
    return {under + it.relative_to(folder).as_posix(): it.read_bytes() for it in files}


@cache
def programs() -> list[bytes]:
    """The tests of ZScript that compile."""
    paths = sorted(_TESTS.glob("cases/zscript/*.zs"))
    return [it.read_bytes() for it in paths if not it.name.startswith("reject-")]


@cache
def zdoom_mod() -> dict[str, bytes]:
    script = struct.pack("<4sI4sIHH2I", b"ACSE", 8, b"SPTR", 12, 1, 0, 8, 0)
    return _tree(FOLDER / "zdoom") | {"acs/brute.o": script}


@cache
def zdoom_cases(tics: int) -> list[dict[str, bytes]]:
    """They name no IWAD, since reading one takes longer than the case."""
    found = [_tree(it) for it in sorted(_TESTS.glob("cases/gzdoom/*")) if "crowd" not in it.name]
    for files in found:
        files["input.csv"] = b"".join(files["input.csv"].splitlines(keepends=True)[: tics + 1])
        files["case.json"] = re.sub(rb' *"(iwad|about|engine)": .*",\n', b"", files["case.json"])
    return found


@cache
def decohack_project() -> dict[str, bytes]:
    files = _tree(_TESTS / "project" / "coven", "src/decohack/")
    files["build/dehacked.deh"] = files.pop("src/decohack/coven.deh")
    return files


@cache
def cases(family: str) -> list[Case]:
    """The recorded cases, of "doom" or of "eternity", that have a small map of their own."""
    found = map(Case.load, sorted((_TESTS / "cases" / family).iterdir()))
    own_map = (it for it in found if it.files == ["map.wad"] and not it.needs_iwad)
    return [it for it in own_map if it.wad_paths()[0].stat().st_size < _SMALL]


def lumps_of(case: Case) -> Lumps:
    return [(it.name, it.data) for it in read_wad(case.wad_paths()[0].read_bytes(), "").lumps]


@cache
def with_umapinfo() -> list[Case]:
    wads = sorted(_TESTS.glob("cases/doom/*/map.wad"))
    return [Case.load(it.parent) for it in wads if b"UMAPINFO" in it.read_bytes()]


@cache
def progs() -> tuple[bytes, list[str]]:
    """With its monsters."""
    data = PROGS.read_bytes()
    return data, sorted({it.decode() for it in re.findall(rb"\bmonster_\w+", data)})


def textures(heights: Mapping[str, int]) -> bytes:
    count = len(heights)
    data = struct.pack(f"<{count + 1}I", count, *(4 + 4 * count + 16 * n for n in range(count)))
    return data + b"".join(struct.pack("<8s6xh", n.encode(), h) for n, h in heights.items())


@cache
def stand_in_iwad(iwad: str) -> Wad:
    """All that a case with its own map takes from Freedoom: the edition, and some names."""
    doom2 = iwad == "freedoom2.wad"
    maps = [f"MAP{n:02}" if doom2 else f"E{n // 9 + 1}M{n % 9 + 1}" for n in range(36)]
    heights = {"AASHITTY": 64} if doom2 else {"AASTINKY": 72}
    heights |= {"STARTAN2": 128, "STARTAN3": 128, "BROWN1": 128, "DOOR3": 72}
    heights["STEP2"] = 16 if doom2 else 8
    return Wad(iwad, True, [Lump("TEXTURE1", textures(heights)), *(Lump(it, b"") for it in maps)])


@cache
def small_iwad() -> bytes:
    """With one map, which can be played."""
    level = lumps_of(Case.load(_TESTS / "cases" / "doom" / "arena-duel"))
    named = [(it.name, it.data) for it in stand_in_iwad("freedoom2.wad").lumps]
    return b"I" + write_wad([it for it in named if it[0] != "MAP01"] + level)[1:]


@cache
def art() -> dict[str, bytes]:
    palette = bytes(n for n in range(256) for _ in range(3))
    columns = [bytes([x, 3, 0, 7, 8, 9, 0, 6, 1, 0, 5, 0, 255]) for x in range(3)]
    patch = struct.pack("<4h3I", 3, 8, 1, 8, 20, 33, 46) + b"".join(columns)
    picture = read_picture(patch, palette)
    assert picture is not None
    png = picture.png[:33] + struct.pack(">I4sii4x", 8, b"grAb", 1, 8) + picture.png[33:]
    lumps = {"PLAYPAL": palette, "TEXTURE1": textures({"STARTAN2": 128, "DOOR3": 72})}
    return lumps | {"S_START": b"", "TROOA1": patch, "TROOA2A8": png, "S_END": b""}


@cache
def archives() -> list[bytes]:
    wad = write_wad([("DEHACKED", own("patch.deh")), ("OPTIONS", own("OPTIONS.txt"))])
    actors = {"decorate.txt": b'#include "actors/a.dec"\n', "actors/a.dec": own("actors.dec")}
    return [
        wad,
        make_zip({"a.wad": wad, "b.deh": b"INCLUDE c.bex\n", "c.bex": own("patch.bex")}),
        make_zip({"My Mod/inner.pk3": make_zip(actors), "__MACOSX/._inner.pk3": b"\0\5"}),
        *(make_zip(actors, method) for method in (zipfile.ZIP_STORED, zipfile.ZIP_BZIP2)),
        make_zip(actors, zipfile.ZIP_LZMA),
        make_pak({"decorate.txt": own("actors.dec"), "sound/a.wav": b"RIFF\0"}),
    ]

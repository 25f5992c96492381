"""Give dsda-doom each form of text, and check that we warn about each one that it misreads.

python -m tools.reference.dsda.forms_confirm
"""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from painchance.engines.doom.formats.demo import Command, Demo, write_demo
from painchance.formats.wad import read_wad, write_wad
from tools import command
from tools.cases.case import CASES, Case
from tools.fuzz import forms
from tools.reference.dsda import engine

_CAMPAIGN = CASES / "sweep-boss-actions-mbf21"


def _tables(case: Case) -> bytes:
    (case.folder / case.demo).write_bytes(write_demo(Demo(21, commands=[Command()])))
    rows = engine.play(case, ["TABLES"], timeout=60).outputs["TABLES"].splitlines(keepends=True)
    # A sound's lump is found in any case, and a sprite's is not.
    return b"".join(it.lower() if it.startswith(b"sounds") else it for it in rows)


def _loose(data: bytes, folder: Path) -> bytes:
    (folder / "mod.deh").write_bytes(data)
    return _tables(Case(folder, deh=["mod.deh"]))


def _lump(data: bytes, folder: Path) -> bytes:
    (folder / "mod.wad").write_bytes(write_wad([("DEHACKED", data)]))
    return _tables(Case(folder, files=["mod.wad"]))


def _campaign(data: bytes, folder: Path) -> bytes:
    lumps = read_wad((_CAMPAIGN / "map.wad").read_bytes(), "").lumps
    kept = [(it.name, data if it.name == "UMAPINFO" else it.data) for it in lumps]
    (folder / "map.wad").write_bytes(write_wad(kept))
    case = replace(Case.load(_CAMPAIGN), files=[str(folder / "map.wad")])
    return engine.play(case, ["TRACE"], timeout=60).outputs["TRACE"]


def _confirm(sample: forms.Sample, place: str, read: Callable[[bytes, Path], bytes]) -> int:
    ours = {name: verdict for name, verdict, _ in forms.verdicts(sample)}
    tripped, missed, needless = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        clean = read(sample.text.encode(), Path(folder))
        assert clean != read(b"\n", Path(folder)), "the sample must change what is compared"
        for name, form in forms.FORMS.items():
            try:
                is_same = read(form(sample.text), Path(folder)) == clean
            except engine.Crashed:
                is_same = False
            is_silent = ours[f"{name}, {place}"] == forms.SAME
            tripped += [name] * (not is_same)
            missed += [name] * (is_silent and not is_same)
            needless += [name] * (is_same and not is_silent)
    print(f"{sample.format}, {place}: {len(tripped)} of {len(forms.FORMS)} forms trip dsda-doom")
    print(f"  missed: {missed}\n  said, though it read the same: {needless}", flush=True)
    return len(missed)


def main() -> int:
    command.parser(__doc__).parse_args()
    patches = [it for it in forms.own_samples() if it.format in ("DeHackEd", "BEX")]
    trials = [(it, *how) for it in patches for how in (("loose", _loose), ("wad", _lump))]
    lump = read_wad((_CAMPAIGN / "map.wad").read_bytes(), "").find("UMAPINFO")
    assert lump is not None
    trials.append((forms.Sample("UMAPINFO", lump.data.decode()), "wad", _campaign))
    return bool(sum(_confirm(*it) for it in trials))


if __name__ == "__main__":
    command.run(main)

"""Compares `map`'s count of monsters with dsda-doom's own total, on every map and skill.

    python -m tools.reference.dsda.map_counts [--iwad NAME]... [FILE...]

With no arguments it takes both Freedooms. The engine writes a map's total with -levelstat when the
map is left, so a patch makes the player leave each map as soon as he has entered it.
Exit status: 0 if all agree.
"""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import painchance
from painchance.engines.doom.formats.demo import USE, Command, write_demo
from painchance.formats.iwad import identify, load_iwad
from tools import command
from tools.cases.case import Case
from tools.cases.draft import new_demo
from tools.reference.dsda import engine

_STATISTICS = "levelstat.txt"
_ROW = re.compile(r"^(\w+?)s? +- .* K: *\d+/(\d+)", re.MULTILINE)
_TICS_TO_A_MAP = 40  # with the screens that follow it
# The player's first frame leads to one that exits.
_LEAVE = """Doom version = 21
Patch format = 6

Thing 1
Initial frame = 90000

Frame 90000
Duration = 1
Next frame = 90001

Frame 90001
Duration = -1

[CODEPTR]
Frame 90001 = BrainDie
"""


class Count(NamedTuple):
    map: str
    skill: int
    ours: int
    theirs: int | None  # None if the engine cannot be started on the map


def compare(
    iwad: str, files: Sequence[str] = (), skills: Sequence[int] = (1, 2, 3, 4, 5)
) -> Iterator[Count]:
    result = painchance.load(*files).map(iwad=iwad, trials=1, jobs=1, cache=False)
    for skill in skills:
        totals = engines_totals(iwad, files, [it.name for it in result.maps], skill)
        for it in result.maps:
            yield Count(it.name, skill, it.skill(skill).monsters, totals.get(it.name))


def engines_totals(
    iwad: str, files: Sequence[str], names: Sequence[str], skill: int
) -> dict[str, int]:
    """A game goes on from map to map. Another is started on each map that none has reached."""
    edition, totals = identify(load_iwad(iwad)), dict[str, int]()
    for name in names:
        if name in totals or (numbers := edition.map_numbers(name)) is None:
            continue
        demo = new_demo("mbf21", 0)
        demo.skill, (demo.episode, demo.map) = skill - 1, numbers
        demo.commands = [Command(0, 0, 0, 0), Command(0, 0, 0, USE)] * (_TICS_TO_A_MAP * len(names))
        with tempfile.TemporaryDirectory() as folder:
            patches = [
                str(Path(it).resolve()) for it in files if it.lower().endswith((".deh", ".bex"))
            ]
            wads = [it for it in (str(Path(it).resolve()) for it in files) if it not in patches]
            case = Case(
                Path(folder), iwad=iwad, files=wads, deh=[*patches, "leave.deh"], onward=True
            )
            (case.folder / "leave.deh").write_text(_LEAVE, encoding="ascii")
            (case.folder / case.demo).write_bytes(write_demo(demo))
            run = engine.play(case, [_STATISTICS], extra=["-levelstat"], timeout=120)
        text = run.outputs[_STATISTICS].decode("ascii", "replace")
        totals = {map: int(total) for map, total in _ROW.findall(text)} | totals
    return totals


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("files", nargs="*", metavar="FILE", help="a mod's WADs and patches")
    parser.add_argument("--iwad", action="append", metavar="NAME")
    given = parser.parse_args()
    usual = ["freedoom2.wad"] if given.files else ["freedoom1.wad", "freedoom2.wad"]
    counts = [it for iwad in given.iwad or usual for it in compare(iwad, given.files)]
    wrong = [it for it in counts if it.ours != it.theirs]
    for it in wrong:
        print(f"{it.map}, skill {it.skill}: we count {it.ours}, and the engine {it.theirs}")
    print(f"{len(counts) - len(wrong)} of {len(counts)} totals agree.")
    return 1 if wrong else 0


if __name__ == "__main__":
    command.run(main)

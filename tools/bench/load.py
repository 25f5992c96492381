"""What a mod ten times the size costs, as a ratio of CPU times. About 10 is right.

python -m tools.bench.load mod.deh some/folder  # ten copies, renumbered or renamed, against one
python -m tools.bench.load                      # made-up mods, each of which grows in one way
"""

from __future__ import annotations

import gc
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import painchance
from painchance.engines.doom import stock
from painchance.runner.garbage import collect_seldom
from tools import command
from tools.fuzz.forms import LANGUAGES, Sample, sample_of
from tools.fuzz.shapes import SHAPES

TIMES = 10
_SPACING = 20_000  # between the numbers of one copy and those of the next
_NUMBERED = re.compile(r"(?im)^(thing |frame |pointer \d+ \(frame |[a-z ]+ frame = )(\d+)")
_DECLARED = re.compile(
    r"(?im)^\s*(?:actor|class|thingtype|weaponinfo|frame)\s+([a-z]\w+)(?=\s*[:{\d]|\s+replaces|\s+//)"
)
_INCLUDE = re.compile(r"(?im)^\s*#?include\b.*")

Step = Callable[[Path], object]
_STEPS: dict[str, Step] = {"load": painchance.load, "check": lambda it: painchance.load(it).check()}


def _copies(sample: Sample, count: int) -> Iterator[str]:
    """No copy overwrites another. Each uses the stock content as the first does."""
    asked = " ".join(_INCLUDE.findall("\n".join([sample.text, *dict(sample.others).values()])))
    included = [it for path, it in sample.others if path.rpartition("/")[2] in asked.lower()]
    text = _INCLUDE.sub("", "\n".join([sample.text, *included]))
    yield text
    if LANGUAGES[sample.format].lump == "DEHACKED":
        blocks = {(it[1].lower(), it[2]) for it in _NUMBERED.finditer(text)}
        for copy in range(1, count):

            def renumber(found: re.Match[str], by: int = copy * _SPACING) -> str:
                is_own = (
                    found[1].lower().split()[-1 - ("=" in found[1])] + " ",
                    found[2],
                ) in blocks
                return f"{found[1]}{int(found[2]) + by}" if is_own else found[0]

            yield _NUMBERED.sub(renumber, text)
        return
    known = {it.edf_name.lower() for it in stock.eternity(True).edf_things()}
    names = {it.lower() for it in _DECLARED.findall(text)} - known
    own = re.compile(rf"(?i)\b(?:{'|'.join(names)})\b(?!:)")
    for copy in range(1, count):
        yield own.sub(rf"\g<0>_{copy}", text)


def _seconds(step: Step, path: Path, count: int) -> float:
    gc.collect()
    started = time.process_time()
    for _ in range(count):
        step(path)
    return (time.process_time() - started) / count


def _compare(title: str, language: str, texts: tuple[str, str], repeats: int) -> None:
    cells = []
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name, LANGUAGES[language].lump) for name in ("small", "large")]
        for path, text in zip(paths, texts, strict=True):
            path.parent.mkdir()
            path.write_text(text, encoding="utf-8")
        for step in _STEPS.values():
            step(paths[0])  # the stock content is read once in a process
            # In turns of equal length, so that a busy machine slows both alike.
            turns = [
                (_seconds(step, paths[0], TIMES), _seconds(step, paths[1], 1))
                for _ in range(repeats)
            ]
            small, large = map(min, zip(*turns, strict=True))
            cells.append(f"{small:8.3f} {large:8.3f} {large / small:6.1f}")
    print(f"{title:32} {len(texts[0]) >> 10:5}", *cells, flush=True)


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("mods", nargs="*", type=Path)
    parser.add_argument("--repeats", type=int, default=3, help="the best of so many runs counts")
    parser.add_argument("--only", default="", help="the made-up mods whose names hold this")
    options = parser.parse_args()
    collect_seldom()  # as the commands do
    print(f"{'':32} {'KiB':>5}", *(f"{it + ' s':>8} {'x 10':>8} {'ratio':>6}" for it in _STEPS))
    for path in options.mods:
        sample = sample_of(path)
        one, ten = ("\n\n".join(_copies(sample, count)) for count in (1, TIMES))
        _compare(path.name, sample.format, (one, ten), options.repeats)
    for name, shape in {} if options.mods else SHAPES.items():
        if options.only in name:
            texts = shape.text(shape.size), shape.text(shape.size * TIMES)
            _compare(name, name.split()[0], texts, options.repeats)
    return 0


if __name__ == "__main__":
    command.run(main)

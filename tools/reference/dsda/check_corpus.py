"""Run `check` on the corpus, try each error in dsda-doom, and time the largest patch.

    python -m tools.reference.dsda.check_corpus

An error is tried by walking the player, firing, into the thing that it names.
"""

from __future__ import annotations

import re
import tempfile
import time
from collections import Counter
from pathlib import Path

import painchance
from painchance.engines.doom.formats.demo import FIRE, Command
from tools import command
from tools.cases.case import SHARED
from tools.cases.draft import Draft, new_demo
from tools.cases.gridmap import Plan, Room, build_nodes, draw
from tools.cases.scenarios.numbers import PLAYER
from tools.reference.dsda import engine

_CORPUS = SHARED / "corpus"
_LARGEST = _CORPUS / "dehacked" / "volcanic-eruption.deh"
_SPARE_NUMBER = 20000
_ROUNDS = 5


def _engines_answer(patch: Path, error: painchance.Finding) -> str:
    """How the engine fails, or nothing if it plays on or the error cannot be staged."""
    named = re.match(r"thing (\d+)", error.path or error.message)
    if named is None or patch.parent.name != "dehacked":
        return ""
    plan = Plan(192)
    plan.fill(Room(), range(3), range(3))
    plan.put(PLAYER, 0, 1)
    plan.put(_SPARE_NUMBER, 1, 1)
    demo = new_demo("mbf21")
    demo.commands = [Command(25, 0, 0, FIRE)] * 200
    draft = Draft("error", error.message, "mbf21", demo, borrowed_patches=[patch])
    draft.lumps = build_nodes(draw(plan, "MAP01"))
    draft.patch = f"Thing {named[1]}\nID # = {_SPARE_NUMBER}\n"
    with tempfile.TemporaryDirectory() as tmp:
        try:
            engine.play(draft.write(Path(tmp)), timeout=10)
        except engine.Crashed as crash:
            return str(crash)
    return ""


def _benchmark() -> None:
    loads, checks = [], []
    for _ in range(_ROUNDS):
        start = time.process_time()
        game = painchance.load(_LARGEST)
        loaded = time.process_time()
        game.check()
        loads.append(loaded - start)
        checks.append(time.process_time() - start)
    ratio = min(checks) / min(loads)
    print(f"{_LARGEST.name}: loading and checking takes {ratio:.2f} times as long as loading")


def main() -> int:
    command.parser(__doc__).parse_args()
    mods = sorted([*_CORPUS.glob("de*/*"), *_CORPUS.glob("edf/*")])
    if not mods:
        raise engine.Missing(f"no mods in {_CORPUS}")
    counts: Counter[str] = Counter()
    for mod in mods:
        result = painchance.load(mod).check()
        counts.update(it.severity for it in result.findings)
        for error in result.errors:
            answer = _engines_answer(mod, error)
            counts["confirmed"] += bool(answer)
            print(f"{mod.name}:{error.line}: {error.code}: {answer or 'NOT CONFIRMED'}")
    print(f"{len(mods)} mods:", ", ".join(f"{name} {n}" for name, n in sorted(counts.items())))
    _benchmark()
    return int(counts["confirmed"] < counts["error"])


if __name__ == "__main__":
    command.run(main)

"""How many of the mistakes that crash dsda-doom does `check` report?

    python -m tools.reference.dsda.check_mutations run FOLDER [--crashes 200] [--seed 0]
    python -m tools.reference.dsda.check_mutations score FOLDER

`run` plays the mutants in the engine, and `score` needs no engine.
A mutant is a patch of the corpus with one value changed. It is played on a map that holds the
patch's things, with every weapon. FOLDER keeps the outcomes, and belongs outside the repository.
"""

from __future__ import annotations

import itertools
import json
import random
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import painchance
from painchance.engines.doom.mod import read_doom_mod
from tools import command
from tools.cases.case import SHARED, Case
from tools.cases.scenarios.real import own_things
from tools.reference.dsda import engine

_BLOCK = re.compile(r"(thing|frame|weapon) +(\d+)|pointer.*frame +(\d+)", re.I)
_POINTER = re.compile(r"frame +(\d+) *= *(\w+)", re.I)
# Values that bear on play. With -nodraw and -nosound the engine never looks at the others.
_FIELD = re.compile(
    r"(.* frame|duration|mass|speed|args\d|unknown \d|pain chance|dropped item) = (-?\d+)", re.I
)
_FEWEST_FIELDS = 12
_SECONDS = 4  # an unchanged patch takes well under one
_REFUSAL = re.compile(r"CheckCongruence|Action .* args|Non-zero|no action", re.I)


@dataclass(frozen=True)
class Bench:
    """A patch, a case that plays it, and the values of it that the case can reach."""

    patch: Path
    case: Case
    lines: list[str]
    fields: list[tuple[int, str, str]]  # line index, key and value


def _lines(patch: Path) -> list[str]:
    return patch.read_bytes().decode("latin-1").split("\n")


def _fields(lines: list[str], entered: set[int]) -> Iterator[tuple[int, str, str]]:
    """Leaves out the frames that the demo never shows, since changing those can do nothing."""
    matters = False
    for at, line in enumerate(lines):
        if found := _POINTER.match(line):
            if int(found[1]) in entered:
                yield at, "pointer", found[2]
        elif found := _BLOCK.match(line):
            is_frame = (found[1] or "frame").lower() == "frame"
            matters = not is_frame or int(found[2] or found[3]) in entered
        elif matters and (found := _FIELD.match(line)):
            yield at, found[1].lower(), found[2]


def _benches(folder: Path) -> Iterator[Bench]:
    for draft in own_things(0):
        patch = draft.borrowed_patches[0]
        if not draft.name.endswith("-0") or patch.stem.endswith(("-first", "-previous", "match")):
            continue
        case, lines = draft.write(folder / draft.name), _lines(patch)
        try:
            trace = engine.play(case, ["TRACE"], timeout=30).outputs["TRACE"].decode()
        except engine.Crashed:
            continue
        head, *rows = (row.split(",") for row in trace.splitlines())
        columns = [at for at, name in enumerate(head) if "state" in name or "frame" in name]
        shown = {row[at] for row in rows for at in columns if at < len(row)}
        entered = {int(it) for it in shown if it.isdigit()}
        # A frame of no tics is passed through between two rows.
        frames = read_doom_mod([patch]).definitions().frames
        for number in list(entered):
            while number in frames and (number := frames[number].next) not in entered:
                entered.add(number)
        fields = list(_fields(lines, entered))
        if len(fields) >= _FEWEST_FIELDS:
            yield Bench(patch, case, lines, fields)


def _mistake(rng: random.Random, bench: Bench) -> tuple[int, str]:
    key = rng.choice(sorted({key for _, key, _ in bench.fields}) + ["next frame"] * 3)
    alike = [it for it in bench.fields if it[1] == key] or bench.fields
    at, key, old = rng.choice(alike)
    new = rng.choice(alike)[2]
    if key != "pointer":
        n = int(old)
        new = str(rng.choice((0, 0, -1, n + 1, n - 1, n * 10, n // 10, new)))
    before, _, after = bench.lines[at].partition("=")
    return at, f"{before}={after.replace(old, new, 1)}"


def _write(lines: list[str], at: int, line: str, path: Path) -> Path:
    path.write_bytes("\n".join([*lines[:at], line, *lines[at + 1 :]]).encode("latin-1"))
    return path


def _outcomes(folder: Path) -> list[dict[str, Any]]:
    path = folder / "outcomes.jsonl"
    return [json.loads(it) for it in path.read_text().splitlines()] if path.exists() else []


def _is_crash(outcome: dict[str, Any]) -> bool:
    """A patch that the engine refuses as it starts is too easy, and does not count."""
    return bool(outcome["fault"]) and not _REFUSAL.search(outcome["fault"])


def run(folder: Path, wanted: int, seed: int) -> None:
    benches = list(_benches(folder))
    done = _outcomes(folder)
    tried = {(it["patch"], it["at"], it["line"]) for it in done}
    crashes = sum(map(_is_crash, done))
    for index in itertools.count():
        if crashes >= wanted:
            return
        rng = random.Random(f"{seed} {index}")
        bench = rng.choice(benches)
        at, line = _mistake(rng, bench)
        if line == bench.lines[at] or (bench.patch.name, at, line) in tried:
            continue
        tried.add((bench.patch.name, at, line))
        mutant = _write(bench.lines, at, line, folder / "mutant.deh")
        outcome = {"patch": bench.patch.name, "at": at, "line": line, "fault": ""}
        case = replace(bench.case, deh=[str(mutant), *bench.case.deh[1:]])
        try:
            engine.play(case, timeout=_SECONDS)
        except engine.Crashed as crash:
            outcome["fault"] = str(crash)
        crashes += _is_crash(outcome)
        with (folder / "outcomes.jsonl").open("a") as file:
            print(json.dumps(outcome), file=file)


def score(folder: Path, first: int) -> None:
    outcomes = _outcomes(folder)
    crashes = [it for it in outcomes if _is_crash(it)][first:]
    codes: Counter[str] = Counter()
    before: dict[str, set[str]] = {}
    with tempfile.TemporaryDirectory() as tmp:
        for it in crashes:
            patch = SHARED / "corpus" / "dehacked" / it["patch"]
            if patch.name not in before:
                before[patch.name] = {e.message for e in painchance.load(patch).check().errors}
            mutant = _write(_lines(patch), it["at"], it["line"], Path(tmp, patch.name))
            try:
                errors = painchance.load(mutant).check().errors
                code = next((e.code for e in errors if e.message not in before[patch.name]), "")
            except painchance.InputError:
                code = "(refused)"
            codes[code or "(missed)"] += 1
            if not code:
                print(f"missed: {patch.name}:{it['at'] + 1}: {it['line'].strip()}: {it['fault']}")
    print(*(f"{count:4} {code}" for code, count in codes.most_common()), sep="\n")
    caught = len(crashes) - codes["(missed)"]
    print(f"{len(outcomes)} mutants, {len(crashes)} crash or hang, {caught} of those reported")


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("step", choices=("run", "score"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--crashes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--skip", type=int, default=0, help="crashes to leave out of the score")
    given = parser.parse_args()
    if given.step == "run":
        run(given.folder.resolve(), given.crashes, given.seed)
    else:
        score(given.folder, given.skip)
    return 0


if __name__ == "__main__":
    command.run(main)

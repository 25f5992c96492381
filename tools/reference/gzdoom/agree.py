"""Do we and the real GZDoom agree on whether a mod still loads after a change of one token?

    python -m tools.reference.gzdoom.agree MOD... --count 300 --seed 1 --verdicts FILE

Each MOD is a folder. The engine, named by $GZDOOM, is asked only what FILE does not yet hold.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.engines.zdoom.verdict import compile_mod
from painchance.engines.zdoom.verdict import errors as compile_errors
from painchance.model.engine import LoadOptions
from painchance.mods.mod import read_mod
from painchance.runner.garbage import collect_seldom
from tools import command
from tools.reference.gzdoom import engine
from tools.reference.gzdoom.changes import Change, changes, read, scripts
from tools.reference.gzdoom.engine import Verdict

_ART = ("sprites", "sounds", "music", "hires", "voxels")


def copy_without_art(mod: Path, copy: Path) -> None:
    """No script depends on it, and it takes most of the engine's time."""
    loaded = scripts(mod)
    # The engine refuses an animation whose pictures are missing.
    has_animations = any(it.stem.lower() == "animdefs" for it in mod.iterdir())
    art = [it for it in _ART if it != "sprites" or not has_animations]
    for path in mod.rglob("*"):
        inside = path.relative_to(mod)
        is_art = len(inside.parts) > 1 and inside.parts[0].lower() in art
        if path.is_file() and (not is_art or inside.as_posix() in loaded):
            (copy / inside).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy / inside)


@contextmanager
def changed(copy: Path, change: Change) -> Iterator[None]:
    path = copy / change.file
    before = read(path)
    path.write_bytes(change.applied(before).encode("latin-1"))
    try:
        yield
    finally:
        path.write_bytes(before.encode("latin-1"))


def read_verdicts(path: Path) -> dict[Change, Verdict]:
    rows = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    return {Change(**change): Verdict(**verdict) for change, verdict in rows}


def write_verdicts(path: Path, verdicts: dict[Change, Verdict]) -> None:
    """In one step, since another run may be reading it."""
    rows = [[asdict(change), asdict(verdict)] for change, verdict in verdicts.items()]
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(rows, indent=1), encoding="utf-8")
    draft.replace(path)


def ask_engine(
    copy: Path, wanted: list[Change], program: Path, iwad: Path
) -> Iterator[tuple[Change, Verdict]]:
    loads, output = engine.run(program, iwad, copy)
    if not loads:
        raise SystemExit(f"The engine refuses {copy.name} as it is: {engine.refusal(output)}")
    harmless = engine.errors_in(output)
    for change in wanted:
        with changed(copy, change):
            loads, output = engine.run(program, iwad, copy)
        yield change, Verdict(True) if loads else engine.refusal(output, harmless)


def our_errors(copy: Path, library: str) -> list[Verdict]:
    """Those of `check`, without the time that its other checks take."""

    def error(file: str, line: int, message: str) -> Verdict:
        return Verdict(False, file.removeprefix(f"{copy}{os.sep}").lower(), line, message)

    try:
        findings = compile_errors(compile_mod(read_mod([copy]), LoadOptions(engine_pk3=library)))
    except InputError as refused:
        return [error("", 0, str(refused))]
    return [error(it.file, it.line, it.message) for it in findings]


def report(theirs: dict[Change, Verdict], ours: dict[Change, list[Verdict]]) -> list[str]:
    refused = [it for it in ours if ours[it] and theirs[it].loads]
    missed = [it for it in ours if not ours[it] and not theirs[it].loads]
    both = [it for it in ours if ours[it] and theirs[it].line]
    places = {it: [(error.file, error.line) for error in ours[it]] for it in both}
    elsewhere = [it for it in both if (theirs[it].file, theirs[it].line) != places[it][0]]
    among = sum((theirs[it].file, theirs[it].line) in places[it] for it in both)
    lines = [
        f"Agree on {len(ours) - len(refused) - len(missed)} of {len(ours)}; "
        f"the engine refuses {sum(not theirs[it].loads for it in ours)}.",
        f"Of {len(both)} that both refuse at a line, the engine's first is our first in "
        f"{len(both) - len(elsewhere)}, and among ours in {among}.",
    ]
    for title, listed in (
        ("We refuse, and it accepts", refused),
        ("We accept, and it refuses", missed),
        ("Another first line", elsewhere),
    ):
        lines.append(f"{title}: {len(listed)}")
        for it in listed:
            mine = ours[it][0] if ours[it] else "loads"
            lines += [f"  {it}", f"    engine: {theirs[it]}", f"    ours:   {mine}"]
    return lines


def _arguments() -> argparse.Namespace:
    parser = command.parser(__doc__)
    parser.add_argument("mods", nargs="+", type=Path, metavar="MOD")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verdicts", type=Path, required=True, help="the engine's, as JSON")
    parser.add_argument("--iwad", type=Path, default=Path("/usr/share/games/doom/freedoom2.wad"))
    parser.add_argument("--engine-pk3", help="by default, the gzdoom.pk3 beside $GZDOOM")
    parser.add_argument("--built-in", action="store_true", help="try the built-in library too")
    parser.add_argument("--only", choices=("engine", "ours"), help="run one side alone")
    arguments = parser.parse_args()
    if "GZDOOM" not in os.environ and not (arguments.only == "ours" and arguments.engine_pk3):
        parser.error("set $GZDOOM to the engine")
    return arguments


def main() -> int:
    collect_seldom()
    arguments = _arguments()
    program = Path(os.environ.get("GZDOOM", "gzdoom"))
    libraries = [arguments.engine_pk3 or str(program.with_name("gzdoom.pk3"))]
    libraries += ["none"] if arguments.built_in else []
    ours: dict[str, dict[Change, list[Verdict]]] = {
        it: {} for it in libraries if arguments.only != "engine"
    }
    theirs = read_verdicts(arguments.verdicts)
    mods: list[Path] = sorted(it.resolve() for it in arguments.mods)
    for number, mod in enumerate(mods):
        made = changes(mod, len(range(number, arguments.count, len(mods))), arguments.seed)
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, mod.name)
            copy_without_art(mod, copy)
            wanted = [it for it in made if it not in theirs]
            if wanted and arguments.only != "ours":
                for change, verdict in ask_engine(copy, wanted, program, arguments.iwad):
                    theirs[change] = verdict
                    write_verdicts(arguments.verdicts, theirs)
            for library, errors in ours.items():
                for change in made:
                    if change in theirs:
                        with changed(copy, change):
                            errors[change] = our_errors(copy, library)
        print(f"{mod.name}: {sum(it in theirs for it in made)} verdicts", flush=True)
    for library, errors in ours.items():
        print(f"\nWith the library {library}:", *report(theirs, errors), sep="\n")
    return 0


if __name__ == "__main__":
    command.run(main)

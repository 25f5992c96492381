"""Play a demo in stock dsda-doom, headless, and write its trace (see docs/engines/conformance.md).

python -m tools.reference.dsda.record --iwad IWAD [--file WAD] [--deh PATCH] DEMO -o trace.csv
python -m tools.reference.dsda.record CASE_FOLDER -o trace.csv.xz
python -m tools.reference.dsda.record CASE_FOLDER --time
python -m tools.reference.dsda.record --tables FOLDER
"""

from __future__ import annotations

import sys
from pathlib import Path

from painchance.diagnostics import InputError, Position
from tools import command
from tools.cases.case import Case
from tools.reference.dsda import engine, tables


def name_streams(log: bytes) -> bytes:
    lines = ["tic,draw,class,value,caller"]
    for number, line in enumerate(log.decode().splitlines()):
        tic, stream, rest = line.split(",", 2)
        lines.append(f"{tic},{number},pr_{engine.STREAMS[int(stream)]},{rest}")
    return ("\n".join(lines) + "\n").encode()


def main() -> int:
    parser = command.parser(__doc__)
    add = parser.add_argument
    add("demo", nargs="?", help="a demo file, a demo lump's name, or a case folder")
    add("--iwad", help="a path, or a bare name")
    add("--file", nargs="+", action="extend", default=[], metavar="WAD")
    add("--deh", nargs="+", action="extend", default=[], metavar="PATCH")
    add("-o", "--output", metavar="TRACE", help="the trace (.csv, .csv.xz or -)")
    add("--rng-log", metavar="CSV", help="each random draw: tic,draw,class,value,caller")
    add("--actions", metavar="CSV", help="codepointers run: frame,action,calls")
    add("--tics", type=int, help="stop after this many tics")
    add("--onward", action="store_true", help="go on through deaths and exits")
    add("--sectors", action="store_true", help="trace the sectors too")
    add("--time", action="store_true", help="time the simulation alone, best of --runs")
    add("--runs", type=int, default=5)
    add("--tables", type=Path, metavar="FOLDER", help="write the engine's tables as TSV")
    given = parser.parse_args()
    if given.tables:
        tables.write(given.tables)
        return 0
    for greedy in (given.file, given.deh):  # `--file a.wad demo.lmp` swallows the demo
        if not given.demo and greedy[1:] and Path(greedy[-1]).suffix.lower() in ("", ".lmp"):
            given.demo = greedy.pop()
    paths = {"TRACE": given.output, "RNG": given.rng_log, "ACTIONS": given.actions}
    wanted = [name for name, path in paths.items() if path]
    if not given.demo or bool(wanted) == given.time:
        parser.error("give a demo, and either --time or some of -o, --rng-log, --actions")
    if Path(given.demo).is_dir():
        case = Case.load(Path(given.demo))
    elif given.iwad:
        case = Case(Path(), demo=given.demo)
    else:
        parser.error("--iwad is required")
    case.iwad = given.iwad or case.iwad
    case.files += [str(Path(name).resolve()) for name in given.file]
    case.deh += [str(Path(name).resolve()) for name in given.deh]
    case.onward |= given.onward
    case.sectors |= given.sectors
    for path in case.wad_paths() + case.patch_paths():
        if not path.is_file():
            raise InputError("no such file", Position(str(path)))

    if given.time:
        runs = [engine.play(case, tics=given.tics) for _ in range(max(1, given.runs))]
        tics, seconds = runs[0].tics, min(run.sim_seconds for run in runs)
        print(
            f"{tics} tics in {seconds:.6f} s of playsim: {tics / seconds:.0f} tics/s "
            f"(start-up {min(run.startup_seconds for run in runs):.3f} s; best of {len(runs)})"
        )
        return 0
    run = engine.play(case, wanted, given.tics)
    for name, data in run.outputs.items():
        command.write(paths[name], name_streams(data) if name == "RNG" else data)
    print(f"{run.tics} tics, complevel {run.complevel}, ended by {run.end}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    command.run(main)

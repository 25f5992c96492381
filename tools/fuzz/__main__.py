"""Feed mutated files to the parsers and the simulators. Only an InputError may stop one.

python -m tools.fuzz --count 100000 --state fuzz.json   # run it again to resume
python -m tools.fuzz --target edf --count 500
python -m tools.fuzz --repeat edf:0:123 --into FOLDER   # one input, kept, in this process
"""

from __future__ import annotations

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

from painchance.diagnostics import InputError
from painchance.engines.doom.sim import world
from tools import command
from tools.fuzz import child, targets
from tools.fuzz.child import FAILED, Job
from tools.fuzz.stages import LOADED, REFUSED, SIMULATED
from tools.fuzz.targets import TARGETS

_STAGES = (REFUSED, LOADED, SIMULATED, FAILED)
_SAVE_EVERY = 500


@dataclass
class Progress:
    seed: int
    target: str | None
    done: int = 0
    counts: dict[str, dict[str, float]] = field(default_factory=dict)  # by target, then stage
    failures: dict[str, list[str]] = field(default_factory=dict)  # the inputs, by cause and place
    slowest: tuple[float, str] = (0.0, "")

    def add(self, result: child.Result) -> None:
        name = ":".join(map(str, result.job))
        row = self.counts.setdefault(result.job.target, dict.fromkeys((*_STAGES, "seconds"), 0))
        row[result.stage] += 1
        row["seconds"] += result.seconds
        self.done += 1
        if result.seconds > self.slowest[0]:
            self.slowest = result.seconds, name
        if result.stage == FAILED:
            lines = result.detail.splitlines()
            places = [it.strip() for it in lines if it.startswith("  File")] or [""]
            is_traceback = lines[0].startswith("Traceback")  # a dead process lists its stack upward
            kind = f"{lines[-1].partition(':')[0]}, {places[-1 if is_traceback else 0]}"
            if kind not in self.failures:
                print(f"--repeat {name}\n{result.detail[-1500:]}\n", flush=True)
            self.failures.setdefault(kind, []).append(name)

    def save(self, path: Path | None) -> None:
        if path is not None:
            draft = path.with_name(path.name + ".part")
            draft.write_text(json.dumps(asdict(self), indent=1), encoding="utf-8")
            os.replace(draft, path)

    def report(self) -> None:
        columns = (*_STAGES, "seconds")
        total = {key: sum(row[key] for row in self.counts.values()) for key in columns}
        print(f"{'':12}", *(f"{it:>10}" for it in ("inputs", *_STAGES, "CPU s")))
        for name, counts in [*sorted(self.counts.items()), ("all", total)]:
            cells = [counts[stage] for stage in _STAGES]
            print(f"{name:12}", *(f"{it:10.0f}" for it in (sum(cells), *cells, counts["seconds"])))
        core = "interpreted" if world.__file__.endswith(".py") else "compiled"
        print(f"{total[SIMULATED] / max(self.done, 1):.0%} ran in a simulator, which was {core}.")
        print(f"The slowest, {self.slowest[1]}, took {self.slowest[0]:.1f} s.")
        for kind, names in self.failures.items():
            print(f"{len(names)} x {kind}: {' '.join(names[:3])}")


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("--count", type=int, default=1000, help="inputs in all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--target", choices=TARGETS, help="only this kind of input")
    parser.add_argument("--seconds", type=float, default=20, help="of CPU time that make a hang")
    parser.add_argument("--state", type=Path, help="a file to keep progress in")
    parser.add_argument("--repeat", metavar="TARGET:SEED:NUMBER")
    parser.add_argument("--into", type=Path, default=Path("fuzzed"), help="for --repeat's files")
    options = parser.parse_args()
    if options.repeat:
        target, seed, number = options.repeat.split(":")
        options.into.mkdir(parents=True, exist_ok=True)
        print(*targets.attempt(target, int(seed), int(number), options.into))
        return 0

    progress = Progress(options.seed, options.target)
    if options.state and options.state.exists():
        progress = Progress(**json.loads(options.state.read_text(encoding="utf-8")))
        if (progress.seed, progress.target) != (options.seed, options.target):
            raise InputError(f"{options.state} is of a run with another seed or target")
    jobs = [
        Job(options.target or targets.target_of(number), options.seed, number)
        for number in range(progress.done, options.count)
    ]
    for result in child.run(jobs, options.seconds):
        progress.add(result)
        if progress.done % _SAVE_EVERY == 0:
            progress.save(options.state)
    progress.save(options.state)
    progress.report()
    return bool(progress.failures)


if __name__ == "__main__":
    command.run(main)

"""Record the generated cases that are committed as tests/cases/doom/sweep-*.

    python -m tools.cases.sweeps

The differential test plays every scenario under every rule set. To keep the repository small, a
scenario is committed only under the rules that treat it differently, and cases with the same map
share one file.
"""

from __future__ import annotations

import re
import shutil
from pathlib import Path

from tools import command
from tools.cases import checksums, compare
from tools.cases.case import CASES
from tools.reference.dsda import engine
from tools.reference.dsda.differential import MODES

_SEED = 1
# For each mode, a pattern for the names that are kept.
_KEPT = {
    "lines": "",
    "generalized": "boom|mbf21",
    "monsters": "vanilla|mbf21",
    "locks": "",
    "sectors": "vanilla|boom|mbf21",
    "themes": "",
    "executables": "",
    "options": "",
    "loaders": "nodes-mbf21|extended-nodes-mbf$|no-blockmap|splits-mbf|overflowing-blockmap-vanilla"
    "|zeroless-blockmap-(boom|mbf21)|(short-reject|wrong-sides)-(vanilla|boom)",
    "campaigns": "vanilla|mbf21|(text|secret|rebirth|umapinfo)-boom|(text|rebirth)-mbf",
    "tallies": "",
    "chains": "vanilla|1-mbf21",
    "recent": "",
}


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("--into", type=Path, default=CASES, metavar="FOLDER")
    into: Path = parser.parse_args().into
    engine.find()
    for old in into.glob("sweep-*"):
        shutil.rmtree(old)
    owners: dict[bytes, str] = {}
    for mode, kept in _KEPT.items():
        for draft in MODES[mode](_SEED):
            if not re.search(kept, draft.name):
                continue
            case = draft.write(into / f"sweep-{draft.name}")
            wad = case.folder / "map.wad"
            owner = owners.setdefault(wad.read_bytes(), case.name)
            if owner != case.name:
                wad.unlink()
                case.files = [f"../{owner}/map.wad"]
            run = engine.play(case, ["TRACE"])
            case.tics = run.tics
            checksums.seal(case, compare.rows_of(run.outputs["TRACE"]))
            print(f"{case.name}: {run.tics} tics", flush=True)
    return 0


if __name__ == "__main__":
    command.run(main)

"""Which modules are compiled. Each group becomes one library, in which calls are direct."""

import os
import re
from pathlib import Path

PACKAGE = Path("src/painchance")

# The longest to compile comes first.
GROUPS = {
    "zdoom": [f"engines/zdoom/{it}/**/*" for it in ("syntax", "compiler", "vm", "sim")],
    "doom": """
        model/score model/player/* engines/doom/rules engines/doom/sim/**/*
        engines/doom/actions/**/* engines/doom/demo/ledger engines/doom/duel/brood
        engines/doom/duel/fight engines/doom/duel/fighters engines/doom/duel/mover
        engines/doom/duel/plan engines/doom/duel/player engines/doom/rover/*
    """.split(),
    "quake": ["engines/quake/vm/*", "engines/quake/sim/**/*"],
}
# These modules are no part of an ordinary tic, so they are compiled apart from the rest, at the
# same time and with less care.
APART = {
    "compiler": r"\.zdoom\.(syntax|compiler)\.",
    "natives": r"\.zdoom\..*\b(natives|actions|items)\.(?!(cephes|calls|carrying|item)$)",
}


def wanted() -> list[str]:
    chosen = os.environ.get("PAINCHANCE_COMPILE", ",".join(GROUPS))
    return [name for name in GROUPS if name in chosen.split(",")]


def library(group: str) -> str:
    """The name that mypyc gives its library."""
    return f"painchance._{group}__mypyc"


def sources(group: str) -> list[str]:
    paths = {path for pattern in GROUPS[group] for path in PACKAGE.glob(f"{pattern}.py")}
    return sorted(path.as_posix() for path in paths if path.name != "__init__.py")


def part_of(module: str) -> str:
    """The modules of a part are compiled as one file, so that calls among them can be inlined."""
    return next((part for part, pattern in APART.items() if re.search(pattern, module)), "tic")

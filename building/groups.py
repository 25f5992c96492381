"""Which modules are compiled. Each group becomes one library, in which calls are direct."""

import os
from fnmatch import fnmatchcase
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
# Little time is spent in these modules, so they are compiled apart from the rest, at the same time
# and with less care, in a fifth of the time. A module's part is the first that names it.
PARTS = {
    "compiler": ["zdoom/syntax/*", "zdoom/compiler/*"],
    "tic": "zdoom/*/cephes zdoom/*/calls zdoom/*/carrying zdoom/*/item doom/*/counting".split(),
    "natives": ["zdoom/*/natives/*", "zdoom/*/actions/*", "zdoom/*/items/*"],
    "rare": """
        doom/actions/registry doom/actions/spec doom/actions/heretic/* doom/actions/eternity/*
        doom/actions/mbf/beta doom/actions/doom/brain doom/sim/eternity/pickups
        doom/sim/eternity/scripts doom/sim/eternity/unsupported doom/sim/game/campaign
        doom/sim/game/finale doom/sim/game/interlude doom/sim/game/intermission
        doom/sim/player/pickups doom/sim/specials/generalized doom/sim/specials/neighbours
        doom/sim/specials/numbered doom/sim/specials/push_things doom/sim/specials/stairs
        doom/sim/specials/teleporters doom/sim/specials/triggers zdoom/sim/actors/map_things
        zdoom/sim/built_in/player/belongings zdoom/sim/built_in/player/table
        zdoom/sim/built_in/player/tome zdoom/sim/built_in/player/weapon_actions
        zdoom/sim/built_in/player/weapon_keys zdoom/sim/combat/death zdoom/sim/combat/poison
        zdoom/sim/combat/rail zdoom/sim/combat/rebounds zdoom/sim/duel/plan zdoom/sim/level/plan
        zdoom/sim/monsters/raising zdoom/sim/monsters/search zdoom/sim/physics/bounce
        zdoom/sim/physics/teleport zdoom/sim/player/obituary zdoom/sim/player/weapon_slots
        zdoom/sim/start zdoom/vm/maps quake/sim/builtins/texts quake/sim/duel/plan quake/sim/layout
        quake/sim/weapon_trials quake/vm/opcodes quake/vm/quicken
    """.split(),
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


def is_shared(module: str) -> bool:
    """Other groups use it in every tic, and do so as Python would."""
    return module.startswith("painchance.model.")


def part_of(module: str) -> str:
    """The modules of a part are compiled as one file, so that calls among them can be inlined."""
    path = module.removeprefix("painchance.engines.").replace(".", "/")
    named = (part for part, names in PARTS.items() if any(fnmatchcase(path, it) for it in names))
    return next(named, "tic")

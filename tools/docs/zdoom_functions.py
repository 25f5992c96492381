"""The page of GZDoom's natives."""

from __future__ import annotations

from painchance.engines.zdoom.library import BUILT_IN
from painchance.engines.zdoom.load import load_game
from painchance.engines.zdoom.sim.natives.specials import TID_ARGUMENTS
from painchance.engines.zdoom.syntax import modifiers
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import TypeSymbol
from painchance.engines.zdoom.vm.types import STRUCT
from painchance.mods.mod import Mod
from tools.docs.markdown import DOCS, table, whole_page, wrap

PAGE = DOCS / "reference" / "zdoom-functions.md"
STATUSES = ("Simulated", "Cosmetic", "Missing")

_INTRODUCTION = """
A native is a function that the engine supplies to scripts. ZScript and DECORATE call the same ones,
with the engine's parameters. There are [two libraries](../guide/zscript.md#the-two-libraries).

| Status | A call |
|---|---|
| Simulated | Does what it does in GZDoom. Any part that we lack is reported when reached. |
| Cosmetic | Is only seen or heard, so it does nothing here. No sound is ever playing. |
| Missing | Gives zero, and is named in the result's `unsupported`, with its file and line. |

These are the built-in library's natives. GZDoom writes many of them in ZScript, so with its own
library its script runs instead, even for one that is missing here. Functions of the `ui` scope are
left out, since no menu or status bar is run.
"""


def status_of(function: Function) -> str:
    return STATUSES[0 if function.native else 1 if function.is_cosmetic else 2]


def natives_of(program: Program) -> dict[Class, list[Function]]:
    """By their class or struct."""
    types = [it.type for it in program.library.symbols.values() if isinstance(it, TypeSymbol)]
    kinds = {*program.classes.values(), *(it.kind for it in types if it.form == STRUCT)}
    return {
        kind: [
            it
            for it in kind.symbols.values()
            if isinstance(it, Function) and it.modifiers & modifiers.NATIVE
        ]
        for kind in sorted(kinds, key=lambda it: it.key)
    }


def render() -> str:
    program = load_game(Mod(), BUILT_IN).program
    blocks, counts = [], dict.fromkeys(STATUSES, 0)
    for kind, natives in natives_of(program).items():
        natives = [it for it in natives if not it.modifiers & modifiers.UI]
        blocks += [f"## {kind.name}"] if natives else []
        for status in STATUSES:
            names = sorted((it.name for it in natives if status_of(it) == status), key=str.lower)
            counts[status] += len(names)
            blocks += [wrap(f"**{status}:** {', '.join(names)}")] if names else []
    specials = sorted(name for name, it in program.specials.items() if it[0] in TID_ARGUMENTS)
    return whole_page(
        "GZDoom's natives",
        "their declarations",
        _INTRODUCTION,
        table(STATUSES, [[str(it) for it in counts.values()]]),
        wrap(f"Of the line specials, a script can call only {', '.join(specials)}."),
        *blocks,
    )

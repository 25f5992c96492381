"""Declares the built-in library: our own scripts, Doom II's classes, and the rest by name."""

from __future__ import annotations

from painchance.engines.zdoom.compiler.declare.unit import declare_unit
from painchance.engines.zdoom.stock.texts import read_text
from painchance.engines.zdoom.syntax.declarations import Declaration
from painchance.engines.zdoom.syntax.modifiers import NEWEST_VERSION
from painchance.engines.zdoom.syntax.zscript.parser import parse_zscript
from painchance.engines.zdoom.vm.program import Program

# A class comes before its extensions.
_SCRIPTS = (
    *("constants", "language", "containers", "game", "map", "queries", "handlers"),
    *("actor", "methods", "actions", "codepointers"),
    *("player", "items", "weapons", "powers", "things"),
)


def declare_built_in(program: Program) -> None:
    program.library.version = NEWEST_VERSION
    declarations: list[Declaration] = []
    for name in _SCRIPTS:
        text = read_text(f"scripts/{name}.zs")
        declarations += parse_zscript(text, f"built-in/{name}.zs", NEWEST_VERSION, program.log, False)
    declare_unit(program, program.library, declarations)

"""Declares the built-in library: our own scripts, Doom II's classes, and the rest by name.

The scripts hold declarations only. What the engine writes as script is `native` here.
"""

from __future__ import annotations

from painchance.engines.zdoom.compiler.declare.unit import declare_unit
from painchance.engines.zdoom.stock.doom_classes import add_stock_data
from painchance.engines.zdoom.stock.texts import read_text
from painchance.engines.zdoom.stock.undeclared import add_opaque_classes, add_undeclared_names
from painchance.engines.zdoom.syntax.declarations import ClassDef, Declaration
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
    declarations = [it for name in _SCRIPTS for it in _parse(program, name)]
    doom_classes = [it for it in _parse(program, "doom") if isinstance(it, ClassDef)]
    add_stock_data(doom_classes)
    add_undeclared_names(program)
    declare_unit(program, program.library, [*declarations, *doom_classes])
    add_opaque_classes(program)


def _parse(program: Program, name: str) -> list[Declaration]:
    text = read_text(f"scripts/{name}.zs")
    return parse_zscript(text, f"built-in/{name}.zs", NEWEST_VERSION, program.log, False)

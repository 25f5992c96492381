"""Declares the built-in library: our own scripts, Doom II's classes, and the rest by name.

The scripts hold declarations only. What the engine writes as script is `native` here.
"""

from __future__ import annotations

from functools import cache

from painchance.engines.zdoom.compiler.declare.unit import declare_unit
from painchance.engines.zdoom.stock.doom_classes import add_stock_data
from painchance.engines.zdoom.stock.texts import read_text
from painchance.engines.zdoom.stock.undeclared import add_opaque_classes, add_undeclared_names
from painchance.engines.zdoom.syntax.declarations import ClassDef, Declaration
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.syntax.modifiers import NEWEST_VERSION
from painchance.engines.zdoom.syntax.zscript.parser import parse_zscript
from painchance.engines.zdoom.vm.program import Program

# A class comes before its extensions.
_SCRIPTS = (
    *("constants", "language", "game", "map", "queries", "handlers"),
    *("actor", "methods", "actions", "codepointers"),
    *("player", "items", "weapons", "powers", "things"),
)


def declare_built_in(program: Program) -> None:
    program.library.version = NEWEST_VERSION
    add_undeclared_names(program)
    declare_unit(program, program.library, _declarations())
    add_opaque_classes(program)


@cache
def _declarations() -> list[Declaration]:
    """Every program shares them, so nothing may change them."""
    doom_classes = [it for it in _parse("doom") if isinstance(it, ClassDef)]
    add_stock_data(doom_classes)
    return [*(it for name in _SCRIPTS for it in _parse(name)), *doom_classes]


def _parse(name: str) -> list[Declaration]:
    log = Log()
    text = read_text(f"scripts/{name}.zs")
    found = parse_zscript(text, f"built-in/{name}.zs", NEWEST_VERSION, log, False)
    assert not log.errors, (log.errors[0].position, log.errors[0].cause)
    return found

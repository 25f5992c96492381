"""The glossary's table of engine routines.

It is read from the syntax tree, because compiling erases docstrings.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from tools.cases.case import ROOT
from tools.docs.markdown import DOCS, table, with_part

PAGE = DOCS / "dev" / "glossary.md"

_ENGINES = ROOT / "src" / "painchance" / "engines"
_ROUTINE = r"(?:[A-Z][A-Za-z]*_\w+|(?:[A-Z][a-z\d]+){2,})"  # P_TryMove, or FixedMul
_OPENING = re.compile(rf"({_ROUTINE}(?:,\s+{_ROUTINE})*)\.(?:\s|$)")


def routines_in(scope: ast.Module | ast.ClassDef, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each routine that a docstring opens with, and the function, class or method that has it."""
    for node in scope.body:
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            continue
        if opening := _OPENING.match(ast.get_docstring(node) or ""):
            yield from ((it.strip(), prefix + node.name) for it in opening[1].split(","))
        if isinstance(node, ast.ClassDef):
            yield from routines_in(node, f"{prefix}{node.name}.")


def render() -> str:
    rows = [
        (f"`{routine}`", f"`{ours}`", f"`{path.relative_to(_ENGINES).as_posix()}`")
        for path in _ENGINES.rglob("*.py")
        for routine, ours in routines_in(ast.parse(path.read_bytes()))
    ]
    rows.sort(key=lambda row: (row[0].lower(), row))
    return with_part(PAGE, table(("Routine", "Here", "Module"), rows))

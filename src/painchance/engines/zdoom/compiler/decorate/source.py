"""One DECORATE file as it is being read, and the program's answers to its reader."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax.decorate import context as reading
from painchance.engines.zdoom.syntax.decorate.context import Context, Signature
from painchance.engines.zdoom.syntax.decorate.expressions import Expressions
from painchance.engines.zdoom.syntax.decorate.recovery import Recovery
from painchance.engines.zdoom.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.natives.colors import parse_color
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Namespace
from painchance.engines.zdoom.vm.types import Type


def _reading_of(type: Type) -> int:
    if type is types.INT or type is types.DOUBLE or type is types.BOOL:
        return reading.NUMBER
    if type is types.NAME or type.form == types.CLASS:
        return reading.NAME
    if type is types.SOUND:
        return reading.SOUND
    if type is types.STRING:
        return reading.TEXT
    if type is types.COLOR:
        return reading.COLOR
    if type is types.LABEL:
        return reading.LABEL
    return reading.ANYTHING if type is types.UNKNOWN else reading.IMPOSSIBLE


@final
class Lump(Context):
    """What a DECORATE lump shares with all that it includes."""

    def __init__(self, program: Program, namespace: Namespace) -> None:
        self.program = program
        self.namespace = namespace
        self.site = Site(program, namespace, None, "")
        # An error has left out a file or a definition, so an unknown parent may be no mistake.
        self.is_incomplete = False
        self._signatures: dict[Function, Signature] = {}

    def enter(self, owner: Class | None, file: str) -> None:
        self.site = Site(self.program, self.namespace, owner, file)

    def signature(self, key: str) -> Signature | None:
        owner = self.site.owner
        function = None if owner is None else owner.find(key)
        if not isinstance(function, Function):
            return None
        found = self._signatures.get(function)
        if found is None:
            found = self._signatures[function] = Signature(
                function.name,
                bytes([_reading_of(it.type) for it in function.parameters]),
                [it.default is not None for it in function.parameters],
                function.has_ellipsis,
            )
        return found

    def may_have(self, key: str) -> bool:
        owner = self.site.owner
        return owner is not None and self.program.may_have(owner, key)

    def special(self, key: str) -> tuple[int, int, int] | None:
        return self.program.specials.get(key)

    def color(self, text: str) -> i64:
        return parse_color(text)

    def cannot_judge(self, line: i64, name: str) -> None:
        self.site.cannot_judge(line, name)

    def gap(self, line: i64, cause: str, fix: str) -> None:
        self.program.log.gap(self.site.file, line, cause, fix)

    def function_names(self) -> Iterable[str]:
        names: list[str] = []
        kind = self.site.owner
        while kind is not None:
            names += [it.name for it in kind.symbols.values() if isinstance(it, Function)]
            kind = kind.parent
        return names

    def suggest(self, name: str, known: Iterable[str], otherwise: str) -> str:
        return self.site.suggest(name, known, otherwise)


@final
class Source:
    def __init__(self, lump: Lump, text: str, file: str) -> None:
        self.lump = lump
        self.file = file
        self.scanner = Scanner(text)
        self.expressions = Expressions(self.scanner, lump, file)
        self.recovery = Recovery(self.scanner, lump.program.log, file)

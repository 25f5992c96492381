"""Sorts a lump's declarations by the class or struct that they end up in."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax.declarations import (
    CLASS,
    MIXIN,
    STRUCT,
    ClassDef,
    ConstDef,
    Declaration,
    EnumDef,
    FieldDef,
    FunctionDef,
    MixinUse,
    StaticArrayDef,
)
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Namespace, Symbol

MOST_MIXED_IN: Final = 500_000  # members, counted once for each class that takes them
# The library's structs that only lend their methods to arrays and maps, which the compiler knows.
CONTAINER_STRUCTS: Final = ("dynarray_", "map_", "mapiterator_")


@final
class Outline:
    """A class or a struct with its extensions and mixins, or else the top level of the lump."""

    def __init__(self, site: Site, definition: ClassDef, outer: Outline | None) -> None:
        self.site = Site(site.program, site.namespace, None, definition.file)
        self.definition = definition
        self.outer = outer  # of a struct inside a class
        self.parent: Outline | None = None  # if that is in the same lump
        self.kind: Class = PLAIN  # until its own is made
        self.symbols = site.namespace.symbols  # likewise
        self.names: dict[str, Declaration] = {}
        self.members: list[Declaration] = []
        self.enums: list[EnumDef] = []
        self.constants: list[ConstDef] = []
        self.arrays: list[StaticArrayDef] = []
        self.fields: list[FieldDef] = []
        self.functions: list[FunctionDef] = []
        self.lacks_mixin = False

    def become(self, kind: Class) -> None:
        self.kind = self.site.owner = kind
        self.symbols = kind.symbols

    def at(self, declaration: Declaration) -> Site:
        """Members come from several files."""
        self.site.file = declaration.file
        return self.site

    def error(self, declaration: Declaration, cause: str, fix: str) -> None:
        self.at(declaration).error(declaration.line, cause, fix)

    def claim(self, declaration: Declaration) -> bool:
        """ZCCCompiler::AddTreeNode: whether the name was still free here."""
        first = self.names.get(declaration.key)
        if first is None:
            self.names[declaration.key] = declaration
        else:
            self.clash(declaration, first)
        return first is None

    def clash(self, declaration: Declaration, first: Declaration) -> None:
        cause = f"{declaration.name} is already declared at {first.file}:{first.line}"
        self.error(declaration, cause, "Rename or remove one of the two.")

    def define(self, declaration: Declaration, symbol: Symbol) -> None:
        symbol.file = declaration.file
        symbol.line = declaration.line
        symbol.version = declaration.version
        self.symbols[declaration.key] = symbol


@final
class Unit:
    """A ZScript lump with all that it includes."""

    def __init__(self, program: Program, namespace: Namespace) -> None:
        self.program = program
        self.namespace = namespace
        self.top = Outline(Site(program, namespace, None, ""), ClassDef(STRUCT, "", "", 0), None)
        self.classes: list[Outline] = []
        self.structs: list[Outline] = []
        self.globals: Outline | None = None  # the library's struct `_`
        self._mixins: dict[str, ClassDef] = {}
        self._mixed_in: i64 = 0
        self._extensible: dict[tuple[int, str], Outline] = {}

    def gather(self, declarations: list[Declaration]) -> None:
        for it in declarations:
            if isinstance(it, ClassDef) and it.form == MIXIN and self.top.claim(it):
                self._mixins[it.key] = it
        for it in declarations:
            if not isinstance(it, ClassDef):
                self._add(self.top, it)
            elif it.form == MIXIN or self._is_container(it):
                continue
            elif it.is_extension or self.top.claim(it):
                self._open(it, None)

    def _is_container(self, it: ClassDef) -> bool:
        is_struct = it.form == STRUCT
        return is_struct and self.namespace.is_library and it.key.startswith(CONTAINER_STRUCTS)

    def _open(self, definition: ClassDef, outer: Outline | None) -> None:
        if definition.is_extension:
            outline = self._extensible.get((definition.form, definition.key))
            if outline is None:
                self._cannot_extend(definition)
                return
        else:
            outline = Outline(self.top.site, definition, outer)
            self._extensible.setdefault((definition.form, definition.key), outline)
            if definition.form == CLASS:
                self.classes.append(outline)
            elif definition.key == "_" and self.namespace.is_library:
                self.globals = outline
            else:
                self.structs.append(outline)
        for member in definition.members:
            if isinstance(member, MixinUse):
                self._mix_in(outline, member)
            else:
                self._add(outline, member)

    def _cannot_extend(self, definition: ClassDef) -> None:
        what = "class" if definition.form == CLASS else "struct"
        cause = f"no {what} called {definition.name} comes before this in the same ZScript lump"
        fix = f"Put the {what} first; one of the engine's or of another mod's cannot be extended."
        if definition.key not in self.program.classes:
            known = [it.definition.name for it in self._extensible.values()]
            fix = self.top.site.suggest(definition.name, known, fix)
        self.top.error(definition, cause, fix)

    def _mix_in(self, outline: Outline, use: MixinUse) -> None:
        mixin = self._mixins.get(use.key)
        if mixin is None:
            outline.lacks_mixin = True
            known = [it.name for it in self._mixins.values()]
            fix = outline.site.suggest(use.name, known, "Define it in the same ZScript lump.")
            outline.error(use, f"there is no mixin called {use.name}", fix)
            return
        for member in mixin.members:
            self._mixed_in += 1 + _parts(member)
            if self._mixed_in > MOST_MIXED_IN:
                cause = f"mixins add more than {MOST_MIXED_IN} members"
                raise LimitError(cause, Position(use.file, use.line))
            self._add(outline, member)

    def _add(self, outline: Outline, member: Declaration) -> None:
        outline.members.append(member)
        if isinstance(member, FunctionDef):
            outline.functions.append(member)
        elif isinstance(member, FieldDef):
            outline.fields.append(member)
        elif isinstance(member, ConstDef):
            if outline.claim(member):
                outline.constants.append(member)
        elif isinstance(member, EnumDef):
            if outline.claim(member):
                outline.enums.append(member)
            outline.constants += [it for it in member.members if outline.claim(it)]
        elif isinstance(member, StaticArrayDef):
            if outline.claim(member):
                outline.arrays.append(member)
        elif isinstance(member, ClassDef) and outline.claim(member):
            self._open(member, outline)


def _parts(member: Declaration) -> i64:
    if isinstance(member, EnumDef):
        return len(member.members)
    if isinstance(member, ClassDef):
        return len(member.members)
    return len(member.array.parts) if isinstance(member, StaticArrayDef) else 0

"""A DECORATE lump, with all that it includes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.compiler.decorate.actor import read_actor
from painchance.engines.zdoom.compiler.decorate.decorations import read_decoration
from painchance.engines.zdoom.compiler.decorate.source import Lump, Source
from painchance.engines.zdoom.compiler.decorate.symbols import read_constant, read_enum
from painchance.engines.zdoom.syntax.decorate import scanner as scan
from painchance.engines.zdoom.syntax.decorate.recovery import LostError
from painchance.engines.zdoom.syntax.decorate.scanner import ScriptError
from painchance.engines.zdoom.vm.actorinfo import DamageType
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Namespace

# From a path to a text and the name of its file.
Include = Callable[[str], tuple[str, str] | None]

MOST_INCLUDE_DEPTH: Final = 100
# A file is read each time that it is included, so a few small ones could ask for years of work.
MOST_INCLUDES: Final = 50_000
MOST_REREAD: Final = 20_000_000  # characters


def load_decorate(
    program: Program, namespace: Namespace, text: str, file: str, include: Include
) -> None:
    """ParseDecorate."""
    _Loader(Lump(program, namespace), include).load(text, file)


@final
class _Loader:
    def __init__(self, lump: Lump, include: Include) -> None:
        self.lump = lump
        self.include = include
        self.open: list[Source] = []
        self.seen: set[str] = set()
        self.includes: i64 = 0
        self.reread: i64 = 0

    def load(self, text: str, file: str) -> None:
        self.open.append(Source(self.lump, text, file))
        while self.open:
            source = self.open[-1]
            try:
                self._definition(source)
            except ScriptError as error:
                source.recovery.report(error)
                self._skip(source)
            except LostError:
                self._skip(source)

    def _skip(self, source: Source) -> None:
        if self.lump.site.owner is None:
            self.lump.is_incomplete = True
        source.expressions.depth = 0
        source.recovery.skip_definition()

    def _definition(self, source: Source) -> None:
        sc = source.scanner
        self.lump.enter(None, source.file)
        sc.is_c_mode = False
        at, line = sc.at, sc.line
        try:
            sc.token()
        finally:
            source.recovery.begin_definition()
        key = sc.key if sc.kind in (scan.IDENTIFIER, scan.KEYWORD, scan.SIGN) else ""
        if sc.kind == scan.END:
            self.open.pop()
        elif key == "actor":
            read_actor(source)
        elif key == "#include":
            self._include(source, sc.need_word("a file's path"))
        elif key == "const":
            read_constant(source)
        elif key == "enum":
            read_enum(source)
        elif key == "damagetype":
            _read_damage_type(source)
        elif key == ";":
            raise sc.error("a ; cannot stand between definitions", "Delete it.")
        elif key in ("pickup", "breakable", "projectile"):
            read_decoration(source, key)
        else:
            sc.move_to(at, line)
            read_decoration(source, "")

    def _include(self, source: Source, path: str) -> None:
        site, line = self.lump.site, source.scanner.line
        found = self.include(path)
        if found is None:
            fix = "Give its path from the top of the mod, with its ending."
            site.gap(line, f'there is no file "{path}" to include', fix)
            self.lump.is_incomplete = True
            return
        text, file = found
        if file in [it.file for it in self.open]:
            cause = f'"{path}" includes itself, directly or through other files'
            site.error(line, cause, "Delete this #include.")
            return
        self.includes += 1
        if file in self.seen:
            self.reread += len(text)
        self.seen.add(file)
        here = Position(source.file, line)
        if len(self.open) > MOST_INCLUDE_DEPTH:
            raise LimitError(f"includes are nested more than {MOST_INCLUDE_DEPTH} deep", here)
        if self.includes > MOST_INCLUDES:
            raise LimitError(f"there are more than {MOST_INCLUDES} includes", here)
        if self.reread > MOST_REREAD:
            raise LimitError(f"more than {MOST_REREAD} characters are included again", here)
        self.open.append(Source(self.lump, text, file))


def _read_damage_type(source: Source) -> None:
    """ParseDamageDefinition."""
    sc, program = source.scanner, source.lump.program
    sc.is_c_mode = True
    name = sc.need_word("the damage type's name")
    made = DamageType()
    sc.expect_sign("{")
    while not sc.take_sign("}"):
        sc.token()
        if sc.key == "factor":
            made.factor = sc.need_real()
            made.replaces_factor = made.replaces_factor or made.factor == 0
        elif sc.key == "replacefactor":
            made.replaces_factor = True
        elif sc.key == "noarmor":
            made.ignores_armor = True
        else:
            raise sc.expected("Factor, ReplaceFactor or NoArmor")
    program.damage_types[program.names.number(name)] = made

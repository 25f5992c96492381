"""Loads a library and a mod's scripts in the engine's order, into one program."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field

from painchance.diagnostics import Position
from painchance.engines.zdoom.compiler.actors.checks import check_unsafe_states
from painchance.engines.zdoom.compiler.actors.define import finish_actors
from painchance.engines.zdoom.compiler.code.bodies import check_function, compile_function
from painchance.engines.zdoom.compiler.declare.unit import declare_unit
from painchance.engines.zdoom.compiler.decorate.lump import load_decorate
from painchance.engines.zdoom.library import ROOT, Library
from painchance.engines.zdoom.lumps.files import File, Files, beside
from painchance.engines.zdoom.lumps.read import link_classes, read_lumps
from painchance.engines.zdoom.lumps.settings import ClassName, EditorNumber, Lumps
from painchance.engines.zdoom.lumps.specials import line_specials
from painchance.engines.zdoom.sim.natives import table as world_natives
from painchance.engines.zdoom.stock.doom_classes import editor_numbers
from painchance.engines.zdoom.stock.library import declare_built_in
from painchance.engines.zdoom.stock.spellings import engine_spellings
from painchance.engines.zdoom.syntax.declarations import ClassDef, Declaration, FunctionDef, Include
from painchance.engines.zdoom.syntax.modifiers import DECORATE_VERSION
from painchance.engines.zdoom.syntax.zscript.parser import parse_zscript, read_version
from painchance.engines.zdoom.syntax.zscript.words import spellings
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.actorinfo import DamageType
from painchance.engines.zdoom.vm.natives.table import NATIVES, cosmetic
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Namespace
from painchance.mods.mod import Mod

RECURSION_LIMIT = 10_000  # the parsers and the compiler bound their own depth, below this
_CVAR_TYPES = {
    "bool": types.BOOL,
    "int": types.INT,
    "float": types.DOUBLE,
    "string": types.STRING,
    "color": types.COLOR,
}


@dataclass(slots=True)
class Loaded:
    """Whatever is wrong with the mod is in `program.log`."""

    program: Program
    library: Library
    files: Files
    lumps: Lumps
    # A syntax error or a missing include left something out, so the rest was not compiled.
    is_cut_short: bool = False
    # Where each function begins whose body has a syntax error, which hides nothing else.
    broken: set[tuple[str, int]] = field(default_factory=set)
    definition_errors: int = 0  # the first so many; the later ones are in functions' bodies


def new_program(library: Library) -> Program:
    """With the natives, and no classes."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
    natives = {**dict.fromkeys(world_natives.COSMETIC, cosmetic), **NATIVES}
    program = Program(natives | world_natives.NATIVES, compile_function)
    program.names.learn(engine_spellings(not library.is_built_in))
    program.specials = line_specials()
    return program


def load_game(mod: Mod, library: Library) -> Loaded:
    """LoadActors, without the bodies of functions, which are compiled when first called."""
    program = new_program(library)
    files = Files(library.files, mod.mounted)
    lumps = read_lumps(files, program.log)
    _take_in(program, lumps)
    loaded = Loaded(program, library, files, lumps, is_cut_short=not lumps.has_every_cvar)
    _Loader(loaded).load()
    if not loaded.is_cut_short:
        link_classes(program, lumps)
    loaded.definition_errors = len(program.log.errors)
    return loaded


def _take_in(program: Program, lumps: Lumps) -> None:
    """The engine reads these lumps before any script."""
    program.names.learn(it.name for it in lumps.cvars.values() if it.position)
    program.cvars = {key: _CVAR_TYPES[it.type] for key, it in lumps.cvars.items()}
    program.user_cvars = {key for key, it in lumps.cvars.items() if it.is_user}
    program.default_max_amount = lumps.mapinfo.game.inventory_max_amount
    program.default_kickback = lumps.mapinfo.game.kickback
    for it in lumps.mapinfo.damage_types.values():
        made = program.damage_types[program.names.number(it.name)] = DamageType()
        made.factor, made.replaces_factor = it.factor, it.replaces_factor
        made.ignores_armor, made.obituary = it.ignores_armor, it.obituary


def check_bodies(loaded: Loaded, library_too: bool = False) -> None:
    """Adds to the log what is wrong in the mod's functions."""
    program = loaded.program
    loaded.lumps.strings.check(program.log)
    if not loaded.is_cut_short:
        for function in program.functions:
            is_wanted = library_too or not function.namespace.is_library
            if is_wanted and (function.file, function.line) not in loaded.broken:
                check_function(program, function)
        check_unsafe_states(program)


def _function_at(declarations: list[Declaration], where: Position) -> FunctionDef | None:
    for owner in declarations:
        if isinstance(owner, ClassDef) and owner.file == where.file:
            for it in owner.members:
                if isinstance(it, FunctionDef) and it.line <= where.line <= it.last_line:
                    # On a line that it shares, the error may be in another member.
                    others = (each for each in owner.members if each is not it)
                    is_shared = where.line == owner.line or any(
                        each.line == where.line for each in others
                    )
                    return None if is_shared else it
    return None


class _Loader:
    def __init__(self, loaded: Loaded) -> None:
        self.loaded = loaded
        self.program = loaded.program
        self.files = loaded.files
        self.log = loaded.program.log
        self.namespaces = [(0, self.program.library)]  # each with the number of its archive

    def load(self) -> None:
        library = self.loaded.library
        if library.is_built_in:
            declare_built_in(self.program)
            listed = self.loaded.lumps.mapinfo.editor_numbers
            for number, name in editor_numbers().items():
                listed.setdefault(number, EditorNumber(ClassName(name)))
        else:
            self.zscript(File(library.files[ROOT], ROOT, 0))
        for root in self.files.roots("ZScript"):
            self.zscript(root)
        if not self.loaded.is_cut_short:
            for root in self.files.roots("DECORATE"):
                self.decorate(root)
        if not self.loaded.is_cut_short:
            finish_actors(self.program)

    def new_namespace(self, archive: int, version: int) -> Namespace:
        """All ZScript is loaded first, but DECORATE does not see the names of a later archive."""
        parent = next(it for number, it in reversed(self.namespaces) if number <= archive)
        self.namespaces.append((archive, Namespace(parent, version)))
        return self.namespaces[-1][1]

    def zscript(self, root: File) -> None:
        """ParseOneScript. An included file is read after all those that were named before it."""
        known = len(self.log.errors)
        is_library = root.archive == 0
        version = 0
        declarations: list[Declaration] = []
        waiting, named = [root], set[str]()
        for file in waiting:
            text = self.files.as_meant(file, "ZScript", self.log)
            if file is root:
                version = read_version(text, file.name, self.log)
            self.program.names.learn(spellings(text))
            for it in parse_zscript(text, file.name, version, self.log, is_library, file != root):
                if not isinstance(it, Include):
                    declarations.append(it)
                elif (path := beside(file, it.name)) not in named:
                    named.add(path)
                    if found := self.files.included(path, file, it.line, self.log):
                        waiting.append(found)
        for where in (it.position for it in self.log.errors[known:] if it.position.line):
            if function := _function_at(declarations, where):
                self.loaded.broken.add((function.file, function.line))
            else:
                self.loaded.is_cut_short = True
                break
        if is_library:
            self.program.library.version = version
        if not self.loaded.is_cut_short:
            space = (
                self.program.library if is_library else self.new_namespace(root.archive, version)
            )
            declare_unit(self.program, space, declarations)

    def decorate(self, root: File) -> None:
        def include(path: str) -> tuple[str, str] | None:
            found = self.files.find(path)
            return None if found is None else (text_of(found), found.name)

        def text_of(file: File) -> str:
            return self.files.as_meant(file, "DECORATE", self.log)

        namespace = self.new_namespace(root.archive, DECORATE_VERSION)
        namespace.is_decorate = True
        load_decorate(self.program, namespace, text_of(root), root.name, include)

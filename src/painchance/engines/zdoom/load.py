"""Loads a library and a mod's scripts in the engine's order, into one program."""

from __future__ import annotations

import sys
from dataclasses import dataclass

from painchance.engines.zdoom.compiler.actors.define import finish_actors
from painchance.engines.zdoom.compiler.code.bodies import check_function, compile_function
from painchance.engines.zdoom.compiler.declare.unit import declare_unit
from painchance.engines.zdoom.compiler.decorate.lump import load_decorate
from painchance.engines.zdoom.library import ROOT, Library
from painchance.engines.zdoom.lumps.files import File, Files, beside
from painchance.engines.zdoom.lumps.specials import line_specials
from painchance.engines.zdoom.sim.natives import table as world_natives
from painchance.engines.zdoom.stock.library import declare_built_in
from painchance.engines.zdoom.stock.spellings import engine_spellings
from painchance.engines.zdoom.syntax.declarations import Declaration, Include
from painchance.engines.zdoom.syntax.modifiers import DECORATE_VERSION
from painchance.engines.zdoom.syntax.zscript.parser import parse_zscript, read_version
from painchance.engines.zdoom.syntax.zscript.words import spellings
from painchance.engines.zdoom.vm.natives.table import NATIVES, cosmetic
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Namespace
from painchance.mods.mod import Mod
from painchance.mods.ports import READER, Language
from painchance.spelling import closest

RECURSION_LIMIT = 10_000  # the parsers and the compiler bound their own depth, below this


@dataclass(slots=True)
class Loaded:
    """Whatever is wrong with the mod is in `program.log`."""

    program: Program
    library: Library
    files: Files
    # A syntax error or a missing include left something out, so the rest was not compiled.
    is_cut_short: bool = False


def load_game(mod: Mod, library: Library) -> Loaded:
    """LoadActors, without the bodies of functions, which are compiled when first called."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
    natives = {**dict.fromkeys(world_natives.COSMETIC, cosmetic), **NATIVES}
    program = Program(natives | world_natives.NATIVES, compile_function)
    program.names.learn(engine_spellings(not library.is_built_in))
    program.specials = line_specials()
    archives = [it for it in mod.members if READER[it.roots[0].language] == "GZDoom"]
    loaded = Loaded(program, library, Files(library.files, archives))
    _Loader(loaded).load()
    return loaded


def check_bodies(loaded: Loaded, library_too: bool = False) -> None:
    """Adds to the log what is wrong in the mod's functions."""
    program = loaded.program
    if not loaded.is_cut_short:
        for function in program.functions:
            if library_too or not function.namespace.is_library:
                check_function(program, function)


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
        else:
            self.zscript(File(library.files[ROOT], ROOT, 0))
        for root in self.roots("ZScript"):
            self.zscript(root)
        if not self.loaded.is_cut_short:
            for root in self.roots("DECORATE"):
                self.decorate(root)
        if not self.loaded.is_cut_short:
            finish_actors(self.program)

    def roots(self, language: Language) -> list[File]:
        return [
            File(root.source, root.path, number)
            for number, archive in enumerate(self.files.archives)
            for root in archive.roots
            if root.language == language
        ]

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
            text = self.files.text(file)
            if file is root:
                version = read_version(text, file.name, self.log)
            self.program.names.learn(spellings(text))
            for it in parse_zscript(text, file.name, version, self.log, is_library):
                if not isinstance(it, Include):
                    declarations.append(it)
                elif (path := beside(file, it.name)) not in named:
                    named.add(path)
                    if found := self.included(it, path, is_library):
                        waiting.append(found)
        if any(it.position.line for it in self.log.errors[known:]):
            self.loaded.is_cut_short = True
        if is_library:
            self.program.library.version = version
        if not self.loaded.is_cut_short:
            space = (
                self.program.library if is_library else self.new_namespace(root.archive, version)
            )
            declare_unit(self.program, space, declarations)

    def included(self, include: Include, path: str, is_library: bool) -> File | None:
        found = self.files.find(path)
        if found is None:
            near = closest(path.lower().replace("\\", "/"), self.files.paths())
            fix = "Give its path from the top of the mod, or begin it with ./ for this folder."
            fix = f'Did you mean "{near[0]}"?' if near else fix
            self.log.error(include.file, include.line, f'there is no file "{path}" to include', fix)
        elif is_library and found.archive:
            cause = f"this takes the place of the engine's own {path}, which is not allowed"
            self.log.error(found.name, 0, cause, "Move it to a folder with the mod's name.")
            return self.files.find(path, last_archive=0)
        return found

    def decorate(self, root: File) -> None:
        def include(path: str, from_file: str) -> tuple[str, str] | None:
            found = self.files.find(path)
            return None if found is None else (self.files.text(found), found.name)

        namespace = self.new_namespace(root.archive, DECORATE_VERSION)
        namespace.is_decorate = True
        load_decorate(self.program, namespace, self.files.text(root), root.name, include)

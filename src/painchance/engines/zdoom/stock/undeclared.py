"""The rest of the engine, by name only, so that a real name is never taken for a mistake."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.zdoom.compiler.declare.layout import inherit
from painchance.engines.zdoom.stock.texts import read_words
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm.actorinfo import ActorInfo
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import TypeSymbol

_GLOBALS = "_"
_MARKS = {"ui": mod.UI, "play": mod.PLAY, "abstract": mod.ABSTRACT}


def add_undeclared_names(program: Program) -> None:
    for owner, name in _entries("names/members.txt"):
        key = name.lower()
        program.undeclared.add(key if owner == _GLOBALS else f"{owner}.{key}")


def add_opaque_classes(program: Program) -> None:
    """Each is a plain copy of its parent. A name may have marks, as in `Menu/ui/2.4`."""
    for parent_key, entry in _entries("names/classes.txt"):
        name, *marks = entry.split("/")
        parent = program.classes[parent_key]
        kind = Class(name, parent, program.library)
        kind.is_opaque = True
        kind.modifiers = parent.modifiers & mod.SCOPES
        for mark in marks:
            if mark in _MARKS:
                kind.modifiers |= _MARKS[mark]
            else:
                kind.modifiers |= mod.VERSIONED
                kind.version = mod.version(*map(int, mark.split(".")))
        inherit(kind)
        if parent.info is not None:
            kind.info = ActorInfo()
            kind.info.inherit(parent.info)
            kind.info.labels = parent.info.labels
        symbol = TypeSymbol(name, kind.pointer)
        symbol.modifiers = kind.modifiers
        symbol.version = kind.version
        program.classes[kind.key] = kind
        program.library.symbols[kind.key] = symbol


def _entries(path: str) -> Iterator[tuple[str, str]]:
    """Each word, after the key of the last one that ended in a colon."""
    heading = ""
    for word in read_words(path):
        if word.endswith(":"):
            heading = word[:-1].lower()
        else:
            yield heading, word

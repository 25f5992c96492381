"""Checks on the words that qualify a field or a function."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.declare.outline import Outline
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.declarations import Declaration

WORDS: Final = {
    mod.STATIC: "static",
    mod.PRIVATE: "private",
    mod.PROTECTED: "protected",
    mod.FINAL: "final",
    mod.META: "meta",
    mod.READONLY: "readonly",
    mod.INTERNAL: "internal",
    mod.VIRTUAL: "virtual",
    mod.OVERRIDE: "override",
    mod.ABSTRACT: "abstract",
    mod.ACTION: "action",
    mod.DEPRECATED: "deprecated",
    mod.VERSIONED: "version",
    mod.CONST: "const",
    mod.UNSAFE_CONST: "unsafe(const)",
    mod.UI: "ui",
    mod.PLAY: "play",
    mod.CLEARSCOPE: "clearscope",
    mod.VIRTUALSCOPE: "virtualscope",
}


def words(modifiers: i64) -> str:
    return " and ".join([word for bit, word in WORDS.items() if modifiers & bit])


def forbid(outline: Outline, declaration: Declaration, modifiers: i64, what: str) -> None:
    found = declaration.modifiers & modifiers
    if found:
        cause = f"{declaration.name} is {what}, so it cannot be declared {words(found)}"
        outline.error(declaration, cause, f"Remove {words(found)}.")


def one_of(outline: Outline, declaration: Declaration, modifiers: i64) -> i64:
    """The one of these that it has, or 0. Several are an error, and give the first."""
    found = declaration.modifiers & modifiers
    if found & (found - 1):
        cause = f"{declaration.name} cannot be {words(found)} at once"
        outline.error(declaration, cause, "Keep one of them.")
    return found & -found

"""The page of ZDoom's functions and flags."""

from __future__ import annotations

from painchance.engines.zdoom.fixed.actions import registry
from painchance.engines.zdoom.fixed.compiler import flags
from tools.docs.markdown import DOCS, table, whole_page, wrap

PAGE = DOCS / "reference" / "zdoom-functions.md"

_INTRODUCTION = """
[zdoom.md](../engines/zdoom.md) describes what loads, and what is not run.

A parameter marked `~` is cosmetic. One marked `!` is not simulated: a call that sets it does
nothing and is reported as unsupported, as is a call with a flag bit that is not simulated. `*` and
`...` stand for any number of further arguments.
"""


def render() -> str:
    specs = sorted((it.spec for it in registry.functions()), key=lambda it: it.names.lower())
    rows = [
        (", ".join(it.names.split()), f"`{it.signature}`" if it.signature else "", it.description)
        for it in specs
    ]
    return whole_page(
        "ZDoom's functions and flags",
        "their declarations",
        _INTRODUCTION,
        table(("Function", "Parameters", "What it does"), rows),
        "## Cosmetic functions",
        "These do nothing here.",
        wrap(", ".join(sorted(registry.COSMETIC.split()))),
        "## Simulated flags",
        wrap(", ".join(sorted(flags.names()))),
    )

"""Write docs/reference/zdoom-functions.md from the declarations of ZDoom's functions and flags."""

from __future__ import annotations

import textwrap
from pathlib import Path

from painchance.engines.zdoom.actions import registry
from painchance.engines.zdoom.compiler import flags

PAGE = Path(__file__).resolve().parents[2] / "docs" / "reference" / "zdoom-functions.md"

_INTRODUCTION = """\
# ZDoom's functions and flags

Generated from the declarations by `python -m tools.docs.zdoom_functions`; edit those, not this page.
See [zdoom.md](../engines/zdoom.md) for the rest.

A parameter marked `~` is only for show. One marked `!` is not simulated: a call that sets it does
nothing, and says so, as does one with a flag bit that is not simulated. `*` and `...` are any
number more.

| Function | Parameters | What it does |
|---|---|---|
"""


def page() -> str:
    rows = []
    for spec in sorted((it.spec for it in registry.functions()), key=lambda it: it.names.lower()):
        signature = f"`{spec.signature}`" if spec.signature else ""
        rows.append(f"| {', '.join(spec.names.split())} | {signature} | {spec.description} |\n")
    cosmetic = textwrap.fill(", ".join(sorted(registry.COSMETIC.split())), 100)
    simulated = textwrap.fill(", ".join(sorted(flags.names())), 100)
    return (
        f"{_INTRODUCTION}{''.join(rows)}\n## Cosmetic functions\n\nThese do nothing here.\n\n"
        f"{cosmetic}\n\n## Simulated flags\n\n{simulated}\n"
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")

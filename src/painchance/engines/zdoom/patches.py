"""GZDoom applies DeHackEd patches, and we do not: one that changes play is refused."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from painchance.diagnostics import InputError, Position
from painchance.engines.doom import stock
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.formats.dehacked import apply_patches
from painchance.mods.mod import Mod


def refuse_patches(mod: Mod, rules: str) -> None:
    """One that has only texts, sounds' names or par times is let through."""
    before = stock.doom()
    for patch in mod.patches:
        after = apply_patches(before, [patch])
        if any(old.differences(new) for old, new in _pairs(before, after)):
            cause = (
                f"this DeHackEd patch changes play, and the {rules} rules do not apply patches: "
                "leave it out, or try it under --rules mbf21"
            )
            raise InputError(cause, Position(patch.name))


def _pairs(before: Definitions, after: Definitions) -> Iterator[tuple[Any, Any]]:
    """What a patch adds does nothing until it changes one of these."""
    yield from ((it, after.things[number]) for number, it in before.things.items())
    yield from ((it, after.frames[number]) for number, it in before.frames.items())
    yield from zip(before.weapons + before.ammo, after.weapons + after.ammo, strict=False)
    yield before.misc, after.misc

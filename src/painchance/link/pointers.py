"""Giving each frame its action."""

from __future__ import annotations

from painchance.actions import registry
from painchance.defs import Definitions, FrameDef, Pointer
from painchance.diagnostics import Notice
from painchance.rules import Rules
from painchance.sim.content import Content


def bind_pointers(
    content: Content, definitions: Definitions, rules: Rules, notices: list[Notice]
) -> None:
    reported: set[str] = set()
    for frame in definitions.frames.values():
        pointer = _effective_pointer(frame, notices)
        if pointer is None:
            continue
        content.frame(frame.number).action = registry.bind(
            pointer.name, frame.slots, content, rules
        )
        if pointer.position is not None and pointer.name.lower() not in reported:
            reported.add(pointer.name.lower())
            if why := registry.missing(pointer.name, rules):
                notices.append(Notice("pointer-inactive", why, pointer.position))


def _effective_pointer(frame: FrameDef, notices: list[Notice]) -> Pointer | None:
    """The last pointer whose name the engine knows, since any other leaves the frame as it was."""
    for pointer in reversed(frame.pointers):
        if not pointer.name:
            return None
        if registry.find(pointer.name) is not None:
            return pointer
        if pointer.position is not None:
            message = (
                f"there is no codepointer {pointer.name[2:]!r}: frame {frame.number} is unchanged"
            )
            notices.append(Notice("unknown-pointer", message, pointer.position))
    return None

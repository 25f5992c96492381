"""Giving each frame its action."""

from __future__ import annotations

from painchance import spelling
from painchance.diagnostics import InputError, Notice, report
from painchance.engines.doom.actions import registry
from painchance.engines.doom.actions.spec import Spec
from painchance.engines.doom.defs import Definitions, FrameDef, Pointer
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.action import Action
from painchance.engines.doom.sim.content import Content

_MOST_SUGGESTIONS = 20  # each takes a search, and a patch for another port may need thousands


def bind_pointers(
    content: Content, definitions: Definitions, rules: Rules, notices: list[Notice]
) -> None:
    inactive: set[str] = set()
    unknown: list[tuple[int, Pointer]] = []
    # An action keeps no state, so frames that ask for the same one share it.
    actions: dict[tuple[object, ...], Action] = {}
    for frame in definitions.frames.values():
        pointer, spec = _effective_pointer(frame, unknown)
        if pointer is None or spec is None:
            if frame.slots:
                _check_arguments(frame, None)
            continue
        if (key := (spec.name, *frame.slots.items())) not in actions:
            _check_arguments(frame, spec)
            actions[key] = registry.bind(spec.name, frame.slots, content, rules)
        content.frame(frame.number).action = actions[key]
        if pointer.position is not None and spec.name not in inactive:
            if why := registry.missing(spec.name, rules):
                inactive.add(spec.name)
                notices.append(Notice("pointer-inactive", why, pointer.position))
    for count, (number, pointer) in enumerate(unknown):
        message = f"there is no codepointer {pointer.name[2:]!r}, so frame {number} keeps its own"
        message += _suggestion(pointer.name) if count < _MOST_SUGGESTIONS else ""
        notices.append(Notice("unknown-pointer", message, pointer.position))


def _effective_pointer(
    frame: FrameDef, unknown: list[tuple[int, Pointer]]
) -> tuple[Pointer | None, Spec | None]:
    """The last pointer whose name the engine knows, since any other leaves the frame as it was."""
    for pointer in reversed(frame.pointers):
        if not pointer.name:
            break
        if spec := registry.find(pointer.name):
            return pointer, spec
        unknown.append((frame.number, pointer))
    return None, None


def _suggestion(name: str) -> str:
    known = [it.spec.name for it in registry.pointers()]
    close = spelling.closest(name.lower().replace("a_", ""), known)
    return f": did you mean {close[0]}?" if close else ""


def _check_arguments(frame: FrameDef, spec: Spec | None) -> None:
    taken = [it.slot for it in spec.arguments if it.slot.startswith("arg")] if spec else []
    for slot, value in frame.slots.items():
        if value == 0 or slot in taken or not slot.startswith("arg"):
            continue
        if spec is None:
            reason = "it has no codepointer"
        else:
            reason = f"A_{spec.name} takes {f'only {len(taken)}' if taken else 'no'} Args"
        if frame.action and registry.find(frame.action) is None:
            reason += f" (there is no codepointer {frame.action[2:]!r}{_suggestion(frame.action)})"
        cause = f"frame {frame.number} sets Args{slot[3:]}, but {reason}"
        report(InputError(f"{cause}: dsda-doom refuses to start", frame.origins.get(slot)))
        return

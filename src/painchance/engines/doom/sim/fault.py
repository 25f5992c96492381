"""Faults: the points at which the real engine would crash, hang or quit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from painchance.diagnostics import Fault, Problem

if TYPE_CHECKING:
    from painchance.engines.doom.sim.content import Frame, ThingType
    from painchance.engines.doom.sim.thing import Thing


def name_frame(frame: Frame) -> str:
    return f"frame {frame.number} ({frame.name})" if frame.name else f"frame {frame.number}"


def name_kind(kind: ThingType) -> str:
    return f"thing {kind.number} ({kind.name})" if kind.name else f"thing {kind.number}"


def describe(thing: Thing, code: str, cause: str, field: str = "") -> Problem:
    subject = f"{name_kind(thing.kind)}, {name_frame(thing.frame)}"
    return Problem(code, cause, subject, thing.kind.number, None, thing.frame.number, field)


def fault(thing: Thing, code: str, cause: str, field: str = "") -> Fault:
    return Fault(describe(thing, code, cause, field))

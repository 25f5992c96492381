"""The end of a game that the real engine could not carry on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from painchance.engines.doom.sim.content import Frame, ThingType
    from painchance.engines.doom.sim.thing import Thing


class Fault(Exception):
    """The engine would crash or hang here. The message names the thing and the frame."""


def name_frame(frame: Frame) -> str:
    return f"frame {frame.number} ({frame.name})" if frame.name else f"frame {frame.number}"


def name_kind(kind: ThingType) -> str:
    return f"thing {kind.number} ({kind.name})" if kind.name else f"thing {kind.number}"


def describe(thing: Thing, cause: str) -> str:
    return f"{name_kind(thing.kind)}, {name_frame(thing.frame)}: {cause}"


def fault(thing: Thing, cause: str) -> Fault:
    return Fault(describe(thing, cause))

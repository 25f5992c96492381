"""From a problem in play to the line of the mod that caused it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.defs import Definition, Definitions
from painchance.engines.doom.graph.reach import pointer_of


@contextmanager
def locating(definitions: Definitions) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise Fault(locate(definitions, fault.problem)) from None


def locate(definitions: Definitions, problem: Problem) -> Problem:
    owner: Definition | None = None
    if problem.thing is not None:
        owner = definitions.things.get(problem.thing)
    elif problem.weapon is not None and 0 <= problem.weapon < len(definitions.weapons):
        owner = definitions.weapons[problem.weapon]
    origins = owner.origins if owner else {}
    block = owner.position if owner else None
    places = [origins.get(problem.field, block)] if hasattr(owner, problem.field) else []
    if problem.frame is not None:
        if frame := definitions.frames.get(problem.frame):
            spec = pointer_of(frame)
            arguments = spec.arguments if spec else ()
            places += [frame.origins.get(it.slot) for it in arguments if it.name == problem.field]
            places.append(frame.position)
        # A stock frame is at fault only because something now leads to it.
        labels = [name for name in origins if name.endswith("_frame")]
        places += [origins[name] for name in labels if getattr(owner, name) == problem.frame]
        if problem.frame != 0:
            leading = (it for it in definitions.frames.values() if it.next == problem.frame)
            places += [it.origins.get("next") for it in leading]
    return problem._replace(position=next(filter(None, places), block))

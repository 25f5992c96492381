"""What a mod asks for that could change a fight, and that the simulator does not model."""

from __future__ import annotations

from painchance.diagnostics import Notice, Position
from painchance.eternity_defs import EdfDefinitions
from painchance.sim.content import Content, Kind


def mark(kind: Kind, what: str, position: Position | None, notices: list[Notice]) -> None:
    notices.append(Notice("unsupported", f"{what} is not supported", position))


def report(content: Content, game: EdfDefinitions, notices: list[Notice]) -> None:
    pass

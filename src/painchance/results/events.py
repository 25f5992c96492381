"""What happened in a demo or an arena."""

from __future__ import annotations

import csv
from collections.abc import Iterable
from dataclasses import dataclass

from painchance.files import PathLike, replacing


@dataclass(frozen=True, slots=True)
class Event:
    tic: int
    # shot, attack, hurt, flinch, provoke, kill, raise, pickup or message. In an arena, also spawn,
    # remove, frame, sound, line and exit.
    kind: str
    id: int  # of the thing that it happened to; a level counts its things from 1
    thing: str
    by_id: int = 0  # of the thing to blame
    by: str = ""  # its type, or the weapon where that is the player
    # The damage, the frame's number, the sound's name, the message, the special or the exit.
    detail: int | str = ""
    place: str = ""  # of a message: console, normal or center
    sector: int | None = None  # whose floor or ceiling made a sound

    def __repr__(self) -> str:
        words = self.tic, self.kind, self.thing and f"{self.thing}#{self.id}", self.detail
        place = self.place if self.sector is None else f"sector {self.sector}"
        text = " ".join(str(it) for it in words if it != "")
        return f"<{text}{self.by and f' by {self.by}'}{place and f' ({place})'}>"


def write_events(path: PathLike, events: Iterable[Event]) -> None:
    def inert(value: object) -> object:  # a spreadsheet would take such a name for a formula
        return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@")) else value

    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        columns = "tic", "kind", "id", "thing", "by_id", "by", "detail"
        writer.writerow(columns)
        writer.writerows([inert(getattr(event, it)) for it in columns] for event in events)

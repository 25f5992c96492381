"""What happened in a demo or an arena."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Event:
    tic: int
    # shot, attack, hurt, flinch, provoke, kill, raise, pickup or message. In an arena, also spawn,
    # remove, frame and sound.
    kind: str
    id: int  # of the thing that it happened to; a level counts its things from 1
    thing: str
    by_id: int = 0  # of the thing to blame
    by: str = ""  # its type, or the weapon where that is the player
    detail: int | str = ""  # the damage, the frame's number, the sound's name or the message

    def __repr__(self) -> str:
        words = self.tic, self.kind, self.thing and f"{self.thing}#{self.id}", self.detail
        return f"<{' '.join(str(it) for it in words if it != '')}{self.by and f' by {self.by}'}>"

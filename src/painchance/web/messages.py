"""What the server and its workers say to each other, as pickles over a worker's own pipes."""

from __future__ import annotations

import pickle
from dataclasses import dataclass
from typing import Any

HEADER_BYTES = 8


@dataclass(frozen=True, slots=True)
class Stop:
    ticket: int


@dataclass(frozen=True, slots=True)
class Progress:
    done: int
    total: int


@dataclass(frozen=True, slots=True)
class News:
    """A part of an answer that is still growing."""

    value: Any


@dataclass(frozen=True, slots=True)
class End:
    value: Any = None
    error: str = ""
    is_stopped: bool = False


def pack(message: object) -> bytes:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(HEADER_BYTES) + data

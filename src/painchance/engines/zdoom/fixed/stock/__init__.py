"""What ZDoom adds to Doom's stock content: base classes, constants, and its vocabulary."""

from __future__ import annotations

import os


def text(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as stream:
        return stream.read()

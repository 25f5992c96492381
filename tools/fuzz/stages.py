"""How far an input gets."""

from collections.abc import Iterator

REFUSED, LOADED, SIMULATED = "refused", "loaded", "simulated"
Stages = Iterator[str]

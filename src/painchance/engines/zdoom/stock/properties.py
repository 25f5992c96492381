"""The properties and flags that the engine's library declares."""

PROPERTIES: dict[str, str] = {}
FLAGS: dict[str, str] = {}

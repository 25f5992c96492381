"""What an actor's class has besides its fields' defaults."""

from __future__ import annotations

from typing import final

from painchance.engines.zdoom.vm.states import State


@final
class ActorInfo:
    def __init__(self) -> None:
        self.states: list[State] = []  # its own, in order
        # By key, with the inherited ones. `Stop` gives None, as does "pain" for "pain.fire" alone.
        self.labels: dict[str, State | None] = {}

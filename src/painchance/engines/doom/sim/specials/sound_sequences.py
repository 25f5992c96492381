"""What doors, lifts and other moving planes sound like: Eternity's stock sound sequences."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.sector import Sector


@final
class SoundSequence:
    def __init__(self, on_ceiling: bool, sound: str, repeats: bool = False, last: str = "") -> None:
        self.on_ceiling = on_ceiling  # a sector's floor and ceiling each play one at a time
        self.sound = sound
        self.repeats = repeats
        self.last = last  # heard when the plane stops, or begins another sequence


@final
class Playing:
    def __init__(self, sector: Sector, sequence: SoundSequence) -> None:
        self.sector = sector
        self.sequence = sequence
        self.rest: i64 = 0  # tics before its next sound; -1 if it has no more


CEILING: Final = SoundSequence(True, "EE_FCMove", repeats=True)
QUIET_CRUSHER: Final = SoundSequence(True, "", last="EE_PlatStop")
SILENT_CRUSHER: Final = SoundSequence(True, "")
FLOOR: Final = SoundSequence(False, "EE_FCMove", repeats=True, last="EE_PlatStop")
LIFT: Final = SoundSequence(False, "EE_PlatStart", last="EE_PlatStop")
RISING_LIFT: Final = SoundSequence(False, "EE_PlatMove", repeats=True, last="EE_PlatStop")


def door_sound(opens: bool, fast: bool) -> SoundSequence:
    return SoundSequence(True, ("EE_BDoor" if fast else "EE_Door") + ("Open" if opens else "Close"))

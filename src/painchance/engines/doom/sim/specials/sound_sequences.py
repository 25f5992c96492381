"""What doors, lifts and other moving planes sound like: Eternity's stock sound sequences."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.sector import Sector


@final
class Tune:
    def __init__(self, on_ceiling: bool, sound: str, repeats: bool = False, last: str = "") -> None:
        self.on_ceiling = on_ceiling  # a sector's floor and ceiling each play one tune at a time
        self.sound = sound
        self.repeats = repeats
        self.last = last  # heard when the plane stops, or begins another tune


@final
class Playing:
    def __init__(self, sector: Sector, tune: Tune) -> None:
        self.sector = sector
        self.tune = tune
        self.rest: i64 = 0  # tics before its next sound; -1 if it has no more


DOOR_OPENS: Final = Tune(True, "EE_DoorOpen")
DOOR_CLOSES: Final = Tune(True, "EE_DoorClose")
FAST_DOOR_OPENS: Final = Tune(True, "EE_BDoorOpen")
FAST_DOOR_CLOSES: Final = Tune(True, "EE_BDoorClose")
CEILING: Final = Tune(True, "EE_FCMove", repeats=True)
QUIET_CRUSHER: Final = Tune(True, "", last="EE_PlatStop")
SILENT_CRUSHER: Final = Tune(True, "")
FLOOR: Final = Tune(False, "EE_FCMove", repeats=True, last="EE_PlatStop")
LIFT: Final = Tune(False, "EE_PlatStart", last="EE_PlatStop")
RISING_LIFT: Final = Tune(False, "EE_PlatMove", repeats=True, last="EE_PlatStop")

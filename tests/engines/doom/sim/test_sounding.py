"""The tunes that no recorded case plays, as Eternity's stock sound sequences define them."""

import pytest

from painchance.engines.doom.sim import ticker
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.specials import ceilings, doors, lifts
from painchance.engines.doom.sim.specials.effect import Trigger
from painchance.engines.doom.sim.specials.sound_sequences import QUIET_CRUSHER, SILENT_CRUSHER
from tests.engines.doom.sim.rooms import world_for


class Listener(Observer):
    def __init__(self, world):
        self.world, self.heard = world, []

    def sector_sounded(self, sector, name):
        self.heard.append((self.world.time, name))


def heard(folder, effect, tics, rules="eternity"):
    world = world_for(folder, rules)
    world.observer = listener = Listener(world)
    world.player.body.height = UNIT  # so that he stops no ceiling
    trigger = Trigger(world.player.body, world.geometry.lines[0], 0, 0)
    assert effect.start(world, trigger, world.player.body.sector)
    for _ in range(tics):
        ticker.tick(world, 0, 0, 0, 0)
    return listener.heard


@pytest.mark.parametrize(
    ("effect", "tics", "sounds"),
    [
        (doors.MoveDoor(doors.CLOSE), 20, [(0, "EE_DoorClose")]),
        (doors.MoveDoor(doors.CLOSE, doors.FAST), 20, [(0, "EE_BDoorClose")]),
        # It meets the player on its 32nd step of 8, and comes back with a slow door's sound.
        (
            doors.MoveDoor(doors.CLOSE_AND_OPEN, doors.FAST),
            40,
            [(0, "EE_BDoorClose"), (32, "EE_DoorOpen")],
        ),
        (
            lifts.RaiseAndChange(8),
            40,
            [(0, "EE_PlatMove"), (9, "EE_PlatMove"), (16, "EE_PlatStop")],
        ),
        (
            lifts.LowerLift(UNIT, wait=10),
            40,
            [(0, "EE_PlatStart"), (0, "EE_PlatStop"), (11, "EE_PlatStart"), (11, "EE_PlatStop")],
        ),
        (
            ceilings.StartCrusher(8 * UNIT, False, QUIET_CRUSHER),
            70,
            [(31, "EE_PlatStop"), (63, "EE_PlatStop")],
        ),
        (ceilings.StartCrusher(8 * UNIT, False, SILENT_CRUSHER), 70, []),
    ],
)
def test_a_moving_plane_is_heard(tmp_path, effect, tics, sounds):
    assert heard(tmp_path, effect, tics) == sounds


def test_only_eternity_has_sound_sequences(tmp_path):
    assert heard(tmp_path, doors.MoveDoor(doors.CLOSE), 20, rules="mbf21") == []

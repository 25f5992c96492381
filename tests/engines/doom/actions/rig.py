"""Runs a few of Eternity's codepointers on a test thing, or on the pistol."""

from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.player import weapons
from tests.engines.doom.sim.rooms import place, world_for

_THINGS = """
frame S_REST { sprite = POSS; tics = -1 }
frame S_YES { dehackednum = 9001; sprite = POSS; tics = -1 }
frame S_NO { dehackednum = 9002; sprite = POSS; tics = -1 }
thingtype Rig
{
  dehackednum = 9000; spawnstate = S_REST; spawnhealth = 100; radius = 20.0; height = 56.0
  speed = 8; damage = 4; seestate = S_REST; deathstate = S_NO; flags = SOLID|SHOOTABLE
}
"""


def _steps(calls):
    text = ""
    for number, call in enumerate(calls):
        name, _, arguments = call.partition(" ")
        listed = f"args = {{ {arguments} }};" if arguments else ""
        then = "S_REST" if number == len(calls) - 1 else f"S_STEP{number + 1}"
        text += f"frame S_STEP{number} {{ sprite = POSS; tics = 0; action = {name}; {listed} "
        text += f"nextframe = {then} }}\n"
    return text


class Rig:
    def __init__(self, folder, calls, rules="eternity", more="", x=200, **options):
        self.world = world_for(folder, rules, _THINGS + more + _steps(calls), **options)
        self.thing = place(self.world, "Rig", x)
        self.player = self.world.player
        self.first = self.world.content.frames_by_name["s_step0"]

    def act(self):
        frames.set_state(self.world, self.thing, self.first)
        return self

    def fire(self):
        weapons.enter(self.world, self.player, self.player.hands, self.first)
        return self

    @property
    def jumped(self):
        return 9001 in (self.thing.frame.number, self.player.hands.frame.number)

    @property
    def counters(self):
        return list(self.thing.counters)

    @property
    def made(self):
        return [it for it in self.world.things() if it.serial > self.thing.serial]

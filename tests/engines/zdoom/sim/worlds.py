"""An arena for classes written on the spot. The player stands at (-300, 10)."""

from painchance.engines.zdoom.sim import ticker
from painchance.engines.zdoom.sim.actors import spawning
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.plan import Plan, arena
from painchance.engines.zdoom.sim.settings import Settings
from painchance.engines.zdoom.sim.start import new_world
from painchance.formats.mapdata import MapThing
from tests.engines.zdoom import scripts

START = MapThing(-300, 10, 0, 1)


def world_of(zscript="", things=(), skill=3, data=None, **options):
    loaded = scripts.load(zscript, **options)
    assert not loaded.program.log.errors
    game = Game(loaded.program, Settings(loaded.lumps, skill))
    return new_world(game, Plan(data or arena([START, *things])), 1)


def actor(name, defaults="", members=""):
    states = "States { Spawn: TNT1 A -1; Stop; Death: TNT1 B 5; Stop; }"
    return f"class {name} : Actor {{ Default {{ {defaults} }} {states} {members} }}\n"


def spawn(world, name, x=0.0, y=0.0, z=0.0, velocity=(0.0, 0.0, 0.0)):
    made = spawning.spawn(world, world.program.classes[name.lower()], float(x), float(y), float(z))
    made.vel_x, made.vel_y, made.vel_z = map(float, velocity)
    return made


def play(world, tics):
    for _ in range(tics):
        ticker.tick(world)


def lines(world):
    return "".join(world.printed).splitlines()

"""A finished world leaves nothing behind, and the next one is none the worse for it."""

import gc

from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.start import new_world
from painchance.formats.mapdata import MapThing
from tests.engines.zdoom import scripts
from tests.engines.zdoom.scripts import engine_library, library  # noqa: F401
from tests.engines.zdoom.sim import worlds

CROWD = [MapThing(64 * it, 0, 180, 3001) for it in range(4)]


def fight(game, plan):
    world = new_world(game, plan, 1)
    worlds.play(world, 200)
    health = world.player.mo.health
    close(world)
    return health


def test_a_closed_world_needs_no_collector_and_hands_on_its_stack(library):  # noqa: F811
    first = worlds.world_of(things=CROWD, library=library)
    game, plan = first.game, first.level.plan
    health = fight(game, plan)
    gc.freeze()  # or what earlier tests left could count
    gc.disable()
    try:
        assert [fight(game, plan) for _ in range(2)] == [health] * 2
        assert gc.collect() == 0
    finally:
        gc.enable()
        gc.unfreeze()
    assert health < 100
    assert len(game.program.spare_stacks) == 1


def test_closing_twice_hands_on_the_stack_once():
    world = scripts.machine()
    close(world)
    close(world)
    assert len(world.program.spare_stacks) == 1

"""Movement, collision and the map, with the built-in library."""

import random

import pytest

from painchance.diagnostics import InputError
from painchance.engines.zdoom.demo.play import find_map
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.combat.sight import check_sight
from painchance.engines.zdoom.sim.level.blockmap import near
from painchance.engines.zdoom.sim.level.path import lines_along
from painchance.engines.zdoom.sim.level.plan import Plan, arena
from painchance.engines.zdoom.sim.physics.heights import set_origin
from painchance.engines.zdoom.sim.physics.teleport import teleport_move
from painchance.formats.mapdata import MapLine
from painchance.formats.nodes import MapNode, Tree
from painchance.mods.mod import read_mod
from tests.engines.zdoom.sim.worlds import START, actor, play, spawn, world_of
from tests.support import CASES

BOX = "Radius 16; Height 32; +SOLID"
BALL = "Radius 4; Height 8; Projectile; "


def test_friction_slows_what_is_on_the_floor_and_stops_it():
    world = world_of(actor("Box", BOX))
    box = spawn(world, "Box", velocity=(8, 0, 0))
    play(world, 2)
    assert (box.x, box.vel_x) == (8 + 7.25, 8 * 0.90625**2)
    play(world, 60)
    assert box.vel_x == 0


def test_a_fall_gains_one_unit_a_tic_and_ends_on_the_floor():
    world = world_of(actor("Box", BOX))
    box = spawn(world, "Box", z=100)
    play(world, 4)
    assert (box.z, box.vel_z) == (94, -4)
    play(world, 20)
    assert (box.z, box.vel_z) == (0, 0)


@pytest.mark.parametrize(("flag", "slides"), [("", False), ("+SLIDESONWALLS", True)])
def test_a_wall_stops_it_or_turns_it(flag, slides):
    world = world_of(actor("Box", f"{BOX} {flag}"))
    box = spawn(world, "Box", x=490, velocity=(10, 10, 0))
    play(world, 1)
    assert box.x <= 496
    assert (box.vel_x, box.vel_y > 0) == (0, slides)


@pytest.mark.parametrize(("flag", "x"), [("", 0), ("+THRUACTORS", 10), ("-SOLID", 10)])
def test_solid_actors_block_each_other(flag, x):
    world = world_of(actor("Post", BOX) + actor("Box", f"{BOX} {flag}"))
    spawn(world, "Post", x=40)
    box = spawn(world, "Box", velocity=(10, 0, 0))
    play(world, 1)
    assert box.x == x


def test_a_pushable_actor_takes_a_quarter_of_the_speed():
    world = world_of(actor("Crate", f"{BOX} +PUSHABLE") + actor("Box", BOX))
    crate = spawn(world, "Crate", x=40)
    spawn(world, "Box", velocity=(12, 0, 0))
    play(world, 1)
    assert crate.vel_x == 3


def test_an_actor_lands_on_another():
    world = world_of(actor("Box", f"{BOX} +CANPASS"))
    spawn(world, "Box")
    upper = spawn(world, "Box", z=60)
    play(world, 20)
    assert (upper.z, upper.has(flags.ONMOBJ)) == (32, True)


def test_a_missile_explodes_at_a_wall_however_fast_it_is():
    world = world_of(actor("Ball", BALL))
    ball = spawn(world, "Ball", z=50, velocity=(900, 0, 0))
    play(world, 1)
    assert 504 < ball.x <= 508
    assert not ball.has(flags.MISSILE)
    play(world, 5)
    assert ball.is_destroyed


def test_a_missile_bounces_as_often_as_its_count_allows():
    world = world_of(
        actor("Ball", BALL + 'BounceType "Hexen"; BounceCount 2; WallBounceFactor 0.5;')
    )
    ball = spawn(world, "Ball", x=500, y=200, z=50, velocity=(40, 0, 0))
    play(world, 1)
    assert ball.vel_x == pytest.approx(-20)
    play(world, 51)
    assert not ball.has(flags.MISSILE)


def test_a_teleport_is_refused_where_something_stands():
    world = world_of(actor("Box", f"{BOX} +SHOOTABLE"))
    spawn(world, "Box", x=100)
    box = spawn(world, "Box")
    assert not teleport_move(world, box, 110.0, 0.0, 0.0, False)
    assert teleport_move(world, box, 140.0, 0.0, 0.0, False)
    assert box.x == 140


def test_a_search_finds_each_actor_once():
    world, chance = world_of(actor("Box", "Radius 70;")), random.Random(1)
    boxes = [spawn(world, "Box") for _ in range(80)]
    for it in boxes * 2:
        set_origin(world, it, chance.uniform(-400, 400), chance.uniform(-400, 400), 0.0, False)
    for it in boxes[::4]:
        destroy(world, it)
    found = [it.serial for it in iter(near(world.level, 0.0, 0.0, 600.0).next, None)]
    assert sorted(found) == [1, *(it.serial for it in boxes if not it.is_destroyed)]


def test_a_made_blockmap_finds_the_lines_that_the_maps_own_does():
    data = find_map(read_mod([CASES / "gzdoom" / "stock-walk-steps" / "map.wad"]))
    given = world_of(data=data).level
    data.blockmap = b""
    made, chance = world_of(data=data).level, random.Random(2)
    crossed = 0
    for _ in range(200):
        ends = [chance.uniform(-500, 500) for _ in range(4)]
        one, other = ([it.line.index for it in lines_along(at, *ends)] for at in (given, made))
        assert one == other
        crossed += len(one)
    assert crossed > 50


@pytest.mark.parametrize(
    ("viewer", "other", "sees"),
    [
        (0, 300, True),
        (0, 900, False),
        (900, 0, False),
        (900, 900, False),
        (900, 2000, False),
        (600, 900, True),  # beyond the wall, but still in the blockmap
    ],
)
def test_sight_outside_the_blockmap(viewer, other, sees):
    world = world_of(actor("Box", BOX))
    assert check_sight(world, spawn(world, "Box", viewer), spawn(world, "Box", other)) == sees


@pytest.mark.parametrize(
    ("part", "value"),
    [
        ("lines", []),
        ("lines", [MapLine(0, 9, 1, 0, 0, 0)]),
        ("lines", [MapLine(0, 1, 1, 0, 0, 9)]),
        ("tree", Tree()),
        ("tree", Tree([], arena([]).tree.leaves, [MapNode(0, 0, 1, 0, 0, 0)])),
    ],
)
def test_a_damaged_map_is_refused(part, value):
    data = arena([START])
    setattr(data, part, value)
    with pytest.raises(InputError):
        Plan(data)

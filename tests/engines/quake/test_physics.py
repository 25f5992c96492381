"""The server's moves and collisions, on entities that are set up by hand."""

import math

import pytest

from painchance.diagnostics import Fault
from painchance.engines.quake.sim import layout
from painchance.engines.quake.sim.physics import links, steps
from painchance.engines.quake.sim.physics import trace as traces
from painchance.engines.quake.sim.physics.room import Room
from painchance.engines.quake.sim.rules import RULES
from painchance.engines.quake.sim.server import FRAME, FULL_FUEL, Server, Settings
from painchance.engines.quake.vm.opcodes import FIRST, SECOND
from painchance.engines.quake.vm.words import reference, word
from tests.engines.quake.mods import ODD, program_of

PROGRAM = program_of(ODD.read_bytes())
GAP = 1 / 32
POINT, MAN = ((0, 0, 0), (0, 0, 0)), ((-16, -16, -24), (16, 16, 32))


class Level:
    def __init__(self, rules="quake"):
        self.server = Server(PROGRAM, Settings("T_Damage", {}, RULES[rules]))
        self.server.load_world(1)
        self.server.settle()
        self.state = self.server.state

    def add(self, origin, box=MAN, solid=layout.SOLID_BBOX, **fields):
        entity = self.server.spawn_blank()
        self.set(entity, origin=origin, mins=box[0], maxs=box[1], solid=solid, **fields)
        links.resize(self.state, entity)
        return entity

    def monster(self, origin, flags=layout.ON_GROUND, **fields):
        return self.add(origin, movetype=layout.MOVE_STEP, flags=flags | layout.MONSTER, **fields)

    def nail(self, origin, velocity, touch="count_touch", **fields):
        fields |= {"movetype": layout.MOVE_MISSILE, "velocity": velocity, "touch": touch}
        return self.add(origin, POINT, **fields)

    def set(self, entity, **fields):
        for name, value in fields.items():
            value = word(PROGRAM.find(value)) if isinstance(value, str) else value
            for part, number in enumerate(value if isinstance(value, tuple) else (value,)):
                self.state.put(entity, PROGRAM.field_named[name].offset + part, number)

    def get(self, entity, name):
        field = PROGRAM.field_named[name]
        values = [self.state.get(entity, field.offset + part) for part in range(3)]
        return tuple(values) if field.type == 3 else values[0]

    def run(self, frames):
        for _ in range(frames):
            self.server.frame(FRAME)

    def line(self, start, end, mover):
        self.server.trace.size_as_point()
        self.server.trace.start_at(*start)
        return traces.move(self.server, *end, traces.EVERYTHING, mover)


@pytest.fixture
def level():
    return Level()


@pytest.mark.parametrize(
    ("half", "west", "east"), [(0, -768, 768), (1, -767, 769), (4, -764, 740), (20, -748, 724)]
)
def test_walls_know_three_sizes_of_box(level, half, west, east):
    box = level.add((0, 0, 100), ((-half, -half, 0), (half, half, 8)))
    ends = [traces.shift(level.server, box, way, 0, 0, traces.WALLS_ONLY).x for way in (-999, 999)]
    assert ends == [west + GAP, east - GAP]


def test_a_line_meets_the_nearest_box_but_not_its_movers_own(level):
    shooter, far, near = (level.add((x, 0, 24)) for x in (0, 300, 100))
    level.add((50, 0, 24), owner=word(shooter))
    trace = level.line((0, 0, 30), (400, 0, 30), shooter)
    assert (trace.entity, trace.x, trace.axis, trace.sign) == (near, 84 - GAP, 0, -1)
    assert level.line((200, 0, 30), (400, 0, 30), shooter).entity == far
    assert level.line((0, 17, 30), (400.1, 17, 30), shooter).entity == traces.NOTHING


@pytest.mark.parametrize(("aside", "is_met"), [(15.9, True), (15.98, False)])
def test_a_line_misses_the_very_edge_of_a_box(level, aside, is_met):
    shooter, box = level.add((0, 0, 24)), level.add((0, 116, 24))
    assert (level.line((0, 0, 30), (10 * aside, 1000, 30), shooter).entity == box) == is_met


@pytest.mark.parametrize("way", [-1, 1])
def test_a_point_misses_a_point_that_it_passes_closely(level, way):
    nail = level.add((0, 0, 0), POINT)
    level.add((way * 0.3, 7, 38), POINT)
    assert level.line((0, 0, 39), (way * 1.2, 28.1, 34.5), nail).entity == traces.NOTHING


@pytest.mark.parametrize(("half", "drifts"), [(16, True), (32, True), (48, False)])
def test_a_step_north_drifts_only_for_a_box_of_a_hulls_size(level, half, drifts):
    walker = level.monster((0, 0, 24 + GAP), box=((-half, -half, -24), (half, half, 32)))
    assert steps.walk_move(level.server, walker, 90, 10)
    assert (level.get(walker, "origin")[0] < 0) == drifts


def test_pillars_stop_lines_and_boxes(level):
    level.server.room = Room(768, [100, -64, 228, 64])
    walker = level.monster((0, 0, 24 + GAP))
    assert level.line((0, 0, 30), (400, 0, 30), walker).x == 100 - GAP
    assert [steps.walk_move(level.server, walker, 0, it) for it in (90, 80)] == [False, True]
    assert level.server.room.contents(150, 0, 30) == layout.SOLID


@pytest.mark.parametrize(("rules", "is_met"), [("quake", False), ("darkplaces", True)])
def test_a_line_that_ignores_the_world_ignores_all_that_has_no_owner(rules, is_met):
    level = Level(rules)
    box = level.add((100, 0, 24))
    assert (level.line((0, 0, 30), (400, 0, 30), 0).entity == box) == is_met


@pytest.mark.parametrize(("aside", "flags", "touches"), [(30, 32, 1), (32, 32, 0), (30, 0, 0)])
def test_a_missile_is_wider_to_monsters(level, aside, flags, touches):
    box = level.add((100, aside, 24), flags=flags, touch="count_touch")
    level.nail((0, 0, 30), (1000, 0, 0), "vanish_on_touch")
    level.run(20)
    assert level.get(box, "frags") == touches


def test_darkplaces_tells_nobody_of_a_missile_that_has_gone():
    level = Level("darkplaces")
    box = level.add((100, 0, 24), touch="count_touch")
    nail = level.nail((0, 0, 30), (1000, 0, 0), "vanish_on_touch")
    level.run(20)
    assert (level.state.in_use(nail), level.get(box, "frags")) == (False, 0)


@pytest.mark.parametrize(("rules", "frames"), [("quake", 37), ("darkplaces", 73)])
def test_a_removed_entitys_number_waits(rules, frames):
    level = Level(rules)
    level.run(72)
    first = level.server.spawn_blank()
    level.state.remove(first)
    level.run(frames - 2)
    assert level.server.spawn_blank() != first
    level.run(2)
    assert level.server.spawn_blank() == first


def test_a_grenade_bounces_half_as_fast_until_it_rests(level):
    grenade = level.add((0, 0, 100), POINT, movetype=layout.MOVE_BOUNCE, touch="count_touch")
    level.run(36)
    assert level.get(grenade, "velocity")[2] == pytest.approx(200, abs=6)
    level.run(200)
    assert (level.get(grenade, "frags"), level.get(grenade, "origin")) == (3, (0, 0, GAP))
    assert level.state.flags(grenade) & layout.ON_GROUND


def test_speed_is_limited_and_gravity_is_an_entitys_own(level):
    nail = level.nail((-700, 0, 100), (9000, math.nan, 0))
    feather = level.add((0, 300, 200), POINT, movetype=layout.MOVE_TOSS, gravity=0.25)
    level.run(18)
    assert level.get(nail, "origin") == pytest.approx((-200, 0, 100), abs=0.01)
    assert level.get(feather, "velocity")[2] == pytest.approx(-50)


def test_a_monster_slides_down_a_wall_and_then_ignores_its_speed(level):
    leaper = level.monster((700, 0, 100), 0, velocity=(600, 90, 0))
    level.run(72)
    x, y, z = level.get(leaper, "origin")
    assert (x, z) == (752 - GAP, 24 + GAP) and y == pytest.approx(39, abs=1.5)
    assert level.get(leaper, "velocity") == (0, 90, 0)


@pytest.mark.parametrize(("rules", "stands"), [("quake", False), ("darkplaces", True)])
def test_landing_on_a_head(rules, stands):
    level = Level(rules)
    level.monster((0, 0, 24 + GAP))
    above = level.monster((0, 0, 100), 0)
    level.run(72)
    assert level.get(above, "origin")[2] == 80 + 2 * GAP
    assert bool(level.state.flags(above) & layout.ON_GROUND) == stands
    assert not steps.has_footing(level.server, above)


def test_a_monster_finds_its_way_round_another(level):
    goal = level.monster((0, 300, 24 + GAP))
    level.monster((0, 100, 24 + GAP))
    walker = level.monster((0, 0, 24 + GAP), enemy=word(goal), goalentity=word(goal), yaw_speed=45)
    for _ in range(60):
        steps.move_to_goal(level.server, walker, 15)
    assert links.are_within(level.state, walker, goal, 15)
    assert not traces.is_stuck(level.server, walker)


def test_a_flier_keeps_above_its_enemy_and_a_fish_cannot_move(level):
    enemy = word(level.monster((600, 0, 24 + GAP)))
    flier = level.monster((0, 0, 25), layout.FLYING, enemy=enemy)
    fish = level.monster((0, 200, 25), layout.SWIMMING, enemy=enemy)
    assert all(steps.walk_move(level.server, flier, 0, 10) for _ in range(9))
    assert level.get(flier, "origin") == (90, 0, 57)
    assert not steps.walk_move(level.server, fish, 0, 10)


def test_turning_takes_the_short_way_at_its_own_speed(level):
    monster = level.monster((0, 0, 25), angles=(0, 10, 0), ideal_yaw=300, yaw_speed=20)
    steps.change_yaw(level.state, monster)
    assert level.get(monster, "angles")[1] == pytest.approx(350, abs=0.02)


def test_a_trigger_is_touched_by_what_moves_and_blocks_nothing(level):
    trigger = level.add((60, 0, 24), solid=layout.SOLID_TRIGGER, touch="count_touch")
    walker = level.monster((0, 0, 24 + GAP))
    level.run(5)
    assert all(steps.walk_move(level.server, walker, 0, 20) for _ in range(6))
    assert (level.get(trigger, "frags"), reference(level.get(trigger, "enemy"))) == (3, walker)


def test_touches_that_are_builtins_cannot_recurse_without_end(level):
    for _ in range(2):
        trigger = level.add((0, 0, 100), solid=layout.SOLID_TRIGGER, flags=layout.FLYING)
        level.set(
            trigger, touch=word([it.name for it in PROGRAM.progs.functions].index("walkmove"))
        )
    level.state.globals[FIRST] = level.state.globals[SECOND] = 0.0
    with pytest.raises(Fault) as raised:
        links.link_and_touch(level.server, trigger)
    assert raised.value.problem.code == "stack-overflow"


def test_a_think_runs_at_its_own_time_and_a_pushers_by_its_own_clock(level):
    plain = level.add((0, 0, 100), think="note_think", nextthink=1.5)
    fields = {"movetype": layout.MOVE_PUSH, "velocity": (100, 0, 0), "think": "note_think"}
    pusher = level.add((0, 300, 24 + GAP), nextthink=0.5, **fields)
    pushed = level.monster((40, 300, 24 + GAP))
    level.run(72)
    assert (level.get(plain, "frags"), level.get(plain, "idealpitch")) == (1, 1.5)
    assert level.get(pusher, "origin")[0] == pytest.approx(50) and level.get(pusher, "frags") == 1
    assert 82 <= level.get(pushed, "origin")[0] < 84


def test_what_stops_other_ports_is_noted_and_played_through(level):
    for think in ("write_world", "precache_late"):
        level.add((0, 0, 100), solid=0, think=think, nextthink=1.3)
    level.add((0, 0, 100), solid=0, movetype=12)
    level.run(20)
    assert {(it.code, it.field) for it in level.server.problems} == {
        ("writes-to-world", "write_world"),
        ("late-precache", "precache_late"),
        ("model-not-precached", "precache_late"),
        ("bad-movetype", ""),
    }


def test_a_swarm_that_runs_no_quakec_is_stopped_too(level):
    level.server.start_frame = 0
    for number in range(40):
        level.nail((0, number, 100), (1, 0, 0))
    level.server.fuel_per_second, level.state.fuel = 0, -FULL_FUEL + 1000
    with pytest.raises(Fault) as raised:
        level.run(10)
    assert raised.value.problem.code == "too-many-entities"

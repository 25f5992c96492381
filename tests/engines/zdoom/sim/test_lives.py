"""Spawning, states, thinkers and event handlers, with the built-in library."""

import tracemalloc

import pytest

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.monsters.search import actors_in_rings
from painchance.engines.zdoom.sim.thinker import NO_STATNUM, ThinkerIterator
from painchance.engines.zdoom.vm.abort import Abort
from painchance.formats.mapdata import MapThing
from tests.engines.zdoom.sim.worlds import actor, lines, play, spawn, world_of


def all_of(world, name):
    kind = world.program.classes[name.lower()]
    return list(iter(ThinkerIterator(kind, world.thinkers, kind, NO_STATNUM).next, None))


def test_a_replacement_is_followed_to_its_end():
    world = world_of(actor("A") + "class B : A replaces A {} class C : A replaces B {}")
    assert spawn(world, "A").kind.name == "C"


@pytest.mark.parametrize(("skill", "places"), [(1, [0]), (3, [50]), (5, [100])])
def test_map_things_appear_on_their_skills(skill, places):
    things = [MapThing(50 * it, 0, 90, 9000, 8 | 1 << it) for it in range(3)]
    files = {"mapinfo": "DoomEdNums { 9000 = A }"}
    found = all_of(world_of(actor("A"), things, skill, files=files), "A")
    assert [it.x for it in found] == places
    assert (found[0].angle, found[0].has(flags.AMBUSH)) == (90, True)


def test_an_unknown_map_thing_is_reported():
    known = world_of().unsupported
    assert len(world_of(things=[MapThing(0, 0, 0, 31000)]).unsupported) == len(known) + 1


def test_states_of_no_duration_pass_at_once():
    world = world_of("class A : Actor { States { Spawn: TNT1 A 2; TNT1 BC 0; TNT1 D 3; Stop; } }")
    made = spawn(world, "A")
    play(world, 2)
    assert (made.state.frame, made.tics) == (3, 3)
    play(world, 3)
    assert made.is_destroyed


def test_only_no_delay_runs_the_first_states_action():
    first = 'States { Spawn: TNT1 A 9 %s { Console.Printf("%s"); } Stop; }'
    plain, eager = first % ("", "a"), first % ("NoDelay", "b")
    world = world_of(f"class A : Actor {{ {plain} }} class B : Actor {{ {eager} }}")
    spawn(world, "A")
    spawn(world, "B")
    play(world, 2)
    assert lines(world) == ["b"]


def test_thinkers_run_by_statnum_and_new_ones_last():
    say = 'override void Tick() { Console.Printf("%s%%d", level.time); %s }'
    world = world_of(
        actor("A", "", say % ("a", 'if (level.time == 1) Spawn("C");'))
        + actor("B", "", say % ("b", "") + "override void BeginPlay() { ChangeStatNum(70); }")
        + "class C : B {}"
    )
    spawn(world, "A")
    spawn(world, "B")
    play(world, 3)
    assert lines(world) == ["b0", "a0", "b1", "a1", "b1", "b2", "b2", "a2"]


def test_handlers_hear_in_their_order():
    handler = """class %s : EventHandler {
        override void OnRegister() { SetOrder(%d); }
        override void WorldThingSpawned(WorldEvent e) { if (e.Thing is "A") Say("+"); }
        override void WorldThingDestroyed(WorldEvent e) { if (e.Thing is "A") Say("-"); }
        void Say(String what) { Console.Printf("%%s%%d", what, Order); }
    }"""
    short = "class A : Actor { States { Spawn: TNT1 A 1; Stop; } }"
    files = {"mapinfo": 'GameInfo { AddEventHandlers = "Late", "Early" }'}
    world = world_of(short + handler % ("Late", 2) + handler % ("Early", 1), files=files)
    spawn(world, "A")
    play(world, 1)
    assert lines(world) == ["+1", "+2", "-2", "-1"]


def test_variables_can_be_read_and_set():
    body = """override void BeginPlay() {
        CVar.FindCVar("my_count").SetFloat(my_count + 1.9);
        Console.Printf("%d %d", my_count, CVar.FindCVar("my_count").GetDefaultInt());
    }"""
    world = world_of(actor("A", "", body), files={"cvarinfo": "server int my_count = 3;"})
    spawn(world, "A")
    assert lines(world) == ["4 3"]


def test_spawning_without_end_is_an_abort():
    world = world_of(actor("A", "", 'override void BeginPlay() { Spawn("A"); }'))
    with pytest.raises(Abort) as caught:
        spawn(world, "A")
    assert caught.value.code == "endless"


def work_among_candles(count, y, statement):
    """Of spawning so many at that distance, and then running the statement 50 times."""
    crowd = f'for (int i = 0; i < {count}; i++) Spawn("Candlestick", pos + (0, {y}, 0));'
    repeats = f"for (int i = 0; i < 50; i++) {statement};"
    world = world_of(actor("A", "", f"override void BeginPlay() {{ {crowd} {repeats} }}"))
    before = world.fuel
    spawn(world, "A")
    return before - world.fuel


def test_what_a_bullet_passes_counts_as_work():
    """Or thousands of nails among thousands of things would take minutes."""
    shot = 'LineAttack(0, 64, 0, 0, "None", "BulletPuff")'
    spent = [work_among_candles(count, 30, shot) for count in (0, 200)]
    assert spent[1] - spent[0] >= 50 * 200 * 15


def test_a_heap_is_more_work_to_move_in_than_to_pass():
    spent = [work_among_candles(200, y, "CheckPosition(pos.xy)") for y in (45, 0)]
    assert spent[1] - spent[0] >= 50 * 200 * 3


@pytest.mark.parametrize(
    "statement",
    [
        'ThinkerIterator.Create("Candelabra").Next()',
        "level.CreateActorIterator(7)",
        "Thing_Stop(7)",
        "A_ClearSoundTarget()",
        'A_PainShootSkull("LostSoul", 0, 0, 1)',
    ],
)
def test_a_walk_through_a_crowd_counts_as_work(statement):
    def work(count):
        crowd = f'for (int i = 0; i < {count}; i++) Spawn("Candlestick", (300, 0, 0)).ChangeTid(7);'
        world = world_of(
            actor("Crowd", "", f'override void BeginPlay() {{ {crowd} Spawn("LostSoul"); }}')
            + actor("A", "", f"override void BeginPlay() {{ {statement}; }}")
        )
        spawn(world, "Crowd")
        before = world.fuel
        spawn(world, "A")
        return before - world.fuel

    assert work(100) - work(0) >= 100


@pytest.mark.parametrize(
    "body",
    [
        # The engine's own list of a sector's things can be tied into a ring.
        'Spawn("Candelabra"); cursector.thinglist = self; SetOrigin(pos, false); '
        "A_ClearSoundTarget();",
        'for (int i = 0; i < 2000; i++) players[0].mo.A_Overlay(-i - 2, "Spawn");',
        "for (int i = 0; i < 2000; i++) ChangeStatNum(5);",
    ],
)
def test_what_grows_or_goes_round_without_end_is_an_abort(body):
    world = world_of(actor("A", "", f"override void BeginPlay() {{ {body} }}"))
    world.fuel = 400_000
    with pytest.raises(Abort) as caught:
        spawn(world, "A")
    assert caught.value.code == "endless"


def test_a_flag_that_belongs_to_the_class_is_not_changed_for_later_trials():
    states = 'Spawn:\nTNT1 A -1 NoDelay A_ChangeFlag("FIRERESIST", 1)\nStop\n'
    world = world_of(decorate=f"actor A {{ States {{ {states} }} }}")
    known = len(world.unsupported)
    made = spawn(world, "A")
    play(world, 1)
    assert (made.kind.info.damage_factors, len(world.unsupported)) == ({}, known + 1)


def test_a_search_by_rings_goes_outward_and_keeps_no_list_of_blocks():
    crowd = 'Spawn("Candlestick", pos + (300, 0, 0)); Spawn("Candelabra", pos + (0, 140, 0));'
    world = world_of(actor("A", "", f"override void BeginPlay() {{ {crowd} }}"))
    center = spawn(world, "A")
    tracemalloc.start()
    try:
        found = actors_in_rings(world, center, 300)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    names = [it.kind.name for it in found]
    assert names.index("Candelabra") < names.index("Candlestick")
    assert peak < 20_000


def test_changing_statnum_in_the_first_tic_is_fatal_as_in_the_engine():
    world = world_of(actor("A", "", "override void PostBeginPlay() { ChangeStatNum(70); }"))
    spawn(world, "A")
    with pytest.raises(Abort) as caught:
        play(world, 1)
    assert caught.value.code == "vm-abort"

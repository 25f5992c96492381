"""Where the rules of 2008 differ from today's. The recorded cases cover only today's."""

import pytest

from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.eternity.scripts import Scripts
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map.geometry import Spot
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.math.rng import Logged
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player.player import BULLETS
from tests.engines.doom.sim.rooms import named, place

OLD = "eternity-2008"


class Listener(Observer):
    def __init__(self, told):
        self.messages = told

    def told(self, manner, message):
        self.messages.append((manner, message))


def both(rig, calls, **options):
    return rig(calls, **options), rig(calls, OLD, **options)


def test_flags_were_numbers(rig):
    new, old = (it.act().thing for it in both(rig, ["SetFlags 1, 512", "UnSetFlags 1, 2"]))
    assert new.flags & (flags.NOGRAVITY | flags.SOLID) == flags.SOLID
    assert old.flags & (flags.NOGRAVITY | flags.SOLID) == flags.NOGRAVITY


def test_numbers_in_the_other_fields_are_eternitys_own_bits(rig):
    thing = rig(["SetFlags 2, 0x08000000", "SetFlags 3, 1"], OLD).act().thing
    assert thing.flags2 & flags.INVULNERABLE and thing.flags3 & flags.GHOST


def test_there_were_three_counters_of_sixteen_bits(rig):
    calls = ["SetCounter 0, 32767, 0", "SetCounter 0, 1, 1", "SetCounter 3, 5, 0"]
    new, old = (it.act().counters for it in both(rig, calls))
    assert (new[0], new[3]) == (32768, 5)
    assert (old[0], old[3]) == (-32768, 0)


def test_weapon_counters_wrapped_too(rig):
    new, old = both(rig, ["WeaponSetCtr 2, 300, 0", "WeaponCtrOp 2, 2, 1, 3"])
    assert new.fire().player.counters() == [0, 90000, 300]
    assert old.fire().player.counters() == [0, 90000 - 65536, 300]


@pytest.mark.parametrize("call", ["MissileAttack 32", "MissileSpread 32, 3, 0, 30"])
def test_an_omitted_melee_frame_was_frame_zero(rig, call):
    new, old = (it.act() for it in both(rig, [call], x=50))
    assert not new.thing.removed and new.made
    assert old.thing.removed and not old.made


def test_spawn_above_needed_a_negative_frame_to_keep_its_thing(rig):
    new, old = (it.act() for it in both(rig, ["SpawnAbove 9000", "SpawnAbove 9000, -1, 70"]))
    assert [it.z for it in new.made] == [0, 70 * UNIT]
    assert [it.z for it in old.made] == [70 * UNIT]


def test_missile_attack_needed_a_target(rig):
    new, old = both(rig, ["MissileAttack 32, 0, 0, 0, -1"])
    new.thing.target = old.thing.target = None
    assert (len(new.act().made), len(old.act().made)) == (1, 0)


def test_a_players_missile_homed_by_number(rig):
    new, old = (it.fire() for it in both(rig, ["FirePlayerMissile 7, 1"]))
    assert new.made[0].tracer is None
    assert old.made[0].tracer is old.thing


def test_plain_melee_had_no_spread_but_turned_the_player(rig):
    new, old = both(rig, ["CustomPlayerMelee 5, 1, 1, 1"], x=50)
    for it in (new, old):
        it.player.body.angle = 1 << 24
        it.world.rng = Logged(it.world.rng)
        it.fire()
    assert (new.thing.health, new.player.body.angle) == (95, 1 << 24)
    assert (old.thing.health, old.player.body.angle) == (95, 0)
    assert len(new.world.rng.draws) == len(old.world.rng.draws) + 2


@pytest.mark.parametrize(
    ("call", "today", "in_2008"),
    [
        ("PlayerThunk MummySoul, 0, -1, 0, 1", True, True),
        ("PlayerThunk MummySoul, 0, 29999, 0, 1", True, False),
        ("PlayerThunk BFGBurst, 0, -1, 0, 1", True, False),
    ],
)
def test_thunks_needed_a_listed_pointer_and_a_real_frame(rig, call, today, in_2008):
    for it, runs in zip(both(rig, [call]), (today, in_2008), strict=True):
        assert bool(it.fire().made) == runs
        assert it.player.ammo[BULLETS] == 50 - runs


def test_weredragon_smoke_drifted_unless_told_not_to(rig):
    speeds = []
    for rules, call in (("eternity", "BeastPuff"), (OLD, "BeastPuff"), (OLD, "BeastPuff 1")):
        it = rig([call] * 8, rules, heretic=True)
        it.thing.momx = 16 * UNIT
        speeds.append({smoke.momx for smoke in it.act().made})
    assert speeds == [{0}, {-UNIT}, {0}]


def test_blood_dripped_with_x_drawn_first(rig):
    new, old = (it.act().made[0] for it in both(rig, ["DripBlood"], heretic=True))
    assert (new.x - 200 * UNIT, new.y) == (old.y, old.x - 200 * UNIT) != (0, 0)


def test_dontdraw_spoiled_aim(rig):
    new, old = both(rig, ["FaceTarget"])
    true_angle = new.thing.angle
    for it in (new, old):
        it.player.body.flags2 |= flags.DONTDRAW
    assert new.act().thing.angle == true_angle != old.act().thing.angle


def test_fall_tossed_nothing(rig):
    more = "thingdelta { name = Rig; dropitem AmmoClip, 255, 0, +toss }\n"
    new, old = (it.act() for it in both(rig, ["Fall"], more=more))
    assert (len(new.made), len(old.made)) == (1, 0)


def test_dsparil_fled_by_another_formula_and_to_any_spot(rig):
    fled = []
    for it in both(rig, ["Srcr2Decide"], heretic=True):
        place(it.world, "DsparilTeleSpot", 200, 300).spot = Spot(200, 300, 0, 56, 7)
        it.thing.health = 99
        for _ in range(400):
            it.act()
            it.world.steps = 0
        fled.append(len(named(it.world, "DsparilTeleFade")))
    assert fled[0] < 10 < fled[1] < 45  # at 99 of 100 health: no chance, against 16 in 256


def test_a_healer_ignored_its_own_heal_state(rig):
    more = """setdialect("ALFHEIM")
    thingtype Medic : Rig, -1, 9003 { states @"Heal: POSS A -1
      stop"@ }\n"""
    ends = []
    for it in both(rig, ["VileChase"], more=more):
        world = it.world
        corpse = place(world, "Zombieman", 0, 300)
        corpse.flags = flags.CORPSE
        corpse.tics, corpse.health, corpse.height = -1, 0, 14 * UNIT
        medic = place(world, "Medic", -45, 300)
        medic.move_dir = 0
        frames.set_state(world, medic, it.first)
        assert corpse.health == 20
        ends.append(medic.frame)
    assert ends[0].tics == -1 and ends[1].number == frames.VILE_HEAL


@pytest.mark.parametrize("pointer", ["StartScript", "PlayerStartScript"])
def test_scripts_are_the_users_functions(rig, pointer):
    calls = []
    game = {"Script3": lambda *given: calls.append(("game", *given))}
    level = {"Script3": lambda *given: calls.append(("level", *given))}
    for it in both(rig, [f"{pointer} 3, 0, 1, 2, -3", f"{pointer} 3, 1, 4"]):
        it.world.scripts = Scripts(game, level)
        it.fire()
    assert calls == [("game", 1, 2, -3), ("level", 4, 0, 0)]


def test_a_missing_host_is_silent_and_a_missing_function_is_not(rig):
    told = []
    it = rig(["StartScript 3, 0", "StartScript 4, 1"], OLD)
    it.world.scripts = Scripts(None, {})
    it.world.observer = Listener(told)
    it.act()
    assert told == [(0, "the script host has no function Script4")]


def test_acs_is_reported_as_unsupported(rig):
    assert "ACS" in rig(["StartScript 1, acs"]).act().world.unsupported[0]

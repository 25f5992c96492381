"""Codepointers and arguments that Eternity gained after 2008, which no recorded case uses.

The expected values come from reading the engine's source.
"""

import pytest

import painchance
from painchance.diagnostics import Fault
from painchance.engines.doom.sim.eternity import damage
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.player.player import BULLETS
from tests.engines.doom.sim.rooms import named, place, run


@pytest.mark.parametrize(
    ("calls", "jumps"),
    [
        (["Jump 256, Yes"], True),
        (["Jump 0, Yes"], False),
        (["SetCounter 1, 5", "CounterJumpEx Yes, equal, 5, 1"], True),
        (["SetCounter 1, 5", "CounterJumpEx Yes, less, 5, 1"], False),
        (["SetCounter 0, 1", "CounterSwitchEx 0, No, Yes"], True),
        (["SetCounter 0, 2", "CounterSwitchEx 0, Yes, Yes"], False),
        (["JumpIfTargetInLOS S_YES"], True),
        (["GenRefire S_YES, 0"], False),
    ],
)
def test_jumps(rig, calls, jumps):
    more = 'thingdelta { name = Rig; states @"Yes:\n POSS A -1\n stop\nNo:\n POSS B -1\n stop"@ }\n'
    it = rig(calls, more=more).act()
    assert (it.jumped or it.thing.frame is it.thing.kind.labels["yes"]) == jumps


def test_gen_refire_gives_up_on_a_dead_target(rig):
    it = rig(["GenRefire S_YES, 0"])
    it.player.body.health = 0
    assert it.act().jumped


@pytest.mark.parametrize(
    ("call", "bullets", "jumps"),
    [
        ("JumpIfNoAmmo S_YES", 0, True),
        ("JumpIfNoAmmo S_YES", 1, False),
        ("CheckReloadEx S_YES, less, 10", 9, True),
        ("CheckReloadEx S_YES, less, 10", 10, False),
        ("JumpIfTargetInLOS S_YES", 0, True),
    ],
)
def test_weapon_jumps(rig, call, bullets, jumps):
    it = rig([call])
    it.player.ammo[BULLETS] = bullets
    assert it.fire().jumped == jumps


def test_a_shot_that_costs_too_much_costs_nothing(rig):
    it = rig(["SubtractAmmo"] * 3, more="weapondelta { name = Pistol; ammouse = 20 }\n")
    assert it.fire().player.ammo[BULLETS] == 10


def test_dice_rolls(rig):
    calls = ["CounterDiceRoll 0, 10, 1, 3", "CounterDiceRoll 0, 4, 1, 0, add, rollmany"]
    assert rig(calls).act().counters[0] == 17


def test_dividing_by_a_zero_counter_warns_and_changes_nothing(rig):
    it = rig(["SetCounter 2, 7", "CounterOp 0, 1, 2, div"]).act()
    assert it.counters[2] == 7
    assert it.world.warnings[0].code == "zero-divisor"


def test_spawn_ex_is_relative_to_the_spawner(rig):
    it = rig(["SpawnEx DoomImpShot, normal, 30.0, 0, 10.5, 4.0, 0, 1.0, 90"])
    (shot,) = it.act().made  # he faces west, so a quarter turn left is south
    assert (round(shot.x / UNIT), round(shot.y / UNIT), shot.z) == (200, -30, 10.5 * UNIT)
    assert (round(shot.momy / UNIT), shot.momz, shot.target) == (-4, UNIT, it.thing)


def test_spawn_ex_can_insist_on_room_and_on_luck(rig):
    calls = ["SpawnEx Rig, checkposition", "SpawnEx Rig, normal, 90, 0, 0, 0, 0, 0, 0, 0"]
    assert rig(calls).act().made == []


def test_spawn_ex_with_no_thing_is_a_crash(rig):
    with pytest.raises(Fault, match="SpawnEx names no thing"):
        rig(["SpawnEx Nothing"]).act()


def test_detonate_ex_can_spare_its_source(rig):
    it = rig(["DetonateEx 50, 300, 0"], x=100).act()
    assert it.player.health == 100 and it.thing.health < 100


def test_mushroom_ex_throws_a_grid(rig):
    assert len(named(rig(["MushroomEx DoomImpShot, 8"], x=400).act().world, "DoomImpShot")) == 9


def test_casings_fly_sideways(rig):
    it = rig(["EjectCasing 0, 160, 320, AmmoClip"]).act()
    (casing,) = it.made
    assert (round(casing.y / UNIT), casing.z) == (10, 20 * UNIT)
    thing = rig(["CasingThrust 64, 48"]).act().thing
    assert -5 * UNIT < thing.momx < -3 * UNIT and 2 * UNIT < thing.momz < 4 * UNIT


def test_a_seeker_turns_by_its_limit(rig):
    it = rig(["SeekerMissile 90, 10"])
    it.thing.angle, it.thing.tracer = trig.DEG90 + trig.DEG45, it.player.body
    it.thing.kind.speed = UNIT
    assert it.act().thing.angle == trig.DEG90 + trig.DEG45 + 10 * trig.DEG1


@pytest.mark.parametrize(
    ("calls", "turn"),
    [
        (["Turn useconstant, 22.5"], 22.5 * trig.DEG1),
        (["SetCounter 0, -90", "Turn usecounterasdeg, 0"], -trig.DEG90),
        (["SetCounter 0, 12345", "TurnProjectile usecounterasbam, 0"], 12345),
    ],
)
def test_turns(rig, calls, turn):
    it = rig(calls)
    before = it.thing.angle
    assert it.act().thing.angle - before == int(turn)


@pytest.mark.parametrize(
    ("calls", "damage"),
    [
        (["Scratch useconstant, 9"], 9),
        (["Scratch usedamage"], 4),
        (["SetCounter 1, 6", "Scratch usecounter, 1"], 6),
        (["VileAttack none, 33, 0, 0"], 33),
    ],
)
def test_blows_with_their_own_damage(rig, calls, damage):
    assert rig(calls, x=50).act().player.health == 100 - damage


def test_stock_attacks_take_another_thing(rig):
    it = rig(["FatAttack1 DoomImpShot", "PainAttack Demon, 0, NOSKULLATTACK"], x=400).act()
    assert len(named(it.world, "DoomImpShot")) == 2
    assert not named(it.world, "Demon")[0].flags & flags.SKULLFLY


def test_blurring_and_self_destruction(rig):
    thing = rig(["SetTranslucent 1.0, 2", "FadeOut 1.0"]).act().thing
    assert thing.flags & flags.SHADOW and not thing.removed
    assert rig(["SelfDestruct"]).act().thing.health == 0


def test_alerting_wakes_a_monster_that_faces_away(rig):
    it = rig(["AlertMonsters"])
    sleeper = place(it.world, "Demon", -400)
    sleeper.target, sleeper.angle = None, trig.DEG180
    it.act()
    run(it.world, 20)
    assert sleeper.target is it.player.body


def test_a_thunk_that_calls_itself_is_a_crash_of_the_engine_and_not_ours(rig):
    with pytest.raises(Fault, match="without end"):
        rig(["PlayerThunk PlayerThunk, 0, S_STEP0"]).fire()


def test_the_massacre_leaves_no_souls_and_no_dsparil(rig):
    it = rig(["Fall"], heretic=True)
    place(it.world, "PainElemental", 0, 400)
    place(it.world, "SerpentRiderDsparil", 0, -400)
    friend = place(it.world, "Demon", -400)
    friend.flags |= flags.FRIEND
    assert damage.massacre(it.world) == 5
    run(it.world, 200)
    living = [
        each for each in it.world.things() if each.flags & flags.COUNTKILL and each.health > 0
    ]
    assert living == [friend]
    assert damage.massacre(it.world) == 1


def test_an_arena_has_the_massacre_and_messages(tmp_path):
    mod = tmp_path / "mod.edf"
    mod.write_text(
        'string Farewell { val = "Not again" }\n'
        "framedelta { name = S_TROO_XDIE1; action = ShowMessage; args = { Farewell } }\n"
    )
    arena = painchance.load(mod).arena()
    imp = arena.spawn("imp", 200)
    assert (arena.massacre(), imp.alive) == (1, False)
    assert [it.detail for it in arena.events if it.kind == "message"] == ["Not again"]
    with pytest.raises(painchance.InputError, match="no massacre"):
        painchance.load().arena().massacre()

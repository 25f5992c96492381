"""Oddities of Eternity 4.06 that random play showed, and that no reference case meets."""

from pathlib import Path

import pytest

from painchance.engines.doom.demo.playback import Playback, find_demo
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.sim import ticker
from painchance.engines.doom.sim.combat import puffs
from painchance.engines.doom.sim.frames import MELEE_PUFF
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.player.player import BFG, PISTOL, USE
from painchance.engines.doom.sim.specials import effect, generalized, stairs
from tests.engines.doom.actions.rig import Rig
from tests.engines.doom.sim.rooms import place, run, world_for
from tools.fuzz.samples import stand_in_iwad


def played(name):
    folder = Path(__file__).with_name(name)
    mod = read_doom_mod([folder / "map.wad", folder / "patch.deh"])
    iwad = stand_in_iwad("freedoom2.wad")
    worlds = set()
    playback = Playback(find_demo(folder / "demo.lmp", []), iwad, mod)
    playback.run(watcher=lambda world, tic: worlds.add(world), onward=False)
    return worlds.pop()


def test_a_step_with_a_thing_on_it_is_a_wall_to_slide_along():
    body = played("slide-below-a-thing").player.body
    assert (body.x, body.y, body.momx, body.momy) == (6584498, 42762817, 24331, 3047)


def test_nocross_does_not_keep_a_missile_from_a_generalized_line():
    assert played("missile-crosses-generalized-line").sectors[9].floor == 2 * UNIT


def test_pressing_use_shortens_the_next_smoke_puff(tmp_path):
    world = world_for(tmp_path, "eternity")
    run(world, 1)
    ticker.tick(world, 0, 0, 0, USE)
    puffs.puff(world, 0, 0, 0)
    assert world.things()[-1].frame.number == MELEE_PUFF


def test_a_weapon_that_he_does_not_own_goes_down_again(tmp_path):
    world = world_for(tmp_path, "eternity")
    world.player.asked_weapon = world.content.weapons[BFG].id + 1
    seen = []
    for _ in range(100):
        run(world, 1)
        seen.append(world.player.weapon.number)
    assert BFG in seen and seen[-1] == PISTOL


def test_the_beta_bfgs_recoil_is_out_of_all_measure(tmp_path):
    rig = Rig(tmp_path, ["FireOldBFG"], weapon_recoil=1, bfgtype=1)
    rig.player.weapon = rig.world.content.weapons[BFG]
    assert rig.fire().player.body.momx < -10000 * UNIT


def test_endless_recursion_is_cut_short(tmp_path):
    rig = Rig(tmp_path, ["CounterJump S_STEP0, equal, 0, 0"]).act()
    assert rig.world.warnings[0].code == "endless-recursion" and not rig.thing.removed


def test_a_blast_goes_on_as_the_one_that_it_set_off(tmp_path):
    more = """frame S_POP { sprite = POSS; tics = -1; action = DetonateEx; args = { 10, 100 } }
    thingtype Bomb { spawnstate = S_REST; deathstate = S_POP; spawnhealth = 1; flags = SHOOTABLE }
    """
    rig = Rig(tmp_path, ["DetonateEx 90, 300"], more=more, x=400)
    place(rig.world, "Bomb", 400, 150)
    bystander = place(rig.world, "Rig", 400, 290)  # further north, so it is reached later
    rig.act()
    assert bystander.health == 100


def test_a_field_of_view_is_converted_twice(tmp_path):
    rig = Rig(tmp_path, ["JumpIfTargetInSight S_YES, 6.1"])
    rig.thing.angle += trig.DEG1 * 10  # outside 6.1 degrees, but inside what they become
    assert rig.act().jumped


def test_a_thing_goes_without_a_sound_that_is_not_declared(tmp_path):
    rig = Rig(tmp_path, ["Fall"], more="thingdelta { name = Rig; activesound = ht_nothing }\n")
    assert rig.thing.kind.active_sound == 0


def test_the_beta_skull_attack_spares_the_attackers_own_kind(tmp_path):
    rig = Rig(tmp_path, ["BetaSkullAttack"])
    for name in ("LostSoul", "Rig"):
        rig.thing.target = victim = place(rig.world, name, -200)
        rig.act()
        assert (victim.health == 100) == (name == "Rig")


@pytest.mark.parametrize("rules", ["eternity", "mbf21"])
def test_stairs_that_are_pushed_turn_round(tmp_path, rules):
    world = world_for(tmp_path, rules)
    line = world.geometry.lines[0]
    line.back = world.player.body.sector.index
    number = generalized.STAIRS | stairs.GOES_UP | effect.PUSH << 1 | 1
    trigger = effect.Trigger(world.player.body, line, number, 0)
    trigger.pushed = True
    assert generalized.decode(number).effect.run(world, trigger)
    assert trigger.special == number ^ stairs.GOES_UP

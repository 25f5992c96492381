"""What the player starts with and picks up, as EDF defines it."""

import pytest

from painchance.engines.doom.duel import room
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.presets import PRESETS
from painchance.engines.doom.sim import spawning, start, ticker
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.rng import new_rng
from painchance.engines.doom.sim.player import pickups
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.world import World
from painchance.formats.mapdata import MapThing
from tests.edf import HEAD, load

RULES = PRESETS["eternity"]
DOOM_ONLY = "disable(HERETIC) " + HEAD
ITEM = "thingtype Item { flags SPECIAL; spawnstate S_TNT1; pickupeffect { effects %s } }"


@pytest.fixture
def begin(tmp_path):
    def begin(text="", head=DOOM_ONLY, skill=2):
        content = link_content(load(tmp_path, text, head), RULES)
        level = link_level(room.build_room([MapThing(0, 0, 0, 1)]), RULES)
        world = World(content, RULES, level, Settings(skill=skill), new_rng(RULES, 1))
        start.begin(world)
        return world, world.player

    return begin


def takes(world, name, dropped=None):
    item = spawning.spawn_standing(world, world.content.kinds_by_name[name], 0, 0)
    if dropped is not None:
        item.flags |= flags.DROPPED
        item.drop_amount = dropped
    pickups.touch(world, item, world.player.body)
    return item.removed or not item.flags & flags.SPECIAL


def test_a_class_gives_health_ammunition_and_its_best_weapon(begin):
    _, player = begin(
        """playerclass Me { thingtype DoomPlayer; default true; initialhealth 40
        rebornitem Shotgun; rebornitem Chaingun; rebornitem Fist; rebornitem AmmoShell, 999
        weaponslot 1 { weapons : Fist, Shotgun, Chaingun } }"""
    )
    assert (player.health, list(player.ammo)[:2], player.weapon.name) == (40, [0, 50], "shotgun")
    assert not player.owns(1)


def test_health(begin):
    world, player = begin("playerdelta { name DoomMarine; maxhealth 110; superhealth 150 }")
    assert (takes(world, "medikit"), player.health, takes(world, "medikit")) == (True, 110, False)
    assert (takes(world, "soulsphere"), player.body.health) == (True, 150)


def test_loading_heretic_replaces_dooms_armor_bonus(begin):
    for head, divisor in ((DOOM_ONLY, 3), (HEAD, 2)):
        world, player = begin(head=head)
        assert (takes(world, "armorbonus"), player.armor, player.armor_divisor) == (
            True,
            1,
            divisor,
        )


def test_armor(begin):
    world, player = begin(
        "armoreffect Coat { saveamount 150; savefactor 3; savedivisor 4 }" + ITEM % "Coat"
    )
    assert (takes(world, "item"), player.armor, player.armor_factor) == (True, 150, 3)
    assert not takes(world, "greenarmor")
    assert (takes(world, "bluearmor"), player.armor, player.armor_divisor) == (True, 200, 2)


@pytest.mark.parametrize(
    ("name", "dropped", "skill", "gained"),
    [
        ("ammoclip", None, 2, 10),
        ("ammoclip", 0, 2, 5),
        ("ammoclip", 7, 2, 7),
        ("ammoclip", 0, 4, 10),
        ("ammobulletbox", 0, 2, 50),
        ("weaponchaingun", 7, 2, 10),
    ],
)
def test_amounts_of_ammunition(begin, name, dropped, skill, gained):
    world, player = begin(skill=skill)
    assert (takes(world, name, dropped), player.ammo[0]) == (True, 50 + gained)


def test_a_new_weapon_with_new_ammunition(begin):
    text = """artifact Nails { artifacttype Ammo; maxamount 30; ammo.backpackmaxamount 45 }
    weaponinfo Gun : Chaingun { ammotype Nails; %s }
    weapongiver Give { weapon Gun; ammogiven Nails, 20 }"""
    world, player = begin(text % "" + ITEM % "Give")
    assert (takes(world, "item"), player.next_weapon) == (True, None)  # it is in no slot
    world, player = begin(text % "slotnumber 4; slotselectionorder 1.0" + ITEM % "Give")
    assert (takes(world, "item"), player.next_weapon.name) == (True, "gun")
    assert (takes(world, "item"), takes(world, "item"), player.ammo[6]) == (True, False, 30)
    assert (takes(world, "backpack"), player.max_ammo[6], player.ammo[1]) == (True, 45, 4)


def test_first_ammunition_raises_a_better_weapon(begin):
    world, player = begin("playerdelta { name DoomMarine; rebornitem Shotgun }")
    assert (takes(world, "ammoshells"), player.next_weapon.name) == (True, "shotgun")


def test_powers(begin):
    world, player = begin(
        "powereffect Brief { type PowerInvulnerable; duration 4 }" + ITEM % "Brief"
    )
    assert (takes(world, "item"), player.invulnerable_tics, takes(world, "item")) == (
        True,
        140,
        False,
    )
    assert (takes(world, "berzerkbox"), player.berserk, player.next_weapon.name) == (
        True,
        True,
        "fist",
    )
    assert (takes(world, "computermap"), takes(world, "computermap")) == (True, False)


def test_a_power_that_is_not_modelled_is_owned_up_to(begin):
    world, _ = begin("powereffect Up { type PowerFlight; duration 4 }" + ITEM % "Up")
    assert (takes(world, "item"), world.unsupported) == (True, ["PowerFlight is not supported"])


def test_an_effect_can_move_to_another_sprite(begin):
    world, player = begin(
        "pickupitem CAND { effect PFX_CLIPBOX } thingdelta { name BlackCandle; flags SPECIAL }"
    )
    assert (takes(world, "blackcandle"), player.ammo[0], takes(world, "ammobulletbox")) == (
        True,
        100,
        False,
    )


def test_an_artifact_shrinks_away_and_sixteen_are_enough(begin):
    world, _ = begin(head=HEAD)
    assert [takes(world, "hartiegg") for _ in range(17)] == [True] * 16 + [False]
    assert len(world.things()) == 18
    for _ in range(70):
        ticker.tick(world, 0, 0, 0, 0)
    assert (len(world.things()), world.unsupported) == (2, [])

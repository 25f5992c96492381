import pytest

from painchance.engines.doom import stock
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.names import list_monsters, list_weapons, resolve
from painchance.engines.doom.presets import PRESETS
from tests.edf import load

RULES = PRESETS["eternity"]


def link(folder, text):
    notices = []
    return link_content(load(folder, text), RULES, notices), notices


@pytest.mark.parametrize("heretic", [False, True])
def test_the_stock_links_with_nothing_to_say(heretic):
    notices = []
    content = link_content(stock.eternity(heretic), RULES, notices)
    assert (notices, "ironlich" in content.kinds_by_name) == ([], heretic)
    assert all(frame.next.defined for frame in content.frames_in_order)


def test_every_listed_name_gives_its_own_thing(tmp_path):
    game = load(
        tmp_path,
        "thingtype Marine : Zombieman {} thingtype Imp : Demon {} thingtype Big_One : Demon {}"
        "thingtype Gargoyle : Demon { mass 1 } thingtype Wizard : Demon { mass 1 }"
        "weaponinfo NailGun : Chaingun {} weaponinfo SSG : Fist {} weaponinfo Base {}",
    )
    listed = list_weapons(game) + list_monsters(game)
    assert all(resolve(game, it.name) == it for it in listed)
    names = {it.name for it in listed}
    assert names >= {"iron-lich", "maulotaur", "dsparil", "marine", "big-one", "nailgun"}
    assert not names & {"base", "staff", "corvus"}
    assert [game.things[resolve(game, it).number].mass for it in ("gargoyle", "wizard")] == [1, 1]
    assert [resolve(game, it).number for it in ("HereticImp", "disciple")] == [393, 349]
    assert [notice.code for notice in game.notices] == ["name-taken"] * 2
    assert [resolve(game, it).number for it in ("imp", "IronLich", "Sergeant")] == [12, 376, 3]


def test_groups(tmp_path):
    text = """thingtype Cub : DoomImp {}
    thinggroup Pack { flags DAMAGEIGNORE|INHERITED; types { DoomImp, Demon } }
    thinggroup Tough { flags NOSPLASHDAMAGE; types { DoomImp, Nobody } }"""
    content, notices = link(tmp_path, text)
    cub, imp, baron, knight = map(
        content.kinds_by_name.get, ("cub", "doomimp", "baronofhell", "hellknight")
    )
    assert cub.truces & content.kind(13).truces
    assert (baron.alliances & knight.alliances != 0, baron.truces, cub.splash_group) == (True, 0, 0)
    assert imp.splash_group
    assert [(it.code, it.position.line) for it in notices] == [("unknown-name", 3)]


def test_what_is_not_modelled_or_not_known_is_reported_with_its_line(tmp_path):
    text = """frame A { action FireMacePL1 }
    frame B { action MissileAttack(Nobody, normal) }
    thingtype C { missiletype RavenFast }
    gameproperties { menu.offset 4; game.thrustfactor 150 }
    terraindelta { name Lava; damageamount 5 }
    puffdelta { name BulletPuff; zspread 0 }
    pickupeffect P { effects Nothing }"""
    _, notices = link(tmp_path, text)
    assert sorted((it.position.line, it.code) for it in notices) == [
        (line, "unknown-name" if line in (2, 7) else "unsupported") for line in range(1, 8)
    ]


def test_a_spawned_missile_is_a_shot_but_a_spawned_casing_is_not(tmp_path):
    content, _ = link(
        tmp_path, "frame A { action SpawnEx(RocketShot) } frame B { action SpawnEx(DoomBlood) }"
    )
    assert [content.frames_by_name[it].action.attacks for it in "ab"] == [True, False]


@pytest.mark.parametrize(("speed", "fixed"), [("2.5", 163840), ("1" + "0" * 400, 0)])
def test_an_argument_of_any_length_is_a_number(tmp_path, speed, fixed):
    text = f"frame S_LONG {{ action A_SpawnEx; args {{ DoomImp, 0, 0, 0, 0, {speed} }} }}"
    frame = link(tmp_path, text)[0].frames_by_name["s_long"]
    assert frame.action.forward_speed == fixed

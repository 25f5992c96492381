"""A demo's report, and the arena."""

import csv

import pytest

import painchance
from painchance.diagnostics import Fault
from painchance.engines.doom.duel import room
from painchance.engines.doom.formats.demo import FIRE, Command, Demo, write_demo
from painchance.formats.mapdata import MapThing, write_map
from painchance.formats.wad import write_wad
from tests.duel.duels import EXAMPLE, stock
from tests.support import CASES, PITFALLS, need_iwad

FIST = Command(buttons=4)


def play(folder, things, commands, **options):
    level = room.build_room([*(MapThing(*it) for it in things), MapThing(0, 0, 0, 1)])
    (folder / "map.wad").write_bytes(write_wad(write_map(level)))
    (folder / "demo.lmp").write_bytes(write_demo(Demo(21, commands=commands)))
    return painchance.load(folder / "map.wad").play(folder / "demo.lmp", **options)


@pytest.mark.parametrize(("pickup", "name"), [(2003, "rocket"), (2006, "bfg")])
def test_damage_goes_to_the_weapon_that_fired_not_the_one_in_hand(tmp_path, pickup, name):
    commands = [Command(1)] + [Command()] * 60 + [Command(buttons=FIRE)] + [FIST] * 200
    things = [(0, 0, 0, pickup), (950, 0, 0, 72)]
    (tmp_path / "slow.deh").write_text(
        "Thing 25\nHit points = 9000\nBits = SOLID+SHOOTABLE+COUNTKILL\n\n"
        "Thing 34\nSpeed = 524288\n\nThing 36\nSpeed = 524288\n"
    )
    play(tmp_path, things, commands)
    result = painchance.load(tmp_path / "map.wad", tmp_path / "slow.deh").play(
        tmp_path / "demo.lmp"
    )
    (exchange,) = result.exchanges
    assert (exchange.attacker, exchange.victim) == (name, "keen")
    assert exchange.hits >= 2  # the missile, and then its blast or its rays
    assert (result.weapons[0].shots, result.weapons[0].damage_dealt) == (1, exchange.damage)


def test_a_map_with_no_start_is_refused_with_its_file(tmp_path):
    (tmp_path / "map.wad").write_bytes(write_wad(write_map(room.build_room([]))))
    (tmp_path / "demo.lmp").write_bytes(write_demo(Demo(21, commands=[Command()])))
    with pytest.raises(painchance.InputError) as raised:
        painchance.load(tmp_path / "map.wad").play(tmp_path / "demo.lmp")
    assert raised.value.position.file.startswith(str(tmp_path / "map.wad"))


def test_a_weapon_may_call_boss_death_in_a_map_with_no_boss(tmp_path):
    need_iwad("freedoom2.wad")
    (tmp_path / "mod.deh").write_text("[CODEPTR]\nFRAME 13 = BossDeath\n")
    game = painchance.load(tmp_path / "mod.deh")
    ours, usual = (it.duel("pistol", "imp", trials=5, jobs=1) for it in (game, stock()))
    assert (ours.tics_to_kill, len(ours.warnings)) == (usual.tics_to_kill, 1)
    demo = tmp_path / "demo.lmp"
    demo.write_bytes(write_demo(Demo(21, map=7, commands=[Command(buttons=FIRE)] * 70)))
    with pytest.raises(Fault) as raised:
        game.play(demo, iwad="freedoom2.wad")
    assert raised.value.problem.code == "thing-pointer-on-weapon"


def test_the_report_agrees_with_the_duel(tmp_path):
    fight = stock().duel("chaingun", "cacodemon", trial=1, export=tmp_path / "case")
    result = stock().play(tmp_path / "case", events=tmp_path / "events.csv")
    (weapon,), (monster,) = result.weapons, result.monsters
    assert (weapon.name, weapon.damage_dealt, weapon.kills) == ("chaingun", 400, 1)
    assert weapon.ammo == weapon.shots
    assert weapon.shots - fight.shots.mean in (0, 1)  # the gun fires in pairs
    assert (monster.flinches, monster.deaths, result.kills) == (fight.pains.mean, 1, 1)
    with (tmp_path / "events.csv").open() as file:
        (kill,) = (row for row in csv.DictReader(file) if row["kind"] == "kill")
    assert (int(kill["tic"]), kill["thing"], kill["by"]) == (
        fight.kill_tic,
        "cacodemon",
        "chaingun",
    )


def test_infighting_is_reported(tmp_path):
    stock("boom").duel("baron", "imp", trial=0, export=tmp_path)
    monsters = {it.name: it for it in painchance.load().play(tmp_path).monsters}
    imp = monsters.pop("imp")
    (baron,) = monsters.values()
    assert (baron.infighting_damage, baron.infighting_kills, baron.damage_dealt) == (60, 1, 0)
    assert imp.infights == 1 <= baron.infights


def test_a_real_demo_adds_up():
    need_iwad("freedoom2.wad")
    result = painchance.load().play("DEMO1", iwad="freedoom2")
    assert result.kills == sum(it.deaths for it in result.monsters) > 0
    assert result.as_json()["tics"] == sum(it.tics for it in result.maps)


def test_a_demo_with_its_own_map_needs_no_game_data(monkeypatch):
    monkeypatch.setattr("painchance.formats.iwad.search_folders", list)
    result = painchance.load().play(CASES / "doom" / "arena-duel")
    assert (result.tics, result.iwad, result.kills) == (616, None, 1)


def test_bad_requests_lose_nothing(tmp_path):
    (tmp_path / "old.csv").write_text("old")
    with pytest.raises(painchance.InputError, match="cannot write"):
        play(
            tmp_path, [], [Command()], trace=tmp_path / "old.csv", events=tmp_path / "no" / "e.csv"
        )
    assert (tmp_path / "old.csv").read_text() == "old"
    with pytest.raises(painchance.InputError, match="already uses"):
        play(tmp_path, [], [Command()], trace=tmp_path / "demo.lmp")
    with pytest.raises(painchance.InputError, match="header decides"):
        painchance.load(tmp_path / "map.wad", rules="boom").play(tmp_path / "demo.lmp")
    for text in ("{", "[]", '{"files": 3}', '{"iwad": []}'):
        (tmp_path / "case.json").write_text(text)
        with pytest.raises(painchance.InputError, match=r"case\.json"):
            painchance.load().play(tmp_path)


def test_an_arena_step_by_step():
    arena = painchance.load(EXAMPLE).arena(seed=1)
    knight = arena.spawn("cinder-knight", x=300, y=0)
    assert (knight.health, knight.state, knight.angle) == (600, "Spawn", pytest.approx(180))
    arena.hurt(knight, 400, source=arena.player)
    while knight.state != "Pain":
        arena.hurt(knight, 0)
    arena.step(5)
    assert (knight.health, knight.state, knight.target) == (200, "Missile", arena.player)
    arena.step(8)
    assert [it.name for it in arena.things].count("imp-fireball") == 3
    assert [it.tic for it in arena.events if it.kind == "attack"] == [13] * 3
    assert "cinder-knight" in arena._repr_html_()


def test_an_arenas_player_can_fire_any_weapon():
    arena = painchance.load(PITFALLS / "args-left-out.deh").arena()
    arena.spawn("cyberdemon", 100)
    arena.wield("pistol", ammo=3)
    arena.step(40, fire=True)
    hits = [it.detail for it in arena.events if (it.kind, it.by) == ("hurt", "pistol")]
    assert hits and set(hits) <= {11, 22, 33}


def test_a_fault_ends_an_arena():
    arena = painchance.load(PITFALLS / "damage-dice-zero.deh").arena()
    arena.spawn("zombieman", 100)
    for _ in range(2):
        with pytest.raises(painchance.InputError, match="divide by zero"):
            arena.step(500)

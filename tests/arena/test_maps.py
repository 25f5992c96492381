"""An arena that starts on a map: its lines, its bosses and its exits."""

import pytest

import painchance
from painchance import InputError
from painchance.formats import iwad
from painchance.formats.mapdata import MapThing
from tests.arena.maps import PILLAR, SECRET_EXIT, write_maps
from tests.support import need_iwad

RULES = ["vanilla", "boom", "mbf", "mbf21", "eternity"]
MANCUBUS, BARON = MapThing(600, 600, 0, 67), MapThing(600, -600, 0, 3003)


@pytest.fixture
def no_iwad(monkeypatch):
    monkeypatch.setattr(iwad, "search_folders", list)


def kill(arena, name):
    [boss] = (it for it in arena.things if it.name == name)
    arena.hurt(boss, boss.health)
    arena.step(130)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("name", "boss"), [("MAP07", "mancubus"), ("e1m8", "baron")])
def test_a_boss_death_lowers_the_floor(tmp_path, no_iwad, rules, name, boss):
    arena = painchance.load(write_maps(tmp_path, [MANCUBUS, BARON]), rules=rules).arena(map=name)
    pillar = arena.sectors[PILLAR]
    assert (pillar.tag, pillar.floor, pillar.ceiling, len(arena.warnings)) == (666, 64, 128, 1)
    kill(arena, boss)
    assert (pillar.floor, arena.exit) == (0, None)


def test_a_moving_floor_is_heard_under_eternity(tmp_path):
    arena = painchance.load(write_maps(tmp_path, [MANCUBUS]), rules="eternity").arena(map="MAP07")
    kill(arena, "mancubus")
    heard = [(it.sector, it.detail) for it in arena.events if it.sector is not None]
    assert set(heard[:-1]) == {(PILLAR, "EE_FCMove")} and heard[-1] == (PILLAR, "EE_PlatStop")


def test_umapinfo_gives_a_boss_its_action(tmp_path):
    path = write_maps(tmp_path, [BARON], UMAPINFO="map MAP07 { bossaction = BaronOfHell, 11, 0 }")
    arena = painchance.load(path).arena(map="MAP07")
    kill(arena, "baron")
    line, end = (it for it in arena.events if it.kind in ("line", "exit"))
    assert (line.thing, line.detail, end.tic, arena.exit) == ("baron", 11, line.tic, "normal")


@pytest.mark.parametrize("rules", RULES)
def test_the_player_uses_a_switch(tmp_path, rules):
    arena = painchance.load(write_maps(tmp_path), rules=rules).arena(map="MAP07")
    arena.step(10, forward=25)
    assert arena.exit is None
    arena.step(5, use=True)
    seen = [(it.tic, it.kind, it.detail) for it in arena.events if it.kind in ("line", "exit")]
    assert seen == [(11, "line", SECRET_EXIT), (11, "exit", "secret")]


def test_an_iwads_map_is_filled_as_the_skill_says():
    path, game = need_iwad("freedoom2.wad"), painchance.load()
    easy, hard = (game.arena(map="MAP01", iwad=path, skill=it) for it in (1, 4))
    assert (hard.player.x, hard.player.y) == (easy.player.x, easy.player.y) != (0, 0)
    monsters = [sum("COUNTKILL" in it.flags for it in arena.things) for arena in (easy, hard)]
    assert 0 < monsters[0] < monsters[1]
    assert hard.spawn("imp", hard.player.x + 64, hard.player.y).health == 60
    for x in 1e6, float("nan"):
        with pytest.raises(InputError, match="MAP01"):
            hard.spawn("imp", x, 0)


@pytest.mark.parametrize("name", ["MAP40", "E1M1", "MAP1", "", "THINGS"])
def test_a_missing_map_is_refused(name):
    with pytest.raises(InputError, match=r"freedoom2\.wad"):
        painchance.load().arena(map=name, iwad=need_iwad("freedoom2.wad"))


def test_other_refusals(no_iwad):
    with pytest.raises(InputError, match="IWAD for MAP01"):
        painchance.load().arena(map="MAP01")
    with pytest.raises(InputError, match="map"):
        painchance.load().arena(iwad="doom2.wad")
    with pytest.raises(InputError, match="gzdoom"):
        painchance.load(rules="gzdoom").arena(map="MAP01")

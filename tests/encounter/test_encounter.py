"""An encounter's loadout, its figures, its refusals and its export."""

import json

import pytest

import painchance
from painchance import InputError
from painchance.diagnostics import Fault
from painchance.engines.doom.duel.room import build_room
from painchance.engines.doom.encounter.game import stage
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.presets import PRESETS
from painchance.formats.mapdata import MapThing, write_map
from painchance.formats.wad import read_wad, write_wad
from painchance.model.encounter import EncounterSetup
from tests.duel.duels import write_patch
from tests.encounter.rooms import line_with, plan_of, play, wad_of
from tests.support import ROOT, compiled_only, need_engine, need_iwad
from tools.cases.gridmap import Mark, Room
from tools.reference.dsda.duel_replays import difference

HALL = "......\nP....i\n.....z"


def start(folder, **options):
    return play(folder, plan_of(HALL), trials=1, max_seconds=0.5, **options).start


@pytest.mark.parametrize("rules", ["vanilla", "mbf21", "eternity"])
@pytest.mark.parametrize("skill", [1, 4])
def test_he_starts_with_just_what_was_asked(tmp_path, rules, skill):
    ammo = {"bullets": 7, "shells": 3, "rockets": 61, "cells": 133}
    got = start(
        tmp_path, rules=rules, skill=skill, give="ssg+plasma", ammo=ammo, health=37, armor=130
    )
    assert (got.health, got.armor, got.ammo) == (37, 130, ammo)
    assert got.weapons == ("ssg", "plasma", "fist", "pistol")


def test_a_weapon_comes_full_and_a_backpack_doubles_that(tmp_path):
    assert start(tmp_path, give="").ammo == {"bullets": 50}
    assert start(tmp_path, give="ssg").ammo == {"bullets": 50, "shells": 50}
    assert start(tmp_path, give="ssg,backpack").ammo["shells"] == 100


@compiled_only
@pytest.mark.parametrize("rules", ["vanilla", "mbf21"])
def test_he_never_fires_more_than_he_was_given(tmp_path, rules):
    plan = plan_of("P......Y")
    result = play(
        tmp_path, plan, rules=rules, give="shotgun", ammo="shells=3,bullets=0", health=9999
    )
    assert (result.ammo_used["shells"].min, result.ammo_used["shells"].max) == (3, 3)


@compiled_only
def test_a_bonus_does_not_cut_high_health_down(tmp_path):
    plan = plan_of("P......Y")
    plan.put(2014, 0, 0)
    assert play(tmp_path, plan, give="", health=900).damage_taken.min >= 900


@compiled_only
def test_the_figures_add_up(tmp_path):
    result = play(tmp_path, plan_of("...c..\nP...cc\n....i."), give="shotgun", health=40, trials=40)
    assert 0 < result.survived < 40
    assert result.survived + result.died + result.timeouts == sum(result.ends.values()) == 40
    assert result.survival_ci95[0] < result.chance < result.survival_ci95[1]
    assert sum(it.damage for it in result.damage_by) == pytest.approx(result.damage_taken.mean)
    assert result.damage_by[0].name == "chaingunner"
    assert sum(it.deaths for it in result.damage_by) == len(result.deaths) == result.died
    assert all(0 < it.x < 768 and 0 < it.y < 384 for it in result.deaths)
    assert result.damage_taken.max == 40
    assert result.kills.mean + result.left.mean == pytest.approx(result.woken.mean)
    values = json.loads(json.dumps(result.as_json()))
    assert {"map", "trials", "survived", "timeouts", "damage_taken", "seconds"} < values.keys()
    assert (values["format"], values["kills"]["max"]) == (1, 4)


@compiled_only
def test_a_patch_that_makes_a_monster_harder_shows(tmp_path):
    plan = plan_of("......\nP....c")
    patch = write_patch(tmp_path, "Thing 11\nHit points = 700\nPain chance = 0\n")
    assert (
        play(tmp_path, plan, patch).damage_taken.mean > 20 + play(tmp_path, plan).damage_taken.mean
    )


@compiled_only
def test_what_a_monster_spawns_must_die_too(tmp_path):
    result = play(tmp_path, plan_of("......\nP....E\n......"), health=500)
    assert (result.ends, result.left.max) == ({"cleared": 8}, 0)
    assert result.kills.min > 1


@compiled_only
@pytest.mark.parametrize("rules", ["vanilla", "mbf21"])
def test_a_trial_depends_only_on_its_number(rules):
    need_iwad("freedoom2.wad")
    game = painchance.load(rules=rules)
    options = {"iwad": "freedoom2.wad", "give": "shotgun", "health": 20}
    many = game.encounter("MAP07", trials=24, jobs=1, **options)
    assert game.encounter("MAP07", trials=24, jobs=2, **options) == many
    assert len(many.seconds.histogram) > 12
    death = many.deaths[-1]
    assert game.encounter("MAP07", trial=death.trial, **options).deaths == (death,)


def test_a_worker_is_told_what_is_not_supported(tmp_path):
    lumps = write_map(build_room([MapThing(0, 0, 0, 1)]))
    (tmp_path / "map.wad").write_bytes(write_wad([*lumps, ("DSDAPREF", b"use_mapinfo")]))
    game = stage(read_doom_mod([tmp_path / "map.wad"]), PRESETS["mbf21"], EncounterSetup("MAP01"))
    here = game.playback().definitions.unsupported
    assert here and game.slim().playback().definitions.unsupported == here


BEFORE_PLAY = ["Weapon 1\nDeselect frame = 99999\n", "Thing 1\nInitial frame = 99999\n"]


@pytest.mark.parametrize("text", BEFORE_PLAY)
@pytest.mark.parametrize("command", ["encounter", "map", "arena", "arena in a map"])
def test_a_crash_as_the_level_starts_names_the_line(tmp_path, text, command):
    need_iwad("freedoom2.wad")
    patch = write_patch(tmp_path, text)
    game, iwad = painchance.load(patch), "freedoom2.wad"
    calls = {
        "encounter": lambda: game.encounter("MAP01", iwad=iwad),
        "map": lambda: game.map("MAP01", iwad=iwad),
        "arena": game.arena,
        "arena in a map": lambda: game.arena(map="MAP01", iwad=iwad),
    }
    with pytest.raises(Fault) as raised:
        calls[command]()
    where = raised.value.position
    assert (raised.value.problem.code, where.file) == ("undefined-frame", str(patch))
    assert patch.read_text().splitlines()[where.line - 1] in text.splitlines()


@compiled_only
def test_a_crash_in_play_names_the_line(tmp_path):
    patch = write_patch(tmp_path, "Thing 12\nMass = 0\n")
    with pytest.raises(Fault) as raised:
        play(tmp_path, plan_of("P...i"), patch)
    assert (raised.value.problem.code, raised.value.position.file) == ("zero-mass", str(patch))


@pytest.mark.parametrize(
    ("at", "place"),
    [
        ((300, 200), (300, 200)),
        ("300.4, 199.6", (300, 200)),
        ((300, 4), (300, 16)),
        ((700, 192), (668, 192)),
    ],
)
def test_he_is_moved_just_out_of_a_wall_or_a_monster(tmp_path, at, place):
    got = start(tmp_path, at=at)
    assert (got.x, got.y) == place


@pytest.mark.parametrize(
    "options",
    [
        {"at": (3000, 200)},
        {"at": (-500, 200)},
        {"at": "here"},
        {"at": (1, 2, 3)},
        {"at": (float("nan"), 2)},
        {"give": "railgun"},
        {"give": "imp"},
        {"ammo": "nails=3"},
        {"ammo": "shells"},
        {"ammo": {"shells": -1}},
        {"health": 0},
        {"armor": 500},
        {"trigger": 999},
        {"trigger": 0},
        {"trigger": "door"},
        {"player": "expert"},
        {"trials": 0},
        {"export": "folder"},
    ],
    ids=str,
)
def test_bad_options_are_refused(tmp_path, options):
    with pytest.raises(InputError):
        play(tmp_path, plan_of(HALL), **options)


def test_a_map_that_cannot_be_played_is_refused_with_its_file(tmp_path):
    path = wad_of(tmp_path, plan_of(HALL))
    lumps = [(it.name, it.data) for it in read_wad(path.read_bytes(), "").lumps]
    udmf = [lumps[0], ("TEXTMAP", b'namespace="zdoom";'), ("ENDMAP", b"")]
    no_start = [lumps[0], ("THINGS", lumps[1][1].replace(b"\1\0\7\0", b"\2\0\7\0")), *lumps[2:]]
    for changed in (udmf, [*lumps, ("BEHAVIOR", b"")], lumps[:5], no_start):
        path.write_bytes(write_wad(changed))
        with pytest.raises(InputError) as raised:
            painchance.load(path).encounter("MAP01", iwad="freedoom2.wad")
        assert raised.value.position.file.startswith(str(path))


@pytest.mark.parametrize("rules", ["gzdoom", "zdoom", "quake"])
def test_rules_that_play_no_maps_refuse_by_name(rules):
    files = [ROOT / "examples" / "quake" / "progs.dat"] * (rules == "quake")
    with pytest.raises(InputError, match=rules):
        painchance.load(*files, rules=rules).encounter("MAP01")


@compiled_only
@pytest.mark.parametrize(
    ("rules", "special", "nodes"),
    [
        ("vanilla", 61, []),
        ("vanilla", 14, []),
        ("boom", 1, ["--extended"]),
        ("mbf", 0x3C00 | 0x23, ["--compress"]),
        ("mbf21", 46, ["--extended"]),
    ],
)
def test_an_export_with_a_trigger_replays_in_the_engine(tmp_path, rules, special, nodes):
    door = Room(ceiling=0, tag=special != 1, edge=Mark(special, special != 1))
    plan = plan_of("z...\n..P.ai\n....ai", a=door)
    plan.jitter = 20
    game = painchance.load(wad_of(tmp_path, plan, nodes), rules=rules)
    options = {"give": "shotgun,berserk,keys", "ammo": "shells=9", "armor": 5, "angle": 135}
    trigger, folder = line_with(plan, special), tmp_path / "case"
    result = game.encounter(
        "MAP01", iwad="freedoom2.wad", trigger=trigger, trial=5, export=folder, **options
    )
    assert result.kills.mean == (1 if special == 14 else 3)
    assert difference(folder) is None
    assert painchance.load().play(folder).kills == result.kills.mean


@compiled_only
@pytest.mark.parametrize(
    ("name", "iwad", "rules"),
    [("E1M1", "freedoom1.wad", "vanilla"), ("MAP07", "freedoom2.wad", "mbf21")],
)
def test_a_real_map_replays_in_the_engine(tmp_path, name, iwad, rules):
    need_engine()
    options = {"iwad": iwad, "give": "shotgun,plasma", "health": 300, "max_seconds": 30}
    result = painchance.load(rules=rules).encounter(name, trial=1, export=tmp_path, **options)
    assert result.kills.mean > 0
    assert difference(tmp_path) is None

"""What every engine owes the commands: each rule set of the table, and a toy engine."""

import math
import pickle
from dataclasses import replace
from typing import get_args

import pytest

import painchance
from painchance import engines
from painchance.cli import main
from painchance.diagnostics import InputError, UnknownName
from painchance.duel.job import DuelJob, Series
from painchance.model.engine import Feature, LoadOptions
from painchance.mods.mod import read_mod
from painchance.results.duel import DuelOptions
from tests.engines import toy
from tests.support import ROOT

QUAKE = ROOT / "examples" / "quake"
ALL = [name for row in (*engines.ENGINES, toy.ROW) for name in row.rules or ["quake"]]
ROUGH = {"trials": 3, "jobs": 1, "max_seconds": 20}
FEW = {"trials": 6, "jobs": 1, "stance": "pinned"}


@pytest.fixture(autouse=True)
def _one_more_row(monkeypatch):
    monkeypatch.setattr(engines, "ENGINES", [*engines.ENGINES, toy.ROW])


class Entrant:
    def __init__(self, rules):
        files = [QUAKE] if rules == "quake" else []
        self.game = painchance.load(*files, rules=rules)
        self.engine = engines.choose(read_mod(files), rules, LoadOptions())
        usual = "shotgun", "ogre" if files else "imp"
        self.weapon, self.monster = ("popgun", "slime") if rules == "toy" else usual


@pytest.fixture(params=ALL)
def it(request):
    return Entrant(request.param)


def having(feature, among=ALL):
    """The rule sets that have it. `test_a_missing_feature_is_refused` covers the others."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engines, "ENGINES", [*engines.ENGINES, toy.ROW])
        chosen = [name for name in among if Entrant(name).engine.refusal(feature) is None]
    return pytest.mark.parametrize("it", chosen, indirect=True)


duels, arenas, shows, checks, pains = map(having, ("duel", "arena", "show", "check", "pain"))
rooms = having("duel", [name for name in ALL if name != "toy"])  # the toy has no floor to move on


def test_a_missing_feature_is_refused(it, tmp_path):
    game, sides = it.game, (it.weapon, it.monster)
    calls = {
        "duel": lambda: game.duel(*sides),
        "diff": lambda: game.diff(game),
        "export": lambda: game.duel(*sides, trial=0, export=tmp_path / "fight"),
        "arena": game.arena,
        "play": lambda: game.play("DEMO1"),
        "show": game.show,
        "check": game.check,
        "pain": lambda: game.pain(it.monster),
        "map": game.map,
        "encounter": lambda: game.encounter("MAP01"),
    }
    lacking = [name for name in get_args(Feature) if it.engine.refusal(name)]
    assert lacking
    for name in calls.keys() & lacking:
        with pytest.raises(InputError) as refused:
            calls[name]()
        assert refused.value.cause == it.engine.refusal(name).cause


@duels
def test_a_name_gives_one_actor_and_an_unknown_one_is_refused(it):
    weapon = it.engine.resolve(it.weapon, "fighter")
    monster = it.engine.resolve(it.monster, "monster")
    assert (weapon.kind, monster.kind) == ("weapon", "thing")
    assert it.engine.resolve(monster.name, "thing") == monster
    assert weapon in it.engine.entrants("weapon") and monster in it.engine.entrants("monster")
    with pytest.raises(UnknownName):
        it.engine.resolve("no-such-name", "fighter")


@duels
def test_a_trial_depends_on_its_number_alone(it):
    series = Series(DuelJob(it.engine, it.weapon, f"3x{it.monster}", DuelOptions(seed=7)))
    whole, halves = series.run(range(6)), pickle.loads(pickle.dumps(series)).run(range(3, 6))
    halves.merge(series.run(range(3)))
    assert halves == whole and len(whole.measures[1]) > 1


@duels
def test_a_tables_cell_is_the_duel(it):
    duel = it.game.duel(it.weapon, it.monster, **FEW)
    assert duel.wins.a == 6 and duel.shots.min >= 1 and duel.rules == it.game.rules
    [cell] = it.game.table(weapons=[it.weapon], monsters=[it.monster], **FEW).cells
    assert cell.duel == duel


@duels
def test_a_skill_that_is_not_given_is_the_engines_own(it):
    skills, sides = it.engine.skills, (it.weapon, it.monster)
    assert skills.usual == (1 if it.game.rules == "quake" else 4)
    assert it.game.duel(*sides, **FEW) == it.game.duel(*sides, skill=skills.usual, **FEW)
    swept = it.game.sweep(*sides, "skill", trials=1, jobs=1)
    assert [point.duel.skill for point in swept.points] == list(skills.numbers)
    with pytest.raises(InputError, match="no skill"):
        it.game.duel(*sides, skill=skills.numbers[-1] + 1)


@duels
def test_seconds_are_the_tics_to_within_their_rounding(it):
    duel = it.game.duel(it.weapon, it.monster, **FEW)
    assert duel.seconds_to_kill.mean == pytest.approx(duel.tics_to_kill.mean / 35, abs=0.5 / 35)


@rooms
@pytest.mark.parametrize("player", ["casual", "skilled"])
def test_a_moving_player_walks_among_the_pillars_and_wins(it, player):
    terms = DuelOptions(player=player, awake=True, kill_all=True, room="pillars", max_seconds=30)
    series = Series(DuelJob(it.engine, it.weapon, f"2x{it.monster}", terms))
    series.play_to(1)
    result, replay = series.result(), series.duel.watch(0)
    assert result.terms == replace(terms, skill=result.skill, distance=result.distance)
    assert (result.wins.a, replay.winner, replay.tics) == (1, "a", result.tics_to_kill.mean)
    [poses] = (list(track.poses.values()) for track in replay.tracks if track.is_player)
    assert max(math.dist(pose[:2], poses[0][:2]) for pose in poses) > 64
    assert replay.pillars and not any(
        west < pose.x < east and south < pose.y < north
        for west, south, east, north in replay.pillars
        for pose in poses
    )


@rooms
def test_a_player_may_carry_several_weapons(it):
    first, second = list(it.engine.entrants("weapon"))[3:5]
    duel = it.game.duel(f"{first.name}+{second.name}", it.monster, player="skilled", **ROUGH)
    assert (duel.a, duel.wins.a) == (f"{first.name}+{second.name}", 3)


@duels
@pytest.mark.parametrize("manner", ["holds_fire", "endures"])
def test_a_fight_of_threat_runs_to_its_limit(it, manner):
    terms = DuelOptions(awake=True, max_seconds=8, **{manner: True})
    series = Series(DuelJob(it.engine, it.weapon, it.monster, terms))
    series.play_to(2)
    duel = series.result()
    assert (duel.timeouts, duel.tics_to_kill.min, duel.tics_to_kill.max) == (2, 280, 280)
    assert series.tally.fallen == 0 and duel.self_damage.max == 0
    if manner == "holds_fire":
        assert duel.shots.max == duel.pains.max == 0 < duel.threat.max
    else:
        assert duel.shots.min >= 7


@duels
def test_a_game_does_not_differ_from_itself(it):
    cell = {"weapons": [it.weapon], "monsters": [it.monster]}
    result = it.game.diff(it.game, **cell, **FEW | {"trials": 30})
    assert result.identical and not result.definitions


@duels
def test_tuning_finds_the_edge_and_leaves_the_game_as_it_was(it):
    sides, before = (it.weapon, it.monster), it.game.duel(it.weapon, it.monster, **FEW)
    tuned = it.game.tune(*sides, "health", "shots<=3", chance=1.0, between=(1, 256), **FEW)
    edge = it.game.sweep(*sides, "health", [tuned.value, tuned.value + 1], **FEW)
    assert [point.duel.shots.max <= 3 for point in edge.points] == [True, False]
    assert str(tuned.value) in tuned.patch and it.game.duel(*sides, **FEW) == before


@shows
def test_show_lists_each_actor_and_gives_its_states_and_attacks(it):
    listed = {actor.name: actor.kind for actor in it.game.show().actors if actor.kind != "thing"}
    for name, kind in ((it.weapon, "weapon"), (it.monster, "monster")):
        shown = it.game.show(name)
        assert listed[shown.name] == shown.kind == kind
        if it.game.rules == "quake":  # whose actors are code, with no table of states
            assert shown.properties and (kind == "weapon" or shown.animations)
            continue
        assert shown.states
        assert 0 < shown.attacks[0].min < shown.attacks[0].mean < shown.attacks[0].max


@checks
def test_check_finds_only_what_is_wrong(it):
    found = {finding.code for finding in it.game.check(fight=True).errors}
    assert found == ({"zero-tic-loop", "fight-fault"} if it.game.rules == "toy" else set())


@arenas
def test_the_arena_runs_a_fight_by_hand(it):
    arena = it.game.arena(seed=1)
    monster = arena.spawn(it.monster, 200, 0)
    full = monster.health
    assert arena.things == [arena.player, monster] and (monster.x, monster.y) == (200, 0)
    arena.hurt(monster, 5, source=arena.player)
    assert monster.health == full - 5 and "SHOOTABLE" in monster.flags
    arena.wield(it.weapon)
    arena.step(200, fire=True)
    assert arena.tic == 200 and not monster.alive and "Death" in monster.state
    hits = [e.detail for e in arena.events if (e.kind, e.id) == ("hurt", monster.id)]
    assert hits[0] == 5 and sum(hits) == full - monster.health


@pains
def test_pain_gives_chances(it):
    result = it.game.pain(it.monster, skill=1, trials=64)
    assert result.rules == it.game.rules and 0 < result.expected <= 1


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("duel popgun 2xslime --trials 20 --jobs 1 --html PAGE", 0),
        ("duel popgun spinner --jobs 1", 2),
        ("table --trials 20 --jobs 1 --html PAGE", 0),
        ("tune popgun slime health --target shots<=10 --trials 50 --jobs 1", 0),
        ("threat slime --trials 20 --jobs 1 --html PAGE", 0),
        ("threat spinner --jobs 1", 2),
        ("show slime", 0),
        ("check examples/cinder.deh --fight", 1),
    ],
)
def test_the_commands_print_for_the_toy(line, status, tmp_path, monkeypatch, capsys):
    words = line.replace("PAGE", str(tmp_path / "page.html")).split()
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("sys.argv", ["painchance", *words, "--rules", "toy"])
    assert (main._run() or 0) == status
    assert ("spinner" if status else "slime") in "".join(capsys.readouterr())

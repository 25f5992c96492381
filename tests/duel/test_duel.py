"""What a duel sets up and counts, on the stock game and on small patches."""

import pytest

import painchance
from painchance.engines.doom.sim.ids.flags import FRIEND
from painchance.formats.wad import write_wad
from tests.duel.duels import EXAMPLE, RULES, WEAPONS, patched, stock, trials_of, write_patch
from tests.support import compiled_only

SLOTS = dict(zip(WEAPONS, (0, 0, 7, 1, 2, 8, 3, 4, 5, 6), strict=True))


def at_the_trigger(trials, trial=0):
    """The world in the last tic before the player first presses fire."""
    fight = trials.begin(trial, keeps_commands=True)
    while not fight.player.commands or not fight.player.commands[-1][3] & 2:
        assert fight.run(1)
    return fight.world


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("weapon", WEAPONS)
def test_the_fight_starts_as_asked(rules, weapon):
    world = at_the_trigger(trials_of(weapon, "cyberdemon", rules, health=37, armor=120))
    player = world.player
    assert player.weapon.number == SLOTS[weapon]
    assert player.hands.frame.action.name == "WeaponReady"
    assert player.berserk == (weapon == "berserk")
    assert (player.health, player.body.health, player.armor, player.armor_class) == (37, 37, 120, 2)
    assert max(abs(player.body.x), abs(player.body.y)) < 16
    assert (player.body.z, player.body.momy) == (0, 0)
    monster = world.things()[-2]
    assert (monster.y >> 16, monster.x, monster.target) == (256, 0, None)


def test_vanilla_starts_from_every_point_of_its_table():
    trials = trials_of("ssg", "imp", "vanilla")
    assert {trials.begin(n).world.rng.index for n in range(256)} == set(range(256))


@compiled_only
def test_vanilla_is_enumerated_and_has_no_interval():
    result = stock("vanilla").duel("ssg", "cacodemon", trials=5000)
    assert (result.trials, result.exhaustive) == (256, True)
    assert result.shots.ci95 == (result.shots.mean,) * 2
    assert result.shots == stock("vanilla").duel("ssg", "cacodemon", seed=9).shots
    assert not stock("vanilla").duel("ssg", "cacodemon", trials=50).exhaustive


def test_a_spread_is_not_halved_by_the_blockmap(tmp_path):
    # At 64 units all twenty pellets hit, for 100 at the least.
    game = patched(tmp_path, "Thing 15\nHit points = 100\n")
    assert game.duel("ssg", "cacodemon", distance=64, trials=40).shots.max == 1


def test_a_first_bullet_that_kills_takes_no_time(tmp_path):
    result = patched(tmp_path, "Thing 12\nHit points = 5\n").duel("pistol", "imp", trials=5)
    assert (result.shots.max, result.tics_to_kill.max, result.ammo.max) == (1, 0, 1)
    assert (result.attacks.max, result.pain_share.max) == (0, 0)


def test_a_monster_that_always_flinches_is_stunlocked(tmp_path):
    game = patched(tmp_path, "Thing 15\nPain chance = 256\n")
    result = game.duel("chaingun", "cacodemon", distance=64, stance="pinned", trials=5)
    assert (result.pain_share.min, result.attacks.max, result.damage_taken.max) == (1, 0, 0)
    assert result.pains.mean == pytest.approx(result.shots.mean - 1)


def test_pinned_sides_stay_where_they_are():
    fight = trials_of("rocket", "arch-vile", stance="pinned").begin(0)
    vile = fight.world.things()[0]
    while fight.run(1):
        body = fight.world.player.body
        assert (vile.y, vile.x, vile.z, abs(body.y) >> 13, body.momz) == (256 << 16, 0, 0, 0, 0)
    assert fight.score.shots >= 3


def test_timeouts_are_counted_and_explained():
    result = stock().duel("fist", "imp", stance="pinned", max_seconds=2, trials=4)
    assert (result.timeouts, result.wins.a, result.when_a_wins) == (4, 0, None)
    assert result.tics_to_kill.min == result.tics_to_kill.max == 70
    assert "needs a distance under 84" in " ".join(result.notes)


def test_the_player_can_lose():
    result = stock().duel("pistol", "cyberdemon", health=50, trials=4)
    assert (result.wins.b, result.damage_taken.min, result.damage_taken.max) == (4, 50, 50)


def test_a_dropped_weapon_is_not_taken_up():
    result = stock().duel("berserk", "4xShotgunGuy", trials=6)
    assert (result.wins.a, result.ammo.max) == (6, 0)


def test_landmarks_name_the_fights_of_those_lengths():
    result = stock().duel("shotgun", "imp", trials=30, seed=4)
    marks, tics = result.fights, result.tics_to_kill
    alone = [
        stock().duel("shotgun", "imp", seed=4, trial=trial).tics_to_kill.mean
        for trial in (marks.shortest, marks.median, marks.longest)
    ]
    assert alone == [tics.min, tics.median, tics.max]


def test_pickups_and_editor_numbers_that_a_mod_broke_do_not_matter(tmp_path):
    patch = """
        Thing 12
        ID # = -1

        Thing 79
        ID # = 20000
        Bits = 0

        Weapon 1
        Select frame = 0
        Deselect frame = 0

        Ammo 1
        Max ammo = 0
        Per ammo = 0
    """
    expected = stock().duel("ssg", "imp", trials=10).as_json()
    assert patched(tmp_path, patch).duel("ssg", "imp", trials=10).as_json() == expected


@pytest.mark.parametrize(("weapon", "walks"), [("chaingun", True), ("fist", False)])
def test_a_melee_weapon_is_known_by_its_frames(tmp_path, weapon, walks):
    swap = write_patch(tmp_path, "Weapon 3\nShooting frame = 5\n\nWeapon 0\nShooting frame = 13\n")
    fight = trials_of(weapon, "imp", files=[swap]).begin(0, keeps_commands=True)
    fight.run(60)
    assert (max(forward for forward, *_ in fight.player.commands) > 1) == walks


def test_a_weapon_with_no_autofire_is_pressed_again_at_once(tmp_path):
    semi = "Weapon 1\nMBF21 Bits = NOAUTOFIRE\n\n[CODEPTR]\nFRAME 16 = NULL\n"
    result = patched(tmp_path, semi).duel("pistol", "imp", trial=0)
    assert result.tics_to_kill.mean == (result.shots.mean - 1) * 20  # 19 tics of frames, and one up


def test_a_weapon_that_fires_on_release_is_released(tmp_path):
    charge = """
        Weapon 1
        Shooting frame = 1100

        Frame 1100
        Duration = 5
        Next frame = 1101

        Frame 1101
        Duration = 0
        Args1 = 1100
        Next frame = 14

        [CODEPTR]
        FRAME 1101 = RefireTo
    """
    result = patched(tmp_path, charge).duel("pistol", "imp", trials=3)
    assert result.wins.a == 3
    assert "fires on release" in result.notes[0]


def test_a_weapon_that_cannot_fire_times_out(tmp_path):
    for rules in ("vanilla", "mbf21"):
        game = patched(tmp_path, "Weapon 2\nAmmo type = 4\n", rules)
        result = game.duel("shotgun", "imp", trials=2, max_seconds=3)
        assert (result.timeouts, result.shots.max) == (2, 0)
        assert "no shot was ever fired" in " ".join(result.notes)


def test_a_spawner_is_replaced_by_what_it_spawns(tmp_path):
    spawner = """
        Thing 200 (Egg)
        Initial frame = 1100
        Hit points = 1

        Frame 1100
        Duration = 1
        Next frame = 1101

        Frame 1101
        Duration = 0
        Unknown 1 = 15
        Next frame = 0

        [CODEPTR]
        FRAME 1101 = Spawn
    """
    result = patched(tmp_path, spawner).duel("rocket", "egg", trials=4)
    assert (result.wins.a, result.warnings) == (4, ())
    assert result.shots.min >= 2
    assert "took its place" in result.notes[0]


def test_what_a_death_leaves_behind_is_named():
    assert "leave Lost soul" in stock().duel("bfg", "pain-elemental", trials=1).notes[0]


@pytest.mark.parametrize("rules", RULES)
def test_monsters_fight_each_other_and_not_the_player(rules):
    trials = trials_of("demon", "imp", rules)
    for trial in range(4):
        fight = trials.begin(trial)
        demon, imp = (it for it in fight.world.things() if it.kind.number in (12, 13))
        while fight.run(100):
            pass
        assert (imp.health <= 0) != (demon.health <= 0)
        assert fight.score.damage_taken == 150 - max(demon.health, 0)
        assert fight.score.shots > 0 and fight.score.notes == 0
        assert fight.world.player.health in (0, 100_000_000)
        assert bool(demon.flags & FRIEND) == rules.startswith("mbf")


@compiled_only
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("monster", ["demon", "shotgun-guy"])
def test_equal_monsters_win_about_equally(rules, monster):
    result = stock(rules).duel(monster, monster, trials=256)
    assert result.timeouts == 0
    assert 0.35 < result.wins.a / 256 < 0.65


@compiled_only
@pytest.mark.parametrize("rules", ["boom", "mbf21"])
def test_neither_end_of_the_room_is_the_better(rules):
    one, other = (
        stock(rules).duel(*pair, trials=600) for pair in [("imp", "demon"), ("demon", "imp")]
    )
    assert abs(one.wins.a - other.wins.b) < 30


def test_a_monster_comes_at_the_player():
    result = stock().duel("pistol", "demon", trials=10)
    assert result.attacks.mean > 1


def test_the_usual_distance_grows_for_wide_monsters():
    pair = "spider-mastermind", "spider-mastermind"
    assert stock().duel(*pair, trials=1, max_seconds=1).distance == 257


def test_one_species_is_refused_or_remarked_on():
    with pytest.raises(painchance.InputError, match="own species"):
        stock("vanilla").duel("baron", "hell-knight")
    assert "within a species" in stock().duel("imp", "imp", trials=2).notes[0]


def test_a_mods_options_lump_is_obeyed(tmp_path):
    (tmp_path / "mod.wad").write_bytes(write_wad([("OPTIONS", b"weapon_recoil 1\n")]))
    for rules, recoils in (("boom", False), ("mbf", True), ("mbf21", True)):
        fight = trials_of("ssg", "keen", rules, [tmp_path / "mod.wad"]).begin(0)
        fight.run(30)
        assert (fight.world.player.body.y < -65536) == recoils


def test_the_example_does_what_it_says():
    game = painchance.load(EXAMPLE)
    result = game.duel("flak-cannon", "cinder-knight", trials=10)
    assert (game.notices, result.unsupported, result.warnings, result.wins.a) == ((), (), (), 10)
    assert result.ammo.mean == 2 * result.shots.mean
    assert (result.a, result.a_title, result.b_title) == ("ssg", "Flak Cannon", "")


def test_a_pointer_that_the_rules_lack_reaches_the_result():
    game = painchance.load(EXAMPLE, rules="boom")
    result = game.duel("pistol", "cinder-knight", trials=1, max_seconds=20)
    assert any("A_MonsterProjectile" in it for it in result.unsupported)


@pytest.mark.parametrize(
    ("a", "b", "options", "cause"),
    [
        ("ssg", "cacodeamon", {}, "did you mean Cacodemon"),
        ("ssg", "3xCacodeamon", {}, "did you mean Cacodemon"),
        ("imp", "ssg", {}, "is a weapon"),
        ("2xSSG", "imp", {}, "is a weapon"),
        ("ssg", "0xImp", {}, "size of a group"),
        ("ssg", "imp+nobody", {}, "no thing is named"),
        ("ssg", "1", {}, "the player fights as a weapon"),
        ("ssg", "200xSpiderMastermind", {}, "too many or too wide"),
        ("ssg", "imp", {"distance": 10}, "distance must be from 40 to"),
        ("ssg", "imp", {"trials": 0}, "number of trials"),
        ("ssg", "imp", {"jobs": 0}, "number of jobs"),
        ("ssg", "imp", {"trial": -1}, "the trial"),
        ("ssg", "imp", {"stance": "prone"}, "no stance"),
        ("ssg", "imp", {"skill": 6}, "no skill"),
        ("ssg", "imp", {"max_seconds": float("nan")}, "time limit"),
        ("ssg", "imp", {"export": "folder"}, "--trial"),
        ("demon", "imp", {"health": 100}, "not in this fight"),
    ],
)
def test_bad_requests_are_refused(a, b, options, cause):
    with pytest.raises(painchance.InputError, match=cause):
        stock().duel(a, b, **options)
